//! What a session may be asked to do. In a class, that is only what concerns its own child.

use crate::engine::{Action, Errand};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Remit {
    #[default]
    Anything,
    OwnWork,
    /// Others are still at the lesson, so it may not be watched or taken with help.
    AfterSetLesson,
    SetPractice,
    SetLesson,
}

impl Remit {
    /// Whether the child must stay with what they are doing.
    pub(crate) fn is_set(self) -> bool {
        matches!(self, Self::SetPractice | Self::SetLesson)
    }

    pub(super) fn allows(self, errand: &Errand) -> bool {
        let has_lessons = self == Self::OwnWork;
        match errand {
            _ if self == Self::Anything => true,
            _ if self.is_set() => false,
            Errand::Quit | Errand::Play(_) | Errand::Progress { .. } => true,
            Errand::Practise(_, numbers) | Errand::ListLessons(_, numbers) => {
                numbers.student.is_none()
            }
            Errand::TakeLesson(_, numbers) => has_lessons && numbers.student.is_none(),
            Errand::Replay(..) => has_lessons,
            _ => false,
        }
    }

    /// Everyone has the same questions, so a worked answer would be the key.
    pub(super) fn withholds(self, action: &Action) -> bool {
        self == Self::SetLesson && matches!(action, Action::Explain(_))
    }
}
