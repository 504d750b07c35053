//! `order`: put numbers in order of size.

use thiserror::Error;

use super::draft::{DraftError, Kind, OneLine};
use super::reasoned::{self, Sums};
use super::renaming::{common_bottom, renamings};
use super::{Given, Key, Question, Touch, Wording};
use crate::number::Number;
use crate::proof::{Judgement, Verdict, how_to_compare};
use crate::syntax::{Expr, Message, Relation, Text, message};
use crate::words::{Amount, Listed, parts_name, read_list};

pub(super) const KIND: Kind = Kind { words: &["order"], start: || OneLine::start(Order::read) };

const MAX_NUMBERS: usize = 12;
const BY_PIECES: &str =
    "They all have the same top. The bigger the bottom, the smaller the pieces.";

#[derive(Debug, Error)]
enum Unsortable {
    #[error("Give 2 to {MAX_NUMBERS} numbers to put in order, like: order 3/4, 2/3, 7/12")]
    Count,
    #[error("{0} and {1} are equal, so neither comes first. Change one of them.")]
    Equal(Expr, Expr),
}

struct Order {
    numbers: Vec<Amount>,
    /// How each number of the answer stands to the next.
    sign: Relation,
}

impl Order {
    fn read(text: Text<'_>) -> Result<Self, DraftError> {
        let (word, rest) = text.first_word();
        let way = word.choose(&[("up", Relation::Less), ("down", Relation::More)], "");
        let (sign, list) = way.map_or((Relation::Less, text), |sign| (sign, rest));
        let numbers = list.amounts("order 3/4, 2/3, 7/12, or order down 3/4, 2/3, 7/12")?;
        if !(2..=MAX_NUMBERS).contains(&numbers.len()) {
            return Err(DraftError::rule(Unsortable::Count));
        }
        let order = Self { numbers, sign };
        match order.sorted().windows(2).find(|two| two[0].value == two[1].value) {
            Some([a, b]) => {
                Err(DraftError::rule(Unsortable::Equal(a.face.clone(), b.face.clone())))
            }
            _ => Ok(order),
        }
    }

    fn sorted(&self) -> Vec<&Amount> {
        let mut sorted: Vec<&Amount> = self.numbers.iter().collect();
        sorted.sort_by_key(|number| {
            if self.sign == Relation::Less { number.value.clone() } else { -&number.value }
        });
        sorted
    }

    fn first(&self) -> &'static str {
        if self.sign == Relation::Less { "smallest" } else { "largest" }
    }

    /// Whether they are fractions with one top, which the size of their pieces puts in order.
    fn share_a_top(&self) -> bool {
        self.numbers.windows(2).all(|two| {
 matches!((&two[0].face, &two[1].face), (Expr::Fraction { top, .. }, Expr::Fraction { top: other, .. }) if top == other)
 })
    }

    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let list = read_list(text, self.numbers.len())?;
        let has_renaming = list.iter().any(|item| item.relation == Some(Relation::Equal));
        // With an = in it, a list in any other order is working on the way.
        Some(self.mark_list(list))
            .filter(|marked| !has_renaming || marked.verdict == Verdict::Correct)
    }

    fn mark_list(&self, mut list: Vec<Listed>) -> Judgement {
        // A number may be renamed, or end one comparison and start the next.
        list.dedup_by(|next, last| next.amount.value == last.amount.value);
        let (first, count) = (self.first(), self.numbers.len());
        let is_given = |amount: &Amount| self.numbers.iter().any(|it| it.value == amount.value);
        let pairs = || {
            list.iter().zip(list.iter().skip(1)).map(|(a, b)| (&a.amount, b.relation, &b.amount))
        };
        let holds = |sign: Relation, a: &Amount, b: &Amount| sign.allows(a.value.cmp(&b.value));
        let wrong = |message| Judgement::plain(Verdict::Wrong, message);
        let unfinished = |message| Judgement::plain(Verdict::Incomplete, message);
        if let Some(stray) = list.iter().find(|item| !is_given(&item.amount)) {
            return wrong(message!(
                "{stray} is not one of the numbers, or equal to one. Check it.",
                stray = stray.amount
            ));
        }
        if let Some((a, _, b)) = pairs().find(|(a, _, b)| !holds(self.sign, a, b)) {
            if pairs().all(|(a, sign, b)| {
                sign.is_some_and(|sign| holds(sign, a, b)) && !holds(self.sign, a, b)
            }) {
                return unfinished(message!(
                    "That is true. Now write it with the {first} first.",
                    first
                ));
            }
            let is_reversed = list.len() > 2 && pairs().all(|(a, _, b)| !holds(self.sign, a, b));
            let slip = reasoned::false_sum(&format!("{} {} {}", a.face, self.sign, b.face));
            let slip = slip.filter(|slip| slip.mistake.is_some());
            let advice = match &slip {
                Some(slip) => slip.message.clone(),
                None if is_reversed => message!("Start with the {first}.", first),
                None => how_to_compare(&a.face, &b.face),
            };
            let said = message!("{a} and {b} are the wrong way round. {advice}", a, b, advice);
            return wrong(said).naming(slip.and_then(|slip| slip.mistake));
        }
        if let Some((a, _, b)) =
            pairs().find(|(a, sign, b)| sign.is_some_and(|sign| !holds(sign, a, b)))
        {
            return wrong(message!(
                "Look at your sign between {a} and {b}. The open end of < or > faces the bigger number.",
                a,
                b
            ));
        }
        if list.len() < count {
            return unfinished(message!(
                "Give all {count} numbers on one line, with the {first} first.",
                count,
                first
            ));
        }
        Judgement::plain(Verdict::Correct, "Yes, that is the right order.")
    }
}

impl Question for Order {
    fn wording(&self) -> Wording {
        Wording {
            given: vec![Given::Sum(Message::joined(&self.numbers, ", "))],
            instruction: message!("Put these in order, {first} first.", first = self.first()),
            touch: Some(Touch::Order(self.numbers.iter().map(|it| it.face.clone()).collect())),
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        reasoned::mark(answer, Sums::Checked, |text| self.mark_alone(text)).unwrap_or_else(|| {
            let ask =
                message!("Type the numbers with commas, {first} first.", first = self.first());
            reasoned::unanswered(answer, ask)
        })
    }

    fn key(&self) -> Option<Key> {
        let (sorted, renamed) = (self.sorted(), renamings(&self.numbers));
        let parts = parts_name(&common_bottom(&self.numbers), &Number::ZERO);
        let mut reasons =
            vec![message!("They are all in {parts}, so compare how many there are.", parts)];
        if self.share_a_top() {
            reasons = vec![BY_PIECES.into()];
        } else if !renamed.is_empty() {
            reasons.insert(
                0,
                message!(
                    "Make the pieces one size: {renamed}.",
                    renamed = Message::joined(renamed, ", ")
                ),
            );
        }
        let chain =
            Message::joined(&sorted, if self.sign == Relation::Less { " < " } else { " > " });
        Some(Key {
            answer: Message::joined(&sorted, ", ").to_string(),
            reasons,
            conclusion: message!("So {chain}.", chain),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        let parts = parts_name(&common_bottom(&self.numbers), &Number::ZERO);
        let start = Message::joined(self.sorted().first(), "");
        vec![
            "Which are less than a half, and which are more? Which are close to a whole?".into(),
            match self.share_a_top() {
                true => BY_PIECES.into(),
                false => message!("Think of them all in {parts}. Then compare the tops.", parts),
            },
            message!("The {first} is {start}. Which comes next?", first = self.first(), start),
        ]
    }
}
