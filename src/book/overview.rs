//! Reads a whole class out of the book.

use std::collections::HashMap;

use super::attempts::progress_of;
use super::classes::{members, strangers};
use super::file::rows;
use super::rulings::count_open;
use super::{Book, BookError, names};
use crate::grade::{Homework, Overview, Pupil};

impl Book {
    pub(crate) fn overview(&self, class: &str) -> Result<Overview, BookError> {
        self.read(|db| {
            let class = names::class(db, class)?;
            let sql = "SELECT id, title, (SELECT count(*) FROM question WHERE homework = homework.id)
                       FROM homework WHERE class = ? ORDER BY id";
            let homework: Vec<(i64, String, u32)> = rows(db, sql, [class.id])?;
            let (ids, members) = members(db, class.id, None)?;
            let mut pupils = Vec::new();
            for (id, member) in ids.into_iter().zip(&members) {
                let sql = "SELECT homework, sum(verdict = 'correct') FROM marked WHERE student = ? GROUP BY homework";
                let marks: HashMap<i64, u32> = rows(db, sql, [id])?.into_iter().collect();
                pupils.push(Pupil {
                    name: member.name.clone(),
                    is_listed: member.is_listed,
                    progress: progress_of(db, id)?,
                    marks: homework.iter().map(|(id, ..)| marks.get(id).copied()).collect(),
                });
            }
            Ok(Overview {
                homework: homework.into_iter().map(|(_, title, out_of)| Homework { title, out_of }).collect(),
                pupils,
                strangers: strangers(&members),
                open_queries: count_open(db, class.id)? as usize,
class: class.name,
            })
        })
    }
}
