//! Names the likely mistake behind a false link.
//!
//! Each rule predicts what a child who used its method would write, and explains in their numbers
//! what they did, why it cannot be right, and what to try. No explanation gives the answer away.

mod across;
mod bigger_numbers;
mod cross_multiply;
mod digits_as_decimal;
mod drop_remainder;
mod gap_thinking;
mod invert_wrong;
mod keep_denominator;
mod keep_numerators;
mod keep_one_denominator;
mod left_to_right;
mod line_as_whole;
mod longer_is_bigger;
mod lost_sign;
mod missing_space;
mod mixed_conversion;
mod mixed_parts;
mod no_regrouping;
mod one_part_only;
mod one_share;
mod other_part;
mod part_to_part;
mod rounded;
mod running_equals;
mod same_to_both;
mod scale_both;
mod wrong_operation;

mod change;
mod fractions;
mod mistake;
mod misused_sign;
mod pair;
mod reasons;
mod size;
#[cfg(test)]
mod tests;
mod written;

use change::Change;
pub(super) use change::Telling;
pub(crate) use line_as_whole::MISTAKE as LINE_AS_WHOLE;
use mistake::Find;
pub(crate) use mistake::Mistake;
pub(super) use misused_sign::{bare_count, misused_sign};

use super::link::Chain;
use super::{Link, Problem};
use crate::syntax::{Expr, InMessage, Message, Relation};

/// Longer links are not searched, nor those with enormous numbers:
/// they are far from any classroom, and searching costs time.
const MAX_NODES: usize = 80;

/// Where two fit, the first wins.
pub(crate) const MISTAKES: &[&Mistake] = &[
    &lost_sign::MISTAKE,
    &across::MISTAKE,
    &keep_denominator::MISTAKE,
    &wrong_operation::MISTAKE,
    &drop_remainder::MISTAKE,
    &cross_multiply::MISTAKE,
    &invert_wrong::MISTAKE,
    &keep_numerators::MISTAKE,
    &keep_one_denominator::MISTAKE,
    &scale_both::MISTAKE,
    &one_share::MISTAKE,
    &other_part::MISTAKE,
    &part_to_part::MISTAKE,
    &mixed_parts::MISTAKE,
    &no_regrouping::MISTAKE,
    &one_part_only::MISTAKE,
    &same_to_both::MISTAKE,
    &mixed_conversion::MISTAKE,
    &digits_as_decimal::MISTAKE,
    &left_to_right::MISTAKE,
    &longer_is_bigger::MISTAKE,
    &bigger_numbers::MISTAKE,
    &running_equals::MISTAKE,
    &rounded::MISTAKE,
    &missing_space::MISTAKE,
    &gap_thinking::MISTAKE,
    &line_as_whole::MISTAKE,
];

impl Mistake {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        MISTAKES.iter().copied().find(|mistake| {
            mistake.name.eq_ignore_ascii_case(&name.trim().replace([' ', '_', '–'], "-"))
        })
    }

    /// Whether `result` is the tops of `sum` added up, over its bottoms added up.
    pub(in crate::proof) fn adds_across(sum: &Expr, result: &Expr) -> bool {
        let changes = Change::all_between(sum, result, Telling::InNumbers);
        changes.first().and_then(method_behind).is_some_and(|(it, _)| *it == across::MISTAKE)
    }

    /// Whether this may be no more than a slip of the fingers, which should cost nothing in a game.
    pub(crate) fn is_typing_slip(&self) -> bool {
        *self == missing_space::MISTAKE
    }
}

impl Problem {
    /// The known mistake that leads to `answer`.
    pub(in crate::proof) fn mistake_behind(&self, answer: &Expr) -> Option<&'static Mistake> {
        let (left, right) = self.claim_made_by(answer)?;
        let chain = Chain::implied(answer.in_message(), left, Relation::Equal, right).ok()?;
        let link = chain.links().next().filter(|link| !link.holds())?;
        diagnose(link, self.telling())
            .map(|(mistake, _)| mistake)
            .filter(|it| self.can_show(link, it))
    }

    /// Trying a number in a gap, or choosing a sign, works out no sum, and so shows no method for one.
    pub(in crate::proof) fn can_show(&self, link: Link<'_>, mistake: &Mistake) -> bool {
        let misjudges_size = [
            &bigger_numbers::MISTAKE,
            &longer_is_bigger::MISTAKE,
            &same_to_both::MISTAKE,
            &digits_as_decimal::MISTAKE,
            &rounded::MISTAKE,
        ];
        if link.origin.is_implied()
            && self.is_compared_by(link)
            && link.left.expr.is_single()
            && link.right.expr.is_single()
        {
            return misjudges_size.contains(&mistake);
        }
        self.tried_in_gap(link).is_none() || mistake.is_typing_slip()
    }

    pub(in crate::proof) fn telling(&self) -> Telling {
        if self.story.is_hidden { Telling::Story } else { Telling::InNumbers }
    }
}

/// The likely mistake, and what to tell the child. Under [`Telling::Story`] the left side is the hidden problem.
pub(super) fn diagnose(link: Link<'_>, telling: Telling) -> Option<(&'static Mistake, Message)> {
    let (mistake, explanation) = search(link, telling)?;
    match telling {
        Telling::InNumbers => Some((mistake, explanation)),
        // The child wrote no = after the hidden problem.
        Telling::Story if *mistake == running_equals::MISTAKE => None,
        Telling::Story => Some((mistake, mistake.in_a_story.into())),
    }
}

fn search(link: Link<'_>, telling: Telling) -> Option<(&'static Mistake, Message)> {
    let (left, right) = (&link.left.expr, &link.right.expr);
    let nodes = [left.nodes(), right.nodes()];
    if nodes[0].len() + nodes[1].len() > MAX_NODES
        || nodes.iter().flatten().any(|node| node.value().is_ok_and(|value| value.is_enormous()))
    {
        return None;
    }
    let mut changes = Vec::new();
    if link.relation == Relation::Equal {
        changes = Change::all_between(left, right, telling);
        // 2/5 = 1/2 + 1/3
        if telling == Telling::InNumbers
            && nodes[1].len() > nodes[0].len()
            && !matches!(left, Expr::Sum(_) | Expr::Product(_))
        {
            changes.extend(Change::all_between(right, left, telling));
        }
    }
    let whole_link = first_fit(|find| match find {
        Find::Change(rule) => rule(changes.first()?),
        Find::Link(rule) => rule(link),
        Find::LastResort(_) | Find::Elsewhere => None,
    });
    let last_resort = |change| {
        first_fit(|find| if let Find::LastResort(rule) = find { rule(change) } else { None })
    };
    whole_link
        .or_else(|| changes.iter().skip(1).find_map(method_behind))
        .or_else(|| changes.iter().find_map(last_resort))
        .or_else(|| first_of_two(changes.first()?.clone()))
}

fn first_fit(fits: impl Fn(&Find) -> Option<Message>) -> Option<(&'static Mistake, Message)> {
    MISTAKES.iter().find_map(|mistake| Some((*mistake, fits(&mistake.find)?)))
}

fn method_behind(change: &Change) -> Option<(&'static Mistake, Message)> {
    first_fit(|find| if let Find::Change(rule) = find { rule(change) } else { None })
}

/// A wrong method and then a wrong simplification: 3/4 + 5/6 = 4/10, by way of 8/10.
fn first_of_two(mut change: Change) -> Option<(&'static Mistake, Message)> {
    if change.is_near_miss() || !matches!(change.after, Expr::Fraction { .. }) {
        return None;
    }
    change.is_cancelled_wrongly = true;
    // The other methods name a bottom, which the child may never have written.
    let (mistake, explanation) = method_behind(&change)
        .filter(|(it, _)| **it != keep_numerators::MISTAKE && **it != keep_denominator::MISTAKE)?;
    Some((mistake, explanation.then(" When you simplify, divide both the top and the bottom.")))
}
