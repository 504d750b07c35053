//! A short reason why a true link holds, in the student's own numbers.

use super::Link;
use super::terms::{PieceSize, Term, Terms, cancel, shared_unit};
use super::why::{landmark, shares_whole_and_top};
use crate::number::Number;
use crate::syntax::{Expr, Message, Op, Relation, message};
use crate::words::parts_name;

/// More copies of one fraction than this are told as lots of it.
const MAX_LISTED: usize = 4;

impl Link<'_> {
    /// `None` where there is nothing short and certain to say.
    pub(crate) fn reason(self) -> Option<Message> {
        let (left, right) = (&self.left.expr, &self.right.expr);
        match self.relation {
            Relation::Equal => why_equal(left, right),
            Relation::Differs => None,
            _ if left.is_single() && right.is_single() => why_ordered(left, right),
            relation => {
                let (left, right) = cancel(&Terms::of(left).list, &Terms::of(right).list);
                let (small, large) = relation.ascending(left, right);
                match (small.as_slice(), large.as_slice()) {
                    ([], [_, ..]) if large.iter().all(|term| term.value.is_positive()) => {
                        Some("One side has all of the other, and more.".into())
                    }
                    ([a], [b])
                        if a.value.is_positive()
                            && self.left.expr.children().len()
                                == self.right.expr.children().len() =>
                    {
                        Some(message!(
                            "{small} is less than {large}, and the rest is the same.",
                            small = a.written,
                            large = b.written
                        ))
                    }
                    _ => None,
                }
            }
        }
    }
}

fn unit_name(unit: &PieceSize) -> String {
    match unit {
        PieceSize::Whole => "wholes".to_owned(),
        PieceSize::Decimal => "decimals".to_owned(),
        PieceSize::Parts(bottom) => parts_name(bottom, &Number::ZERO),
    }
}

fn why_equal(left: &Expr, right: &Expr) -> Option<Message> {
    match (left, right) {
        (Expr::Product(before), Expr::Product(after)) if divides(before) && !divides(after) => {
            return Some("Dividing by a number is multiplying by it turned over.".into());
        }
        (Expr::Product(factors), Expr::Fraction { bottom, .. }) if !divides(factors) => {
            let bottoms = factors.iter().map(|(_, factor)| {
                if let Expr::Fraction { bottom, .. } = factor { Some(bottom) } else { None }
            });
            let product = bottoms
                .collect::<Option<Vec<_>>>()?
                .into_iter()
                .fold(Number::ONE, |so_far, next| &so_far * next);
            return (product == *bottom)
                .then(|| "Tops times tops, and bottoms times bottoms.".into());
        }
        (Expr::Product(factors), Expr::Whole(result)) => {
            if let Some(reason) = by_shares(factors, result) {
                return Some(reason);
            }
        }
        _ => {}
    }
    let (before, after) = (Terms::of(left), Terms::of(right));
    if before.list.iter().chain(&after.list).any(|term| !term.written.is_single()) {
        return None;
    }
    if before.same_as(&after) {
        return Some("The same numbers on both sides.".into());
    }
    let (gone, come) = cancel(&before.list, &after.list);
    if gone.is_empty() && come.is_empty() {
        let amounts = if after.list.len() > 1 { "Same amounts" } else { "Same amount" };
        let fresh = after.list.iter().filter(|term| !before.list.contains(term));
        return Some(match (right, shared_unit(fresh)) {
            (Expr::Mixed { .. }, _) => message!("{amounts}, as a mixed number.", amounts),
            (Expr::Fraction { bottom, .. }, _) => {
                message!(
                    "{amounts}, now in {parts}.",
                    amounts,
                    parts = parts_name(bottom, &Number::ZERO)
                )
            }
            _ if after.list.iter().all(|term| matches!(term.written, Expr::Percent(_))) => {
                message!("{amounts}, now out of 100.", amounts)
            }
            (_, Some(unit)) => {
                message!("{amounts}, now in {unit}.", amounts, unit = unit_name(unit))
            }
            (_, None) => message!("{amounts}, written another way.", amounts),
        });
    }
    let (many, one) = if gone.len() > come.len() { (gone, come) } else { (come, gone) };
    counted(&many).filter(|_| one.len() == 1)
}

/// "One quarter of 20 is 5, and 3 of those make 15."
fn by_shares(factors: &[(Op, Expr)], result: &Number) -> Option<Message> {
    let [(_, Expr::Fraction { top, bottom }), (Op::Multiply, Expr::Whole(amount))] = factors else {
        return None;
    };
    let share = amount.checked_div(bottom).filter(Number::is_whole)?;
    let one = parts_name(bottom, &Number::ONE);
    Some(match *top == Number::ONE {
        true => {
            message!("{amount} shared into {bottom} equal parts is {share}.", amount, bottom, share)
        }
        false => message!(
            "One {one} of {amount} is {share}, and {top} of those make {result}.",
            one,
            amount,
            share,
            top,
            result
        ),
    })
}

fn divides(factors: &[(Op, Expr)]) -> bool {
    factors.iter().any(|(op, _)| *op == Op::Divide)
}

/// "18 + 6 + 5 thirtieths make 29 thirtieths."
fn counted(terms: &[Term]) -> Option<Message> {
    let Expr::Fraction { bottom, .. } = &terms.first()?.written else { return None };
    let top = |term: &Term| match &term.written {
        Expr::Fraction { top, bottom: own } if own == bottom => {
            Some((term.signed().0, Expr::Whole(top.clone())))
        }
        _ => None,
    };
    let tops = Expr::sum(terms.iter().map(top).collect::<Option<_>>()?);
    let count = tops.value().ok()?;
    let is_repeated = terms.len() > MAX_LISTED && terms.iter().all(|term| *term == terms[0]);
    let tops = match tops.first_number().filter(|_| is_repeated) {
        Some(each) => message!("{lots} x {each}", lots = terms.len(), each),
        None => message!("{tops}", tops),
    };
    Some(message!(
        "{tops} {parts} make {count} {counted}.",
        tops,
        parts = parts_name(bottom, &Number::ZERO),
        count,
        counted = parts_name(bottom, &count)
    ))
}

/// Why one number is plainly at most the other. `None` if it cannot be seen at a glance.
pub(super) fn why_ordered(a: &Expr, b: &Expr) -> Option<Message> {
    let (mut small, mut large) = ((a, a.value().ok()?), (b, b.value().ok()?));
    if small.1 == large.1 {
        return Some("These are the same amount.".into());
    }
    if small.1 > large.1 {
        std::mem::swap(&mut small, &mut large);
    }
    let ((small, low), (large, high)) = (small, large);
    let terms = [Terms::of(small).list, Terms::of(large).list].concat();
    let landmark = landmark(&low, &high);
    Some(match (shared_unit(&terms), landmark) {
        (Some(unit @ PieceSize::Parts(_)), _) if terms.iter().all(|term| term.unit == *unit) => {
            message!(
                "Both are in {unit}, and {large} has more of them.",
                unit = unit_name(unit),
                large
            )
        }
        (Some(PieceSize::Whole | PieceSize::Decimal), _) => {
            message!("{small} comes before {large} on the number line.", small, large)
        }
        _ if matches!(terms.as_slice(), [a, b] if low.is_positive() && shares_whole_and_top(a, b)) =>
        {
            message!("Both have as many pieces, but the pieces of {small} are smaller.", small)
        }
        (_, Some(mark)) if mark == low => {
            message!("{large} is more than {mark}.", large, mark = Expr::simplest(&mark))
        }
        (_, Some(mark)) if mark == high => {
            message!("{small} does not reach {mark}.", small, mark = Expr::simplest(&mark))
        }
        (_, Some(mark)) => message!(
            "{small} is below {mark}, and {large} is above it.",
            small,
            mark = Expr::simplest(&mark),
            large
        ),
        (_, None) => return None,
    })
}
