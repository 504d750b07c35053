//! Who is in each class.

use rusqlite::Connection;

use super::file::{column, one, rows};
use super::names::{self, Named};
use super::{Book, BookError, directory};
use crate::class::{
    Enrolled, MAX_STUDENTS, Member, Register, Signature, Stranger, StudentId, Who, class_key,
    first_name_first, name_key,
};
use crate::syntax::folded;
use crate::words::{counted, listed};

/// Leaves room in a name for what tells it from a classmate's.
const MAX_SIGNED_NAME: usize = 80;

impl Book {
    /// Makes or extends a class. Whoever is on its list already stays as they are. Returns what to
    /// tell the teacher.
    pub(crate) fn enrol(
        &mut self,
        class: &str,
        children: &[Enrolled],
    ) -> Result<Vec<String>, BookError> {
        self.change(|db| {
            let class = find_or_add_class(db, class)?;
            let (ids, members) = everyone_in(db, class.id, None, true)?;
            let mut is_taken = vec![false; members.len()];
            let (mut added, mut notes) = (Vec::new(), Vec::new());
            for child in children {
                names::tidy(&child.label)?;
                let known = (0..members.len()).find(|at| !is_taken[*at] && is_the_same(&members[*at], child));
                let Some(at) = known else {
                    added.push(admit(db, &class, &child.label, &child.signature, true, &mut notes)?.name);
                    continue;
                };
                is_taken[at] = true;
                if !is_named_alike(&members[at], child) {
                    notes.push(format!("{} is taken to be {}. If that is another child, add them with a surname.", child.label, members[at].name));
                }
                added.extend((!members[at].is_listed).then(|| members[at].name.clone()));
                db.execute(
                    "UPDATE member SET standing = 'listed', school_id = iif(school_id = '', ?, school_id),
                                       email = iif(email = '', ?, email)
                     WHERE class = ? AND student = ?",
                    (&*child.signature.id, &*child.signature.email, class.id, ids[at]),
                )?;
            }
            notes.insert(0, summary(db, &class, &added)?);
            Ok((notes, format!("adding {} to {}", counted(added.len(), "student"), class.name)))
        })
    }

    /// The ID and name of everyone on a class's list. A class that is not in the book has nobody.
    pub(crate) fn roll(&self, class: &str) -> Result<Vec<(StudentId, String)>, BookError> {
        self.with_standing(class, "listed")
    }

    /// The same for those who were taken out of it.
    pub(crate) fn leavers(&self, class: &str) -> Result<Vec<(StudentId, String)>, BookError> {
        self.with_standing(class, "left")
    }

    fn with_standing(
        &self,
        class: &str,
        standing: &str,
    ) -> Result<Vec<(StudentId, String)>, BookError> {
        let sql = "SELECT student.id, student.name FROM member JOIN student ON student.id = student
                   JOIN class ON class.id = class WHERE class.key = ? AND standing = ?";
        let mut all: Vec<(_, String)> =
            self.read(|db| Ok(rows(db, sql, (class_key(class), standing))?))?;
        names::sort_by_name(&mut all, |(_, name)| name);
        Ok(all)
    }

    /// Those who have a record, and are in no class.
    pub(crate) fn without_a_class(&self) -> Result<Vec<(StudentId, String)>, BookError> {
        let sql = "SELECT id, name FROM student WHERE id NOT IN (SELECT student FROM member) ORDER BY key";
        self.read(|db| Ok(rows(db, sql, [])?))
    }

    pub(super) fn set_standing(
        &mut self,
        class: &str,
        who: &Who,
        is_listed: bool,
    ) -> Result<String, BookError> {
        self.change(|db| {
            let class = names::class(db, class)?;
            let (student, class_name) = (names::member(db, &class, who)?, &class.name);
            let sql = "UPDATE member SET standing = ?1 WHERE class = ?2 AND student = ?3 AND standing <> ?1";
            let changed = db.execute(sql, (if is_listed { "listed" } else { "left" }, class.id, student.id))?;
            let name = student.name;
            match (is_listed, changed) {
                (true, _) => Ok((summary(db, &class, std::slice::from_ref(&name))?, format!("adding {name} to {class_name}"))),
                (false, 0) => Err(BookError::NotInClass { student: name, class: class.name }),
                (false, _) => Ok((
                    format!("{name} has left {class_name}. Their record is kept."),
                    format!("taking {name} out of {class_name}"),
                )),
            }
        })
    }
}

pub(super) fn find_or_add_class(db: &Connection, name: &str) -> Result<Named, BookError> {
    let name = names::tidy(name)?;
    db.execute(
        "INSERT INTO class (name, key) SELECT ?1, ?2 WHERE ?2 NOT IN (SELECT key FROM class)",
        (&name, class_key(&name)),
    )?;
    names::current_class(db, &name)
}

/// Fails if the class is now too big.
pub(super) fn summary(
    db: &Connection,
    class: &Named,
    added: &[String],
) -> Result<String, BookError> {
    let sql = "SELECT count(*) FROM member WHERE class = ? AND standing = 'listed'";
    let students = one::<u32>(db, sql, [class.id])?.unwrap_or(0) as usize;
    if students > MAX_STUDENTS {
        return Err(BookError::TooManyStudents(students));
    }
    let added = if added.is_empty() { "nobody new".to_owned() } else { added.join(", ") };
    Ok(format!("{} has {}. Added: {added}.", class.name, counted(students, "student")))
}

fn key_of(name: &str) -> String {
    name_key(&first_name_first(name))
}

fn is_named_alike(member: &Member, child: &Enrolled) -> bool {
    key_of(&member.name) == key_of(&child.label)
        || key_of(&member.signature.name) == key_of(child.signature.title())
}

/// An earlier name counts, so that an old list can be added again.
fn is_the_same(member: &Member, child: &Enrolled) -> bool {
    (is_named_alike(member, child) || member.aliases.contains(&key_of(child.signature.title())))
        && !member.signature.contradicts(&child.signature)
}

/// Those who are in a class now, with their IDs and how they have signed `assignment`.
pub(super) fn members(
    db: &Connection,
    class: i64,
    assignment: Option<i64>,
) -> rusqlite::Result<(Vec<StudentId>, Vec<Member>)> {
    everyone_in(db, class, assignment, false)
}

pub(super) fn everyone_in(
    db: &Connection,
    class: i64,
    assignment: Option<i64>,
    with_leavers: bool,
) -> rusqlite::Result<(Vec<StudentId>, Vec<Member>)> {
    let sql = "SELECT id, name, standing = 'listed', called, school_id, email
               FROM member JOIN student ON id = student WHERE class = ? AND (? OR standing <> 'left')";
    let member = |(id, name, is_listed, called, school_id, email): (i64, _, _, String, _, _)| {
        let aliases = column(db, "SELECT key FROM alias WHERE student = ?", [id])?;
        let sql =
            "SELECT key FROM signature WHERE assignment = ? AND student = ? AND is_given >= ?";
        let signed = column(db, sql, (assignment, id, false))?;
        let given = column(db, sql, (assignment, id, true))?;
        let signature = Signature::named(&called).with(school_id, email);
        Ok((id, Member { name, is_listed, signature, aliases, signed, given }))
    };
    let mut all = rows(db, sql, (class, with_leavers))?;
    names::sort_by_name(&mut all, |row: &(_, String, _, _, _, _)| &row.1);
    all.into_iter().map(member).collect()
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

/// `name`, numbered if someone in the class has it.
pub(super) fn free_name(db: &Connection, class: i64, name: &str) -> rusqlite::Result<String> {
    let sql = "SELECT key FROM student JOIN member ON id = student WHERE class = ?1 AND key BETWEEN ?2 AND ?2 || ' ~'";
    let taken: Vec<String> = column(db, sql, (class, folded(name)))?;
    Ok(names::numbered_apart(name, |name| taken.contains(&folded(name))))
}

/// Puts someone new in a class. A namesake is another child, unless [`known_as`] says otherwise.
pub(super) fn admit(
    db: &Connection,
    class: &Named,
    label: &str,
    signature: &Signature,
    is_listed: bool,
    notes: &mut Vec<String>,
) -> rusqlite::Result<Named> {
    let label: String =
        label.chars().take(if is_listed { usize::MAX } else { MAX_SIGNED_NAME }).collect();
    let name = free_name(db, class.id, &label)?;
    let (known, namesakes) = (
        known_as(db, class.id, &name, signature, is_listed)?,
        directory::entries(db, Some(&folded(&name)))?,
    );
    let id = known.map_or_else(|| directory::add_student(db, &name), Ok)?;
    let standing = if is_listed { "listed" } else { "unlisted" };
    db.prepare_cached("INSERT INTO member VALUES (?, ?, ?, ?, ?, ?)")?.execute((
        class.id,
        id,
        standing,
        signature.title(),
        &*signature.id,
        &*signature.email,
    ))?;
    db.prepare_cached("UPDATE student SET was_enrolled = TRUE WHERE id = ?")?.execute([id])?;
    let own = format!("{name} ({})", class.name);
    notes.extend(match (namesakes.iter().find(|it| it.id == id), &namesakes[..]) {
        (Some(same), _) => {
            Some(format!("{name} is taken to be {}, and keeps that record.", same.full_name))
        }
        (None, [.., other]) if is_listed => Some(format!(
            "{name} is another child than {}. If they are one: frax class merge \"{own}\" \"{}\"",
            listed(namesakes.iter().map(|it| &it.full_name), "or"),
            other.full_name
        )),
        _ => None,
    });
    Ok(Named { id, name })
}

/// The student who joins `class` as `name`, if the book has them. An ID or an email can say so. So
/// can the teacher, by listing a name that has only practised, as a child may before their class is made.
fn known_as(
    db: &Connection,
    class: i64,
    name: &str,
    signature: &Signature,
    is_listed: bool,
) -> rusqlite::Result<Option<StudentId>> {
    let sql = "SELECT id, school_id, email FROM student JOIN member ON id = student
               WHERE key = ? AND id NOT IN (SELECT student FROM member WHERE class = ?)";
    let mut places = rows::<(i64, String, String)>(db, sql, (folded(name), class))?.into_iter();
    let vouched = places.find_map(|(student, id, email)| {
        Signature::default().with(id, email).vouches_for(signature).then_some(student)
    });
    let unenrolled =
        one(db, "SELECT id FROM student WHERE key = ? AND NOT was_enrolled", [folded(name)])?;
    Ok(vouched.or(unenrolled.filter(|_| is_listed)))
}

/// Removes those strangers in a class who have no work left in it.
pub(super) fn drop_idle_strangers(db: &Connection, class: i64) -> rusqlite::Result<()> {
    let sql = "DELETE FROM member WHERE class = ?1 AND standing = 'unlisted' AND student NOT IN
                   (SELECT student FROM assignment JOIN question ON assignment.id = assignment
                    JOIN attempt ON question.id = question WHERE class = ?1)
               RETURNING student";
    column(db, sql, [class])?.into_iter().try_for_each(|student| drop_if_unused(db, student))
}

/// Removes a student who is in no class, and has done nothing.
pub(super) fn drop_if_unused(db: &Connection, student: StudentId) -> rusqlite::Result<()> {
    let sql = "DELETE FROM student WHERE id = ?1 AND NOT EXISTS (
                   SELECT 1 FROM member WHERE student = ?1
                   UNION ALL SELECT 1 FROM attempt WHERE student = ?1
                   UNION ALL SELECT 1 FROM old_file WHERE student = ?1)";
    db.prepare_cached(sql)?.execute([student]).map(drop)
}
