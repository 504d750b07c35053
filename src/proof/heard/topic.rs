//! What "it", "them" and the like stand for. Of the things that they could be, one that makes the
//! claim true is taken.

use super::{Done, Footing, Listener, Role, side, sum};
use crate::proof::link::Side;
use crate::proof::{Asks, Problem, Task};
use crate::syntax::{
    Cause, Expr, Hedge, Label, Op, Phrase, ReadError, Relation, Says, Span, Step, Topic, Voice,
};

/// A sum told over more phrases than this is not followed further.
const MAX_TOLD_NODES: usize = 40;
const MAX_CANDIDATES: usize = 8;

/// `left` and then the operation, with no brackets that the order does not need.
fn then(left: Expr, op: Op, right: Expr) -> Expr {
    let is_sum = matches!(op, Op::Add | Op::Subtract);
    let mut parts = match left {
        Expr::Sum(parts) if is_sum => parts,
        Expr::Product(parts) if !is_sum => parts,
        other => vec![(if is_sum { Op::Add } else { Op::Multiply }, other)],
    };
    match right {
        // "times it by 3 divided by 4" goes on from left to right.
        Expr::Sum(more) if is_sum => parts.extend(with_first(op, more)),
        Expr::Product(more) if !is_sum => parts.extend(with_first(op, more)),
        other => parts.push((op, other)),
    }
    if is_sum { Expr::Sum(parts) } else { Expr::Product(parts) }
}

fn with_first(op: Op, parts: Vec<(Op, Expr)>) -> impl Iterator<Item = (Op, Expr)> {
    parts
        .into_iter()
        .enumerate()
        .map(move |(index, (own, part))| (if index == 0 { op } else { own }, part))
}

fn folded(items: Vec<Expr>, op: Op) -> Option<Expr> {
    Some(items)
        .filter(|items| items.len() > 1)?
        .into_iter()
        .reduce(|left, right| then(left, op, right))
}

/// `fraction` with `change` made to the parts that `topic` names.
fn with_parts(fraction: &Expr, topic: Topic, change: impl Fn(Expr) -> Expr) -> Option<Expr> {
    let Expr::Fraction { top, bottom } = fraction else { return None };
    let part = |part: &_, other| {
        let part = Expr::Whole(Clone::clone(part));
        if topic == other { part } else { change(part) }
    };
    Some(Expr::over(part(top, Topic::Bottom), part(bottom, Topic::Top)))
}

impl Listener<'_> {
    /// The results of the chains so far, latest first.
    fn results(&self) -> impl Iterator<Item = &Expr> {
        self.heard
            .working
            .chains
            .iter()
            .rev()
            .take(2 * MAX_CANDIDATES)
            .map(|chain| &chain.last().expr)
    }

    /// The numbers that the question gives.
    fn given(&self) -> Vec<Expr> {
        match self.task {
            Task::Round(round) => round.bids.iter().map(|bid| bid.face.clone()).collect(),
            Task::Problem(problem) => match (problem.compared(), problem.subject()) {
                (Some((left, right)), _) => vec![left.clone(), right.clone()],
                (None, Expr::Sum(parts) | Expr::Product(parts)) => {
                    parts.iter().map(|(_, part)| part.clone()).collect()
                }
                (None, subject) => vec![subject.clone()],
            },
            Task::Claims => Vec::new(),
        }
    }

    /// What "it" may be, as the thing that something is done to.
    fn objects(&self) -> Vec<Expr> {
        let mut all = self.told.clone().unwrap_or_default();
        all.extend(self.results().take(2).cloned());
        all.extend(self.given().into_iter().rev().take(3));
        all.truncate(MAX_CANDIDATES);
        all
    }

    /// What "them" may be: the last sum's terms, the last few results, or the question's own
    /// numbers.
    fn groups(&self) -> Vec<Vec<Expr>> {
        let mut groups = Vec::new();
        if let Some(Expr::Sum(terms)) = self.results().next() {
            groups.push(terms.iter().map(|(_, term)| term.clone()).collect());
        }
        let (given, singles) =
            (self.given(), || self.results().filter(|result| result.is_single()));
        for has_a_bar in [true, false] {
            let mut last: Vec<Expr> = singles()
                .filter(|result| result.has_a_bar() == has_a_bar)
                .take(given.len().max(2))
                .cloned()
                .collect();
            last.reverse();
            groups.push(last);
        }
        groups.push(given);
        groups.retain(|group| group.len() > 1);
        groups
    }

    /// What a phrase with a word in place of a number may come to, likeliest first.
    fn candidates(&self, says: &Says) -> Vec<Expr> {
        let objects = || self.objects().into_iter();
        let mut all: Vec<Expr> = match says {
            Says::Applied(topic, op, by) if topic.is_part() => objects()
                .filter_map(|fraction| {
                    with_parts(&fraction, *topic, |part| then(part, *op, by.clone()))
                })
                .collect(),
            Says::Reversed(first, op, topic) if topic.is_part() => objects()
                .filter_map(|fraction| {
                    with_parts(&fraction, *topic, |part| then(first.clone(), *op, part))
                })
                .collect(),
            Says::Applied(_, op, by) => {
                objects().map(|object| then(object, *op, by.clone())).collect()
            }
            Says::Reversed(first, op, _) => {
                objects().map(|object| then(first.clone(), *op, object)).collect()
            }
            Says::Combined(Topic::Top, op) => {
                let top = |fraction: Expr| {
                    if let Expr::Fraction { top, .. } = fraction {
                        Some(Expr::Whole(top))
                    } else {
                        None
                    }
                };
                let tops = self.groups().into_iter().filter_map(|group| {
                    folded(group.into_iter().map(top).collect::<Option<_>>()?, *op)
                });
                tops.chain(self.groups().into_iter().filter_map(|group| folded(group, *op)))
                    .collect()
            }
            Says::Combined(topic, _) if topic.is_part() => Vec::new(),
            Says::Combined(_, op) => {
                self.groups().into_iter().filter_map(|group| folded(group, *op)).collect()
            }
            Says::Topic(Topic::Them) => self.groups().into_iter().map(sum).collect(),
            Says::Topic(topic) if topic.is_part() => Vec::new(),
            Says::Topic(_) => self.told.clone().unwrap_or_default(),
            Says::List(items) => vec![sum(items.clone())],
            Says::Expr(expr) => vec![expr.clone()],
            Says::Remainder(..) => Vec::new(),
        };
        all.retain(|candidate| {
            matches!(says, Says::List(_)) || candidate.nodes().len() <= MAX_TOLD_NODES
        });
        all
    }

    /// A phrase with no claim about it, to which a later "it" may refer.
    pub(super) fn mention(&mut self, phrase: Phrase) -> Done {
        match &phrase.says {
            Says::List(_) => return self.lone(phrase, Role::Mention),
            Says::Topic(topic) if !topic.is_part() => {}
            says => {
                let told = self.candidates(says);
                self.check_for_start(phrase.span)?;
                let is_plain =
                    !self.is_lost && !matches!(says, Says::Combined(..) | Says::Topic(_));
                let is_about_parts = matches!(says, Says::Topic(_)) || says.acts_on_parts();
                if let (true, Some(first)) = (is_plain && !is_about_parts, told.first()) {
                    let first = side(first.clone(), phrase.span)?;
                    self.start(first, None);
                    self.keep_outcome(Role::Mention, None);
                } else {
                    self.is_lost = true;
                }
                self.told = Some(told);
            }
        }
        Ok(())
    }

    /// In signs, `+ 1/2` needs something to be added to.
    fn check_for_start(&self, span: Span) -> Done {
        let has_start = self.last_side().is_some() || self.task.subject().is_some();
        if self.is_signs() && !has_start { Err(self.missing_before(span)) } else { Ok(()) }
    }

    fn missing_before(&self, span: Span) -> ReadError {
        let sign = span.text_in(self.text).split_whitespace().next().unwrap_or_default();
        Cause::MissingBefore(sign.to_owned()).at(Span { end: span.start + sign.len(), ..span })
    }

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
            self.chains()
                .last_mut()
                .into_iter()
                .for_each(|chain| chain.is_from_task = is_from_task);
        }
    }

    fn start_from_task(&mut self, span: Span) -> Done {
        let subject = self.task.subject().ok_or_else(|| self.missing_before(span))?;
        let first = side(subject.clone(), span)?;
        self.start(first, None);
        self.chains().last_mut().into_iter().for_each(|chain| chain.is_from_task = true);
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
