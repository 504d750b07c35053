//! The live grid: each task's children by question, or its tables.

use maud::{Markup, html};

use super::commands::{Panel, TeacherCommand};
use super::console::Console;
use super::parts::{json, tap};
use super::table_card::table_card;
use crate::class::live::stuck;
use crate::class::live::{LiveStudent, RoomSnapshot};
use crate::class::live::{LiveTask, Presence, Projected, TaskKind};
use crate::class::live::{QuestionWork, Try};
use crate::proof::Mistake;
use crate::words::listed;

/// Past this many, only the latest questions are in the grid.
const MAX_COLUMNS: usize = 24;
const COLOURS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    FirstTry,
    Solved,
    Wrong,
    Unsure,
    Working,
    Skipped,
}

const CELLS: [(Cell, &str, &str, &str); 6] = [
    (Cell::FirstTry, "first", "✓", "right first time"),
    (Cell::Solved, "solved", "✓", "right in the end"),
    (Cell::Wrong, "wrong", "✗", "wrong so far"),
    (Cell::Unsure, "unsure", "?", "for your eye"),
    (Cell::Working, "working", "•", "working"),
    (Cell::Skipped, "skipped", "–", "skipped"),
];

impl Cell {
    fn of(go: &QuestionWork) -> Self {
        match go.effort() {
            effort if effort.is_first_try() => Self::FirstTry,
            effort if effort.solved => Self::Solved,
            _ if go.tries.last().is_some_and(Try::wants_a_ruling) => Self::Unsure,
            effort if effort.wrong_tries > 0 || go.tries.iter().any(Try::is_wrong) => Self::Wrong,
            _ if go.is_open => Self::Working,
            _ => Self::Skipped,
        }
    }
}

impl Console {
    /// The mistake's letter, on its colour.
    pub(super) fn badge(&self, mistake: &Mistake, is_mended: bool) -> Markup {
        let at = self.lettered.iter().position(|known| *known == mistake).unwrap_or_default();
        let letter = ('A'..='Z').chain('a'..='z').nth(at).unwrap_or('✗');
        html! { span class={ "cell slip slip-" (at % COLOURS) @if is_mended { " mended" } } title=(mistake.summary) { (letter) } }
    }

    pub(super) fn cell(&self, number: usize, go: Option<&QuestionWork>) -> Markup {
        let Some(go) = go else { return html! { span.cell {} } };
        let (_, class, sign, words) = CELLS[Cell::of(go) as usize];
        let mistake = go.effort().mistakes.last();
        html! {
            span.unseen { " " (number) ": " (words) @if let Some(mistake) = mistake { ", " (mistake.name) } "." }
            span.shown aria-hidden="true" {
                @match mistake {
                    Some(mistake) => (self.badge(mistake, go.effort().solved)),
                    None => span class={ "cell " (class) } { (sign) },
                }
            }
        }
    }

    pub(super) fn grid(&self, class: &RoomSnapshot) -> Markup {
        let free: Vec<&LiveStudent> = class.doing(None).collect();
        let late: Vec<&str> = class.latecomers().map(|child| child.name.as_str()).collect();
        html! {
            @for task in &class.plan.tasks {
                section.task id={ "task-" (task.id) } aria-label=(task.title) {
                    @match &task.kind {
                        TaskKind::Game(tables) => {
                            div.row.heading {
                                h2 { (task.title) }
                                @if !late.is_empty() { (tap("go", &TeacherCommand::DealIn { task: task.id }, html! { "Deal in " (listed(&late, "and")) })) }
                            }
                            div.tables { @for (seating, number) in tables.iter().zip(1..) { (table_card(class, seating, number)) } }
                        },
                        _ => (self.questions(class, task)),
                    }
                }
            }
            @if !free.is_empty() {
                section.task #free aria-label="With nothing set" {
                    h2 { @if class.plan.tasks.is_empty() { "Who is here" } @else { "Choosing for themselves" } }
                    div.children.bare { @for child in free { (self.row(class, child, 0..0)) } }
                }
            }
        }
    }

    fn questions(&self, class: &RoomSnapshot, task: &LiveTask) -> Markup {
        let children: Vec<&LiveStudent> = class.doing(Some(task.id)).collect();
        let works: Vec<_> = children.iter().filter_map(|child| class.work_of(child)).collect();
        let reached = works.iter().map(|work| work.goes.len()).max().unwrap_or(0);
        let first = reached.saturating_sub(MAX_COLUMNS);
        let columns = first..reached.max(task.questions).min(first + MAX_COLUMNS);
        let pace = |questions| TeacherCommand::Pace { task: task.id, questions };
        html! {
            div.row.heading {
                h2 { (task.title) }
                @if let TaskKind::Round(_) = task.kind {
                    (tap("", &TeacherCommand::Project { what: Projected::Round(task.id) }, "Project the round"))
                    (tap("go", &TeacherCommand::Show { panel: Panel::Routes(task.id) }, "Choose proofs to project"))
                } @else if class.plan.detours.values().any(|detour| *detour == task.id) {
                    small { "Then they go back to their places" }
                    (tap("", &TeacherCommand::Recall { task: task.id }, "Bring them back now"))
                } @else if let Some(last) = task.pace {
                    span { "They wait after question " (last) }
                    (tap("go", &pace(Some(last + 1)), "Open the next"))
                    (tap("quiet", &pace(None), "Own pace"))
                } @else { small { "Tap a question to make them wait after it" } }
            }
            div.columns {
                @for at in columns.clone() {
                    @let cells: Vec<Cell> = works.iter().filter_map(|work| work.goes.get(at)).map(|go| Cell::of(go)).collect();
                    @let right = cells.iter().filter(|cell| matches!(cell, Cell::FirstTry | Cell::Solved)).count();
                    button.column.shut[task.pace.is_some_and(|pace| at >= pace)] data-send=(json(&pace(Some(at + 1))))
                        title=[works.iter().find_map(|work| work.goes.get(at)).map(|go| &go.record.question)] {
                        span { span.unseen { "Wait after question " } b { (at + 1) } " " small { (right) span.unseen { " right" } span aria-hidden="true" { " ✓" } } }
                        (stack(&cells, works.len()))
                    }
                }
            }
            div.children.long[columns.len() > 10].bare[columns.len() < 3] { @for child in children { (self.row(class, child, columns.clone())) } }
        }
    }

    fn row(
        &self,
        class: &RoomSnapshot,
        child: &LiveStudent,
        columns: std::ops::Range<usize>,
    ) -> Markup {
        let (work, is_stuck) = (class.work_of(child), stuck(class, child).is_some());
        let note = match child.presence {
            Presence::Absent => "not joined",
            Presence::Away => "away",
            _ if is_stuck => "stuck",
            _ if work.is_some_and(|work| work.is_finished) => "finished",
            Presence::Here => "",
        };
        html! {
            button.child.stuck[is_stuck].out[child.presence != Presence::Here] id={ "child-" (child.id) }
                data-send=(json(&TeacherCommand::Show { panel: Panel::Child(child.id) })) {
                span.who { b.long[child.name.chars().count() > 8] { (child.name) } " " small { (note) } }
                span.cells { @for at in columns { (self.cell(at + 1, work.and_then(|work| work.goes.get(at)).map(|go| &**go))) } }
            }
        }
    }
}

/// How the class stands at one question, as a bar.
fn stack(cells: &[Cell], children: usize) -> Markup {
    let parts = CELLS.iter().scan(0, |from, (kind, class, ..)| {
        let count = cells.iter().filter(|cell| *cell == kind).count();
        *from += count;
        Some((class, *from - count, count))
    });
    html! {
        svg.stack viewBox={ "0 0 " (children.max(1)) " 1" } preserveAspectRatio="none" aria-hidden="true" {
            @for (class, from, count) in parts { rect class=(class) x=(from) width=(count) height="1" {} }
        }
    }
}

pub(super) fn legend() -> Markup {
    html! {
        p.legend aria-hidden="true" {
            @for (_, class, sign, words) in CELLS { span { span class={ "cell " (class) } { (sign) } (words) } }
            span { span class="cell slip slip-0" { "A" } "a named mistake" }
            span { span class="cell slip slip-0 mended" { "A" } "put right" }
        }
    }
}
