//! Events as lines for a terminal. Colour is always written; the output stream strips it where unwanted.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use crate::engine::{Body, Tone};
use crate::syntax::Span;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) ascii: bool,
    pub(crate) width: usize,
}

impl Style {
    pub(crate) fn body(self, body: &Body) -> String {
        match body {
            Body::Text(tone, text) => self.paragraph(*tone, text),
            Body::Examples(rows) => {
                self.columns(rows.iter().map(|(typed, does)| vec![typed.clone(), does.clone()]))
            }
            Body::Pointer(line, place) => self.pointer(line, *place),
        }
    }

    pub(super) fn pick(self, fancy: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { fancy }
    }

    /// Text that cannot move the cursor or reorder the line, with frax's own signs in ASCII if wanted.
    pub(crate) fn plain(self, text: &str) -> String {
        let mut plain = String::with_capacity(text.len());
        for c in text.chars() {
            match c {
                '÷' if self.ascii => plain.push(':'),
                '\n' => plain.push(c),
                '\t' => plain.push(' '),
                '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => plain.push('?'),
                _ if c.is_control() => plain.push('?'),
                _ => plain.push(c),
            }
        }
        plain
    }

    pub(crate) fn paragraph(self, tone: Tone, text: &str) -> String {
        let bold = anstyle::Style::new().bold();
        let (lead, colour) = match tone {
            Tone::Plain => ("", anstyle::Style::new()),
            Tone::Title | Tone::Question => ("", bold),
            Tone::Maths => ("    ", anstyle::Style::new()),
            Tone::TrueStep => (self.pick("  ✓ ", "  yes: "), AnsiColor::Green.on_default()),
            Tone::FalseStep => (self.pick("  ✗ ", "  no: "), AnsiColor::Red.on_default()),
            Tone::Success => ("", AnsiColor::Green.on_default().bold()),
            Tone::Problem => ("", AnsiColor::Red.on_default()),
            Tone::Note => ("  Note: ", AnsiColor::Cyan.on_default()),
        };
        let hanging = " ".repeat(lead.width());
        let options = textwrap::Options::new(self.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(lead)
            .subsequent_indent(&hanging);
        let text = glue_mixed_numbers(&self.plain(text));
        let lines = textwrap::wrap(&text, options);
        lines
            .iter()
            .map(|line| format!("{colour}{}{colour:#}\n", line.replace(GLUE, " ")))
            .collect()
    }

    /// The part of `line` around `place`, with carets under the place.
    fn pointer(self, line: &str, place: Span) -> String {
        let room = self.width.saturating_sub(8).max(12);
        let part = |start, end| self.plain(Span { start, end }.text_in(line));
        let (before, marked, after) =
            (part(0, place.start), part(place.start, place.end), part(place.end, line.len()));
        let first_line = |text: &str| text.lines().next().unwrap_or_default().to_owned();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let wanted = first_line(&marked).width().clamp(1, room / 2);
        let kept: String = clip(before.chars().rev(), room - wanted).chars().rev().collect();
        let lead = if kept.len() < before.len() { format!("...{kept}") } else { kept };
        let rest =
            clip(first_line(&(marked + &after)).chars(), (room + 3).saturating_sub(lead.width()));
        let red = AnsiColor::Red.on_default();
        format!(
            "  {lead}{rest}\n  {}{red}{}{red:#}\n",
            " ".repeat(lead.width()),
            "^".repeat(wanted)
        )
    }
}

/// As many characters as fit in `width` columns.
pub(super) fn clip(chars: impl Iterator<Item = char>, width: usize) -> String {
    let mut used = 0;
    let fits = |c: &char| {
        used += unicode_width::UnicodeWidthChar::width(*c).unwrap_or(1);
        used <= width
    };
    chars.take_while(fits).collect()
}

const GLUE: char = '\u{A0}';

/// Keeps a line from breaking between the 1 and the 1/5 of a mixed number.
fn glue_mixed_numbers(text: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_digit =
        |index: Option<usize>| index.and_then(|i| chars.get(i)).is_some_and(char::is_ascii_digit);
    let glued = |(i, c): (usize, &char)| {
        if *c == ' ' && is_digit(i.checked_sub(1)) && is_digit(Some(i + 1)) { GLUE } else { *c }
    };
    chars.iter().enumerate().map(glued).collect()
}
