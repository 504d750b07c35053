//! One teacher's tab: what it shows, and what each command does to the plan.

use std::collections::{BTreeMap, BTreeSet};

use super::commands::{Panel, TeacherCommand, WorkChoice};
use super::setting::{TaskBuilder, TaskError};
use crate::class::StudentId;
use crate::class::live::mistakes;
use crate::class::live::{LiveStudent, RoomSnapshot};
use crate::class::live::{LiveTask, Plan, Presence, Projected, Ruled, TaskKind};
use crate::exercise::Drill;
use crate::lesson::built_in;
use crate::page::game_form::GameForm;
use crate::proof::Mistake;

pub(super) const TABLE_SIZES: std::ops::RangeInclusive<usize> = 3..=6;

const QUESTIONS_OF_PRACTICE: usize = 8;
/// Few, since the rest of the class goes on meanwhile.
const QUESTIONS_OF_A_DETOUR: usize = 4;

pub(crate) struct Console {
    pub(super) panel: Panel,
    /// Whom the next task is for. With nobody in it, everyone.
    pub(super) group: BTreeSet<StudentId>,
    pub(super) form: GameForm,
    pub(super) most_at_a_table: usize,
    /// In the order in which they were first seen, so that each keeps its letter.
    pub(super) lettered: Vec<&'static Mistake>,
    /// Why the last command did nothing, or what there is to know about it.
    pub(crate) notes: Vec<String>,
}

/// What a command needs of the host, beyond a change to the plan.
pub(crate) enum HostCommand {
    Enrol(String),
    StandIn(StudentId),
    Disown(StudentId),
    /// The stranger who holds some work, and whose it is.
    Settle(StudentId, Option<StudentId>),
    End,
}

impl Default for Console {
    fn default() -> Self {
        Self {
            panel: Panel::default(),
            group: BTreeSet::new(),
            form: GameForm::default(),
            most_at_a_table: 4,
            lettered: Vec::new(),
            notes: Vec::new(),
        }
    }
}

impl Console {
    /// `seed` must be one that no child can guess.
    pub(crate) fn take(
        &mut self,
        command: TeacherCommand,
        class: &RoomSnapshot,
        plan: &mut Plan,
        seed: u64,
    ) -> Option<HostCommand> {
        self.notes.clear();
        let mut edited = plan.clone();
        match self.obey(command, class, &mut TaskBuilder { plan: &mut edited, seed }) {
            Ok(wanted) => {
                *plan = edited;
                wanted
            }
            Err(unfit) => {
                self.notes.push(unfit.to_string());
                None
            }
        }
    }

    fn obey(
        &mut self,
        command: TeacherCommand,
        class: &RoomSnapshot,
        builder: &mut TaskBuilder<'_>,
    ) -> Result<Option<HostCommand>, TaskError> {
        let plan = &mut *builder.plan;
        match command {
            TeacherCommand::Show { panel } => self.panel = panel,
            TeacherCommand::Choose { child } if self.group.contains(&child) => {
                _ = self.group.remove(&child)
            }
            TeacherCommand::Choose { child } => _ = self.group.insert(child),
            TeacherCommand::ChooseEveryone => self.group.clear(),
            TeacherCommand::Setup { change, text } => self.form.change(&change, &text),
            TeacherCommand::Seats { most } => {
                self.most_at_a_table = most.clamp(*TABLE_SIZES.start(), *TABLE_SIZES.end());
            }
            TeacherCommand::Set { work } => {
                let task = self.task_for(&work, class, builder)?;
                self.set(task, class, builder.plan);
            }
            TeacherCommand::SetFile { files } => {
                let Some(file) = files.first() else { return Ok(None) };
                let text =
                    file.text().map_err(|why| TaskError::Unread(format!("{} {why}", file.name)))?;
                let task = builder.lesson(&file.name, text)?;
                self.set(Some(task), class, builder.plan);
            }
            TeacherCommand::SetRound { goal, bids } => {
                let task = builder.round(&goal, &bids)?;
                self.set(Some(task), class, builder.plan);
            }
            TeacherCommand::DealIn { task } => {
                builder.deal_in(task, self.most_at_a_table, &Vec::from_iter(class.latecomers()))?;
            }
            TeacherCommand::Reteach { mistake } => {
                for (about, children) in to_reteach(class, &mistake) {
                    let task = builder.practice(&about, QUESTIONS_OF_A_DETOUR)?;
                    builder.plan.send_on_detour(&children, task);
                }
            }
            TeacherCommand::Recall { task } => plan.end_detours(|_, detour| detour == task),
            TeacherCommand::ShowRoute { task, route } => {
                let was_shown = plan.routes.contains(&route);
                plan.routes.retain(|shown| shown.strategy != route.strategy);
                plan.routes.extend(Some(route).filter(|_| !was_shown));
                plan.projected = Projected::Routes(task);
            }
            TeacherCommand::Disown { child } => {
                self.panel = Panel::Class;
                return Ok(Some(HostCommand::Disown(child)));
            }
            TeacherCommand::Settle { holder, to } => {
                return Ok(Some(HostCommand::Settle(holder, to)));
            }
            TeacherCommand::Pace { task, questions } => {
                plan.tasks.iter_mut().filter(|it| it.id == task).for_each(|it| it.pace = questions);
            }
            TeacherCommand::Pause { is_on } => plan.is_paused = is_on,
            TeacherCommand::Lock { is_on } => plan.is_locked = is_on,
            TeacherCommand::Project { what } => plan.projected = what,
            TeacherCommand::Rule { at, ruling } => {
                let found = class.try_at(at).filter(|_| plan.seat_of(at.child).is_none());
                let Some((go, tried)) = found else { return Ok(None) };
                let (question, key) = (go.record.question.clone(), tried.key.clone());
                plan.rulings.retain(|ruled| ruled.question != question || ruled.key != key);
                plan.rulings.push(Ruled { at, question, key, ruling });
            }
            TeacherCommand::Remove { child } => _ = plan.devices.remove(&child),
            TeacherCommand::Address { address } => plan.address = Some(address),
            TeacherCommand::StandIn { child } => return Ok(Some(HostCommand::StandIn(child))),
            TeacherCommand::Enrol { names } => return Ok(Some(HostCommand::Enrol(names))),
            TeacherCommand::End => {
                *self = Self::default();
                return Ok(Some(HostCommand::End));
            }
        }
        Ok(None)
    }

    fn chosen<'a>(&self, class: &'a RoomSnapshot) -> impl Iterator<Item = &'a LiveStudent> {
        class
            .children
            .iter()
            .filter(|child| self.group.is_empty() || self.group.contains(&child.id))
    }

    fn task_for(
        &self,
        work: &WorkChoice,
        class: &RoomSnapshot,
        builder: &mut TaskBuilder<'_>,
    ) -> Result<Option<LiveTask>, TaskError> {
        Ok(Some(match work {
            WorkChoice::Lesson(name) => {
                builder.lesson(name, built_in(name).map_err(TaskError::unread)?.to_owned())?
            }
            WorkChoice::Practice(topic) => builder.practice(topic, QUESTIONS_OF_PRACTICE)?,
            WorkChoice::Placement => builder.placement(),
            WorkChoice::Game => {
                let here = self.chosen(class).filter(|child| child.presence != Presence::Absent);
                builder.game(&self.form, self.most_at_a_table, &here.collect::<Vec<_>>())?
            }
            WorkChoice::OwnChoice => return Ok(None),
        }))
    }

    fn set(&mut self, task: Option<LiveTask>, class: &RoomSnapshot, plan: &mut Plan) {
        let mut children: Vec<StudentId> = self.chosen(class).map(|child| child.id).collect();
        // Children who are given what others are at join them, in the same grid and at the same pace.
        let task = task.map(|task| {
            let is_the_same = |it: &&LiveTask| {
                it.lesson().is_some() && it.kind == task.kind && !self.group.is_empty()
            };
            plan.tasks.iter().find(is_the_same).cloned().unwrap_or(task)
        });
        if self.group.is_empty() {
            plan.for_everyone = task.as_ref().filter(|it| it.seatings().is_empty()).map(|it| it.id);
        }
        match task.as_ref().map(|task| (task.id, &task.kind)) {
            Some((_, TaskKind::Game(tables))) => {
                plan.assign(&children, None);
                children =
                    tables.iter().flat_map(|table| &table.children).map(|(id, _)| *id).collect();
            }
            Some((id, TaskKind::Round(_))) if plan.task(Some(&id)).is_none() => {
                (plan.projected, plan.routes) = (Projected::Round(id), Vec::new());
            }
            _ => {}
        }
        plan.assign(&children, task);
        if self.group.is_empty() {
            self.lettered.clear();
        }
        self.group.clear();
        self.panel = Panel::Class;
    }
}

/// Those who have made a mistake, by the practice that they need: in the operation that they slipped in.
fn to_reteach(class: &RoomSnapshot, mistake: &str) -> BTreeMap<String, Vec<StudentId>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for made in mistakes(class).into_iter().filter(|made| made.mistake.name == mistake) {
        let home = Drill::bringing_back(made.mistake).map(|drill| drill.topic);
        for seen in made.by.iter().filter(|seen| class.plan.seat_of(seen.child.id).is_none()) {
            let about = match seen.go.record.practice().filter(|drill| Some(drill.topic) != home) {
                Some(drill) => format!("{} level {}", drill.topic.name, drill.level + 1),
                None => mistake.to_owned(),
            };
            groups.entry(about).or_default().push(seen.child.id);
        }
    }
    groups
}
