//! Random classroom numbers.

use super::Recipe;
use crate::games::Chance;
use crate::number::Number;

/// Makes an exercise at a level, or rejects its own numbers.
pub(super) type Make = fn(usize, &mut Dice<'_>) -> Option<Recipe>;

const NAMES: [&str; 12] =
    ["Ana", "Ben", "Chloe", "Dev", "Ella", "Femi", "Hana", "Ivan", "Leo", "Mia", "Omar", "Zara"];

pub(super) struct Dice<'a> {
    pub(super) chance: &'a mut Chance,
    /// The largest denominator allowed.
    pub(super) most: i64,
    /// Whether to hold out for numbers that teach something. With halves alone there may be none.
    pub(super) is_fussy: bool,
}

impl Dice<'_> {
    pub(super) fn between(&mut self, low: i64, high: i64) -> i64 {
        low + self.chance.below(usize::try_from(high - low + 1).unwrap_or(0)) as i64
    }

    /// `None`, which makes the generator try again, if the numbers are not as wished.
    pub(super) fn prefer(&self, is_good: bool) -> Option<()> {
        (is_good || !self.is_fussy).then_some(())
    }

    pub(super) fn bottom(&mut self) -> i64 {
        self.between(2, self.most)
    }

    pub(super) fn pick<T: Copy, const N: usize>(&mut self, items: [T; N]) -> T {
        items[self.chance.below(N)]
    }

    pub(super) fn name(&mut self) -> &'static str {
        self.pick(NAMES)
    }

    pub(super) fn two_names(&mut self) -> [&'static str; 2] {
        let mut names = NAMES;
        self.chance.shuffle(&mut names);
        [names[0], names[1]]
    }

    /// The top and bottom of any proper fraction, in lowest terms or not.
    pub(super) fn parts(&mut self, largest_bottom: i64) -> (i64, i64) {
        let bottom = self.between(2, self.most.min(largest_bottom));
        (self.between(1, bottom - 1), bottom)
    }

    /// A proper fraction in lowest terms with this denominator.
    pub(super) fn over(&mut self, bottom: i64) -> Number {
        let all = (1..bottom).map(|top| Number::ratio(top, bottom));
        let reduced: Vec<Number> =
            all.filter(|value| value.denominator() == Number::from(bottom)).collect();
        self.chance.pick(&reduced).cloned().unwrap_or(Number::HALF)
    }

    pub(super) fn proper(&mut self) -> Number {
        let bottom = self.bottom();
        self.over(bottom)
    }

    /// Two fractions whose denominators are alike (level 0), one a multiple of the other (1), or neither (2).
    pub(super) fn pair(&mut self, level: usize) -> Option<(Number, Number)> {
        let first = self.bottom();
        let second = if level == 0 { first } else { self.bottom() };
        let (a, b) = (self.over(first), self.over(second));
        let is_related = first.max(second) % first.min(second) == 0;
        self.prefer(
            level == 0 && first > 2 || level > 0 && first != second && is_related == (level == 1),
        )?;
        self.prefer(self.is_workable([&a, &b]))?;
        Some((a, b))
    }

    /// Whether the common denominator is one that a child can work with.
    pub(super) fn is_workable<'n>(&self, values: impl IntoIterator<Item = &'n Number>) -> bool {
        Number::common_denominator(values) <= Number::from(5 * self.most)
    }

    pub(super) fn allows(&self, value: &Number) -> bool {
        value.denominator() <= Number::from(self.most)
    }

    /// `part` with one to four wholes in front.
    pub(super) fn with_wholes(&mut self, part: &Number) -> Number {
        part + &Number::from(self.between(1, 4))
    }
}
