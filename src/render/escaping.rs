//! JSON that is safe to print on a terminal.

use std::io::{self, Write};

use serde::Serialize;

/// Also escapes the control and direction characters that JSON allows to stand as they are.
pub(crate) fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut json = Vec::with_capacity(1000);
    serde_json::to_writer(&mut json, value)?;
    if json.iter().copied().fold(0, u8::max) < 0x7F {
        return out.write_all(&json);
    }
    String::from_utf8_lossy(&json).chars().try_for_each(|c| match c {
        '\u{7F}'..='\u{9F}'
        | '\u{61C}'
        | '\u{200E}'
        | '\u{200F}'
        | '\u{2028}'..='\u{202E}'
        | '\u{2066}'..='\u{2069}' => write!(out, "\\u{:04x}", u32::from(c)),
        _ => write!(out, "{c}"),
    })
}
