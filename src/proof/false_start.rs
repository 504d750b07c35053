//! Working that is true, but whose first line already holds a mistake: `1/6 + 1/6 = 2/6` for `1/2 + 1/3`.

use super::link::{Origin, Side};
use super::mistakes::diagnose;
use super::{Link, Mistake, Problem, ProblemKind, Task, Working};
use crate::number::Number;
use crate::syntax::{Expr, Message, Relation};

impl Working {
    /// The known mistake that leads from the problem to this one chain, and its explanation.
    pub(crate) fn false_start(&self, task: &Task) -> Option<(&'static Mistake, Message)> {
        let Task::Problem(problem) = task else { return None };
        let ProblemKind::Value { expr, value } = &problem.asks else { return None };
        let mut chains = self.chains.iter().filter(|chain| !chain.steps.is_empty());
        let chain = chains.next().filter(|_| chains.next().is_none())?;
        let is_an_answer = chain.last().expr.is_single()
            && chain.links().all(|link| link.relation == Relation::Equal && link.holds())
            && chain.first.value.as_ref() != Some(value);
        if !is_an_answer || may_be_side_working(&chain.first, &chain.last().expr, problem) {
            return None;
        }
        let asked = Side { expr: expr.clone(), value: Some(value.clone()) };
        diagnose(
            Link {
                left: &asked,
                relation: Relation::Equal,
                right: &chain.first,
                origin: &Origin::Task,
                next: None,
            },
            problem.telling(),
        )
    }
}

/// Whether a chain from `first` to `last` could be a right step on the way through `problem`.
fn may_be_side_working(first: &Side, last: &Expr, problem: &Problem) -> bool {
    let operands = problem.subject().children();
    let is_proper = |expr: &&Expr| matches!(expr, Expr::Fraction { top, bottom } if top < bottom);
    // Whole parts and further terms give a problem right answers on the way, which a rule may predict by chance.
    if operands.len() != 2 || !operands.iter().all(is_proper) || !first.expr.has_a_bar() {
        return true;
    }
    if matches!(first.expr, Expr::Sum(_)) {
        return false;
    }
    let Some(value) = &first.value else { return true };
    let renames_or_flips = problem.parts_either_way_up().contains(value);
    let ends_tidy = [Expr::lowest(value), Expr::simplest(value)].contains(last);
    renames_or_flips || *value == Number::ONE || first.expr.is_single() && !ends_tidy
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::number::Number;
    use crate::proof::{Problem, Show, Verdict, judge};
    use crate::syntax::Expr;
    use crate::testing::seeded;
    use crate::words::read_expression;

    /// A whole part that may be 0, a numerator and a denominator.
    fn operand() -> impl Strategy<Value = (i64, i64, i64)> {
        (prop_oneof![Just(0), 1..4i64], 2..9i64)
            .prop_flat_map(|(whole, bottom)| (Just(whole), 1..bottom, Just(bottom)))
    }

    /// A problem, and expressions that a child could rightly work out on the way through it.
    fn with_side_working() -> impl Strategy<Value = (String, Vec<String>)> {
        (operand(), operand(), "[-+x÷]").prop_map(|((u, a, b), (v, c, d), sign)| {
            let written = |whole, top, bottom| format!("{whole} {top}/{bottom}").replace("0 ", "");
            let (first, second) = (written(u, a, b), written(v, c, d));
            let mut steps = vec![
                format!("{}/{}", a * d, b * d),
                format!("{}/{b}", u * b + a),
                format!("{d}/{d}"),
                format!("{a}/{b} x {d}/{d}"),
            ];
            if sign == "÷" {
                steps.push(format!("{d}/{}", v * d + c));
            } else {
                let parts = format!("{}/{1} {sign} {2}/{1}", a * d, b * d, c * b);
                steps.push(value_of(&parts).to_string());
                steps.extend([
                    parts,
                    format!("{a}/{b} {sign} {c}/{d}"),
                    format!("{first} {sign} {c}/{d}"),
                ]);
            }
            (format!("{first} {sign} {second}"), steps)
        })
    }

    fn value_of(text: &str) -> Number {
        read_expression(text).unwrap().value().unwrap()
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_right_step_on_the_way_is_never_wrong((problem, steps) in with_side_working()) {
            let task = Problem::read(&problem, None, Show::Total).unwrap().into();
            for step in steps {
                let line = format!("{step} = {}", Expr::simplest(&value_of(&step)));
                let verdict = judge(&line, &task).verdict;
                prop_assert!(matches!(verdict, Verdict::Correct | Verdict::Incomplete), "{}", line);
            }
        }
    }
}
