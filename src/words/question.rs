//! A question as a person would type it: "What is 3/4 of 60?", "simplify 6/8".

use super::token::Token;
use super::tokens::word_by_word;
use super::vocabulary::{FORM_WORDS, Meaning};
use crate::syntax::Span;

/// The mathematics in a question, without the words that ask for it.
pub(crate) struct Asked {
    /// As a lesson's `problem` line would have it.
    pub(crate) problem: String,
    /// As its `form` line would.
    pub(crate) form: Option<&'static str>,
}

impl Asked {
    /// `None` if it has no number.
    pub(crate) fn read(text: &str) -> Option<Self> {
        use Meaning::*;
        let tokens = word_by_word(text).ok()?;
        let is_a_number = |it: &Token| {
            matches!(it.meaning, Amount | Count | Part | Parts | Wholes | Open | Close | Query)
        };
        let asks = usize::from(
            tokens.last()?.meaning == Query
                && tokens
                    .iter()
                    .rev()
                    .nth(1)
                    .is_none_or(|it| it.joint().is_none() && it.meaning != Slash),
        );
        let words = &tokens[..tokens.len() - asks];
        let (mut first, mut last) =
            (words.iter().position(is_a_number)?, words.iter().rposition(is_a_number)?);
        last += words[last + 1..]
            .iter()
            .take_while(|it| matches!(it.meaning, Percent | Power | Recurring))
            .count();
        // In "Which is bigger? 2/3 or 3/4", the first ? is no gap.
        first += usize::from(
            first > 0
                && first < last
                && words[first].meaning == Query
                && words[first + 1].joint().is_none()
                && words[first + 1].meaning != Slash,
        );
        first -= usize::from(
            first > 0
                && matches!(words[first - 1].meaning, Article | Dash | Minus | Negative | Double),
        );
        let typed = |tokens: &[Token]| {
            Some(Span::to(tokens.first()?.span, tokens.last()?.span).text_in(text))
        };
        let maths = &words[first..=last];
        let has_word = |word: &str| text.to_lowercase().contains(word);
        let compares = has_word(super::vocabulary::COMPARE)
            || words.iter().any(|it| {
                matches!(it.meaning, Over | Under | Same | Equals)
                    && it.span.text_in(text) != "over"
                    || it.meaning == Or
            });
        let is_between = |it: &Token| {
            matches!(it.meaning, Or | Over | Under | Than | Comma | With | Same | Equals | Is)
        };
        let between = [is_between, |it: &Token| it.meaning == And]
            .into_iter()
            .find_map(|test| maths.iter().position(test).zip(maths.iter().rposition(test)));
        let problem =
            match between.filter(|_| compares && maths.iter().all(|it| it.meaning != Query)) {
                Some((start, end)) => {
                    format!("{} ? {}", typed(&maths[..start])?, typed(&maths[end + 1..])?)
                }
                None => typed(maths)?.to_owned(),
            };
        let form = FORM_WORDS.iter().find(|(_, words)| words.split('|').any(has_word));
        Some(Self { problem, form: form.map(|it| it.0) })
    }
}

#[cfg(test)]
mod tests {
    use super::Asked;

    #[test]
    fn no_part_of_a_number_is_cut_off_with_the_words() {
        let asked = ["What is 1/4 + 50%?", "find 1/2 squared", "double 3/4 please"];
        let problems = asked.map(|it| Asked::read(it).unwrap().problem);
        assert_eq!(problems, ["1/4 + 50%", "1/2 squared", "double 3/4"]);
    }
}
