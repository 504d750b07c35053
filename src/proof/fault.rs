//! What to make of a false link: how surely it is the student's mistake, and what to tell them.

use super::mistakes::{Telling, diagnose, misused_sign};
use super::{Link, Standing, Task, Verdict, Working, slip};
use crate::syntax::Manner;

pub(crate) struct Fault {
    /// The link, or under `hide` just the student's own side of it.
    pub(crate) step: String,
    /// What comes before the explanation, where the link is not simply wrong.
    pub(crate) lead: Option<String>,
    pub(crate) explanation: String,
    pub(crate) standing: Standing,
    /// The link may have been misread.
    pub(crate) is_unsure: bool,
    /// The arithmetic is right, and only the `=` is misused.
    pub(crate) is_misused_sign: bool,
}

impl Fault {
    /// Whether the student may only have put it badly, which should cost nothing in a game.
    pub(crate) fn is_excusable(&self) -> bool {
        self.is_misused_sign
            || self.is_unsure
            || self.standing.mistake.is_some_and(|mistake| mistake.is_typing_slip())
    }
}

impl Working {
    /// The first false link, counted from 0. In a sentence, a wrong answer outweighs a doubtful step before it.
    pub(crate) fn first_fault(&self, task: &Task) -> Option<(usize, Fault)> {
        let mut faults = self.links().enumerate().filter(|(_, link)| !link.holds());
        let (index, link) = faults.next()?;
        let first = self.fault(link, task);
        let answer = faults.find(|(_, link)| link.implied && self.manner != Manner::Signs);
        match answer.map(|(index, link)| (index, self.fault(link, task))) {
            Some(answer)
                if first.standing.mistake.is_none()
                    && (first.is_unsure || answer.1.standing.mistake.is_some()) =>
            {
                Some(answer)
            }
            _ => Some((index, first)),
        }
    }

    /// `link` is one of this working's false links.
    pub(crate) fn fault(&self, link: Link<'_>, task: &Task) -> Fault {
        let is_secret = link.is_secret(task);
        let step = if is_secret { link.right.expr.to_string() } else { link.to_string() };
        let is_the_problem =
            task.problem().is_some_and(|problem| problem.subject().value().ok() == link.left.value);
        let misuse = misused_sign(link).filter(|_| {
            !is_secret && (!is_the_problem || link.right.expr.first_number().is_some())
        });
        let dashed = slip::dashed_mixed_number(link);
        let named = diagnose(link, if is_secret { Telling::Story } else { Telling::InNumbers });
        let (mistake, diagnosis) =
            named.filter(|_| dashed.is_none() && !self.may_be_misread).unzip();
        // With no question, 3/4 x 5 = 15/20 is more likely a mistake than a renaming.
        let misuse = misuse.filter(|_| task.subject().is_some() || mistake.is_none());
        let is_misused_sign = misuse.is_some();
        let explanation = dashed.or(misuse).or(diagnosis).unwrap_or_else(|| match is_secret {
            true => format!(
                "{step} is not the answer. Read the story again: what does it ask you to find?"
            ),
            false => slip::describe(link, matches!(task, Task::Claims)),
        });
        let answer_holds = self.answer_holds(task).filter(|_| task.problem().is_some());
        let is_sure =
            self.manner != Manner::InPart || mistake.is_some() || is_misused_sign || link.implied;
        let (verdict, lead) = match self.manner {
            Manner::Signs => (Verdict::Wrong, None),
            _ if answer_holds == Some(true) => (
                Verdict::Incomplete,
                Some(format!("Your answer is right. But look again at {step}.")),
            ),
            _ if is_misused_sign && task.problem().is_some() && answer_holds.is_none() => {
                (Verdict::Incomplete, None)
            }
            _ if is_sure => (Verdict::Wrong, None),
            _ => (Verdict::Incomplete, Some(format!("I read {step}. Is this what you meant?"))),
        };
        Fault {
            step,
            lead,
            explanation,
            standing: Standing { verdict, mistake },
            is_unsure: !is_sure,
            is_misused_sign,
        }
    }
}
