//! One side of a relation: an expression or a list of them, with its unit, or a word that stands
//! for one.

use super::{Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{Expr, Label, Manner, Op, Phrase, Says};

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
