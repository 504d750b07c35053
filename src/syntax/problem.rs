//! The three ways to write a problem: `2/3 + 1/4`, `5/9 ? 7/12` and `3/4 = ?/12`.

use super::chain::read_statements;
use super::{
    Cause, Expr, Names, ReadError, Relation, Rule, Span, Start, Statement, limits, parse,
    read_expression,
};

pub(crate) enum WrittenProblem {
    Value(Expr),
    Compare(Expr, Expr),
    Gap(Gapped),
}

/// An equation with a `?` in the place of one number.
#[derive(Clone, Debug)]
pub(crate) struct Gapped {
    before: String,
    after: String,
}

impl Gapped {
    /// The two sides, with `number` in the gap.
    pub(crate) fn filled(&self, number: &Expr) -> Option<(Expr, Expr)> {
        let Self { before, after } = self;
        let text = match number {
            Expr::Whole(_) => format!("{before}{number}{after}"),
            _ => format!("{before}({number}){after}"),
        };
        limits::check(&text).ok()?;
        match read_statements(&text, &text, Names::default()).ok()?.statements.as_slice() {
            [Statement::Chain(Start::Expr(left), steps)] => match steps.as_slice() {
                [(Relation::Equal, right)] => Some((left.expr.clone(), right.expr.clone())),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether the gap is the top or the bottom of a fraction, which only a whole number can fill.
    pub(crate) fn is_in_fraction(&self) -> bool {
        self.before.trim_end().ends_with(['/', '{']) || self.after.trim_start().starts_with('/')
    }

    pub(crate) fn is_on_the_right(&self) -> bool {
        self.before.contains('=')
    }
}

impl std::fmt::Display for Gapped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}?{}", self.before.trim_start(), self.after.trim_end())
    }
}

pub(crate) fn read_problem(text: &str) -> Result<WrittenProblem, ReadError> {
    limits::check(text)?;
    if let Some(asked) = parse(Rule::ends_in_equals, text).ok().and_then(|mut pairs| pairs.next()) {
        return read_expression(asked.as_str()).map(WrittenProblem::Value);
    }
    let Ok(mut parts) = parse(Rule::gapped, text) else {
        return read_expression(text).map(WrittenProblem::Value);
    };
    let mut part = || parts.next().map(|pair| pair.as_str()).unwrap_or_default();
    let (before, after) = (part(), part());
    if after.trim().is_empty() && !before.contains('=') {
        return read_expression(before).map(WrittenProblem::Value);
    }
    let gapped = Gapped { before: before.to_owned(), after: after.to_owned() };
    if gapped.filled(&Expr::Whole(1.into())).is_some() {
        return Ok(WrittenProblem::Gap(gapped));
    }
    if text.contains('=') {
        return Err(Cause::UnsolvableGap.at(Span::of_text(text)));
    }
    let right = read_expression(after).map_err(|error| error.shifted(before.len() + 1));
    Ok(WrittenProblem::Compare(read_expression(before)?, right?))
}
