//! Reads lines in bounded memory, however the text was saved.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use same_file::Handle;

use crate::import::Decoded;
use crate::syntax::limits::MAX_LINE;

/// Enough bytes that a line cut here is still past the limit in characters.
const MAX_KEPT: usize = 4 * (MAX_LINE + 1);

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    after_return: bool,
}

/// Reading the file that the output is added to would never end.
fn refuse_own_output(input: io::Result<Handle>) -> io::Result<()> {
    match (input, Handle::stdout()) {
        (Ok(input), Ok(output)) if input == output && input.as_file().metadata()?.is_file() => {
            Err(io::Error::other("the output goes to that file too. Send it to another"))
        }
        _ => Ok(()),
    }
}

impl<'a> Lines<'a> {
    pub(super) fn of_stdin() -> io::Result<Self> {
        refuse_own_output(Handle::stdin())?;
        Ok(Self::new(io::stdin()))
    }

    pub(super) fn of_file(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        refuse_own_output(file.try_clone().and_then(Handle::from_file))?;
        Ok(Self::new(file))
    }

    fn new(input: impl Read + 'a) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 16, Box::new(Decoded::new(input))),
            line: Vec::new(),
            after_return: false,
        }
    }

    /// Whether the next line may have to be waited for, so that output should be flushed first.
    pub(super) fn may_wait(&self) -> bool {
        self.input.buffer().len() <= usize::from(self.after_return)
    }

    fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode_without_bom_handling(&self.line).0
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        self.line.clear();
        loop {
            let bytes = self.input.fill_buf()?;
            let Some(&first) = bytes.first() else {
                return Ok((!self.line.is_empty()).then(|| self.text()));
            };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let part = &bytes[..end.unwrap_or(bytes.len())];
            self.line.extend_from_slice(&part[..part.len().min(MAX_KEPT - self.line.len())]);
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            let used = part.len() + usize::from(end.is_some());
            self.input.consume(used);
            if end.is_some() {
                return Ok(Some(self.text()));
            }
        }
    }
}
