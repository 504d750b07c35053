//! Whether an "and" or a comma goes on with a list, or starts a new statement.

use super::{LOOKAHEAD, Place, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Expr, Op};

impl Reader<'_> {
    /// Takes an "and" or a comma, if it puts another item on the list that began with `first` at
    /// `start`.
    pub(super) fn joins_list(&mut self, first: &Expr, start: usize) -> bool {
        let joint = self.at;
        let next = joint + usize::from(self.is(joint, Comma) && self.is(joint + 1, And)) + 1;
        if self.lacks_a_comma(first, start) {
            return self.does(joint, true);
        }
        if !matches!(self.peek(), Some(And | Comma)) || !self.starts_operand(next) {
            return false;
        }
        // The "and" of "3 - 1 and 1/2" is never a plus. That of "1/2 of 10 and 1/4 of 8" may be.
        let could_be_mixed = matches!(self.number(joint - 1), Some(Expr::Whole(_)))
            && self.is(joint, And)
            && self.fraction_at(next).is_some_and(|(top, bottom, end)| {
                top < bottom && !matches!(self.meaning(end), Some(Of | Operator(Op::Multiply)))
            });
        let is_inside = |index: &usize| {
            self.meaning(*index).is_some_and(|meaning| meaning.is_arithmetic() && meaning != Query)
        };
        let end = (joint..joint + LOOKAHEAD).find(|index| !is_inside(index)).unwrap_or(joint);
        let has_and =
            (joint..end).any(|index| self.is(index, And) && self.starts_operand(index + 1));
        let has_work = (next..end)
            .any(|index| matches!(self.meaning(index), Some(Operator(_) | Of | Dash | Minus)));
        // "… and 2 lots is 12"
        let after_noun = end + usize::from(self.is(end, UnknownWord) && self.is(end - 1, Number));
        let ends_in_relation = !matches!(self.meaning(end - 1), Some(And | Comma))
            && self.relation_at(after_noun).is_some();
        let follows_plural = self.follows_plural(start);
        let is_likely = match self.place {
            _ if could_be_mixed || !has_and && (!follows_plural || ends_in_relation) => {
                return false;
            }
            Place::Start => has_work != first.is_single(),
            _ => !ends_in_relation && !has_work && !self.follows_subject(next),
        };
        let joins = self.does(joint, is_likely);
        self.at = if joins { next } else { joint };
        joins
    }

    fn follows_plural(&self, start: usize) -> bool {
        start > 0 && matches!(self.meaning(start - 1), Some(Are | Into | To))
    }

    /// Whether the next token is a middle item of "1/2 1/4 and 1/8", which began with `first` at `start`.
    fn lacks_a_comma(&self, first: &Expr, start: usize) -> bool {
        let is_alike = |index: &usize| {
            self.number(*index).is_some_and(|item| item.has_a_bar() == first.has_a_bar())
        };
        let and = (self.at..self.at + LOOKAHEAD).find(|index| !is_alike(index)).unwrap_or(self.at);
        self.is_lenient()
            && and > self.at
            && first.is_single()
            && !self.follows_filler(self.at)
            && self.is(and, And)
            && is_alike(&(and + 1))
            && (self.follows_plural(start)
                || self.place == Place::Start && self.relation_at(and + 2).is_some())
    }
}
