//! An exercise's twin: its own lines with other numbers in them, so that it is as hard and has another answer.

use std::collections::{BTreeMap, BTreeSet};

use super::{Dealer, Exercise, Key, Lines, Parts, Picture, USUAL_MAX_DENOMINATOR};
use crate::games::Chance;
use crate::number::Number;
use crate::proof::{Form, Problem, Task};
use crate::syntax::{Card, Expr, Message, Piece, Text};
use crate::words::{Amount, numbers_told};

/// The lines whose numbers make the question, and those that go with them as they are.
const VARIED: [&str; 10] =
    ["problem", "shade", "place", "cut", "order", "estimate", "goal", "bids", "hand", "use"];
const KEPT: [&str; 3] = ["form", "show", "different"];
const TRIES: usize = 120;
/// Past this many, one after another, a child needs a teacher more than a twin.
const MAX_TWINS: usize = 8;

/// For each number, the one that takes its place.
type Swaps = BTreeMap<Expr, Expr>;

struct Varying {
    chance: Chance,
    /// Once the same denominators have given nothing, they may change.
    is_bold: bool,
    swaps: Swaps,
}

impl Varying {
    fn within(&mut self, low: &Number, high: &Number) -> Number {
        low + &Number::count(self.chance.below((high - low).to_count().unwrap_or(0).min(1000) + 1))
    }

    fn part(&mut self, top: &Number, bottom: &Number) -> (Number, Number) {
        let sizes = [2, 3, 4, 6, 8].map(Number::from);
        let bottom = if self.is_bold && self.chance.one_in(2) && *bottom <= 12.into() {
            sizes[self.chance.below(sizes.len())].clone()
        } else {
            bottom.clone()
        };
        let top = match top {
            _ if *top == Number::ONE && self.chance.one_in(2) => Number::ONE,
            _ if *top >= bottom => self.within(&(&bottom + &Number::ONE), &(top + &bottom)),
            _ => self.within(&Number::ONE, &(&bottom - &Number::ONE)),
        };
        (top, bottom)
    }

    fn number(&mut self, old: &Expr) -> Option<Expr> {
        if let Some(known) = self.swaps.get(old) {
            return Some(known.clone());
        }
        let new = match old {
            Expr::Whole(whole)
                if is_a_power_of_ten(whole) || whole.is_zero() || self.chance.one_in(4) =>
            {
                old.clone()
            }
            Expr::Whole(whole) => Expr::Whole(
                self.within(&(whole * &Number::HALF).floor().max(2.into()), &(whole + whole)),
            ),
            Expr::Fraction { top, bottom } => {
                let (top, bottom) = self.part(top, bottom);
                Expr::Fraction { top, bottom }
            }
            Expr::Mixed { whole, top, bottom } => {
                let (top, bottom) = self.part(top, bottom);
                Expr::Mixed {
                    whole: self
                        .within(&Number::ONE.max(whole - &Number::ONE), &(whole + &Number::ONE)),
                    top,
                    bottom,
                }
            }
            Expr::Decimal(_) | Expr::Percent(_) => {
                let amount = Amount::of(old.clone())?;
                let is_a_percentage = matches!(old, Expr::Percent(_));
                let bottom =
                    if is_a_percentage { amount.value.denominator() } else { amount.bottom() };
                let part =
                    self.within(&Number::ONE, &(&bottom - &Number::ONE)).checked_div(&bottom)?;
                if is_a_percentage { Form::Percent } else { Form::Decimal }
                    .written(&(&amount.value.floor() + &part))?
            }
            _ => return None,
        };
        self.swaps.insert(old.clone(), new.clone());
        Some(new)
    }
}

/// Such a number is the point of its question, as in `37 ÷ 100`.
fn is_a_power_of_ten(whole: &Number) -> bool {
    (0..=3).any(|zeros| *whole == Number::ten_to(zeros))
}

/// `text` with each number that frax can see in it changed by `change`.
fn rewritten(text: &str, change: &mut impl FnMut(&Expr) -> Option<Expr>) -> String {
    let (mut done, mut words) = (String::new(), text.split(' ').peekable());
    while let Some(word) = words.next() {
        let is_a_part = |next: &&str| {
            word.bytes().all(|it| it.is_ascii_digit())
                && !word.is_empty()
                && next.contains('/')
                && !next.contains('?')
        };
        let token =
            words.next_if(is_a_part).map_or(word.to_owned(), |part| format!("{word} {part}"));
        let core = token
            .trim_end_matches([',', '.', '?', '!', ')', ';', ':'])
            .trim_start_matches(['(', '£', '$']);
        let number = core
            .starts_with(|c: char| c.is_ascii_digit())
            .then(|| Text::new(core).number("").ok())
            .flatten();
        done += &number
            .and_then(|it| change(&it.face))
            .map_or(token.clone(), |new| token.replacen(core, &new.to_string(), 1));
        done.push(' ');
    }
    done.trim_end().to_owned()
}

/// The same game and rules, with another number of beads in each row.
fn another_rack(game: &str, varying: &mut Varying) -> String {
    let (before, after) = game.split_once("--beads").unwrap_or((game, " 10"));
    let (rows, options) = after.split_at(after.find("--").unwrap_or(after.len()));
    let rows: Vec<_> = rows.split(',').map(|_| (4 + varying.chance.below(7)).to_string()).collect();
    format!("play {before} --beads {} {options}", rows.join(","))
}

fn is_below_zero(exercise: &Exercise) -> bool {
    let answer = exercise.question.task().and_then(Task::problem).and_then(Problem::answer);
    answer.is_some_and(Number::is_negative)
}

/// What makes a question as hard as it is, beyond its kind.
fn shape(exercise: &Exercise) -> Vec<bool> {
    let numbers = |message: Message| {
        message
            .pieces()
            .iter()
            .flat_map(|piece| match piece {
                Piece::Maths(expr) => {
                    expr.nodes().into_iter().filter(|it| it.is_single()).cloned().collect()
                }
                _ => Vec::new(),
            })
            .collect::<Vec<Expr>>()
    };
    let is_in_lowest_terms =
        |it: &Expr| Amount::of(it.clone()).is_some_and(|it| it.bottom() == it.value.denominator());
    let mut shape: Vec<bool> = numbers(exercise.question.in_numbers().unwrap_or_default())
        .iter()
        .map(is_in_lowest_terms)
        .collect();
    match exercise.question.task() {
        Some(Task::Round(round)) => {
            shape.push((&round.total - &round.goal.value).abs() <= Number::ratio(1, 3))
        }
        Some(Task::Problem(problem)) => {
            let value = problem.subject().value().unwrap_or(Number::ZERO);
            shape.extend([value.is_whole(), value.is_positive(), value > Number::ONE]);
        }
        _ => {}
    }
    shape
}

impl Exercise {
    pub(super) fn has_line(&self, word: &str) -> bool {
        self.lines.iter().any(|(own, _)| own == word)
    }

    /// The twin that takes this one's place once it has been worked.
    pub(crate) fn next_twin(&self) -> Option<Self> {
        self.twin(Some(self.shown.len()).filter(|worked| *worked < MAX_TWINS)?)
    }

    /// The question that is open after `times` workings, and whether it was itself the last one worked.
    pub(crate) fn after_working(self, times: usize) -> (Self, bool) {
        match (times > 0).then(|| self.next_twin()) {
            Some(Some(twin)) => twin.after_working(times - 1),
            worked => (self, worked.is_some()),
        }
    }

    /// The sizes of piece in it and in its worked solution.
    fn bottoms(&self) -> BTreeSet<Number> {
        let Key { working, reasons, conclusion, .. } = self.key().unwrap_or_default();
        let worked = working.iter().flat_map(|it| &it.chains).map(|chain| chain.line());
        let lines = worked.chain(reasons).chain([conclusion]).map(|it| it.to_string());
        let numbers = lines.chain([self.in_numbers()]).flat_map(|line| numbers_told(&line));
        numbers.filter_map(Amount::of).map(|it| it.bottom()).collect()
    }

    /// Whether `twin` has no size of piece that is new to a child in this year.
    fn could_lead_to(&self, twin: &Self) -> bool {
        let mut new = twin.bottoms();
        new.retain(|bottom| !self.has_taught_bottom(bottom));
        new.is_empty() || new.is_subset(&self.bottoms())
    }

    /// Each `number` gives another. `None` for a question that lies in the teacher's words alone.
    pub(crate) fn twin(&self, number: usize) -> Option<Self> {
        let (answer, likeness, own_shape) = (self.key()?.answer, self.likeness(), shape(self));
        let unpictured = Self { pictures: Vec::new(), ..self.clone() }.likeness();
        let shown = [&self.shown[..], std::slice::from_ref(&answer)].concat();
        let is_unseen = |twin: &Self| {
            twin.key().is_some_and(|key| !shown.contains(&key.answer)) && self.could_lead_to(twin)
        };
        let is_a_twin = |twin: &Self, is_fussy: bool| {
            let is_as_hard = [likeness, unpictured].contains(&twin.likeness())
                && (!is_fussy || shape(twin) == own_shape);
            let is_another = is_unseen(twin) && twin.in_numbers() != self.in_numbers();
            is_as_hard
                && is_below_zero(twin) == is_below_zero(self)
                && is_another
                && (twin.question.choices().len() > 1
                    || !twin.question.is_settled_by(&twin.mark(&answer)))
        };
        // Trying every order of many numbers takes long.
        let tries =
            if self.lines.iter().any(|(word, rest)| word == "use" && rest.matches(',').count() > 4)
            {
                0
            } else {
                3 * TRIES
            };
        let varied = (0..tries).find_map(|at| {
            let varying = &mut Varying {
                chance: Chance::new(number as u64, at as u64),
                is_bold: at >= TRIES,
                swaps: Swaps::new(),
            };
            let twin = Lines::read(self.varied_lines(varying)?.iter().map(String::as_str)).ok()?;
            is_a_twin(&twin, at < 2 * TRIES).then_some(twin)
        });
        let dealt = || {
            let drill = likeness.filter(|_| self.question.in_numbers().is_some())?;
            let dealer = &mut Dealer::new(USUAL_MAX_DENOMINATOR, Chance::new(number as u64, 0));
            (0..TRIES).map_while(|_| dealer.deal(drill)).map(|it| it.exercise).find(is_unseen)
        };
        let twin = varied.or_else(dealt)?;
        Some(Self { id: self.id.clone(), standards: self.standards.clone(), shown, ..twin })
    }

    fn varied_lines(&self, varying: &mut Varying) -> Option<Vec<String>> {
        let own =
            |words: &'static [&str]| self.lines.iter().filter(|(word, _)| words.contains(&&**word));
        let mut lines: Vec<String> =
            own(&KEPT).map(|(word, rest)| format!("{word} {rest}")).collect();
        if self.has_line("answer") {
            lines.extend(self.another_picture(varying)?);
        } else if self.has_line("play") {
            lines.extend(own(&["play"]).map(|(_, rest)| another_rack(rest, varying)));
        } else if self.has_line("spot") && self.year().is_some_and(|year| year <= 4) {
            lines.extend(own(&["spot"]).map(|(_, rest)| another_chain(rest, varying)));
        } else if self.has_line("pair") {
            lines.extend(
                own(&["pair"])
                    .map(|(_, rest)| another_pair(rest, varying))
                    .collect::<Option<Vec<_>>>()?,
            );
        } else if let (Some(round), []) =
            (self.question.task().and_then(Task::round), &self.lines[..])
        {
            let cards =
                [format!("goal {}", round.goal), format!("bids {}", Card::list(&round.bids))];
            lines.extend(cards.map(|line| rewritten(&line, &mut |it| varying.number(it))));
        } else {
            own(&VARIED).next()?;
            lines.extend(own(&VARIED).map(|(word, rest)| {
                format!("{word} {}", rewritten(rest, &mut |it| varying.number(it)))
            }));
            lines.extend(
                own(&["picture"])
                    .filter(|(_, rest)| self.has_line("place") && rest.starts_with("line"))
                    .map(|(_, rest)| format!("picture {rest}")),
            );
            lines.extend(
                own(&["between"])
                    .filter_map(|_| {
                        another_range(lines.iter().find_map(|line| line.strip_prefix("estimate "))?)
                    })
                    .collect::<Vec<_>>(),
            );
            lines.extend(self.retold(&varying.swaps).into_iter().flatten());
        }
        Some(lines)
    }

    /// A story with the new numbers in it, if it tells just the numbers of its sum, and all in digits.
    fn retold(&self, swaps: &Swaps) -> Option<Vec<String>> {
        let story = Message::joined(&self.says, " ").to_string();
        let mut seen = Vec::new();
        let retold = rewritten(&story, &mut |it| {
            seen.push(it.clone());
            swaps.get(it).cloned()
        });
        let is_whole = seen == numbers_told(&story)
            && seen.iter().all(|it| swaps.contains_key(it))
            && swaps.keys().all(|it| seen.contains(it));
        let unit = self
            .lines
            .iter()
            .filter(|(word, _)| word == "unit")
            .map(|(_, unit)| format!("unit {unit}"));
        (self.hidden && is_whole && self.pictures.is_empty())
            .then(|| [format!("say {retold}"), "hide".to_owned()].into_iter().chain(unit).collect())
    }

    /// For an answer that is read off one picture: what is shaded, what is not, or where an arrow is.
    fn another_picture(&self, varying: &mut Varying) -> Option<[String; 3]> {
        let ([(_, picture)], answer) =
            (&self.pictures[..], Amount::alone(&self.key()?.answer)?.value)
        else {
            return None;
        };
        if let Picture::Line(line) = picture {
            (line.value_at(line.arrow?) == answer && line.steps > 1).then_some(())?;
            let at = line.number_at(1 + varying.chance.below(line.steps - 1));
            let picture = format!(
                "picture line {} to {} by {} at {at}",
                line.number_at(0),
                line.number_at(line.steps),
                line.by.face
            );
            return Some([
                "say What number does the arrow point to?".into(),
                picture,
                format!("answer {at}"),
            ]);
        }
        let old = picture.parts()?;
        let (top, bottom) = varying.part(&Number::count(old.shaded), &Number::count(old.in_one));
        let new = Parts { shaded: top.to_count()?, in_one: bottom.to_count()? };
        let shown = old.fraction().value().ok()?;
        let (question, answer) = match answer {
            _ if answer == shown && new.wholes() > 1 => {
                ("Each is one whole. How much is shaded?", new.fraction())
            }
            _ if answer == shown => ("What fraction is shaded?", new.fraction()),
            _ if &answer + &shown == Number::ONE => (
                "What fraction is not shaded?",
                Parts { shaded: new.in_one.checked_sub(new.shaded)?, ..new }.fraction(),
            ),
            _ => return None,
        };
        let picture = match picture {
            Picture::Set(_) => format!("picture set {top} of {bottom}"),
            Picture::Circle(_) => format!("picture circle {top}/{bottom}"),
            _ => format!("picture bar {top}/{bottom}"),
        };
        Some([format!("say {question}"), picture, format!("answer {answer}")])
    }
}

/// Working of the same sort with a slip in it, for a child who cannot yet add unlike fractions.
fn another_chain(chain: &str, varying: &mut Varying) -> String {
    let chance = &mut varying.chance;
    let (slip, bottom) = (chance.below(3), [6, 8][chance.below(2)]);
    let off = |step: usize| usize::from(step == slip);
    if chain.contains('+') {
        let [a, b, c] = [(); 3].map(|()| 1 + chance.below(bottom / 3));
        let two = a + b + off(0);
        let all = two + c + off(1) + off(2);
        format!(
            "spot {a}/{bottom} + {b}/{bottom} + {c}/{bottom} = {two}/{bottom} + {c}/{bottom} = {all}/{bottom}"
        )
    } else if chain.contains('=') {
        let (wholes, first) = (1 + chance.below(2), chance.below(3));
        let name = |step: usize| {
            let bottom = [2, 3, 4][(first + step) % 3];
            format!(" = {}/{bottom}", wholes * bottom - off(step))
        };
        format!("spot {wholes}{}", (0..3).map(name).collect::<String>())
    } else {
        format!("spot {}", rewritten(chain, &mut |it| varying.number(it)))
    }
}

/// Two names for another number, each written as before.
fn another_pair(line: &str, varying: &mut Varying) -> Option<String> {
    let (left, right) = Text::new(line).around(&["with"])?;
    let sides = [left.number("").ok()?, right.number("").ok()?];
    (sides[0].value == sides[1].value).then_some(())?;
    varying.swaps.clear();
    let value = varying.number(&Expr::simplest(&sides[0].value))?.value().ok()?;
    let [left, right] = sides.map(|side| match side.face {
        Expr::Decimal(_) => Form::Decimal.written(&value),
        Expr::Percent(_) => Form::Percent.written(&value),
        Expr::Fraction { bottom, .. } => Some(Expr::in_parts(
            &value,
            &(&value.denominator() * &bottom.checked_div(&side.value.denominator())?),
        )),
        _ => Some(Expr::simplest(&value)),
    });
    Some(format!("pair {} with {}", left?, right?))
}

/// A fifth either way.
fn another_range(sum: &str) -> Option<String> {
    let value = Text::new(sum).amount("").ok()?.value;
    let step = if value < 5.into() { Number::ratio(1, 4) } else { Number::ONE };
    let steps =
        |fifths| (&value * &Number::ratio(fifths, 5)).checked_div(&step).map(|it| it.floor());
    Some(format!(
        "between {} and {}",
        (&steps(4)? * &step).mixed(),
        (&(&steps(6)? + &Number::ONE) * &step).mixed()
    ))
}
