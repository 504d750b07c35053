//! The ways in which one generated chain is written for frax.

use std::cmp::Ordering;

/// A top and a bottom.
pub(crate) type Fraction = (u64, u64);

/// `start` = `renamed` = `total`, and how that stands to a mixed number.
pub(crate) struct Chain {
    pub(crate) start: Vec<Fraction>,
    pub(crate) renamed: Vec<Fraction>,
    pub(crate) total: Fraction,
    pub(crate) order: Ordering,
    pub(crate) whole: u64,
    pub(crate) part: Fraction,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notation {
    Plain,
    Called,
    Latex,
    Bracket,
    SignWords,
    AllWords,
}

pub(crate) const NOTATIONS: [(&str, Notation); 6] = [
    ("plain", Notation::Plain),
    ("with Score! in front", Notation::Called),
    ("LaTeX", Notation::Latex),
    ("with one bracket", Notation::Bracket),
    ("signs in words", Notation::SignWords),
    ("numbers in words too", Notation::AllWords),
];

impl Chain {
    pub(crate) fn written(&self, notation: Notation) -> String {
        let [plus, equals, less, more] = match notation {
            Notation::SignWords | Notation::AllWords => {
                [" plus ", " equals ", " is less than ", " is more than "]
            }
            _ => [" + ", " = ", " < ", " > "],
        };
        let fraction = |&(top, bottom): &Fraction| match notation {
            Notation::Latex => format!("\\frac{{{top}}}{{{bottom}}}"),
            Notation::AllWords => in_words((top, bottom)),
            _ => format!("{top}/{bottom}"),
        };
        let [start, renamed] = [&self.start, &self.renamed]
            .map(|terms| terms.iter().map(fraction).collect::<Vec<_>>().join(plus));
        let start = match notation {
            Notation::Called => format!("Score! {start}"),
            Notation::Bracket => format!("({start})"),
            _ => start,
        };
        let whole = match notation {
            Notation::Latex => self.whole.to_string(),
            Notation::AllWords => format!("{} and ", COUNTS[self.whole as usize - 1]),
            _ => format!("{} ", self.whole),
        };
        let sign = match self.order {
            Ordering::Less => less,
            Ordering::Equal => equals,
            Ordering::Greater => more,
        };
        let (total, part) = (fraction(&self.total), fraction(&self.part));
        format!("{start}{equals}{renamed}{equals}{total}{sign}{whole}{part}")
    }

    /// GP works out each side once, and prints whether each link holds.
    pub(crate) fn for_gp(&self) -> String {
        let fraction = |(top, bottom): &Fraction| format!("{top}/{bottom}");
        let [a, b] = [&self.start, &self.renamed]
            .map(|terms| terms.iter().map(fraction).collect::<Vec<_>>().join(" + "));
        let sign = match self.order {
            Ordering::Less => "<",
            Ordering::Equal => "==",
            Ordering::Greater => ">",
        };
        let (c, whole, part) = (fraction(&self.total), self.whole, fraction(&self.part));
        format!("a={a};b={b};c={c};print([a==b,b==c,c{sign}{whole}+{part}])")
    }
}

const COUNTS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
const PARTS: [&str; 11] = [
    "half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth",
];

/// Nobody spells out 1155/27720, so numbers past twelve stay in digits.
pub(crate) fn in_words((top, bottom): Fraction) -> String {
    match (COUNTS.get(top as usize - 1), PARTS.get(bottom as usize - 2)) {
        (Some(count), Some(part)) if top == 1 => format!("{count} {part}"),
        (Some(count), Some(&"half")) => format!("{count} halves"),
        (Some(count), Some(part)) => format!("{count} {part}s"),
        _ => format!("{top} over {bottom}"),
    }
}
