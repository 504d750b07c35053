//! One bar.

use crate::number::Number;
use crate::syntax::Expr;
use crate::words::Amount;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Strip {
    pub(crate) role: StripRole,
    pub(crate) face: Expr,
    pub(crate) value: Number,
    /// Where it starts. Only a gap starts past 0.
    pub(crate) from: Number,
    /// How much of it came from each of the task's numbers, by their places.
    pub(crate) shares: Vec<(usize, Number)>,
    /// What it really is, if it has been swapped for something easier.
    pub(crate) stands_for: Option<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StripRole {
    Added,
    TakenAway,
    Goal,
    /// The second number of a comparison.
    Other,
    Gap,
}

impl StripRole {
    pub(crate) fn is_a_term(self) -> bool {
        matches!(self, Self::Added | Self::TakenAway)
    }
}

impl Strip {
    pub(super) fn new(card: usize, role: StripRole, face: Expr) -> Option<Self> {
        let value = face.value().ok()?;
        Some(Self {
            role,
            shares: vec![(card, value.clone())],
            face,
            value,
            from: Number::ZERO,
            stands_for: None,
        })
    }

    pub(super) fn joined<'a>(all: impl Iterator<Item = &'a Self>, total: &Expr) -> Option<Self> {
        let (added, taken): (Vec<&Self>, Vec<_>) =
            all.partition(|strip| strip.role == StripRole::Added);
        let mut joined = Self::new(added.first()?.card(), StripRole::Added, total.clone())?;
        if taken.is_empty() {
            joined.shares = added.iter().flat_map(|strip| strip.shares.clone()).collect();
        }
        Some(joined).filter(|it| !it.value.is_negative())
    }

    pub(super) fn swap_for(&mut self, face: &Expr, value: &Number) {
        let real = Amount {
            face: std::mem::replace(&mut self.face, face.clone()),
            value: self.value.clone(),
        };
        self.stands_for.get_or_insert(real);
        (self.shares, self.value) = (vec![(self.card(), value.clone())], value.clone());
    }

    pub(crate) fn card(&self) -> usize {
        self.shares[0].0
    }

    /// How many of its pieces make a whole. `None` for a multiplied bid, which is not yet in pieces.
    pub(crate) fn pieces_in_one(&self) -> Option<Number> {
        self.face
            .is_single()
            .then(|| Amount { face: self.face.clone(), value: self.value.clone() }.bottom())
    }
}
