//! SCORE and NO SCORE, however they are put.

use super::Phrasing;
use super::matched::{Made, Matched, NOTHING, says};
use crate::syntax::Call;
use crate::words::statement::Says;
use crate::words::vocabulary::Meaning::{No, Not, To, TooMuch};

pub(super) const CALLS: &[Phrasing] = &[
    Phrasing {
        name: "call-denied",
        pattern: "'fails|'failed|'fail|'impossible|'unable to score; not _ score; not _ to score; <bust to score; score is wrong; score query no >$; no 'points|'point",
        like: "it fails to score; it can't possibly score; score is wrong; score? no; no points; it is not going to score; too big to score",
        unlike: "no score; it is going to score",
        make: |m| {
            let before = m.before.iter().rfind(|it| it.meaning != TooMuch);
            let is_denied_twice = before.is_some_and(|it| matches!(it.meaning, Not | No));
            (!is_denied_twice).then(|| says(Says::Call(Call::NoScore)))?
        },
    },
    Phrasing {
        name: "call",
        pattern: "to? it|that|them? is|are? not|no? not|no? is|makes? a? -? score -?",
        like: "score!; no score; it doesnt score; it's not a score; no-score",
        unlike: "1/2 + 1/2 = 1",
        make: call,
    },
];

pub(super) const AT_THE_TABLE: &[Phrasing] = &[Phrasing {
    name: "short-of-a-score",
    pattern: "under score",
    like: "it does not get to score",
    unlike: "it is less score",
    make: |m| {
        m.spelled(&m.tokens[0]).ends_with("get to").then(|| says(Says::Call(Call::NoScore)))?
    },
}];

fn call(m: &mut Matched<'_, '_>) -> Made {
    let nots = m.tokens.iter().filter(|token| token.meaning == Not).count();
    // "It isn't no score" could be either call. "Nope, no score" and "no way no score" deny it once.
    if nots > 0 && m.has(No) && !m.has_word("not") {
        return if m.has_word("no way") { says(Says::Call(Call::NoScore)) } else { NOTHING };
    }
    let call = if (nots + usize::from(m.has(No))) % 2 == 1 { Call::NoScore } else { Call::Score };
    let is_possible = m.has(To) || m.tokens.iter().any(|token| token.after.would);
    says(if is_possible { Says::PossibleCall(call) } else { Says::Call(call) })
}
