//! Plays every game and option at random, and checks what must hold after every line.

use super::event::{Audience, Body, Reply};
use super::machine::Engine;
use super::table::{Board, Mode, Table};
use super::view::Privacy;
use crate::games::Chance;
use crate::games::frax::{Cards, Game, Phase};
use crate::number::Number;
use crate::proof::Solution;
use crate::words::read_card;

fn frax_options(chance: &mut Chance) -> String {
    let seats = 2 + chance.below(5);
    let mut kinds = ["Ben", "Cy Lee", "Zoë", "computer-easy", "computer", "computer-strong"];
    chance.shuffle(&mut kinds);
    let mut line = format!(
        "play frax --players Ana,{} --rounds {}",
        kinds[..seats - 1].join(","),
        seats * (1 + chance.below(2))
    );
    let style = *chance.pick(&["--style turns", "--bluffing", "--target 1 1/2", ""]).unwrap();
    for option in [
        style,
        "--multipliers",
        "--penalty 2",
        "--ban 1",
        "--show steps",
        "--open-hands",
        "--real-cards",
    ] {
        if option == style || chance.one_in(3) {
            line = format!("{line} {option}");
        }
    }
    line
}

fn rack_options(chance: &mut Chance) -> String {
    let game = chance.pick(&[
        "nim",
        "nim --take 2,5 --beads 23",
        "nim --beads 6,9 --last-loses",
        "nim --beads 7,12 --take 1,3",
        "oddly --role even",
        "oddly --beads 6,8",
        "sliders",
        "sliders --beads 14 --chips 0,7",
    ]);
    format!(
        "play {} --players Ana,{}",
        game.unwrap(),
        chance.pick(&["Ben", "computer-easy", "computer", "computer-strong"]).unwrap()
    )
}

/// A line that may well be illegal.
fn any_line(table: &Table, chance: &mut Chance) -> String {
    let seat = *chance.pick(&table.players().people()).unwrap();
    let said = match &table.board {
        Board::Rack(board) => match chance
            .pick(&board.rules.moves(&board.position, seat))
            .filter(|_| !chance.one_in(9))
        {
            Some(chosen) => chosen.to_string(),
            None => "slide 101".to_owned(),
        },
        Board::Frax(board) => {
            let card = chance
                .pick(&board.game.seats[seat].hand)
                .map_or("2/5".to_owned(), |card| card.to_string());
            let proof = board
                .game
                .to_prove()
                .filter(|round| !round.bids.is_empty())
                .and_then(|round| Solution::of(&round.into()));
            let on = &chance.pick(table.players()).unwrap().name;
            let lines = match board.game.phase {
                Phase::Calling => {
                    ["score", "no score", "less", "done", "accept", "next", "1 = 2", "start again"]
                        .map(String::from)
                        .into_iter()
                        .chain(proof.map(|p| p.proof()))
                        .collect()
                }
                _ => vec![
                    format!("bid {card}"),
                    format!("claim {card}"),
                    format!("swap {card}"),
                    format!("multiply {on} {card}"),
                    "pass".into(),
                    "pass round".into(),
                    "all pass".into(),
                    "hand".into(),
                    "table".into(),
                    "bid 9".into(),
                ],
            };
            if board.game.goal.is_none() {
                return "goal 1 1/4".to_owned();
            }
            chance.pick(&lines).unwrap().clone()
        }
    };
    format!("{}: {said}", table.players()[seat].name)
}

fn table(engine: &Engine) -> &Table {
    engine.state.table.as_ref().unwrap()
}

fn public(reply: &Reply) -> String {
    let events = reply.events.iter().filter(|event| event.audience == Audience::Everyone);
    format!("{:?}", events.collect::<Vec<_>>())
}

/// All of a game's state, secrets too.
fn whole_state(engine: &Engine) -> String {
    match &table(engine).board {
        Board::Frax(board) => {
            format!("{:?} {:?} {}", board.game, board.caller(), board.computer_calls)
        }
        Board::Rack(board) => format!("{:?}", board.position),
    }
}

/// While a choice is secret, everyone else must see the same whichever was made.
fn assert_keeps_secrets(before: &Engine, line: &str, reply: &Reply, after: &Engine) {
    let (name, said) = line.split_once(": ").unwrap_or_default();
    let Some(seat) = table(before).players().seat_of(name) else { return };
    let secret_step = |engine: &Engine| match &table(engine).board {
        Board::Frax(board) => {
            board.game.is_secret().then_some((board.game.round, board.game.phase))
        }
        Board::Rack(board) => board.position.is_auction().then_some((0, Phase::Bidding)),
    };
    let has_open_hands = before.frax().is_some_and(|game| game.rules.cards == Cards::Open);
    for event in &reply.events {
        match &event.audience {
            Audience::Only(told, _) if before.prompt().privacy != Privacy::Alone => {
                assert_eq!(*told, seat)
            }
            Audience::Everyone => assert!(has_open_hands || !matches!(event.body, Body::Hand(..))),
            Audience::Only(..) => {}
        }
    }
    let other = match before.frax() {
        Some(game) if said.starts_with("bid") => {
            game.seats[seat].hand.last().map(|card| format!("bid {card}"))
        }
        Some(_) => said.starts_with("swap").then(|| "pass".to_owned()),
        None => Some("bid 0".to_owned()),
    };
    let stays_secret = secret_step(before).is_some()
        && secret_step(before) == secret_step(after)
        && after.moves_made() == before.moves_made() + 1;
    let Some(other) = other.filter(|_| stays_secret) else { return };
    let mut twin = before.clone();
    assert_eq!(public(reply), public(&twin.feed(&format!("{name}: {other}")).unwrap()));
    for viewer in viewers(after).filter(|viewer| *viewer != Some(seat) && !has_open_hands) {
        assert_eq!(seen_by(viewer, after), seen_by(viewer, &twin));
    }
}

fn viewers(engine: &Engine) -> impl Iterator<Item = Option<usize>> + use<> {
    (0..table(engine).players().len()).map(Some).chain([None])
}

fn seen_by(viewer: Option<usize>, engine: &Engine) -> String {
    format!("{:?}", engine.view(viewer))
}

/// A seat's view is the same whatever the others hold, and is not the same whatever it holds.
fn assert_views_hide_the_others(engine: &Engine, chance: &mut Chance) {
    let Some(game) = engine.frax().filter(|game| game.rules.cards == Cards::Hidden) else { return };
    let (changed, odd_card) = (chance.below(game.seats.len()), read_card("7/97").unwrap());
    let mut twin = engine.clone();
    let Some(Table { board: Board::Frax(board), .. }) = &mut twin.state.table else { return };
    let seat = &mut board.game.seats[changed];
    seat.hand = vec![odd_card.clone(); seat.hand.len().max(1)];
    if !game.bids_are_face_up() {
        seat.laid.fill(odd_card);
    }
    for viewer in viewers(engine) {
        assert_eq!(seen_by(viewer, engine) == seen_by(viewer, &twin), viewer != Some(changed));
    }
}

/// Scores change only by the bids of a round that scored, and by BONUS cards.
fn assert_scores_add_up(before: &Game, after: &Game, settled: Option<&crate::proof::Round>) {
    if before.rules.cards != Cards::Paper {
        assert_eq!(before.every_card(), after.every_card());
    }
    let has_settled =
        (before.round, before.phase == Phase::Over) != (after.round, after.phase == Phase::Over);
    for (seat, (old, new)) in before.seats.iter().zip(&after.seats).enumerate() {
        let bid = settled
            .filter(|round| has_settled && round.total <= round.goal.value)
            .map_or(Number::ZERO, |round| round.bids[seat].value.clone());
        let bonuses = Number::ratio(new.bonuses.size() as i64 - old.bonuses.size() as i64, 20);
        assert_eq!(&new.score() - &old.score(), &bid + &bonuses);
    }
}

fn assert_conserves(before: &Table, after: &Table) {
    match (&before.board, &after.board) {
        (Board::Frax(old), Board::Frax(new)) => {
            assert_scores_add_up(&old.game, &new.game, new.last_round.as_ref())
        }
        (Board::Rack(old), Board::Rack(new)) => {
            let totals = |board: &super::table::RackBoard| {
                board
                    .rules
                    .picture(&board.position, before.players())
                    .iter()
                    .map(|row| row.beads.iter().sum())
                    .collect::<Vec<u8>>()
            };
            assert_eq!(totals(old), totals(new));
        }
        _ => panic!("the game changed"),
    }
}

fn assert_resumes(engine: &Engine) {
    let mut resumed = Engine::new(Mode::Script, 0);
    for line in table(engine).saved().lines() {
        resumed.feed(line).unwrap_or_else(|refusal| panic!("{line}: {}", refusal.message));
    }
    assert_eq!(whole_state(&resumed), whole_state(engine));
    assert_eq!(table(&resumed).saved(), table(engine).saved());
}

#[test]
fn every_game_keeps_its_invariants_under_random_play() {
    for seed in 0..200 {
        let chance = &mut Chance::new(seed, 7);
        let mut engine = Engine::new(Mode::Live, seed);
        engine
            .feed(&if seed % 3 == 0 { rack_options(chance) } else { frax_options(chance) })
            .unwrap();
        for lines in 0.. {
            assert!(lines < 20_000, "the game never ends:\n{}", table(&engine).saved());
            engine.earlier.clear();
            let (before, line) = (engine.clone(), any_line(table(&engine), chance));
            match engine.feed(&line) {
                Ok(reply) => {
                    assert_keeps_secrets(&before, &line, &reply, &engine);
                    assert_views_hide_the_others(&engine, chance);
                    assert_conserves(table(&before), table(&engine));
                }
                Err(_) => assert_eq!(table(&before).record, table(&engine).record),
            }
            if chance.one_in(150) || !engine.is_playing() {
                assert_resumes(&engine);
            }
            if !engine.is_playing() {
                break;
            }
        }
    }
}
