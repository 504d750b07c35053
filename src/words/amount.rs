//! Numbers alone and in lists: as a student gives them, and as a lesson's line must.

use super::token::{Token, Value};
use super::tokens::{tidied, word_by_word};
use super::vocabulary::LAST;
use super::vocabulary::Meaning;
use super::{Label, read_expression};
use crate::number::Number;
use crate::syntax::{Cause, Expr, InMessage, Message, ReadError, Relation, Span, Text};

/// A value, and how it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Amount {
    pub(crate) face: Expr,
    pub(crate) value: Number,
}

/// An amount in a list, with any sign that stands before it.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub(crate) relation: Option<Relation>,
    pub(crate) amount: Amount,
}

/// Where a list is parted, when that is in doubt.
#[derive(Clone, Copy, PartialEq)]
enum ListSplit {
    Usual,
    /// `0,5` is one number.
    NotAtDecimalCommas,
    /// `1 1/2` is two.
    Eager,
}

impl Amount {
    pub(crate) fn of(face: Expr) -> Option<Self> {
        Some(Self { value: face.value().ok()?, face })
    }

    /// Into how many parts it cuts a whole, as it is written: 8 for 6/8, and 10 for 0.5.
    pub(crate) fn bottom(&self) -> Number {
        match self.face.without_sign() {
            Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => bottom.clone(),
            Expr::Decimal(decimal) if decimal.repeating.is_empty() => {
                Number::ten_to(decimal.places.len())
            }
            Expr::Percent(_) => self.value.denominator().lcm(&100.into()),
            _ => self.value.denominator(),
        }
    }

    /// The one number that `text` gives, as in "it is 7 steps".
    pub(crate) fn alone(text: &str) -> Option<Self> {
        let [only] = read_list(text, 1)?.try_into().ok()?;
        Some(only.amount).filter(|amount| amount.face.is_single())
    }
}

impl InMessage for Amount {
    fn in_message(&self) -> Message {
        self.face.in_message()
    }
}

/// The amounts in a student's `text`, read so that there are `wanted` of them if there can be.
pub(crate) fn read_list(text: &str, wanted: usize) -> Option<Vec<Listed>> {
    list_in(text, tidied(text).ok()?, wanted)
}

/// The same, where "about" is no hedge but part of what was asked.
pub(crate) fn read_rough_list(text: &str) -> Option<Vec<Listed>> {
    let mut tokens = tidied(text).ok()?;
    tokens.retain_mut(|token| match token.meaning {
        Meaning::Roughly if token.is_said => false,
        Meaning::Roughly => {
            token.change(Meaning::Is, Value::None);
            true
        }
        _ => true,
    });
    list_in(text, tokens, 1)
}

/// Drops the labels of a numbered list: `1. 7/12 2. 2/3`.
fn unnumbered(mut tokens: Vec<Token>) -> Vec<Token> {
    use Meaning::{Close, Colon, Comma, FullStop};
    let mut labels = Vec::new();
    for (at, two) in tokens.windows(2).enumerate() {
        let next = Expr::Whole(Number::count(labels.len() + 1));
        let is_marked =
            matches!(two[1].meaning, FullStop | Close | Colon) && two[0].touches(&two[1]);
        if is_marked && two[0].number() == Some(&next) && at + 2 < tokens.len() {
            labels.push(at);
        }
    }
    for &at in labels.iter().rev().filter(|_| labels.len() > 1) {
        tokens[at + 1].change(Comma, Value::None);
        tokens.remove(at);
    }
    tokens.retain(|token| labels.len() < 2 || token.meaning != Meaning::NewLine);
    let start = tokens.iter().take_while(|token| token.meaning == Comma).count();
    tokens.split_off(start)
}

fn list_in(text: &str, tokens: Vec<Token>, wanted: usize) -> Option<Vec<Listed>> {
    use Meaning::*;
    let mut tokens = unnumbered(tokens);
    tokens.retain(|token| !LAST.iter().any(|it| it.eq_ignore_ascii_case(token.span.text_in(text))));
    let is_outside = |meaning: Meaning| {
        matches!(meaning, Unknown | Is | Are | Colon | Step | So | Break | FullStop)
            || matches!(meaning, Query | NewLine | Off | Needs)
            || meaning.is_a_pronoun()
    };
    let leads_in = |token: &&Token| {
        is_outside(token.meaning)
            || matches!(token.meaning, To | From | Into | Equals)
            || token.joint().is_some_and(|joint| joint.relation == Relation::Equal)
    };
    let start = tokens.iter().take_while(leads_in).count();
    let end = tokens.iter().rposition(|token| !is_outside(token.meaning))?;
    let tokens = tokens.get(start..=end)?;
    let read = |parting| items(text, tokens, parting).ok();
    let likely = read(ListSplit::Usual);
    if likely.as_ref().is_some_and(|list| list.len() == wanted) {
        return likely;
    }
    let mut others = [ListSplit::NotAtDecimalCommas, ListSplit::Eager].into_iter().filter_map(read);
    others.find(|list| list.len() == wanted).or(likely)
}

fn items(text: &str, tokens: &[Token], parting: ListSplit) -> Result<Vec<Listed>, ReadError> {
    let (mut list, mut start, mut relation) = (Vec::new(), 0, None);
    for index in 0..=tokens.len() {
        let parts = parts_a_list(tokens, index, parting);
        if (parts || starts_afresh(tokens, index, parting)) && start < index {
            list.push(Listed {
                relation: relation.take(),
                amount: amount_in(text, &tokens[start..index])?,
            });
            start = index;
        }
        if parts {
            start = index + 1;
            relation = tokens.get(index).and_then(relation_in).or(relation);
        }
    }
    Ok(list)
}

fn relation_in(token: &Token) -> Option<Relation> {
    match token.meaning {
        Meaning::Under => Some(Relation::Less),
        Meaning::Over => Some(Relation::More),
        Meaning::Is | Meaning::Equals => Some(Relation::Equal),
        _ => token.joint().map(|joint| joint.relation),
    }
}

/// Whether the token at `index` stands between two items.
fn parts_a_list(tokens: &[Token], index: usize, parting: ListSplit) -> bool {
    use Meaning::*;
    let Some(token) = tokens.get(index) else { return true };
    let before = index.checked_sub(1).and_then(|index| tokens.get(index));
    match token.meaning {
        And => parting == ListSplit::Eager || !is_mixed(before, tokens.get(index + 1)),
        Dash => parting == ListSplit::Eager && before.is_some_and(|token| token.meaning == Amount),
        Comma if parting == ListSplit::NotAtDecimalCommas => {
            let digits = before.zip(tokens.get(index + 1));
            digits.is_none_or(|(before, after)| before.span.end + 1 != after.span.start)
        }
        // "3 over 4"
        Over => {
            !matches!(before.and_then(Token::number), Some(Expr::Whole(_)))
                || token.span.len() != "over".len()
                || tokens.get(index + 1).is_some_and(|next| next.meaning == Than)
        }
        other => {
            matches!(other, Comma | Then | So | Break | NewLine | Gives | Than)
                || relation_in(token).is_some()
        }
    }
}

/// Whether only a space parts the number at `index` from the item before it.
fn starts_afresh(tokens: &[Token], index: usize, parting: ListSplit) -> bool {
    let (before, token) = (index.checked_sub(1).and_then(|at| tokens.get(at)), tokens.get(index));
    before.is_some_and(|before| matches!(before.meaning, Meaning::Amount | Meaning::Percent))
        && token.is_some_and(|token| token.meaning == Meaning::Amount)
        && (parting == ListSplit::Eager || !is_mixed(before, token))
}

fn is_mixed(whole: Option<&Token>, part: Option<&Token>) -> bool {
    let [whole, part] = [whole, part].map(|token| token.and_then(Token::number));
    matches!((whole, part), (Some(Expr::Whole(_)), Some(Expr::Fraction { top, bottom })) if top < bottom)
}

fn amount_in(text: &str, tokens: &[Token]) -> Result<Amount, ReadError> {
    let (face, span) = expression_in(text, tokens)?;
    let value = face.value().map_err(|reason| Cause::from(reason).at(span))?;
    Ok(Amount { face, value })
}

/// The expression that `tokens` of `text` spell, and where it stands.
pub(super) fn expression_in(text: &str, tokens: &[Token]) -> Result<(Expr, Span), ReadError> {
    let ends = tokens.first().zip(tokens.last());
    let span = ends.ok_or(Cause::MissingNumber.at(Span::of_text(text)))?;
    let span = span.0.span.to(span.1.span);
    let expr = read_expression(span.text_in(text)).map_err(|error| error.shifted(span.start))?;
    Ok((expr, span))
}

/// What a lesson's line holds. Unlike a student's answer, no word of it is passed over.
impl<'a> Text<'a> {
    pub(crate) fn amount(self, usage: &'static str) -> Result<Amount, ReadError> {
        let tokens = self.without_spare_words(usage)?;
        self.read(|text| amount_in(text, &tokens))
    }

    /// An amount with nothing left to work out.
    pub(crate) fn number(self, usage: &'static str) -> Result<Amount, ReadError> {
        let amount = self.amount(usage)?;
        amount.face.is_single().then_some(amount).ok_or(Cause::Usage(usage).at(self.span()))
    }

    pub(crate) fn amounts(self, usage: &'static str) -> Result<Vec<Amount>, ReadError> {
        let tokens = self.without_spare_words(usage)?;
        let list = self.read(|text| items(text, &tokens, ListSplit::Usual))?;
        let plain = list.into_iter().map(|item| item.relation.is_none().then_some(item.amount));
        plain.collect::<Option<_>>().ok_or(Cause::Usage(usage).at(self.span()))
    }

    /// The text without any unit of measure at either end, and that unit.
    pub(crate) fn with_unit(self) -> (Self, Option<Label>) {
        let tokens = tidied(self.text).unwrap_or_default();
        let labelled = |token: &Token| Some((token.span, Label::Unit(token.unit()?)));
        match (tokens.first().and_then(labelled), tokens.last().and_then(labelled)) {
            (Some((span, unit)), _) => (self.ending_in(&self.text[span.end..]), Some(unit)),
            (_, Some((span, unit))) => {
                (Self { text: &self.text[..span.start], ..self }, Some(unit))
            }
            _ => (self, None),
        }
    }

    /// What stands before the first of `words`, and after it.
    pub(crate) fn around(self, words: &[&str]) -> Option<(Self, Self)> {
        let tokens = word_by_word(self.text).ok()?;
        let is_one = |span: &Span| {
            words.iter().any(|word| word.eq_ignore_ascii_case(span.text_in(self.text)))
        };
        let span = tokens.iter().map(|token| token.span).find(is_one)?;
        let before = Self { text: self.text[..span.start].trim_end(), ..self };
        Some((before, self.ending_in(self.text[span.end..].trim_start())))
    }

    pub(super) fn without_spare_words(self, usage: &'static str) -> Result<Vec<Token>, ReadError> {
        self.required(usage)?.read(|text| {
            let words = word_by_word(text)?;
            let is_spare = |token: &&Token| {
                token.is_said
                    && (token.meaning.is_filler()
                        || matches!(token.meaning, Meaning::Place | Meaning::Unknown))
            };
            match words.iter().find(is_spare).map(|token| token.span) {
                Some(span) => Err(Cause::LeftOver(span.text_in(text).to_owned(), usage).at(span)),
                None => tidied(text),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_list_is_read_however_it_is_parted() {
        for (text, wanted, read) in [
            ("1/2,1,1 1/2", 3, "1/2|1|1 1/2"),
            ("1/2 3/4 1 1/4", 3, "1/2|3/4|1 1/4"),
            ("1/2 3/4 1 5/4", 4, "1/2|3/4|1|5/4"),
            ("I chose a half and then 0.75.", 2, "1/2|0.75"),
            ("smallest to biggest: 1/4 - 1/2 - 3/4", 3, "1/4|1/2|3/4"),
            ("0,25, 0,5", 2, "0.25|0.5"),
            ("1 and 1/2", 1, "1 1/2"),
            ("1 and 1/2", 2, "1|1/2"),
            ("-1/2 -> 25% -> 1", 3, "-1/2|25%|1"),
        ] {
            let list = super::read_list(text, wanted).unwrap();
            let faces: Vec<_> = list.iter().map(|item| item.amount.face.to_string()).collect();
            assert_eq!(faces.join("|"), read, "{text}");
        }
        for hedged in ["not 7", "7 or 8", "about 7", "7 is wrong", "seven-ish", ""] {
            assert!(super::Amount::alone(hedged).is_none(), "{hedged}");
        }
    }
}
