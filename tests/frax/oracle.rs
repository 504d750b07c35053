//! Random chains, worked out by num-rational and printed in every notation by code that shares
//! nothing with frax.

use std::cmp::Ordering;

use frax::Verdict;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const CHAINS: usize = 600;

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Plain,
    Tight,
    Unicode,
    /// Digits from another script, given by its zero.
    Digits(char),
    Latex,
    Decimals,
    SignWords,
    AllWords,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Alone,
    AfterACall,
    InBrackets,
    AmidUnknownWords,
}

#[derive(Clone, Copy, PartialEq)]
enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

enum Tree {
    /// A top and a bottom, not reduced.
    Number(i64, i64),
    Squared(Box<Tree>),
    Join(Box<Tree>, Op, Box<Tree>),
}

/// How a number's top and bottom are put together.
enum Shape {
    Whole(i64),
    Fraction(i64, i64),
    Mixed(i64, i64, i64),
}

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, count: i64) -> i64 {
        i64::from(self.0.next_u32()) % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i64) as usize]
    }

    fn tree(&mut self, depth: u32, has_powers: bool) -> Tree {
        if depth == 0 || self.below(5) == 0 {
            let bottom = self.pick(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 20]);
            return Tree::Number(1 + self.below(2 * bottom + 6), bottom);
        }
        let left = Box::new(self.tree(depth - 1, has_powers));
        if has_powers && self.below(8) == 0 {
            return Tree::Squared(left);
        }
        let op = self.pick(&[Op::Add, Op::Subtract, Op::Multiply, Op::Divide]);
        Tree::Join(left, op, Box::new(self.tree(depth - 1, has_powers)))
    }

    /// Another way to write `value`: over a larger bottom, or as a sum.
    fn worth(&mut self, value: &BigRational) -> Option<Tree> {
        let number = |value: &BigRational, scale: i64| {
            let [top, bottom] = [value.numer(), value.denom()].map(|n| n.to_i32().map(i64::from));
            Some(Tree::Number(top? * scale, bottom? * scale))
        };
        if self.below(2) == 0 {
            return number(value, 1 + self.below(3));
        }
        let first = self.tree(0, false);
        let rest = value - first.value()?;
        let op = if rest.is_negative() { Op::Subtract } else { Op::Add };
        Some(Tree::Join(Box::new(first), op, Box::new(number(&rest.abs(), 1)?)))
    }
}

impl Op {
    fn apply(self, a: &BigRational, b: &BigRational) -> Option<BigRational> {
        match self {
            Self::Add => Some(a + b),
            Self::Subtract => Some(a - b),
            Self::Multiply => Some(a * b),
            Self::Divide => (!b.is_zero()).then(|| a / b),
        }
    }

    fn rank(self) -> u8 {
        if matches!(self, Self::Add | Self::Subtract) { 1 } else { 2 }
    }
}

impl Tree {
    fn value(&self) -> Option<BigRational> {
        match self {
            Self::Number(top, bottom) => Some(BigRational::new((*top).into(), (*bottom).into())),
            Self::Squared(base) => Some(base.value()?.pow(2)),
            Self::Join(left, op, right) => op.apply(&left.value()?, &right.value()?),
        }
    }

    /// What a side said in words might be taken for: itself, itself backwards, or either of its
    /// numbers alone, as in "and then" and "top and bottom".
    fn readings(&self) -> Vec<BigRational> {
        let mut readings = vec![self.value()];
        if let Self::Join(left, op, right) = self {
            let (a, b) = (left.value().unwrap(), right.value().unwrap());
            readings.extend([op.apply(&b, &a), Some(a), Some(b)]);
        }
        readings.into_iter().flatten().collect()
    }

    /// What stands before and after the "and" of each mixed number. In the middle of a chain, "… is
    /// one and two thirds is …" may honestly be two statements.
    fn cuts(&self) -> Vec<[Option<BigRational>; 2]> {
        let parts = |tree: &Self| {
            let mixed =
                tree.value().filter(|value| value.trunc().is_positive() && !value.is_integer());
            mixed.map(|value| (value.trunc(), value.fract()))
        };
        let Self::Join(left, op, right) = self else {
            return parts(self)
                .map(|(whole, part)| [Some(whole), Some(part)])
                .into_iter()
                .collect();
        };
        let (a, b) = (left.value().unwrap(), right.value().unwrap());
        let first = parts(left).map(|(whole, part)| [Some(whole), op.apply(&part, &b)]);
        let second = parts(right).map(|(whole, part)| [op.apply(&a, &whole), Some(part)]);
        first.into_iter().chain(second).collect()
    }
}

struct Printer<'a> {
    notation: Notation,
    setting: Setting,
    dice: &'a mut Dice,
}

impl Printer<'_> {
    /// Brackets go round anything that binds less tightly than `rank`.
    fn tree(&mut self, tree: &Tree, rank: u8) -> String {
        let (text, own_rank) = match tree {
            Tree::Number(top, bottom) if *top < 0 => {
                let minus = if self.notation == Notation::Unicode { '−' } else { '-' };
                (format!("{minus}{}", self.number(-top, *bottom)), 0)
            }
            Tree::Number(top, bottom) => (self.number(*top, *bottom), 3),
            Tree::Squared(base) => {
                let power = match self.notation {
                    Notation::Unicode => "²",
                    Notation::Latex => "^{2}",
                    _ => "^2",
                };
                (self.tree(base, 4) + power, 3)
            }
            Tree::Join(left, Op::Divide, right)
                if self.notation == Notation::Latex && self.dice.below(2) == 0 =>
            {
                (format!("\\frac{{{}}}{{{}}}", self.tree(left, 0), self.tree(right, 0)), 3)
            }
            Tree::Join(left, op, right) => {
                let (left, right) = (self.tree(left, op.rank()), self.tree(right, op.rank() + 1));
                (left + &self.op(*op) + &right, op.rank())
            }
        };
        let is_redundant = self.setting == Setting::InBrackets && self.dice.below(3) == 0;
        match self.notation {
            _ if own_rank >= rank && !is_redundant => text,
            Notation::Latex => format!("\\left({text}\\right)"),
            _ => format!("({text})"),
        }
    }

    fn spaced(&mut self, signs: &[&str]) -> String {
        let sign = self.dice.pick(signs);
        if self.notation == Notation::Tight { sign.to_owned() } else { format!(" {sign} ") }
    }

    fn op(&mut self, op: Op) -> String {
        let signs: [&[&str]; 4] = match self.notation {
            Notation::Unicode => [&["+"], &["−"], &["×", "·"], &["÷"]],
            Notation::Latex => [&["+"], &["-"], &["\\times", "\\cdot"], &["\\div"]],
            Notation::SignWords | Notation::AllWords => {
                [&["plus", "add"], &["minus", "take away"], &["times"], &["divided by"]]
            }
            _ => [&["+"], &["-"], &["x", "*"], &["÷", ":"]],
        };
        self.spaced(signs[op as usize])
    }

    fn relation(&mut self, index: usize) -> String {
        let signs: [&[&str]; 6] = match self.notation {
            Notation::Unicode => [&["="], &["<"], &[">"], &["≤"], &["≥"], &["≠"]],
            Notation::Latex => [&["="], &["<"], &[">"], &["\\le"], &["\\geq"], &["\\neq"]],
            Notation::SignWords | Notation::AllWords => [
                &["equals", "is", "makes"],
                &["is less than", "is smaller than"],
                &["is more than", "is bigger than"],
                &["is at most"],
                &["is at least"],
                &["is not equal to"],
            ],
            _ => [&["="], &["<"], &[">"], &["<="], &[">="], &["!="]],
        };
        self.spaced(signs[index])
    }

    fn number(&mut self, top: i64, bottom: i64) -> String {
        if self.notation == Notation::Decimals
            && let Some(decimal) = self.decimal(top, bottom)
        {
            return decimal;
        }
        let shape = match bottom {
            1 => Shape::Whole(top),
            _ if top > bottom && top % bottom != 0 && self.dice.below(2) == 0 => {
                Shape::Mixed(top / bottom, top % bottom, bottom)
            }
            _ => Shape::Fraction(top, bottom),
        };
        match (shape, self.notation) {
            (Shape::Whole(whole), Notation::AllWords) => cardinal(whole),
            (Shape::Whole(whole), _) => whole.to_string(),
            (Shape::Fraction(top, bottom), notation) => fraction(top, bottom, notation),
            (Shape::Mixed(whole, top, bottom), notation) => {
                let part = fraction(top, bottom, notation);
                match notation {
                    Notation::AllWords => format!("{} and {part}", cardinal(whole)),
                    Notation::Unicode | Notation::Latex => format!("{whole}{part}"),
                    _ => format!("{whole}{}{part}", self.dice.pick(&[" ", " ", "_"])),
                }
            }
        }
    }

    fn decimal(&mut self, top: i64, bottom: i64) -> Option<String> {
        let (whole, rest) = (top / bottom, top % bottom);
        if rest * 100 % bottom == 0 && self.dice.below(3) == 0 {
            Some(format!("{}%", top * 100 / bottom))
        } else if rest != 0 && rest * 1000 % bottom == 0 {
            Some(format!("{whole}.{:03}", rest * 1000 / bottom).trim_end_matches('0').to_owned())
        } else {
            (rest != 0 && rest * 9 % bottom == 0).then(|| {
                let digit = rest * 9 / bottom;
                match self.dice.below(2) {
                    0 => format!("{whole}.({digit})"),
                    _ => format!("{whole}.{digit}{digit}{digit}..."),
                }
            })
        }
    }

    fn finished(&mut self, chain: &str) -> String {
        let chain = match self.notation {
            Notation::Digits(zero) => {
                let digit = |c: char| char::from_u32(u32::from(zero) + c.to_digit(10)?);
                chain.chars().map(|c| digit(c).unwrap_or(c)).collect()
            }
            Notation::Latex => format!("${chain}$"),
            _ => chain.to_owned(),
        };
        match self.setting {
            Setting::AfterACall => format!("Score! {chain}"),
            Setting::AmidUnknownWords => {
                let before = self.dice.pick(&["miss said", "my dog reckons", "ok look"]);
                format!("{before} {chain} {}", self.dice.pick(&["like always", "easy peasy"]))
            }
            _ => chain,
        }
    }
}

fn cardinal(number: i64) -> String {
    let small = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                 fourteen fifteen sixteen seventeen eighteen nineteen";
    let tens = "twenty thirty forty fifty sixty seventy eighty ninety";
    let word = |words: &str, index: i64| words.split(' ').nth(index as usize).unwrap().to_owned();
    match number {
        0..20 => word(small, number),
        20..100 if number % 10 == 0 => word(tens, number / 10 - 2),
        20..100 => format!("{}-{}", word(tens, number / 10 - 2), word(small, number % 10)),
        _ => number.to_string(),
    }
}

fn fraction(top: i64, bottom: i64, notation: Notation) -> String {
    let in_script = |number: i64, digits: &str| -> String {
        number.to_string().bytes().filter_map(|b| digits.chars().nth((b - b'0').into())).collect()
    };
    let parts = "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth";
    let vulgar = [(1, 2, '½'), (1, 3, '⅓'), (2, 3, '⅔'), (3, 4, '¾'), (3, 5, '⅗'), (7, 8, '⅞')];
    match notation {
        Notation::Unicode => match vulgar.iter().find(|(t, b, _)| (*t, *b) == (top, bottom)) {
            Some((.., glyph)) => glyph.to_string(),
            None => format!("{}⁄{}", in_script(top, "⁰¹²³⁴⁵⁶⁷⁸⁹"), in_script(bottom, "₀₁₂₃₄₅₆₇₈₉")),
        },
        Notation::Latex => format!("\\frac{{{top}}}{{{bottom}}}"),
        // "twenty fifths" could be 20/5 or 1/25.
        Notation::AllWords if top < 20 && bottom <= 12 => {
            let part = parts.split(' ').nth(bottom as usize - 2).unwrap();
            let ending = if top == 1 { "" } else { "s" };
            format!("{} {part}{ending}", cardinal(top)).replace("halfs", "halves")
        }
        Notation::AllWords => format!("{top} over {bottom}"),
        _ => format!("{top}/{bottom}"),
    }
}

/// In the order of [`Printer::relation`].
const RELATIONS: [fn(Ordering) -> bool; 6] = [
    Ordering::is_eq,
    Ordering::is_lt,
    Ordering::is_gt,
    Ordering::is_le,
    Ordering::is_ge,
    Ordering::is_ne,
];

/// A chain and its first false link. `None` if it divides by zero, or if words leave it in doubt.
fn chain(notation: Notation, setting: Setting, dice: &mut Dice) -> Option<(String, Option<usize>)> {
    // Speech has no brackets.
    let is_spoken = matches!(notation, Notation::SignWords | Notation::AllWords);
    let depth = if is_spoken { 1 } else { 3 };
    let links = 1 + dice.below(3);
    let false_link = dice.below(2 * links);
    let mut left = dice.tree(depth, !is_spoken);
    let mut printer = Printer { notation, setting, dice };
    let mut text = printer.tree(&left, 0);
    for link in 0..links {
        let (dice, value) = (&mut *printer.dice, left.value()?);
        let is_true = link != false_link;
        let right = match dice.below(4) {
            0 => dice.tree(depth, !is_spoken),
            1 => {
                let hair = BigRational::new(dice.pick(&[-1, 1]).into(), value.denom() * 2);
                dice.worth(&(&value + hair))?
            }
            _ => dice.worth(&value)?,
        };
        let right_value = right.value()?;
        let fitting: Vec<usize> = [0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 5]
            .into_iter()
            .filter(|index| RELATIONS[*index](value.cmp(&right_value)) == is_true)
            .collect();
        let relation = dice.pick(&fitting);
        let is_rescued = || {
            let (mut lefts, mut rights) = (left.readings(), right.readings());
            if notation == Notation::AllWords {
                let (ends, starts) = (left.cuts().into_iter(), right.cuts().into_iter());
                lefts.extend(ends.filter_map(|[_, after]| after).filter(|_| link > 0));
                rights.extend(starts.filter_map(|[before, _]| before).filter(|_| link + 1 < links));
            }
            lefts.iter().any(|a| rights.iter().any(|b| RELATIONS[relation](a.cmp(b))))
        };
        if is_spoken && (right_value.is_negative() || !is_true && is_rescued()) {
            return None;
        }
        text += &(printer.relation(relation) + &printer.tree(&right, 0));
        left = right;
    }
    Some((printer.finished(&text), (false_link < links).then_some(false_link as usize + 1)))
}

fn agrees(notations: &[Notation], setting: Setting) {
    let mut dice = Dice(ChaCha8Rng::from_seed([7; 32]));
    let mut differences = Vec::new();
    for notation in notations {
        let chains = std::iter::repeat_with(|| chain(*notation, setting, &mut dice));
        let chains: Vec<_> = chains.flatten().take(CHAINS).collect();
        let false_ones = chains.iter().filter(|(_, first_false)| first_false.is_some()).count();
        assert!((CHAINS / 10..CHAINS * 9 / 10).contains(&false_ones));
        for (text, first_false) in chains {
            let report = frax::check(&text);
            let is_right = match (first_false, report.verdict()) {
                (None, Verdict::Correct) => true,
                (Some(_), Verdict::Wrong) => report.first_wrong() == first_false,
                (Some(_), Verdict::Incomplete) => setting == Setting::AmidUnknownWords,
                _ => false,
            };
            if !is_right {
                let (verdict, message) = (report.verdict(), report.message());
                differences
                    .push(format!("{text}\n  false at {first_false:?}; {verdict}: {message}"));
            }
        }
    }
    differences.sort_by_key(String::len);
    let shortest = differences[..differences.len().min(8)].join("\n");
    assert!(differences.is_empty(), "{} differ. The shortest:\n{shortest}", differences.len());
}

const TYPED: [Notation; 5] =
    [Notation::Plain, Notation::Tight, Notation::Unicode, Notation::Latex, Notation::Decimals];
const SPOKEN: [Notation; 2] = [Notation::SignWords, Notation::AllWords];

#[test]
fn in_signs() {
    agrees(&TYPED, Setting::Alone);
}

#[test]
fn in_full_width_digits() {
    agrees(&[Notation::Digits('０')], Setting::Alone);
}

#[test]
fn in_arabic_indic_digits() {
    agrees(&[Notation::Digits('٠'), Notation::Digits('۰')], Setting::Alone);
}

#[test]
fn in_thai_and_typeset_digits() {
    agrees(&[Notation::Digits('๐'), Notation::Digits('𝟘')], Setting::Alone);
}

#[test]
fn in_words() {
    agrees(&SPOKEN, Setting::Alone);
}

#[test]
fn after_a_call() {
    agrees(&[&TYPED[..], &SPOKEN].concat(), Setting::AfterACall);
}

#[test]
fn in_redundant_brackets() {
    agrees(&TYPED, Setting::InBrackets);
}

#[test]
fn amid_unknown_words() {
    agrees(&[&TYPED[..], &SPOKEN].concat(), Setting::AmidUnknownWords);
}
