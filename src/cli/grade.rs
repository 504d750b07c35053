//! `frax grade`

use std::fs::File;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::arguments::one_of;
use super::lesson_source::{CheckedLesson, load_checked};
use super::outcome::{Exit, Failure, Outcome};
use super::records::Records;
use super::screen::Screen;
use super::{files, sources};
use crate::book::BookError;
use crate::class::{Answers, Collector, Report, SAMPLE_ANSWERS, SAMPLE_LESSON, Wanted};
use crate::engine::Tone;
use crate::import::{DateOrder, read_delimited};
use crate::lesson::Lesson;
use crate::render::{html, json, sheets};

const ANSWERS_FOR_A_BAR: usize = 5000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The class's answers: files or folders of CSV, TSV, xlsx, xls, ods or zip
    #[arg(required_unless_present = "sample")]
    file: Vec<PathBuf>,
    /// The lesson that set the questions
    #[arg(long, group = "questions")]
    lesson: Option<String>,
    /// Match the names to this class, and keep the marks in the class book
    #[arg(long, requires = "questions")]
    class: Option<String>,
    /// The header of the column that names the students
    #[arg(long, value_name = "HEADER")]
    student_column: Option<String>,
    /// Turn dates back into fractions: mdy if 3/4 became 4 March, dmy if 3 April
    #[arg(long, ignore_case = true, value_parser = one_of(&DateOrder::WORDS))]
    date_order: Option<DateOrder>,
    /// Mark and keep the answers even if most names or questions do not match
    #[arg(long)]
    anyway: bool,
    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,
    /// Also write a .xlsx workbook, a .csv gradebook or a .html report
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Mark a made-up class, to see what a report is like
    #[arg(long, group = "questions", conflicts_with = "file")]
    sample: bool,
}

pub(super) fn run(args: &Args, screen: &mut Screen) -> Outcome {
    let mut inputs: Vec<_> = args.file.iter().map(|path| Some(path.as_path())).collect();
    inputs.push(args.lesson.as_deref().map(Path::new));
    let output = args.output.as_deref();
    let kind =
        output.map(|path| files::output_kind(path, &files::REPORT_KINDS, &inputs)).transpose()?;
    let lesson = match &args.lesson {
        Some(name) => Some(load_checked(name, screen)?),
        None => args
            .sample
            .then(|| CheckedLesson::of(&Lesson::read(SAMPLE_LESSON), "", SAMPLE_LESSON.into())),
    };
    let title = lesson.as_ref().map_or("Class report", |lesson| &lesson.title);
    let (mut class, exit) = read(
        args,
        Wanted {
            title,
            exercises: lesson.as_ref().map(CheckedLesson::written_exercises).transpose()?,
            student_column: args.student_column.as_deref(),
            date_order: args.date_order,
            class: args.class.as_deref(),
            is_confirmed: args.anyway,
        },
    )?;
    if let Some(path) = output.filter(|path| is_among_those_read(path, &args.file, &class)) {
        return Err(files::being_read(path));
    }
    let filed = match args.class.as_ref().zip(lesson.as_ref()) {
        Some((name, lesson)) => {
            let mut book = Records::open()?.existing_book()?;
            match book.file_homework(name, lesson.homework()?, &mut class, args.anyway) {
                Err(mismatch @ BookError::Mismatch(_)) => {
                    return Err(Failure::because(format!(
                        "{mismatch}. If that is as it should be, add --anyway"
                    )));
                }
                filed => Some(filed?),
            }
        }
        None => None,
    };

    let mut report = mark(&class, args.json, screen)?;
    report.filed = filed;
    if let Some((path, kind)) = output.zip(kind) {
        write_report(&report, path, kind)?;
    }
    if args.json {
        report.notes.iter().for_each(|note| screen.warn(note));
        if let Some(filed) = &report.filed {
            screen
                .warn(anstream::adapter::strip_str(&screen.style.filed(filed)).to_string().trim());
        }
    } else {
        screen.style.report(&report).try_for_each(|piece| screen.write(&piece))?;
        if let Some(path) = output {
            screen.say(Tone::Title, &format!("Wrote {}", path.display()))?;
        }
    }
    Ok(exit)
}

fn read(args: &Args, wanted: Wanted<'_>) -> Outcome<(Answers, Exit)> {
    let mut collector = Collector::new(wanted);
    if args.sample {
        read_delimited("", SAMPLE_ANSWERS.as_bytes(), &mut collector).map_err(Failure::because)?;
    }
    // A pipe can be read only once.
    if args.file.iter().all(|path| path.is_file() || path.is_dir()) {
        sources::read_all(&args.file, &mut Collector::counting(wanted))?;
    }
    let exit = sources::read_all(&args.file, &mut collector)?;
    Ok((collector.finish(), exit))
}

/// Whether `output` is a file of answers that was found in one of `folders`.
fn is_among_those_read(output: &Path, folders: &[PathBuf], class: &Answers) -> bool {
    output.canonicalize().is_ok_and(|output| {
        let mut found =
            folders.iter().flat_map(|folder| class.files.iter().map(|file| folder.join(file)));
        found.any(|path| path.canonicalize().is_ok_and(|path| path == output))
    })
}

fn mark<'a>(class: &'a Answers, as_json: bool, screen: &mut Screen) -> Outcome<Report<'a>> {
    let bar = if class.answers.len() < ANSWERS_FOR_A_BAR {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(class.answers.len() as u64)
    };
    bar.set_style(
        ProgressStyle::with_template("Marking [{wide_bar}] {pos} of {len}")
            .map_or(ProgressStyle::default_bar(), |style| style.progress_chars("#- ")),
    );
    let report = Report::of_answers(class, |answer, marked| {
        bar.inc(1);
        if as_json { screen.json(&json::Graded::new(class, answer, marked)) } else { Ok(()) }
    });
    bar.finish_and_clear();
    Ok(report?)
}

/// `kind` is the file's ending.
pub(super) fn write_report(report: &Report<'_>, path: &Path, kind: &str) -> Outcome<()> {
    files::write_whole(path, |file| match kind {
        "xlsx" => write_workbook(report, file),
        "csv" => sheets::gradebook(report, file),
        _ => html::report(report, file),
    })
}

/// rust_xlsxwriter has no error for a temporary file that cannot be written, but panics.
fn write_workbook(report: &Report<'_>, file: &mut File) -> io::Result<()> {
    let (scratch, usual_hook) = (std::env::temp_dir(), panic::take_hook());
    panic::set_hook(Box::new(|_| {}));
    let written =
        panic::catch_unwind(AssertUnwindSafe(|| sheets::workbook(report, &scratch, file)));
    panic::set_hook(usual_hook);
    written.unwrap_or_else(|_| {
        Err(io::Error::other(format!("the disk is full, or fails, where {} is", scratch.display())))
    })
}
