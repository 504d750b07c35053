//! The ways in which a header may name an exercise.

use std::cmp::Reverse;

use super::headers::key;
use crate::exercise::Exercise;
use crate::syntax::Message;

pub(super) struct Titles {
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
    pub(super) fn of(exercises: &[Exercise]) -> Vec<Self> {
        exercises.iter().zip(1..).map(|(exercise, number)| Self::new(exercise, number)).collect()
    }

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

    /// The exercise that `key` names most surely.
    pub(super) fn best(all: &[Self], key: &str) -> Option<(Naming, usize)> {
        all.iter()
            .enumerate()
            .filter_map(|(index, titles)| Some((titles.naming(key)?, index)))
            .min()
    }

    pub(super) fn naming(&self, key: &str) -> Option<Naming> {
        let after = |title: &str| key.trim_start_matches(['[', '(']).strip_prefix(title);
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

/// From the first digit to the last, so that `What is 1/2 + 1/3?` is `1/2+1/3`.
fn sum_in(key: &str) -> String {
    key.trim_matches(|c: char| !c.is_ascii_digit()).replace(' ', "").replace('×', "x")
}
