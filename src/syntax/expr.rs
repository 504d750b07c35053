//! Expressions, with every number kept as it was written: 18/30 is not yet 3/5.

use crate::number::Number;

/// Brackets leave no node of their own: they show as one expression inside another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Expr {
    Whole(Number),
    Decimal(Box<Decimal>),
    /// Two whole numbers, neither negative. The bottom may be zero.
    Fraction {
        top: Number,
        bottom: Number,
    },
    Mixed {
        whole: Number,
        top: Number,
        bottom: Number,
    },
    Percent(Box<Expr>),
    Negative(Box<Expr>),
    /// A fraction bar with more than a whole number above or below it.
    Over(Box<Expr>, Box<Expr>),
    Power(Box<Expr>, Box<Expr>),
    /// Two or more terms. The first has [`Op::Add`].
    Sum(Vec<(Op, Expr)>),
    /// Two or more factors. The first has [`Op::Multiply`].
    Product(Vec<(Op, Expr)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Decimal {
    pub(crate) value: Number,
    pub(crate) whole: Number,
    pub(crate) places: String,
    /// Empty unless the decimal repeats.
    pub(crate) repeating: String,
}

impl Op {
    pub(crate) fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// `None` when dividing by zero.
    pub(crate) fn apply(self, left: &Number, right: &Number) -> Option<Number> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => left.checked_div(right),
        }
    }
}

impl Expr {
    /// `top` above a fraction bar and `bottom` below it.
    pub(crate) fn over(top: Self, bottom: Self) -> Self {
        match (top, bottom) {
            (Self::Whole(top), Self::Whole(bottom)) => Self::Fraction { top, bottom },
            (top, bottom) if top.is_fraction() || bottom.is_fraction() => {
                Self::Product(vec![(Op::Multiply, top), (Op::Divide, bottom)])
            }
            (top, bottom) => Self::Over(Box::new(top), Box::new(bottom)),
        }
    }

    /// The sum of these terms. One term stands alone, and none make zero.
    pub(crate) fn sum(mut terms: Vec<(Op, Self)>) -> Self {
        if terms.first().is_some_and(|(op, _)| *op == Op::Subtract) {
            let (_, first) = terms.remove(0);
            terms.insert(0, (Op::Add, first.negated()));
        }
        Self::joined(terms, Self::Sum).unwrap_or(Self::Whole(Number::ZERO))
    }

    /// The product of these factors. One factor stands alone, and none make one.
    pub(crate) fn product(mut factors: Vec<(Op, Self)>) -> Self {
        if factors.first().is_some_and(|(op, _)| *op == Op::Divide) {
            factors.insert(0, (Op::Multiply, Self::Whole(Number::ONE)));
        }
        Self::joined(factors, Self::Product).unwrap_or(Self::Whole(Number::ONE))
    }

    fn joined(mut parts: Vec<(Op, Self)>, join: fn(Vec<(Op, Self)>) -> Self) -> Option<Self> {
        if parts.len() > 1 { Some(join(parts)) } else { parts.pop().map(|(_, only)| only) }
    }

    pub(crate) fn added(terms: impl IntoIterator<Item = Self>) -> Self {
        Self::sum(terms.into_iter().map(|term| (Op::Add, term)).collect())
    }

    pub(crate) fn negated(self) -> Self {
        Self::Negative(Box::new(self))
    }

    /// `value` as a whole number, or as a fraction in lowest terms.
    pub(crate) fn lowest(value: &Number) -> Self {
        if value.is_whole() {
            Self::Whole(value.abs()).signed_like(value)
        } else {
            Self::in_parts(value, &value.denominator())
        }
    }

    /// `value` in lowest terms, as a mixed number if it is past one.
    pub(crate) fn simplest(value: &Number) -> Self {
        let whole = value.abs().floor();
        if value.is_whole() || whole.is_zero() {
            return Self::lowest(value);
        }
        let part = &value.abs() - &whole;
        Self::Mixed { whole, top: part.numerator(), bottom: part.denominator() }.signed_like(value)
    }

    /// `value` over `bottom`, which must be a multiple of its denominator.
    pub(crate) fn in_parts(value: &Number, bottom: &Number) -> Self {
        Self::Fraction { top: &value.abs() * bottom, bottom: bottom.clone() }.signed_like(value)
    }

    pub(super) fn signed_like(self, value: &Number) -> Self {
        if value.is_negative() { self.negated() } else { self }
    }

    pub(crate) fn without_sign(&self) -> &Self {
        match self {
            Self::Negative(inner) => inner,
            other => other,
        }
    }

    fn is_fraction(&self) -> bool {
        matches!(self.without_sign(), Self::Fraction { .. } | Self::Mixed { .. })
    }

    pub(crate) fn divides(&self) -> bool {
        matches!(self, Self::Product(factors) if factors.iter().any(|(op, _)| *op == Op::Divide))
    }

    /// The whole numbers that one number is written with.
    pub(crate) fn written_wholes(&self) -> Vec<&Number> {
        match self {
            Self::Whole(whole) => vec![whole],
            Self::Fraction { top, bottom } => vec![top, bottom],
            Self::Mixed { whole, top, bottom } => vec![whole, top, bottom],
            _ => Vec::new(),
        }
    }

    /// Whether this is one number, with nothing left to work out.
    pub(crate) fn is_single(&self) -> bool {
        let plain = |e: &Self| matches!(e.without_sign(), Self::Whole(_) | Self::Decimal(_));
        match self.without_sign() {
            Self::Over(top, bottom) => plain(top) && plain(bottom),
            Self::Percent(inner) => plain(inner) || inner.is_fraction(),
            other => plain(other) || self.is_fraction(),
        }
    }

    /// Whether a fraction is written anywhere in this.
    pub(crate) fn has_a_bar(&self) -> bool {
        self.nodes()
            .iter()
            .any(|node| matches!(node, Self::Fraction { .. } | Self::Mixed { .. } | Self::Over(..)))
    }

    /// The number that a sum or product starts with: 4/5 in `4/5 x 2 + 1`.
    pub(crate) fn first_number(&self) -> Option<&Self> {
        let (Self::Sum(parts) | Self::Product(parts)) = self else { return None };
        let (_, first) = parts.first()?;
        if first.is_single() { Some(first) } else { first.first_number() }
    }

    /// The two whole numbers of `13 ÷ 4` or `13/4`.
    pub(crate) fn as_division(&self) -> Option<(Number, Number)> {
        match self {
            Self::Fraction { top, bottom } => Some((top.clone(), bottom.clone())),
            Self::Product(factors) => match factors.as_slice() {
                [(_, Self::Whole(whole)), (Op::Divide, Self::Whole(by))] => {
                    Some((whole.clone(), by.clone()))
                }
                _ => None,
            },
            _ => None,
        }
    }

    pub(crate) fn children(&self) -> Vec<&Self> {
        match self {
            Self::Percent(inner) | Self::Negative(inner) => vec![inner],
            Self::Over(a, b) | Self::Power(a, b) => vec![a, b],
            Self::Sum(parts) | Self::Product(parts) => parts.iter().map(|(_, e)| e).collect(),
            _ => Vec::new(),
        }
    }

    /// This expression and everything inside it, outermost first.
    pub(crate) fn nodes(&self) -> Vec<&Self> {
        let (mut nodes, mut pending) = (Vec::new(), vec![self]);
        while let Some(node) = pending.pop() {
            nodes.push(node);
            pending.extend(node.children().into_iter().rev());
        }
        nodes
    }

    /// A copy in which each outermost node that `change` accepts is replaced.
    pub(crate) fn rewritten(&self, change: &mut impl FnMut(&Self) -> Option<Self>) -> Self {
        if let Some(changed) = change(self) {
            return changed;
        }
        let mut inner = |e: &Self| e.rewritten(change);
        match self {
            Self::Percent(e) => Self::Percent(Box::new(inner(e))),
            Self::Negative(e) => inner(e).negated(),
            Self::Over(a, b) => Self::over(inner(a), inner(b)),
            Self::Power(a, b) => Self::Power(Box::new(inner(a)), Box::new(inner(b))),
            Self::Sum(parts) => Self::Sum(parts.iter().map(|(op, e)| (*op, inner(e))).collect()),
            Self::Product(parts) => {
                Self::Product(parts.iter().map(|(op, e)| (*op, inner(e))).collect())
            }
            number => number.clone(),
        }
    }
}
