//! What each of the teacher's actions does to the class book.

use super::parts::for_a_page;
use super::roster::Roster;
use super::{BookAction, BookPage};
use crate::book::{Book, BookError};
use crate::class::{Change, Homework, Mapping, Who, class_key};
use crate::page::protocol::{Effect, Input};
use crate::page::teacher::School;
use crate::page::teacher::draft::{LessonError, file_name};
use crate::page::teacher::protocol::{Section, TeacherAction, TeacherEffect};
use crate::page::teacher::uploads::Unmarked;
use crate::page::upload::Upload;
use crate::page::visit::Visit;
use crate::render::sheets;
use crate::words::{capitalised, counted};

#[derive(Debug, thiserror::Error)]
enum BookActionError {
    #[error("{}", for_a_page(.0))]
    Book(#[from] BookError),
    #[error(transparent)]
    Lesson(#[from] LessonError),
    #[error(transparent)]
    Answers(#[from] Unmarked),
    #[error("{0}")]
    Other(String),
}

/// With what to tell the teacher, if anything.
type Outcome = Result<Option<String>, BookActionError>;

impl Visit {
    pub(crate) fn do_in_book(&mut self, action: &BookAction) {
        let Some(school) = self.corner.classes.school.clone() else { return };
        // So that the second of two quick taps is known for one.
        (self.moment, self.corner.classes.mismatch) = (self.moment + 1, None);
        let outcome = self.try_in_book(action, &*school).map_err(|why| why.to_string());
        self.corner.classes.news = outcome.transpose();
    }

    fn try_in_book(&mut self, action: &BookAction, school: &dyn School) -> Outcome {
        let (folder, classes) = (school.folder(), &mut self.corner.classes);
        let book = || Book::open(folder, || {});
        match action {
            BookAction::Change(change) => return self.change(&mut book()?, change),
            BookAction::Rule { class, which, ruling } => {
                let ruled = book()?.rule(class, which, *ruling)?;
                classes.settled.extend(ruled.iter().filter_map(|query| query.number));
            }
            BookAction::Preview { class, .. } if class.trim().is_empty() => {
                return Err(BookActionError::Other(
                    "Give the class a name first, such as 5B.".into(),
                ));
            }
            BookAction::Preview { class, .. }
                if classes.place == BookPage::All
                    && classes.current().iter().any(|it| class_key(it) == class_key(class)) =>
            {
                return Err(BookActionError::Other(format!(
                    "There is a class called {class} already. Open it to add children, or archive it if this is a new year."
                )));
            }
            BookAction::Preview { class, names, files } => {
                let (class, files) = (class.trim().to_owned(), Upload::decoded(files));
                classes.roster = Some(Roster {
                    class,
                    typed: names.clone(),
                    files,
                    mapping: Mapping::default(),
                });
            }
            BookAction::DropPreview => classes.roster = None,
            BookAction::Enrol => return self.enrol(&mut book()?),
            BookAction::Choose { class } => {
                classes.chosen = Some(class.clone());
                self.corner.unmark();
            }
            BookAction::Set { class } => {
                let Some(draft) = &self.corner.held.draft else { return Ok(None) };
                let exercises = draft.written_exercises()?;
                let homework =
                    Homework { title: &draft.title, text: &draft.text, exercises: &exercises };
                let title = book()?.set_homework(class, homework)?;
                return Ok(Some(format!(
                    "{title} is set for {class}. Now give it to them, in one of the ways below."
                )));
            }
            BookAction::Mark { class, title } => {
                if let Some(text) = book()?.lesson_of(class, title)? {
                    self.take_in_hand(&text);
                }
                self.go_on_to(TeacherAction::Enter { room: Section::Mark });
            }
            BookAction::KeepMarks { is_confirmed } => {
                return self.keep_marks(&mut book()?, *is_confirmed);
            }
            BookAction::GoLive { class } if school.live_link(class).is_some() => {}
            BookAction::GoLive { class } => {
                school.go_live(class).map_err(|why| BookActionError::Other(capitalised(&why)))?;
                return Ok(Some(format!(
                    "{class} is live. Open the live class, to show the children how to join."
                )));
            }
            BookAction::SaveWorkbook { class } => {
                let (book, mut bytes) = (book()?, Vec::new());
                let overview = book.overview(class)?;
                sheets::class_workbook(&overview, &book.reports(&overview)?, &mut bytes).map_err(
                    |why| BookActionError::Other(format!("The workbook could not be made: {why}.")),
                )?;
                self.effects.push(Effect::download(&file_name(class, "xlsx"), bytes));
            }
            BookAction::BackUp => {
                let name = format!("frax-class-book-{}.sqlite", book()?.today()?);
                self.effects.push(Effect::download(&name, book()?.to_bytes()?));
                return Ok(Some(format!(
                    "{name} is with your downloads. It holds children's names, so keep it safe."
                )));
            }
            BookAction::Restore { files } => {
                let Some((name, bytes)) = Upload::decoded(files).pop() else { return Ok(None) };
                Book::restore_bytes(folder, &name, &bytes)?;
                return Ok(Some(format!("The class book is now as it was in {name}.")));
            }
            BookAction::RestoreCopy { label } => {
                let Some((_, path)) =
                    Book::own_copies(folder).into_iter().find(|(it, _)| it == label)
                else {
                    return Ok(None);
                };
                Book::restore(folder, &path, || {})?;
                return Ok(Some(format!("The class book is now as it was in the copy {label}.")));
            }
        }
        Ok(None)
    }

    /// The browser sends it back, so that the journal has it too.
    fn go_on_to(&mut self, action: TeacherAction) {
        self.corner.go(&action);
        self.effects
            .push(Effect::Teacher(TeacherEffect::Send { input: Input::Teacher(action).json() }));
    }

    fn open_place(&mut self, place: BookPage) {
        self.go_on_to(TeacherAction::Open { place });
    }

    fn change(&mut self, book: &mut Book, change: &Change) -> Outcome {
        let said = book.apply(change)?;
        let here = &self.corner.classes.place;
        let above = here.class().map_or(BookPage::All, |class| BookPage::Class(class.to_owned()));
        let next = match (change, here) {
            (Change::RenameClass { name: class, .. } | Change::Carry { class, .. }, _) => {
                BookPage::Class(class.trim().to_owned())
            }
            (Change::Archive { .. } | Change::Delete { .. }, _) => BookPage::All,
            (Change::Move { class, assignment, .. }, _) => {
                BookPage::Assignment { class: class.clone(), title: assignment.clone() }
            }
            (Change::Withdraw { .. } | Change::Forget { .. }, _) => above,
            (Change::Merge { student: Who::Id(gone), .. }, BookPage::Student { id, .. })
                if gone == id =>
            {
                above
            }
            _ => return Ok(Some(said)),
        };
        self.open_place(next);
        Ok(Some(said))
    }

    fn enrol(&mut self, book: &mut Book) -> Outcome {
        let Some(roster) = &self.corner.classes.roster else { return Ok(None) };
        let (children, _) = roster.read().0.map_err(Unmarked::from)?;
        let (said, class) = (book.enrol(&roster.class, &children)?, roster.class.clone());
        self.corner.classes.roster = None;
        self.open_place(BookPage::Class(class));
        let for_a_page = |line: &String| match line.split_once("If they are one:") {
            Some((news, _)) => format!("{news}If they are one, open either and use Merge."),
            None => line.clone(),
        };
        Ok(Some(said.iter().map(for_a_page).collect::<Vec<_>>().join("\n")))
    }

    fn keep_marks(&mut self, book: &mut Book, is_confirmed: bool) -> Outcome {
        let (held, how) = (&self.corner.held, self.corner.how_to_read);
        let (Some(uploads), Some(draft), Some(class)) =
            (&held.uploads, &held.draft, self.corner.classes.in_hand())
        else {
            return Ok(None);
        };
        let exercises = draft.written_exercises()?;
        let mut answers = uploads.answers(draft, how, Some(&class)).0?;
        let (homework, known) = (
            Homework { title: &draft.title, text: &draft.text, exercises: &exercises },
            answers.notes.len(),
        );
        let filed = match book.file_homework(&class, homework, &mut answers, is_confirmed) {
            Err(mismatch @ BookError::Mismatch(_)) => {
                self.corner.classes.mismatch = Some(for_a_page(&mismatch));
                return Ok(None);
            }
            filed => filed?,
        };
        let kept = match filed.changed {
            Some(0) => "The book had these marks already.".to_owned(),
            changed => format!("Kept {} in {class}.", counted(changed.unwrap_or(0), "mark")),
        };
        let said = [&[kept], &answers.notes[known..]].concat();
        self.effects.push(Effect::Teacher(TeacherEffect::ClearAnswers));
        self.open_place(BookPage::Assignment { class, title: filed.title });
        Ok(Some(said.join("\n")))
    }
}
