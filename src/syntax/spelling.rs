//! Matching words and names as people type them.

use unicode_normalization::UnicodeNormalization;

/// `text` with no differences of letter case, spacing, apostrophe or how an accent was typed.
pub(crate) fn folded(text: &str) -> String {
    let text =
        text.nfkc().collect::<String>().to_uppercase().to_lowercase().replace(['’', '‘'], "'");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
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
