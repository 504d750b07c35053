//! The honest readings of a text that could mean more than one thing, and the search for the best.

use super::reader::{Choices, Names, Reader};
use super::tokens::Tokens;
use super::{ReadError, Reading};

/// How many tokens may be read in the search for a true reading.
const BUDGET: usize = 20_000;
/// Working out a power or a long number costs about as much as reading this many tokens.
const COST_OF_A_BIG_NUMBER: usize = 400;

/// Of the readings of `text`, what `make` makes of the one with fewest faults. The likeliest wins a
/// tie.
///
/// One doubtful place is changed at a time, and a change that helps is kept.
pub(crate) fn best_reading<T, F: Ord + Default>(
    text: &str,
    names: Names<'_>,
    mut make: impl FnMut(Reading) -> Result<(F, T), ReadError>,
) -> Result<T, ReadError> {
    let tokens = Tokens::read(text)?;
    let mut read = |choices: Choices| {
        let mut reader = Reader::new(text, &tokens, names, choices);
        let made = reader.reading().and_then(&mut make);
        (made, reader.into_choices())
    };
    let (mut best, mut choices) = read(Choices::default());
    let is_final = |best: &Result<(F, T), ReadError>| match best {
        Ok((faults, _)) => *faults == F::default(),
        Err(error) => error.cause.is_limit(),
    };
    if is_final(&best) {
        return best.map(|(_, made)| made);
    }
    let mut pending = choices.neighbours();
    let mut may_pair = true;
    for _ in 0..(BUDGET / cost(&tokens).max(100)) {
        if pending.is_empty() && std::mem::take(&mut may_pair) {
            pending = choices
                .neighbours()
                .iter()
                .flat_map(|one| choices.further_than(one))
                .take(200)
                .collect();
        }
        let Some(next) = pending.pop_front().filter(|_| !is_final(&best)) else { break };
        let (made, met) = read(next);
        let is_better = match (&made, &best) {
            (Ok((faults, _)), Ok((fewest, _))) => faults < fewest,
            (made, _) => made.is_ok(),
        };
        if is_better {
            (best, choices) = (made, met);
            pending = choices.neighbours();
        }
    }
    best.map(|(_, made)| made)
}

fn cost(tokens: &Tokens) -> usize {
    let big = tokens.list.iter().filter(|token| token.may_be_big()).count();
    tokens.list.len() + big * COST_OF_A_BIG_NUMBER
}
