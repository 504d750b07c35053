//! Words between statements: most are passed over, and some deny or blur what is beside them.

use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{Hedge, Manner, Statement};

impl Reader<'_> {
    pub(super) fn was_passed_over(&self, index: usize) -> bool {
        self.passed == Some(index)
    }

    /// Passes over the next token, which starts nothing. Returns the hedge that it puts on what
    /// follows.
    pub(super) fn pass_over(&mut self) -> Read<Option<Hedge>> {
        let (start, meaning) = (self.at, self.peek().unwrap_or(Break));
        let is_pause = meaning == Dash
            && (self.is_lenient() || matches!(self.meaning(start + 1), Some(Score | No)));
        if !self.is_lenient()
            && !is_pause
            && !matches!(meaning, No | Step | Topic(_) | Currency(_) | ThinSpace)
        {
            return Err(self.stray());
        }
        self.at += 1;
        let ends_clause = self.ends_clause(self.at);
        match meaning {
            Not if ends_clause
                || matches!(self.peek(), Some(Right | Topic(About::Answer | About::It)))
                    && self.ends_clause(self.at + 1) =>
            {
                self.retract(Hedge::Denied)
            }
            Not | Stuck => return Ok(Some(Hedge::Denied)),
            Wrong | TooMuch => {
                self.retract(Hedge::Denied);
                return Ok(
                    matches!(self.peek(), Some(Topic(About::Answer))).then_some(Hedge::Denied)
                );
            }
            No if ends_clause => self.retract(Hedge::Denied),
            Roughly if self.starts_operand(self.at) || self.relation_at(self.at).is_some() => {
                return Ok(Some(Hedge::Rough));
            }
            Roughly if start > 0 && !self.is_said(start - 1) => self.retract(Hedge::Rough),
            Right | Topic(About::Answer)
                if start > 0 && matches!(self.meaning(start - 1), Some(Is | Dash)) =>
            {
                self.statements.push(Statement::IsTheAnswer)
            }
            Dash | No | Is | Are | Step | Right | Topic(_) | Currency(_) | ThinSpace | Parts(_)
            | Rename => {}
            _ => {
                (self.manner, self.passed) = (Manner::InPart, Some(start));
                if !matches!(self.statements.last(), Some(Statement::PassedOver)) {
                    self.statements.push(Statement::PassedOver);
                }
            }
        }
        Ok(None)
    }

    /// Takes back the last statement, if it was the last thing said: "45 is wrong".
    fn retract(&mut self, hedge: Hedge) {
        let is_a_bare_topic = |last: &mut Statement| match last {
            Statement::Chain(first, steps) => first.topic().is_some() && steps.is_empty(),
            Statement::So => true,
            _ => false,
        };
        while self.statements.pop_if(is_a_bare_topic).is_some() {}
        if let Some(Statement::Chain(first, _)) =
            self.statements.pop_if(|last| matches!(last, Statement::Chain(..)))
        {
            self.statements.push(Statement::Hedged(hedge, first.span));
        }
    }
}
