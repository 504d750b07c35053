//! A chain: phrases joined by relations.

use super::joint::{Build, Found};
use super::{Place, Read, Reader};
use crate::syntax::vocabulary::Meaning::*;
use crate::syntax::vocabulary::Topic as About;
use crate::syntax::{Joint, Phrase, Relation as Stands, Says, Statement, Step as Link, Voice};

impl Reader<'_> {
    /// Reads a chain, if one starts at the next token.
    pub(super) fn chain(&mut self) -> Read<bool> {
        let (start, is_run_on) = (self.at, self.place == Place::AfterRelationInRunOn);
        self.place = Place::Start;
        let is_renaming = self.is(start, Rename)
            && (self.starts_operand(start + 1)
                || matches!(self.meaning(start + 1), Some(Topic(_) | To | Into)));
        self.at += usize::from(is_renaming);
        let Some(mut first) = self.first_phrase(is_renaming)? else {
            self.at = start;
            return Ok(false);
        };
        let mut steps = self.goes_into(&mut first).unwrap_or_default();
        steps.extend(self.restated());
        let mut told = if is_renaming || self.skip_renaming() {
            self.renamed_to()
        } else {
            self.label_joint(&first, start)
        };
        if told.is_none() {
            self.offset(&mut first, None)?;
        }
        self.place = if is_run_on { Place::AfterRelationInRunOn } else { Place::AfterRelation };
        loop {
            let found = told.take().map(|joint| Found { joint, end: self.at, build: Build::Plain });
            let Some(found) = found.or_else(|| self.relation_at(self.at)) else { break };
            let next = (found.end..).find(|index| !self.is(*index, NewLine)).unwrap_or(found.end);
            if !self.starts_operand(next) {
                return self.end_in_relation(first, steps, found);
            }
            self.at = next;
            let Some(mut right) = self.tolerantly(Self::numbers)? else { break };
            if found.joint.relation == Stands::Equal {
                self.offset(&mut right, Some(found.joint.voice))?;
            }
            steps.push(Link { joint: found.joint, right });
            steps.extend(self.restated());
            told = if self.skip_renaming() { self.renamed_to() } else { None };
        }
        if self.starts_operand(self.at) && !self.is(self.at, Dash) && !self.is_said(self.at) {
            // "… which means that 1/2 = 2/4"
            let is_a_lead_in = steps.is_empty() && first.topic() == Some(About::That);
            // Statements with only a space between them: 3/5=18/30 1/5=6/30
            if !steps.is_empty() && self.leads_to_relation(self.at) {
                self.place = Place::AfterRelationInRunOn;
            } else if !self.is_lenient() && !is_a_lead_in && !self.has_parted_a_mixed_number() {
                return Err(self.stray());
            }
        } else if let Some(error) = self.unfinished().filter(|_| {
            !self.is_lenient() && !matches!(self.meaning(self.at + 1), Some(Score | No))
        }) {
            return Err(error);
        }
        self.statements.push(Statement::Chain(first, steps));
        Ok(self.at > start)
    }

    /// In a sentence, a bracket that cannot be read is passed over like any other stray sign.
    pub(super) fn tolerantly(
        &mut self,
        read: fn(&mut Self) -> Read<Phrase>,
    ) -> Read<Option<Phrase>> {
        let start = self.at;
        match read(self) {
            Err(error) if self.is_lenient() && !error.cause.is_about_a_number() => {
                self.at = start;
                Ok(None)
            }
            phrase => phrase.map(Some),
        }
    }

    /// The step that the brackets of `7/6 (1 1/6)` make, if they ended the phrase.
    fn restated(&mut self) -> Option<Link> {
        let again = self.said_again.take()?;
        let span = self.span(self.at - 1);
        let joint = Joint { relation: Stands::Equal, voice: Voice::Typed, span };
        Some(Link { joint, right: Phrase::new(Says::Expr(again), span) })
    }
}
