//! Finds the smaller question that leads to an exercise.

use super::renaming::common_bottom;
use super::{Exercise, Given, Picture, Smaller, Touch};
use crate::number::Number;
use crate::proof::{Form, Problem, ProblemKind, Solution, Task};
use crate::syntax::{Expr, Message, Op, Piece, message};
use crate::words::{Amount, numbers_told, parts_name};

/// Past this many pieces in a whole, renaming is no small question.
const EASY_BOTTOM: i64 = 24;

fn numbers_in<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> Vec<Amount> {
    let nodes = exprs.into_iter().flat_map(Expr::nodes).filter(|node| node.is_single());
    nodes.filter_map(|node| Amount::of(node.clone())).filter(|it| it.value.is_positive()).collect()
}

/// Towards pieces of one size.
fn of_numbers(numbers: &[Amount]) -> Option<Smaller> {
    let bottom = common_bottom(numbers);
    let is_in_tens =
        numbers.iter().any(|it| matches!(it.face, Expr::Decimal(_) | Expr::Percent(_)));
    let unlike =
        numbers.iter().find(|it| !it.value.is_whole() && (it.bottom() != bottom || is_in_tens));
    let nearly_whole =
        numbers.iter().filter(|it| it.value < Number::ONE).max_by_key(|it| &it.value);
    match (unlike, nearly_whole) {
        (Some(_), Some(it)) if bottom > EASY_BOTTOM.into() && !is_in_tens => Some(Smaller::new(
            message!("How much more does {it} need to make one whole?", it),
            &Number::ONE - &it.value,
        )),
        (Some(unlike), _) => Smaller::renaming(unlike, &bottom),
        _ => Smaller::in_one_whole(&bottom),
    }
}

fn of_product(first: &Amount, op: Op, second: &Amount) -> Option<Smaller> {
    let (part, other) = if first.value.is_whole() && op == Op::Multiply {
        (second, first)
    } else {
        (first, second)
    };
    let (bottom, unit) =
        (part.bottom(), Expr::Fraction { top: Number::ONE, bottom: part.bottom() });
    let cut_into = |times: &Number| {
        let ask = format!(
            "A whole is in {}. Cut each of them into {times}. How many pieces are there now?",
            parts_name(&bottom, &Number::ZERO)
        );
        (bottom > Number::ONE).then(|| Smaller::new(ask, &bottom * times))
    };
    match op {
        Op::Divide if !second.value.is_whole() => Smaller::in_one_whole(&second.bottom()),
        Op::Divide if first.value.is_whole() => Some(Smaller::new(
            format!("Share just one whole among {}. How much does each get?", second.value),
            Number::ONE.checked_div(&second.value)?,
        )),
        Op::Divide => cut_into(&second.value),
        _ if matches!(part.face, Expr::Percent(_)) && part.value != Number::ratio(1, 10) => {
            Some(Smaller::new(
                message!("What is 10% of {other}?", other),
                &other.value * &Number::ratio(1, 10),
            ))
        }
        _ if matches!(part.face, Expr::Mixed { .. }) => Smaller::renaming(part, &bottom),
        _ if !other.value.is_whole() => cut_into(&other.bottom()),
        _ => match other.value.checked_div(&bottom).filter(Number::is_whole) {
            Some(share) if part.face != unit => {
                Some(Smaller::new(message!("What is {unit} of {other}?", unit, other), share))
            }
            Some(_) => Some(Smaller::new(
                message!("To find {part}, how many equal shares do you make?", part),
                bottom,
            )),
            None => Smaller::counting(
                message!("{part} and {part}", part),
                &(&part.value + &part.value),
                &bottom,
            ),
        },
    }
}

fn of_problem(problem: &Problem) -> Option<Smaller> {
    match &problem.asks {
        ProblemKind::Compare { left, right, .. } => of_numbers(&numbers_in([left, right])),
        // The size of piece is the answer, so it must not be named.
        ProblemKind::Gap {
            known: Expr::Fraction { top: old, .. },
            filled: Expr::Fraction { top, bottom },
            missing,
            ..
        } if bottom == missing
            && top != missing
            && let Some(times) =
                old.max(top).checked_div(old.min(top)).filter(Number::is_whole) =>
        {
            Some(Smaller::new(
                format!("How many times does {} go into {}?", old.min(top), old.max(top)),
                times,
            ))
        }
        ProblemKind::Gap { known, filled, missing, .. } => {
            let numbers = numbers_in([known, filled]);
            let (coarse, fine) =
                (numbers.iter().map(Amount::bottom).min()?, common_bottom(&numbers));
            let one = Smaller::counting(
                format!("one {}", parts_name(&coarse, &Number::ONE)).into(),
                &Number::ONE.checked_div(&coarse)?,
                &fine,
            );
            one.filter(|it| it.answer != *missing && it.answer > Number::ONE)
                .or_else(|| Smaller::in_one_whole(&fine))
                .or_else(|| {
                    Some(Smaller::new(
                        "A bottom of 1 cuts nothing. How many pieces make one whole?",
                        Number::ONE,
                    ))
                    .filter(|_| fine == Number::ONE)
                })
        }
        ProblemKind::Value { expr: Expr::Product(factors), .. }
            if factors.len() == 2 && factors.iter().all(|(_, it)| it.is_single()) =>
        {
            of_product(
                &Amount::of(factors[0].1.clone())?,
                factors[1].0,
                &Amount::of(factors[1].1.clone())?,
            )
        }
        ProblemKind::Value { expr: Expr::Fraction { top, bottom }, value } => match problem.form {
            Some(Form::Decimal | Form::Percent) => Smaller::renaming(
                &Amount::of(Expr::Fraction { top: Number::ONE, bottom: bottom.clone() })?,
                &100.into(),
            ),
            _ if value.denominator() != *bottom && *value < Number::ONE => Some(Smaller::new(
                format!("Which is the biggest number that goes into both {top} and {bottom}?"),
                bottom.checked_div(&value.denominator())?,
            )),
            _ => None,
        }
        .or_else(|| Smaller::in_one_whole(bottom)),
        ProblemKind::Value { expr, .. } => of_numbers(&numbers_in([expr])),
    }
}

/// Its first step, where a round needs no common denominator.
fn of_a_short_way(task: &Task) -> Option<Smaller> {
    let chains = Solution::of(task)?.chains;
    let [first, _, ..] = &chains[..] else { return None };
    let (start, step) = (&first.start, first.steps.first()?);
    let (before, after) = (start.value().ok()?, step.result.value().ok()?);
    Some(match before == after {
        true => Smaller::new(message!("What is {start}?", start), after),
        false => Smaller::new(
            message!("Which is bigger, {start} or {other}?", start, other = step.result),
            before.max(after),
        ),
    })
}

fn of_picture(picture: &Picture) -> Option<Smaller> {
    Some(match picture {
        Picture::Line(line) => {
            let ask = message!(
                "How many steps are there from {start} to {end}?",
                start = line.number_at(0),
                end = line.number_at(line.steps)
            );
            let in_one = Number::ONE
                .checked_div(&line.by.value)
                .filter(|it| it.is_whole() && *it < Number::count(line.steps));
            in_one.map_or(Smaller::new(ask, Number::count(line.steps)), |it| {
                Smaller::new("How many steps make one whole?", it)
            })
        }
        Picture::Set(parts) => {
            Smaller::new("How many counters are there in all?", Number::count(parts.in_one))
        }
        Picture::Grid(rows, columns) => Smaller::new(
            "How many small parts make one whole square?",
            Number::count(rows.in_one * columns.in_one),
        ),
        _ => Smaller::new(
            "How many equal parts make one whole?",
            Number::count(picture.parts()?.in_one),
        ),
    })
}

impl Exercise {
    /// `None` for a question that lies in the teacher's words alone.
    pub(crate) fn smaller(&self) -> Option<Smaller> {
        let smaller = self.first_step()?;
        let own = numbers_in(&numbers_told(&self.in_numbers()));
        let is_known = |bottom: &Number| {
            self.has_taught_bottom(bottom) || own.iter().any(|it| it.bottom() == *bottom)
        };
        match smaller.in_one.as_ref().is_none_or(is_known) {
            true => Some(smaller),
            false => {
                Smaller::in_one_whole(&own.iter().map(Amount::bottom).max()?).or(Some(smaller))
            }
        }
    }

    fn first_step(&self) -> Option<Smaller> {
        let wording = self.question.wording();
        let told =
            |message: &Message| {
                numbers_in(message.pieces().iter().filter_map(|piece| {
                    if let Piece::Maths(expr) = piece { Some(expr) } else { None }
                }))
            };
        let lines = Message::joined(
            self.question.in_numbers().into_iter().chain(wording.given.iter().map(Given::line)),
            " ",
        );
        match (self.question.task(), &wording.touch, &wording.given[..]) {
            (Some(Task::Problem(problem)), ..) => of_problem(problem),
            (Some(task @ Task::Round(round)), ..) => {
                of_a_short_way(task).or_else(|| of_numbers(&numbers_in([&round.sum])))
            }
            (_, Some(Touch::Pick(..)), _) => None,
            (_, Some(Touch::Place(line, _)), _) => of_picture(&Picture::Line(line.clone())),
            (_, Some(Touch::Shade(blank)), _) => {
                let (fraction, all) =
                    (told(&lines).into_iter().next()?, Number::count(blank.parts()?.in_one));
                of_product(&fraction, Op::Multiply, &Amount::of(Expr::Whole(all))?)
            }
            (.., [Given::Round { bids, .. }, Given::Hand(_)]) => Some(Smaller::new(
                "What do the bids on the table make so far?",
                bids.iter().map(|bid| &bid.value).sum::<Number>(),
            )),
            (.., [.., Given::Rack(_)]) => {
                let [top, bottom] = self.question.beads_left()?.map(usize::from);
                let rows = if bottom > 0 { ", in both rows" } else { "" };
                Some(Smaller::new(
                    format!("How many beads are left to slide{rows}?"),
                    Number::count(top + bottom),
                ))
            }
            _ if self.has_line("estimate") => {
                let number = told(&lines)
                    .into_iter()
                    .find(|it| !it.value.is_whole() && it.value.denominator() != 2.into())?;
                Some(Smaller::new(
                    message!("Which whole number is {number} nearest to?", number),
                    number.value.round(),
                ))
            }
            // A line of whole numbers has no pieces to count.
            _ if self.has_line("answer") => Some(&self.pictures.last()?.1)
                .filter(|it| !matches!(it, Picture::Line(line) if line.by.value.is_whole()))
                .and_then(of_picture),
            _ => self
                .question
                .task_behind()
                .and_then(Task::problem)
                .and_then(of_problem)
                .or_else(|| of_numbers(&told(&lines)))
                .or_else(|| of_numbers(&numbers_in(&numbers_told(&lines.to_string()))))
                .or_else(|| self.question.smaller()),
        }
    }
}
