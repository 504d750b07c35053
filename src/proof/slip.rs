//! Says how the two sides of a false link differ, with no guess at why.

use super::Link;
use super::link::Side;
use super::terms::{PieceSize, Terms, cancel, sum_of};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Pronoun, Relation, message};
use crate::words::parts_name;

/// While a question is open, values are kept back (`with_values` is false): one might be the answer.
pub(super) fn describe(link: Link<'_>, with_values: bool) -> Message {
    let (left, right) = (&link.left.expr, &link.right.expr);
    let Some((left_value, right_value)) = link.values() else {
        let side = if link.left.value.is_none() { left } else { right };
        return message!(
            "{side} divides by zero. Nothing can be cut into 0 parts, so look again at that 0.",
            side
        );
    };
    let stands = |a: &Number, b| match a.cmp(b) {
        std::cmp::Ordering::Less => "less than",
        std::cmp::Ordering::Equal => "equal to",
        std::cmp::Ordering::Greater => "more than",
    };
    let worth = |expr: &Expr, value: &Number| match with_values && !expr.is_single() {
        true => message!("{expr} makes {value}. ", expr, value = Expr::simplest(value)),
        false => Message::default(),
    };
    let values = worth(left, left_value).then(worth(right, right_value));
    if link.relation != Relation::Equal && left_value == right_value {
        return message!(
            "{values}{left} and {right} are the same amount.{ask}",
            ask = Pronoun::to_the_reader(" Which sign says that?"),
            values,
            left,
            right
        );
    }
    if link.relation != Relation::Equal {
        return message!(
            "{values}{left} is {stands} {right}. {how}",
            values,
            left,
            stands = stands(left_value, right_value),
            right,
            how = how_to_compare(left, right)
        );
    }
    if let Some(meant) = with_long_bar(right)
        .filter(|meant| meant.value().as_ref() == Ok(left_value))
        .or(with_long_bar(left).filter(|meant| meant.value().as_ref() == Ok(right_value)))
    {
        // As words, because typesetting would drop the brackets.
        return message!(
            "A slash only reaches the numbers that touch it. Did {you} mean {meant}? Then write it \
             with those brackets.",
            you = Pronoun::YOU,
            meant = meant.to_string()
        );
    }
    let (before, after) = (Terms::of(left).list, Terms::of(right).list);
    let (gone, come) = cancel(&before, &after);
    let common = before
        .iter()
        .filter_map(
            |term| if let PieceSize::Parts(bottom) = &term.unit { Some(bottom) } else { None },
        )
        .fold(Number::ONE, |common, bottom| common.lcm(bottom));
    if matches!(right, Expr::Whole(_))
        && common > Number::ONE
        && &(left_value * &common) == right_value
    {
        return message!(
            "{values}{right} by itself is a whole number. {right} what? A fraction needs a bottom too.",
            values,
            right
        );
    }
    if let Expr::Fraction { bottom, .. } = right
        && gone.len() == before.len()
        && before.iter().all(|term| (&term.value * bottom).is_whole())
        && (before.len() == 1 && !left_value.is_whole() || *bottom == common)
    {
        let size = if right_value < left_value { "small" } else { "big" };
        return message!(
            "{values}The bottom of {right} will do, but its top is too {size}.{again}",
            again = Pronoun::to_the_reader(" Work out the top again."),
            values,
            right,
            size
        );
    }
    // The copies that 2/3 x 18 stands for were never written, so none can have gone missing.
    let has_terms = [left, right].iter().any(|side| matches!(side, Expr::Sum(_)));
    match (gone.as_slice(), come.as_slice()) {
        _ if gone.len() == before.len() || !has_terms => {
            message!(
                "{values}{right} is {stands} {left}.{again}",
                again = Pronoun::to_the_reader(" Work that step again."),
                values,
                right,
                stands = stands(right_value, left_value),
                left
            )
        }
        (gone, []) => {
            message!(
                "The {gone} on the left has gone missing on the right.{again}",
                again = Pronoun::to_the_reader(" Put it back."),
                gone = sum_of(gone)
            )
        }
        ([], come) => message!(
            "The {come} on the right is not on the left. Both sides must be worth the same.",
            come = sum_of(come)
        ),
        ([old], [new]) if old.value == -&new.value => {
            message!(
                "The sign in front of {old} has changed. Keep each + and - with its number.",
                old = old.written
            )
        }
        (gone, come) => {
            let (gone, come) = (sum_of(gone), sum_of(come));
            message!(
                "{gone} became {come}, which is {stands} {gone}. The rest matches{again}.",
                again = Pronoun::to_the_reader(", so check just that part"),
                gone,
                come,
                stands = stands(right_value, left_value)
            )
        }
    }
}

/// For a comparison that is still open, so it does not say which sign is right.
pub(super) fn wrong_sign(link: Link<'_>) -> Message {
    message!(
        "{link} is not true. {how}",
        link,
        how = how_to_compare(&link.left.expr, &link.right.expr)
    )
}

pub(crate) fn how_to_compare(left: &Expr, right: &Expr) -> Message {
    match (left, right) {
        _ if !left.is_single() || !right.is_single() => {
            "Work out each side, then compare them.".into()
        }
        (Expr::Fraction { bottom, .. }, Expr::Fraction { bottom: other, .. })
            if bottom == other =>
        {
            message!(
                "Both are in {parts}, so look at how many each has.",
                parts = parts_name(bottom, &Number::ZERO)
            )
        }
        (Expr::Fraction { top, .. }, Expr::Fraction { top: other, .. }) if top == other => {
            "Both have as many pieces, so think about the size of the pieces.".into()
        }
        (Expr::Whole(_) | Expr::Decimal(_), Expr::Whole(_) | Expr::Decimal(_)) => {
            "Compare them one place at a time, starting from the left.".into()
        }
        _ => "Write both with one denominator, then compare them.".into(),
    }
}

/// For a number that was `tried` in a sum's gap, and does not make the `known` side.
pub(super) fn misfit(tried: &Side, known: &Side) -> Message {
    message!(
        "That number does not fit: {tried} is {stands} than {known}. Work backwards from {known}.",
        tried = tried.expr,
        stands = if tried.value < known.value { "less" } else { "more" },
        known = known.expr
    )
}

/// The question to ask of `17/5 = 3-2/5`, which would be true if the dash were a space.
pub(super) fn dashed_mixed_number(link: Link<'_>) -> Option<Message> {
    let Expr::Sum(terms) = &link.right.expr else { return None };
    let [(_, Expr::Whole(whole)), (Op::Subtract, part @ Expr::Fraction { top, bottom })] =
        terms.as_slice()
    else {
        return None;
    };
    let mixed = Expr::Mixed { whole: whole.clone(), top: top.clone(), bottom: bottom.clone() };
    let is_meant = link.relation == Relation::Equal
        && top < bottom
        && mixed.value().ok()? == *link.left.value.as_ref()?;
    is_meant.then(|| {
        message!(
            "A dash means take away. If {you} meant {whole} and {part}, write {typed} with a \
             space.",
            you = Pronoun::YOU,
            whole,
            part,
            typed = mixed.to_string()
        )
    })
}

/// `1 x 3/2 x 3` as `(1 x 3)/(2 x 3)`: whole numbers and one slash, which was meant as a bar under them all.
fn with_long_bar(expr: &Expr) -> Option<Expr> {
    let (parts, join, first): (_, fn(_) -> _, _) = match expr {
        Expr::Sum(parts) => (parts, Expr::sum, Op::Add),
        Expr::Product(parts) => (parts, Expr::product, Op::Multiply),
        _ => return None,
    };
    let slash = parts.iter().position(|(_, part)| !matches!(part, Expr::Whole(_)))?;
    let (op, Expr::Fraction { top, bottom }) = &parts[slash] else { return None };
    let above = [&parts[..slash], &[(*op, Expr::Whole(top.clone()))]].concat();
    let below = [&[(first, Expr::Whole(bottom.clone()))], &parts[slash + 1..]].concat();
    Some(Expr::over(join(above), join(below)))
}
