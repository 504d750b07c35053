//! Under the bars: the one thing that the child is asked.

use maud::{Markup, html};

use super::lanes::Scale;
use crate::number::Number;
use crate::page::boxes::replies;
use crate::page::controls::{button, named};
use crate::page::icons::Icon;
use crate::page::protocol::{Count, Input};
use crate::proof::{Act, Ask, Bars, Strip};
use crate::render::html::formula;
use crate::syntax::{Expr, Message, Relation, message};
use crate::words::parts_name;

const SIGNS: [(Relation, &str); 3] =
    [(Relation::Less, "less"), (Relation::Equal, "same"), (Relation::More, "more")];

/// What the child is being asked.
pub(super) enum BarPrompt<'a> {
    Pick,
    /// What to do with one bar.
    Choose(Vec<Act>),
    Finish(Act),
    /// The bars were swapped for others that cannot settle the round.
    GoBack,
    /// What the judge has asked. The reply goes to it alone, and is no line by itself.
    Reply(&'a Ask),
}

fn writing(line: String) -> Input {
    Input::Answer { answer: String::new(), why: line }
}

/// The question in words, and its controls. `key` differs for each question.
pub(super) fn draw(
    step: &BarPrompt<'_>,
    bars: &Bars,
    picked: &[usize],
    key: &str,
) -> (Message, Markup) {
    let strip = picked.first().map(|at| &bars.strips[*at]);
    let (less_or_more, making) = ("Less, the same, or more?".into(), "What do they make?".into());
    match step {
        BarPrompt::Pick => ("Tap a bar.".into(), join_all(bars)),
        BarPrompt::GoBack => {
            ("That swap is too far to tell. Press Undo, and try another way.".into(), html! {})
        }
        BarPrompt::Choose(acts) if bars.strips.len() == 1 => {
            ("What will you do with it?".into(), choices(acts))
        }
        BarPrompt::Choose(acts) => ("Choose one, or tap another bar.".into(), choices(acts)),
        BarPrompt::Reply(asks @ Ask::Value(gap)) if asks.gap().is_some() => {
            ("How big is the gap?".into(), pad(gap, Count::default(), key))
        }
        BarPrompt::Reply(Ask::Value(sum)) => (making, pad(sum, Count::default(), key)),
        BarPrompt::Reply(Ask::Relation(left, right)) => {
            (less_or_more, signs(left, right, |_, word| word.to_owned()))
        }
        BarPrompt::Reply(asks @ Ask::Meant(left, relation, right)) => (
            message!("Did you mean {left} {relation} {right}?", left, relation, right),
            replies(Some(asks)),
        ),
        BarPrompt::Finish(act @ (Act::Swap(left, right) | Act::Compare(left, right))) => {
            (less_or_more, signs(left, right, |sign, _| act.with_sign(sign).unwrap_or_default()))
        }
        BarPrompt::Finish(act) => {
            let Some((asked, bottom)) = act.to_count() else { return Default::default() };
            let pieces = bottom.map(|it| parts_name(it, &Number::ZERO));
            let ask = match (act, pieces) {
                (Act::Measure(..), _) => "How big is the gap?".into(),
                (_, Some(pieces)) => message!("How many {pieces}?", pieces),
                (Act::Cut(..), None) => "How many wholes?".into(),
                _ => making,
            };
            let count = Count {
                start: format!("{asked} ="),
                bottom: bottom.map(Number::to_string),
                text: String::new(),
            };
            (
                ask,
                html! { @if let (Act::Cut(_, in_one), Some(strip)) = (act, strip) { (close_up(strip, in_one, key)) } (pad(&asked, count, key)) },
            )
        }
    }
}

fn join_all(bars: &Bars) -> Markup {
    html! { @if bars.terms().count() > 1 { div.row.centred { (button("", &Input::PickAllBars, html! { (Icon::Join) "Join them all" })) } } }
}

fn choices(acts: &[Act]) -> Markup {
    let group = |icon: Icon, title: &str, offer: &dyn Fn(&Act) -> Option<(String, Markup)>| {
        let offered: Vec<_> =
            acts.iter().enumerate().filter_map(|(at, act)| Some((at, offer(act)?))).collect();
        html! {
            @if !offered.is_empty() {
                div.kind role="group" aria-label=(title) {
                    b aria-hidden="true" { (icon) (title) }
                    div { @for (at, (label, face)) in offered { button data-send=(Input::PickAct { act_at: at }.json()) { (named(label, face)) } } }
                }
            }
        }
    };
    let piece = |in_one: &Number| {
        if *in_one == Number::ONE {
            Expr::Whole(Number::ONE)
        } else {
            Expr::Fraction { top: Number::ONE, bottom: in_one.clone() }
        }
    };
    html! {
        (group(Icon::Cut, "Cut", &|act| match act {
            Act::Cut(_, in_one) => Some((format!("Cut into {}", parts_name(in_one, &Number::ZERO)), formula(&piece(in_one)))),
            _ => None,
        }))
        (group(Icon::Swap, "Swap", &|act| match act {
            Act::Swap(_, easier) => Some((format!("Swap for {easier}"), formula(easier))),
            _ => None,
        }))
        (group(Icon::Gap, "Gap", &|act| match act {
            Act::Measure(_, end, _) => Some((format!("Gap to {end}"), html! { "to " (formula(end)) })),
            _ => None,
        }))
    }
}

/// The bar alone and large, with its old cuts over its new ones, so that the pieces can be counted.
fn close_up(strip: &Strip, in_one: &Number, key: &str) -> Markup {
    let scale = Scale(Number::ONE.max(strip.value.clone()));
    let cuts = |class: &str, in_one: &Number| html! { path class=(class) d=(scale.cuts(&scale.0, in_one)) {} };
    html! {
        div.close-up id={ "close-up-" (key) } {
            (scale.canvas(&html! { (scale.fill(strip)) (cuts("cuts", in_one)) @if let Some(old) = strip.pieces_in_one() { (cuts("old-cuts", &old)) } }))
        }
    }
}

fn signs(left: &Expr, right: &Expr, line: impl Fn(Relation, &str) -> String) -> Markup {
    html! {
        div.claim.signs {
            (formula(left))
            @for (sign, word) in SIGNS {
                button data-focus data-send=(writing(line(sign, word)).json()) { (named(format!("{left} {sign} {right}"), html! { (sign) small { (word) } })) }
            }
            (formula(right))
        }
    }
}

fn pad(asked: &Expr, count: Count, key: &str) -> Markup {
    let (bottom, gap) = (count.bottom.clone(), html! { mtext { "▢" } });
    html! {
        div.claim {
            span { (formula(asked)) " =" }
            span.to-fill.wide[bottom.is_none()] {
                input id={ "count-" (key) } name="text" type="text" inputmode="none" maxlength="16" autocomplete="off"
                    aria-labelledby="tools-ask" data-keyed data-focus data-spent;
                @if let Some(bottom) = &bottom { span { (bottom) } }
            }
            button.go aria-label="Check" data-submit data-send=(Input::Count(count).json()) { (Icon::Check) }
        }
        div.keypad.digits role="group" aria-label="Keypad" {
            @for digit in "1234567890".chars() { button tabindex="-1" data-key=(digit) { (digit) } }
            @if bottom.is_none() {
                button.shape tabindex="-1" data-key="/" aria-label="fraction" { math { mfrac { (gap) (gap) } } }
                button.shape tabindex="-1" data-key=" " aria-label="mixed number: a space, then the fraction" { math { (gap) mfrac { (gap) (gap) } } }
            }
            button tabindex="-1" data-key="" aria-label="rub out" { "⌫" }
        }
    }
}
