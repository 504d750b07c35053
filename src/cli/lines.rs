//! Reads lines in bounded memory, however the text was saved.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use crate::grade::Decoded;
use crate::syntax::limits::MAX_LINE;

/// Enough bytes that a line cut here is still past the limit in characters.
const MAX_KEPT: usize = 4 * (MAX_LINE + 1);

pub(super) struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    line: Vec<u8>,
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> io::Result<Self> {
        Ok(Self {
            input: BufReader::with_capacity(1 << 16, Box::new(Decoded::new(input))),
            line: Vec::new(),
            after_return: false,
        })
    }

    /// Whether the next line may have to be waited for, so that output should be flushed first.
    pub(super) fn may_wait(&self) -> bool {
        self.input.buffer().len() <= usize::from(self.after_return)
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        self.line.clear();
        loop {
            let bytes = self.input.fill_buf()?;
            let Some(&first) = bytes.first() else {
                return Ok((!self.line.is_empty()).then(|| String::from_utf8_lossy(&self.line)));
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
                return Ok(Some(String::from_utf8_lossy(&self.line)));
            }
        }
    }
}
