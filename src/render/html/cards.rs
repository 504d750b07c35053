//! The cards of FRAX at their true size, with a page of rules and a score sheet.

use maud::{Markup, html};

use super::pies::pies;
use super::{formula, opening};
use crate::games::frax::{Deck, usual_rounds};
use crate::syntax::Card;
use crate::words::PileName;

const ACROSS: usize = 3;
const ON_A_PAGE: usize = 9;
/// One for each round of a usual game.
const BONUS_CARDS: usize = 12;

pub(crate) fn cards(deck: &Deck, seats: usize) -> String {
    let bonuses = deck.cards(PileName::Bonus, seats);
    let bonuses: Vec<Card> =
        bonuses.iter().cycle().take(bonuses.len().max(BONUS_CARDS)).cloned().collect();
    let piles = [
        ("frax", deck.cards(PileName::Frax, seats)),
        ("goal", deck.cards(PileName::Goal, seats)),
        ("bonus", bonuses),
    ];
    let all: Vec<(&str, &Card)> = piles
        .iter()
        .flat_map(|(kind, cards)| cards.iter().map(move |card| (*kind, card)))
        .collect();
    let page = html! {
        (opening("FRAX cards", include_str!("cards.css")))
        (rules(seats))
        @for page in all.chunks(ON_A_PAGE) {
            div.cutting {
                div.sheet {
                    (cut_marks(page.len().div_ceil(ACROSS)))
                    @for (kind, face) in page { (card(kind, face)) }
                }
            }
        }
    };
    page.into_string()
}

fn rules(seats: usize) -> Markup {
    let rounds = usual_rounds(seats);
    html! {
        section.rules {
            h1 { "How to play FRAX" }
            p {
                "Keep the FRAX, GOAL and BONUS cards in three piles. Deal five FRAX cards each, "
                "and play "
                (rounds)
                " rounds."
            }
            ol {
                li { "Turn up a GOAL card. That is how much there is to share." }
                li {
                    "Everyone bids one card: face down together, or face up in turn with a new "
                    "starter each round."
                }
                li {
                    "Call "
                    b { "SCORE" }
                    " if the bids add up to the GOAL or less, or "
                    b { "NO SCORE" }
                    " if they make more. Then show why."
                }
                li {
                    "A call that is shown wins a BONUS card. A failed call costs you one, if you "
                    "have one. After two failed calls in a row, you may not call for three "
                    "rounds."
                }
                li {
                    "If the round scores, everyone adds their bid to their score. If not, nobody "
                    "does."
                }
                li {
                    "Draw back up to five cards. After the last round, add your BONUS cards. The "
                    "highest score wins."
                }
            }
            p {
                b { "Bluffing: " }
                "before face-down bids turn over, say what you bid, true or not. Then anyone may "
                "swap. "
                b { "Multipliers: " }
                "once the bids are up, you may lay one more card on any bid, to multiply it."
            }
            h2 { "Score sheet" }
            table.scores {
                tr {
                    th { "Round" }
                    th { "GOAL" }
                    @for _ in 0..seats {
                        th {}
                    }
                }
                @for row in {
                    (1..=rounds)
                        .map(|round| round.to_string())
                        .chain(["BONUS".to_owned(), "Total".to_owned()])
                } {
                    tr {
                        th { (row) }
                        @for _ in 0..=seats {
                            td {}
                        }
                    }
                }
            }
            p.quiet {
                "These GOAL cards suit "
                (seats)
                " players. Print at 100%, so that each card is 2.5 by 3.5 inches. The game is "
                "FRAX, by its own makers; this deck was chosen for frax."
            }
        }
    }
}

/// A small cross at each corner. Lengths are in hundredths of an inch.
fn cut_marks(rows: usize) -> Markup {
    let (width, height) = (250 * ACROSS, 350 * rows);
    let corners = (0..=rows).flat_map(|row| (0..=ACROSS).map(move |cut| (250 * cut, 350 * row)));
    let crosses: String = corners.map(|(x, y)| format!("M{x} {y}m-9 0h18m-9-9v18")).collect();
    html! {
        svg.marks viewBox={ "0 0 " (width) " " (height) } { path d=(crosses) {} }
    }
}

fn card(kind: &str, card: &Card) -> Markup {
    html! {
        div class={ "card " (kind) } {
            div.face {
                div.kind { (kind.to_uppercase()) }
                div.value.long[card.to_string().len() > 8] { (formula(&card.face)) }
                (pies(card))
            }
        }
    }
}
