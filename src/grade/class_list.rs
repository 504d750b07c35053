//! Reads the names of a class: from a sheet with a header, or from a plain list.

use std::collections::HashSet;

use super::headers::Headers;
use super::sheet::texts;
use super::signing::Signing;
use super::{
    Cell, HeaderError, Intake, Row, Sheet, SheetError, Signature, class_key, first_name_first,
    name_key, people, read_delimited,
};
use crate::words::{counted, listed};

pub(crate) const MAX_STUDENTS: usize = 1000;

pub(crate) struct ClassList<'a> {
    class: &'a str,
    student_column: Option<&'a str>,
    people: Vec<Signature>,
    seen: HashSet<String>,
    notes: Vec<String>,
}

/// A child to be put on a class's list.
pub(crate) struct Enrolled {
    /// Unlike that of anyone else on the same list.
    pub(crate) label: String,
    pub(crate) signature: Signature,
}

impl<'a> ClassList<'a> {
    pub(crate) fn new(class: &'a str, student_column: Option<&'a str>) -> Self {
        Self { class, student_column, people: Vec::new(), seen: HashSet::new(), notes: Vec::new() }
    }

    /// Takes `Ana, Ben`, or `Lee, Ana; Roy, Ben`. Several lines are read as a file's are.
    pub(crate) fn take_typed(&mut self, names: &str) -> Result<(), SheetError> {
        if names.trim().contains('\n') && !names.contains(';') {
            return read_delimited("what was typed", names.as_bytes(), self);
        }
        let marks = if names.contains(';') { &['\n', ';'][..] } else { &[','] };
        let names = names
            .split(marks)
            .flat_map(|part| part.split(" and "))
            .map(|name| name.trim().trim_end_matches(','));
        names.for_each(|name| self.add(Signature::named(name)));
        Ok(())
    }

    /// The children, and what the teacher should know.
    pub(crate) fn finish(mut self) -> (Vec<Enrolled>, Vec<String>) {
        let labels = people::labels(&self.people);
        self.notes.extend(people::queries(&self.people, &labels));
        let both = labels.into_iter().zip(self.people);
        (both.map(|(label, signature)| Enrolled { label, signature }).collect(), self.notes)
    }

    fn add(&mut self, mut person: Signature) {
        person.name = first_name_first(&person.name).into();
        if person.title().is_empty() || person.is_unsigned() {
            return;
        }
        if self.seen.insert(person.key()) {
            return self.people.push(person);
        }
        self.note(format!(
            "{} is listed more than once. If they are two children, add each with a surname.",
            person.title()
        ));
    }

    fn header(&self, rows: &[Vec<String>]) -> Option<(usize, Signing)> {
        let signings =
            rows.iter().map(|row| Signing::new(&Headers::of(row), self.student_column)).enumerate();
        let headers = signings.filter(|(_, signing)| signing.names_students());
        // A title such as "Students" may stand above the header.
        headers.take(2).min_by_key(|(index, _)| std::cmp::Reverse(rows[*index].len()))
    }

    /// A whole school's list is narrowed to the class, if its class column names that.
    fn take_under_header(
        &mut self,
        signing: &Signing,
        rows: impl Iterator<Item = Result<Row, SheetError>>,
    ) -> Result<(), SheetError> {
        let (mut ours, mut others) = (Vec::new(), Vec::new());
        let (mut other_count, mut past_the_limit) = (0, None);
        for row in rows {
            let (number, cells) = row?;
            let Some(person) = signing.read(&cells, || format!("Row {number}")) else {
                self.note(format!("Row {number} is not a child, and was passed over."));
                continue;
            };
            if person.is_unsigned() {
                self.note(format!("Row {number} has no name, and was passed over."));
            } else if self.is_meant(&person.class) {
                ours.push(person);
            } else if other_count < MAX_STUDENTS {
                other_count += 1;
                others.push(person);
            } else {
                other_count += 1;
                past_the_limit = past_the_limit.or(Some(number));
            }
            if ours.len() > MAX_STUDENTS {
                return Err(SheetError::TooManyNames(number));
            }
        }
        if ours.is_empty() {
            past_the_limit.map_or(Ok(()), |row| Err(SheetError::TooManyNames(row)))?;
            ours = others;
        } else if other_count > 0 {
            let names = listed(others.iter().take(3).map(Signature::title), "and");
            self.note(format!(
                "Passed over {} not in {}, such as {names}.",
                counted(other_count, "student"),
                self.class
            ));
        }
        ours.into_iter().for_each(|person| self.add(person));
        Ok(())
    }

    /// A name on each row, or all of them on one. Numbers beside them are passed over.
    fn take_plain(
        &mut self,
        rows: impl Iterator<Item = Result<Row, SheetError>>,
    ) -> Result<(), SheetError> {
        let mut rows: Vec<Row> = rows.take(MAX_STUDENTS + 1).collect::<Result<_, _>>()?;
        if let Some((row, _)) = rows.get(MAX_STUDENTS) {
            return Err(SheetError::TooManyNames(*row));
        }
        let is_one_line = rows.len() == 1;
        let words = |(_, cells): &Row| -> Vec<String> {
            cells
                .iter()
                .map(Cell::text)
                .filter(|text| cells.len() == 1 || is_one_line || !is_a_code(text))
                .map(|text| unnumbered(&text).to_owned())
                .filter(|text| !text.is_empty())
                .collect()
        };
        let has_digit = |row: &Row| words(row).concat().contains(char::is_numeric);
        let is_coded =
            |(_, cells): &Row| cells.len() > 1 && cells.iter().any(|cell| is_a_code(&cell.text()));
        let has_comma = |row: &Row| between_names(row) == ", ";
        let has_a_title = rows.len() > 2
            && (has_digit(&rows[0]) && !rows[1..].iter().any(has_digit)
                || !is_coded(&rows[0]) && rows[1..].iter().all(is_coded)
                || !has_comma(&rows[0]) && rows[1..].iter().all(has_comma));
        if has_a_title {
            let title = texts(&rows.remove(0)).join(" ");
            self.note(format!("\"{}\" was taken for a title.", title.trim()));
        }
        let names: Vec<String> = match &rows[..] {
            [only] => words(only),
            _ if rows.iter().any(|row| {
                between_names(row) == ", " && words(row).iter().all(|it| it.contains(' '))
            }) =>
            {
                rows.iter().flat_map(words).collect()
            }
            _ if self.student_column.is_some() || rows.iter().any(|row| words(row).len() > 2) => {
                let wanted = self.student_column.map(String::from);
                let spare = rows.first().map(words).unwrap_or_default();
                return Err(HeaderError::NoStudents { wanted, spare }.into());
            }
            _ => rows.iter().map(|row| one_name(&words(row), between_names(row))).collect(),
        };
        if let Some(name) = names.iter().find(|name| first_name_first(name) != **name) {
            self.note(format!("\"{name}\" was taken for one child, with the surname first."));
        }
        let is_a_heading = |name: &&String| ["boys", "girls"].contains(&name_key(name).as_str());
        names
            .iter()
            .filter(|name| !is_a_heading(name))
            .for_each(|name| self.add(Signature::named(name)));
        Ok(())
    }
}

/// A lone F or M beside a full name is no part of it.
fn one_name(parts: &[String], between: &str) -> String {
    match parts {
        [name, sex] if name.contains(' ') && ["F", "M"].contains(&sex.as_str()) => name.clone(),
        _ => parts.join(between),
    }
}

/// A person types `Lee, Ana` with a space after the comma. A spreadsheet saves `Ana,Lee` with none.
fn between_names((_, cells): &Row) -> &'static str {
    match &cells[..] {
        [last, Cell::Text(first), ..]
            if first.starts_with(char::is_whitespace) && !is_a_code(&last.text()) =>
        {
            ", "
        }
        _ => " ",
    }
}

/// Whether `text` is an ID or a row's number.
fn is_a_code(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(' ')
}

/// `text` without the `12.` or `-` of a list.
fn unnumbered(text: &str) -> &str {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(char::is_alphabetic) {
        text
    } else {
        rest.trim_start_matches(['.', ')', '-', '•', '*', ' '])
    }
}

impl Intake for ClassList<'_> {
    fn fit(&self, first_rows: &[Vec<String>]) -> usize {
        self.header(first_rows).map_or(0, |(_, signing)| signing.columns().count())
    }

    fn take_sheet(&mut self, mut sheet: Sheet<'_>) -> Result<(), SheetError> {
        let first_rows = sheet.first_rows()?;
        let header = self.header(&first_rows.iter().map(texts).collect::<Vec<_>>());
        if let Some((index, signing)) = &header
            && !signing.has_names()
        {
            return Err(HeaderError::NoNames(texts(&first_rows[*index])).into());
        }
        let width = header.as_ref().map(|(index, _)| first_rows[*index].1.len());
        let rows = first_rows.into_iter().map(Ok).chain(sheet.rows);
        match header {
            // Under a lone header, `Lee, Sam` is one name.
            Some((index, _)) if width == Some(1) => {
                let whole = |row: Row| {
                    (row.0, vec![Cell::Text(texts(&row).join(between_names(&row)).into())])
                };
                let signing = Signing::new(&Headers::of(&["name".to_owned()]), None);
                self.take_under_header(&signing, rows.skip(index + 1).map(|row| row.map(whole)))
            }
            Some((index, signing)) => self.take_under_header(&signing, rows.skip(index + 1)),
            None => self.take_plain(rows),
        }
    }

    fn is_meant(&self, name: &str) -> bool {
        let (class, name) = (class_key(self.class), class_key(name));
        ["", "class", "year", "grade", "y"]
            .iter()
            .any(|lead| name.strip_prefix(lead) == Some(&class))
    }

    fn note(&mut self, note: String) {
        if self.notes.len() < MAX_STUDENTS && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
