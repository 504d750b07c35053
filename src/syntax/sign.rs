//! What each sign in the grammar stands for.

use super::{Op, Relation, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Relation(Relation),
    Operation(Op),
    Slash,
    Caret,
    Percent,
    Open,
    Close,
}

pub(super) fn sign(rule: Rule) -> Option<Sign> {
    Some(match rule {
        Rule::equals => Sign::Relation(Relation::Equal),
        Rule::less => Sign::Relation(Relation::Less),
        Rule::more => Sign::Relation(Relation::More),
        Rule::at_most => Sign::Relation(Relation::AtMost),
        Rule::at_least => Sign::Relation(Relation::AtLeast),
        Rule::differs => Sign::Relation(Relation::Differs),
        Rule::plus => Sign::Operation(Op::Add),
        Rule::minus => Sign::Operation(Op::Subtract),
        Rule::times => Sign::Operation(Op::Multiply),
        Rule::divide => Sign::Operation(Op::Divide),
        Rule::slash => Sign::Slash,
        Rule::power => Sign::Caret,
        Rule::percent => Sign::Percent,
        Rule::opener => Sign::Open,
        Rule::closer => Sign::Close,
        _ => return None,
    })
}
