//! What a text says, with holes where it leans on the situation: "it", "the thirds", "the goal".

use super::Label;
use crate::number::Number;
use crate::syntax::{Call, Expr, Op, Operand, Relation, Span};

/// One way to understand a text.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) statements: Vec<Statement>,
    pub(crate) manner: Manner,
    pub(crate) notes: Vec<String>,
    /// Each phrasing that fired, with its words.
    pub(crate) fired: Vec<(&'static str, Span)>,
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
pub(crate) struct Statement {
    pub(crate) says: Says,
    pub(crate) span: Span,
}

#[derive(Clone, Debug)]
pub(crate) enum Says {
    /// A subject, and what is said of it.
    About(Box<Phrase>, Predicate),
    Call(Call),
    /// A call that only hangs on something, as in "it would score".
    PossibleCall(Call),
    /// So much is taken off one card, or given to another.
    Move {
        size: Box<Phrase>,
        from: Option<Box<Phrase>>,
        to: Option<Box<Phrase>>,
    },
    /// Whole numbers count so many parts to the whole.
    Scale(Number),
    /// What comes next is not so, but might have been.
    Suppose,
    /// What came before is the answer: "… because", "… which is the answer".
    Because,
    IsTheAnswer,
    /// What comes next follows from what came before.
    So,
    /// What comes next is the same again, or else another guess.
    Or,
    But,
    /// Words that were not understood, and may have changed the subject.
    PassedOver,
    /// Something only roughly said, denied or merely required was left out here. It was about this.
    Hedged(Hedge, Option<Box<Phrase>>),
}

#[derive(Clone, Debug)]
pub(crate) enum Predicate {
    /// The subject is only mentioned.
    Nothing,
    /// "… is less than 1"
    Stands(Joint, Box<Phrase>),
    /// "… is bigger", with the other side unsaid.
    Open(Joint),
    /// "… is 1/6 off a whole". `way` is how the subject stands to the target, where that is said.
    Gap { size: Box<Phrase>, target: Option<Box<Phrase>>, way: Option<Relation> },
    /// "… leaves 1/6"
    Leaves(Box<Phrase>),
    /// "split … into two quarters"
    Splits(Box<Phrase>),
    /// "and so is …"
    Likewise,
    /// "… fits", or "… is too much"
    Fits(bool),
    /// Each number that follows stands for a card, which stands so to it.
    Rounded(Relation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hedge {
    Denied,
    Rough,
    OneOfSeveral,
    /// "It has to be less than the goal"
    Required,
}

/// A relation, as it was put.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Joint {
    pub(crate) relation: Relation,
    pub(crate) voice: Voice,
    /// "are both", "are all"
    pub(crate) is_of_each: bool,
    /// "together are"
    pub(crate) is_of_the_sum: bool,
    /// "would be", "could be"
    pub(crate) is_supposed: bool,
    /// "is bigger", "are equal": what it is compared with may go unsaid.
    pub(crate) may_stand_alone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Typed,
    Is,
    /// "are", "equal" or "turn into", which may be said of each of several.
    Plural,
    /// "makes", "to get"
    Gives,
    /// The "makes" of "and 3 more makes", whose 3 may count pieces.
    CountingOn,
    /// "less than", with no verb.
    Bare,
}

/// One side of a relation.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub(crate) term: Term,
    pub(crate) span: Span,
    pub(crate) label: Option<Label>,
    /// It belongs to something longer that was not understood, as 6 does in "the opposite of 6".
    pub(crate) is_fragment: bool,
    /// "6 eggs are left"
    pub(crate) is_left_over: bool,
    /// "both thirds", "each 4/5"
    pub(crate) is_each: bool,
    /// It counts named pieces, as "three halves" and "12 out of 18" do.
    pub(crate) is_counted: bool,
    /// "a whole", "2 wholes"
    pub(crate) is_in_wholes: bool,
    /// It goes on top of what came before: "add the half", "1/3 more".
    pub(crate) is_added: bool,
    /// It stands where "I" or "you" was said.
    pub(crate) is_the_speaker: bool,
    /// "the half"
    pub(crate) is_definite: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Term {
    Written(Operand),
    Hole(Hole),
    Cards(Cards),
    /// Their sum, or each of them.
    List(Vec<Phrase>),
    /// An operation with a hole in it.
    Operation(Box<Term>, Op, Box<Term>),
    Bracket(Box<Term>),
    /// "add them"
    Combined(Hole, Op),
    /// "3 remainder 2"
    Remainder(Number, Number),
}

/// What a phrase with no number of its own is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hole {
    /// Nothing stands before the relation or the operation.
    Unsaid,
    /// The right side of the relation before, with which this makes a chain.
    Previous,
    /// The last thing said, or the thing asked about.
    It,
    /// The last thing said.
    That,
    /// "and is …": whatever the statement before was about.
    Same,
    Them,
    Answer,
    /// "there are …"
    There,
    Top,
    Bottom,
    TopAndBottom,
    /// The sum of the bids.
    Total,
    Goal,
    /// What is left of the GOAL: "the gap".
    Room,
}

/// Some of a round's cards, or of a comparison's two sides.
#[derive(Clone, Debug)]
pub(crate) struct Cards {
    pub(crate) which: Which,
    pub(crate) count: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Which {
    Any,
    /// "the thirds"
    Over(Number),
    /// "the 2/3s"
    Worth(Expr),
    /// From this place on, counted from 1.
    At(usize),
    Last,
    Middle,
    Outside,
    Biggest,
    Smallest,
    Other,
}

impl Statement {
    /// Its subject and its object, with each list taken apart.
    pub(crate) fn phrases(&self) -> impl Iterator<Item = &Phrase> {
        let (subject, object) = match &self.says {
            Says::About(
                subject,
                Predicate::Stands(_, object)
                | Predicate::Leaves(object)
                | Predicate::Gap { size: object, .. },
            ) => (subject.items(), object.items()),
            Says::About(subject, _) => (subject.items(), &[][..]),
            _ => (&[][..], &[][..]),
        };
        subject.iter().chain(object)
    }
}

impl Hole {
    pub(crate) fn is_part(self) -> bool {
        matches!(self, Self::Top | Self::Bottom | Self::TopAndBottom)
    }
}

impl Joint {
    pub(crate) fn new(relation: Relation, voice: Voice) -> Self {
        Self {
            relation,
            voice,
            is_of_each: false,
            is_of_the_sum: false,
            is_supposed: false,
            may_stand_alone: false,
        }
    }
}

impl From<Expr> for Term {
    fn from(expr: Expr) -> Self {
        Self::Written(expr.into())
    }
}

impl Term {
    /// The first hole in it.
    pub(crate) fn hole(&self) -> Option<Hole> {
        match self {
            Self::Hole(hole) | Self::Combined(hole, _) => Some(*hole),
            Self::Operation(left, _, right) => left.hole().or_else(|| right.hole()),
            Self::Bracket(inner) => inner.hole(),
            _ => None,
        }
    }

    pub(super) fn depth(&self) -> usize {
        match self {
            Self::Operation(left, _, right) => 1 + left.depth().max(right.depth()),
            Self::Bracket(inner) => 1 + inner.depth(),
            Self::List(items) => 1 + items.iter().map(|item| item.term.depth()).max().unwrap_or(0),
            _ => 0,
        }
    }

    pub(super) fn joined(self, op: Op, right: Self) -> Self {
        match (self, right) {
            (Self::Written(left), Self::Written(right)) => Self::Written(left.joined(op, right)),
            (left, right) => Self::Operation(Box::new(left), op, Box::new(right)),
        }
    }
}

impl Phrase {
    pub(crate) fn new(term: impl Into<Term>, span: Span) -> Box<Self> {
        Box::new(Self {
            term: term.into(),
            span,
            label: None,
            is_fragment: false,
            is_left_over: false,
            is_each: false,
            is_counted: false,
            is_in_wholes: false,
            is_added: false,
            is_the_speaker: false,
            is_definite: false,
        })
    }

    /// What it stands for, if it is only a pronoun or the like.
    pub(crate) fn hole(&self) -> Option<Hole> {
        if let Term::Hole(hole) = self.term { Some(hole) } else { None }
    }

    pub(crate) fn written(&self) -> Option<&Expr> {
        if let Term::Written(operand) = &self.term { Some(&operand.expr) } else { None }
    }

    /// The items of a list, or else the phrase itself.
    pub(crate) fn items(&self) -> &[Self] {
        if let Term::List(items) = &self.term { items } else { std::slice::from_ref(self) }
    }
}
