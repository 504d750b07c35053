//! What Tab offers.

use super::help_topics::topic_names;
use crate::exercise::TOPICS;
use crate::games::{GAMES, OPTIONS};
use crate::proof::{Form, Show};
use crate::syntax::{Keyword, Line, Text, read_line};

/// Where the word being typed starts, and the ways to finish it.
pub(crate) fn completions(
    typed: &str,
    lessons: impl Iterator<Item = &'static str>,
) -> (usize, Vec<String>) {
    let start = typed.trim_end_matches(|c: char| !c.is_whitespace()).len();
    let (before, word) = (&typed[..start], typed[start..].to_lowercase());
    let words: Vec<&str> = match read_line(Text::new(before)) {
        Ok(Line::Blank) => Keyword::all_words().chain(["score", "no score"]).collect(),
        Ok(Line::Command(Keyword::Help, _)) => topic_names().collect(),
        Ok(Line::Command(Keyword::Show, _)) => Show::WORDS.map(|(word, _)| word).into(),
        Ok(Line::Command(Keyword::Form, _)) => Form::WORDS.map(|(word, _)| word).into(),
        Ok(Line::Command(Keyword::Play, rest)) if rest.text.is_empty() => {
            GAMES.map(|(name, ..)| name).into()
        }
        Ok(Line::Command(Keyword::Play, rest)) => {
            let game = rest.first_word().0.text.to_lowercase();
            let options = OPTIONS
                .iter()
                .filter(|spec| spec.is_for(&game))
                .map(|spec| format!("--{}", spec.name));
            return (start, options.filter(|option| option.starts_with(&word)).collect());
        }
        Ok(Line::Command(Keyword::Practice, _)) => TOPICS.iter().map(|topic| topic.name).collect(),
        Ok(Line::Command(Keyword::Lesson, rest)) if rest.text.is_empty() => {
            vec!["list", "run", "replay", "check", "new"]
        }
        Ok(Line::Command(Keyword::Lesson, _)) => lessons.collect(),
        _ => Vec::new(),
    };
    (start, words.into_iter().filter(|known| known.starts_with(&word)).map(String::from).collect())
}
