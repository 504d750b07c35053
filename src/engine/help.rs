//! `help` and `rules`, which depend on what the student is doing.

use std::sync::Arc;

use super::event::{Body, Reply, Tone};
use super::help_topics::{FIRST_STEPS, TOPICS, topic_names};
use super::refusal::Refusal;
use super::view::Awaiting;
use crate::games::frax::{self, Phase, Style};
use crate::games::rack::{self, describe_moves};
use crate::games::{Rules, Setup};
use crate::syntax::closest;

/// What the student is in the middle of.
pub(super) enum Situation {
    Desk,
    Question,
    Frax(Arc<frax::Rules>, Awaiting),
    /// The rules in a few sentences, and the moves that are open.
    Rack(String, Vec<rack::Move>),
}

fn examples(rows: &[(&str, &str)]) -> Body {
    Body::Examples(
        rows.iter().map(|(typed, does)| ((*typed).to_owned(), (*does).to_owned())).collect(),
    )
}

pub(crate) fn welcome() -> Reply {
    let mut out =
        Reply::saying(Tone::Title, "frax checks your fraction working. Try one of these:");
    out.show(examples(FIRST_STEPS));
    out
}

/// The rules of a game that is yet to start.
pub(crate) fn rules_of(setup: &Setup) -> Reply {
    rules(match &setup.rules {
        Rules::Frax(rules) => Situation::Frax(rules.clone(), Awaiting::Goal),
        Rules::Rack(rules) => Situation::Rack(rules.introduction(&setup.players), Vec::new()),
    })
}

/// The rules of the game in play.
pub(super) fn rules(situation: Situation) -> Reply {
    let mut out = Reply::default();
    match situation {
        Situation::Rack(rules, _) => out.say(Tone::Plain, rules),
        Situation::Frax(rules, _) => {
            let bidding = match rules.style {
                Style::Turns => "Each round has a GOAL. In turn, everyone bids one card face up.",
                Style::Simultaneous => "Each round has a GOAL. Everyone bids one card face down.",
            };
            let lines = [
                (true, bidding),
                (
                    rules.bluffing,
                    "Then you may say what you bid, true or not, and may swap your card in secret.",
                ),
                (
                    rules.multipliers,
                    "When the cards are up, you may lay another card on any bid, to multiply it.",
                ),
                (
                    true,
                    "If the bids add up to the GOAL or less, everyone scores their bid. If not, nobody does.",
                ),
                (
                    true,
                    "The first to call SCORE or NO SCORE, and show why, wins a BONUS card. The highest score wins.",
                ),
            ];
            lines
                .into_iter()
                .filter(|(applies, _)| *applies)
                .for_each(|(_, line)| out.say(Tone::Plain, line));
        }
        Situation::Desk | Situation::Question => out.say(
            Tone::Plain,
            "No game is being played. For the rules of one, type help frax or help rack.",
        ),
    }
    out
}

/// What can be typed just now. `None` if nothing is going on.
fn help_with(situation: &Situation) -> Option<Reply> {
    let (now, moves): (String, &[(&str, &str)]) = match situation {
        Situation::Desk => return None,
        Situation::Question => return help("stuck", Situation::Desk).ok(),
        Situation::Rack(rules, moves) => (
            format!("{rules} Now you can {}.", describe_moves(moves)),
            &[("hint", "a nudge, then a winning move")],
        ),
        Situation::Frax(_, step @ Awaiting::In(Phase::Calling)) => (
            step.how_to().to_owned(),
            &[
                ("score, no score", "make your call; with others playing, put your name first"),
                ("1/2 + 1/3 = 5/6 < 1", "show why, with this round's cards"),
                ("Ben: accept", "Ben accepts an argument that was said aloud"),
                ("done", "give up on your call"),
            ],
        ),
        Situation::Frax(
            _,
            step @ Awaiting::In(Phase::Claiming | Phase::Swapping | Phase::Multiplying),
        ) => (
            step.how_to().to_owned(),
            &[
                ("pass", "or just press Enter"),
                ("pass round", "pass until the calls"),
                ("hand", "see your cards"),
                ("hint", "get an idea"),
            ],
        ),
        Situation::Frax(_, step) => {
            (step.how_to().to_owned(), &[("hand", "see your cards"), ("hint", "get an idea")])
        }
    };
    let mut out = Reply::saying(Tone::Plain, now);
    let always = [
        ("rules", "how this game goes"),
        ("table", "see the game again"),
        ("skip", "leave the game"),
    ];
    out.show(examples(&[moves, &always].concat()));
    Some(out)
}

pub(super) fn help(topic: &str, situation: Situation) -> Result<Reply, Refusal> {
    let list = topic_names().collect::<Vec<_>>().join(", ");
    let wanted = topic.trim_end_matches(['.', '!', '?']).to_lowercase();
    if wanted.is_empty() || wanted == "me" {
        let mut out = help_with(&situation).unwrap_or_else(welcome);
        out.say(Tone::Plain, format!("Type help and one of these words: {list}."));
        return Ok(out);
    }
    let name =
        closest(&wanted, TOPICS.iter().flat_map(|topic| topic.names).copied()).unwrap_or(&wanted);
    let Some(topic) = TOPICS.iter().find(|topic| topic.names.contains(&name)) else {
        return Err(Refusal::illegal(format!(
            "I have no help on \"{topic}\". Try help and one of these: {list}."
        )));
    };
    let mut out = Reply::saying(Tone::Plain, topic.about);
    out.show(examples(topic.examples));
    Ok(out)
}
