//! The bars, one to a lane and all to one scale.

use maud::{Markup, html};

use crate::number::Number;
use crate::page::bars::scaled;
use crate::page::controls::named;
use crate::page::protocol::Input;
use crate::proof::{Act, Bars, Strip, StripRole};
use crate::render::html::formula;

/// Of a lane, in its own units. It is stretched to fit.
const WIDTH: i64 = 6000;
/// With more across a lane, pieces would be a blur.
const MAX_CUTS: i64 = 150;
const COLOURS: usize = 6;

/// So many wholes across.
pub(super) struct Scale(pub(super) Number);

impl Scale {
    /// To the next half that has room for `longest`.
    pub(super) fn reaching(longest: &Number) -> Self {
        Self(Number::ONE.max(&-&(-&(longest + longest)).floor() * &Number::HALF))
    }

    fn x(&self, value: &Number) -> i64 {
        scaled(value, &self.0, WIDTH)
    }

    /// A line at each multiple of a piece, within `length`.
    pub(super) fn cuts(&self, length: &Number, in_one: &Number) -> String {
        let is_clear = (&self.0 * in_one) <= MAX_CUTS.into();
        let places = (1..=MAX_CUTS).filter_map(|cut| Number::from(cut).checked_div(in_one));
        places
            .take_while(|at| is_clear && at < length)
            .map(|at| format!("M{} 0v10", self.x(&at)))
            .collect()
    }

    pub(super) fn canvas(&self, content: &Markup) -> Markup {
        html! { svg viewBox={ "0 0 " (WIDTH) " 10" } preserveAspectRatio="none" aria-hidden="true" { (content) } }
    }

    /// In the colour of each card that went into it.
    pub(super) fn fill(&self, strip: &Strip) -> Markup {
        let starts = strip
            .shares
            .iter()
            .scan(Number::ZERO, |end, (_, share)| Some(std::mem::replace(end, &*end + share)));
        html! {
            @for ((card, share), start) in strip.shares.iter().zip(starts) {
                rect.share data-colour=(card % COLOURS) x=(self.x(&start)) width=(self.x(share)) height="10" {}
            }
            rect.edge width=(self.x(&strip.value)) height="10" {}
        }
    }
}

pub(super) fn name(strip: &Strip) -> String {
    let lead = match strip.role {
        StripRole::Goal => "GOAL ",
        StripRole::Gap => "Gap ",
        StripRole::TakenAway => "Take away ",
        StripRole::Added | StripRole::Other => "Bar ",
    };
    let real = strip.stands_for.as_ref().map(|real| format!(", for {}", real.face));
    format!("{lead}{}{}", strip.face, real.unwrap_or_default())
}

/// Where each bar starts. Those that are being joined slide end to end, and two that are compared start level.
fn starts(bars: &Bars, picked: &[usize], act: Option<&Act>) -> Vec<Number> {
    let mut starts: Vec<Number> = bars.strips.iter().map(|strip| strip.from.clone()).collect();
    let mut gaps = bars.strips.iter().zip(0..).filter(|(strip, _)| strip.role == StripRole::Gap);
    // With two bids, the other one slides along to be tried in the gap that is left in the GOAL.
    if let (Some((gap, at)), None, [], 2) = (gaps.next(), gaps.next(), picked, bars.terms().count())
        && bars.goal().is_some_and(|goal| goal.value == &gap.from + &gap.value)
    {
        bars.terms()
            .filter(|other| other + 1 != at)
            .for_each(|other| starts[other] = gap.from.clone());
    }
    let (mut in_order, mut end) = (picked.to_vec(), Number::ZERO);
    in_order.sort_by_key(|at| (bars.strips[*at].role == StripRole::TakenAway, *at));
    for at in in_order {
        let Strip { role, value, .. } = &bars.strips[at];
        starts[at] = match act {
            Some(Act::Join(..)) if *role == StripRole::TakenAway => {
                end = Number::ZERO.max(&end - value);
                end.clone()
            }
            Some(Act::Join(..)) => {
                end = &end + value;
                &end - value
            }
            Some(Act::Compare(..)) => Number::ZERO,
            _ => continue,
        };
    }
    starts
}

/// With `is_beckoning`, a bar is the next thing to tap.
pub(super) fn draw(bars: &Bars, picked: &[usize], act: Option<&Act>, is_beckoning: bool) -> Markup {
    let starts = starts(bars, picked, act);
    let aim = match act {
        Some(Act::Swap(_, other) | Act::Measure(_, other, _)) => other.value().ok(),
        _ => None,
    };
    let ends =
        bars.strips.iter().zip(&starts).map(|(strip, start)| &strip.value + start.max(&strip.from));
    let reals =
        bars.strips.iter().filter_map(|strip| Some(strip.stands_for.as_ref()?.value.clone()));
    let scale = Scale::reaching(&ends.chain(reals).chain(aim.clone()).max().unwrap_or(Number::ONE));
    html! {
        div.lanes.beckoning[is_beckoning].many[bars.strips.len() > 4] #lanes role="group" aria-label="Bars" {
            @for (at, strip) in bars.strips.iter().enumerate() {
                @let is_picked = picked.contains(&at);
                @let key = format!("{:?}-{}-{}", strip.role, strip.card(), strip.from);
                button id={ "lane-" (key) } class={ "lane " (format!("{:?}", strip.role).to_lowercase()) } aria-pressed=(is_picked)
                    data-focus[is_beckoning && at == 0] data-send=(Input::PickBar { bar: at }.json()) {
                    (named(name(strip), face(strip)))
                    (scale.canvas(&html! {
                        path.wholes d=(scale.cuts(&(&scale.0 + &Number::HALF), &Number::ONE)) {}
                        g.slides data-shift={ (scale.x(&starts[at])) " 0" } { (bar(&scale, strip, &key)) }
                        @if let Some(aim) = aim.as_ref().filter(|_| is_picked) {
                            @let from = if matches!(act, Some(Act::Measure(..))) { scale.x(&strip.value) } else { 0 };
                            rect.aim x=(from) width=(scale.x(aim) - from) height="10" {}
                            @if let Some(Act::Measure(.., Some(in_one))) = act { path.cuts d=(scale.cuts(aim, in_one)) {} }
                        }
                        @if let Some(goal) = bars.goal() { path.goal-line d={ "M" (scale.x(&goal.value)) " -4v18" } {} }
                    }))
                }
            }
        }
    }
}

fn face(strip: &Strip) -> Markup {
    html! {
        @match (strip.role, &strip.stands_for) {
            (StripRole::Goal, _) => small { "GOAL" },
            (StripRole::Gap, _) => small { "gap" },
            (StripRole::TakenAway, _) => "−",
            (_, Some(real)) => small.real { (formula(&real.face)) "→" },
            _ => {},
        }
        (formula(&strip.face))
    }
}

fn bar(scale: &Scale, strip: &Strip, key: &str) -> Markup {
    html! {
        (scale.fill(strip))
        // A new ID makes new cuts, which fall into place.
        @if let Some(in_one) = strip.pieces_in_one() { path.cuts id={ "cuts-" (key) "-" (in_one) } d=(scale.cuts(&strip.value, &in_one)) {} }
        @if let Some(real) = &strip.stands_for { rect.real width=(scale.x(&real.value)) y="7" height="3" {} }
    }
}
