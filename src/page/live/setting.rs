//! Makes a task of what the teacher chose, or says why it cannot be set.

use std::sync::Arc;

use crate::class::live::LiveStudent;
use crate::class::live::Seating;
use crate::class::live::{LiveTask, Plan, TaskKind};
use crate::engine::{Engine, Mode};
use crate::exercise::{Dealer, Practice, USUAL_MAX_DENOMINATOR};
use crate::games::{Chance, SetupError};
use crate::lesson::{Lesson, check};
use crate::page::game_form::GameForm;
use crate::page::menus::game_title;
use crate::page::teacher::MAX_LESSON_BYTES;
use crate::session::title_of;
use crate::syntax::{Card, Message};
use crate::words::{read_card, read_cards};

const FEWEST_AT_FRAX: usize = 3;
const ROUND_TITLE: &str = "A round for the whole class";

#[derive(Debug, thiserror::Error)]
pub(super) enum TaskError {
    #[error("That lesson has a fault, which the teacher's corner will help you mend. {0}")]
    Faulty(String),
    #[error("A lesson for a live class may have up to 250 kB.")]
    Long,
    #[error("Nobody is here to play yet. A game is dealt to the children who have joined.")]
    NoPlayers,
    #[error("{0}")]
    Unread(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{0}")]
    Undealt(Message),
}

impl TaskError {
    pub(super) fn unread(why: impl ToString) -> Self {
        Self::Unread(why.to_string())
    }
}

/// Issues the IDs and the seed of one task.
pub(super) struct TaskBuilder<'a> {
    pub(super) plan: &'a mut Plan,
    pub(super) seed: u64,
}

impl TaskBuilder<'_> {
    fn task(&mut self, title: String, kind: TaskKind, questions: usize) -> LiveTask {
        LiveTask { id: self.plan.issue_id(), title, seed: self.seed, kind, questions, pace: None }
    }

    pub(super) fn lesson(&mut self, name: &str, text: String) -> Result<LiveTask, TaskError> {
        self.checked(name, text, TaskKind::Lesson)
    }

    fn checked(
        &mut self,
        name: &str,
        text: String,
        kind: fn(String) -> TaskKind,
    ) -> Result<LiveTask, TaskError> {
        if text.len() > MAX_LESSON_BYTES {
            return Err(TaskError::Long);
        }
        let lesson = Arc::new(Lesson::read(&text));
        match check(&lesson).faults.first() {
            Some(fault) => Err(TaskError::Faulty(fault.located_in(name))),
            None => Ok(self.task(title_of(&lesson, name), kind(text), lesson.question_count())),
        }
    }

    /// `about` is a topic, a mistake or nothing.
    pub(super) fn practice(&mut self, about: &str, count: usize) -> Result<LiveTask, TaskError> {
        let words = format!("{about} {count}");
        let Practice { topic, .. } = Practice::read(&words).map_err(TaskError::unread)?;
        let title = format!("Practice: {}", topic.map_or("a mix", |topic| topic.title));
        Ok(self.task(title, TaskKind::Practice(words), count))
    }

    pub(super) fn placement(&mut self) -> LiveTask {
        self.task("Placement".to_owned(), TaskKind::Practice("placement".to_owned()), 0)
    }

    pub(super) fn round(&mut self, goal: &str, bids: &str) -> Result<LiveTask, TaskError> {
        let text = if goal.trim().is_empty() && bids.trim().is_empty() {
            let dealer = &mut Dealer::new(USUAL_MAX_DENOMINATOR, Chance::new(self.seed, 0));
            let one = Practice::read("bounds 1 level 1").map_err(TaskError::unread)?;
            one.sheet(dealer).as_lesson(ROUND_TITLE)
        } else {
            let goal =
                read_card(goal).map_err(|why| TaskError::Unread(format!("The GOAL: {why}")))?;
            let bids =
                read_cards(bids).map_err(|why| TaskError::Unread(format!("The bids: {why}")))?;
            let bids = Card::list(&bids);
            format!("frax 1\ntitle {ROUND_TITLE}\nexercise round\ngoal {goal}\nbids {bids}\nend\n")
        };
        self.checked("The round", text, TaskKind::Round)
    }

    pub(super) fn game(
        &mut self,
        form: &GameForm,
        most: usize,
        children: &[&LiveStudent],
    ) -> Result<LiveTask, TaskError> {
        let like = Seating {
            game: form.game.to_owned(),
            options: form.options.clone(),
            ..Seating::default()
        };
        let tables = self.tables(&like, most, children)?;
        Ok(self.task(game_title(form.game).to_owned(), TaskKind::Game(tables), 0))
    }

    /// Adds tables to a game that is under way, and disturbs none that it has.
    pub(super) fn deal_in(
        &mut self,
        task: u64,
        most: usize,
        children: &[&LiveStudent],
    ) -> Result<(), TaskError> {
        let Some(at) = self.plan.tasks.iter().position(|it| it.id == task) else { return Ok(()) };
        let mut tables = self.plan.tasks[at].seatings().to_vec();
        let Some(like) = tables.first() else { return Ok(()) };
        let more = self.tables(like, most, children)?;
        tables.extend(more);
        self.plan.tasks[at].kind = TaskKind::Game(tables);
        self.plan.assigned.extend(children.iter().map(|child| (child.id, task)));
        Ok(())
    }

    /// Tables at the same game as `like`, as even as can be. Computers fill the empty seats.
    fn tables(
        &mut self,
        like: &Seating,
        most: usize,
        children: &[&LiveStudent],
    ) -> Result<Vec<Seating>, TaskError> {
        if children.is_empty() {
            return Err(TaskError::NoPlayers);
        }
        let (fewest, most) = if like.is_frax() { (FEWEST_AT_FRAX, most) } else { (2, 2) };
        let count = children.len().div_ceil(most);
        let start_of = |table: usize| table * children.len() / count;
        let deal = |table: usize| {
            let (id, seated) =
                (self.plan.issue_id(), &children[start_of(table)..start_of(table + 1)]);
            let seating = Seating {
                id,
                seed: self.seed.wrapping_add(id << 32),
                children: seated.iter().map(|child| (child.id, child.name.clone())).collect(),
                computers: fewest.saturating_sub(seated.len()),
                ..like.clone()
            };
            let trial = Engine::new(Mode::Live, 0).play(&seating.setup(0)?, None);
            trial.map(|_| seating).map_err(|refusal| TaskError::Undealt(refusal.message))
        };
        (0..count).map(deal).collect()
    }
}
