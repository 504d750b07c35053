//! What each update does to a visit.

use super::draft::{EditedLesson, LessonError, MAX_LESSON_BYTES, file_name};
use super::protocol::{KeptAnswer, TeacherEffect, Update};
use super::templates;
use super::uploads::Uploads;
use crate::class::HandIn;
use crate::engine::Reply;
use crate::exercise::{Dealer, Practice, Topic, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::lesson::{STARTER, built_in, read_deck};
use crate::page::protocol::Effect;
use crate::page::upload::Upload;
use crate::page::visit::Visit;
use crate::render::sheets;

impl Visit {
    pub(crate) fn do_update(&mut self, update: &Update) {
        // The page sends these by itself, so they must not take a message away.
        if !matches!(update, Update::Hold { .. } | Update::HandIn { .. }) {
            self.trouble = Reply::default();
        }
        match update {
            Update::Hold { text, browser } => {
                self.corner.held.browser.clone_from(browser);
                match text {
                    Some(text) => self.hold(text.clone()),
                    None => self.edit(&starter()),
                }
            }
            Update::Choose { is_shown } => self.corner.held.is_choosing = *is_shown,
            Update::StartFrom { built_in: None } => self.edit(&starter()),
            Update::StartFrom { built_in: Some(name) } => match built_in(name) {
                Ok(text) => self.edit(text),
                Err(unknown) => self.complain(unknown.to_string()),
            },
            Update::MakeUp { topic } => self.make_up(topic),
            Update::OpenLesson { files } => {
                files.iter().take(1).for_each(|it| self.open_lesson(it))
            }
            Update::SaveLesson => {
                let save =
                    |it: &EditedLesson| Effect::download(&file_name(&it.title, "frax"), &it.text);
                self.effects.extend(self.corner.held.draft.as_ref().map(save));
            }
            Update::Insert { template, lesson, line } => {
                match templates::insertion(template, lesson, *line) {
                    Some(task) => self.effects.push(Effect::Teacher(task)),
                    None => self.complain("That line belongs in a question. Add a question first."),
                }
            }
            Update::OpenDeck { files } => {
                self.corner.held.deck = None;
                files.iter().take(1).for_each(|file| self.open_deck(file));
            }
            Update::Mark { files, pasted } => {
                let mapping = self.corner.held.uploads.take().map(|it| it.mapping);
                self.corner.held.uploads =
                    Some(Uploads::new(files, pasted, mapping.unwrap_or_default()));
                self.corner.unmark();
            }
            Update::Column { column, part } => {
                self.corner.remap(|mapping, shown| mapping.choose(shown, *column, part))
            }
            Update::NoHeader { is_on } => {
                self.corner.remap(|mapping, _| mapping.has_no_header = *is_on)
            }
            #[cfg(feature = "serve")]
            Update::Book(action) => self.do_in_book(action),
            Update::SaveGradebook => {
                if let Some((Ok(marked), _)) = self.corner.marked() {
                    let name = file_name(&format!("{} marks", marked.title), "csv");
                    self.effects.push(Effect::download(&name, &marked.gradebook));
                }
            }
            Update::HandIn { time, kept, name } => self.gather(time, kept, name),
            Update::SaveHandIn => {
                let hand_in = self.corner.homework.as_ref().and_then(|it| it.hand_in.as_ref());
                // Without the mark, Excel would garble accents and signs.
                let marked =
                    |csv: String| if csv.is_ascii() { csv } else { format!("\u{FEFF}{csv}") };
                self.effects.extend(hand_in.map(|it| {
                    let name = file_name(&format!("{} {}", it.name, it.lesson), "csv");
                    Effect::download(&name, marked(sheets::hand_in(it)))
                }));
            }
        }
    }

    fn hold(&mut self, text: String) {
        let held = &mut self.corner.held;
        if held.draft.as_ref().is_none_or(|draft| draft.text != text) {
            held.draft = Some(EditedLesson::new(text));
            self.corner.unmark();
        }
    }

    /// The browser is told of it, unless it is in hand already.
    #[cfg(feature = "serve")]
    pub(super) fn take_in_hand(&mut self, text: &str) {
        if self.corner.held.draft.as_ref().is_none_or(|draft| draft.text != text) {
            self.edit(text);
        }
    }

    fn edit(&mut self, text: &str) {
        // A text box knows only one end of a line, and the faults must count lines as it does.
        let text =
            text.replace("\r\n", "\n").replace(['\r', '\u{B}', '\u{2028}', '\u{2029}'], "\n");
        self.hold(text.clone());
        self.corner.held.is_choosing = false;
        self.effects.push(Effect::Teacher(TeacherEffect::Edit { text }));
    }

    fn make_up(&mut self, topic: &str) {
        let held = &mut self.corner.held;
        held.made_up += 1;
        let chance = Chance::new(held.made_up, held.browser.time);
        let practice = Practice { topic: Topic::named(topic).ok(), ..Practice::default() };
        let sheet = practice.sheet(&mut Dealer::new(USUAL_MAX_DENOMINATOR, chance));
        self.edit(&sheet.as_lesson(&practice.title()));
    }

    fn open_lesson(&mut self, file: &Upload) {
        match file.text() {
            Ok(text) if text.len() > MAX_LESSON_BYTES => {
                self.complain(LessonError::TooBig.to_string())
            }
            Ok(text) => self.edit(&text),
            Err(error) => self.complain(format!("{} {error}", file.name)),
        }
    }

    fn open_deck(&mut self, file: &Upload) {
        match file.text().map(|text| read_deck(&text)) {
            Ok(Ok(deck)) => self.corner.held.deck = Some((file.name.clone(), deck)),
            Ok(Err(fault)) => self.complain(fault.located_in(&file.name)),
            Err(error) => self.complain(format!("{} {error}", file.name)),
        }
    }

    fn gather(&mut self, time: &str, kept: &[KeptAnswer], name: &str) {
        let Some(homework) = &mut self.corner.homework else { return };
        let student = self.session.student();
        homework.hand_in = Some(HandIn {
            name: student.unwrap_or(name.trim()).to_owned(),
            lesson: homework.title.clone(),
            time: time.to_owned(),
            answers: homework.gather(student, kept),
        });
    }
}

/// Without its notes on commands, of which a page has no need.
fn starter() -> String {
    STARTER.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(" FILE")).collect()
}
