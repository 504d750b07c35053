//! What a student may put in a gap that is only a part of its side.

use std::mem::discriminant;

use super::link::Side;
use super::{Link, Problem, ProblemKind};
use crate::number::Number;
use crate::syntax::Expr;
use crate::words::Hole;

impl Problem {
    /// Whether the missing number is the top or the bottom that `part` names.
    pub(super) fn has_gap_in(&self, part: Hole) -> bool {
        let ProblemKind::Gap { equation, filled: Expr::Fraction { top, .. }, missing, .. } =
            &self.asks
        else {
            return false;
        };
        // In 3/3 = 4/?, only another number in the gap shows where it is.
        let other = equation.filled(&Expr::Whole(missing + &Number::ONE));
        let other =
            other.map(|(left, right)| if equation.is_on_the_right() { right } else { left });
        let is_top = matches!(&other, Some(Expr::Fraction { top: new, .. }) if new != top);
        equation.is_in_fraction() && part == if is_top { Hole::Top } else { Hole::Bottom }
    }

    /// Whether `answer` gives a number for the gap inside the fraction that holds it.
    pub(super) fn is_in_its_fraction(&self, answer: &Expr) -> bool {
        matches!(&self.asks, ProblemKind::Gap { holder: Some(holder), .. } if holder.filler_in(answer).is_some())
    }

    /// Whether `value` is what the fraction that holds the gap is worth, as 1/4 is for `25/100`.
    pub(super) fn is_worth_its_fraction(&self, value: &Number) -> bool {
        let ProblemKind::Gap { holder: Some(holder), missing, .. } = &self.asks else {
            return false;
        };
        holder.worth(missing).as_ref() == Some(value)
    }

    /// The side with the gap and then the other, if `link` only tries a number in a sum's gap.
    pub(super) fn tried_in_gap<'a>(&self, link: Link<'a>) -> Option<(&'a Side, &'a Side)> {
        let ProblemKind::Gap { known, filled, .. } = &self.asks else { return None };
        let is_refilled = |side: &Expr| {
            let (parts, own) = (side.children(), filled.children());
            discriminant(side) == discriminant(filled)
                && parts.len() == own.len()
                && parts.into_iter().zip(own).filter(|(part, own)| part != own).count() == 1
        };
        [(link.left, link.right), (link.right, link.left)].into_iter().find(|(tried, other)| {
            !filled.is_single() && other.expr == *known && is_refilled(&tried.expr)
        })
    }
}
