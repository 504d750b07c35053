//! One teacher's tab: what it shows, and what each order does to the plan.

use std::collections::BTreeSet;

use super::insight::mistakes;
use super::orders::{Order, Panel, Wanted};
use super::plan::{Kind, Plan, Presence, Projected, Ruled, Task};
use super::roll::{Child, Class};
use super::seating::ChildId;
use super::setting::{Setter, Unfit};
use crate::lesson::built_in;
use crate::page::game_form::GameForm;
use crate::proof::Mistake;

pub(super) const TABLE_SIZES: std::ops::RangeInclusive<usize> = 3..=6;

pub(crate) struct Console {
    pub(super) panel: Panel,
    /// Whom the next task is for. With nobody in it, everyone.
    pub(super) group: BTreeSet<ChildId>,
    pub(super) form: GameForm,
    pub(super) most_at_a_table: usize,
    /// In the order in which they were first seen, so that each keeps its letter.
    pub(super) lettered: Vec<&'static Mistake>,
    /// Why the last order did nothing, or what there is to know about it.
    pub(crate) notes: Vec<String>,
}

/// What an order needs of the host, beyond a change to the plan.
pub(crate) enum Wish {
    Enrol(String),
    StandIn(ChildId),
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
        order: Order,
        class: &Class,
        plan: &mut Plan,
        seed: u64,
    ) -> Option<Wish> {
        self.notes.clear();
        let mut edited = plan.clone();
        match self.obey(order, class, &mut Setter { plan: &mut edited, seed }) {
            Ok(wish) => {
                *plan = edited;
                wish
            }
            Err(unfit) => {
                self.notes.push(unfit.to_string());
                None
            }
        }
    }

    fn obey(
        &mut self,
        order: Order,
        class: &Class,
        setter: &mut Setter<'_>,
    ) -> Result<Option<Wish>, Unfit> {
        let plan = &mut *setter.plan;
        match order {
            Order::Show { panel } => self.panel = panel,
            Order::Choose { child } if self.group.contains(&child) => _ = self.group.remove(&child),
            Order::Choose { child } => _ = self.group.insert(child),
            Order::ChooseEveryone => self.group.clear(),
            Order::Setup { change, text } => self.form.change(&change, &text),
            Order::Seats { most } => {
                self.most_at_a_table = most.clamp(*TABLE_SIZES.start(), *TABLE_SIZES.end());
            }
            Order::Set { work } => {
                let task = self.task_for(&work, class, setter)?;
                self.set(task, class, setter.plan);
            }
            Order::SetFile { files } => {
                let Some(file) = files.first() else { return Ok(None) };
                let text =
                    file.text().map_err(|why| Unfit::Unread(format!("{} {why}", file.name)))?;
                let task = setter.lesson(&file.name, text)?;
                self.set(Some(task), class, setter.plan);
            }
            Order::SetRound { goal, bids } => {
                let task = setter.round(&goal, &bids)?;
                self.set(Some(task), class, setter.plan);
            }
            Order::DealIn { task } => {
                setter.deal_in(task, self.most_at_a_table, &Vec::from_iter(class.latecomers()))?;
            }
            Order::Reteach { mistake } => {
                let made = mistakes(class).into_iter().filter(|made| made.mistake.name == mistake);
                let children: Vec<_> =
                    made.flat_map(|made| made.by).map(|by| by.child.id).collect();
                let task = setter.practice(&mistake)?;
                setter.plan.assign(&children, Some(task));
            }
            Order::Pace { task, questions } => {
                plan.tasks.iter_mut().filter(|it| it.id == task).for_each(|it| it.pace = questions);
            }
            Order::Pause { is_on } => plan.is_paused = is_on,
            Order::Lock { is_on } => plan.is_locked = is_on,
            Order::Project { what } => plan.projected = what,
            Order::Rule { at, ruling } => {
                let found = class.try_at(at).filter(|_| plan.seat_of(at.child).is_none());
                let Some((go, tried)) = found else { return Ok(None) };
                let (question, key) = (go.question.clone(), tried.key.clone());
                plan.rulings.retain(|ruled| ruled.question != question || ruled.key != key);
                plan.rulings.push(Ruled { task: at.task, question, key, ruling });
            }
            Order::Remove { child } => _ = plan.devices.remove(&child),
            Order::Address { address } => plan.address = Some(address),
            Order::StandIn { child } => return Ok(Some(Wish::StandIn(child))),
            Order::Enrol { names } => return Ok(Some(Wish::Enrol(names))),
            Order::End => {
                *self = Self::default();
                return Ok(Some(Wish::End));
            }
        }
        Ok(None)
    }

    fn chosen<'a>(&self, class: &'a Class) -> impl Iterator<Item = &'a Child> {
        class
            .children
            .iter()
            .filter(|child| self.group.is_empty() || self.group.contains(&child.id))
    }

    fn task_for(
        &self,
        work: &Wanted,
        class: &Class,
        setter: &mut Setter<'_>,
    ) -> Result<Option<Task>, Unfit> {
        Ok(Some(match work {
            Wanted::Lesson(name) => {
                setter.lesson(name, built_in(name).map_err(Unfit::unread)?.to_owned())?
            }
            Wanted::Practice(topic) => setter.practice(topic)?,
            Wanted::Game => {
                let here = self.chosen(class).filter(|child| child.presence != Presence::Absent);
                setter.game(&self.form, self.most_at_a_table, &here.collect::<Vec<_>>())?
            }
            Wanted::OwnChoice => return Ok(None),
        }))
    }

    fn set(&mut self, task: Option<Task>, class: &Class, plan: &mut Plan) {
        let mut children: Vec<ChildId> = self.chosen(class).map(|child| child.id).collect();
        match task.as_ref().map(|task| (task.id, &task.kind)) {
            Some((_, Kind::Game(tables))) => {
                plan.assign(&children, None);
                children =
                    tables.iter().flat_map(|table| &table.children).map(|(id, _)| *id).collect();
            }
            Some((id, Kind::Round(_))) => plan.projected = Projected::Round(id),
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
