//! Finds the options that an answer chooses, by their letters or their words.

use std::collections::BTreeSet;

use crate::proof::Mistake;
use crate::syntax::{Expr, Text, squeezed};
use crate::words::{Words, is_known_word, read_expression};

/// A number in words, like "one and three quarters", is no longer than this.
const LONGEST_NUMBER: usize = 5;
/// How many other words may go with each option in an answer.
const PADDING: usize = 12;

pub(super) struct Entry {
    pub(super) letter: char,
    pub(super) text: String,
    pub(super) squeezed: String,
    pub(super) word_count: usize,
    /// So that ½ chooses 1/2.
    pub(super) maths: Option<Expr>,
    pub(super) is_right: bool,
    /// The mistake behind choosing it.
    pub(super) reveals: Option<&'static Mistake>,
}

impl Entry {
    pub(super) fn new(letter: char, text: Text<'_>) -> Self {
        Self {
            letter,
            text: text.text.to_owned(),
            squeezed: squeezed(text.text),
            word_count: Words::of(text.text).count(),
            maths: text.amount("").ok().map(|amount| amount.face),
            is_right: false,
            reveals: None,
        }
    }
}

pub(super) fn lettered(entries: &[Entry], word: &str) -> Option<char> {
    let letter = word.parse::<char>().ok()?.to_ascii_uppercase();
    entries.iter().any(|entry| entry.letter == letter).then_some(letter)
}

/// The option whose own words start at `start`, and where they end. The longest wins.
pub(super) fn spelled_at(
    entries: &[Entry],
    words: &Words<'_>,
    start: usize,
) -> Option<(usize, char)> {
    let in_words = entries.iter().filter_map(|entry| {
        let end = start + entry.word_count;
        (squeezed(words.between(start, end)?) == entry.squeezed).then_some((end, entry.letter))
    });
    // An option's closing stop may be left off.
    let ends = (start + 1..=words.count())
        .take(entries.iter().map(|it| it.word_count).max()?.max(LONGEST_NUMBER));
    let loosely = ends.filter_map(|end| {
        let text = words.between(start, end)?;
        let maths = (end - start <= LONGEST_NUMBER).then(|| read_expression(text).ok()).flatten();
        let is_it = |entry: &&Entry| {
            maths.is_some() && entry.maths == maths
                || start + entry.word_count == end + 1 && entry.squeezed == squeezed(text)
        };
        Some((end, entries.iter().find(is_it)?.letter))
    });
    loosely.chain(in_words).max_by_key(|(end, _)| *end)
}

/// The options that `text` chooses, if it does nothing else.
pub(super) fn chosen(entries: &[Entry], text: &str) -> Option<BTreeSet<char>> {
    chosen_at_once(entries, text).or_else(|| {
        let words = Words::of(text);
        (2..=entries.len()).contains(&words.items().count()).then_some(())?;
        let each = words.items().map(|item| chosen_at_once(entries, item));
        Some(each.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    })
}

fn chosen_at_once(entries: &[Entry], text: &str) -> Option<BTreeSet<char>> {
    let one = || chosen_in_short(entries, text).or_else(|| chosen_by_place(entries, text));
    chosen_in_full(entries, text).or_else(|| Some([one()?].into()))
}

/// "The second one". With no "one", a "third" may be a fraction.
fn chosen_by_place(entries: &[Entry], text: &str) -> Option<char> {
    Words::of(text).point_to_one().then_some(())?;
    let place = Text::new(text).step_number(entries.len()).ok()?;
    Some(entries.get(place.checked_sub(1)?)?.letter)
}

/// The only option that has the words of `text` in it.
fn chosen_in_short(entries: &[Entry], text: &str) -> Option<char> {
    let words = Words::of(text);
    let mut fitting = entries.iter().filter(|entry| {
        words.count() <= entry.word_count + PADDING && words.are_short_for(&Words::of(&entry.text))
    });
    fitting.next().filter(|_| fitting.next().is_none()).map(|entry| entry.letter)
}

fn chosen_in_full(entries: &[Entry], text: &str) -> Option<BTreeSet<char>> {
    let whole = squeezed(text);
    if let Some(entry) = entries.iter().find(|entry| entry.squeezed == whole) {
        return Some([entry.letter].into());
    }
    let (words, mut chosen, mut at) = (Words::of(text), BTreeSet::new(), 0);
    let longest: usize = entries.iter().map(|entry| entry.word_count + PADDING).sum();
    (words.count() <= longest).then_some(())?;
    while let Some(word) = words.between(at, at + 1) {
        if let Some((end, letter)) = spelled_at(entries, &words, at) {
            chosen.insert(letter);
            // "The 2/5 one"
            at = end
                + usize::from(
                    words.between(end, end + 1).is_some_and(|it| it.eq_ignore_ascii_case("one"))
                        && spelled_at(entries, &words, end).is_none(),
                );
            continue;
        }
        at += 1;
        let letters: Option<Vec<char>> =
            word.chars().map(|c| lettered(entries, &c.to_string())).collect();
        let is_article =
            word == "a" && spelled_at(entries, &words, at).is_some_and(|(_, it)| it != 'A');
        let is_a_run = |run: &Vec<char>| {
            run.len() == 1 || run.is_sorted_by(|a, b| a < b) && !is_known_word(word)
        };
        match letters.filter(is_a_run) {
            _ if is_article => {}
            Some(letters) => chosen.extend(letters),
            None if words.is_padding(at - 1)
                || ["option", "options"].contains(&&*squeezed(word)) => {}
            None => return None,
        }
    }
    Some(chosen).filter(|chosen| !chosen.is_empty())
}
