//! The numbers that a problem gives, and those that right working may pass through.

use std::collections::BTreeSet;

use crate::number::Number;
use crate::proof::{Problem, ProblemKind};
use crate::syntax::Expr;

/// The most whole numbers of a problem that are paired up to find its landmarks.
const MAX_PAIRED: usize = 8;

/// The value of each part of `expr`, and each top and bottom.
pub(super) fn numbers_in(expr: &Expr) -> Vec<Number> {
    let parts = |node: &Expr| match node {
        Expr::Whole(_) => Vec::new(),
        _ => node.written_wholes().into_iter().cloned().collect(),
    };
    let singles = expr.nodes().into_iter().filter(|node| node.is_single());
    singles.flat_map(|node| parts(node).into_iter().chain(node.value().ok())).collect()
}

impl Problem {
    /// The numbers that the problem shows.
    pub(super) fn numbers(&self) -> Vec<Number> {
        let mut given =
            if self.is_only_an_answer() { Vec::new() } else { numbers_in(self.subject()) };
        if self.story.is_hidden {
            given.extend(self.story.numbers.iter().flat_map(numbers_in));
        }
        if let ProblemKind::Gap { filled, missing, .. } = &self.asks {
            let mut beside = numbers_in(filled);
            beside.iter().position(|number| number == missing).map(|gap| beside.remove(gap));
            given.extend(beside);
        }
        given
    }

    /// The numbers that right working may pass through: those given, and what two of them make.
    pub(super) fn landmarks(&self) -> BTreeSet<Number> {
        let mut all: BTreeSet<Number> =
            self.numbers().into_iter().chain(self.parts_either_way_up()).collect();
        let wholes: Vec<Number> = all
            .iter()
            .filter(|number| number.is_whole() && number.is_positive())
            .take(MAX_PAIRED)
            .cloned()
            .collect();
        for (index, small) in wholes.iter().enumerate() {
            for large in &wholes[index + 1..] {
                let lcm = small.lcm(large);
                let product = small * large;
                all.extend(
                    [
                        large.checked_div(small),
                        product.checked_div(&lcm),
                        lcm.checked_div(small),
                        lcm.checked_div(large),
                    ]
                    .into_iter()
                    .flatten(),
                );
                all.extend([lcm, product]);
            }
        }
        all.extend(self.answer().into_iter().flat_map(|it| [it.numerator(), it.denominator()]));
        all.insert(Number::ONE);
        all
    }
}
