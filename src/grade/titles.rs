//! The ways in which a header may name an exercise.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::headers::key;
use crate::exercise::Exercise;
use crate::syntax::Message;

/// Those of a lesson's exercises, in order.
pub(super) struct Titles {
    each: Vec<Title>,
    /// The exercises that a header may name, if it starts with this or has this sum in it.
    by_text: HashMap<String, Vec<usize>>,
    lengths: BTreeSet<usize>,
}

struct Title {
    id: String,
    says: Vec<String>,
    numbers: Vec<String>,
    /// The question itself, with no spaces. Empty if it is hidden, or is all in words.
    sum: String,
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    Id,
    Said,
    Number,
    /// With the ID's length, since `add-2: …` names `add-2` more surely than `add`.
    IdAndColon(Reverse<usize>),
    IdInFront(Reverse<usize>),
    /// Microsoft Forms numbers a repeated title.
    SaidAgain,
    NumberInFront,
    IdAndMore(Reverse<usize>),
    Sum,
}

impl Titles {
    pub(super) fn of(exercises: &[Exercise]) -> Self {
        let each: Vec<Title> = exercises
            .iter()
            .zip(1..)
            .map(|(exercise, number)| Title::new(exercise, number))
            .collect();
        let mut by_text = HashMap::<_, Vec<_>>::new();
        for (index, Title { id, says, numbers, sum }) in each.iter().enumerate() {
            let sum = Some(sum).filter(|sum| !sum.is_empty());
            for text in says.iter().chain(numbers).chain([id]).chain(sum) {
                by_text.entry(text.clone()).or_default().push(index);
            }
        }
        Self { each, lengths: by_text.keys().map(String::len).collect(), by_text }
    }

    pub(super) fn len(&self) -> usize {
        self.each.len()
    }

    /// Each exercise that `key` names, and how.
    pub(super) fn named_by(&self, key: &str) -> impl Iterator<Item = (Naming, usize)> {
        let sum = sum_in(key);
        let starts = [key, unbracketed(key)].into_iter().flat_map(|key| {
            self.lengths.range(..=key.len()).filter_map(|length| key.get(..*length))
        });
        let found = starts.chain([sum.as_str()]).filter_map(|text| self.by_text.get(text));
        let found: BTreeSet<usize> = found.flatten().copied().collect();
        found.into_iter().filter_map(|index| Some((self.each[index].naming(key)?, index)))
    }

    /// The exercise that `key` names most surely.
    pub(super) fn best(&self, key: &str) -> Option<(Naming, usize)> {
        self.named_by(key).min()
    }
}

impl Title {
    fn new(exercise: &Exercise, number: usize) -> Self {
        let whole = Message::joined(&exercise.says, " ");
        let says = exercise.says.iter().chain([&whole]).map(|text| key(&text.to_string()));
        let numbers =
            ["", "q", "q ", "#", "question ", "exercise "].map(|word| format!("{word}{number}"));
        let shown = exercise.question.in_numbers().filter(|_| !exercise.hidden);
        Self {
            id: key(&exercise.id),
            says: says.filter(|text| !text.is_empty()).collect(),
            numbers: numbers.into(),
            sum: shown.map(|sum| sum_in(&key(&sum.to_string()))).unwrap_or_default(),
        }
    }

    fn naming(&self, key: &str) -> Option<Naming> {
        let after = |title: &str| unbracketed(key).strip_prefix(title);
        let leads = |title: &String| {
            after(title).is_some_and(|rest| {
                rest == ")" || [". ", ") ", "] ", " - "].iter().any(|mark| rest.starts_with(mark))
            })
        };
        let has_colon = |title: &String| after(title).is_some_and(|rest| rest.starts_with(':'));
        let is_said_again = |text: &String| {
            key.strip_prefix(text.as_str()).is_some_and(|rest| {
                rest.trim_start_matches(['.', ' ']).bytes().all(|byte| byte.is_ascii_digit())
            })
        };
        let length = Reverse(self.id.len());
        let tests = [
            (key == self.id, Naming::Id),
            (self.says.iter().any(|text| key == text), Naming::Said),
            (self.numbers.iter().any(|number| key == number), Naming::Number),
            (has_colon(&self.id), Naming::IdAndColon(length)),
            (leads(&self.id), Naming::IdInFront(length)),
            (self.says.iter().any(is_said_again), Naming::SaidAgain),
            (self.numbers.iter().any(|it| leads(it) || has_colon(it)), Naming::NumberInFront),
            (after(&self.id).is_some_and(|rest| rest.starts_with(' ')), Naming::IdAndMore(length)),
            (!self.sum.is_empty() && sum_in(key) == self.sum, Naming::Sum),
        ];
        tests.into_iter().find(|(passed, _)| *passed).map(|(_, naming)| naming)
    }
}

fn unbracketed(key: &str) -> &str {
    key.trim_start_matches(['[', '('])
}

/// From the first digit to the last, so that `What is 1/2 + 1/3?` is `1/2+1/3`.
fn sum_in(key: &str) -> String {
    key.trim_matches(|c: char| !c.is_ascii_digit()).replace(' ', "").replace('×', "x")
}
