//! Events as HTML: drawn for a sheet, and in words for the log.

use maud::{Markup, html};

use super::{bars, card, rack, touch, worked};
use crate::engine::{Awaiting, Body, Posed, Tone};
use crate::exercise::Given;
use crate::games::frax::Phase;
use crate::games::rack::describe_moves;
use crate::render::html::{formula, maths, picture};
use crate::syntax::{Message, Span};

/// `None` for what a table or a button shows better.
pub(super) fn drawn(body: &Body) -> Option<Markup> {
    Some(match body {
        Body::Text(Tone::Advice | Tone::Warning | Tone::Setup, _)
        | Body::RackTurn(..)
        | Body::FraxTurn(..)
        | Body::Rack(_)
        | Body::Hand(..)
        | Body::Bids(..)
        | Body::Scores(_) => return None,
        Body::Question(posed) => question(posed),
        Body::Picture(drawn) => picture(drawn),
        Body::Bars(amounts, goal) => bars::amounts(amounts, goal.as_ref()),
        Body::Settled(round, result) => html! { (bars::round(round)) p.result { (maths(result)) } },
        _ => in_words(body),
    })
}

pub(super) fn in_words(body: &Body) -> Markup {
    html! {
        @match body {
            Body::Text(tone, text) => (paragraph(*tone, text)),
            Body::Marked { holds, step, comment } => div.mark.holds[*holds].fails[!holds] {
                span.sign role="img" aria-label=(if *holds { "True:" } else { "Not true:" }) { (if *holds { "✓" } else { "✗" }) }
                div { p.step { (maths(step)) } @if !comment.is_empty() { p.comment { (maths(comment)) } } }
            },
            Body::Supplied(step) => div.mark.supplied {
                span.sign role="img" aria-label="Goes without saying:" { "·" }
                div { p.step { (maths(step)) } }
            },
            Body::Examples(rows) => dl.examples { @for (typed, does) in rows { dt { (typed) } dd { (does) } } },
            Body::Pointer(line, place) => (pointer(line, *place)),
            Body::Question(posed) => @for line in lines_of(posed, posed.wording.typed_instruction()) { p { (maths(&line)) } },
            Body::Worked(solution) => (worked::steps(solution, usize::MAX)),
            Body::Bars(..) => {},
            Body::Picture(drawn) => p { (maths(&drawn.description())) },
            Body::Course(rows) => dl.examples {
                @for row in rows { dt { (row.label) @if row.is_done { " ✓" } } dd { (row.title) " " (row.standards.join(", ")) } }
            },
            Body::Rack(rows) => @for row in rows { p { "Rack: " (row.caption) } },
            Body::Scores(scores) => p {
                "Scores: " @for score in scores { (score.name) " " (score.score.mixed()) ". " }
            },
            Body::Settled(_, result) => (paragraph(Tone::Plain, result)),
            Body::RackTurn(player, moves) => p.ask { (player.owning()) " turn: " (describe_moves(moves)) "." },
            Body::Hand(player, cards) => p { (player.owning()) " hand: " (maths(&Message::joined(cards, ", "))) },
            Body::Bids(bids, goal) => p {
                @for (name, bid) in bids { (name) ": " (maths(bid)) ". " }
                @if let Some(goal) = goal { "GOAL: " (formula(&goal.face)) }
            },
            Body::FraxTurn(Awaiting::In(Phase::Calling), ..) => p.ask { (Awaiting::In(Phase::Calling).how_to()) },
            Body::FraxTurn(step, player, _) => p.ask {
                @if let Some(player) = player { (player.owning()) " turn. " }
                (step.how_to())
            },
        }
    }
}

pub(super) fn spoken(body: &Body) -> Option<String> {
    match body {
        Body::Text(Tone::Advice | Tone::Typed | Tone::Setup, _) => None,
        Body::Text(_, text) | Body::Settled(_, text) => Some(text.to_string()),
        Body::Picture(drawn) => Some(drawn.description().to_string()),
        Body::Marked { holds, step, comment } => {
            Some(format!("{}: {step}. {comment}", if *holds { "True" } else { "Not true" }))
        }
        Body::Question(posed) => Some(
            Message::joined(lines_of(posed, posed.wording.instruction.clone()), ". ").to_string(),
        ),
        _ => None,
    }
}

fn paragraph(tone: Tone, text: &Message) -> Markup {
    let class = match tone {
        Tone::Plain | Tone::Advice => "plain",
        Tone::Move => "move",
        Tone::Title => "title",
        Tone::Question => "ask",
        Tone::Maths => "maths",
        Tone::Success => "success",
        Tone::Problem | Tone::Warning => "problem",
        Tone::Note => "note",
        Tone::Hint => "hint",
        Tone::Typed | Tone::Setup => "typed",
    };
    html! { p class=(class) { @if tone == Tone::Hint { b { "Hint: " } } (maths(text)) } }
}

fn pointer(line: &str, place: Span) -> Markup {
    const AROUND: usize = 60;
    let part = |range: std::ops::Range<usize>| line.get(range).unwrap_or_default().chars();
    let before: Vec<char> = part(0..place.start).rev().take(AROUND).collect();
    html! {
        p.pointer {
            (before.iter().rev().collect::<String>())
            mark { (part(place.start..place.end).take(AROUND).collect::<String>()) }
            (part(place.end..line.len()).take(AROUND).collect::<String>())
        }
    }
}

fn lines_of(
    Posed { says, wording }: &Posed,
    instruction: Message,
) -> impl Iterator<Item = Message> {
    let given = wording.given.iter().map(Given::line);
    says.iter().cloned().chain(given).chain([instruction]).filter(|line| !line.is_empty())
}

fn question(Posed { says, wording }: &Posed) -> Markup {
    html! {
        @for text in says { p.story { (maths(text)) } }
        @for given in &wording.given {
            @let is_redrawn = wording.touch.as_ref().is_some_and(|touch| touch::redraws(touch, given));
            @match given {
                Given::Round { goal, bids } => div.felt.given { (card::goal(goal)) div.cards { @for bid in bids { (card::face(bid)) } } },
                Given::Goal(goal) => div.felt.given { (card::goal(goal)) },
                Given::Hand(hand) => div.cards.given role="group" aria-label="Your hand" { @for held in hand { (card::face(held)) } },
                Given::Rack(rows) => (rack::picture(rows, &[], None)),
                Given::Sum(sum) => p.sum.redrawn[is_redrawn] { (maths(sum)) },
                Given::Picture(drawn) => div.redrawn[is_redrawn] { (picture(drawn)) },
                Given::Choices(choices) => @for choice in choices {
                    p.numbered.redrawn[is_redrawn] { b { (choice.letter) } span { (maths(&choice.text)) } }
                },
                Given::Pairs(..) => p.story.redrawn[is_redrawn] { (maths(&given.line())) },
                Given::Step(number, step) => p.numbered { b { (number) } span { (maths(step)) } },
                _ => p.story { (maths(&given.line())) },
            }
        }
        @if !wording.instruction.is_empty() { p.ask { (maths(&wording.instruction)) } }
    }
}
