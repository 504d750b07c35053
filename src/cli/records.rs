//! Students' records on disk: one file each, of versioned, append-only JSON lines.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::outcome::{Failure, Outcome};
use crate::exercise::{Bookmark, Drill, Effort, Progress, Record, Topic};
use crate::proof::Mistake;
use crate::syntax::folded;

const VERSION: u64 = 1;
/// A longer line is damage, not a record.
const MAX_LINE_BYTES: u64 = 1 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Line {
    version: u64,
    student: String,
    /// Seconds since 1970.
    time: u64,
    question: String,
    solved: bool,
    wrong_tries: usize,
    helps: usize,
    mistakes: Vec<String>,
    topic: Option<String>,
    level: usize,
    review: Option<String>,
    lesson: Option<String>,
    place: String,
    is_last: bool,
}

/// The one field that every format has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// What one file holds.
#[derive(Default)]
pub(super) struct Student {
    pub(super) name: String,
    pub(super) progress: Progress,
}

pub(super) struct Records {
    folder: PathBuf,
}

impl Records {
    pub(super) fn open() -> Outcome<Self> {
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|folders| folders.data_dir().join("frax"))
        };
        let folder = std::env::var_os("FRAX_HOME")
            .filter(|home| !home.is_empty())
            .map(PathBuf::from)
            .or_else(usual);
        folder.map(|folder| Self { folder }).ok_or(Failure::because(
            "there is no home folder to keep progress in; set FRAX_HOME to a folder",
        ))
    }

    /// A name is never used as a path. The hash is FNV-1a, which must never change.
    fn file_of(&self, name: &str) -> PathBuf {
        let mut hasher = FnvHasher::default();
        hasher.write(folded(name).as_bytes());
        self.folder.join(format!("student-{:016x}.jsonl", hasher.finish()))
    }

    /// `None` for a student with no record yet.
    pub(super) fn student(&self, name: &str) -> Outcome<Option<Student>> {
        let path = self.file_of(name);
        if path.is_file() { read(&path) } else { Ok(None) }
    }

    /// Everyone with a record, by name, and why any file could not be read.
    pub(super) fn students(&self) -> (Vec<Student>, Vec<Failure>) {
        let (mut students, mut failures) = (Vec::new(), Vec::new());
        let files = std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl")) {
            match read(&path) {
                Ok(student) => students.extend(student),
                Err(failure) => failures.push(failure),
            }
        }
        students.sort_by_key(|student| folded(&student.name));
        (students, failures)
    }

    /// Returns only once the line is on the disk.
    pub(super) fn append(&self, name: &str, record: &Record) -> Outcome<()> {
        let path = self.file_of(name);
        let write = || -> io::Result<()> {
            std::fs::create_dir_all(&self.folder)?;
            let mut file = File::options().read(true).append(true).create(true).open(&path)?;
            // Some network drives cannot lock. One appending write is safe even so.
            let _ = file.lock();
            // A line torn by a crash is closed off, so that it cannot spoil this one.
            let mut last = [b'\n'];
            if file.seek(SeekFrom::End(-1)).is_ok() {
                file.read_exact(&mut last)?;
            }
            let start = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(
                format!("{start}{}\n", serde_json::to_string(&Line::new(name, record))?).as_bytes(),
            )?;
            file.sync_data()
        };
        write().map_err(|error| Failure::with_file("write", &path, &error))
    }
}

fn read(path: &Path) -> Outcome<Option<Student>> {
    let failed = |error| Failure::with_file("read", path, &error);
    let mut input = BufReader::new(File::open(path).map_err(failed)?);
    let (mut student, mut bytes) = (None::<Student>, Vec::new());
    while input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).map_err(failed)? > 0 {
        let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes);
        if serde_json::from_slice(text).is_ok_and(|line: Versioned| line.version > VERSION) {
            return Err(Failure::because(format!(
                "{} was written by a newer frax, so it is left untouched. Update frax to use it",
                path.display()
            )));
        }
        if let Some(line) =
            serde_json::from_slice::<Line>(text).ok().filter(|line| line.version == VERSION)
        {
            student
                .get_or_insert_with(|| Student { name: line.student.clone(), ..Student::default() })
                .progress
                .add(&line.into());
        }
        bytes.clear();
    }
    Ok(student)
}

impl Line {
    fn new(student: &str, Record { question, drill, bookmark, effort }: &Record) -> Self {
        Self {
            version: VERSION,
            student: student.to_owned(),
            time: SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs()),
            question: question.clone(),
            solved: effort.solved,
            wrong_tries: effort.wrong_tries,
            helps: effort.helps,
            mistakes: effort.mistakes.iter().map(|mistake| mistake.name.to_owned()).collect(),
            topic: drill.map(|drill| drill.topic.name.to_owned()),
            level: drill.map_or(0, |drill| drill.level),
            review: drill.and_then(|drill| drill.review).map(|mistake| mistake.name.to_owned()),
            lesson: bookmark.as_ref().map(|bookmark| bookmark.lesson.clone()),
            place: bookmark.as_ref().map(|bookmark| bookmark.place.clone()).unwrap_or_default(),
            is_last: bookmark.as_ref().is_some_and(|bookmark| bookmark.is_last),
        }
    }
}

impl From<Line> for Record {
    fn from(line: Line) -> Self {
        let review = line.review.as_deref().and_then(Mistake::named);
        let mistakes = line.mistakes.iter().filter_map(|name| Mistake::named(name)).collect();
        Self {
            question: line.question,
            drill: line.topic.and_then(|name| Topic::named(&name).ok()).map(|topic| Drill {
                topic,
                level: line.level,
                review,
            }),
            bookmark: line.lesson.map(|lesson| Bookmark {
                lesson,
                place: line.place,
                is_last: line.is_last,
            }),
            effort: Effort {
                solved: line.solved,
                wrong_tries: line.wrong_tries,
                helps: line.helps,
                mistakes,
            },
        }
    }
}
