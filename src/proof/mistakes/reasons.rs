//! The misconceptions that show in a reason for a comparison, whether or not the answer is right.

use super::{Mistake, bigger_numbers, gap_thinking, longer_is_bigger};
use crate::syntax::{Expr, Message, message};
use crate::words::{Reason, numbers_told, reasons_in};

impl Mistake {
    /// The misconception on which `text` rests its comparison of `numbers`.
    pub(crate) fn in_reason(text: &str, numbers: &[Expr]) -> Option<&'static Self> {
        let reasons = reasons_in(text);
        // A renaming, a benchmark or the size of a gap is a reason of its own.
        let is_new = |number: &Expr| !matches!(number, Expr::Whole(_)) && !numbers.contains(number);
        let told = numbers_told(text);
        if reasons.is_empty() || reasons.contains(&Reason::PieceSize) || told.iter().any(is_new) {
            return None;
        }
        let parts = |number: &Expr| match number {
            Expr::Fraction { top, bottom } | Expr::Mixed { top, bottom, .. } => {
                Some((top.clone(), bottom.clone()))
            }
            _ => None,
        };
        let fractions: Vec<_> = numbers.iter().filter_map(parts).collect();
        let is_unlike = fractions.iter().any(|it| it.1 != fractions[0].1);
        // With one top, a bigger bottom is rightly the reason for being smaller.
        let share_a_top = fractions.iter().all(|it| it.0 == fractions[0].0);
        let is_copied = |number: &Expr| match number {
            Expr::Whole(it) => fractions.iter().any(|(top, bottom)| it == top || it == bottom),
            _ => true,
        };
        let decimals = numbers.iter().filter(|it| matches!(it, Expr::Decimal(_))).count();
        reasons.into_iter().find_map(|reason| match reason {
            Reason::BiggerNumbers if is_unlike && !share_a_top => Some(&bigger_numbers::MISTAKE),
            Reason::BiggerWhole
                if is_unlike
                    && !share_a_top
                    && fractions.iter().all(|it| told.contains(&Expr::Whole(it.1.clone())))
                    && told.iter().all(is_copied) =>
            {
                Some(&bigger_numbers::MISTAKE)
            }
            Reason::PiecesShort if is_unlike => Some(&gap_thinking::MISTAKE),
            // Where as many pieces are missing from each, only their size can differ.
            Reason::GapDiffers
                if is_unlike
                    && fractions
                        .iter()
                        .any(|it| &it.1 - &it.0 != &fractions[0].1 - &fractions[0].0) =>
            {
                Some(&gap_thinking::MISTAKE)
            }
            Reason::MoreDigits if decimals > 1 => Some(&longer_is_bigger::MISTAKE),
            _ => None,
        })
    }

    /// What to say of a right answer that was given for this reason.
    pub(crate) fn despite_the_answer(&self) -> Message {
        message!(
            "Your answer is right, but that reason does not always work. {why}",
            why = self.in_words()
        )
    }

    pub(crate) fn in_words(&self) -> Message {
        Message::prose(self.in_a_story)
    }
}
