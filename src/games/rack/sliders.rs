//! Bidding Sliders: bid in secret for the right to slide, and slide the last bead.

use super::{MAX_BEADS, Move, Position, Row, Rules, Stage};
use crate::games::{Options, Players, SetupError};
use crate::words::counted;

const MAX_CHIPS: usize = 20;

#[derive(Debug)]
pub(in crate::games) struct Sliders {
    beads: u8,
    chips: [u8; 2],
}

impl Sliders {
    pub(in crate::games) fn read(options: &Options) -> Result<Self, SetupError> {
        let chips = match *options.numbers("chips", 0..=MAX_CHIPS)?.as_deref().unwrap_or(&[5]) {
            [each] => [each as u8; 2],
            [first, second] => [first as u8, second as u8],
            _ => return Err(SetupError::Chips),
        };
        Ok(Self { beads: options.number("beads", 1..=MAX_BEADS)?.unwrap_or(10) as u8, chips })
    }
}

fn pay_and_move(mut position: Position, seat: usize, price: u8) -> Position {
    position.chips[seat] -= price;
    position.chips[1 - seat] += price;
    Position { turn: seat as u8, stage: Stage::Slide, ..position }
}

/// Both bids, once `seat` has made theirs.
fn with_bid(mut bids: [Option<u8>; 2], seat: usize, bid: u8) -> [Option<u8>; 2] {
    bids[seat] = Some(bid);
    bids
}

impl Rules for Sliders {
    fn introduction(&self, players: &Players) -> String {
        format!(
            "Bidding Sliders. Bid in secret for each move. The higher bid is paid to the other \
             player, and buys a slide of 1, 2 or 3. Whoever slides the last bead wins. The \
             tiebreak starts with {}.",
            players[0].name
        )
    }

    fn start(&self) -> Position {
        Position {
            left: [self.beads, 0],
            chips: self.chips,
            stage: Stage::Auction([None; 2]),
            ..Position::default()
        }
    }

    fn moves(&self, position: &Position, seat: usize) -> Vec<Move> {
        match position.stage {
            Stage::Slide => position.slides(1..=3, [self.beads, 0]),
            Stage::Auction(_) => (0..=position.chips[seat]).map(Move::Bid).collect(),
            Stage::Tie(_) => vec![Move::Use, Move::Keep],
        }
    }

    fn after(&self, position: &Position, seat: usize, chosen: Move) -> Position {
        match (position.stage, chosen) {
            (Stage::Auction(bids), Move::Bid(bid)) => match with_bid(bids, seat, bid) {
                [Some(first), Some(second)] if first == second => {
                    Position { stage: Stage::Tie(bid), turn: position.holder, ..*position }
                }
                [Some(first), Some(second)] => {
                    pay_and_move(*position, usize::from(second > first), first.max(second))
                }
                bids => Position { stage: Stage::Auction(bids), ..*position },
            },
            (Stage::Tie(price), Move::Use) => {
                pay_and_move(Position { holder: 1 - position.holder, ..*position }, seat, price)
            }
            (Stage::Tie(price), Move::Keep) => pay_and_move(*position, 1 - seat, price),
            (Stage::Slide, Move::Slide(count, _)) => match position.slid(count, None, seat) {
                over @ Position { left: [0, _], .. } => over,
                going => Position { stage: Stage::Auction([None; 2]), turn: 0, ..going },
            },
            _ => *position,
        }
    }

    fn winner(&self, position: &Position) -> Option<usize> {
        Some(position.last_mover())
    }

    fn rule(&self, position: &Position) -> String {
        match position.stage {
            Stage::Slide => "Whoever wins the bidding slides 1, 2 or 3 of the beads that remain.",
            Stage::Auction(_) => {
                "Now you bid, and a bid is at most the bidding beads that you hold."
            }
            Stage::Tie(_) => {
                "On a tie, the holder may use the tiebreak to move, or keep it and let the other \
                 move."
            }
        }
        .to_owned()
    }

    fn announce(&self, before: &Position, seat: usize, chosen: Move, players: &Players) -> String {
        let after = self.after(before, seat, chosen);
        let name = |seat: usize| &players[seat].name;
        let paid =
            |price: u8| format!("{} paid {price} and got the move.", name(after.turn.into()));
        match (before.stage, chosen) {
            (Stage::Auction(bids), Move::Bid(bid)) => match with_bid(bids, seat, bid) {
                [Some(first), Some(second)] => {
                    let result = if first == second {
                        "That is a tie.".to_owned()
                    } else {
                        paid(first.max(second))
                    };
                    format!("{} bid {first} and {} bid {second}. {result}", name(0), name(1))
                }
                _ => format!("{} made a secret bid.", name(seat)),
            },
            (Stage::Tie(price), Move::Use) => {
                format!("{} used the tiebreak and handed it over. {}", name(seat), paid(price))
            }
            (Stage::Tie(price), _) => format!("{} kept the tiebreak. {}", name(seat), paid(price)),
            (_, Move::Slide(count, _)) => format!(
                "{} slid {}, leaving {}.",
                name(seat),
                counted(count, "bead"),
                after.left[0]
            ),
            _ => String::new(),
        }
    }

    fn picture(&self, position: &Position, players: &Players) -> Vec<Row> {
        let (left, [first, second]) = (position.left[0], position.chips);
        let purse = |seat: usize| {
            let tiebreak =
                if usize::from(position.holder) == seat { " and the tiebreak" } else { "" };
            format!("{}: {}{tiebreak}", players[seat].name, position.chips[seat])
        };
        vec![
            Row { beads: [left, 0, self.beads - left], caption: format!("{left} to slide") },
            Row { beads: [first, 0, second], caption: format!("{}; {}", purse(0), purse(1)) },
        ]
    }

    fn nudge(&self) -> &'static str {
        "Only the last move matters. Who will have more bidding beads when 3 or fewer beads are \
         left?"
    }

    fn reason(&self, after: &Position, seat: usize) -> String {
        match (after.stage, after.left[0]) {
            (_, 0) => "That is the last bead.".to_owned(),
            (Stage::Auction([None, None]), left) => format!(
                "That leaves {left}, and your {} enough to buy the last move.",
                counted(after.chips[seat], "bidding bead") + " will be"
            ),
            (Stage::Slide, _) if usize::from(after.turn) == seat => {
                "You get a move that is worth its price.".to_owned()
            }
            (Stage::Slide, _) => {
                "The other player pays for a move that is not worth it.".to_owned()
            }
            _ => "Win this move or lose it, you will still be able to buy the last one.".to_owned(),
        }
    }

    fn variants(&self, position: &Position, seat: usize) -> Vec<(String, Position)> {
        let auction = |holder: usize| Position {
            holder: holder as u8,
            stage: Stage::Auction([None; 2]),
            turn: 0,
            ..*position
        };
        vec![
            ("with the tiebreak".to_owned(), auction(seat)),
            ("without it".to_owned(), auction(1 - seat)),
        ]
    }
}
