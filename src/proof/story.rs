//! What a word problem adds to its sum: it may hide the numbers, and ask for a unit or a percentage.

use super::Form;
use super::query::Query;
use crate::number::Number;
use crate::syntax::{Expr, message};
use crate::words::{Label, asks_what_is_left, mentions_percent};

#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// The student sees only the teacher's words.
    pub(crate) is_hidden: bool,
    pub(crate) unit: Option<Label>,
    /// The problem is put as 3/4 of 60, which is easier to picture than 3/4 x 60.
    pub(crate) says_of: bool,
    asks_for_percent: bool,
    pub(super) asks_what_is_left: bool,
}

impl Story {
    /// A story in `words` that stands in place of its sum.
    pub(crate) fn hiding(words: &str) -> Self {
        Self { is_hidden: true, ..Self::around(words) }
    }

    /// A story in `words` that is shown with its sum.
    pub(crate) fn around(words: &str) -> Self {
        Self {
            asks_for_percent: mentions_percent(words),
            asks_what_is_left: asks_what_is_left(words),
            ..Self::default()
        }
    }

    /// The question to ask of the right number, if `label` says that it counts something else.
    pub(super) fn query_label(&self, number: &Expr, label: Option<&Label>) -> Option<Query> {
        let (label, wanted) = (label?, self.unit.as_ref()?);
        (*label != Label::Several && !label.names(wanted)).then(|| {
            Query::unsure(message!(
                "You wrote {number} {label}, but the question asks about {wanted}. Is that what \
                 you meant? Give your answer in {wanted}.",
                number,
                label,
                wanted
            ))
        })
    }

    /// The question to ask of a number that is not `answer`, if it may be the same amount put another way.
    pub(super) fn query_amount(
        &self,
        number: &Expr,
        label: Option<&Label>,
        answer: &Number,
        form: Option<Form>,
    ) -> Option<Query> {
        let value = number.value().ok()?;
        match (label, &self.unit) {
            (Some(Label::Unit(given)), Some(wanted @ Label::Unit(unit))) => {
                let is_right = given.convert(&value, *unit).as_ref() == Some(answer);
                is_right.then(|| {
                    Query::sure(message!(
                        "That is the right amount. Now give it in {wanted}.",
                        wanted
                    ))
                })
            }
            (Some(Label::Unit(given)), _) => given.may_be(&value, answer).then(|| {
                Query::unsure(
                    "That may be the right amount in another unit. Use the unit in the question.",
                )
            }),
            (Some(Label::Several), _) => {
                Some(Query::unsure("Give your answer as one number, in one unit."))
            }
            _ => {
                let wants_percent = self.asks_for_percent || form == Some(Form::Percent);
                let lacks_sign =
                    !matches!(number, Expr::Percent(_)) && value == answer * &Number::from(100);
                (wants_percent && lacks_sign).then(|| {
                    Query::sure(message!("Do you mean {number}%? Write the % sign too.", number))
                })
            }
        }
    }
}
