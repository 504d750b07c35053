//! The honest readings of a text that could mean more than one thing, and the search for the best.

use super::phrasings::{self, Context};
use super::statement::{Predicate, Reading, Says, Statement};
use super::stray::stray;
use super::token::{Shape, Token};
use super::tokens::{Lexed, classes_in, tidy};
use super::vocabulary::Meaning;
use super::{Setting, layout, sentences};
use crate::syntax::{Call, Cause, Choices, Expr, ReadError, Relation, Span};

/// How many letters may be read in the search for a true reading.
const BUDGET: usize = 60_000;
const MAX_READINGS: usize = 48;

/// Of the readings of `text`, what `make` makes of the one with fewest faults. The likeliest wins a
/// tie.
///
/// One doubtful place is changed at a time, and a change that helps is kept.
pub(crate) fn best_reading<T, F: Ord + Default>(
    text: &str,
    setting: Setting,
    mut make: impl FnMut(Reading) -> Result<(F, T), ReadError>,
) -> Result<T, ReadError> {
    let lexed = Lexed::read(text, setting)?;
    let mut read = |choices: &Choices| reading(&lexed, text, setting, choices).and_then(&mut make);
    let mut choices = Choices::default();
    let mut best = read(&choices);
    let is_final = |best: &Result<(F, T), ReadError>| match best {
        Ok((faults, _)) => *faults == F::default(),
        Err(error) => error.cause.is_limit(),
    };
    if is_final(&best) {
        return best.map(|(_, made)| made);
    }
    let mut pending = std::collections::VecDeque::from(choices.neighbours());
    let (mut tried, mut may_pair) = (Vec::new(), true);
    for _ in 0..(BUDGET / lexed.cost().max(1)).min(MAX_READINGS) {
        // Two places may each be misread, so that neither change helps by itself.
        if pending.is_empty() && std::mem::take(&mut may_pair) {
            pending = tried.iter().flat_map(Choices::neighbours).collect();
        }
        let Some(next) = pending.pop_front().filter(|_| !is_final(&best)) else { break };
        let made = read(&next);
        let is_better = match (&made, &best) {
            (Ok((faults, _)), Ok((fewest, _))) => faults < fewest,
            (made, _) => made.is_ok(),
        };
        if is_better {
            (best, choices) = (made, next);
            pending = choices.neighbours().into();
            tried.clear();
        } else {
            tried.push(next);
        }
    }
    best.map(|(_, made)| made)
}

fn phrased<'a>(
    lexed: &Lexed<'_>,
    text: &'a str,
    setting: Setting,
    choices: &'a Choices,
) -> Result<(Vec<Token>, Context<'a>), ReadError> {
    use Meaning::{Close, Dash, FullStop, Month, Multiply, Step};
    let mut notes = Vec::new();
    let mut tokens = lexed.tokens(setting, choices, &mut notes)?;
    tidy(&mut tokens, text);
    let mut context = Context {
        text,
        setting,
        choices,
        is_a_sentence: false,
        has_skipped: false,
        notes,
        fired: Vec::with_capacity(tokens.len() / 2),
    };
    let present = classes_in(&tokens);
    if present & Month.bit() != 0 {
        layout::check_for_date(&tokens, text)?;
    }
    if [Close, Dash, FullStop, Multiply, Step].iter().any(|it| present & it.bit() != 0) {
        layout::drop_labels(&mut tokens, &mut context);
    }
    context.is_a_sentence = tokens.iter().any(|token| {
        token.is_said && !token.meaning.suits_signs() && token.meaning != Meaning::Place
    });
    phrasings::apply(&mut tokens, &mut context);
    Ok((tokens, context))
}

/// The names of the phrasings that the likeliest reading uses.
#[cfg(test)]
pub(super) fn fired_by(text: &str, setting: Setting) -> Vec<&'static str> {
    let (lexed, choices) = (Lexed::read(text, setting).unwrap(), Choices::default());
    let (_, context) = phrased(&lexed, text, setting, &choices).unwrap();
    context.fired.into_iter().map(|(name, _)| name).collect()
}

fn reading(
    lexed: &Lexed<'_>,
    text: &str,
    setting: Setting,
    choices: &Choices,
) -> Result<Reading, ReadError> {
    let (tokens, context) = phrased(lexed, text, setting, choices)?;
    let present = classes_in(&tokens);
    let (statements, manner) = sentences::statements(tokens, &context)?;
    let is_mathematics = |statement: &Statement| match &statement.says {
        Says::About(subject, Predicate::Nothing) => {
            subject.hole().is_none() && subject.term.hole().is_none()
        }
        Says::About(_, Predicate::Open(joint)) => {
            joint.relation != Relation::Differs || joint.may_stand_alone || !context.is_a_sentence
        }
        Says::About(..) | Says::Call(_) | Says::PossibleCall(_) | Says::Move { .. } => true,
        Says::Hedged(_, about) => about.as_ref().is_none_or(|about| about.hole().is_none()),
        _ => false,
    };
    let has_digits = || text.contains(char::is_numeric);
    if context.is_a_sentence && !statements.iter().any(is_mathematics) && !has_digits() {
        let is_stuck = present & Meaning::Stuck.bit() != 0;
        return Err(if is_stuck { Cause::Stuck } else { Cause::NoMathematics }.nowhere());
    }
    Ok(Reading { statements, manner, notes: context.notes, fired: context.fired })
}

/// Reads a text that is one expression and nothing else.
pub(crate) fn read_expression(text: &str) -> Result<Expr, ReadError> {
    let (lexed, choices) = (Lexed::read(text, Setting::Alone)?, Choices::default());
    let (mut tokens, _) = phrased(&lexed, text, Setting::Alone, &choices)?;
    tokens.pop_if(|last| last.meaning == Meaning::FullStop);
    let Some(first) = tokens.first() else {
        return Err(Cause::MissingNumber.at(Span::of_text(text)));
    };
    let items = first.phrase().map(|phrase| phrase.items()).unwrap_or_default();
    let terms: Option<Vec<Expr>> = items.iter().map(|item| item.written().cloned()).collect();
    match terms.filter(|_| first.is(Shape::Any)) {
        Some(terms) if tokens.len() == 1 => Ok(Expr::added(terms)),
        Some(_) if tokens[1].joint().is_some() => {
            Err(Cause::UnwantedRelation(tokens[1].span.text_in(text).to_owned()).at(tokens[1].span))
        }
        Some(_) => Err(stray(&tokens, 1, text)),
        None => Err(stray(&tokens, 0, text)),
    }
}

/// Reads a text that is one call and nothing else.
pub(crate) fn read_call(text: &str) -> Result<Call, ReadError> {
    let statements = best_reading(text, Setting::Round, |reading| Ok(((), reading.statements)));
    let mut statements = statements.unwrap_or_default();
    statements.retain(|statement| !matches!(statement.says, Says::So));
    let call = match statements.as_slice() {
        [only] => only.says.call(),
        _ => None,
    };
    call.ok_or_else(|| Cause::Usage("score, no score, less, equal or more").at(Span::of_text(text)))
}

impl Says {
    /// The call that this would be, if nothing else were said.
    pub(crate) fn call(&self) -> Option<Call> {
        use super::statement::Hole::{It, That, Them, Total, Unsaid};
        match self {
            Self::Call(call) | Self::PossibleCall(call) => Some(*call),
            Self::About(_, Predicate::Fits(false)) => Some(Call::NoScore),
            Self::About(subject, _)
                if !matches!(subject.hole(), Some(It | That | Them | Total | Unsaid)) =>
            {
                None
            }
            Self::About(_, Predicate::Fits(true)) => Some(Call::Score),
            Self::About(_, Predicate::Open(joint)) if joint.may_stand_alone => match joint.relation
            {
                Relation::Less => Some(Call::Less),
                Relation::Equal => Some(Call::Equal),
                Relation::More => Some(Call::More),
                _ => None,
            },
            _ => None,
        }
    }
}
