//! A live class, with the server's part played here: no socket, no lock, and no book but memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::controls::{assert_text_is_text, pressed};
use crate::class::StudentId;
use crate::class::live::{LiveStudent, Plan, Presence, RoomSnapshot, Seating};
use crate::page::live::{
    Console, HostCommand, Input, StudentSession, Table, TeacherCommand, Unwritten, projector,
};
use crate::session::MemoryHost;

const NAMES: [&str; 4] = ["Ana", "Ben", "computer", "<script>"];
const KEY: &str = "the teacher key";
const LONGEST_WAIT: u64 = 200;

/// What is sent in a live class, a line at a time, and then a restart.
///
/// | line | is |
/// |---|---|
/// | `T ...` | the teacher's: a command in JSON, `@N TEXT`, or a lesson with `;;` between its lines |
/// | `1 ...` to `4 ...` | that child's: an input in JSON, `@N TEXT`, or a typed line |
/// | `wait N` | that many seconds at every table |
/// | `away N` | that child's device going, or coming back |
/// | `restart` | the program being killed, and started again |
/// | any other | the first child's |
pub fn room(text: &str) {
    Room::after(text);
}

struct Room {
    plan: Plan,
    console: Console,
    places: Vec<Place>,
    tables: BTreeMap<u64, (Table, Journal)>,
    host: MemoryHost,
    /// The teacher's page.
    html: String,
    requests: u64,
}

struct Place {
    student: StudentSession,
    journal: Journal,
    presence: Presence,
    html: String,
}

#[derive(Default)]
struct Journal(Vec<String>);

impl Journal {
    fn keep(&mut self, unwritten: Unwritten) {
        if unwritten.is_fresh {
            self.0.clear();
        }
        self.0.extend(unwritten.steps);
    }
}

fn child_id(at: usize) -> StudentId {
    at as StudentId
}

fn place_numbered(word: &str) -> Option<usize> {
    word.parse::<usize>().ok()?.checked_sub(1).filter(|at| *at < NAMES.len())
}

/// `None` if the line is only text.
fn input_in(line: &str, html: &str) -> Option<Value> {
    pressed(html, line).or_else(|| serde_json::from_str(line).ok().filter(Value::is_object))
}

impl Room {
    fn after(script: &str) -> Self {
        let place = |(at, name)| Place {
            student: StudentSession::restore(child_id(at), name, &[]),
            journal: Journal::default(),
            presence: Presence::Here,
            html: String::new(),
        };
        let mut room = Self {
            plan: Plan::new(KEY.to_owned(), "123456".to_owned(), 7),
            console: Console::default(),
            places: NAMES.into_iter().enumerate().map(place).collect(),
            tables: BTreeMap::new(),
            host: MemoryHost::default(),
            html: String::new(),
            requests: 0,
        };
        room.draw();
        script.lines().chain(["restart"]).for_each(|line| room.follow(line));
        room
    }

    fn follow(&mut self, line: &str) {
        self.requests += 1;
        let (head, rest) = line.split_once(' ').unwrap_or((line, ""));
        match (head, place_numbered(head), place_numbered(rest)) {
            ("T", ..) => self.hear_teacher(rest),
            ("wait", ..) => self.wait(rest.parse().unwrap_or(1).min(LONGEST_WAIT)),
            ("away", _, Some(at)) => {
                let presence = &mut self.places[at].presence;
                *presence =
                    if *presence == Presence::Here { Presence::Away } else { Presence::Here };
            }
            ("restart", ..) => self.restart(),
            (_, Some(at), _) => self.hear_child(at, rest),
            _ => self.hear_child(0, line),
        }
        self.draw();
    }

    fn hear_teacher(&mut self, line: &str) {
        let command = input_in(line, &self.html).unwrap_or_else(|| {
            let base64 = STANDARD.encode(line.replace(";;", "\n"));
            json!({"act": "set-file", "files": [{"name": "it.frax", "base64": base64}]})
        });
        let Ok(command) = serde_json::from_value::<TeacherCommand>(command) else { return };
        if let TeacherCommand::Remove { child } = command
            && let Some(place) = usize::try_from(child).ok().and_then(|at| self.places.get_mut(at))
        {
            place.presence = Presence::Absent;
        }
        let (class, seed) = (self.class(), self.requests);
        match self.console.take(command, &class, &mut self.plan, seed) {
            Some(HostCommand::StandIn(child)) => {
                if let Some((seating, seat)) = self.seat_of(child) {
                    self.at_table(&seating, |table, host| table.stand_in(seat, true, host));
                }
            }
            Some(HostCommand::End) => {
                self.plan = self.plan.emptied(KEY.to_owned(), "654321".to_owned(), seed)
            }
            Some(HostCommand::Enrol(_) | HostCommand::Disown(_) | HostCommand::Settle(..))
            | None => {}
        }
        self.tables.retain(|id, _| self.plan.seatings().any(|seating| seating.id == *id));
    }

    fn hear_child(&mut self, at: usize, line: &str) {
        let input = input_in(line, &self.places[at].html)
            .unwrap_or_else(|| json!({"act": "line", "text": line}));
        let Ok(input) = serde_json::from_value::<Input>(input) else { return };
        let request = self.requests.to_string();
        match self.seat_of(child_id(at)) {
            Some(_) if self.plan.is_paused => {}
            Some((seating, seat)) => {
                self.at_table(&seating, |table, host| table.receive(seat, request, input, host));
            }
            None => self.places[at].student.receive(request, input, &self.plan, &mut self.host),
        }
    }

    fn seat_of(&self, child: StudentId) -> Option<(Seating, usize)> {
        self.plan.seat_of(child).map(|(seating, seat)| (seating.clone(), seat))
    }

    fn at_table<T>(
        &mut self,
        seating: &Seating,
        work: impl FnOnce(&mut Table, &mut MemoryHost) -> T,
    ) -> T {
        let dealt = || (Table::restore(seating, &[]), Journal::default());
        let (table, journal) = self.tables.entry(seating.id).or_insert_with(dealt);
        let outcome = work(table, &mut self.host);
        journal.keep(table.unwritten());
        outcome
    }

    fn wait(&mut self, seconds: u64) {
        let plan = self.plan.clone();
        for seating in plan.seatings().filter(|_| !plan.is_paused) {
            let presences =
                plan.presences_at(seating, |child| self.places[child as usize].presence);
            self.at_table(seating, |table, host| {
                (0..seconds).for_each(|_| table.tick(&presences, host));
            });
        }
    }

    fn class(&self) -> RoomSnapshot {
        let child = |(at, place): (usize, &Place)| LiveStudent {
            id: child_id(at),
            name: NAMES[at].to_owned(),
            full_name: NAMES[at].to_owned(),
            presence: place.presence,
            idle_seconds: 0,
            work: place.student.work().clone(),
        };
        RoomSnapshot {
            name: "5B".to_owned(),
            plan: Arc::new(self.plan.clone()),
            addresses: Vec::new(),
            children: self.places.iter().enumerate().map(child).collect(),
            tables: self.tables.values().map(|(table, _)| table.snapshot()).collect(),
        }
    }

    /// Brings everyone up to the plan, and draws every screen.
    fn draw(&mut self) {
        self.plan.end_detours(|child, _| self.places[child as usize].student.is_due_back());
        let plan = self.plan.clone();
        for at in 0..NAMES.len() {
            let Place { student, journal, .. } = &mut self.places[at];
            student.follow(&plan, &mut self.host);
            journal.keep(student.unwritten());
            let frame = match plan.seat_of(child_id(at)) {
                Some((seating, seat)) => {
                    self.at_table(seating, |table, _| table.frame(seat, &plan))
                }
                None => student.frame(&plan),
            };
            assert_text_is_text(&frame.html);
            assert!(!frame.html.contains(KEY), "a child is shown the key: {}", frame.html);
            self.places[at].html = frame.html;
        }
        let class = self.class();
        self.html = self.console.frame(&class).html;
        assert_text_is_text(&self.html);
        assert_text_is_text(&projector(&class).html);
    }

    /// Every journal must replay, and leave the class as the teacher last saw it.
    fn restart(&mut self) {
        let overview = |room: &Self| Console::default().frame(&room.class()).html;
        let before = overview(self);
        assert!(Plan::read(&self.plan.json()).as_ref() == Some(&self.plan), "the plan is lost");
        for (at, Place { student, journal, .. }) in self.places.iter_mut().enumerate() {
            *student = StudentSession::restore(child_id(at), NAMES[at], &journal.0);
            assert!(!student.unwritten().is_fresh, "a child's work is lost: {:?}", journal.0);
        }
        for seating in self.plan.seatings() {
            let Some((table, journal)) = self.tables.get_mut(&seating.id) else { continue };
            *table = Table::restore(seating, &journal.0);
            let is_lost = table.unwritten().is_fresh && !journal.0.is_empty();
            assert!(!is_lost, "a game is lost: {:?}", journal.0);
        }
        assert_eq!(overview(self), before);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Room;
    use crate::testing::seeded;

    const SCENES: &str = include_str!("../../tests/cases/classes.txt");

    /// A scene's first line holds words that the teacher sees at its end.
    #[test]
    fn each_scene_that_the_target_starts_from_reaches_its_end() {
        for scene in SCENES.split("\n\n") {
            let (heading, script) = scene.split_once('\n').unwrap();
            let page = Room::after(script).html;
            assert!(page.contains(heading.trim_start_matches("# ")), "{heading}: {page}");
        }
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn a_class_holds_whatever_order_its_requests_come_in(
            lines in prop::collection::vec(prop::sample::select(Vec::from_iter(SCENES.lines())), 40)
        ) {
            super::room(&lines.join("\n"));
        }
    }
}
