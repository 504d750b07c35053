//! Brings in the progress files of format 1: a file for each student, with a JSON line for each attempt.

use std::collections::HashMap;
use std::fs::File;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use fnv::FnvHasher;
use rusqlite::Connection;
use serde::Deserialize;

use super::attempts::{self, mistake_named};
use super::file::{column, rows};
use super::{Book, BookError, directory};
use crate::exercise::{Bookmark, Drill, Effort, Record, TOPICS};
use crate::syntax::folded;

const VERSION: u64 = 1;
/// A longer line is damage, not a record.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Signed {
    #[serde(default)]
    student: String,
}

/// One line of a file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldAttempt {
    time: i64,
    question: String,
    solved: bool,
    wrong_tries: u32,
    helps: u32,
    mistakes: Vec<String>,
    topic: Option<String>,
    level: u32,
    review: Option<String>,
    lesson: Option<String>,
    place: String,
    is_last: bool,
}

impl OldAttempt {
    fn record(&self) -> Record {
        let topic = TOPICS.iter().find(|topic| Some(topic.name) == self.topic.as_deref());
        let (level, review) = (self.level as usize, self.review.as_deref().and_then(mistake_named));
        let (place, is_last) = (self.place.clone(), self.is_last);
        Record {
            question: self.question.clone(),
            drill: topic.map(|topic| Drill { topic, level, review }),
            bookmark: self.lesson.clone().map(|lesson| Bookmark { lesson, place, is_last }),
            effort: Effort {
                solved: self.solved,
                wrong_tries: self.wrong_tries as usize,
                helps: self.helps as usize,
                mistakes: self.mistakes.iter().filter_map(|name| mistake_named(name)).collect(),
                ..Effort::default()
            },
            ..Record::default()
        }
    }
}

/// A file's name and length.
pub(super) type OldFile = (String, i64);

/// What tells one attempt from another.
type Identity = (i64, String, bool, u32, u32);

/// The name that a student's file was given.
pub(super) fn file_of(student: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(folded(student).as_bytes());
    format!("student-{:016x}.jsonl", hasher.finish())
}

/// Empty if there is no such folder.
pub(super) fn in_folder(folder: &Path) -> io::Result<Vec<OldFile>> {
    let entries = match std::fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| name.ends_with(".jsonl")) {
            let bytes = entry.path().metadata().map_or(-1, |found| found.len() as i64);
            files.push((name.to_owned(), bytes));
        }
    }
    // A student's own file comes before any copy of it, whose name is longer.
    files.sort_by_key(|(name, _)| (name.len(), name.clone()));
    Ok(files)
}

impl Book {
    /// The files stay as they are. One that has grown, or is a copy, adds only what is new.
    pub(super) fn bring_in(&mut self, mut files: Vec<OldFile>) -> Result<(), BookError> {
        if files.is_empty() {
            return Ok(());
        }
        let known =
            self.read(|db| Ok(rows::<OldFile>(db, "SELECT name, bytes FROM old_file", [])?))?;
        let known: HashMap<String, i64> = known.into_iter().collect();
        files.retain(|(name, bytes)| known.get(name) != Some(bytes));
        for (name, bytes) in files {
            match read(&self.folder.join(&name)) {
                Ok((student, attempts)) => {
                    self.write(|db| Ok(keep(db, (&name, bytes), student.as_deref(), &attempts)?))?
                }
                Err(error) => self.left_behind.push((name, error)),
            }
        }
        Ok(())
    }

    /// Why some progress files could not be brought in: this student's, or anyone's.
    pub(crate) fn left_behind(&mut self, student: Option<&str>) -> Vec<BookError> {
        let theirs = student.map(file_of);
        let wanted =
            |(name, _): &mut (String, BookError)| theirs.as_ref().is_none_or(|it| it == name);
        self.left_behind.extract_if(.., wanted).map(|(_, error)| error).collect()
    }
}

/// The student's name and attempts. A line that a crash tore is passed over.
fn read(path: &Path) -> Result<(Option<String>, Vec<OldAttempt>), BookError> {
    let failed = |error| BookError::File(path.to_owned(), error);
    let mut input = BufReader::new(File::open(path).map_err(failed)?);
    let (mut student, mut attempts, mut bytes) = (None, Vec::new(), Vec::new());
    while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).map_err(failed)? > 0 {
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        match serde_json::from_slice(text).map(|line: Versioned| line.version) {
            Ok(VERSION) => {
                if let Ok(attempt) = serde_json::from_slice(text) {
                    attempts.push(attempt);
                    student = student
                        .or_else(|| Some(serde_json::from_slice::<Signed>(text).ok()?.student));
                }
            }
            Ok(newer) if newer > VERSION => return Err(BookError::Newer(path.to_owned())),
            _ => {}
        }
        bytes.clear();
    }
    Ok((student, attempts))
}

fn keep(
    db: &Connection,
    (file, bytes): (&str, i64),
    name: Option<&str>,
    attempts: &[OldAttempt],
) -> rusqlite::Result<()> {
    // The student may have been renamed since their own file was first read.
    let sql = "SELECT student FROM old_file WHERE name IN (?, ?) AND student IS NOT NULL";
    let student = match column(db, sql, (file, name.map(file_of)))?.first() {
        Some(student) => Some(*student),
        None => name.map(|name| directory::sign_in(db, name)).transpose()?,
    };
    db.execute("REPLACE INTO old_file VALUES (?, ?, ?)", (file, bytes, student))?;
    let Some(student) = student else { return Ok(()) };
    let sql =
        "SELECT time, asked, verdict NOTNULL, wrong_tries, helps FROM attempt WHERE student = ?";
    let mut kept: HashMap<Identity, usize> = HashMap::new();
    rows(db, sql, [student])?.into_iter().for_each(|it| *kept.entry(it).or_default() += 1);
    for it in attempts {
        match kept.get_mut(&(it.time, it.question.clone(), it.solved, it.wrong_tries, it.helps)) {
            Some(times @ 1..) => *times -= 1,
            _ => attempts::keep(db, student, &it.record(), it.time)?,
        }
    }
    Ok(())
}
