//! What passes between the corner and its scripts, as JSON.

use serde::{Deserialize, Serialize};

#[cfg(feature = "serve")]
use super::classes::{BookAction, BookPage};
use crate::exercise::Effort;
use crate::page::upload::Upload;

/// What a reload brings back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub(crate) enum TeacherAction {
    Enter {
        room: Section,
    },
    Print {
        paper: Paper,
    },
    /// Makes the printed questions up afresh.
    Shuffle,
    Read {
        how: HowToRead,
    },
    #[cfg(feature = "serve")]
    Open {
        place: BookPage,
    },
    /// Takes the lesson with this text as a child would.
    Try {
        lesson: String,
    },
    /// The page was opened with this fragment, or holds it.
    Arrive {
        fragment: String,
    },
    /// Takes the shared lesson. With no name, as whoever is signed in.
    Begin {
        name: Option<String>,
    },
}

/// What the browser holds, and can hand over again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "update", rename_all = "kebab-case")]
pub(crate) enum Update {
    /// With no text, the browser has no lesson yet.
    Hold {
        text: Option<String>,
        browser: Browser,
    },
    /// Shows or hides the list of lessons.
    Choose {
        is_shown: bool,
    },
    /// With no name, the starter.
    StartFrom {
        built_in: Option<String>,
    },
    /// Starts from made-up questions.
    MakeUp {
        topic: String,
    },
    OpenLesson {
        files: Vec<Upload>,
    },
    SaveLesson,
    /// Adds a template to `lesson`, near the line with the caret.
    Insert {
        template: String,
        lesson: String,
        line: usize,
    },
    OpenDeck {
        files: Vec<Upload>,
    },
    Mark {
        files: Vec<Upload>,
        pasted: String,
    },
    /// Gives a part to a column of the sheet that is shown.
    Column {
        column: usize,
        part: String,
    },
    NoHeader {
        is_on: bool,
    },
    SaveGradebook,
    /// `time` is in ISO 8601. `name` is for a child who has not signed in.
    HandIn {
        time: String,
        kept: Vec<KeptAnswer>,
        name: String,
    },
    SaveHandIn,
    #[cfg(feature = "serve")]
    Book(BookAction),
}

/// What only the browser can do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
pub(crate) enum TeacherEffect {
    /// Puts another lesson in the editor.
    Edit {
        text: String,
    },
    /// Adds lines to the editor, below the line with this number.
    Insert {
        below: usize,
        text: String,
    },
    KeepAnswer(KeptAnswer),
    /// Lets go of the files to mark.
    #[cfg(feature = "serve")]
    ClearAnswers,
    #[cfg(feature = "serve")]
    Send {
        input: String,
    },
    ForgetAnswers {
        child: String,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Section {
    #[default]
    Front,
    Classes,
    Write,
    Share,
    Print,
    Mark,
    Guide,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Paper {
    #[default]
    Lesson,
    Topic {
        name: String,
        count: u8,
    },
    Cards {
        seats: u8,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct HowToRead {
    pub(super) questions: Questions,
    pub(super) dates: Dates,
}

/// Where the questions of the answers to be marked come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Questions {
    #[default]
    Lesson,
    /// Each row sets its own.
    File,
    /// The made-up class, with its own lesson.
    Sample,
}

/// What to make of an answer that a spreadsheet turned into a date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Dates {
    #[default]
    Query,
    MonthFirst,
    DayFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Browser {
    pub(super) keeping: Keeping,
    /// The teacher's lessons, latest first.
    pub(super) shelf: Vec<Shelved>,
    /// The address of this page.
    pub(super) here: String,
    /// Where the teacher says that the single file is published.
    pub(super) published: String,
    /// In milliseconds, so that no two made-up lessons are the same.
    #[serde(default)]
    pub(super) time: u64,
}

/// Whether the lesson in the editor would outlast its tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Keeping {
    #[default]
    Unchanged,
    Kept,
    Full,
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shelved {
    pub(super) id: String,
    /// Enough of its text to hold the title.
    pub(super) opening: String,
    /// When it was last changed, in the browser's words.
    pub(super) changed: String,
}

/// One child's last answer to one exercise. Browsers store it, so its fields are a format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KeptAnswer {
    /// Folded.
    pub(super) child: String,
    pub(super) lesson: String,
    pub(super) exercise: String,
    /// An answer is not handed in for a question that has since been changed.
    pub(super) question: String,
    pub(super) answer: String,
    pub(super) why: String,
    /// Format 1 has none.
    #[serde(default, rename = "effort_so_far")]
    pub(super) effort: Effort,
}
