//! Fraction bars, the number rack and the score table, drawn in characters.

use anstyle::AnsiColor;
use unicode_width::UnicodeWidthStr;

use super::Style;
use super::text::clip;
use crate::engine::{Bar, Score, Tone};
use crate::games::rack::{BEADS_ON_A_ROD, Row};
use crate::number::Number;

/// Below this many columns, pictures are drawn more tightly.
const NARROW: usize = 50;

/// How many of `columns` stand for `value`, when all of them stand for `most`.
fn scaled(value: &Number, most: &Number, columns: usize) -> usize {
    let exact = (value * &Number::from(columns as i64)).checked_div(most);
    exact.and_then(|exact| usize::try_from(exact.round().to_i64()?).ok()).unwrap_or(0).min(columns)
}

impl Style {
    pub(super) fn bars(self, bars: &[Bar], goal: Option<&Number>) -> String {
        let labels: Vec<String> = bars
            .iter()
            .map(|bar| clip(self.plain(&bar.label.to_string()).chars(), (self.width / 4).max(12)))
            .collect();
        let margin = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 2;
        let most = bars.iter().map(|bar| &bar.to).fold(&Number::ONE, Ord::max);
        let columns = self.width.saturating_sub(margin + 6).min(60);
        let goal_column = goal.map(|goal| scaled(goal, most, columns));
        // A close round must not look like an equal one.
        let column = |value: &Number| match (scaled(value, most, columns), goal.zip(goal_column)) {
            (at, Some((goal, line))) if at == line && value < goal => at.saturating_sub(1),
            (at, Some((goal, line))) if at == line && value > goal => at + 1,
            (at, _) => at,
        };
        let colours = [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green];
        let mut picture = String::new();
        for ((bar, label), colour) in bars.iter().zip(&labels).zip(colours.iter().cycle()) {
            let (from, to) = (column(&bar.from), column(&bar.to));
            let pieces = (&(&bar.to - &bar.from) * &bar.pieces_in_one)
                .to_i64()
                .and_then(|count| usize::try_from(count).ok());
            let length = to.saturating_sub(from);
            let pieces = pieces.filter(|count| *count <= length).unwrap_or(1);
            let shade = |at: usize| {
                let piece = (at * 2 + 1) * pieces / (length * 2);
                if piece.is_multiple_of(2) { self.pick("█", "#") } else { self.pick("▒", "=") }
            };
            let (fill, colour) = ((0..length).map(shade).collect::<String>(), colour.on_default());
            let line = goal_column
                .filter(|line| *line >= to)
                .map(|line| format!("{}{}", " ".repeat(line - to), self.pick("│", "|")));
            let pad = " ".repeat(margin - label.width());
            picture += &format!(
                "{pad}{label} {}{colour}{fill}{colour:#}{}\n",
                " ".repeat(from),
                line.unwrap_or_default()
            );
        }
        picture + &" ".repeat(margin + 1) + &axis(most, columns) + "\n"
    }

    pub(super) fn rack(self, rows: &[Row]) -> String {
        let mut picture = String::new();
        for row in rows {
            let rods: Vec<String> = row.rods().iter().map(|rod| self.rod(rod)).collect();
            let caption = self.plain(&row.caption);
            let fits_beside =
                caption.width() + 2 * self.bead_width() * BEADS_ON_A_ROD + 6 <= self.width;
            picture += &rods.join("\n");
            picture += &if fits_beside {
                format!("  {caption}\n")
            } else {
                format!("\n{}", self.paragraph(Tone::Maths, &caption))
            };
        }
        picture
    }

    fn bead_width(self) -> usize {
        if self.width < NARROW { 1 } else { 2 }
    }

    /// One rod: five red beads then five white, each at the left (0), in the middle (1) or at the right (2).
    fn rod(self, groups: &[usize]) -> String {
        let (red, space) = (AnsiColor::Red.on_default(), " ".repeat(self.bead_width() - 1));
        let bead = |index: usize| match index < BEADS_ON_A_ROD / 2 {
            true => format!("{red}{}{red:#}{space}", self.pick("●", "@")),
            false => format!("{}{space}", self.pick("○", "O")),
        };
        let group = |wanted: usize| {
            (0..groups.len()).filter(|index| groups[*index] == wanted).map(bead).collect::<String>()
        };
        let slack = (BEADS_ON_A_ROD + 6 - groups.len()) * self.bead_width();
        let wire = |length: usize| self.pick("─", "-").repeat(length);
        let (open, close) = (self.pick("├", "|"), self.pick("┤", "|"));
        format!(
            "  {open}{}{}{}{}{}{close}",
            group(0),
            wire(slack / 2),
            group(1),
            wire(slack - slack / 2),
            group(2)
        )
    }

    pub(super) fn scores(self, scores: &[Score]) -> String {
        let most = scores.iter().map(|score| &score.score).fold(&Number::ONE, Ord::max);
        let row = |Score { rank, name, score, bonuses }: &Score| {
            let bar = self.pick("█", "#").repeat(scaled(score, most, self.width * 3 / 10));
            vec![rank.to_string(), name.clone(), score.mixed(), bonuses.to_string(), bar]
        };
        if self.width < NARROW {
            return self.columns(scores.iter().map(|score| row(score)[1..3].to_vec()));
        }
        self.table(&["", "Player", "Score", "BONUS", ""], scores.iter().map(row))
    }
}

/// The whole numbers along a bar, as many as there is room for.
fn axis(most: &Number, columns: usize) -> String {
    let mut axis = String::new();
    for whole in (0..=columns as i64).map(Number::from).take_while(|whole| whole <= most) {
        let at = scaled(&whole, most, columns);
        if axis.is_empty() || at > axis.len() + 1 {
            axis = format!("{axis:<at$}{whole}");
        }
    }
    axis
}
