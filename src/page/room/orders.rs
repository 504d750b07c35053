//! What the teacher's screen sends.

use serde::{Deserialize, Serialize};

use super::plan::{Projected, TryAt};
use super::seating::ChildId;
use crate::grade::Ruling;
use crate::page::protocol::Change;
use crate::page::upload::Upload;

#[derive(Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum Order {
    Show {
        panel: Panel,
    },
    /// Puts a child in the group that the next task is for, or takes them out.
    Choose {
        child: ChildId,
    },
    ChooseEveryone,
    /// A change to the game's form, as on a child's page.
    Setup {
        change: Change,
        #[serde(default)]
        text: String,
    },
    Seats {
        most: usize,
    },
    /// For the group, or with none for everyone.
    Set {
        work: Wanted,
    },
    SetFile {
        files: Vec<Upload>,
    },
    /// With both empty, frax deals one.
    SetRound {
        goal: String,
        bids: String,
    },
    /// More tables at this game, for those who have joined since it was dealt.
    DealIn {
        task: u64,
    },
    /// Practice in a mistake, for those who have made it.
    Reteach {
        mistake: String,
    },
    Pace {
        task: u64,
        questions: Option<usize>,
    },
    Pause {
        is_on: bool,
    },
    Lock {
        is_on: bool,
    },
    Project {
        what: Projected,
    },
    Rule {
        at: TryAt,
        ruling: Ruling,
    },
    Remove {
        child: ChildId,
    },
    StandIn {
        child: ChildId,
    },
    Address {
        address: String,
    },
    Enrol {
        names: String,
    },
    End,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Wanted {
    Lesson(String),
    /// A topic, or nothing for a mix.
    Practice(String),
    Game,
    OwnChoice,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    #[default]
    Class,
    Joining,
    Child(ChildId),
    Lessons,
    Practice,
    Games,
    Round,
}
