//! Builds an [`Expr`] from the grammar's flat run of operands and operators, by precedence.

use std::iter::Peekable;

use pest::iterators::{Pair, Pairs};

use super::limits::{self, MAX_DEPTH};
use super::stray::{self, Due};
use super::{Cause, Expr, Op, ReadError, Rule, Span, literal, parse, span_of};
use crate::number::Number;

/// What "the bids", "the goal" and "the answer" stand for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Names<'a> {
    /// The sum of the bids, or the problem.
    pub(crate) subject: Option<&'a Expr>,
    pub(crate) goal: Option<&'a Expr>,
}

/// Reads text that is one expression and nothing else.
pub(crate) fn read_expression(text: &str) -> Result<Expr, ReadError> {
    read_named(text, Names::default())
}

pub(super) fn read_named(text: &str, names: Names<'_>) -> Result<Expr, ReadError> {
    limits::check(text)?;
    let mut builder = Builder::new(text, names);
    let mut pairs = parse(Rule::lone_expression, text)?;
    let expr = builder.expression_or_error(pairs.next(), &Due::Number)?;
    match pairs.find(|pair| pair.as_rule() == Rule::stray) {
        Some(rest) => Err(builder.stopped_at(&rest, &Due::Nothing)),
        None => Ok(expr),
    }
}

pub(super) struct Builder<'a> {
    /// The text as it was typed, for messages.
    pub(super) text: &'a str,
    pub(super) notes: Vec<String>,
    names: Names<'a>,
    depth: usize,
}

type Run<'i> = Peekable<Pairs<'i, Rule>>;

/// A built operand, with what its neighbours need to know of how it was written.
struct Operand {
    expr: Expr,
    span: Span,
    opens: Edge,
    closes: Edge,
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Bare,
    /// A typed fraction such as `1/2`, whose own slash competes with one that touches it.
    Slashed,
    Bracket,
    Frac,
}

impl<'a> Builder<'a> {
    pub(super) fn new(text: &'a str, names: Names<'a>) -> Self {
        Self { text, notes: Vec::new(), names, depth: 0 }
    }

    pub(super) fn stopped_at(&self, rest: &Pair<'_, Rule>, due: &Due) -> ReadError {
        stray::diagnose(self.text, rest.as_span().start(), due)
    }

    pub(super) fn expression_or_error(
        &mut self,
        pair: Option<Pair<'_, Rule>>,
        due: &Due,
    ) -> Result<Expr, ReadError> {
        let pair = pair.ok_or(Cause::Tangled.nowhere())?;
        if pair.as_rule() != Rule::expression {
            return Err(self.stopped_at(&pair, due));
        }
        self.sum(&mut pair.into_inner().peekable())
    }

    fn sum(&mut self, run: &mut Run<'_>) -> Result<Expr, ReadError> {
        let first = self.product(run, &Due::Number)?;
        if run.peek().is_none() {
            return Ok(first.expr);
        }
        let mut terms = Vec::with_capacity(run.len() / 2 + 1);
        let mut last_span = first.span;
        terms.push((Op::Add, first.expr));
        while let Some(sign) = run.next() {
            let op = if sign.as_rule() == Rule::plus { Op::Add } else { Op::Subtract };
            let term = self.product(run, &Due::NumberAfter(span_of(&sign)))?;
            if let (Op::Subtract, Some((_, Expr::Whole(whole)))) = (op, terms.last())
                && matches!(&term.expr, Expr::Fraction { top, bottom } if top < bottom)
                && last_span.end + sign.as_str().len() == term.span.start
            {
                let part = &term.expr;
                self.notes.push(format!(
                    "I read {whole}-{part} as {whole} take away {part}. For a mixed number, write \
                     {whole} {part} with a space."
                ));
            }
            last_span = term.span;
            terms.push((op, term.expr));
        }
        Ok(Expr::Sum(terms))
    }

    fn product(&mut self, run: &mut Run<'_>, due: &Due) -> Result<Operand, ReadError> {
        let mut last = self.signed(run, due)?;
        let start = last.span;
        let (mut factors, mut op) = (Vec::new(), Op::Multiply);
        while let Some(rule) = run.peek().map(Pair::as_rule) {
            let (next_op, next) = match rule {
                Rule::plus | Rule::minus => break,
                Rule::times | Rule::divide => {
                    let sign = run.next().map_or(start, |sign| span_of(&sign));
                    let op = if rule == Rule::times { Op::Multiply } else { Op::Divide };
                    (op, self.signed(run, &Due::NumberAfter(sign))?)
                }
                _ => {
                    let next = self.signed(run, &Due::Number)?;
                    self.check_side_by_side(start, op, &last, &next)?;
                    (Op::Multiply, next)
                }
            };
            factors.push((op, std::mem::replace(&mut last, next).expr));
            op = next_op;
        }
        if !factors.is_empty() {
            factors.push((op, last.expr));
            last = Operand { expr: Expr::Product(factors), span: start.to(last.span), ..last };
        }
        Ok(last)
    }

    /// Refuses two operands with no sign between them, unless they can only mean a product.
    fn check_side_by_side(
        &self,
        start: Span,
        op: Op,
        left: &Operand,
        right: &Operand,
    ) -> Result<(), ReadError> {
        let text = |span: Span| span.text_in(self.text);
        let (a, b) = (text(left.span), text(right.span));
        let multiplies = matches!(left.closes, Edge::Bracket | Edge::Frac)
            || right.opens == Edge::Bracket
            || right.opens == Edge::Frac && !matches!(left.expr.without_sign(), Expr::Whole(_));
        if !multiplies {
            return Err(Cause::NoSign(a.to_owned(), b.to_owned()).at(left.span.to(right.span)));
        }
        if op == Op::Divide {
            let before = text(Span { start: start.start, end: left.span.start });
            let span = start.to(right.span);
            let (first, second) = (format!("({before}{a}) x {b}"), format!("{before}({a} x {b})"));
            return Err(Cause::TwoMeanings { typed: text(span).to_owned(), first, second }.at(span));
        }
        Ok(())
    }

    fn signed(&mut self, run: &mut Run<'_>, due: &Due) -> Result<Operand, ReadError> {
        self.after_signs(run, due, Self::quotient)
    }

    fn after_signs(
        &mut self,
        run: &mut Run<'_>,
        due: &Due,
        read: fn(&mut Self, &mut Run<'_>, &Due) -> Result<Operand, ReadError>,
    ) -> Result<Operand, ReadError> {
        let Some(sign) = run.next_if(|pair| pair.as_rule() == Rule::negative) else {
            return read(self, run, due);
        };
        let sign = span_of(&sign);
        let inner =
            self.deeper(sign, |this| this.after_signs(run, &Due::NumberAfter(sign), read))?;
        Ok(Operand { expr: inner.expr.negated(), span: sign.to(inner.span), ..inner })
    }

    /// An operand, and at most one slash: two in a row could be grouped either way.
    fn quotient(&mut self, run: &mut Run<'_>, due: &Due) -> Result<Operand, ReadError> {
        let top = self.suffixed(run, due)?;
        let is_slash = |pair: &Pair<'_, Rule>| pair.as_rule() == Rule::slash;
        let Some(slash) = run.next_if(is_slash).map(|pair| span_of(&pair)) else { return Ok(top) };
        let bottom = self.after_signs(run, &Due::NumberAfter(slash), Self::suffixed)?;
        let mut span = top.span.to(bottom.span);
        let touching = top.span.end == slash.start && slash.end == bottom.span.start;
        let mut tangled =
            touching && (top.closes == Edge::Slashed || bottom.opens == Edge::Slashed);
        while let Some(next) = run.next_if(is_slash) {
            let due = Due::NumberAfter(span_of(&next));
            span = span.to(self.after_signs(run, &due, Self::suffixed)?.span);
            tangled = true;
        }
        if tangled {
            return Err(too_many_slashes(span.text_in(self.text)).at(span));
        }
        let expr = Expr::over(top.expr, bottom.expr);
        Ok(Operand { expr, span, opens: top.opens, closes: bottom.closes })
    }

    fn suffixed(&mut self, run: &mut Run<'_>, due: &Due) -> Result<Operand, ReadError> {
        let atom = self.atom(run.next().ok_or(Cause::Tangled.nowhere())?, due)?;
        self.suffixes(atom, run)
    }

    fn suffixes(&mut self, base: Operand, run: &mut Run<'_>) -> Result<Operand, ReadError> {
        let Some(suffix) = run.next_if(|pair| {
            use Rule::{cubed, percent, power, raised_power, squared};
            matches!(pair.as_rule(), power | raised_power | squared | cubed | percent)
        }) else {
            return Ok(base);
        };
        let at = span_of(&suffix);
        let plain = |expr| Operand { expr, span: at, opens: Edge::Bare, closes: Edge::Bare };
        self.deeper(at, |this| {
            let exponent = match suffix.as_rule() {
                Rule::percent => {
                    let expr = Expr::Percent(Box::new(base.expr));
                    return this.suffixes(Operand { expr, span: base.span.to(at), ..base }, run);
                }
                Rule::squared => plain(Expr::Whole(2.into())),
                Rule::cubed => plain(Expr::Whole(3.into())),
                Rule::raised_power => {
                    let size = literal::whole(suffix.as_str()).map_err(|cause| cause.at(at))?;
                    let negative = suffix.as_str().starts_with('⁻');
                    plain(Expr::lowest(&if negative { -&size } else { size }))
                }
                _ => {
                    let caret = Due::NumberAfter(Span { start: at.start, end: at.start + 1 });
                    this.after_signs(&mut suffix.into_inner().peekable(), &caret, Self::suffixed)?
                }
            };
            // A tower of powers is worked from the top down.
            let exponent = this.suffixes(exponent, run)?;
            let span = base.span.to(exponent.span);
            let expr = Expr::Power(Box::new(base.expr), Box::new(exponent.expr));
            Ok(Operand { expr, span, ..base })
        })
    }

    fn atom(&mut self, pair: Pair<'_, Rule>, due: &Due) -> Result<Operand, ReadError> {
        let span = span_of(&pair);
        let (expr, edge) = match pair.as_rule() {
            Rule::missing => return Err(self.stopped_at(&pair, due)),
            Rule::group => (self.deeper(span, |this| this.group(pair))?, Edge::Bracket),
            Rule::frac => (self.frac(pair)?, Edge::Frac),
            Rule::the_bids | Rule::the_answer => {
                (self.named(self.names.subject, span)?, Edge::Bracket)
            }
            Rule::the_goal => (self.named(self.names.goal, span)?, Edge::Bracket),
            Rule::twice => (Expr::Whole(2.into()), Edge::Bracket),
            rule => {
                let slashed =
                    rule == Rule::fraction || rule == Rule::mixed && pair.as_str().contains('/');
                (
                    literal::build(pair, &mut self.notes)?,
                    if slashed { Edge::Slashed } else { Edge::Bare },
                )
            }
        };
        Ok(Operand { expr, span, opens: edge, closes: edge })
    }

    fn named(&self, meaning: Option<&Expr>, span: Span) -> Result<Expr, ReadError> {
        meaning
            .cloned()
            .ok_or_else(|| Cause::NothingNamed(span.text_in(self.text).to_owned()).at(span))
    }

    fn group(&mut self, pair: Pair<'_, Rule>) -> Result<Expr, ReadError> {
        let mut inner = pair.into_inner();
        let open = inner.next().ok_or(Cause::Tangled.nowhere())?;
        let expr = self.expression_or_error(inner.next(), &Due::Number)?;
        let close = inner.next().ok_or(Cause::Tangled.nowhere())?;
        if close.as_rule() == Rule::missing {
            return Err(self.stopped_at(&close, &Due::Close(span_of(&open))));
        }
        let wanted = stray::partner(open.as_str());
        if !close.as_str().replace('）', ")").ends_with(wanted) {
            return Err(Cause::Unclosed(wanted).at(span_of(&open)));
        }
        Ok(expr)
    }

    fn frac(&mut self, pair: Pair<'_, Rule>) -> Result<Expr, ReadError> {
        let span = span_of(&pair);
        let mut parts = pair.into_inner();
        let mut part = || match parts.next() {
            Some(part) if part.as_rule() != Rule::missing => {
                Ok(self.atom(part, &Due::Number)?.expr)
            }
            _ => Err(Cause::FracNeedsParts.at(span)),
        };
        Ok(Expr::over(part()?, part()?))
    }

    fn deeper<T>(
        &mut self,
        at: Span,
        build: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        if self.depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(at));
        }
        self.depth += 1;
        let built = build(self);
        self.depth -= 1;
        built
    }
}

/// The cause for a run such as `8/4/2` or `3/5/2026`.
fn too_many_slashes(typed: &str) -> Cause {
    let slashed = typed.replace(['⁄', '∕', '／'], "/").replace("over", "/");
    let parts: Vec<&str> = slashed.split('/').map(str::trim).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_day = |part: &str| literal::whole(part).is_ok_and(|day| day <= Number::from(31));
    let (first, second) = match parts[..] {
        [a, b, year] | [year, a, b] if is_year(year) && is_day(a) && is_day(b) => {
            return Cause::Date(typed.to_owned());
        }
        [a, b, c] => (format!("({a}/{b}) ÷ {c}"), format!("{a} ÷ ({b}/{c})")),
        [a, b, c, d] => (format!("({a}/{b}) ÷ ({c}/{d})"), parts.join(" ÷ ")),
        _ => ("it with ÷".to_owned(), "with brackets".to_owned()),
    };
    Cause::TwoMeanings { typed: typed.to_owned(), first, second }
}
