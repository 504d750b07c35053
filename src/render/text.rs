//! Events as lines for a terminal. Colour is always written; the output stream strips it where unwanted.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::pointer::pointer;
use crate::engine::{Body, Tone};
use crate::proof::Solution;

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
            Body::Pointer(line, place) => {
                pointer(line, *place, self.width, |text| self.plain(text))
            }
            Body::Worked(solution) => self.worked(solution),
            Body::Bars(bars, goal) => self.bars(bars, goal.as_ref()),
            Body::Picture(picture) => self.picture(picture),
            Body::Rack(rows) => self.rack(rows),
            Body::Scores(scores) => self.scores(scores),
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
            Tone::Plain | Tone::Advice => ("", anstyle::Style::new()),
            Tone::Title | Tone::Question => ("", bold),
            Tone::Maths => ("    ", anstyle::Style::new()),
            Tone::TrueStep => (self.pick("  ✓ ", "  yes: "), AnsiColor::Green.on_default()),
            Tone::FalseStep => (self.pick("  ✗ ", "  no: "), AnsiColor::Red.on_default()),
            Tone::Success => ("", AnsiColor::Green.on_default().bold()),
            Tone::Problem => ("", AnsiColor::Red.on_default()),
            Tone::Hint => ("Hint: ", AnsiColor::Cyan.on_default()),
            Tone::Typed => ("> ", anstyle::Style::new().dimmed()),
            Tone::Note => ("  Note: ", AnsiColor::Cyan.on_default()),
        };
        let hanging = " ".repeat(lead.width());
        let options = textwrap::Options::new(self.width)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .initial_indent(lead)
            .subsequent_indent(&hanging);
        let text = glue_maths(&self.plain(text));
        let lines = textwrap::wrap(&text, options);
        let gap = if tone == Tone::Title { "\n" } else { "" };
        lines.iter().fold(gap.to_owned(), |text, line| {
            format!("{text}{colour}{}{colour:#}\n", line.replace(GLUE, " "))
        })
    }

    /// One step a line, with its method beside it.
    fn worked(self, solution: &Solution) -> String {
        let rows = solution.chains.iter().flat_map(|chain| {
            let steps = chain.steps.iter().map(|step| {
                (format!("{} {}", step.relation, step.result), step.method.to_string())
            });
            std::iter::once((chain.start.to_string(), String::new())).chain(steps)
        });
        self.columns(rows.map(|(maths, method)| vec![glue_maths(&maths), glue_maths(&method)]))
            .replace(GLUE, " ")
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
