//! The teacher's screen.

use maud::{Markup, html};

use super::commands::{Panel, TeacherCommand};
use super::console::Console;
use super::grid::legend;
use super::joining::{first_steps, joining, no_names_yet};
use super::parts::{frame, json, tap, typeset};
use super::routes;
use crate::class::live::{LiveStudent, RoomSnapshot};
use crate::class::live::{LiveTask, Presence, Projected};
use crate::class::live::{MistakeGroup, StudentTry, doubts, mistakes, stuck, tries_by};
use crate::class::{Ruling, StudentId};
use crate::page::protocol::Frame;

/// So that the mistakes below them stay in sight.
const DOUBTS_UNFOLDED: usize = 2;
const MAX_DOUBTS: usize = 20;

fn show(class: &str, panel: Panel, label: impl maud::Render) -> Markup {
    tap(class, &TeacherCommand::Show { panel }, label)
}

fn project(seen: &StudentTry<'_>, label: &str) -> Markup {
    tap("", &TeacherCommand::Project { what: Projected::Working(seen.at) }, label)
}

fn rule(seen: &StudentTry<'_>, ruling: Ruling) -> Markup {
    let (class, label) = if ruling == Ruling::Accept {
        ("accept", "✓ Right")
    } else {
        ("danger", "✗ Not right")
    };
    tap(class, &TeacherCommand::Rule { at: seen.at, ruling }, label)
}

impl Console {
    pub(crate) fn frame(&mut self, class: &RoomSnapshot) -> Frame {
        let made = mistakes(class);
        for MistakeGroup { mistake, .. } in &made {
            self.lettered.extend(Some(*mistake).filter(|it| !self.lettered.contains(it)));
        }
        let has_questions = class.plan.tasks.iter().any(|task| task.seatings().is_empty());
        let is_marked = class.plan.tasks.iter().any(LiveTask::is_marked);
        let page = html! {
            (self.header(class))
            main #teacher tabindex="-1" {
                @for (holder, name) in &class.plan.set_aside { (set_aside(class, *holder, name)) }
                @match self.panel {
                    _ if class.children.is_empty() => (no_names_yet(class)),
                    Panel::Joining => (joining(class)),
                    Panel::Routes(task) => (routes::choosing(class, task)),
                    Panel::Class if class.plan.tasks.is_empty() => div.live #lobby { (joining(class)) div { (first_steps()) (self.grid(class)) } },
                    Panel::Class | Panel::Child(_) => div.live #live {
                        div.grid { (self.grid(class)) @if has_questions { (legend()) } }
                        @match self.panel {
                            Panel::Child(id) => @if let Some(child) = class.child(id) { (self.one_child(class, child)) },
                            _ => @if is_marked { (self.now(class, &made)) },
                        }
                    },
                    _ => (self.chooser(class)),
                }
            }
            div #trouble role="alert" { @for note in &self.notes { p.note { (note) } } }
        };
        frame(&class.name, page)
    }

    fn header(&self, class: &RoomSnapshot) -> Markup {
        let plan = &class.plan;
        let here = class.count_here();
        html! {
            header #top .desk-top {
                h1 { (class.name) " " small #here { (here) " of " (class.children.len()) " here" } }
                @if !class.children.is_empty() {
                    @if self.panel != Panel::Class { (show("", Panel::Class, "Back to the class")) }
                    (show("go", Panel::Lessons, "Set work"))
                    (tap(if plan.is_paused { "on" } else { "" }, &TeacherCommand::Pause { is_on: !plan.is_paused }, if plan.is_paused { "Go on" } else { "Pause" }))
                    (tap(if plan.is_locked { "on" } else { "" }, &TeacherCommand::Lock { is_on: !plan.is_locked }, if plan.is_locked { "Unlock" } else { "Lock" }))
                    (show("", Panel::Joining, html! { "Code " (plan.code) }))
                    @if plan.projected != Projected::Joining { (tap("on", &TeacherCommand::Project { what: Projected::Joining }, "Stop projecting")) }
                    a.button href="/projector" target="frax-projector" { "Projector" }
                    a.button href="/corner#classes" target="frax-corner" { "Class book" }
                }
            }
        }
    }

    /// Whom to go to, and what to say.
    fn now(&self, class: &RoomSnapshot, made: &[MistakeGroup<'_>]) -> Markup {
        let doubts = doubts(class);
        let stuck: Vec<_> =
            class.children.iter().filter_map(|child| Some((child, stuck(class, child)?))).collect();
        html! {
            div.now #now {
                @if !doubts.is_empty() {
                    section #doubts aria-labelledby="doubts-title" {
                        h2 #doubts-title { "For your eye " small { (doubts.len()) } }
                        @for same in doubts.iter().take(DOUBTS_UNFOLDED) { (doubt(same)) }
                        @if doubts.len() > DOUBTS_UNFOLDED {
                            details #more-doubts {
                                summary { (doubts.len() - DOUBTS_UNFOLDED) " more" }
                                @for same in doubts.iter().take(MAX_DOUBTS).skip(DOUBTS_UNFOLDED) { (doubt(same)) }
                            }
                        }
                    }
                }
                @if !stuck.is_empty() {
                    section #stuck aria-labelledby="stuck-title" {
                        h2 #stuck-title { "Stuck" }
                        div.row { @for (child, why) in stuck { (show("stuck", Panel::Child(child.id), html! { (child.name) " " small { (why) } })) } }
                    }
                }
                section #mistakes aria-labelledby="mistakes-title" {
                    h2 #mistakes-title { "Mistakes of the moment" }
                    @for (rank, made) in made.iter().enumerate() { (self.mistake(made, rank == 0, made.by.iter().any(|it| class.plan.seat_of(it.child.id).is_none()))) }
                    @if made.is_empty() { p.calm { "None so far. Each shows here as it is made, with who made it." } }
                }
            }
        }
    }

    /// Only the commonest has its advice unfolded.
    fn mistake(
        &self,
        made @ MistakeGroup { mistake, by }: &MistakeGroup<'_>,
        is_first: bool,
        may_practise: bool,
    ) -> Markup {
        let advice = html! {
            p.reteach { (typeset(mistake.reteach)) }
            div.row {
                (project(&by[0], "Project it"))
                @if may_practise {
                    (tap("", &TeacherCommand::Reteach { mistake: mistake.name.to_owned() }, html! { "Practice for " @if by.len() == 1 { (by[0].child.name) } @else { "these " (by.len()) } }))
                }
            }
        };
        html! {
            article.paper.made id={ "made-" (mistake.name) } {
                div.what {
                    (self.badge(mistake, made.still_held() == 0))
                    h3 { (typeset(mistake.summary)) }
                    b.count { (by.len()) span.unseen { " made it" } }
                }
                p.example {
                    // An answer alone means nothing without its question.
                    @if !by[0].tried.text.contains('=') { small { (typeset(&by[0].go.record.question)) " → " } }
                    (typeset(&by[0].tried.text))
                }
                p.by { @for seen in by { span.mended[seen.go.effort().solved] { (seen.child.name) @if seen.go.effort().solved { " ✓" } } " " } }
                @if is_first { (advice) } @else { details { summary { "What to do" } (advice) } }
            }
        }
    }

    fn one_child(&self, class: &RoomSnapshot, child: &LiveStudent) -> Markup {
        let goes = class.work_of(child).map_or(&[][..], |work| &work.goes);
        // A game has gone on by what frax said, so a call at a table cannot be ruled on.
        let may_rule = class.plan.seat_of(child.id).is_none();
        html! {
            section.now #one-child aria-label=(child.name) {
                div.row.heading {
                    h2 { (child.name) }
                    @if child.presence != Presence::Absent { (tap("danger", &TeacherCommand::Remove { child: child.id }, "Remove device"))
                        (tap("danger", &TeacherCommand::Disown { child: child.id }, html! { "This is not " (child.name) }))
                    }
                    (show("", Panel::Class, "Close"))
                }
                @if goes.is_empty() { p.calm { "No answers to show." } }
                @for (at, go) in goes.iter().enumerate().rev() {
                    article.paper.made {
                        div.what { (self.cell(at + 1, Some(go))) h3 { (at + 1) ". " (typeset(&go.record.question)) } }
                        @for seen in tries_by(class, child).filter(|seen| seen.number == at + 1) {
                            @let tried = seen.tried;
                            p.example.right[tried.is_right()].open[!tried.is_right() && !tried.is_wrong()] { (typeset(&tried.text)) }
                            @if let Some(mistake) = tried.mistake() { p.reteach { (child.name) " " (typeset(mistake.summary)) "." } }
                            div.row {
                                (project(&seen, "Project it"))
                                @if may_rule && !tried.is_right() { (rule(&seen, Ruling::Accept)) }
                                @if may_rule && !tried.is_wrong() || tried.wants_a_ruling() { (rule(&seen, Ruling::Reject)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn doubt(same: &[StudentTry<'_>]) -> Markup {
    let first = &same[0];
    html! {
        // With an ID, a card that moves cannot give its buttons to another answer.
        article.paper.made.doubt id={ "doubt-" (first.child.id) "-" (first.tried.serial) } {
            p.reteach { (first.number) ". " (typeset(&first.go.record.question)) }
            p.example.open { (typeset(&first.tried.text)) }
            p.by { @for seen in same { span { (seen.child.name) } " " } }
            div.row { (rule(first, Ruling::Accept)) (rule(first, Ruling::Reject)) }
        }
    }
}

fn set_aside(class: &RoomSnapshot, holder: StudentId, name: &str) -> Markup {
    let settle = |to| TeacherCommand::Settle { holder, to };
    html! {
        div.paper.row.set-aside id={ "aside-" (holder) } data-form {
            label for={ "whose-" (holder) } { b { "Someone else answered as " (name) "." } " Whose work is it?" }
            select id={ "whose-" (holder) } name="to" data-number {
                option value="" { "Choose" }
                @for child in &class.children { option value=(child.id) { (child.full_name) } }
            }
            button.go data-submit data-send=(json(&settle(None))) { "Give it to them" }
            (tap("danger", &settle(None), "Drop it"))
        }
    }
}
