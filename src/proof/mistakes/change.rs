//! What became what across a false `=`: the whole sides first, then the parts that changed.

use super::fractions::Fractions;
use super::pair::Pair;
use super::written::Written;
use crate::number::Number;
use crate::proof::whole_and_part::WholeAndPart;
use crate::syntax::{Expr, Message, Op, Pronoun, message};

/// How the child met the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::proof) enum Telling {
    InNumbers,
    /// In words, with the problem hidden.
    Story,
}

#[derive(Clone)]
pub(super) struct Change {
    pub(super) before: Expr,
    pub(super) after: Expr,
    /// The numbers of `before`, if it is one run of + and -, or of x and ÷, on positive plain numbers.
    pub(super) operands: Vec<(Op, WholeAndPart)>,
    pub(super) telling: Telling,
    /// Whether to suppose that a wrong simplification came after the wrong method.
    pub(super) is_cancelled_wrongly: bool,
    written: Option<Written>,
}

impl Change {
    pub(super) fn all_between(before: &Expr, after: &Expr, telling: Telling) -> Vec<Self> {
        let mut changes = vec![Self::new(before.clone(), after.clone(), telling)];
        let mut next = 0;
        while let Some(change) = changes.get(next) {
            let closer = closer(&change.before, &change.after);
            changes.extend(
                closer.into_iter().map(|(before, after)| Self::new(before, after, telling)),
            );
            next += 1;
        }
        changes
    }

    fn new(before: Expr, after: Expr, telling: Telling) -> Self {
        let operands = match &before {
            Expr::Sum(parts) | Expr::Product(parts) => {
                let operand = |(op, part): &(Op, Expr)| {
                    Some((
                        *op,
                        WholeAndPart::of(part).filter(|p| !p.negative && !p.bottom().is_zero())?,
                    ))
                };
                parts.iter().map(operand).collect::<Option<Vec<_>>>().unwrap_or_default()
            }
            _ => Vec::new(),
        };
        let has_fraction = operands.iter().any(|(_, operand)| operand.part.is_some());
        let operands = if has_fraction && before.value().is_ok() { operands } else { Vec::new() };
        // 1/6 + 1/6 rewrites 1/2 + 1/3 term by term. A sum of another length is no such step.
        let is_other_sum =
            matches!((&before, &after), (Expr::Sum(a), Expr::Sum(b)) if a.len() != b.len());
        let written = Written::of(&after).filter(|_| !is_other_sum);
        Self { before, after, operands, telling, is_cancelled_wrongly: false, written }
    }

    /// Whether the child wrote one of `guesses`, as it stands or in lowest terms. Any equal value would
    /// multiply the false alarms.
    pub(super) fn wrote(&self, guesses: impl IntoIterator<Item = Written>) -> bool {
        let Some(written) = &self.written else { return false };
        if self.is_cancelled_wrongly {
            return guesses.into_iter().any(|guess| written.is_half_cancelled(&guess));
        }
        let is_simplified = self.after.is_single() && written.is_lowest();
        guesses.into_iter().any(|guess| {
            written.is_spelled_like(&guess) || is_simplified && guess.value() == written.value()
        })
    }

    /// Whether the child wrote one of `guesses` just as it stands.
    pub(super) fn wrote_exactly(&self, guesses: &[Written]) -> bool {
        self.written
            .as_ref()
            .is_some_and(|written| guesses.iter().any(|guess| written.is_spelled_like(guess)))
    }

    /// Whether the answer is right but for its top or its bottom being off by three or less. A slip in
    /// the arithmetic explains that as well as a rare wrong method does.
    pub(super) fn is_near_miss(&self) -> bool {
        let (Expr::Fraction { top, bottom }, Ok(right)) = (&self.after, self.before.value()) else {
            return false;
        };
        let is_near = |written: &Number, right: Number| {
            right.is_whole() && (written - &right).abs() <= Number::from(3)
        };
        is_near(top, &right * bottom)
            || top.checked_div(&right).is_some_and(|right_bottom| is_near(bottom, right_bottom))
    }

    pub(super) fn pair(&self) -> Option<Pair> {
        let [(_, a), (op, b)] = self.operands.as_slice() else { return None };
        let both = [a, b];
        Some(Pair {
            op: *op,
            tops: both.map(WholeAndPart::improper_top),
            bottoms: both.map(WholeAndPart::bottom),
            written: both.map(WholeAndPart::expr),
        })
    }

    pub(super) fn pair_with(&self, op: Op) -> Option<Pair> {
        self.pair().filter(|pair| pair.op == op)
    }

    /// The ways a child may see a sum: with its wholes set aside, and with every number as one fraction.
    pub(super) fn sums(&self) -> Vec<Fractions> {
        if !matches!(self.before, Expr::Sum(_)) {
            return Vec::new();
        }
        let view = |operands: Vec<(Op, WholeAndPart)>| {
            let wholes = operands
                .iter()
                .filter_map(|(op, operand)| op.apply(&Number::ZERO, operand.whole.as_ref()?))
                .sum();
            let parts = operands
                .into_iter()
                .filter_map(|(op, operand)| operand.part.map(|(top, bottom)| (op, top, bottom)));
            Fractions { wholes, parts: parts.collect() }
        };
        let improper =
            self.operands.iter().map(|(op, operand)| (*op, operand.improper())).collect();
        [view(self.operands.clone()), view(improper)]
            .into_iter()
            .filter(|sum| sum.parts.len() > 1)
            .collect()
    }

    /// The part and the whole number in 3/5 x 60, either way round. The part may be 60%, or 1 - 2/5.
    pub(super) fn part_of_an_amount(&self) -> Option<(&Expr, &Number)> {
        let Expr::Product(factors) = &self.before else { return None };
        let ([(_, part), (Op::Multiply, Expr::Whole(amount))]
        | [(_, Expr::Whole(amount)), (Op::Multiply, part)]) = factors.as_slice()
        else {
            return None;
        };
        // Nobody shares out fewer things than there are shares.
        (proper_value(part)?.denominator() <= *amount).then_some((part, amount))
    }

    /// The proper fraction that a story asks for, where there is nothing to work out.
    pub(super) fn fraction_in_a_story(&self) -> Option<Number> {
        proper_value(&self.before).filter(|_| self.is_read_off_a_story())
    }

    fn is_read_off_a_story(&self) -> bool {
        self.telling == Telling::Story && matches!(self.before, Expr::Fraction { .. })
    }

    /// Both sides, if each is one plain number. A child cannot rename a fraction that they never saw.
    pub(super) fn renaming(&self) -> Option<(WholeAndPart, WholeAndPart)> {
        WholeAndPart::of(&self.before)
            .zip(WholeAndPart::of(&self.after))
            .filter(|(a, b)| a.negative == b.negative && !self.is_read_off_a_story())
    }

    /// The two fractions of a renaming, where any wholes beside them are the same.
    pub(super) fn renamed_parts(&self) -> Option<[(Number, Number); 2]> {
        let (before, after) =
            self.renaming().filter(|(before, after)| before.whole == after.whole)?;
        Some([before.part?, after.part?])
    }

    /// "In 1/2 x 1/3 it looks like you added.", and then `rest`.
    pub(super) fn looks_like(&self, did: impl Into<Message>, rest: impl Into<Message>) -> Message {
        message!(
            "In {before} it looks like {you} {did}. {rest}",
            before = self.before,
            you = Pronoun::YOU,
            did = did.into(),
            rest = rest.into()
        )
    }

    pub(super) fn takes_away(&self) -> bool {
        self.operands.iter().any(|(op, _)| *op == Op::Subtract)
    }
}

fn proper_value(expr: &Expr) -> Option<Number> {
    expr.value().ok().filter(|value| value.is_positive() && *value < Number::ONE)
}

/// The smaller changes inside this one: what is left once the parts that match are set aside.
fn closer(before: &Expr, after: &Expr) -> Vec<(Expr, Expr)> {
    let differs = |a: &Expr, b: &Expr| a.value().is_err() || a.value() != b.value();
    let in_step = || {
        let pairs = before.children().into_iter().zip(after.children());
        let is_alike = match (before, after) {
            (Expr::Sum(a), Expr::Sum(b)) | (Expr::Product(a), Expr::Product(b)) => {
                a.iter().map(|(op, _)| op).eq(b.iter().map(|(op, _)| op))
            }
            _ => std::mem::discriminant(before) == std::mem::discriminant(after),
        };
        pairs
            .filter(|(a, b)| is_alike && differs(a, b))
            .map(|(a, b)| (a.clone(), b.clone()))
            .collect()
    };
    let (mut old, mut new, join): (_, _, fn(_) -> _) = match (before, after) {
        (Expr::Sum(old), Expr::Sum(new)) => (old.clone(), new.clone(), Expr::sum),
        (Expr::Product(old), Expr::Product(new)) => (old.clone(), new.clone(), Expr::product),
        _ => return in_step(),
    };
    let count = old.len();
    old.retain(|(op, a)| {
        new.iter()
            .position(|(other, b)| op == other && !differs(a, b))
            .map(|twin| new.remove(twin))
            .is_none()
    });
    if old.len() == count || old.is_empty() || new.is_empty() {
        return if old.len() == count { in_step() } else { Vec::new() };
    }
    // In 1 - 1/2 - 1/3 = 1 - 2/5, it is 1/2 + 1/3 that became 2/5.
    let all_undo = old.iter().chain(&new).all(|(op, _)| matches!(op, Op::Subtract | Op::Divide));
    for parts in [&mut old, &mut new] {
        for (op, _) in parts.iter_mut().filter(|_| all_undo) {
            *op = if *op == Op::Subtract { Op::Add } else { Op::Multiply };
        }
        parts.sort_by_key(|(op, _)| *op);
    }
    if [&old, &new].iter().any(|parts| matches!(parts[0].0, Op::Subtract | Op::Divide)) {
        return Vec::new();
    }
    vec![(join(old), join(new))]
}
