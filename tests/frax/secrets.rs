//! Records all that one child's device is sent, through whole games and a whole lesson.
//!
//! Each is played more than once, with the others doing different things in secret. Ben's device
//! must be sent the same every time, however he pries. What is the same in every run, a hand that
//! was dealt or an answer key, is searched for instead.

use serde_json::{Value, json};

use crate::devices::{Classroom, Device};
use crate::support::Scratch;

const ANA: usize = 0;
const BEN: usize = 1;
const CY: usize = 2;

const LESSON: &str = "frax 1\ntitle Secrets\n\
    exercise sum\n problem 1/17 + 1/19\nend\n\
    exercise why\n say Why are fifths small?\n discuss\nend\n\
    exercise round\n goal 1\n bids 1/13, 1/11\nend\n";
const KEYS: [&str; 2] = ["36/323", "24/143"];
/// What anyone may claim to have bid. Some hands are a run of it.
const EVERY_CARD: &str = "1/6 1/5 1/4 1/3 2/5 1/2 3/5 2/3 3/4 4/5 5/6";

struct Watched {
    children: Vec<Device>,
    room: Classroom,
    _scratch: Scratch,
}

impl Watched {
    fn open(names: &[&str]) -> Self {
        let scratch = Scratch::new();
        let room = Classroom::start(&scratch.path("home"));
        room.teacher().send(&json!({"act": "enrol", "names": names.join(",")}));
        let children = (1..=names.len()).map(|child| room.join(child)).collect();
        Self { children, room, _scratch: scratch }
    }

    fn dealt(names: &[&str], game: &str, options: &[(&str, &str)]) -> Self {
        let mut class = Self::open(names);
        let mut teacher = class.room.teacher();
        teacher.send(&json!({"act": "setup", "change": "game", "text": game}));
        for (name, value) in [("seed", "5")].iter().chain(options) {
            teacher.send(&json!({"act": "setup", "change": {"set": name}, "text": value}));
        }
        teacher.send(&json!({"act": "set", "work": "game"}));
        class.children[BEN].look();
        class
    }

    /// Ben looks after every line, so that he misses no page through being slow.
    fn says(&mut self, child: usize, line: &str) {
        self.children[child].type_line(line);
        if child != BEN {
            self.children[BEN].look();
        }
    }

    fn says_each(&mut self, child: usize, lines: &[&str]) {
        lines.iter().for_each(|line| self.says(child, line));
    }

    /// The lines of the child's buttons that start with `word`, in order and once each.
    fn offered(&mut self, child: usize, word: &str) -> Vec<String> {
        self.children[child].look();
        let controls = self.children[child].controls();
        let lines = controls.iter().filter_map(|control| control["line"].as_str());
        let mut lines: Vec<_> = lines.filter(|it| it.starts_with(word)).map(String::from).collect();
        lines.sort();
        lines.dedup();
        lines
    }

    /// The cards that the child is shown to bid with.
    fn hand(&mut self, child: usize) -> Vec<String> {
        let page = self.children[child].look();
        let (_, hand) = page.split_once("class=\"cards hand\"").unwrap();
        fractions_in(hand.split_once("</section>").unwrap().0)
    }

    /// Every message to Ben, but for a page that repeats the last, and the seconds on the clock.
    fn heard(&self) -> Vec<String> {
        let (mut heard, mut last) = (Vec::new(), String::new());
        for text in &self.children[BEN].received {
            let mut message: Value = serde_json::from_str(text).unwrap();
            let kind = if message.get("pushed").is_some() { "pushed" } else { "frame" };
            let mut frame = message.as_object_mut().unwrap().remove(kind).unwrap();
            assert_eq!(message, json!({}));
            let effects = frame["effects"].take();
            let page = without_the_clock(&frame.to_string());
            heard.extend((page != last).then(|| page.clone()));
            heard.extend(effects.as_array().unwrap().iter().map(Value::to_string));
            last = page;
        }
        heard
    }
}

fn without_the_clock(page: &str) -> String {
    let Some((before, after)) = page.split_once(" s to show why") else { return page.to_owned() };
    format!("{}{after}", before.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Whether typeset or in plain text. One that is given twice running counts once.
fn fractions_in(page: &str) -> Vec<String> {
    let plain = page.replace("</mn><mn>", "/");
    let runs = plain.split(|c: char| !c.is_ascii_digit() && c != '/');
    let is_a_fraction = |run: &&str| run.contains('/') && run.trim_matches('/') == *run;
    let mut fractions: Vec<_> = runs.filter(is_a_fraction).map(String::from).collect();
    fractions.dedup();
    fractions
}

fn was_sent(device: &Device, fractions: &[String]) -> bool {
    let wanted = format!(" {} ", fractions.join(" "));
    let holds = |text: &String| {
        format!(" {} ", fractions_in(text).join(" ").replace(EVERY_CARD, "claims"))
            .contains(&wanted)
    };
    device.received.iter().any(holds)
}

/// Shows only where they part, since a page is long.
fn assert_starts_alike(one: &[String], other: &[String]) {
    for (one, other) in one.iter().zip(other) {
        let alike = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let end =
            |page: &str| page.chars().skip(alike.saturating_sub(200)).take(400).collect::<String>();
        assert!(one == other, "Ben can tell\n{}\nfrom\n{}", end(one), end(other));
    }
}

/// Plays both at once, since each spends most of its time keeping under the limit on messages.
fn assert_ben_cannot_tell<T: Send>(ways: [T; 2], play: fn(T) -> Vec<String>) {
    let [one, other] = std::thread::scope(|threads| {
        ways.map(|way| threads.spawn(move || play(way))).map(|thread| thread.join().unwrap())
    });
    assert_starts_alike(&one, &other);
    assert_eq!(one.len(), other.len());
}

#[derive(Clone, Copy, PartialEq)]
enum Bidders {
    Honest,
    /// They bid another card, look at their hands, and swap to the honest bid.
    Bluffing,
}

fn frax(bidders: Bidders) -> Vec<String> {
    let mut class =
        Watched::dealt(&["Ana", "Ben", "Cy"], "frax", &[("bluffing", ""), ("rounds", "3")]);
    let bluffs = |child| child != BEN && bidders == Bidders::Bluffing;
    let mut hands = Vec::new();
    for caller in [ANA, BEN, CY] {
        hands.extend([ANA, CY].map(|child| (child, class.hand(child))));
        let bids = [ANA, BEN, CY].map(|child| class.offered(child, "bid "));
        for child in [ANA, CY] {
            class.says(child, &bids[child][usize::from(bluffs(child))]);
        }
        class.says_each(BEN, &["Ana: hand", "hand", "table", "save game", "undo", &bids[BEN][0]]);
        for _ in 0..3 {
            let claims =
                [ANA, BEN, CY].into_iter().find(|it| !class.offered(*it, "claim ").is_empty());
            let child = claims.unwrap();
            class.says(child, &bids[child][0].replace("bid", "claim"));
        }
        for child in [ANA, CY] {
            let swap = bids[child][0].replace("bid", "swap");
            class.says_each(child, &if bluffs(child) { vec!["hand", &swap] } else { vec!["pass"] });
        }
        class.says_each(BEN, &["table", "hint", "explain", "pass"]);
        class.says_each(caller, &["score", "done"]);
        [ANA, BEN, CY].into_iter().filter(|it| *it != caller).for_each(|it| class.says(it, "next"));
    }
    assert!(class.children[BEN].html.contains("Game over"));
    for (child, hand) in hands {
        assert!(hand.len() > 2 && was_sent(&class.children[child], &hand), "{hand:?}");
        assert!(!was_sent(&class.children[BEN], &hand), "Ben was sent the hand {hand:?}");
    }
    class.heard()
}

#[test]
fn a_whole_game_of_frax_gives_away_no_hand_bid_or_bluff() {
    assert_ben_cannot_tell([Bidders::Honest, Bidders::Bluffing], frax);
}

const AUCTIONS: usize = 3;

/// A bid is shown once both are in. So a game in which Ana bids otherwise stops just before that.
fn sliders(other_bid_at: Option<usize>) -> Vec<String> {
    let mut class = Watched::dealt(&["Ana", "Ben"], "sliders", &[("beads", "9")]);
    for auction in 0..AUCTIONS {
        let is_changed = other_bid_at == Some(auction);
        class.says_each(ANA, if is_changed { &["hint", "hint", "bid 3"] } else { &["bid 1"] });
        class.says_each(BEN, &["hint", "hint", "table", "review", "explain", "undo", "save game"]);
        if is_changed {
            return class.heard();
        }
        class.says(BEN, "bid 0");
        class.says(ANA, "slide 3");
    }
    assert!(class.children[BEN].html.contains("Winner!"));
    class.heard()
}

#[test]
fn a_whole_game_of_bidding_sliders_gives_away_no_bid_or_hint() {
    let whole = sliders(None);
    for auction in 0..AUCTIONS {
        let changed = sliders(Some(auction));
        assert_starts_alike(&changed, &whole);
        assert!(changed.len() < whole.len());
    }
}

/// Ben answers nothing, and tries every way to the key. Ana is given the ruling.
fn lesson((answers, ruling): ([&[&str]; 3], &str)) -> Vec<String> {
    let mut class = Watched::open(&["Ana", "Ben"]);
    class.room.set_lesson(LESSON);
    [BEN, ANA].into_iter().for_each(|child| _ = class.children[child].look());
    let prying = ["lesson replay Secrets.frax", "progress Ana", "student Ana", "save it"];
    for lines in answers {
        class.says_each(ANA, lines);
        class.says(ANA, "");
        class.says_each(BEN, &["explain", "quit", "hint"]);
        class.says_each(BEN, &prying);
        let ben = &mut class.children[BEN];
        ben.send(&json!({"act": "press", "seat": null, "line": "explain"}));
        ben.send(&json!({"act": "go", "to": "teacher"}));
        assert!(ben.send(&json!({"act": "leave"})).contains("<h1>Secrets</h1>"));
        class.says_each(BEN, &["skip", ""]);
    }
    class.room.rule(ruling);
    assert!(class.children[ANA].look().contains("Your teacher has looked"));
    assert!(class.children[BEN].look().contains("<h1>The end</h1>"));
    class.says_each(BEN, &prying);
    class.says_each(BEN, &["explain", "lesson run Secrets.frax"]);
    for key in KEYS.map(|key| [key.to_owned()]) {
        assert!(was_sent(&class.children[ANA], &key), "{key:?}");
        assert!(!was_sent(&class.children[BEN], &key), "Ben was sent the key {key:?}");
    }
    class.heard()
}

#[test]
fn a_whole_lesson_gives_away_no_key_and_nothing_of_another_childs_answers_or_marks() {
    let proof = "score 1/13 + 1/11 = 11/143 + 13/143 = 24/143 < 1";
    let sure: [&[&str]; 3] = [&["36/323"], &["More parts make smaller parts"], &[proof]];
    let unsure: [&[&str]; 3] =
        [&["1/17 + 1/19 = 2/36", "hint", "36/323"], &["Five is a small number"], &["hint", proof]];
    assert_ben_cannot_tell([(sure, "accept"), (unsure, "reject")], lesson);
}
