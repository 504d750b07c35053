//! How a lesson's open question has gone so far, so that closing the tab does not wipe the slate.

use rusqlite::{Connection, OptionalExtension};

use super::{Book, BookError, names};
use crate::exercise::{Bookmark, Effort};

/// It is made when it is first needed, so a book without it is still of the same format.
const TABLE: &str = "CREATE TABLE IF NOT EXISTS open_question (
    student INTEGER PRIMARY KEY REFERENCES student ON DELETE CASCADE,
    so_far TEXT NOT NULL
) STRICT";

impl Book {
    pub(crate) fn hold(
        &mut self,
        student: &str,
        open: Option<&(Bookmark, Effort)>,
    ) -> Result<(), BookError> {
        self.write(|db| {
            db.execute(TABLE, [])?;
            let (id, so_far) =
                (names::find_or_add_student(db, student)?, serde_json::to_string(&open));
            db.execute(
                "REPLACE INTO open_question VALUES (?, ?)",
                (id, so_far.unwrap_or_default()),
            )?;
            Ok(())
        })
    }
}

pub(super) fn open_question(
    db: &Connection,
    student: i64,
) -> rusqlite::Result<Option<(Bookmark, Effort)>> {
    if !db.table_exists(None, "open_question")? {
        return Ok(None);
    }
    let sql = "SELECT so_far FROM open_question WHERE student = ?";
    let so_far: Option<String> = db.query_row(sql, [student], |row| row.get(0)).optional()?;
    Ok(so_far.and_then(|it| serde_json::from_str(&it).ok()))
}
