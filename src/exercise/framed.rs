//! A question, framed by what the teacher says.

use std::fmt;
use std::sync::Arc;

use super::{Given, Key, Picture, Question, Rulings, Standard, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Mistake, Show, Task, Working, judge_apart};
use crate::syntax::{Message, message};

/// The bottoms that grades 3 and 4 keep to.
const EARLY_BOTTOMS: [&[i64]; 2] = [&[1, 2, 3, 4, 6, 8], &[1, 2, 3, 4, 5, 6, 8, 10, 12, 100]];

/// A question with the teacher's words around it.
#[derive(Clone)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(crate) question: Arc<dyn Question>,
    pub(crate) says: Vec<Message>,
    /// Each with how many of `says` come before it.
    pub(crate) pictures: Vec<(usize, Picture)>,
    /// A word problem: the question's own numbers are not shown.
    pub(crate) hidden: bool,
    pub(crate) hints: Vec<Message>,
    pub(crate) on_mistake: Vec<(&'static Mistake, Message)>,
    pub(crate) rulings: Rulings,
    /// Working that a sample game has done already.
    pub(crate) working: Working,
    pub(crate) standards: Vec<Standard>,
    /// For a twin, the answers of the questions that were worked before it.
    pub(crate) shown: Vec<String>,
    /// As they were written: each one's first word, and the rest.
    pub(crate) lines: Arc<[(String, String)]>,
}

impl fmt::Debug for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Exercise").field(&self.id).field(&self.in_numbers()).finish()
    }
}

impl From<Task> for Exercise {
    fn from(task: Task) -> Self {
        Self::new("", Arc::new(task))
    }
}

impl Exercise {
    pub(crate) fn new(id: &str, question: Arc<dyn Question>) -> Self {
        Self {
            id: id.to_owned(),
            question,
            says: Vec::new(),
            pictures: Vec::new(),
            hidden: false,
            hints: Vec::new(),
            on_mistake: Vec::new(),
            rulings: Rulings::default(),
            shown: Vec::new(),
            working: Working::default(),
            standards: Vec::new(),
            lines: Arc::default(),
        }
    }

    /// What the teacher says before any picture.
    pub(crate) fn opening(&self) -> &[Message] {
        &self.says[..self.pictures.first().map_or(self.says.len(), |(before, _)| *before)]
    }

    /// What the student is shown after the opening.
    pub(crate) fn wording(&self) -> Wording {
        let mut wording = self.question.wording();
        if self.hidden && self.question.in_numbers().is_some() {
            wording.given.retain(|given| matches!(given, Given::Picture(_)));
            wording.instruction = Message::default();
            wording.touch.take_if(|touch| matches!(touch, Touch::Order(_)));
        }
        let ends = self.pictures.iter().skip(1).map(|(before, _)| *before).chain([self.says.len()]);
        let framing = self.pictures.iter().zip(ends).flat_map(|((start, picture), end)| {
            let words = self.says[*start..end].iter().cloned().map(Given::Words);
            [Given::Picture(picture.clone())].into_iter().chain(words)
        });
        wording.given.splice(..0, framing);
        wording
    }

    /// The question on one line, even if it is hidden.
    pub(crate) fn in_numbers(&self) -> String {
        let line = self.question.in_numbers().unwrap_or_else(|| {
            let given = self.wording().given;
            Message::joined(
                self.opening().iter().cloned().chain(given.iter().map(Given::line)),
                " ",
            )
        });
        line.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The question as one paragraph of an online form, which keeps no layout.
    pub(crate) fn in_a_form(&self) -> String {
        let wording = self.wording();
        let parts = self.opening().iter().map(Message::to_string);
        let parts = parts.chain(wording.given.iter().map(Given::in_a_form));
        parts
            .chain([wording.typed_instruction().to_string()])
            .collect::<Vec<_>>()
            .join(" ")
            .trim_end()
            .to_owned()
    }

    /// The earliest that its standards name.
    pub(super) fn year(&self) -> Option<u8> {
        self.standards.iter().filter_map(Standard::year).min()
    }

    pub(super) fn has_taught_bottom(&self, bottom: &Number) -> bool {
        let taught = self.year().and_then(|year| EARLY_BOTTOMS.get(usize::from(year.max(3) - 3)));
        taught.is_none_or(|all| all.iter().any(|it| *bottom == (*it).into()))
    }

    /// Whether a child at this question can be expected to follow `sentence`. Year 3 has not multiplied or renamed fractions.
    pub(crate) fn has_taught(&self, sentence: &Message) -> bool {
        let text = sentence.to_string().to_lowercase();
        self.year().is_none_or(|year| year > 3)
            || !["multipl", "divid", "same bottom", " x ", "×", "÷"]
                .iter()
                .any(|it| text.contains(it))
    }

    pub(crate) fn teachers_words(&self, mistake: Option<&Mistake>) -> Option<&Message> {
        self.on_mistake.iter().find(|(known, _)| Some(*known) == mistake).map(|(_, words)| words)
    }

    /// Marks a whole answer.
    pub(crate) fn mark(&self, answer: &str) -> Judgement {
        self.with_teachers_words(
            self.rulings.on(answer).unwrap_or_else(|| self.question.mark(answer)),
        )
    }

    /// Marks an answer whose working was given apart from it.
    pub(crate) fn mark_apart(&self, answer: &str, working: &str) -> Judgement {
        let task = match self.question.task() {
            _ if answer.trim().is_empty() => return self.mark(working),
            Some(task) if !working.trim().is_empty() => task,
            None if !working.trim().is_empty() && self.rulings.on(answer).is_none() => {
                return self.with_teachers_words(self.question.mark_apart(answer, working));
            }
            _ => return self.mark(answer),
        };
        let both = judge_apart(answer, working, task);
        match self.rulings.on(answer).filter(|_| self.goes_by_the_answer()) {
            Some(mut ruled) => {
                ruled.working = both.working;
                ruled
            }
            None => self.with_teachers_words(both),
        }
    }

    /// Whether working that is given apart has no bearing on the mark.
    pub(crate) fn goes_by_the_answer(&self) -> bool {
        let is_total = |task: &Task| task.problem().is_some_and(|it| it.show == Show::Total);
        self.question.task().is_none_or(is_total)
    }

    fn with_teachers_words(&self, mut judgement: Judgement) -> Judgement {
        if let Some(words) = self.teachers_words(judgement.mistake) {
            judgement.message = message!("{said} {words}", said = judgement.message, words);
        }
        judgement
    }

    /// The worked solution. Where the question lies in the teacher's words, so does the method.
    pub(crate) fn key(&self) -> Option<Key> {
        let mut key = self.question.key()?;
        if self.question.in_numbers().is_none() {
            key.reasons.splice(..0, self.hints.iter().cloned());
            // Or the answer would seem to be the hint's.
            if key.reasons.last().is_some_and(|it| it.to_string().ends_with('?')) {
                key.conclusion = Message::from("Now back to the question. ").then(key.conclusion);
            }
        }
        let is_open = || self.question.mark(&key.answer).is_unsure();
        if let Some(model) = self.rulings.model.as_ref().filter(|_| is_open()) {
            key.conclusion = message!("One good answer is: {model}", model = Message::prose(model));
            key.answer.clone_from(model);
        }
        Some(key)
    }
}
