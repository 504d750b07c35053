//! What a person does with a page, since few changed inputs would still be good JSON.

use serde_json::Value;

const BOXES: [&str; 6] = ["text", "answer", "name", "names", "pasted", "bids"];

/// The input of a line `@N TEXT`: the Nth control on the page, with the text in every box.
pub(super) fn pressed(html: &str, line: &str) -> Option<Value> {
    let (head, text) = line.split_once(' ').unwrap_or((line, ""));
    let number: usize = head.strip_prefix('@')?.parse().ok()?;
    let controls = html.split("data-send=\"").skip(1);
    let controls: Vec<_> = controls.filter_map(|rest| rest.split('"').next()).collect();
    let control = controls.get(number % controls.len().max(1))?;
    let mut input: Value = serde_json::from_str(&control.replace("&quot;", "\"")).ok()?;
    for field in BOXES.into_iter().filter(|_| !text.is_empty()) {
        input[field] = text.into();
    }
    Some(input)
}

pub(super) fn assert_text_is_text(html: &str) {
    assert!(!html.contains("<script"), "text became markup: {html}");
}
