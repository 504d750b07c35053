//! 6/5 = 11/5, for 1 1/5

use super::{Find, Mistake};
use crate::number::Number;
use crate::proof::Link;
use crate::syntax::{Expr, Message, Pronoun, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "missing-space",
    summary: "types a mixed number with no space",
    reteach: "This is typing, not fractions. Show the space in 1 1/5.",
    in_a_story: "Did you mean a mixed number? Put a space between the whole number and the \
                 fraction.",
    find: Find::Link(find),
};

fn find(link: Link<'_>) -> Option<Message> {
    let sides = [&link.left.expr, &link.right.expr];
    let suspects: Vec<(&Expr, Expr)> = sides
        .iter()
        .flat_map(|side| side.nodes())
        .filter(|node| !holds_a_broken_whole(node, link))
        .filter_map(|node| Some((node, spaced(node)?)))
        .collect();
    let holds_with = |mend: &dyn Fn(&Expr) -> Option<Expr>| {
        let [left, right] = sides.map(|side| side.rewritten(&mut |node| mend(node)).value());
        left.is_ok_and(|left| right.is_ok_and(|right| link.relation.allows(left.cmp(&right))))
    };
    let one_mended = suspects
        .iter()
        .find(|(typed, meant)| holds_with(&|node| (node == *typed).then(|| meant.clone())));
    let (typed, meant) = one_mended.or(suspects.first().filter(|_| holds_with(&spaced)))?;
    Some(message!(
        "Did {you} mean {meant}? With no space, {typed} is one fraction, and a different amount. \
         Put a space after the whole number.",
        you = Pronoun::YOU,
        meant,
        typed
    ))
}

/// In 3 1/6 = 2 + 11/6, the fraction is meant to be improper: a whole was traded for ten parts.
fn holds_a_broken_whole(fraction: &Expr, link: Link<'_>) -> bool {
    let had_more = |kept: &Number| {
        link.left
            .expr
            .nodes()
            .iter()
            .any(|node| matches!(node, Expr::Mixed { whole, .. } if whole > kept))
    };
    link.right
        .expr
        .children()
        .windows(2)
        .any(|two| matches!(two, [Expr::Whole(kept), next] if *next == fraction && had_more(kept)))
}

/// 11/5 as 1 1/5, if its last digits make a proper fraction in lowest terms.
fn spaced(number: &Expr) -> Option<Expr> {
    let Expr::Fraction { top, bottom } = number else { return None };
    [10, 100].into_iter().map(Number::from).find_map(|scale| {
        let whole = top.checked_div(&scale)?.floor();
        let part = top - &(&whole * &scale);
        let has_no_leading_zero = &part * &Number::from(10) >= scale;
        let is_usual = part < *bottom && part.checked_div(bottom)?.denominator() == *bottom;
        (whole.is_positive() && top > bottom && has_no_leading_zero && is_usual)
            .then(|| Expr::Mixed { whole, top: part, bottom: bottom.clone() })
    })
}
