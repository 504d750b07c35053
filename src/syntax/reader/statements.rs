//! A whole text, one statement after another.

use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::{self, *};
use crate::syntax::{Cause, Hedge, Joint, Reading, Says, Statement};

impl Reader<'_> {
    /// Reads all the tokens.
    pub(in crate::syntax) fn reading(&mut self) -> Read<Reading> {
        if let Some(date) = self.find_date() {
            return Err(Cause::Date(self.typed(date).to_owned()).at(date));
        }
        self.is_list = self.is_bulleted();
        // What the next statement is under: "it can't be …", "about …".
        let mut hedge = None;
        while let Some(meaning) = self.peek() {
            let (start, count) = (self.at, self.statements.len());
            if self.skip_line_label() || self.compared_by_place(hedge) {
                continue;
            } else if let Some(call) = self.call() {
                self.statements.push(Statement::Call(call, self.span_from(start)));
                self.at += usize::from(self.is(self.at, Dash) && !self.touches(self.at + 1));
            } else if meaning.ends_statement() && !self.is_unknown_here()
                || matches!(meaning, And | Or | Colon)
            {
                self.at += 1;
                self.statements.extend(match meaning {
                    Because => Some(Statement::Because),
                    Or => Some(Statement::Or),
                    Break if self.is_said(start) => Some(Statement::So),
                    _ => None,
                });
                hedge = hedge.filter(|_| meaning == Or || meaning == If);
                continue;
            } else if !self.chain()? {
                hedge = self.pass_over()?.or(hedge);
                continue;
            }
            if let Some(kind) = hedge.filter(|_| {
                (start..self.at).any(|index| matches!(self.meaning(index), Some(Number | Score)))
            }) {
                self.statements.truncate(count);
                self.statements.push(Statement::Hedged(kind, self.span_from(start)));
                hedge = hedge.filter(|_| self.is(self.at, Or));
            } else if start == 0 && self.starts_a_method() {
                self.statements.push(Statement::Because);
            }
        }
        self.check_for_mathematics()?;
        self.check_for_unnamed_goal()?;
        let (statements, notes) =
            (std::mem::take(&mut self.statements), std::mem::take(&mut self.notes));
        Ok(Reading { statements, manner: self.manner, notes })
    }

    /// Whether the rest tells how the text's first number was found, and comes to no other result:
    /// "45 I divided by 4 then timesed by 3".
    fn starts_a_method(&self) -> bool {
        let gives_a_result =
            |index| self.relation_at(index).is_some_and(|found| self.starts_operand(found.end));
        matches!(self.peek(), Some(Operator(_) | Minus | Scale(..) | Flip | Rename))
            && self.follows_subject(self.at)
            && !(self.at..self.tokens.len()).any(gives_a_result)
    }

    /// Refuses "the goal > 1" where there is no round, unless something else is claimed.
    fn check_for_unnamed_goal(&self) -> Read<()> {
        let is_claim = |statement: &Statement| match statement {
            Statement::Chain(first, steps) => first.topic().is_none() && !steps.is_empty(),
            _ => false,
        };
        if self.names.subject.is_some() || self.statements.iter().any(is_claim) {
            return Ok(());
        }
        let goal = self.tokens.iter().find(|token| token.meaning == Goal);
        goal.map_or(Ok(()), |goal| {
            Err(Cause::NothingNamed(self.typed(goal.span).to_owned()).at(goal.span))
        })
    }

    fn check_for_mathematics(&self) -> Read<()> {
        let is_mathematics = |statement: &Statement| match statement {
            Statement::Chain(first, steps) => {
                !steps.is_empty() || matches!(first.says, Says::Expr(_) | Says::List(_))
            }
            Statement::Call(..) | Statement::Relation(..) | Statement::Hedged(..) => true,
            _ => false,
        };
        let has = |meaning| self.tokens.iter().any(|token| token.meaning == meaning);
        if !self.is_lenient() || has(Number) || self.statements.iter().any(is_mathematics) {
            return Ok(());
        }
        Err(if has(Stuck) { Cause::Stuck } else { Cause::NoMathematics }.nowhere())
    }

    /// Takes "the second is bigger", which is the sign `<`.
    fn compared_by_place(&mut self, hedge: Option<Hedge>) -> bool {
        let Some(Meaning::Place(place)) = self.peek() else { return false };
        self.at += 1;
        if let Some(found) =
            self.relation_at(self.at).filter(|found| !self.starts_operand(found.end))
        {
            let Joint { relation, span, .. } = found.joint;
            self.at = found.end;
            self.statements.push(match hedge {
                Some(hedge) => Statement::Hedged(hedge, span),
                None if place == 2 => Statement::Relation(relation.reversed(), span),
                None => Statement::Relation(relation, span),
            });
        }
        true
    }
}
