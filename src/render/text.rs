//! Paragraphs for a terminal. Colour is always written; the output stream strips it where unwanted.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use crate::engine::Tone;
use crate::syntax::{Message, Piece};

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) ascii: bool,
    pub(crate) width: usize,
}

impl Style {
    pub(super) fn pick(self, fancy: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { fancy }
    }

    /// The fonts of the old Windows console draw a tick and a cross as the same box.
    pub(super) fn for_marks(self) -> Self {
        Self { ascii: self.ascii || cfg!(windows), ..self }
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

    pub(super) fn message(self, tone: Tone, message: &Message) -> String {
        self.paragraph(tone, &glued(message))
    }

    pub(crate) fn paragraph(self, tone: Tone, text: &str) -> String {
        let bold = anstyle::Style::new().bold();
        let (lead, colour) = match tone {
            Tone::Plain | Tone::Move | Tone::Advice => ("", anstyle::Style::new()),
            Tone::Title | Tone::Question => ("", bold),
            Tone::Maths => ("    ", anstyle::Style::new()),
            Tone::Success => ("", AnsiColor::Green.on_default().bold()),
            Tone::Problem | Tone::Warning => ("", AnsiColor::Red.on_default()),
            Tone::Hint => ("Hint: ", AnsiColor::Cyan.on_default()),
            Tone::Typed | Tone::Setup => ("> ", anstyle::Style::new().dimmed()),
            Tone::Note => ("  Note: ", AnsiColor::Cyan.on_default()),
        };
        let gap = if tone == Tone::Title { "\n" } else { "" };
        format!("{gap}{}", self.wrapped(lead, colour, text))
    }

    pub(super) fn wrapped(self, lead: &str, colour: anstyle::Style, text: &str) -> String {
        let hanging = " ".repeat(lead.width());
        let options = textwrap::Options::new(self.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(lead)
            .subsequent_indent(&hanging);
        let text = self.plain(text);
        let line = |line: &std::borrow::Cow<'_, str>| {
            format!("{colour}{}{colour:#}\n", line.replace(GLUE, " "))
        };
        textwrap::wrap(&text, options).iter().map(line).collect()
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

pub(super) const GLUE: char = '\u{A0}';

/// A message's text, with [`GLUE`] for the spaces in its mathematics at which no line may break.
pub(super) fn glued(message: &Message) -> String {
    let text = |piece: &Piece| match piece {
        Piece::Maths(expr) => glue_maths(&expr.to_string()),
        other => other.to_string(),
    };
    message.pieces().iter().map(text).collect()
}

/// Keeps a line from breaking inside a mixed number, or inside a short sum.
fn glue_maths(text: &str) -> String {
    const LONGEST_SUM: usize = 18;
    let is_sign = |word: &str| ["+", "-", "x", "÷", ":"].contains(&word);
    let (mut glued, mut run, mut before) = (String::new(), 0, "");
    for (index, word) in text.split(' ').enumerate() {
        let (after_digit, at_digit) = (
            before.ends_with(|c: char| c.is_ascii_digit()),
            word.starts_with(|c: char| c.is_ascii_digit()),
        );
        let in_sum = run + word.len() < LONGEST_SUM
            && (after_digit && is_sign(word) || at_digit && is_sign(before));
        let sticks = in_sum || after_digit && at_digit && word.contains('/');
        run = if sticks { run + 1 + word.len() } else { word.len() };
        glued.extend((index > 0).then_some(if sticks { GLUE } else { ' ' }));
        glued.push_str(word);
        before = word;
    }
    glued
}
