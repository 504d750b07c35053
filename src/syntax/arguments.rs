//! What follows the keywords of games and lessons.

use super::{Card, Cause, ReadError, Rule, Text, literal, parse, read_cards};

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
        super::limits::check_length(self.text)?;
        let pairs = parse(Rule::beads, self.text.trim())
            .map_err(|_| Cause::Usage(usage).at(self.span()))?;
        let (mut count, mut row, mut negative) = (None, None, false);
        for pair in pairs {
            match pair.as_rule() {
                Rule::top => row = Some(0),
                Rule::bottom => row = Some(1),
                Rule::negative => negative = true,
                Rule::EOI => {}
                _ => count = literal::small_count(pair).and_then(|count| u8::try_from(count).ok()),
            }
        }
        Ok((count.filter(|_| !negative), row))
    }

    pub(crate) fn step_number(self) -> Result<usize, ReadError> {
        super::limits::check_length(self.text)?;
        let mut pairs = parse(Rule::step_number, self.text).into_iter().flatten();
        let number = pairs.find(|pair| pair.as_rule() != Rule::it).and_then(literal::small_count);
        number.ok_or(Cause::NotAStep.at(self.span()))
    }

    pub(crate) fn deck_line(self) -> Result<DeckLine, ReadError> {
        let (pile, rest) = self.first_word();
        let usage = "deck frax: 4 each of 1/2, 1/4 (or deck goal: or deck bonus:)";
        let (pile, rest) = (pile.choose(&PileName::WORDS, usage)?, rest.required(usage)?);
        let mut cards = Vec::new();
        for group in
            parse(Rule::deck_cards, rest.text)?.filter(|pair| pair.as_rule() == Rule::deck_group)
        {
            let mut parts = group.into_inner().rev();
            let Some(list) = parts.next().map(|list| rest.part(&list)) else { continue };
            let copies =
                parts.next().map_or(1, |count| literal::small_count(count).unwrap_or(usize::MAX));
            for card in list.read(read_cards)? {
                if !card.face.is_single() {
                    return Err(Cause::NotACard.at(list.span()));
                }
                cards.push((copies, card));
            }
        }
        Ok(DeckLine { pile, cards })
    }
}
