//! Matching words and names as people type them.

use unicode_normalization::UnicodeNormalization;

/// `text` with no differences of letter case, spacing, apostrophe or how an accent was typed.
pub(crate) fn folded(text: &str) -> String {
    let text =
        text.nfkc().collect::<String>().to_uppercase().to_lowercase().replace(['’', '‘'], "'");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` folded, with no closing stop, and no space but one between digits: 1 1/2 is not 11/2.
pub(crate) fn squeezed(text: &str) -> String {
    let is_numeric = |c: Option<char>| c.is_some_and(char::is_numeric);
    // Folding would run the whole of 1½ into its top.
    let text = folded(&text.chars().fold(String::new(), |mut text, c| {
        text.extend(matches!(c, '¼'..='¾' | '⅐'..='⅞').then_some(' '));
        text.push(c);
        text
    }));
    let mut squeezed = String::new();
    // The dots of 0.333... are no stop.
    let recurs = text
        .strip_suffix("...")
        .is_some_and(|it| it.contains('.') && it.ends_with(char::is_numeric));
    for word in text.trim_end_matches(|c| !recurs && ".! ".contains(c)).split(' ') {
        if is_numeric(squeezed.chars().last()) && is_numeric(word.chars().next()) {
            squeezed.push(' ');
        }
        squeezed.push_str(word);
    }
    squeezed.replace('⁄', "/")
}

/// The known word that `typed` is likely a misspelling of.
pub(crate) fn closest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let allowed = match typed.chars().count() {
        0..=2 | 60.. => return None,
        3..=5 => 1,
        _ => 2,
    };
    let scored =
        known.into_iter().map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word));
    scored
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}
