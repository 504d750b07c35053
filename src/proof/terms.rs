//! One side of a link as a list of signed terms.

use crate::number::Number;
use crate::syntax::{Expr, Op};

/// `40 x 1/2` stays one term: nobody means forty halves laid side by side.
pub(super) const MAX_COPIES: i64 = 32;

/// Once a side has this many terms, no more are spread out, so that work grows only with the text.
const MAX_SPREAD: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Term {
    /// Negative if the term is taken away.
    pub(super) value: Number,
    /// Without its sign, and with the factors of a product in order.
    pub(super) written: Expr,
    pub(super) unit: PieceSize,
}

/// The size of the pieces that a term is counted in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PieceSize {
    /// Fits any denominator.
    Whole,
    Decimal,
    Parts(Number),
}

/// A side with its brackets opened and its zeros dropped.
#[derive(Clone, Debug, Default)]
pub(super) struct Terms {
    pub(super) list: Vec<Term>,
    /// Each `3 x 1/2` that became three halves: how many, and of what.
    pub(super) multiples: Vec<(i64, Number)>,
    /// Some term holds a sum inside a product, quotient or power.
    pub(super) hides_a_sum: bool,
}

impl Terms {
    pub(super) fn of(expr: &Expr) -> Self {
        let mut terms = Self::default();
        terms.add(expr, false);
        terms
    }

    fn add(&mut self, expr: &Expr, negative: bool) {
        match expr {
            Expr::Sum(parts) => {
                for (op, part) in parts {
                    self.add(part, negative != (*op == Op::Subtract));
                }
            }
            Expr::Negative(inner) => self.add(inner, !negative),
            Expr::Over(top, bottom)
                if is_whole_work(top) && is_whole_work(bottom) && !has_sum(bottom) =>
            {
                let Expr::Sum(parts) = &**top else { return self.push(expr, negative) };
                for (op, part) in parts {
                    self.add(
                        &Expr::over(part.clone(), (**bottom).clone()),
                        negative != (*op == Op::Subtract),
                    );
                }
            }
            _ => match multiple(expr).filter(|_| self.list.len() < MAX_SPREAD) {
                Some((count, of)) => {
                    (0..count).for_each(|_| self.add(of, negative));
                    self.multiples.extend(of.value().map(|value| (count, value.abs())));
                }
                None => self.push(expr, negative),
            },
        }
    }

    fn push(&mut self, expr: &Expr, negative: bool) {
        self.hides_a_sum |= has_sum(expr);
        let Some(value) = expr.value().ok().filter(|value| !value.is_zero()) else { return };
        let mut written = expr.clone();
        if let Expr::Product(factors) = &mut written {
            factors.sort();
        }
        let unit = unit(expr, &value);
        self.list.push(Term { value: if negative { -&value } else { value }, written, unit });
    }

    /// Whether both have the same terms, written the same way, in any order.
    pub(super) fn same_as(&self, other: &Self) -> bool {
        let sorted = |terms: &Self| {
            let mut list = terms.list.clone();
            list.sort();
            list
        };
        self.list.len() == other.list.len() && sorted(self) == sorted(other)
    }
}

impl Term {
    /// Whether this, added or taken away, is worth one of `terms`.
    pub(super) fn is_one_of(&self, terms: &[Self]) -> bool {
        terms.iter().any(|it| it.value == self.value.abs())
    }

    pub(super) fn signed(&self) -> (Op, Expr) {
        (if self.value.is_negative() { Op::Subtract } else { Op::Add }, self.written.clone())
    }

    pub(super) fn negated(&self) -> Self {
        Self { value: -&self.value, ..self.clone() }
    }

    /// The number that is written here, without padding such as `0 3/5` or `2/1`. `None` if there is work left in it.
    pub(super) fn plain(&self) -> Option<Expr> {
        let whole = || Expr::Whole(self.value.abs());
        Some(match &self.written {
            Expr::Decimal(_) if self.value.is_whole() => whole(),
            Expr::Decimal(decimal) if decimal.repeating.is_empty() => {
                let places = decimal.places.trim_end_matches('0').into();
                let mut decimal = decimal.clone();
                decimal.places = places;
                Expr::Decimal(decimal)
            }
            Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. }
                if *bottom == Number::ONE =>
            {
                whole()
            }
            Expr::Mixed { top, .. } if top.is_zero() => whole(),
            Expr::Mixed { whole, top, bottom } if whole.is_zero() => {
                Expr::Fraction { top: top.clone(), bottom: bottom.clone() }
            }
            Expr::Percent(inner) if is_percentage(inner) => self.written.clone(),
            number if number.children().is_empty() => number.clone(),
            _ => return None,
        })
    }

    /// The denominator of a plain fraction or mixed number.
    pub(super) fn bottom(&self) -> Option<Number> {
        match self.plain()? {
            Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => Some(bottom),
            _ => None,
        }
    }

    /// The whole and the fraction of a mixed number. Any other term stays as it is.
    pub(super) fn split(&self) -> Vec<Self> {
        let Expr::Mixed { whole, top, bottom } = &self.written else { return vec![self.clone()] };
        let mut parts = Terms::default();
        parts.push(&Expr::Whole(whole.clone()), self.value.is_negative());
        parts.push(
            &Expr::Fraction { top: top.clone(), bottom: bottom.clone() },
            self.value.is_negative(),
        );
        parts.list
    }
}

/// A whole number as ones, and 3/5 as three fifths. Any other term stays as it is.
pub(super) fn in_pieces(term: &Term) -> Vec<Term> {
    let (count, piece) = match term.plain() {
        Some(Expr::Whole(count)) => (count, Expr::Whole(Number::ONE)),
        Some(Expr::Fraction { top, bottom }) => (top, Expr::Fraction { top: Number::ONE, bottom }),
        _ => return vec![term.clone()],
    };
    let Some(count @ 1..=MAX_COPIES) = count.to_i64() else { return vec![term.clone()] };
    let mut pieces = Terms::default();
    (0..count).for_each(|_| pieces.push(&piece, term.value.is_negative()));
    pieces.list
}

pub(super) fn total(terms: &[Term]) -> Number {
    terms.iter().map(|term| &term.value).sum()
}

pub(super) fn sum_of(terms: &[Term]) -> Expr {
    Expr::sum(terms.iter().map(Term::signed).collect())
}

/// The one unit that all of `terms` are counted in, if there is one.
pub(super) fn shared_unit<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Option<&'a PieceSize> {
    let mut units =
        terms.into_iter().map(|term| &term.unit).filter(|unit| **unit != PieceSize::Whole);
    let Some(first) = units.next() else { return Some(&PieceSize::Whole) };
    units.all(|unit| unit == first).then_some(first)
}

/// Takes away the terms of equal value that stand on both sides, those written alike first.
pub(super) fn cancel(left: &[Term], right: &[Term]) -> (Vec<Term>, Vec<Term>) {
    let (mut left, mut right) = (left.to_vec(), right.to_vec());
    let tests: [fn(&Term, &Term) -> bool; 2] = [|a, b| a == b, |a, b| a.value == b.value];
    for same in tests {
        left.retain(|a| {
            right.iter().position(|b| same(a, b)).map(|twin| right.remove(twin)).is_none()
        });
    }
    (left, right)
}

/// Whether each of `some` has a term of its own value in `all`.
pub(super) fn are_among(some: &[Term], all: &[Term]) -> bool {
    cancel(all, some).1.is_empty()
}

fn has_sum(expr: &Expr) -> bool {
    matches!(expr, Expr::Sum(_)) || expr.children().into_iter().any(has_sum)
}

/// Whole numbers added, taken away or multiplied.
pub(super) fn is_whole_work(expr: &Expr) -> bool {
    match expr {
        Expr::Whole(_) => true,
        Expr::Negative(inner) => is_whole_work(inner),
        Expr::Sum(parts) | Expr::Product(parts) => {
            parts.iter().all(|(op, part)| *op != Op::Divide && is_whole_work(part))
        }
        _ => false,
    }
}

/// The 3 and the 1/2 of `3 x 1/2`.
fn multiple(expr: &Expr) -> Option<(i64, &Expr)> {
    let Expr::Product(factors) = expr else { return None };
    let [(_, a), (Op::Multiply, b)] = factors.as_slice() else { return None };
    match (a, b) {
        (Expr::Whole(_), Expr::Whole(_)) => None,
        // 2 x 3/3 is 2 on its way to thirds.
        (Expr::Whole(_), Expr::Fraction { top, bottom })
        | (Expr::Fraction { top, bottom }, Expr::Whole(_))
            if top == bottom =>
        {
            None
        }
        (Expr::Whole(count), of) | (of, Expr::Whole(count)) if of.is_single() => {
            count.to_i64().filter(|count| *count <= MAX_COPIES).map(|count| (count, of))
        }
        _ => None,
    }
}

/// Whether a number before % is worked out, as in 60% and 33 1/3% but not 300/5%.
fn is_percentage(number: &Expr) -> bool {
    match number {
        Expr::Whole(_) | Expr::Decimal(_) => true,
        Expr::Mixed { top, bottom, .. } => top < bottom,
        _ => false,
    }
}

fn unit(expr: &Expr, value: &Number) -> PieceSize {
    match expr {
        _ if value.is_whole() => PieceSize::Whole,
        Expr::Decimal(_) => PieceSize::Decimal,
        Expr::Percent(number) if is_percentage(number) => PieceSize::Decimal,
        _ => PieceSize::Parts(written_bottom(expr).unwrap_or_else(|| value.denominator())),
    }
}

/// The 30 of `18/30`, `(3 x 6)/(5 x 6)` and `3/5 x 6/6`.
fn written_bottom(expr: &Expr) -> Option<Number> {
    match expr {
        Expr::Whole(_) => Some(Number::ONE),
        Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => Some(bottom.clone()),
        Expr::Negative(inner) => written_bottom(inner),
        // (1/2 x 7)/7 is no number of sevenths.
        Expr::Over(top, bottom) if top.value().is_ok_and(|top| top.is_whole()) => {
            bottom.value().ok().map(|value| value.abs())
        }
        Expr::Product(factors) => factors.iter().try_fold(Number::ONE, |so_far, (op, factor)| {
            let bottom = &so_far * &written_bottom(factor)?;
            (*op == Op::Multiply && !bottom.has_too_many_digits()).then_some(bottom)
        }),
        _ => None,
    }
}
