//! The steps of a lesson or a replay that have been shown, for Back.

use std::collections::VecDeque;

use crate::engine::{Reply, View};

const MAX_STEPS: usize = 200;

#[derive(Default)]
pub(super) struct Trail {
    steps: VecDeque<(Reply, View)>,
    /// How many steps before the latest the reader is.
    behind: usize,
}

impl Trail {
    pub(super) fn add(&mut self, reply: &Reply, view: View) {
        self.steps.push_back((reply.clone(), View { table: view.table, ..View::default() }));
        self.steps.drain(..self.steps.len().saturating_sub(MAX_STEPS));
    }

    pub(super) fn earlier(&self) -> usize {
        self.steps.len().saturating_sub(self.behind + 1)
    }

    /// What was on the table then, if the reader has gone back.
    pub(super) fn earlier_view(&self) -> Option<View> {
        self.current().filter(|_| self.behind > 0).map(|(_, view)| view.clone())
    }

    pub(super) fn back(&mut self) -> Option<Reply> {
        self.behind += usize::from(self.earlier() > 0);
        self.current().map(|(reply, _)| reply.clone())
    }

    /// `None` at the latest step.
    pub(super) fn forward(&mut self) -> Option<Reply> {
        self.behind = self.behind.checked_sub(1)?;
        self.current().map(|(reply, _)| reply.clone())
    }

    pub(super) fn catch_up(&mut self) {
        self.behind = 0;
    }

    fn current(&self) -> Option<&(Reply, View)> {
        self.steps.iter().rev().nth(self.behind)
    }
}
