//! A text that lacks the right number: is it wrong, or only on its way?

use std::collections::BTreeSet;

use super::{Ending, Endings};
use crate::proof::Answer;
use crate::proof::heard::{Outcome, Role};
use crate::proof::query::Query;
use crate::syntax::{Expr, Label, Manner, message};

impl<'a> Endings<'a> {
    pub(super) fn without_the_right_number(&self) -> Ending<'a> {
        let outcomes = &self.heard.outcomes;
        let last_as = |role| {
            outcomes.iter().rfind(|outcome| {
                outcome.role == role && outcome.expr.is_single() && !self.is_used_later(outcome)
            })
        };
        let last = outcomes.last().filter(|last| last.role != Role::Part);
        let Some(outcome) =
            last_as(Role::Answer).or(last).filter(|outcome| outcome.expr.is_single())
        else {
            return self.hedged();
        };
        let Outcome { expr, value, role, label, .. } = outcome;
        let units: BTreeSet<String> = outcomes
            .iter()
            .filter(|outcome| matches!(outcome.label, Some(Label::Unit(_))))
            .filter_map(|outcome| Some(outcome.label.as_ref()?.to_string()))
            .collect();
        let label = if units.len() > 1 && *role != Role::Worked {
            Some(&Label::Several)
        } else {
            label.as_ref()
        };
        if let Some(query) =
            self.problem.story.query_amount(expr, label, self.answer, self.problem.form)
        {
            return Ending::Queried(query, Answer::NotFound);
        }
        if expr.has_a_bar()
            && outcome.work.as_ref().is_none_or(|work| !work.is_single())
            && self.problem.is_worth_its_fraction(value)
        {
            let query = Query::sure(
                "That is the right amount. Now rename it to fit the fraction with the gap.",
            );
            return Ending::Queried(query, Answer::NotFound);
        }
        let is_given =
            self.given().contains(value) || self.problem.parts_either_way_up().contains(value);
        let is_flipped = !self.given().contains(value) || value.is_whole();
        let is_renaming = is_flipped
            || outcome.work.as_ref().is_some_and(Expr::is_single)
            || self.problem.subject().nodes().contains(&expr)
            || !expr.has_a_bar();
        let is_alone = outcomes.len() == 1;
        let is_understood =
            self.heard.working.manner != Manner::InPart && self.heard.hedge.is_none();
        let is_on_the_way = || self.landmarks().contains(value);
        let is_part_of_answer = !self.answer.is_whole()
            && [self.answer.numerator(), self.answer.denominator()].contains(value);
        match role {
            _ if self.problem.is_repeated_by(expr) => Ending::NoAnswer,
            _ if self.heard.is_unfinished && is_on_the_way() => Ending::NoAnswer,
            Role::Answer if is_understood || !is_on_the_way() || self.is_predicted(outcome) => {
                Ending::Wrong(expr)
            }
            Role::Mention | Role::Stated if is_alone && is_understood => Ending::Wrong(expr),
            _ if is_part_of_answer || is_given && (is_renaming || !self.is_predicted(outcome)) => {
                self.hedged()
            }
            Role::Worked if !self.problem.has_one_step() => Ending::NoAnswer,
            Role::Worked if self.is_predicted(outcome) => Ending::Suspect(expr),
            Role::Worked => self.hedged(),
            _ if self.is_predicted(outcome) => {
                if is_on_the_way() && !is_given {
                    Ending::Suspect(expr)
                } else {
                    Ending::Wrong(expr)
                }
            }
            _ if is_on_the_way() || !self.is_a_rival(outcome) => self.hedged(),
            Role::Stated => Ending::Wrong(expr),
            _ if is_understood => Ending::Wrong(expr),
            _ => Self::in_doubt(expr),
        }
    }

    pub(super) fn in_doubt(expr: &Expr) -> Ending<'a> {
        Ending::Queried(
            Query::unsure(message!(
                "Is {expr} your answer? Check your working, then type just your answer.",
                expr
            )),
            Answer::Wrong,
        )
    }

    fn hedged(&self) -> Ending<'a> {
        match self.heard.hedge {
            _ if self.heard.has_remainder => Ending::Queried(
                Query::sure(
                    "Now write the remainder as a fraction: what part of one more group is it?",
                ),
                Answer::NotFound,
            ),
            Some((hedge, _)) => Ending::Queried(hedge.query(), Answer::NotFound),
            None => Ending::NoAnswer,
        }
    }
}
