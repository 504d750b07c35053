//! `frax class rule`

use super::arguments::one_of;
use super::outcome::{Failure, Outcome};
use super::screen::Screen;
use crate::book::{Book, RulingTarget};
use crate::class::{Ruling, Who};
use crate::render::class_json::Queried;

#[derive(Clone, Copy)]
struct Decision(Option<Ruling>);

const DECISIONS: [(&str, Decision); 3] = [
    ("accept", Decision(Some(Ruling::Accept))),
    ("reject", Decision(Some(Ruling::Reject))),
    ("undo", Decision(None)),
];

#[derive(clap::Args)]
pub(super) struct Args {
    class: String,
    /// With none, the answers are listed with their numbers
    #[arg(ignore_case = true, value_parser = one_of(&DECISIONS))]
    ruling: Option<Decision>,
    /// The answers' numbers in that list
    #[arg(value_parser = number, conflicts_with = "student")]
    numbers: Vec<Numbers>,
    /// Rule on this student's answer, and on every identical one
    #[arg(long, value_name = "NAME", requires_all = ["exercise", "ruling"])]
    student: Option<String>,
    /// With --student, the exercise's ID
    #[arg(long, value_name = "ID", requires = "student")]
    exercise: Option<String>,
    /// With --student, the assignment, if several have that exercise
    #[arg(long, visible_alias = "work", value_name = "TITLE", requires = "student")]
    homework: Option<String>,
    /// Print one JSON object for each group of answers
    #[arg(long)]
    json: bool,
}

type Numbers = Vec<i64>;

/// `3`, or `3,4` or `3.` as they are copied from a list.
fn number(text: &str) -> Result<Numbers, &'static str> {
    let numbers =
        text.split(',').map(|part| part.trim_matches(['.', '#', ' '])).filter(|it| !it.is_empty());
    numbers.map(|digits| digits.parse().map_err(|_| "give an answer's number, like 3")).collect()
}

impl Args {
    pub(super) fn run(&self, book: &mut Book, screen: &mut Screen) -> Outcome<()> {
        let numbers = self.numbers.concat();
        let which = match self.student.as_deref().zip(self.exercise.as_deref()) {
            Some((student, exercise)) => {
                let student = Who::Named { name: student.to_owned(), class: None };
                RulingTarget::Given {
                    student,
                    exercise: exercise.to_owned(),
                    assignment: self.homework.clone(),
                }
            }
            None if self.ruling.is_some() && numbers.is_empty() => {
                return Err(Failure::because(
                    "say which answers: give their numbers, or --student and --exercise",
                ));
            }
            None => RulingTarget::Numbered(numbers),
        };
        let queries = match self.ruling {
            Some(Decision(ruling)) => book.rule(&self.class, &which, ruling)?,
            None => book.queries(&self.class)?,
        };
        if self.json {
            queries.iter().try_for_each(|kept| screen.json(&Queried::from(kept)))?;
        } else if self.ruling.is_some() {
            queries.iter().try_for_each(|kept| screen.write(&screen.style.ruled(kept)))?;
        } else {
            screen.write(&screen.style.kept_queries(&self.class, &queries))?;
        }
        Ok(())
    }
}
