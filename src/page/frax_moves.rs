//! A game of FRAX being played: the hand, the buzzers and the proof, around the table.

use maud::{Markup, html};

use super::boxes::{proof_box, replies, with_keypad};
use super::controls::{Offer, button, go, switch};
use super::icons::Icon;
use super::protocol::{Input, Screen, Switch};
use super::visit::Visit;
use super::{card, frax_table, workbench};
use crate::engine::{Action, Awaiting, Body, FraxView, Keys, SeatView, Tone, View};
use crate::games::frax::{Move, Phase};
use crate::render::html::formula;
use crate::syntax::Card;

pub(super) fn screen(visit: &Visit, table: &FraxView, view: &View) -> Markup {
    let viewer = visit.viewer();
    let offer =
        Offer { seat: viewer, actions: &view.actions, players: visit.session.engine().players() };
    let is_news = |body: &Body| !matches!(body, Body::Text(Tone::Title, _));
    html! {
        div.game.proving[table.call.is_some()].with-bars[table.call.is_some_and(|(caller, _)| is_here(visit, caller, &table.seats[caller])) && visit.is_on(Switch::Bars)] {
            div.board {
                (frax_table::felt(table, viewer))
                @match (visit.awaited(), table.step) {
                    (_, Awaiting::In(Phase::Over)) => (game_over(visit)),
                    (_, Awaiting::In(Phase::Calling)) if table.call.is_none() => (buzzers(visit, table)),
                    (_, Awaiting::In(Phase::Calling)) => section.paper #paper aria-label="What happened" { (visit.sheet.feedback(is_news)) },
                    (_, Awaiting::Goal) => (paper_cards("goal", "Which GOAL card is on the table?", "1 1/2")),
                    (Some(seat), _) => (curtain(seat, &table.seats[seat].player.name)),
                    (None, _) => (own_turn(visit, table, &offer)),
                }
            }
            div.side {
                @match table.call {
                    Some((caller, _)) => (proving(visit, table, caller)),
                    None => section.paper #paper aria-label="What happened" {
                        // How a call ended comes before the steps that led there, which can fill a phone.
                        @if matches!(table.step, Awaiting::Goal | Awaiting::In(Phase::Calling)) { (visit.sheet.feedback(is_news)) } @else { (visit.sheet.marks(is_news)) }
                        (offer.button(&Action::Explain(None), "quiet", html! { (Icon::Explain) "Explain the last round" }))
                    },
                }
            }
        }
    }
}

pub(super) fn game_over(visit: &Visit) -> Markup {
    html! {
        div.row.centred {
            button.go data-focus data-send=(Input::PlayAgain.json()) { "Play again" }
            @if !visit.is_held() { (go("", Screen::Play, html! { (Icon::Play) "Another game" })) }
        }
    }
}

pub(super) fn curtain(seat: usize, name: &str) -> Markup {
    html! {
        section.turn.curtain id={ "curtain-" (seat) } {
            p.ask { @if name == "You" { "It is your turn" } @else { "Pass to " (name) } ". Everyone else, look away!" }
            button.go data-focus data-send=(Input::Hold { seat: Some(seat) }.json()) { @if name == "You" { "I am ready" } @else { "I am " (name) } }
        }
    }
}

fn paper_cards(command: &str, question: &str, example: &str) -> Markup {
    html! {
        section.turn.answering id={ "paper-" (command) } data-form {
            @let card = html! {
                div.box {
                    label for="answer" { (question) }
                    input #answer name="text" type="text" placeholder=(example) autocomplete="off" autocorrect="off"
                        autocapitalize="off" spellcheck="false" data-maths data-focus data-spent;
                }
            };
            (with_keypad(card, &Input::Command { before: command.to_owned(), text: String::new() }, "Lay it", Keys::default()))
        }
    }
}

/// The card in a move that is made by choosing one.
fn card_in(action: &Action) -> Option<&Card> {
    match action {
        Action::Card(
            Move::Bid(card) | Move::Claim(card) | Move::Swap(card) | Move::Multiply(_, card),
        ) => Some(card),
        _ => None,
    }
}

fn own_turn(visit: &Visit, table: &FraxView, offer: &Offer<'_>) -> Markup {
    let Some(seat) = offer.seat.map(|seat| &table.seats[seat]) else { return Markup::default() };
    let ask = match table.step {
        _ if !seat.is_up && visit.own_seat().is_some() => "Wait for the others.",
        Awaiting::In(Phase::Claiming) => "Say what you bid. It need not be true!",
        Awaiting::In(Phase::Swapping) => "Swap your bid for another card?",
        Awaiting::In(Phase::Multiplying) if visit.in_hand.card.is_some() => {
            "Whose bid will you multiply?"
        }
        Awaiting::In(Phase::Multiplying) => "Choose a card to multiply a bid with, or pass.",
        Awaiting::PaperBids => "Which card did you bid?",
        _ => "Choose a card to bid.",
    };
    let mut offered: Vec<&Card> = Vec::new();
    for card in offer.actions.iter().filter_map(card_in) {
        offered.extend(Some(card).filter(|card| !offered.contains(card)));
    }
    let choose = |card: &Card| match table.step {
        Awaiting::In(Phase::Multiplying) => Some(Input::Lift { card: Some(card.to_string()) }),
        _ => offer.find(|action| card_in(action) == Some(card)),
    };
    let is_lifted = |card: &Card| visit.in_hand.card == Some(card.to_string());
    html! {
        section.turn id={ "turn-" (seat.player.name) } aria-label="Your move" {
            p.ask { @if !seat.player.is_you() { (seat.player.name) ": " } (ask) }
            @match seat.hand.as_ref().filter(|_| table.step != Awaiting::In(Phase::Claiming)) {
                Some(hand) => div.cards.hand id={ "hand-" (table.round) } {
                    @for held in hand {
                        button.held-card aria-pressed=[is_lifted(held).then_some(true)]
                            data-focus data-send=[choose(held).map(|input| input.json())] { span.unseen { (held) } span aria-hidden="true" { (card::face(held)) } }
                    }
                },
                None => div.choices.chips {
                    @for card in offered {
                        button.choice aria-pressed=[is_lifted(card).then_some(true)]
                            data-focus data-send=[choose(card).map(|input| input.json())] { span.unseen { (card) } span aria-hidden="true" { (formula(&card.face)) } }
                    }
                },
            }
            div.row.centred {
                @for action in offer.actions {
                    @if let Action::Card(Move::Multiply(on, card)) = action && is_lifted(card) {
                        (button("go", &offer.input(action), html! { (table.seats[*on].player.owning()) " bid" }))
                    }
                }
                @if let Some(pass) = offer.find(|action| matches!(action, Action::Card(Move::Pass))) { (button("", &pass, html! { "Pass" })) }
                (offer.button(&Action::PassRound, "quiet", html! { "Pass until the calls" }))
            }
            @if table.step == Awaiting::PaperBids {
                details { summary { "A card that is not here" } (paper_cards("bid", "Which card?", "5/9")) }
            }
        }
    }
}

/// Whether the seat is a person's who plays on this device.
fn is_here(visit: &Visit, index: usize, seat: &SeatView) -> bool {
    seat.player.is_person() && visit.own_seat().is_none_or(|own| own == index)
}

/// Lets `draw` use what each person at this device is offered.
fn for_each_person(
    visit: &Visit,
    table: &FraxView,
    draw: impl Fn(&str, &Offer<'_>) -> Markup,
) -> Markup {
    html! {
        @for (index, seat) in table.seats.iter().enumerate().filter(|(index, seat)| is_here(visit, *index, seat)) {
            @let actions = visit.session.view(Some(index)).view.actions;
            (draw(&seat.player.name, &Offer { seat: Some(index), actions: &actions, players: visit.session.engine().players() }))
        }
    }
}

fn buzzers(visit: &Visit, table: &FraxView) -> Markup {
    let people: Vec<usize> =
        (0..table.seats.len()).filter(|seat| is_here(visit, *seat, &table.seats[*seat])).collect();
    let buzzer = |name: &str, offer: &Offer<'_>| {
        html! {
            @if offer.find(|action| matches!(action, Action::Call(_))).is_some() {
                div.buzzer role="group" aria-label=(name) {
                    @if people.len() > 1 { p.name { (name) } }
                    div.calls { (offer.calls()) }
                }
            }
        }
    };
    let takes_time = visit.is_on(Switch::TakeYourTime);
    html! {
        section.turn #calling aria-label="Calls" {
            p.ask tabindex="-1" data-focus { "Do the bids fit in the GOAL?" }
            div.buzzers.several[people.len() > 1] { (for_each_person(visit, table, buzzer)) }
            @for seat in people.iter().map(|seat| &table.seats[*seat]) {
                @if let Some(until) = seat.is_out_until {
                    p.note { "Two calls in a row failed. " (seat.player.name) " can call again in round " (until) "." }
                }
            }
            div.row.centred {
                @if let Some(left) = table.thinking {
                    @if !takes_time { span.thinking { "A computer calls in " b { (left.div_ceil(1000)) } " s. The clock stops once you call." } }
                    @if !visit.is_held() { (switch(&Input::Toggle { switch: Switch::TakeYourTime }, takes_time, "Take your time")) }
                }
                (button(if people.iter().any(|seat| table.seats[*seat].is_up) { "quiet" } else { "go" }, &Input::Press { seat: people.first().copied(), line: Action::Next.line(None) }, html! { "Nobody is calling" }))
            }
        }
    }
}

fn proving(visit: &Visit, table: &FraxView, caller: usize) -> Markup {
    let (view, is_callers) =
        (&visit.session.view(Some(caller)).view, is_here(visit, caller, &table.seats[caller]));
    let bars = workbench::in_use(visit, view).filter(|_| is_callers);
    let player = &table.seats[caller].player;
    let label =
        if player.is_you() { "Show why".to_owned() } else { format!("{}, show why", player.name) };
    let choices = |name: &str, offer: &Offer<'_>| {
        html! {
            @if offer.seat == Some(caller) { (offer.button(&Action::Hint, "quiet", html! { (Icon::Hint) "Hint" })) }
            @if bars.is_none() { (offer.button(&Action::StartAgain, "quiet", html! { "Start again" })) }
            (offer.button(&Action::Done, "quiet", html! { "Give up" }))
            (offer.button(&Action::Accept, "quiet", html! { @if name == "You" { "I agree" } @else { (name) " agrees" } " with what was said aloud" }))
        }
    };
    html! {
        section.answering #answering data-form aria-label="Your proof" {
            @if let Some(bars) = bars {
                (workbench::draw(visit, view, bars, &Offer { seat: Some(caller), actions: &view.actions, players: None }))
            } @else if is_callers {
                @let why = proof_box(view.asks.as_ref(), &label, "In numbers or words", &visit.draft.why);
                (replies(view.asks.as_ref()))
                (with_keypad(why, &Input::Answer { answer: String::new(), why: String::new() }, "Check", view.keys))
            } @else {
                p.ask { (player.name) " called first. Listen, and check it." }
            }
            div.row { @if is_callers { (workbench::switch(visit, view)) } (for_each_person(visit, table, choices)) }
        }
    }
}
