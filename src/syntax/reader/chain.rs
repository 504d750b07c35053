//! Statements: chains of phrases joined by relations, and the words between them.

use super::joint::{Build, Found};
use super::{Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::{self, *};
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{
    Call, Cause, Hedge, Joint, Manner, Op, Phrase, Reading, Relation as Stands, Says, Statement,
    Step as Link, Voice,
};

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
            }
        }
        self.check_for_mathematics()?;
        self.check_for_unnamed_goal()?;
        let (statements, notes) =
            (std::mem::take(&mut self.statements), std::mem::take(&mut self.notes));
        Ok(Reading { statements, manner: self.manner, notes })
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

    /// Whether the next token is the `x` or the `?` of `x = 9`.
    fn is_unknown_here(&self) -> bool {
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

    pub(super) fn was_passed_over(&self, index: usize) -> bool {
        self.passed == Some(index)
    }

    /// Passes over the next token, which starts nothing. Returns the hedge that it puts on what
    /// follows.
    fn pass_over(&mut self) -> Read<Option<Hedge>> {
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
        let ends_clause = self.meaning(self.at).is_none_or(Meaning::ends_statement);
        match meaning {
            Not if ends_clause
                || matches!(self.peek(), Some(Right | Topic(About::Answer | About::It)))
                    && self.meaning(self.at + 1).is_none_or(Meaning::ends_statement) =>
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

    /// Reads a chain, if one starts at the next token.
    fn chain(&mut self) -> Read<bool> {
        let (start, is_run_on) = (self.at, self.place == Place::AfterRelationInRunOn);
        self.place = Place::Start;
        let is_renaming = self.is(start, Rename)
            && (self.starts_operand(start + 1)
                || matches!(self.meaning(start + 1), Some(Topic(_) | To | Into)));
        self.at += usize::from(is_renaming);
        let Some(mut first) = self.first_phrase(is_renaming)? else {
            self.at = start;
            return Ok(false);
        };
        let mut steps = self.goes_into(&mut first).unwrap_or_default();
        steps.extend(self.restated());
        let mut told = if is_renaming || self.skip_renaming() {
            self.renamed_to()
        } else {
            self.label_joint(&first, start)
        };
        if told.is_none() {
            self.offset(&mut first, None)?;
        }
        self.place = if is_run_on { Place::AfterRelationInRunOn } else { Place::AfterRelation };
        loop {
            let found = told.take().map(|joint| Found { joint, end: self.at, build: Build::Plain });
            let Some(found) = found.or_else(|| self.relation_at(self.at)) else { break };
            let next = (found.end..).find(|index| !self.is(*index, NewLine)).unwrap_or(found.end);
            if !self.starts_operand(next) {
                return self.end_in_relation(first, steps, found);
            }
            self.at = next;
            let Some(mut right) = self.tolerantly(Self::numbers)? else { break };
            if found.joint.relation == Stands::Equal {
                self.offset(&mut right, Some(found.joint.voice))?;
            }
            steps.push(Link { joint: found.joint, right });
            steps.extend(self.restated());
            told = if self.skip_renaming() { self.renamed_to() } else { None };
        }
        if self.starts_operand(self.at) && !self.is(self.at, Dash) && !self.is_said(self.at) {
            // "… which means that 1/2 = 2/4"
            let is_a_lead_in = steps.is_empty() && first.topic() == Some(About::That);
            // Statements with only a space between them: 3/5=18/30 1/5=6/30
            if !steps.is_empty() && self.leads_to_relation(self.at) {
                self.place = Place::AfterRelationInRunOn;
            } else if !self.is_lenient() && !is_a_lead_in {
                return Err(self.stray());
            }
        } else if let Some(error) = self.unfinished().filter(|_| {
            !self.is_lenient() && !matches!(self.meaning(self.at + 1), Some(Score | No))
        }) {
            return Err(error);
        }
        self.statements.push(Statement::Chain(first, steps));
        Ok(self.at > start)
    }

    /// In a sentence, a bracket that cannot be read is passed over like any other stray sign.
    fn tolerantly(&mut self, read: fn(&mut Self) -> Read<Phrase>) -> Read<Option<Phrase>> {
        let start = self.at;
        match read(self) {
            Err(error) if self.is_lenient() && !error.cause.is_about_a_number() => {
                self.at = start;
                Ok(None)
            }
            phrase => phrase.map(Some),
        }
    }

    fn first_phrase(&mut self, is_renaming: bool) -> Read<Option<Phrase>> {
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
    fn label_joint(&mut self, first: &Phrase, start: usize) -> Option<Joint> {
        let is_name = self.at == start + 1
            && (matches!(self.meaning(start), Some(Bids | Goal))
                || first.topic().is_some_and(|topic| topic == About::Answer || topic.is_part()));
        let end = self.at + usize::from(matches!(self.peek(), Some(Colon | Of)));
        (is_name && self.starts_operand(end)).then(|| {
            self.at = end;
            Joint { relation: Stands::Equal, voice: Voice::Said, span: self.span(start) }
        })
    }

    /// The step that the brackets of `7/6 (1 1/6)` make, if they ended the phrase.
    fn restated(&mut self) -> Option<Link> {
        let again = self.said_again.take()?;
        let span = self.span(self.at - 1);
        let joint = Joint { relation: Stands::Equal, voice: Voice::Typed, span };
        Some(Link { joint, right: Phrase::new(Says::Expr(again), span) })
    }

    /// Ends a chain at a relation that has no number after it.
    fn end_in_relation(
        &mut self,
        mut first: Phrase,
        mut steps: Vec<Link>,
        found: Found,
    ) -> Read<bool> {
        let (Joint { relation, span, .. }, start) = (found.joint, self.at);
        let is_bare = steps.is_empty()
            && matches!(
                first.topic(),
                Some(About::Unsaid | About::It | About::Them | About::Answer)
            );
        let is_last = self
            .meaning(found.end)
            .is_none_or(|next| next.ends_statement() || matches!(next, And | Or));
        let call = match relation {
            Stands::Less => Some(Call::Less),
            Stands::Equal => Some(Call::Equal),
            Stands::More => Some(Call::More),
            _ => None,
        };
        let has_no_verb = !matches!(self.peek(), Some(Is | Are));
        let is_all = self.tokens.iter().all(|token| token.meaning != Number);
        let topic = first.topic();
        let last = match (found.build, call, &mut first.says) {
            (Build::Open, Some(Call::Equal), Says::List(items)) if steps.is_empty() => {
                let mut items = std::mem::take(items).into_iter().map(Says::Expr);
                first.says = items.next().unwrap_or(Says::Topic(About::Them));
                steps.extend(
                    items.map(|says| Link { joint: found.joint, right: Phrase::new(says, span) }),
                );
                None
            }
            (Build::Open, Some(call), _)
                if is_last
                    && (is_bare && (is_all || !has_no_verb || self.follows_break(start))
                        || !is_bare && has_no_verb && topic.is_none()) =>
            {
                Some(Statement::Call(call, span))
            }
            (Build::Open, ..)
                if is_last
                    && relation.is_strict()
                    && topic.is_none_or(|topic| topic == About::That) =>
            {
                Some(Statement::Outranks(relation))
            }
            _ if is_bare
                && is_last
                && (found.joint.voice == Voice::Typed
                    || relation != Stands::Equal && relation != Stands::Differs) =>
            {
                Some(Statement::Relation(relation, span))
            }
            _ if !self.is_lenient() => return Err(self.missing_after(found.end - 1)),
            _ => {
                // What the relation's own words do is left to the next round of reading.
                let is_empty = first.topic() == Some(About::Unsaid) && steps.is_empty();
                let verb_ends = (start..found.end)
                    .find(|index| !matches!(self.meaning(*index), Some(Is | Are)))
                    .unwrap_or(found.end);
                if is_empty {
                    return Ok(false);
                }
                self.statements.push(Statement::Chain(first, steps));
                self.at = verb_ends;
                return Ok(true);
            }
        };
        self.at = found.end;
        if !is_bare {
            self.statements.push(Statement::Chain(first, steps));
        }
        self.statements.extend(last);
        Ok(true)
    }

    fn follows_break(&self, index: usize) -> bool {
        index == 0 || self.meaning(index - 1).is_some_and(Meaning::ends_statement)
    }
}
