//! Fraction bars, drawn to one scale.

use maud::{Markup, html};

use crate::engine::Bar;
use crate::number::Number;
use crate::proof::Round;
use crate::syntax::{Expr, InMessage, Message, Op};

const WIDTH: i64 = 560;
const MARGIN: i64 = 20;
const LANE: i64 = 44;
const THICKNESS: i64 = 34;
/// Room above the lanes for the name of the GOAL.
const TOP: i64 = 26;
/// Narrower pieces would be a blur.
const NARROWEST_PIECE: i64 = 4;
const MAX_LANES: usize = 8;

/// How many of `units` stand for `value`, when all of them stand for `most`.
pub(super) fn scaled(value: &Number, most: &Number, units: i64) -> i64 {
    let exact = (value * &Number::from(units)).checked_div(most);
    exact.and_then(|exact| exact.round().to_i64()).unwrap_or(0).clamp(0, units)
}

/// A bar, and where it lies.
struct Laid {
    bar: Bar,
    lane: usize,
    is_taken_away: bool,
}

pub(super) fn amounts(bars: &[Bar], goal: Option<&Number>) -> Markup {
    let laid: Vec<Laid> = bars
        .iter()
        .cloned()
        .zip(0..)
        .map(|(bar, lane)| Laid { bar, lane, is_taken_away: false })
        .collect();
    picture(&laid, bars.len(), goal, &Number::ONE, None)
}

/// The bids slide in end to end, against the GOAL.
pub(super) fn round(round: &Round) -> Markup {
    let terms: Vec<(Op, Expr)> = round.bids.iter().map(|bid| (Op::Add, bid.face.clone())).collect();
    let laid = lay(&terms, Arrangement::EndToEnd).unwrap_or_default();
    html! { div.arriving { (picture(&laid, 1, Some(&round.goal.value), &round.total, None)) } }
}

/// The terms of the last sum in `steps`: apart while it is being renamed, and end to end once it is added.
pub(super) fn following(steps: &[&Expr], goal: Option<&Number>, id: &str) -> Option<Markup> {
    let terms_of = |expr: &Expr| match expr {
        Expr::Sum(terms) if terms.len() <= MAX_LANES => Some(terms.clone()),
        _ => None,
    };
    let first = terms_of(steps.first()?)?;
    let alike = |expr: &&Expr| {
        terms_of(expr).filter(|terms| {
            terms.len() == first.len() && terms.iter().all(|(_, term)| term.is_single())
        })
    };
    let terms = steps.iter().rev().find_map(alike).unwrap_or_else(|| first.clone());
    let is_added = steps.len() > 1 && alike(steps.last()?).is_none();
    let joined = lay(&terms, Arrangement::EndToEnd)?;
    let most = joined.iter().map(|laid| laid.bar.to.clone()).max()?;
    let laid = if is_added { joined } else { lay(&terms, Arrangement::Apart)? };
    Some(picture(&laid, terms.len(), goal, &most, Some(id)))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    Apart,
    EndToEnd,
}

/// `None` if anything would lie below zero.
fn lay(terms: &[(Op, Expr)], arrangement: Arrangement) -> Option<Vec<Laid>> {
    let mut so_far = Number::ZERO;
    let place = |((op, term), index): (&(Op, Expr), usize)| {
        let size = term.value().ok().filter(|size| !size.is_negative())?;
        let next = op.apply(&so_far, &size).filter(|next| !next.is_negative())?;
        let start = std::mem::replace(&mut so_far, next.clone()).min(next);
        let (from, lane) =
            if arrangement == Arrangement::Apart { (Number::ZERO, index) } else { (start, 0) };
        Some(Laid {
            bar: Bar::of(term.in_message(), &from, &size, term),
            lane,
            is_taken_away: *op == Op::Subtract,
        })
    };
    terms.iter().zip(0..).map(place).collect()
}

/// The scale reaches at least to `reach`. With an `id`, bars glide when they are drawn anew.
fn picture(
    laid: &[Laid],
    lanes: usize,
    goal: Option<&Number>,
    reach: &Number,
    id: Option<&str>,
) -> Markup {
    let most = laid
        .iter()
        .map(|laid| &laid.bar.to)
        .chain(goal)
        .chain([reach])
        .fold(&Number::ONE, Ord::max);
    let x = |value: &Number| MARGIN + scaled(value, most, WIDTH);
    // A close round must not look like an equal one.
    let end = |value: &Number| match goal {
        Some(goal) if value < goal => x(value).min(x(goal) - 3),
        Some(goal) if value > goal => x(value).max(x(goal) + 3),
        _ => x(value),
    };
    let floor = TOP + LANE * lanes as i64;
    let wholes = most.floor().to_i64().unwrap_or(0);
    let ticks =
        (0..=wholes).step_by(usize::try_from(wholes / 12 + 1).unwrap_or(1)).map(Number::from);
    let labels = Message::joined(laid.iter().map(|laid| &laid.bar.label), ", ");
    let against =
        goal.map(|goal| format!(", against a GOAL of {}", goal.mixed())).unwrap_or_default();
    html! {
        svg.bars viewBox={ "0 0 " (WIDTH + 2 * MARGIN) " " (floor + 26) } role="img" aria-label={ "Bars for " (labels) (against) } {
            path.axis d={ "M" (MARGIN) " " (floor) "h" (WIDTH) } {}
            @for whole in ticks {
                path.whole d={ "M" (x(&whole)) " " (TOP - 4) "V" (floor + 6) } {}
                text.tick x=(x(&whole)) y=(floor + 22) { (whole) }
            }
            g {
                @for (Laid { bar, lane, is_taken_away }, index) in laid.iter().zip(0..) {
                    g.bar.taken[*is_taken_away] id=[id.map(|id| format!("{id}-bar-{index}"))]
                        data-shift={ (x(&bar.from)) " " (TOP + LANE * *lane as i64) } {
                        g { (pieces(bar, (end(&bar.to) - x(&bar.from)).max(2), id.map(|id| format!("{id}-cuts-{index}")))) }
                    }
                }
            }
            @if let Some(goal) = goal {
                path.goal-line d={ "M" (x(goal)) " " (TOP - 8) "V" (floor) } {}
                text.goal-name x=(x(goal).clamp(50, WIDTH - 10)) y="14" { "GOAL " (goal.mixed()) }
            }
        }
    }
}

fn pieces(bar: &Bar, length: i64, id: Option<String>) -> Markup {
    let count = (&(&bar.to - &bar.from) * &bar.pieces_in_one).to_i64();
    let count = count.filter(|count| (1..=length / NARROWEST_PIECE).contains(count)).unwrap_or(1);
    let cuts: String =
        (1..count).map(|cut| format!("M{} 0v{THICKNESS}", length * cut / count)).collect();
    html! {
        rect width=(length) height=(THICKNESS) rx="5" {}
        path.cuts id=[id.map(|id| format!("{id}-{count}"))] d=(cuts) {}
        text x=(length / 2) y=(THICKNESS / 2 + 6) { (bar.label) }
    }
}
