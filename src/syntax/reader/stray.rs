//! Names the cause when reading stops at something unexpected.

use super::Reader;

use crate::syntax::vocabulary::Meaning::{self, *};
use crate::syntax::{Cause, ReadError, Span, literal};

impl Reader<'_> {
    /// The error for the next token, which has no place where it stands.
    pub(super) fn stray(&self) -> ReadError {
        let span = self.span(self.at);
        let seen = self.typed(span).to_owned();
        let follows_number =
            self.at > 0 && matches!(self.meaning(self.at - 1), Some(Meaning::Number | Close(_)));
        if let Some(error) = self.unfinished().filter(|_| follows_number) {
            return error;
        }
        match self.peek() {
            Some(Month) => return self.date(),
            Some(UnknownSign | Tie) => return self.unknown_sign(self.at),
            Some(Roughly) => Cause::Roughly(seen),
            Some(UnknownWord) => Cause::UnknownWord(seen),
            Some(Close(_)) => Cause::Unopened,
            Some(Relation(_) | Is | Gives) => Cause::UnwantedRelation(seen),
            Some(Dash) => Cause::MissingAfter(seen),
            Some(Operator(_) | RaisedDot | Slash | Caret | Percent | Exponent) => {
                Cause::MissingBefore(seen)
            }
            _ => Cause::MisplacedWord(seen),
        }
        .at(span)
    }

    /// The error for an expression that stopped at a sign with no number after it, or at another
    /// number.
    pub(super) fn unfinished(&self) -> Option<ReadError> {
        match self.peek()? {
            Operator(_) | Dash | Minus | RaisedDot | Slash | Over | Caret => {
                Some(self.missing_after(self.at))
            }
            Meaning::Number | Frac => {
                let mut start = self.at.checked_sub(1)?;
                start -= usize::from(
                    start > 0 && self.digits(start - 1).is_some() && self.digits(start).is_none(),
                );
                let end = (self.at + 1..).find(|index| {
                    !self.touches(*index)
                        || matches!(self.meaning(*index), Some(Relation(_) | Operator(_)))
                })?;
                let (left, right) = (
                    self.span(start).to(self.span(self.at - 1)),
                    self.span(self.at).to(self.span(end - 1)),
                );
                Some(
                    Cause::NoSign(self.typed(left).to_owned(), self.typed(right).to_owned())
                        .at(left.to(right)),
                )
            }
            UnknownSign => Some(self.unknown_sign(self.at)),
            _ => None,
        }
    }

    fn unknown_sign(&self, index: usize) -> ReadError {
        match self.typed(self.span(index)) {
            "\\" => Cause::Usage("3/4, with the slash leaning forwards"),
            sign => Cause::UnknownSign(sign.to_owned()),
        }
        .at(self.span(index))
    }

    pub(super) fn missing_after(&self, sign: usize) -> ReadError {
        let next = self.span(sign + 1);
        match self.meaning(sign + 1) {
            Some(UnknownSign) => self.unknown_sign(sign + 1),
            Some(UnknownWord) => Cause::UnknownWord(self.typed(next).to_owned()).at(next),
            Some(Month) => self.date(),
            _ => Cause::MissingAfter(self.typed(self.span(sign)).to_owned()).at(self.span(sign)),
        }
    }

    /// The error for a place where a number was due.
    pub(super) fn no_number(&self) -> ReadError {
        match self.peek() {
            _ if self.at > 0 && self.is(self.at - 1, Dash) => self.missing_after(self.at - 1),
            None | Some(Close(_) | FullStop | Comma | Query) => {
                Cause::MissingNumber.at(self.span(self.at))
            }
            Some(Relation(_)) => Cause::MissingBefore(self.typed(self.span(self.at)).to_owned())
                .at(self.span(self.at)),
            Some(_) => self.stray(),
        }
    }

    /// `6 ÷ 1/2(4)`
    pub(super) fn divides_by_which(&self, start: Span, left: Span, right: Span) -> ReadError {
        let (a, b) = (self.typed(left), self.typed(right));
        let (before, span) =
            (self.typed(Span { start: start.start, end: left.start }), start.to(right));
        let (first, second) = (format!("({before}{a}) x {b}"), format!("{before}({a} x {b})"));
        Cause::TwoMeanings { typed: self.typed(span).to_owned(), first, second }.at(span)
    }

    /// The first run of tokens that a spreadsheet may have made of a fraction: `8-May`,
    /// `2026-03-05`.
    pub(super) fn find_date(&self) -> Option<Span> {
        let length = |index| self.digits(index).map(str::len);
        let is_tight_dash =
            |index| self.is(index, Dash) && self.touches(index) && self.touches(index + 1);
        let is_mark =
            |index| matches!(self.meaning(index), Some(Dash | Slash)) && self.touches(index);
        (0..self.tokens.len()).find_map(|index| {
            if self.is(index, Month) {
                let before =
                    index.checked_sub(2).filter(|day| length(*day).is_some() && is_mark(index - 1));
                let after =
                    Some(index + 2).filter(|day| length(*day).is_some() && is_mark(index + 1));
                let is_all = self.tokens.len() == 2 && length(1 - index).is_some();
                let (first, last) =
                    if is_all { (0, 1) } else { (before.unwrap_or(index), after.unwrap_or(index)) };
                return (first < last).then(|| self.span(first).to(self.span(last)));
            }
            self.meaning(index + 1).filter(|next| matches!(next, Dash))?;
            let is_iso = is_tight_dash(index + 1)
                && is_tight_dash(index + 3)
                && [0, 2, 4].map(|step| length(index + step)) == [Some(4), Some(2), Some(2)]
                && self.ends_clause(index + 5);
            is_iso.then(|| self.span(index).to(self.span(index + 4)))
        })
    }

    fn date(&self) -> ReadError {
        let span = self.find_date().unwrap_or(self.span(self.at));
        Cause::Date(self.typed(span).to_owned()).at(span)
    }
}

/// The cause for a run such as `8/4/2` or `3/5/2026`.
pub(super) fn too_many_slashes(typed: &str) -> Cause {
    let slashed = typed.replace(['⁄', '∕', '／'], "/").replace("over", "/");
    let parts: Vec<&str> = slashed.split('/').map(str::trim).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| literal::whole(part).is_ok_and(|day| day <= 31.into());
    let is_proper = |top: &str, bottom: &str| {
        top.parse::<u32>().is_ok_and(|top| bottom.parse().is_ok_and(|bottom| top < bottom))
    };
    let (first, second) = match parts[..] {
        [a, b, year] | [year, a, b] if is_year(year) && is_day(a) && is_day(b) => {
            return Cause::Date(typed.to_owned());
        }
        [a, b, c] if is_proper(b, c) => {
            (format!("{a} {b}/{c} with a space"), format!("({a}/{b}) ÷ {c}"))
        }
        [a, b, c] => (format!("({a}/{b}) ÷ {c}"), format!("{a} ÷ ({b}/{c})")),
        [a, b, c, d] => (format!("({a}/{b}) ÷ ({c}/{d})"), parts.join(" ÷ ")),
        _ => ("it with ÷".to_owned(), "with brackets".to_owned()),
    };
    Cause::TwoMeanings { typed: typed.to_owned(), first, second }
}
