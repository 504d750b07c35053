//! The answers that have been read so far, and their making into a class.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::headers::key;
use super::titles::Titles;
use super::{Wanted, people};
use crate::class::answers::{Column, Submission};
use crate::class::hand_in::Log;
use crate::class::{Answer, Answers, Signature, SubmissionTime};
use crate::import::{Cell, DateOrder, Row};
use crate::words::{counted, listed};

const MAX_NOTES: usize = 200;

#[derive(Default)]
pub(super) struct Gathered {
    /// Whether any sheet has a column for each of the lesson's exercises.
    pub(super) is_set: Vec<bool>,
    pub(super) has_unsigned: bool,
    /// Of the row that is being read.
    pub(super) log: Log,
    class: Answers,
    students: HashMap<String, u32>,
    /// How many answers each student has given.
    given: Vec<usize>,
    /// Whose row is being read.
    student: u32,
    columns: HashMap<String, usize>,
    tasks: HashMap<[Cell; 4], u32>,
    /// The submissions that say which lesson they are for, by its title.
    lessons: HashMap<String, Vec<u32>>,
    notes_left_out: usize,
}

/// How much had been gathered when a file began.
#[derive(Clone, Copy)]
pub(super) struct Start {
    submissions: usize,
    answers: usize,
}

impl Gathered {
    pub(super) fn new(wanted: Wanted<'_>) -> Self {
        let exercises = wanted.exercises.unwrap_or_default().iter();
        let columns: Vec<_> = exercises
            .map(|it| Column { label: it.id.clone(), exercise: Some(it.clone()) })
            .collect();
        let is_set = vec![false; columns.len()];
        let (has_lesson, date_order) = (wanted.exercises.is_some(), wanted.date_order);
        let class = Answers {
            title: wanted.title.to_owned(),
            columns,
            has_lesson,
            date_order,
            ..Answers::default()
        };
        Self { is_set, class, ..Self::default() }
    }

    /// Says each thing once.
    pub(super) fn note(&mut self, note: String) {
        match self.class.notes.len() {
            _ if self.class.notes.contains(&note) => {}
            MAX_NOTES.. => self.notes_left_out += 1,
            _ => self.class.notes.push(note),
        }
    }

    /// "Row 4", with its file if that is not the first.
    pub(super) fn row_name(&self, row: u32) -> String {
        match &self.class.files[..] {
            [_, .., file] => format!("Row {row} of {file}"),
            _ => format!("Row {row}"),
        }
    }

    pub(super) fn pass_over(&mut self, (row, cells): &Row, because: &str) {
        let start = cells.iter().find(|cell| !cell.is_empty()).map(Cell::text).unwrap_or_default();
        let start: String = start.chars().take(40).collect();
        self.note(format!("{} ({start}) {because}, and was not marked.", self.row_name(*row)));
    }

    pub(super) fn start_file(&mut self, file: &str) -> Start {
        self.class.files.push(file.to_owned());
        Start { submissions: self.class.submissions.len(), answers: self.class.answers.len() }
    }

    pub(super) fn settle_times(&mut self, start: Start, order: Option<DateOrder>) {
        for submission in &mut self.class.submissions[start.submissions..] {
            order.inspect(|order| submission.handed.settle(*order));
        }
    }

    pub(super) fn undo(&mut self, start: Start) {
        self.class.answers.truncate(start.answers);
    }

    pub(super) fn start_row(
        &mut self,
        from: Signature,
        row: u32,
        handed: SubmissionTime,
        lesson: Option<String>,
    ) {
        self.student = *self.students.entry(from.key()).or_insert_with(|| {
            self.class.signatures.push(from);
            self.given.push(0);
            self.given.len() as u32 - 1
        });
        if let Some(title) = lesson.filter(|title| !title.is_empty()) {
            self.lessons.entry(title).or_default().push(self.class.submissions.len() as u32);
        }
        let file = self.class.files.len().saturating_sub(1) as u32;
        self.class.submissions.push(Submission { file, row, handed });
    }

    /// The column for a row of one answer. With nothing to say which it is, it is that student's next.
    pub(super) fn column(&mut self, label: Option<String>, titles: &Titles) -> usize {
        let given = &mut self.given[self.student as usize];
        *given += 1;
        let label = label.unwrap_or_else(|| {
            if self.class.has_lesson { "(empty)".to_owned() } else { given.to_string() }
        });
        *self.columns.entry(key(&label)).or_insert_with_key(|key| {
            titles.best(key).map(|(_, index)| index).unwrap_or_else(|| {
                self.class.columns.push(Column { label, exercise: None });
                self.class.columns.len() - 1
            })
        })
    }

    /// Adds an answer to the row that was last started.
    pub(super) fn add(
        &mut self,
        column: usize,
        cell: Cell,
        working: Option<Cell>,
        task: Option<[Cell; 4]>,
    ) {
        let next = self.tasks.len() as u32;
        let task = task.filter(|task| !task.iter().all(Cell::is_empty));
        self.class.answers.push(Answer {
            student: self.student,
            column: column as u32,
            submission: self.class.submissions.len().saturating_sub(1) as u32,
            replaces: None,
            tries: self.log.of(column),
            may_be_cut: false,
            task: task.map(|task| *self.tasks.entry(task).or_insert(next)),
            cell: cell.without_markup(),
            working: working
                .map(Cell::without_markup)
                .filter(|cell| !cell.is_empty())
                .map(Box::new),
        });
    }

    /// The last answer has been through an export that strips `<` and what follows it.
    pub(super) fn may_be_cut(&mut self) {
        self.class.answers.last_mut().into_iter().for_each(|answer| answer.may_be_cut = true);
    }

    pub(super) fn finish(mut self, title: &str) -> Answers {
        drop(std::mem::take(&mut self.students));
        self.drop_other_lessons(title);
        self.drop_unset_columns();
        let mut class = self.class;
        if self.notes_left_out > 0 {
            class
                .notes
                .push(format!("There are {} besides.", counted(self.notes_left_out, "such note")));
        }
        class.tasks = vec![Default::default(); self.tasks.len()];
        self.tasks.into_iter().for_each(|(task, index)| class.tasks[index as usize] = task);

        let mut has_answers = vec![false; class.signatures.len()];
        class.answers.iter().for_each(|answer| has_answers[answer.student as usize] = true);
        let moved = places_of(&has_answers);
        class.answers.iter_mut().for_each(|answer| answer.student = moved[answer.student as usize]);
        keep_where(&mut class.signatures, &has_answers);
        class.students = people::labels(&class.signatures);
        class.notes.extend(people::queries(&class.signatures, &class.students));
        class.keep_latest();
        class
    }

    /// Two lessons may use the same IDs, so a hand-in for another must not replace one for this.
    fn drop_other_lessons(&mut self, title: &str) {
        let (ours, others): (Vec<_>, Vec<_>) = std::mem::take(&mut self.lessons)
            .into_iter()
            .partition(|(it, _)| key(it) == key(title));
        let titles: BTreeSet<_> = others.iter().map(|(title, _)| format!("\"{title}\"")).collect();
        if ours.is_empty() {
            if !titles.is_empty() {
                let titles = listed(titles.iter().take(5), "or");
                self.note(format!("The answers say that they are for {titles}, but were marked against \"{title}\"."));
            }
            return;
        }
        let dropped: HashSet<u32> = others.into_iter().flat_map(|(_, rows)| rows).collect();
        let mut told = HashSet::new();
        for answer in std::mem::take(&mut self.class.answers) {
            if !dropped.contains(&answer.submission) {
                self.class.answers.push(answer);
            } else if told.insert(answer.submission) {
                let name = self.class.signatures[answer.student as usize].title();
                let place = self.class.place(answer.submission);
                self.note(format!(
                    "What {name} handed in at {place} is for another lesson, and was not marked."
                ));
            }
        }
    }

    fn drop_unset_columns(&mut self) {
        let unset = self.class.columns.iter().zip(&self.is_set).filter(|(_, is_set)| !**is_set);
        let unset = listed(unset.map(|(column, _)| &column.label), "or");
        if !unset.is_empty() {
            self.note(format!("No column was found for {unset}."));
        }
        self.class.unfound = self.is_set.iter().filter(|is_set| !**is_set).count();
        self.is_set.resize(self.class.columns.len(), true);
        let moved = places_of(&self.is_set);
        self.class
            .answers
            .iter_mut()
            .for_each(|answer| answer.column = moved[answer.column as usize]);
        keep_where(&mut self.class.columns, &self.is_set);
    }
}

/// Where each item that stays will be, once the others have gone.
fn places_of(stays: &[bool]) -> Vec<u32> {
    let place =
        |next: &mut u32, stays: &bool| Some(std::mem::replace(next, *next + u32::from(*stays)));
    stays.iter().scan(0, place).collect()
}

fn keep_where<T>(items: &mut Vec<T>, stays: &[bool]) {
    let mut stays = stays.iter();
    items.retain(|_| stays.next() == Some(&true));
}
