//! Classes, and who is in each.

use rusqlite::Connection;

use super::file::{column, rows};
use super::names::{self, Named};
use super::{Book, BookError};
use crate::grade::{
    Enrolled, MAX_STUDENTS, Member, Register, Signature, Stranger, class_key, first_name_first,
    name_key,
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
            let (class, student) =
                (names::class(db, class)?, names::student_in(db, class, student)?);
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
    let key = |name| name_key(&first_name_first(name));
    let (theirs, name) = (&member.signature, key(child.signature.title()));
    let is_named_alike = key(&member.name) == key(&child.label)
        || key(&theirs.name) == name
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

/// Puts someone new in a class. A namesake is another child, unless [`is_known_to_be`] says otherwise.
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
        let elsewhere = listed(classes.iter().map(|(_, name)| name), "and");
        if is_known_to_be(db, namesake.id, class.id, signature)? {
            name = namesake.name;
            notes.extend((!classes.is_empty()).then(|| {
                format!("{name} is in {elsewhere} too, with the same ID or email, so is one child.")
            }));
        } else {
            name = names::set_apart(db, &label, &class.name)?;
            let place = if classes.is_empty() { "the book" } else { &elsewhere };
            notes.extend(is_listed.then(|| {
                format!(
                    "{label} is in {place} already, so this one is {name}, and signs in as \
                 that. If they are one child: frax class merge \"{name}\" \"{label}\""
                )
            }));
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

/// Whether whoever joins `class` as `signature` is `student`, who has the same name. An ID or an email
/// can say so. So can a record that belongs to no other class, as when a child practises before theirs is made.
fn is_known_to_be(
    db: &Connection,
    student: i64,
    class: i64,
    signature: &Signature,
) -> rusqlite::Result<bool> {
    let sql = "SELECT class, school_id, email FROM member WHERE student = ?";
    let places: Vec<(i64, String, String)> = rows(db, sql, [student])?;
    if places.is_empty() {
        let sql =
            "SELECT * FROM marked JOIN homework ON id = homework WHERE student = ? AND class <> ?";
        return Ok(!signature.is_unsigned() && !db.prepare_cached(sql)?.exists([student, class])?);
    }
    let is_here = places.iter().any(|(id, ..)| *id == class);
    let mut known = places.into_iter().map(|(_, id, email)| Signature::default().with(id, email));
    Ok(!is_here && known.any(|known| known.vouches_for(signature)))
}
