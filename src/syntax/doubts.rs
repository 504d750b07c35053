//! Gives each doubtful place in a stretch of mathematics one of its meanings.

use pest::iterators::Pair;

use super::expression::{Builder, Joins, Surroundings};
use super::{Cause, Doubt, Expr, Operand, ReadError, Rule, SheetDate, Span, literal, span_of};

/// A longer bracket is no number said again.
const MAX_ASIDE: usize = 24;

/// An expression as it was parsed, which may yet turn out to be several.
pub(crate) struct Stretch<'a>(Pair<'a, Rule>);

/// What parts two expressions of one stretch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Parting {
    Space,
    Comma,
    Colon,
    /// The second, in brackets, is the first said again.
    Aside,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Joins(Joins),
    Parts(Parting),
    /// The bracket says its neighbour again, and adds nothing.
    Repeats,
}

impl<'a> Stretch<'a> {
    pub(super) fn new(pair: Pair<'a, Rule>) -> Self {
        Self(pair)
    }

    /// Gives each expression to `take`, with what parts it from the one before.
    pub(crate) fn read(
        &self,
        around: Surroundings<'_>,
        notes: &mut Vec<String>,
        mut take: impl FnMut(Option<(Parting, Span)>, Operand, Span),
    ) -> Result<(), ReadError> {
        let span = span_of(&self.0);
        if self.0.as_rule() != Rule::expression {
            take(None, Builder::new(around, notes).primary(self.0.clone())?.into(), span);
            return Ok(());
        }
        let typed = span.text_in(around.text);
        if typed.len() == 10 && typed.as_bytes()[4] == b'-' && SheetDate::read(typed).is_some() {
            return Err(Cause::Date(typed.to_owned()).at(span));
        }
        let mut builder = Builder::new(around, notes);
        let mut pairs: Vec<_> = self.0.clone().into_inner().collect();
        let (mut parting, mut rest) = (None, Vec::new());
        for (at, parts) in builder.settle(&mut pairs, true).into_iter().rev() {
            let after = pairs.split_off(at + 1);
            rest.extend(pairs.pop().map(|place| ((parts, span_of(&place)), after)));
        }
        loop {
            let (operand, span) = builder.expression(pairs)?;
            take(parting, operand, span);
            let Some(next) = rest.pop() else { return Ok(()) };
            (parting, pairs) = (Some(next.0), next.1);
        }
    }
}

fn is_a_joint(pair: &Pair<'_, Rule>) -> bool {
    matches!(pair.as_rule(), Rule::comma | Rule::group_space | Rule::raised_dot | Rule::tie)
}

impl Builder<'_> {
    /// Notes how each doubtful place joins its neighbours, and returns those that part them
    /// instead. Nothing parts the inside of a bracket.
    pub(super) fn settle(
        &mut self,
        pairs: &mut Vec<Pair<'_, Rule>>,
        may_part: bool,
    ) -> Vec<(usize, Parting)> {
        let (mut partings, mut at, mut before) = (Vec::new(), 1, None);
        while at + 1 < pairs.len() {
            let way = match pairs[at].as_rule() {
                Rule::comma | Rule::group_space => self.between_digits(pairs, at, before),
                Rule::raised_dot => self.raised_dot(pairs, at),
                Rule::tie => self.tie(pairs, at, may_part),
                Rule::colon => self.colon(pairs, at, may_part),
                Rule::beside => self.beside(pairs, at),
                _ => {
                    before = before.filter(|_| is_a_joint(&pairs[at - 1]));
                    at += 1;
                    continue;
                }
            };
            before = Some(way);
            match way {
                Way::Joins(joins) => self.ways.push((span_of(&pairs[at]).start, joins)),
                Way::Parts(parting) if may_part => partings.push((at, parting)),
                Way::Parts(Parting::Comma) => {
                    self.ways.push((span_of(&pairs[at]).start, Joins::Point))
                }
                Way::Parts(_) => {}
                Way::Repeats => {
                    let span = span_of(&pairs[at + 1]);
                    self.note(span, "the same number said again");
                    pairs.drain(at..at + 2);
                    continue;
                }
            }
            at += 1;
        }
        partings
    }

    fn pick(&self, place: &Pair<'_, Rule>, likeliest: Way, others: &[Way]) -> Way {
        self.around.choices.pick(Doubt::At(span_of(place).start), likeliest, others)
    }

    /// A comma or a space between digits. `before` is how the number's last one was read.
    fn between_digits(&self, pairs: &[Pair<'_, Rule>], at: usize, before: Option<Way>) -> Way {
        let (thousands, point) = (Way::Joins(Joins::Thousands), Way::Joins(Joins::Point));
        let rule = |at: usize| pairs.get(at).map(Pair::as_rule);
        let (lead, place, next) = (pairs[at - 1].as_str(), &pairs[at], pairs[at + 1].as_str());
        let is_a_comma = place.as_rule() == Rule::comma;
        let apart = Way::Parts(if is_a_comma { Parting::Comma } else { Parting::Space });
        let is_a_group = next.chars().take_while(|c| c.is_numeric()).count() == 3
            && (before == Some(thousands) || !lead.starts_with('0') && lead.chars().count() <= 3);
        let is_a_top = |at: usize| rule(at + 1) == Some(Rule::slash);
        let goes_on = rule(at + 2) == Some(Rule::comma) && !is_a_top(at + 3);
        let follows_whole = rule(at - 1) == Some(Rule::whole);
        match before {
            _ if !follows_whole || before == Some(point) => apart,
            Some(way) if is_a_group && way == thousands => way,
            // Nobody writes one and no thousandths.
            _ if is_a_group && is_a_comma && !goes_on && next != "000" => {
                let way = match rule(at + 1) {
                    Some(Rule::whole) => {
                        self.around.choices.pick(Doubt::Commas, thousands, &[point])
                    }
                    _ => thousands,
                };
                self.pick(place, way, &[apart])
            }
            _ if is_a_group => self.pick(place, thousands, &[apart]),
            _ if !is_a_comma || rule(at + 1) != Some(Rule::whole) => apart,
            None if !goes_on && !is_a_top(at + 1) && (at < 3 || !is_a_top(at - 3)) => {
                self.pick(place, point, &[apart])
            }
            _ => self.pick(place, apart, &[point]),
        }
    }

    fn raised_dot(&self, pairs: &[Pair<'_, Rule>], at: usize) -> Way {
        let (point, times) = (Way::Joins(Joins::Point), Way::Joins(Joins::Product));
        match pairs[at - 1].as_str() {
            "0" => self.pick(&pairs[at], point, &[times]),
            _ => self.pick(&pairs[at], times, &[point]),
        }
    }

    fn tie(&self, pairs: &[Pair<'_, Rule>], at: usize, may_part: bool) -> Way {
        let (mixed, apart) = (Way::Joins(Joins::Mixed), Way::Parts(Parting::Space));
        let Surroundings { is_a_result, may_run_on, is_compared, .. } = self.around;
        let space = pairs[at].as_str();
        let starts_a_sum = self.around.may_start_a_sum && pairs.len() > 3;
        let is_wide = is_a_result
            && is_compared
            && (space.len() > 1 || starts_a_sum)
            && space.trim().is_empty();
        if pairs[at - 1].as_rule() != Rule::whole {
            apart
        } else if may_part && at == 1 && (is_wide || may_run_on && space == " ") {
            self.pick(&pairs[at], mixed, &[apart])
        } else {
            mixed
        }
    }

    fn colon(&self, pairs: &[Pair<'_, Rule>], at: usize, may_part: bool) -> Way {
        let (divides, apart) = (Way::Joins(Joins::Quotient), Way::Parts(Parting::Colon));
        let typed = pairs[at].as_str();
        match (typed.starts_with(' '), typed.ends_with(' ')) {
            (false, true) if may_part => self.pick(&pairs[at], apart, &[divides]),
            // Between two comparisons, parting at a spaced colon would often be true by luck.
            (true, true) if may_part && !self.around.is_a_result => {
                self.pick(&pairs[at], divides, &[apart])
            }
            _ => divides,
        }
    }

    fn beside(&mut self, pairs: &[Pair<'_, Rule>], at: usize) -> Way {
        let (times, aside) = (Way::Joins(Joins::Product), Way::Parts(Parting::Aside));
        let (place, bracket) = (&pairs[at], &pairs[at + 1]);
        let start = if at > 2 && is_a_joint(&pairs[at - 2]) { at - 3 } else { at - 1 };
        let is_short = |pair: &Pair<'_, Rule>| pair.as_str().len() <= MAX_ASIDE;
        let is_a_number = literal::is_one(pairs[at - 1].as_rule()) && is_short(&pairs[at - 1]);
        if bracket.as_rule() != Rule::group || !is_short(bracket) || !is_a_number {
            return times;
        }
        let notes = self.notes.len();
        let both = (self.expression(pairs[start..at].to_vec()), self.primary(bracket.clone()));
        self.notes.truncate(notes);
        let (Ok((Operand { expr: said, .. }, _)), Ok(again)) = both else { return times };
        let is_last = at + 2 == pairs.len();
        if place.as_str().is_empty() {
            let is_proper = matches!(&again, Expr::Fraction { top, bottom } if top < bottom);
            let is_all = pairs.len() == 3 && !self.around.is_compared;
            let may_be_mixed = is_all && is_proper && matches!(said, Expr::Whole(_));
            return if may_be_mixed {
                self.pick(place, times, &[Way::Joins(Joins::Mixed)])
            } else {
                times
            };
        }
        match again.is_single() && again != said {
            true if again.value() == said.value() => {
                let is_all = start == 0 && is_last;
                self.pick(place, if is_all { aside } else { Way::Repeats }, &[times])
            }
            true if again.is_rounded_from(&said) => self.pick(place, Way::Repeats, &[times]),
            true if is_last => self.pick(place, times, &[aside]),
            _ => times,
        }
    }
}
