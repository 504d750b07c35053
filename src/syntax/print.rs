//! Expressions in plain notation that reads back as the same tree.

use std::fmt::{self, Display, Formatter};

use super::{Decimal, Expr, Op};

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(value) => value.fmt(f),
            Self::Decimal(decimal) => decimal.fmt(f),
            Self::Fraction { top, bottom } => {
                top.fmt(f).and_then(|()| f.write_str("/")).and_then(|()| bottom.fmt(f))
            }
            Self::Mixed { whole, top, bottom } => write!(f, "{whole} {top}/{bottom}"),
            Self::Percent(inner) => write!(f, "{}%", self.child(inner)),
            Self::Negative(inner) => write!(f, "-{}", self.child(inner)),
            Self::Over(top, bottom) => write!(f, "{}/{}", self.child(top), self.child(bottom)),
            Self::Power(base, power) => write!(f, "{}^{}", self.child(base), self.child(power)),
            Self::Sum(parts) | Self::Product(parts) => {
                for (index, (op, part)) in parts.iter().enumerate() {
                    if index > 0 {
                        f.write_str(op.spaced())?;
                    }
                    let signed = index > 0 && matches!(part, Self::Negative(_));
                    Bracketed(part, signed || self.needs_brackets_for(part)).fmt(f)?;
                }
                Ok(())
            }
        }
    }
}

impl Expr {
    fn child<'a>(&self, child: &'a Self) -> Bracketed<'a> {
        Bracketed(child, self.needs_brackets_for(child))
    }

    pub(crate) fn needs_brackets_for(&self, child: &Self) -> bool {
        match (self, child) {
            (_, Self::Whole(_) | Self::Decimal(_)) => false,
            (Self::Sum(_), _) => matches!(child, Self::Sum(_)),
            (Self::Product(_), _) => matches!(child, Self::Sum(_) | Self::Product(_)),
            (Self::Negative(_), _) => {
                matches!(child, Self::Sum(_) | Self::Product(_) | Self::Negative(_))
            }
            (Self::Percent(_), Self::Fraction { .. } | Self::Mixed { .. }) => false,
            _ => true,
        }
    }
}

struct Bracketed<'a>(&'a Expr, bool);

impl Display for Bracketed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.1 { write!(f, "({})", self.0) } else { self.0.fmt(f) }
    }
}

impl Display for Decimal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { whole, places, repeating, .. } = self;
        if repeating.is_empty() {
            write!(f, "{whole}.{places}")
        } else if places.is_empty() {
            write!(f, "{whole}.({repeating})")
        } else if repeating.len() == 1 && !places.ends_with(repeating) {
            write!(f, "{whole}.{places}{}...", repeating.repeat(3))
        } else {
            write!(f, "{whole}.{places}\\overline{{{repeating}}}")
        }
    }
}

impl Op {
    pub(crate) fn spaced(self) -> &'static str {
        match self {
            Self::Add => " + ",
            Self::Subtract => " - ",
            Self::Multiply => " x ",
            Self::Divide => " ÷ ",
        }
    }
}
