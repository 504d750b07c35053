//! Reads statements against a situation: fills their holes from the question and from what has been
//! said, and so makes claims of them. The numbers propose a filling, and the words decide.

#[cfg(test)]
mod entailment;
mod ledger;
mod operations;
mod problem;
#[cfg(test)]
mod properties;
mod round;

use ledger::{Ledger, Taken};
use operations::{MAX_FILLINGS, operations, sum};

use super::{Mistake, Task, Working};
use crate::syntax::{Expr, ReadError};
use crate::words::{Manner, Reading, Setting, best_reading};

/// What counts against one reading of a text, the gravest first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    /// Numbers left with no claim about them, beyond those of the likeliest reading. Such a reading
    /// is true too cheaply.
    stranded: usize,
    false_claims: usize,
    /// False claims that were passed over as most likely misread.
    excused: usize,
}

/// `before` with `text` added. Of the honest readings, the one with fewest faults wins.
pub(super) fn read(before: &Working, text: &str, task: &Task) -> Result<Working, ReadError> {
    let mut at_first = None;
    let mut working = best_reading(text, setting(task), |reading| {
        let Taken { mut working, stranded, idle, excused } = take(reading, before, text, task)?;
        let false_claims = working.links().skip(working.first_new).filter(|it| !it.holds()).count();
        let (stranded_at_first, idle_at_first) = *at_first.get_or_insert((stranded, idle));
        working.is_stretched = idle > idle_at_first;
        let stranded = stranded.saturating_sub(stranded_at_first);
        Ok((Faults { stranded, false_claims, excused }, working))
    })?;
    if working.manner != Manner::Signs {
        working.misconception =
            compared(&working, task).and_then(|two| Mistake::in_reason(text, &two));
        working.is_a_miss |= working.misconception.is_some();
    }
    Ok(working)
}

/// The two numbers that a reason would be about.
fn compared(working: &Working, task: &Task) -> Option<[Expr; 2]> {
    let (left, right) = match task {
        Task::Claims => {
            working.links().find(|it| !it.holds()).map(|it| (&it.left.expr, &it.right.expr))?
        }
        _ => task.problem()?.compared()?,
    };
    Some([left.clone(), right.clone()])
}

fn take(reading: Reading, before: &Working, text: &str, task: &Task) -> Result<Taken, ReadError> {
    let Reading { statements, manner, notes, fired } = reading;
    let ledger = Ledger::after(before, manner, notes, fired);
    let taken = match task {
        Task::Round(round) => round::read(statements, ledger, round, text)?,
        _ => problem::read(statements, ledger, before, task, text)?,
    };
    taken.working.check_size()?;
    Ok(taken)
}

fn setting(task: &Task) -> Setting {
    match (task, task.subject()) {
        (Task::Claims, _) => Setting::Alone,
        (Task::Round(_), _) => Setting::Round,
        (_, Some(Expr::Whole(_))) => Setting::HowMany,
        (_, Some(subject)) if subject.divides() => Setting::HowMany,
        _ => Setting::Problem,
    }
}
