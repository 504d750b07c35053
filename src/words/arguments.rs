//! What follows the keywords of games and lessons.

use super::cards::cards_in;
use super::token::Token;
use super::tokens::{tidied, word_by_word};
use super::vocabulary::Meaning;
use crate::number::Number;
use crate::syntax::{Card, Cause, ReadError, Text, limits};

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

/// Cards for one pile, each with how many copies.
#[derive(Clone, Debug)]
pub(crate) struct DeckLine {
    pub(crate) pile: PileName,
    pub(crate) cards: Vec<(usize, Card)>,
}

impl Text<'_> {
    /// A count of beads, and the row if one is named: 0 for the top. A count that no rack has is `None`.
    pub(crate) fn beads(
        self,
        usage: &'static str,
    ) -> Result<(Option<u8>, Option<usize>), ReadError> {
        let misused = || Cause::Usage(usage).at(self.span());
        let parts = self.bead_move().ok_or_else(misused)?;
        let count = match tidied(parts.count.text).as_deref() {
            Ok([number]) => small_count(number).ok_or_else(misused)?,
            _ => return Err(misused()),
        };
        Ok((u8::try_from(count).ok().filter(|_| !parts.is_negative), parts.row))
    }

    /// The answer to "which step is wrong?": 2; step two; the second one
    pub(crate) fn step_number(self, last: usize) -> Result<usize, ReadError> {
        limits::check_length(self.text)?;
        let tokens = word_by_word(self.text).unwrap_or_default();
        let place = |token: &Token| match token.meaning {
            Meaning::Count | Meaning::Place | Meaning::Part | Meaning::Parts => {
                token.size().map(|place| place as usize)
            }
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
                || token.meaning.is_filler()
                || token.meaning.is_a_pronoun()
                || matches!(token.meaning, Meaning::Step | Meaning::Is | Meaning::Wrong)
        };
        let named: Vec<&Token> = tokens.iter().filter(|token| !is_harmless(token)).collect();
        match named.as_slice() {
            [step] => place(step),
            [step, one]
                if one.meaning == Meaning::Count
                    && one.size() == Some(1)
                    && step.meaning != Meaning::Amount =>
            {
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
}

/// A whole number, which some spreadsheets save as `2.0`. One too big to count with is the biggest count.
fn small_count(token: &Token) -> Option<usize> {
    let value = token
        .number()
        .filter(|number| !number.has_a_bar())?
        .value()
        .ok()
        .filter(Number::is_whole)?;
    Some(value.to_i64().and_then(|count| usize::try_from(count).ok()).unwrap_or(usize::MAX))
}

fn counted_cards(text: &str) -> Result<Vec<(usize, Card)>, ReadError> {
    let tokens = tidied(text)?;
    let is =
        |index: usize, meaning| tokens.get(index).is_some_and(|token| token.meaning == meaning);
    let has_count = |index: usize| is(index, Meaning::Amount) && is(index + 1, Meaning::Each);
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
