//! The fraction that holds a gap, which a student may give whole.

use crate::number::Number;
use crate::syntax::Expr;
use crate::words::Gapped;

/// The fraction that the gap is in, where its side has more to it: the `?/100` of `4/10 + ?/100`.
#[derive(Clone, Debug)]
pub(crate) struct Holder {
    /// The 1 of `1 ?/4`.
    whole: Option<Number>,
    known: Known,
}

#[derive(Clone, Debug)]
enum Known {
    Top(Number),
    Bottom(Number),
}

fn parts(number: &Expr) -> Option<(Option<&Number>, &Number, &Number)> {
    match number {
        Expr::Fraction { top, bottom } => Some((None, top, bottom)),
        Expr::Mixed { whole, top, bottom } => Some((Some(whole), top, bottom)),
        _ => None,
    }
}

impl Holder {
    /// Fills the gap in two ways, and sees which number changes.
    pub(super) fn of(equation: &Gapped) -> Option<Self> {
        let side = |filler: i64| {
            let (left, right) = equation.filled(&Expr::Whole(filler.into()))?;
            Some(if equation.is_on_the_right() { right } else { left })
        };
        let (one, other) = (side(101)?, side(103)?);
        if matches!(one, Expr::Fraction { .. }) {
            return None;
        }
        one.nodes().into_iter().zip(other.nodes()).find_map(|(one, other)| {
            let ((whole, top, bottom), (_, other_top, other_bottom)) = (parts(one)?, parts(other)?);
            let known = match (top == other_top, bottom == other_bottom) {
                (true, false) => Known::Top(top.clone()),
                (false, true) => Known::Bottom(bottom.clone()),
                _ => return None,
            };
            Some(Self { whole: whole.cloned(), known })
        })
    }

    /// The 25 of `25/100`, if `answer` is this fraction with its gap filled.
    pub(super) fn filler_in<'a>(&self, answer: &'a Expr) -> Option<&'a Number> {
        let (whole, top, bottom) = parts(answer)?;
        match &self.known {
            _ if whole.is_some() && whole != self.whole.as_ref() => None,
            Known::Top(known) => (top == known).then_some(bottom),
            Known::Bottom(known) => (bottom == known).then_some(top),
        }
    }

    /// What the fraction is worth with `filler` in its gap.
    pub(super) fn worth(&self, filler: &Number) -> Option<Number> {
        match &self.known {
            Known::Top(top) => top.checked_div(filler),
            Known::Bottom(bottom) => filler.checked_div(bottom),
        }
    }
}
