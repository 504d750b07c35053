//! The lines that mean something only in a game.

use super::action::Action;
use super::refusal::Refusal;
use crate::games::frax::Move;
use crate::games::rack::Wanted;
use crate::games::{Players, Rules, Setup};
use crate::syntax::{Keyword, Line, Text};
use crate::words::{read_card, read_cards};

const SELF: [&str; 6] = ["me", "my", "mine", "myself", "my bid", "my card"];

pub(super) fn read_move(
    game: Option<&Setup>,
    keyword: Keyword,
    rest: Text<'_>,
) -> Result<Action, Refusal> {
    let word = keyword.word();
    let Some(Setup { rules, players, .. }) = game else {
        return Err(Refusal::needs_a_game(word));
    };
    let elsewhere = || Refusal::not_in_this_game(word);
    if let Rules::Rack(_) = rules {
        return Ok(Action::Rack(
            Wanted::read(Line::Command(keyword, rest)).ok_or_else(elsewhere)??,
        ));
    }
    let card = |example| rest.required(example)?.read(read_card);
    Ok(match keyword {
        Keyword::Bid => Action::Card(Move::Bid(card("bid 1/2")?)),
        Keyword::Claim => Action::Card(Move::Claim(card("claim 1/2")?)),
        Keyword::Swap => Action::Card(Move::Swap(card("swap 1/2")?)),
        Keyword::Multiply => multiply(rest.required("multiply Ana 1/2")?, players)?,
        Keyword::Pass => Action::Card(Move::Pass),
        Keyword::PassRound => Action::PassRound,
        Keyword::AllPass => Action::AllPass,
        Keyword::Deal => {
            let example = "deal Ana: 1/6, 2/5, 3/5, 2/3, 4/5";
            let (seat, cards) = players.seat_and_rest(rest.required(example)?)?;
            Action::Deal(seat, cards.required(example)?.read(read_cards)?)
        }
        Keyword::Done => Action::Done,
        Keyword::Accept => Action::Accept,
        Keyword::Next => Action::Next,
        Keyword::Hand => Action::Hand,
        _ => return Err(elsewhere()),
    })
}

/// `multiply Ana 1/2`, `multiply Ana's by 1/2`, `multiply me 2/3`
fn multiply(rest: Text<'_>, players: &Players) -> Result<Action, Refusal> {
    let card = |text: Text<'_>| text.required("multiply Ana 1/2")?.read(read_card);
    // A seated name may have a number in it, as "Computer 1" has.
    let refusal = match players.seat_and_rest(rest) {
        Ok((seat, after)) => return Ok(Action::Card(Move::Multiply(seat, card(after.by_card())?))),
        Err(refusal) => refusal,
    };
    let Some((owner, by)) = rest.multiplier() else { return Err(refusal) };
    match players.seat_of(owner.text) {
        Some(seat) => Ok(Action::Card(Move::Multiply(seat, card(by)?))),
        None if SELF.contains(&owner.text.to_lowercase().as_str()) => {
            Ok(Action::MultiplyOwn(card(by)?))
        }
        None => Err(refusal),
    }
}
