//! A class's report for the terminal, in pieces so that a big class is never held as one string.

use std::ops::Range;

use super::Style;
use super::queries::some_names;
use super::text::clip;
use crate::engine::Tone;
use crate::grade::{Class, Filed, Report};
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

pub(super) fn word_for(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("blank", Verdict::word)
}

pub(super) fn sign(verdict: Option<Verdict>, ascii: bool) -> &'static str {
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
pub(super) fn headcount(class: &Class) -> String {
    format!(
        "{}, {}",
        counted(class.students.len(), "student"),
        counted(class.answers.len(), "answer")
    )
}

fn grid_width(class: &Class) -> usize {
    if class.columns.len() > MAX_GRID_COLUMNS { 0 } else { class.columns.len() }
}

/// The columns of each table of the grid. There is always one table, if only for the totals.
pub(super) fn column_blocks(
    class: &Class,
    in_a_table: usize,
) -> impl Iterator<Item = Range<usize>> {
    let width = grid_width(class);
    (0..width.max(1)).step_by(in_a_table).map(move |first| first..width.min(first + in_a_table))
}

impl Style {
    pub(crate) fn class(
        self,
        report: &Report<'_>,
        filed: Option<&Filed>,
    ) -> impl Iterator<Item = String> {
        let class = report.class;
        let in_a_table = (self.width.saturating_sub(32) / 5).max(1);
        let grids = column_blocks(class, in_a_table).flat_map(move |block| {
            (0..class.students.len())
                .step_by(ROWS_IN_A_TABLE)
                .map(move |first| self.grid(report, first, block.clone()))
        });
        let key: Vec<String> = class
            .columns
            .iter()
            .take(grid_width(class))
            .zip(1..)
            .filter(|(column, number)| column.label != number.to_string())
            .map(|(column, number)| format!("{number} {}", column.label))
            .collect();
        let legend = LEGEND
            .map(|verdict| {
                format!("{} {}", sign(verdict, self.for_marks().ascii), word_for(verdict))
            })
            .join("   ");
        let under = [key.join(", "), legend]
            .into_iter()
            .filter(|line| !line.is_empty())
            .map(move |line| self.paragraph(Tone::Plain, &line));
        let title = self.paragraph(Tone::Title, &headcount(class));
        [title]
            .into_iter()
            .chain(grids)
            .chain(under)
            .chain([self.reteach(report)])
            .chain([
                self.for_the_teacher(report.for_the_teacher(), filed.map(|it| it.class.as_str()))
            ])
            .chain([self.notes(class)])
            .chain(filed.map(|filed| self.filed(filed)))
    }

    fn grid(self, report: &Report<'_>, first: usize, columns: Range<usize>) -> String {
        let students = &report.class.students;
        let last = students.len().min(first + ROWS_IN_A_TABLE);
        let rows = (first..last).map(|student| {
            let signs = report
                .row_in(student, columns.clone())
                .into_iter()
                .map(|verdict| sign(verdict, self.for_marks().ascii).to_owned());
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

    fn reteach(self, report: &Report<'_>) -> String {
        let mut text = self.paragraph(Tone::Title, "What to reteach");
        let (mistakes, unshown) = (report.to_reteach(), report.right_but_not_shown());
        for item in &mistakes {
            text += &self.paragraph(
                Tone::Question,
                &format!(
                    "{}: {} ({})",
                    item.mistake.name,
                    item.mistake.summary,
                    counted(item.times, "time")
                ),
            );
            text += &self.paragraph(
                Tone::Maths,
                &format!(
                    "Who: {}\nExample: {}\nTry: {}",
                    some_names(&item.students),
                    item.example,
                    item.mistake.reteach
                ),
            );
        }
        if !unshown.is_empty() {
            text += &(self.paragraph(Tone::Question, "Right, but did not show why")
                + &self.paragraph(Tone::Maths, &format!("Who: {}", some_names(&unshown))));
        } else if mistakes.is_empty() {
            text += &self.paragraph(Tone::Plain, "No named mistake was made.");
        }
        text
    }

    fn notes(self, class: &Class) -> String {
        if class.notes.is_empty() {
            return String::new();
        }
        self.paragraph(Tone::Title, "About the file")
            + &self.paragraph(Tone::Plain, &class.notes.join("\n"))
    }
}
