//! Keeps attempts, whether they are a student's own practice or set work.

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, named_params};

use super::file::{one, take_turns};
use super::{Book, BookError, directory};
use crate::class::{Attempt, Doubt, Mark, Ruling, StudentId, SubmissionTime, Written};
use crate::exercise::{Bookmark, Day, Effort, Record};
use crate::proof::{MISTAKES, Mistake, Verdict};
use crate::syntax::Message;

pub(super) const ATTEMPT_AT: &str = "SELECT * FROM attempt LEFT JOIN query USING (question, key) WHERE question = ? AND student = ?";

/// An attempt at a question of an assignment.
pub(super) struct SetWork<'a> {
    pub(super) question: i64,
    pub(super) attempt: &'a Attempt,
    pub(super) handed: SubmissionTime,
}

impl Book {
    /// Keeps one go at one question. A name that nobody signs in with is a new student.
    pub(crate) fn record(&mut self, student: &str, record: &Record) -> Result<(), BookError> {
        self.write(|db| Ok(keep(db, directory::sign_in(db, student)?, record, now())?))
    }

    pub(crate) fn hold(
        &mut self,
        student: &str,
        open: &[(Bookmark, Effort)],
    ) -> Result<(), BookError> {
        self.write(|db| {
            let so_far = serde_json::to_string(open).ok().filter(|_| !open.is_empty());
            let id = directory::sign_in(db, student)?;
            Ok(db
                .execute("UPDATE student SET open_question = ? WHERE id = ?", (so_far, id))
                .map(drop)?)
        })
    }
}

pub(super) fn day_of(time: i64) -> Day {
    time.div_euclid(24 * 60 * 60)
}

pub(super) fn now() -> i64 {
    Timestamp::now().as_second()
}

/// Keeps a student's own practice, unless the book has a record with its ID.
pub(super) fn keep(
    db: &Connection,
    student: StudentId,
    record: &Record,
    time: i64,
) -> rusqlite::Result<()> {
    let mark =
        Mark { verdict: record.effort.solved.then_some(Verdict::Correct), ..Mark::default() };
    insert(db, (student, take_turns(db, 1)?, time), record, &mark, None)
}

/// Puts this in the place of any attempt that the student has at the question. `record` has the
/// tries besides the answer. An answer that is only marked afresh keeps its turn, or a mistake
/// that has gone would come back.
pub(super) fn keep_set_work(
    db: &Connection,
    student: StudentId,
    record: &Record,
    work: &SetWork<'_>,
    keeps_its_turn: bool,
) -> rusqlite::Result<()> {
    let sql = "DELETE FROM attempt WHERE question = ? AND student = ? RETURNING turn";
    let turn = one(db, sql, [work.question, student])?.filter(|_| keeps_its_turn);
    let turn = turn.map_or_else(|| take_turns(db, 1), Ok)?;
    let time = work.handed.second().unwrap_or_else(now);
    insert(db, (student, turn, time), record, &work.attempt.mark, Some(work))
}

fn insert(
    db: &Connection,
    (student, turn, time): (StudentId, i64, i64),
    Record { id, question, drill, like, standards, bookmark, effort, placing, .. }: &Record,
    mark: &Mark,
    work: Option<&SetWork<'_>>,
) -> rusqlite::Result<()> {
    let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    let (written, handed) = (work.map(|it| &it.attempt.written), work.map(|it| it.handed));
    let (topic, handed) = (drill.or(*like), handed.unwrap_or_default());
    let sql = "INSERT INTO attempt VALUES (
                   :student, :turn, :time, :id, :asked, :verdict, :mistake, :wrong_tries, :mistakes, :helps,
                   :topic, :level, :is_drill, :review, :standards, :placing, :is_skipped, :lesson, :place, :is_last,
                   :question, :answer, :working, :key, :message, :note, :false_step, :line, :doubt,
                   :lacks_working, :submission, :ms_month_first, :ms_day_first)
               ON CONFLICT (student, id) WHERE id NOTNULL DO NOTHING";
    db.prepare_cached(sql)?.execute(named_params! {
        ":student": student,
        ":turn": turn,
        ":time": time,
        ":id": id,
        ":asked": written.map_or(question.clone(), |it| it.asked.to_string()),
        ":verdict": mark.verdict.map(Verdict::word),
        ":mistake": mark.mistake.map(|it| it.name),
        ":wrong_tries": count(effort.wrong_tries),
        ":mistakes": effort.mistakes.iter().map(|it| it.name).collect::<Vec<_>>().join(","),
        ":helps": count(effort.helps),
        ":topic": topic.map(|it| it.topic.name),
        ":level": topic.map_or(0, |it| count(it.level)),
        ":is_drill": drill.is_some(),
        ":review": drill.and_then(|it| it.review).map(|it| it.name),
        ":standards": standards.join(","),
        ":placing": placing.map(count),
        ":is_skipped": effort.is_skipped,
        ":lesson": bookmark.as_ref().map(|it| &it.lesson),
        ":place": bookmark.as_ref().map_or("", |it| &it.place),
        ":is_last": bookmark.as_ref().is_some_and(|it| it.is_last),
        ":question": work.map(|it| it.question),
        ":answer": written.map(|it| &it.answer),
        ":working": written.map(|it| &it.working),
        ":key": written.map(|it| &it.key),
        ":message": written.map(|it| it.message.to_string()),
        ":note": written.and_then(|it| it.note.as_ref()),
        ":false_step": written.and_then(|it| it.false_step.as_ref()).map(Message::to_string),
        ":line": written.and_then(|it| it.line.as_ref()),
        ":doubt": mark.doubt.map(Doubt::word),
        ":lacks_working": work.map(|_| mark.lacks_working),
        ":submission": handed.attempt,
        ":ms_month_first": handed.time.map(|time| time[0]),
        ":ms_day_first": handed.time.map(|time| time[1]),
    })?;
    Ok(())
}

/// The book has only the exact names, and this is called for each of a class's attempts.
pub(super) fn mistake_named(name: &str) -> Option<&'static Mistake> {
    MISTAKES.iter().copied().find(|mistake| mistake.name == name)
}

pub(super) fn verdict_named(word: &str) -> Option<Verdict> {
    Verdict::WORDS.iter().find(|(known, _)| *known == word).map(|(_, verdict)| *verdict)
}

/// The attempt in a row of `attempt` that is joined to `query`, with frax's own mark, and any ruling.
pub(super) fn attempt_in(row: &Row<'_>) -> rusqlite::Result<(Attempt, Option<Ruling>)> {
    let word = |column| {
        Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_str_or_null()?.unwrap_or_default())
    };
    let count = |column| row.get(column).map(|it: u32| u16::try_from(it).unwrap_or(u16::MAX));
    let mark = Mark {
        verdict: verdict_named(word("verdict")?),
        mistake: mistake_named(word("mistake")?),
        lacks_working: row.get::<_, Option<bool>>("lacks_working")? == Some(true),
        doubt: Doubt::named(word("doubt")?),
        ruling: None,
        wrong_tries: count("wrong_tries")?,
        helps: count("helps")?,
    };
    let written = Written {
        asked: Message::prose(word("asked")?),
        answer: word("answer")?.to_owned(),
        working: word("working")?.to_owned(),
        key: word("key")?.to_owned(),
        message: Message::prose(word("message")?),
        note: row.get("note")?,
        false_step: row.get::<_, Option<String>>("false_step")?.as_deref().map(Message::prose),
        line: row.get("line")?,
        number: row.get("number")?,
    };
    Ok((Attempt { mark, written }, Ruling::named(word("ruling")?)))
}

/// A student's attempt at a question, and when it was handed in.
pub(super) fn attempt_at(
    db: &Connection,
    student: StudentId,
    question: i64,
) -> rusqlite::Result<Option<(Attempt, SubmissionTime)>> {
    let stored = |row: &Row<'_>| {
        let times = row.get::<_, Option<i64>>("ms_month_first")?.zip(row.get("ms_day_first")?);
        let handed =
            SubmissionTime { attempt: row.get("submission")?, time: times.map(<[i64; 2]>::from) };
        Ok((attempt_in(row)?.0, handed))
    };
    db.prepare_cached(ATTEMPT_AT)?.query_row([question, student], stored).optional()
}
