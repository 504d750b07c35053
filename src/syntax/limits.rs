//! The limits on input. Length and bracket depth are checked before the parser recurses.

pub(crate) use super::sizes::{MAX_BIDS, MAX_DEPTH, MAX_GAPS, MAX_LINE, MAX_LINKS};
use super::{Cause, ReadError, Span};

pub(crate) fn check_length(line: &str) -> Result<(), ReadError> {
    if line.len() > MAX_LINE && line.chars().nth(MAX_LINE).is_some() {
        return Err(Cause::LineTooLong.nowhere());
    }
    Ok(())
}

pub(super) fn check(text: &str) -> Result<(), ReadError> {
    check_length(text)?;
    // 0xEF starts a full-width bracket.
    let opens = |byte: u8| (byte == b'(') | (byte == b'[') | (byte == b'{') | (byte == 0xEF);
    // Every line comes this way, and a narrow count with no branch is quick. The length keeps it from wrapping.
    let count = text.bytes().fold(0u16, |count, byte| count.wrapping_add(opens(byte).into()));
    if usize::from(count) <= MAX_DEPTH {
        return Ok(());
    }
    let mut depth = 0usize;
    let mut escaped = false;
    for (start, c) in text.char_indices() {
        match c {
            // `\(` and `\[` only mark where LaTeX starts and stops.
            '(' | '[' | ')' | ']' if escaped => {}
            '(' | '[' | '{' | '（' => depth += 1,
            ')' | ']' | '}' | '）' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(Span { start, end: start + c.len_utf8() }));
        }
        escaped = c == '\\' && !escaped;
    }
    Ok(())
}
