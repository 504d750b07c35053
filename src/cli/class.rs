//! `frax class`

use std::path::{Path, PathBuf};

use super::outcome::{Exit, Failure, Outcome};
use super::records::Records;
use super::screen::Screen;
use super::{files, rule, sources};
use crate::engine::Tone;
use crate::grade::ClassList;
use crate::render::{class_json, html, sheets};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Make or extend a class, from a list of names or a spreadsheet
    Add {
        class: String,
        /// A name on each line, or any spreadsheet with a column of names
        #[arg(required_unless_present = "students")]
        file: Option<PathBuf>,
        /// Names, with commas between them
        #[arg(long, value_name = "NAMES")]
        students: Vec<String>,
        /// The header of the column that names the students
        #[arg(long, value_name = "HEADER", requires = "file")]
        student_column: Option<String>,
    },
    /// List the classes
    List {
        /// Print one JSON object for each class
        #[arg(long)]
        json: bool,
    },
    /// Show a class by homework and by topic, and what to reteach to whom
    Show {
        class: String,
        /// Print one JSON object for each student
        #[arg(long)]
        json: bool,
        /// Also write a .xlsx workbook, a .csv gradebook or a .html page
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// List the answers that want your eye, or overrule frax on some
    Rule(rule::Args),
    /// Mend a student's or a class's name
    Rename { old: String, new: String },
    /// Make two students one child, who keeps the second name
    Merge { student: String, into: String },
    /// Take a student out of a class, and keep their record
    Remove { class: String, student: String },
    /// Remove one homework from a class, with its marks and rulings
    Withdraw { class: String, homework: String },
    /// Remove every trace of a student from the class book
    Forget {
        #[arg(required = true)]
        student: Vec<String>,
        /// Their class, where another has a child of the same name
        #[arg(long)]
        class: Option<String>,
    },
    /// Copy the class book to a new file, even while it is in use
    Backup { file: PathBuf },
    /// Put a backup in the place of the class book
    Restore { file: PathBuf },
}

impl Command {
    pub(super) fn run(&self, screen: &mut Screen) -> Outcome {
        let records = Records::open()?;
        match self {
            Self::Add { class, file, students, student_column } => {
                let mut list = ClassList::new(class, student_column.as_deref());
                sources::read_all(file.as_slice(), &mut list)?;
                students.iter().try_for_each(|names| list.take_typed(names)).map_err(Failure::because)?;
                add(&records, class, list, screen)
            }
            Self::List { json } => list(&records, *json, screen),
            Self::Show { class, json, output } => show(&records, class, *json, output.as_deref(), screen),
            Self::Rule(args) => args.run(&mut records.book_as_it_is()?, screen),
            Self::Rename { old, new } => Ok(screen.say(Tone::Plain, &records.book_as_it_is()?.rename(old, new)?)?),
            Self::Merge { student, into } => {
                Ok(screen.say(Tone::Plain, &records.book_as_it_is()?.merge(student, into)?)?)
            }
            Self::Backup { file } => {
                records.book_as_it_is()?.back_up(file)?;
                Ok(screen.say(Tone::Plain, &format!("The class book is copied to {}.", file.display()))?)
            }
            Self::Restore { file } => {
                let (file, aside) = (file.display(), records.restore(file)?);
                let said = format!("The class book is now as it was in {file}. The one before is in {}.", aside.display());
                Ok(screen.say(Tone::Plain, &said)?)
            }
            Self::Remove { class, student } => {
                let (class, student) = records.book_as_it_is()?.remove(class, student)?;
                Ok(screen.say(Tone::Plain, &format!("{student} has left {class}. Their record is kept."))?)
            }
            Self::Withdraw { class, homework } => {
                Ok(screen.say(Tone::Plain, &records.book_as_it_is()?.withdraw(class, homework)?)?)
            }
            Self::Forget { student, class } => {
                let name = records.book_as_it_is()?.forget(&student.join(" "), class.as_deref())?;
                let said = format!("{name} is forgotten. Forms, reports and backups outside the class book are as they were.");
                Ok(screen.say(Tone::Plain, &said)?)
            }
        }
        .map(|()| Exit::Fine)
    }
}

fn add(records: &Records, class: &str, list: ClassList<'_>, screen: &mut Screen) -> Outcome<()> {
    let (children, notes) = list.finish();
    if children.is_empty() {
        return Err(Failure::because("there are no names in that list"));
    }
    let done = records.book()?.enrol(class, &children)?;
    for line in [done.summary()].iter().chain(&notes).chain(&done.notes) {
        screen.say(Tone::Plain, line)?;
    }
    Ok(())
}

fn list(records: &Records, json: bool, screen: &mut Screen) -> Outcome<()> {
    let classes = records.book_as_it_is()?.classes()?;
    if json {
        for it in &classes {
            screen.json(&class_json::Listed {
                class: &it.name,
                students: it.students,
                homework: it.homework,
            })?;
        }
    } else if classes.is_empty() {
        screen.say(
            Tone::Plain,
            "There are no classes yet. Start with: frax class add 5B --students \"Ana, Ben\"",
        )?;
    } else {
        let rows = classes
            .into_iter()
            .map(|it| vec![it.name, it.students.to_string(), it.homework.to_string()]);
        screen.write(&screen.style.table(&["Class", "Students", "Homework"], rows))?;
    }
    Ok(())
}

fn show(
    records: &Records,
    class: &str,
    json: bool,
    output: Option<&Path>,
    screen: &mut Screen,
) -> Outcome<()> {
    let kind =
        output.map(|path| files::output_kind(path, &files::REPORT_KINDS, &[])).transpose()?;
    let overview = records.book_as_it_is()?.overview(class)?;
    match output.zip(kind) {
        Some((path, "xlsx")) => {
            files::write_whole(path, |file| sheets::class_workbook(&overview, file))?
        }
        Some((path, "csv")) => {
            files::write_whole(path, |file| sheets::class_gradebook(&overview, file))?
        }
        Some((path, _)) => files::write_text(path, &html::overview(&overview))?,
        None => {}
    }
    if json {
        return Ok(class_json::pupils(&overview).try_for_each(|pupil| screen.json(&pupil))?);
    }
    screen.write(&screen.style.overview(&overview))?;
    if let Some(path) = output {
        screen.say(Tone::Title, &format!("Wrote {}", path.display()))?;
    }
    Ok(())
}
