//! Builds the commonest line, which has only sums of typed fractions, with no detours.

use pest::iterators::Pair;

use super::{
    Cause, Expr, Located, Op, ReadError, Relation, Rule, Start, Statement, literal, span_of,
};

pub(super) fn chain(pair: Pair<'_, Rule>) -> Result<Statement, ReadError> {
    let mut pairs = pair.into_inner();
    let first = sum(pairs.next().ok_or_else(|| Cause::Tangled.nowhere())?)?;
    let mut steps = Vec::with_capacity(pairs.len() / 2);
    while let (Some(sign), Some(side)) = (pairs.next(), pairs.next()) {
        let relation = match sign.as_str() {
            "<" => Relation::Less,
            ">" => Relation::More,
            _ => Relation::Equal,
        };
        steps.push((relation, sum(side)?));
    }
    Ok(Statement::Chain(Start::Expr(first), steps))
}

fn sum(pair: Pair<'_, Rule>) -> Result<Located, ReadError> {
    let (span, pairs) = (span_of(&pair), pair.into_inner());
    let (mut terms, mut op) = (Vec::with_capacity(pairs.len()), Op::Add);
    for pair in pairs {
        if pair.as_rule() == Rule::plain_minus {
            op = Op::Subtract;
        } else {
            let term = number(pair.as_str()).map_err(|cause| cause.at(span_of(&pair)))?;
            terms.push((std::mem::replace(&mut op, Op::Add), term));
        }
    }
    Ok(Located { expr: Expr::sum(terms), span })
}

/// The grammar has made sure of the shape: 3, 3/5 or 1 3/5.
fn number(text: &str) -> Result<Expr, Cause> {
    let mut parts = text.as_bytes().split(|byte| !byte.is_ascii_digit()).map(literal::ascii_whole);
    Ok(match (parts.next().ok_or(Cause::Tangled)??, parts.next(), parts.next()) {
        (whole, Some(top), Some(bottom)) => Expr::Mixed { whole, top: top?, bottom: bottom? },
        (top, Some(bottom), None) => Expr::Fraction { top, bottom: bottom? },
        (whole, ..) => Expr::Whole(whole),
    })
}
