//! The kinds of reason that are given for a comparison. These phrasings make no claim and take no
//! words away, so they are looked for apart from the rest.

use std::sync::LazyLock;

use super::pattern::Pattern;
use crate::words::tokens::word_by_word;
use crate::words::vocabulary::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// "It has bigger numbers"
    BiggerNumbers,
    /// "It is only one piece off", with no word of how big the piece is.
    PiecesShort,
    /// "Its gap is smaller", which may count the pieces or weigh them.
    GapDiffers,
    /// "Fifths are bigger pieces"
    PieceSize,
    /// "6 is more than 4"
    BiggerWhole,
    /// "It has more digits"
    MoreDigits,
}

/// Each reason, its patterns, texts that they must match, and texts that they must not.
const REASONS: [(Reason, &str, &str, &str); 6] = [
    (
        Reason::BiggerNumbers,
        "<!not over|'big|'biggest|'highest|'largest 'numbers|'number|bottom|both-parts; 'numbers|bottom|both-parts is|are over|'biggest|'highest",
        "it has bigger numbers; the denominator is bigger; the numbers are higher",
        "5/6 is bigger; the bottom is smaller",
    ),
    (
        Reason::PiecesShort,
        "#whole|three|a _? 'more? off|left|from|'missing; needs|'need|'misses #whole|three|a >!third|thirds; 'gap|'gaps|'difference is|are? same|#whole|three; same 'gap|'difference",
        "each is one piece short; 6 is only 1 away from 7; it only needs 1 more; the gap is the same",
        "it is 1/8 off a whole; it needs one eighth",
    ),
    (
        Reason::GapDiffers,
        "'gap|'gaps|'difference is|are? under|over; under|over 'gap|'difference",
        "the gap is smaller; it has a bigger gap",
        "the gaps are the same",
    ),
    (
        Reason::PieceSize,
        "'pieces|'piece|'parts|'part|'slices|'slice|'bits|'bit|thirds is|are under|over|same|'big|'small|'tiny; under|same|'bigger|'larger|'big|'small|'tiny 'pieces|'piece|'parts|'slices|'slice|'bits|'bit|'sized",
        "fifths are bigger; the pieces are smaller; smaller slices",
        "it has more pieces; 5/6 is bigger",
    ),
    (
        Reason::BiggerWhole,
        "#whole|three is over than #whole|three >!third|thirds",
        "6 is bigger than 4",
        "5/6 is bigger than 3/4",
    ),
    (
        Reason::MoreDigits,
        "over 'digits|'places|'decimals; 'longer|'longest",
        "it has more digits; it is longer",
        "it has more tenths",
    ),
];

static PATTERNS: LazyLock<Vec<(Reason, Pattern)>> = LazyLock::new(|| {
    let each = |&(reason, patterns, ..): &(Reason, &'static str, _, _)| {
        patterns.split("; ").filter_map(Pattern::read).map(move |pattern| (reason, pattern))
    };
    REASONS.iter().flat_map(each).collect()
});

pub(crate) fn reasons_in(text: &str) -> Vec<Reason> {
    let mut tokens = word_by_word(text).unwrap_or_default();
    tokens.retain(|token| {
        let is_kept =
            ["number", "need"].iter().any(|it| it.eq_ignore_ascii_case(token.span.text_in(text)));
        is_kept || !token.meaning.is_filler() && token.meaning != Meaning::Each
    });
    let is_found = |pattern: &Pattern| {
        let before = |at: usize| at.checked_sub(1).map(|last| &tokens[last]);
        (0..tokens.len()).any(|at| pattern.length_at(before(at), &tokens[at..], text).is_some())
    };
    let mut found: Vec<Reason> =
        PATTERNS.iter().filter(|(_, it)| is_found(it)).map(|it| it.0).collect();
    found.dedup();
    found
}

#[test]
fn each_reason_matches_its_examples_and_no_others() {
    for (reason, patterns, like, unlike) in REASONS {
        assert!(patterns.split("; ").all(|it| Pattern::read(it).is_some()), "{patterns}");
        like.split("; ").for_each(|it| assert!(reasons_in(it).contains(&reason), "{it}"));
        unlike.split("; ").for_each(|it| assert!(!reasons_in(it).contains(&reason), "{it}"));
    }
}
