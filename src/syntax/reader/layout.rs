//! How working is laid out over lines: numbered steps, bullets and column sums.

use super::{Doubt, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Decimal, Expr, Phrase, Says, Statement, literal};

impl Reader<'_> {
    fn starts_line(&self, index: usize) -> bool {
        index == 0 || self.is(index - 1, NewLine)
    }

    fn is_bullet(&self, index: usize) -> bool {
        matches!(self.typed(self.span(index)), "-" | "–" | "—" | "−" | "*" | "•" | "·")
            && self.starts_line(index)
            && !self.touches(index + 1)
    }

    /// One line that starts with a dash is a negative number, and not a list.
    pub(super) fn is_bulleted(&mut self) -> bool {
        self.is_bullet(0)
            && (!self.is(0, Dash)
                || (1..self.tokens.len()).any(|index| self.is_bullet(index)) && self.does(0, true))
    }

    /// Whether the sign at `index`, which starts a line, goes on from the line above as in a column
    /// sum.
    pub(super) fn goes_on_from_above(&mut self, index: usize) -> bool {
        let starts_anew = self.is_said(index) || self.is_list && self.is_bullet(index);
        let joins = !starts_anew && self.does(index, !self.is(index, Dash));
        if joins {
            let line = self.text.get(self.span(index).start..).and_then(|rest| rest.lines().next());
            self.notes.push(format!(
                "I read the line \"{}\" as part of the line above.",
                line.unwrap_or_default().trim()
            ));
        }
        joins
    }

    /// Passes over a bullet, or a label such as `2.`, `b)` or `Step 3:`.
    pub(super) fn skip_line_label(&mut self) -> bool {
        let start = self.at;
        if self.is_list && self.is_bullet(start) {
            self.at += 1;
            return true;
        }
        let number = start + usize::from(self.is(start, Step));
        let is_count = self.digits(number).is_some_and(|digits| digits.len() <= 2);
        let is_label = match self.meaning(number + 1) {
            _ if number > start => is_count,
            _ if !self.starts_line(start)
                || !self.touches(start + 1)
                || self.touches(start + 2) =>
            {
                false
            }
            Some(Close(')')) => {
                is_count || self.span(start).len() == 1 && self.number(start).is_none()
            }
            Some(FullStop) => {
                is_count
                    && self.meaning(start + 2).is_some_and(|next| !next.ends_statement())
                    && !self.is_said(start + 2)
            }
            _ => false,
        };
        if !is_label
            || self.is(start + 1, FullStop) && self.tokens.len() == 3 && self.number_with_a_stop()
        {
            return is_label;
        }
        self.at = number
            + 1
            + usize::from(matches!(self.meaning(number + 1), Some(FullStop | Colon | Close(')'))));
        true
    }

    /// `3. 1/4` is the answer to question 3, or one number with a stray full stop. Reads it if it
    /// is the second.
    fn number_with_a_stop(&mut self) -> bool {
        let (Some(Expr::Whole(whole)), Some(rest)) = (self.number(0), self.number(2)) else {
            return false;
        };
        let number = match rest {
            Expr::Fraction { top, bottom } => {
                Expr::Mixed { whole: whole.clone(), top: top.clone(), bottom: bottom.clone() }
            }
            Expr::Whole(_) => Expr::Decimal(Box::new(Decimal::new(
                whole.clone(),
                literal::western(self.typed(self.span(2))),
                String::new(),
            ))),
            _ => return false,
        };
        let ways: &[bool] = if whole.is_zero() { &[true] } else { &[false, true] };
        if self.choices.pick(Doubt::Number(0), ways) != Some(true) {
            self.note_reading(self.span(0).to(self.span(1)), "the number of the question");
            return false;
        }
        self.at = 3;
        self.note_reading(self.span_from(0), &number);
        self.statements
            .push(Statement::Chain(Phrase::new(Says::Expr(number), self.span_from(0)), Vec::new()));
        true
    }
}
