//! `pair`: match each thing with its partner.

use std::sync::Arc;

use thiserror::Error;

use super::chosen::{Entry, spelled_at};
use super::draft::{Draft, DraftError, Drafted, Kind, Setting};
use super::reasoned::{self, Sums};
use super::{Choice, Given, Key, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Cause, Expr, Message, Text, message, squeezed};
use crate::words::Words;

pub(super) const KIND: Kind = Kind { words: &["pair"], start: || Box::<Pairs>::default() };

const USAGE: &str = "pair 1/2 with 0.5";
const MAX_PAIRS: usize = 8;
/// What may stand between the things in an answer.
const JOINERS: &str =
    "with and to is goes go matches match equals pairs same as the then it i think so - > ->";

#[derive(Debug, Error)]
enum Unpairable {
    #[error("That is too many pairs. The limit is {MAX_PAIRS}.")]
    TooMany,
    #[error("{0} is here twice, so nobody could tell which is meant. Change one.")]
    Repeated(String),
    #[error("There is nothing else to match. Add another line, like: pair 1/4 with 25%")]
    OnlyOne,
}

/// Each thing on the left is followed by its partner.
#[derive(Default)]
struct Pairs(Vec<Entry>);

impl Draft for Pairs {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        let (left, right) = rest.around(&["with"]).ok_or(Cause::Usage(USAGE).at(rest.span()))?;
        // A faulty line adds neither side, so that every thing has its partner.
        let mut pair: Vec<Entry> = Vec::new();
        for side in [left, right] {
            let letter = ('a'..).take(2 * MAX_PAIRS).nth(self.0.len() + pair.len());
            let entry = Entry::new(
                letter.ok_or_else(|| DraftError::rule(Unpairable::TooMany))?,
                side.required(USAGE)?,
            );
            if self.0.iter().chain(&pair).any(|it| {
                it.squeezed == entry.squeezed || it.maths.is_some() && it.maths == entry.maths
            }) {
                return Err(DraftError::rule(Unpairable::Repeated(entry.text)));
            }
            pair.push(entry);
        }
        self.0.extend(pair);
        Ok(())
    }

    fn finish(self: Box<Self>, _: &Setting<'_>) -> Drafted {
        match self.count() {
            0 => Ok(None),
            1 => Err(DraftError::RuleOf("pair", Box::new(Unpairable::OnlyOne))),
            _ => Ok(Some(Arc::new(*self))),
        }
    }
}

impl Pairs {
    fn count(&self) -> usize {
        self.0.len() / 2
    }

    fn text(&self, at: usize) -> Message {
        Message::prose(&self.0[at].text)
    }

    fn value(&self, at: usize) -> Option<Number> {
        self.0[at].maths.as_ref()?.value().ok()
    }

    /// The places of the things on the right, as they are shown. The order follows their text, and gives nothing away.
    fn shuffled(&self) -> Vec<usize> {
        let mut places: Vec<usize> = (1..self.0.len()).step_by(2).collect();
        places.sort_by_key(|at| {
            self.0[*at].squeezed.bytes().fold(0u8, |sum, it| sum.wrapping_mul(31).wrapping_add(it))
        });
        if places.is_sorted() && self.count() > 2 {
            places.rotate_left(1);
        }
        places
    }

    fn is_equal(&self, left: usize, right: usize) -> bool {
        self.value(left).is_some() && self.value(left) == self.value(right)
    }

    /// Where two pairs are all one number, either partner will do.
    fn belong_together(&self, left: usize, right: usize) -> bool {
        right == left + 1
            || self.is_equal(left, right)
                && self.is_equal(left, left + 1)
                && self.is_equal(right - 1, right)
    }

    /// The places of the things that `text` names, in order, if it does nothing else.
    fn named_in(&self, text: &str) -> Option<Vec<usize>> {
        let has_signs = self.0.iter().any(|entry| entry.text.contains(['=', ':']));
        let is_a_letter =
            |c: char| ('a'..).take(self.count()).any(|it| c.eq_ignore_ascii_case(&it));
        let is_an_entry = self.0.iter().any(|entry| entry.squeezed == squeezed(text));
        let spaced = if text.trim().len() == self.count()
            && text.trim().chars().all(is_a_letter)
            && !is_an_entry
        {
            // "cab"
            text.chars().flat_map(|letter| [letter, ',']).collect()
        } else if has_signs {
            text.to_owned()
        } else {
            text.replace("->", " ").replace(['=', ':', '→', '↔'], " , ")
        };
        let (words, shuffled, mut named, mut at) =
            (Words::of(&spaced), self.shuffled(), Vec::new(), 0);
        while let Some(word) = words.between(at, at + 1) {
            let lettered = ('A'..)
                .zip(&shuffled)
                .find(|(letter, _)| word.eq_ignore_ascii_case(&letter.to_string()));
            at = match (spelled_at(&self.0, &words, at), lettered) {
                (Some((end, letter)), _) => {
                    named.extend(self.0.iter().position(|entry| entry.letter == letter));
                    end
                }
                (_, Some((_, place))) => {
                    named.push(*place);
                    at + 1
                }
                _ if !word.contains(char::is_alphanumeric)
                    || JOINERS.split(' ').any(|it| it.eq_ignore_ascii_case(word)) =>
                {
                    at + 1
                }
                _ => return None,
            };
            // As in "B (0.5)".
            named.dedup();
            (named.len() <= 2 * self.0.len()).then_some(())?;
        }
        Some(named)
    }

    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let (named, is_left) = (self.named_in(text)?, |at: &usize| at.is_multiple_of(2));
        let pairs: Vec<(usize, usize)> = if named.len() == self.count()
            && !named.iter().any(is_left)
        {
            (0..).step_by(2).zip(named).collect()
        } else {
            let pair = |two: &[usize]| {
                Some((*two.iter().find(|it| is_left(it))?, *two.iter().find(|it| !is_left(it))?))
            };
            named
                .chunks(2)
                .map(pair)
                .collect::<Option<_>>()
                .filter(|all: &Vec<_>| !all.is_empty())?
        };
        let is_paired = |at: usize| pairs.iter().any(|(left, right)| at == *left || at == *right);
        let (verdict, message) = match pairs
            .iter()
            .find(|(left, right)| !self.belong_together(*left, *right))
        {
            Some((left, right)) => (
                Verdict::Wrong,
                message!(
                    "{left} does not go with {right}. Look at those two again.",
                    left = self.text(*left),
                    right = self.text(*right)
                ),
            ),
            None if (0..self.0.len()).all(is_paired) => {
                (Verdict::Correct, "Yes, every pair is right.".into())
            }
            None => (Verdict::Incomplete, "Right so far. Now give all the pairs together.".into()),
        };
        Some(Judgement::plain(verdict, message))
    }

    fn pair(&self, left: usize) -> Message {
        message!("{left} with {right}", left = self.text(left), right = self.text(left + 1))
    }

    fn lefts(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).step_by(2)
    }
}

impl Question for Pairs {
    fn wording(&self) -> Wording {
        let left: Vec<Message> = self.lefts().map(|at| self.text(at)).collect();
        let right: Vec<Choice> = ('A'..)
            .zip(self.shuffled())
            .map(|(letter, at)| Choice { letter, text: self.text(at) })
            .collect();
        Wording {
            given: vec![Given::Pairs(left.clone(), right.clone())],
            instruction: "Match the pairs.".into(),
            touch: Some(Touch::Pair(left, right)),
        }
    }

    fn in_numbers(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &str) -> Judgement {
        let ask = "Give the letter of each one's partner, in order and with commas.";
        reasoned::mark(answer, Sums::Unchecked, |text| self.mark_alone(text))
            .unwrap_or_else(|| reasoned::unanswered(answer, ask))
    }

    fn key(&self) -> Option<Key> {
        let all = Message::joined(self.lefts().map(|left| self.pair(left)), "; ");
        let both_are = |left: usize| {
            let simplest =
                Expr::simplest(&self.value(left).filter(|_| self.is_equal(left, left + 1))?);
            let is_shown =
                [left, left + 1].iter().any(|at| self.0[*at].maths.as_ref() == Some(&simplest));
            (!is_shown).then(|| {
                message!(
                    "{a} and {b} are both {simplest}.",
                    a = self.text(left),
                    b = self.text(left + 1),
                    simplest
                )
            })
        };
        Some(Key {
            answer: all.to_string(),
            reasons: self.lefts().filter_map(both_are).collect(),
            conclusion: message!("The pairs are {all}.", all),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        let are_equal = self.lefts().all(|left| self.is_equal(left, left + 1));
        let hints = [
            Some(
                "Start with a pair that you are sure of. That leaves fewer to choose from.".into(),
            ),
            are_equal.then(|| "Write each one as a fraction, as simply as you can.".into()),
            (self.count() > 2).then(|| message!("One pair is {pair}.", pair = self.pair(0))),
        ];
        hints.into_iter().flatten().collect()
    }
}
