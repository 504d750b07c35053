//! Who is at the keyboard, their runs through lessons and practice, and `frax progress`.

use super::records::Records;
use super::{Exit, Failure, Host, Outcome, Screen};
use crate::engine::{Prompt, Tone};
use crate::exercise::{DENOMINATORS, Progress, Record, USUAL_MAX_DENOMINATOR};
use crate::lesson::{Lesson, Practice, Run, Settings};
use crate::render::json;
use crate::syntax::{closest, folded};

const MAX_NAME: usize = 100;

#[derive(clap::Args)]
pub(super) struct RunArgs {
    /// Keep this student's progress, and take up where they stopped
    #[arg(long, value_name = "NAME")]
    student: Option<String>,
    #[command(flatten)]
    numbers: NumberArgs,
}

/// For whatever makes up exercises.
#[derive(clap::Args)]
pub(super) struct NumberArgs {
    /// The largest denominator in a made-up exercise
    #[arg(long, value_name = "N", default_value_t = USUAL_MAX_DENOMINATOR)]
    #[arg(value_parser = clap::value_parser!(i64).range(DENOMINATORS))]
    pub(super) max_denominator: i64,
    /// Gives the same exercises every time
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

#[derive(clap::Args)]
pub(super) struct PracticeArgs {
    /// equivalent, comparing, adding, subtracting, mixed, multiplying, dividing, calling, bounds, choosing or spotting
    topic: Vec<String>,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    count: Option<std::num::NonZeroUsize>,
    #[command(flatten)]
    run: RunArgs,
}

#[derive(clap::Args)]
pub(super) struct ProgressArgs {
    /// One student; with none, everyone
    name: Vec<String>,
    /// Print one JSON object for each student
    #[arg(long)]
    json: bool,
}

/// The student who is signed in.
pub(super) struct SignedIn {
    name: String,
    /// `None` once keeping their record has failed, which is said only once.
    records: Option<Records>,
}

impl Host<'_> {
    /// Signs a student in, or with an empty name, out.
    pub(super) fn sign_in(&mut self, name: &str) -> Outcome<()> {
        let mut name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        self.student = None;
        if name.is_empty() {
            return Ok(self.screen.say(
                Tone::Plain,
                "Nobody is signed in, so nothing is kept. To sign in, type student and your name.",
            )?);
        }
        if name.chars().count() > MAX_NAME {
            return Err(Failure::because(format!(
                "a student's name has at most {MAX_NAME} characters"
            )));
        }
        let records =
            Records::open().inspect_err(|failure| warn_unsaved(self.screen, failure)).ok();
        let known =
            records.as_ref().map(|records| records.names().unwrap_or_default()).unwrap_or_default();
        let names = || known.iter().map(String::as_str);
        if let Some(same) = names().find(|known| folded(known) == folded(&name)) {
            same.clone_into(&mut name);
        } else if let Some(near) = closest(&name, names())
            && self.confirm(&format!("I don't know {name} yet. Did you mean {near}?"))?
        {
            near.clone_into(&mut name);
        }
        self.screen.say(Tone::Plain, &format!("Hello, {name}."))?;
        self.student = Some(SignedIn { name, records });
        Ok(())
    }

    fn confirm(&mut self, question: &str) -> Outcome<bool> {
        loop {
            self.screen.say(Tone::Question, &format!("{question} Type yes or no."))?;
            match self.read(&Prompt::plain("yes or no"))?.map(|line| folded(&line)).as_deref() {
                Some("yes" | "y") => return Ok(true),
                Some("no" | "n" | "quit") | None => return Ok(false),
                Some(_) => {}
            }
        }
    }

    /// Does something with the signed-in student's records. After one failure, the work goes on unsaved.
    fn with_records<T>(&mut self, work: impl FnOnce(&Records, &str) -> Outcome<T>) -> Option<T> {
        let student = self.student.as_mut()?;
        let done = work(student.records.as_ref()?, &student.name);
        done.inspect_err(|failure| {
            warn_unsaved(self.screen, failure);
            student.records = None;
        })
        .ok()
    }

    pub(super) fn keep(&mut self, record: &Record) {
        self.with_records(|records, name| records.append(name, record));
    }

    pub(super) fn practise(&mut self, args: &PracticeArgs) -> Outcome {
        let Practice { topic, count } = Practice::read(&args.topic.join(" "))
            .map_err(|error| Failure::Message(error.to_string()))?;
        self.take_through(
            &Lesson::of_practice(Practice { topic, count: args.count.map(usize::from).or(count) }),
            None,
            &args.run,
        )
    }

    /// `name` is what the records call the lesson.
    pub(super) fn take_through(
        &mut self,
        lesson: &Lesson<'_>,
        name: Option<String>,
        args: &RunArgs,
    ) -> Outcome {
        if let Some(name) = &args.student {
            self.sign_in(name)?;
        }
        let progress: Progress = self
            .with_records(Records::student)
            .flatten()
            .map(|student| student.progress)
            .unwrap_or_default();
        let seed = args.numbers.seed.unwrap_or_else(|| self.next_seed());
        let settings = Settings {
            seed,
            max_denominator: args.numbers.max_denominator,
            is_paced: self.is_watched(),
        };
        let (mut run, opening) = Run::start(lesson, name, progress, settings);
        self.act_on(opening)?;
        while !run.is_over() {
            let reply = match self.read(&run.prompt())? {
                Some(line) => run.feed(&line),
                None => run.leave(),
            };
            self.act_on(reply)?;
        }
        if let Some(game) = run.unfinished_game() {
            self.engine = game;
            let table = self.engine.go_live()?;
            self.act_on(table)?;
        }
        Ok(Exit::Fine)
    }

    pub(super) fn show_progress(&mut self, args: &ProgressArgs) -> Outcome {
        let records = Records::open()?;
        let name = Some(args.name.join(" "))
            .filter(|name| !name.is_empty())
            .or(self.student.as_ref().map(|student| student.name.clone()));
        let (students, failures) = match name {
            None => records.students(),
            Some(name) => (
                vec![records.student(&name)?.ok_or_else(|| no_record(&name, &records))?],
                Vec::new(),
            ),
        };
        for student in &students {
            match args.json {
                true => self.screen.json(&json::Student::new(&student.name, &student.progress))?,
                false => self
                    .screen
                    .write(&self.screen.style.progress(&student.name, &student.progress))?,
            }
        }
        if students.is_empty() && failures.is_empty() && !args.json {
            self.screen.say(
                Tone::Plain,
                "No progress is kept yet. Start with: frax practice --student NAME",
            )?;
        }
        failures.iter().for_each(|failure| self.screen.warn(&format!("frax: {failure}")));
        Ok(if failures.is_empty() { Exit::Fine } else { Exit::Trouble })
    }
}

fn no_record(name: &str, records: &Records) -> Failure {
    let (known, _) = records.students();
    let near = closest(name, known.iter().map(|student| student.name.as_str()))
        .map(|near| format!(" Did you mean {near}?"));
    Failure::because(format!("There is no record for {name} yet.{}", near.unwrap_or_default()))
}

fn warn_unsaved(screen: &mut Screen, failure: &Failure) {
    screen.warn(&format!(
        "frax: warning: {failure}. You can go on, but this work will not be saved."
    ));
}
