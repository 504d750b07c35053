//! What one seat may see, as data. Text and HTML are two drawings of it.

use super::action::Action;
use crate::exercise::{Exercise, Wording};
use crate::games::frax::Phase;
use crate::games::rack::{Move, Row};
use crate::games::{Level, Player};
use crate::number::Number;
use crate::proof::{Ask, Bars};
use crate::syntax::{Call, Card, Message};

#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    pub(crate) table: Option<TableView>,
    pub(crate) question: Option<Posed>,
    /// All that the seat may do now, apart from writing.
    pub(crate) actions: Vec<Action>,
    /// Whether working or an answer is wanted.
    pub(crate) takes_writing: bool,
    /// What frax has asked of the working so far, where a word or a number answers it.
    pub(crate) asks: Option<Ask>,
    pub(crate) keys: Keys,
    /// What the seat may show why with.
    pub(crate) bars: Option<Bars>,
    /// A smaller question is open, which one number answers.
    pub(crate) is_at_a_smaller: bool,
}

/// What may have to be typed, beyond whole numbers, fractions, operations and `=`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keys {
    pub(crate) order: bool,
    pub(crate) comma: bool,
    pub(crate) point: bool,
    pub(crate) percent: bool,
}

impl Keys {
    pub(crate) const ALL: Self = Self { order: true, comma: true, point: true, percent: true };
    pub(crate) const FOR_A_ROUND: Self = Self { point: false, percent: false, ..Self::ALL };

    /// Those that the question or its answer has.
    pub(super) fn for_question(exercise: &Exercise) -> Self {
        let Some(key) = exercise.key() else { return Self::ALL };
        let written = format!("{} {}", exercise.in_numbers(), key.answer);
        let has_a_point =
            written.as_bytes().windows(2).any(|two| two[0] == b'.' && two[1].is_ascii_digit());
        let is_a_round = exercise.question.task().is_some_and(|task| task.round().is_some());
        Self {
            order: is_a_round || written.contains(['<', '>']) || written.contains(" ? "),
            comma: is_a_round || written.contains([',', ';']),
            point: has_a_point || written.contains('%'),
            percent: written.contains('%'),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum TableView {
    Frax(Box<FraxView>),
    Rack(RackView),
}

#[derive(Clone, Debug)]
pub(crate) struct FraxView {
    pub(crate) round: usize,
    /// `None` if only a target ends the game.
    pub(crate) rounds: Option<usize>,
    pub(crate) step: Awaiting,
    pub(crate) goal: Option<Card>,
    pub(crate) seats: Vec<SeatView>,
    /// Who has the open call, and what it is.
    pub(crate) call: Option<(usize, Call)>,
    /// How long until a computer calls, in milliseconds, if the host keeps time.
    pub(crate) thinking: Option<u64>,
    pub(crate) winners: Option<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatView {
    pub(crate) player: Player,
    pub(crate) score: Number,
    pub(crate) bonuses: usize,
    pub(crate) laid: Face,
    pub(crate) claim: Option<Card>,
    /// `None` if it may not be seen.
    pub(crate) hand: Option<Vec<Card>>,
    /// May move or call now.
    pub(crate) is_up: bool,
    /// The round in which they may call again, while failed calls keep them out.
    pub(crate) is_out_until: Option<usize>,
}

/// A bid, then any multipliers on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    NotLaid,
    Down,
    /// Face down, and known to the viewer.
    Own(Card),
    Up(Vec<Card>),
}

/// What a game of FRAX is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    Goal,
    PaperBids,
    In(Phase),
}

#[derive(Clone, Debug)]
pub(crate) struct RackView {
    pub(crate) players: Vec<Player>,
    pub(crate) rows: Vec<Row>,
    /// What each slide that is open to the viewer would do.
    pub(crate) slides: Vec<Slide>,
    /// The seats that may move.
    pub(crate) waiting: Vec<usize>,
    pub(crate) winners: Option<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Slide {
    pub(crate) chosen: Move,
    /// The row in which beads move, and which of them, counted from its left.
    pub(crate) row: usize,
    pub(crate) beads: Vec<usize>,
    /// How many would then be left to slide in that row.
    pub(crate) left: u8,
    pub(crate) after: Vec<Row>,
}

/// A question as the student is shown it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Posed {
    /// What the teacher says before any picture. The rest is in the wording.
    pub(crate) says: Vec<Message>,
    pub(crate) wording: Wording,
}

impl From<&Exercise> for Posed {
    fn from(exercise: &Exercise) -> Self {
        Self { says: exercise.opening().to_vec(), wording: exercise.wording() }
    }
}

/// How a keyboard should ask for the next line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prompt {
    pub(crate) label: String,
    /// The person who is asked, or whose call is open.
    pub(crate) seat: Option<usize>,
    pub(crate) privacy: Privacy,
    pub(crate) on_enter: OnEnter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Privacy {
    /// Nobody else is at the screen.
    #[default]
    Alone,
    /// Several people can see the screen, so an event for one of them must be kept from the rest.
    Shared,
    /// Shared, and the line must not be shown or remembered.
    Secret,
}

/// What an empty line stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OnEnter {
    #[default]
    Nothing,
    ShowHand,
    Pass,
}

impl Prompt {
    pub(crate) fn plain(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }
}

impl Awaiting {
    /// What to type.
    pub(crate) fn how_to(self) -> &'static str {
        match self {
            Self::Goal => "Lay the GOAL, like: goal 1 1/2",
            Self::PaperBids => "Type bid and a card, or all of them at once, like: bids 1/2, 1/3",
            Self::In(Phase::Bidding) => "Type bid and one of your cards.",
            Self::In(Phase::Claiming) => "Say what you bid, true or not, like claim 1/2. Or pass.",
            Self::In(Phase::Swapping) => {
                "Type swap and another of your cards to change your bid. Or pass."
            }
            Self::In(Phase::Multiplying) => {
                "Type multiply, a name and one of your cards to multiply that bid. Or pass."
            }
            Self::In(Phase::Calling) => {
                "Call score or no score, then show why. If nobody will, type next."
            }
            Self::In(Phase::Over) => "The game is over. Type play frax for another.",
        }
    }
}

impl Level {
    /// How long a computer of this level takes to call a round of two bids, in milliseconds.
    pub(super) fn thinking_time(self) -> u64 {
        match self {
            Self::Easy => 40_000,
            Self::Medium => 20_000,
            Self::Strong => 8_000,
        }
    }
}
