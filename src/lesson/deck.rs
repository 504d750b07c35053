//! A file of `deck` lines.

use super::place::{Fault, places};
use crate::engine::Refusal;
use crate::games::frax::Deck;
use crate::syntax::Keyword;

pub(crate) fn read_deck(text: &str) -> Result<Deck, Fault> {
    let mut deck = Deck::default();
    for place in places(text) {
        let added = match place.command() {
            Some((Keyword::Deck, rest)) => rest
                .deck_line()
                .map_err(Refusal::from)
                .and_then(|line| deck.add(line).map(drop).map_err(Refusal::breaking)),
            Some((Keyword::Version, version)) => crate::engine::check_version(version),
            Some((Keyword::Title, _)) => Ok(()),
            _ => Err(Refusal::unreadable(
                "A deck file holds only deck lines, like: deck frax: 4 each of 1/2, 1/4",
            )),
        };
        added.map_err(|refusal| place.fault(refusal))?;
    }
    Ok(deck)
}
