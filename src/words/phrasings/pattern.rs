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
//! | `...` | the last two again, as often as they come in the same clause |
//! | `>a`, `>!a`, `<a`, `<!a` | nothing, if `a` comes next, or does not; came before, or did not |

use crate::words::token::{Shape, Token};
use crate::words::vocabulary::{IN_A_ROUND, Meaning};

pub(super) struct Pattern {
    elements: Vec<Element>,
    /// The classes that its first token may have.
    pub(super) starts: u128,
    /// The classes that its second token may have, if it cannot do without one.
    seconds: Option<u128>,
    /// The first of `needs`, which rules most texts out.
    rarest: u128,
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
    Again,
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
        if text == "..." {
            return Some(Self {
                role: Quantifier::Again,
                classes: 0,
                words: Vec::new(),
                takes_an_end: false,
            });
        }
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
        let mut needs: Vec<u128> = elements.iter().filter(is_needed).map(Element::reach).collect();
        let common = !(Shape::Any.bit() - 1) | Meaning::Amount.bit() | Meaning::Joint.bit();
        needs.sort_by_key(|classes| (classes & common != 0, classes.count_ones()));
        let second_needed =
            taking().enumerate().filter(|(_, it)| it.role == Quantifier::Once).nth(1);
        let seconds = second_needed
            .map(|(at, _)| taking().take(at + 1).skip(1).fold(0, |all, it| all | it.reach()));
        Some(Self {
            starts,
            seconds,
            rarest: needs.first().copied().unwrap_or(!0),
            needs,
            elements,
        })
    }

    pub(super) fn may_match(&self, present: u128) -> bool {
        present & self.rarest != 0 && self.needs.iter().all(|classes| present & classes != 0)
    }

    /// A quick test, which any `tokens` that it takes must pass.
    pub(super) fn may_start(&self, tokens: &[Token]) -> bool {
        let has =
            |at: usize, classes: u128| tokens.get(at).is_some_and(|it| it.classes & classes != 0);
        has(0, self.starts) && self.seconds.is_none_or(|seconds| has(1, seconds))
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
    let (mut before, mut taken) = (before, 0);
    for (at, element) in elements.iter().enumerate() {
        let next = tokens.get(taken);
        let takes_next = || next.is_some() && element.takes(next, text);
        match element.role {
            Quantifier::Once if takes_next() => (before, taken) = (next, taken + 1),
            Quantifier::Optional if takes_next() => {
                if let Some(rest) = length(&elements[at + 1..], next, &tokens[taken + 1..], text) {
                    return Some(taken + 1 + rest);
                }
            }
            Quantifier::Optional => {}
            Quantifier::Again => {
                let again = elements.get(at.checked_sub(2)?..at)?;
                let fits = |two: &&[Token]| {
                    again
                        .iter()
                        .zip(*two)
                        .all(|(it, token)| it.takes(Some(token), text) && !token.after.subject)
                };
                taken += 2 * tokens[taken..].chunks_exact(2).take_while(fits).count();
                before = tokens[..taken].last();
            }
            Quantifier::Ahead(is_wanted) if element.takes(next, text) == is_wanted => {}
            Quantifier::Behind(is_wanted) if element.takes(before, text) == is_wanted => {}
            _ => return None,
        }
    }
    Some(taken)
}
