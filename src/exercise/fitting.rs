//! Searches for numbers that make an open statement true.

use crate::number::Number;
use crate::syntax::{Expr, Relation};
use crate::words::OpenStatement;

/// How many numbers may be tried in one round of the search.
const BUDGET: usize = 3000;

/// Each round tries more numbers in each gap. Only the last stoops to 0, negatives, and sides that are the same.
const ROUNDS: [(i64, Strictness); 4] = [
    (12, Strictness::Strict),
    (120, Strictness::Strict),
    (1200, Strictness::Strict),
    (12, Strictness::Any),
];

#[derive(Clone, Copy, PartialEq)]
enum Strictness {
    Strict,
    Any,
}

type Test<'a> = dyn Fn(&[Option<Expr>]) -> bool + 'a;

struct Search<'a> {
    is_wanted: &'a Test<'a>,
    statement: &'a OpenStatement,
    /// The gaps in each relation's two sides.
    links: Vec<Vec<usize>>,
    fillers: Vec<Option<Expr>>,
    reach: i64,
    strictness: Strictness,
    budget: usize,
}

/// A number for every gap.
pub(super) fn fill(statement: &OpenStatement, is_wanted: &Test<'_>) -> Option<Vec<Option<Expr>>> {
    let gaps_in = |two: &[Expr]| two.iter().flat_map(|side| statement.gaps_in(side)).collect();
    ROUNDS.into_iter().find_map(|(reach, strictness)| {
        let links = statement.sides.windows(2).map(gaps_in).collect();
        let fillers = vec![None; statement.gap_count()];
        let mut search =
            Search { statement, is_wanted, links, fillers, reach, strictness, budget: BUDGET };
        search.fills_the_rest().then_some(search.fillers)
    })
}

impl Search<'_> {
    fn open_in(&self, link: usize) -> impl Iterator<Item = usize> {
        self.links[link].iter().copied().filter(|gap| self.fillers[*gap].is_none())
    }

    fn sides(&self, link: usize) -> [Expr; 2] {
        [link, link + 1].map(|at| self.statement.filled(&self.statement.sides[at], &self.fillers))
    }

    fn difference(&self, link: usize) -> Option<Number> {
        let [left, right] = self.sides(link);
        Some(&left.value().ok()? - &right.value().ok()?)
    }

    fn holds(&self, link: usize) -> bool {
        let [left, right] = self.sides(link);
        let is_idle = self.strictness == Strictness::Strict && left == right;
        let sign = self.statement.relations[link];
        !is_idle && self.difference(link).is_some_and(|gap| sign.allows(gap.cmp(&Number::ZERO)))
    }

    fn fills_the_rest(&mut self) -> bool {
        let links = 0..self.links.len();
        if !links.clone().all(|link| self.open_in(link).next().is_some() || self.holds(link)) {
            return false;
        }
        let mut ready: Vec<usize> = links.filter(|link| self.open_in(*link).count() == 1).collect();
        ready.sort_by_key(|link| self.statement.relations[*link] != Relation::Equal);
        let forced = ready.first().and_then(|link| self.open_in(*link).next());
        let Some(gap) = forced.or(self.fillers.iter().position(Option::is_none)) else {
            return (self.is_wanted)(&self.fillers);
        };
        ready.retain(|link| self.links[*link].contains(&gap));
        for value in self.candidates(gap, &ready) {
            let Some(left) = self.budget.checked_sub(1) else { break };
            (self.budget, self.fillers[gap]) = (left, Some(Expr::simplest(&value)));
            if self.fills_the_rest() {
                return true;
            }
        }
        self.fillers[gap] = None;
        false
    }

    /// What is worth trying in `gap`, which is the last one open in each of the `ready` links.
    fn candidates(&mut self, gap: usize, ready: &[usize]) -> Vec<Number> {
        let mut edges = Vec::new();
        for link in ready {
            match self.balance(*link, gap) {
                Some(only) if self.statement.relations[*link] == Relation::Equal => {
                    return self.allowed(gap, vec![only]);
                }
                edge => edges.extend(edge),
            }
        }
        // Between two edges every number does as well as any other, so one from each stretch is enough.
        let is_settled =
            edges.len() == self.links.iter().filter(|gaps| gaps.contains(&gap)).count();
        let known = self.statement.sides.iter().flat_map(Expr::nodes).filter(|node| {
            !is_settled && node.is_single() && self.statement.gaps_in(node).is_empty()
        });
        edges.extend(known.filter_map(|node| node.value().ok()).chain([Number::ZERO]));
        edges.sort();
        edges.dedup();
        let between = edges.windows(2).map(|two| simplest_between(&two[0], &two[1]));
        let beside = edges.iter().flat_map(|edge| [1, 0, -1].map(|by| &edge.floor() + &by.into()));
        let reach = if is_settled { 0 } else { self.reach };
        let wholes = (1..=reach).map(Number::from);
        let values = match self.statement.wants_a_whole(gap) {
            true => wholes.chain(beside).collect(),
            false => {
                let parts = (3..=reach).map(|bottom| Number::ratio(1, bottom));
                parts
                    .take(2)
                    .chain(between)
                    .chain(beside)
                    .chain(edges.clone())
                    .chain((2..=reach).flat_map(|n| [Number::ratio(1, n), n.into()]))
                    .collect()
            }
        };
        self.allowed(gap, values)
    }

    fn allowed(&self, gap: usize, mut values: Vec<Number>) -> Vec<Number> {
        let wants_a_whole = self.statement.wants_a_whole(gap);
        values.retain(|value| {
            (value.is_positive() || self.strictness == Strictness::Any)
                && (!wants_a_whole || value.is_whole() && !value.is_negative())
        });
        values
    }

    /// The number in `gap` that makes the link's sides equal. The gap stands once, so their
    /// difference is (ax + b)/(cx + d), which three points fix.
    fn balance(&mut self, link: usize, gap: usize) -> Option<Number> {
        let [x1, x2, x3] = [101, 103, 107].map(Number::from);
        let [y1, y2, y3] = [&x1, &x2, &x3].map(|x| {
            self.fillers[gap] = Some(Expr::Whole(x.clone()));
            self.difference(link)
        });
        self.fillers[gap] = None;
        let (y1, y2, y3) = (y1?, y2?, y3?);
        let a = &(&(&x2 - &x3) * &y3) * &(&y2 - &y1);
        let b = &(&(&x2 - &x1) * &y1) * &(&y2 - &y3);
        (&(&x1 * &a) - &(&x3 * &b)).checked_div(&(&a - &b))
    }
}

/// The number with the smallest bottom that is more than `low` and less than `high`.
fn simplest_between(low: &Number, high: &Number) -> Number {
    let (mut low, mut high, mut wholes) = (low.clone(), high.clone(), Vec::new());
    // The two continued fractions are followed for as long as they agree.
    let last = loop {
        let whole = low.floor();
        let next = &whole + &Number::ONE;
        let turned = |end: &Number| Number::ONE.checked_div(&(end - &whole));
        match (turned(&high), turned(&low)) {
            (Some(new_low), Some(new_high)) if next >= high => (low, high) = (new_low, new_high),
            (Some(new_low), None) if next >= high => {
                wholes.push(whole);
                break &new_low.floor() + &Number::ONE;
            }
            _ => break next,
        }
        wholes.push(whole);
    };
    let unfold = |rest: Number, whole: &Number| {
        whole + &Number::ONE.checked_div(&rest).unwrap_or(Number::ZERO)
    };
    wholes.iter().rev().fold(last, unfold)
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Message, Text};
    use crate::words::OpenStatement;

    fn found(text: &str) -> Option<String> {
        let fillers =
            super::fill(&OpenStatement::read(Text::new(text)).unwrap().unwrap(), &|_| true)?;
        Some(Message::joined(fillers.iter().flatten(), ", ").to_string())
    }

    #[test]
    fn numbers_are_found_where_some_fit() {
        for (statement, fillers) in [
            ("? + ? = 1", "1/3, 2/3"),
            ("1/3 < ? < 1/2", "2/5"),
            ("1/1001 < ? < 1/1000", "2/2001"),
            ("3/4 = ?/8 = 9/?", "6, 12"),
            ("3/7 = ?/?", "6, 14"),
            ("1/? + 1/? + 1/? = 1", "2, 3, 6"),
            ("99/100 < ?/? < 1", "100, 101"),
            ("1/2 < ?/8 < 3/4", "5"),
            ("1 ?/4 > 1 1/2", "3"),
            ("? < 0", "-1"),
            ("?/5 < 1/5", "0"),
            ("2/3 > ? > ? > 3/5", "5/8, 8/13"),
        ] {
            assert_eq!(found(statement).as_deref(), Some(fillers), "{statement}");
        }
    }

    #[test]
    fn none_are_found_where_none_fit() {
        for statement in
            ["1/2 < ? < 1/3", "1/4 < ?/4 < 1/2", "3/4 = ?/6 = 9/?", "?/2 + ?/2 = 1/3", "1 = 2 = ?"]
        {
            assert_eq!(found(statement), None, "{statement}");
        }
    }
}
