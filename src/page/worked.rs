//! An explanation, a step at a time.

use maud::{Markup, html};

use super::bars;
use super::controls::button;
use super::protocol::Input;
use crate::engine::Body;
use crate::proof::Solution;
use crate::render::html::{formula, maths};
use crate::syntax::{Expr, Message, message};

struct Row<'a> {
    expr: &'a Expr,
    /// With its sign, unless it starts a chain.
    written: Markup,
    method: Option<&'a Message>,
}

fn rows(solution: &Solution) -> impl Iterator<Item = Row<'_>> {
    solution.chains.iter().flat_map(|chain| {
        let steps = chain.steps.iter().map(|step| Row {
            expr: &step.result,
            written: maths(&message!(
                "{sign} {result}",
                sign = step.relation,
                result = step.result
            )),
            method: Some(&step.method),
        });
        std::iter::once(Row { expr: &chain.start, written: formula(&chain.start), method: None })
            .chain(steps)
    })
}

pub(super) fn step_count(solution: &Solution) -> usize {
    solution.chains.iter().map(|chain| 1 + chain.steps.len()).sum()
}

pub(super) fn steps(solution: &Solution, shown: usize) -> Markup {
    html! {
        ol.steps {
            @for row in rows(solution).take(shown) {
                li { span.step { (row.written) } @if let Some(method) = row.method { span.comment { (maths(method)) } } }
            }
        }
    }
}

/// The first `shown` steps, under bars that follow them. `amounts` is the picture of the whole.
pub(super) fn unfolding(
    solution: &Solution,
    amounts: Option<&Body>,
    shown: usize,
    id: &str,
) -> Markup {
    let count = step_count(solution);
    let (amounts, goal) = match amounts {
        Some(Body::Bars(amounts, goal)) => (&amounts[..], goal.as_ref()),
        _ => (&[][..], None),
    };
    let so_far: Vec<&Expr> = rows(solution).take(shown).map(|row| row.expr).collect();
    let following = bars::following(&so_far, goal, id).filter(|_| solution.chains.len() == 1);
    html! {
        div.worked {
            @match following {
                Some(picture) => (picture),
                None => @if !amounts.is_empty() { (bars::amounts(amounts, goal)) },
            }
            (steps(solution, shown))
            @if shown < count {
                div.row {
                    button.go #unfold data-send=(Input::Unfold { steps: shown + 1 }.json()) data-focus { "Next step" }
                    (button("", &Input::Unfold { steps: count }, html! { "Show all" }))
                    @if shown > 1 { (button("", &Input::Unfold { steps: shown - 1 }, html! { "Step back" })) }
                }
            }
        }
    }
}
