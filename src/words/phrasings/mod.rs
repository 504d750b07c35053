//! The table of phrasings: named patterns of words and holes, each with what it makes.
//!
//! The stages run in order. Each goes through the text once, and at each token tries its phrasings
//! in order. What a phrasing makes takes the place of its tokens, and may be part of a longer match.

mod arithmetic;
mod calls;
mod cards;
mod clauses;
mod gaps;
mod lists;
mod matched;
mod narration;
mod numbers;
mod pattern;
mod phrasing;
mod reasons;
mod relations;

use std::sync::LazyLock;

pub(super) use matched::Context;
use matched::Matched;
use pattern::Pattern;
use phrasing::Phrasing;
pub(crate) use reasons::{Reason, reasons_in};

use super::Setting;
use super::token::{Shape, Token, Value};
use super::tokens::classes_in;
use super::vocabulary::Meaning;

/// Where a table of phrasings applies.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Anywhere,
    Rounds,
    Elsewhere,
}

type ScopedPhrasings = (Scope, &'static [Phrasing]);

const STAGES: [&[ScopedPhrasings]; 8] = {
    use Scope::{Anywhere, Elsewhere, Rounds};
    [
        &[
            (Anywhere, calls::CALLS),
            (Rounds, calls::AT_THE_TABLE),
            (Rounds, cards::WORDS),
            (Anywhere, numbers::WORDS),
        ],
        &[(Rounds, cards::GROUPS), (Anywhere, numbers::NUMBERS)],
        &[(Anywhere, arithmetic::ARITHMETIC)],
        &[(Anywhere, arithmetic::BRACKETS), (Anywhere, arithmetic::ARITHMETIC)],
        &[(Anywhere, relations::RELATIONS)],
        &[(Rounds, lists::AT_THE_TABLE), (Anywhere, lists::LISTS)],
        &[
            (Rounds, narration::AT_THE_TABLE),
            (Elsewhere, narration::OF_A_SUM),
            (Anywhere, narration::VERBS),
        ],
        &[(Rounds, gaps::AT_THE_TABLE), (Anywhere, gaps::GAPS), (Anywhere, clauses::CLAUSES)],
    ]
};

struct Compiled {
    phrasing: &'static Phrasing,
    pattern: Pattern,
}

type Stages = [Vec<Compiled>; STAGES.len()];

static IN_A_ROUND: LazyLock<Stages> = LazyLock::new(|| compiled(Scope::Rounds));
static ELSEWHERE: LazyLock<Stages> = LazyLock::new(|| compiled(Scope::Elsewhere));

fn compiled(scope: Scope) -> Stages {
    STAGES.map(|tables| {
        let tables = tables.iter().filter(|(own, _)| [scope, Scope::Anywhere].contains(own));
        let compiled = tables.flat_map(|(_, table)| *table).flat_map(|phrasing| {
            let patterns = phrasing.pattern.split("; ").filter_map(Pattern::read);
            patterns.map(move |pattern| Compiled { phrasing, pattern })
        });
        compiled.collect()
    })
}

/// Puts what the phrasings make in place of the tokens that they match.
pub(super) fn apply(tokens: &mut Vec<Token>, context: &mut Context<'_>) {
    let is_settled = |present: u128| {
        let settled = [Meaning::Amount, Meaning::Joint, Meaning::Break, Meaning::Clause];
        settled.iter().fold(present % Shape::Any.bit(), |rest, it| rest & !it.bit()) == 0
    };
    let mut present = classes_in(tokens);
    if is_settled(present) && !context.is_a_sentence {
        return;
    }
    let stages = if context.setting == Setting::Round { &IN_A_ROUND } else { &ELSEWHERE };
    let mut active = Vec::with_capacity(32);
    for stage in stages.iter() {
        // What one phrasing makes may let another match.
        let shapes = if present & Shape::Any.bit() != 0 { !(Shape::Any.bit() - 1) } else { 0 };
        active.clear();
        active.extend(stage.iter().filter(|it| it.pattern.may_match(present | shapes)));
        if active.iter().any(|it| it.pattern.may_match(present)) && run(&active, tokens, context) {
            present = classes_in(tokens);
        }
    }
}

/// One pass. The tokens before `kept` are done, and those from `at` on are still to come.
fn run(phrasings: &[&Compiled], tokens: &mut Vec<Token>, context: &mut Context<'_>) -> bool {
    let (mut kept, mut at, fired) = (0, 0, context.fired.len());
    let starts = phrasings.iter().fold(0, |all, it| all | it.pattern.starts);
    // A phrasing that takes one token would match what it made for ever.
    let mut first_untried = 0;
    while at < tokens.len() {
        let (done, rest) = tokens.split_at_mut(at);
        let candidates =
            if rest[0].classes & starts == 0 { &[] } else { &phrasings[first_untried..] };
        let found = candidates.iter().zip(first_untried..).find_map(|(compiled, index)| {
            Some((index, compiled.fire(&done[..kept], rest, context)?))
        });
        match found {
            Some((index, (length, token))) if token.meaning != Meaning::Filler => {
                at += length - 1;
                tokens[at] = token;
                first_untried = if length == 1 { index + 1 } else { 0 };
            }
            Some((_, (length, _))) => (at, first_untried) = (at + length, 0),
            None => {
                if kept != at {
                    tokens.swap(kept, at);
                }
                (kept, at, first_untried) = (kept + 1, at + 1, 0);
            }
        }
    }
    tokens.truncate(kept);
    context.fired.len() > fired
}

impl Compiled {
    /// How many of `tokens` it takes, and what it makes of them.
    fn fire(
        &self,
        before: &[Token],
        tokens: &mut [Token],
        context: &mut Context<'_>,
    ) -> Option<(usize, Token)> {
        self.pattern.may_start(tokens).then_some(())?;
        let length = self
            .pattern
            .length_at(before.last(), tokens, context.text)
            .filter(|length| *length > 0)?;
        let (tokens, after) = tokens.split_at_mut(length);
        let mut matched = Matched { tokens, before, after, context };
        let (meaning, mut value) = (self.phrasing.make)(&mut matched)?;
        let (span, is_said) = (matched.span(), matched.tokens.iter().any(|token| token.is_said));
        let after = matched.tokens[0].after;
        context.has_skipped |= tokens.iter().any(|token| token.meaning == Meaning::Unknown);
        context.fired.push((self.phrasing.name, span));
        if let Value::Phrase(phrase) = &mut value {
            (phrase.span, phrase.is_definite) = (span, phrase.is_definite || after.the);
        }
        Some((length, Token { after, ..Token::new(meaning, value, span, is_said) }))
    }
}

#[cfg(test)]
mod tests {
    use super::{Pattern, STAGES, Scope};
    use crate::words::Setting;
    use crate::words::reading::fired_by;

    fn fires(name: &str, text: &str, scope: Scope) -> bool {
        let setting = if scope == Scope::Rounds { Setting::Round } else { Setting::HowMany };
        fired_by(text, setting).contains(&name)
    }

    #[test]
    fn each_phrasing_matches_its_examples_and_no_others() {
        let mut faults = Vec::new();
        for &(scope, table) in STAGES.iter().copied().flatten() {
            for phrasing in table {
                let name = phrasing.name;
                let unread = phrasing.pattern.split("; ").filter(|it| Pattern::read(it).is_none());
                let missed = phrasing.like.split("; ").filter(|text| !fires(name, text, scope));
                let taken = phrasing
                    .unlike
                    .split("; ")
                    .filter(|text| text.is_empty() || fires(name, text, scope));
                faults.extend(
                    unread.chain(missed).chain(taken).map(|text| format!("{name}: {text}")),
                );
            }
        }
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }
}
