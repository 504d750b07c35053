//! What to make of a false link: how surely it is the student's mistake, and what to tell them.

use super::link::Origin;
use super::mistakes::{Telling, bare_count, diagnose, misused_sign};
use super::{Answer, Link, Standing, Task, Verdict, Working, slip};
use crate::syntax::{InMessage, Message, message};
use crate::words::Manner;

pub(crate) struct Fault {
    /// The link, or under `hide` just the student's own side of it.
    pub(crate) step: Message,
    /// What comes before the explanation, where the link is not simply wrong.
    pub(super) lead: Option<Message>,
    pub(crate) explanation: Message,
    pub(crate) standing: Standing,
    excuse: Option<Excuse>,
}

/// Why a false link may be no mistake in the mathematics.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Excuse {
    MayBeMisread,
    /// The arithmetic is right, and only the `=` is misused.
    MisusedSign,
}

impl Fault {
    /// Whether the student may only have put it badly, which should cost nothing in a game.
    pub(crate) fn is_excusable(&self) -> bool {
        self.excuse.is_some() || self.is_typing_slip()
    }

    /// Whether this may be no more than a slip of the fingers.
    pub(crate) fn is_typing_slip(&self) -> bool {
        self.standing.mistake.is_some_and(|mistake| mistake.is_typing_slip())
    }

    /// Whether the link may have been misread.
    pub(crate) fn is_unsure(&self) -> bool {
        self.excuse == Some(Excuse::MayBeMisread)
    }

    /// What to say when asking for the step again. For an unsure fault it leaves out the explanation.
    pub(crate) fn query(&self) -> &Message {
        self.lead.as_ref().unwrap_or(&self.explanation)
    }
}

impl Working {
    /// The first false link, counted from 0. In a sentence, a wrong answer outweighs a doubtful step before it.
    pub(crate) fn first_fault(&self, task: &Task) -> Option<(usize, Fault)> {
        let mut faults = self.links().enumerate().filter(|(_, link)| !link.holds());
        let (index, link) = faults.next()?;
        let first = self.fault(link, task);
        let answer =
            faults.find(|(_, link)| link.origin.is_implied() && self.manner != Manner::Signs);
        match answer.map(|(index, link)| (index, self.fault(link, task))) {
            Some(answer)
                if first.standing.mistake.is_none()
                    && (first.is_unsure() || answer.1.standing.mistake.is_some()) =>
            {
                Some(answer)
            }
            _ => Some((index, first)),
        }
    }

    /// `link` is one of this working's false links.
    pub(crate) fn fault(&self, link: Link<'_>, task: &Task) -> Fault {
        let is_secret = link.is_secret(task);
        let step = if is_secret { link.right.expr.in_message() } else { link.in_message() };
        let is_the_problem =
            task.problem().is_some_and(|problem| problem.subject().value().ok() == link.left.value);
        let tried = task.problem().and_then(|problem| problem.tried_in_gap(link));
        let misuse = misused_sign(link).filter(|_| {
            !is_secret
                && tried.is_none()
                && (!is_the_problem || link.right.expr.first_number().is_some())
        });
        let is_own_step = !is_secret && tried.is_none() && !link.holds();
        let counted =
            task.subject().filter(|_| is_own_step).and_then(|question| bare_count(link, question));
        let dashed = slip::dashed_mixed_number(link);
        let named = diagnose(link, if is_secret { Telling::Story } else { Telling::InNumbers });
        let named =
            named.filter(|(mistake, _)| task.problem().is_none_or(|it| it.can_show(link, mistake)));
        let is_the_comparison =
            task.problem().map_or(link.left.expr.is_single(), |it| it.is_compared_by(link));
        let reason = self.misconception.filter(|_| is_the_comparison).map(|it| (it, it.in_words()));
        let (mistake, diagnosis) = reason
            .or(named)
            .filter(|_| dashed.is_none() && counted.is_none() && *link.origin != Origin::Guessed)
            .unzip();
        // With no question, 3/4 x 5 = 15/20 is more likely a mistake than a renaming.
        let misuse = misuse.filter(|_| task.subject().is_some() || mistake.is_none()).or(counted);
        let is_misused_sign = misuse.is_some();
        let explanation = dashed.or(misuse).or(diagnosis).unwrap_or_else(|| match tried {
            _ if is_secret => message!(
                "{step} is not the answer. Read the story again: what does it ask you to find?",
                step
            ),
            _ if link.values().is_none() => slip::describe(link, false),
            Some((tried, known)) => slip::misfit(tried, known),
            None if task.problem().is_some_and(|it| it.is_compared_by(link)) => {
                slip::wrong_sign(link)
            }
            None => slip::describe(link, matches!(task, Task::Claims)),
        });
        let answer = task.problem().map(|_| self.answer_to(task));
        let is_sure = match link.origin {
            Origin::Guessed => false,
            _ if task.round().is_some() => true,
            origin => {
                self.manner != Manner::InPart
                    || mistake.is_some()
                    || is_misused_sign
                    || origin.is_implied()
            }
        };
        let (verdict, lead) = match self.manner {
            Manner::Signs if is_sure => (Verdict::Wrong, None),
            _ if answer == Some(Answer::Right) => (
                Verdict::Incomplete,
                Some(message!("Your answer is right. But look again at {step}.", step)),
            ),
            _ if is_misused_sign && answer == Some(Answer::NotFound) => (Verdict::Incomplete, None),
            _ if is_sure => (Verdict::Wrong, None),
            _ => (
                Verdict::Incomplete,
                Some(message!("I read {step}. Is this what you meant?", step)),
            ),
        };
        Fault {
            step,
            lead,
            explanation,
            standing: Standing { verdict, mistake },
            excuse: (is_misused_sign && is_sure)
                .then_some(Excuse::MisusedSign)
                .or((!is_sure).then_some(Excuse::MayBeMisread)),
        }
    }
}
