//! Expressions, by precedence. From tightest to loosest: powers, the slash, a minus sign,
//! multiplying and dividing, adding and subtracting. An expression ends before a sign that has no
//! number after it.

use super::operand::{Edge, Operand};
use super::{Place, Read, Reader};

use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Expr, Op, Relation as Stands, Span};

impl Reader<'_> {
    /// Reads tokens that are one expression and nothing else.
    pub(in crate::syntax) fn lone_expression(&mut self) -> Read<Expr> {
        let mut terms = vec![self.expression()?];
        while self.is(self.at, And) && self.starts_operand(self.at + 1) {
            self.at += 1;
            terms.push(self.expression()?);
        }
        self.eat(FullStop);
        match self.peek() {
            None => Ok(Expr::added(terms)),
            Some(_) => Err(self.stray()),
        }
    }

    /// The operation that the tokens at `index` put between two operands, and where the second
    /// starts.
    fn infix(&self, index: usize) -> Option<(Op, usize)> {
        let verb = index
            + usize::from(self.is(index, Is) && self.is_said(index + 1) && self.is(index + 2, By));
        let op = match self.meaning(verb)? {
            Operator(op) => op,
            Dash | Minus => Op::Subtract,
            Less if self.is(verb + 1, Number) => Op::Subtract,
            Of | RaisedDot => Op::Multiply,
            Colon => Op::Divide,
            _ => return None,
        };
        let mut next = verb + 1;
        next += usize::from(match self.meaning(next) {
            Some(By) => true,
            Some(Into) => op == Op::Divide,
            Some(To) => op == Op::Add,
            _ => false,
        });
        while self.is(next, NewLine) {
            next += 1;
        }
        // In "that is 15 times 15 by 3", the verb starts something new.
        let is_narration = self.is(next + 1, By) && self.is(verb, Operator(op)) && next == verb + 1;
        (self.starts_operand(next) && !is_narration).then_some((op, next))
    }

    /// Takes an operator, if it is one of `wanted` and does stand between two operands.
    fn operator(&mut self, wanted: [Op; 2]) -> Option<Op> {
        let at = self.at + usize::from(self.is(self.at, NewLine));
        let (op, next) = self.infix(at).filter(|(op, _)| wanted.contains(op))?;
        let joins = if at > self.at {
            self.goes_on_from_above(at)
        } else if self.is_said(at) && self.follows_filler(at) {
            // In "it is 15, you times 2 by 3" with no comma, the verb starts something new.
            self.does(at, false)
        } else if self.is(at, Colon) && !self.touches(at + 1) {
            // Between two comparisons, parting at a spaced colon would often be true by luck.
            let may_part = self.touches(at)
                || self.place == Place::Start
                || self.relation_after(next) == Some(Stands::Equal);
            !may_part || self.does(at, !self.touches(at))
        } else {
            true
        };
        self.at = if joins { next } else { self.at };
        joins.then_some(op)
    }

    pub(super) fn expression(&mut self) -> Read<Expr> {
        let first = self.product()?;
        let (mut terms, mut last_span) = (Vec::new(), first.span);
        let mut first = Some(first.expr);
        while let Some(op) = self.operator([Op::Add, Op::Subtract]) {
            if let Some(first) = first.take() {
                terms.reserve(6);
                terms.push((Op::Add, first));
            }
            let term = self.product()?;
            if let (Op::Subtract, Some((_, before))) = (op, terms.last()) {
                self.note_tight_dash(before, last_span, &term);
            }
            last_span = term.span;
            terms.push((op, term.expr));
        }
        Ok(first.unwrap_or(Expr::Sum(terms)))
    }

    /// Says how `3-2/5` was read, since it may have been meant as a mixed number.
    fn note_tight_dash(&mut self, before: &Expr, before_span: Span, after: &Operand) {
        let (Expr::Whole(whole), part @ Expr::Fraction { top, bottom }) = (before, &after.expr)
        else {
            return;
        };
        let between = self.typed(Span { start: before_span.end, end: after.span.start });
        if top < bottom && between.chars().count() == 1 {
            self.notes.push(format!(
                "I read {whole}-{part} as {whole} take away {part}. For a mixed number, write \
                 {whole} {part} with a space."
            ));
        }
    }

    fn product(&mut self) -> Read<Operand> {
        let mut last = self.signed(Self::quotient)?;
        let start = last.span;
        let (mut factors, mut op) = (Vec::new(), Op::Multiply);
        loop {
            let (next_op, next) = if let Some(op) = self.operator([Op::Multiply, Op::Divide]) {
                (op, self.signed(Self::quotient)?)
            } else if let Some(next) = self.side_by_side(&last)? {
                if op == Op::Divide && self.is_lenient() && next.closes == Edge::Bracket {
                    // "60 divided by 4 (15)"
                    let so_far = [&factors[..], &[(op, last.expr.clone())]].concat();
                    if next.expr.is_single() && Expr::Product(so_far).value() == next.expr.value() {
                        self.said_again = Some(next.expr);
                        break;
                    }
                }
                if op == Op::Divide {
                    return Err(self.divides_by_which(start, last.span, next.span));
                }
                (Op::Multiply, next)
            } else {
                break;
            };
            factors.push((op, std::mem::replace(&mut last, next).expr));
            op = next_op;
        }
        if !factors.is_empty() {
            factors.push((op, last.expr));
            last = Operand { expr: Expr::Product(factors), span: start.to(last.span), ..last };
        }
        Ok(last)
    }
}
