//! SCORE and NO SCORE, however they are put.

use super::Phrasing;
use super::matched::{Made, Matched, says};
use crate::syntax::Call;
use crate::words::statement::Says;
use crate::words::vocabulary::Meaning::{No, Not, To};

pub(super) const CALLS: &[Phrasing] = &[
    Phrasing {
        name: "call-denied",
        pattern: "'fails|'failed|'fail|'impossible to score; not _ score; score is wrong; score query no >$; no 'points|'point",
        like: "it fails to score; it can't possibly score; score is wrong; score? no; no points",
        unlike: "no score; it is going to score",
        make: |m| {
            let is_denied_twice = m.before.last().is_some_and(|it| matches!(it.meaning, Not | No));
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

fn call(m: &mut Matched<'_, '_>) -> Made {
    let denials = m.tokens.iter().filter(|token| matches!(token.meaning, Not | No)).count();
    let call = if denials % 2 == 1 { Call::NoScore } else { Call::Score };
    let is_possible = m.has(To) || m.tokens.iter().any(|token| token.after.would);
    says(if is_possible { Says::PossibleCall(call) } else { Says::Call(call) })
}
