//! The picture that shows why a product or a quotient comes out as it does.

use crate::exercise::{Parts, Picture};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, message};
use crate::words::{Amount, counted, parts_name};

/// With more parts than this in a bar, there is no room to write in them.
const MAX_LABELLED: usize = 20;

/// A picture of `expr` and what to see in it, if it is a product or a quotient that one helps with.
pub(super) fn illustration(expr: &Expr) -> Option<(Picture, Message)> {
    let Expr::Product(factors) = expr else { return None };
    let [(_, first), (op, second)] = &factors[..] else { return None };
    let amount = |face: &Expr| {
        Amount::of(face.clone()).filter(|it| face.is_single() && it.value.is_positive())
    };
    let (first, second) = (amount(first)?, amount(second)?);
    match (op, first.value.is_whole(), second.value.is_whole()) {
        (Op::Multiply, true, true) => None,
        (Op::Multiply, false, true) => shares(&first, &second).or_else(|| lots(&second, &first)),
        (Op::Multiply, true, false) => lots(&first, &second).or_else(|| shares(&second, &first)),
        (Op::Multiply, false, false) => grid(&first, &second),
        (_, _, true) => shared_out(&first, &second),
        _ => fits(&first, &second),
    }
}

fn labelled(value: &Number, bottom: &Number) -> Option<Parts> {
    Parts::cut(value, bottom).filter(|parts| parts.in_one <= MAX_LABELLED)
}

fn names(bottom: usize, count: usize) -> String {
    parts_name(&Number::count(bottom), &Number::count(count))
}

/// 3/5 of 40
fn shares(part: &Amount, all: &Amount) -> Option<(Picture, Message)> {
    let parts = labelled(&part.value, &part.bottom())
        .or_else(|| labelled(&part.value, &part.value.denominator()))?;
    let each = all.value.checked_div(&Number::count(parts.in_one)).filter(Number::is_whole)?;
    let words = message!(
        "The whole bar is {all}. Each {one} is {each}, and {part} is {count} of them.",
        all,
        each,
        part,
        one = names(parts.in_one, 1),
        count = parts.shaded
    );
    Some((Picture::Shares(parts, Expr::Whole(each)), words))
}

/// 4 x 2/3
fn lots(count: &Amount, part: &Amount) -> Option<(Picture, Message)> {
    let (one, all) = (Parts::of(part)?, labelled(&(&count.value * &part.value), &part.bottom())?);
    let words = message!(
        "That is {lots} of {size} {name}, or {all} {many}.",
        lots = counted(&count.value, "lot"),
        size = one.shaded,
        name = names(one.in_one, one.shaded),
        all = all.shaded,
        many = names(one.in_one, all.shaded)
    );
    Some((Picture::Groups(all, one.shaded), words)).filter(|_| all.wholes() <= 6)
}

/// 2/3 x 3/4
fn grid(first: &Amount, second: &Amount) -> Option<(Picture, Message)> {
    let (rows, columns) = (Parts::of(first)?, Parts::of(second)?);
    let words = message!(
        "The shaded columns are {second}, and {first} of that is dark. That is {dark}, where {all} make one whole.",
        first,
        second,
        dark = counted(rows.shaded * columns.shaded, "small part"),
        all = rows.in_one * columns.in_one
    );
    Some((Picture::grid(rows, columns)?, words))
}

/// 3/4 ÷ 2
fn shared_out(all: &Amount, shares: &Amount) -> Option<(Picture, Message)> {
    let is_plain = all.value.checked_div(&shares.value)?.is_whole();
    let (rows, columns) = (Parts { shaded: 1, in_one: shares.value.to_count()? }, Parts::of(all)?);
    let words = message!(
        "The shading is {all}, cut into {shares} equal rows. One row is dark: {dark}, where {whole} make one whole.",
        all,
        shares,
        dark = counted(columns.shaded, "small part"),
        whole = rows.in_one.checked_mul(columns.in_one)?
    );
    Some((Picture::grid(rows, columns).filter(|_| !is_plain)?, words))
}

/// 1 1/2 ÷ 1/4
fn fits(all: &Amount, part: &Amount) -> Option<(Picture, Message)> {
    let bottom = all.bottom().lcm(&part.bottom());
    let (parts, size) = (labelled(&all.value, &bottom)?, labelled(&part.value, &bottom)?.shaded);
    let (full, spare) = (parts.shaded / size, parts.shaded % size);
    let count = match (full, spare) {
        (_, 0) => format!("It fits {}", counted(full, "time")),
        (0, _) => format!("Only {spare} of its {size} parts fit"),
        _ => format!("It fits {}, and then {spare} of its {size} parts fit", counted(full, "time")),
    };
    let words = message!(
        "How many times does {part} fit into {all}? Count off the {many}, {size} at a time. {count}.",
        part,
        all,
        size,
        count,
        many = names(parts.in_one, 0)
    );
    Some((Picture::Groups(parts, size), words))
}
