//! Takes back homework that was marked into a class by mistake.

use super::file::{column, rows};
use super::{Book, BookError, names};
use crate::syntax::folded;

const IN_ORDER_OF_DEPENDENCE: [&str; 5] = [
    "DELETE FROM query WHERE question IN (SELECT id FROM question WHERE homework = ?)",
    "DELETE FROM answer WHERE question IN (SELECT id FROM question WHERE homework = ?)",
    "DELETE FROM question WHERE homework = ?",
    "DELETE FROM signature WHERE homework = ?",
    "DELETE FROM homework WHERE id = ?",
];

const ANY_RECORD: &str = "SELECT 1 FROM member WHERE student = ?1
    UNION ALL SELECT 1 FROM attempt WHERE student = ?1
    UNION ALL SELECT 1 FROM answer WHERE student = ?1
    UNION ALL SELECT 1 FROM old_file WHERE student = ?1";

impl Book {
    /// Removes a homework's answers and rulings, and any name that only it had brought into the
    /// book. Returns what to tell the teacher.
    pub(crate) fn withdraw(&mut self, class: &str, homework: &str) -> Result<String, BookError> {
        let said = self.write(|db| {
            let class = names::class(db, class)?;
            let sql = "SELECT id, title FROM homework WHERE class = ? ORDER BY id DESC";
            let all: Vec<(i64, String)> = rows(db, sql, [class.id])?;
            let exact = all.iter().find(|(_, title)| title == homework);
            let Some((id, title)) =
                exact.or_else(|| all.iter().find(|(_, title)| folded(title) == folded(homework)))
            else {
                let known = all.into_iter().map(|(_, title)| title).collect();
                return Err(BookError::NoHomework { class: class.name, name: homework.into(), known });
            };
            for sql in IN_ORDER_OF_DEPENDENCE {
                db.execute(sql, [id])?;
            }
            let sql = "DELETE FROM member WHERE class = ?1 AND NOT is_listed AND student NOT IN
                           (SELECT student FROM marked JOIN homework ON id = homework WHERE class = ?1)
                       RETURNING student";
            for stranger in column::<i64>(db, sql, [class.id])? {
                if !db.prepare_cached(ANY_RECORD)?.exists([stranger])? {
                    names::delete_student(db, stranger)?;
                }
            }
            Ok(format!("{title} is withdrawn from {}, with its marks and rulings.", class.name))
        })?;
        self.rewrite().map(|()| said)
    }
}
