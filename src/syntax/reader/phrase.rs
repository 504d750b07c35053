//! One side of a relation: an expression or a list of them, with its unit, or a word that stands
//! for one.

use super::joint::Build;
use super::{LOOKAHEAD, Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{Expr, Label, Manner, Op, Phrase, Relation as Stands, Says, Voice};

impl Reader<'_> {
    /// Reads the phrase that starts with the next token, which starts an operand.
    pub(super) fn numbers(&mut self) -> Read<Phrase> {
        let start = self.at;
        (self.label, self.said_again) = (None, None);
        let first = self.expression()?;
        self.said_again.take_if(|again| !first.is_single() && again.value() != first.value());
        let says = match self.with_topic(&first).or_else(|| self.with_remainder(&first)) {
            Some(says) => says,
            None if self.joins_list(&first, start) => {
                let mut items = vec![first, self.expression()?];
                while self.joins_list(&items[0], start) {
                    items.push(self.expression()?);
                }
                Says::List(items)
            }
            None => Says::Expr(first),
        };
        // "If you half it"
        let may_be_a_verb =
            self.at == start + 1 && self.is(start, Part(2)) && self.is(self.at, Gives);
        // "10 take away half"
        let may_be_a_share = self.at > start + 2
            && self.is(self.at - 1, Part(2))
            && matches!(self.meaning(self.at - 2), Some(Operator(Op::Subtract) | Minus));
        let is_fragment = self.is_lenient()
            && (self.is_governed(start) || self.dangles() || may_be_a_verb || may_be_a_share);
        Ok(Phrase { says, span: self.span_from(start), label: self.label.take(), is_fragment })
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
    fn is_lone_number(&self, index: usize) -> bool {
        self.is(index, Number)
            && !matches!(self.meaning(index + 1), Some(Operator(_) | Dash | Minus | Of | Slash))
            && !self.leads_to_relation(index)
    }

    /// Whether the expression just read runs into an operation that could not be finished.
    fn dangles(&self) -> bool {
        let starts_narration = matches!(self.meaning(self.at + 1), Some(Topic(_) | Number));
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

    /// "a fifth of it", "60 minus that"
    fn with_topic(&mut self, first: &Expr) -> Option<Says> {
        let op = match self.peek()? {
            Operator(op) => op,
            Of => Op::Multiply,
            Minus | Dash => Op::Subtract,
            _ => return None,
        };
        let at = self.at + 1 + usize::from(self.is(self.at + 1, By));
        let Some(Topic(topic)) = self.meaning(at) else { return None };
        let is_object = !matches!(self.meaning(at + 1), Some(By | To | From | Into));
        let is_one = matches!(topic, About::It | About::That | About::Top | About::Bottom);
        (is_object && is_one && (self.place == Place::Start || self.is(self.at, Of))).then(|| {
            self.at = at + 1;
            Says::Reversed(first.clone(), op, topic)
        })
    }

    /// "3 remainder 2", "3 with 2 left over"
    pub(super) fn with_remainder(&mut self, first: &Expr) -> Option<Says> {
        let Expr::Whole(times) = first else { return None };
        let joint = self.at + usize::from(self.is(self.at, And) && self.is(self.at + 1, Remainder));
        let Some(Expr::Whole(left)) = self.number(joint + 1) else { return None };
        let is_left_over = self.is(joint + 2, LeftOver);
        (self.is(joint, Remainder) || is_left_over && matches!(self.peek(), Some(By | And | Comma)))
            .then(|| {
                self.at = joint + 2 + usize::from(is_left_over);
                Says::Remainder(times.clone(), left.clone())
            })
    }

    /// Takes an "and" or a comma, if it puts another item on the list that began with `first` at
    /// `start`.
    fn joins_list(&mut self, first: &Expr, start: usize) -> bool {
        let joint = self.at;
        let next = joint + usize::from(self.is(joint, Comma) && self.is(joint + 1, And)) + 1;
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
        let ends_in_relation =
            !matches!(self.meaning(end - 1), Some(And | Comma)) && self.relation_at(end).is_some();
        let follows_plural = start > 0 && matches!(self.meaning(start - 1), Some(Are | Into | To));
        let is_likely = match self.place {
            _ if could_be_mixed || !has_and && (!follows_plural || ends_in_relation) => {
                return false;
            }
            Place::Start => has_work != first.is_single(),
            _ => !ends_in_relation && !has_work,
        };
        let joins = self.does(joint, is_likely);
        self.at = if joins { next } else { joint };
        joins
    }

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

    /// Takes the unit or noun after a number: "3/4 of a mile", "15 red apples".
    pub(super) fn label_after(&mut self) {
        if !matches!(
            self.peek(),
            Some(Unit(_) | Currency(_) | UnknownWord | Of | Article | Wholes | Beads | Bids)
        ) {
            return;
        }
        let mut start = self.at + usize::from(self.is(self.at, Of));
        start += usize::from(self.is(start, Article));
        let is_noun = |index| {
            matches!(self.meaning(index), Some(UnknownWord | Wholes | Beads))
                || self.is(index, Bids) && self.names.goal.is_none()
        };
        match self.meaning(start) {
            Some(Unit(unit)) if self.is_lenient() => self.add_label(Label::Unit(*unit)),
            Some(Currency(unit)) if !self.is(start + 1, Number) => {
                self.add_label(Label::Unit(*unit))
            }
            _ if is_noun(start) && self.is_lenient() => {
                let end = start + 1 + usize::from(is_noun(start + 1));
                self.label.get_or_insert(Label::Noun(
                    self.typed(self.span(start).to(self.span(end - 1))).into(),
                ));
                let goes_on =
                    matches!(self.meaning(end), Some(Operator(_) | Dash | Minus | Slash | Of | By))
                        || self.relation_at(end).is_some();
                let is_a_letter = self.touches(start) && self.span(start).len() == 1;
                if goes_on && !is_a_letter {
                    (self.at, self.manner) = (end, Manner::InPart);
                }
                return;
            }
            _ => return,
        }
        self.at = start + 1;
    }

    pub(super) fn add_label(&mut self, label: Label) {
        self.label = Some(match self.label.take() {
            Some(Label::Unit(other)) if Label::Unit(other) != label => Label::Several,
            Some(Label::Several) => Label::Several,
            _ => label,
        });
    }
}
