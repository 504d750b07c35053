//! Where a lesson waits for the student to read.

use super::entry::{Entry, Item};
use crate::engine::{Body, Event, Pace};

/// About half a screen. With more than this unread, the next piece of narration waits for Enter.
const EVENTS_BEFORE_A_PAUSE: usize = 9;

/// Whether to wait before `entry`. `has_moved` says that `unread` has a move of a game in it.
pub(super) fn pauses_before(entry: &Entry, pace: Pace, unread: &[Event], has_moved: bool) -> bool {
    match pace {
        Pace::AllAtOnce => false,
        Pace::WithPauses => entry.is_narration() && unread.len() > EVENTS_BEFORE_A_PAUSE,
        Pace::MoveByMove if has_moved => {
            entry.is_narration() || entry.is_a_move() || entry.keyword().is_none()
        }
        Pace::MoveByMove => !matches!(entry.item, Item::Line(_)) && fills_a_screen(unread),
    }
}

/// Whether a page should stop here, before the next picture or question.
fn fills_a_screen(events: &[Event]) -> bool {
    let is_a_picture = |event: &Event| matches!(event.body, Body::Picture(_));
    let is_talked_through =
        events.iter().any(is_a_picture) && !events.last().is_some_and(is_a_picture);
    is_talked_through || events.len() > EVENTS_BEFORE_A_PAUSE / 2
}
