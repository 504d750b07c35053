//! The tokens that a pattern took, and what a phrasing may make of them.

use crate::syntax::{Choices, Doubt, Expr, Op, Operand, Span};
use crate::words::statement::{Joint, Phrase, Predicate, Says, Term};
use crate::words::token::{Token, Value};
use crate::words::vocabulary::Meaning;
use crate::words::{Label, Setting};

/// An operation on holes is not followed deeper than this.
const MAX_DEPTH: usize = 12;

/// What all the phrasings of one reading share.
pub(in crate::words) struct Context<'a> {
    pub(in crate::words) text: &'a str,
    pub(in crate::words) setting: Setting,
    pub(in crate::words) choices: &'a Choices,
    pub(in crate::words) is_a_sentence: bool,
    /// A phrasing passed over a word that frax does not know.
    pub(in crate::words) has_skipped: bool,
    pub(in crate::words) notes: Vec<String>,
    pub(in crate::words) fired: Vec<(&'static str, Span)>,
}

pub(super) struct Matched<'a, 'b> {
    pub(super) tokens: &'a mut [Token],
    pub(super) before: &'a [Token],
    pub(super) after: &'a [Token],
    pub(super) context: &'a mut Context<'b>,
}

/// What takes the place of the tokens. A phrasing that gives `None` must have taken no phrase.
pub(super) type Made = Option<(Meaning, Value)>;

pub(super) fn amount(phrase: Box<Phrase>) -> Made {
    Some((Meaning::Amount, Value::Phrase(phrase)))
}

pub(super) fn joint(joint: Joint) -> Made {
    Some((Meaning::Joint, Value::Joint(joint)))
}

pub(super) fn predicate(predicate: Predicate) -> Made {
    Some((Meaning::Clause, Value::Predicate(Box::new(predicate))))
}

pub(super) fn says(says: Says) -> Made {
    Some((Meaning::Clause, Value::Says(Box::new(says))))
}

pub(super) fn word(meaning: Meaning) -> Made {
    Some((meaning, Value::None))
}

/// The tokens are dropped.
pub(super) const NOTHING: Made = Some((Meaning::Filler, Value::None));

pub(super) fn whole(number: u32) -> Term {
    Expr::Whole(i64::from(number).into()).into()
}

impl Matched<'_, '_> {
    pub(super) fn span(&self) -> Span {
        self.tokens[0].span.to(self.tokens[self.tokens.len() - 1].span)
    }

    pub(super) fn find(&self, meaning: Meaning) -> Option<&Token> {
        self.tokens.iter().find(|token| token.meaning == meaning)
    }

    pub(super) fn has(&self, meaning: Meaning) -> bool {
        self.find(meaning).is_some()
    }

    pub(super) fn typed(&self, token: &Token) -> &str {
        token.span.text_in(self.context.text)
    }

    /// The same in lower case, for telling synonyms apart.
    pub(super) fn spelled(&self, token: &Token) -> String {
        self.typed(token).to_lowercase()
    }

    pub(super) fn has_word(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| word.eq_ignore_ascii_case(self.typed(token)))
    }

    pub(super) fn is_a_round(&self) -> bool {
        self.context.setting == Setting::Round
    }

    /// The first operation, and its token.
    pub(super) fn operator(&self) -> Option<(Op, &Token)> {
        self.tokens.iter().find_map(|token| Some((token.meaning.operation()?, token)))
    }

    pub(super) fn op(&self) -> Option<Op> {
        self.operator().map(|(op, _)| op)
    }

    pub(super) fn size(&self) -> Option<u32> {
        self.tokens.iter().find_map(Token::size)
    }

    pub(super) fn joint(&self) -> Option<Joint> {
        self.tokens.iter().find_map(Token::joint)
    }

    /// The token of an amount, counted from 0 among the amounts.
    pub(super) fn amount(&self, index: usize) -> Option<&Token> {
        self.tokens.iter().filter(|token| token.phrase().is_some()).nth(index)
    }

    pub(super) fn number(&self, index: usize) -> Option<&Expr> {
        self.amount(index)?.number()
    }

    /// A whole number that could be a count of cards.
    pub(super) fn count(&self, index: usize) -> Option<usize> {
        let Expr::Whole(count) = self.number(index)? else { return None };
        count.to_count().filter(|count| (1..=crate::syntax::limits::MAX_BIDS).contains(count))
    }

    /// Takes the first amount that is left.
    pub(super) fn take(&mut self) -> Option<Box<Phrase>> {
        self.tokens.iter_mut().find_map(Token::take_phrase)
    }

    pub(super) fn take_last(&mut self) -> Option<Box<Phrase>> {
        self.tokens.iter_mut().rev().find_map(Token::take_phrase)
    }

    pub(super) fn phrase(&self, term: impl Into<Term>) -> Box<Phrase> {
        Phrase::new(term, self.span())
    }

    /// Whether the doubtful `token` does what this phrasing has it do.
    pub(super) fn whether(&self, token: &Token, is_likely: bool) -> bool {
        self.context.choices.whether(Doubt::At(token.span.start), is_likely)
    }

    pub(super) fn note(&mut self, meaning: impl std::fmt::Display) {
        let typed = self.span().text_in(self.context.text).replace(['\r', '\n'], " ");
        self.context.notes.push(format!("I read {typed} as {meaning}."));
    }

    /// The first amount with its term changed.
    pub(super) fn changed(&mut self, change: impl FnOnce(Term) -> Term) -> Made {
        (self.amount(0)?.phrase()?.term.depth() < MAX_DEPTH).then_some(())?;
        let mut phrase = self.take()?;
        phrase.term = change(std::mem::replace(&mut phrase.term, Term::List(Vec::new())));
        phrase.is_counted = false;
        amount(phrase)
    }

    /// The first amount, which is written out, with a change made to it.
    pub(super) fn edited(&mut self, edit: impl FnOnce(&mut Operand)) -> Made {
        self.changed(|mut term| {
            if let Term::Written(operand) = &mut term {
                edit(operand);
            }
            term
        })
    }

    /// The two amounts as one.
    pub(super) fn merged(&mut self, merge: impl FnOnce(Term, Term) -> Term) -> Made {
        let mut phrases = self.tokens.iter().filter_map(Token::phrase);
        (phrases.clone().count() == 2 && phrases.all(|it| it.term.depth() < MAX_DEPTH))
            .then_some(())?;
        let (mut first, second) = (self.take()?, self.take()?);
        absorb(&mut first, *second, merge);
        amount(first)
    }

    /// All the amounts, which are written out, as one.
    pub(super) fn merged_in_turn(&mut self, merge: impl Fn(Term, Term) -> Term) -> Made {
        let mut phrases = self.tokens.iter_mut().filter_map(Token::take_phrase);
        let mut first = phrases.next()?;
        phrases.for_each(|next| absorb(&mut first, *next, &merge));
        amount(first)
    }

    /// The last number of the first amount and the first of the second, as one number.
    pub(super) fn fused(&mut self, fuse: impl FnOnce(Expr, Expr) -> Expr) -> Made {
        self.merged(|left, right| match (left, right) {
            (Term::Written(left), Term::Written(right)) => Term::Written(left.fused(right, fuse)),
            (left, right) => left.joined(Op::Divide, right),
        })
    }
}

fn absorb(first: &mut Phrase, next: Phrase, merge: impl FnOnce(Term, Term) -> Term) {
    first.term = merge(std::mem::replace(&mut first.term, Term::List(Vec::new())), next.term);
    first.label = Label::shared(first.label.take(), next.label);
    (first.is_counted, first.is_each, first.is_added) = (false, false, next.is_added);
}
