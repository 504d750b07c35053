//! Commands that reach outside the engine: to lessons, students and files.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::refusal::Refusal;
use crate::exercise::{DENOMINATORS, LEVELS, MAX_GENERATED, Practice};
use crate::games::Setup;
use crate::syntax::Text;
use crate::words::listed;

#[derive(Clone, Debug)]
pub(crate) enum SessionCommand {
    Quit,
    /// An empty name signs out.
    Student(String),
    /// Only those for this standard, if one is given, and ticked for the student.
    ListLessons(Option<String>, RunOptions),
    /// A built-in lesson's name or number, or a file.
    TakeLesson(String, RunOptions),
    Replay(String, Pace),
    CheckLesson(String),
    /// With no practice to fill it, a starter.
    NewLesson(String, Option<Practice>, RunOptions),
    Practise(Practice, RunOptions),
    /// With no name, whoever is signed in, or else everyone.
    Progress {
        name: String,
        as_json: bool,
    },
    Save(String),
    Resume(String),
    /// Start a game, with the cards in the file that `--deck` names if it names one.
    Play(Box<Setup>),
    Serve,
}

/// Who takes a lesson or practice, and how its made-up exercises are chosen.
#[derive(Clone, Debug, Default)]
pub(crate) struct RunOptions {
    pub(crate) student: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) max_denominator: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    AllAtOnce,
    /// Someone is reading along, so there are pauses.
    WithPauses,
    /// A page shows one move or one question at a time.
    MoveByMove,
}

/// The options on a line, each with its value.
struct GivenOptions(Vec<(String, String)>);

impl GivenOptions {
    fn of(options: Vec<(String, String)>, known: &[&str]) -> Result<Self, Refusal> {
        match options.iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, _)) if known.is_empty() => {
                Err(Refusal::unreadable(format!("This takes no options. Take out --{name}.")))
            }
            Some((name, _)) => Err(Refusal::unreadable(format!(
                "This has no option --{name}. It has {}.",
                listed(known.iter().map(|known| format!("--{known}")), "and")
            ))),
            None => Ok(Self(options)),
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    fn number<T: FromStr + PartialOrd + std::fmt::Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Refusal> {
        let problem = || {
            Refusal::unreadable(format!(
                "--{name} takes a whole number from {} to {}.",
                range.start(),
                range.end()
            ))
        };
        self.get(name)
            .map(|text| {
                text.parse().ok().filter(|number| range.contains(number)).ok_or_else(problem)
            })
            .transpose()
    }

    fn practice(&self, words: &str, most: usize) -> Result<Practice, Refusal> {
        let practice = Practice::read(words).map_err(Refusal::misreading)?;
        let (count, level) = (self.number("count", 1..=most)?, self.number("level", 1..=LEVELS)?);
        practice.with(count, level).map_err(Refusal::misreading)
    }

    fn numbers(&self) -> Result<RunOptions, Refusal> {
        Ok(RunOptions {
            student: self.get("student").map(String::from),
            seed: self.number("seed", 0..=u64::MAX)?,
            max_denominator: self.number("max-denominator", DENOMINATORS)?,
        })
    }
}

impl SessionCommand {
    /// Reads what follows `lesson`.
    pub(super) fn lesson(rest: Text<'_>) -> Result<Self, Refusal> {
        let (words, options) = rest.options()?;
        let (action, name) = Text::new(words).first_word();
        let named = |example| Ok::<_, Refusal>(name.required(example)?.unquoted().to_owned());
        let action = action.text.to_lowercase();
        let known: &[&str] = match action.as_str() {
            "" | "list" => &["standard", "student"],
            "check" => &[],
            "new" => &["topic", "count", "level", "seed", "max-denominator"],
            "replay" => &["step"],
            _ => &["student", "seed", "max-denominator"],
        };
        let given = GivenOptions::of(options, known)?;
        Ok(match action.as_str() {
            "" | "list" => {
                Self::ListLessons(given.get("standard").map(String::from), given.numbers()?)
            }
            "check" => Self::CheckLesson(named("lesson check my.frax")?),
            "new" => {
                let practice = given
                    .get("topic")
                    .map(|topic| given.practice(topic, MAX_GENERATED))
                    .transpose()?;
                if practice.is_none() && !given.0.is_empty() {
                    return Err(Refusal::unreadable(
                        "Say what the questions are about, like: --topic adding",
                    ));
                }
                Self::NewLesson(named("lesson new my.frax")?, practice, given.numbers()?)
            }
            "replay" => Self::Replay(
                named("lesson replay nim")?,
                given.get("step").map_or(Pace::AllAtOnce, |_| Pace::WithPauses),
            ),
            "run" => Self::TakeLesson(named("lesson run nim")?, given.numbers()?),
            _ => Self::TakeLesson(words.to_owned(), given.numbers()?),
        })
    }

    pub(super) fn practice(rest: Text<'_>) -> Result<Self, Refusal> {
        let (words, options) = rest.options()?;
        let given =
            GivenOptions::of(options, &["count", "level", "student", "seed", "max-denominator"])?;
        Ok(Self::Practise(given.practice(words, usize::MAX)?, given.numbers()?))
    }

    pub(super) fn placement(rest: Text<'_>) -> Result<Self, Refusal> {
        let given = GivenOptions::of(rest.options()?.1, &["student", "seed", "max-denominator"])?;
        Ok(Self::Practise(Practice::PLACEMENT, given.numbers()?))
    }

    pub(super) fn progress(rest: Text<'_>) -> Result<Self, Refusal> {
        let (name, options) = rest.options()?;
        let json = GivenOptions::of(options, &["json"])?.get("json").map(String::from);
        let name = [name, json.as_deref().unwrap_or_default()].concat();
        Ok(Self::Progress { name, as_json: json.is_some() })
    }
}
