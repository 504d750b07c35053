//! What `frax solve` says of a rack position.

use super::event::{Body, Reply, Tone};
use crate::games::Players;
use crate::games::rack::{Outcome, Pattern, Puzzle, describe_moves};

pub(crate) fn analysis(puzzle: &Puzzle, players: &Players) -> Reply {
    let mut out = Reply::default();
    out.show(Body::Rack(puzzle.rules.picture(&puzzle.position, players)));
    let (name, (outcome, best)) = (&players[puzzle.seat].name, puzzle.solve());
    out.say(
        Tone::Title,
        match outcome {
            _ if puzzle.rules.is_over(&puzzle.position) => {
                format!("The game is over: a {} for {name}.", outcome.word())
            }
            Outcome::Loss => format!("{name} is to move, and it is a loss against best play."),
            _ => format!(
                "{name} is to move, and can force a {}: {}.",
                outcome.word(),
                describe_moves(&best)
            ),
        },
    );
    for Pattern { label, outcomes } in puzzle.patterns() {
        let label = if label.is_empty() { label } else { format!(", {label}") };
        out.say(Tone::Plain, format!("For the player to move{label}, by the beads left:"));
        out.show(match outcomes.as_slice() {
            [one_row] => lists(one_row),
            _ => grid(&outcomes),
        });
    }
    out
}

fn lists(outcomes: &[Outcome]) -> Body {
    let list = |wanted: Outcome| {
        let beads: Vec<String> = (1..outcomes.len())
            .filter(|beads| outcomes[*beads] == wanted)
            .map(|beads| beads.to_string())
            .collect();
        (!beads.is_empty()).then(|| (wanted.word().to_owned(), beads.join(", ")))
    };
    Body::Examples(
        [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().filter_map(list).collect(),
    )
}

fn grid(outcomes: &[Vec<Outcome>]) -> Body {
    let mark = |outcome: &Outcome| match outcome {
        Outcome::Win => "  W",
        Outcome::Draw => "  d",
        Outcome::Loss => "  .",
    };
    let tops: String =
        (0..outcomes.first().map_or(0, Vec::len)).map(|top| format!("{top:>3}")).collect();
    let rows = outcomes
        .iter()
        .enumerate()
        .map(|(bottom, row)| format!("{bottom:>3}{}\n", row.iter().map(mark).collect::<String>()));
    Body::Text(
        Tone::Maths,
        format!(
            "   {tops}\n{}Across: top row. Down: bottom row. W win, d draw, . loss",
            rows.collect::<String>()
        )
        .into(),
    )
}
