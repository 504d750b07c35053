//! Expressions, by precedence. From tightest to loosest: powers, the slash, a minus sign,
//! multiplying and dividing, adding and subtracting. An expression ends before a sign that has no
//! number after it.

use super::{Place, Read, Reader};

use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::PLURAL_ENDING;
use crate::syntax::{Cause, Expr, Label, Op, Relation as Stands, Span};

/// A built operand, with what its neighbours need to know of how it was written.
struct Operand {
    expr: Expr,
    span: Span,
    opens: Edge,
    closes: Edge,
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Bare,
    /// A typed fraction such as `1/2`, whose own slash competes with one that touches it.
    Slashed,
    Bracket,
    Frac,
}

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
            if let (Op::Subtract, Some((_, Expr::Whole(whole)))) = (op, terms.last())
                && matches!(&term.expr, Expr::Fraction { top, bottom } if top < bottom)
                && self.typed(Span { start: last_span.end, end: term.span.start }).chars().count()
                    == 1
            {
                let part = &term.expr;
                self.notes.push(format!(
                    "I read {whole}-{part} as {whole} take away {part}. For a mixed number, write \
                     {whole} {part} with a space."
                ));
            }
            last_span = term.span;
            terms.push((op, term.expr));
        }
        Ok(first.unwrap_or(Expr::Sum(terms)))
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

    /// The next operand, if no sign stands before it and it can only be multiplied.
    fn side_by_side(&mut self, left: &Operand) -> Read<Option<Operand>> {
        let multiplies = match self.peek() {
            Some(Open(_)) => !self.is_restatement(&left.expr)?,
            Some(Frac) => !matches!(left.expr.without_sign(), Expr::Whole(_)),
            // "4 15s"
            Some(Number) if self.is_plural(self.at) && matches!(left.expr, Expr::Whole(_)) => {
                let (expr, span) = (self.number(self.at).cloned(), self.span(self.at));
                self.at += 2;
                return Ok(expr.map(|expr| Operand {
                    expr,
                    span,
                    opens: Edge::Bare,
                    closes: Edge::Bare,
                }));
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

    /// Whether the "half" at `index` is that of "cut it in half", which divides by 2.
    fn is_cut_in_half(&self, index: usize) -> bool {
        index > 0
            && self.is(index - 1, Into)
            && !self.is(index + 1, Of)
            && (index.saturating_sub(5)..index).any(|verb| self.is(verb, Operator(Op::Divide)))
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

    fn signed(&mut self, read: fn(&mut Self) -> Read<Operand>) -> Read<Operand> {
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
    fn quotient(&mut self) -> Read<Operand> {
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

    fn is_latex(&self, index: usize) -> bool {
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
        let plain =
            |expr| Operand { expr, span: suffix.span, opens: Edge::Bare, closes: Edge::Bare };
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
                let is_frac = self.is_latex(start);
                (
                    number,
                    if is_slashed {
                        Edge::Slashed
                    } else if is_frac {
                        Edge::Frac
                    } else {
                        Edge::Bare
                    },
                )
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

    fn group(&mut self) -> Read<Expr> {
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
