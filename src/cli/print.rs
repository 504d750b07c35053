//! `frax print`

use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::files;
use super::lesson_source::load_sound;
use super::outcome::{Exit, Failure, Outcome};
use super::records::Records;
use super::student::NumberArgs;
use super::terminal::Terminal;
use crate::engine::Tone;
use crate::exercise::{Exercise, Topic};
use crate::games::Chance;
use crate::grade::OwnSheet;
use crate::render::html;
use crate::session::load_deck;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// A worksheet with room for working, and a worked answer key
    Worksheet {
        /// A built-in lesson's name, or a file
        #[arg(required_unless_present_any = ["topic", "class"], conflicts_with_all = ["topic", "count", "class"])]
        lesson: Option<String>,
        /// Make up questions on this practice topic
        #[arg(long)]
        topic: Option<String>,
        /// Make a sheet for each child in this class, from that child's own mistakes
        #[arg(long, conflicts_with = "topic")]
        class: Option<String>,
        /// How many to make up; with --class, 5 each unless you say
        #[arg(default_value_if("class", clap::builder::ArgPredicate::IsPresent, "5"))]
        #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
        count: u16,
        #[command(flatten)]
        numbers: NumberArgs,
        /// The .html file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// The cards of FRAX, with the rules and a score sheet
    Cards {
        /// A file of deck lines with your own cards
        #[arg(long, value_name = "FILE")]
        deck: Option<PathBuf>,
        /// How many players the GOAL cards should suit
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(2..=6))]
        seats: u8,
        /// The .html file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// A lesson's questions as plain text, to paste into an online form
    Questions {
        /// A built-in lesson's name, or a file
        lesson: String,
    },
}

impl Command {
    pub(super) fn run(&self, terminal: &mut Terminal<'_>) -> Outcome {
        let (page, output, input) = match self {
            Self::Worksheet { class: Some(class), count, numbers, output, .. } => {
                let seed = numbers.seed.unwrap_or_else(|| terminal.session.next_seed());
                let overview = Records::open()?.book_as_it_is()?.overview(class)?;
                let sheets = OwnSheet::for_each_child(
                    &overview,
                    (*count).into(),
                    numbers.max_denominator,
                    seed,
                );
                (html::own_sheets(&overview.class, &sheets), output, None)
            }
            Self::Worksheet { lesson, topic, count, numbers, output, .. } => {
                let chance = &mut Chance::new(
                    numbers.seed.unwrap_or_else(|| terminal.session.next_seed()),
                    0,
                );
                let (title, exercises) = match lesson {
                    Some(name) => load_sound(name, terminal.screen)?
                        .with_practice(numbers.max_denominator, chance)?,
                    None => {
                        let topic = Topic::named(topic.as_deref().unwrap_or_default())
                            .map_err(|error| Failure::Message(error.to_string()))?;
                        (
                            format!("Fractions: {}", topic.title),
                            topic.sheet((*count).into(), numbers.max_denominator, chance),
                        )
                    }
                };
                (html::worksheet(&title, &exercises), output, lesson.as_deref().map(Path::new))
            }
            Self::Cards { deck, seats, output } => {
                let own = deck
                    .as_deref()
                    .map(|file| load_deck(&file.to_string_lossy(), &mut Disk))
                    .transpose()?;
                (html::cards(&own.unwrap_or_default(), (*seats).into()), output, deck.as_deref())
            }
            Self::Questions { lesson } => {
                let questions: Vec<String> = load_sound(lesson, terminal.screen)?
                    .written_exercises()?
                    .iter()
                    .map(as_form_question)
                    .collect();
                // Not wrapped: each is pasted as one line.
                terminal
                    .screen
                    .write(&terminal.screen.style.plain(&(questions.join("\n\n") + "\n")))?;
                return Ok(Exit::Fine);
            }
        };
        files::output_kind(output, &["html", "htm"], &[input])?;
        files::write_text(output, &page)?;
        terminal.screen.say(
            Tone::Plain,
            &format!(
                "Wrote {}. Open it in a web browser, and print it from there.",
                output.display()
            ),
        )?;
        Ok(Exit::Fine)
    }
}

/// Led by its ID, by which `grade` finds its column.
fn as_form_question(exercise: &Exercise) -> String {
    let wording = exercise.wording();
    let given = wording.given.iter().map(crate::exercise::Given::in_a_form);
    let parts: Vec<String> = exercise
        .says
        .iter()
        .map(ToString::to_string)
        .chain(given)
        .chain([wording.instruction.to_string()])
        .collect();
    format!("{}: {}", exercise.id, parts.join(" ").trim_end())
}
