//! `frax grade`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::check::one_of;
use super::lesson_source::{Sound, load_sound};
use super::outcome::{Exit, Failure, Outcome};
use super::screen::Screen;
use super::{files, workbook};
use crate::engine::Tone;
use crate::grade::{Class, DateOrder, Mark, Report, Wanted, collect_delimited};
use crate::lesson::Lesson;
use crate::render::{html, json, sheets};

const SAMPLE_ANSWERS: &str = include_str!("../../docs/sample/class.csv");
const SAMPLE_LESSON: &str = include_str!("../../docs/sample/homework.frax");
/// A smaller file cannot hold enough answers to be worth counting first.
const BYTES_TO_COUNT_FIRST: u64 = 1 << 20;
const SIGNATURE_BYTES: u64 = 8;
const ANSWERS_FOR_A_BAR: usize = 5000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The class's answers: CSV, TSV or xlsx
    #[arg(required_unless_present = "sample")]
    file: Option<PathBuf>,
    /// The lesson that set the questions
    #[arg(long)]
    lesson: Option<String>,
    /// The header of the column that names the students
    #[arg(long, value_name = "HEADER")]
    student_column: Option<String>,
    /// Turn dates back into fractions: mdy if 3/4 became 4 March, dmy if 3 April
    #[arg(long, ignore_case = true, value_parser = one_of(&DateOrder::WORDS))]
    date_order: Option<DateOrder>,
    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,
    /// Also write a .xlsx workbook, a .csv gradebook or a .html report
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Mark a made-up class, to see what a report is like
    #[arg(long, conflicts_with_all = ["file", "lesson"])]
    sample: bool,
}

pub(super) fn run(args: &Args, screen: &mut Screen) -> Outcome {
    let inputs = [args.file.as_deref(), args.lesson.as_deref().map(Path::new)];
    let kind = args
        .output
        .as_deref()
        .map(|path| files::output_kind(path, &["xlsx", "csv", "html", "htm"], &inputs))
        .transpose()?;
    let lesson = match &args.lesson {
        Some(name) => Some(load_sound(name, screen)?),
        None => args.sample.then(|| Sound::of(&Lesson::read(SAMPLE_LESSON), "")),
    };
    let exercises = lesson.as_ref().map(Sound::written_exercises).transpose()?;
    let class = read(args, Wanted { exercises, student_column: args.student_column.as_deref() })?;

    let bar = if class.answers.len() < ANSWERS_FOR_A_BAR {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(class.answers.len() as u64)
    };
    bar.set_style(
        ProgressStyle::with_template("Marking [{wide_bar}] {pos} of {len}")
            .map_or(ProgressStyle::default_bar(), |style| style.progress_chars("#- ")),
    );
    let mut marks = Vec::with_capacity(class.answers.len());
    for answer in &class.answers {
        let marked = class.mark(answer);
        marks.push(Mark::from(&marked));
        if args.json {
            screen.json(&json::Graded::new(&class, answer, &marked))?;
        }
        bar.inc(1);
    }
    let report = Report::new(&class, marks);
    if let Some((path, kind)) = args.output.as_deref().zip(kind) {
        files::write_whole(path, |file| match kind {
            "xlsx" => sheets::workbook(&report, &std::env::temp_dir(), file),
            "csv" => sheets::gradebook(&report, file),
            _ => html::report(
                lesson.as_ref().map_or("Class report", |lesson| &lesson.title),
                &report,
                file,
            ),
        })?;
    }
    bar.finish_and_clear();

    if args.json {
        class.notes.iter().for_each(|note| screen.warn(note));
    } else {
        screen.style.class(&report).try_for_each(|piece| screen.write(&piece))?;
        args.output
            .iter()
            .try_for_each(|path| screen.say(Tone::Title, &format!("Wrote {}", path.display())))?;
    }
    Ok(Exit::Fine)
}

fn read(args: &Args, wanted: Wanted<'_>) -> Outcome<Class> {
    let Some(path) = &args.file else {
        return Ok(collect_delimited(SAMPLE_ANSWERS.as_bytes(), wanted, false)
            .map_err(Failure::Message)?
            .finish(args.date_order));
    };
    let failed = |error| Failure::with_file("read", path, &error);
    let in_file = |cause: String| Failure::because(format!("{}: {cause}", path.display()));
    let (mut file, mut start) = (File::open(path).map_err(failed)?, Vec::new());
    let is_big = file.metadata().map_err(failed)?.len() > BYTES_TO_COUNT_FIRST;
    file.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut start).map_err(failed)?;
    let (collector, other_sheets) = match start.as_slice() {
        bytes if files::is_old_office(bytes) => {
            Err("it is an old .xls workbook, or has a password. Save it as \
                                    .xlsx or CSV, with no password"
                .to_owned())
        }
        bytes if infer::archive::is_zip(bytes) => {
            file.take(workbook::MAX_BYTES).read_to_end(&mut start).map_err(failed)?;
            let counted = workbook::check_size(&start)
                .and_then(|()| is_big.then(|| workbook::collect(&start, wanted, true)).transpose());
            counted.and_then(|_| workbook::collect(&start, wanted, false))
        }
        _ => {
            if is_big {
                collect_delimited(File::open(path).map_err(failed)?, wanted, true)
                    .map_err(in_file)?;
            }
            collect_delimited(start.as_slice().chain(file), wanted, false)
                .map(|collector| (collector, Vec::new()))
        }
    }
    .map_err(in_file)?;
    let mut class = collector.finish(args.date_order);
    class.notes.extend(
        (!other_sheets.is_empty()).then(|| format!("Sheets ignored: {}.", other_sheets.join("; "))),
    );
    Ok(class)
}
