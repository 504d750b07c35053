//! Which practice a written exercise is most like, so that a slip in it brings back its own kind.

use super::{Drill, Exercise, Given, Picture, Topic, Touch, Wording};
use crate::number::Number;
use crate::proof::{Form, Problem, ProblemKind, Strategy, Task};
use crate::syntax::{Expr, Op};

type Likeness = (&'static str, usize);

impl Exercise {
    /// `None` for a question that lies in the teacher's words alone.
    pub(crate) fn likeness(&self) -> Option<Drill> {
        let (topic, level) = match self.question.task() {
            Some(Task::Round(round)) => return Drill::of_round(round, Strategy::default()),
            Some(Task::Problem(problem)) if self.question.in_numbers().is_some() => {
                of_problem(problem)?
            }
            _ => of_wording(&self.wording())?,
        };
        Some(Drill { topic: Topic::named(topic).ok()?, level, review: None })
    }
}

fn of_wording(wording: &Wording) -> Option<Likeness> {
    if let Some(Touch::Order(numbers)) = &wording.touch {
        return Some(("ordering", unlikeness(numbers.iter())));
    }
    if let Some(Touch::Cut(..)) = &wording.touch {
        return Some(("equivalent", 0));
    }
    // What is asked comes after any picture that goes with it.
    wording.given.iter().rev().find_map(|given| match given {
        Given::Picture(Picture::Line(line)) => {
            let is_past_one = line.value_at(line.steps) > Number::ONE;
            Some(("number-line", if line.from.is_zero() { is_past_one.into() } else { 2 }))
        }
        Given::Picture(Picture::Grid(..)) => Some(("multiplying", 1)),
        Given::Picture(Picture::Set(_)) => Some(("naming", 1)),
        Given::Picture(picture) => Some(("naming", 2 * usize::from(picture.parts()?.wholes() > 1))),
        Given::Step(..) => Some(("spotting", 0)),
        Given::Hand(_) => Some(("choosing", 0)),
        _ => None,
    })
}

fn of_problem(problem: &Problem) -> Option<Likeness> {
    let has = |is_it: fn(&Expr) -> bool| problem.subject().nodes().into_iter().any(is_it);
    let has_mixed = has(|it| matches!(it, Expr::Mixed { .. }));
    let is_in_tens = has(|it| matches!(it, Expr::Decimal(_) | Expr::Percent(_)))
        || matches!(problem.form, Some(Form::Decimal | Form::Percent));
    Some(match &problem.asks {
        ProblemKind::Value { expr: Expr::Product(factors), .. } => of_product(factors, has_mixed),
        _ if is_in_tens => ("decimals", 1),
        ProblemKind::Compare { left, right, .. } => {
            ("comparing", unlikeness([left, right].into_iter()))
        }
        ProblemKind::Gap { .. } if has_mixed => ("mixed", 0),
        ProblemKind::Gap { .. } => ("equivalent", 0),
        ProblemKind::Value { expr: Expr::Sum(terms), .. } => {
            let takes_away = terms.iter().any(|(op, _)| *op == Op::Subtract);
            let level = unlikeness(terms.iter().map(|(_, term)| term));
            match (has_mixed, takes_away) {
                (true, _) => ("mixed", 1 + usize::from(takes_away)),
                (_, true) => ("subtracting", level),
                _ => ("adding", level),
            }
        }
        ProblemKind::Value { value, .. } if has_mixed || *value > Number::ONE => ("mixed", 0),
        ProblemKind::Value { expr: Expr::Fraction { .. }, .. } => ("equivalent", 1),
        ProblemKind::Value { .. } => return None,
    })
}

fn of_product(factors: &[(Op, Expr)], has_mixed: bool) -> Likeness {
    let has_whole = factors.iter().any(|(_, factor)| !factor.has_a_bar());
    let level = if has_mixed { 2 } else { usize::from(!has_whole) };
    match factors {
        _ if factors.iter().any(|(op, _)| *op == Op::Divide) => ("dividing", level),
        [(_, Expr::Fraction { top, bottom }), (_, Expr::Whole(amount))]
            if amount.checked_div(bottom).is_some_and(|share| share.is_whole()) =>
        {
            ("amounts", usize::from(*top != Number::ONE))
        }
        _ => ("multiplying", level),
    }
}

/// 0 if the denominators are alike, 1 if one is a multiple of the others, and otherwise 2.
fn unlikeness<'a>(numbers: impl Iterator<Item = &'a Expr>) -> usize {
    let bottom = |number: &Expr| match number {
        Expr::Fraction { bottom, .. } | Expr::Mixed { bottom, .. } => Some(bottom.clone()),
        _ => None,
    };
    let bottoms: Vec<Number> = numbers.filter_map(bottom).collect();
    let common = bottoms.iter().fold(Number::ONE, |common, bottom| common.lcm(bottom));
    match bottoms.iter().filter(|bottom| **bottom == common).count() {
        alike if alike == bottoms.len() => 0,
        0 => 2,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use crate::exercise::Lines;

    #[test]
    fn an_exercise_is_like_the_practice_that_asks_the_same() {
        for (lines, like) in [
            ("problem 1/4 + 3/8", Some(("adding", 1))),
            ("problem 5/7 - 2/7", Some(("subtracting", 0))),
            ("problem 2/3 ? 3/4", Some(("comparing", 2))),
            ("problem 3/4 of 12", Some(("amounts", 1))),
            ("problem 2/3 x 3/4", Some(("multiplying", 1))),
            ("problem 3 ÷ 1/4", Some(("dividing", 0))),
            ("problem 3 1/4 - 1 3/4", Some(("mixed", 2))),
            ("say How much?\npicture bar 3/8\nanswer 3/8", Some(("naming", 0))),
            ("picture line 0 to 2 by 1/4\nplace 1 3/4", Some(("number-line", 1))),
            ("order 1/2, 2/3, 3/5", Some(("ordering", 2))),
            ("say Why?\ndiscuss", None),
        ] {
            let drill = Lines::read(lines.lines()).unwrap().likeness();
            assert_eq!(drill.map(|it| (it.topic.name, it.level)), like, "{lines}");
        }
    }
}
