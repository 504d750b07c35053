//! Which of a text's results is its answer to a problem. Words may confirm, but condemn only when it is sure.

use std::collections::BTreeSet;

use super::heard::{Heard, Outcome, Role};
use super::story::Query;
use super::{Asks, Problem};
use crate::number::Number;
use crate::syntax::{Expr, Hedge, Label, Manner};

/// The most whole numbers of a problem that are paired up to find its landmarks.
const MAX_PAIRED: usize = 8;

pub(super) enum Ending<'a> {
    Right(&'a Expr),
    Wrong(&'a Expr),
    /// A known mistake predicts it. But it is also the result of true working, which may yet go on.
    Suspect(&'a Expr),
    /// With whether the answer holds, if there is one.
    Queried(Query, Option<bool>),
    NoAnswer,
}

pub(super) struct Endings<'a> {
    problem: &'a Problem,
    heard: &'a Heard,
    answer: &'a Number,
}

/// The value of each part of `expr`, and each top and bottom.
fn numbers_in(expr: &Expr) -> Vec<Number> {
    let parts = |node: &Expr| match node {
        Expr::Fraction { top, bottom } => vec![top.clone(), bottom.clone()],
        Expr::Mixed { whole, top, bottom } => vec![whole.clone(), top.clone(), bottom.clone()],
        _ => Vec::new(),
    };
    let singles = expr.nodes().into_iter().filter(|node| node.is_single());
    singles.flat_map(|node| parts(node).into_iter().chain(node.value().ok())).collect()
}

impl Outcome {
    /// Whether this is a sum that has `number` in it, or the result of one.
    fn uses(&self, number: &Number) -> bool {
        let work = self.work.as_ref().filter(|_| self.expr.is_single()).unwrap_or(&self.expr);
        !work.is_single()
            && self.value != *number
            && work.children().iter().any(|part| part.value().as_ref() == Ok(number))
    }
}

impl<'a> Endings<'a> {
    /// `None` for a comparison, whose answer is no number.
    pub(super) fn of(problem: &'a Problem, heard: &'a Heard) -> Option<Self> {
        match &problem.asks {
            Asks::Value { value: answer, .. } | Asks::Gap { missing: answer, .. } => {
                Some(Self { problem, heard, answer })
            }
            Asks::Compare { .. } => None,
        }
    }

    pub(super) fn choose(&self) -> Ending<'a> {
        let outcomes = &self.heard.outcomes;
        match outcomes.iter().rposition(|outcome| self.is_right(outcome)) {
            Some(last) => self.with_the_right_number(
                &outcomes[..last],
                &outcomes[last],
                &outcomes[last + 1..],
            ),
            None => match self.without_the_right_number() {
                Ending::Wrong(expr) if self.is_worked_with() => Self::in_doubt(expr),
                Ending::Suspect(_) if self.is_worked_with() => Ending::NoAnswer,
                ending => ending,
            },
        }
    }

    /// Whether a sentence has the right number inside a sum, as one that checks an answer does.
    fn is_worked_with(&self) -> bool {
        self.heard.working.manner != Manner::Signs
            && !self.given().contains(self.answer)
            && self.heard.outcomes.iter().any(|outcome| outcome.uses(self.answer))
    }

    fn is_right(&self, outcome: &Outcome) -> bool {
        let Outcome { expr, value, role, .. } = outcome;
        let has_the_value = match &self.problem.asks {
            Asks::Gap { filled, .. } => {
                expr == filled
                    || self
                        .problem
                        .gap_filler(expr)
                        .is_some_and(|filler| filler.value().as_ref() == Ok(self.answer))
            }
            _ => value == self.answer && !self.problem.is_repeated_by(expr),
        };
        // The 4 in "4 of the squares" is only the problem's own 4.
        let is_an_echo = || {
            *role == Role::Mention
                && self.heard.outcomes.len() > 1
                && matches!(expr, Expr::Whole(_))
                && self.given().contains(value)
        };
        has_the_value && expr.is_single() && *role != Role::Part && !is_an_echo()
    }

    /// The numbers that the problem shows.
    fn given(&self) -> Vec<Number> {
        let mut given = numbers_in(self.problem.subject());
        if let Asks::Gap { filled, missing, .. } = &self.problem.asks {
            let mut beside = numbers_in(filled);
            beside.iter().position(|number| number == missing).map(|gap| beside.remove(gap));
            given.extend(beside);
        }
        given
    }

    /// The numbers that right working may pass through: those given, and what two of them make.
    fn landmarks(&self) -> BTreeSet<Number> {
        let mut all: BTreeSet<Number> =
            self.given().into_iter().chain(self.problem.parts_either_way_up()).collect();
        let wholes: Vec<Number> = all
            .iter()
            .filter(|number| number.is_whole() && number.is_positive())
            .take(MAX_PAIRED)
            .cloned()
            .collect();
        for (index, small) in wholes.iter().enumerate() {
            for large in &wholes[index + 1..] {
                let lcm = small.lcm(large);
                let product = small * large;
                all.extend(
                    [
                        large.checked_div(small),
                        product.checked_div(&lcm),
                        lcm.checked_div(small),
                        lcm.checked_div(large),
                    ]
                    .into_iter()
                    .flatten(),
                );
                all.extend([lcm, product]);
            }
        }
        all.extend([self.answer.numerator(), self.answer.denominator(), Number::ONE]);
        all
    }

    /// Whether `outcome` is the sort of number that could be put forward as the answer.
    fn is_a_rival(&self, outcome: &Outcome) -> bool {
        let is_alike = match &self.problem.asks {
            Asks::Gap { filled: Expr::Fraction { bottom, .. }, .. } => {
                outcome.value.is_whole()
                    || matches!(&outcome.expr, Expr::Fraction { bottom: own, .. } if own == bottom)
            }
            _ => outcome.value.is_whole() == self.answer.is_whole(),
        };
        let is_in_another_unit = || {
            self.problem
                .story
                .query_amount(&outcome.expr, outcome.label.as_ref(), self.answer)
                .is_some()
        };
        outcome.expr.is_single()
            && outcome.role != Role::Part
            && (is_alike || outcome.role == Role::Answer)
            && !self.is_right(outcome)
            && !self.given().contains(&outcome.value)
            && !self.problem.parts_either_way_up().contains(&outcome.value)
            && !self.is_used_later(outcome)
            && !is_in_another_unit()
    }

    /// Whether the working goes on from `outcome`, which makes it a step even if it was called an answer.
    fn is_used_later(&self, outcome: &Outcome) -> bool {
        let mut later =
            self.heard.outcomes.iter().rev().take_while(|other| !std::ptr::eq(*other, outcome));
        later.any(|other| other.uses(&outcome.value))
    }

    fn with_the_right_number(
        &self,
        before: &'a [Outcome],
        right: &'a Outcome,
        after: &'a [Outcome],
    ) -> Ending<'a> {
        let rights = || before.iter().chain([right]).filter(|outcome| self.is_right(outcome));
        let is_marked = rights().any(|outcome| matches!(outcome.role, Role::Answer | Role::Stated));
        if let Some(further) = self.goes_past(after).filter(|_| !is_marked) {
            let message = format!(
                "Your working goes on to {}. Is that your answer? End with the number that the \
                 question asks for.",
                further.expr
            );
            return Ending::Queried(Query::unsure(message), Some(false));
        }
        if self.heard.working.manner != Manner::Signs
            && self.has_rivals(before, right, after, is_marked)
            || self.is_lost_among_sums(right, after)
        {
            return Ending::Queried(
                Query::unsure(
                    "I can see more than one answer here. Which one is yours? Type just that one.",
                ),
                None,
            );
        }
        let query = |outcome: &Outcome| {
            self.problem.story.query_label(&outcome.expr, outcome.label.as_ref())
        };
        let labelled = rights().rfind(|outcome| outcome.label.is_some());
        if let Some(query) = labelled.and_then(query) {
            return Ending::Queried(query, None);
        }
        let in_form =
            rights().rfind(|outcome| self.problem.form.is_none_or(|form| form.fits(&outcome.expr)));
        Ending::Right(&in_form.unwrap_or(right).expr)
    }

    /// The last result, if the working took the right number on to it. A check comes back to the problem's own numbers.
    fn goes_past(&self, after: &'a [Outcome]) -> Option<&'a Outcome> {
        let last = after.last().filter(|last| last.role != Role::Part)?;
        let given = self.given();
        let is_taken_on =
            !given.contains(self.answer) && after.iter().any(|outcome| outcome.uses(self.answer));
        let is_a_check = given.contains(&last.value) || last.value == *self.answer;
        let is_a_landmark = || self.landmarks().contains(&last.value);
        match self.problem.asks {
            _ if is_a_check => false,
            Asks::Value { .. } if is_taken_on => true,
            _ => {
                !is_a_landmark()
                    && (is_taken_on || self.is_a_rival(last) && self.is_predicted(last))
            }
        }
        .then_some(last)
    }

    fn has_rivals(
        &self,
        before: &[Outcome],
        right: &Outcome,
        after: &[Outcome],
        is_marked: bool,
    ) -> bool {
        let worked: BTreeSet<Number> = self
            .heard
            .working
            .links()
            .flat_map(|link| [link.left, link.right])
            .flat_map(|side| numbers_in(&side.expr))
            .collect();
        let rivals = |outcomes: &'_ [Outcome]| -> Vec<Outcome> {
            let is_loose = |outcome: &&Outcome| {
                outcome.role == Role::Answer
                    || outcome.role == Role::Stated
                        && after.last().is_some_and(|last| std::ptr::eq(last, *outcome))
                    || outcome.role != Role::Worked && !worked.contains(&outcome.value)
            };
            outcomes
                .iter()
                .filter(is_loose)
                .filter(|outcome| self.is_a_rival(outcome))
                .cloned()
                .collect()
        };
        let (earlier, later) = (rivals(before), rivals(after));
        let all = || earlier.iter().chain(&later);
        let landmarks = if all().next().is_some() { self.landmarks() } else { return false };
        let is_earned = is_marked || right.role == Role::Worked;
        let loose: BTreeSet<&Number> = all().map(|rival| &rival.value).collect();
        all().any(|rival| {
            rival.role == Role::Answer
                || rival.role == Role::Stated
                    && (right.role != Role::Worked || !landmarks.contains(&rival.value))
        }) || loose.len() > 2
            || !is_earned
                && (all().any(|rival| !landmarks.contains(&rival.value)) || !later.is_empty())
    }

    /// `40 + 5 = 45, 40 + 6 = 46` hits on the answer sooner or later.
    fn is_lost_among_sums(&self, right: &Outcome, after: &[Outcome]) -> bool {
        let Some(last) = after.last().filter(|last| {
            right.role == Role::Worked && last.role == Role::Worked && self.is_a_rival(last)
        }) else {
            return false;
        };
        let mut known = self.landmarks();
        let is_unknown = !known.contains(&last.value);
        known.extend(
            self.heard
                .outcomes
                .iter()
                .filter(|outcome| outcome.expr.is_single())
                .map(|outcome| outcome.value.clone()),
        );
        let is_made_up = |work: &Expr| {
            work.value().as_ref() == Ok(self.answer)
                && work.is_single()
                && work != self.problem.subject()
                || work
                    .children()
                    .iter()
                    .any(|part| part.value().is_ok_and(|value| !known.contains(&value)))
        };
        is_unknown && right.work.as_ref().is_some_and(is_made_up)
    }

    fn is_predicted(&self, outcome: &Outcome) -> bool {
        self.problem.mistake_behind(&outcome.expr).is_some()
    }

    fn without_the_right_number(&self) -> Ending<'a> {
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
        if let Some(query) = self.problem.story.query_amount(expr, label, self.answer) {
            return Ending::Queried(query, None);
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

    fn in_doubt(expr: &Expr) -> Ending<'a> {
        Ending::Queried(
            Query::unsure(format!(
                "Is {expr} your answer? Check your working, then type just your answer."
            )),
            Some(false),
        )
    }

    fn hedged(&self) -> Ending<'a> {
        match self.heard.hedge {
            _ if self.heard.has_remainder => Ending::Queried(
                Query::sure(
                    "Now write the remainder as a fraction: what part of one more group is it?",
                ),
                None,
            ),
            Some((hedge, _)) => Ending::Queried(hedge.query(), None),
            None => Ending::NoAnswer,
        }
    }
}

impl Hedge {
    pub(super) fn query(self) -> Query {
        Query::sure(match self {
            Self::Denied => "You have said what it is not. Now say what it is.",
            Self::Rough => {
                "That is only roughly said, and I check exact values. What is it exactly?"
            }
            Self::OneOfSeveral => "You have given more than one. Which is it? Type just that one.",
        })
    }
}
