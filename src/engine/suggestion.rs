//! "Did you mean": a line that is no working may be a misspelled command or name.

use super::Refusal;
use super::state::State;
use crate::syntax::{Keyword, Line, Text, closest, read_line};

/// What to say of a word that was not taken as `meant`. If it is spelled right, what follows it is at fault.
pub(super) fn advice(typed: &str, meant: &str) -> String {
    if meant.eq_ignore_ascii_case(typed) {
        format!("Type {meant} on a line by itself.")
    } else {
        format!("{typed}: did you mean {meant}?")
    }
}

impl State {
    pub(super) fn suggest(&self, line: &str, refusal: Refusal) -> Refusal {
        let (speaker, said) = self.split_speaker(Text::new(line));
        let (word, _) = said.first_word();
        let is_prose = refusal.unreadable
            && word.text.starts_with(char::is_alphabetic)
            && matches!(read_line(said), Ok(Line::Working(_)));
        if !is_prose {
            return refusal;
        }
        let stopped_at_word = refusal.place.is_some_and(|place| place.start <= word.offset);
        let keyword = closest(word.text, Keyword::all_words()).filter(|_| stopped_at_word);
        let is_move = |text: Text<'_>| {
            matches!(read_line(text), Ok(Line::Command(..)))
                || text.text.to_lowercase().contains("score")
        };
        if let Some((table, (name, rest))) =
            self.table.as_ref().zip(said.speaker().filter(|_| speaker.is_none() && stopped_at_word))
            && (keyword.is_none() || is_move(rest))
        {
            return Refusal::illegal(table.players.unknown(name.text));
        }
        let has_guess = refusal.message.contains("Did you mean");
        let message = match keyword {
            Some(keyword)
                if self.scripted || !has_guess || keyword.eq_ignore_ascii_case(word.text) =>
            {
                advice(word.text, keyword)
            }
            None if self.scripted && speaker.is_none() => {
                return Refusal::unreadable(
                    "I can't read this line. If it is narration, start it with say.",
                );
            }
            None if self.desk.has_question()
                && !line.contains(|c: char| c.is_ascii_digit())
                && !has_guess =>
            {
                "I can't read that as an answer. If you are stuck, type hint.".to_owned()
            }
            None if stopped_at_word && !has_guess && !self.scripted => {
                format!("{} Type help to see what I know.", refusal.message)
            }
            _ => return refusal,
        };
        Refusal { message, place: Some(word.span()), ..refusal }
    }
}
