use super::protocol::{Change, Frame, Input, Screen, Switch};
use super::visit::{Venue, Visit};
use crate::session::MemoryHost;

struct Tab(Visit, MemoryHost);

impl Tab {
    fn new() -> Self {
        Self(Visit::new(5, Venue::Served), MemoryHost::default())
    }

    fn send(&mut self, input: &Input) -> Frame {
        self.0.receive(input, &mut self.1)
    }

    fn type_line(&mut self, text: &str) -> String {
        self.send(&Input::Line { text: text.to_owned() }).html
    }

    /// The inputs of the controls on the page.
    fn controls(&mut self) -> Vec<Input> {
        let html = self.send(&Input::Look).html;
        let sends = html.split("data-send=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        sends.map(|json| serde_json::from_str(&json.replace("&quot;", "\"")).unwrap()).collect()
    }
}

#[test]
fn a_judged_line_carries_its_verdict() {
    let mut tab = Tab::new();
    assert!(tab.type_line("1/2 + 1/3 = 5/6").contains("data-verdict=\"correct\""));
    assert!(tab.type_line("1/2 + 1/3 = 2/5").contains("data-verdict=\"wrong\""));
    assert!(tab.type_line("1/2 + + 3").contains("data-verdict=\"unreadable\""));
}

#[test]
fn markup_in_a_name_or_a_line_stays_text() {
    let mut tab = Tab::new();
    for line in ["student <img src=x>", "say <img src=x>", "play nim --players A<img>,B", "<img>"] {
        assert!(!tab.type_line(line).contains("<img"), "{line}");
    }
}

#[test]
fn no_line_reaches_a_file() {
    let mut tab = Tab::new();
    tab.1.file = "say the secret".to_owned();
    for line in ["lesson run a.frax", "lesson replay /a", "play --resume a", "play frax --deck a"] {
        assert!(!tab.type_line(line).contains("the secret"), "{line}");
    }
}

#[test]
fn every_game_can_be_finished_with_the_controls_that_are_drawn() {
    for (game, options) in [
        ("frax", &["bluffing", "multipliers"][..]),
        ("frax", &["open-hands"]),
        ("nim", &["last-loses"]),
        ("oddly", &[]),
        ("sliders", &[]),
    ] {
        for second_player in ["computer", "Ben"] {
            let mut tab = Tab::new();
            let changes = options.iter().map(|name| (Change::Set((*name).to_owned()), ""));
            let usual = [
                (Change::Game, game),
                (Change::Player(1), second_player),
                (Change::Set("rounds".to_owned()), "2"),
            ];
            for (change, text) in usual.into_iter().chain(changes) {
                tab.send(&Input::Setup { change, text: text.to_owned() });
            }
            assert_eq!(tab.send(&Input::Start).screen, Screen::Activity);
            for _ in 0..200 {
                let is_a_move = |input: &Input| match input {
                    Input::Press { seat, line } => {
                        assert_ne!(*seat, Some(2), "a computer's move is offered");
                        !["score", "no score", "explain", "review"].contains(&line.as_str())
                    }
                    other => matches!(other, Input::Hold { .. }),
                };
                let Some(control) = tab.controls().into_iter().find(is_a_move) else { break };
                tab.send(&control);
            }
            assert!(!tab.0.is_busy(), "{game} with {second_player}");
        }
    }
}

#[test]
fn a_hand_is_drawn_only_while_its_owner_holds_the_device() {
    let mut tab = Tab::new();
    tab.type_line("play frax Ana Ben");
    let has_a_hand =
        |frame: Frame| frame.html.contains("held-card") || frame.html.contains(" hand: ");
    assert!(!has_a_hand(tab.send(&Input::Look)));
    assert!(!has_a_hand(tab.send(&Input::Hold { seat: Some(1) })));
    assert!(has_a_hand(tab.send(&Input::Hold { seat: Some(0) })));
    let bid =
        tab.controls().into_iter().find(|input| matches!(input, Input::Press { .. })).unwrap();
    let Input::Press { line, .. } = &bid else { unreachable!() };
    let passed_on = tab.send(&bid);
    assert!(!passed_on.html.contains(line.as_str()));
    assert!(!has_a_hand(passed_on));
}

#[test]
fn a_computer_calls_in_time_unless_the_child_takes_theirs() {
    let mut tab = Tab::new();
    tab.type_line("play frax --players You,computer-strong");
    let bid =
        tab.controls().into_iter().find(|input| matches!(input, Input::Press { .. })).unwrap();
    assert!(tab.send(&bid).ticking);
    let (toggle, minute) =
        (Input::Toggle { switch: Switch::TakeYourTime }, Input::Tick { milliseconds: 60_000 });
    assert!(!tab.send(&toggle).ticking);
    assert!(tab.send(&minute).html.contains("Round 1 of"));
    tab.send(&toggle);
    assert!(tab.send(&minute).html.contains("Computer 1 showed it"));
}

#[test]
fn a_game_left_open_does_not_replace_a_later_ending() {
    let mut tab = Tab::new();
    tab.type_line("play nim");
    tab.send(&Input::Learn { lesson: "1".to_owned() });
    assert!(tab.send(&Input::Leave).title.starts_with("Stopped for now"));
    tab.send(&Input::Go { to: Screen::Home });
    assert!(tab.send(&Input::Go { to: Screen::Activity }).html.contains("rack-table"));
}

#[test]
fn start_asks_before_it_ends_a_game() {
    let mut tab = Tab::new();
    tab.type_line("play nim");
    tab.send(&Input::Setup { change: Change::Game, text: "frax".to_owned() });
    assert!(tab.send(&Input::Start).html.contains("still going on"));
    assert!(tab.send(&Input::Start).html.contains("felt"));
}

#[test]
fn no_hand_is_shown_to_a_shared_screen_during_the_calls() {
    let mut tab = Tab::new();
    tab.type_line("play frax Ana Ben");
    for seat in 0..2 {
        tab.send(&Input::Hold { seat: Some(seat) });
        let bid = tab.controls().into_iter().find(|it| matches!(it, Input::Press { .. })).unwrap();
        tab.send(&bid);
    }
    assert!(!tab.type_line("Ana: hand").contains(" hand: "));
}

#[test]
fn the_child_who_is_signed_in_keeps_their_seat_from_game_to_game() {
    let mut tab = Tab::new();
    tab.send(&Input::SignIn { text: "Mia".to_owned() });
    tab.send(&Input::Setup { change: Change::Player(1), text: "Ben".to_owned() });
    tab.send(&Input::Setup { change: Change::Game, text: "nim".to_owned() });
    assert_eq!(tab.0.form.players, ["Mia", "Ben"]);
}

#[test]
fn another_child_can_sign_in_while_a_lesson_is_open() {
    let mut tab = Tab::new();
    tab.send(&Input::SignIn { text: "Mia".to_owned() });
    let first = tab.send(&Input::Learn { lesson: "1".to_owned() });
    tab.send(&Input::Go { to: Screen::Home });
    assert!(tab.send(&Input::SignIn { text: "Ben".to_owned() }).html.contains("Hello, Ben"));
    assert_ne!(tab.send(&Input::Learn { lesson: "1".to_owned() }).work, first.work);
}

#[test]
fn closing_the_tab_is_queried_only_while_a_game_is_unsaved() {
    let mut tab = Tab::new();
    assert!(!tab.send(&Input::Look).is_unsaved);
    tab.type_line("play nim --players Ana,Ben");
    assert!(tab.send(&Input::Look).is_unsaved);
    tab.type_line("save game.frax");
    assert!(!tab.send(&Input::Look).is_unsaved);
}
