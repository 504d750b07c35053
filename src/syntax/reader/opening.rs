//! The first phrase of a chain, which may be a name, a pronoun or a verb in place of a number.

use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{Joint, Op, Phrase, Relation as Stands, Says, Voice};

impl Reader<'_> {
    pub(super) fn first_phrase(&mut self, is_renaming: bool) -> Read<Option<Phrase>> {
        let start = self.at;
        let about = |this: &Self, says| Some(Phrase::new(says, this.span_from(start)));
        if self.is_unknown_here() {
            self.at += 1;
            return Ok(about(self, Says::Topic(About::Answer)));
        }
        let is_verb = match self.peek() {
            Some(Minus) => start > 0,
            Some(Scale(..)) => self.is(start + 2, By),
            _ => false,
        };
        let is_label = matches!(self.peek(), Some(Bids | Goal))
            && self.names.goal.is_some()
            && self.is_labelled(start + 1);
        if is_label {
            self.at += 1;
            let meant = if self.is(start, Goal) { self.names.goal } else { self.names.subject };
            return Ok(meant.and_then(|meant| about(self, Says::Expr(meant.clone()))));
        } else if self.starts_operand(start) && !is_verb {
            return self.tolerantly(Self::numbers);
        }
        let topic = match self.peek() {
            Some(Topic(topic)) => topic,
            Some(Bids) if self.names.subject.is_some() => About::That,
            _ if is_renaming || self.relation_at(start).is_some() => {
                let is_same = start > 0
                    && matches!(self.peek(), Some(Is | Are))
                    && matches!(self.meaning(start - 1), Some(And | But));
                return Ok(about(
                    self,
                    Says::Topic(if is_same { About::Same } else { About::Unsaid }),
                ));
            }
            _ => {
                return match self.narration() {
                    Err(error) if self.is_lenient() && !error.cause.is_about_a_number() => Ok(None),
                    told => told,
                };
            }
        };
        self.at += 1;
        if topic.is_part()
            && matches!(self.peek(), Some(Of | To | By))
            && self.starts_operand(self.at + 1)
        {
            // "the common denominator of 3 and 5"
            self.at += 1;
            self.tolerantly(Self::numbers)?;
        }
        let says = self.done_to(topic)?.unwrap_or(Says::Topic(topic));
        let is_marker = topic == About::Answer
            && start > 0
            && matches!(self.meaning(start - 1), Some(Is | Dash))
            && !self.starts_operand(self.at);
        Ok(about(self, says).filter(|_| !is_marker))
    }

    /// Whether the next token is the `x` or the `?` of `x = 9`.
    pub(super) fn is_unknown_here(&self) -> bool {
        let is_letter = self.span(self.at).len() == 1
            && matches!(
                self.peek(),
                Some(Query | Article | UnknownWord | Unit(_) | Operator(Op::Multiply))
            )
            && self.typed(self.span(self.at)) != "*";
        is_letter
            && !self.touches(self.at)
            && !matches!(
                self.meaning(self.at.wrapping_sub(1)),
                Some(Number | Operator(_) | Slash | Dash)
            )
            && self.names.subject.is_some()
            && self.relation_at(self.at + 1).is_some_and(|found| self.starts_operand(found.end))
    }

    /// Whether one number follows a name at `index`, as in "total 29/30" and "goal: 1".
    fn is_labelled(&self, index: usize) -> bool {
        let end = (index..index + 3).find(|index| !self.is(*index, Number)).unwrap_or(index);
        self.is(index, Colon)
            || end > index
                && self.meaning(end).is_none_or(|next| {
                    !next.is_arithmetic() || next == Comma && !self.is(end + 1, Number)
                })
    }

    /// The equals that goes unsaid after a name: "total 29/30", "answer: 45".
    pub(super) fn label_joint(&mut self, first: &Phrase, start: usize) -> Option<Joint> {
        let is_name = self.at == start + 1
            && (matches!(self.meaning(start), Some(Bids | Goal))
                || first.topic().is_some_and(|topic| topic == About::Answer || topic.is_part()));
        let end = self.at + usize::from(matches!(self.peek(), Some(Colon | Of)));
        (is_name && self.starts_operand(end)).then(|| {
            self.at = end;
            Joint { relation: Stands::Equal, voice: Voice::Said, span: self.span(start) }
        })
    }
}
