//! `frax play` and `frax solve`, and the files that games use.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches};

use super::lesson_check::describe_fault;
use super::{Exit, Failure, Outcome, Screen, files};
use crate::engine::{Engine, Refusal, Reply, SAVED_GAME, Tone, analysis};
use crate::games::frax::Deck;
use crate::games::{OPTIONS, Setup};
use crate::lesson::{Lesson, read_deck, resume};
use crate::render::json;

/// The options in [`OPTIONS`] that were given, as clap arguments.
#[derive(Clone)]
pub(super) struct GameOptions(Vec<(String, String)>);

impl clap::Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(OPTIONS.iter().map(|spec| {
            let heading = match spec.games {
                [] => "Every game",
                ["frax"] => "FRAX",
                _ => "Rack games",
            };
            let arg = Arg::new(spec.name).long(spec.name).help(spec.help).help_heading(heading);
            match spec.value {
                Some(example) => arg.value_name(example),
                None => arg.action(ArgAction::Set).num_args(0).default_missing_value(""),
            }
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = OPTIONS.iter().filter_map(|spec| {
            Some((spec.name.to_owned(), matches.get_one::<String>(spec.name)?.clone()))
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}

#[derive(clap::Args)]
pub(super) struct PlayArgs {
    /// frax, nim, oddly or sliders
    #[arg(required_unless_present = "resume")]
    game: Option<String>,
    /// Pick up a game that was saved with `save FILE`
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(clap::Args)]
pub(super) struct SolveArgs {
    /// nim, oddly or sliders
    game: String,
    /// Moves to make first, like "slide 1; slide 2"
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    /// Print the outcome and the best moves as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Message(refusal.message)
    }
}

impl PlayArgs {
    /// Sets the game up in `engine`.
    pub(super) fn start(&self, engine: &mut Engine) -> Outcome<Reply> {
        match &self.resume {
            Some(_) if !self.options.0.is_empty() => {
                Err(Failure::because("a saved game has its own options, so give --resume alone"))
            }
            Some(path) => resume_from(path, engine),
            None => {
                let setup =
                    Setup::read(self.game.as_deref().unwrap_or_default(), self.options.0.clone())
                        .map_err(|error| Failure::Message(error.to_string()))?;
                start(&setup, engine)
            }
        }
    }
}

pub(super) fn start(setup: &Setup, engine: &mut Engine) -> Outcome<Reply> {
    let deck = setup.options.get("deck").map(|file| load_deck(Path::new(file))).transpose()?;
    Ok(engine.play(setup, deck.as_ref())?)
}

pub(super) fn load_deck(path: &Path) -> Outcome<Deck> {
    let deck = read_deck(&files::read_text(path)?)
        .map_err(|fault| Failure::Message(describe_fault(&path.display().to_string(), &fault)))?;
    if deck.lines().is_empty() {
        return Err(Failure::because(format!(
            "{} has no deck lines, like: deck frax: 6 each of 1/2, 1/4",
            path.display()
        )));
    }
    Ok(deck)
}

pub(super) fn resume_from(path: &Path, engine: &mut Engine) -> Outcome<Reply> {
    let text = files::read_text(path)?;
    let mut saved = resume(&Lesson::read(&text))
        .map_err(|fault| Failure::Message(describe_fault(&path.display().to_string(), &fault)))?;
    let reply = saved
        .go_live()
        .map_err(|_| Failure::because(format!("{} has no game in it", path.display())))?;
    *engine = saved;
    Ok(reply)
}

/// Writes a saved game, but never over a file that holds anything else.
pub(super) fn save(path: &Path, lesson: &str) -> Outcome<Reply> {
    let is_replaceable = |old: String| {
        old.is_empty()
            || old.contains(SAVED_GAME)
                && !old.to_lowercase().lines().any(|line| line.trim_start().starts_with("say"))
    };
    if path.is_file() && !files::read_text(path).is_ok_and(is_replaceable) {
        return Err(Failure::because(format!(
            "{} holds something other than a saved game, so I left it alone. Choose another name.",
            path.display()
        )));
    }
    files::write_text(path, lesson)?;
    Ok(Reply::saying(
        Tone::Plain,
        format!("Saved. To pick it up later: frax play --resume \"{}\"", path.display()),
    ))
}

pub(super) fn solve(args: &SolveArgs, screen: &mut Screen) -> Outcome {
    let mut options = args.options.0.clone();
    if options.iter().all(|(name, _)| name != "players") {
        options.push(("players".to_owned(), "Player 1,Player 2".to_owned()));
    }
    let mut engine = Engine::scripted();
    engine.play(
        &Setup::read(&args.game, options).map_err(|error| Failure::Message(error.to_string()))?,
        None,
    )?;
    let not_a_rack_game = || Failure::because("solve takes nim, oddly or sliders");
    engine.rack(None).ok_or_else(not_a_rack_game)?;
    for line in args
        .after
        .iter()
        .flat_map(|moves| moves.split([';', ',', '\n']))
        .map(str::trim)
        .filter(|line| !line.is_empty())
    {
        let (before, played) = (engine.moves_made(), engine.feed(line));
        if played.is_err() || engine.moves_made() != before + 1 {
            let why =
                played.map_or_else(|refusal| refusal.message, |_| "That is not a move.".to_owned());
            return Err(Failure::because(format!("in --after, at \"{line}\": {why}")));
        }
    }
    let (puzzle, players) = engine.rack(None).ok_or_else(not_a_rack_game)?;
    if args.json {
        screen.json(&json::Solved::from(&puzzle))?
    } else {
        screen.show(&analysis(&puzzle, players))?
    }
    Ok(Exit::Fine)
}
