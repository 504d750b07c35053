//! Settles which homework a marking is: one that the class has, the same with a mended lesson, or a new one.

use std::collections::HashSet;

use rusqlite::Connection;

use super::file::{column, rows};
use super::names::Named;
use crate::grade::Class;
use crate::words::listed;

/// Answers that come this long after a homework's last are another school year's.
const ANOTHER_YEAR_MS: i64 = 270 * 24 * 60 * 60 * 1000;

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

/// Who signed an answer, its key, and its time if it has one.
type Given = (String, String, Option<i64>);

/// The homework, and the question of each column that has an exercise. A lesson file is often used
/// again with new numbers, so one that asks something else is new homework, unless the answers are the same.
pub(super) fn set_homework(
    db: &Connection,
    class: i64,
    lesson: &str,
    answers: &mut Class,
) -> rusqlite::Result<(Named, Vec<i64>)> {
    let exercises = answers.columns.iter().map_while(|column| column.exercise.as_ref());
    let asked: Vec<Question> =
        exercises.map(|it| Question { exercise: it.id.clone(), asked: it.in_numbers() }).collect();
    let (earlier, given) = (earlier_homework(db, class)?, given_in(answers));
    let mut homework = None;
    let (titled, others): (Vec<_>, Vec<_>) = earlier.iter().partition(|it| it.lesson == lesson);
    for it in titled.iter().chain(others.iter().filter(|it| it.asks_the_same(&asked))) {
        if it.has_the_same_answers(db, &given)? {
            homework = Some(it.mend(db, lesson, &asked, &earlier, &mut answers.notes)?);
            break;
        }
    }
    for it in titled.iter().filter(|it| it.asks_the_same(&asked)) {
        if homework.is_none() && !it.is_another_years(db, answers)? {
            homework = Some(Named { id: it.id, name: it.title.clone() });
        }
    }
    let homework = match homework {
        Some(homework) => homework,
        None => {
            let sql = "INSERT INTO homework (class, lesson, title) VALUES (?, ?, ?)";
            let name = free_title(lesson, &earlier);
            Named { id: db.prepare(sql)?.insert((class, lesson, &name))?, name }
        }
    };
    let mut questions = Vec::new();
    for Question { exercise, asked } in &asked {
        let sql = "INSERT OR IGNORE INTO question (homework, exercise, asked) VALUES (?, ?, ?)";
        db.execute(sql, (homework.id, exercise, asked))?;
        let sql = "SELECT id FROM question WHERE homework = ? AND exercise = ?";
        questions.extend(column::<i64>(db, sql, (homework.id, exercise))?);
    }
    Ok((homework, questions))
}

/// The newest first.
fn earlier_homework(db: &Connection, class: i64) -> rusqlite::Result<Vec<Earlier>> {
    let with_questions = |(id, lesson, title)| {
        let sql = "SELECT id, exercise, asked FROM question WHERE homework = ? ORDER BY id";
        let questions = rows(db, sql, [id])?.into_iter();
        let questions = questions.map(|(id, exercise, asked)| (id, Question { exercise, asked }));
        Ok(Earlier { id, lesson, title, questions: questions.collect() })
    };
    let sql = "SELECT id, lesson, title FROM homework WHERE class = ? ORDER BY id DESC";
    rows(db, sql, [class])?.into_iter().map(with_questions).collect()
}

fn given_in(class: &Class) -> HashSet<Given> {
    let signed: Vec<String> = class.signatures.iter().map(|it| it.key()).collect();
    let all = class.answers.iter().map(|answer| {
        let time = class.submission_of(answer).handed.time.map(|time| time[0]);
        (signed[answer.student as usize].clone(), class.key_of(answer), time)
    });
    all.filter(|(_, key, _)| !key.is_empty()).collect()
}

fn free_title(lesson: &str, earlier: &[Earlier]) -> String {
    let (mut title, mut number) = (lesson.to_owned(), 1);
    while earlier.iter().any(|it| it.title == title) {
        number += 1;
        title = format!("{lesson} ({number})");
    }
    title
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

    /// Whether `given` has every answer that this homework has. It may have late ones besides.
    fn has_the_same_answers(
        &self,
        db: &Connection,
        given: &HashSet<Given>,
    ) -> rusqlite::Result<bool> {
        let sql = "SELECT student, question, signature.key, answer.key, time_month_first
                   FROM answer JOIN question ON id = question JOIN signature USING (homework, student)
                   WHERE homework = ? AND answer.key <> ''";
        let (mut all, mut found) = (HashSet::new(), HashSet::new());
        for (student, question, signed, key, time) in
            rows::<(i64, i64, _, _, _)>(db, sql, [self.id])?
        {
            all.insert((student, question));
            if given.contains(&(signed, key, time)) {
                found.insert((student, question));
            }
        }
        Ok(!all.is_empty() && found == all)
    }

    fn is_another_years(&self, db: &Connection, answers: &Class) -> rusqlite::Result<bool> {
        // A date that reads either way round is taken in the way that leaves the least gap.
        let sql = "SELECT max(max(time_month_first, time_day_first))
                   FROM answer JOIN question ON id = question WHERE homework = ?";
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
        lesson: &str,
        asked: &[Question],
        earlier: &[Earlier],
        notes: &mut Vec<String>,
    ) -> rusqlite::Result<Named> {
        let (mut changes, mut name) = (Vec::new(), self.title.clone());
        if self.lesson != lesson {
            name = free_title(lesson, earlier);
            db.execute(
                "UPDATE homework SET lesson = ?, title = ? WHERE id = ?",
                (lesson, &name, self.id),
            )?;
            changes.push(format!("it is now called {name}"));
        }
        let is_gone =
            |(_, old): &&(i64, Question)| asked.iter().all(|new| new.exercise != old.exercise);
        let mut gone: Vec<&(i64, Question)> = self.questions.iter().filter(is_gone).collect();
        for (place, new) in asked.iter().enumerate() {
            let renamed = || {
                let in_its_place = |it: &&(i64, Question)| {
                    self.questions.get(place).is_some_and(|(id, _)| *id == it.0)
                };
                let at = gone.iter().position(|(_, old)| old.asked == new.asked);
                at.or_else(|| gone.iter().position(in_its_place)).map(|at| gone.remove(at))
            };
            let Some((id, old)) = self.question(&new.exercise).or_else(renamed) else { continue };
            if old.exercise != new.exercise {
                db.execute("UPDATE question SET exercise = ? WHERE id = ?", (&new.exercise, id))?;
                changes.push(format!("{} is now {}", old.exercise, new.exercise));
            }
            if old.asked != new.asked {
                db.execute("UPDATE question SET asked = ? WHERE id = ?", (&new.asked, id))?;
                let dropped = db.execute(
                    "UPDATE query SET ruling = NULL WHERE question = ? AND ruling NOTNULL",
                    [id],
                )?;
                let rulings = if dropped > 0 { ", so its rulings are dropped" } else { "" };
                changes.push(format!("{} now asks {}{rulings}", new.exercise, new.asked));
            }
        }
        if !changes.is_empty() {
            let changes = listed(changes, "and");
            notes.push(format!(
                "These are the answers to {}, so its marks are replaced: {changes}.",
                self.title
            ));
        }
        Ok(Named { id: self.id, name })
    }
}
