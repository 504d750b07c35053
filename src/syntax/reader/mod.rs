//! Puts tokens together. One reader takes signs and sentences alike: it refuses what it cannot
//! place among signs, and passes over it in a sentence.

mod chain;
mod choices;
mod expression;
mod fragment;
mod joint;
mod layout;
mod list;
mod mixed;
mod narration;
mod numeral;
mod offset;
mod open_end;
mod opening;
mod operand;
mod passing;
mod phrase;
mod side_by_side;
mod statements;
mod stray;

pub(super) use choices::Choices;
use choices::Doubt;

use super::limits::MAX_DEPTH;
use super::tokens::{Token, Tokens};
use super::vocabulary::{Meaning, SUBJECTS};
use super::{Cause, Expr, Label, Manner, Op, ReadError, Span, Statement};

/// How far ahead the reader looks to guess what a place means, so that work grows only with the
/// text.
const LOOKAHEAD: usize = 60;

/// What "the bids" and "the goal" stand for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Names<'a> {
    /// The sum of the bids, or the problem.
    pub(crate) subject: Option<&'a Expr>,
    pub(crate) goal: Option<&'a Expr>,
}

pub(super) struct Reader<'a> {
    text: &'a str,
    tokens: &'a [Token],
    names: Names<'a>,
    choices: Choices,
    /// The index of the next token.
    at: usize,
    depth: usize,
    manner: Manner,
    /// Its lines start with bullets.
    is_list: bool,
    place: Place,
    /// What the numbers of the phrase being read count.
    label: Option<Label>,
    /// The phrase's number as brackets said it again.
    said_again: Option<Expr>,
    /// The last token that was not understood.
    passed: Option<usize>,
    /// The last verb that came with a "by", which the next clause may leave out.
    verb: Option<Op>,
    statements: Vec<Statement>,
    notes: Vec<String>,
}

/// Where in its chain the phrase being read stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Start,
    AfterRelation,
    /// After a relation, in a text that has parted two statements by a mere space.
    AfterRelationInRunOn,
}

type Read<T> = Result<T, ReadError>;

impl<'a> Reader<'a> {
    pub(super) fn new(
        text: &'a str,
        tokens: &'a Tokens,
        names: Names<'a>,
        choices: Choices,
    ) -> Self {
        let is_sentence =
            tokens.list.iter().any(|token| token.is_said && !token.meaning.suits_signs());
        Self {
            manner: if is_sentence { Manner::Understood } else { Manner::Signs },
            notes: tokens.notes.clone(),
            names,
            choices,
            ..Self::strict(text, &tokens.list)
        }
    }

    /// A reader that passes over nothing.
    pub(super) fn strict(text: &'a str, tokens: &'a [Token]) -> Self {
        Self {
            text,
            tokens,
            names: Names::default(),
            choices: Choices::default(),
            at: 0,
            depth: 0,
            manner: Manner::Signs,
            is_list: false,
            place: Place::Start,
            label: None,
            said_again: None,
            passed: None,
            verb: None,
            statements: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn into_choices(self) -> Choices {
        self.choices
    }

    fn meaning(&self, index: usize) -> Option<Meaning> {
        self.tokens.get(index).map(|token| token.meaning)
    }

    fn peek(&self) -> Option<Meaning> {
        self.meaning(self.at)
    }

    fn is(&self, index: usize, meaning: Meaning) -> bool {
        self.tokens.get(index).is_some_and(|token| token.meaning == meaning)
    }

    /// Whether the text or a statement ends at `index`.
    fn ends_clause(&self, index: usize) -> bool {
        self.meaning(index).is_none_or(Meaning::ends_statement)
    }

    fn is_said(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| token.is_said)
    }

    fn eat(&mut self, meaning: Meaning) -> bool {
        let found = self.is(self.at, meaning);
        self.at += usize::from(found);
        found
    }

    fn number(&self, index: usize) -> Option<&'a Expr> {
        self.tokens.get(index).filter(|token| token.meaning == Meaning::Number)?.number.as_ref()
    }

    /// Past the last token, the end of the text.
    fn span(&self, index: usize) -> Span {
        let end = self.text.len();
        self.tokens.get(index).map_or(Span { start: end, end }, |token| token.span)
    }

    /// From the token at `start` to the last one read.
    fn span_from(&self, start: usize) -> Span {
        self.span(start).to(self.span(self.at.saturating_sub(1).max(start)))
    }

    fn typed(&self, span: Span) -> &'a str {
        span.text_in(self.text)
    }

    /// Whether nothing stands between the token at `index` and the one before.
    fn touches(&self, index: usize) -> bool {
        index > 0 && index < self.tokens.len() && self.span(index - 1).end == self.span(index).start
    }

    /// The words that were dropped just before the token at `index`.
    fn dropped_before(&self, index: usize) -> impl Iterator<Item = &'a str> {
        let between =
            Span { start: self.span(index.saturating_sub(1)).end, end: self.span(index).start };
        let words = self.typed(between).split('\\').next().unwrap_or_default();
        words.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
    }

    fn follows_filler(&self, index: usize) -> bool {
        self.dropped_before(index).next().is_some()
    }

    fn follows_one_of(&self, index: usize, words: &[&str]) -> bool {
        self.dropped_before(index)
            .any(|word| words.iter().any(|one| word.eq_ignore_ascii_case(one)))
    }

    /// Whether "I" or the like starts a new clause just before the token at `index`.
    fn follows_subject(&self, index: usize) -> bool {
        self.follows_one_of(index, &SUBJECTS)
    }

    fn is_lenient(&self) -> bool {
        self.manner != Manner::Signs
    }

    /// Whether the token at `index` does what it might, which is the likelier reading if `likely`.
    fn does(&mut self, index: usize, likely: bool) -> bool {
        self.choices.pick(Doubt::Token(index), &[likely, !likely]).unwrap_or(likely)
    }

    fn note_reading(&mut self, span: Span, meaning: impl std::fmt::Display) {
        self.notes
            .push(format!("I read {} as {meaning}.", self.typed(span).replace(['\r', '\n'], " ")));
    }

    fn deeper<T>(&mut self, build: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == MAX_DEPTH {
            return Err(Cause::TooDeep.at(self.span(self.at.saturating_sub(1))));
        }
        self.depth += 1;
        let built = build(self);
        self.depth -= 1;
        built
    }
}
