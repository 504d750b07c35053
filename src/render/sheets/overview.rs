//! A class from the class book as sheets.

use std::io::{self, Write};

use rust_xlsxwriter::Workbook;

use super::gradebook::check_size;
use super::worksheet::{self, Sheet};
use crate::grade::Overview;
use crate::render::overview::{name_of, stage};
use crate::render::queries::some_names;

fn header(overview: &Overview) -> io::Result<Vec<String>> {
    let homework =
        overview.homework.iter().map(|it| format!("{} (out of {})", it.title, it.out_of));
    let topics = overview.topics().into_iter().map(|(_, topic)| topic.name.to_owned());
    let header: Vec<_> = ["student".to_owned()]
        .into_iter()
        .chain(homework)
        .chain(["total".to_owned()])
        .chain(topics)
        .collect();
    check_size(overview.pupils.len(), header.len()).map(|()| header)
}

/// Homework that was not handed in is left empty.
pub(crate) fn class_gradebook(overview: &Overview, out: impl Write) -> io::Result<()> {
    let topics = overview.topics();
    let cells = |index: usize| {
        let pupil = &overview.pupils[index];
        let marks = pupil.marks.iter().copied().chain([Some(pupil.marks.iter().flatten().sum())]);
        let marks = marks.map(|mark| mark.map(|mark| mark.to_string()));
        marks
            .chain(topics.iter().map(|(at, _)| stage(pupil, *at)))
            .map(Option::unwrap_or_default)
            .collect()
    };
    let names: Vec<String> = overview.pupils.iter().map(name_of).collect();
    super::gradebook::write(
        &header(overview)?,
        &names.iter().map(String::as_str).collect::<Vec<_>>(),
        cells,
        out,
    )
}

pub(crate) fn class_workbook(overview: &Overview, out: impl Write) -> io::Result<()> {
    let (header, topics, width) =
        (header(overview)?, overview.topics(), overview.homework.len() as u16);
    let fill = |book: &mut Workbook| {
        let mut grid = Sheet::grid(book.add_worksheet(), "Class", &header)?;
        for pupil in &overview.pupils {
            grid.add_row(&[&name_of(pupil)])?;
            grid.sheet.write_row(grid.row, 1, pupil.marks.iter().copied())?;
            grid.add_total(
                width,
                |cells| format!("=SUM({cells})"),
                pupil.marks.iter().flatten().sum::<u32>() as usize,
            )?;
            grid.sheet.write_row(
                grid.row,
                width + 2,
                topics.iter().map(|(at, _)| stage(pupil, *at)),
            )?;
        }
        let columns = [("mistake", 22), ("the student", 40), ("who", 40), ("try", 50)];
        let mut reteach = Sheet::new(book.add_worksheet(), "Reteach", &columns)?;
        overview.to_reteach().into_iter().try_for_each(|(mistake, who)| {
            reteach.add_row(&[mistake.name, mistake.summary, &some_names(&who), mistake.reteach])
        })
    };
    worksheet::write(fill, out)
}
