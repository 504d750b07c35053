//! What each chore does to a visit.

use super::draft::{Draft, MAX_LESSON_BYTES, Unfit, file_name};
use super::hand_in::HandIn;
use super::orders::{Chore, KeptAnswer, Task};
use super::pile::Pile;
use super::templates;
use crate::engine::Reply;
use crate::exercise::{Dealer, Practice, Topic, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::lesson::{STARTER, built_in, read_deck};
use crate::page::protocol::Effect;
use crate::page::upload::Upload;
use crate::page::visit::Visit;

impl Visit {
    pub(crate) fn do_chore(&mut self, chore: &Chore) {
        // The page sends these by itself, so they must not take a message away.
        if !matches!(chore, Chore::Hold { .. } | Chore::HandIn { .. }) {
            self.trouble = Reply::default();
        }
        match chore {
            Chore::Hold { text, browser } => {
                self.corner.lent.browser.clone_from(browser);
                match text {
                    Some(text) => self.hold(text.clone()),
                    None => self.edit(&starter()),
                }
            }
            Chore::Choose { is_shown } => self.corner.lent.is_choosing = *is_shown,
            Chore::StartFrom { built_in: None } => self.edit(&starter()),
            Chore::StartFrom { built_in: Some(name) } => match built_in(name) {
                Ok(text) => self.edit(text),
                Err(unknown) => self.complain(unknown.to_string()),
            },
            Chore::MakeUp { topic } => self.make_up(topic),
            Chore::OpenLesson { files } => files.iter().take(1).for_each(|it| self.open_lesson(it)),
            Chore::SaveLesson => {
                let save = |it: &Draft| Effect::download(&file_name(&it.title, "frax"), &it.text);
                self.effects.extend(self.corner.lent.draft.as_ref().map(save));
            }
            Chore::Insert { template, lesson, line } => {
                match templates::insertion(template, lesson, *line) {
                    Some(task) => self.effects.push(Effect::Teacher(task)),
                    None => self.complain("That line belongs in a question. Add a question first."),
                }
            }
            Chore::OpenDeck { files } => {
                self.corner.lent.deck = None;
                files.iter().take(1).for_each(|file| self.open_deck(file));
            }
            Chore::Mark { files, pasted } => self.corner.lent.pile = Some(Pile::new(files, pasted)),
            Chore::SaveGradebook => {
                if let Some(Ok(marked)) = self.corner.marked() {
                    let name = file_name(&format!("{} marks", marked.title), "csv");
                    self.effects.push(Effect::download(&name, &marked.gradebook));
                }
            }
            Chore::HandIn { time, kept, name } => self.gather(time, kept, name),
            Chore::SaveHandIn => {
                let hand_in = self.corner.homework.as_ref().and_then(|it| it.hand_in.as_ref());
                // Without the mark, Excel would garble accents and signs.
                let marked =
                    |csv: String| if csv.is_ascii() { csv } else { format!("\u{FEFF}{csv}") };
                self.effects
                    .extend(hand_in.map(|it| Effect::download(&it.file_name(), marked(it.csv()))));
            }
        }
    }

    fn hold(&mut self, text: String) {
        let lent = &mut self.corner.lent;
        if lent.draft.as_ref().is_none_or(|draft| draft.text != text) {
            lent.draft = Some(Draft::new(text));
            lent.pile.iter_mut().for_each(Pile::unmark);
        }
    }

    fn edit(&mut self, text: &str) {
        // A text box knows only one end of a line, and the faults must count lines as it does.
        let text =
            text.replace("\r\n", "\n").replace(['\r', '\u{B}', '\u{2028}', '\u{2029}'], "\n");
        self.hold(text.clone());
        self.corner.lent.is_choosing = false;
        self.effects.push(Effect::Teacher(Task::Edit { text }));
    }

    fn make_up(&mut self, topic: &str) {
        let lent = &mut self.corner.lent;
        lent.made_up += 1;
        let chance = Chance::new(lent.made_up, lent.browser.shelf.len() as u64);
        let practice = Practice { topic: Topic::named(topic).ok(), ..Practice::default() };
        let sheet = practice.sheet(&mut Dealer::new(USUAL_MAX_DENOMINATOR, chance));
        self.edit(&sheet.as_lesson(&practice.title()));
    }

    fn open_lesson(&mut self, file: &Upload) {
        match file.text() {
            Ok(text) if text.len() > MAX_LESSON_BYTES => self.complain(Unfit::TooBig.to_string()),
            Ok(text) => self.edit(&text),
            Err(error) => self.complain(format!("{} {error}", file.name)),
        }
    }

    fn open_deck(&mut self, file: &Upload) {
        match file.text().map(|text| read_deck(&text)) {
            Ok(Ok(deck)) => self.corner.lent.deck = Some((file.name.clone(), deck)),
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
