//! Adds text to working. In a round, a line may be the reply to what frax has just asked.

use super::link::{Chain, Origin, Side};
use super::terms::Terms;
use super::{Ask, Round, Task, Working, situation};
use crate::syntax::{Cause, Expr, ReadError, Relation, Span, limits};
use crate::words::{Manner, ShortReply, read_reply};

/// After so many claims have been taken back, words are no longer read, or they could be used to fish.
pub(super) const MAX_TAKEN_BACK: usize = 2;
/// Later lines of one text are not tried as replies, so that work grows only with the text.
const MAX_REPLIES: usize = 12;

impl Working {
    /// The working with `text` added.
    pub(crate) fn with(&self, text: &str, task: &Task) -> Result<Self, ReadError> {
        let Task::Round(round) = task else { return situation::read(self, text, task) };
        limits::check_length(text)?;
        let (mut working, mut start, mut at, mut tried) = (None::<Self>, 0, 0, 0);
        for line in text.split_inclusive('\n') {
            let (line_start, end) = (at, at + line.len());
            at = end;
            let is_the_first = line_start == 0 && self.chains.is_empty();
            if is_the_first
                || line.trim().is_empty()
                || tried == MAX_REPLIES
                || !may_be_a_reply(line)
            {
                continue;
            }
            tried += 1;
            let so_far = working.as_ref().unwrap_or(self);
            let Ok(before) = so_far.with_part(text, Span { start, end: line_start }, task) else {
                continue;
            };
            if let Some(replied) = before
                .replied(line.trim(), round)
                .map_err(|it| it.at(Span { start: line_start, end }))?
            {
                (working, start) = (Some(Self { trace: before.trace, ..replied }), end);
            } else if before.stands_apart_from(line) {
                let alone = before.with_part(text, Span { start: line_start, end }, task)?;
                (working, start) = (Some(alone), end);
            }
        }
        let rest = Span { start, end: text.len() };
        match working {
            Some(working) => Ok(Self {
                first_new: self.first_kept(&working),
                ..working.with_part(text, rest, task)?
            }),
            None => self.with_words(text, round, task),
        }
    }

    /// Whether `line`, which answers nothing, is a call or a jotting that joins nothing before it.
    fn stands_apart_from(&self, line: &str) -> bool {
        match read_reply(line.trim()) {
            Some(ShortReply::Relation(_)) => true,
            Some(ShortReply::Number(_) | ShortReply::Mention(_)) => {
                self.manner == Manner::InPart && self.link_count() == 0
            }
            _ => false,
        }
    }

    /// How many of this working's links `later` starts with.
    fn first_kept(&self, later: &Self) -> usize {
        let same = self.links().zip(later.links());
        same.take_while(|(a, b)| {
            a.holds() && a.left.expr == b.left.expr && a.right.expr == b.right.expr
        })
        .count()
        .max(later.first_new.min(self.link_count()))
    }

    fn with_part(&self, text: &str, part: Span, task: &Task) -> Result<Self, ReadError> {
        let (Some(round), false) = (task.round(), part.text_in(text).trim().is_empty()) else {
            return Ok(self.clone());
        };
        let mut working = self
            .with_words(part.text_in(text), round, task)
            .map_err(|it| it.shifted(part.start))?;
        let earlier = if part.start == 0 { Default::default() } else { self.trace.clone() };
        working.trace = working.trace.after(earlier, part.start);
        Ok(working)
    }

    /// Adds a line that is no reply. Any claim that was in doubt is taken back by it.
    fn with_words(&self, text: &str, round: &Round, task: &Task) -> Result<Self, ReadError> {
        let mut before = self.clone();
        before.asked = self.ask(round);
        if self.doubted().is_some() {
            before.chains.retain(|chain| !chain.origin.is_from_words());
            before.taken_back += 1;
        }
        let working = situation::read(&before, text, task)?.following(&before);
        match working.manner != Manner::Signs && working.taken_back >= MAX_TAKEN_BACK {
            true => Ok(Self { call: working.call, manner: working.manner, ..before.going_on() }),
            false => Ok(working),
        }
    }

    /// `None` if nothing was asked, or `line` is working in its own right.
    fn replied(&self, line: &str, round: &Round) -> Result<Option<Self>, Cause> {
        let Some(ask) = self.ask(round) else { return Ok(None) };
        let mut working = Self { asked: Some(ask.clone()), is_a_reply: true, ..self.going_on() };
        let mut claim = |left: Expr, relation, right: Expr| -> Result<(), Cause> {
            let steps = vec![(relation, Side::new(right)?)];
            working.chains.push(Chain { steps, ..Chain::starting_at(Side::new(left)?) });
            Ok(())
        };
        let is_a_gap = ask.gap().is_some();
        let reply = match read_reply(line) {
            Some(ShortReply::Gap(size) | ShortReply::Named(size, Relation::More)) if is_a_gap => {
                Some(ShortReply::Number(size))
            }
            reply => reply,
        };
        match (ask, reply) {
            (Ask::Value(sum), Some(ShortReply::Mention(number)))
                if round.bids.iter().any(|bid| bid.face == number)
                    && sum.value() != number.value() =>
            {
                return Ok(None);
            }
            (Ask::Value(sum), Some(ShortReply::Number(number) | ShortReply::Mention(number))) => {
                if !is_a_gap && self.only_renames(&number, round) {
                    return Ok(None);
                }
                let number = as_pieces(&number, &sum).unwrap_or(number);
                claim(sum, Relation::Equal, number)?
            }
            (Ask::Relation(left, right), Some(ShortReply::Named(named, relation))) => {
                match named.value() {
                    value if value == left.value() => claim(left, relation, right)?,
                    value if value == right.value() => claim(right, relation, left)?,
                    // "1/12 less"
                    Ok(gap)
                        if left
                            .value()
                            .ok()
                            .zip(right.value().ok())
                            .is_some_and(|(a, b)| (&a - &b).abs() == gap) =>
                    {
                        claim(left, relation, right)?
                    }
                    _ => return Ok(None),
                }
            }
            (_, Some(ShortReply::Named(..) | ShortReply::Gap(_))) => return Ok(None),
            (Ask::Relation(left, right), Some(ShortReply::Relation(relation))) => {
                claim(left, relation, right)?
            }
            (Ask::Meant(..), Some(ShortReply::Yes)) => working.confirm(),
            (Ask::Meant(..), Some(ShortReply::No)) => working.take_back(),
            _ => {}
        }
        Ok(Some(working.following(self)))
    }

    /// Whether `number` is a jotting: a card that has not been worked with, in other parts.
    fn only_renames(&self, number: &Expr, round: &Round) -> bool {
        let is_renamed = |bid: &crate::syntax::Card| {
            number.value().as_ref() == Ok(&bid.value) && *number != bid.face
        };
        self.links().all(|link| link.left.expr.is_single() && link.relation == Relation::Equal)
            && round.bids.iter().any(is_renamed)
    }

    /// The first claim that was put together from words, and is false.
    pub(super) fn doubted(&self) -> Option<usize> {
        let first_false =
            self.chains.iter().position(|chain| chain.links().any(|link| !link.holds()));
        first_false.filter(|at| self.chains[*at].origin.is_from_words())
    }

    /// Makes the claim in doubt the student's own, as if it had been typed in signs.
    pub(crate) fn confirm(&mut self) {
        if let Some(at) = self.doubted() {
            self.chains.truncate(at + 1);
            self.chains[at].origin = Origin::Written;
            (self.first_new, self.manner) = (self.link_count() - 1, Manner::Signs);
        }
    }

    /// Drops the claim in doubt, and any other guess at the same thing.
    fn take_back(&mut self) {
        let Some(dropped) = self.doubted().map(|at| self.chains.remove(at)) else { return };
        let is_an_equation =
            |chain: &Chain| chain.steps.first().is_some_and(|it| it.0 == Relation::Equal);
        if is_an_equation(&dropped) && !dropped.first.expr.is_single() {
            self.chains.retain(|it| it.first.expr != dropped.first.expr || !is_an_equation(it));
        }
        self.taken_back += 1;
        if self.taken_back >= MAX_TAKEN_BACK && self.doubted().is_some() {
            self.chains.clear();
        }
        self.first_new = self.link_count();
    }
}

/// 16/15 for a reply of 16 to 10/15 + 6/15.
fn as_pieces(count: &Expr, sum: &Expr) -> Option<Expr> {
    let terms = Terms::of(sum).list;
    let bottom = terms.first()?.bottom()?;
    let are_alike =
        terms.iter().all(|it| it.value.is_positive() && it.bottom().as_ref() == Some(&bottom));
    let pieces = Expr::over(count.clone(), Expr::Whole(bottom));
    (are_alike && matches!(count, Expr::Whole(_)) && pieces.value() == sum.value())
        .then_some(pieces)
}

/// Whether `line` is a short reply, or has no mathematics at all.
fn may_be_a_reply(line: &str) -> bool {
    let is_empty_of_mathematics = || {
        let reading =
            crate::words::best_reading(line, crate::words::Setting::Round, |_| Ok(((), ())));
        reading.is_err_and(|error| matches!(error.cause, Cause::NoMathematics | Cause::Stuck))
    };
    read_reply(line.trim()).is_some()
        || !line.contains(char::is_numeric) && is_empty_of_mathematics()
}
