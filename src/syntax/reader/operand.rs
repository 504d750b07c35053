//! What stands on one side of an operation: a number or a bracket, with its sign, slash and power.

use super::{Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::{Cause, Expr, Label, Op, Span};

/// A built operand, with what its neighbours need to know of how it was written.
pub(super) struct Operand {
    pub(super) expr: Expr,
    pub(super) span: Span,
    pub(super) opens: Edge,
    pub(super) closes: Edge,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Bare,
    /// A typed fraction such as `1/2`, whose own slash competes with one that touches it.
    Slashed,
    Bracket,
    Frac,
}

impl Operand {
    pub(super) fn bare(expr: Expr, span: Span) -> Self {
        Self { expr, span, opens: Edge::Bare, closes: Edge::Bare }
    }
}

impl Reader<'_> {
    pub(super) fn starts_operand(&self, mut index: usize) -> bool {
        while matches!(
            self.meaning(index),
            Some(Dash | Minus | Negative | Currency(_) | Scale(Op::Multiply, _))
        ) {
            index += 1;
        }
        match self.meaning(index) {
            Some(Number | Frac | Open(_)) => true,
            Some(Part(_)) => {
                self.is_said(index) && !matches!(self.meaning(index + 1), Some(Topic(_) | Step))
            }
            Some(Goal) => self.names.goal.is_some() || !self.is_lenient(),
            Some(Bids) => self.names.goal.is_some(),
            Some(Operator(Op::Add)) => {
                self.is(index + 1, Number) && self.touches(index + 1) && !self.is_said(index)
            }
            _ => false,
        }
    }

    pub(super) fn signed(&mut self, read: fn(&mut Self) -> Read<Operand>) -> Read<Operand> {
        let start = self.span(self.at);
        let change: fn(Expr, u32) -> Expr = match self.peek() {
            Some(Dash | Minus | Negative) => |inner, _| inner.negated(),
            Some(Operator(Op::Add)) if self.starts_operand(self.at) => |inner, _| inner,
            Some(Scale(Op::Multiply, _)) => |inner, by| {
                Expr::Product(vec![
                    (Op::Multiply, Expr::Whole(i64::from(by).into())),
                    (Op::Multiply, inner),
                ])
            },
            _ => return read(self),
        };
        let by = if let Some(Scale(_, by)) = self.peek() { by } else { 1 };
        self.at += 1;
        let inner = self.deeper(|this| this.signed(read))?;
        Ok(Operand { expr: change(inner.expr, by), span: start.to(inner.span), ..inner })
    }

    /// An operand, and at most one slash: two in a row could be grouped either way.
    pub(super) fn quotient(&mut self) -> Read<Operand> {
        let top = self.suffixed()?;
        let slash = self.at;
        if !self.is_bar() {
            return Ok(top);
        }
        // 7/6 is 1/6 over 1
        if self.is(slash, Over)
            && self.place != Place::Start
            && top.expr.has_a_bar()
            && !self.does(slash, true)
        {
            return Ok(top);
        }
        self.at += 1;
        let bottom = self.signed(Self::suffixed)?;
        let touching = self.touches(slash) && self.touches(slash + 1);
        let mut tangled =
            touching && (top.closes == Edge::Slashed || bottom.opens == Edge::Slashed);
        while self.is_bar() {
            self.at += 1;
            self.signed(Self::suffixed)?;
            tangled = true;
        }
        let span = top.span.to(self.span(self.at - 1));
        if tangled {
            return Err(super::stray::too_many_slashes(self.typed(span)).at(span));
        }
        let expr = Expr::over(top.expr, bottom.expr);
        Ok(Operand { expr, span, opens: top.opens, closes: bottom.closes })
    }

    pub(super) fn is_latex(&self, index: usize) -> bool {
        self.typed(self.span(index)).starts_with('\\')
    }

    fn is_bar(&self) -> bool {
        matches!(self.peek(), Some(Slash | Over)) && self.starts_operand(self.at + 1)
    }

    fn suffixed(&mut self) -> Read<Operand> {
        let atom = self.atom()?;
        let operand = self.suffixes(atom)?;
        self.label_after();
        Ok(operand)
    }

    fn suffixes(&mut self, base: Operand) -> Read<Operand> {
        let Some(suffix) = self.tokens.get(self.at).filter(|token| match token.meaning {
            Caret => self.starts_operand(self.at + 1),
            other => matches!(other, Percent | Power(_) | Exponent),
        }) else {
            return Ok(base);
        };
        self.at += 1;
        let plain = |expr| Operand::bare(expr, suffix.span);
        self.deeper(|this| {
            let exponent = match (suffix.meaning, &suffix.number) {
                (Percent, _) => {
                    let expr = Expr::Percent(Box::new(base.expr));
                    return this.suffixes(Operand {
                        expr,
                        span: base.span.to(suffix.span),
                        ..base
                    });
                }
                (Power(power), _) => plain(Expr::Whole(i64::from(power).into())),
                (_, Some(raised)) => plain(raised.clone()),
                _ => match this.number(this.at) {
                    // In 2^2/3 only the 2 is raised.
                    Some(Expr::Fraction { top, bottom })
                        if this.typed(this.span(this.at)).contains('/') =>
                    {
                        this.at += 1;
                        let power =
                            Expr::Power(Box::new(base.expr), Box::new(Expr::Whole(top.clone())));
                        let expr = Expr::over(power, Expr::Whole(bottom.clone()));
                        return Ok(Operand {
                            expr,
                            span: base.span.to(this.span(this.at - 1)),
                            closes: Edge::Slashed,
                            ..base
                        });
                    }
                    _ => this.signed(Self::atom)?,
                },
            };
            // A tower of powers is worked from the top down.
            let exponent = this.suffixes(exponent)?;
            let span = base.span.to(exponent.span);
            let expr = Expr::Power(Box::new(base.expr), Box::new(exponent.expr));
            Ok(Operand { expr, span, ..base })
        })
    }

    fn atom(&mut self) -> Read<Operand> {
        if let Some(Currency(unit)) = self.peek() {
            self.at += 1;
            self.add_label(Label::Unit(*unit));
            return self.deeper(|this| this.signed(Self::atom));
        }
        let start = self.at;
        let (expr, edge) = match (self.peek(), self.number(start)) {
            (_, Some(first)) => {
                let number = self.numeral(first)?;
                let number = self.part_of_whole(&number).unwrap_or(number);
                let is_slashed = self.is(self.at, Slash) || start > 0 && self.is(start - 1, Slash);
                let is_slashed = is_slashed && self.typed(self.span_from(start)).contains('/');

                let edge = match self.is_latex(start) {
                    _ if is_slashed => Edge::Slashed,
                    true => Edge::Frac,
                    false => Edge::Bare,
                };
                (number, edge)
            }
            (Some(Open(_)), _) => (self.deeper(Self::group)?, Edge::Bracket),
            (Some(Frac), _) => (self.frac()?, Edge::Frac),
            (Some(Part(2)), _) if self.is_cut_in_half(start) => {
                self.at += 1;
                (Expr::Whole(2.into()), Edge::Bare)
            }
            (Some(Part(bottom)), _) => {
                self.at += 1;
                // "half 10" is a half of 10.
                let edge = if bottom == 2 { Edge::Bracket } else { Edge::Bare };
                (Expr::Fraction { top: 1.into(), bottom: i64::from(bottom).into() }, edge)
            }
            (Some(name @ (Bids | Goal)), _) => {
                self.at += 1;
                // The name only introduces its number: "the goal of 1 1/5".
                let of = usize::from(self.is(self.at, Of));
                if self.is(self.at + of, Number) {
                    self.at += of;
                    return self.atom();
                }
                let meant = if name == Goal { self.names.goal } else { self.names.subject };
                let unnamed = || {
                    Cause::NothingNamed(self.typed(self.span(start)).to_owned())
                        .at(self.span(start))
                };
                (meant.cloned().ok_or_else(unnamed)?, Edge::Bare)
            }
            _ => return Err(self.no_number()),
        };
        Ok(Operand { expr, span: self.span_from(start), opens: edge, closes: edge })
    }

    /// Whether the "half" at `index` is that of "cut it in half", which divides by 2.
    fn is_cut_in_half(&self, index: usize) -> bool {
        index > 0
            && self.is(index - 1, Into)
            && !self.is(index + 1, Of)
            && (index.saturating_sub(5)..index).any(|verb| self.is(verb, Operator(Op::Divide)))
    }

    pub(super) fn group(&mut self) -> Read<Expr> {
        let (open, place) = (self.at, std::mem::replace(&mut self.place, Place::Start));
        let closer = if let Some(Open(closer)) = self.peek() { closer } else { ')' };
        self.at += 1;
        let mut terms = vec![self.expression()];
        while terms.last().is_some_and(Result::is_ok)
            && self.is(self.at, And)
            && self.starts_operand(self.at + 1)
        {
            self.at += 1;
            terms.push(self.expression());
        }
        self.place = place;
        let expr = Expr::added(terms.into_iter().collect::<Read<Vec<_>>>()?);
        if self.eat(Close(closer)) {
            return Ok(expr);
        }
        Err(self.unfinished().unwrap_or(Cause::Unclosed(closer).at(self.span(open))))
    }

    fn frac(&mut self) -> Read<Expr> {
        let start = self.at;
        if let Some((top, bottom, end)) = self.fraction_at(start) {
            self.at = end;
            return Ok(Expr::Fraction { top, bottom });
        }
        self.at += 1;
        let mut part = || match (self.peek(), self.number(self.at)) {
            (Some(Open('}')), _) => self.deeper(Self::group),
            (_, Some(digit)) if self.span(self.at).len() == 1 => {
                self.at += 1;
                Ok(digit.clone())
            }
            _ => Err(Cause::FracNeedsParts.at(self.span_from(start))),
        };
        Ok(Expr::over(part()?, part()?))
    }
}
