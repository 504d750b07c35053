//! The answer is what the student ends on. Words may confirm, but condemn only when it is sure.

use std::collections::BTreeSet;

use super::ProblemReader;
use super::landmarks::numbers_in;
use super::outcome::{Outcome, Role};
use crate::number::Number;
use crate::proof::query::Query;
use crate::proof::{Answer, Problem, ProblemKind};
use crate::syntax::{Expr, Op, message};
use crate::words::{Label, Manner};

pub(super) enum Ending<'a> {
    Right(&'a Expr),
    Wrong(&'a Expr),
    /// It is wrong as an answer. But it is also the result of true working, which may yet go on.
    Suspect(&'a Expr),
    Queried(Query, Answer),
    NoAnswer,
}

pub(super) struct Conclusion<'a> {
    problem: &'a Problem,
    page: &'a ProblemReader<'a>,
    outcomes: &'a [Outcome],
    answer: &'a Number,
    /// The numbers that the problem shows.
    given: Vec<Number>,
    landmarks: std::cell::OnceCell<BTreeSet<Number>>,
}

impl<'a> Conclusion<'a> {
    /// `None` for a comparison, whose answer is no number.
    pub(super) fn of(problem: &'a Problem, page: &'a ProblemReader<'a>) -> Option<Self> {
        let (answer, outcomes) = (problem.answer()?, &page.outcomes);
        Some(Self {
            problem,
            page,
            outcomes,
            answer,
            given: problem.numbers(),
            landmarks: Default::default(),
        })
    }

    pub(super) fn ending(&self) -> Ending<'a> {
        let Some(right) = self.outcomes.iter().rposition(|outcome| self.is_right(outcome)) else {
            return self.ends_elsewhere();
        };
        let (before, right, after) =
            (&self.outcomes[..right], &self.outcomes[right], &self.outcomes[right + 1..]);
        let rights = || before.iter().chain([right]).filter(|outcome| self.is_right(outcome));
        // A number that only came up in passing is no answer, where the working goes on to another.
        let is_concluded = |last: &Outcome| {
            last.role == Role::Worked && self.follows_so() && self.is_a_rival(last)
        };
        if rights().all(|it| it.role == Role::Mention) && after.last().is_some_and(is_concluded) {
            return self.ends_elsewhere();
        }
        if let Some(last) = self.ends_on_another(after) {
            return self.after_passing(last);
        }
        let is_marked = rights().any(|outcome| matches!(outcome.role, Role::Answer | Role::Stated));
        if let Some(last) = self.goes_past(right, after, is_marked) {
            return self.after_passing(last);
        }
        let is_only_said =
            rights().all(|outcome| matches!(outcome.role, Role::Mention | Role::Stated));
        // "… is 45, so 15 are left" ends on the 15, unless the 45 is marked or put in the story's words.
        let ends_on_the_rest = !is_marked
            && rights().all(|outcome| outcome.role == Role::Worked)
            && after.last().is_some_and(|last| self.is_the_unasked_part(last));
        if self.is_a_sentence() && self.has_rivals(before, right, after, is_marked)
            || ends_on_the_rest
            || is_only_said && self.problem.whole().is_some() && self.is_the_unasked_part(right)
        {
            let query =
                "I can see more than one answer here. Which one is yours? Type just that one.";
            return Ending::Queried(Query::unsure(query), Answer::NotFound);
        }
        let labelled = rights().rfind(|outcome| outcome.label.is_some());
        if let Some(query) =
            labelled.and_then(|it| self.problem.story.query_label(&it.expr, it.label.as_ref()))
        {
            return Ending::Queried(query, Answer::NotFound);
        }
        let in_form = rights().rfind(|it| self.problem.form.is_none_or(|form| form.fits(&it.expr)));
        Ending::Right(&in_form.unwrap_or(right).expr)
    }

    /// Whether the last number would have been taken as the answer, had it been the right one.
    pub(super) fn is_a_try(&self) -> bool {
        self.outcomes.last().is_some_and(|last| {
            let is_a_guess = match last.role {
                Role::Part => false,
                Role::Worked => self.is_made_up(last) && !self.is_on_the_way(&last.value),
                _ => self.outcomes.len() == 1 || !self.is_on_the_way(&last.value),
            };
            is_a_guess && last.expr.is_single() && !self.problem.is_repeated_by(&last.expr)
        })
    }

    fn is_a_sentence(&self) -> bool {
        self.page.ledger.working.manner != Manner::Signs
    }

    /// Whether right working may pass through `value`.
    fn is_on_the_way(&self, value: &Number) -> bool {
        self.landmarks.get_or_init(|| self.problem.landmarks()).contains(value)
    }

    fn is_predicted(&self, outcome: &Outcome) -> bool {
        self.problem.mistake_behind(&outcome.expr).is_some()
    }

    fn is_right(&self, outcome: &Outcome) -> bool {
        let Outcome { expr, value, role, .. } = outcome;
        let has_the_value = match &self.problem.asks {
            ProblemKind::Gap { filled, .. } => {
                expr == filled
                    || self
                        .problem
                        .gap_filler(expr)
                        .is_some_and(|it| it.value().as_ref() == Ok(self.answer))
            }
            _ => value == self.answer && !self.problem.is_repeated_by(expr),
        };
        let is_concluded = || {
            self.outcomes.last().is_some_and(|last| std::ptr::eq(last, outcome))
                && self.leads_up_to_the_last()
        };
        // The 4 in "4 of the squares" is only the problem's own 4.
        let is_an_echo = || {
            *role == Role::Mention
                && self.outcomes.len() > 1
                && matches!(expr, Expr::Whole(_))
                && self.given.contains(value)
                && !self.problem.is_only_an_answer()
                && !is_concluded()
        };
        // In 1/2 + ?/8 = 1, the 4/8 of 1/2 = 4/8 is the half, and not yet what is missing.
        let renames_a_given = || match (&self.problem.asks, &outcome.work) {
            (ProblemKind::Gap { filled, .. }, Some(work)) => {
                self.problem.is_in_its_fraction(expr)
                    && work.is_single()
                    && filled.children().contains(&work)
            }
            _ => false,
        };
        has_the_value
            && expr.is_single()
            && *role != Role::Part
            && !is_an_echo()
            && !renames_a_given()
    }

    /// The last result, if the student ends on that and not on the right number before it. A check
    /// comes back to the problem's own numbers, and a reason passes through those on the way.
    fn goes_past(
        &self,
        right: &Outcome,
        after: &'a [Outcome],
        is_marked: bool,
    ) -> Option<&'a Outcome> {
        let last = after.last().filter(|last| last.role != Role::Part)?;
        let is_a_check = self.given.contains(&last.value)
            || last.value == *self.answer
            || self.is_the_other_side(last);
        let is_taken_on =
            !self.given.contains(self.answer) && after.iter().any(|it| it.uses(self.answer));
        let is_another_sum =
            right.role == Role::Worked && last.role == Role::Worked && self.is_made_up(right);
        match self.problem.asks {
            _ if is_a_check || is_marked || self.is_the_unasked_part(last) => false,
            ProblemKind::Value { .. } if is_taken_on => true,
            // "1/2 = 3/6 because I cut it in 3" tells how the gap was filled.
            ProblemKind::Gap { .. } if !last.expr.is_single() && right.role == Role::Worked => {
                false
            }
            _ if self.is_on_the_way(&last.value) => false,
            _ => {
                is_taken_on || self.is_a_rival(last) && (is_another_sum || self.is_predicted(last))
            }
        }
        .then_some(last)
    }

    /// Whether the last statement comes after a "so".
    fn follows_so(&self) -> bool {
        self.page
            .before_so
            .is_some_and(|at| at + 2 >= self.outcomes.len() && at < self.outcomes.len())
    }

    /// A different number that is left standing at the very end, as an answer is.
    fn ends_on_another(&self, after: &'a [Outcome]) -> Option<&'a Outcome> {
        let last = after
            .last()
            .filter(|it| matches!(it.role, Role::Mention | Role::Stated | Role::Answer))?;
        let is_the_end =
            !self.page.is_lost && self.page.told.is_none() || last.role == Role::Answer;
        let is_a_remark = self.is_on_the_way(&last.value)
            && last.role != Role::Answer
            && self.page.before_so != Some(self.outcomes.len() - 1);
        (self.is_a_sentence()
            && is_the_end
            && !is_a_remark
            && self.is_a_rival(last)
            && !last.expr.is_rounded_from(&Expr::lowest(self.answer)))
        .then_some(last)
    }

    fn after_passing(&self, last: &'a Outcome) -> Ending<'a> {
        // It was worked out, and then given again by itself.
        let is_said_again = last.role != Role::Worked
            && self.outcomes.iter().any(|it| it.role == Role::Worked && it.value == last.value);
        if is_said_again
            || last.role == Role::Answer
                && self.outcomes.iter().all(|it| it.role != Role::Answer || !self.is_right(it))
        {
            return Ending::Wrong(&last.expr);
        }
        let message = message!(
            "Your working goes on to {last}. Is that your answer? End with the number that the \
             question asks for.",
            last = last.expr
        );
        Ending::Queried(Query::unsure(message), Answer::Wrong)
    }

    /// Whether `outcome` comes of numbers that are nothing to do with the problem: `40 + 5 = 45`.
    fn is_made_up(&self, outcome: &Outcome) -> bool {
        let is_known = |value: Number| {
            self.is_on_the_way(&value)
                || self.outcomes.iter().any(|it| it.expr.is_single() && it.value == value)
        };
        outcome.work.as_ref().is_some_and(|work| {
            work.is_single() && work != self.problem.subject()
                || work.children().iter().any(|part| part.value().is_ok_and(|it| !is_known(it)))
        })
    }

    /// Whether `outcome` is the sort of number that could be put forward as the answer.
    fn is_a_rival(&self, outcome: &Outcome) -> bool {
        let is_alike = match &self.problem.asks {
            ProblemKind::Gap { filled: Expr::Fraction { bottom, .. }, .. } => {
                outcome.value.is_whole()
                    || matches!(&outcome.expr, Expr::Fraction { bottom: own, .. } if own == bottom)
            }
            _ => outcome.value.is_whole() == self.answer.is_whole(),
        };
        outcome.expr.is_single()
            && outcome.role != Role::Part
            && (is_alike || outcome.role == Role::Answer)
            && !self.is_right(outcome)
            && !self.given.contains(&outcome.value)
            && !self.is_the_other_side(outcome)
            && !self.problem.parts_either_way_up().contains(&outcome.value)
            && !self.is_used_later(outcome)
            && self.in_another_unit(outcome, outcome.label.as_ref()).is_none()
            && !self.is_the_unasked_part(outcome)
            && !(outcome.is_left_over && outcome.value.is_zero())
    }

    fn in_another_unit(&self, outcome: &Outcome, label: Option<&Label>) -> Option<Query> {
        self.problem.story.query_amount(&outcome.expr, label, self.answer, self.problem.form)
    }

    /// Whether `outcome` is the 6 of "she sells 12 and has 6 left", where the question is how many
    /// she sells.
    fn is_the_unasked_part(&self, outcome: &Outcome) -> bool {
        let takes_away = |node: &&Expr| matches!(node, Expr::Sum(terms) if terms.iter().any(|(op, _)| *op == Op::Subtract));
        let asks_what_is_left = || {
            self.problem.story.asks_what_is_left
                || self.problem.subject().nodes().iter().any(takes_away)
        };
        let is_the_whole = |sum: Number| sum == Number::ONE || self.given.contains(&sum);
        let is_the_rest = |other: &Outcome| {
            other.value != outcome.value
                && other.is_left_over != outcome.is_left_over
                && is_the_whole(&outcome.value + &other.value)
        };
        self.outcomes.iter().any(is_the_rest) && outcome.is_left_over != asks_what_is_left()
    }

    /// Whether `outcome` is what the side with no gap makes, as at the end of a check.
    fn is_the_other_side(&self, outcome: &Outcome) -> bool {
        matches!(&self.problem.asks, ProblemKind::Gap { known, .. } if known.value().as_ref() == Ok(&outcome.value))
    }

    /// Whether the numbers before the last one only lead up to it: `15/4 so 15`, or `15, 30, 45`.
    pub(super) fn leads_up_to_the_last(&self) -> bool {
        let is_lone = |outcome: &Outcome| outcome.expr.is_single() && outcome.work.is_none();
        let [first, .., last] = self.outcomes else { return false };
        let counts_up = || {
            let is_a_multiple = |(outcome, count): (&Outcome, usize)| {
                is_lone(outcome) && outcome.value == &first.value * &Number::count(count)
            };
            self.outcomes.iter().zip(1..).all(is_a_multiple)
                && (self.outcomes.len() > 2 || self.is_on_the_way(&first.value))
        };
        is_lone(last) && (self.page.before_so == Some(self.outcomes.len() - 1) || counts_up())
    }

    /// Whether the working goes on from `outcome`, which makes it a step even if it was called an answer.
    fn is_used_later(&self, outcome: &Outcome) -> bool {
        let mut later =
            self.outcomes.iter().rev().take_while(|other| !std::ptr::eq(*other, outcome));
        later.any(|other| other.uses(&outcome.value))
    }

    /// Whether other numbers stand as loosely as the right one, so that it may be one guess of several.
    fn has_rivals(
        &self,
        before: &[Outcome],
        right: &Outcome,
        after: &[Outcome],
        is_marked: bool,
    ) -> bool {
        let sides = self.page.ledger.working.links().flat_map(|link| [link.left, link.right]);
        let worked: BTreeSet<Number> = sides.flat_map(|side| numbers_in(&side.expr)).collect();
        let is_loose = |outcome: &&Outcome| {
            let is_the_last = after.last().is_some_and(|last| std::ptr::eq(last, *outcome));
            let stands_alone = outcome.role != Role::Worked && !worked.contains(&outcome.value);
            (outcome.role == Role::Answer
                || outcome.role == Role::Stated && is_the_last
                || stands_alone)
                && self.is_a_rival(outcome)
        };
        let leads_up = after.is_empty() && self.leads_up_to_the_last();
        let earlier =
            before.iter().filter(is_loose).filter(|it| !leads_up || it.role == Role::Answer);
        let rivals: Vec<&Outcome> = earlier.chain(after.iter().filter(is_loose)).collect();
        let is_put_forward = |rival: &&Outcome| {
            rival.role == Role::Answer
                || rival.role == Role::Stated
                    && (!matches!(right.role, Role::Worked | Role::Answer)
                        || !self.is_on_the_way(&rival.value))
        };
        let is_earned = is_marked || right.role == Role::Worked;
        rivals.iter().any(is_put_forward)
            || rivals.iter().map(|rival| &rival.value).collect::<BTreeSet<_>>().len() > 2
            || !is_earned
                && (rivals.iter().any(|it| !self.is_on_the_way(&it.value))
                    || after.iter().any(|it| is_loose(&it)))
    }

    /// A text that lacks the right number: is it wrong, or only on its way?
    fn ends_elsewhere(&self) -> Ending<'a> {
        let is_called_the_answer = |it: &&Outcome| {
            it.role == Role::Answer && it.expr.is_single() && !self.is_used_later(it)
        };
        let last = self.outcomes.last().filter(|last| last.role != Role::Part);
        let Some(last) = self
            .outcomes
            .iter()
            .rfind(is_called_the_answer)
            .or(last)
            .filter(|it| it.expr.is_single())
        else {
            return self.unanswered();
        };
        if let Some(query) = self.in_another_form(last) {
            return Ending::Queried(query, Answer::NotFound);
        }
        // A sentence that checks an answer has the right number inside a sum.
        let is_worked_with = self.is_a_sentence()
            && !self.given.contains(self.answer)
            && self.outcomes.iter().any(|it| it.uses(self.answer));
        match self.as_an_answer(last) {
            Ending::Wrong(expr) if is_worked_with => in_doubt(expr),
            Ending::Suspect(_) if is_worked_with => Ending::NoAnswer,
            ending => ending,
        }
    }

    /// What to ask if `outcome` is the right amount, but in another unit or over another bottom.
    fn in_another_form(&self, outcome: &Outcome) -> Option<Query> {
        let units = self
            .outcomes
            .iter()
            .filter_map(|it| it.label.as_ref())
            .filter(|it| matches!(it, Label::Unit(_)));
        let has_several = units.map(Label::to_string).collect::<BTreeSet<_>>().len() > 1
            && outcome.role != Role::Worked;
        self.in_another_unit(
            outcome,
            if has_several { Some(&Label::Several) } else { outcome.label.as_ref() },
        )
        .or_else(|| {
            let is_unrenamed = outcome.expr.has_a_bar()
                && outcome.work.as_ref().is_none_or(|work| !work.is_single());
            (is_unrenamed && self.problem.is_worth_its_fraction(&outcome.value)).then(|| {
                Query::sure(
                    "That is the right amount. Now rename it to fit the fraction with the gap.",
                )
            })
        })
    }

    fn as_an_answer(&self, outcome: &'a Outcome) -> Ending<'a> {
        let Outcome { expr, value, role, .. } = outcome;
        let is_given =
            self.given.contains(value) || self.problem.parts_either_way_up().contains(value);
        let is_renaming = !self.given.contains(value)
            || !expr.has_a_bar()
            || outcome.work.as_ref().is_some_and(Expr::is_single)
            || self.problem.subject().nodes().contains(&expr);
        let is_understood =
            self.page.ledger.working.manner != Manner::InPart && self.page.hedge.is_none();
        let is_part_of_answer = !self.answer.is_whole()
            && [self.answer.numerator(), self.answer.denominator()].contains(value);
        let (is_on_the_way, is_predicted) =
            (|| self.is_on_the_way(value), || self.is_predicted(outcome));
        // "Put the 6 over 1", "make the 6 1/6"
        let is_a_given_turned = match expr {
            Expr::Fraction { top, bottom } => *bottom == Number::ONE && self.given.contains(top),
            Expr::Mixed { whole, bottom, .. } => whole == bottom && self.given.contains(whole),
            _ => false,
        };
        let counts_parts = is_part_of_answer && outcome.label.is_some() && *role != Role::Answer;
        match role {
            _ if self.problem.is_repeated_by(expr)
                || self.page.told.is_some() && is_on_the_way() =>
            {
                Ending::NoAnswer
            }
            _ if self.is_a_sentence() && (is_a_given_turned || counts_parts) => self.unanswered(),
            Role::Answer if is_understood || !is_on_the_way() || is_predicted() => {
                Ending::Wrong(expr)
            }
            Role::Mention | Role::Stated if self.outcomes.len() == 1 && is_understood => {
                Ending::Wrong(expr)
            }
            _ if is_part_of_answer || is_given && (is_renaming || !is_predicted()) => {
                self.unanswered()
            }
            Role::Worked
                if self.problem.story.is_hidden
                    && self.problem.has_one_step()
                    && self.follows_so()
                    && !is_on_the_way()
                    && self.is_a_rival(outcome) =>
            {
                Ending::Suspect(expr)
            }
            Role::Worked if !self.problem.has_one_step() => Ending::NoAnswer,
            Role::Worked if is_predicted() => Ending::Suspect(expr),
            Role::Worked => self.unanswered(),
            _ if is_predicted() && is_on_the_way() && !is_given => Ending::Suspect(expr),
            _ if is_predicted() => Ending::Wrong(expr),
            _ if is_on_the_way() || !self.is_a_rival(outcome) => self.unanswered(),
            _ if *role == Role::Stated || is_understood => Ending::Wrong(expr),
            _ => in_doubt(expr),
        }
    }

    fn unanswered(&self) -> Ending<'a> {
        let remainder = "Now write the remainder as a fraction: what part of one more group is it?";
        let query = self
            .page
            .has_remainder
            .then(|| Query::sure(remainder))
            .or(self.page.hedge.map(|hedge| hedge.query()));
        query.map_or(Ending::NoAnswer, |query| Ending::Queried(query, Answer::NotFound))
    }
}

fn in_doubt(expr: &Expr) -> Ending<'_> {
    let message =
        message!("Is {expr} your answer? Check your working, then type just your answer.", expr);
    Ending::Queried(Query::unsure(message), Answer::Wrong)
}
