//! Notes the rows that each of a teacher's changes touches, so that it can be taken back and leave
//! alone all that the children have done since.

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::file::{one, rows};
use super::{Book, BookError};

const CHANGES_KEPT: i64 = 20;
const TABLES: [&str; 10] = [
    "student",
    "alias",
    "old_file",
    "class",
    "member",
    "assignment",
    "signature",
    "question",
    "attempt",
    "query",
];

impl Book {
    /// As [`Book::write`], for a change that can be undone. `work` also says what it was, in words
    /// that can follow "Took back".
    pub(super) fn change<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<(T, String), BookError>,
    ) -> Result<T, BookError> {
        self.take_daily_copy();
        self.write(|db| {
            let number = db.prepare("INSERT INTO change (what) VALUES ('')")?.insert([])?;
            TABLES.iter().try_for_each(|table| watch(db, table, number))?;
            let (outcome, what) = work(db)?;
            if !db.prepare("SELECT * FROM changed_row WHERE change = ?")?.exists([number])? {
                // The file is then left as it was, to the byte.
                db.execute_batch("ROLLBACK; BEGIN")?;
                return Ok(outcome);
            }
            for (table, event) in TABLES.iter().flat_map(|it| EVENTS.map(|event| (it, event))) {
                db.execute_batch(&format!("DROP TRIGGER temp.{table}_{event}"))?;
            }
            db.execute("UPDATE change SET what = ? WHERE number = ?", (what, number))?;
            let sql = "DELETE FROM change WHERE number NOT IN
                           (SELECT number FROM change ORDER BY number DESC LIMIT ?)";
            db.execute(sql, [CHANGES_KEPT])?;
            Ok(outcome)
        })
    }

    /// Its number, and what it was.
    pub(crate) fn last_change(&self) -> Result<Option<(i64, String)>, BookError> {
        self.read(|db| Ok(last_change(db)?))
    }

    pub(super) fn undo(&mut self, wanted: Option<i64>) -> Result<String, BookError> {
        self.write(|db| {
            let (number, what) = last_change(db)?.ok_or(BookError::NothingToUndo)?;
            if wanted.is_some_and(|wanted| wanted != number) {
                return Err(BookError::NotTheLastChange);
            }
            let orphans = orphans_in(db)?;
            db.execute_batch("PRAGMA defer_foreign_keys = ON")?;
            let sql =
                "SELECT of_table, before, after FROM changed_row WHERE change = ? ORDER BY id DESC";
            for (table, before, after) in rows::<(String, _, _)>(db, sql, [number])? {
                let table = TABLES.iter().find(|known| **known == table);
                let put_back =
                    table.map(|table| put_back(db, table, values(before), values(after)));
                match put_back {
                    Some(Ok(())) => {}
                    Some(Err(error)) if !is_a_clash(&error) => return Err(error.into()),
                    _ => return Err(BookError::CannotUndo(what)),
                }
            }
            let sql = "SELECT * FROM assignment WHERE class NOT IN (SELECT id FROM class)";
            if db.prepare(sql)?.exists([])? || orphans_in(db)? > orphans {
                return Err(BookError::CannotUndo(what));
            }
            db.execute("DELETE FROM change WHERE number = ?", [number])?;
            Ok(format!("Took back {what}."))
        })
    }
}

const EVENTS: [&str; 3] = ["INSERT", "UPDATE", "DELETE"];

fn last_change(db: &Connection) -> rusqlite::Result<Option<(i64, String)>> {
    Ok(rows(db, "SELECT number, what FROM change ORDER BY number DESC LIMIT 1", [])?.pop())
}

/// How many children have work in a class that no longer has them.
fn orphans_in(db: &Connection) -> rusqlite::Result<Option<i64>> {
    let sql = "SELECT count(DISTINCT student) FROM assignment
               JOIN question ON assignment.id = assignment JOIN attempt ON question.id = question
               WHERE NOT EXISTS (SELECT * FROM member
                                 WHERE member.class = assignment.class AND member.student = attempt.student)";
    one(db, sql, [])
}

fn is_a_clash(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(rusqlite::ErrorCode::ConstraintViolation)
}

/// Each column's name, and whether it is part of the key.
fn columns_of(db: &Connection, table: &str) -> rusqlite::Result<Vec<(String, bool)>> {
    rows(db, "SELECT name, pk > 0 FROM pragma_table_info(?)", [table])
}

fn watch(db: &Connection, table: &str, change: i64) -> rusqlite::Result<()> {
    let columns = columns_of(db, table)?;
    let [old, new] = ["OLD", "NEW"].map(|row| {
        let cells: Vec<_> = columns.iter().map(|(name, _)| format!("{row}.{name}")).collect();
        format!("json_array({})", cells.join(", "))
    });
    for (event, (before, after)) in
        EVENTS.iter().zip([("NULL", &*new), (&old, &new), (&old, "NULL")])
    {
        db.execute_batch(&format!(
            "CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} WHEN {before} IS NOT {after}
             BEGIN INSERT INTO changed_row VALUES (NULL, {change}, '{table}', {before}, {after}); END"
        ))?;
    }
    Ok(())
}

fn values(row: Option<String>) -> Option<Vec<Value>> {
    let value = |cell: serde_json::Value| match cell {
        serde_json::Value::String(text) => Value::Text(text),
        cell => cell.as_i64().into(),
    };
    let cells: Vec<serde_json::Value> = serde_json::from_str(&row?).ok()?;
    Some(cells.into_iter().map(value).collect())
}

fn put_back(
    db: &Connection,
    table: &str,
    before: Option<Vec<Value>>,
    after: Option<Vec<Value>>,
) -> rusqlite::Result<()> {
    let run = |sql: String, values: Vec<&Value>| {
        db.prepare_cached(&sql)?.execute(params_from_iter(values)).map(drop)
    };
    let Some(after) = after else {
        let before = before.unwrap_or_default();
        let marks = vec!["?"; before.len()].join(", ");
        return run(format!("INSERT INTO {table} VALUES ({marks})"), before.iter().collect());
    };
    let columns = columns_of(db, table)?;
    let keys = columns.iter().zip(&after).filter(|((_, is_key), _)| *is_key);
    let (row, key): (Vec<_>, Vec<_>) =
        keys.map(|((name, _), it)| (format!("{name} = ?"), it)).unzip();
    let row = row.join(" AND ");
    let Some(before) = before else {
        // A student who has done some work since they were added stays, in no class.
        let sql = "SELECT 1 FROM attempt WHERE student = ?";
        if table == "student" && one::<bool>(db, sql, params_from_iter(&key))?.is_some() {
            return run(format!("UPDATE student SET was_enrolled = FALSE WHERE {row}"), key);
        }
        return run(format!("DELETE FROM {table} WHERE {row}"), key);
    };
    let changed =
        columns.iter().zip(before.iter().zip(&after)).filter(|(_, (old, new))| old != new);
    let (cells, old): (Vec<_>, Vec<_>) =
        changed.map(|((name, _), (old, _))| (format!("{name} = ?"), old)).unzip();
    run(format!("UPDATE {table} SET {} WHERE {row}", cells.join(", ")), [old, key].concat())
}
