//! A problem and its answer, which frax works out itself.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::fmt;

use super::holder::Holder;
use super::terms::Terms;
use super::{Form, Show, Story};
use crate::number::Number;
use crate::syntax::{Cause, Expr, InMessage, Message, Op, ReadError, Span, message};
use crate::words::{Asked, Gapped, WrittenProblem, read_problem};

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) asks: ProblemKind,
    pub(crate) form: Option<Form>,
    pub(crate) show: Show,
    pub(crate) story: Story,
}

#[derive(Clone, Debug)]
pub(crate) enum ProblemKind {
    /// `2/3 + 1/4`
    Value { expr: Expr, value: Number },
    /// `5/9 ? 7/12`
    Compare { left: Expr, right: Expr, order: std::cmp::Ordering },
    /// `3/4 = ?/12`, where `known` is 3/4, `filled` is 9/12 and `missing` is 9.
    Gap { equation: Gapped, known: Expr, filled: Expr, missing: Number, holder: Option<Holder> },
}

impl Problem {
    pub(crate) fn read(text: &str, form: Option<Form>, show: Show) -> Result<Self, ReadError> {
        let here = |cause: Cause| cause.at(Span::of_text(text));
        let value = |expr: &Expr| expr.value().map_err(|reason| here(reason.into()));
        let asks = match read_problem(text)? {
            WrittenProblem::Value(expr) => ProblemKind::Value { value: value(&expr)?, expr },
            WrittenProblem::Compare(left, right) => {
                ProblemKind::Compare { order: value(&left)?.cmp(&value(&right)?), left, right }
            }
            WrittenProblem::Gap(equation) => fill(equation).map_err(here)?,
        };
        Ok(Self { asks, form, show, story: Story::default() })
    }

    /// Reads a question as a person would type it, or as a lesson would have it.
    pub(crate) fn asked(text: &str) -> Result<Self, ReadError> {
        let Some(Asked { problem, form }) = Asked::read(text) else {
            return Self::read(text, None, Show::Total);
        };
        let read = Self::read(&problem, None, Show::Total)
            .or_else(|_| Self::read(text, None, Show::Total))?;
        let form = Form::WORDS.iter().find(|(word, _)| Some(*word) == form).map(|it| it.1);
        let form = form.filter(|_| matches!(read.asks, ProblemKind::Value { .. }));
        Ok(Self { form, story: Story::around(text), ..read })
    }

    pub(crate) fn subject(&self) -> &Expr {
        match &self.asks {
            ProblemKind::Value { expr, .. }
            | ProblemKind::Compare { left: expr, .. }
            | ProblemKind::Gap { known: expr, .. } => expr,
        }
    }

    /// The value or the missing number. A comparison has none.
    pub(crate) fn answer(&self) -> Option<&Number> {
        match &self.asks {
            ProblemKind::Value { value, .. } | ProblemKind::Gap { missing: value, .. } => {
                Some(value)
            }
            ProblemKind::Compare { .. } => None,
        }
    }

    /// What a fraction may be a share of: a factor of the problem, or a count in its story.
    pub(super) fn wholes(&self) -> Vec<&Expr> {
        let factors = match &self.asks {
            ProblemKind::Value { expr: Expr::Product(factors), .. }
                if factors.len() == 2 && factors[1].0 == Op::Multiply =>
            {
                let is_a_share = |it: &Expr| it.is_single() && !matches!(it, Expr::Whole(_));
                [1, 0]
                    .into_iter()
                    .filter(|at| is_a_share(&factors[1 - at].1))
                    .map(|at| &factors[at].1)
                    .collect()
            }
            _ => Vec::new(),
        };
        let counts = self.story.numbers.iter().filter(|it| {
            self.is_only_an_answer() && matches!(it, Expr::Whole(count) if *count > Number::ONE)
        });
        factors.into_iter().chain(counts).filter(|it| it.is_single()).collect()
    }

    /// The 60 of `3/4 of 60`.
    pub(super) fn whole(&self) -> Option<&Number> {
        let ProblemKind::Value { expr: Expr::Product(factors), .. } = &self.asks else {
            return None;
        };
        match factors.as_slice() {
            [(_, part), (Op::Multiply, Expr::Whole(whole))]
            | [(_, Expr::Whole(whole)), (Op::Multiply, part)] => {
                (part.is_single() && !matches!(part, Expr::Whole(_))).then_some(whole)
            }
            _ => None,
        }
    }

    /// Whether it has no whole parts or further terms, whose right results a mistake may predict by chance.
    pub(super) fn has_one_step(&self) -> bool {
        let operands = self.subject().children();
        operands.len() <= 2
            && operands
                .iter()
                .all(|operand| operand.is_single() && !matches!(operand, Expr::Mixed { .. }))
    }

    pub(super) fn compared(&self) -> Option<(&Expr, &Expr)> {
        match &self.asks {
            ProblemKind::Compare { left, right, .. } => Some((left, right)),
            _ => None,
        }
    }

    /// The 16 of 16/2, if the problem asks how many halves there are and that is how many.
    pub(super) fn count_in(&self, pieces: &Expr) -> Option<Expr> {
        let Expr::Fraction { top, bottom } = pieces else { return None };
        let piece = Expr::Fraction { top: Number::ONE, bottom: bottom.clone() };
        let is_counted = match &self.asks {
            ProblemKind::Value { expr: Expr::Product(factors), .. } => {
                factors.last() == Some(&(Op::Divide, piece))
            }
            ProblemKind::Gap { filled: Expr::Product(factors), .. } => {
                factors.contains(&(Op::Multiply, piece))
            }
            _ => false,
        };
        ((is_counted || self.story.counts_pieces.as_ref() == Some(bottom))
            && self.answer() == Some(top))
        .then(|| Expr::Whole(top.clone()))
    }

    /// The 12 of 12/18, if the problem asks for a part of 18 and that is the part.
    pub(super) fn count_of_whole(&self, share: &Expr) -> Option<Expr> {
        let Expr::Fraction { top, bottom } = share else { return None };
        (self.whole() == Some(bottom) && self.answer() == Some(top))
            .then(|| Expr::Whole(top.clone()))
    }

    /// Whether the question lies wholly in the teacher's words, so that its one number is the answer.
    pub(super) fn is_only_an_answer(&self) -> bool {
        self.story.is_hidden
            && matches!(&self.asks, ProblemKind::Value { expr, .. } if expr.is_single())
    }

    /// Whether `expr` is the problem again, which answers nothing unless it was in the asked form already.
    pub(super) fn is_repeated_by(&self, expr: &Expr) -> bool {
        let is_done = self.form.is_some_and(|form| form.fits(expr))
            || self.story.is_hidden && expr.is_single();
        let subject = self.subject();
        let is_same = expr == subject
            || !expr.is_single()
                && !subject.is_single()
                && Terms::of(expr).same_as(&Terms::of(subject));
        is_same && !is_done
    }

    /// Whether `answer` is the missing number alone, as 9 is for `3/4 = ?/12` and 9/12 is not.
    pub(super) fn is_for_the_gap(&self, answer: &Expr) -> bool {
        self.gap_filler(answer).is_some()
    }

    /// What goes in the gap, if `answer` is the missing number alone, or in the fraction that holds it.
    pub(super) fn gap_filler(&self, answer: &Expr) -> Option<Expr> {
        let ProblemKind::Gap { equation, known, missing, holder, .. } = &self.asks else {
            return None;
        };
        if let Some(filler) = holder.as_ref().and_then(|holder| holder.filler_in(answer)) {
            let renames_the_other_side = filler != missing && answer.value() == known.value();
            return (!renames_the_other_side).then(|| Expr::Whole(filler.clone()));
        }
        let value = answer.value().ok().filter(|value| value.is_whole() && !answer.has_a_bar());
        match (answer, value) {
            (Expr::Percent(number), _) if equation.is_a_percentage() => Some(Expr::clone(number)),
            (Expr::Decimal(_), Some(whole)) => Some(Expr::lowest(&whole)),
            (_, None) if equation.is_in_fraction() => None,
            _ => Some(answer.clone()),
        }
    }

    /// The value of each part of the problem, and of it turned over. The whole is no part: turned over, it is a wrong answer.
    pub(super) fn parts_either_way_up(&self) -> BTreeSet<Number> {
        let parts = self.subject().children().into_iter().flat_map(Expr::nodes);
        let values = parts.filter_map(|part| part.value().ok());
        values.flat_map(|value| [Number::ONE.checked_div(&value), Some(value)]).flatten().collect()
    }

    /// Tells whether a value that stands alone before the answer is a note on the way, and no guess:
    /// a part of the problem renamed or turned over, or a whole number such as a common denominator.
    pub(super) fn jottings(&self) -> impl Fn(&Number) -> bool {
        let parts = LazyCell::new(|| self.parts_either_way_up());
        move |value| match &self.asks {
            ProblemKind::Value { value: answer, .. } if value != answer => {
                value.is_whole() && !answer.is_whole() || parts.contains(value)
            }
            ProblemKind::Gap { known, filled, missing, .. } if value != missing => filled
                .children()
                .into_iter()
                .chain([known])
                .any(|part| part.value().as_ref() == Ok(value)),
            _ => false,
        }
    }

    /// The two things that an answer given alone says are equal.
    pub(super) fn claim_made_by(&self, answer: &Expr) -> Option<(Expr, Expr)> {
        match (&self.asks, self.gap_filler(answer)) {
            (ProblemKind::Compare { .. }, _) => None,
            (ProblemKind::Gap { equation, .. }, Some(filler)) => equation.filled(&filler),
            _ => (!self.is_repeated_by(answer)).then(|| (self.subject().clone(), answer.clone())),
        }
    }

    /// What to do, in words.
    pub(crate) fn instruction(&self) -> Message {
        let task: Message = match (&self.asks, self.form) {
            (ProblemKind::Compare { .. }, _) => "Put <, = or > in place of the ?.".into(),
            (ProblemKind::Gap { .. }, _) => "Find the missing number.".into(),
            (ProblemKind::Value { expr, .. }, Some(form)) if expr.is_single() => {
                message!("Write this {phrase}.", phrase = form.phrase())
            }
            (ProblemKind::Value { expr, .. }, None) if expr.is_single() => {
                "Write this another way.".into()
            }
            (_, Some(form)) => {
                message!("Work this out. Give your answer {phrase}.", phrase = form.phrase())
            }
            (_, None) => "Work this out.".into(),
        };
        if self.show == Show::Steps { task.then(" Show your steps.") } else { task }
    }
}

/// Finds the missing number. It stands once, so the sides' difference is linear in it or in its reciprocal.
fn fill(equation: Gapped) -> Result<ProblemKind, Cause> {
    let difference = |guess: &Number| {
        let (left, right) = equation.filled(&Expr::lowest(guess))?;
        Some(&left.value().ok()? - &right.value().ok()?)
    };
    let solve = |warp: fn(&Number) -> Option<Number>| {
        let (a, b) = (Number::from(101), Number::from(103));
        let slope =
            (&difference(&b)? - &difference(&a)?).checked_div(&(&warp(&b)? - &warp(&a)?))?;
        let missing = warp(&(&warp(&a)? - &difference(&a)?.checked_div(&slope)?))?;
        (difference(&missing).is_none_or(|d| d.is_zero())).then_some(missing)
    };
    let missing = solve(|n| Some(n.clone())).or_else(|| solve(|n| Number::ONE.checked_div(n)));
    let missing = missing.ok_or(Cause::UnsolvableGap)?;
    if equation.is_in_fraction() && (!missing.is_whole() || missing.is_negative()) {
        return Err(Cause::NoWholeFits);
    }
    difference(&missing).ok_or(Cause::UnsolvableGap)?;
    let (left, right) = equation.filled(&Expr::simplest(&missing)).ok_or(Cause::UnsolvableGap)?;
    let (known, filled) = if equation.is_on_the_right() { (left, right) } else { (right, left) };
    Ok(ProblemKind::Gap { holder: Holder::of(&equation), equation, known, filled, missing })
}

impl InMessage for Problem {
    fn in_message(&self) -> Message {
        match &self.asks {
            ProblemKind::Value { expr, .. } => expr.in_message(),
            ProblemKind::Compare { left, right, .. } => message!("{left} ? {right}", left, right),
            // An equation with a gap is kept as the teacher typed it.
            ProblemKind::Gap { equation, .. } => Message::prose(&equation.to_string()),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_message().fmt(f)
    }
}

#[test]
fn a_question_is_read_as_a_person_would_type_it() {
    for (typed, problem, form) in [
        ("What is 3/4 of 60?", "3/4 x 60", None),
        ("work out a half plus one third", "1/2 + 1/3", None),
        ("simplify 6/8", "6/8", Some(Form::Lowest)),
        ("Write 7/4 as a mixed number.", "7/4", Some(Form::Mixed)),
        ("convert 3/8 to a decimal", "3/8", Some(Form::Decimal)),
        ("Which is bigger, 2/3 or 3/4?", "2/3 ? 3/4", None),
        ("which is smaller? 1 1/2 or 4/3", "1 1/2 ? 4/3", None),
        ("compare 2/3 and 3/4", "2/3 ? 3/4", None),
        ("Is 2/3 bigger than 3/4?", "2/3 ? 3/4", None),
        ("3/4 = ?/12", "3/4 = ?/12", None),
        ("1/2 + 1/3 = ?", "1/2 + 1/3", None),
        ("5/9 ? 7/12", "5/9 ? 7/12", None),
    ] {
        let read = Problem::asked(typed).map(|it| (it.to_string(), it.form));
        assert_eq!(read.ok(), Some((problem.to_owned(), form)), "{typed}");
    }
}
