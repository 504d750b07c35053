//! The answers in some files, and which of them count.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hasher;

use fnv::FnvHasher;

use super::hand_in::Tries;
use super::{Ruling, Signature, SubmissionTime};
use crate::exercise::Exercise;
use crate::import::{Cell, DateOrder};
use crate::words::counted;

/// The headers of the columns in which a row sets its own task.
pub(super) const TASK_COLUMNS: [&str; 4] = ["goal", "bids", "call", "problem"];
const MAX_REPEATS_TOLD: usize = 50;

#[derive(Default)]
pub(crate) struct Answers {
    /// The lesson's.
    pub(crate) title: String,
    /// All different.
    pub(crate) students: Vec<String>,
    /// One for each student.
    pub(crate) signatures: Vec<Signature>,
    pub(crate) columns: Vec<Column>,
    /// Only those that count.
    pub(crate) answers: Vec<Answer>,
    /// Those that a later one from the same student took the place of.
    pub(super) replaced: Vec<Answer>,
    /// How many of the lesson's exercises have no column.
    pub(crate) unfound: usize,
    /// What was passed over in the files, and why.
    pub(crate) notes: Vec<String>,
    /// From the class book, by column and key: each query's number, and any ruling on it.
    pub(crate) rulings: HashMap<(usize, String), (i64, Option<Ruling>)>,
    /// The student of each submission that counts, by that and the one that it replaces.
    pub(super) repeats: BTreeMap<(u32, u32), u32>,
    pub(super) submissions: Vec<Submission>,
    /// The names of those that were read.
    pub(crate) files: Vec<String>,
    /// Each different set of the columns that set a task.
    pub(super) tasks: Vec<[Cell; 4]>,
    pub(super) has_lesson: bool,
    pub(super) date_order: Option<DateOrder>,
}

/// A column of the class grid.
pub(crate) struct Column {
    pub(crate) label: String,
    pub(crate) exercise: Option<Exercise>,
}

/// A row of a file.
pub(crate) struct Submission {
    pub(super) file: u32,
    pub(crate) row: u32,
    pub(crate) handed: SubmissionTime,
}

pub(crate) struct Answer {
    pub(crate) student: u32,
    pub(crate) column: u32,
    /// In the order of the files and their rows.
    pub(crate) submission: u32,
    /// The student's other submission, which does not count.
    pub(crate) replaces: Option<u32>,
    pub(super) task: Option<u32>,
    pub(super) cell: Cell,
    pub(super) working: Option<Box<Cell>>,
    pub(super) tries: Tries,
    /// It came through Moodle's export, which strips `<` and what follows it.
    pub(super) may_be_cut: bool,
}

impl Answer {
    pub(super) fn is_blank(&self) -> bool {
        self.cell.is_empty() && self.working.is_none()
    }
}

impl Answers {
    pub(crate) fn student_of(&self, answer: &Answer) -> &str {
        &self.students[answer.student as usize]
    }

    pub(crate) fn column_of(&self, answer: &Answer) -> &Column {
        &self.columns[answer.column as usize]
    }

    pub(crate) fn submission_of(&self, answer: &Answer) -> &Submission {
        &self.submissions[answer.submission as usize]
    }

    /// `None` if there is only one.
    pub(crate) fn file_of(&self, submission: &Submission) -> Option<&str> {
        (self.files.len() > 1).then(|| self.files[submission.file as usize].as_str())
    }

    /// "row 4", or "row 2 of ana.csv"
    pub(crate) fn place(&self, submission: u32) -> String {
        let submission = &self.submissions[submission as usize];
        let file = self.file_of(submission).map(|file| format!(" of {file}"));
        format!("row {}{}", submission.row, file.unwrap_or_default())
    }

    /// Gives each student a new name. Those who get the same become one, and those who get none go.
    pub(crate) fn rename(&mut self, names: Vec<Option<String>>) {
        let mut places: HashMap<String, u32> = HashMap::new();
        let signatures = std::mem::take(&mut self.signatures);
        self.students.clear();
        let place = |(name, signature): (Option<String>, Signature)| {
            Some(*places.entry(name?).or_insert_with_key(|name| {
                self.students.push(name.clone());
                self.signatures.push(signature);
                self.students.len() as u32 - 1
            }))
        };
        let moved: Vec<Option<u32>> = names.into_iter().zip(signatures).map(place).collect();
        self.answers.append(&mut self.replaced);
        self.answers.retain_mut(|answer| {
            moved[answer.student as usize].map(|student| answer.student = student).is_some()
        });
        self.keep_latest();
    }

    /// Makes a student of each time that `is_in_doubt` says a name was signed. It is told whether
    /// that name was signed more than once.
    pub(crate) fn keep_rows_apart(&mut self, is_in_doubt: impl Fn(&Signature, bool) -> bool) {
        let repeated: HashSet<u32> = self.replaced.iter().map(|answer| answer.student).collect();
        let signatures = self.signatures.iter().zip(0..);
        let parted: HashSet<u32> = signatures
            .filter_map(|(it, at)| is_in_doubt(it, repeated.contains(&at)).then_some(at))
            .collect();
        if parted.is_empty() {
            return;
        }
        self.answers.append(&mut self.replaced);
        self.answers.sort_by_key(|answer| answer.submission);
        let (mut turns, mut rows) = (HashMap::new(), BTreeMap::<_, Vec<usize>>::new());
        for (at, it) in
            self.answers.iter().enumerate().filter(|(_, it)| parted.contains(&it.student))
        {
            let turn = turns.entry((it.student, it.column)).and_modify(|it| *it += 1).or_insert(0);
            rows.entry((it.student, *turn)).or_default().push(at);
        }
        let mut twins = HashMap::new();
        for ((signer, turn), row) in rows {
            // Marking the same row again must find the same student, however the rows are sorted.
            let mut hasher = FnvHasher::default();
            for answer in row.iter().map(|at| &self.answers[*at]) {
                let time = self.submission_of(answer).handed.time.map_or(0, |time| time[0]);
                hasher.write(format!("{time} {}\n", answer.cell.text()).as_bytes());
            }
            let twin =
                twins.entry((signer, hasher.finish())).and_modify(|it| *it += 1).or_insert(0);
            let place = format!("row {:x} {twin}", hasher.finish()).into();
            let signature = Signature { place, ..self.signatures[signer as usize].clone() };
            let student = if turn == 0 { signer as usize } else { self.students.len() };
            if turn == 0 {
                self.signatures[student] = signature;
            } else {
                self.students.push(self.students[signer as usize].clone());
                self.signatures.push(signature);
            }
            row.into_iter().for_each(|at| self.answers[at].student = student as u32);
        }
        self.keep_latest();
    }

    /// Of one student's answers to one exercise, the latest that is not blank counts, and stands where the first stood.
    pub(super) fn keep_latest(&mut self) {
        self.answers.iter_mut().for_each(|answer| answer.replaces = None);
        let mut order: Vec<u32> = (0..self.answers.len() as u32).collect();
        let answers = &self.answers;
        let cell_of =
            |index: &u32| (answers[*index as usize].student, answers[*index as usize].column);
        order.sort_unstable_by_key(|index| (cell_of(index), *index));
        let repeated = order.chunk_by(|a, b| cell_of(a) == cell_of(b)).filter(|set| set.len() > 1);
        let repeated: Vec<&[u32]> = repeated.collect();
        let (mut counts, mut repeats) = (vec![true; answers.len()], BTreeMap::new());
        for set in repeated {
            let submission = |index: &u32| self.answers[*index as usize].submission;
            let is_given = |index: &u32| !self.answers[*index as usize].is_blank();
            let latest = set.iter().max_by(|a, b| {
                let given = is_given(a).cmp(&is_given(b));
                let (a, b) = (submission(a), submission(b));
                given.then(self.order(a, b).unwrap_or(a.cmp(&b))).then(a.cmp(&b))
            });
            let (first, latest) = (set[0] as usize, *latest.unwrap_or(&set[0]) as usize);
            self.answers.swap(first, latest);
            for other in &set[1..] {
                counts[*other as usize] = false;
                if self.answers[*other as usize].is_blank() {
                    continue;
                }
                let earlier = self.answers[*other as usize].submission;
                let answer = &mut self.answers[first];
                answer.replaces = Some(earlier);
                repeats.insert((answer.submission, earlier), answer.student);
            }
        }
        let mut counts = counts.into_iter();
        self.replaced = self.answers.extract_if(.., |_| !counts.next().unwrap_or(true)).collect();
        self.repeats = repeats;
    }

    fn order(&self, a: u32, b: u32) -> Option<std::cmp::Ordering> {
        self.submissions[a as usize].handed.order(self.submissions[b as usize].handed)
    }

    /// All that the teacher should know about the files.
    pub(crate) fn all_notes(&self) -> Vec<String> {
        let (mut notes, repeats) = (self.notes.clone(), &self.repeats);
        for (&(latest, earlier), student) in repeats.iter().take(MAX_REPEATS_TOLD) {
            let times = [latest, earlier].map(|at| self.submissions[at as usize].handed.time);
            let doubt = match (self.order(latest, earlier), times) {
                (Some(_), _) | (_, [None, None]) => "",
                (_, [Some(_), Some(_)]) => {
                    " Which is later depends on how the dates are read: add --date-order mdy or \
                     --date-order dmy."
                }
                _ => " One has no time that frax can read, so the lower row is taken.",
            };
            notes.push(format!(
                "{} answered again: {} counts, not {}.{doubt}",
                self.students[*student as usize],
                self.place(latest),
                self.place(earlier)
            ));
        }
        if repeats.len() > MAX_REPEATS_TOLD {
            let more = counted(repeats.len() - MAX_REPEATS_TOLD, "repeated submission");
            notes.push(format!("There are {more} besides. The latest of each counts."));
        }
        notes
    }
}
