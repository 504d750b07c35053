//! Every kind of exercise that a lesson can hold.

use std::sync::Arc;

use super::draft::{Draft, Kind};
use super::{DraftError, Question, best_move, problem, round, spot};
use crate::proof::{Story, Verdict};
use crate::syntax::{Keyword, Text};

const KINDS: &[Kind] = &[round::KIND, problem::KIND, spot::KIND, best_move::KIND];

/// One draft of each kind, since only the last line shows which kind an exercise is.
pub(crate) struct Drafts(Vec<Box<dyn Draft>>);

impl Default for Drafts {
    fn default() -> Self {
        Self(KINDS.iter().map(|kind| (kind.start)()).collect())
    }
}

impl Drafts {
    pub(crate) fn keywords() -> impl Iterator<Item = Keyword> {
        KINDS.iter().flat_map(|kind| kind.keywords).copied()
    }

    /// `None` if no kind has this keyword.
    pub(crate) fn take(
        &mut self,
        keyword: Keyword,
        rest: Text<'_>,
    ) -> Option<Result<(), DraftError>> {
        let takers =
            KINDS.iter().zip(&mut self.0).filter(|(kind, _)| kind.keywords.contains(&keyword));
        takers.map(|(_, draft)| draft.take(keyword, rest)).reduce(Result::and)
    }

    /// `None` if no kind has a use for this line.
    pub(crate) fn take_other(&mut self, line: Text<'_>) -> Option<Result<(), DraftError>> {
        self.0.iter_mut().find_map(|draft| draft.take_other(line))
    }

    /// The one question that the lines make.
    pub(crate) fn finish(self, story: &Story) -> Result<Arc<dyn Question>, DraftError> {
        let finished = self.0.into_iter().filter_map(|draft| draft.finish(story).transpose());
        let mut questions = finished.collect::<Result<Vec<_>, _>>()?;
        let question = questions.pop().ok_or(DraftError::NoQuestion)?;
        if !questions.is_empty() {
            return Err(DraftError::TwoQuestions);
        }
        let key = question.key().ok_or(DraftError::NoAnswer)?;
        let is_answerable = question.mark(&key.answer).verdict == Verdict::Correct;
        is_answerable.then_some(question).ok_or(DraftError::NoAnswer)
    }
}

#[cfg(test)]
mod tests {
    use super::{Drafts, Story, Text, Verdict};
    use crate::exercise::{Exercise, Given};
    use crate::syntax::{Line, read_line};

    fn read(lines: &str) -> Exercise {
        let mut drafts = Drafts::default();
        for line in lines.split("; ").map(Text::new) {
            let taken = match read_line(line).unwrap() {
                Line::Command(keyword, rest) => drafts.take(keyword, rest),
                _ => None,
            };
            taken.or_else(|| drafts.take_other(line)).unwrap().unwrap();
        }
        Exercise::new("", drafts.finish(&Story::around("")).unwrap())
    }

    #[test]
    fn each_kind_offers_choices_of_which_one_is_right() {
        for (lines, choices, right) in [
            ("problem 1/2 ? 1/3", "<|=|>", ">"),
            ("goal 1; bids 1/2; hand 1/3, 1/3, 3/4", "1/3|3/4|none", "1/3"),
            ("spot 1/2 + 1/3 = 3/6 + 2/6 = 5/12", "1|2", "2"),
            ("play nim against Ben; You: slide 1; 1", "slide 1|slide 2", "slide 2"),
        ] {
            let exercise = read(lines);
            let mut offered = exercise.question.choices();
            assert_eq!(offered.join("|"), choices);
            offered.retain(|choice| exercise.mark(choice).verdict == Verdict::Correct);
            assert_eq!(offered, [right], "{lines}");
        }
    }

    #[test]
    fn records_and_forms_have_each_question_on_one_line() {
        let (cards, rack) = (read("goal 1; bids 1/2, 1/6; hand 1/3"), read("play nim --beads 3,4"));
        assert_eq!(cards.in_numbers(), "GOAL: 1 Bids: 1/2, 1/6; Your hand: 1/3");
        assert_eq!(rack.in_numbers(), "3 to slide; 4 to slide");
        let form: Vec<String> = cards.wording().given.iter().map(Given::in_a_form).collect();
        assert_eq!(form, ["GOAL: 1; Bids: 1/2, 1/6.", "Your hand: 1/3."]);
    }
}
