//! What the teacher's screen and the door send.

use serde::{Deserialize, Serialize};

use crate::class::Ruling;
use crate::class::StudentId;
use crate::class::live::{Projected, ProjectedProof, TryAt};
use crate::page::protocol::Change;
use crate::page::upload::Upload;

#[derive(Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum TeacherCommand {
    Show {
        panel: Panel,
    },
    /// Puts a child in the group that the next task is for, or takes them out.
    Choose {
        child: StudentId,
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
        work: WorkChoice,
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
    /// Ends the practice that some were sent to, so that they go back to their places.
    Recall {
        task: u64,
    },
    /// Puts a proof on the projector in place of any other of its strategy, or takes it off.
    ShowRoute {
        task: u64,
        route: ProjectedProof,
    },
    /// Someone else has been working under this child's name.
    Disown {
        child: StudentId,
    },
    /// Gives work that was done under a wrong name to a child, or drops it.
    Settle {
        holder: StudentId,
        to: Option<StudentId>,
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
        child: StudentId,
    },
    StandIn {
        child: StudentId,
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
pub(crate) enum WorkChoice {
    Lesson(String),
    /// A topic, or nothing for a mix.
    Practice(String),
    Placement,
    Game,
    OwnChoice,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    #[default]
    Class,
    Joining,
    Child(StudentId),
    /// The proofs of this round, to choose from.
    Routes(u64),
    Lessons,
    Practice,
    Games,
    Round,
}

/// What a device sends about whose it is.
#[derive(Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub(crate) enum JoinRequest {
    Code {
        text: String,
    },
    /// A tap on a name, which is asked about before it is taken.
    Point {
        child: Option<StudentId>,
    },
    Pick {
        child: StudentId,
    },
    /// From a device that has a name.
    NotMe,
}
