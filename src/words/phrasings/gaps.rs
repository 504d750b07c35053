//! How far one amount is from another, and what room is left.

use super::Phrasing;
use super::matched::{Made, Matched, predicate, says};
use crate::syntax::{Expr, Op, Relation};
use crate::words::statement::{Hole, Joint, Phrase, Predicate, Says, Term, Voice};
use crate::words::token::Shape;
use crate::words::vocabulary::Meaning::{self, *};

pub(super) const AT_THE_TABLE: &[Phrasing] = &[
    Phrasing {
        name: "missing-from",
        pattern: "there? =? #number needs from|off #value; there? =? #number =? left 'after #fraction >!=; <!# needs #number = off? #fraction|#cards >!=",
        like: "there is a fifth missing from 4/5; you need 1/3 to finish off 2/3; a half is left after the 1/2",
        unlike: "3/4 needs 1/4 to make 1",
        make: |m| {
            let (card, size) = (m.take_last()?, m.take_last()?);
            says(Says::About(card, Predicate::Leaves(size)))
        },
    },
    Phrasing {
        name: "leaves-to-a-whole",
        pattern: "leaves #number = #whole|goal >!=",
        like: "that leaves a quarter to get to 1; it leaves us 1/6 under the goal",
        unlike: "that leaves 1/4",
        make: |m| {
            let joint = m.tokens.iter().find(|it| it.joint().is_some())?;
            let way = joint.joint().filter(|it| it.voice == Voice::Bare).map(|it| it.relation);
            (way.is_some() || m.spelled(joint).starts_with("to ")).then_some(())?;
            let (size, target) = (m.take()?, m.take());
            if way.is_some() {
                return says(Says::About(
                    m.phrase(Term::Hole(Hole::It)),
                    Predicate::Gap { size, target, way },
                ));
            }
            predicate(Predicate::Gap { size, target, way: Some(Relation::Less) })
        },
    },
    Phrasing {
        name: "room-for",
        pattern: "=? room #number =? left?; needs #number =? >!=|to|#; fits #number = >!#; leaves #number left? >!=|to",
        like: "theres room for 1/5 more; you can fit 1/6 more; that leaves 1/6",
        unlike: "3/4 needs 1/4 to make 1",
        make: |m| {
            // A relation after the number is its own, unless it is only "more".
            let more = m.tokens.last().and_then(|last| last.joint());
            more.is_none_or(|more| more.voice == Voice::Bare && more.may_stand_alone)
                .then_some(())?;
            predicate(Predicate::Leaves(m.take()?))
        },
    },
    Phrasing {
        name: "leaves",
        pattern: "=? room #number; leaves #number; needs #number >!=|to",
        like: "that leaves 1/6 is too small",
        unlike: "1/2 is 3/6",
        make: |m| predicate(Predicate::Leaves(m.take()?)),
    },
    Phrasing {
        name: "so-much-more-room",
        pattern: "<!=|# #number = >!#",
        like: "so you can have 1/3 more",
        unlike: "it is 1/3 more",
        make: |m| m.has_word("more").then(|| predicate(Predicate::Leaves(m.take()?)))?,
    },
    Phrasing {
        name: "so-much-more-again",
        pattern: "= #number = >#",
        like: "its 1/4 under its 1/8 under",
        unlike: "1/2 is 1/4 under it",
        make: |m| {
            let is_a_subject = m.after.get(1).is_some_and(|it| it.joint().is_some());
            (is_a_subject && m.after[0].phrase()?.hole().is_some()).then(|| so_much_more(m))?
        },
    },
    Phrasing {
        name: "left",
        pattern: "=? #number =? left; left = #number; =? #fraction room >!#|=",
        like: "theres 1/3 left; 2/5 is left; a fifth to spare; whats left is 1/4",
        unlike: "the 1/4 card",
        make: |m| match m.tokens[0].joint().filter(|it| it.relation.is_strict()) {
            // "It has more than a half left"
            Some(joint) => {
                let size = Box::new(Phrase { is_left_over: true, ..*m.take()? });
                predicate(Predicate::Stands(joint, size))
            }
            None => predicate(Predicate::Leaves(m.take()?)),
        },
    },
    Phrasing {
        name: "too-big-for",
        pattern: "= bust to #fraction",
        like: "3/5 is too big for the other half",
        unlike: "3/5 is too big",
        make: |m| {
            let is_about_size = !m.spelled(m.find(TooMuch)?).starts_with("no");
            m.joint().filter(|it| it.relation == Relation::Equal && is_about_size)?;
            predicate(Predicate::Stands(Joint::new(Relation::More, Voice::Is), m.take()?))
        },
    },
    Phrasing {
        name: "fits-in",
        pattern: "not? fits #value",
        like: "1/5 fits in 1/4; it doesnt fit in the goal",
        unlike: "it fits",
        make: |m| {
            // "You could fit another third"
            if m.tokens[0].after.subject
                && !m.has(Not)
                && m.number(0).is_some_and(Expr::has_a_bar)
                && !m.amount(0)?.after.the
            {
                return predicate(Predicate::Leaves(m.take()?));
            }
            let relation = if m.has(Not) { Relation::More } else { Relation::AtMost };
            let is_of_the_sum = m.before.last().is_some_and(|it| it.is(Shape::List));
            let joint = Joint { is_of_the_sum, ..Joint::new(relation, Voice::Is) };
            predicate(Predicate::Stands(joint, m.take()?))
        },
    },
    Phrasing {
        name: "fits",
        pattern: "not? fits; =? 'bust|'busts|'overflows|'overshoots it?",
        like: "1/6 fits; it wont fit; they bust it",
        unlike: "1/6 is left",
        make: |m| predicate(Predicate::Fits(m.has(Fits) && !m.has(Not))),
    },
];

pub(super) const GAPS: &[Phrasing] = &[
    Phrasing {
        name: "needs",
        pattern: "needs #number =? =|to =? #value",
        like: "3/4 needs 1/4 to make 1; 5/6 needs one more sixth to be a whole",
        unlike: "it needs to be 1/2",
        make: |m| {
            let (size, target) = (m.take()?, m.take());
            predicate(Predicate::Gap { size, target, way: Some(Relation::Less) })
        },
    },
    Phrasing {
        name: "off",
        pattern: "=? #number off|from|/ #value|it|that; =? #fraction 'before #whole; = #number off; needs #number; #number 'short",
        like: "5/6 is 1/6 off a whole; 7/8 is 1/8 away; it is one twelfth short",
        unlike: "take 1/6 off 1/2",
        make: |m| {
            m.joint().is_none_or(|joint| joint.relation == Relation::Equal).then_some(())?;
            (m.has(Meaning::Joint) && m.has(Off) || m.is_a_round()).then_some(())?;
            let way = (m.has_word("short") || m.has_word("short of") || m.has(Needs))
                .then_some(Relation::Less);
            let (mut size, target) = (m.take()?, m.take());
            // With no verb, "… 1/4 off the half" may move a piece instead.
            size.is_fragment =
                m.joint().is_none_or(|it| it.voice == Voice::Gives) && target.is_some();
            predicate(Predicate::Gap { size, target, way })
        },
    },
    Phrasing {
        name: "so-much-more",
        pattern: "= #number = #value|it|that; = #number =|bust >!#|=; <!=|# #number = #value >=",
        like: "5/6 is 1/6 less than 1; 7/6 is 1/6 over; 1/6 less than 1 is 5/6",
        unlike: "1/2 + 1/3 = 5/6 less than 1; 1/2 is 2/4 is 3/6",
        make: so_much_more,
    },
    Phrasing {
        name: "more-by",
        pattern: "= #value by #number; = by #number",
        like: "1/2 is bigger than 1/3 by 1/6; it is over by 1/6",
        unlike: "1/2 is bigger than 1/3",
        make: |m| {
            let way = Some(m.joint()?.relation).filter(|it| it.is_strict())?;
            let (size, target) = (m.take_last()?, m.take());
            predicate(Predicate::Gap { size, target, way: Some(way) })
        },
    },
];

fn so_much_more(m: &mut Matched<'_, '_>) -> Made {
    let word = m.tokens[1..].iter().find(|token| token.phrase().is_none())?;
    let way = match word.joint() {
        Some(joint) => {
            Some(joint.relation).filter(|it| it.is_strict() && joint.voice == Voice::Bare)?
        }
        None => Relation::More,
    };
    let Some(verb) = m.tokens[0].joint() else {
        let is_given = m.after.first()?.joint()?.relation == Relation::Equal;
        let op = if way == Relation::Less { Op::Subtract } else { Op::Add };
        return is_given.then(|| m.merged(|size, base| base.joined(op, size)))?;
    };
    let is_meant = match verb.voice {
        _ if verb.relation != Relation::Equal => false,
        Voice::Typed => m.amount(1).is_some() && m.whether(word, false),
        // "They make 7/8 less than 1" runs two claims together.
        _ if m.is_a_round() && m.amount(1).is_none() => true,
        _ if m.is_a_round() => m.whether(word, !matches!(m.number(0), Some(Expr::Mixed { .. }))),
        _ => true,
    };
    is_meant.then_some(())?;
    let (size, target) = (m.take()?, m.take());
    predicate(Predicate::Gap { size, target, way: Some(way) })
}
