//! Why a game cannot be set up.

use std::ops::RangeInclusive;

use thiserror::Error;

use crate::words::listed;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum SetupError {
    #[error("There is no game called {typed}. Did you mean {meant}?")]
    MisspelledGame { typed: String, meant: &'static str },
    #[error("Choose a game: play {}.", listed(.0, "or"))]
    NoGame(Vec<&'static str>),

    #[error("{game} has no option --{typed}. Did you mean --{meant}?")]
    MisspelledOption { game: &'static str, typed: String, meant: &'static str },
    #[error(
        "{game} has no option --{typed}. It has {}.",
        listed(.known.iter().map(|name| format!("--{name}")), "and")
    )]
    UnknownOption { game: &'static str, typed: String, known: Vec<&'static str> },
    #[error("--{0} is given twice. Keep one.")]
    OptionTwice(String),
    #[error("--{name} needs a value, like --{name} {example}.")]
    NeedsValue { name: String, example: &'static str },
    #[error("--{name} stands alone. Take out \"{extra}\".")]
    StandsAlone { name: String, extra: String },
    #[error("--{name} takes whole numbers from {} to {}.", .range.start(), .range.end())]
    OutOfRange { name: &'static str, range: RangeInclusive<usize> },
    #[error("--{0} takes one number here.")]
    NotOneNumber(&'static str),
    #[error("--{name} is {}.", listed(.choices, "or"))]
    NotAChoice { name: &'static str, choices: Vec<&'static str> },
    #[error("--seed takes a whole number.")]
    Seed,

    #[error("The players are named twice. Take out --players, or the names before it.")]
    PlayersTwice,
    #[error("I could mix up {0} and {1}. Give one of them a different name.")]
    NamesAlike(String, String),
    #[error("A computer is computer-easy, computer-medium or computer-strong.")]
    UnknownComputer,
    #[error("A name starts with a letter, so \"{0}\" will not do. Write it like Ana,Ben,computer.")]
    NameStart(String),
    #[error("A name has at most {longest} letters, and no colon, quotation mark or loose dash.")]
    NameShape { longest: usize },
    #[error("This game is for two players, like --players Ana,computer.")]
    NotTwoPlayers,

    #[error("FRAX is for two to six players, like --players Ana,Ben,computer.")]
    FraxSeats,
    #[error("--{0} is only for the simultaneous game. Take out --style turns, or --{0}.")]
    NotInTurns(&'static str),
    #[error("--target takes a score above 0, like --target 4.")]
    Target,
    #[error(
        "In turns, everyone must go last equally often, so the rounds are a multiple of {seats}. \
         Try {nearest} rounds."
    )]
    UnevenRounds { seats: usize, nearest: usize },

    #[error("A rack has one row or two, like --beads 10 or --beads 10,10.")]
    Rows,
    #[error("There are too few beads for even one move. Change --beads or --take.")]
    TooFewBeads,
    #[error("In Oddly each row needs an even number of beads, or nobody could win.")]
    OddRow,
    #[error("--chips takes one number for each player, like --chips 5,5.")]
    Chips,
}
