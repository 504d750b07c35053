//! The bids, as far as the student has taken them: grouped, renamed, or bounded by easier numbers.

use crate::number::Number;
use crate::proof::Round;
use crate::proof::link::Side;
use crate::syntax::{Expr, Op, Relation};

/// An expression that has a value.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Item {
    pub(super) expr: Expr,
    pub(super) value: Number,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub(super) item: Item,
    pub(super) bound: Option<Bound>,
    /// Something has been claimed of it.
    pub(super) is_worked: bool,
}

/// An easier number that may stand in for a piece.
#[derive(Clone, Debug)]
pub(super) struct Bound {
    pub(super) item: Item,
    /// It was only supposed, so the comparison is claimed when it is first used.
    pub(super) is_supposed: bool,
}

pub(super) struct Pieces(pub(super) Vec<Piece>);

impl Item {
    pub(super) fn of(expr: Expr) -> Option<Self> {
        Some(Self { value: expr.value().ok()?, expr })
    }

    pub(super) fn sum(items: &[Self]) -> Self {
        Self {
            expr: super::super::sum(items.iter().map(|it| it.expr.clone())),
            value: total(items),
        }
    }

    /// `self` take away each of `items`.
    pub(super) fn less(&self, items: &[Self]) -> Self {
        let taken = items.iter().flat_map(Self::terms).map(|it| (Op::Subtract, it.expr));
        let first = self.terms().into_iter().map(|it| (Op::Add, it.expr));
        Self { expr: Expr::sum(first.chain(taken).collect()), value: &self.value - &total(items) }
    }

    /// What is added up in it. `3 x 1/2` is three halves, and a difference is one term.
    pub(super) fn terms(&self) -> Vec<Self> {
        let all = |exprs: Vec<&Expr>| exprs.into_iter().cloned().filter_map(Self::of).collect();
        match &self.expr {
            Expr::Sum(terms) if terms.iter().all(|(op, _)| *op == Op::Add) => {
                all(self.expr.children())
            }
            Expr::Product(factors) => match factors.as_slice() {
                [(_, Expr::Whole(count)), (Op::Multiply, each)]
                    if each.is_single() && !matches!(each, Expr::Whole(_)) =>
                {
                    let count = count.to_count().filter(|count| (2..=12).contains(count));
                    count.map_or(vec![self.clone()], |count| all(vec![each; count]))
                }
                _ => vec![self.clone()],
            },
            _ => vec![self.clone()],
        }
    }

    pub(super) fn stands(&self, relation: Relation, other: &Self) -> bool {
        relation.allows(self.value.cmp(&other.value))
    }
}

impl From<Item> for Side {
    fn from(item: Item) -> Self {
        Self { expr: item.expr, value: Some(item.value) }
    }
}

pub(super) fn total(items: &[Item]) -> Number {
    items.iter().map(|item| &item.value).sum()
}

impl Piece {
    pub(super) fn worked(item: Item) -> Self {
        Self { item, bound: None, is_worked: true }
    }

    fn is_bounded_by(&self, value: &Number) -> bool {
        self.bound.as_ref().is_some_and(|bound| bound.item.value == *value)
    }
}

impl Pieces {
    pub(super) fn dealt(round: &Round) -> Self {
        let items =
            round.bids.iter().map(|bid| Item { expr: bid.face.clone(), value: bid.value.clone() });
        Self(items.map(|item| Piece { item, bound: None, is_worked: false }).collect())
    }

    pub(super) fn all(&self) -> Vec<Item> {
        self.0.iter().map(|piece| piece.item.clone()).collect()
    }

    pub(super) fn worked(&self) -> Vec<Item> {
        self.0.iter().filter(|piece| piece.is_worked).map(|piece| piece.item.clone()).collect()
    }

    /// A different piece for each of `items`, by its value or else by its bound.
    pub(super) fn find(&self, items: &[Item]) -> Option<Vec<usize>> {
        let mut found: Vec<usize> = Vec::new();
        for item in items {
            let free = || (0..self.0.len()).filter(|at| !found.contains(at));
            let same = || free().filter(|at| self.0[*at].item.value == item.value);
            let plain = same().find(|at| self.0[*at].bound.is_none());
            let bounded = || free().find(|at| self.0[*at].is_bounded_by(&item.value));
            found.push(plain.or_else(|| same().next()).or_else(bounded)?);
        }
        Some(found)
    }

    /// `items` with its bound in place of each piece that stands `way` to one. `None` if none has.
    pub(super) fn bounded(&self, items: &[Item], way: Relation) -> Option<Vec<Item>> {
        let mut unused: Vec<&Piece> = self.0.iter().collect();
        let mut stand_in = |item: &Item| {
            let fits = |piece: &&Piece| {
                piece.item.value == item.value
                    && piece.bound.as_ref().is_some_and(|it| item.stands(way, &it.item))
            };
            let at = unused.iter().position(fits)?;
            unused.swap_remove(at).bound.as_ref().map(|bound| bound.item.clone())
        };
        let bounded: Vec<Item> =
            items.iter().map(|item| stand_in(item).unwrap_or(item.clone())).collect();
        (bounded != items).then_some(bounded)
    }

    pub(super) fn replace(&mut self, mut found: Vec<usize>, new: impl IntoIterator<Item = Piece>) {
        found.sort_unstable();
        found.iter().rev().for_each(|at| drop(self.0.remove(*at)));
        let place = found.first().copied().unwrap_or(self.0.len());
        self.0.splice(place..place, new);
    }

    /// Takes a true link into account.
    pub(super) fn follow(&mut self, left: &Item, relation: Relation, right: &Item) {
        if relation != Relation::Equal {
            // "Half is more than 1/3" bounds the third, if the half is no card.
            let is_backwards = self.find(&left.terms()).is_none();
            return if is_backwards { self.bound(right, left) } else { self.bound(left, right) };
        }
        let (left, right) = (left.terms(), right.terms());
        let is_backwards = right.len() > left.len() && self.find(&left).is_none();
        let (from, to) = if is_backwards { (right, left) } else { (left, right) };
        let Some(found) = self.find(&from) else { return };
        let real: Vec<Item> = found.iter().map(|at| self.0[*at].item.clone()).collect();
        if total(&real) == total(&from) {
            let bound = self.0[found[0]].bound.clone().filter(|_| from.len() == 1 && to.len() == 1);
            self.replace(
                found,
                to.into_iter().map(|item| Piece { bound: bound.clone(), ..Piece::worked(item) }),
            );
        } else {
            let bound = Some(Bound { item: Item::sum(&to), is_supposed: false });
            self.replace(found, [Piece { bound, ..Piece::worked(Item::sum(&real)) }]);
        }
    }

    fn bound(&mut self, sum: &Item, by: &Item) {
        let Some(found) = self.find(&sum.terms()).filter(|_| by.expr.is_single()) else { return };
        let real: Vec<Item> = found.iter().map(|at| self.0[*at].item.clone()).collect();
        let bound = Some(Bound { item: by.clone(), is_supposed: false });
        self.replace(found, [Piece { bound, ..Piece::worked(Item::sum(&real)) }]);
    }
}
