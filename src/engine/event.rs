//! What the engine gives back: data, tagged by meaning, for a host to show.

use super::action::Wrote;
use super::view::{Awaiting, Posed, Privacy};
use crate::exercise::{Effort, Given, Picture};
use crate::games::Player;
use crate::games::rack::{Move, Row};
use crate::number::Number;
use crate::proof::{Round, Solution, Standing, Strategy, Working};
use crate::syntax::{Card, Expr, Message, Span};

#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub(crate) audience: Audience,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    /// The player in this seat, who has this name.
    Only(usize, String),
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Text(Tone, Message),
    /// A step of working, with its tick or cross, and what there is to say of it.
    Marked {
        holds: bool,
        step: Message,
        comment: Message,
    },
    /// A step that went without saying, which frax has taken for the student.
    Supplied(Message),
    /// Things to type, each with what it does.
    Examples(Vec<(String, String)>),
    Course(Vec<CourseRow>),
    /// A line, and the place in it that the next event is about.
    Pointer(String, Span),
    Question(Box<Posed>),
    Worked(Solution),
    /// Amounts to draw to one scale, with a line at the GOAL if there is one.
    Bars(Vec<Bar>, Option<Number>),
    Picture(Picture),
    Rack(Vec<Row>),
    /// Whose turn it is at the rack, and the moves that are open.
    RackTurn(Player, Vec<Move>),
    Hand(Player, Vec<Card>),
    /// Each player's bid or claim as far as it is known, and the GOAL.
    Bids(Vec<(String, Message)>, Option<Card>),
    /// What a game of FRAX waits for, from whom, and whether their hand is hidden from the screen.
    FraxTurn(Awaiting, Option<Player>, Privacy),
    /// A round of FRAX is over, with what came of it.
    Settled(Box<Round>, Message),
    /// Best first.
    Scores(Vec<Score>),
}

/// A built-in lesson, in a list of them.
#[derive(Clone, Debug)]
pub(crate) struct CourseRow {
    /// Its number and name.
    pub(crate) label: String,
    pub(crate) title: String,
    pub(crate) standards: Vec<String>,
    pub(crate) is_done: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) label: Message,
    pub(crate) from: Number,
    pub(crate) to: Number,
    pub(crate) pieces_in_one: Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) rank: usize,
    pub(crate) name: String,
    pub(crate) score: Number,
    pub(crate) bonuses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Title,
    /// A move, which a drawn table shows by itself.
    Move,
    Question,
    /// A line of mathematics, set off from the prose.
    Maths,
    Success,
    Problem,
    Note,
    Hint,
    /// What to type next, which someone who is watching or tapping does not need.
    Advice,
    /// A line that a script typed.
    Typed,
    /// The same, where it only sets a game up.
    Setup,
    /// Something went wrong outside the student's work.
    Warning,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub(crate) events: Vec<Event>,
    /// How the proof or answer stands, if the line was part of one.
    pub(crate) standing: Option<Standing>,
    /// How the go at a question went, if this line ended it.
    pub(crate) effort: Option<Effort>,
    /// The whole answer so far, if this line was part of one.
    pub(crate) answer: Option<Wrote>,
    /// The proof that this line was part of. In a game, only once it has ended, well or badly.
    pub(crate) proof: Option<Box<Proof>>,
    pub(super) undo: Undo,
}

#[derive(Clone, Debug)]
pub(crate) struct Proof {
    /// Who gave it, in a game.
    pub(crate) seat: Option<usize>,
    pub(crate) round: Round,
    pub(crate) strategy: Strategy,
    /// Each chain of claims so far, in plain notation and with none of the student's words.
    pub(crate) lines: Vec<Message>,
}

impl Proof {
    pub(super) fn new(seat: Option<usize>, round: &Round, working: &Working) -> Self {
        Self {
            seat,
            round: round.clone(),
            strategy: working.strategy(round),
            lines: working.lines(),
        }
    }
}

/// What `undo` makes of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Undo {
    #[default]
    TakesItBack,
    /// It only looked at things.
    PassesOver,
    /// Something came to light, or was said for all to hear.
    StopsHere,
}

impl Body {
    pub(super) fn of(given: &Given) -> Self {
        if let Given::Picture(picture) = given {
            Self::Picture(picture.clone())
        } else {
            Self::Text(Tone::Maths, given.line())
        }
    }
}

impl Bar {
    /// Cut into the pieces that `written` counts.
    pub(crate) fn of(label: Message, from: &Number, size: &Number, written: &Expr) -> Self {
        let pieces_in_one = match written {
            Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => bottom.clone(),
            _ => size.denominator(),
        };
        Self { label, from: from.clone(), to: from + size, pieces_in_one }
    }
}

impl Reply {
    pub(crate) fn show(&mut self, body: Body) {
        self.events.push(Event { audience: Audience::Everyone, body });
    }

    pub(crate) fn append(&mut self, later: Self) {
        self.events.extend(later.events);
    }

    pub(crate) fn say(&mut self, tone: Tone, text: impl Into<Message>) {
        self.show(Body::Text(tone, text.into()));
    }

    pub(crate) fn saying(tone: Tone, text: impl Into<Message>) -> Self {
        let mut reply = Self::default();
        reply.say(tone, text);
        reply
    }
}
