//! The first link of a chain that starts with a word. Of the things that the word could stand for,
//! one that makes the claim true is taken.

use super::{Done, Footing, Listener, Role, side, sum};
use crate::proof::link::Side;
use crate::syntax::{Hedge, Phrase, Relation, Says, Step, Topic, Voice};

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

        let mut lefts = self.spoken_of(&first);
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
        let fits = |left: &&Side| is_one_result || self.pieces(&right, left).is_some();
        let found = lefts.iter().filter(says_something).find(holds);
        if let Some(left) = found.or_else(|| lefts.iter().filter(fits).find(is_rescued)).cloned() {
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

    /// What `first` may stand for among the things said so far, likeliest first.
    fn spoken_of(&self, first: &Phrase) -> Vec<Side> {
        let last = self.heard.working.chains.last();
        let candidates =
            || self.candidates(&first.says).into_iter().filter_map(|expr| Side::new(expr).ok());
        match first.topic() {
            Some(Topic::Same) => last.map(|chain| chain.topic().clone()).into_iter().collect(),
            Some(Topic::Each) => Vec::new(),
            Some(Topic::Unsaid | Topic::It | Topic::That | Topic::Them) => {
                let ends = last.into_iter().flat_map(|chain| [chain.last(), chain.topic()]);
                candidates().chain(ends.cloned()).collect()
            }
            _ => candidates().collect(),
        }
    }

    /// In a round, "it is 28/30 + 1/30" would be passed over if it were false, so it could be one
    /// of many tries. It counts only if it renames each term.
    pub(super) fn may_be_lucky(&self, first: &Phrase, left: &Side, right: &Side) -> bool {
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
}
