//! Working that is told as a story: "divide 60 by 4", "then times it by 3", "turn 1/4 into 7/28".

use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::{self, *};
use crate::syntax::vocabulary::{APART, Topic as About};
use crate::syntax::{Expr, Joint, Op, Phrase, Relation as Stands, Says, Step as Link, Voice};

/// What a verb acts on.
enum Object {
    Numbers(Vec<Expr>),
    Topic(About),
}

fn joined(op: Op, items: Vec<Expr>) -> Expr {
    let first = if matches!(op, Op::Add | Op::Subtract) { Op::Add } else { Op::Multiply };
    let parts = items
        .into_iter()
        .enumerate()
        .map(|(index, item)| (if index == 0 { first } else { op }, item))
        .collect();
    if first == Op::Add { Expr::sum(parts) } else { Expr::product(parts) }
}

impl Reader<'_> {
    /// Reads a verb and what it acts on, if the next token is one.
    pub(super) fn narration(&mut self) -> Read<Option<Phrase>> {
        let start = self.at;
        let (op, by) = match self.peek() {
            Some(Operator(op)) => (op, None),
            Some(Minus) => (Op::Subtract, None),
            Some(Scale(op, by)) => (op, Some(by)),
            Some(Part(2)) if self.is_said(start) => (Op::Divide, Some(2)),
            Some(Flip) => (Op::Divide, Some(1)),
            Some(OfBoth(op)) => return self.of_both(op),
            _ => return Ok(None),
        };
        self.at += 1;
        self.label = None;
        let is_flip = self.is(start, Flip);
        self.at += usize::from(is_flip && self.is(self.at, Of));
        let first = self.object()?;
        let says = match (by.map(|by| Expr::Whole(i64::from(by).into())), first) {
            (Some(one), Some(Object::Numbers(mut items))) if is_flip => {
                // In "keep, change, flip 1/2 x 3" the flipping is done already.
                let flipped = Some(items.swap_remove(0)).filter(Expr::is_single);
                flipped.map(|flipped| Says::Expr(joined(op, vec![one, flipped])))
            }
            (Some(one), _) if is_flip => Some(Says::Reversed(one, op, About::It)),
            (Some(by), Some(Object::Numbers(mut items))) => {
                Some(Says::Expr(joined(op, vec![items.swap_remove(0), by])))
            }
            (Some(by), Some(Object::Topic(topic))) => Some(Says::Applied(topic, op, by)),
            (Some(by), None) => Some(Says::Applied(About::Unsaid, op, by)),
            (None, first) => self.with_second_object(op, first)?,
        };
        if says.is_none() {
            self.at = start;
        }
        Ok(says.map(|says| Phrase {
            label: self.label.take(),
            ..Phrase::new(says, self.span_from(start))
        }))
    }

    /// "the product of 1/2 and 1/3". A difference is between the two, whichever comes first.
    fn of_both(&mut self, op: Op) -> Read<Option<Phrase>> {
        let start = self.at;
        self.at += 1;
        self.label = None;
        let mut items = match self.object()? {
            Some(Object::Numbers(items)) if items.len() > 1 => items,
            _ => {
                self.at = start;
                return Ok(None);
            }
        };
        if op == Op::Subtract && items[0].value().ok() < items[1].value().ok() {
            items.swap(0, 1);
        }
        let phrase = Phrase::new(Says::Expr(joined(op, items)), self.span_from(start));
        Ok(Some(Phrase { label: self.label.take(), ..phrase }))
    }

    fn with_second_object(&mut self, op: Op, first: Option<Object>) -> Read<Option<Says>> {
        let joint = self.at;
        let is_off =
            op == Op::Subtract && self.is(joint, Number) && self.follows_one_of(joint, &APART);
        let is_backwards = is_off
            || self.is(joint, From) && op == Op::Subtract
            || self.is(joint, To) && op == Op::Add;
        let has_joint =
            is_backwards || self.is(joint, By) || self.is(joint, Into) && op == Op::Divide;
        self.at += usize::from(has_joint && !is_off);
        let second = if has_joint { self.object()? } else { None };
        if second.is_none() {
            self.at = joint;
        }
        if self.is(joint, By) && second.is_some() {
            self.verb = Some(op);
        }
        let one = |mut items: Vec<Expr>| items.swap_remove(0);
        Ok(match (first, second) {
            // "Times 1 and 2 by 3" has no one result.
            (Some(Object::Numbers(first)), Some(_)) if first.len() > 1 => None,
            (Some(Object::Numbers(first)), Some(Object::Numbers(second))) => {
                let both = if is_backwards {
                    vec![one(second), one(first)]
                } else {
                    vec![one(first), one(second)]
                };
                Some(Says::Expr(joined(op, both)))
            }
            (Some(Object::Numbers(items)), Some(Object::Topic(topic))) if is_backwards => {
                Some(Says::Applied(topic, op, one(items)))
            }
            (Some(Object::Numbers(items)), Some(Object::Topic(topic))) => {
                Some(Says::Reversed(one(items), op, topic))
            }
            (Some(Object::Topic(topic)), Some(Object::Numbers(items))) if is_backwards => {
                Some(Says::Reversed(one(items), op, topic))
            }
            (Some(Object::Topic(topic)), Some(Object::Numbers(items))) => {
                Some(Says::Applied(topic, op, one(items)))
            }
            (None, Some(Object::Numbers(items))) => {
                Some(Says::Applied(About::Unsaid, op, one(items)))
            }
            // What it was done with is not known.
            (Some(Object::Numbers(_)), None) if has_joint => None,
            (Some(Object::Numbers(items)), None) if items.len() > 1 || !items[0].is_single() => {
                Some(Says::Expr(joined(op, items)))
            }
            (Some(Object::Numbers(items)), None) => {
                Some(Says::Applied(About::Unsaid, op, one(items)))
            }
            (Some(Object::Topic(topic)), _) => Some(Says::Combined(topic, op)),
            (None, _) => (self.is_lenient() && !has_joint && self.is_said(joint - 1))
                .then_some(Says::Combined(About::Them, op)),
        })
    }

    /// The "and 1/4 by 2" of "times 1/2 by 4 and 1/4 by 2", where `first` has been read from `start`.
    pub(super) fn with_unsaid_verb(&mut self, first: Expr, start: usize) -> Read<Expr> {
        let follows_and = start > 0 && matches!(self.meaning(start - 1), Some(And | Comma | Then));
        let is_due = follows_and
            && first.is_single()
            && self.is(self.at, By)
            && self.is(self.at + 1, Number)
            && self.relation_at(self.at + 2).is_some();
        let Some(op) = self.verb.filter(|_| is_due) else { return Ok(first) };
        self.at += 1;
        Ok(joined(op, vec![first, self.expression()?]))
    }

    fn object(&mut self) -> Read<Option<Object>> {
        match self.peek() {
            Some(Topic(topic)) if topic != About::There => {
                self.at += 1;
                Ok(Some(Object::Topic(topic)))
            }
            Some(Bids) if !self.is(self.at + 1, Number) => {
                self.at += 1;
                Ok(Some(Object::Topic(About::Them)))
            }
            _ if self.starts_operand(self.at) => {
                let is_second = matches!(self.meaning(self.at - 1), Some(By | To | From | Into));
                if is_second {
                    return Ok(Some(Object::Numbers(vec![self.expression()?])));
                }
                let mut items = vec![self.expression()?];
                while matches!(self.peek(), Some(And | Comma))
                    && self.starts_operand(self.at + 1)
                    && self.does(self.at, items[0].is_single())
                {
                    self.at += 1;
                    items.push(self.expression()?);
                }
                Ok(Some(Object::Numbers(items)))
            }
            _ => Ok(None),
        }
    }

    /// "it times 3", "that divided by 4", "the top x 7", where `topic` has been read.
    pub(super) fn done_to(&mut self, topic: About) -> Read<Option<Says>> {
        let start = self.at;
        self.at += usize::from(self.is(start, Is) && self.is(start + 2, By));
        let op = match self.peek() {
            Some(Operator(op)) => Some(op),
            Some(Minus | Dash) => Some(Op::Subtract),
            _ => None,
        };
        self.at += 1;
        self.eat(By);
        match op {
            Some(op) if self.starts_operand(self.at) && !self.is(self.at + 1, By) => {
                Ok(Some(Says::Applied(topic, op, self.expression()?)))
            }
            Some(op) if topic == About::Them => Ok(Some(Says::Combined(topic, op))),
            _ => {
                self.at = start;
                Ok(None)
            }
        }
    }

    /// Takes words that only say how a number was renamed: "simplified", "in 12ths".
    pub(super) fn skip_renaming(&mut self) -> bool {
        let length = match (self.peek(), self.meaning(self.at + 1)) {
            (Some(Rename), Some(Into | To))
                if matches!(self.meaning(self.at + 2), Some(Parts(_))) =>
            {
                3
            }
            (Some(Into | To | Because), Some(Parts(_) | Percentage)) => 2,
            (Some(Rename), Some(Topic(_) | Number)) => 0,
            (Some(Rename), _) => 1,
            _ => 0,
        };
        self.at += length;
        length > 0
    }

    /// The "into" of "turn 1/4 into 7/28", as a relation.
    pub(super) fn renamed_to(&mut self) -> Option<Joint> {
        let is_joint =
            matches!(self.peek(), Some(Into | To | Because)) && self.starts_operand(self.at + 1);
        is_joint.then(|| {
            self.at += 1;
            Joint { relation: Stands::Equal, voice: Voice::Plural, span: self.span(self.at - 1) }
        })
    }

    /// "4 goes into 60 15 times", where `divisor` has been read. Returns the division, and how many
    /// times.
    pub(super) fn goes_into(&mut self, divisor: &mut Phrase) -> Option<Vec<Link>> {
        let (Says::Expr(small), Some(large)) = (&divisor.says, self.number(self.at + 1)) else {
            return None;
        };
        let is_times = |this: &Self, index: usize| {
            // "… 7 times 7 times 3" says the count again, to go on from it.
            let is_said_again = this.number(index + 1) == this.number(index - 1)
                && matches!(this.meaning(index + 2), Some(Operator(_)));
            this.is(index, Operator(Op::Multiply))
                && (!this.is(index + 1, Meaning::Number) || is_said_again)
        };
        let count = (self.at + 2..self.at + 4)
            .find(|index| self.is(*index, Number) && is_times(self, index + 1));
        // "3/4 goes in 8 times" leaves out what it goes into.
        let has_dividend = !is_times(self, self.at + 2) || !self.ends_clause(self.at + 3);
        if !(self.is(self.at, GoesInto) && has_dividend
            || self.is(self.at, Into) && count.is_some())
        {
            return None;
        }
        let joint = Joint { relation: Stands::Equal, voice: Voice::Said, span: self.span(self.at) };
        divisor.says = Says::Expr(joined(Op::Divide, vec![large.clone(), small.clone()]));
        self.at += 2;
        divisor.span = divisor.span.to(self.span(self.at - 1));
        let Some((count, times)) = count.and_then(|count| Some((count, self.number(count)?)))
        else {
            return Some(Vec::new());
        };
        self.at = count + 2;
        let says = self.with_remainder(times);
        // "4 goes into 21 five times" is true enough, whatever is left.
        divisor.is_fragment |= says.is_none();
        let right = Phrase::new(says.unwrap_or(Says::Expr(times.clone())), self.span_from(count));
        Some(vec![Link { joint, right }])
    }
}
