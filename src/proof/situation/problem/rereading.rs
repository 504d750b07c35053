//! What a claim that is false as written may honestly mean. Each reading that is taken gets a note.

use super::ProblemReader;
use super::outcome::Role;
use crate::number::Number;
use crate::proof::link::Side;
use crate::proof::pieces::{counted_on, cuts_a_given};
use crate::syntax::{Expr, Op, Relation, message};
use crate::words::{Hole, Joint, Label, Voice};

pub(super) struct Rereading {
    way: RereadingKind,
    /// In "… makes 8 times 4", the 8 at which the claim ends and the next sum starts.
    and_then: Option<Side>,
}

enum RereadingKind {
    AsWritten,
    /// "A quarter is 15". Holds the left side as a share of the whole.
    LeftIsShare(Side),
    RightIsShare(Side),
    /// "12/20 divided by 4 gives 3/5". Holds the fraction that was renamed.
    TopAndBottom(Side),
    /// "4 divided by 60 makes 15". Holds the sum the right way round.
    Backwards(Side),
    /// "6/4 take away 3 is 3/4". Holds the left side with its counts as pieces.
    LeftCounts(Side),
    RightCounts(Side),
    /// "3/4 of an hour is 45 minutes"
    OtherUnit,
}

/// The fraction of `3/5 x 2 ÷ 4`, and what doing that to both its parts gives.
fn on_both_parts(expr: &Expr) -> Option<(&Expr, Expr)> {
    let Expr::Product(factors) = expr else { return None };
    let mut fractions = factors
        .iter()
        .filter(|(op, factor)| *op == Op::Multiply && matches!(factor, Expr::Fraction { .. }));
    let (_, fraction @ Expr::Fraction { top, bottom }) = fractions.next()? else { return None };
    let mut others = factors.iter().filter(|(_, factor)| !std::ptr::eq(factor, fraction));
    let (top, bottom) =
        others.try_fold((top.clone(), bottom.clone()), |(top, bottom), (op, factor)| {
            let by = factor.value().ok().filter(|_| !factor.has_a_bar())?;
            op.apply(&top, &by).zip(op.apply(&bottom, &by))
        })?;
    Some((fraction, Expr::Fraction { top, bottom }))
}

/// `60 ÷ 4` for `4 ÷ 60`, where the smaller whole number was said first.
fn turned_round(expr: &Expr) -> Option<Expr> {
    let (Expr::Sum(parts) | Expr::Product(parts)) = expr else { return None };
    let [(first_op, first), (op @ (Op::Divide | Op::Subtract), second)] = parts.as_slice() else {
        return None;
    };
    let is_backwards = !expr.has_a_bar()
        && first.is_single()
        && second.is_single()
        && first.value().ok()? < second.value().ok()?;
    let parts = vec![(*first_op, second.clone()), (*op, first.clone())];
    is_backwards.then(|| if *op == Op::Divide { Expr::Product(parts) } else { Expr::Sum(parts) })
}

impl ProblemReader<'_> {
    pub(super) fn rereading(
        &self,
        left: &Side,
        joint: Joint,
        right: &Side,
        label: Option<&Label>,
    ) -> Option<Rereading> {
        if joint.relation != Relation::Equal {
            return None;
        }
        if joint.voice == Voice::CountingOn
            && let Some(pieces) = self.pieces(left, right)
        {
            return Some(Rereading { way: RereadingKind::LeftCounts(pieces), and_then: None });
        }
        let is_said = joint.voice != Voice::Typed;
        let whole =
            self.way(left, right, is_said, label).map(|way| Rereading { way, and_then: None });
        whole.or_else(|| {
            let start = Side::new(right.expr.first_number().filter(|_| is_said)?.clone()).ok()?;
            // Nobody says "1/2 is 1/2 + 1/4" to mean "and then".
            let way = if left.value == start.value {
                RereadingKind::AsWritten
            } else {
                self.way(left, &start, true, label)?
            };
            (left.expr != start.expr).then_some(Rereading { way, and_then: Some(start) })
        })
    }

    fn way(
        &self,
        left: &Side,
        right: &Side,
        is_said: bool,
        label: Option<&Label>,
    ) -> Option<RereadingKind> {
        let (left_value, right_value) = (left.value.as_ref()?, right.value.as_ref()?);
        if let (Some(Label::Unit(from)), Some(Label::Unit(to))) = (&self.label, label)
            && from.convert(left_value, *to).as_ref() == Some(right_value)
        {
            return Some(RereadingKind::OtherUnit);
        }
        if let Some(share) = self.share(left, right) {
            return Some(RereadingKind::LeftIsShare(share));
        } else if let Some(share) = self.share(right, left) {
            return Some(RereadingKind::RightIsShare(share));
        } else if let Some(pieces) =
            self.pieces(right, left).filter(|_| is_said && self.problem().is_some())
        {
            return Some(RereadingKind::RightCounts(pieces));
        } else if !is_said || self.is_the_problem(left) {
            return None;
        }
        if let Some(rest) = self.whole_less_a_share(left).filter(|rest| rest.value == right.value) {
            return Some(RereadingKind::LeftIsShare(rest));
        }
        if let Some(pieces) = self.pieces(left, right) {
            return Some(RereadingKind::LeftCounts(pieces));
        }
        let halved = self.halved(&left.expr);
        let renamed = on_both_parts(halved.as_ref().unwrap_or(&left.expr))
            .filter(|(_, renamed)| *renamed == right.expr);
        if let Some(part) =
            self.on_the_missing_part(&left.expr).filter(|it| it.value == right.value)
        {
            return Some(RereadingKind::LeftCounts(part));
        }
        let backwards = || {
            Side::new(turned_round(&left.expr)?).ok().filter(|turned| turned.value == right.value)
        };
        match renamed {
            Some((fraction, _)) => {
                Side::new(fraction.clone()).ok().map(RereadingKind::TopAndBottom)
            }
            None => backwards()
                .filter(|_| right_value.is_whole() || left.expr.as_division().is_none())
                .map(RereadingKind::Backwards),
        }
    }

    /// `sum` with its bare counts as pieces, if that makes `result`. A whole number that the question
    /// gives is no count.
    pub(super) fn pieces(&self, sum: &Side, result: &Side) -> Option<Side> {
        let meant = counted_on(&sum.expr, &result.expr)?;
        let is_given = self.task.subject().is_some_and(|it| cuts_a_given(&sum.expr, &meant, it));
        Side::new(meant).ok().filter(|_| !is_given)
    }

    /// `18 ÷ 3` for "18/30 divided by 3", where the gap is a top.
    fn on_the_missing_part(&self, expr: &Expr) -> Option<Side> {
        let Expr::Product(factors) = expr else { return None };
        let ((_, Expr::Fraction { top, bottom }), rest) = factors.split_first()? else {
            return None;
        };
        let parts = [(Hole::Top, top), (Hole::Bottom, bottom)];
        let (_, part) =
            parts.iter().find(|(it, _)| self.problem().is_some_and(|p| p.has_gap_in(*it)))?;
        let first = (Op::Multiply, Expr::Whole((*part).clone()));
        Side::new(Expr::Product([&[first], rest].concat())).ok()
    }

    /// `12/16 ÷ 2` for "half of 12/16", where the problem is only to rename a fraction.
    fn halved(&self, expr: &Expr) -> Option<Expr> {
        let Expr::Product(factors) = expr else { return None };
        let [(_, half), (Op::Multiply, fraction)] = factors.as_slice() else { return None };
        (self.task.subject()?.is_single() && *half == Expr::lowest(&Number::HALF)).then(|| {
            Expr::Product(vec![
                (Op::Multiply, fraction.clone()),
                (Op::Divide, Expr::Whole(2.into())),
            ])
        })
    }

    /// With no question, a lone multiplication or subtraction is its own problem.
    fn is_the_problem(&self, left: &Side) -> bool {
        match self.task.subject() {
            Some(subject) => !subject.is_single() && subject.value().ok() == left.value,
            None => {
                self.ledger.working.link_count() == 0
                    && !left.expr.nodes().into_iter().any(Expr::divides)
            }
        }
    }

    /// `60 - 1/4 x 60` for "60 take away a quarter", where the problem's whole is 60.
    fn whole_less_a_share(&self, left: &Side) -> Option<Side> {
        let whole = Expr::Whole(self.problem()?.whole()?.clone());
        let Expr::Sum(terms) = &left.expr else { return None };
        let [(_, first), (Op::Subtract, part)] = terms.as_slice() else { return None };
        if *first != whole || !part.is_single() || matches!(part, Expr::Whole(_)) {
            return None;
        }
        let share =
            Expr::Product(vec![(Op::Multiply, part.clone()), (Op::Multiply, whole.clone())]);
        Side::new(Expr::Sum(vec![(Op::Add, whole), (Op::Subtract, share)])).ok()
    }

    /// `fraction` of the problem's whole, if that is `amount`.
    fn share(&self, fraction: &Side, amount: &Side) -> Option<Side> {
        let share_of = |whole: &Expr| {
            let is_worked = amount.expr.children().contains(&whole)
                && (amount.expr.children().len() > 2 || !self.is_the_problem(amount));
            let is_a_fraction = match &fraction.expr {
                // "Find 1/4 and times it by 3"
                Expr::Product(factors) => {
                    matches!(factors.as_slice(), [(_, Expr::Fraction { .. }), (Op::Multiply, by @ Expr::Whole(_))] if by != whole)
                }
                other => other.is_single() && !matches!(other, Expr::Whole(_)) && other != whole,
            };
            let is_an_amount = !amount.expr.has_a_bar() || amount.expr.is_single() || is_worked;
            let share = Expr::product(vec![
                (Op::Multiply, fraction.expr.clone()),
                (Op::Multiply, whole.clone()),
            ]);
            Side::new(share)
                .ok()
                .filter(|share| is_a_fraction && is_an_amount && share.value == amount.value)
        };
        self.problem()?.wholes().into_iter().find_map(share_of)
    }

    pub(super) fn take_rereading(&mut self, meant: Rereading, right: Side, label: Option<Label>) {
        let Some(left) = self.ledger.last().map(|left| left.expr.clone()) else { return };
        let end = meant.and_then.clone().unwrap_or(right.clone());
        let note = match &meant.way {
            RereadingKind::AsWritten => None,
            RereadingKind::LeftIsShare(meant) | RereadingKind::LeftCounts(meant) => {
                Some(message!("I read {left} as {meant}.", left, meant = meant.expr))
            }
            RereadingKind::RightIsShare(meant) | RereadingKind::RightCounts(meant) => {
                Some(message!("I read {end} as {meant}.", end = end.expr, meant = meant.expr))
            }
            RereadingKind::TopAndBottom(_) => {
                Some(message!("I read {left} as doing that to the top and to the bottom.", left))
            }
            RereadingKind::Backwards(turned) => Some(message!(
                "I read {left} as {turned}. The order matters, so say it that way round.",
                left,
                turned = turned.expr
            )),
            RereadingKind::OtherUnit => Some(message!(
                "I read {left} and {end} as one amount in two units.",
                left,
                end = end.expr
            )),
        };
        note.into_iter().for_each(|note| self.ledger.working.note(note));
        let is_share = matches!(meant.way, RereadingKind::LeftIsShare(_));
        match meant.way {
            RereadingKind::AsWritten => self.push(Relation::Equal, end, label.clone()),
            RereadingKind::RightIsShare(share) => {
                self.push(Relation::Equal, share, None);
                self.outcomes.pop();
                self.mark_share();
            }
            RereadingKind::RightCounts(meant) => self.push(Relation::Equal, meant, None),
            RereadingKind::OtherUnit => {
                self.keep_outcome(Role::Told, None);
                self.start(end, label.clone());
                self.keep_outcome(Role::Told, None);
            }
            RereadingKind::LeftIsShare(meant)
            | RereadingKind::LeftCounts(meant)
            | RereadingKind::TopAndBottom(meant)
            | RereadingKind::Backwards(meant) => {
                self.outcomes.pop_if(|last| last.expr == left && last.work.is_none());
                self.chains().pop_if(|chain| chain.steps.is_empty());
                self.start(meant, None);
                self.push(Relation::Equal, end, label.clone());
                if is_share {
                    self.mark_share();
                }
            }
        }
        if let Some(start) = meant.and_then {
            let note = message!(
                "I read {start} as a result, and {right} as the next sum.",
                start = start.expr,
                right = right.expr
            );
            self.ledger.working.note(note);
            self.start(right, label);
            self.keep_outcome(Role::Mention, None);
        }
    }

    /// A child who calls a number "a quarter" is not giving it as three quarters.
    fn mark_share(&mut self) {
        let answer = self.task.subject().and_then(|subject| subject.value().ok());
        if let Some(last) =
            self.outcomes.last_mut().filter(|last| Some(&last.value) != answer.as_ref())
        {
            last.role = Role::Part;
        }
    }
}
