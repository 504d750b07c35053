//! What each input does to a visit.

use super::protocol::{Effect, FileKind, Frame, Input, Screen, Switch};
use super::upload::Upload;
use super::visit::{InHand, Visit};
use super::{checker, shell};
use crate::engine::{
    Action, Pace, Privacy, Reply, RunOptions, Sender, SessionCommand, Tone, Wrote,
};
use crate::exercise::{Practice, Topic};
use crate::games::Setup;
use crate::session::Host;

const MAX_OPEN_FILES: usize = 4;
/// A round of practice on a page has an end in sight.
const QUESTIONS_IN_A_ROW: usize = 8;

impl Visit {
    pub(crate) fn receive(&mut self, input: &Input, host: &mut dyn Host) -> Frame {
        self.take(input, host);
        let mut frame = shell::frame(self);
        frame.effects = std::mem::take(&mut self.effects);
        frame
    }

    /// Does what `input` says, and draws nothing.
    pub(super) fn take(&mut self, input: &Input, host: &mut dyn Host) {
        let was_peeking = self.log.is_peeking;
        if !input.is_fleeting() && !matches!(input, Input::Tick { .. }) {
            (self.trouble, self.log.is_peeking) = (Reply::default(), false);
        }
        match input {
            Input::Look => {}
            Input::Go { to } => self.go(*to, host),
            Input::Line { text } => {
                self.type_line(text, host);
                // Away from a lesson or a game, only the log can show the reply.
                self.log.is_peeking = self.screen != Screen::Activity
                    || !self.is_busy() && self.sheet.ending.is_none();
            }
            Input::Command { before, text } => self.command(&format!("{before} {text}"), host),
            Input::Draft { answer, why } => {
                self.draft = Wrote { answer: answer.clone(), why: why.clone() }
            }
            Input::Answer { answer, why } => self.answer(answer.trim(), why.trim(), host),
            Input::Check { answer, why } => {
                self.checked = checker::check(answer, why);
                self.log.add(Some(why), &self.checked);
            }
            Input::Press { seat, line } => self.press(*seat, line, host),
            Input::SignIn { text } => {
                self.drive(None, host, |session, host| session.leave(host));
                self.sheet.clear();
                self.command(&format!("student {text}"), host);
            }
            Input::Learn { lesson } => {
                self.begin(SessionCommand::TakeLesson(lesson.clone(), RunOptions::default()), host)
            }
            Input::Watch { lesson } => {
                let watched = (self.screen == Screen::Learn).then(|| lesson.clone());
                self.begin(SessionCommand::Replay(lesson.clone(), Pace::MoveByMove), host);
                self.watched = watched;
            }
            Input::Practise { topic } => match topic.as_deref().map(Topic::named).transpose() {
                Ok(topic) => {
                    let practice =
                        Practice { topic, count: Some(QUESTIONS_IN_A_ROW), ..Practice::default() };
                    self.begin(SessionCommand::Practise(practice, RunOptions::default()), host);
                }
                Err(unknown) => self.complain(unknown.to_string()),
            },
            Input::Placement => self
                .begin(SessionCommand::Practise(Practice::PLACEMENT, RunOptions::default()), host),
            Input::Next => self.drive(None, host, |session, host| session.proceed(host)),
            Input::Back if self.is_following() => {
                self.sheet.clear();
                self.drive(None, host, |session, _| session.back());
            }
            Input::Back => {}
            Input::Leave => self.leave(host),
            Input::Unfold { steps } => self.sheet.unfold(*steps),
            Input::Tick { milliseconds } => self.tick(*milliseconds, host),
            Input::Hold { seat } => {
                self.in_hand = InHand { holder: *seat, ..InHand::default() };
                self.moment += 1;
            }
            Input::Lift { card } => self.in_hand.card.clone_from(card),
            Input::PickBar { bar } => self.pick_bar(*bar),
            Input::PickAllBars => {
                self.in_hand.bars = self.bars().iter().flat_map(|bars| bars.terms()).collect();
            }
            Input::PickAct { act_at } => self.in_hand.act = Some(*act_at),
            Input::Count(count) => self.answer("", &count.line(), host),
            Input::Tell { slid, left } => self.tell(slid, left, host),
            Input::Setup { change, text } => {
                self.form.change(change, text);
                self.form.name_people(self.session.student());
                self.screen = Screen::Setup;
            }
            Input::Start if self.session.engine().is_playing() && !self.form.is_sure => {
                (self.form.is_sure, self.moment) = (true, self.moment + 1);
            }
            Input::Start => match self.form.setup() {
                Ok(setup) => {
                    self.form.is_sure = false;
                    self.begin(SessionCommand::Play(Box::new(setup)), host)
                }
                Err(problem) => self.complain(problem.to_string()),
            },
            Input::PlayAgain => {
                if let Some(setup) = self.session.engine().setup() {
                    self.begin(
                        SessionCommand::Play(Box::new(Setup { seed: None, ..setup.clone() })),
                        host,
                    );
                }
            }
            Input::Toggle { switch: Switch::Log } if was_peeking && !self.is_on(Switch::Log) => {}
            Input::Toggle { switch } if self.is_on(*switch) => {
                self.switches.retain(|on| on != switch)
            }
            Input::Toggle { switch } => self.set(*switch),
            Input::Open { kind, files } => {
                files.iter().take(1).for_each(|file| self.open(*kind, file, host))
            }
            Input::ForgetMe => self.forget(host),
            Input::Teacher(action) => self.do_action(action, host),
            Input::Update(update) => self.do_update(update),
        }
        if !input.is_fleeting() {
            self.note_answers();
        }
    }

    fn set(&mut self, switch: Switch) {
        self.switches.extend(Some(switch).filter(|switch| !self.is_on(*switch)));
    }

    fn type_line(&mut self, line: &str, host: &mut dyn Host) {
        let shown = Some(line).filter(|line| {
            !line.trim().is_empty() && self.session.prompt().privacy != Privacy::Secret
        });
        self.drive(shown, host, |session, host| session.feed(Sender::Everyone, line, host));
        if self.is_busy() {
            self.screen = Screen::Activity;
        }
    }

    /// A line that a control made, whose refusal must be seen without the log.
    fn command(&mut self, line: &str, host: &mut dyn Host) {
        let (screen, was_busy) = (self.screen, self.is_busy());
        self.type_line(line.trim(), host);
        if was_busy && screen != Screen::Activity && self.session.is_free() {
            self.screen = screen;
        }
    }

    fn leave(&mut self, host: &mut dyn Host) {
        if self.is_following() {
            return self.drive(None, host, |session, host| session.leave(host));
        }
        self.go(Screen::Home, host);
    }

    fn tick(&mut self, milliseconds: u64, host: &mut dyn Host) {
        if shell::is_ticking(self) {
            self.act(None, &Action::Tick(milliseconds), host);
        }
    }

    fn open(&mut self, kind: FileKind, file: &Upload, host: &mut dyn Host) {
        match file.text() {
            Ok(text) => self.open_text(kind, &file.name, text, host),
            Err(error) => self.complain(format!("{} {error}", file.name)),
        }
    }

    pub(super) fn open_text(
        &mut self,
        kind: FileKind,
        name: &str,
        text: String,
        host: &mut dyn Host,
    ) {
        // With no dot, it would be taken for a built-in lesson.
        let name = if name.contains('.') { name.to_owned() } else { format!("{name}.frax") };
        self.files.retain(|(open, _)| *open != name);
        self.files.insert(0, (name.clone(), text));
        self.files.truncate(MAX_OPEN_FILES);
        match kind {
            FileKind::Lesson => self.take_opened_lesson(host),
            FileKind::SavedGame => self.begin(SessionCommand::Resume(name), host),
            FileKind::Deck => self.form.set("deck", &name),
        }
    }

    fn forget(&mut self, host: &mut dyn Host) {
        let Some(name) = self.session.student().map(String::from) else { return };
        let effects = vec![Effect::Forget { name: name.clone() }, super::teacher::forget(&name)];
        *self = Self { effects, ..Self::new(self.session.next_seed(), self.venue) };
        self.go(Screen::Home, host);
        self.trouble.say(Tone::Success, format!("This browser has forgotten {name}."));
    }
}
