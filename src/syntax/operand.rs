//! An expression that more may be joined to, as though all were written in a row.

use super::{Expr, Op};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Operand {
    pub(crate) expr: Expr,
    /// How many sums and products, with no bracket round them, lie over its first and last numbers.
    depth: (u8, u8),
}

type Parts = Vec<(Op, Expr)>;

impl From<Expr> for Operand {
    /// As if it stood in brackets.
    fn from(expr: Expr) -> Self {
        Self { expr, depth: (0, 0) }
    }
}

impl Operand {
    /// `expr` as one amount that `op` acts on, with no brackets that the order does not need.
    pub(crate) fn before(expr: Expr, op: Op) -> Self {
        let is_alike = match expr {
            Expr::Sum(_) => op.is_additive(),
            Expr::Product(_) => !op.is_additive(),
            _ => false,
        };
        Self { expr, depth: (is_alike.into(), is_alike.into()) }
    }

    fn is_open_sum(&self) -> bool {
        self.depth.0 > 0 && matches!(self.expr, Expr::Sum(_))
    }

    fn into_terms(self) -> (Parts, (u8, u8)) {
        match self.expr {
            Expr::Sum(terms) if self.depth.0 > 0 => (terms, self.depth),
            expr => {
                let mut terms = Vec::with_capacity(4);
                terms.push((Op::Add, expr));
                (terms, (self.depth.0 + 1, self.depth.1 + 1))
            }
        }
    }

    /// `self op right`, with x and ÷ before + and -.
    pub(crate) fn joined(self, op: Op, right: Self) -> Self {
        if op.is_additive() && !right.is_open_sum() {
            let (mut terms, (first, _)) = self.into_terms();
            terms.push((op, right.expr));
            return Self { expr: Expr::Sum(terms), depth: (first, right.depth.1 + 1) };
        }
        let ((mut terms, mut before), (mut more, mut after)) =
            (self.into_terms(), right.into_terms());
        let (_, next) = more.remove(0);
        match terms.pop_if(|_| !op.is_additive()) {
            Some((sign, last)) => {
                let (mut all, mut rest) = (factors(last, before.1), factors(next, after.0));
                rest[0].0 = op;
                all.append(&mut rest);
                if terms.is_empty() && more.is_empty() {
                    return Self { expr: Expr::Product(all), depth: (1, 1) };
                }
                before.0 = if terms.is_empty() { 2 } else { before.0 };
                after.1 = if more.is_empty() { 2 } else { after.1 };
                terms.push((sign, Expr::Product(all)));
            }
            None => terms.push((op, next)),
        }
        terms.append(&mut more);
        Self { expr: Expr::Sum(terms), depth: (before.0, after.1) }
    }

    /// The number or bracket that it starts with.
    pub(crate) fn first(&self) -> &Expr {
        edge(&self.expr, self.depth.0, <[_]>::first)
    }

    /// The number or bracket that it ends in.
    pub(crate) fn last(&self) -> &Expr {
        edge(&self.expr, self.depth.1, <[_]>::last)
    }

    pub(crate) fn change_first(&mut self, change: impl FnOnce(Expr) -> Expr) {
        change_edge(&mut self.expr, self.depth.0, <[_]>::first_mut, change);
    }

    pub(crate) fn change_last(&mut self, change: impl FnOnce(Expr) -> Expr) {
        change_edge(&mut self.expr, self.depth.1, <[_]>::last_mut, change);
    }

    /// Makes one number of the last of `self` and the first of `right`, as in `1/2 + 3 over 4 x 2`.
    pub(crate) fn fused(mut self, right: Self, fuse: impl FnOnce(Expr, Expr) -> Expr) -> Self {
        let first = right.first().clone();
        self.change_last(|last| fuse(last, first));
        let (mut terms, (depth, _)) = right.into_terms();
        let (_, first_term) = terms.remove(0);
        let rest = factors(first_term, depth).into_iter().skip(1).chain(terms);
        rest.fold(self, |so_far, (op, part)| so_far.joined(op, part.into()))
    }
}

/// The factors of a term that lies `depth` deep in a sum.
fn factors(term: Expr, depth: u8) -> Parts {
    match term {
        Expr::Product(factors) if depth > 1 => factors,
        other => vec![(Op::Multiply, other)],
    }
}

type Part = (Op, Expr);

fn edge(expr: &Expr, depth: u8, end: impl Fn(&[Part]) -> Option<&Part>) -> &Expr {
    (0..depth).fold(expr, |expr, _| match expr {
        Expr::Sum(parts) | Expr::Product(parts) => end(parts).map_or(expr, |(_, it)| it),
        _ => expr,
    })
}

fn change_edge(
    expr: &mut Expr,
    depth: u8,
    edge: fn(&mut [Part]) -> Option<&mut Part>,
    change: impl FnOnce(Expr) -> Expr,
) {
    match expr {
        Expr::Sum(parts) | Expr::Product(parts) if depth > 0 => {
            if let Some((_, part)) = edge(parts) {
                change_edge(part, depth - 1, edge, change);
            }
        }
        _ => *expr = change(std::mem::replace(expr, Expr::Sum(Vec::new()))),
    }
}
