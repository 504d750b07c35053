//! Tells the brackets that group arithmetic from those that hold an aside.

use super::token::Token;
use super::vocabulary::Meaning;

struct Opened {
    index: usize,
    is_aside: bool,
}

/// Makes a break of each bracket around words or a whole statement, and drops those of a LaTeX
/// `\text{…}`.
pub(super) fn sort_out(tokens: &mut Vec<Token>) {
    let mut open: Vec<Opened> = Vec::new();
    for index in 0..tokens.len() {
        match (tokens[index].meaning, open.last_mut()) {
            (Meaning::Open(_), _) => open.push(Opened { index, is_aside: false }),
            (Meaning::Close(closer), Some(last))
                if tokens[last.index].meaning == Meaning::Open(closer) =>
            {
                let Opened { index: start, is_aside } = *last;
                open.pop();
                let is_text = start > 0 && tokens[start - 1].meaning == Meaning::Wrapper;
                if is_text || is_aside {
                    let meaning = if is_text { Meaning::Wrapper } else { Meaning::Break };
                    (tokens[start].meaning, tokens[index].meaning) = (meaning, meaning);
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
