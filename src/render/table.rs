//! Tables for the terminal.

use comfy_table::{ContentArrangement, Table, presets};

use super::Style;

impl Style {
    /// Rows with no lines between them.
    pub(super) fn columns(self, rows: impl Iterator<Item = Vec<String>>) -> String {
        let mut table = self.filled(rows);
        table.load_style(presets::NOTHING);
        table.column_iter_mut().for_each(|column| _ = column.set_padding((2, 0)));
        table.trim_fmt() + "\n"
    }

    pub(crate) fn table(self, header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
        let mut table = self.filled(rows);
        table.load_style(if self.ascii {
            presets::ASCII_BORDERS_ONLY_CONDENSED
        } else {
            presets::UTF8_BORDERS_ONLY
        });
        table.set_header(header.iter().map(|cell| self.plain(cell)));
        table.trim_fmt() + "\n"
    }

    fn filled(self, rows: impl Iterator<Item = Vec<String>>) -> Table {
        let mut table = Table::new();
        table.set_content_arrangement(ContentArrangement::Dynamic);
        table.set_width(u16::try_from(self.width).unwrap_or(u16::MAX));
        table.add_rows(rows.map(|row| row.iter().map(|cell| self.plain(cell)).collect::<Vec<_>>()));
        table
    }
}
