//! 3/4 = 3.4

use super::{Change, Find, Mistake, rounded};
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Message, Op, message};

pub(super) const MISTAKE: Mistake = Mistake {
    name: "digits-as-decimal",
    summary: "reads a fraction's digits as a decimal",
    reteach: "Place both numbers on a number line marked in tenths.",
    in_a_story: "It looks like the digits were copied between a fraction and a decimal. The \
                 line in a fraction means divide, so divide the top by the bottom.",
    find: Find::Change(find),
};

fn find(change: &Change) -> Option<Message> {
    let sides = [(&change.before, &change.after), (&change.after, &change.before)];
    sides.into_iter().find_map(|(fraction, decimal)| {
        let number = WholeAndPart::of(fraction)?;
        let (top, bottom) = number.part?;
        let whole = number.whole.map_or("0".to_owned(), |whole| whole.to_string());
        let mut guesses = vec![
            format!("{whole}.{top}{bottom}"),
            format!("{whole}.{bottom}"),
            format!("{whole}.{top}"),
        ];
        if whole == "0" {
            guesses.extend([
                format!("{top}.{bottom}"),
                format!("{top}{bottom}%"),
                format!("{bottom}%"),
            ]);
        }
        let is_copied = matches!(decimal, Expr::Decimal(_) | Expr::Percent(_))
            && guesses.contains(&decimal.to_string());
        // 1/3 = 0.3 only looks like a copy.
        (is_copied && !rounded::is_rounding_of(decimal, fraction)).then(|| {
            message!(
                "It looks like the digits were copied between {fraction} and {decimal}. But the \
                 line in a fraction means divide, and the digits after a point count tenths and \
                 hundredths. Work out {top} {by} {bottom}, or write both in hundredths.",
                fraction,
                decimal,
                top,
                by = Op::Divide,
                bottom
            )
        })
    })
}
