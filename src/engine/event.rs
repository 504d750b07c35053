//! What the engine gives back: data, tagged by meaning, for a host to show.

use crate::exercise::{Effort, Record};
use crate::games::Setup;
use crate::games::rack::Row;
use crate::number::Number;
use crate::proof::{Solution, Standing};
use crate::syntax::{Cause, ReadError, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) audience: Audience,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
    /// The player with this name.
    Only(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Text(Tone, String),
    /// Things to type, each with what it does.
    Examples(Vec<(String, String)>),
    /// A line, and the place in it that the next event is about.
    Pointer(String, Span),
    Worked(Solution),
    /// Amounts to draw to one scale, with a line at the GOAL if there is one.
    Bars(Vec<Bar>, Option<Number>),
    Rack(Vec<Row>),
    Picture(crate::exercise::Picture),
    /// Best first.
    Scores(Vec<Score>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) label: String,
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

/// How to ask for the next line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prompt {
    pub(crate) label: String,
    /// Several people can see the screen, so an event for one of them must be kept from the rest.
    pub(crate) is_shared: bool,
    /// The line must not be shown or remembered.
    pub(crate) is_secret: bool,
    /// An empty line asks to see the hand.
    pub(crate) shows_hand: bool,
}

impl Prompt {
    pub(crate) fn plain(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Title,
    Question,
    /// A line of mathematics, set off from the prose.
    Maths,
    TrueStep,
    FalseStep,
    Success,
    Problem,
    Note,
    Hint,
    /// What to type next, which someone watching a script does not need.
    Advice,
    /// A line that a script typed.
    Typed,
}

/// Something that only the host can do.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Quit,
    Save {
        file: String,
        lesson: String,
    },
    Resume(String),
    /// Run `frax` with these arguments: lessons, practice and progress.
    Command(Vec<String>),
    /// Sign this student in. An empty name signs out.
    Student(String),
    /// Keep this, if a student is signed in.
    Record(Box<Record>),
    /// Read the file that `--deck` names, then start the game.
    PlayWithDeck(Box<Setup>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub(crate) events: Vec<Event>,
    pub(crate) requests: Vec<Request>,
    /// How the proof or answer stands, if the line was part of one.
    pub(crate) standing: Option<Standing>,
    /// How the go at a question went, if this line ended it.
    pub(crate) effort: Option<Effort>,
    /// Something came to light that `undo` must not go back past.
    pub(super) is_final: bool,
    /// The line only looked at things, so `undo` passes over it.
    pub(super) changes_nothing: bool,
}

/// Why a line changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) message: String,
    pub(crate) place: Option<Span>,
    /// The line made no sense, as against making sense and breaking a rule.
    pub(crate) unreadable: bool,
    /// It had no mathematics in it at all.
    pub(crate) is_prose: bool,
    /// What else helps, such as the hand that the card was not in.
    pub(crate) aside: Option<Box<Event>>,
}

impl Reply {
    pub(crate) fn show(&mut self, body: Body) {
        self.events.push(Event { audience: Audience::Everyone, body });
    }

    pub(super) fn whisper(&mut self, name: &str, body: Body) {
        self.events.push(Event { audience: Audience::Only(name.to_owned()), body });
    }

    pub(crate) fn append(&mut self, later: Self) {
        self.events.extend(later.events);
        self.requests.extend(later.requests);
    }

    pub(crate) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.show(Body::Text(tone, text.into()));
    }

    pub(crate) fn saying(tone: Tone, text: impl Into<String>) -> Self {
        let mut reply = Self::default();
        reply.say(tone, text);
        reply
    }
}

impl Refusal {
    pub(crate) fn illegal(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            unreadable: false,
            is_prose: false,
            aside: None,
        }
    }

    pub(crate) fn unreadable(message: impl Into<String>) -> Self {
        Self { unreadable: true, ..Self::illegal(message) }
    }

    /// The same refusal, for a line in which the refused text starts at `offset`.
    pub(crate) fn shifted(self, offset: usize) -> Self {
        Self { place: self.place.map(|place| place.shifted(offset)), ..self }
    }

    /// The refusal of a line typed in secret, which must repeat none of it.
    pub(super) fn discreet(self) -> Self {
        let message = if self.unreadable {
            "I could not read that. Type it again, or type table to see your moves.".to_owned()
        } else {
            self.message
        };
        Self { message, place: None, ..self }
    }

    /// Shows the refusal of `line`, pointing at the place if there is one.
    pub(crate) fn reply_to(self, line: &str) -> Reply {
        let mut reply = Reply::default();
        if let Some(place) = self.place {
            reply.show(Body::Pointer(line.to_owned(), place));
        }
        reply.say(Tone::Problem, self.message);
        reply.events.extend(self.aside.map(|event| *event));
        reply
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        let breaks_a_rule = matches!(
            error.cause,
            Cause::CardNotPositive | Cause::CallsDisagree(..) | Cause::TooManyBids
        );
        let is_prose = matches!(error.cause, Cause::NoMathematics | Cause::Stuck);
        Self {
            place: error.span,
            unreadable: !breaks_a_rule,
            is_prose,
            ..Self::illegal(error.to_string())
        }
    }
}

macro_rules! as_string {
    ($($kind:ty),*) => {$(impl From<$kind> for String { fn from(it: $kind) -> Self { it.to_string() } })*};
}
as_string!(
    crate::syntax::Message,
    &crate::syntax::Message,
    crate::games::SetupError,
    crate::games::frax::DeckError,
    crate::games::frax::BrokenRule,
    crate::exercise::PracticeError
);
