//! Setting a game up: its players, its options and its rules.

use maud::{Markup, html};

use super::controls::{button, file_button, go, switch};
use super::events;
use super::game_form::GameForm;
use super::icons::Icon;
use super::protocol::{Change, FileKind, Input, Screen, Switch};
use super::visit::Visit;
use crate::engine::rules_of;
use crate::games::OPTIONS;

/// What a seat may hold, apart from a person.
const COMPUTERS: [(&str, &str); 3] =
    [("computer-easy", "Easy"), ("computer", "Medium"), ("computer-strong", "Strong")];

/// An option, its label, and the values that one tap gives. An empty value is the game's own.
type Preset = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

pub(super) const MAIN: [Preset; 9] = [
    ("style", "Bids", &[("", "All at once"), ("turns", "In turns")]),
    ("rounds", "Rounds", &[("", "Usual"), ("3", "3"), ("4", "4"), ("6", "6")]),
    ("bluffing", "Bluffing", &[]),
    ("multipliers", "Multipliers", &[]),
    ("beads", "Beads", &[("", "Usual"), ("14", "14"), ("20", "20"), ("10,10", "Two rows")]),
    ("take", "Beads in a move", &[("", "Usual"), ("1,2,3", "1, 2 or 3"), ("1,3,4", "1, 3 or 4")]),
    ("last-loses", "The last bead loses", &[]),
    ("role", "The first player wants", &[("", "Odd"), ("even", "Even")]),
    ("chips", "Bidding beads", &[("", "5 each"), ("4,6", "4 and 6"), ("10,10", "10 each")]),
];

const MORE: [Preset; 7] = [
    ("target", "First to reach", &[("", "No target"), ("2", "2"), ("4", "4")]),
    ("show", "A proof needs", &[("", "The total"), ("steps", "Every step")]),
    ("penalty", "BONUS cards lost for a failed call", &[("0", "0"), ("", "1"), ("2", "2")]),
    ("ban", "Rounds out after two failed calls", &[("0", "0"), ("1", "1"), ("", "3")]),
    ("open-hands", "Show every hand", &[]),
    ("real-cards", "We have paper cards", &[]),
    ("seed", "Deal number, for the same game again", &[("", "Shuffle")]),
];

/// Options whose few values are all offered.
const CLOSED: [&str; 3] = ["style", "role", "show"];

fn change(change: Change, text: &str) -> Input {
    Input::Setup { change, text: text.to_owned() }
}

pub(super) fn screen(visit: &Visit) -> Markup {
    let form = &visit.form;
    let setup = form.setup();
    let own_switch =
        |own: Switch, label| switch(&Input::Toggle { switch: own }, visit.is_on(own), label);
    html! {
        div.setup {
            section.paper.rules aria-labelledby="how" {
                @if form.is_sure {
                    p.problem role="alert" { "A game is still going on. Starting a new one will end it." }
                }
                div.row {
                    button.go.big #start disabled[setup.is_err()] data-send=(Input::Start.json()) {
                        @if form.is_sure { "End it, and start" } @else { "Start" } (Icon::Forward)
                    }
                    @if form.is_sure { (go("", Screen::Activity, html! { "Go back to it" })) }
                    @else { (button("", &Input::Watch { lesson: sample_game(form).to_owned() }, html! { (Icon::Watch) "Watch a sample game" })) }
                }
                h2 #how { "How to play" }
                div.rules-text tabindex="0" role="group" aria-label="The rules" {
                    @match &setup {
                        Ok(setup) => @for event in rules_of(setup).events { (events::drawn(&event.body).unwrap_or_default()) },
                        Err(problem) => p.problem role="alert" { (problem) },
                    }
                }
            }
            section.paper aria-labelledby="who" {
                h2 #who { "Who plays?" }
                @for (seat, name) in form.players.iter().enumerate() { (player(form, seat, name)) }
                @if form.can_add_player() { (button("quiet", &change(Change::AddPlayer, "computer"), html! { "+ Add a player" })) }
                h2 { "Options" }
                (options(form, &MAIN))
                @if form.game == "frax" { (own_switch(Switch::TakeYourTime, "Take your time: computers wait for you")) }
                @else { (own_switch(Switch::SayTheBeads, "Say how many you slid, and how many are left")) }
                details {
                    summary { "More options" }
                    (options(form, &MORE))
                    @if form.game == "frax" {
                        @match form.get("deck") {
                            Some(deck) => (button("", &change(Change::Unset("deck".to_owned()), ""), html! { (Icon::Remove) "Put away " (deck) })),
                            None => (file_button(FileKind::Deck, "Use a deck of your own")),
                        }
                    }
                }
            }
        }
    }
}

/// The lesson that shows this game.
fn sample_game(form: &GameForm) -> &'static str {
    match form.game {
        "frax" if form.get("multipliers").is_some() => "multipliers",
        "frax" if form.get("bluffing").is_some() => "bluffing",
        "frax" if form.get("style").is_some() => "turns",
        "frax" => "first-round",
        game => game,
    }
}

fn player(form: &GameForm, seat: usize, name: &str) -> Markup {
    let is_person = COMPUTERS.iter().all(|(computer, _)| *computer != name);
    let (number, seated) = (seat + 1, |name: &str| change(Change::Player(seat), name).json());
    let person = if is_person { name.to_owned() } else { format!("Player {number}") };
    html! {
        div.player role="group" aria-label={ "Seat " (number) } {
            div.segments {
                button aria-pressed=(is_person) data-send=(seated(&person)) { "Person" }
                @for (computer, level) in COMPUTERS {
                    button aria-pressed=(computer == name) aria-label={ (level) " computer" } data-send=(seated(computer)) { (level) }
                }
            }
            @if is_person {
                input name="text" type="text" value=(name) maxlength="40" autocomplete="off" aria-label={ "Name of player " (number) } data-send=(seated(""));
            } @else { span.computer { "Computer" } }
            @if form.players.len() > 2 {
                button.quiet aria-label={ "Remove player " (number) } data-send=(change(Change::RemovePlayer(seat), "").json()) { (Icon::Remove) }
            }
        }
    }
}

pub(super) fn options(form: &GameForm, presets: &[Preset]) -> Markup {
    let is_for_game =
        |name: &str| OPTIONS.iter().any(|spec| spec.name == name && spec.is_for(form.game));
    html! {
        @for (name, label, values) in presets.iter().filter(|(name, ..)| is_for_game(name)) {
            @let (given, set) = (form.get(name), |value: &str| change(Change::Set((*name).to_owned()), value));
            @if values.is_empty() {
                (switch(&if given.is_some() { change(Change::Unset((*name).to_owned()), "") } else { set("") }, given.is_some(), label))
            } @else {
                div.option role="group" aria-label=(label) {
                    span.label { (label) }
                    div.segments {
                        @for (value, shown) in values.iter().filter(|(value, _)| !(*name == "beads" && form.game == "sliders" && value.contains(','))) {
                            button aria-pressed=(given.unwrap_or_default() == *value) data-send=(set(value).json()) { (shown) }
                        }
                    }
                    @if !CLOSED.contains(name) {
                        input name="text" type="text" placeholder="Other" autocomplete="off" aria-label={ (label) ": other" }
                            value=(given.filter(|given| values.iter().all(|(value, _)| value != given)).unwrap_or_default())
                            data-send=(set("").json());
                    }
                }
            }
        }
    }
}
