//! Numbers in pieces of one size, for a worked solution.

use crate::number::Number;
use crate::syntax::{Expr, Message, message};
use crate::words::Amount;

/// Beside a decimal, hundredths are easier than twentieths.
pub(super) fn common_bottom(amounts: &[Amount]) -> Number {
    let least = amounts.iter().fold(Number::ONE, |common, amount| common.lcm(&amount.bottom()));
    let has_a_decimal = amounts.iter().any(|it| matches!(it.face, Expr::Decimal(_)));
    let mut tens = (1..=3).map(Number::ten_to).filter(|_| has_a_decimal);
    tens.find(|ten| ten.lcm(&least) == *ten).unwrap_or(least)
}

/// `1/2 = 3/6`, for each that is not written over the common bottom already.
pub(super) fn renamings(amounts: &[Amount]) -> Vec<Message> {
    let bottom = common_bottom(amounts);
    let renamed = amounts.iter().map(|old| (old, Expr::in_parts(&old.value, &bottom)));
    let changed = renamed.filter(|(old, new)| old.face != *new && bottom != Number::ONE);
    changed.map(|(old, new)| message!("{old} = {new}", old, new)).collect()
}
