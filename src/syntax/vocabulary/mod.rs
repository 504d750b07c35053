//! Looks words and signs up. All that is English is in `english`, so another language is another
//! table.

mod english;
mod meaning;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

pub(super) use english::{
    APART, ASKS_TO_ROUND, HOW_FAR, LAST, MORE, NUMBERS, PLURAL_ENDING, SUBJECTS, TIMES, YES,
};
use english::{CONTRACTIONS, KEY_WORDS, SIGNS, WORDS};
pub(super) use meaning::Meaning;
pub(crate) use meaning::Topic;
use rustc_hash::FxBuildHasher;

/// Real words that lie a slip away from a key word or a command, and so must never be taken for
/// one.
const LOOKALIKES: &str = include_str!("lookalikes.txt");

/// All that starts with one word or sign.
#[derive(Default)]
pub(super) struct Entry {
    /// Each with the words that follow the first, longest first.
    pub(super) phrases: Vec<(Vec<&'static str>, Meaning)>,
    /// A sign is not a word, even if it is the letter x.
    pub(super) is_sign: bool,
    pub(super) short_for: Option<&'static str>,
}

static ENTRIES: LazyLock<HashMap<String, Entry, FxBuildHasher>> = LazyLock::new(|| {
    let mut entries = HashMap::<String, Entry, _>::with_capacity_and_hasher(1024, FxBuildHasher);
    for (value, count, part) in NUMBERS {
        let (one, many) = match value {
            0..=2 => (Meaning::Place(value), Meaning::Place(value)),
            _ => (Meaning::Part(value), Meaning::Parts(value)),
        };
        let names = [
            (count.to_owned(), Meaning::Count(value)),
            (part.to_owned(), one),
            (format!("{part}s"), many),
        ];
        let lots = (value > 1).then(|| (english::plural(count), Meaning::Lots(value)));
        for (name, meaning) in names.into_iter().chain(lots) {
            entries.entry(name).or_default().phrases = vec![(Vec::new(), meaning)];
        }
    }
    for (sign, meaning) in spellings(SIGNS) {
        let phrases = vec![(Vec::new(), meaning)];
        entries.insert(sign.to_owned(), Entry { phrases, is_sign: true, short_for: None });
    }
    for (phrase, meaning) in spellings(KEY_WORDS).chain(spellings(WORDS)) {
        let mut words = phrase.split(' ');
        let first = words.next().unwrap_or_default().to_owned();
        let rest: Vec<_> = words.collect();
        rest.iter().for_each(|word| _ = entries.entry((*word).to_owned()).or_default());
        let phrases = &mut entries.entry(first).or_default().phrases;
        phrases.insert(
            phrases.partition_point(|(other, _)| other.len() > rest.len()),
            (rest, meaning),
        );
    }
    for (short, long) in CONTRACTIONS {
        entries.entry((*short).to_owned()).or_default().short_for = Some(long);
    }
    entries
});

fn spellings(table: &[(Meaning, &'static str)]) -> impl Iterator<Item = (&'static str, Meaning)> {
    table.iter().flat_map(|(meaning, all)| all.split('|').map(|one| (one, *meaning)))
}

/// `word` is in lower case. The vocabulary's own copy of it comes back too.
pub(super) fn look_up(word: &str) -> Option<(&'static str, &'static Entry)> {
    ENTRIES.get_key_value(word).map(|(word, entry)| (word.as_str(), entry))
}

pub(crate) fn is_known_word(word: &str) -> bool {
    look_up(&word.to_lowercase()).is_some()
}

pub(super) fn units() -> impl Iterator<Item = super::Unit> {
    WORDS.iter().filter_map(|(meaning, _)| meaning.unit())
}

/// The key word that `typed`, which is in lower case and not in the vocabulary, is a misspelling
/// of.
pub(super) fn mended(typed: &str) -> Option<&'static str> {
    static KEYS: LazyLock<Vec<&str>> =
        LazyLock::new(|| spellings(KEY_WORDS).map(|(word, _)| word).collect());
    misspelling_of(typed, KEYS.iter().copied()).filter(|_| typed.len() > 3)
}

/// Which of `known` was meant by `typed`, if that is no real word. A misspelling keeps its first
/// letter.
pub(crate) fn misspelling_of<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    static REAL: LazyLock<HashSet<&str>> =
        LazyLock::new(|| LOOKALIKES.split_whitespace().collect());
    let typed = typed.to_lowercase();
    let near = nearest(&typed, known)?;
    (look_up(&typed).is_none() && !REAL.contains(typed.as_str())).then_some(near)
}

fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let slips = |word: &str| {
        let allowed = if word.len() < 7 { 1 } else { 2 };
        let may_be_near = typed.len() >= 3
            && word.bytes().next() == typed.bytes().next()
            && word.len().abs_diff(typed.len()) <= allowed;
        may_be_near.then(|| strsim::osa_distance(typed, word)).filter(|slips| *slips <= allowed)
    };
    let scored = known.into_iter().filter_map(|word| Some((slips(word)?, word)));
    scored.min_by_key(|(slips, _)| *slips).map(|(_, word)| word)
}

#[cfg(test)]
mod tests {
    use super::{KEY_WORDS, SIGNS, WORDS, mended, misspelling_of, spellings};
    use crate::syntax::Keyword;

    #[test]
    fn nothing_has_two_meanings() {
        let mut all: Vec<_> = [SIGNS, KEY_WORDS, WORDS]
            .into_iter()
            .flat_map(spellings)
            .map(|(word, _)| word)
            .collect();
        all.sort_unstable();
        let twice: Vec<_> = all.windows(2).filter(|two| two[0] == two[1]).collect();
        assert!(twice.is_empty(), "{twice:?}");
    }

    #[test]
    fn a_misspelling_is_mended_and_a_real_word_is_not() {
        let typed = ["devided", "eqauls", "tims", "scor", "minute", "tires", "store", "threw"];
        let meant = [Some("divided"), Some("equals"), Some("times"), Some("score")];
        assert_eq!(typed.map(mended), [meant, [None; 4]].as_flattened());
    }

    #[test]
    #[ignore = "needs a dictionary in /usr/share/dict/words"]
    fn no_word_in_the_dictionary_is_mended() {
        let dictionary = std::fs::read_to_string("/usr/share/dict/words").unwrap();
        let is_mended = |word: &&str| {
            mended(word).is_some()
                || misspelling_of(word, Keyword::all_words()).is_some_and(|meant| meant != *word)
        };
        let words = dictionary.lines().filter(|word| word.bytes().all(|c| c.is_ascii_lowercase()));
        assert_eq!(
            words.filter(is_mended).collect::<Vec<_>>().join(" "),
            "",
            "add these to lookalikes.txt"
        );
    }
}
