//! How an answer must be written.

use crate::number::Number;
use crate::syntax::{Cause, Expr, ReadError, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Lowest,
    Mixed,
    Improper,
    LowestMixed,
    LowestImproper,
    Decimal,
    Percent,
}

const USAGE: &str = "form lowest. There are also mixed, improper, decimal and percent.";

impl Form {
    pub(crate) const WORDS: [(&str, Self); 5] = [
        ("lowest", Self::Lowest),
        ("mixed", Self::Mixed),
        ("improper", Self::Improper),
        ("decimal", Self::Decimal),
        ("percent", Self::Percent),
    ];

    /// Reads a form's word, which may go on as its name does: `lowest terms`, `mixed number`.
    pub(crate) fn read(text: Text<'_>) -> Result<Self, ReadError> {
        let (word, rest) = text.first_word();
        let form = word.choose(&Self::WORDS, USAGE)?;
        let ending = rest.text.trim_end_matches(['.', '!']).to_lowercase();
        let endings = ["", "term", "form", "number", "fraction"];
        endings.contains(&ending.trim_end_matches('s')).then_some(form).ok_or_else(|| {
            Cause::LeftOver(rest.text.to_owned(), "form lowest, with one form on each line")
                .at(rest.span())
        })
    }

    /// Both at once, if an answer can be.
    pub(crate) fn and(self, other: Self) -> Option<Self> {
        use Form::{Improper, Lowest, LowestImproper, LowestMixed, Mixed};
        match [self, other] {
            _ if self == other => Some(self),
            [Lowest | Mixed | LowestMixed, Lowest | Mixed | LowestMixed] => Some(LowestMixed),
            [Lowest | Improper | LowestImproper, Lowest | Improper | LowestImproper] => {
                Some(LowestImproper)
            }
            _ => None,
        }
    }

    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Lowest => "in lowest terms",
            Self::Mixed => "as a mixed number",
            Self::Improper => "as an improper fraction",
            Self::LowestMixed => "as a mixed number in lowest terms",
            Self::LowestImproper => "as an improper fraction in lowest terms",
            Self::Decimal => "as a decimal",
            Self::Percent => "as a percentage",
        }
    }

    /// A value with no such form, like 1/2 as a mixed number, is taken as a plain fraction or whole.
    pub(crate) fn fits(self, answer: &Expr) -> bool {
        let is_reduced = |top: &Number, bottom: &Number| {
            top.checked_div(bottom).is_some_and(|v| v.denominator() == *bottom)
        };
        match (self, answer.without_sign()) {
            (Self::LowestMixed, _) => Self::Lowest.fits(answer) && Self::Mixed.fits(answer),
            (Self::LowestImproper, Expr::Fraction { .. }) => Self::Lowest.fits(answer),
            (Self::Lowest | Self::Mixed | Self::Decimal | Self::LowestImproper, Expr::Whole(_))
            | (Self::Improper, Expr::Fraction { .. })
            | (Self::Decimal, Expr::Decimal(_))
            | (Self::Percent, Expr::Percent(_)) => true,
            (Self::Lowest, Expr::Fraction { top, bottom }) => is_reduced(top, bottom),
            (Self::Lowest, Expr::Mixed { top, bottom, .. }) => {
                top < bottom && is_reduced(top, bottom)
            }
            (Self::Mixed, Expr::Mixed { top, bottom, .. } | Expr::Fraction { top, bottom }) => {
                top < bottom
            }
            _ => false,
        }
    }

    /// `value` in this form. `None` for a decimal that is too long to write.
    pub(crate) fn written(self, value: &Number) -> Option<Expr> {
        match self {
            Self::Lowest | Self::Mixed | Self::LowestMixed => Some(Expr::simplest(value)),
            Self::Improper | Self::LowestImproper => {
                Some(Expr::in_parts(value, &value.denominator()))
            }
            Self::Decimal => Expr::decimal(value),
            Self::Percent => {
                let size = &value.abs() * &Number::from(100);
                let ends = |it: &Expr| !matches!(it, Expr::Decimal(it) if !it.repeating.is_empty());
                let size =
                    Expr::decimal(&size).filter(ends).unwrap_or_else(|| Expr::simplest(&size));
                let percent = Expr::Percent(Box::new(size));
                Some(if value.is_negative() { percent.negated() } else { percent })
            }
        }
    }
}
