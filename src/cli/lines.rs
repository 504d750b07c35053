//! Reads lines in bounded memory, however the text was saved.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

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
            input: BufReader::with_capacity(1 << 16, without_utf16(input)?),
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
                return Ok((!self.line.is_empty()).then(|| decode(&self.line)));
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
                return Ok(Some(decode(&self.line)));
            }
        }
    }
}

/// UTF-8 if the bytes are that, and otherwise Windows-1252, in which older Windows programs save.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let as_windows = |_| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    std::str::from_utf8(bytes).map_or_else(as_windows, Cow::Borrowed)
}

/// The bytes of `input` with no byte-order mark, and turned to UTF-8 if they were UTF-16.
pub(super) fn without_utf16<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut input = BufReader::new(input);
    let start = input.fill_buf()?;
    let zeros_from =
        |first: usize| start.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    let (encoding, mark) = match Encoding::for_bom(start) {
        Some((encoding, mark))
            if encoding == UTF_8 || start.contains(&0) || start.len() == mark =>
        {
            (encoding, mark)
        }
        _ if zeros_from(1) > start.len() / 4 && zeros_from(0) < zeros_from(1) / 4 => (UTF_16LE, 0),
        _ if zeros_from(0) > start.len() / 4 && zeros_from(1) < zeros_from(0) / 4 => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    };
    input.consume(mark);
    if encoding == UTF_8 {
        return Ok(Box::new(input));
    }
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input)))
}
