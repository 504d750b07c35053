//! Adds a link to the last chain, unless it is false and most likely misread.

use super::{Done, Footing, Listener, Role, side, sum};
use crate::number::Number;
use crate::proof::link::{Chain, Side};
use crate::proof::{Problem, Task};
use crate::syntax::{Expr, Joint, Label, Manner, Op, Relation, Says, Span, Step, Voice};

/// "2 x 6, which gives 1/12" works out only the bottom.
fn gives_a_part(left: &Side, right: &Side) -> bool {
    let Expr::Fraction { top, bottom } = right.expr.first_number().unwrap_or(&right.expr) else {
        return false;
    };
    !left.expr.is_single()
        && !left.expr.has_a_bar()
        && left.value.as_ref().is_some_and(|value| [top, bottom].contains(&value))
}

/// Whether `right` is the top of what `left` makes.
fn counts_pieces(left: &Side, right: &Side) -> bool {
    left.value.as_ref().map(Number::numerator) == right.value
}

/// Whether `right` is a sum with the result of `left` in it.
fn is_put_into(left: &Side, right: &Side) -> bool {
    !left.expr.is_single()
        && !right.expr.is_single()
        && right.expr.children().iter().any(|part| part.value().ok() == left.value)
}

impl Listener<'_> {
    /// Goes on from the last side.
    pub(super) fn link(&mut self, Step { joint, right }: Step, footing: Footing) -> Done {
        let footing = if right.is_fragment {
            footing.max(Footing::of_a_fragment(joint.voice))
        } else {
            footing
        };
        let is_listed =
            matches!(right.says, Says::List(_)) && self.problem().is_some() && !self.is_signs();
        // "6 and 8 divided by 2 is 3 and 4" has two results.
        let is_of_each = matches!(right.says, Says::List(_))
            && joint.voice != Voice::Typed
            && matches!(self.last_side(), Some(Side { expr: Expr::Product(_), .. }));
        let footing = match footing {
            _ if is_of_each => Footing::Idle,
            Footing::Firm if is_listed => Footing::Shaky,
            footing => footing,
        };
        let expr = match right.says {
            Says::Expr(expr) => expr,
            Says::List(items) if joint.relation != Relation::Equal => {
                return self.against_each(joint, items, right.span);
            }
            Says::List(items) => sum(items),
            Says::Remainder(times, left) => {
                return self.remainder(times, left, right.span, footing);
            }
            _ => return self.mention(right),
        };
        let count = self
            .as_a_count(&expr, right.span)
            .filter(|count| self.last_side().is_some_and(|left| left.value == count.value().ok()));
        let side = side(count.unwrap_or(expr), right.span)?;
        let Some(left) = self.last_side() else { return Ok(()) };
        if left.stands(joint.relation, &side) {
            self.push(joint.relation, side, right.label);
            return Ok(());
        }
        if let Some(second) = self.second_reading(left, joint, &side, right.label.as_ref()) {
            self.take_second_reading(second, joint, side, right.label);
            return Ok(());
        }
        match footing.max(self.footing_of(left, joint, &side, right.label.as_ref())) {
            Footing::Firm => self.push(joint.relation, side, right.label),
            footing if self.is_queried(footing, left, &side) => {
                self.heard.working.may_be_misread |= footing == Footing::Idle;
                self.heard.working.manner = Manner::InPart;
                self.push(joint.relation, side, right.label);
            }
            _ => {
                self.heard.excused += 1;
                self.heard.working.manner = Manner::InPart;
                self.start(side, right.label);
                if joint.relation == Relation::Equal {
                    self.keep_outcome(
                        if right.is_fragment { Role::Part } else { Role::Told },
                        None,
                    );
                }
            }
        }
        Ok(())
    }

    /// Whether a false link that may be misread is asked about. If guesses at a total or a
    /// comparison were passed over, the lucky one would stand.
    fn is_queried(&self, footing: Footing, left: &Side, right: &Side) -> bool {
        match self.task {
            Task::Claims => footing == Footing::Shaky,
            Task::Round(_) => {
                let is_whole = |side: &Side| matches!(side.expr, Expr::Whole(_));
                footing == Footing::Shaky || !(is_whole(left) && is_whole(right))
            }
            Task::Problem(problem) => problem
                .compared()
                .is_some_and(|(a, b)| [(a, b), (b, a)].contains(&(&left.expr, &right.expr))),
        }
    }

    pub(super) fn push(&mut self, relation: Relation, right: Side, label: Option<Label>) {
        let keeps_outcomes = relation == Relation::Equal && self.problem().is_some();
        let work = self.last_side().filter(|_| keeps_outcomes).map(|left| left.expr.clone());
        let is_first = self
            .heard
            .working
            .chains
            .last()
            .is_some_and(|chain| chain.steps.is_empty() && !chain.origin.is_from_task());
        if let Some(left) = work.as_ref().filter(|_| is_first) {
            // It stood alone until now.
            let stated =
                self.heard.outcomes.pop_if(|last| last.expr == *left && last.work.is_none());
            let role = stated.map_or(Role::Worked, |stated| {
                if stated.role == Role::Answer { Role::Answer } else { Role::Worked }
            });
            if left.is_single() {
                self.keep_outcome(role, Some(right.expr.clone()));
            }
        }
        if let Some(chain) = self.chains().last_mut() {
            chain.steps.push((relation, right));
        }
        (self.told, self.is_lost, self.label) = (None, false, label);
        if keeps_outcomes {
            self.keep_outcome(Role::Worked, work);
        }
    }

    /// How far a false link is likely to be a misreading, going by its two sides alone.
    fn footing_of(
        &self,
        left: &Side,
        joint: Joint,
        right: &Side,
        label: Option<&Label>,
    ) -> Footing {
        let is_whole = |side: &Side| matches!(side.expr, Expr::Whole(_));
        let is_renaming = joint.voice != Voice::Typed
            && joint.relation == Relation::Equal
            && left.expr.is_single()
            && right.expr.is_single();
        let is_flip = left
            .value
            .as_ref()
            .zip(right.value.as_ref())
            .is_some_and(|(a, b)| a * b == Number::ONE);
        let whole = self.problem().and_then(Problem::whole);
        match self.task {
            _ if [self.label.as_ref(), label].contains(&Some(&Label::Several)) => Footing::Idle,
            Task::Claims => Footing::Firm,
            _ if self.is_signs() => Footing::Firm,
            Task::Problem(_) if gives_a_part(left, right) => Footing::Idle,
            // "1 take away 3/8 is 5 pieces"
            Task::Problem(_)
                if counts_pieces(left, right) && matches!(label, Some(Label::Noun(_))) =>
            {
                Footing::Idle
            }
            // "Flip 4 and you get 1/2 x 1/4"
            Task::Problem(_) if joint.voice != Voice::Typed && is_put_into(left, right) => {
                Footing::Idle
            }
            // The word after the number may have been a verb: "6 flipped is 1/6".
            _ if left.expr.is_single() && matches!(self.label, Some(Label::Noun(_))) => {
                Footing::Shaky
            }
            _ if !is_renaming => Footing::Firm,
            // "The 3 becomes 15", "a quarter is 7", and "6 turns into 1/6" speak of tops, bottoms
            // and flips.
            _ if is_whole(left) && is_whole(right) => Footing::Idle,
            Task::Problem(_)
                if is_flip || whole.is_none() && (is_whole(left) || is_whole(right)) =>
            {
                Footing::Idle
            }
            _ => Footing::Firm,
        }
    }

    /// "3/4 is more than 1/2 and 1/3": than their sum if that is so, and else than each.
    fn against_each(&mut self, joint: Joint, items: Vec<Expr>, span: Span) -> Done {
        let Some(left) = self.last_side().cloned() else { return Ok(()) };
        let total = side(sum(items.clone()), span)?;
        let items =
            items.into_iter().map(|item| side(item, span)).collect::<Result<Vec<_>, _>>()?;
        if left.stands(joint.relation, &total)
            || !items.iter().all(|item| left.stands(joint.relation, item))
        {
            self.push(joint.relation, total, None);
            return Ok(());
        }
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.start(left.clone(), None);
            }
            self.push(joint.relation, item, None);
        }
        Ok(())
    }

    /// "20 ÷ 6 is 3 remainder 2" claims that 20 is 3 x 6 + 2.
    fn remainder(&mut self, times: Number, left: Number, span: Span, footing: Footing) -> Done {
        let division = self.last_side().and_then(|side| side.expr.as_division());
        let Some((whole, by)) = division else { return Ok(()) };
        let lots =
            Expr::product([times, by].map(|factor| (Op::Multiply, Expr::Whole(factor))).into());
        let (whole, back) =
            (side(Expr::Whole(whole), span)?, side(Expr::added([lots, Expr::Whole(left)]), span)?);
        self.heard.has_remainder = true;
        self.chains().pop_if(|chain| chain.steps.is_empty());
        self.heard.outcomes.pop_if(|last| !last.expr.is_single());
        if footing == Footing::Firm || whole.value == back.value {
            self.chains()
                .push(Chain { steps: vec![(Relation::Equal, whole)], ..Chain::starting_at(back) });
        }
        self.told = Some(Vec::new());
        Ok(())
    }
}
