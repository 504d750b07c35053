//! The first link of a chain that starts with a word. Of the things that the word could stand for,
//! one that makes the claim true is taken.

use super::{Done, Footing, Listener, Role, side, sum};
use crate::proof::link::{Origin, Side};
use crate::proof::{Asks, Problem};
use crate::syntax::{Expr, Hedge, Label, Phrase, Relation, Says, Span, Step, Topic, Voice};

impl Listener<'_> {
    /// The first link of a chain whose first phrase is not one expression.
    pub(super) fn first_link(&mut self, first: Phrase, step: Step) -> Done {
        let topic = first.topic();
        if matches!(first.says, Says::Applied(..)) {
            self.check_for_start(first.span)?;
        }
        if step.joint.voice == Voice::Typed
            && topic == Some(Topic::Unsaid)
            && self.told.is_none()
            && !self.is_lost
        {
            return self.go_on(step);
        }
        let right = match &step.right.says {
            Says::Expr(expr) => side(expr.clone(), step.right.span)?,
            Says::List(items) => side(sum(items.clone()), step.right.span)?,
            Says::Remainder(..)
                if self.last_side().is_some_and(|last| last.expr.as_division().is_some()) =>
            {
                return self.link(step, Footing::Firm);
            }
            _ => return self.lone(step.right, Role::Mention),
        };
        let is_equal = step.joint.relation == Relation::Equal;
        let is_answer = is_equal
            && right.expr.is_single()
            && self.problem().is_some_and(|problem| problem.compared().is_none());
        let finishes_a_sum = self
            .last_side()
            .is_some_and(|last| !last.expr.is_single() && last.value == right.value);
        if is_answer && topic == Some(Topic::Answer) && finishes_a_sum {
            self.link(step, Footing::Firm)?;
            self.mark_last(|_| true);
            return Ok(());
        } else if is_answer && matches!(topic, Some(Topic::Answer | Topic::There))
            || is_equal && topic.is_some_and(Topic::is_part)
        {
            let is_sought = self.problem().is_some_and(|problem| problem.has_gap_in(topic));
            let role = topic.filter(|_| !is_sought).map_or(Role::Stated, Topic::role);
            return self.lone(step.right, role);
        } else if step.joint.relation == Relation::Differs
            && self.problem().is_some()
            && topic.is_some()
        {
            self.heard.hedge = Some((Hedge::Denied, step.right.span));
            return Ok(());
        }

        let mut lefts: Vec<Side> = Vec::new();
        if topic == Some(Topic::Same) {
            lefts.extend(self.heard.working.chains.last().map(|chain| chain.topic().clone()));
        } else if topic != Some(Topic::Each) {
            lefts.extend(
                self.candidates(&first.says).into_iter().filter_map(|expr| Side::new(expr).ok()),
            );
        }
        if matches!(topic, Some(Topic::Unsaid | Topic::It | Topic::That | Topic::Them)) {
            lefts.extend(
                self.heard
                    .working
                    .chains
                    .last()
                    .into_iter()
                    .flat_map(|chain| [chain.last().clone(), chain.topic().clone()]),
            );
        }
        lefts.retain(|left| !self.may_be_lucky(&first, left, &right));
        let spoken_of = lefts.len();
        if topic == Some(Topic::It) && is_equal && self.problem().is_some() {
            lefts.extend(
                self.given()
                    .into_iter()
                    .filter_map(|given| Side::new(given).ok())
                    .filter(|given| given.value == right.value && self.told.is_some()),
            );
        }
        // "I got 1/2 + 1/4 = 3/4" says nothing of what came before, and "it is 5/6" only says 5/6
        // again.
        let says_something = |left: &&Side| left.expr != right.expr;
        let holds = |left: &&Side| left.stands(step.joint.relation, &right);
        let is_rescued = |left: &&Side| {
            self.second_reading(left, step.joint, &right, step.right.label.as_ref()).is_some()
        };
        let is_one_result =
            right.expr.is_single() || topic.is_none() || matches!(step.right.says, Says::List(_));
        let found = lefts.iter().filter(says_something).find(holds);
        if let Some(left) =
            found.or_else(|| lefts.iter().filter(|_| is_one_result).find(is_rescued)).cloned()
        {
            let is_marked = is_answer && topic == Some(Topic::It) && left.expr.is_single();
            self.go_on_from(left, first.label);
            self.link(step, Footing::Firm)?;
            if is_marked {
                self.mark_last(|role| role == Role::Worked);
            }
            return Ok(());
        }
        if self.claim_of_each(&first, &step, &right) {
            return Ok(());
        }
        self.unmatched_link(first, step, &right, lefts.into_iter().take(spoken_of).next())
    }

    /// In a round, "it is 28/30 + 1/30" would be passed over if it were false, so it could be one
    /// of many tries. It counts only if it renames each term.
    fn may_be_lucky(&self, first: &Phrase, left: &Side, right: &Side) -> bool {
        let terms = |side: &Side| {
            let mut values: Vec<_> =
                side.expr.children().iter().map(|term| term.value().ok()).collect();
            values.sort();
            values
        };
        self.task.round().is_some()
            && !matches!(first.says, Says::List(_))
            && left.value == right.value
            && !left.expr.is_single()
            && !right.expr.is_single()
            && terms(left) != terms(right)
    }

    /// Goes on from `left`: in the last chain if it ends there, and else in a new one.
    fn go_on_from(&mut self, left: Side, label: Option<Label>) {
        if self.last_side().is_none_or(|last| last.expr != left.expr) {
            let is_from_task = self.task.subject() == Some(&left.expr);
            self.start(left, label);
            if is_from_task {
                self.mark_from_task();
            }
        }
    }

    fn mark_from_task(&mut self) {
        self.chains().last_mut().into_iter().for_each(|chain| chain.origin = Origin::Task);
    }

    fn start_from_task(&mut self, span: Span) -> Done {
        let subject = self.task.subject().ok_or_else(|| self.missing_before(span))?;
        let first = side(subject.clone(), span)?;
        self.start(first, None);
        self.mark_from_task();
        Ok(())
    }

    /// A chain that starts with a typed relation goes on from what came before, or from the
    /// question.
    fn go_on(&mut self, step: Step) -> Done {
        if self.last_side().is_none() {
            // To 3/4 = ?/12, "= 9" means the 9 alone. It does not say that 3/4 is 9.
            let fills_gap = |problem: &Problem| match &step.right.says {
                Says::Expr(expr) => problem.is_for_the_gap(expr),
                _ => false,
            };
            if step.joint.relation == Relation::Equal && self.problem().is_some_and(fills_gap)
                || !self.is_signs() && self.task.subject().is_none()
            {
                return self.lone(step.right, Role::Answer);
            }
            self.start_from_task(step.joint.span)?;
        }
        self.link(step, Footing::Firm)
    }

    /// Makes the claim of each of several, if that is what was said or the only way that it is
    /// true.
    fn claim_of_each(&mut self, first: &Phrase, step: &Step, right: &Side) -> bool {
        let is_plural = step.joint.voice == Voice::Plural;
        let items = match &first.says {
            Says::List(items) if is_plural => items.clone(),
            Says::Topic(Topic::Each) if self.task.round().is_some() => self.given(),
            Says::Topic(Topic::Each | Topic::Them) => {
                self.groups().into_iter().next().unwrap_or_default()
            }
            _ => return false,
        };
        let items: Vec<Side> = items.into_iter().filter_map(|item| Side::new(item).ok()).collect();
        let is_true = items.iter().all(|item| item.stands(step.joint.relation, right));
        let is_meant = first.topic() == Some(Topic::Each)
            && self.task.round().is_some()
            && step.joint.relation != Relation::Equal
            || first.topic().is_none() && step.joint.relation != Relation::Equal;
        if items.is_empty() || !(is_true || is_meant) {
            return false;
        }
        for item in items {
            self.start(item, None);
            self.push(step.joint.relation, right.clone(), None);
        }
        true
    }

    /// A link that nothing said before makes true. It is about the question, or false, or no claim
    /// at all.
    fn unmatched_link(
        &mut self,
        first: Phrase,
        step: Step,
        right: &Side,
        likeliest: Option<Side>,
    ) -> Done {
        let (relation, topic) = (step.joint.relation, first.topic());
        let is_equal = relation == Relation::Equal;
        let is_said_again = self.last_side().is_some_and(|last| last.expr == right.expr);
        let subject = self.task.subject().and_then(|subject| Side::new(subject.clone()).ok());
        let is_about_task = !matches!(first.says, Says::List(_))
            && subject.is_some_and(|subject| {
                subject.stands(relation, right) && !self.may_be_lucky(&first, &subject, right)
            });
        let is_result = is_equal && right.expr.is_single() && self.problem().is_some();
        if is_about_task && !is_result && (self.problem().is_none() || is_equal) {
            self.start_from_task(first.span)?;
            return self.link(step, Footing::Firm);
        }
        let is_work = |left: &Side| !left.expr.is_single();
        let is_about_parts = first.says.acts_on_parts();
        // "To get 3/5, you …" says what the next step is for.
        let is_a_purpose = topic == Some(Topic::Unsaid) && self.given().contains(&right.expr);
        let footing = match (&first.says, &likeliest) {
            (Says::List(_), _) if first.is_fragment && self.task.round().is_none() => {
                Footing::of_a_fragment(step.joint.voice)
            }
            (Says::List(_), _)
                if self.is_lost
                    || first.is_fragment
                    || self.problem().is_some() && !self.is_signs() =>
            {
                Footing::Shaky
            }
            (Says::List(_), _) => Footing::Firm,
            (_, None) => Footing::Idle,
            _ if is_about_parts || is_said_again || is_equal && !right.expr.is_single() => {
                Footing::Idle
            }
            (_, Some(left))
                if is_a_purpose
                    || is_equal
                        && !is_work(left)
                        && (topic != Some(Topic::That) || is_about_task) =>
            {
                Footing::Idle
            }
            _ if self.is_lost
                || matches!(first.says, Says::Combined(..))
                || topic == Some(Topic::Them) =>
            {
                Footing::Shaky
            }
            _ => Footing::Firm,
        };
        let was_told = self.told.is_some() || topic.is_none();
        match likeliest {
            Some(left)
                if footing == Footing::Firm
                    || footing == Footing::Shaky && self.problem().is_none() =>
            {
                self.go_on_from(left, first.label);
                self.link(step, footing)
            }
            _ if self.claims_the_total(&step, right) => {
                let is_plain = topic == Some(Topic::It) && !was_told && !self.is_lost;
                self.start_from_task(first.span)?;
                self.link(step, if is_plain { Footing::Firm } else { Footing::Shaky })
            }
            _ => {
                self.heard.excused += usize::from(footing == Footing::Shaky);
                let role =
                    if was_told { Role::Told } else { topic.map_or(Role::Told, Topic::role) };
                self.lone(step.right, if is_equal { role } else { Role::Part })
            }
        }
    }

    /// Whether, in a round, a result with nothing to stand on is put forward as what the bids make.
    fn claims_the_total(&self, step: &Step, right: &Side) -> bool {
        self.task.round().is_some_and(|round| {
            let is_a_card = round
                .bids
                .iter()
                .chain([&round.goal])
                .any(|card| right.value.as_ref() == Some(&card.value));
            let is_a_count = matches!(right.expr, Expr::Whole(_)) && !round.total.is_whole();
            let is_known = self.heard.working.links().any(|link| link.right.value == right.value);
            step.joint.relation != Relation::Equal
                || right.expr.is_single() && !is_a_card && !is_a_count && !is_known
        })
    }
}

impl Problem {
    /// Whether the missing number is the top or the bottom that `topic` names.
    fn has_gap_in(&self, topic: Option<Topic>) -> bool {
        let Asks::Gap { equation, filled: Expr::Fraction { top, .. }, missing, .. } = &self.asks
        else {
            return false;
        };
        equation.is_in_fraction()
            && topic == Some(if top == missing { Topic::Top } else { Topic::Bottom })
    }
}
