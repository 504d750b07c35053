//! `discuss`: an answer in the student's own words, for the teacher to rule on.

use std::sync::Arc;

use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::reasoned::{self, Sums};
use super::{Key, Question, Wording};
use crate::proof::{Judgement, Verdict};
use crate::syntax::{Cause, Message, Text, limits, message};

pub(super) const KIND: Kind = Kind { words: &["discuss"], start: || Box::<Unfinished>::default() };

#[derive(Default)]
struct Unfinished(Option<()>);

struct Discuss(Sums);

impl Draft for Unfinished {
    fn take(&mut self, _: &str, rest: Text<'_>) -> Result<(), DraftError> {
        if !rest.is_bare() {
            let usage = "discuss, alone, with the question in a say line";
            return Err(Cause::LeftOver(rest.text.to_owned(), usage).at(rest.span()).into());
        }
        once(&mut self.0, ())
    }

    fn finish(self: Box<Self>, setting: &Setting<'_>) -> Drafted {
        if self.0.is_some() && setting.words.is_empty() {
            return Err(DraftError::NothingAsked);
        }
        Ok(self.0.map(|()| Arc::new(Discuss(Sums::after(setting.words))) as _))
    }
}

impl Question for Discuss {
    fn wording(&self) -> Wording {
        Wording { instruction: "Answer in your own words.".into(), ..Wording::default() }
    }

    fn in_numbers(&self) -> Option<Message> {
        None
    }

    fn mark(&self, answer: &str) -> Judgement {
        if let Err(error) = limits::check_length(answer) {
            return error.into();
        }
        let thanks = "Thank you. This one is for you to talk over with your teacher.";
        let slip = reasoned::false_sum(answer).filter(|_| self.0 == Sums::Checked);
        let message = slip.as_ref().map_or(thanks.into(), |slip| {
            message!("{thanks} Check your numbers first. {said}", thanks, said = slip.message)
        });
        Judgement::plain(Verdict::Incomplete, message)
            .naming(slip.and_then(|slip| slip.mistake))
            .unsure()
    }

    fn is_settled_by(&self, judgement: &Judgement) -> bool {
        judgement.verdict == Verdict::Correct || judgement.verdict == Verdict::Incomplete
    }

    fn key(&self) -> Option<Key> {
        Some(Key {
            answer: "in your own words".to_owned(),
            conclusion: "There is more than one good answer. Say what you think, and give an example that shows why.".into(),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        vec![
            "Try it with some easy numbers, or draw it. What do you notice?".into(),
            "Say what you think, then \"because\", then give your example.".into(),
        ]
    }
}
