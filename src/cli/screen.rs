//! Standard output, with colour only where it is wanted.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use crate::engine::{Body, Reply, Tone};
use crate::render::{Style, write_json};

const WIDEST: usize = 80;
const NARROWEST: usize = 20;

pub(super) struct Screen {
    pub(super) style: Style,
    out: BufWriter<Stdout>,
    colour: bool,
}

impl Screen {
    pub(super) fn new(ascii: bool) -> Self {
        let columns = terminal_size::terminal_size_of(io::stdout())
            .map_or(WIDEST, |(width, _)| width.0.into());
        // anstream colours even a dumb terminal where `CI` or `CLICOLOR` is set.
        // An old Windows console shows colour codes as text unless it can be switched over.
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never
            && (anstyle_query::term_supports_color() || anstyle_query::clicolor_force())
            && anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        Self { style: Style { ascii, width: columns.clamp(NARROWEST, WIDEST) }, out, colour }
    }

    /// Writes text that `render` made.
    pub(super) fn write(&mut self, text: &str) -> io::Result<()> {
        if self.colour {
            self.out.write_all(text.as_bytes())
        } else {
            write!(self.out, "{}", anstream::adapter::strip_str(text))
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: &str) -> io::Result<()> {
        self.write(&self.style.paragraph(tone, text))
    }

    pub(super) fn show(&mut self, reply: &Reply) -> io::Result<()> {
        reply.events.iter().try_for_each(|event| self.body(&event.body))
    }

    pub(super) fn body(&mut self, body: &Body) -> io::Result<()> {
        if let Body::Text(Tone::Warning, warning) = body {
            self.warn(&format!("frax: warning: {warning}"));
            return Ok(());
        }
        self.write(&self.style.body(body))
    }

    /// Writes a control code that must reach the terminal even with colour off.
    pub(super) fn control(&mut self, code: &str) -> io::Result<()> {
        anstyle_query::windows::enable_ansi_colors();
        self.out.write_all(code.as_bytes())?;
        self.out.flush()
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        write_json(&mut self.out, value)?;
        self.out.write_all(b"\n")
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Writes to standard error, after whatever came before. If that fails there is nowhere left to say so.
    pub(super) fn warn(&mut self, message: &str) {
        let _ = self.out.flush();
        // A log or a search wants each message on one line.
        let text = if io::stderr().is_terminal() {
            self.style.paragraph(Tone::Plain, message)
        } else {
            self.style.plain(message) + "\n"
        };
        let _ = io::stderr().write_all(text.as_bytes());
    }
}
