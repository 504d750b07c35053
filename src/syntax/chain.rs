//! Statements: chains of expressions joined by relations, and calls.

use std::cmp::Ordering;
use std::fmt;

use pest::iterators::Pair;

use super::expression::Builder;
use super::stray::Due;
use super::{Cause, Expr, Names, Op, ReadError, Rule, Span, parse, plain, span_of};

/// One way to understand a text.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) statements: Vec<Statement>,
    pub(crate) notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    Chain(Start, Vec<(Relation, Located)>),
    /// "… is bigger", said of the expression before it, with the other number left unsaid.
    Outranks(Relation, Span),
    Call(Call, Span),
    /// A relation alone, as the answer to `5/9 ? 7/12`.
    Relation(Relation, Span),
}

#[derive(Clone, Debug)]
pub(crate) enum Start {
    Expr(Located),
    /// The chain starts with the relation at this span, and goes on from what came before.
    Relation(Span),
    /// The chain starts with "it", which may be the last thing said or the thing asked about.
    It(Span),
    /// The chain starts with "and is", and is about the same thing as the one before.
    Same(Span),
}

#[derive(Clone, Debug)]
pub(crate) struct Located {
    pub(crate) expr: Expr,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Equal,
    Less,
    More,
    AtMost,
    AtLeast,
    Differs,
}

/// What a player says of the sum of the bids against the GOAL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Call {
    Score,
    NoScore,
    Less,
    Equal,
    More,
}

impl Relation {
    pub(super) fn from_rule(rule: Rule) -> Option<Self> {
        Some(match rule {
            Rule::equals | Rule::is_equal => Self::Equal,
            Rule::less | Rule::is_less | Rule::less_than => Self::Less,
            Rule::more | Rule::is_more | Rule::more_than => Self::More,
            Rule::at_most | Rule::is_at_most => Self::AtMost,
            Rule::at_least | Rule::is_at_least => Self::AtLeast,
            Rule::differs | Rule::is_not => Self::Differs,
            _ => return None,
        })
    }

    pub(crate) fn exactly(order: Ordering) -> Self {
        match order {
            Ordering::Less => Self::Less,
            Ordering::Equal => Self::Equal,
            Ordering::Greater => Self::More,
        }
    }

    pub(crate) fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Less => order.is_lt(),
            Self::More => order.is_gt(),
            Self::AtMost => order.is_le(),
            Self::AtLeast => order.is_ge(),
            Self::Differs => order.is_ne(),
        }
    }

    pub(crate) fn is_strict(self) -> bool {
        matches!(self, Self::Less | Self::More)
    }

    /// The two sides with the one said to be smaller first.
    pub(crate) fn ascending<T>(self, left: T, right: T) -> (T, T) {
        if matches!(self, Self::More | Self::AtLeast) { (right, left) } else { (left, right) }
    }

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Less => "<",
            Self::More => ">",
            Self::AtMost => "<=",
            Self::AtLeast => ">=",
            Self::Differs => "!=",
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.sign())
    }
}

impl Call {
    /// How the sum of the bids is said to stand to the GOAL.
    pub(crate) fn relation(self) -> Relation {
        match self {
            Self::Score => Relation::AtMost,
            Self::NoScore | Self::More => Relation::More,
            Self::Less => Relation::Less,
            Self::Equal => Relation::Equal,
        }
    }

    /// The call that says all that both say, unless they disagree.
    pub(crate) fn joined_with(self, other: Self) -> Option<Self> {
        match (self, other) {
            _ if self.relation() == other.relation() => Some(self),
            (Self::Score, exact @ (Self::Less | Self::Equal))
            | (exact @ (Self::Less | Self::Equal), Self::Score) => Some(exact),
            _ => None,
        }
    }

    /// Reads text that is a call and nothing else.
    pub(crate) fn read(text: &str) -> Result<Self, ReadError> {
        super::limits::check(text)?;
        let spaced = text.replace('_', " ");
        match read_statements(&spaced, &spaced, Names::default()).map(|r| r.statements).as_deref() {
            Ok([Statement::Call(call, _)]) => Ok(*call),
            _ => Err(Cause::Usage("score, no score, less, equal or more").at(Span::of_text(text))),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Score => "SCORE",
            Self::NoScore => "NO SCORE",
            Self::Less => "LESS",
            Self::Equal => "EQUAL",
            Self::More => "MORE",
        })
    }
}

/// Reads `spelled`, which is `typed` with its doubtful places spelled out in the same number of bytes.
pub(super) fn read_statements(
    spelled: &str,
    typed: &str,
    names: Names<'_>,
) -> Result<Reading, ReadError> {
    let mut builder = Builder::new(typed, names);
    let mut statements = Vec::new();
    for pair in parse(Rule::proof, spelled)? {
        let span = span_of(&pair);
        statements.push(match pair.as_rule() {
            Rule::chain => {
                chain(&mut builder, pair, &mut statements)?;
                continue;
            }
            Rule::plain_chain => plain::chain(pair)?,
            Rule::score => Statement::Call(Call::Score, span),
            Rule::no_score => Statement::Call(Call::NoScore, span),
            Rule::call_less => Statement::Call(Call::Less, span),
            Rule::call_equal => Statement::Call(Call::Equal, span),
            Rule::call_more => Statement::Call(Call::More, span),
            Rule::lone_relation => {
                let relation =
                    pair.into_inner().find_map(|sign| Relation::from_rule(sign.as_rule()));
                Statement::Relation(relation.ok_or(Cause::Tangled.at(span))?, span)
            }
            Rule::iso_date => return Err(Cause::Date(pair.as_str().to_owned()).at(span)),
            Rule::stray => return Err(builder.stopped_at(&pair, &Due::Nothing)),
            _ => continue,
        });
    }
    Ok(Reading { statements, notes: builder.notes })
}

fn chain(
    builder: &mut Builder<'_>,
    pair: Pair<'_, Rule>,
    statements: &mut Vec<Statement>,
) -> Result<(), ReadError> {
    let mut pairs = pair.into_inner().peekable();
    let mut side = |pair: Option<Pair<'_, Rule>>, due| {
        let span = pair.as_ref().map(span_of).ok_or(Cause::Tangled.nowhere())?;
        Ok::<_, ReadError>(Located { expr: builder.expression_or_error(pair, &due)?, span })
    };
    let is_expression = |pair: &Pair<'_, Rule>| pair.as_rule() == Rule::expression;
    let first = pairs
        .next_if(|first| matches!(first.as_rule(), Rule::expression | Rule::it | Rule::and_is));
    let mut start =
        match first.as_ref().or(pairs.peek()).map(|first| (first.as_rule(), span_of(first))) {
            Some((Rule::expression, _)) | None => Start::Expr(side(first, Due::Number)?),
            Some((Rule::it, span)) => Start::It(span),
            Some((Rule::and_is, span)) => Start::Same(span),
            Some((_, span)) => Start::Relation(span),
        };
    let mut steps: Vec<(Relation, Located)> = Vec::with_capacity(pairs.len() / 2);
    // Numbers that "and" joined to a side, to each of which the same claim applies.
    let (mut also_left, mut also_right) = (Vec::new(), Vec::new());
    while let Some(sign) = pairs.next() {
        let (rule, span) = (sign.as_rule(), span_of(&sign));
        if is_expression(&sign) {
            if steps.is_empty() { &mut also_left } else { &mut also_right }
                .push((steps.len(), side(Some(sign), Due::Number)?));
            continue;
        }
        if let Rule::is_smaller | Rule::is_bigger = rule {
            let relation = if rule == Rule::is_smaller { Relation::Less } else { Relation::More };
            statements.extend([
                Statement::Chain(start, std::mem::take(&mut steps)),
                Statement::Outranks(relation, span),
            ]);
            start = Start::Relation(span);
            continue;
        }
        let relation = Relation::from_rule(rule).ok_or(Cause::Tangled.nowhere())?;
        let right = side(pairs.next(), Due::NumberAfter(span))?;
        let is_offset = matches!(rule, Rule::less_than | Rule::more_than);
        let equals_next = is_offset
            && pairs
                .peek()
                .is_some_and(|next| matches!(next.as_rule(), Rule::is_equal | Rule::equals));
        match (steps.last_mut(), &mut start) {
            (Some((Relation::Equal, amount)), _) if is_offset => offset(amount, relation, right),
            (None, Start::Expr(amount)) if equals_next => offset(amount, relation, right),
            _ => steps.push((relation, right)),
        }
    }
    let lefts = also_left.into_iter().map(|(_, left)| {
        Statement::Chain(Start::Expr(left), steps.iter().take(1).cloned().collect())
    });
    let rights = also_right.into_iter().map(|(count, right)| {
        let left = count
            .checked_sub(2)
            .map_or(start.clone(), |before| Start::Expr(steps[before].1.clone()));
        Statement::Chain(left, vec![(steps[count - 1].0, right)])
    });
    let each: Vec<Statement> = lefts.chain(rights).collect();
    if !steps.is_empty() || matches!(start, Start::Expr(_)) {
        statements.push(Statement::Chain(start, steps));
    }
    statements.extend(each);
    Ok(())
}

/// Turns the 1/6 of "1/6 less than 1" into 1 - 1/6.
fn offset(amount: &mut Located, direction: Relation, base: Located) {
    let op = if direction == Relation::Less { Op::Subtract } else { Op::Add };
    let expr = Expr::Sum(vec![(Op::Add, base.expr), (op, amount.expr.clone())]);
    *amount = Located { expr, span: amount.span.to(base.span) };
}
