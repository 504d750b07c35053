//! An assignment's report for the terminal, in pieces so that a big class is never held as one string.

use std::ops::Range;

use super::Style;
use super::queries::some_names;
use super::text::clip;
use crate::class::{Report, Reteach, word_for};
use crate::engine::Tone;
use crate::proof::Verdict;
use crate::words::counted;

const ROWS_IN_A_TABLE: usize = 500;
/// With more exercises than this, the grid has only totals.
const MAX_GRID_COLUMNS: usize = 60;

pub(super) const LEGEND: [Option<Verdict>; 5] = [
    Some(Verdict::Correct),
    Some(Verdict::Incomplete),
    Some(Verdict::Wrong),
    Some(Verdict::Unreadable),
    None,
];

pub(crate) fn sign(verdict: Option<Verdict>, ascii: bool) -> &'static str {
    match (verdict, ascii) {
        (Some(Verdict::Correct), false) => "✓",
        (Some(Verdict::Correct), true) => "Y",
        (Some(Verdict::Incomplete), _) => "~",
        (Some(Verdict::Wrong), false) => "✗",
        (Some(Verdict::Wrong), true) => "X",
        (Some(Verdict::Unreadable), _) => "?",
        (None, _) => "-",
    }
}

/// "9 students, 54 answers"
pub(super) fn headcount(report: &Report<'_>) -> String {
    format!(
        "{}, {}",
        counted(report.students.len(), "student"),
        counted(report.cells.len(), "answer")
    )
}

fn grid_width(report: &Report<'_>) -> usize {
    if report.columns.len() > MAX_GRID_COLUMNS { 0 } else { report.columns.len() }
}

/// The columns of each table of the grid. There is always one table, if only for the totals.
pub(super) fn column_blocks(
    report: &Report<'_>,
    in_a_table: usize,
) -> impl Iterator<Item = Range<usize>> + use<> {
    let width = grid_width(report);
    (0..width.max(1)).step_by(in_a_table).map(move |first| first..width.min(first + in_a_table))
}

impl Style {
    pub(crate) fn report(self, report: &Report<'_>) -> impl Iterator<Item = String> {
        let (in_a_table, filed) =
            ((self.width.saturating_sub(32) / 5).max(1), report.filed.as_ref());
        let grids = column_blocks(report, in_a_table).flat_map(move |block| {
            let firsts = (0..report.students.len()).step_by(ROWS_IN_A_TABLE);
            firsts.map(move |first| self.grid(report, first, block.clone()))
        });
        let labels = report.columns.iter().take(grid_width(report)).zip(1..);
        let key: Vec<String> = labels
            .filter(|(label, number)| **label != number.to_string())
            .map(|(label, number)| format!("{number} {label}"))
            .collect();
        let legend = LEGEND
            .map(|verdict| {
                format!("{} {}", sign(verdict, self.for_marks().ascii), word_for(verdict))
            })
            .join("   ");
        let under = [key.join(", "), legend].into_iter().filter(|line| !line.is_empty());
        [self.paragraph(Tone::Title, &headcount(report))]
            .into_iter()
            .chain(grids)
            .chain(under.map(move |line| self.paragraph(Tone::Plain, &line)))
            .chain([self.reteach(&report.to_reteach(), &report.right_but_not_shown())])
            .chain([
                self.for_the_teacher(report.for_the_teacher(), filed.map(|it| it.class.as_str()))
            ])
            .chain([self.notes(&report.notes)])
            .chain(filed.map(|filed| self.filed(filed)))
    }

    fn grid(self, report: &Report<'_>, first: usize, columns: Range<usize>) -> String {
        let students = &report.students;
        let last = students.len().min(first + ROWS_IN_A_TABLE);
        let rows = (first..last).map(|student| {
            let signs = report
                .row(student, columns.clone())
                .into_iter()
                .map(|mark| sign(mark.verdict, self.for_marks().ascii).to_owned());
            let total = format!("{} of {}", report.total(student), report.out_of(student));
            [clip(students[student].chars(), 60)].into_iter().chain(signs).chain([total]).collect()
        });
        let totals = (last == students.len() && !columns.is_empty()).then(|| {
            let totals = report.column_totals();
            ["Correct".to_owned()]
                .into_iter()
                .chain(totals[columns.clone()].iter().map(usize::to_string))
                .chain([String::new()])
                .collect()
        });
        let numbers: Vec<String> = columns.clone().map(|column| (column + 1).to_string()).collect();
        let header: Vec<&str> = ["Student"]
            .into_iter()
            .chain(numbers.iter().map(String::as_str))
            .chain(["Total"])
            .collect();
        self.table(&header, rows.chain(totals))
    }

    /// `unshown` were right, but did not show why.
    pub(super) fn reteach(self, mistakes: &[Reteach<'_>], unshown: &[&str]) -> String {
        let mut text = self.paragraph(Tone::Title, "What to reteach");
        for Reteach { mistake, times, students, example } in mistakes {
            let heading =
                format!("{}: {} ({})", mistake.name, mistake.summary, counted(*times, "time"));
            let example = example.as_ref().map(|it| format!("\nExample: {it}")).unwrap_or_default();
            let advice =
                format!("Who: {}{example}\nTry: {}", some_names(students), mistake.reteach);
            text +=
                &(self.paragraph(Tone::Question, &heading) + &self.paragraph(Tone::Maths, &advice));
        }
        if !unshown.is_empty() {
            text += &(self.paragraph(Tone::Question, "Right, but did not show why")
                + &self.paragraph(Tone::Maths, &format!("Who: {}", some_names(unshown))));
        } else if mistakes.is_empty() {
            text += &self.paragraph(Tone::Plain, "No named mistake was made.");
        }
        text
    }

    fn notes(self, notes: &[String]) -> String {
        if notes.is_empty() {
            return String::new();
        }
        self.paragraph(Tone::Title, "About the file")
            + &self.paragraph(Tone::Plain, &notes.join("\n"))
    }
}
