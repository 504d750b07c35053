//! Makes statements of what the phrasings have left: gives each predicate its subject, and applies
//! the words that deny or blur what is beside them.

use super::Label;
use super::phrasings::Context;
use super::statement::{
    Hedge, Hole, Joint, Manner, Phrase, Predicate, Says, Statement, Term, Voice,
};
use super::stray::stray;
use super::token::{Shape, Token, Value};
use super::vocabulary::KEEPS;
use super::vocabulary::Meaning::{self, *};
use crate::syntax::{Expr, ReadError, Relation, Span};

pub(super) struct Sentences<'a> {
    tokens: Vec<Token>,
    context: &'a Context<'a>,
    at: usize,
    statements: Vec<Statement>,
    manner: Manner,
    /// What the next statement is under: "it can't be …".
    hedge: Option<Hedge>,
    /// The index past the last object, from which a chain may go on.
    chain_end: Option<usize>,
    /// The last token that was not understood.
    passed: Option<usize>,
}

/// The statements that `tokens` make, and how far all their words were understood.
pub(super) fn statements(
    tokens: Vec<Token>,
    context: &Context<'_>,
) -> Result<(Vec<Statement>, Manner), ReadError> {
    let manner = match context.is_a_sentence {
        true if context.has_skipped => Manner::InPart,
        true => Manner::Understood,
        false => Manner::Signs,
    };
    let statements = Vec::with_capacity(tokens.len() / 2 + 1);
    let mut this = Sentences {
        tokens,
        context,
        at: 0,
        statements,
        manner,
        hedge: None,
        chain_end: None,
        passed: None,
    };
    while this.at < this.tokens.len() {
        this.take_next()?;
    }
    Ok((this.statements, this.manner))
}

impl Sentences<'_> {
    fn meaning(&self, at: usize) -> Option<Meaning> {
        self.tokens.get(at).map(|token| token.meaning)
    }

    fn is_an_amount(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.is(Shape::Any))
    }

    fn is_a_verb(&self, at: usize) -> bool {
        self.tokens
            .get(at)
            .is_some_and(|it| matches!(it.value, Value::Joint(_) | Value::Predicate(_)))
    }

    fn ends_clause(&self, at: usize) -> bool {
        self.meaning(at).is_none_or(|it| it.ends_statement() || matches!(it, And | Or | Clause))
    }

    fn stray(&self, at: usize) -> ReadError {
        stray(&self.tokens, at, self.context.text)
    }

    fn push(&mut self, says: Says, span: Span) {
        self.statements.push(Statement { says, span });
    }

    fn take_next(&mut self) -> Result<(), ReadError> {
        let (start, span) = (self.at, self.tokens[self.at].span);
        if self.is_an_amount(start) {
            self.check_for_sign()?;
            let subject = self.phrase(start, true);
            self.at += 1;
            return subject.map_or(Ok(()), |subject| self.predicate_of(subject));
        } else if self.is_a_verb(start) {
            let is_the_speaker = self.tokens[start].after.subject && self.tokens[start].is_said;
            let hole = match self.tokens[start].joint().map(|joint| joint.voice) {
                _ if self.chain_end == Some(start) && !is_the_speaker => Hole::Previous,
                Some(Voice::Is | Voice::Plural)
                    if start > 0 && matches!(self.meaning(start - 1), Some(And | But)) =>
                {
                    Hole::Same
                }
                _ => Hole::Unsaid,
            };
            let mut subject = Phrase::new(Term::Hole(hole), span);
            subject.is_the_speaker = is_the_speaker;
            subject.is_fragment = start > 0 && self.passed == Some(start - 1);
            return self.predicate_of(subject);
        }
        self.at += 1;
        match std::mem::take(&mut self.tokens[start].value) {
            Value::Says(says) => {
                let goes_on = matches!(
                    *says,
                    Says::About(_, Predicate::Stands(..)) | Says::Hedged(_, Some(_))
                );
                self.hedge =
                    if let Says::Hedged(hedge, _) = *says { Some(hedge) } else { self.hedge };
                match *says {
                    Says::About(subject, predicate) => self.state(subject, predicate),
                    Says::Call(_) if self.hedge == Some(Hedge::Denied) => {
                        self.push(Says::Hedged(Hedge::Denied, None), span)
                    }
                    says => self.push(says, span),
                }
                self.chain_end = goes_on.then_some(self.at);
                self.end_hedge();
                Ok(())
            }
            _ => self.loose_word(start),
        }
    }

    /// In signs, only a new statement may follow a number with no sign between: `3/5=18/30 1/5=6/30`.
    fn check_for_sign(&self) -> Result<(), ReadError> {
        let (at, is_signs) = (self.at, self.manner == Manner::Signs);
        if !is_signs
            || at == 0
            || !self.tokens[at - 1].is(Shape::Written)
            || self.tokens[at].is_said
        {
            return Ok(());
        }
        let follows_a_whole =
            self.tokens[at - 1].is(Shape::Whole) && self.tokens[at].is(Shape::Fraction);
        let is_run_on = self.chain_end == Some(at) && (self.is_a_verb(at + 1) || follows_a_whole);
        if is_run_on { Ok(()) } else { Err(self.stray(at)) }
    }

    /// The amount at `at`, with what the words round it say of it.
    fn phrase(&mut self, at: usize, is_a_subject: bool) -> Option<Box<Phrase>> {
        let mut phrase = self.tokens[at].take_phrase()?;
        if self.manner == Manner::Signs {
            return Some(phrase);
        }
        let ahead = &self.tokens[at + 1..];
        let is_small = |token: &&Token| matches!(token.meaning, Of | Article);
        let noun = ahead
            .iter()
            .take(3)
            .find(|token| !is_small(token))
            .filter(|it| matches!(it.meaning, Unknown | Beads));
        if let (None, Some(noun)) = (&phrase.label, noun) {
            phrase.label = Some(Label::Noun(noun.span.text_in(self.context.text).into()));
        }
        let is_between = |token: &&Token| token.meaning == Unknown || token.joint().is_some();
        let is_left =
            ahead.iter().take(4).find(|it| !is_between(it)).is_some_and(|it| it.meaning == Left);
        // "5/8 is not shaded"
        let is_the_rest = matches!(ahead, [not, word, ..] if word.meaning == Unknown && (not.meaning == Not || not.joint().is_some_and(|it| it.relation == Relation::Differs)));
        let before =
            at.checked_sub(1).map_or("", |word| self.tokens[word].span.text_in(self.context.text));
        phrase.is_left_over = is_left || is_the_rest || KEEPS.contains(&before);
        phrase.is_fragment |= is_a_subject && self.is_governed(at)
            || self.dangles(at)
            || self.may_be_a_share(&phrase);
        Some(phrase)
    }

    /// Whether the amount at `at` hangs on a word that was not understood.
    fn is_governed(&self, at: usize) -> bool {
        let Some(word) = at.checked_sub(1).filter(|word| self.passed == Some(*word)) else {
            return false;
        };
        match self.tokens[word].meaning {
            Of | Difference | Product | By | From | Off | Than | Slash | Caret | UnknownSign
            | Flip => true,
            Add | Subtract | Multiply | Divide | Minus => true,
            Into if word > 0 && self.is_an_amount(word - 1) => true,
            // "From 1/4 to 3/4 is 1/2"
            To | Into => self.is_a_verb(at + 1),
            _ => false,
        }
    }

    /// Whether the amount at `at` runs into an operation that could not be finished.
    fn dangles(&self, at: usize) -> bool {
        let Some(next) = self.tokens.get(at + 1) else { return false };
        let is_lone = |at: usize| {
            self.tokens.get(at).is_some_and(|it| it.is(Shape::Number)) && !self.is_a_verb(at + 1)
        };
        match next.meaning {
            Add | Subtract | Multiply | Divide | Minus => {
                !next.after.subject && !self.is_an_amount(at + 2)
            }
            Slash | Caret | UnknownSign | Remainder => true,
            By => self.is_an_amount(at + 2),
            From | Off => is_lone(at + 2),
            // The 3 of 3a.
            Article | Unknown | Unit => self.tokens[at].touches(next) && next.span.len() == 1,
            _ => false,
        }
    }

    /// "10 take away half" may leave 5.
    fn may_be_a_share(&self, phrase: &Phrase) -> bool {
        let is_a_difference = || matches!(phrase.written(), Some(Expr::Sum(_)));
        let typed = phrase.span.text_in(self.context.text);
        typed.ends_with("half")
            && !typed.ends_with("a half")
            && !typed.ends_with("one half")
            && is_a_difference()
    }

    fn predicate_of(&mut self, mut subject: Box<Phrase>) -> Result<(), ReadError> {
        let at = self.at;
        let is_labelled =
            matches!(
                subject.hole(),
                Some(Hole::Answer | Hole::Top | Hole::Bottom | Hole::Goal | Hole::Total)
            ) && self.tokens.get(at).is_some_and(|it| it.is(Shape::Written) && !it.after.any);
        // In "with the half you are past 1", the verb is not the half's.
        let is_the_speakers = self.context.setting == super::Setting::Round
            && !subject.is_the_speaker
            && self.tokens.get(at).is_some_and(|it| it.after.subject && it.is_said);
        let predicate = match self.tokens.get_mut(at).map(|token| &mut token.value) {
            _ if is_the_speakers => Predicate::Nothing,
            Some(Value::Predicate(predicate)) => {
                self.at += 1;
                std::mem::replace(&mut **predicate, Predicate::Nothing)
            }
            Some(&mut Value::Joint(joint)) => self.relation(&subject, joint)?,
            // "total 29/30", "answer 45"
            _ if is_labelled => {
                self.at += 1;
                let joint = Joint::new(Relation::Equal, Voice::Is);
                self.phrase(at, false).map_or(Predicate::Nothing, |it| Predicate::Stands(joint, it))
            }
            _ => Predicate::Nothing,
        };
        // The "one" of "one is small" is no result.
        subject.is_fragment |= matches!(predicate, Predicate::Nothing)
            && self.at > at
            && self.context.setting == super::Setting::Round;
        let goes_on = matches!(predicate, Predicate::Stands(..) | Predicate::Leaves(_));
        self.state(subject, predicate);
        self.chain_end = goes_on.then_some(self.at);
        self.end_hedge();
        if self.statements.len() == 1 && self.starts_a_method() {
            self.push(Says::Because, self.tokens[self.at].span);
        }
        Ok(())
    }

    fn relation(&mut self, subject: &Phrase, joint: Joint) -> Result<Predicate, ReadError> {
        let at = self.at;
        let object = (at + 1..).find(|at| self.meaning(*at) != Some(NewLine)).unwrap_or(at);
        let fills_it = joint.voice == Voice::Gives && self.context.setting == super::Setting::Round;
        // In "it is less, that is 1/2", the pronoun starts a new claim.
        let is_an_object = self.tokens.get(object).is_some_and(|token| {
            token.is(Shape::Any)
                && (!token.meaning.is_a_pronoun()
                    || !self.is_a_verb(object + 1)
                        && (joint.relation != Relation::Equal || fills_it))
        });
        if is_an_object && let Some(phrase) = self.phrase(object, false) {
            self.at = object + 1;
            return Ok(Predicate::Stands(joint, phrase));
        }
        let is_alone = subject.hole() == Some(Hole::Unsaid) && self.ends_clause(at + 1);
        if self.manner == Manner::Signs && !is_alone {
            return Err(self.stray(at));
        }
        self.at += 1;
        let says_something = joint.may_stand_alone
            || joint.voice == Voice::Typed
            || !matches!(joint.relation, Relation::Equal | Relation::Differs);
        match joint.relation {
            _ if says_something
                && (self.ends_clause(at + 1)
                    || joint.may_stand_alone && self.meaning(at + 1) != Some(Unknown)
                    || self.context.setting == super::Setting::Round) =>
            {
                return Ok(Predicate::Open(joint));
            }
            // "It is not …" denies whatever comes next.
            Relation::Differs if !self.ends_clause(at + 1) => self.hedge = Some(Hedge::Denied),
            Relation::Differs => return Ok(Predicate::Open(joint)),
            _ => {}
        }
        Ok(Predicate::Nothing)
    }

    fn state(&mut self, subject: Box<Phrase>, predicate: Predicate) {
        let span = subject.span.to(self.tokens[self.at - 1].span);
        let is_idle = subject.hole().is_some() && matches!(predicate, Predicate::Nothing);
        let says = match (self.hedge, predicate) {
            (Some(hedge), Predicate::Stands(_, object)) => Says::Hedged(hedge, Some(object)),
            (Some(hedge), _) if !is_idle => Says::Hedged(hedge, Some(subject)),
            (_, predicate) => Says::About(subject, predicate),
        };
        self.push(says, span);
    }

    /// A hedge lasts to the end of the chain that follows it, and of any "or".
    fn end_hedge(&mut self) {
        let was_used =
            matches!(self.statements.last(), Some(Statement { says: Says::Hedged(..), .. }));
        let goes_on = self.chain_end == Some(self.at) && self.is_a_verb(self.at)
            || self.meaning(self.at) == Some(Or);
        self.hedge = self.hedge.filter(|_| !was_used || goes_on);
    }

    /// Whether the rest tells how the text's first number was found, and comes to no other result:
    /// "45 I divided by 4 then timesed by 3".
    fn starts_a_method(&self) -> bool {
        let rest = &self.tokens[self.at..];
        let is_an_act = |token: &Token| {
            token.after.subject
                && token.phrase().map_or(
                    token.meaning.operation().is_some() || matches!(token.meaning, Rename | Flip),
                    |it| it.written().is_none() && it.hole().is_none(),
                )
        };
        rest.first().is_some_and(is_an_act)
            && !rest.windows(2).any(|two| two[0].joint().is_some() && two[1].is(Shape::Written))
    }

    /// A token that is no amount and no verb.
    fn loose_word(&mut self, at: usize) -> Result<(), ReadError> {
        let Token { meaning, span, .. } = self.tokens[at];
        let ends_clause = self.ends_clause(at + 1);
        if meaning.ends_statement() || matches!(meaning, And | Or | Colon) {
            self.hedge = self.hedge.filter(|_| matches!(meaning, Or | If));
        }
        match meaning {
            Because => self.push(Says::Because, span),
            So => self.push(Says::So, span),
            Or => self.push(Says::Or, span),
            But => self.push(Says::But, span),
            If => self.push(Says::Suppose, span),
            Comma | FullStop | NewLine | Then | Break | Query | And | Colon | Step | Currency => {}
            No if ends_clause => self.retract(),
            No => {}
            _ if self.manner == Manner::Signs => return Err(self.stray(at)),
            Not if ends_clause
                || matches!(self.meaning(at + 1), Some(Right | Answer | It))
                    && self.ends_clause(at + 2) =>
            {
                self.retract()
            }
            Not | Stuck => self.hedge = Some(Hedge::Denied),
            Must => self.hedge = Some(Hedge::Required),
            Wrong => {
                self.retract();
                self.hedge = (self.meaning(at + 1) == Some(Answer)).then_some(Hedge::Denied);
            }
            Roughly if self.context.setting == super::Setting::Round => {
                self.hedge = Some(Hedge::Rough)
            }
            Dash | Right | Parts | Rename | Needs | Each | Move => {}
            _ => {
                (self.manner, self.passed) = (Manner::InPart, Some(at));
                if !matches!(self.statements.last(), Some(Statement { says: Says::PassedOver, .. }))
                {
                    self.push(Says::PassedOver, span);
                }
            }
        }
        Ok(())
    }

    /// Takes back the last statement, if it was the last thing said: "45 is wrong".
    fn retract(&mut self) {
        let is_idle = |last: &mut Statement| match &last.says {
            Says::About(subject, Predicate::Nothing) => subject.hole().is_some(),
            says => matches!(says, Says::So | Says::But),
        };
        // "Ben says 45 but he is wrong"
        let is_passed_over = |it: &Statement| matches!(it.says, Says::PassedOver);
        let but = self.statements.iter().rposition(|it| matches!(it.says, Says::But)).filter(|at| {
            let says_nothing = |it: &Statement| is_passed_over(it) || matches!(&it.says, Says::About(subject, Predicate::Nothing) if subject.hole().is_some());
            self.statements[at + 1..].iter().all(says_nothing) && self.statements.first().is_some_and(is_passed_over)
        });
        self.statements.truncate(but.unwrap_or(usize::MAX));
        while self.statements.pop_if(is_idle).is_some() {}
        if let Some(last) =
            self.statements.last_mut().filter(|last| matches!(last.says, Says::About(..)))
        {
            last.says = Says::Hedged(Hedge::Denied, None);
        }
    }
}
