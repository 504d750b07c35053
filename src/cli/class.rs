//! `frax class`

use std::path::{Path, PathBuf};

use super::lesson_source::load_checked;
use super::outcome::{Exit, Failure, Outcome};
use super::records::Records;
use super::screen::Screen;
use super::{files, grade, rule, sources};
use crate::class::{Change, ClassList, Who};
use crate::engine::Tone;
use crate::render::{class_json, html, sheets};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Make or extend a class, from a list of names or a spreadsheet
    Add(AddArgs),
    /// List the classes
    List {
        /// Print one JSON object for each class
        #[arg(long)]
        json: bool,
    },
    /// Show a class by assignment and by topic, and what to reteach to whom
    Show {
        class: String,
        /// Show this assignment's report, which has the feedback slips
        #[arg(long, visible_alias = "homework", value_name = "TITLE", conflicts_with = "json")]
        work: Option<String>,
        /// Print one JSON object for each student
        #[arg(long)]
        json: bool,
        /// Also write a .xlsx workbook, a .csv gradebook or a .html page
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Keep a lesson as homework that a class was set today
    Set { class: String, lesson: String },
    /// List the answers that want your eye, or overrule frax on some
    Rule(rule::Args),
    /// Mend a student's or a class's name
    Rename {
        old: String,
        new: String,
        #[command(flatten)]
        of: Namesake,
    },
    /// Make two students one child, who keeps the second name
    Merge {
        student: String,
        into: String,
        #[command(flatten)]
        of: Namesake,
    },
    /// Give one assignment's answers to the child who wrote them, or drop them
    Move {
        class: String,
        assignment: String,
        from: String,
        #[arg(required_unless_present = "drop")]
        to: Option<String>,
        /// Give them to nobody
        #[arg(long, conflicts_with = "to")]
        drop: bool,
    },
    /// Take a student out of a class, and keep their record
    Remove { class: String, student: String },
    /// Remove one assignment from a class, with its marks and rulings
    Withdraw { class: String, assignment: String },
    /// End a class's year. It can still be shown, and its name is free
    Archive { class: String },
    /// Remove a class, with its assignments
    Delete { class: String },
    /// Take back your last change to the class book
    Undo,
    /// Remove every trace of a student from the class book
    Forget {
        #[arg(required = true)]
        student: Vec<String>,
        #[command(flatten)]
        of: Namesake,
    },
    /// Copy the class book to a new file, even while it is in use
    Backup { file: PathBuf },
    /// Put a backup in the place of the class book
    Restore { file: PathBuf },
}

#[derive(clap::Args)]
pub(super) struct AddArgs {
    class: String,
    /// A name on each line, or any spreadsheet with a column of names
    #[arg(required_unless_present_any = ["students", "from"])]
    file: Option<PathBuf>,
    /// Names, with commas between them
    #[arg(long, value_name = "NAMES")]
    students: Vec<String>,
    /// The header of the column that names the students
    #[arg(long, value_name = "HEADER", requires = "file")]
    student_column: Option<String>,
    /// Carry on the children of this class, with their records
    #[arg(long, value_name = "CLASS", conflicts_with_all = ["file", "students"])]
    from: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct Namesake {
    /// The child's class, where a name fits two children
    #[arg(long)]
    class: Option<String>,
}

impl Namesake {
    fn called(&self, name: &str) -> Who {
        Who::Named { name: name.to_owned(), class: self.class.clone() }
    }
}

impl Command {
    pub(super) fn run(&self, screen: &mut Screen) -> Outcome {
        let records = Records::open()?;
        let named = |name: &String| Who::Named { name: name.clone(), class: None };
        let apply = |change| Outcome::Ok(records.existing_book()?.apply(&change)?);
        let said = match self {
            Self::List { json } => return list(&records, *json, screen).map(|()| Exit::Fine),
            Self::Show { class, work, json, output } => {
                let shown =
                    show(&records, (class, work.as_deref()), *json, output.as_deref(), screen);
                return shown.map(|()| Exit::Fine);
            }
            Self::Rule(args) => {
                return args.run(&mut records.existing_book()?, screen).map(|()| Exit::Fine);
            }
            Self::Add(AddArgs { class, from: Some(from), .. }) => {
                apply(Change::Carry { from: from.clone(), class: class.clone() })?
            }
            Self::Add(args) => add(&records, args)?.join("\n"),
            Self::Set { class, lesson } => {
                let lesson = load_checked(lesson, screen)?;
                format!(
                    "{} is set.",
                    records.existing_book()?.set_homework(class, lesson.homework()?)?
                )
            }
            Self::Rename { old, new, of } => {
                apply(Change::Rename { student: of.called(old), name: new.clone() })?
            }
            Self::Merge { student, into, of } => {
                apply(Change::Merge { student: of.called(student), into: of.called(into) })?
            }
            Self::Move { class, assignment, from, to, .. } => apply(Change::Move {
                class: class.clone(),
                assignment: assignment.clone(),
                student: named(from),
                to: to.as_ref().map(named),
            })?,
            Self::Remove { class, student } => {
                apply(Change::Remove { class: class.clone(), student: named(student) })?
            }
            Self::Withdraw { class, assignment } => {
                apply(Change::Withdraw { class: class.clone(), assignment: assignment.clone() })?
            }
            Self::Archive { class } => apply(Change::Archive { class: class.clone() })?,
            Self::Delete { class } => apply(Change::Delete { class: class.clone() })?,
            Self::Undo => apply(Change::Undo { number: None })?,
            Self::Forget { student, of } => {
                apply(Change::Forget { student: of.called(&student.join(" ")) })?
            }
            Self::Backup { file } => {
                records.existing_book()?.back_up(file)?;
                format!("The class book is copied to {}.", file.display())
            }
            Self::Restore { file } => {
                let (file, aside) = (file.display(), records.restore(file)?);
                format!(
                    "The class book is now as it was in {file}. The one before is in {}.",
                    aside.display()
                )
            }
        };
        screen.say(Tone::Plain, &said)?;
        Ok(Exit::Fine)
    }
}

fn add(records: &Records, args: &AddArgs) -> Outcome<Vec<String>> {
    let mut list = ClassList::new(&args.class, args.student_column.as_deref());
    sources::read_all(args.file.as_slice(), &mut list)?;
    args.students.iter().try_for_each(|names| list.take_typed(names)).map_err(Failure::because)?;
    let (children, notes) = list.finish();
    if children.is_empty() {
        return Err(Failure::because("there are no names in that list"));
    }
    Ok([records.book()?.enrol(&args.class, &children)?, notes].concat())
}

fn list(records: &Records, json: bool, screen: &mut Screen) -> Outcome<()> {
    let classes = records.existing_book()?.classes()?;
    if json {
        for it in &classes {
            screen.json(&class_json::Listed {
                class: &it.name,
                students: it.students,
                homework: it.homework,
                archived: it.is_archived,
            })?;
        }
    } else if classes.is_empty() {
        screen.say(
            Tone::Plain,
            "There are no classes yet. Start with: frax class add 5B --students \"Ana, Ben\"",
        )?;
    } else {
        let rows = classes.into_iter().map(|it| {
            vec![
                it.name + if it.is_archived { " (archived)" } else { "" },
                it.students.to_string(),
                it.homework.to_string(),
            ]
        });
        screen.write(&screen.style.table(&["Class", "Students", "Homework"], rows))?;
    }
    Ok(())
}

fn show(
    records: &Records,
    (class, work): (&str, Option<&str>),
    json: bool,
    output: Option<&Path>,
    screen: &mut Screen,
) -> Outcome<()> {
    let kind =
        output.map(|path| files::output_kind(path, &files::REPORT_KINDS, &[])).transpose()?;
    let book = records.existing_book()?;
    if let Some(title) = work {
        let (report, _) = book.report(class, title)?;
        output.zip(kind).map_or(Ok(()), |(path, kind)| grade::write_report(&report, path, kind))?;
        screen.style.report(&report).try_for_each(|piece| screen.write(&piece))?;
    } else {
        let overview = book.overview(class)?;
        match output.zip(kind) {
            Some((path, "xlsx")) => {
                let reports = book.reports(&overview)?;
                files::write_whole(path, |file| sheets::class_workbook(&overview, &reports, file))?
            }
            Some((path, "csv")) => {
                files::write_whole(path, |file| sheets::class_gradebook(&overview, file))?
            }
            Some((path, _)) => files::write_text(path, &html::overview(&overview))?,
            None => {}
        }
        if json {
            return Ok(
                class_json::students(&overview).try_for_each(|student| screen.json(&student))?
            );
        }
        screen.write(&screen.style.overview(&overview))?;
    }
    if let Some(path) = output {
        screen.say(Tone::Title, &format!("Wrote {}", path.display()))?;
    }
    Ok(())
}
