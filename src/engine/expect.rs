//! `expect`: a script's checks on how things stand.

use super::suggestion::advice;
use super::table::{Board, Table, seat_and_rest};
use super::{Engine, Refusal};
use crate::number::Number;
use crate::proof::{MISTAKES, Mistake, Standing, Verdict};
use crate::syntax::{Cause, ReadError, Text, closest, listed, read_expression};

const KINDS: [&str; 11] = [
    "score",
    "bonus",
    "beads",
    "chips",
    "winner",
    "draw",
    "refused",
    "correct",
    "incomplete",
    "wrong",
    "unreadable",
];

/// Reads `wrong across`.
pub(crate) fn read_standing(text: Text<'_>) -> Result<Standing, Refusal> {
    let (verdict, mistake) = text.first_word();
    let verdict = verdict
        .choose(&Verdict::WORDS, "")
        .map_err(|_| Refusal::unknown("verdict", verdict, Verdict::WORDS.map(|(word, _)| word)))?;
    let mistake =
        Some(mistake).filter(|name| !name.text.is_empty()).map(read_mistake).transpose()?;
    Ok(Standing { verdict, mistake })
}

pub(crate) fn read_mistake(name: Text<'_>) -> Result<&'static Mistake, Refusal> {
    Mistake::named(name.text).ok_or_else(|| {
        Refusal::unknown("mistake", name, MISTAKES.iter().map(|mistake| mistake.name))
    })
}

/// Whether `found` is what was `expected`. Naming no mistake allows any.
pub(crate) fn meets(found: Standing, expected: Standing) -> bool {
    found.verdict == expected.verdict
        && (expected.mistake.is_none() || expected.mistake == found.mistake)
}

impl Refusal {
    /// A word that is none of those `known` for a `kind` of thing.
    pub(crate) fn unknown(
        kind: &str,
        word: Text<'_>,
        known: impl IntoIterator<Item = &'static str> + Clone,
    ) -> Self {
        let message = match closest(word.text, known.clone()) {
            Some(meant) => advice(word.text, meant),
            None => format!(
                "\"{}\" is no {kind} that I know. Choose from {}.",
                word.text,
                listed(known, "or")
            ),
        };
        Self { place: Some(word.span()), ..Self::unreadable(message) }
    }
}

impl Engine {
    pub(super) fn expect(&self, text: Text<'_>) -> Result<(), Refusal> {
        let (word, rest) = text.required("expect score Ana 1/2")?.first_word();
        let kind = word
            .choose(&KINDS.map(|kind| (kind, kind)), "")
            .map_err(|_| Refusal::unknown("expectation", word, KINDS))?;
        let table = || {
            self.state
                .table
                .as_ref()
                .ok_or(Refusal::illegal("No game has been played. Start one with a play line."))
        };
        let differs = |found: String| {
            Err(Refusal::illegal(format!("That is not so. What is true here: expect {found}")))
        };
        match kind {
            "refused" | "draw" if !rest.text.is_empty() => {
                Err(Cause::Usage("expect refused, or expect draw").at(rest.span()).into())
            }
            "refused" if self.was_refused.is_some() => Ok(()),
            "refused" => Err(Refusal::illegal(
                "The line before this one was not refused. Change that move, or take this line \
                 out.",
            )),
            "score" | "bonus" | "chips" | "beads" => {
                let (who, found, expected) = amounts(kind, rest, table()?)?;
                if found == expected {
                    Ok(())
                } else {
                    differs(format!(
                        "{kind} {who}{}",
                        found.iter().map(Number::mixed).collect::<Vec<_>>().join(", ")
                    ))
                }
            }
            "winner" | "draw" => {
                let table = table()?;
                let names =
                    if kind == "draw" { "" } else { rest.required("expect winner Ana")?.text };
                let seat = |name: &str| {
                    table
                        .players
                        .seat_of(name)
                        .ok_or_else(|| Refusal::illegal(table.players.unknown(name.trim())))
                };
                let mut expected =
                    names.split_terminator(',').map(seat).collect::<Result<Vec<_>, _>>()?;
                expected.sort_unstable();
                let winners = table.winners().ok_or(Refusal::illegal(
                    "The game is not over yet. Add the moves that finish it.",
                ))?;
                // When everyone shares the win, that is a draw too.
                let is_met = winners == expected
                    || expected.is_empty() && winners.len() == table.players.len();
                let names: Vec<&str> =
                    winners.iter().map(|seat| table.players[*seat].name.as_str()).collect();
                if is_met {
                    Ok(())
                } else {
                    differs(if names.is_empty() {
                        "draw".to_owned()
                    } else {
                        format!("winner {}", names.join(", "))
                    })
                }
            }
            _ => {
                let expected = read_standing(text)?;
                let unreadable = self
                    .was_refused
                    .filter(|unreadable| *unreadable)
                    .map(|_| Verdict::Unreadable.into());
                let found = unreadable
                    .or(self.state.standing)
                    .ok_or(Refusal::illegal("No proof has been given yet."))?;
                if meets(found, expected) { Ok(()) } else { differs(found.to_string()) }
            }
        }
    }
}

/// Whose amounts they are (with a space after it), what they are, and what `rest` says they are.
fn amounts(
    kind: &str,
    rest: Text<'_>,
    table: &Table,
) -> Result<(String, Vec<Number>, Vec<Number>), Refusal> {
    let value =
        |text: &str| read_expression(text)?.value().map_err(|reason| Cause::from(reason).nowhere());
    let elsewhere = || Refusal::illegal(format!("This game has no {kind} to check."));
    if kind == "beads" {
        let expected = rest
            .required("expect beads 7")?
            .text
            .split(',')
            .map(value)
            .collect::<Result<Vec<_>, ReadError>>();
        let Board::Rack(board) = &table.board else { return Err(elsewhere()) };
        let puzzle = board.puzzle(None);
        let rows = puzzle
            .position
            .left
            .into_iter()
            .zip(puzzle.rules.start().left)
            .filter(|(_, all)| *all > 0);
        return Ok((
            String::new(),
            rows.map(|(left, _)| i64::from(left).into()).collect(),
            expected.map_err(|error| error.cause.at(rest.span()))?,
        ));
    }
    let (seat, amount) = seat_and_rest(rest.required("expect score Ana 1/2")?, &table.players)?;
    let expected = amount.read(value)?;
    let found = match (kind, &table.board) {
        ("score", Board::Frax(board)) => board.game.seats[seat].score(),
        ("bonus", Board::Frax(board)) => (board.game.seats[seat].bonuses.len() as i64).into(),
        ("chips", Board::Rack(board)) if board.puzzle(None).rules.start().is_auction() => {
            i64::from(board.position.chips[seat]).into()
        }
        _ => return Err(elsewhere()),
    };
    Ok((format!("{} ", table.players[seat].name), vec![found], vec![expected]))
}
