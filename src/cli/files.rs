//! Reading text files however they were saved, and writing files whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::outcome::{Failure, Outcome};
use crate::grade::Decoded;
use crate::syntax::listed;

/// For a lesson or a deck.
const MAX_BYTES: u64 = 5 * 1024 * 1024;

pub(super) const REPORT_KINDS: [&str; 4] = ["xlsx", "csv", "html", "htm"];

/// Notepad adds an ending of its own to a name, and Windows then hides it.
pub(super) fn open(path: &Path) -> Outcome<File> {
    File::open(path).map_err(|error| {
        let failure = Failure::with_file("read", path, &error);
        let mut longer = [".txt", ".rtf", ".csv", ".zip"]
            .into_iter()
            .map(|ending| format!("{}{ending}", path.display()));
        match longer.find(|name| error.kind() == ErrorKind::NotFound && Path::new(name).is_file()) {
            Some(name) => Failure::because(format!(
                "{failure}. Did you mean {name}? Its last ending may be hidden"
            )),
            None => failure,
        }
    })
}

pub(super) fn read_text(path: &Path) -> Outcome<String> {
    let failed = |error| Failure::with_file("read", path, &error);
    let mut bytes = Vec::new();
    open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(failed)?;
    let kinds = [
        (infer::archive::is_rtf(&bytes), "an RTF"),
        (infer::archive::is_zip(&bytes) || is_old_office(&bytes), "a Word"),
        (infer::archive::is_pdf(&bytes), "a PDF"),
    ];
    if let Some((_, kind)) = kinds.iter().find(|(is_that, _)| *is_that) {
        return Err(Failure::because(format!(
            "{} is {kind} file, and frax reads plain text. In Word, choose Save As and then Plain \
             Text. In TextEdit, choose Format and then Make Plain Text.",
            path.display()
        )));
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Failure::because(format!(
            "{} is too big. The limit for a lesson or a deck is 5 MB.",
            path.display()
        )));
    }
    let text = io::read_to_string(Decoded::new(bytes.as_slice())).map_err(failed)?;
    if text.contains('\0') {
        return Err(Failure::because(format!(
            "{} is not a text file. Save it as plain text.",
            path.display()
        )));
    }
    Ok(text)
}

/// A .doc, an .xls and a workbook with a password all have the container of an installer.
pub(super) fn is_old_office(start: &[u8]) -> bool {
    infer::archive::is_msi(start)
}

/// Fills a temporary file beside `path`, and only then gives it that name.
pub(super) fn write_whole(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Outcome<()> {
    let write = || {
        // Renaming over a device such as /dev/null would replace it.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return fill(&mut File::options().write(true).open(path)?);
        }
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new()
            .prefix(".frax")
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = target.metadata() {
            where_supported(draft.as_file().set_permissions(old.permissions()))?;
        }
        fill(draft.as_file_mut())?;
        where_supported(draft.as_file().sync_all())?;
        draft.persist(target).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Failure::with_file("write", path, &error))
}

/// A network folder or a memory stick may have no syncing or no permissions, and each says so in its own way.
fn where_supported(done: io::Result<()>) -> io::Result<()> {
    /// ENOTSUP, which Rust gives no kind on macOS.
    const NOT_SUPPORTED: Option<i32> = if cfg!(target_vendor = "apple") { Some(45) } else { None };
    done.or_else(|error| match error.kind() {
        ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied => Ok(()),
        _ if error.raw_os_error().is_some_and(|code| Some(code) == NOT_SUPPORTED) => Ok(()),
        _ => Err(error),
    })
}

pub(super) fn being_read(output: &Path) -> Failure {
    Failure::because(format!(
        "{} is being read, so it cannot be the output too. Choose another name.",
        output.display()
    ))
}

pub(super) fn write_text(path: &Path, text: &str) -> Outcome<()> {
    write_whole(path, |file| file.write_all(text.as_bytes()))
}

/// Which of `kinds` the ending of `output` asks for. An output never replaces an input.
pub(super) fn output_kind(
    output: &Path,
    kinds: &[&'static str],
    inputs: &[Option<&Path>],
) -> Outcome<&'static str> {
    if output.canonicalize().is_ok_and(|output| {
        inputs.iter().flatten().any(|input| input.canonicalize().is_ok_and(|input| input == output))
    }) {
        return Err(being_read(output));
    }
    let kind = kinds
        .iter()
        .find(|kind| output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind)));
    let endings =
        || listed(kinds.iter().filter(|kind| **kind != "htm").map(|kind| format!(".{kind}")), "or");
    kind.copied().ok_or_else(|| {
        Failure::because(format!("the name of the output must end in {}", endings()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_not_a_disk_that_failed() {
        assert!(where_supported(Err(ErrorKind::Unsupported.into())).is_ok());
        assert!(where_supported(Err(ErrorKind::StorageFull.into())).is_err());
    }
}
