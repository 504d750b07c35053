//! Whether a phrase is only a piece of something longer that was not understood.

use super::Reader;
use crate::syntax::Op;
use crate::syntax::vocabulary::Meaning::*;

impl Reader<'_> {
    /// Of the phrase just read, from `start`.
    pub(super) fn is_fragment(&self, start: usize) -> bool {
        // "If you half it"
        let may_be_a_verb =
            self.at == start + 1 && self.is(start, Part(2)) && self.is(self.at, Gives);
        // "10 take away half"
        let may_be_a_share = self.at > start + 2
            && self.is(self.at - 1, Part(2))
            && matches!(self.meaning(self.at - 2), Some(Operator(Op::Subtract) | Minus));
        self.is_lenient()
            && (self.is_governed(start) || self.dangles() || may_be_a_verb || may_be_a_share)
    }

    /// Whether the phrase just read, from `start`, hangs on a word that was not understood.
    fn is_governed(&self, start: usize) -> bool {
        let Some(word) = start.checked_sub(1).filter(|word| self.was_passed_over(*word)) else {
            return false;
        };
        match self.meaning(word) {
            Some(Of | OfBoth(_) | By | From | Than) => true,
            Some(Operator(_) | Slash | Over | Caret | UnknownSign) => true,
            Some(Into) if word > 0 && self.is(word - 1, Number) => true,
            // "From 1/4 to 3/4 is 1/2"
            Some(To | Into) => self.relation_at(self.at).is_some(),
            _ => false,
        }
    }

    /// Whether a number stands at `index` that starts no sum and no claim.
    pub(super) fn is_lone_number(&self, index: usize) -> bool {
        self.is(index, Number)
            && !matches!(self.meaning(index + 1), Some(Operator(_) | Dash | Minus | Of | Slash))
            && !self.leads_to_relation(index)
    }

    /// Whether the expression just read runs into an operation that could not be finished.
    fn dangles(&self) -> bool {
        let starts_narration = matches!(self.meaning(self.at + 1), Some(Topic(_) | Number))
            || self.follows_subject(self.at);
        match self.peek() {
            Some(Operator(_) | Minus) => !starts_narration,
            Some(Slash | Caret | UnknownSign) => true,
            Some(By) => self.starts_operand(self.at + 1) && !self.is(self.at + 2, LeftOver),
            // "1/4 away from 1", "1/4 off 1"
            Some(From) => self.is_lone_number(self.at + 1),
            Some(Number) => self.follows_filler(self.at) && self.is_lone_number(self.at),
            // The 3 of 3a.
            Some(Article | UnknownWord | Unit(_)) => {
                self.touches(self.at) && self.span(self.at).len() == 1
            }
            _ => false,
        }
    }
}
