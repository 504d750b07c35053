//! Who a row is from, by everything that the file knows.

use super::headers::{Role, is_a_summary};
use super::{Cell, class_key, name_key};

#[derive(Clone, Debug, Default)]
pub(crate) struct Signature {
    /// Empty if the row has none.
    pub(crate) name: Box<str>,
    pub(crate) id: Box<str>,
    pub(crate) class: Box<str>,
    pub(crate) email: Box<str>,
    /// The other name in the row, such as that of whoever was logged in.
    pub(super) login: Box<str>,
    /// The row's place, where nothing says which child it is from. Such a row is never joined to another.
    pub(super) place: Box<str>,
}

impl Signature {
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.split_whitespace().collect::<Vec<_>>().join(" ").into(),
            ..Self::default()
        }
    }

    pub(crate) fn with(self, id: String, email: String) -> Self {
        Self { id: id.into(), email: email.into(), ..self }
    }

    /// Whether both have an ID or an email, and they differ.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        let ([id, _, email, _], [other_id, _, other_email, _]) =
            (self.detail_keys(), other.detail_keys());
        [(id, other_id), (email, other_email)]
            .iter()
            .any(|(a, b)| !a.is_empty() && !b.is_empty() && a != b)
    }

    /// The same for two rows only if they are from one child.
    pub(crate) fn key(&self) -> String {
        let [id, class, email, login] = self.detail_keys();
        [name_key(&self.name), id, class, email, login, self.place.to_string()].join("\n")
    }

    pub(super) fn details(&self) -> [&str; 4] {
        [&self.id, &self.class, &self.email, &self.login]
    }

    pub(super) fn detail_keys(&self) -> [String; 4] {
        // A spreadsheet takes an ID for a number, so 007 may become 7 or 7.0.
        let id = class_key(self.id.strip_suffix(".0").unwrap_or(&self.id));
        let id = Some(id.trim_start_matches('0')).filter(|rest| !rest.is_empty()).unwrap_or(&id);
        [id.to_owned(), class_key(&self.class), name_key(&self.email), name_key(&self.login)]
    }

    /// The name, or the best that there is instead.
    pub(crate) fn title(&self) -> &str {
        let all = [&self.name, &self.login, &self.email, &self.id, &self.place];
        all.into_iter().find(|text| !text.is_empty()).map_or("", |text| text)
    }

    pub(crate) fn is_unsigned(&self) -> bool {
        !self.place.is_empty()
    }
}

/// The columns that say who a row is from.
#[derive(Default)]
pub(super) struct Signing {
    /// Best first.
    pub(super) names: Vec<usize>,
    surname: Option<usize>,
    student_ids: Vec<usize>,
    /// Headed only `ID`.
    pub(super) bare_id: Option<usize>,
    classes: Vec<usize>,
    emails: Vec<usize>,
}

impl Signing {
    /// `chosen` is the column that the teacher named.
    pub(super) fn new(keys: &[String], roles: &[Option<Role>], chosen: Option<usize>) -> Self {
        let with = |wanted: Role| -> Vec<usize> {
            (0..roles.len())
                .filter(|at| roles[*at] == Some(wanted) && Some(*at) != chosen)
                .collect()
        };
        if chosen
            .is_some_and(|at| matches!(roles[at], Some(Role::StudentId | Role::Id | Role::Email)))
        {
            return Self { names: Vec::from_iter(chosen), ..Self::default() };
        }
        // A form's own columns come before its questions, so of two alike the later was typed.
        let names = [Role::Student, Role::TypedName, Role::FirstName, Role::Name]
            .into_iter()
            .flat_map(|role| with(role).into_iter().rev());
        // Microsoft Forms numbers its responses under ID.
        let is_microsofts =
            keys.iter().any(|key| ["completion time", "name1", "name2"].contains(&key.as_str()));
        Self {
            names: chosen.into_iter().chain(names).collect(),
            surname: with(Role::Surname).last().copied(),
            student_ids: with(Role::StudentId),
            bare_id: with(Role::Id).first().copied().filter(|_| !is_microsofts),
            classes: with(Role::Class),
            emails: with(Role::Email),
        }
    }

    /// The column that best names the students, if any does.
    pub(super) fn main_column(&self) -> Option<usize> {
        self.names
            .iter()
            .chain(&self.surname)
            .chain(&self.emails)
            .chain(&self.student_ids)
            .next()
            .copied()
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = usize> {
        let lists = [&self.names, &self.student_ids, &self.classes, &self.emails];
        lists.into_iter().flatten().chain(&self.surname).chain(&self.bare_id).copied()
    }

    /// `None` for a row of totals. `place` is called for a row that no child signed.
    pub(super) fn read(&self, cells: &[Cell], place: impl FnOnce() -> String) -> Option<Signature> {
        // Microsoft Forms writes "anonymous" where it collects no name.
        let filled = |column: &usize| {
            let text = cells.get(*column)?.text().split_whitespace().collect::<Vec<_>>().join(" ");
            Some(text).filter(|text| !text.is_empty() && !text.eq_ignore_ascii_case("anonymous"))
        };
        let all = |columns: &mut dyn Iterator<Item = &usize>| -> Box<str> {
            columns.filter_map(filled).collect::<Vec<_>>().join(" ").into()
        };
        let email = all(&mut self.emails.iter());
        let mut names = self.names.iter();
        // Beside an email, only the best column is sure to be the child's own name.
        let first =
            if email.is_empty() { names.find_map(filled) } else { names.next().and_then(filled) };
        let name = match (first, self.surname.as_ref().and_then(filled)) {
            (Some(first), Some(last)) if !has_surname(&first, &last) => format!("{first} {last}"),
            (first, last) => first.or(last).unwrap_or_default(),
        };
        let mut signature = Signature {
            name: name.into(),
            id: all(&mut self.student_ids.iter().chain(&self.bare_id)),
            class: all(&mut self.classes.iter()),
            email,
            login: all(&mut names),
            place: Box::default(),
        };
        let heading = || cells.iter().find(|cell| !cell.is_empty()).map(Cell::text);
        if signature.name.is_empty() && heading().is_some_and(|text| is_a_summary(&text))
            || is_a_summary(&signature.name) && signature.email.is_empty()
        {
            return None;
        }
        let is_known_otherwise = self.student_ids.iter().any(|column| filled(column).is_some())
            || self.names.is_empty() && !signature.email.is_empty();
        if signature.name.is_empty() && !is_known_otherwise {
            signature.place = place().into();
            // With no column of names, a bare ID is as likely to be the row's.
            if self.names.is_empty() {
                signature.id = Box::default();
            }
        }
        Some(signature)
    }
}

fn has_surname(name: &str, surname: &str) -> bool {
    name_key(name).ends_with(&format!(" {}", name_key(surname)))
}
