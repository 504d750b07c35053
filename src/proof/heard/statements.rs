//! Takes each statement of a reading in turn.

use super::{Done, Footing, Listener, Or, Role, side, sum};
use crate::proof::Problem;
use crate::proof::link::Chain;
use crate::syntax::{
    Call, Cause, Hedge, Joint, Manner, Phrase, Relation, Says, Span, Statement, Step, Voice,
    message,
};

impl Listener<'_> {
    pub(super) fn take(&mut self, statement: Statement) -> Done {
        let or = std::mem::replace(&mut self.or, Or::None);
        match statement {
            Statement::Chain(first, steps) if matches!(or, Or::Said | Or::SaidAgain) => {
                self.alternative(first, steps, or)?
            }
            Statement::Chain(first, steps) => self.chain(first, steps)?,
            Statement::Outranks(relation) => {
                if self.heard.working.add_unsaid(relation, self.task).is_none() {
                    self.heard.working.manner = Manner::InPart;
                }
            }
            Statement::Call(call, span) => self.call(call, span)?,
            Statement::Relation(relation, span) => match Chain::comparing(relation, self.task) {
                Some(chain) => self.chains().push(chain),
                None if !self.is_signs() => {}
                None => {
                    return Err(Cause::MissingAfter(span.text_in(self.text).to_owned()).at(span));
                }
            },
            Statement::Because => {
                self.mark_last(|role| matches!(role, Role::Mention | Role::Stated))
            }
            Statement::IsTheAnswer => self.mark_last(|role| role != Role::Part),
            Statement::Or => {
                self.or = if or == Or::AmongGuesses { Or::SaidAgain } else { Or::Said }
            }
            Statement::So => {
                (self.heard.before_so, self.or) = (Some(self.heard.outcomes.len()), or)
            }
            Statement::PassedOver => (self.is_lost, self.or) = (true, or),
            Statement::Hedged(hedge, span) => self.heard.hedge = Some((hedge, span)),
        }
        Ok(())
    }

    fn call(&mut self, call: Call, span: Span) -> Done {
        let working = &mut self.heard.working;
        match (self.task.round(), call) {
            (Some(round), _) => {
                let earlier = working.call.or(round.call).unwrap_or(call);
                working.call = Some(
                    earlier
                        .joined_with(call)
                        .ok_or(Cause::CallsDisagree(earlier, call).at(span))?,
                );
            }
            (None, Call::Score | Call::NoScore) => {
                working.note(message!(
                    "There is no GOAL here, so I did not check the call {call}.",
                    call
                ));
            }
            (None, _) => working.chains.extend(Chain::comparing(call.relation(), self.task)),
        }
        Ok(())
    }

    /// What follows "or": the last result said another way, a new statement, or one more guess.
    fn alternative(&mut self, first: Phrase, mut steps: Vec<Step>, or: Or) -> Done {
        let guess = match (&first.says, steps.first().map(|step| &step.right.says)) {
            (Says::Expr(expr), _) | (Says::Topic(_), Some(Says::Expr(expr)))
                if expr.is_single() =>
            {
                expr
            }
            _ => return self.chain(first, steps),
        };
        let Some(last) = self.last_side().filter(|last| last.expr.is_single()) else {
            return self.chain(first, steps);
        };
        let is_same =
            last.value == guess.value().ok() || first.label.is_some() && first.label != self.label;
        if is_same && or == Or::Said {
            if first.topic().is_none() {
                let joint =
                    Joint { relation: Relation::Equal, voice: Voice::Said, span: first.span };
                steps.insert(0, Step { joint, right: first });
            }
            return steps.into_iter().try_for_each(|step| self.link(step, Footing::Idle));
        } else if first.topic().is_none() && !steps.is_empty() {
            return self.chain(first, steps);
        }
        if or == Or::Said {
            self.heard.outcomes.pop();
            if self.chains().last_mut().is_some_and(|chain| chain.steps.pop().is_none()) {
                self.chains().pop();
            }
        }
        (self.heard.hedge, self.or) = (Some((Hedge::OneOfSeveral, first.span)), Or::AmongGuesses);
        Ok(())
    }

    fn chain(&mut self, first: Phrase, steps: Vec<Step>) -> Done {
        let mut steps = steps.into_iter();
        let mut footing = match first.says {
            Says::Expr(_) | Says::Remainder(..) if steps.len() == 0 => {
                return self.lone(first, Role::Mention);
            }
            Says::Expr(expr) => {
                self.start(side(expr, first.span)?, first.label);
                let voice = steps.as_slice().first().map(|step| step.joint.voice);
                voice.filter(|_| first.is_fragment).map_or(Footing::Firm, Footing::of_a_fragment)
            }
            _ => {
                let Some(step) = steps.next() else { return self.mention(first) };
                self.first_link(first, step)?;
                Footing::Firm
            }
        };
        steps.try_for_each(|step| self.link(step, std::mem::replace(&mut footing, Footing::Firm)))
    }

    /// A phrase about which nothing is claimed. Its own steps may go on from it.
    pub(super) fn lone(&mut self, phrase: Phrase, role: Role) -> Done {
        let expr = match phrase.says {
            Says::Expr(expr) => self.as_a_count(&expr, phrase.span).unwrap_or(expr),
            Says::List(items) => sum(items),
            Says::Remainder(..) => return self.lone_remainder(phrase),
            _ => return self.mention(phrase),
        };
        // "… times it by 3, because the top is 3" still leaves that step without a result.
        let told = self.told.take().filter(|_| role == Role::Part);
        self.start(side(expr, phrase.span)?, phrase.label);
        self.told = told;
        let kept = self.heard.outcomes.len();
        self.keep_outcome(if phrase.is_fragment { Role::Part } else { role }, None);
        if let Some(outcome) = self.heard.outcomes.get_mut(kept) {
            outcome.is_left_over = phrase.is_left_over;
        }
        Ok(())
    }

    /// `3 r 1` for a problem that is a division.
    fn lone_remainder(&mut self, right: Phrase) -> Done {
        let Some(subject) =
            self.problem().map(Problem::subject).filter(|subject| subject.as_division().is_some())
        else {
            return Ok(());
        };
        let joint = Joint { relation: Relation::Equal, voice: Voice::Said, span: right.span };
        self.start(side(subject.clone(), right.span)?, None);
        self.link(Step { joint, right }, Footing::Firm)
    }
}
