//! Where the teacher chooses what to set, and for whom.

use maud::{Markup, html};

use super::commands::{Panel, TeacherCommand, WorkChoice};
use super::console::{Console, TABLE_SIZES};
use super::parts::{json, tap};
use crate::class::live::RoomSnapshot;
use crate::exercise::TOPICS;
use crate::games::GAMES;
use crate::page::icons::Icon;
use crate::page::menus::{game_title, lessons};
use crate::page::protocol::Change;
use crate::page::setup;

pub(super) const KINDS: [(Panel, &str); 4] = [
    (Panel::Lessons, "A lesson"),
    (Panel::Practice, "Practice"),
    (Panel::Games, "A game"),
    (Panel::Round, "A round for everyone"),
];

fn choice(is_chosen: bool, command: &TeacherCommand, label: impl maud::Render) -> Markup {
    html! { button aria-pressed=(is_chosen) data-send=(json(command)) { (label) } }
}

impl Console {
    pub(super) fn chooser(&self, class: &RoomSnapshot) -> Markup {
        let set = |work| TeacherCommand::Set { work };
        html! {
            section.paper.chooser #chooser aria-label="Set work" {
                div.row.picks {
                    b { "For" }
                    (choice(self.group.is_empty(), &TeacherCommand::ChooseEveryone, "Everyone"))
                    @for child in &class.children { (choice(self.group.contains(&child.id), &TeacherCommand::Choose { child: child.id }, &child.name)) }
                }
                div.row {
                    div.segments { @for (panel, label) in KINDS { (choice(self.panel == panel, &TeacherCommand::Show { panel }, label)) } }
                    (tap("quiet", &set(WorkChoice::OwnChoice), "Let them choose"))
                }
                @match self.panel {
                    Panel::Practice => div.offers #topics {
                        (tap("go", &set(WorkChoice::Practice(String::new())), "A mix, chosen for each child"))
                        (tap("", &set(WorkChoice::Placement), "Find where each child starts"))
                        @for topic in TOPICS.iter() { (tap("topic", &set(WorkChoice::Practice(topic.name.to_owned())), topic.title)) }
                    },
                    Panel::Games => (self.games()),
                    Panel::Round => div.round-form #round-form data-form {
                        p { "Everyone proves the same round, and then the projector shows their routes. Leave both boxes empty, and frax deals one." }
                        div.row {
                            label { "GOAL " input #round-goal name="goal" type="text" placeholder="1 1/2" autocomplete="off"; }
                            label { "Bids " input #round-bids name="bids" type="text" placeholder="1/2, 1/3, 2/5" autocomplete="off"; }
                            button.go data-submit data-send=(json(&TeacherCommand::SetRound { goal: String::new(), bids: String::new() })) { "Start the round" }
                        }
                    },
                    _ => div.offers #lessons {
                        label.button { (Icon::Open) "A lesson of your own" input.unseen type="file" data-send=(json(&TeacherCommand::SetFile { files: Vec::new() })); }
                        @for lesson in lessons() {
                            (tap("", &set(WorkChoice::Lesson(lesson.name.to_owned())), html! { small { (lesson.number) } (lesson.title) }))
                        }
                    },
                }
            }
        }
    }

    fn games(&self) -> Markup {
        html! {
            div.setup-game #setup-game {
                div.segments {
                    @for (game, ..) in GAMES {
                        (choice(self.form.game == game, &TeacherCommand::Setup { change: Change::Game, text: game.to_owned() }, game_title(game)))
                    }
                }
                @if self.form.game == "frax" {
                    div.option role="group" aria-label="Most at a table" {
                        span.label { "Most at a table" }
                        div.segments { @for most in TABLE_SIZES { (choice(self.most_at_a_table == most, &TeacherCommand::Seats { most }, most)) } }
                    }
                }
                (setup::options(&self.form, &setup::MAIN))
                div.row { (tap("go big", &TeacherCommand::Set { work: WorkChoice::Game }, "Deal")) "Those who have joined are seated in the order of the list. Computers fill any empty seats." }
            }
        }
    }
}
