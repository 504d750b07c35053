//! Bid last: which is the biggest card in the hand that still scores?

use super::reasoned::{self, Sums};
use super::{Given, Key, Question, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Problem, Round, Show, Solution, Verdict};
use crate::syntax::{
    Card, Expr, Keyword, Line, Message, ReadError, Text, folded, message, read_line,
};
use crate::words::read_card;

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

    fn what_is_left(&self) -> Message {
        Message::joined([&self.round.goal].into_iter().chain(&self.round.bids), " - ")
    }

    fn mark_alone(&self, answer: &str) -> Result<Judgement, ReadError> {
        let text = match read_line(Text::new(answer)) {
            Ok(Line::Command(Keyword::Bid, rest)) => rest,
            _ => Text::new(answer),
        };
        let is_none = ["none", "none of them", "no card", "nothing"]
            .contains(&folded(text.text).trim_end_matches(['.', '!']));
        let chosen = (!is_none).then(|| text.read(read_card)).transpose()?;
        let (verdict, message) = self.judge(chosen.as_ref());
        Ok(Judgement::plain(verdict, message))
    }

    /// `None` is the answer that no card scores.
    fn judge(&self, chosen: Option<&Card>) -> (Verdict, Message) {
        let wrong = |message: Message| (Verdict::Wrong, message);
        match (chosen, self.best()) {
            (None, None) => {
                (Verdict::Correct, "Yes: every card here would go past the GOAL.".into())
            }
            (Some(card), Some(best)) if card.value == best.value => (
                Verdict::Correct,
                message!("Yes: {best} still scores, and no bigger card here does.", best),
            ),
            (None, Some(_)) => {
                wrong("At least one card does fit. Work out how much of the GOAL is left.".into())
            }
            (Some(card), _) if self.hand.iter().all(|held| held.value != card.value) => wrong(
                message!("{card} is not in the hand. Choose one of its cards, or none.", card),
            ),
            (Some(card), _) if card.value > self.room() => wrong(message!(
                "With {card}, the bids go past the GOAL. Work out how much of the GOAL is left.",
                card
            )),
            (Some(card), _) => wrong(message!(
                "{card} scores, but a bigger card does too. Work out how much of the GOAL is left.",
                card
            )),
        }
    }
}

impl Question for BestCard {
    fn wording(&self) -> Wording {
        let round = Given::Round { goal: self.round.goal.clone(), bids: self.round.bids.clone() };
        let instruction = "You bid last. Which is your biggest card that still scores? Give the \
                           card, or none."
            .into();
        Wording { given: vec![round, Given::Hand(self.hand.clone())], instruction, touch: None }
    }

    fn mark(&self, answer: &str) -> Judgement {
        reasoned::mark(answer, Sums::Checked, |text| self.mark_alone(text).ok())
            .unwrap_or_else(|| self.mark_alone(answer).unwrap_or_else(Judgement::from))
    }

    fn key(&self) -> Option<Key> {
        let working = Solution::of(
            &Problem::read(&self.what_is_left().to_string(), None, Show::Steps).ok()?.into(),
        );
        let conclusion = match self.best() {
            Some(best) => message!(
                "The other bids leave {room}, and {best} is the biggest card that fits.",
                room = Expr::simplest(&self.room()),
                best
            ),
            None => {
                "Every card is more than what is left of the GOAL, so the answer is none.".into()
            }
        };
        Some(Key {
            answer: self.best().map_or("none".into(), Card::to_string),
            working,
            conclusion,
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        let (left, room) = (self.what_is_left(), Expr::simplest(&self.room()));
        vec![
            "How much of the GOAL is left for you?".into(),
            message!("Work out {left}. Your card may be that much, but no more.", left),
            message!("{left} makes {room}. Compare each card with that.", left, room),
        ]
    }

    fn choices(&self) -> Vec<String> {
        let mut cards: Vec<&Card> = self.hand.iter().collect();
        cards.sort();
        cards.dedup();
        cards.into_iter().map(Card::to_string).chain(["none".into()]).collect()
    }
}
