//! One number that is written as several tokens: `1,500`, `0·75`, `0.3 recurring`.

use super::{Doubt, Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::{self, Comma, Over, Slash};
use crate::syntax::{Decimal, Expr, literal};

#[derive(Clone, Copy, PartialEq)]
enum Commas {
    Thousands,
    Point,
    Apart,
}

impl Reader<'_> {
    /// Reads on from the number `first`, which is the next token.
    pub(super) fn numeral(&mut self, first: &Expr) -> Read<Expr> {
        let start = self.at;
        self.at += 1;
        let number = match first {
            Expr::Whole(whole) => match self.longer_digits(start)? {
                Some(Expr::Whole(longer)) => self.with_fraction(&longer, start),
                Some(decimal) => decimal,
                None => self.with_fraction(whole, start),
            },
            Expr::Fraction { top, .. } if self.bottom_goes_on() => {
                self.at += 1;
                let (_, bottom) =
                    self.typed(self.span_from(start)).split_once('/').unwrap_or_default();
                let bottom =
                    literal::whole(bottom).map_err(|cause| cause.at(self.span_from(start)))?;
                Expr::Fraction { top: top.clone(), bottom }
            }
            other => other.clone(),
        };
        Ok(match number {
            Expr::Decimal(decimal)
                if decimal.repeating.is_empty() && self.eat(Meaning::Recurring) =>
            {
                self.recurring(*decimal, start)
            }
            number => number,
        })
    }

    /// The digits of the token at `index`, if it is a whole number in digits.
    pub(super) fn digits(&self, index: usize) -> Option<&str> {
        let token = self.tokens.get(index).filter(|token| !token.is_said)?;
        matches!(self.number(index), Some(Expr::Whole(_))).then(|| self.typed(token.span))
    }

    /// Whether the token at `index` starts with just three digits, as a group of thousands does.
    fn is_group(&self, index: usize) -> bool {
        let is_digits = matches!(self.number(index), Some(Expr::Whole(_) | Expr::Decimal(_)));
        is_digits
            && self.typed(self.span(index)).chars().take_while(|c| c.is_numeric()).count() == 3
    }

    /// Whether one space, and nothing else, stands before the token at `index`.
    pub(super) fn follows_one_space(&self, index: usize) -> bool {
        let between = self.text.get(self.span(index - 1).end..self.span(index).start);
        between.is_some_and(|between| between.chars().count() == 1 && between.trim().is_empty())
    }

    /// `1/1 000`
    fn bottom_goes_on(&self) -> bool {
        self.digits(self.at).is_some_and(|group| group.starts_with('0') || self.tokens.len() == 2)
            && self.is_group(self.at)
            && self.follows_one_space(self.at)
            && self.typed(self.span(self.at - 1)).contains('/')
    }

    /// The number at `start` with the digits that a comma, a space or a raised dot joins to it.
    fn longer_digits(&mut self, start: usize) -> Read<Option<Expr>> {
        let next = self.at;
        let is_tight = self.touches(next) && self.touches(next + 1);
        let way = match self.peek() {
            _ if self.is_said(start) => Commas::Apart,
            Some(Comma) if is_tight && self.number(next + 1).is_some() => self.comma_way(start),
            Some(Meaning::RaisedDot) if is_tight && self.digits(next + 1).is_some() => {
                let is_point = self.does(next, self.digits(start) == Some("0"));
                if is_point { Commas::Point } else { Commas::Apart }
            }
            Some(Meaning::Number | Meaning::ThinSpace) if self.end_of_groups(start) > next => {
                let is_run_on = self.place != Place::Start && self.leads_to_relation(next + 1);
                let is_joined = self.choices.pick(Doubt::Number(start), &[!is_run_on, is_run_on]);
                if is_joined == Some(true) { Commas::Thousands } else { Commas::Apart }
            }
            _ => Commas::Apart,
        };
        self.at = match way {
            Commas::Apart => return Ok(None),
            Commas::Point => next + 2,
            Commas::Thousands => self.end_of_groups(start),
        };
        let (span, last) = (self.span_from(start), self.number(self.at - 1));
        let typed = self.typed(span);
        literal::check_size(typed).map_err(|cause| cause.at(span))?;
        let whole = |text| literal::whole(text).map_err(|cause| cause.at(span));
        let decimal = |whole, places, repeating| {
            Expr::Decimal(Box::new(Decimal::new(whole, places, repeating)))
        };
        let number = match (way, last) {
            (Commas::Thousands, Some(Expr::Decimal(end))) => {
                let units = whole(typed.split_once(['.', '．']).map_or(typed, |(units, _)| units))?;
                decimal(units, end.places.clone(), end.repeating.clone())
            }
            (Commas::Thousands, _) => Expr::Whole(whole(typed)?),
            _ => {
                let after = self.typed(self.span(next + 1));
                let (places, bottom) = after.split_once(['/', '⁄', '∕', '／']).unzip();
                let number = decimal(
                    whole(self.typed(self.span(start)))?,
                    literal::western(places.unwrap_or(after)),
                    String::new(),
                );
                match bottom {
                    Some(bottom) => Expr::over(number, Expr::Whole(whole(bottom)?)),
                    None => number,
                }
            }
        };
        self.note_reading(span, &number);
        Ok(Some(number))
    }

    /// The index past the last group of thousands that follows the number at `start`.
    fn end_of_groups(&self, start: usize) -> usize {
        let mut end = start + 1;
        let may_lead = self
            .digits(start)
            .is_some_and(|first| !first.starts_with('0') && first.chars().count() <= 3);
        while may_lead && self.digits(end - 1).is_some() {
            end += match self.meaning(end) {
                Some(Comma | Meaning::ThinSpace)
                    if self.touches(end) && self.touches(end + 1) && self.is_group(end + 1) =>
                {
                    2
                }
                Some(Meaning::Number) if self.is_group(end) && self.follows_one_space(end) => 1,
                _ => break,
            };
        }
        end
    }

    fn comma_way(&mut self, start: usize) -> Commas {
        use Commas::{Apart, Point, Thousands};
        let (after, groups) = (start + 2, (self.end_of_groups(start) - start) / 2);
        let is_in_a_row = |comma: usize, digits: usize| {
            self.is(comma, Comma)
                && self.touches(comma)
                && self.touches(comma + 1)
                && self.digits(digits).is_some()
        };
        let is_listed =
            is_in_a_row(after + 1, after + 2) || start > 1 && is_in_a_row(start - 1, start - 2);
        let ways: &[Commas] = match self.number(after) {
            Some(Expr::Fraction { .. }) if !self.is_said(after) => &[Apart, Point],
            // Nobody writes one and no thousandths.
            _ if groups == 1 && self.digits(after).is_some_and(|group| group != "000") => {
                match self.choices.pick(Doubt::Commas, &[Thousands, Point]) {
                    Some(Point) => &[Point, Apart],
                    _ => &[Thousands, Apart],
                }
            }
            _ if groups > 0 => &[Thousands, Apart],
            Some(Expr::Whole(_)) if self.is_said(after) => &[Apart],
            Some(Expr::Whole(_)) if is_listed => &[Apart, Point],
            Some(Expr::Whole(_)) => &[Point, Apart],
            _ => &[Apart],
        };
        self.choices.pick(Doubt::Number(start), ways).unwrap_or(Apart)
    }

    /// `0.16 recurring` repeats its last digit, or both.
    fn recurring(&mut self, Decimal { whole, mut places, .. }: Decimal, start: usize) -> Expr {
        let all = literal::shortest_repeat(&places).to_owned();
        let repeating = if all.len() == 1 || self.does(self.at - 1, all.len() < places.len()) {
            places.clear();
            all
        } else {
            places.pop().map(String::from).unwrap_or_default()
        };
        let number = Expr::Decimal(Box::new(Decimal::new(whole, places, repeating)));
        self.note_reading(self.span_from(start), &number);
        number
    }

    /// `5 of 8` as a fraction, where it is not five lots of eight.
    pub(super) fn part_of_whole(&mut self, top: &Expr) -> Option<Expr> {
        let (Expr::Whole(top), Some(Expr::Whole(bottom))) = (top, self.number(self.at + 1)) else {
            return None;
        };
        let is_a_bottom = self.at > 1 && matches!(self.meaning(self.at - 2), Some(Slash | Over));
        if !self.is(self.at, Meaning::Of)
            || is_a_bottom
            || top > bottom
            || self.fraction_at(self.at + 2).is_some()
            || !self.does(self.at, true)
        {
            return None;
        }
        self.at += 2;
        let fraction = Expr::Fraction { top: top.clone(), bottom: bottom.clone() };
        self.note_reading(self.span_from(self.at - 3), &fraction);
        Some(fraction)
    }
}
