//! Zip files: which kind of file one is, and whether it is small enough to open.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::SheetError;
use super::workbook::{MAX_CELLS, MAX_TEXT, TOO_MANY_CELLS, TOO_MUCH_TEXT, damaged};

const MAX_UNPACKED: u64 = 200 << 20;
/// What a tag holds beyond this is counted as text.
const LONG_TAG: usize = 4096;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) enum Zipped<'a> {
    Xlsx,
    Ods,
    Files(Archive<'a>),
}

pub(super) fn open(bytes: &[u8]) -> Result<Zipped<'_>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    if archive.index_for_name("[Content_Types].xml").is_some() {
        Ok(Zipped::Xlsx)
    } else if archive.index_for_name("content.xml").is_some() {
        check_extent(archive.by_name("content.xml").map_err(damaged)?).map(|()| Zipped::Ods)
    } else {
        Ok(Zipped::Files(archive))
    }
}

/// An archive may lie about its sizes, so they are measured too.
fn check_size(archive: &mut Archive<'_>) -> Result<(), SheetError> {
    let (mut room, mut text_room) = (MAX_UNPACKED, MAX_TEXT);
    for index in 0..archive.len() {
        if archive.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(SheetError::Locked);
        }
        let part = archive.by_index(index).map_err(damaged)?;
        let is_xml = part.name().is_ok_and(|name| name.ends_with(".xml"));
        let size = match part.size() {
            said if said > room => said,
            _ if is_xml => measure_xml(part.take(room + 1), &mut text_room)?,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or(SheetError::TooBig("200 MB unpacked"))?;
    }
    Ok(())
}

/// Its size. What stands between its tags is taken from `text_room`.
fn measure_xml(part: impl Read, text_room: &mut usize) -> Result<u64, SheetError> {
    let (mut part, mut size) = (BufReader::new(part), 0);
    loop {
        let text = part.skip_until(b'<').map_err(damaged)?;
        if text == 0 {
            return Ok(size);
        }
        let tag = part.skip_until(b'>').map_err(damaged)?;
        size += (text + tag) as u64;
        *text_room =
            text_room.checked_sub(text - 1 + tag.saturating_sub(LONG_TAG)).ok_or(TOO_MUCH_TEXT)?;
    }
}

/// An ods file says how often a row or a cell repeats, so a small one can stand for a vast sheet.
fn check_extent(content: impl Read) -> Result<(), SheetError> {
    let repeats = |element: &BytesStart<'_>, name: &str| {
        let count = element.try_get_attribute(name).ok().flatten();
        count.and_then(|count| count.value.parse::<usize>().ok()).unwrap_or(1).min(MAX_CELLS + 1)
    };
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut earlier_sheets, mut this_sheet, mut rows, mut columns, mut widest) = (0, 0, 0, 0, 0);
    let (mut rows_alike, mut copies, mut text) = (1, 1, 0usize);
    loop {
        if text > MAX_TEXT {
            return Err(TOO_MUCH_TEXT);
        }
        buffer.clear();
        let element = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => element,
            Event::Text(words) => {
                text = text.saturating_add(words.len().saturating_mul(copies));
                continue;
            }
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match element.name().0 {
            "table:table" => {
                (earlier_sheets, this_sheet, rows, widest) = (earlier_sheets + this_sheet, 0, 0, 0)
            }
            "table:table-row" => {
                rows_alike = repeats(&element, "table:number-rows-repeated");
                (rows, columns) = (rows + rows_alike, 0)
            }
            "text:s" => {
                text = text.saturating_add(repeats(&element, "text:c").saturating_mul(copies))
            }
            "table:table-cell" | "table:covered-table-cell" => {
                copies = repeats(&element, "table:number-columns-repeated");
                columns += copies;
                copies = copies.saturating_mul(rows_alike);
                let holds = |name: &str| name.starts_with("office:") || name == "table:formula";
                if element.attributes().flatten().any(|attribute| holds(attribute.key.0)) {
                    widest = columns.max(widest);
                    this_sheet = usize::saturating_mul(rows, widest);
                }
            }
            _ => {}
        }
        if this_sheet > MAX_CELLS - earlier_sheets {
            return Err(TOO_MANY_CELLS);
        }
    }
}
