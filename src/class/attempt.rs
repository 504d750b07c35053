//! One student at one question of an assignment.

use super::{Doubt, Ruling};
use crate::proof::{Mistake, Verdict};
use crate::syntax::Message;

#[derive(Clone, Default)]
pub(crate) struct Attempt {
    pub(crate) mark: Mark,
    pub(crate) written: Written,
}

/// What a grid needs of an attempt. The verdict is frax's own, until [`Mark::ruled`].
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Mark {
    /// `None` for a blank.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) mistake: Option<&'static Mistake>,
    /// The call or the answer is right, and only the working is missing.
    pub(crate) lacks_working: bool,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) ruling: Option<Ruling>,
    /// Before this answer.
    pub(crate) wrong_tries: u16,
    pub(crate) helps: u16,
}

/// The words of an attempt.
#[derive(Clone, Default)]
pub(crate) struct Written {
    /// As the student saw it.
    pub(crate) asked: Message,
    /// All that bears on the mark.
    pub(crate) answer: String,
    /// From a column of its own.
    pub(crate) working: String,
    /// The same for the answers that one ruling settles.
    pub(crate) key: String,
    /// What frax says to the student.
    pub(crate) message: Message,
    /// What the teacher should know of how it was read.
    pub(crate) note: Option<String>,
    pub(crate) false_step: Option<Message>,
    /// The line that would settle it in the lesson, if one can.
    pub(crate) line: Option<String>,
    /// By which the class book knows the answers with this key.
    pub(crate) number: Option<i64>,
}

impl Mark {
    /// The mark that counts.
    pub(crate) fn ruled(self, ruling: Option<Ruling>) -> Self {
        let Some(verdict) = self.verdict.and(ruling).map(Ruling::verdict) else { return self };
        let mistake = self.mistake.filter(|_| verdict != Verdict::Correct);
        Self { verdict: Some(verdict), mistake, lacks_working: false, doubt: None, ruling, ..self }
    }

    pub(crate) fn is_right(self) -> bool {
        self.verdict == Some(Verdict::Correct)
    }

    pub(crate) fn word(self) -> &'static str {
        word_for(self.verdict)
    }

    /// A spreadsheet spoiled the answer or its question past mending, which is no fault of the student's.
    pub(crate) fn is_garbled(self) -> bool {
        self.doubt == Some(Doubt::Damaged) && self.verdict == Some(Verdict::Unreadable)
    }
}

pub(crate) fn word_for(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("blank", Verdict::word)
}

impl Attempt {
    pub(crate) fn ruled(mut self, ruling: Option<Ruling>) -> Self {
        if let Some(words) = ruling.zip(self.mark.verdict).and_then(|(it, own)| it.words_over(own))
        {
            self.written.message = words.into();
        }
        Self { mark: self.mark.ruled(ruling), ..self }
    }
}

impl Written {
    /// For the teacher.
    pub(crate) fn account(&self) -> String {
        let note = self.note.as_ref().map(|note| format!("{note} "));
        format!("{}{}", note.unwrap_or_default(), self.message)
    }
}
