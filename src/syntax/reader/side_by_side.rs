//! Two operands with no sign between them: a product, or one number said twice.

use super::operand::{Edge, Operand};
use super::{Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::PLURAL_ENDING;
use crate::syntax::{Expr, Span};

impl Reader<'_> {
    /// The next operand, if no sign stands before it and it can only be multiplied.
    pub(super) fn side_by_side(&mut self, left: &Operand) -> Read<Option<Operand>> {
        let multiplies = match self.peek() {
            Some(Open(_)) => !self.is_restatement(&left.expr)?,
            Some(Frac) => !matches!(left.expr.without_sign(), Expr::Whole(_)),
            // "4 15s"
            Some(Number) if self.is_plural(self.at) && matches!(left.expr, Expr::Whole(_)) => {
                let (expr, span) = (self.number(self.at).cloned(), self.span(self.at));
                self.at += 2;
                return Ok(expr.map(|expr| Operand::bare(expr, span)));
            }
            Some(Number) => {
                matches!(left.closes, Edge::Bracket | Edge::Frac)
                    || self.is_latex(self.at) && !matches!(left.expr.without_sign(), Expr::Whole(_))
            }
            _ => false,
        };

        if !multiplies || self.is_lenient() && self.follows_filler(self.at) {
            return Ok(None);
        }
        let start = self.at;
        match self.signed(Self::quotient) {
            Err(error) if self.is_lenient() && !error.cause.is_about_a_number() => {
                self.at = start;
                Ok(None)
            }
            next => next.map(Some),
        }
    }

    fn is_plural(&self, index: usize) -> bool {
        let ending = self.span(index + 1);
        let between = self.typed(Span { start: self.span(index).end, end: ending.start });
        self.digits(index).is_some()
            && self.typed(ending) == PLURAL_ENDING
            && !between.contains(' ')
    }

    /// Whether the next bracket holds `said` again in another way, as in `7/6 (1 1/6)`. Unless it
    /// ends the phrase, where it is a step of its own, it is passed over.
    fn is_restatement(&mut self, said: &Expr) -> Read<bool> {
        let open = self.at;
        let is_near = (2..8).any(|length| matches!(self.meaning(open + length), Some(Close(_))));
        if self.touches(open) || !is_near || !said.is_single() || self.is(open + 1, Open(')')) {
            return Ok(false);
        }
        let is_name = matches!(self.meaning(open + 1), Some(Bids | Goal));
        let follows_name = matches!(self.meaning(open - 1), Some(Bids | Goal));
        let notes = self.notes.len();
        let again = self.deeper(Self::group).ok().filter(|again| {
            (is_name || follows_name || again.is_single() && again != said)
                && again.value() == said.value()
                || self.is_share(again, said)
        });
        self.notes.truncate(notes);
        let end = std::mem::replace(&mut self.at, open);
        let Some(again) = again.filter(|_| self.does(open, true)) else { return Ok(false) };
        self.at = end;
        self.note_reading(self.span_from(open), "the same number said again");
        self.said_again = (!is_name && !follows_name).then_some(again);
        Ok(true)
    }

    /// Whether `part` of one of the problem's numbers is `amount`, as in `15 (1/4)`.
    fn is_share(&self, part: &Expr, amount: &Expr) -> bool {
        let whole = amount
            .value()
            .ok()
            .zip(part.value().ok())
            .and_then(|(amount, part)| amount.checked_div(&part));
        let wholes = self.names.subject.map(Expr::children).unwrap_or_default();
        part.has_a_bar() && whole.is_some_and(|whole| wholes.contains(&&Expr::Whole(whole)))
    }
}
