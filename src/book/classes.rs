//! Classes, and who is in each.

use rusqlite::Connection;

use super::file::{column, rows};
use super::names::{self, Named};
use super::{Book, BookError};
use crate::grade::{
    Enrolled, MAX_STUDENTS, Member, Register, Signature, Stranger, class_key, name_key,
};
use crate::words::{counted, listed};

/// Leaves room in a name for what tells it from a namesake's.
const MAX_SIGNED_NAME: usize = 80;

pub(crate) struct ClassSummary {
    pub(crate) name: String,
    pub(crate) students: u32,
    pub(crate) homework: u32,
}

/// What adding a list to a class did.
pub(crate) struct Enrolment {
    class: String,
    added: Vec<String>,
    students: usize,
    pub(crate) notes: Vec<String>,
}

impl Enrolment {
    pub(crate) fn summary(&self) -> String {
        let added =
            if self.added.is_empty() { "nobody new".to_owned() } else { self.added.join(", ") };
        format!("{} has {}. Added: {added}.", self.class, counted(self.students, "student"))
    }
}

impl Book {
    pub(crate) fn classes(&self) -> Result<Vec<ClassSummary>, BookError> {
        let sql = "SELECT name, (SELECT count(*) FROM member WHERE class = class.id AND is_listed),
                          (SELECT count(*) FROM homework WHERE class = class.id)
                   FROM class ORDER BY key";
        let summary = |(name, students, homework)| ClassSummary { name, students, homework };
        self.read(|db| Ok(rows(db, sql, [])?.into_iter().map(summary).collect()))
    }

    /// Takes a student out of a class. Their record stays. Returns the names of both.
    pub(crate) fn remove(
        &mut self,
        class: &str,
        student: &str,
    ) -> Result<(String, String), BookError> {
        self.write(|db| {
            let (class, student) = (names::class(db, class)?, names::student(db, student)?);
            match db.execute(
                "DELETE FROM member WHERE class = ? AND student = ?",
                [class.id, student.id],
            )? {
                0 => Err(BookError::NotInClass { student: student.name, class: class.name }),
                _ => Ok((class.name, student.name)),
            }
        })
    }

    /// Makes or extends a class. Whoever is on its list already stays as they are.
    pub(crate) fn enrol(
        &mut self,
        class: &str,
        children: &[Enrolled],
    ) -> Result<Enrolment, BookError> {
        self.write(|db| {
            let name = names::tidy(class)?;
            db.execute("INSERT OR IGNORE INTO class (name, key) VALUES (?, ?)", (&name, class_key(&name)))?;
            let class = names::class(db, class)?;
            let (ids, members) = members(db, class.id, None)?;
            let mut is_taken = vec![false; members.len()];
            let (mut added, mut notes) = (Vec::new(), Vec::new());
            for child in children {
                names::tidy(&child.label)?;
                let known = (0..members.len()).find(|at| !is_taken[*at] && is_the_same(&members[*at], child));
                let Some(at) = known else {
                    let student = admit(db, &class, &child.label, &child.signature, true, &mut notes)?;
                    added.push(student.name);
                    continue;
                };
                is_taken[at] = true;
                added.extend((!members[at].is_listed).then(|| members[at].name.clone()));
                db.execute(
                    "UPDATE member SET is_listed = TRUE, school_id = iif(school_id = '', ?, school_id),
                                       email = iif(email = '', ?, email)
                     WHERE class = ? AND student = ?",
                    (&*child.signature.id, &*child.signature.email, class.id, ids[at]),
                )?;
            }
            let students = members.iter().filter(|member| member.is_listed).count() + added.len();
            if students > MAX_STUDENTS {
                return Err(BookError::TooManyStudents(students));
            }
            Ok(Enrolment { class: class.name, added, students, notes })
        })
    }
}

fn is_the_same(member: &Member, child: &Enrolled) -> bool {
    let (theirs, name) = (&member.signature, name_key(child.signature.title()));
    let is_named_alike = name_key(&member.name) == name_key(&child.label)
        || name_key(&theirs.name) == name
        || member.aliases.contains(&name);
    is_named_alike && !theirs.contradicts(&child.signature)
}

/// Everyone in a class, by name, with their IDs in the book and how they have signed `homework`.
pub(super) fn members(
    db: &Connection,
    class: i64,
    homework: Option<i64>,
) -> rusqlite::Result<(Vec<i64>, Vec<Member>)> {
    let sql = "SELECT id, name, is_listed, called, school_id, email
               FROM member JOIN student ON id = student WHERE class = ? ORDER BY key";
    let member = |(id, name, is_listed, called, school_id, email): (i64, _, _, String, _, _)| {
        let aliases = column(db, "SELECT key FROM alias WHERE student = ?", [id])?;
        let signed = column(
            db,
            "SELECT key FROM signature WHERE homework = ? AND student = ?",
            (homework, id),
        )?;
        let signature = Signature::named(&called).with(school_id, email);
        Ok((id, Member { name, is_listed, signature, aliases, signed }))
    };
    rows(db, sql, [class])?.into_iter().map(member).collect()
}

/// Those of `members` who are not on the list, and whom each might be.
pub(super) fn strangers(members: &[Member]) -> Vec<Stranger> {
    let register = Register::new(members);
    let stranger = |member: &Member| Stranger {
        name: member.name.clone(),
        near: register.near(&member.signature).into_iter().map(String::from).collect(),
    };
    members.iter().filter(|member| !member.is_listed).map(stranger).collect()
}

/// Puts someone new in a class. A student of that name who is in no class yet is taken to be
/// them, and so is one in another class if the list gives the same full name. Any other is a namesake.
pub(super) fn admit(
    db: &Connection,
    class: &Named,
    label: &str,
    signature: &Signature,
    is_listed: bool,
    notes: &mut Vec<String>,
) -> rusqlite::Result<Named> {
    let label: String =
        if is_listed { label.to_owned() } else { label.chars().take(MAX_SIGNED_NAME).collect() };
    let mut name = label.clone();
    if let Some(namesake) = names::find_student(db, &label)? {
        let classes = names::classes_of(db, namesake.id)?;
        let sql = "SELECT school_id, email FROM member WHERE student = ?";
        let is_contradicted = rows(db, sql, [namesake.id])?
            .into_iter()
            .any(|(id, email)| Signature::default().with(id, email).contradicts(signature));
        let is_here = classes.iter().any(|(id, _)| *id == class.id);
        let is_in_both = is_listed && signature.name.contains(' ') && !is_contradicted && !is_here;
        let elsewhere = listed(classes.iter().map(|(_, name)| name), "and");
        if classes.is_empty() && !signature.is_unsigned() || is_in_both {
            name = namesake.name;
            notes.extend((!classes.is_empty()).then(|| {
                format!("{name} is in {elsewhere} too, and is taken to be the same child. If not, take them \
                     out with frax class remove, and add them with a middle name or an initial.")
            }));
        } else {
            name = free_name(db, &label, &class.name)?;
            notes.extend(is_listed.then(|| format!(
                "There is a {label} in {elsewhere} already, so this one is {name}, and signs in as \
                 that. If they are one child: frax class rename \"{name}\" \"{label}\""
            )));
        }
    }
    let id = names::find_or_add_student(db, &name)?;
    db.prepare_cached("INSERT INTO member VALUES (?, ?, ?, ?, ?, ?)")?.execute((
        class.id,
        id,
        is_listed,
        signature.title(),
        &*signature.id,
        &*signature.email,
    ))?;
    Ok(Named { id, name })
}

/// `Sam (5B)`, or failing that `Sam (5B 2)`.
fn free_name(db: &Connection, label: &str, class: &str) -> rusqlite::Result<String> {
    let (mut name, mut number) = (format!("{label} ({class})"), 1);
    while names::find_student(db, &name)?.is_some() {
        number += 1;
        name = format!("{label} ({class} {number})");
    }
    Ok(name)
}
