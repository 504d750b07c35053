//! Events as lines for a terminal.

use anstyle::AnsiColor;

use super::pointer::pointer;
use super::text::{GLUE, Style, glued};
use crate::engine::{Awaiting, Body, CourseRow, Posed, Privacy, Tone};
use crate::exercise::Given;
use crate::games::Player;
use crate::games::frax::Phase;
use crate::games::rack::describe_moves;
use crate::proof::Solution;
use crate::syntax::{InMessage, Message, message};

impl Style {
    pub(crate) fn body(self, body: &Body) -> String {
        match body {
            Body::Text(tone, text) => self.message(*tone, text),
            Body::Marked { holds, step, comment } => self.marked(*holds, step, comment),
            Body::Supplied(step) => self.supplied(step),
            Body::Examples(rows) => {
                self.columns(rows.iter().map(|(typed, does)| vec![typed.clone(), does.clone()]))
            }
            Body::Course(rows) => self.course(rows),
            Body::Pointer(line, place) => {
                pointer(line, *place, self.width, |text| self.plain(text))
            }
            Body::Question(posed) => self.question(posed),
            Body::Worked(solution) => self.worked(solution),
            Body::Bars(bars, goal) => self.bars(bars, goal.as_ref()),
            Body::Picture(picture) => self.picture(picture),
            Body::Rack(rows) => self.rack(rows),
            Body::RackTurn(player, moves) => self.paragraph(
                Tone::Question,
                &format!("{} turn: {}.", player.owning(), describe_moves(moves)),
            ),
            Body::Hand(player, cards) => {
                let hand = message!(
                    "{whose} hand: {cards}",
                    whose = player.owning(),
                    cards = Message::joined(cards, ", ")
                );
                self.message(Tone::Plain, &hand)
            }
            Body::Bids(bids, goal) => {
                let bids = bids.iter().map(|(name, bid)| vec![name.clone(), bid.to_string()]);
                self.columns(
                    bids.chain(goal.iter().map(|goal| vec!["GOAL".to_owned(), goal.to_string()])),
                )
            }
            Body::FraxTurn(step, player, privacy) => {
                self.paragraph(Tone::Question, &turn(*step, player.as_ref(), *privacy))
            }
            Body::Settled(_, result) => self.message(Tone::Plain, result),
            Body::Scores(scores) => self.scores(scores),
        }
    }

    fn course(self, rows: &[CourseRow]) -> String {
        self.columns(rows.iter().map(|CourseRow { label, title, standards, is_done }| {
            let tick = if *is_done { self.for_marks().pick(" ✓", " (done)") } else { "" };
            let standards = (!standards.is_empty()).then(|| format!(" ({})", standards.join(", ")));
            vec![format!("{label}{tick}"), format!("{title}{}", standards.unwrap_or_default())]
        }))
    }

    fn marked(self, holds: bool, step: &Message, comment: &Message) -> String {
        let (lead, colour) = match holds {
            true => (self.for_marks().pick("  ✓ ", "  yes: "), AnsiColor::Green),
            false => (self.for_marks().pick("  ✗ ", "  no: "), AnsiColor::Red),
        };
        let lines = [glued(step), glued(comment)].join("\n");
        self.wrapped(lead, colour.on_default(), lines.trim_end())
    }

    fn supplied(self, step: &Message) -> String {
        let lead = self.for_marks().pick("  · ", "  so: ");
        self.wrapped(lead, anstyle::Style::new().dimmed(), &glued(step))
    }

    fn question(self, Posed { says, wording }: &Posed) -> String {
        let says = says.iter().map(|text| self.message(Tone::Plain, text));
        let given = wording.given.iter().map(|given| match given {
            Given::Rack(rows) => self.rack(rows),
            Given::Picture(picture) => self.picture(picture),
            Given::Words(words) => self.message(Tone::Plain, words),
            Given::Pairs(left, right) => {
                let width = left.iter().map(|it| it.to_string().chars().count()).max().unwrap_or(0);
                let row = |(left, right): (&Message, &crate::exercise::Choice)| {
                    let gap = " ".repeat(6 + width - left.to_string().chars().count());
                    self.message(Tone::Maths, &left.clone().then(gap).then(right.line()))
                };
                left.iter().zip(right).map(row).collect()
            }
            Given::Choices(choices) => {
                choices.iter().map(|it| self.message(Tone::Maths, &it.line())).collect()
            }
            _ => self.message(Tone::Maths, &given.line()),
        });
        let instruction = Some(wording.typed_instruction()).filter(|text| !text.is_empty());
        says.chain(given)
            .chain(instruction.map(|text| self.message(Tone::Question, &text)))
            .collect()
    }

    /// One step a line, with its method beside it.
    fn worked(self, solution: &Solution) -> String {
        let rows = solution.chains.iter().flat_map(|chain| {
            let steps = chain.steps.iter().map(|step| {
                let maths =
                    message!("{relation} {result}", relation = step.relation, result = step.result);
                vec![glued(&maths), glued(&step.method.in_message())]
            });
            std::iter::once(vec![glued(&chain.start.in_message()), String::new()]).chain(steps)
        });
        self.columns(rows).replace(GLUE, " ")
    }
}

/// What a game of FRAX waits for, as it is asked at a keyboard.
fn turn(step: Awaiting, player: Option<&Player>, privacy: Privacy) -> String {
    let how_to = step.how_to();
    match (step, player) {
        (Awaiting::In(Phase::Calling), Some(player)) if privacy != Privacy::Alone => {
            format!("{how_to} Start with your name, like {}: score", player.name)
        }
        (Awaiting::In(Phase::Calling), _) | (_, None) => how_to.to_owned(),
        (_, Some(player)) => {
            let enter = match (step, privacy) {
                (Awaiting::In(Phase::Bidding), Privacy::Secret) => {
                    " Press Enter to see your hand, when nobody else is looking."
                }
                (Awaiting::In(Phase::Bidding) | Awaiting::Goal | Awaiting::PaperBids, _) => "",
                (_, Privacy::Secret) => " Enter passes, and hand shows your cards.",
                _ => " Enter passes too.",
            };
            format!("{} turn. {how_to}{enter}", player.owning())
        }
    }
}
