//! `frax serve --class`: what reaches a child's device, and what that device can do.

use std::time::Duration;

use base64::Engine as _;
use serde_json::{Value, json};

use crate::devices::{Classroom, Device};
use crate::support::Scratch;

const LESSON: &str = "frax 1\ntitle Sums\nexercise one\n problem 1/17 + 1/19\nend\n\
                      exercise two\n say Why are fifths small?\n discuss\nend\n";

fn open() -> (Scratch, Classroom, [Device; 3]) {
    let scratch = Scratch::new();
    let room = Classroom::start(&scratch.path("home"));
    room.teacher().send(&json!({"act": "enrol", "names": "Ana Lee, Ben Roy, Cy Fox, Di Kay"}));
    let children = [1, 2, 3].map(|child| room.join(child));
    (scratch, room, children)
}

fn set_lesson(room: &Classroom, children: &mut [&mut Device]) {
    let base64 = base64::engine::general_purpose::STANDARD.encode(LESSON);
    room.teacher()
        .send(&json!({"act": "set-file", "files": [{"name": "a.frax", "base64": base64}]}));
    children.iter_mut().for_each(|child| assert!(child.look().contains("Sums")));
}

fn presses(device: &mut Device) -> Vec<Value> {
    device.look();
    device.controls().into_iter().filter(|control| control["act"] == "press").collect()
}

#[test]
fn a_device_hears_nothing_of_another_childs_answers_or_of_the_key() {
    let (_scratch, room, [mut ana, mut ben, _]) = open();
    set_lesson(&room, &mut [&mut ana, &mut ben]);
    ben.received.clear();
    ana.type_line("1/17 + 1/19 = 2/36");
    assert!(ana.type_line("36/323").contains("323"));
    for line in
        ["explain", "quit", "lesson replay Sums.frax", "progress Ana Lee", "student Ana Lee"]
    {
        ben.type_line(line);
    }
    ben.send(&json!({"act": "press", "seat": null, "line": "explain"}));
    ben.send(&json!({"act": "go", "to": "teacher"}));
    assert!(ben.send(&json!({"act": "leave"})).contains("<h1>Sums</h1>"));
    for secret in [">323<", ">36<", "/323", "Ana<", "Ana ha", "corner"] {
        assert!(!ben.received.contains(secret), "{secret}");
    }
    assert!(room.teacher().html.contains("id=\"made-"));
}

/// Ben's device is sent the same, byte for byte, whichever cards the others have laid face down.
#[test]
fn a_device_hears_nothing_of_another_hand_or_secret_bid() {
    let heard = |choice: usize| {
        let (_scratch, room, [mut ana, mut ben, mut cy]) = open();
        let mut teacher = room.teacher();
        teacher.send(&json!({"act": "setup", "change": {"set": "seed"}, "text": "5"}));
        teacher.send(&json!({"act": "set", "work": "game"}));
        let mut pages = vec![ben.look().to_owned()];
        for other in [&mut ana, &mut cy] {
            let bid = presses(other)[choice].clone();
            other.send(&bid);
            other.type_line("hand");
            pages.push(ben.look().to_owned());
        }
        for line in ["Ana: hand", "save game", "undo", "table", "skip", "expect bid Ana 1/2"] {
            pages.push(ben.type_line(line).to_owned());
        }
        let own = presses(&mut ben).len();
        assert_eq!(ben.html.matches("class=\"held-card\"").count(), own);
        for secret in ["Holds ", "s hand:", "download"] {
            assert!(!ben.received.contains(secret), "{secret}");
        }
        pages
    };
    assert_eq!(heard(0), heard(2));
}

#[test]
fn a_device_acts_only_as_its_own_child() {
    let (_scratch, room, [mut ana, mut ben, _cy]) = open();
    for path in [
        "/teacher/socket",
        "/projector/socket?key=0",
        "/corner/socket",
        "/classes",
        "/classes/forget",
    ] {
        assert_eq!(room.connect(path, 2).err(), Some(403));
    }
    let mut stranger = room.connect("/socket", 9).unwrap();
    stranger.send(&json!({"act": "pick", "child": 4}));
    assert!(!stranger.received.contains("Di") && stranger.html.contains("Type the code"));
    let names = stranger.send(&json!({"act": "code", "text": room.code()}));
    assert!(names.contains(">Di<") && !names.contains("Kay"));
    assert!(stranger.send(&json!({"act": "pick", "child": 1})).contains("Another device"));
    assert!(!ben.send(&json!({"act": "pause", "is_on": true})).contains("Look at your teacher"));
    assert!(ben.type_line("student Ana Lee").contains("switched off"));

    let mut teacher = room.teacher();
    teacher.send(&json!({"act": "set", "work": "game"}));
    let bid = presses(&mut ana)[0].clone();
    ben.send(&bid);
    assert!(ben.type_line(&format!("Ana: {}", bid["line"].as_str().unwrap())).contains("Only Ana"));
    assert_eq!(presses(&mut ana)[0], bid);

    teacher.send(&json!({"act": "lock", "is_on": true}));
    teacher.send(&json!({"act": "remove", "child": 2}));
    assert!(ben.look().contains("locked"));
    assert!(stranger.send(&json!({"act": "pick", "child": 2})).contains("locked"));
}

#[test]
fn wrong_codes_are_slowed_even_on_new_connections() {
    let (_scratch, room, _) = open();
    let pages: Vec<String> =
        (10..20).map(|device| room.connect("/socket?code=1", device).unwrap().html).collect();
    assert!(pages[0].contains("not the code"));
    assert!(pages.iter().any(|page| page.contains("Wait ")));
}

#[test]
fn a_flood_a_huge_message_and_a_deaf_device_are_cut_off_while_the_rest_go_on() {
    let (_scratch, room, [mut ana, mut ben, _deaf]) = open();
    let mut di = room.join(4);
    for _ in 0..500 {
        let _ = ana.socket.send(tungstenite::Message::Pong(Default::default()));
    }
    assert!(ana.last_words().contains("messages in a second"));
    let huge = json!({"do": {"id": "1", "input": {"act": "line", "text": "1".repeat(70_000)}}});
    let _ = ben.socket.send(huge.to_string().into());
    ben.last_words();
    let mut teacher = room.teacher();
    let is_cut_off = (0..240).any(|_| {
        assert!(di.type_line("1/2 = 2/4").contains("data-verdict=\"correct\""));
        std::thread::sleep(Duration::from_millis(250));
        teacher.look().contains("1 of 4 here")
    });
    assert!(is_cut_off);
}

#[test]
fn a_restart_loses_nothing_and_repeats_nothing_and_a_ruling_reaches_the_book() {
    let (scratch, room, [mut ana, mut ben, _]) = open();
    set_lesson(&room, &mut [&mut ana, &mut ben]);
    for child in [&mut ana, &mut ben] {
        child.type_line("36/323");
        child.send(&json!({"act": "next"}));
    }
    ben.type_line("More parts make smaller parts");
    let letter = json!({"do": {"id": "last", "input": {"act": "line", "text": "more parts make smaller parts"}}});
    let before = ana.post(&letter).to_owned();
    drop(room);

    let room = Classroom::start(&scratch.path("home"));
    assert_eq!(room.connect("/socket", 1).unwrap().post(&letter), before);
    let mut teacher = room.teacher();
    let accept = teacher.controls().into_iter().find(|control| control["ruling"] == "accept");
    teacher.send(&accept.unwrap());
    assert!(room.connect("/socket", 2).unwrap().html.contains("It is right!"));
    drop(room);
    let progress = scratch.run(&["progress", "Ben Roy", "--json"]).exits(0).json();
    assert_eq!((&progress["attempts"], &progress["solved"]), (&json!(2), &json!(2)));

    scratch.run(&["class", "forget", "Ben Roy"]).exits(0);
    let book = std::fs::read(scratch.path(crate::book::BOOK)).unwrap();
    assert!(!String::from_utf8_lossy(&book).contains("More parts"));
}
