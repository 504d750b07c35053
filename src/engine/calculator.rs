//! Working with no question open: values are printed and claims are checked.

use super::event::{Reply, Tone};
use super::feedback::mark_links;
use super::refusal::Refusal;
use crate::proof::{Task, Verdict, Working};
use crate::syntax::{Cause, Expr, Message, Text};
use crate::words::Manner;

#[derive(Clone, Default)]
pub(super) struct Calculator {
    /// The last true expression, from which a line that starts with `=` goes on.
    last: Working,
}

impl Calculator {
    pub(super) fn work(&mut self, line: Text<'_>, out: &mut Reply) -> Result<(), Refusal> {
        // "1/2 + 1/3 =" asks for the value.
        let line = Text { text: line.text.trim_end_matches(['=', '?', ' ']), ..line };
        let mut working = line.read(|text| self.last.going_on_with(text))?;
        let has_a_sum =
            working.link_count() > 0 || working.lone_sides().any(|side| !side.expr.is_single());
        if working.manner == Manner::InPart && !has_a_sum {
            return Err(Cause::NoMathematics.nowhere().into());
        }
        let slip = mark_links(&working, &Task::Claims, out);
        let verdict =
            if working.link_count() == 0 { Verdict::Incomplete } else { Verdict::Correct };
        out.standing = slip.or(Some(verdict.into()));
        if working.link_count() == 0 {
            for side in working.lone_sides() {
                let value = side.value.as_ref().ok_or(Cause::DividesByZero.at(line.span()))?;
                let mut forms = vec![side.expr.clone(), Expr::lowest(value), Expr::simplest(value)];
                if forms[0] == forms[2] {
                    forms.pop();
                }
                forms.dedup();
                out.say(Tone::Plain, Message::joined(forms, " = "));
            }
        }
        if out.events.is_empty() {
            out.say(Tone::Plain, "Type a sum like 1/2 + 1/3, or help.");
        }
        working.keep_true_start();
        self.last = working.last_side_alone();
        Ok(())
    }
}
