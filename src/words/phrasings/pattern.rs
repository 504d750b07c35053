//! The patterns that phrasings are written in. Each element, between spaces, takes one token.
//!
//! | element | takes |
//! |---|---|
//! | `under` | any word that means what "under" does |
//! | `'less` | just that word |
//! | `#` | an amount. `#value`, `#written`, `#number`, `#whole`, `#fraction`, `#cards` and `#list` ask for a [`Shape`] |
//! | `=` | a relation |
//! | `_` | a word that frax does not know |
//! | `$` | the end of a clause |
//! | `a\|b`, `a?` | either; it may be left out |
//! | `>a`, `>!a`, `<a`, `<!a` | nothing, if `a` comes next, or does not; came before, or did not |

use crate::words::token::{Shape, Token};
use crate::words::vocabulary::{IN_A_ROUND, Meaning};

pub(super) struct Pattern {
    elements: Vec<Element>,
    /// The classes that its first token may have.
    pub(super) starts: u128,
    /// A text must have one of each of these sets of classes.
    needs: Vec<u128>,
}

struct Element {
    role: Quantifier,
    classes: u128,
    words: Vec<&'static str>,
    /// The start or the end of the text will do.
    takes_an_end: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Quantifier {
    Once,
    Optional,
    Ahead(bool),
    Behind(bool),
}

fn class_named(name: &str) -> Option<u128> {
    use Meaning::*;
    let breaks = [Comma, FullStop, NewLine, Then, Because, But, If, So, Break, Query, Clause];
    Some(match name {
        "#" => Shape::Any.bit(),
        "#value" => Shape::Value.bit(),
        "#written" => Shape::Written.bit(),
        "#number" => Shape::Number.bit(),
        "#whole" => Shape::Whole.bit(),
        "#fraction" => Shape::Fraction.bit(),
        "#cards" => Shape::Cards.bit(),
        "#list" => Shape::List.bit(),
        "$" => breaks.iter().fold(0, |all, meaning| all | meaning.bit()),
        _ => match name {
            "=" => Joint,
            "_" => Unknown,
            "-" => Dash,
            "(" => Open,
            ")" => Close,
            "/" => Slash,
            "^" => Caret,
            "newline" => NewLine,
            "query" => Query,
            "at-least" => AtLeast,
            "at-most" => AtMost,
            "difference" => Difference,
            "product" => Product,
            "goes-into" => GoesInto,
            "both-parts" => TopAndBottom,
            word => IN_A_ROUND.meaning(word)?,
        }
        .bit(),
    })
}

impl Element {
    fn read(text: &'static str) -> Option<Self> {
        let roles = [
            (">!", Quantifier::Ahead(false)),
            (">", Quantifier::Ahead(true)),
            ("<!", Quantifier::Behind(false)),
            ("<", Quantifier::Behind(true)),
        ];
        let marked =
            roles.into_iter().find_map(|(mark, role)| Some((role, text.strip_prefix(mark)?)));
        let optional = || text.strip_suffix('?').map(|text| (Quantifier::Optional, text));
        let (role, text) = marked.or_else(optional).unwrap_or((Quantifier::Once, text));
        let mut element = Self { role, classes: 0, words: Vec::new(), takes_an_end: false };
        for name in text.split('|') {
            match name.strip_prefix('\'') {
                Some(word) => element.words.push(word),
                None => element.classes |= class_named(name)?,
            }
            element.takes_an_end |= name == "$";
        }
        Some(element)
    }

    /// The classes of any token that it may take.
    fn reach(&self) -> u128 {
        let of_word = |word: &&str| {
            let senses =
                [&IN_A_ROUND, &crate::words::vocabulary::EVERYDAY].map(|it| it.meaning(word));
            let may_be_a_number =
                senses.iter().any(|it| matches!(it, Some(Meaning::Count | Meaning::Part)));
            let bits = senses.iter().fold(0, |all, it| all | it.unwrap_or(Meaning::Unknown).bit());
            let sign = if *word == "x" { Meaning::Multiply.bit() } else { 0 };
            bits | sign | if may_be_a_number { Meaning::Amount.bit() } else { 0 }
        };
        self.words.iter().map(of_word).fold(self.classes, |all, bit| all | bit)
    }

    fn takes(&self, token: Option<&Token>, text: &str) -> bool {
        token.map_or(self.takes_an_end, |token| {
            token.classes & self.classes != 0
                || self.words.iter().any(|word| word.eq_ignore_ascii_case(token.span.text_in(text)))
        })
    }
}

impl Pattern {
    /// `None` if it has a word that the vocabulary lacks.
    pub(super) fn read(text: &'static str) -> Option<Self> {
        let elements: Vec<_> = text.split(' ').map(Element::read).collect::<Option<_>>()?;
        let taking = || {
            elements.iter().filter(|it| matches!(it.role, Quantifier::Once | Quantifier::Optional))
        };
        let optional = taking().take_while(|it| it.role == Quantifier::Optional).count();
        let starts = taking().take(optional + 1).fold(0, |all, it| all | it.reach());
        let is_needed = |it: &&Element| {
            it.role == Quantifier::Once
                || matches!(it.role, Quantifier::Ahead(true) | Quantifier::Behind(true))
                    && !it.takes_an_end
        };
        let needs = elements.iter().filter(is_needed).map(Element::reach).collect();
        Some(Self { elements, starts, needs })
    }

    pub(super) fn may_match(&self, present: u128) -> bool {
        self.needs.iter().all(|classes| present & classes != 0)
    }

    /// How many of `tokens` it takes, from the first on.
    pub(super) fn length_at(
        &self,
        before: Option<&Token>,
        tokens: &[Token],
        text: &str,
    ) -> Option<usize> {
        length(&self.elements, before, tokens, text)
    }
}

fn length(
    elements: &[Element],
    before: Option<&Token>,
    tokens: &[Token],
    text: &str,
) -> Option<usize> {
    let Some((element, rest)) = elements.split_first() else { return Some(0) };
    let skipped = || length(rest, before, tokens, text);
    let taken = || {
        let (first, others) =
            tokens.split_first().filter(|(it, _)| element.takes(Some(it), text))?;
        Some(1 + length(rest, Some(first), others, text)?)
    };
    match element.role {
        Quantifier::Once => taken(),
        Quantifier::Optional => taken().or_else(skipped),
        Quantifier::Ahead(is_wanted) => {
            (element.takes(tokens.first(), text) == is_wanted).then(skipped)?
        }
        Quantifier::Behind(is_wanted) => {
            (element.takes(before, text) == is_wanted).then(skipped)?
        }
    }
}
