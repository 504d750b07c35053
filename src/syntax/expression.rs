//! Builds an expression from what the grammar parsed, by precedence.

use std::cell::RefCell;
use std::sync::LazyLock;

use pest::iterators::Pair;
use pest::pratt_parser::{Assoc, Op as Operator, PrattParser};

use super::limits::MAX_DEPTH;
use super::sign::{Sign, sign};
use super::{Cause, Choices, Decimal, Expr, Op, Operand, ReadError, Rule, Span, literal, span_of};

/// What stands round a stretch.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) text: &'a str,
    pub(crate) choices: &'a Choices,
    /// It follows a relation.
    pub(crate) is_a_result: bool,
    /// It may start with a whole result, which a fraction then follows: `3 x 5 = 15 6/15`.
    pub(crate) may_run_on: bool,
    /// Between two relations, its first fraction may start a new sum: `1/5+4/5=1 1/4+3/4=1`.
    pub(crate) may_start_a_sum: bool,
    /// A relation follows it.
    pub(crate) is_compared: bool,
}

static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    let left = |rule| Operator::infix(rule, Assoc::Left);
    PrattParser::new()
        .op(left(Rule::plus) | left(Rule::minus))
        .op(left(Rule::times)
            | left(Rule::divide)
            | left(Rule::colon)
            | left(Rule::beside)
            | left(Rule::then_digit))
        .op(Operator::prefix(Rule::negative) | Operator::prefix(Rule::positive))
        .op(left(Rule::slash))
        .op(Operator::infix(Rule::power, Assoc::Right))
        .op(Operator::prefix(Rule::raised_minus))
        .op(Operator::postfix(Rule::percent) | Operator::postfix(Rule::exponent))
        .op(left(Rule::tie))
        .op(left(Rule::comma) | left(Rule::group_space) | left(Rule::raised_dot))
});

/// What a doubtful place makes of its two neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joins {
    Thousands,
    Point,
    Mixed,
    Product,
    Quotient,
}

pub(super) struct Builder<'a> {
    pub(super) around: Surroundings<'a>,
    pub(super) notes: &'a mut Vec<String>,
    /// By the offset of each doubtful place.
    pub(super) ways: Vec<(usize, Joins)>,
    depth: usize,
}

/// An operand, with what its neighbours need to know of how it was written.
struct Built {
    operand: Operand,
    span: Span,
    /// The last rule that went into it.
    rule: Rule,
    /// Where its last factor starts, if it divides by that.
    divisor: Option<usize>,
}

type BuildResult = Result<Built, ReadError>;

impl Built {
    fn new(operand: impl Into<Operand>, span: Span, rule: Rule) -> Self {
        Self { operand: operand.into(), span, rule, divisor: None }
    }
}

impl<'a> Builder<'a> {
    pub(super) fn new(around: Surroundings<'a>, notes: &'a mut Vec<String>) -> Self {
        Self { around, notes, ways: Vec::new(), depth: 0 }
    }

    fn typed(&self, span: Span) -> &'a str {
        span.text_in(self.around.text)
    }

    pub(super) fn note(&mut self, span: Span, meaning: impl std::fmt::Display) {
        self.notes.push(format!("I read {} as {meaning}.", self.typed(span)));
    }

    /// `pairs` are operands with operators between, whose doubts are settled.
    pub(super) fn expression(
        &mut self,
        pairs: Vec<Pair<'_, Rule>>,
    ) -> Result<(Operand, Span), ReadError> {
        let is_plain = |(at, pair): (usize, &Pair<'_, Rule>)| match at % 2 {
            0 => literal::is_one(pair.as_rule()) || pair.as_rule() == Rule::group,
            _ => pair.as_rule() == Rule::plus,
        };
        // Most are one number or a plain sum, which have no precedence to settle.
        if let (true, Some((first, last))) =
            (pairs.iter().enumerate().all(is_plain), pairs.first().zip(pairs.last()))
        {
            let span = span_of(first).to(span_of(last));
            let mut terms =
                pairs.into_iter().step_by(2).map(|it| self.primary(it).map(Operand::from));
            let first = terms.next().ok_or(Cause::Tangled.at(span))??;
            return Ok((
                terms.try_fold(first, |sum, term| term.map(|it| sum.joined(Op::Add, it)))?,
                span,
            ));
        }
        self.check_depth(&pairs)?;
        let this = RefCell::new(self);
        let built = PRECEDENCE
            .map_primary(|pair| {
                let (span, rule) = (span_of(&pair), pair.as_rule());
                Ok(Built::new(this.borrow_mut().primary(pair)?, span, rule))
            })
            .map_prefix(|prefix, inner: BuildResult| {
                let Built { operand: Operand { expr, .. }, span, rule, .. } = inner?;
                let expr = if prefix.as_rule() == Rule::positive { expr } else { expr.negated() };
                Ok(Built::new(expr, span_of(&prefix).to(span), rule))
            })
            .map_postfix(|inner, suffix| {
                let Built { operand: Operand { expr, .. }, span, .. } = inner?;
                let (span, rule) = (span.to(span_of(&suffix)), suffix.as_rule());
                let expr = match rule {
                    Rule::percent => Expr::Percent(Box::new(expr)),
                    _ => Expr::Power(Box::new(expr), Box::new(this.borrow_mut().primary(suffix)?)),
                };
                Ok(Built::new(expr, span, rule))
            })
            .map_infix(|left, operator, right| this.borrow_mut().infix(left?, &operator, right?))
            .parse(pairs.into_iter())?;
        Ok((built.operand, built.span))
    }

    /// Signs and powers nest with no bracket to count.
    fn check_depth(&self, pairs: &[Pair<'_, Rule>]) -> Result<(), ReadError> {
        let mut depth = self.depth;
        for pair in pairs.iter().filter(|_| self.depth + pairs.len() > MAX_DEPTH) {
            match pair.as_rule() {
                Rule::plus | Rule::minus | Rule::times | Rule::divide => depth = self.depth,
                Rule::negative | Rule::positive | Rule::raised_minus => depth += 1,
                Rule::power | Rule::percent | Rule::exponent | Rule::slash => depth += 1,
                _ => {}
            }
            if depth > MAX_DEPTH {
                return Err(Cause::TooDeep.at(span_of(pair)));
            }
        }
        Ok(())
    }

    pub(super) fn primary(&mut self, pair: Pair<'_, Rule>) -> Result<Expr, ReadError> {
        let span = span_of(&pair);
        match pair.as_rule() {
            Rule::group => {
                let mut pairs: Vec<_> = pair.into_inner().flat_map(Pair::into_inner).collect();
                let signs =
                    pairs.iter().take_while(|pair| pair.as_rule() == Rule::negative).count();
                self.depth += 1 + signs;
                self.settle(&mut pairs, false);
                let inside = self.expression(pairs);
                self.depth -= 1 + signs;
                Ok(inside?.0.expr)
            }
            Rule::stack => {
                let mut halves = pair.into_inner().map(|half| self.primary(half));
                let (top, bottom) =
                    halves.next().zip(halves.next()).ok_or(Cause::Tangled.at(span))?;
                Ok(Expr::over(top?, bottom?))
            }
            rule => {
                if rule == Rule::fraction && self.typed(span).as_bytes().contains(&b'\\') {
                    self.note(span, self.typed(span).replace('\\', "/"));
                }
                literal::build(pair).map_err(|cause| cause.at(span))
            }
        }
    }

    fn infix(&mut self, left: Built, operator: &Pair<'_, Rule>, right: Built) -> BuildResult {
        let (rule, span) = (operator.as_rule(), left.span.to(right.span));
        let op = match (sign(rule), rule) {
            (Some(Sign::Operation(op)), _) => op,
            (_, Rule::slash) => return self.quotient(left, right),
            (_, Rule::power) => {
                let (base, power) = (left.operand.expr, right.operand.expr);
                return Ok(Built::new(Expr::Power(Box::new(base), Box::new(power)), span, rule));
            }
            _ => {
                let start = span_of(operator).start;
                let chosen = self.ways.iter().rfind(|(at, _)| *at == start).map(|(_, way)| *way);
                match chosen.unwrap_or(if rule == Rule::tie {
                    Joins::Mixed
                } else {
                    Joins::Product
                }) {
                    Joins::Quotient => Op::Divide,
                    Joins::Product if left.divisor.is_some() => {
                        return Err(self.divides_by_which(&left, &right));
                    }
                    Joins::Product => Op::Multiply,
                    joins => return self.one_number(left, joins, rule, right),
                }
            }
        };
        if op == Op::Subtract {
            self.note_tight_dash(&left, &right);
        }
        let divisor = (op == Op::Divide).then_some(right.span.start);
        Ok(Built { operand: left.operand.joined(op, right.operand), span, rule, divisor })
    }

    fn one_number(&mut self, left: Built, joins: Joins, rule: Rule, right: Built) -> BuildResult {
        let span = left.span.to(right.span);
        literal::check_size(self.typed(span)).map_err(|cause| cause.at(span))?;
        let decimal = |whole, places, repeating| {
            Expr::Decimal(Box::new(Decimal::new(whole, places, repeating)))
        };
        let number = match (left.operand.expr, joins, right.operand.expr) {
            (Expr::Whole(whole), Joins::Mixed, Expr::Fraction { top, bottom }) => {
                Expr::Mixed { whole, top, bottom }
            }
            (Expr::Whole(lead), Joins::Thousands, Expr::Whole(group)) => {
                Expr::Whole(&(&lead * &1000.into()) + &group)
            }
            (Expr::Whole(lead), Joins::Thousands, Expr::Decimal(end)) => {
                decimal(&(&lead * &1000.into()) + &end.whole, end.places, end.repeating)
            }
            (Expr::Whole(whole), Joins::Point, Expr::Whole(_)) => {
                decimal(whole, literal::western(self.typed(right.span)), String::new())
            }
            _ => return Err(Cause::Tangled.at(span)),
        };
        if rule != Rule::tie {
            // Only the last group of 1,000,000 has a note.
            let earlier = format!("I read {} as", self.typed(left.span));
            self.notes.pop_if(|note| note.starts_with(&earlier));
            self.note(span, &number);
        }
        Ok(Built::new(number, span, rule))
    }

    /// Two slashes in a row could be grouped either way.
    fn quotient(&self, top: Built, bottom: Built) -> BuildResult {
        let span = top.span.to(bottom.span);
        let is_tight =
            self.typed(Span { start: top.span.end, end: bottom.span.start }).chars().count() == 1;
        let has_a_slash = |side: &Built| {
            matches!(side.rule, Rule::fraction | Rule::plain_fraction | Rule::tie)
                && self.typed(side.span).contains('/')
        };
        if top.rule == Rule::slash || is_tight && (has_a_slash(&top) || has_a_slash(&bottom)) {
            return Err(too_many_slashes(self.typed(span)).at(span));
        }
        Ok(Built::new(Expr::over(top.operand.expr, bottom.operand.expr), span, Rule::slash))
    }

    /// `6 ÷ 1/2(4)`
    fn divides_by_which(&self, left: &Built, right: &Built) -> ReadError {
        let divisor = left.divisor.unwrap_or(left.span.start);
        let before = self.typed(Span { end: divisor, ..left.span });
        let (a, b) = (self.typed(Span { start: divisor, ..left.span }), self.typed(right.span));
        let (first, second) = (format!("({before}{a}) x {b}"), format!("{before}({a} x {b})"));
        let span = left.span.to(right.span);
        Cause::TwoMeanings { typed: self.typed(span).to_owned(), first, second }.at(span)
    }

    /// Says how `3-2/5` was read, since it may have been meant as a mixed number.
    fn note_tight_dash(&mut self, left: &Built, right: &Built) {
        let between = self.typed(Span { start: left.span.end, end: right.span.start });
        if let (Expr::Whole(whole), part @ Expr::Fraction { top, bottom }) =
            (left.operand.last(), &right.operand.expr)
            && top < bottom
            && between.chars().count() == 1
        {
            self.notes.push(format!(
                "I read {whole}-{part} as {whole} take away {part}. For a mixed number, write \
                 {whole} {part} with a space."
            ));
        }
    }
}

/// The cause for a run such as `8/4/2` or `3/5/2026`.
fn too_many_slashes(typed: &str) -> Cause {
    let slashed = typed.replace(['⁄', '∕', '／'], "/");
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
