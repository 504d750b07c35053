//! Bid last: which is the biggest card in the hand that still scores?

use super::{Key, Question, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Problem, Round, Show, Solution, Verdict};
use crate::syntax::{Card, Keyword, Line, Text, folded, read_card, read_line};

pub(crate) struct BestCard {
    pub(crate) round: Round,
    pub(crate) hand: Vec<Card>,
}

impl BestCard {
    fn room(&self) -> Number {
        &self.round.goal.value - &self.round.total
    }

    fn best(&self) -> Option<&Card> {
        self.hand.iter().filter(|card| card.value <= self.room()).max()
    }

    fn what_is_left(&self) -> String {
        self.round
            .bids
            .iter()
            .fold(self.round.goal.to_string(), |text, bid| format!("{text} - {bid}"))
    }

    /// `None` is the answer that no card scores.
    fn judge(&self, chosen: Option<&Card>) -> (Verdict, String) {
        let wrong = |message: String| (Verdict::Wrong, message);
        match (chosen, self.best()) {
            (None, None) => {
                (Verdict::Correct, "Yes: every card here would go past the GOAL.".to_owned())
            }
            (Some(card), Some(best)) if card.value == best.value => (
                Verdict::Correct,
                format!("Yes: {best} still scores, and no bigger card here does."),
            ),
            (None, Some(_)) => wrong(
                "At least one card does fit. Work out how much of the GOAL is left.".to_owned(),
            ),
            (Some(card), _) if self.hand.iter().all(|held| held.value != card.value) => {
                wrong(format!("{card} is not in the hand. Choose one of its cards, or none."))
            }
            (Some(card), _) if card.value > self.room() => wrong(format!(
                "With {card}, the bids go past the GOAL. Work out how much of the GOAL is left."
            )),
            (Some(card), _) => wrong(format!(
                "{card} scores, but a bigger card does too. Work out how much of the GOAL is left."
            )),
        }
    }
}

impl Question for BestCard {
    fn wording(&self) -> Wording {
        let hand = Card::list(&self.hand);
        let instruction = "You bid last. Which is your biggest card that still scores? Give the \
                           card, or none."
            .to_owned();
        Wording {
            given: vec![self.round.to_string(), format!("Your hand: {hand}")],
            instruction,
            ..Wording::default()
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        let text = match read_line(Text::new(answer)) {
            Ok(Line::Command(Keyword::Bid, rest)) => rest,
            _ => Text::new(answer),
        };
        let is_none = ["none", "none of them", "no card", "nothing"]
            .contains(&folded(text.text).trim_end_matches(['.', '!']));
        match (!is_none).then(|| text.read(read_card)).transpose() {
            Ok(chosen) => {
                let (verdict, message) = self.judge(chosen.as_ref());
                Judgement::plain(verdict, message)
            }
            Err(error) => error.into(),
        }
    }

    fn key(&self) -> Option<Key> {
        let working =
            Solution::of(&Problem::read(&self.what_is_left(), None, Show::Steps).ok()?.into());
        let conclusion = match self.best() {
            Some(best) => format!(
                "The other bids leave {}, and {best} is the biggest card that fits.",
                self.room().mixed()
            ),
            None => "Every card is more than what is left of the GOAL, so the answer is none."
                .to_owned(),
        };
        Some(Key {
            answer: self.best().map_or("none".to_owned(), Card::to_string),
            working,
            conclusion,
        })
    }

    fn hints(&self) -> Vec<String> {
        vec![
            "How much of the GOAL is left for you?".to_owned(),
            format!("Work out {}. Your card may be that much, but no more.", self.what_is_left()),
            format!(
                "{} makes {}. Compare each card with that.",
                self.what_is_left(),
                self.room().mixed()
            ),
        ]
    }
}
