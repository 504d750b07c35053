//! A student's working so far: text is added to it a line at a time, or all at once.

use std::fmt;

use super::link::{Chain, Link, Origin, Side};
use super::query::Query;
use super::trace::{Trace, Traced};
use super::{Answer, Ask, Mistake, Problem, Task};
use crate::number::Number;
use crate::syntax::limits::MAX_LINKS;
use crate::syntax::{Call, Cause, Expr, InMessage, Message, ReadError, Relation};
use crate::words::Manner;

#[derive(Clone, Debug, Default)]
pub(crate) struct Working {
    pub(super) chains: Vec<Chain>,
    pub(crate) call: Option<Call>,
    /// How the last text added was read, where that is worth saying.
    pub(crate) notes: Vec<Message>,
    /// Of the last text added.
    pub(crate) manner: Manner,
    /// How many links came before that text.
    pub(crate) first_new: usize,
    /// That text was the reply to a question.
    pub(crate) is_a_reply: bool,
    pub(super) trace: Trace,
    /// What was being asked when that text came.
    pub(super) asked: Option<Ask>,
    /// How many claims from words the student has said that they did not mean.
    pub(super) taken_back: usize,
    /// Whole numbers have been read as minutes, pence or the like.
    pub(super) is_scaled: bool,
    /// What the bottom was last said to be.
    pub(super) bottom: Option<Number>,
    /// How the number given as the answer to a problem stands.
    pub(super) answer: Answer,
    /// What must be cleared up before that number counts.
    pub(super) query: Option<Query>,
    /// That text gave a number that would have been taken as the answer, had it been right.
    pub(crate) is_a_miss: bool,
    /// What is wrong with the reason that it gave for a comparison.
    pub(crate) misconception: Option<&'static Mistake>,
    /// The last text that claimed anything had something only roughly said, so nothing goes without
    /// saying after it.
    pub(super) is_rough: bool,
    /// The last text that claimed anything was a sentence.
    pub(super) ends_in_words: bool,
    /// That sentence is true only if a card is cut loose from what was most likely said of it.
    pub(super) is_stretched: bool,
    /// A last result that is a known mistake, unless more working follows.
    pub(super) suspect: Option<Expr>,
}

impl Working {
    /// What was made of each statement of `text`, which is what was last added.
    pub(crate) fn traced<'a>(&self, text: &'a str) -> Vec<Traced<'a>> {
        self.trace.statements(&self.links().collect::<Vec<_>>(), text)
    }

    /// What the next text starts from.
    pub(super) fn going_on(&self) -> Self {
        Self {
            chains: self.chains.clone(),
            first_new: self.link_count(),
            asked: self.asked.clone(),
            is_scaled: self.is_scaled,
            ..self.call_alone()
        }
    }

    /// The same, still rough or in words as `before` was if it has added nothing.
    pub(super) fn following(mut self, before: &Self) -> Self {
        let is_new =
            self.link_count() > before.link_count() || self.chains.len() > before.chains.len();
        self.is_rough |= !is_new && before.is_rough;
        self.is_stretched |= !is_new && before.is_stretched;
        self.ends_in_words =
            if is_new { self.manner != Manner::Signs } else { before.ends_in_words };
        self
    }

    /// Working that holds `text`, and this working's last expression only if `text` goes on from it.
    pub(crate) fn going_on_with(&self, text: &str) -> Result<Self, ReadError> {
        let mut working = self.with(text, &Task::Claims)?;
        if !self.chains.is_empty() && working.chains.first().is_some_and(|it| it.steps.is_empty()) {
            working.chains.remove(0);
        }
        Ok(working)
    }

    pub(super) fn check_size(&self) -> Result<(), ReadError> {
        let is_too_long = self.link_count().max(self.lone_sides().count()) > MAX_LINKS;
        if is_too_long { Err(Cause::TooManyLinks.nowhere()) } else { Ok(()) }
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = Link<'_>> {
        self.chains.iter().flat_map(Chain::links)
    }

    /// The chains that claim something, and are not in doubt.
    pub(crate) fn lines(&self) -> Vec<Message> {
        self.chains
            .iter()
            .filter(|chain| !chain.steps.is_empty() && !chain.origin.is_from_words())
            .map(InMessage::in_message)
            .collect()
    }

    pub(crate) fn link_count(&self) -> usize {
        self.chains.iter().map(|chain| chain.steps.len()).sum()
    }

    pub(crate) fn has_right_answer(&self) -> bool {
        self.answer == Answer::Right
    }

    /// Drops the first false link and all that follows it.
    pub(crate) fn keep_true_start(&mut self) {
        let first_false = |(index, chain): (usize, &Chain)| {
            chain.links().position(|link| !link.holds()).map(|step| (index, step))
        };
        let Some((index, step)) = self.chains.iter().enumerate().find_map(first_false) else {
            return;
        };
        self.chains.truncate(index + 1);
        (self.answer, self.query, self.suspect) = (Answer::NotFound, None, None);
        if let Some(chain) = self.chains.last_mut() {
            chain.steps.truncate(step);
            if step == 0 && chain.origin.is_implied() {
                chain.origin = Origin::Task;
            }
        }
        // The sum in a question is frax's, and is not the student's for having been answered wrongly.
        self.chains
            .pop_if(|last| last.origin.is_from_words() || self.is_a_reply && last.steps.is_empty());
    }

    /// The expressions about which nothing is claimed.
    pub(crate) fn lone_sides(&self) -> impl Iterator<Item = &Side> {
        self.chains.iter().filter(|chain| chain.steps.is_empty()).map(|chain| &chain.first)
    }

    /// Only the claims that were written out, for an answer that is given apart from them.
    pub(super) fn before_answer(mut self) -> Self {
        self.chains.retain(|chain| {
            let is_a_lone_number = chain.steps.is_empty() && chain.first.expr.is_single();
            !(chain.origin.is_implied() || is_a_lone_number)
        });
        Self { chains: self.chains, manner: self.manner, ..Self::default() }
    }

    /// The same, without its last step.
    pub(crate) fn stepped_back(&self) -> Self {
        let mut chains = self.chains.clone();
        chains.retain(|chain| !chain.steps.is_empty());
        chains.last_mut().and_then(|last| last.steps.pop());
        chains.pop_if(|last| last.steps.is_empty());
        Self { chains, is_scaled: self.is_scaled, ..self.call_alone() }
    }

    /// The same call, with no working.
    pub(crate) fn call_alone(&self) -> Self {
        Self { call: self.call, taken_back: self.taken_back, ..Self::default() }
    }

    /// Working that holds only the last expression of this one.
    pub(crate) fn last_side_alone(&self) -> Self {
        let chains = self.chains.last().map(|chain| Chain::starting_at(chain.last().clone()));
        Self { chains: chains.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Finishes "… is bigger" with the number that it is most plainly bigger than.
    pub(super) fn add_unsaid(&mut self, relation: Relation, task: &Task) -> Option<()> {
        let (chain, earlier) = self.chains.split_last_mut()?;
        // A number that stands alone may be set against the chain before it.
        let before = earlier.last().filter(|_| chain.steps.is_empty());
        let said = before.into_iter().flat_map(|chain| chain.sides().rev()).map(|side| &side.expr);
        let compared =
            task.problem().and_then(Problem::compared).into_iter().flat_map(|(a, b)| [a, b]);
        let others: Vec<Side> =
            compared.chain(said).filter_map(|expr| Side::new(expr.clone()).ok()).collect();
        let other = others
            .iter()
            .find(|other| other.value != chain.last().value)
            .or(others.iter().find(|other| other.expr != chain.last().expr))?;
        chain.steps.push((relation, other.clone()));
        Some(())
    }
}

impl InMessage for Working {
    fn in_message(&self) -> Message {
        let call = self.call.map(|call| call.to_string().to_lowercase() + "!");
        let parts = [call.unwrap_or_default().into(), Message::joined(&self.chains, "; ")];
        Message::joined(parts.iter().filter(|part| !part.is_empty()), " ")
    }
}

/// The working in plain notation that reads back the same.
impl fmt::Display for Working {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = "";
        if let Some(call) = self.call {
            write!(f, "{}!", call.to_string().to_lowercase())?;
            before = " ";
        }
        for chain in &self.chains {
            f.write_str(std::mem::replace(&mut before, "; "))?;
            chain.fmt(f)?;
        }
        Ok(())
    }
}
