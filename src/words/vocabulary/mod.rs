//! Looks words and marks up.

mod english;
mod meaning;
mod table_talk;
mod units;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

pub(super) use english::{
    AGREES, ASKS_TO_ROUND, BOTH, COMPARE, CORRECTS, FORM_WORDS, HOW_FAR, KEEPS, LAST, LEANINGS,
    MORE, NUMBERS, POINT, WINNING, YES,
};
use english::{CONTRACTIONS, KEY_NUMBERS, KEY_WORDS, MARKS, OTHER_NUMBERS, WORDS};
pub(super) use meaning::Meaning;
use rustc_hash::FxBuildHasher;

use super::unit::Unit;

/// Real words that lie a slip away from a key word or a command, and so must never be taken for
/// one.
const LOOKALIKES: &str = include_str!("lookalikes.txt");

/// A meaning, with the number or the unit that goes with it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sense {
    pub(super) meaning: Meaning,
    pub(super) size: u32,
    pub(super) unit: Option<&'static Unit>,
}

/// All that starts with one word or mark.
#[derive(Default)]
pub(super) struct Entry {
    /// Each with the words that follow the first, longest first.
    pub(super) phrases: Vec<(Vec<&'static str>, Sense)>,
    pub(super) is_a_mark: bool,
    pub(super) short_for: Option<&'static str>,
}

pub(super) struct Dictionary(HashMap<Cow<'static, str>, Entry, FxBuildHasher>);

pub(super) static EVERYDAY: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::of(everyday()));
pub(super) static IN_A_ROUND: LazyLock<Dictionary> = LazyLock::new(|| {
    // "Rounded up" is exact where it bounds a card.
    let usual =
        everyday().filter(|(phrase, _)| !phrase.starts_with("round") || *phrase == "round about");
    Dictionary::of(usual.chain(in_a_round()))
});

impl Sense {
    pub(super) fn of(meaning: Meaning) -> Self {
        Self { meaning, size: 0, unit: None }
    }
}

type Spelled = (&'static str, Sense);

fn spelled(all: &'static str, sense: Sense) -> impl Iterator<Item = Spelled> {
    all.split('|').map(move |one| (one, sense))
}

fn plain(table: &[(Meaning, &'static str)]) -> impl Iterator<Item = Spelled> {
    table.iter().flat_map(|&(meaning, all)| spelled(all, Sense::of(meaning)))
}

fn sized(table: &[(Meaning, u32, &'static str)]) -> impl Iterator<Item = Spelled> {
    table
        .iter()
        .flat_map(|&(meaning, size, all)| spelled(all, Sense { size, ..Sense::of(meaning) }))
}

fn everyday() -> impl Iterator<Item = Spelled> {
    let measures = [(Meaning::Unit, units::UNITS), (Meaning::Currency, units::CURRENCIES)];
    let measures = measures.into_iter().flat_map(|(meaning, table)| {
        let sense = move |unit| Sense { unit: Some(unit), ..Sense::of(meaning) };
        table.iter().flat_map(move |(unit, all)| spelled(all, sense(unit)))
    });
    let words = [MARKS, KEY_WORDS, WORDS].into_iter().flat_map(plain);
    words.chain([KEY_NUMBERS, OTHER_NUMBERS].into_iter().flat_map(sized)).chain(measures)
}

fn in_a_round() -> impl Iterator<Item = Spelled> {
    plain(table_talk::WORDS).chain(sized(table_talk::NUMBERS))
}

impl Dictionary {
    /// Where a phrase comes twice, its later meaning stands.
    fn of(phrases: impl Iterator<Item = Spelled>) -> Self {
        let mut this = Self(HashMap::with_capacity_and_hasher(1024, FxBuildHasher));
        for (size, count, part) in NUMBERS {
            let (one, many) = match size {
                0..=2 => (Meaning::Place, Meaning::Place),
                _ => (Meaning::Part, Meaning::Parts),
            };
            let names = [(count.into(), Meaning::Count), (part.into(), one)];
            let lots = (size > 1).then(|| (english::plural(count).into(), Meaning::Lots));
            for (name, meaning) in
                names.into_iter().chain([(format!("{part}s").into(), many)]).chain(lots)
            {
                this.add(name, Vec::new(), Sense { size, ..Sense::of(meaning) });
            }
        }
        for (phrase, sense) in phrases {
            let mut words = phrase.split(' ');
            let (first, rest) = (words.next().unwrap_or_default(), words.collect::<Vec<_>>());
            rest.iter().for_each(|word| _ = this.entry(word));
            this.add(first.into(), rest, sense);
        }
        plain(MARKS).for_each(|(mark, _)| this.entry(mark).is_a_mark = true);
        units::CURRENCIES
            .iter()
            .flat_map(|(_, all)| all.split('|'))
            .for_each(|mark| this.entry(mark).is_a_mark = true);
        CONTRACTIONS.iter().for_each(|(short, long)| this.entry(short).short_for = Some(long));
        this
    }

    fn entry(&mut self, word: &'static str) -> &mut Entry {
        self.0.entry(word.into()).or_default()
    }

    fn add(&mut self, first: Cow<'static, str>, rest: Vec<&'static str>, sense: Sense) {
        let phrases = &mut self.0.entry(first).or_default().phrases;
        let place = phrases.partition_point(|(other, _)| other.len() > rest.len());
        phrases.insert(place, (rest, sense));
    }

    /// `word` is in lower case. The dictionary's own copy of it comes back too.
    pub(super) fn look_up(&'static self, word: &str) -> Option<(&'static str, &'static Entry)> {
        self.0.get_key_value(word).map(|(word, entry)| (word.as_ref(), entry))
    }

    /// What `word` means by itself.
    pub(super) fn meaning(&'static self, word: &str) -> Option<Meaning> {
        let mut phrases = self.look_up(word)?.1.phrases.iter();
        phrases.find(|(rest, _)| rest.is_empty()).map(|(_, sense)| sense.meaning)
    }
}

pub(crate) fn is_known_word(word: &str) -> bool {
    EVERYDAY.look_up(&word.to_lowercase()).is_some()
}

pub(super) fn units() -> impl Iterator<Item = Unit> {
    units::UNITS.iter().map(|(unit, _)| *unit)
}

/// The key word that `typed`, which is in lower case and not in the vocabulary, is a misspelling
/// of.
pub(super) fn mended(typed: &str) -> Option<&'static str> {
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        plain(KEY_WORDS).chain(sized(KEY_NUMBERS)).map(|(word, _)| word).collect()
    });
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
    (!is_known_word(&typed) && !REAL.contains(typed.as_str())).then_some(near)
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
    use super::{everyday, in_a_round, mended, misspelling_of};
    use crate::syntax::Keyword;

    #[test]
    fn nothing_has_two_meanings() {
        for mut all in [everyday().collect::<Vec<_>>(), in_a_round().collect()] {
            all.sort_unstable_by_key(|(phrase, _)| *phrase);
            let twice = all.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| two[0].0);
            assert_eq!(twice.collect::<Vec<_>>(), [""; 0]);
        }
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
