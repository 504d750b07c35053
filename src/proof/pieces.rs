//! A bare count that stands for so many pieces, as the 3 does in "6/4 take away 3 leaves 3/4".

use crate::number::Number;
use crate::syntax::{Expr, Op};

fn bottom_of(expr: &Expr) -> Option<&Number> {
    match expr {
        Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => Some(bottom),
        _ => None,
    }
}

/// `terms` with each whole number from `start` on put over `bottom`, if that is worth `result`.
fn counted(terms: &[(Op, Expr)], start: usize, bottom: &Number, result: &Expr) -> Option<Expr> {
    let mut terms = terms.to_vec();
    for (_, term) in &mut terms[start..] {
        if let Expr::Whole(top) = term {
            *term = Expr::Fraction { top: top.clone(), bottom: bottom.clone() };
        }
    }
    Some(Expr::Sum(terms)).filter(|meant| meant.value().is_ok() && meant.value() == result.value())
}

/// `6/4 - 3/4` for `6/4 - 3`, if that makes `result`. The first term says what is counted.
pub(super) fn counted_on(sum: &Expr, result: &Expr) -> Option<Expr> {
    let Expr::Sum(terms) = sum else { return None };
    counted(terms, 1, bottom_of(&terms.first()?.1)?, result)
}

/// `2/8 + 3/8` for `2 + 3` where the `result` is 5/8, and `1 + 1/6` for `1 + 1` where it is 7/6.
pub(super) fn counted_like(sum: &Expr, result: &Expr) -> Option<Expr> {
    let Expr::Sum(terms) = sum else { return None };
    let bottom = bottom_of(result)
        .filter(|_| terms.iter().all(|(_, term)| matches!(term, Expr::Whole(_))))?;
    [0, 1].into_iter().find_map(|start| counted(terms, start, bottom, result))
}

/// Whether `meant` makes pieces of a whole number in `said` that the `question` itself has.
pub(super) fn cuts_a_given(said: &Expr, meant: &Expr, question: &Expr) -> bool {
    let given = question.nodes();
    said.children()
        .into_iter()
        .zip(meant.children())
        .any(|(said, meant)| said != meant && given.contains(&said))
}
