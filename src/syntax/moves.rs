//! The parts of a move, as grammar/moves.pest finds them.

use super::{Rule, Text, limits, parse};

/// A move on the rack: `2 beads from the top`.
pub(crate) struct BeadMove<'a> {
    pub(crate) count: Text<'a>,
    pub(crate) is_negative: bool,
    /// 0 for the top.
    pub(crate) row: Option<usize>,
}

impl<'a> Text<'a> {
    /// `None` if it is no move, or names two rows.
    pub(crate) fn bead_move(self) -> Option<BeadMove<'a>> {
        limits::check_length(self.text).ok()?;
        let (mut count, mut is_negative, mut rows) = (None, false, Vec::new());
        for pair in parse(Rule::beads, self.text).ok()? {
            match pair.as_rule() {
                Rule::count => count = Some(self.part(&pair)),
                Rule::below_zero => is_negative = true,
                Rule::top_row => rows.push(0),
                Rule::bottom_row => rows.push(1),
                _ => {}
            }
        }
        (rows.len() < 2).then_some(BeadMove { count: count?, is_negative, row: rows.pop() })
    }

    /// Whose bid is multiplied, and by which card: `Ana's by 1/2`.
    pub(crate) fn multiplier(self) -> Option<(Self, Self)> {
        let mut parts = parse(Rule::multiplier, self.text).ok()?.map(|pair| self.part(&pair));
        parts.next().zip(parts.next())
    }

    /// The card in `by 1/2`.
    pub(crate) fn by_card(self) -> Self {
        let card = parse(Rule::by_card, self.text).ok().and_then(|mut pairs| pairs.next());
        card.map_or(self, |card| self.part(&card))
    }
}
