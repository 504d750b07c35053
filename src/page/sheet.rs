//! What has been said about the question, the step or the move in hand.

use maud::{Markup, html};

use super::{events, worked};
use crate::engine::{Body, Posed, Reply, Tone};
use crate::session::Ending;

/// Past this many, the oldest marks make way, and the question stays.
const MAX_BODIES: usize = 120;

#[derive(Default)]
pub(super) struct Sheet {
    bodies: Vec<Body>,
    /// Where the latest reply starts.
    latest: usize,
    /// How many steps are shown of an explanation in that reply.
    unfolded: usize,
    /// Numbers the sheets, so that a new one is not taken for a change to the last.
    page: usize,
    /// It holds the last words of a lesson, practice or replay that ended so.
    pub(super) ending: Option<Ending>,
    /// Its question has just been answered rightly, so what was tapped or dragged stays in view.
    pub(super) is_solved: bool,
}

impl Sheet {
    pub(super) fn clear(&mut self) {
        *self = Self { page: self.page + 1, ..Self::default() };
    }

    pub(super) fn add(&mut self, reply: Reply) {
        if reply.events.is_empty() {
            return;
        }
        let kept = self.question_at().map_or(0, |at| at + 1);
        self.bodies.drain(kept..self.bodies.len().saturating_sub(MAX_BODIES).max(kept));
        (self.latest, self.unfolded) = (self.bodies.len(), 1);
        self.bodies.extend(reply.events.into_iter().map(|event| event.body));
    }

    pub(super) fn keep_only_the_question(&mut self) {
        self.bodies.truncate(self.question_at().map_or(0, |at| at + 1));
        (self.latest, self.is_solved) = (self.bodies.len(), false);
    }

    pub(super) fn unfold(&mut self, steps: usize) {
        self.unfolded = steps.max(1);
    }

    fn question_at(&self) -> Option<usize> {
        self.bodies.iter().position(|body| matches!(body, Body::Question(_)))
    }

    pub(super) fn has_question(&self) -> bool {
        self.question_at().is_some()
    }

    pub(super) fn posed(&self) -> Option<&Posed> {
        if let Body::Question(posed) = &self.bodies[self.question_at()?] {
            Some(posed)
        } else {
            None
        }
    }

    /// What a voice would read: the question, and the latest that was said of it.
    pub(super) fn spoken(&self) -> String {
        let end = self.question_at().map_or(self.bodies.len(), |at| at + 1);
        let bodies = self.bodies[..end].iter().chain(&self.bodies[self.latest.max(end)..]);
        bodies.filter_map(events::spoken).collect::<Vec<_>>().join(" ")
    }

    /// Up to the end of the question.
    pub(super) fn question(&self) -> Markup {
        self.draw(0..self.question_at().map_or(0, |at| at + 1), |_| true)
    }

    /// The same as `marks`, with all but the latest folded away.
    pub(super) fn feedback(&self, is_wanted: fn(&Body) -> bool) -> Markup {
        let start = self.question_at().map_or(0, |at| at + 1);
        let latest = self.latest.max(start);
        let earlier = self.draw(start..latest, is_wanted);
        html! {
            (self.draw(latest..self.bodies.len(), is_wanted))
            @if !earlier.0.is_empty() { details.earlier id={ "earlier-" (self.page) } { summary { "Earlier" } (earlier) } }
        }
    }

    /// All that follows the question, or all of it if there is none.
    pub(super) fn marks(&self, is_wanted: fn(&Body) -> bool) -> Markup {
        self.draw(self.question_at().map_or(0, |at| at + 1)..self.bodies.len(), is_wanted)
    }

    fn draw(&self, range: std::ops::Range<usize>, is_wanted: fn(&Body) -> bool) -> Markup {
        let stepped = (self.latest.max(range.start)..range.end)
            .find(|at| matches!(self.bodies[*at], Body::Worked(_)));
        let mut parts = Vec::new();
        let mut bodies =
            range.map(|at| (at, &self.bodies[at])).filter(|(_, body)| is_wanted(body)).peekable();
        while let Some((at, body)) = bodies.next() {
            let id = format!("said-{}-{at}", self.page);
            let Body::Worked(solution) = body else {
                let class = match body {
                    Body::Marked { holds: true, .. } => "true",
                    Body::Text(Tone::Question, _) => "asked",
                    _ => "",
                };
                parts.extend(events::drawn(body).map(
                    |drawn| html! { div id=(id) .(class) .latest[at >= self.latest] { (drawn) } },
                ));
                continue;
            };
            let bars =
                bodies.next_if(|(_, next)| matches!(next, Body::Bars(..))).map(|(_, bars)| bars);
            let shown = if Some(at) == stepped { self.unfolded } else { usize::MAX };
            parts.push(html! { div id=(id) .latest[at >= self.latest] { (worked::unfolding(solution, bars, shown, &id)) } });
            // The conclusion waits for the last step.
            if shown < worked::step_count(solution) {
                break;
            }
        }
        html! { @if !parts.is_empty() { div.sheet { @for part in parts { (part) } } } }
    }
}
