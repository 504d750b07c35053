//! One sheet of a workbook, filled a row at a time.

use std::io::{self, Write};

use rust_xlsxwriter::{Format, FormatAlign, Formula, Workbook, Worksheet, XlsxError, utility};

/// Excel's own limit.
const MAX_CELL: usize = 32_767;

pub(super) struct SheetWriter<'a> {
    pub(super) sheet: &'a mut Worksheet,
    pub(super) row: u32,
    text: Format,
}

/// Packs the workbook in memory, so that a full disk is an error of `out`'s and not the packer's.
pub(super) fn write(
    fill: impl FnOnce(&mut Workbook) -> Result<(), XlsxError>,
    mut out: impl Write,
) -> io::Result<()> {
    let mut book = Workbook::new();
    let packed = fill(&mut book).and_then(|()| book.save_to_buffer());
    out.write_all(&packed.map_err(io::Error::other)?)
}

impl<'a> SheetWriter<'a> {
    /// `columns` are the headers, each with its width.
    pub(super) fn new(
        sheet: &'a mut Worksheet,
        name: &str,
        columns: &[(&str, u16)],
    ) -> Result<Self, XlsxError> {
        let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
        sheet.set_name(name)?.set_freeze_panes(1, 1)?;
        let bold = text.clone().set_bold();
        for ((title, width), column) in columns.iter().zip(0..) {
            sheet.set_column_width(column, *width)?.write_string_with_format(
                0,
                column,
                clipped(title),
                &bold,
            )?;
        }
        Ok(Self { sheet, row: 0, text })
    }

    /// With a wide column of names, and narrow ones after it.
    pub(super) fn grid(
        sheet: &'a mut Worksheet,
        name: &str,
        header: &[String],
    ) -> Result<Self, XlsxError> {
        let widths = [24].into_iter().chain(std::iter::repeat(12));
        Self::new(sheet, name, &header.iter().map(String::as_str).zip(widths).collect::<Vec<_>>())
    }

    pub(super) fn add_row(&mut self, cells: &[&str]) -> Result<(), XlsxError> {
        self.row += 1;
        cells.iter().zip(0..).try_for_each(|(cell, column)| {
            self.sheet
                .write_string_with_format(self.row, column, clipped(cell), &self.text)
                .map(drop)
        })
    }

    /// Puts a formula over the `count` cells after this row's name, in the cell that follows them.
    pub(super) fn add_total(
        &mut self,
        count: u16,
        formula: fn(&str) -> String,
        result: usize,
    ) -> Result<(), XlsxError> {
        let cells = utility::cell_range(self.row, 1, self.row, count);
        let formula = if count == 0 { "=0".to_owned() } else { formula(&cells) };
        self.sheet
            .write_formula(
                self.row,
                count + 1,
                Formula::new(formula).set_result(result.to_string()),
            )
            .map(drop)
    }
}

fn clipped(text: &str) -> String {
    text.chars().take(MAX_CELL / 2).collect()
}
