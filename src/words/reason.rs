//! Where an answer may end and its reason start: "2, he added the bottoms".

use std::cmp::Ordering;

use super::token::Token;
use super::tokens::word_by_word;
use super::vocabulary::{Meaning, WINNING, YES, misspelling_of};
use crate::syntax::Span;

/// An answer is short, so it is looked for only this far into a text.
const MAX_ANSWER_TOKENS: usize = 80;

/// What parts an answer from its reason. The surest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cut {
    Because,
    /// A comma, a dash or the like.
    Pause,
    /// Nothing does, or only "and", so the words that follow may change what the answer means.
    Space,
}

pub(crate) struct Split<'a> {
    pub(crate) cut: Cut,
    pub(crate) answer: &'a str,
    pub(crate) reason: &'a str,
    /// Bare phrases that would be second guesses, if they are answers: the 3 of "2, or maybe 3".
    pub(crate) rivals: Vec<&'a str>,
}

/// "Equal" is "the same", "larger" is "bigger", and "fourths" are "quarters".
fn are_alike(a: &Token, b: &Token) -> bool {
    use Meaning::{Count, Equals, Over, Part, Parts, Same, Under};
    match (a.meaning, b.meaning) {
        (Same | Equals, Same | Equals) | (Over, Over) | (Under, Under) => true,
        (Count, Count) | (Part | Parts, Part | Parts) => a.size() == b.size(),
        _ => false,
    }
}

/// Whether `typed` is a slip of the pen for one of a teacher's words.
fn is_misspelled(typed: &str, meant: &str) -> bool {
    typed.strip_suffix('s').is_some_and(|stem| {
        meant.len() > 2 && [stem, &format!("{stem}'s"), &format!("{stem}’s")].contains(&meant)
    }) || meant.len() > 4
        && meant.chars().all(char::is_alphabetic)
        && misspelling_of(typed, [meant]).is_some()
}

/// A text as words, numbers and signs.
pub(crate) struct Words<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

impl<'a> Words<'a> {
    pub(crate) fn of(text: &'a str) -> Self {
        Self { text, tokens: word_by_word(text).unwrap_or_default() }
    }

    pub(crate) fn count(&self) -> usize {
        self.tokens.len()
    }

    /// The text of the words from `start` up to `end`.
    pub(crate) fn between(&self, start: usize, end: usize) -> Option<&'a str> {
        let words = self.tokens.get(start..end)?;
        Some(Span::to(words.first()?.span, words.last()?.span).text_in(self.text))
    }

    /// Whether the word at `index` may stand among chosen options, and chooses nothing.
    pub(crate) fn is_padding(&self, index: usize) -> bool {
        use Meaning::*;
        self.tokens.get(index).is_some_and(|token| {
            token.meaning.is_filler()
                || token.meaning.is_a_pronoun()
                || matches!(
                    token.meaning,
                    Is | Are | And | Right | Colon | Dash | Open | Close | Add
                )
                || matches!(token.meaning, Comma | FullStop | NewLine | So | Break | Query)
        })
    }

    /// Whether these words are some of `longer`, and mean no other: "eraser" of "The eraser".
    pub(crate) fn are_short_for(&self, longer: &Words<'_>) -> bool {
        let (own, all) = (self.telling(), longer.telling());
        let denies = |words: &[(&Token, String)]| {
            words.iter().any(|(token, _)| matches!(token.meaning, Meaning::Not | Meaning::No))
        };
        let mut rest = all.iter();
        own.iter().any(|(token, _)| token.is_said)
            && denies(&own) == denies(&all)
            && own.iter().all(|(token, word)| {
                rest.any(|(like, other)| {
                    other == word || are_alike(token, like) || is_misspelled(word, other)
                })
            })
    }

    /// The parts between "and" and commas, as in "boy, girl and dog".
    pub(crate) fn items(&self) -> impl Iterator<Item = &'a str> {
        let parts = self.tokens.split(|word| matches!(word.meaning, Meaning::And | Meaning::Comma));
        parts.filter_map(|part| Some(part.first()?.span.to(part.last()?.span).text_in(self.text)))
    }

    /// Whether this has the shape of "the second one".
    pub(crate) fn point_to_one(&self) -> bool {
        matches!(self.telling().as_slice(), [_, (one, _)] if one.meaning == Meaning::Count && one.size() == Some(1))
    }

    /// Whether one of them may count along, as in "the fifth mark" and not in "a fifth" or "half".
    pub(crate) fn have_an_ordinal(&self) -> bool {
        use Meaning::{Article, Count, Ending, Part};
        let counts_along = |(at, token): (usize, &Token)| {
            let is_a_share = token.size() == Some(2)
                || token.span.text_in(self.text).starts_with(['q', 'Q'])
                || at > 0 && matches!(self.tokens[at - 1].meaning, Article | Count);
            token.meaning == Ending || token.meaning == Part && !is_a_share
        };
        !self.text.contains('/') && self.tokens.iter().enumerate().any(counts_along)
    }

    /// Whether its last sentence speaks of the greater or of the lesser, if it is one plain clause about just one.
    pub(crate) fn leaning(&self) -> Option<Ordering> {
        use Meaning::{Because, But, Comma, FullStop, No, Not, So, Than};
        let sentence = self.tokens.split(|it| it.meaning == FullStop).rfind(|it| !it.is_empty())?;
        let is_plain = !sentence
            .iter()
            .any(|it| matches!(it.meaning, Because | But | Comma | No | Not | So | Than));
        let mut ways = sentence.iter().filter_map(|word| {
            let [wins, loses] = WINNING.map(|it| word.is_one_of(it, self.text));
            word.leaning(self.text).or(Some(wins.cmp(&loses)).filter(|it| it.is_ne()))
        });
        ways.next().filter(|first| is_plain && ways.all(|it| it == *first))
    }

    /// The words that are more than padding, in lower case.
    fn telling(&self) -> Vec<(&Token, String)> {
        let words =
            self.tokens.iter().map(|token| (token, token.span.text_in(self.text).to_lowercase()));
        let tells = |at, token: &Token| !self.is_padding(at) && token.meaning != Meaning::Article;
        words
            .enumerate()
            .filter(|(at, (token, word))| tells(*at, token) || word == YES)
            .map(|(_, word)| word)
            .collect()
    }

    fn cut_at(&self, index: usize) -> Option<Cut> {
        use Meaning::*;
        let is_said = |index: usize| self.tokens.get(index).is_some_and(|token| token.is_said);
        match self.tokens.get(index)?.meaning {
            Because => Some(Cut::Because),
            Comma | FullStop | NewLine | So | Break | But | Or | Then | If => Some(Cut::Pause),
            And => Some(Cut::Space),
            // "A grape" chooses nothing.
            Unknown
                if index == 1
                    && self.tokens[0].meaning == Article
                    && (self.count() > 2 || self.between(0, 1) == Some("a")) =>
            {
                None
            }
            // "Slide 2 to leave 3"
            To if is_said(index + 1) => Some(Cut::Space),
            Dash | Colon | Open if is_said(index + 1) => Some(Cut::Pause),
            word if (matches!(word, Is | Are | Unknown | Subject) || word.is_a_pronoun())
                && !self.turns_on_it(index) =>
            {
                Some(Cut::Space)
            }
            _ => None,
        }
    }

    /// Whether the clause from `index` on denies something, as "is not" and "is smaller" may.
    fn turns_on_it(&self, index: usize) -> bool {
        use Meaning::*;
        let clause = self.tokens[index..].iter().take_while(|word| !word.meaning.ends_statement());
        // "No it's less" does not say that "no" is less.
        let is_a_reply = index == 1
            && (self.tokens[0].meaning == No
                || self.between(0, 1).is_some_and(|it| it.eq_ignore_ascii_case(YES)));
        let denies = |word: &Token| {
            matches!(word.meaning, Not | No | Wrong | Right) || word.meaning == Under && !is_a_reply
        };
        clause.take(3).any(denies)
    }

    fn is_break(&self, index: usize) -> bool {
        self.cut_at(index).is_some_and(|cut| cut != Cut::Space)
            || self.tokens[index].meaning == Meaning::And
    }

    /// The phrase that starts at `index`, if it says nothing about anything.
    fn bare_phrase(&self, index: usize) -> Option<&'a str> {
        use Meaning::*;
        let leads_in = |at: &usize| {
            self.cut_at(*at) == Some(Cut::Pause)
                || matches!(self.tokens[*at].meaning, And | No)
                || self.tokens[*at].meaning.is_filler()
        };
        let start = (index..self.count()).find(|at| !leads_in(at))?;
        let end = (start..self.count()).find(|at| self.is_break(*at)).unwrap_or(self.count());
        let says_something = self.tokens[start..end].iter().any(|word| {
            word.meaning.is_a_pronoun() || matches!(word.meaning, Is | Are | Joint | Equals)
        });
        self.between(start, end).filter(|_| !says_something && end - start <= 2)
    }

    /// Each way to part an answer from a reason after it: the surest cuts first, then the longest answers.
    pub(crate) fn splits(&self) -> impl Iterator<Item = Split<'a>> {
        let reach = 1..self.count().min(MAX_ANSWER_TOKENS);
        let mut cuts: Vec<_> = reach.rev().filter_map(|at| Some((self.cut_at(at)?, at))).collect();
        cuts.sort_by_key(|(cut, _)| *cut);
        cuts.into_iter().filter_map(|(cut, at)| {
            let ors = (at..self.count()).filter(|at| self.tokens[*at].meaning == Meaning::Or);
            let starts = (cut != Cut::Because && self.is_break(at))
                .then_some(at)
                .into_iter()
                .chain(ors.take(5));
            let reason = self.between(at + usize::from(cut != Cut::Space), self.count());
            Some(Split {
                cut,
                answer: self.between(0, at)?,
                reason: reason.unwrap_or_default(),
                rivals: starts.filter_map(|start| self.bare_phrase(start)).collect(),
            })
        })
    }

    /// The reason, and then what follows the last "so", full stop or line break.
    pub(crate) fn conclusion(&self) -> Option<(&'a str, &'a str)> {
        use Meaning::{Break, FullStop, NewLine, So};
        let is_stop = |word: &Token| matches!(word.meaning, So | Break | FullStop | NewLine);
        let end = self.tokens.iter().rposition(|word| !is_stop(word))?;
        let stop = self.tokens[..end].iter().rposition(is_stop)?;
        self.between(0, stop).zip(self.between(stop + 1, end + 1))
    }

    /// What stands just before each "because": the A and the C of "A because …, and C because …".
    pub(crate) fn explained(&self) -> impl Iterator<Item = &'a str> {
        let becauses = (0..self.count()).filter(|at| self.cut_at(*at) == Some(Cut::Because));
        becauses.filter_map(|end| {
            let start = (0..end).rfind(|at| self.is_break(*at))?;
            self.between(start + 1, end)
        })
    }
}
