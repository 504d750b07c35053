//! A number that says how far apart two others are: "5/6 is 1/6 less than 1".

use super::joint::Build;
use super::{Read, Reader};
use crate::syntax::vocabulary::APART;
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Expr, Op, Phrase, Relation as Stands, Says, Voice};

impl Reader<'_> {
    /// Makes a difference or a sum of `amount`, if "less than" or "more than" follows it and means
    /// that.
    pub(super) fn offset(&mut self, amount: &mut Phrase, after: Option<Voice>) -> Read<()> {
        if after.is_some_and(|voice| voice != Voice::Typed) && self.offset_in_a_round(amount)? {
            return Ok(());
        }
        let Some(found) = self.relation_at(self.at).filter(|found| found.build == Build::Offset)
        else {
            return Ok(());
        };
        let Says::Expr(size) = &amount.says else { return Ok(()) };
        let start = std::mem::replace(&mut self.at, found.end);
        let base = self.expression()?;
        let is_offset = match after {
            Some(Voice::Typed) => self.does(start, true),
            Some(_) => {
                self.is(start, Over)
                    || self.names.goal.is_none()
                    || self.does(start, !self.is_the_total(size))
            }
            None => {
                self.relation_at(self.at).is_some_and(|next| next.joint.relation == Stands::Equal)
            }
        };
        if is_offset {
            let op = if found.joint.relation == Stands::Less { Op::Subtract } else { Op::Add };
            amount.says = Says::Expr(Expr::Sum(vec![(Op::Add, base), (op, size.clone())]));
            amount.span = amount.span.to(self.span(self.at - 1));
        } else {
            self.at = start;
        }
        Ok(())
    }

    /// "7/6 is 1/6 over", which leaves the GOAL unsaid, and "7/8 is 1/8 away from 1", which leaves
    /// the direction unsaid. Either may be misread.
    fn offset_in_a_round(&mut self, amount: &mut Phrase) -> Read<bool> {
        let (Says::Expr(size), Some(goal)) = (&amount.says, self.names.goal) else {
            return Ok(false);
        };
        let word = self.at;
        let is_last = self.ends_clause(word + 1) || self.is(word + 1, And);
        // In "the total is 7/6 too much", the 7/6 is the total itself.
        if !size.is_single() || self.is_the_total(size) {
            return Ok(false);
        }
        let (op, base) = match self.peek() {
            Some(From) if self.is_lone_number(word + 1) || self.is(word + 1, Goal) => {
                self.at += 1;
                (self.either_way(word), self.expression()?)
            }
            _ if self.follows_one_of(word, &APART) && self.ends_clause(word) => {
                (self.either_way(word - 1), goal.clone())
            }
            _ if self.follows_filler(word) => return Ok(false),
            // It is a call as well, so it is left to be read again.
            Some(TooMuch) => (Op::Add, goal.clone()),
            Some(way @ (Over | Less | Comparative(_))) if is_last => {
                self.at += 1;
                let is_over = matches!(way, Over | Comparative(Stands::More));
                (if is_over { Op::Add } else { Op::Subtract }, goal.clone())
            }
            _ => return Ok(false),
        };
        amount.says = Says::Expr(Expr::Sum(vec![(Op::Add, base), (op, size.clone())]));
        (amount.span, amount.is_fragment) = (amount.span.to(self.span(self.at - 1)), true);
        Ok(true)
    }

    /// Below or above, where the token at `index` does not say.
    fn either_way(&mut self, index: usize) -> Op {
        if self.does(index, true) { Op::Subtract } else { Op::Add }
    }

    fn is_the_total(&self, size: &Expr) -> bool {
        self.names.subject.is_some_and(|bids| bids.value() == size.value())
    }
}
