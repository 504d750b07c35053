//! `frax print`

use std::path::{Path, PathBuf};

use super::disk::Disk;
use super::files;
use super::lesson_source::load_checked;
use super::outcome::{Exit, Outcome};
use super::records::Records;
use super::student::{NumberArgs, SheetArgs};
use super::terminal::Terminal;
use crate::class::{OwnSheet, USUAL_QUESTIONS};
use crate::engine::{RunOptions, Tone};
use crate::exercise::{Dealer, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::render::html;
use crate::session::load_deck;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// A worksheet with room for working, and a worked answer key
    #[command(mut_arg("count", |count| count.requires(clap::builder::Resettable::Reset)))]
    Worksheet {
        /// A built-in lesson's name, or a file
        #[arg(required_unless_present_any = ["topic", "class"])]
        #[arg(conflicts_with_all = ["topic", "count", "level"])]
        lesson: Option<String>,
        /// Make a sheet for each child in this class, from that child's own mistakes
        #[arg(long, conflicts_with_all = ["lesson", "topic", "level"])]
        class: Option<String>,
        #[command(flatten)]
        sheet: SheetArgs,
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
            Self::Worksheet { class: Some(class), sheet, numbers, output, .. } => {
                let overview = Records::open()?.existing_book()?.overview(class)?;
                let count = sheet.count.map_or(USUAL_QUESTIONS, usize::from);
                let RunOptions { seed, max_denominator, .. } = numbers.numbers();
                let most = max_denominator.unwrap_or(USUAL_MAX_DENOMINATOR);
                let dealer = |own| Dealer::new(most, Chance::new(own, seed.unwrap_or(0)));
                let sheets = OwnSheet::for_each_child(&overview, count, dealer);
                (html::own_sheets(&overview.class, &sheets), output, None)
            }
            Self::Worksheet { lesson, sheet, numbers, output, .. } => {
                let mut pictures = Vec::new();
                let (title, mut exercises, practices) = match (lesson, sheet.practice()?) {
                    (Some(name), _) => {
                        let mut lesson = load_checked(name, terminal.screen)?;
                        pictures.append(&mut lesson.pictures);
                        lesson.questions()?
                    }
                    (None, practice) => {
                        let practice = practice.unwrap_or_default();
                        (practice.title(), Vec::new(), vec![practice])
                    }
                };
                // The written ones come first, so that their numbers are those that `grade` knows.
                let dealer = &mut terminal.session.dealer(&numbers.numbers());
                for sheet in practices.iter().map(|practice| practice.sheet(dealer)) {
                    if let Some(news) = sheet.shortfall() {
                        terminal.screen.say(Tone::Plain, &news)?;
                    }
                    exercises.extend(sheet.exercises());
                }
                (
                    html::worksheet(&title, &exercises, &pictures),
                    output,
                    lesson.as_deref().map(Path::new),
                )
            }
            Self::Cards { deck, seats, output } => {
                let own = deck
                    .as_deref()
                    .map(|file| load_deck(&file.to_string_lossy(), &mut Disk))
                    .transpose()?;
                (html::cards(&own.unwrap_or_default(), (*seats).into()), output, deck.as_deref())
            }
            Self::Questions { lesson } => {
                let questions: Vec<String> = load_checked(lesson, terminal.screen)?
                    .written_exercises()?
                    .iter()
                    // Each is led by its ID, by which `grade` finds its column.
                    .map(|exercise| format!("{}: {}", exercise.id, exercise.in_a_form()))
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
