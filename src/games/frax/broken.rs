//! The rules of FRAX that a move or a call can break. None names a hidden card.

use thiserror::Error;

use super::HAND_SIZE;
use crate::games::Player;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum BrokenRule {
    #[error("The bidding is over.")]
    BiddingOver,
    #[error("This game has no bluffing.")]
    NoBluffing,
    #[error("Claims come just after the bids.")]
    NotClaiming,
    #[error("Swaps come just after the claims.")]
    NotSwapping,
    #[error("This game has no multipliers.")]
    NoMultipliers,
    #[error("Multipliers come just after the bids turn up.")]
    NotMultiplying,
    #[error("Everyone must bid.")]
    MustBid,
    #[error("There is nothing to pass on.")]
    NothingToPass,
    #[error("The GOAL comes first.")]
    NoGoal,
    #[error("You can only play a card that is in your hand.")]
    NotInHand,
    #[error("The GOAL can only change before the first bid.")]
    GoalTooLate,
    #[error("All the bids at once is only for a game with --real-cards.")]
    NotPaper,
    #[error("Some bids are already down.")]
    BidsDown,
    #[error("With --real-cards, frax deals nothing.")]
    NothingDealt,
    #[error("A hand is dealt before that player bids.")]
    DealTooLate,
    #[error("Calls come when all the cards are down.")]
    NotCalling,
    #[error("Each player calls only once a round.")]
    CalledAlready,
    #[error("{} already chose.", .0.name)]
    AlreadyChose(Player),
    #[error("{} turn comes first.", .0.owning())]
    OutOfTurn(Player),
    #[error("There are {0} players, so give {0} bids, in seat order.")]
    BidCount(usize),
    #[error("A hand is {HAND_SIZE} cards, with commas between them.")]
    NotAHand,
    #[error("After two failed calls in a row, you may not call again until round {until}.")]
    Banned { until: usize },
}
