//! Finds the sheets in files, folders and zip files, whatever their names say they are.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::archive::{self, Archive, Zipped};
use super::files;
use super::outcome::{Exit, Failure, Outcome};
use super::workbook::{self, damaged};
use crate::grade::{HeaderError, Intake, SheetError, read_delimited};

const ENDINGS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xls", "ods", "zip"];
const SIGNATURE_BYTES: u64 = 8;
const MAX_PACKED: u64 = 20 << 20;
/// A school's system may give each child a folder, with one inside it for each attempt.
const MAX_DEPTH: usize = 3;
const MAX_FILES: usize = 10_000;

/// Reads every file of `paths`. One that was named must be read. One that was only found in a
/// folder is passed over with a note, and the exit code says if it was spoiled.
pub(super) fn read_all(paths: &[PathBuf], intake: &mut dyn Intake) -> Outcome {
    let mut exit = Exit::Fine;
    for path in paths {
        let mut reading = Reading { intake: &mut *intake, exit: &mut exit };
        let read = if path.is_dir() {
            let mut found = Vec::new();
            find_files(path, 0, &mut found)?;
            let names: Vec<_> =
                found.iter().map(|it| it.strip_prefix(path).unwrap_or(it)).collect();
            let names: Vec<_> = names.iter().map(|name| name.display().to_string()).collect();
            reading.each(&names, |reading, at| reading.file(&names[at], File::open(&found[at])?, 0))
        } else {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            reading.file(&name, files::open(path)?, 0)
        };
        read.map_err(|error| match error {
            SheetError::Io(error) => Failure::with_file("read", path, &error),
            error => Failure::because(format!("{}: {error}", path.display())),
        })?;
    }
    Ok(exit)
}

fn is_worth_opening(name: &str) -> bool {
    let (path, is_hidden) =
        (Path::new(name), |part: &str| part.starts_with(['.', '~']) || part == "__MACOSX");
    !name.split('/').any(is_hidden)
        && path
            .extension()
            .is_some_and(|ending| ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)))
}

/// In the order of their names, with `ana (1).csv` after `ana.csv`.
fn find_files(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Outcome<()> {
    let entries = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>());
    let mut entries = entries.map_err(|error| Failure::with_file("read", folder, &error))?;
    entries.sort_by_key(|path| (path.with_extension(""), path.clone()));
    for path in entries {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() && depth < MAX_DEPTH && !name.starts_with('.') {
            find_files(&path, depth + 1, found)?;
        } else if path.is_file() && is_worth_opening(&name) {
            found.push(path);
        }
        if found.len() > MAX_FILES {
            return Err(Failure::because(format!(
                "{} has too many files. The limit is 10,000",
                folder.display()
            )));
        }
    }
    Ok(())
}

struct Reading<'a> {
    intake: &'a mut dyn Intake,
    exit: &'a mut Exit,
}

impl Reading<'_> {
    /// `depth` is how many zip files it is inside.
    fn file(&mut self, name: &str, mut input: impl Read, depth: usize) -> Result<(), SheetError> {
        let mut bytes = Vec::new();
        input.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
        let is_xls = files::is_old_office(&bytes);
        if !is_xls && !infer::archive::is_zip(&bytes) {
            return read_delimited(name, bytes.as_slice().chain(input), self.intake);
        }
        if input.take(MAX_PACKED).read_to_end(&mut bytes).map(|_| bytes.len() as u64)? > MAX_PACKED
        {
            return Err(SheetError::TooBig("20 MB"));
        } else if is_xls {
            return workbook::read_xls(name, &bytes, self.intake);
        }
        match archive::open(&bytes)? {
            Zipped::Xlsx => workbook::read_xlsx(name, &bytes, self.intake),
            Zipped::Ods => workbook::read_ods(name, &bytes, self.intake),
            Zipped::Files(archive) if depth == 0 => self.unzipped(archive),
            Zipped::Files(_) => Err(damaged("it is a zip file inside another")),
        }
    }

    fn unzipped(&mut self, mut archive: Archive<'_>) -> Result<(), SheetError> {
        let mut names: Vec<String> = archive.file_names().flatten().map(String::from).collect();
        names.retain(|name| is_worth_opening(name));
        if names.len() > MAX_FILES {
            return Err(SheetError::TooBig("10,000 files"));
        }
        names.sort_by_key(|name| (Path::new(name).with_extension(""), name.clone()));
        self.each(&names, |reading, at| {
            let input: &mut dyn Read = &mut archive.by_name(&names[at]).map_err(damaged)?;
            reading.file(&names[at], input, 1)
        })
    }

    /// Fails only if none of the files can be read, with the reason for the first.
    fn each(
        &mut self,
        names: &[String],
        mut read: impl FnMut(&mut Self, usize) -> Result<(), SheetError>,
    ) -> Result<(), SheetError> {
        let mut failures = Vec::new();
        for (at, name) in names.iter().enumerate() {
            match read(self, at) {
                Ok(()) => {}
                Err(error @ SheetError::TooManyAnswers(_)) => return Err(error),
                Err(error) => failures.push((name, error)),
            }
        }
        if failures.len() == names.len() {
            let first = failures.into_iter().next();
            return Err(first.map_or(HeaderError::NoSheets.into(), |(name, error)| {
                SheetError::In(name.clone(), error.into())
            }));
        }
        for (name, error) in failures {
            if !matches!(error, SheetError::Header(_)) {
                *self.exit = Exit::Trouble;
            }
            self.intake.note(format!("{name} was passed over: {error}."));
        }
        Ok(())
    }
}
