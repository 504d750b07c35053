//! What the engine gives back: data, tagged by meaning, for a host to show.

use crate::syntax::{ReadError, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) audience: Audience,
    pub(crate) body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Everyone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Text(Tone, String),
    /// Things to type, each with what it does.
    Examples(Vec<(String, String)>),
    /// A line, and the place in it that the next event is about.
    Pointer(String, Span),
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
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub(crate) events: Vec<Event>,
    pub(crate) requests: Vec<Request>,
}

/// Why a line changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) message: String,
    pub(crate) place: Option<Span>,
    /// The line made no sense, as against making sense and breaking a rule.
    pub(crate) unreadable: bool,
}

impl Reply {
    pub(crate) fn show(&mut self, body: Body) {
        self.events.push(Event { audience: Audience::Everyone, body });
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
        Self { message: message.into(), place: None, unreadable: false }
    }

    /// Shows the refusal of `line`, pointing at the place if there is one.
    pub(crate) fn reply_to(self, line: &str) -> Reply {
        let mut reply = Reply::default();
        if let Some(place) = self.place {
            reply.show(Body::Pointer(line.to_owned(), place));
        }
        reply.say(Tone::Problem, self.message);
        reply
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self { message: error.to_string(), place: error.span, unreadable: true }
    }
}
