//! What can be done to the bars. Each act is the start of a line, which the child finishes with a number or a sign.

use super::{Bars, Strip, StripRole};
use crate::number::Number;
use crate::syntax::{Expr, Op, Relation};

const MAX_SIZES: usize = 7;
/// Past this many in a whole, a size of piece is offered only if another bar can share it.
const FINEST_PLAIN_CUT: i64 = 12;
const EASY_BOTTOMS: [i64; 3] = [2, 3, 4];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Act {
    /// Into so many pieces for each whole. The child says how many there are.
    Cut(Expr, Number),
    /// With the size of piece, if the terms share one. The child says what they make.
    Join(Expr, Option<Number>),
    /// From the first number up to the second. The child says how far.
    Measure(Expr, Expr, Option<Number>),
    /// The child says whether the first is less, the same or more.
    Swap(Expr, Expr),
    Compare(Expr, Expr),
}

impl Act {
    /// What the child's number will equal, and what it counts. `None` if a sign is wanted.
    pub(crate) fn to_count(&self) -> Option<(Expr, Option<&Number>)> {
        match self {
            Self::Cut(face, bottom) => {
                Some((face.clone(), Some(bottom).filter(|it| **it != Number::ONE)))
            }
            Self::Join(sum, bottom) => Some((sum.clone(), bottom.as_ref())),
            Self::Measure(from, to, bottom) => Some((
                Expr::Sum(vec![(Op::Add, to.clone()), (Op::Subtract, from.clone())]),
                bottom.as_ref(),
            )),
            Self::Swap(..) | Self::Compare(..) => None,
        }
    }

    /// The line with this sign in it. `None` if a number is wanted.
    pub(crate) fn with_sign(&self, sign: Relation) -> Option<String> {
        let (Self::Swap(left, right) | Self::Compare(left, right)) = self else { return None };
        Some(format!("{left} {sign} {right}"))
    }
}

/// The one size of piece that fractions among these are in, unless all are whole.
fn shared_size<'a>(strips: impl Iterator<Item = &'a Strip>) -> Option<Number> {
    let mut sizes = strips.filter(|strip| !matches!(strip.face, Expr::Whole(_))).map(|strip| {
        strip
            .pieces_in_one()
            .filter(|_| matches!(strip.face, Expr::Fraction { .. } | Expr::Mixed { .. }))
    });
    sizes.next()?.filter(|first| sizes.all(|size| size.as_ref() == Some(first)))
}

impl Bars {
    /// All that can be done with the bars at these places, and no others.
    pub(crate) fn acts(&self, picked: &[usize]) -> Vec<Act> {
        let strips: Vec<&Strip> = picked.iter().filter_map(|at| self.strips.get(*at)).collect();
        match strips[..] {
            [] => Vec::new(),
            [only] => self.cuts(only).chain(self.swaps(only)).chain(self.measures(only)).collect(),
            _ if strips.iter().all(|strip| strip.role.is_a_term()) => Vec::from_iter(join(strips)),
            // The GOAL is what others are set against.
            [first, second] if first.role == StripRole::Goal => {
                vec![Act::Compare(second.face.clone(), first.face.clone())]
            }
            [first, second] => vec![Act::Compare(first.face.clone(), second.face.clone())],
            _ => Vec::new(),
        }
    }

    fn cuts(&self, strip: &Strip) -> impl Iterator<Item = Act> {
        let own = strip.value.denominator();
        let with = |strips: &mut dyn Iterator<Item = &Strip>| {
            strips.fold(own.clone(), |common, it| {
                common.lcm(&it.pieces_in_one().unwrap_or(it.value.denominator()))
            })
        };
        let mut terms = self.strips.iter().filter(|it| it.role.is_a_term());
        let shared = [own.clone(), with(&mut terms), with(&mut self.strips.iter())].into_iter();
        let with_each = self.strips.iter().map(|other| with(&mut [other].into_iter()));
        let plain =
            (2..=4).map(|times| &own * &times.into()).filter(|it| *it <= FINEST_PLAIN_CUT.into());
        let mut sizes = Vec::new();
        for size in shared.chain(with_each).chain(plain) {
            let is_new = !sizes.contains(&size) && strip.pieces_in_one().as_ref() != Some(&size);
            sizes.extend((is_new && sizes.len() < MAX_SIZES).then_some(size));
        }
        sizes.sort();
        sizes.into_iter().map(|size| Act::Cut(strip.face.clone(), size))
    }

    /// The halves on either side of it, and the nearest third or quarter on each.
    fn swaps(&self, strip: &Strip) -> impl Iterator<Item = Act> {
        let beside = |bottom: i64| {
            let (step, scaled) = (Number::ratio(1, bottom), &strip.value * &bottom.into());
            [
                &(&-&(-&scaled).floor() - &Number::ONE) * &step,
                &(&scaled.floor() + &Number::ONE) * &step,
            ]
        };
        let [below, above] =
            [0, 1].map(|side| EASY_BOTTOMS.map(|bottom| beside(bottom)[side].clone()));
        let nearest =
            [below.iter().max().cloned(), above.iter().min().cloned()].into_iter().flatten();
        let mut easier: Vec<Number> =
            nearest.chain(beside(2)).filter(Number::is_positive).collect();
        easier.sort();
        easier.dedup();
        let is_to_compare =
            self.strips.iter().any(|it| matches!(it.role, StripRole::Goal | StripRole::Other));
        let may_swap = is_to_compare && matches!(strip.role, StripRole::Added | StripRole::Other);
        easier
            .into_iter()
            .filter(move |_| may_swap)
            .map(|it| Act::Swap(strip.face.clone(), Expr::simplest(&it)))
    }

    fn measures(&self, strip: &Strip) -> impl Iterator<Item = Act> {
        let whole =
            Strip::new(0, StripRole::Goal, Expr::Whole(&strip.value.floor() + &Number::ONE))
                .filter(|_| !strip.value.is_whole());
        let goal = self.goal().filter(|goal| {
            goal.value > strip.value && whole.as_ref().is_none_or(|it| it.value != goal.value)
        });
        let is_to_compare =
            self.strips.iter().any(|it| matches!(it.role, StripRole::Goal | StripRole::Other));
        let may_measure = is_to_compare
            && matches!(strip.role, StripRole::Added | StripRole::Other)
            && strip.face.is_single();
        let ends = whole.into_iter().chain(goal.cloned()).filter(move |_| may_measure);
        ends.map(move |end| {
            Act::Measure(
                strip.face.clone(),
                end.face.clone(),
                shared_size([strip, &end].into_iter()),
            )
        })
    }
}

fn join(mut strips: Vec<&Strip>) -> Option<Act> {
    strips.sort_by_key(|strip| (strip.role == StripRole::TakenAway, strip.card()));
    (strips[0].role == StripRole::Added).then_some(())?;
    let term = |strip: &&Strip| {
        (if strip.role == StripRole::Added { Op::Add } else { Op::Subtract }, strip.face.clone())
    };
    // With a whole among them, the total is as likely to be given as a mixed number.
    let size = shared_size(strips.iter().copied())
        .filter(|_| strips.iter().all(|it| matches!(it.face, Expr::Fraction { .. })));
    Some(Act::Join(Expr::Sum(strips.iter().map(term).collect()), size))
}
