//! A number that says how far apart two others are: "5/6 is 1/6 less than 1".

use super::joint::Build;
use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Expr, Op, Phrase, Relation as Stands, Says, Voice};

impl Reader<'_> {
    /// Makes a difference or a sum of `amount`, if "less than" or "more than" follows it and means
    /// that.
    pub(super) fn offset(&mut self, amount: &mut Phrase, after: Option<Voice>) -> Read<()> {
        let Some(found) = self.relation_at(self.at).filter(|found| found.build == Build::Offset)
        else {
            return Ok(());
        };
        let Says::Expr(size) = &amount.says else { return Ok(()) };
        let start = std::mem::replace(&mut self.at, found.end);
        let base = self.expression()?;
        let is_offset = match after {
            Some(Voice::Typed) => self.does(start, true),
            Some(_) => self.is(start, Over) || self.names.goal.is_none() || self.does(start, true),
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
}
