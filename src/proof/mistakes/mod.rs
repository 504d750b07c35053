//! Names the likely mistake behind a false link.
//!
//! Each rule predicts what a child who used its method would write, and explains in their numbers
//! what they did, why it cannot be right, and what to try. No explanation gives the answer away.

mod across;
mod bigger_numbers;
mod cross_multiply;
mod digits_as_decimal;
mod drop_remainder;
mod invert_wrong;
mod keep_denominator;
mod keep_numerators;
mod keep_one_denominator;
mod left_to_right;
mod missing_space;
mod mixed_conversion;
mod mixed_parts;
mod no_regrouping;
mod one_part_only;
mod rounded;
mod running_equals;
mod same_to_both;
mod scale_both;
mod wrong_operation;

mod change;
mod size;
#[cfg(test)]
mod tests;
mod written;

use change::Change;

use super::Link;
use crate::syntax::{Expr, Relation};

/// Longer links are not searched: they are far from any classroom, and searching costs time.
const MAX_NODES: usize = 80;

#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) name: &'static str,
    /// For the teacher: what a child who makes it does.
    pub(crate) summary: &'static str,
    /// For the teacher: what to do about it.
    pub(crate) reteach: &'static str,
    find: Find,
}

/// What a rule looks at. Each gives its explanation if it fits.
#[derive(Debug)]
enum Find {
    /// An `=`, or the part of it that changed.
    Change(fn(&Change) -> Option<String>),
    /// The same, but so many slips fit it that any other rule wins.
    LastResort(fn(&Change) -> Option<String>),
    Link(fn(Link<'_>) -> Option<String>),
}

/// Where two fit, the first wins.
pub(crate) const MISTAKES: &[&Mistake] = &[
    &across::MISTAKE,
    &keep_denominator::MISTAKE,
    &wrong_operation::MISTAKE,
    &drop_remainder::MISTAKE,
    &cross_multiply::MISTAKE,
    &invert_wrong::MISTAKE,
    &keep_numerators::MISTAKE,
    &keep_one_denominator::MISTAKE,
    &scale_both::MISTAKE,
    &mixed_parts::MISTAKE,
    &no_regrouping::MISTAKE,
    &one_part_only::MISTAKE,
    &same_to_both::MISTAKE,
    &mixed_conversion::MISTAKE,
    &digits_as_decimal::MISTAKE,
    &left_to_right::MISTAKE,
    &bigger_numbers::MISTAKE,
    &running_equals::MISTAKE,
    &rounded::MISTAKE,
    &missing_space::MISTAKE,
];

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Mistake {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        MISTAKES.iter().copied().find(|mistake| {
            mistake.name.eq_ignore_ascii_case(&name.trim().replace([' ', '_', '–'], "-"))
        })
    }

    /// Whether this may be no more than a slip of the fingers, which should cost nothing in a game.
    pub(crate) fn is_typing_slip(&self) -> bool {
        *self == missing_space::MISTAKE
    }
}

pub(super) fn diagnose(link: Link<'_>) -> Option<(&'static Mistake, String)> {
    let sizes = [link.left, link.right].map(|side| side.expr.nodes().len());
    if sizes[0] + sizes[1] > MAX_NODES {
        return None;
    }
    let mut changes = Vec::new();
    if link.relation == Relation::Equal {
        changes = Change::all_between(&link.left.expr, &link.right.expr);
        // 2/5 = 1/2 + 1/3
        if sizes[1] > sizes[0] && !matches!(link.left.expr, Expr::Sum(_) | Expr::Product(_)) {
            changes.extend(Change::all_between(&link.right.expr, &link.left.expr));
        }
    }
    let first_fit = |fits: &dyn Fn(&Find) -> Option<String>| {
        MISTAKES.iter().find_map(|mistake| Some((*mistake, fits(&mistake.find)?)))
    };
    let whole_link = first_fit(&|find| match find {
        Find::Change(rule) => rule(changes.first()?),
        Find::Link(rule) => rule(link),
        Find::LastResort(_) => None,
    });
    let in_a_part = || {
        changes.iter().skip(1).find_map(|change| {
            first_fit(&|find| if let Find::Change(rule) = find { rule(change) } else { None })
        })
    };
    let last_resort = || {
        changes.iter().find_map(|change| {
            first_fit(&|find| if let Find::LastResort(rule) = find { rule(change) } else { None })
        })
    };
    whole_link.or_else(in_a_part).or_else(last_resort)
}
