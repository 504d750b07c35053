//! Settles which homework a marking is: one that the class has, the same with a mended lesson, or a new one.

use std::collections::HashMap;

use rusqlite::Connection;

use super::assignments::{add_assignment, find_or_add_question, free_title};
use super::attempts::now;
use super::file::rows;
use super::names::Named;
use crate::class::{Answers, AssignmentKind, Homework};
use crate::exercise::Exercise;
use crate::words::listed;

/// Answers that come this long after a homework's last are another school year's.
const ANOTHER_YEAR_MS: i64 = 270 * 24 * 60 * 60 * 1000;

/// Fewer answers than this could be the same by chance, unless they are all that there are.
const ENOUGH_ALIKE: usize = 3;
/// For each that differs, as when a child has answered again.
const ALIKE_FOR_ONE_UNLIKE: usize = 9;

struct Question {
    exercise: String,
    asked: String,
}

struct Earlier {
    id: i64,
    lesson: String,
    title: String,
    questions: Vec<(i64, Question)>,
}

fn questions_of<'a>(exercises: impl Iterator<Item = &'a Exercise>) -> Vec<Question> {
    exercises.map(|it| Question { exercise: it.id.clone(), asked: it.in_numbers() }).collect()
}

/// The same lesson, if it was set before and nobody has answered it, is not set twice.
pub(super) fn set_anew(
    db: &Connection,
    class: i64,
    homework: Homework<'_>,
) -> rusqlite::Result<Named> {
    let sql =
        "SELECT id, title FROM assignment WHERE class = ? AND kind = 'homework' AND lesson = ?
               AND id NOT IN (SELECT assignment FROM signature)";
    if let Some((id, name)) = rows(db, sql, (class, homework.text))?.pop() {
        return Ok(Named { id, name });
    }
    let set = add_assignment(
        db,
        class,
        (AssignmentKind::Homework, homework.title, Some(homework.text)),
        now(),
    )?;
    for Question { exercise, asked } in questions_of(homework.exercises.iter()) {
        find_or_add_question(db, set.id, &exercise, &asked)?;
    }
    Ok(set)
}

/// The assignment, the question of each column that has an exercise, and any sign that the lesson is
/// not the one that was answered. A lesson file is often used again with new numbers, so one that
/// asks something else is new homework, unless the answers are the same.
pub(super) fn identify(
    db: &Connection,
    class: i64,
    homework: Homework<'_>,
    answers: &mut Answers,
) -> rusqlite::Result<(Named, Vec<i64>, Option<String>)> {
    let asked = questions_of(answers.columns.iter().map_while(|column| column.exercise.as_ref()));
    let (earlier, all) = (earlier_homework(db, class)?, homework.exercises.len());
    let mut mismatch = (2 * answers.unfound > all)
        .then(|| format!("{} of the lesson's {all} questions have no column", answers.unfound));
    let (titled, others): (Vec<_>, Vec<_>) =
        earlier.iter().partition(|it| it.lesson == homework.title);
    let mut found = None;
    for it in titled.iter().chain(others.iter().filter(|it| it.asks_the_same(&asked))) {
        if it.has_the_same_answers(db, &asked, answers)? {
            mismatch = mismatch.or(it.mostly_changed(&asked));
            found = Some(it.mend(db, class, homework.title, &asked, &mut answers.notes)?);
            drop_removed_questions(db, it.id, &homework, &mut answers.notes)?;
            break;
        }
    }
    for it in titled.iter().filter(|it| it.asks_the_same(&asked)) {
        if found.is_none() && !it.is_another_years(db, answers)? {
            found = Some(Named { id: it.id, name: it.title.clone() });
        }
    }
    let assignment = match found {
        Some(found) => found,
        None => {
            let times =
                answers.answers.iter().filter_map(|it| answers.submission_of(it).handed.second());
            let about = (AssignmentKind::Homework, homework.title, None);
            add_assignment(db, class, about, times.min().unwrap_or_else(now))?
        }
    };
    db.execute("UPDATE assignment SET lesson = ? WHERE id = ?", (homework.text, assignment.id))?;
    let question = |it: &Question| find_or_add_question(db, assignment.id, &it.exercise, &it.asked);
    let questions = asked.iter().map(question).collect::<Result<_, _>>()?;
    Ok((assignment, questions, mismatch))
}

fn drop_removed_questions(
    db: &Connection,
    assignment: i64,
    homework: &Homework<'_>,
    notes: &mut Vec<String>,
) -> rusqlite::Result<()> {
    let sql = "SELECT id, exercise FROM question WHERE assignment = ?";
    for (id, old) in rows::<(i64, String)>(db, sql, [assignment])? {
        if homework.exercises.iter().all(|new| new.id != old) {
            db.execute("DELETE FROM question WHERE id = ?", [id])?;
            notes.push(format!("{old} is no longer in the lesson, so its marks are dropped."));
        }
    }
    Ok(())
}

/// Whether only a misspelled word was put right, which leaves the teacher's rulings as good as they were.
fn is_respelled(old: &str, new: &str) -> bool {
    let signs = |text: &str| text.replace(|c: char| c.is_alphabetic() || " ?".contains(c), "");
    let has_words = old.split(' ').count() > 3 && old.contains(char::is_alphabetic);
    has_words && signs(old) == signs(new) && strsim::osa_distance(old, new) <= 2
}

/// The newest first.
fn earlier_homework(db: &Connection, class: i64) -> rusqlite::Result<Vec<Earlier>> {
    let with_questions = |(id, lesson, title)| {
        let sql = "SELECT id, exercise, asked FROM question WHERE assignment = ? ORDER BY id";
        let questions = rows(db, sql, [id])?.into_iter();
        let questions = questions.map(|(id, exercise, asked)| (id, Question { exercise, asked }));
        Ok(Earlier { id, lesson, title, questions: questions.collect() })
    };
    let sql = "SELECT id, lesson_title, title FROM assignment WHERE class = ? AND kind = 'homework' ORDER BY id DESC";
    rows(db, sql, [class])?.into_iter().map(with_questions).collect()
}

impl Earlier {
    fn question(&self, exercise: &str) -> Option<&(i64, Question)> {
        self.questions.iter().find(|(_, it)| it.exercise == exercise)
    }

    /// Whether the two have exercises in common, and none of those has changed.
    fn asks_the_same(&self, asked: &[Question]) -> bool {
        let agrees = |new: &Question| Some(self.question(&new.exercise)?.1.asked == new.asked);
        let agreed: Vec<bool> = asked.iter().filter_map(agrees).collect();
        !agreed.is_empty() && !agreed.contains(&false)
    }

    /// The question that each of `asked` was: by its exercise, or if that is renamed, by its sum or its place.
    fn counterparts(&self, asked: &[Question]) -> Vec<Option<&(i64, Question)>> {
        let is_gone =
            |(_, old): &&(i64, Question)| asked.iter().all(|new| new.exercise != old.exercise);
        let mut gone: Vec<&(i64, Question)> = self.questions.iter().filter(is_gone).collect();
        let counterpart = |(place, new): (usize, &Question)| {
            self.question(&new.exercise).or_else(|| {
                let in_its_place = self.questions.get(place).map(|(id, _)| *id);
                let at = gone.iter().position(|(_, old)| old.asked == new.asked);
                let at = at.or_else(|| gone.iter().position(|(id, _)| Some(*id) == in_its_place));
                at.map(|at| gone.remove(at))
            })
        };
        asked.iter().enumerate().map(counterpart).collect()
    }

    /// A lesson in which most of several questions differ was not mended, but is another.
    fn mostly_changed(&self, asked: &[Question]) -> Option<String> {
        let both = asked.iter().zip(self.counterparts(asked));
        let changed =
            both.filter(|(new, old)| old.is_some_and(|(_, old)| old.asked != new.asked)).count();
        (changed > 2 && 2 * changed > asked.len()).then(|| {
            format!(
                "these are the answers to {}, and this lesson asks {changed} other questions",
                self.title
            )
        })
    }

    /// Whether the children who are in both gave the same answers, at the same times.
    fn has_the_same_answers(
        &self,
        db: &Connection,
        asked: &[Question],
        class: &Answers,
    ) -> rusqlite::Result<bool> {
        let sql = "SELECT signature.key, question, attempt.key, ms_month_first
                   FROM question JOIN attempt ON question.id = question JOIN signature USING (assignment, student)
                   WHERE assignment = ? AND attempt.key <> ''";
        let kept = rows(db, sql, [self.id])?.into_iter();
        let kept: HashMap<(String, i64), (String, Option<i64>)> =
            kept.map(|(signed, question, key, time)| ((signed, question), (key, time))).collect();
        let questions = self.counterparts(asked);
        let signed: Vec<String> = class.signatures.iter().map(|it| it.key()).collect();
        let compared = class.answers.iter().filter_map(|answer| {
            let (question, _) = (*questions.get(answer.column as usize)?)?;
            let old = kept.get(&(signed[answer.student as usize].clone(), *question))?;
            let time = class.submission_of(answer).handed.time.map(|time| time[0]);
            Some(*old == (class.key_of(answer), time))
        });
        let (alike, unlike): (Vec<bool>, Vec<bool>) = compared.partition(|is_alike| *is_alike);
        let needed = kept.len().clamp(1, ENOUGH_ALIKE).max(unlike.len() * ALIKE_FOR_ONE_UNLIKE);
        Ok(alike.len() >= needed)
    }

    fn is_another_years(&self, db: &Connection, answers: &Answers) -> rusqlite::Result<bool> {
        // A date that reads either way round is taken in the way that leaves the least gap.
        let sql = "SELECT max(max(ms_month_first, ms_day_first))
                   FROM question JOIN attempt ON question.id = question WHERE assignment = ?";
        let last: Option<i64> = db.query_row(sql, [self.id], |row| row.get(0))?;
        let times = answers.answers.iter().filter_map(|it| answers.submission_of(it).handed.time);
        let first = times.flatten().min();
        Ok(last
            .zip(first)
            .is_some_and(|(last, first)| last > 0 && first.saturating_sub(last) > ANOTHER_YEAR_MS))
    }

    /// Brings the title and the questions up to date, and says what changed.
    fn mend(
        &self,
        db: &Connection,
        class: i64,
        lesson: &str,
        asked: &[Question],
        notes: &mut Vec<String>,
    ) -> rusqlite::Result<Named> {
        let (mut changes, mut name) = (Vec::new(), self.title.clone());
        if self.lesson != lesson {
            name = free_title(db, class, lesson)?;
            db.execute(
                "UPDATE assignment SET lesson_title = ?, title = ? WHERE id = ?",
                (lesson, &name, self.id),
            )?;
            changes.push(format!("it is now called {name}"));
        }
        for (new, counterpart) in asked.iter().zip(self.counterparts(asked)) {
            let Some((id, old)) = counterpart else { continue };
            if old.exercise != new.exercise {
                db.execute("UPDATE question SET exercise = ? WHERE id = ?", (&new.exercise, id))?;
                changes.push(format!("{} is now {}", old.exercise, new.exercise));
            }
            if old.asked != new.asked {
                db.execute("UPDATE question SET asked = ? WHERE id = ?", (&new.asked, id))?;
                let dropped = db.execute(
                    "UPDATE query SET ruling = NULL WHERE question = ? AND ruling NOTNULL AND NOT ?",
                    (id, is_respelled(&old.asked, &new.asked)),
                )?;
                let rulings = if dropped > 0 { ", so its rulings are dropped" } else { "" };
                changes.push(format!("{} now asks {}{rulings}", new.exercise, new.asked));
            }
        }
        if !changes.is_empty() {
            let changes = listed(changes, "and");
            notes.push(format!(
                "These are the answers to {}, so their marks are replaced: {changes}. If it has answers \
                 from other files, mark those again too.",
                self.title
            ));
        }
        Ok(Named { id: self.id, name })
    }
}
