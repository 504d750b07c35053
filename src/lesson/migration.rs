//! Lines that a stored lesson may hold, and that no longer mean anything. They are passed over.

use super::place::SourceLine;
use crate::proof::Show;
use crate::syntax::{Keyword, Text, folded};

pub(super) fn migrated(places: Vec<SourceLine<'_>>) -> Vec<SourceLine<'_>> {
    let starts_a_part =
        |it: &SourceLine<'_>| matches!(it.keyword(), Some(Keyword::Exercise | Keyword::End));
    let mut kept = Vec::with_capacity(places.len());
    for part in places.chunk_by(|_, next| !starts_a_part(next)) {
        // `show` was let by in an exercise with a game or a slip to spot, where it did nothing.
        let ignores_show = part[0].keyword() == Some(Keyword::Exercise)
            && part.iter().any(|it| it.starts_with("spot") || it.starts_with("play"));
        for &place in part {
            // Before there were pictures and standards, a script could expect such a line to fail.
            let is_later_word =
                |it: &mut SourceLine<'_>| it.starts_with("picture") || it.starts_with("standard");
            let is_passed_over = ignores_show && is_show(place)
                || expects_unreadable(place) && kept.pop_if(is_later_word).is_some();
            kept.extend((!is_passed_over).then_some(place));
        }
    }
    kept
}

fn is_show(place: SourceLine<'_>) -> bool {
    let headed = Text::new(place.text).headed();
    headed.is_some_and(|(word, rest)| word == "show" && Show::read(rest).is_ok())
}

fn expects_unreadable(place: SourceLine<'_>) -> bool {
    matches!(place.command(), Some((Keyword::Expect, rest)) if folded(rest.text) == "unreadable")
}
