//! `frax serve`, and `serve` at the prompt.

use super::outcome::{Failure, Outcome};
use super::screen::Screen;

/// FRAX on a telephone's keys. A page finds a restarted server only at the same port.
const USUAL_PORT: u16 = 3729;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The port to listen on, or 0 for any free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub(super) const AT_THE_PROMPT: Args = Args { port: USUAL_PORT, no_open: false };

#[cfg(feature = "serve")]
pub(super) fn run(args: &Args, screen: &mut Screen) -> Outcome {
    use crate::engine::Tone;

    let server = crate::serve::Server::listen(args.port).map_err(Failure::because)?;
    screen.write(&format!("{}\n", server.url()))?;
    screen.say(Tone::Note, "frax is at that address. Leave this window open; Ctrl+C stops it.")?;
    screen.flush()?;
    if !args.no_open && open::that_detached(server.url()).is_err() {
        screen.warn("frax: no browser could be opened, so type that address into one");
    }
    let open_book = || Ok(super::records::Records::open()?.book()?);
    server.run(|| Box::new(super::disk::Disk), open_book).map_err(Failure::because)?;
    Ok(super::outcome::Exit::Fine)
}

#[cfg(not(feature = "serve"))]
pub(super) fn run(_: &Args, _: &mut Screen) -> Outcome {
    Err(Failure::because("this frax was built without its serve feature"))
}
