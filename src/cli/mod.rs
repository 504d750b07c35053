//! The command line: arguments, the terminal and files.

mod check;
mod keyboard;
mod lines;
mod outcome;
mod prompt;
mod screen;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use outcome::{Exit, Failure, Outcome};
use screen::Screen;

/// Checks fraction working step by step. With no command, opens the prompt.
#[derive(Parser)]
#[command(name = "frax", version, max_term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Draw with ASCII alone, for screen readers and old consoles
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Judge a proof, or a file of them
    Check(check::Args),
}

/// Runs the `frax` command.
pub fn main() -> ExitCode {
    let cli = match parse(std::env::args_os().collect()) {
        Ok(cli) => cli,
        Err(error) => {
            let failed = error.print().is_err() || error.use_stderr();
            return ExitCode::from(if failed { Exit::Trouble } else { Exit::Fine } as u8);
        }
    };
    let mut screen = Screen::new(cli.ascii);
    let outcome = run(&cli, &mut screen).and_then(|exit| Ok(screen.flush().map(|()| exit)?));
    let exit = outcome.unwrap_or_else(|failure| {
        // Whoever closed the pipe has all that they wanted.
        if !matches!(&failure, Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe) {
            screen.warn(&format!("frax: {failure}"));
        }
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}

fn run(cli: &Cli, screen: &mut Screen) -> Outcome {
    match &cli.command {
        None => prompt::run(screen),
        Some(Command::Check(args)) => check::run(args, screen),
    }
}

/// Working may start with a minus sign, so clap would take a mistyped `--option` for working.
/// Parsing first with no such working allowed gets its "did you mean" back.
fn parse(args: Vec<OsString>) -> Result<Cli, clap::Error> {
    let is_option = |arg: &str| {
        arg.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))
    };
    let cli = Cli::try_parse_from(&args);
    let working = cli.as_ref().map(|cli| match &cli.command {
        Some(Command::Check(args)) => args.proof.as_deref(),
        None => None,
    });
    if !matches!(working, Ok(working) if !working.is_some_and(is_option)) {
        let no_hyphens =
            |arg: clap::Arg| if arg.is_positional() { arg.allow_hyphen_values(false) } else { arg };
        let strict = Cli::command().mut_subcommands(|command| command.mut_args(no_hyphens));
        let options_only = args
            .iter()
            .filter(|arg| arg.to_str().is_none_or(|arg| !arg.starts_with('-') || is_option(arg)));
        if let Err(error) = strict.try_get_matches_from(options_only)
            && error.kind() == clap::error::ErrorKind::UnknownArgument
        {
            return Err(error);
        }
    }
    cli
}
