//! Which column holds what, going by a row of headers.

use crate::exercise::Exercise;
use crate::syntax::Message;
use crate::syntax::folded;

/// Microsoft Forms has a Name column of its own, so it calls a question with that title Name2.
const NAMES: [&str; 8] = [
    "student",
    "name",
    "name2",
    "student name",
    "full name",
    "your name",
    "what is your name?",
    "first name",
];
const EMAILS: [&str; 5] = ["email", "email address", "e-mail", "e-mail address", "username"];
/// Forms add these themselves. None is a question, whatever an exercise is called.
const FORM_COLUMNS: [&str; 10] = [
    "id",
    "timestamp",
    "start time",
    "completion time",
    "last modified time",
    "score",
    "total score",
    "total points",
    "quiz feedback",
    "grade posted time",
];
pub(super) const TASK_COLUMNS: [&str; 4] = ["goal", "bids", "call", "problem"];

/// What the teacher asked to have marked.
#[derive(Clone, Copy)]
pub(crate) struct Wanted<'a> {
    pub(crate) exercises: Option<&'a [Exercise]>,
    pub(crate) student_column: Option<&'a str>,
}

pub(super) struct Layout {
    pub(super) width: usize,
    /// Best first: a row's student is in the first of these that is filled in.
    pub(super) names: Vec<usize>,
    /// Goes after a first name.
    pub(super) surname: Option<usize>,
    pub(super) email: Option<usize>,
    pub(super) shape: Shape,
    pub(super) ignored: Vec<String>,
}

pub(super) enum Shape {
    /// A row a student: each column with its exercise.
    Wide(Vec<(usize, usize)>),
    /// A row an answer. Without a lesson, the row may set its own task.
    Long { answer: usize, exercise: Option<usize>, task: [Option<usize>; 4] },
}

impl Wanted<'_> {
    /// How well a row would do as the header: 0 not at all, 1 if only it named the students, 2 fully.
    pub(crate) fn fit(self, row: &[String]) -> usize {
        self.layout(row).map_or(0, |layout| 1 + usize::from(layout.names_students()))
    }

    pub(super) fn layout(self, row: &[String]) -> Option<Layout> {
        let keys: Vec<String> = row.iter().map(|header| key(header)).collect();
        let find = |wanted: &str| keys.iter().position(|key| key == wanted);
        let names: Vec<usize> = match self.student_column {
            Some(header) => find(&key(header)).into_iter().collect(),
            None => NAMES
                .iter()
                .flat_map(|name| (0..keys.len()).filter(|column| keys[*column] == key(name)))
                .collect(),
        };
        let email = EMAILS.into_iter().find_map(find).filter(|_| self.student_column.is_none());
        let has_only_first_name = matches!(names[..], [only] if keys[only] == "first name");
        let surname = find("last name").or(find("surname")).filter(|_| has_only_first_name);
        let (answer, exercise) = (find("proof").or(find("answer")), find("exercise"));
        let shape = match (self.exercises, answer, exercise) {
            (Some(_), Some(answer), Some(_)) => Shape::Long { answer, exercise, task: [None; 4] },
            (Some(exercises), ..) => Shape::Wide(
                Some(match_columns(&keys, &names, exercises))
                    .filter(|columns| !columns.is_empty())?,
            ),
            (None, ..) => Shape::Long { answer: answer?, exercise, task: TASK_COLUMNS.map(find) },
        };
        let mut used: Vec<usize> = names.iter().copied().chain(surname).chain(email).collect();
        match &shape {
            Shape::Wide(columns) => used.extend(columns.iter().map(|(column, _)| column)),
            Shape::Long { answer, exercise, task } => {
                used.extend(task.iter().chain([exercise]).flatten().chain([answer]))
            }
        }
        let ignored = row
            .iter()
            .enumerate()
            .filter(|(column, header)| !used.contains(column) && !header.is_empty());
        Some(Layout {
            width: row.len(),
            names,
            surname,
            email,
            shape,
            ignored: ignored.map(|(_, header)| header.clone()).collect(),
        })
    }
}

impl Layout {
    pub(super) fn names_students(&self) -> bool {
        !self.names.is_empty() || self.email.is_some()
    }
}

/// A header with no differences of case, spacing, quotation marks, dashes or closing punctuation.
pub(super) fn key(header: &str) -> String {
    folded(header)
        .replace(['“', '”'], "\"")
        .replace(['–', '—'], "-")
        .trim_end_matches([':', '.', '*', ' '])
        .to_owned()
}

/// Each exercise takes the column that names it most surely. Where several say the same, they go in order.
fn match_columns(keys: &[String], names: &[usize], exercises: &[Exercise]) -> Vec<(usize, usize)> {
    let is_beside_a_question = |key: &str| {
        let stripped =
            ["points - ", "feedback - "].iter().filter_map(|start| key.strip_prefix(start));
        let stripped = stripped
            .chain([" [score]", " [feedback]"].iter().filter_map(|end| key.strip_suffix(end)));
        stripped.into_iter().any(|question| keys.contains(&self::key(question)))
    };
    let titles = Titles::of(exercises);
    let mut matches = Vec::new();
    for (column, key) in keys
        .iter()
        .enumerate()
        .filter(|(column, key)| !names.contains(column) && !is_beside_a_question(key))
    {
        let is_the_forms = FORM_COLUMNS.contains(&key.as_str()) || EMAILS.contains(&key.as_str());
        let found = titles
            .iter()
            .enumerate()
            .filter_map(|(exercise, titles)| Some((titles.doubt(key)?, column, exercise)));
        matches.extend(found.filter(|((doubt, _), ..)| !is_the_forms || *doubt == 0).map(
            |((doubt, length), column, exercise)| ((is_the_forms, doubt, length), column, exercise),
        ));
    }
    matches.sort();
    let mut columns: Vec<(usize, usize)> = Vec::new();
    for (_, column, exercise) in matches {
        if columns.iter().all(|taken| taken.0 != column && taken.1 != exercise) {
            columns.push((column, exercise));
        }
    }
    columns.sort_by_key(|(_, exercise)| *exercise);
    columns
}

/// The ways in which a header may name one exercise.
pub(super) struct Titles {
    id: String,
    says: Vec<String>,
    numbers: Vec<String>,
}

impl Titles {
    pub(super) fn of(exercises: &[Exercise]) -> Vec<Self> {
        exercises.iter().zip(1..).map(|(exercise, number)| Self::new(exercise, number)).collect()
    }

    fn new(exercise: &Exercise, number: usize) -> Self {
        let says = exercise
            .says
            .iter()
            .map(Message::to_string)
            .chain([Message::joined(&exercise.says, " ").to_string()])
            .map(|text| key(&text))
            .filter(|text| !text.is_empty());
        let numbers =
            ["", "q", "q ", "#", "question ", "exercise "].map(|word| format!("{word}{number}"));
        Self { id: key(&exercise.id), says: says.collect(), numbers: numbers.into() }
    }

    /// `None` if `key` does not name the exercise. Otherwise less is surer, and so is a longer ID.
    pub(super) fn doubt(&self, key: &str) -> Option<(u8, std::cmp::Reverse<usize>)> {
        let after = |title: &str| key.trim_start_matches(['[', '(']).strip_prefix(title);
        let leads = |title: &String| {
            after(title).is_some_and(|rest| {
                rest == ")" || [". ", ") ", "] ", " - "].iter().any(|mark| rest.starts_with(mark))
            })
        };
        let has_colon = |title: &String| after(title).is_some_and(|rest| rest.starts_with(':'));
        // Microsoft Forms numbers a repeated title.
        let is_said = |text: &String| {
            key.strip_prefix(text.as_str()).is_some_and(|rest| {
                rest.trim_start_matches(['.', ' ']).bytes().all(|byte| byte.is_ascii_digit())
            })
        };
        let tests = [
            key == self.id,
            self.says.iter().any(|text| key == text),
            self.numbers.iter().any(|number| key == number),
            has_colon(&self.id),
            leads(&self.id),
            self.says.iter().any(is_said),
            self.numbers.iter().any(|number| leads(number) || has_colon(number)),
            after(&self.id).is_some_and(|rest| rest.starts_with(' ')),
        ];
        let doubt = tests.iter().zip(0..).find(|(passed, _)| **passed)?.1;
        Some((doubt, std::cmp::Reverse(if matches!(doubt, 3 | 4 | 7) { self.id.len() } else { 0 })))
    }
}
