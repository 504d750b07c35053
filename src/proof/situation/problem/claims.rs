//! Makes a link of a claim: by the first filling that makes it true, or else as surely as it was meant.

use super::outcome::Role;
use super::{Done, ProblemReader};
use crate::number::Number;
use crate::proof::link::{Origin, Side};
use crate::proof::situation::ledger::side;
use crate::proof::{Problem, Task};
use crate::syntax::{Expr, Op, Relation};
use crate::words::{Hedge, Hole, Joint, Label, Manner, Phrase, Term, Voice};

/// How surely a claim is the one that the student meant to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    Sure,
    /// It may be misread. If it is false it is queried, or in a problem passed over.
    Unsure,
    /// It is a claim only if it is true.
    IfTrue,
}

impl Certainty {
    /// "The square of 1/2 is 1/4" does not say that 1/2 is 1/4. A typed sign is likelier to be about
    /// its neighbours.
    fn of(phrase: &Phrase, joint: Joint) -> Self {
        match joint.voice {
            _ if !phrase.is_fragment => Self::Sure,
            Voice::Typed => Self::Unsure,
            _ => Self::IfTrue,
        }
    }
}

impl ProblemReader<'_> {
    pub(super) fn claim(&mut self, subject: Phrase, joint: Joint, object: Phrase) -> Done {
        let opens_a_line = joint.voice == Voice::Typed && self.told.is_none() && !self.is_lost;
        match subject.term {
            Term::Written(_) => {
                let certainty = Certainty::of(&subject, joint);
                let pieces = self.pieces_in(&subject, &object);
                if let Term::Written(operand) = subject.term {
                    self.start(side(pieces.unwrap_or(operand.expr), subject.span)?, subject.label);
                }
                self.link(joint, object, certainty)
            }
            Term::Hole(Hole::Previous) => self.link(joint, object, Certainty::Sure),
            Term::Hole(Hole::Unsaid) if opens_a_line => self.go_on(subject, joint, object),
            _ => self.claim_with_a_hole(subject, joint, object),
        }
    }

    /// `2 ÷ 1/4` for "2 wholes = 8", where the problem is how many quarters.
    fn pieces_in(&self, wholes: &Phrase, count: &Phrase) -> Option<Expr> {
        let Expr::Product(asked) = self.task.subject().filter(|_| wholes.is_in_wholes)? else {
            return None;
        };
        let [_, piece @ (Op::Divide, _)] = asked.as_slice() else { return None };
        let pieces = Expr::Product(vec![(Op::Multiply, wholes.written()?.clone()), piece.clone()]);
        (pieces.value() == count.written()?.value()).then_some(pieces)
    }

    /// A typed relation with nothing before it goes on from the line above, or from the question.
    fn go_on(&mut self, subject: Phrase, joint: Joint, object: Phrase) -> Done {
        if self.ledger.last().is_none() {
            // To 3/4 = ?/12, "= 9" means the 9 alone. It does not say that 3/4 is 9.
            let fills_gap =
                |problem: &Problem| object.written().is_some_and(|it| problem.is_for_the_gap(it));
            if joint.relation == Relation::Equal && self.problem().is_some_and(fills_gap)
                || !self.ledger.is_signs() && self.task.subject().is_none()
            {
                return self.lone(object, Role::Answer);
            }
            let question = self.task.subject().ok_or_else(|| self.missing_before(subject.span))?;
            self.ledger.start(side(question.clone(), subject.span)?, Origin::Task);
        }
        self.link(joint, object, Certainty::Sure)
    }

    /// Goes on from `left`: in the last chain if it ends there, and else in a new one.
    fn go_on_from(&mut self, left: Side, label: Option<Label>) {
        if self.ledger.last().is_none_or(|last| last.expr != left.expr) {
            let is_from_task = self.task.subject() == Some(&left.expr);
            self.start(left, label);
            self.chains()
                .last_mut()
                .filter(|_| is_from_task)
                .into_iter()
                .for_each(|it| it.origin = Origin::Task);
        }
    }

    fn claim_with_a_hole(&mut self, subject: Phrase, joint: Joint, object: Phrase) -> Done {
        let (hole, is_equal) = (subject.hole(), joint.relation == Relation::Equal);
        if matches!(subject.term, Term::Operation(..)) {
            self.check_for_start(subject.span)?;
        }
        let is_written = object.items().iter().all(|it| it.written().is_some());
        let Some(right) = self.fillings(&object.term).pop().filter(|_| is_written) else {
            let follows_division =
                self.ledger.last().is_some_and(|last| last.expr.as_division().is_some());
            return match object.term {
                Term::Remainder(..) if follows_division => {
                    self.link(joint, object, Certainty::Sure)
                }
                _ => self.lone(object, Role::Mention),
            };
        };
        let right = side(right, object.span)?;
        if is_equal {
            self.note_part(subject.term.hole(), right.value.as_ref());
        }
        let is_a_result = is_equal
            && right.expr.is_single()
            && self.problem().is_some_and(|it| it.compared().is_none());
        let finishes_a_sum = self
            .ledger
            .last()
            .is_some_and(|last| !last.expr.is_single() && last.value == right.value);
        match hole {
            Some(Hole::Answer) if is_a_result && finishes_a_sum => {
                self.link(joint, object, Certainty::Sure)?;
                self.mark_last(|_| true);
                return Ok(());
            }
            Some(hole)
                if is_a_result && matches!(hole, Hole::Answer | Hole::There)
                    || is_equal && hole.is_part() =>
            {
                let is_sought = self.problem().is_some_and(|problem| problem.has_gap_in(hole));
                return self.lone(object, if is_sought { Role::Stated } else { hole.into() });
            }
            Some(_) if joint.relation == Relation::Differs && self.problem().is_some() => {
                self.hedge = Some(Hedge::Denied);
                return Ok(());
            }
            _ => {}
        }
        let lefts = self.subjects(&subject);
        if let Some(left) = self.true_filling(&subject, &lefts, joint, &right, &object) {
            let is_marked = is_a_result && hole == Some(Hole::It) && left.expr.is_single();
            self.go_on_from(left, subject.label);
            self.link(joint, object, Certainty::Sure)?;
            if is_marked {
                self.mark_last(|role| role == Role::Worked);
            }
            return Ok(());
        }
        if self.claim_of_each(&subject, joint, &right) {
            return Ok(());
        }
        self.unmatched(subject, joint, object, &right, lefts.into_iter().next())
    }

    /// The first of `lefts` of which the claim is true, as it stands or as it may be meant.
    fn true_filling(
        &self,
        subject: &Phrase,
        lefts: &[Side],
        joint: Joint,
        right: &Side,
        object: &Phrase,
    ) -> Option<Side> {
        // "Simplify it, and it is 3/5" renames one of the question's numbers.
        let is_renamed = subject.hole() == Some(Hole::It)
            && joint.relation == Relation::Equal
            && self.told.is_some();
        let given =
            self.given().into_iter().filter(|_| is_renamed).filter_map(|it| Side::new(it).ok());
        let mut all = lefts.iter().cloned().chain(given);
        // "It is 5/6" only says 5/6 again.
        all.find(|left| left.expr != right.expr && left.stands(joint.relation, right)).or_else(
            || {
                let is_one_result =
                    right.expr.is_single() || subject.hole().is_none() || object.items().len() > 1;
                let fits = |left: &&Side| is_one_result || self.pieces(right, left).is_some();
                lefts
                    .iter()
                    .filter(fits)
                    .find(|left| {
                        self.rereading(left, joint, right, object.label.as_ref()).is_some()
                    })
                    .cloned()
            },
        )
    }

    /// Makes the claim of each of several, if that is what was said or the only way that it is true.
    fn claim_of_each(&mut self, subject: &Phrase, joint: Joint, right: &Side) -> bool {
        let items = match &subject.term {
            Term::List(items) if joint.voice == Voice::Plural || joint.voice == Voice::Gives => {
                items.iter().filter_map(Phrase::written).cloned().collect()
            }
            // "Simplify 6/10 and 9/15, which is 3/5"
            Term::Hole(Hole::Them | Hole::That) => {
                self.groups().into_iter().next().unwrap_or_default()
            }
            _ => return false,
        };
        let items: Vec<Side> = items.into_iter().filter_map(|item| Side::new(item).ok()).collect();
        let is_meant = subject.hole().is_none() && joint.relation != Relation::Equal;
        if items.is_empty()
            || !(is_meant || items.iter().all(|item| item.stands(joint.relation, right)))
        {
            return false;
        }
        for item in items {
            self.start(item, None);
            self.push(joint.relation, right.clone(), None);
        }
        true
    }

    /// A claim that nothing said before makes true. It is about the question, or false, or no claim.
    fn unmatched(
        &mut self,
        subject: Phrase,
        joint: Joint,
        object: Phrase,
        right: &Side,
        likeliest: Option<Side>,
    ) -> Done {
        let (hole, is_equal, is_a_list) =
            (subject.hole(), joint.relation == Relation::Equal, subject.items().len() > 1);
        let question = self.task.subject().and_then(|it| Side::new(it.clone()).ok());
        let question = question.filter(|it| !is_a_list && it.stands(joint.relation, right));
        if let Some(question) = question.clone().filter(|_| is_equal && !right.expr.is_single()) {
            self.start(question, None);
            self.chains().last_mut().into_iter().for_each(|chain| chain.origin = Origin::Task);
            return self.link(joint, object, Certainty::Sure);
        }
        let is_a_new_number = |left: &Side| {
            is_equal && left.expr.is_single() && (hole != Some(Hole::That) || question.is_some())
        };
        let certainty = match &likeliest {
            _ if is_a_list && subject.is_fragment => Certainty::of(&subject, joint),
            _ if is_a_list
                && (self.is_lost || self.problem().is_some() && !self.ledger.is_signs()) =>
            {
                Certainty::Unsure
            }
            _ if is_a_list => Certainty::Sure,
            Some(left)
                if !is_a_new_number(left) && !self.claims_nothing(&subject, is_equal, right) =>
            {
                let is_vague = self.is_lost
                    || matches!(subject.term, Term::Combined(..))
                    || hole == Some(Hole::Them);
                if is_vague { Certainty::Unsure } else { Certainty::Sure }
            }
            _ => Certainty::IfTrue,
        };
        let is_kept = certainty == Certainty::Sure
            || certainty == Certainty::Unsure && self.problem().is_none();
        if let Some(left) = likeliest.filter(|_| is_kept) {
            self.go_on_from(left, subject.label);
            return self.link(joint, object, certainty);
        }
        self.excused += usize::from(certainty == Certainty::Unsure);
        let role = hole.filter(|_| self.told.is_none()).map_or(Role::Told, Role::from);
        self.lone(object, if is_equal { role } else { Role::Part })
    }

    /// Whether the words work on a top or a bottom, say the last number again, start a sum, or say
    /// what the next step is for: "to get 3/5, you …".
    fn claims_nothing(&self, subject: &Phrase, is_equal: bool, right: &Side) -> bool {
        subject.term.hole().is_some_and(Hole::is_part)
            || self.ledger.last().is_some_and(|last| last.expr == right.expr)
            || is_equal && !right.expr.is_single()
            || subject.hole() == Some(Hole::Unsaid) && self.given().contains(&right.expr)
    }

    /// Goes on from the last side, unless that is false and most likely misread.
    pub(super) fn link(&mut self, joint: Joint, object: Phrase, certainty: Certainty) -> Done {
        let mut certainty = certainty.max(Certainty::of(&object, joint));
        let count = self.as_a_count(&object).filter(|count| {
            self.ledger.last().is_some_and(|left| left.value == count.value().ok())
        });
        let expr = match object.term {
            Term::Written(operand) => count.unwrap_or(operand.expr),
            Term::Remainder(times, left) => {
                return self.remainder(times, left, object.span, certainty);
            }
            Term::List(ref items) if joint.relation != Relation::Equal => {
                return self.against_each(joint.relation, items);
            }
            // "6/10 = 18/30 and 9/15 does too"
            Term::List(ref items)
                if let Some(first) = items[0].written()
                    && self.ledger.last().is_some_and(|left| left.value == first.value().ok()) =>
            {
                first.clone()
            }
            Term::List(_) => {
                let Some(sum) = self.fillings(&object.term).pop() else { return Ok(()) };
                // "6 and 8 divided by 2 is 3 and 4" has two results.
                let follows_product =
                    matches!(self.ledger.last(), Some(Side { expr: Expr::Product(_), .. }));
                certainty = certainty.max(match () {
                    _ if follows_product && joint.voice != Voice::Typed => Certainty::IfTrue,
                    _ if self.problem().is_some() && !self.ledger.is_signs() => Certainty::Unsure,
                    _ => Certainty::Sure,
                });
                sum
            }
            _ => return self.mention(object),
        };
        let (right, label) = (side(expr, object.span)?, object.label);
        let Some(left) = self.ledger.last() else { return Ok(()) };
        if left.stands(joint.relation, &right) {
            self.push(joint.relation, right, label);
        } else if let Some(meant) = self.rereading(left, joint, &right, label.as_ref()) {
            self.take_rereading(meant, right, label);
        } else if let Some(part) = self.part_given(left, joint, &right) {
            self.push(Relation::Equal, part, None);
            self.start(right, label);
            self.keep_outcome(if object.is_fragment { Role::Part } else { Role::Told }, None);
        } else {
            let certainty = certainty.max(self.certainty_of(left, joint, &right, label.as_ref()));
            self.false_link(joint.relation, right, label, certainty, object.is_fragment);
        }
        Ok(())
    }

    fn false_link(
        &mut self,
        relation: Relation,
        right: Side,
        label: Option<Label>,
        certainty: Certainty,
        is_a_fragment: bool,
    ) {
        let left = self.ledger.last().cloned();
        // If a guess at a comparison were passed over, the lucky one would stand.
        let is_the_answer =
            self.problem().and_then(Problem::compared).zip(left.as_ref()).is_some_and(
                |((a, b), left)| [(a, b), (b, a)].contains(&(&left.expr, &right.expr)),
            );
        if certainty != Certainty::Sure {
            self.ledger.working.manner = Manner::InPart;
        }
        match (certainty, left) {
            (Certainty::IfTrue, Some(left)) if is_the_answer => {
                self.ledger.doubt(left, relation, right, Origin::Guessed)
            }
            (Certainty::Sure, _) => self.push(relation, right, label),
            (Certainty::Unsure, _) if is_the_answer || self.problem().is_none() => {
                self.push(relation, right, label)
            }
            _ => {
                self.excused += 1;
                self.start(right, label);
                if relation == Relation::Equal {
                    self.keep_outcome(if is_a_fragment { Role::Part } else { Role::Told }, None);
                }
            }
        }
    }

    /// The 12 that "2 x 6 gives 1/12" works out.
    fn part_given(&self, left: &Side, joint: Joint, right: &Side) -> Option<Side> {
        let is_meant = self.problem().is_some()
            && !self.ledger.is_signs()
            && joint.relation == Relation::Equal
            && right.expr.is_single()
            && gives_a_part(left, right);
        Side::new(Expr::Whole(left.value.clone().filter(|_| is_meant)?)).ok()
    }

    /// How far a false link is likely to be a misreading, going by its two sides alone.
    fn certainty_of(
        &self,
        left: &Side,
        joint: Joint,
        right: &Side,
        label: Option<&Label>,
    ) -> Certainty {
        let is_whole = |side: &Side| matches!(side.expr, Expr::Whole(_));
        let is_said = joint.voice != Voice::Typed;
        let is_renaming = is_said
            && joint.relation == Relation::Equal
            && left.expr.is_single()
            && right.expr.is_single();
        let is_flip = left
            .value
            .as_ref()
            .zip(right.value.as_ref())
            .is_some_and(|(a, b)| a * b == Number::ONE);
        // "1 take away 3/8 is 5 pieces"
        let counts_pieces = left.value.as_ref().map(Number::numerator) == right.value
            && matches!(label, Some(Label::Noun(_)));
        // "Flip 4 and you get 1/2 x 1/4"
        let is_put_into = !left.expr.is_single()
            && !right.expr.is_single()
            && right.expr.children().iter().any(|part| part.value().ok() == left.value);
        match self.task {
            _ if [self.label.as_ref(), label].contains(&Some(&Label::Several)) => Certainty::IfTrue,
            // "3/4 is 75 cents" is of a whole that was not named.
            Task::Claims
                if is_renaming
                    && left.expr.has_a_bar()
                    && is_whole(right)
                    && matches!(label, Some(Label::Unit(_))) =>
            {
                Certainty::IfTrue
            }
            Task::Problem(_) if self.ledger.is_signs() => Certainty::Sure,
            Task::Problem(_) if matches!(&left.expr, Expr::Sum(terms) if matches!(terms[..], [(_, Expr::Whole(_)), (_, Expr::Percent(_))])) => {
                Certainty::IfTrue
            }
            // "I took 3 from 10 so it's 3/5" works on a top alone.
            Task::Problem(_)
                if is_said
                    && matches!(left.expr, Expr::Sum(_))
                    && !left.expr.has_a_bar()
                    && right.expr.has_a_bar() =>
            {
                Certainty::IfTrue
            }
            // "More than half" may be of the problem's whole.
            Task::Problem(problem)
                if is_said
                    && joint.relation != Relation::Equal
                    && problem.whole().is_some()
                    && is_whole(left) != is_whole(right) =>
            {
                Certainty::IfTrue
            }
            Task::Problem(_)
                if gives_a_part(left, right) || counts_pieces || is_said && is_put_into =>
            {
                Certainty::IfTrue
            }
            // The word after the number may have been a verb: "6 flipped is 1/6".
            Task::Problem(_)
                if left.expr.is_single() && matches!(self.label, Some(Label::Noun(_))) =>
            {
                Certainty::Unsure
            }
            // "The 3 becomes 15", "a quarter is 7" and "6 turns into 1/6" speak of tops, bottoms and flips.
            Task::Problem(problem) if is_renaming => {
                let has_a_whole = is_whole(left) || is_whole(right);
                let is_of_parts = is_whole(left) && is_whole(right)
                    || is_flip
                    || has_a_whole && problem.whole().is_none();
                if is_of_parts { Certainty::IfTrue } else { Certainty::Sure }
            }
            _ => Certainty::Sure,
        }
    }

    /// "3/4 is more than 1/2 and 1/3": than their sum if that is so, and else than each.
    fn against_each(&mut self, relation: Relation, items: &[Phrase]) -> Done {
        let Some(left) = self.ledger.last().cloned() else { return Ok(()) };
        let written = || items.iter().filter_map(|it| Some((it.written()?.clone(), it.span)));
        let total = side(crate::proof::situation::sum(written().map(|it| it.0)), items[0].span)?;
        let each = written().map(|(expr, span)| side(expr, span)).collect::<Result<Vec<_>, _>>()?;
        let is_of_each =
            !left.stands(relation, &total) && each.iter().all(|it| left.stands(relation, it));
        for right in if is_of_each { each } else { vec![total] } {
            self.go_on_from(left.clone(), None);
            self.push(relation, right, None);
        }
        Ok(())
    }
}

/// "2 x 6, which gives 1/12" works out only the bottom.
fn gives_a_part(left: &Side, right: &Side) -> bool {
    let Expr::Fraction { top, bottom } = right.expr.first_number().unwrap_or(&right.expr) else {
        return false;
    };
    !left.expr.is_single()
        && !left.expr.has_a_bar()
        && left.value.as_ref().is_some_and(|value| [top, bottom].contains(&value))
}
