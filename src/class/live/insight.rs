//! What a teacher should know now: who holds which mistake, who is stuck, and what needs a ruling.

use std::cmp::Reverse;

use super::plan::{Presence, TryAt};
use super::snapshot::{LiveStudent, RoomSnapshot};
use super::work::{QuestionWork, Try};
use crate::proof::Mistake;
use crate::words::counted;

const WRONG_TRIES_WHEN_STUCK: usize = 2;
const HELPS_WHEN_STUCK: usize = 3;
const IDLE_SECONDS_WHEN_STUCK: u64 = 120;

/// One child's try, and the question that it was at.
#[derive(Clone, Copy)]
pub(crate) struct StudentTry<'a> {
    pub(crate) child: &'a LiveStudent,
    pub(crate) at: TryAt,
    /// From 1.
    pub(crate) number: usize,
    pub(crate) go: &'a QuestionWork,
    pub(crate) tried: &'a Try,
}

pub(crate) struct MistakeGroup<'a> {
    pub(crate) mistake: &'static Mistake,
    /// Each child's latest try with it. Those who have not put it right come first.
    pub(crate) by: Vec<StudentTry<'a>>,
}

pub(crate) fn tries_by<'a>(
    class: &'a RoomSnapshot,
    child: &'a LiveStudent,
) -> impl Iterator<Item = StudentTry<'a>> {
    let at_task = class.plan.task_of(child.id).map(|task| task.id).zip(class.work_of(child));
    at_task.into_iter().flat_map(move |(task, work)| {
        work.tries().map(move |(index, go, tried)| {
            let at = TryAt { child: child.id, task, serial: tried.serial };
            StudentTry { child, at, number: index + 1, go, tried }
        })
    })
}

fn tries(class: &RoomSnapshot) -> impl Iterator<Item = StudentTry<'_>> {
    class.children.iter().flat_map(|child| tries_by(class, child))
}

/// Gathers those that are alike, in the order in which each kind is first met.
pub(super) fn grouped<T>(
    all: impl Iterator<Item = T>,
    is_alike: impl Fn(&T, &T) -> bool,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for one in all {
        match groups.iter_mut().find(|group| is_alike(&group[0], &one)) {
            Some(group) => group.push(one),
            None => groups.push(vec![one]),
        }
    }
    groups
}

/// One try for each child, the latest.
fn latest(mut tries: Vec<StudentTry<'_>>) -> Vec<StudentTry<'_>> {
    tries.reverse();
    tries.dedup_by_key(|seen| seen.child.id);
    tries.reverse();
    tries
}

/// The one that most children still hold comes first.
pub(crate) fn mistakes(class: &RoomSnapshot) -> Vec<MistakeGroup<'_>> {
    let named = tries(class).filter(|seen| seen.tried.mistake().is_some());
    let groups = grouped(named, |a, b| a.tried.mistake() == b.tried.mistake());
    let mut all: Vec<MistakeGroup<'_>> = groups
        .into_iter()
        .filter_map(|group| {
            Some(MistakeGroup { mistake: group[0].tried.mistake()?, by: latest(group) })
        })
        .collect();
    all.iter_mut().for_each(|made| made.by.sort_by_key(|seen| seen.go.effort().solved));
    all.sort_by_key(|made| Reverse((made.still_held(), made.by.len())));
    all
}

impl MistakeGroup<'_> {
    pub(crate) fn still_held(&self) -> usize {
        self.by.iter().filter(|seen| !seen.go.effort().solved).count()
    }
}

/// Identical answers that wait for a ruling, the commonest first.
pub(crate) fn doubts(class: &RoomSnapshot) -> Vec<Vec<StudentTry<'_>>> {
    let waiting =
        tries(class).filter(|seen| seen.tried.wants_a_ruling() && !seen.go.effort().solved);
    let groups = grouped(waiting, |a, b| {
        a.tried.key == b.tried.key && a.go.record.question == b.go.record.question
    });
    let mut groups: Vec<_> = groups.into_iter().map(latest).collect();
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// Why a child seems stuck, if they do.
pub(crate) fn stuck(class: &RoomSnapshot, child: &LiveStudent) -> Option<String> {
    let effort =
        &class.work_of(child)?.open().filter(|_| child.presence == Presence::Here)?.record.effort;
    if effort.wrong_tries >= WRONG_TRIES_WHEN_STUCK {
        Some(format!("{} wrong tries", effort.wrong_tries))
    } else if effort.helps >= HELPS_WHEN_STUCK {
        Some(counted(effort.helps, "hint"))
    } else {
        let is_idle = child.idle_seconds >= IDLE_SECONDS_WHEN_STUCK && !class.plan.is_paused;
        is_idle.then(|| format!("quiet for {} min", child.idle_seconds / 60))
    }
}
