//! What a text says, before it is known what "it" and "them" stand for.

use super::vocabulary::Topic;
use super::{Call, Expr, Label, Op, Relation, Span};
use crate::number::Number;

/// One way to understand a text.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) statements: Vec<Statement>,
    pub(crate) manner: Manner,
    pub(crate) notes: Vec<String>,
}

/// How far a text can be held against its writer. The surest comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Manner {
    /// No words but joining words, filler and calls.
    #[default]
    Signs,
    /// A sentence in which every word was understood.
    Understood,
    /// A sentence of which some was passed over.
    InPart,
}

#[derive(Clone, Debug)]
pub(crate) enum Statement {
    Chain(Phrase, Vec<Step>),
    /// "… is bigger", said of what came before, with the other number left unsaid.
    Outranks(Relation),
    Call(Call, Span),
    /// A relation alone, as the answer to `5/9 ? 7/12`.
    Relation(Relation, Span),
    /// What came before is the answer: "… because", "… which is the answer".
    Because,
    IsTheAnswer,
    /// What comes next follows from what came before.
    So,
    /// What comes next is the same again, or else another guess.
    Or,
    /// Words that were not understood, and may have changed the subject.
    PassedOver,
    /// Something only roughly said, or denied, was left out here.
    Hedged(Hedge, Span),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hedge {
    Denied,
    Rough,
    OneOfSeveral,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) joint: Joint,
    pub(crate) right: Phrase,
}

/// A relation, as it was put.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Joint {
    pub(crate) relation: Relation,
    pub(crate) voice: Voice,
    pub(crate) span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Typed,
    Said,
    /// "are", "equal" or "turn into", which may be said of each of several.
    Plural,
    /// The "makes" of "and 3 more makes", whose 3 may count pieces.
    CountingOn,
}

/// One side of a relation.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub(crate) says: Says,
    pub(crate) span: Span,
    pub(crate) label: Option<Label>,
    /// It belongs to something longer that was not understood, as 6 does in "the opposite of 6".
    pub(crate) is_fragment: bool,
    /// "6 eggs are left"
    pub(crate) is_left_over: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Says {
    Expr(Expr),
    /// Their sum, or each of them.
    List(Vec<Expr>),
    Topic(Topic),
    /// "3 remainder 2"
    Remainder(Number, Number),
    /// "times it by 3"
    Applied(Topic, Op, Expr),
    /// "take it from 60"
    Reversed(Expr, Op, Topic),
    /// "add them"
    Combined(Topic, Op),
}

impl Says {
    /// Whether this tells of something done to a top or a bottom.
    pub(crate) fn acts_on_parts(&self) -> bool {
        match self {
            Self::Applied(topic, ..) | Self::Reversed(.., topic) | Self::Combined(topic, _) => {
                topic.is_part()
            }
            _ => false,
        }
    }
}

impl Phrase {
    pub(super) fn new(says: Says, span: Span) -> Self {
        Self { says, span, label: None, is_fragment: false, is_left_over: false }
    }

    pub(crate) fn topic(&self) -> Option<Topic> {
        if let Says::Topic(topic) = self.says { Some(topic) } else { None }
    }
}
