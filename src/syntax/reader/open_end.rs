//! A chain whose last relation has no number after it: "it is less", "3/4 is bigger".

use super::joint::{Build, Found};
use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::{self, *};
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{
    Call, Joint, Phrase, Relation as Stands, Says, Statement, Step as Link, Voice,
};

impl Reader<'_> {
    /// Ends a chain at a relation that has no number after it.
    pub(super) fn end_in_relation(
        &mut self,
        mut first: Phrase,
        mut steps: Vec<Link>,
        found: Found,
    ) -> Read<bool> {
        let is_bare = steps.is_empty()
            && matches!(
                first.topic(),
                Some(About::Unsaid | About::It | About::Them | About::Answer)
            );
        let are_equal = found.build == Build::Open && found.joint.relation == Stands::Equal;
        let last = match &mut first.says {
            // "2/4 and 3/6 are equal"
            Says::List(items) if are_equal && steps.is_empty() => {
                let mut items = std::mem::take(items).into_iter().map(Says::Expr);
                first.says = items.next().unwrap_or(Says::Topic(About::Them));
                let joint = found.joint;
                steps
                    .extend(items.map(|says| Link { joint, right: Phrase::new(says, joint.span) }));
                None
            }
            _ => match self.closing_statement(&first, is_bare, found) {
                None => return self.end_before_relation(first, steps, found),
                statement => statement,
            },
        };
        self.at = found.end;
        if !is_bare {
            self.statements.push(Statement::Chain(first, steps));
        }
        self.statements.extend(last);
        Ok(true)
    }

    /// What a relation says by itself at the end of a clause. With `is_bare`, no number came before it.
    fn closing_statement(&self, first: &Phrase, is_bare: bool, found: Found) -> Option<Statement> {
        let Joint { relation, voice, span } = found.joint;
        let is_last = self
            .meaning(found.end)
            .is_none_or(|next| next.ends_statement() || matches!(next, And | Or));
        let is_of_unknown =
            is_bare && voice != Voice::Typed && relation.is_strict() && self.has_unknown_subject();
        if !is_last || is_of_unknown {
            return None;
        }
        let call = match relation {
            Stands::Less => Some(Call::Less),
            Stands::Equal => Some(Call::Equal),
            Stands::More => Some(Call::More),
            _ => None,
        };
        let (is_open, topic) = (found.build == Build::Open, first.topic());
        let has_verb = matches!(self.peek(), Some(Is | Are));
        let is_a_call = if is_bare {
            has_verb
                || self.follows_break(self.at)
                || self.tokens.iter().all(|token| token.meaning != Number)
        } else {
            !has_verb && topic.is_none()
        };
        if let Some(call) = call.filter(|_| is_open && is_a_call) {
            Some(Statement::Call(call, span))
        } else if is_open && relation.is_strict() && topic.is_none_or(|topic| topic == About::That)
        {
            Some(Statement::Outranks(relation))
        } else {
            let is_a_sign =
                voice == Voice::Typed || !matches!(relation, Stands::Equal | Stands::Differs);
            (is_bare && is_a_sign).then_some(Statement::Relation(relation, span))
        }
    }

    /// Ends the chain at its verb, and leaves the relation's other words to be read afresh.
    fn end_before_relation(&mut self, first: Phrase, steps: Vec<Link>, found: Found) -> Read<bool> {
        if !self.is_lenient() {
            return Err(self.missing_after(found.end - 1));
        } else if first.topic() == Some(About::Unsaid) && steps.is_empty() {
            return Ok(false);
        }
        while self.at < found.end && matches!(self.peek(), Some(Is | Are)) {
            self.at += 1;
        }
        self.statements.push(Statement::Chain(first, steps));
        Ok(true)
    }

    /// In "one of them is bigger" and "the blue is bigger", it is not known which. A round has only
    /// its total to speak of.
    fn has_unknown_subject(&self) -> bool {
        let is_subject =
            |index: &usize| !matches!(self.meaning(*index), Some(Is | Are | Topic(About::Them)));
        let subject = (self.at.saturating_sub(3)..self.at).rfind(is_subject);
        self.names.goal.is_none() && subject.is_some_and(|subject| self.was_passed_over(subject))
    }

    fn follows_break(&self, index: usize) -> bool {
        index == 0 || self.meaning(index - 1).is_some_and(Meaning::ends_statement)
    }
}
