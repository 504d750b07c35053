//! One side of a relation: an expression or a list of them, with its unit, or a word that stands
//! for one.

use super::{Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::{TIMES, Topic as About};
use crate::syntax::{Expr, Label, Manner, Op, Phrase, Says};

impl Reader<'_> {
    /// Reads the phrase that starts with the next token, which starts an operand.
    pub(super) fn numbers(&mut self) -> Read<Phrase> {
        let start = self.at;
        (self.label, self.said_again) = (None, None);
        let first = self.expression()?;
        let first = self.with_unsaid_verb(first, start)?;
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
        self.at += usize::from(self.says_how_often());
        Ok(Phrase {
            says,
            span: self.span_from(start),
            label: self.label.take(),
            is_fragment: self.is_fragment(start),
            is_left_over: self.is_left_over(),
        })
    }

    /// Whether the next word is the "times" of "35 times", where the question is how often.
    fn says_how_often(&self) -> bool {
        let asks_how_often = || match self.names.subject {
            Some(Expr::Product(factors)) => factors.iter().any(|(op, _)| *op == Op::Divide),
            other => matches!(other, Some(Expr::Whole(_))),
        };
        self.typed(self.span(self.at)).eq_ignore_ascii_case(TIMES)
            && (self.ends_clause(self.at + 1)
                || self.follows_subject(self.at + 1)
                || matches!(
                    self.meaning(self.at + 1),
                    Some(And | Article | Into | Roughly | Unit(_))
                ))
            && asks_how_often()
    }

    /// Whether the number just read is said to be left: "6 left", "6 red eggs are left".
    fn is_left_over(&self) -> bool {
        let mut ahead = (self.at..self.at + 4).filter_map(|index| self.meaning(index));
        ahead.find(|next| !matches!(next, UnknownWord | Is | Are)) == Some(LeftOver)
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
        let is_one = match topic {
            About::It | About::That => true,
            // In "5/16 add the tops", the verb starts something new.
            About::Top | About::Bottom => self.is(self.at, Of) || !first.has_a_bar(),
            _ => false,
        };
        let is_object = is_object && !self.follows_subject(self.at);
        (is_object && is_one && (self.place == Place::Start || self.is(self.at, Of))).then(|| {
            self.at = at + 1;
            Says::Reversed(first.clone(), op, topic)
        })
    }

    /// "3 remainder 2", and after a division "3 with 2 left over" or "3 and there are 2 left".
    pub(super) fn with_remainder(&mut self, first: &Expr) -> Option<Says> {
        let Expr::Whole(times) = first else { return None };
        let is_joint = |index: &usize| {
            matches!(
                self.meaning(*index),
                Some(By | And | Comma | Remainder | Topic(About::There) | Is | Are)
            )
        };
        let at =
            (self.at..self.at + 4).find(|index| !is_joint(index)).filter(|at| *at > self.at)?;
        let Some(Expr::Whole(left)) = self.number(at) else { return None };
        let is_left_over = self.is(at + 1, LeftOver);
        let follows_division = || {
            let mut before =
                (self.at.saturating_sub(6)..self.at).filter_map(|index| self.meaning(index));
            before.any(|word| matches!(word, Operator(Op::Divide) | GoesInto | Into))
        };
        let is_joined = matches!(self.peek(), Some(By | And | Comma));
        let is_named = self.is(at - 1, Remainder) && (at == self.at + 1 || is_joined);
        (is_named || is_joined && is_left_over && (follows_division() || self.is(self.at, By)))
            .then(|| {
                self.at = at + 1 + usize::from(is_left_over);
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
