//! The class book's pages, and what can be done on them.

use serde::{Deserialize, Serialize};

use crate::book::RulingTarget;
use crate::class::{Change, Ruling, StudentId};
use crate::page::upload::Upload;

/// A browser's journal holds it, so it names no child.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BookPage {
    #[default]
    All,
    Class(String),
    Assignment {
        class: String,
        title: String,
    },
    Answers {
        class: String,
        title: String,
        student: StudentId,
    },
    Student {
        class: Option<String>,
        id: StudentId,
    },
    Paper {
        class: String,
        paper: ClassPaper,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClassPaper {
    Overview,
    Worksheets,
    Growth,
    /// For one child, or for each.
    Home(Option<StudentId>),
    /// Of the assignment with this title.
    Report(String),
}

/// No journal records one, so a reload never does it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "book", rename_all = "kebab-case")]
pub(crate) enum BookAction {
    Change(Change),
    Rule {
        class: String,
        which: RulingTarget,
        ruling: Option<Ruling>,
    },
    /// Shows how a list is understood, and keeps nothing.
    Preview {
        class: String,
        names: String,
        files: Vec<Upload>,
    },
    Enrol,
    DropPreview,
    /// The class whose homework is being set or marked.
    Choose {
        class: String,
    },
    /// Sets the lesson in hand.
    Set {
        class: String,
    },
    /// Takes an assignment's lesson in hand, to mark answers to it.
    Mark {
        class: String,
        title: String,
    },
    KeepMarks {
        is_confirmed: bool,
    },
    GoLive {
        class: String,
    },
    SaveWorkbook {
        class: String,
    },
    BackUp,
    Restore {
        files: Vec<Upload>,
    },
    /// One of frax's own.
    RestoreCopy {
        label: String,
    },
}

impl BookPage {
    pub(super) fn class(&self) -> Option<&str> {
        match self {
            Self::All => None,
            Self::Student { class, .. } => class.as_deref(),
            Self::Class(class)
            | Self::Assignment { class, .. }
            | Self::Answers { class, .. }
            | Self::Paper { class, .. } => Some(class),
        }
    }

    pub(super) fn assignment(&self) -> Option<&str> {
        match self {
            Self::Assignment { title, .. }
            | Self::Answers { title, .. }
            | Self::Paper { paper: ClassPaper::Report(title), .. } => Some(title),
            _ => None,
        }
    }
}
