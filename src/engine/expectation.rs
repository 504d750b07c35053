//! `expect` lines: what a script says must be so.

use super::refusal::Refusal;
use crate::games::Players;
use crate::number::Number;
use crate::proof::{MISTAKES, Mistake, Standing, Verdict};
use crate::syntax::{Cause, ReadError, Text};
use crate::words::read_expression;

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

#[derive(Clone, Debug)]
pub(crate) enum Expectation {
    Refused,
    Standing(Standing),
    /// What the player in this seat has.
    Holding(Holding, usize, Number),
    /// Still to slide, in each row.
    Beads(Vec<Number>),
    /// In seat order. A draw has none.
    Winners(Vec<usize>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Holding {
    Score,
    Bonus,
    Chips,
}

impl Holding {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Bonus => "bonus",
            Self::Chips => "chips",
        }
    }
}

pub(super) fn no_game() -> Refusal {
    Refusal::illegal("No game has been played. Start one with a play line.")
}

fn value(text: &str) -> Result<Number, ReadError> {
    read_expression(text)?.value().map_err(|reason| Cause::from(reason).nowhere())
}

impl Expectation {
    pub(super) fn read(text: Text<'_>, players: Option<&Players>) -> Result<Self, Refusal> {
        let (word, rest) = text.required("expect score Ana 1/2")?.first_word();
        let kind = word
            .choose(&KINDS.map(|kind| (kind, kind)), "")
            .map_err(|_| Refusal::unknown("expectation", word, KINDS))?;
        let players = || players.ok_or_else(no_game);
        let holding = |holding| {
            let (seat, amount) =
                players()?.seat_and_rest(rest.required("expect score Ana 1/2")?)?;
            Ok(Self::Holding(holding, seat, amount.read(value)?))
        };
        match kind {
            "refused" | "draw" if !rest.text.is_empty() => {
                Err(Cause::Usage("expect refused, or expect draw").at(rest.span()).into())
            }
            "refused" => Ok(Self::Refused),
            "draw" => Ok(Self::Winners(Vec::new())),
            "score" => holding(Holding::Score),
            "bonus" => holding(Holding::Bonus),
            "chips" => holding(Holding::Chips),
            "beads" => {
                let rows: Result<_, _> =
                    rest.required("expect beads 7")?.text.split(',').map(value).collect();
                Ok(Self::Beads(rows.map_err(|error| error.cause.at(rest.span()))?))
            }
            "winner" => {
                let players = players()?;
                let seat = |name: &str| {
                    players
                        .seat_of(name)
                        .ok_or_else(|| Refusal::illegal(players.unknown(name.trim())))
                };
                let names = rest.required("expect winner Ana")?.text.split_terminator(',');
                let mut seats = names.map(seat).collect::<Result<Vec<_>, _>>()?;
                seats.sort_unstable();
                Ok(Self::Winners(seats))
            }
            _ => read_standing(text).map(Self::Standing),
        }
    }
}

impl Players {
    /// The seat named at the start of `text`, and what follows the name.
    pub(super) fn seat_and_rest<'a>(&self, text: Text<'a>) -> Result<(usize, Text<'a>), Refusal> {
        let unknown = || Refusal::illegal(self.unknown(text.first_word().0.text));
        let (seat, rest) = self.leading(text.text).ok_or_else(unknown)?;
        Ok((seat, text.ending_in(rest)))
    }
}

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
