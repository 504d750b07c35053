//! Expressions made of phrases whose holes have several fillings.

use crate::syntax::{Expr, Op, Operand};
use crate::words::Term;

/// The fillings of one phrase that are tried.
pub(super) const MAX_FILLINGS: usize = 12;

/// Each expression that an operation may be, likeliest first. `fill` gives those of any other term.
pub(super) fn operations(term: &Term, fill: &impl Fn(&Term) -> Vec<Expr>) -> Vec<Expr> {
    operands(term, None, fill).into_iter().map(|operand| operand.expr).collect()
}

fn operands(term: &Term, beside: Option<Op>, fill: &impl Fn(&Term) -> Vec<Expr>) -> Vec<Operand> {
    match term {
        Term::Written(operand) => vec![operand.clone()],
        Term::Bracket(inner) => operations(inner, fill).into_iter().map(Operand::from).collect(),
        Term::Operation(left, op, right) => {
            let (lefts, rights) = (operands(left, Some(*op), fill), operands(right, None, fill));
            let pairs = lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)));
            pairs.take(MAX_FILLINGS).map(|(a, b)| a.clone().joined(*op, b.clone())).collect()
        }
        _ => {
            let as_one = |expr| match beside {
                Some(op) => Operand::before(expr, op),
                None => Operand::from(expr),
            };
            fill(term).into_iter().map(as_one).collect()
        }
    }
}

/// The sum of `items`, with no brackets.
pub(super) fn sum(items: impl IntoIterator<Item = Expr>) -> Expr {
    let terms = items.into_iter().flat_map(|item| match item {
        Expr::Sum(terms) => terms,
        other => vec![(Op::Add, other)],
    });
    Expr::sum(terms.collect())
}
