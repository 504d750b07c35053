//! What follows the keywords of games and lessons.

use super::cards::cards_in;
use super::tokens::{Token, Tokens};
use super::vocabulary::{Meaning, Topic};
use super::{Card, Cause, Op, ReadError, Rule, Text, parse};
use crate::number::Number;

const QUOTES: [char; 7] = ['"', '“', '”', '„', '\'', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PileName {
    Frax,
    Goal,
    Bonus,
}

impl PileName {
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("frax", Self::Frax), ("goal", Self::Goal), ("bonus", Self::Bonus)];
}

/// An option's name and its value, which is empty for a switch.
type NamedValue = (String, String);

/// Cards for one pile, each with how many copies.
#[derive(Clone, Debug)]
pub(crate) struct DeckLine {
    pub(crate) pile: PileName,
    pub(crate) cards: Vec<(usize, Card)>,
}

impl<'a> Text<'a> {
    fn two_parts(self, rule: Rule) -> Option<(Self, Self)> {
        let mut pairs = parse(rule, self.text).ok()?;
        Some((self.part(&pairs.next()?), self.part(&pairs.next()?)))
    }

    /// What stands before the first colon, if that could be a name, and what follows.
    pub(crate) fn speaker(self) -> Option<(Self, Self)> {
        self.two_parts(Rule::spoken)
    }

    pub(crate) fn first_word(self) -> (Self, Self) {
        self.two_parts(Rule::worded).unwrap_or((self, Self::new("")))
    }

    /// The end of this text that is `tail`.
    pub(crate) fn ending_in(self, tail: &'a str) -> Self {
        Self { text: tail, offset: self.offset + self.text.len().saturating_sub(tail.len()) }
    }

    pub(crate) fn unquoted(self) -> &'a str {
        let text = self.text.trim();
        text.strip_prefix(QUOTES).and_then(|text| text.strip_suffix(QUOTES)).unwrap_or(text)
    }

    /// What comes before the options, then each option's name and value.
    pub(crate) fn options(self) -> Result<(&'a str, Vec<NamedValue>), ReadError> {
        let mut parts = parse(Rule::options, self.text)?
            .filter(|pair| pair.as_rule() != Rule::EOI)
            .map(|pair| self.part(&pair).unquoted());
        let first = parts.next().unwrap_or_default();
        let options =
            std::iter::from_fn(|| Some((parts.next()?.to_lowercase(), parts.next()?.to_owned())));
        Ok((first, options.collect()))
    }

    /// A count of beads, and the row if one is named: 0 for the top. A count that no rack has is `None`.
    pub(crate) fn beads(
        self,
        usage: &'static str,
    ) -> Result<(Option<u8>, Option<usize>), ReadError> {
        let misused = || Cause::Usage(usage).at(self.span());
        let (mut count, mut row, mut negative) = (None, None, false);
        let tokens = self.tokens(usage)?;
        let tells_a_story = tokens.iter().any(|token| token.meaning == Meaning::Beads);
        for token in tokens {
            match token.meaning {
                Meaning::Number if count.is_none() => {
                    count = Some(small_count(&token).ok_or_else(misused)?)
                }
                Meaning::Topic(Topic::Top) if row.is_none() => row = Some(0),
                Meaning::Topic(Topic::Bottom) if row.is_none() => row = Some(1),
                Meaning::Dash | Meaning::Minus | Meaning::Negative if count.is_none() => {
                    negative = true
                }
                Meaning::Operator(Op::Subtract) if count.is_none() => {}
                Meaning::Beads
                | Meaning::From
                | Meaning::Into
                | Meaning::FullStop
                | Meaning::Break => {}
                // "… to the right, and 7 remain" only tells what the move did.
                Meaning::To | Meaning::Comma | Meaning::And if count.is_some() && tells_a_story => {
                    break;
                }
                _ => return Err(misused()),
            }
        }
        Ok((u8::try_from(count.ok_or_else(misused)?).ok().filter(|_| !negative), row))
    }

    /// The answer to "which step is wrong?": 2; step two; the second one
    pub(crate) fn step_number(self, last: usize) -> Result<usize, ReadError> {
        super::limits::check_length(self.text)?;
        let tokens = Tokens::word_by_word(self.text).map(|tokens| tokens.list).unwrap_or_default();
        let place = |token: &Token| match token.meaning {
            Meaning::Count(place)
            | Meaning::Place(place)
            | Meaning::Part(place)
            | Meaning::Parts(place) => Some(place as usize),
            _ if super::vocabulary::LAST
                .iter()
                .any(|it| it.eq_ignore_ascii_case(token.span.text_in(self.text))) =>
            {
                Some(last)
            }
            _ => small_count(token),
        };
        let is_harmless = |token: &Token| {
            token.meaning.ends_statement()
                || matches!(
                    token.meaning,
                    Meaning::Filler
                        | Meaning::Step
                        | Meaning::Is
                        | Meaning::Wrong
                        | Meaning::Topic(_)
                )
        };
        let named: Vec<&Token> = tokens.iter().filter(|token| !is_harmless(token)).collect();
        match named.as_slice() {
            [step] => place(step),
            [step, one] if one.meaning == Meaning::Count(1) && step.meaning != Meaning::Number => {
                place(step)
            }
            _ => None,
        }
        .ok_or(Cause::NotAStep.at(self.span()))
    }

    /// `deck frax: 4 each of 1/2, 1/4; 2 each of 1/8`
    pub(crate) fn deck_line(self) -> Result<DeckLine, ReadError> {
        let (pile, rest) = self.first_word();
        let usage = "deck frax: 4 each of 1/2, 1/4 (or deck goal: or deck bonus:)";
        let (pile, rest) = (pile.choose(&PileName::WORDS, usage)?, rest.required(usage)?);
        Ok(DeckLine { pile, cards: rest.read(counted_cards)? })
    }

    fn tokens(self, usage: &'static str) -> Result<Vec<Token>, ReadError> {
        super::limits::check_length(self.text)?;
        Tokens::read(self.text)
            .map(|tokens| tokens.list)
            .map_err(|_| Cause::Usage(usage).at(self.span()))
    }
}

/// A whole number, which some spreadsheets save as `2.0`. One too big to count with is the biggest count.
fn small_count(token: &Token) -> Option<usize> {
    let value = token
        .number
        .as_ref()
        .filter(|number| !number.has_a_bar())?
        .value()
        .ok()
        .filter(Number::is_whole)?;
    Some(value.to_i64().and_then(|count| usize::try_from(count).ok()).unwrap_or(usize::MAX))
}

fn counted_cards(text: &str) -> Result<Vec<(usize, Card)>, ReadError> {
    let tokens = Tokens::read(text)?.list;
    let is =
        |index: usize, meaning| tokens.get(index).is_some_and(|token| token.meaning == meaning);
    let has_count =
        |index: usize| is(index, Meaning::Number) && is(index + 1, Meaning::Topic(Topic::Each));
    let ends_group = |index: &usize| {
        *index == tokens.len()
            || is(*index, Meaning::Break)
            || is(*index, Meaning::Comma) && has_count(index + 1)
    };
    let (mut cards, mut start) = (Vec::new(), 0);
    for end in (0..=tokens.len()).filter(ends_group) {
        let copies = tokens.get(start).filter(|_| has_count(start)).and_then(small_count);
        let first = copies.map_or(start, |_| start + 2 + usize::from(is(start + 2, Meaning::Of)));
        for card in cards_in(text, tokens.get(first..end).unwrap_or_default())? {
            if !card.face.is_single() {
                return Err(Cause::NotACard.at(tokens[first].span.to(tokens[end - 1].span)));
            }
            cards.push((copies.unwrap_or(1), card));
        }
        start = end + 1;
    }
    Ok(cards)
}
