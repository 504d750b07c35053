//! A `problem` with several gaps, or an inequality: any numbers that make it true will do.

use std::sync::Arc;

use thiserror::Error;

use super::conditions::Conditions;
use super::draft::{Draft, DraftError, Drafted, Kind, Setting, once};
use super::fillers::fillers_in;
use super::reasoned::{self, Sums};
use super::renaming::common_bottom;
use super::{Given, Key, Question, Smaller, Wording, fitting};
use crate::number::Number;
use crate::proof::{Answer, Judgement, Verdict};
use crate::syntax::{Expr, Message, Relation, Text, message};
use crate::words::{Amount, OpenStatement, parts_name, read_list};

pub(super) const KIND: Kind =
    Kind { words: &["problem", "use", "different"], start: || Box::<Unfinished>::default() };

const SAME_TO_BOTH: &str = "Whatever multiplies or divides the bottom must do the same to the top.";

#[derive(Debug, Error)]
#[error("I can find no numbers that make this true. Change a number or a sign.")]
struct NothingFits;

#[derive(Default)]
struct Unfinished(Option<OpenStatement>, Conditions);

impl Draft for Unfinished {
    fn take(&mut self, word: &str, rest: Text<'_>) -> Result<(), DraftError> {
        match word {
            "problem" => OpenStatement::read(rest)?.map_or(Ok(()), |it| once(&mut self.0, it)),
            _ => self.1.take(word, rest),
        }
    }

    fn finish(self: Box<Self>, _: &Setting<'_>) -> Drafted {
        let Self(statement, conditions) = *self;
        statement.map(|statement| Ok(Arc::new(Gaps::new(statement, conditions)?) as _)).transpose()
    }
}

pub(super) struct Gaps {
    statement: OpenStatement,
    conditions: Conditions,
    /// One way to fill the gaps.
    example: Vec<Option<Expr>>,
}

impl Gaps {
    /// `None` for any other kind of problem.
    pub(super) fn read(text: Text<'_>) -> Result<Option<Self>, DraftError> {
        OpenStatement::read(text)?.map(|it| Self::new(it, Conditions::default())).transpose()
    }

    fn new(statement: OpenStatement, conditions: Conditions) -> Result<Self, DraftError> {
        let example = conditions.arrangement(&statement).unwrap_or_else(|| {
            let found = fitting::fill(&statement, &|fillers| {
                conditions.repeat(&statement, fillers).is_none()
            });
            found.ok_or_else(|| DraftError::RuleOf("problem", Box::new(NothingFits)))
        })?;
        Ok(Self { statement, conditions, example })
    }

    fn ask(&self) -> String {
        match self.statement.gap_count() {
            1 => "Give one number for the ?.".to_owned(),
            count => format!("Give {count} numbers, one for each ?, in order and with commas."),
        }
    }

    fn sides(&self, fillers: &[Option<Expr>]) -> Vec<Expr> {
        self.statement.sides.iter().map(|side| self.statement.filled(side, fillers)).collect()
    }

    fn written(&self, sides: &[Expr]) -> Message {
        let signs = self.statement.relations.iter().map(|sign| message!(" {sign} ", sign));
        let signs = [Message::default()].into_iter().chain(signs);
        Message::joined(
            signs.zip(sides).map(|(sign, side)| message!("{sign}{side}", sign, side)),
            "",
        )
    }

    fn mark_alone(&self, text: &str) -> Option<Judgement> {
        let Some(fillers) = fillers_in(text, &self.statement) else {
            let list = read_list(text, self.statement.gap_count())?;
            let is_a_list = list.iter().all(|item| item.relation.is_none());
            return is_a_list.then(|| Judgement::plain(Verdict::Incomplete, self.ask()));
        };
        let sides = self.sides(&fillers);
        let links = sides.iter().zip(&self.statement.relations).zip(sides.iter().skip(1));
        for ((left, sign), right) in links {
            let values = left.value().ok().zip(right.value().ok());
            if values.as_ref().is_some_and(|(left, right)| sign.allows(left.cmp(right))) {
                continue;
            }
            let claim = message!("{left} {sign} {right}", left, sign, right);
            let slip =
                reasoned::false_sum(&claim.to_string()).filter(|slip| slip.mistake.is_some());
            // The student chose the numbers and worked out no sum, so only a renaming can show a method.
            let slip = slip.filter(|_| left.is_single() && right.is_single());
            let advice = match (&slip, values) {
                (Some(slip), _) => slip.message.clone(),
                (_, None) => "Nothing can be divided by 0.".into(),
                (_, Some((value, _))) if !left.is_single() => {
                    message!("{left} makes {value}.", left, value = Expr::simplest(&value))
                }
                _ => "Work out both sides in pieces of one size, and compare them.".into(),
            };
            let said = message!("That gives {claim}, which is not true. {advice}", claim, advice);
            return Some(
                Judgement::plain(Verdict::Wrong, said).naming(slip.and_then(|slip| slip.mistake)),
            );
        }
        let right = || {
            Judgement::plain(Verdict::Correct, message!("Yes, {all}.", all = self.written(&sides)))
        };
        Some(self.conditions.objection(&self.statement, &fillers).unwrap_or_else(right))
    }

    fn is_renaming(&self) -> bool {
        let OpenStatement { sides, relations, .. } = &self.statement;
        sides.iter().all(Expr::is_single) && relations.iter().all(|sign| *sign == Relation::Equal)
    }

    /// The example with all its fractions in pieces of one size, and that size. One size is no help
    /// with a product, so then each side is worked out instead.
    fn in_one_size(&self) -> (Vec<Expr>, Number) {
        let sides = self.sides(&self.example);
        if sides.iter().any(|side| matches!(side, Expr::Product(_) | Expr::Power(..))) {
            let worked = |side: &Expr| match side.value() {
                Ok(value) if !side.is_single() => Expr::simplest(&value),
                _ => side.clone(),
            };
            return (sides.iter().map(worked).collect(), Number::ONE);
        }
        let singles = sides.iter().flat_map(Expr::nodes).filter(|node| node.is_single());
        let bottom =
            common_bottom(&singles.filter_map(|it| Amount::of(it.clone())).collect::<Vec<_>>());
        let rename = |side: &Expr| {
            side.rewritten(&mut |node| {
                node.value()
                    .ok()
                    .filter(|_| node.is_single() && bottom != Number::ONE)
                    .map(|it| Expr::in_parts(&it, &bottom))
            })
        };
        (sides.iter().map(rename).collect(), bottom)
    }
}

/// What follows "got" in "I doubled it and got 10/16 and 20/32".
fn outcome_told(text: &str) -> Option<&str> {
    Some(Text::new(text).around(&["got", "get", "gives", "gave", "found", "made"])?.1.text)
}

impl Question for Gaps {
    fn wording(&self) -> Wording {
        let instruction = match self.statement.gap_count() {
            1 => "Find a number that makes this true.",
            _ => "Find numbers that make this true. Give them in order.",
        };
        let given = vec![Given::Sum(Message::prose(&self.statement.text))];
        Wording {
            given,
            instruction: Message::from(instruction).then(self.conditions.instruction()),
            touch: None,
        }
    }

    fn mark(&self, answer: &str) -> Judgement {
        let marked = reasoned::mark(answer, Sums::Checked, |text| self.mark_alone(text))
            .unwrap_or_else(|| reasoned::unanswered(answer, self.ask()));
        let is_lost = matches!(marked.verdict, Verdict::Incomplete | Verdict::Unreadable)
            && marked.answer != Answer::Right;
        let told = outcome_told(answer).filter(|_| is_lost).and_then(|text| self.mark_alone(text));
        told.unwrap_or(marked)
    }

    /// The pieces of `4 = ?/2`, or else a first guess.
    fn smaller(&self) -> Option<Smaller> {
        let statement = &self.statement;
        let side = statement.sides.iter().find(|it| !statement.gaps_in(it).is_empty())?;
        let tried =
            statement.filled(side, &vec![Some(Expr::Whole(Number::ONE)); statement.gap_count()]);
        let pieces = Amount::of(tried.clone())
            .filter(|_| tried.is_single())
            .and_then(|it| Smaller::in_one_whole(&it.bottom()));
        pieces.or_else(|| {
            Some(Smaller::new(
                message!("Try 1 for the ?. What is {tried}?", tried),
                tried.value().ok()?,
            ))
        })
    }

    fn key(&self) -> Option<Key> {
        let (sides, (renamed, bottom)) = (self.sides(&self.example), self.in_one_size());
        let answer = Message::joined(self.example.iter().flatten(), ", ");
        let reason = match self.is_renaming() {
            true => Some(SAME_TO_BOTH.into()),
            false => (renamed != sides).then(|| {
                message!(
                    "{how}, it is easy to check: {all}.",
                    how = if bottom == Number::ONE {
                        "With each side worked out"
                    } else {
                        "In pieces of one size"
                    },
                    all = self.written(&renamed)
                )
            }),
        };
        Some(Key {
            answer: answer.to_string(),
            reasons: reason.into_iter().collect(),
            conclusion: message!(
                "One answer is {answer}, which gives {all}.",
                answer,
                all = self.written(&sides)
            ),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        let (_, bottom) = self.in_one_size();
        let first = self.example.first().cloned().flatten().filter(|_| self.example.len() > 1);
        let hints = [
            Some(match first {
                Some(_) => "Take one gap at a time. Start with one that has to be a certain number, or else choose an easy one.".into(),
                None => "Picture the numbers on a number line. Where could yours go?".into(),
            }),
            match self.statement.sides.iter().all(Expr::is_single) {
true if self.is_renaming() => Some(SAME_TO_BOTH.into()),
true => Some("Give the fractions the same bottom. If yours will not fit, cut the pieces smaller.".into()),
false => (bottom != Number::ONE).then(|| message!("Try thinking of every number in {parts}.", parts = parts_name(&bottom, &Number::ZERO))),
},
first.map(|first| message!("Try {first} in the first gap. What must come next?", first)),
        ];
        hints.into_iter().flatten().collect()
    }
}
