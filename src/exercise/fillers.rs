//! Finds the numbers that an answer puts in the gaps of an open statement.

use crate::syntax::{Expr, Relation};
use crate::words::{Listed, OpenStatement, read_list};

/// One for each gap.
type Fillers = Vec<Option<Expr>>;

/// `text` may give the whole statement, the sides or the fractions that have gaps, or just the
/// missing numbers.
pub(super) fn fillers_in(text: &str, statement: &OpenStatement) -> Option<Fillers> {
    let has_gaps = |part: &&Expr| !statement.gaps_in(part).is_empty();
    let sides = || statement.sides.iter();
    let numbers = sides().flat_map(Expr::nodes).filter(|node| node.children().is_empty());
    as_a_whole(text, statement)
        .or_else(|| as_parts(text, statement, sides().filter(has_gaps).collect()))
        .or_else(|| as_parts(text, statement, numbers.filter(has_gaps).collect()))
        .or_else(|| as_missing_numbers(text, statement))
}

/// Either way round.
fn as_a_whole(text: &str, statement: &OpenStatement) -> Option<Fillers> {
    let mut list = read_list(text, statement.sides.len())?;
    let sides: Vec<&Expr> = statement.sides.iter().collect();
    let given = signs(&list);
    let turned: Vec<Relation> = given.iter().rev().map(|sign| sign.reversed()).collect();
    let forwards = fitted(statement, &sides, &list).filter(|_| given == statement.relations);
    list.reverse();
    forwards.or_else(|| fitted(statement, &sides, &list).filter(|_| turned == statement.relations))
}

fn as_parts(text: &str, statement: &OpenStatement, parts: Vec<&Expr>) -> Option<Fillers> {
    let list = read_list(text, parts.len())?;
    // A sign between bare numbers makes them a claim, and no list.
    let are_bare = parts.iter().all(|part| matches!(part, Expr::Whole(_)));
    let may_stand = |sign: &Relation| !are_bare && statement.relations.contains(sign);
    fitted(statement, &parts, &list).filter(|_| signs(&list).iter().all(may_stand))
}

fn as_missing_numbers(text: &str, statement: &OpenStatement) -> Option<Fillers> {
    let count = statement.gap_count();
    let list = read_list(text, count).filter(|list| list.len() == count)?;
    let filler = |(gap, Listed { relation, amount }): (usize, Listed)| {
        let is_whole = amount.value.is_whole() && !amount.value.is_negative();
        let fits = amount.face.is_single() && (is_whole || !statement.wants_a_whole(gap));
        (fits && relation.is_none()).then_some(Some(amount.face))
    };
    list.into_iter().enumerate().map(filler).collect()
}

fn signs(list: &[Listed]) -> Vec<Relation> {
    list.iter().filter_map(|item| item.relation).collect()
}

/// What `list` has where `parts` have gaps. `None` if they differ in any other way.
fn fitted(statement: &OpenStatement, parts: &[&Expr], list: &[Listed]) -> Option<Fillers> {
    if parts.len() != list.len() {
        return None;
    }
    let mut fillers = vec![None; statement.gap_count()];
    for (part, item) in parts.iter().zip(list) {
        statement.take_from(part, &item.amount.face, &mut fillers)?;
    }
    Some(fillers)
}
