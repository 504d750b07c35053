//! Relations in words.

use super::Phrasing;
use super::matched::{Made, Matched, NOTHING, joint, word};
use crate::syntax::Relation;
use crate::words::statement::{Joint, Voice};
use crate::words::token::{Shape, Token};
use crate::words::vocabulary::Meaning::{self, *};

pub(super) const RELATIONS: &[Phrasing] = &[
    Phrasing {
        name: "or-more",
        pattern: "<# or under|over >!than|#",
        like: "a half or more",
        unlike: "1/2 or more than 1",
        make: |m| word(if m.has(Under) { AtMost } else { AtLeast }),
    },
    Phrasing {
        name: "so-many-more",
        pattern: "<#number 'more >is|makes",
        like: "1/2 more is 1",
        unlike: "1/2 is more",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "comparison",
        pattern: "not? is|are|makes? not|no? is? each? under|over than|then? or same|equals; not? is|are|makes? not|no? is? each? under|over than|'then|'that? >#; is|are under|over _ than; not? is|are|makes? not|no? is? each? under|over than?; is|are _ _? under|over than|'then",
        like: "is less than 1; are both bigger than 1/2; cant be more than 1; 1/2 is definately more than 1/3; sixths are smaller pieces than fifths",
        unlike: "1/2 is 1/3",
        make: relation,
    },
    Phrasing {
        name: "at-least",
        pattern: "is|are|makes? each? at-least|at-most is? >#",
        like: "it is at least 1/2",
        unlike: "1/2 at least",
        make: relation,
    },
    Phrasing {
        name: "same",
        pattern: "no is|are equals >#; not? is|are? not? each? equals|same to|=|makes|:?",
        like: "1/2 equals 2/4; they are the same",
        unlike: "1/2 is 2/4",
        make: relation,
    },
    Phrasing {
        name: "is",
        pattern: "not? is|are|makes not? is|makes? each? it|them|that >#number; not|no? is|are|makes not? is|makes? each? :|to|=?; = makes|is|equals",
        like: "1/2 is 2/4; that makes it 1; it is not 45",
        unlike: "1/2 = 2/4",
        make: relation,
    },
];

fn relation(m: &mut Matched<'_, '_>) -> Made {
    let compares = m.has(Under) || m.has(Over);
    if m.amount(0).is_some() && !compares && !(m.is_a_round() && m.has(Gives)) {
        return None;
    }
    // "I haven't even done the fifth"
    let is_a_card =
        |next: &Token| next.after.the && next.meaning == Amount && !next.is(Shape::Whole);
    if m.after.first().is_some_and(is_a_card)
        && m.tokens.iter().any(|it| m.spelled(it).ends_with("even"))
    {
        return word(Unknown);
    }
    if m.tokens[0].meaning == No
        && !m.is_a_round()
        && m.tokens.get(1).is_some_and(|it| matches!(it.meaning, Is | Are | Gives))
    {
        return None;
    }
    let first = |meanings: &[Meaning]| {
        m.tokens.iter().map(|it| it.meaning).find(|it| meanings.contains(it))
    };
    let or_equal = m.has(Or);
    let is_denied = m.has(Not) || m.has(No);
    let is_of_none = m.is_a_round() && m.tokens[0].meaning == No;
    let relation = match first(&[Under, Over, AtMost, AtLeast]) {
        Some(Under) if !or_equal => Relation::Less,
        Some(Over) if !or_equal => Relation::More,
        Some(Under | AtMost) => Relation::AtMost,
        Some(_) => Relation::AtLeast,
        // "They don't make a whole"
        None if is_of_none => Relation::AtLeast,
        None if is_denied
            && m.has(Gives)
            && (m.is_a_round() || m.has_word("reach") || m.has_word("get to")) =>
        {
            Relation::AtLeast
        }
        None => m.joint().map_or(Relation::Equal, |joint| joint.relation),
    };
    let counts_on = m.before.last().and_then(|last| last.phrase()).is_some_and(|it| it.is_added);
    let voice = match first(&[Is, Are, Gives, Equals, Same]) {
        _ if m.has(Meaning::Joint) && relation != Relation::Equal => Voice::Typed,
        _ if counts_on => Voice::CountingOn,
        Some(Are | Same) => Voice::Plural,
        Some(Gives) => Voice::Gives,
        Some(_) => Voice::Is,
        None => Voice::Bare,
    };
    joint(Joint {
        relation: if is_denied { relation.denied() } else { relation },
        voice,
        is_of_each: m.has(Each) || is_of_none,
        is_of_the_sum: m.tokens[0].after.together
            || m.after.get(1).is_some_and(|it| it.after.together && it.meaning == And),
        is_supposed: m.tokens.iter().any(|token| token.after.would),
        may_stand_alone: m.has(Same) && !or_equal || relation.is_strict() && !m.has(Than),
    })
}
