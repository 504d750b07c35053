//! Tells the brackets that group arithmetic in words from those that hold an aside.

use super::token::{Token, Value};
use super::vocabulary::Meaning;

struct Opened {
    index: usize,
    is_aside: bool,
}

/// Makes a break of each bracket around words or a whole statement, and drops those of a LaTeX
/// `\text{…}`.
pub(super) fn sort_out(tokens: &mut Vec<Token>, text: &str) {
    let mut open: Vec<Opened> = Vec::new();
    for index in 0..tokens.len() {
        let typed = |index: usize| tokens[index].span.text_in(text);
        match (tokens[index].meaning, open.last_mut()) {
            (Meaning::Open, _) => open.push(Opened { index, is_aside: false }),
            (Meaning::Close, Some(last))
                if closer_of(typed(last.index)) == closer_of(typed(index)) =>
            {
                let Opened { index: start, is_aside } = *last;
                open.pop();
                let is_text = start > 0 && tokens[start - 1].meaning == Meaning::Wrapper;
                if is_text || is_aside {
                    let meaning = if is_text { Meaning::Wrapper } else { Meaning::Break };
                    [start, index]
                        .into_iter()
                        .for_each(|at| tokens[at].change(meaning, Value::None));
                }
                if let Some(outer) = open.last_mut() {
                    outer.is_aside |= is_aside;
                }
            }
            (meaning, Some(last)) => {
                last.is_aside |= !meaning.is_arithmetic() && meaning != Meaning::Wrapper;
            }
            _ => {}
        }
    }
    tokens.retain(|token| token.meaning != Meaning::Wrapper);
}

/// The closing bracket of the same sort as `bracket`.
pub(super) fn closer_of(bracket: &str) -> char {
    match bracket.trim_start_matches('\\') {
        "[" | "]" => ']',
        "{" | "}" => '}',
        _ => ')',
    }
}
