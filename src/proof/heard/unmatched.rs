//! A first link that nothing said before makes true: how far it can be held against its writer.

use super::{Done, Footing, Listener, Role};
use crate::proof::link::Side;
use crate::syntax::{Expr, Phrase, Relation, Says, Step, Topic, Voice};

impl Listener<'_> {
    /// A link that nothing said before makes true. It is about the question, or false, or no claim
    /// at all.
    pub(super) fn unmatched_link(
        &mut self,
        first: Phrase,
        step: Step,
        right: &Side,
        likeliest: Option<Side>,
    ) -> Done {
        let (relation, topic) = (step.joint.relation, first.topic());
        let is_equal = relation == Relation::Equal;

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
        let footing =
            self.unmatched_footing(&first, &step, right, likeliest.as_ref(), is_about_task);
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

    /// How surely `first` was meant to stand for `likeliest`. With `is_about_task`, the link is true of the question.
    fn unmatched_footing(
        &self,
        first: &Phrase,
        step: &Step,
        right: &Side,
        likeliest: Option<&Side>,
        is_about_task: bool,
    ) -> Footing {
        if matches!(first.says, Says::List(_)) {
            return self.list_footing(first, step.joint.voice);
        }
        let Some(left) = likeliest else { return Footing::Idle };
        let (is_equal, topic) = (step.joint.relation == Relation::Equal, first.topic());
        let is_said_again = self.last_side().is_some_and(|last| last.expr == right.expr);
        let starts_a_sum = is_equal && !right.expr.is_single();
        // "To get 3/5, you …" says what the next step is for.
        let is_a_purpose = topic == Some(Topic::Unsaid) && self.given().contains(&right.expr);
        // After one number, "it is 45" gives a new one. Only "which is 45" may rename the old.
        let is_a_new_number =
            is_equal && left.expr.is_single() && (topic != Some(Topic::That) || is_about_task);
        if first.says.acts_on_parts()
            || is_said_again
            || starts_a_sum
            || is_a_purpose
            || is_a_new_number
        {
            Footing::Idle
        } else if self.is_lost
            || matches!(first.says, Says::Combined(..))
            || topic == Some(Topic::Them)
        {
            Footing::Shaky
        } else {
            Footing::Firm
        }
    }

    /// How surely the "and" of `list` was meant as a plus.
    fn list_footing(&self, list: &Phrase, voice: Voice) -> Footing {
        if list.is_fragment && self.task.round().is_none() {
            Footing::of_a_fragment(voice)
        } else if self.is_lost || list.is_fragment || self.problem().is_some() && !self.is_signs() {
            Footing::Shaky
        } else {
            Footing::Firm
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
