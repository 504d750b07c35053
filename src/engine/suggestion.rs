//! "Did you mean": a line that looks like working may be a misspelled command or name.

use super::Refusal;
use super::state::State;
use crate::syntax::{Keyword, Text, is_known_word, misspelling_of};

/// What to say of a word that was not taken as `meant`. If it is spelled right, what follows it is at fault.
pub(super) fn advice(typed: &str, meant: &str) -> String {
    if meant.eq_ignore_ascii_case(typed) {
        format!("Type {meant} on a line by itself.")
    } else {
        format!("{typed}: did you mean {meant}?")
    }
}

impl State {
    /// Refuses `line`, which has no keyword, if it starts with a name or a command that is not quite right.
    pub(super) fn check_first_word(
        &self,
        line: Text<'_>,
        has_speaker: bool,
    ) -> Result<(), Refusal> {
        let (word, _) = line.first_word();
        let keyword =
            misspelling_of(word.text.trim_end_matches(['.', '!', '?']), Keyword::all_words());
        let is_a_name = |name: &Text<'_>| {
            name.text.split_whitespace().count() <= 2 && !is_known_word(word.text) && !has_speaker
        };
        let stranger = self.game_in_play().zip(line.speaker().filter(|(name, _)| is_a_name(name)));
        match (keyword, stranger) {
            (Some(keyword), _) if !keyword.eq_ignore_ascii_case(word.text) => Err(Refusal {
                place: Some(word.span()),
                ..Refusal::unreadable(advice(word.text, keyword))
            }),
            (_, Some((table, (name, _)))) => {
                Err(Refusal::illegal(table.players.unknown(name.text)))
            }
            _ => Ok(()),
        }
    }

    /// A better refusal for `line`, in which no mathematics was found.
    pub(super) fn suggest(&self, line: Text<'_>, has_speaker: bool, refusal: Refusal) -> Refusal {
        let (word, _) = line.first_word();
        let message = match Keyword::all_words()
            .find(|keyword| keyword.eq_ignore_ascii_case(word.text))
        {
            _ if !refusal.is_prose => return refusal,
            Some(keyword) => advice(word.text, keyword),
            None if self.scripted && !has_speaker => {
                "I can't read this line. If it is narration, start it with say.".to_owned()
            }
            None if self.desk.has_question() || self.game_in_play().is_some() => return refusal,
            None => "I can't find a sum in that. Try one like 1/2 + 1/3, or type help.".to_owned(),
        };
        Refusal { message, ..refusal }
    }
}
