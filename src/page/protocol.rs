//! What passes between the script in a browser and a visit, as JSON.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::teacher::{TeacherAction, TeacherEffect, Update};
use super::upload::Upload;

/// One thing that a person did. A control holds its input in `data-send`, and the script adds
/// the named boxes around it as fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum Input {
    /// Changes nothing, and only draws the page.
    Look,
    Go {
        to: Screen,
    },
    /// The typed line.
    Line {
        text: String,
    },
    /// A line that a control makes from `before` and its box.
    Command {
        before: String,
        text: String,
    },
    /// What is in the boxes for mathematics, to be typeset.
    Draft {
        answer: String,
        why: String,
    },
    Answer {
        answer: String,
        why: String,
    },
    /// "Check my working", where the answer box holds the problem.
    Check {
        answer: String,
        why: String,
    },
    /// One of the actions that the view of `seat` offers, known by its line.
    Press {
        seat: Option<usize>,
        line: String,
    },
    /// With no name, signs out. Any lesson in hand is left, and keeps its place.
    SignIn {
        text: String,
    },
    Learn {
        lesson: String,
    },
    Watch {
        lesson: String,
    },
    Practise {
        topic: Option<String>,
    },
    Placement,
    Next,
    Back,
    Leave,
    /// Shows one more step of an explanation, or one fewer.
    Unfold {
        steps: usize,
    },
    Tick {
        milliseconds: u64,
    },
    /// This player has the device, so their hand may be shown.
    Hold {
        seat: Option<usize>,
    },
    /// The card that is about to be laid on a bid.
    Lift {
        card: Option<String>,
    },
    /// Picks up the bar at this place, or puts it down.
    PickBar {
        bar: usize,
    },
    /// All that are to be added or taken away.
    PickAllBars,
    /// One of the acts that the bar in hand offers, by its place among them.
    PickAct {
        act_at: usize,
    },
    Count(Count),
    /// How many beads the child says that they slid, and how many remain.
    Tell {
        slid: String,
        left: String,
    },
    Setup {
        change: Change,
        #[serde(default)]
        text: String,
    },
    Start,
    /// Another game like the last.
    PlayAgain,
    Toggle {
        switch: Switch,
    },
    Open {
        kind: FileKind,
        files: Vec<Upload>,
    },
    ForgetMe,
    Teacher(TeacherAction),
    Update(Update),
}

/// The number that finishes an act on the bars.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Count {
    /// Of the line.
    pub(crate) start: String,
    /// Of the pieces that are being counted.
    pub(crate) bottom: Option<String>,
    pub(crate) text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Screen {
    #[default]
    Home,
    Learn,
    Practise,
    Play,
    Setup,
    Check,
    /// Whatever the session is in the middle of.
    Activity,
    Teacher,
    /// A lesson that a teacher has shared, before and after it is taken.
    Homework,
}

/// A change to the game that is being set up. Its new value comes as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Change {
    Game,
    Player(usize),
    AddPlayer,
    RemovePlayer(usize),
    Set(String),
    Unset(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Switch {
    Log,
    TakeYourTime,
    SayTheBeads,
    Bars,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum FileKind {
    Lesson,
    SavedGame,
    Deck,
}

/// The page as it now is.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Frame {
    pub(crate) html: String,
    pub(crate) title: String,
    pub(crate) screen: Screen,
    /// For the browser's history: the input that leads here, where the screen alone does not say.
    pub(crate) way_here: Option<String>,
    /// Whether a computer is thinking, so that time should be sent.
    pub(crate) ticking: bool,
    /// Comes back with each input, so that one which was meant for an earlier screen does nothing.
    pub(crate) moment: u64,
    /// What the boxes hold is kept under this key.
    pub(crate) work: String,
    /// The name to offer when this browser next comes.
    pub(crate) student: Option<String>,
    /// Closing the tab would lose a game, or homework that has not been handed in.
    pub(crate) is_unsaved: bool,
    pub(crate) effects: Vec<Effect>,
}

/// What only the browser can do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "effect", rename_all = "kebab-case")]
pub(crate) enum Effect {
    Download {
        name: String,
        base64: String,
    },
    /// Empties the box with this ID.
    Clear {
        id: &'static str,
    },
    /// Selects what is in it, so that the next key starts afresh.
    Select {
        id: &'static str,
    },
    /// Removes what this browser keeps about a child.
    Forget {
        name: String,
    },
    Teacher(TeacherEffect),
}

impl Input {
    /// Whether it leaves nothing that a reload would need to bring back.
    pub(crate) fn is_fleeting(&self) -> bool {
        matches!(self, Self::Look | Self::Draft { .. } | Self::Update(_))
    }

    /// Whether it would do something else on another screen. Typing and setting up never do.
    pub(super) fn belongs_to_its_screen(&self) -> bool {
        use Input::{
            Answer, Back, Hold, Learn, Leave, Next, PlayAgain, Practise, Press, Start, Tell, Watch,
        };
        matches!(
            self,
            Answer { .. }
                | Self::Count(_)
                | Self::PickBar { .. }
                | Self::PickAllBars
                | Self::PickAct { .. }
                | Press { .. }
                | Hold { .. }
                | Tell { .. }
                | Learn { .. }
                | Watch { .. }
                | Practise { .. }
                | Self::Placement
                | Next
                | Back
                | Leave
                | Start
                | PlayAgain
        )
    }

    /// Whether it only takes bars up or puts them down.
    #[cfg(feature = "room")]
    pub(super) fn handles_bars(&self) -> bool {
        matches!(
            self,
            Self::PickBar { .. }
                | Self::PickAllBars
                | Self::PickAct { .. }
                | Self::Toggle { switch: Switch::Bars }
        )
    }

    /// As the value of `data-send`.
    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Count {
    /// Empty, until a number is given.
    pub(crate) fn line(&self) -> String {
        let (Self { start, bottom, .. }, text) = (self, self.text.trim());
        match bottom.as_ref().filter(|_| text.bytes().all(|it| it.is_ascii_digit())) {
            _ if text.is_empty() => String::new(),
            Some(bottom) => format!("{start} {text}/{bottom}"),
            None => format!("{start} {text}").trim().to_owned(),
        }
    }
}

impl Effect {
    pub(super) fn download(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        Self::Download { name: name.to_owned(), base64: STANDARD.encode(bytes) }
    }
}
