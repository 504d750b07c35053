//! How far working whose links are all true has got with a round, and what to ask next.

use super::replies::MAX_TAKEN_BACK;
use super::terms::{Terms, shared_unit, sum_of};
use super::why::{
    Claim, Lack, Route, Weighed, Weight, follow, is_a_recital, question, reached, stops_short,
    weigh,
};
use super::{Ask, Headway, Question, Round, Supplied, Working};
use crate::syntax::{Call, Message, Relation, message};
use crate::words::Manner;

impl Working {
    pub(super) fn false_call(&self, round: &Round) -> Option<Call> {
        self.call.or(round.call).filter(|call| !round.is_right(*call))
    }

    /// The call that the working may show. A false one gets the same questions as the true one.
    fn to_show(&self, round: &Round) -> Call {
        match self.false_call(round) {
            None => self.call.or(round.call).unwrap_or(round.true_call()),
            Some(Call::Less) if round.order().is_eq() => Call::Equal,
            Some(Call::Equal) if round.order().is_lt() => Call::Less,
            Some(_) => round.true_call(),
        }
    }

    /// The steps that go without saying, if the round is shown. Otherwise what to ask.
    fn shown(&self, round: &Round) -> Result<Vec<Supplied>, Box<Question>> {
        let (relation, is_called) =
            (self.to_show(round).relation(), self.call.or(round.call).is_some());
        let links = weigh(self.links(), Some(round), round.show);
        let ends_short = self.ends_in_words && stops_short(round, &links, self);
        let claim = Claim::about_round(round, relation, is_called);
        let gap = claim.gap(&links);
        let gap = match (gap.is_some() || self.ends_in_words) && is_a_recital(round, &links) {
            true => Some(Lack::Wandered),
            false => gap.or(ends_short.then_some(Lack::Unconnected)),
        };
        let Some(gap) = gap else {
            return Ok(carried(round, &links)
                .into_iter()
                .chain(claim.left_to_the_call(&links))
                .collect());
        };
        let has_facts = links.iter().any(|link| link.weight == Weight::Counts)
            || self.lone_sides().next().is_some();
        let route = match gap {
            Lack::Wandered => Route::Lost,
            _ if has_facts => follow(round, relation, &links, self, !self.is_rough && !ends_short),
            _ => Route::Lost,
        };
        match route {
            Route::Finished(steps) => Ok(carried(round, &links).into_iter().chain(steps).collect()),
            Route::Lacks(ask) if !matches!(gap, Lack::NotStrict(_)) && !self.has_answered(&ask) => {
                Err(Box::new(ask.into()))
            }
            _ => Err(question(&gap, &links, round, is_called, self.ends_in_words).into()),
        }
    }

    fn has_answered(&self, ask: &Ask) -> bool {
        self.links().any(|link| match ask {
            Ask::Value(sum) => {
                link.left.expr == *sum
                    && link.relation == Relation::Equal
                    && link.right.expr.is_single()
            }
            Ask::Relation(left, right) => {
                link.left.expr == *left && link.right.expr == *right && link.relation.is_strict()
            }
            Ask::Meant(..) => false,
        })
    }

    /// Whether a call has yet to be made, or has been shown to be wrong.
    pub(crate) fn needs_a_call(&self, round: &Round) -> bool {
        self.call.or(round.call).is_none()
            || self.false_call(round).is_some() && self.shown(round).is_ok()
    }

    pub(super) fn headway_in(&self, round: &Round) -> Headway {
        let to_show = self.to_show(round);
        match (self.shown(round), self.false_call(round)) {
            (Err(_), _) if self.wants_signs() => {
                Headway::Open(Message::prose("I keep misreading your words, sorry. Show it with numbers and signs, like 1/2 + 1/4 = 3/4.").into())
            }
            (Err(question), _) => Headway::Open(self.not_again(*question)),
            (Ok(_), Some(call)) => Headway::Refuted(message!(
                "Your working is true, but it shows {to_show}, and you called {call}. A round \
                 scores when the bids make at most the GOAL.",
                to_show,
                call
            )),
            (Ok(steps), None) if to_show.relation() == Relation::AtMost && round.order().is_eq() => {
                Headway::Done("You showed it: SCORE! Exactly the GOAL still scores.".into(), steps)
            }
            (Ok(steps), None) => Headway::Done(message!("You showed it: {to_show}!", to_show), steps),
        }
    }

    /// Whether words have been misread too often, and no signs have come since.
    fn wants_signs(&self) -> bool {
        let is_idle = self.is_a_reply && self.first_new == self.link_count();
        self.taken_back >= MAX_TAKEN_BACK && (is_idle || self.manner != Manner::Signs)
    }

    /// The question that is open, whether or not it was put again.
    pub(crate) fn ask(&self, round: &Round) -> Option<Ask> {
        match self.links().find(|link| !link.holds()) {
            Some(_) => self.meant(),
            None if self.chains.is_empty() || self.wants_signs() => None,
            None => self.shown(round).err()?.asks,
        }
    }

    fn meant(&self) -> Option<Ask> {
        let link = self.chains[self.doubted()?].links().next()?;
        Some(Ask::Meant(link.left.expr.clone(), link.relation, link.right.expr.clone()))
    }

    /// Whether the first false link was put together from words, and so must be shown back.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.doubted().is_some()
    }

    /// Shows back the claim that is in doubt.
    pub(crate) fn question_on_doubt(&self) -> Question {
        self.meant().map_or(Message::default().into(), |ask| self.not_again(ask.into()))
    }

    /// No question is asked twice running: another way is offered instead.
    fn not_again(&self, question: Question) -> Question {
        match &question.asks {
            asks if *asks != self.asked => question,
            None => question,
            Some(Ask::Value(sum)) if shared_unit(&Terms::of(sum).list).is_some() => message!(
                "Let's try it another way. Picture {sum} as bars, and count the pieces. Then type \
                 just the number.",
                sum
            )
            .into(),
            Some(Ask::Value(sum)) => message!(
                "Let's try it another way. Write {sum} with one denominator, and add the tops.",
                sum
            )
            .into(),
            Some(Ask::Relation(left, right)) => message!(
                "Let's try it another way. Picture {left} and {right} as bars, or give them one \
                 denominator. Then type less, more or same.",
                left,
                right
            )
            .into(),
            Some(Ask::Meant(..)) => {
                Message::prose("Type yes if I read that rightly, or no if I did not. Or write the step in signs, like 1/2 + 1/4 = 3/4.").into()
            }
        }
    }
}

/// The student's bounds on single cards, carried into the sum.
fn carried(round: &Round, links: &[Weighed<'_>]) -> Option<Supplied> {
    let is_on_one_card = |it: &&Weighed<'_>| {
        it.weight == Weight::Counts
            && it.link.relation != Relation::Equal
            && it.left.list.len() + it.right.list.len() == 2
    };
    let bounds: Vec<_> = links.iter().filter(is_on_one_card).map(|it| it.link).collect();
    let way = round.bound_relation();
    let bids = Terms::of(&round.sum).list;
    let is_a_sum = bids.len() > 1;
    let right =
        sum_of(&reached(bids, &weigh(bounds.into_iter(), Some(round), round.show), Some(way)));
    let worth = right.value().ok()?;
    let is_useful = worth != round.total
        && way.allows(round.total.cmp(&worth))
        && !way.allows(round.goal.value.cmp(&worth));
    let is_written =
        links.iter().any(|it| it.link.left.expr == round.sum && it.link.right.expr == right);
    (is_a_sum && is_useful && !is_written).then(|| Supplied {
        left: round.sum.clone(),
        relation: way,
        right,
    })
}
