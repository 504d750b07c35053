//! A whole number and the fraction after it: one mixed number, or two numbers apart.

use super::{Doubt, Place, Reader};
use crate::number::Number;
use crate::syntax::Expr;
use crate::syntax::vocabulary::APART;
use crate::syntax::vocabulary::Meaning::{self, And, Close, Frac, Open, Over, Slash};

impl Reader<'_> {
    /// `whole`, and any fraction after it that makes a mixed number of it.
    pub(super) fn with_fraction(&mut self, whole: &Number, start: usize) -> Expr {
        let joint = self.at;
        let is_tied = matches!(self.peek(), Some(And | Meaning::Tie));
        let part = self.fraction_at(joint + usize::from(is_tied));
        let Some((top, bottom, end)) = part.or_else(|| self.bracketed_fraction(start)) else {
            return Expr::Whole(whole.clone());
        };
        let is_run_on = self.place != Place::Start && self.leads_to_relation(end);
        let ways: &[bool] = match self.peek() {
            Some(And) if is_run_on && !self.is_said(start) || top >= bottom => &[false, true],
            Some(And) => &[true, false],
            Some(Open(_)) if self.is(end - 2, Open(')')) => &[true, false],
            Some(Open(_)) => &[false, true],
            // "take 2 off 5/6"
            Some(Meaning::Number) if self.follows_one_of(joint, &APART) => &[false],
            Some(Meaning::Number) if is_run_on && top == *whole && top > 9.into() => &[false, true],
            Some(Meaning::Number)
                if is_run_on
                    && (self.place == Place::AfterRelationInRunOn
                        || !self.follows_one_space(joint) && !self.touches(joint)) =>
            {
                &[true, false]
            }
            // "3 x 5 is 15 6/15", "2 + 1 is 3 1/4 + 2/4 is 3/4"
            Some(Meaning::Number)
                if (is_run_on || [&top, &bottom].contains(&whole))
                    && self.may_be_a_whole_result(start) =>
            {
                &[true, false]
            }
            _ => &[true],
        };
        if self.choices.pick(Doubt::Token(start), ways) != Some(true) {
            return Expr::Whole(whole.clone());
        }
        self.at = end;
        let mixed = Expr::Mixed { whole: whole.clone(), top, bottom };
        if ways.len() > 1 && (!ways[0] || !self.is(joint, And) && self.is(joint, Open(')'))) {
            self.note_reading(self.span_from(start), format!("the mixed number {mixed}"));
        }
        mixed
    }

    /// Whether, in working on a question, the number at `start` may be what whole numbers make,
    /// or in a sentence how many pieces one fraction is.
    fn may_be_a_whole_result(&self, start: usize) -> bool {
        if self.names.subject.is_none() || self.place == Place::Start || start < 2 {
            return false;
        }
        let follows_work = start > 2
            && matches!(self.meaning(start - 3), Some(Meaning::Operator(_) | Meaning::Dash));
        match self.number(start - 2) {
            Some(Expr::Whole(_)) => follows_work,
            Some(Expr::Fraction { top, bottom }) => {
                self.is_lenient() && !follows_work && top < bottom
            }
            _ => false,
        }
    }

    /// Whether a whole number has just been read apart from the fraction that comes next.
    pub(super) fn has_parted_a_mixed_number(&self) -> bool {
        self.at > 0
            && self.digits(self.at - 1).is_some()
            && self.fraction_at(self.at).is_some()
            && self.may_be_a_whole_result(self.at - 1)
    }

    /// The top and bottom of a plain fraction that starts at `index`, and the index past it.
    pub(super) fn fraction_at(&self, index: usize) -> Option<(Number, Number, usize)> {
        let whole = |index| match self.number(index) {
            Some(Expr::Whole(whole)) => Some((whole.clone(), index + 1)),
            _ => None,
        };
        let bracketed = |index| {
            let is_inside = matches!(
                (self.meaning(index), self.meaning(index + 2)),
                (Some(Open(_)), Some(Close(_)))
            );
            whole(index + 1).filter(|_| is_inside).map(|(whole, end)| (whole, end + 1))
        };
        let ((top, _), (bottom, end)) = match (self.meaning(index)?, self.number(index)) {
            (_, Some(Expr::Fraction { top, bottom })) => {
                return Some((top.clone(), bottom.clone(), index + 1));
            }
            (Frac, _) => {
                let top = bracketed(index + 1).or_else(|| whole(index + 1))?;
                let bottom = bracketed(top.1).or_else(|| whole(top.1))?;
                (top, bottom)
            }
            _ if matches!(self.meaning(index + 1), Some(Slash | Over)) => {
                (whole(index)?, whole(index + 2)?)
            }
            (Open(_), _) if self.is(index + 3, Slash) && !self.touches(index) => {
                (bracketed(index)?, bracketed(index + 4)?)
            }
            _ => return None,
        };
        (!matches!(self.meaning(end), Some(Meaning::Caret | Meaning::Exponent))
            || self.is(index, Frac))
        .then_some((top, bottom, end))
    }

    /// The 3/5 of `2(3/5)`, where that is all of a result and so may be meant as a mixed number.
    fn bracketed_fraction(&self, start: usize) -> Option<(Number, Number, usize)> {
        let (top, bottom, close) =
            self.fraction_at(self.at + 1).filter(|_| self.is(self.at, Open(')')))?;
        let is_first = start == 0
            || matches!(self.meaning(start - 1), Some(Meaning::Relation(_) | Meaning::Is));
        let is_last = self.ends_clause(close + 1);
        (self.is(close, Close(')')) && top < bottom && is_first && is_last).then_some((
            top,
            bottom,
            close + 1,
        ))
    }
}
