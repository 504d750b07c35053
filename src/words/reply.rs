//! A line that only answers a question: `yes`, `less`, `it's three halves`.

use super::statement::{Hole, Predicate, Says};
use super::tokens::word_by_word;
use super::vocabulary::{AGREES, Meaning};
use super::{Setting, best_reading};
use crate::syntax::{Expr, Relation, Span};

const MAX_LENGTH: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ShortReply {
    Yes,
    No,
    /// "I don't know"
    Unsure,
    Relation(Relation),
    Number(Expr),
}

pub(crate) fn read_reply(line: &str) -> Option<ShortReply> {
    (line.len() <= MAX_LENGTH).then_some(())?;
    yes_or_no(line).or_else(|| {
        let reading = best_reading(line, Setting::Round, |reading| Ok(((), reading))).ok()?;
        let is_idle = |says: &Says| matches!(says, Says::So | Says::PassedOver);
        let mut said = reading.statements.into_iter().map(|it| it.says).filter(|it| !is_idle(it));
        let (Says::About(subject, predicate), None) = (said.next()?, said.next()) else {
            return None;
        };
        let is_bare = matches!(
            subject.hole(),
            Some(Hole::It | Hole::That | Hole::Them | Hole::Unsaid | Hole::Answer)
        );
        let number = match &predicate {
            Predicate::Open(joint) if is_bare && joint.relation != Relation::Differs => {
                return Some(ShortReply::Relation(joint.relation));
            }
            Predicate::Nothing => &subject,
            Predicate::Stands(joint, object) if is_bare && joint.relation == Relation::Equal => {
                object
            }
            _ => return None,
        };
        number.written().filter(|it| it.is_single()).cloned().map(ShortReply::Number)
    })
}

fn yes_or_no(line: &str) -> Option<ShortReply> {
    let tokens = word_by_word(line).ok()?;
    let has = |meaning| tokens.iter().any(|token| token.meaning == meaning);
    let is_one_of = |words: &[&str], span: Span| {
        words.iter().any(|it| it.eq_ignore_ascii_case(span.text_in(line)))
    };
    let (yeses, noes) = AGREES;
    let says = |words| tokens.iter().any(|token| is_one_of(words, token.span));
    use Meaning::{Amount, Count, Joint, Over, Part, Parts, Same, Score, Under};
    if [Amount, Count, Part, Parts, Score, Joint, Under, Over, Same].into_iter().any(has) {
        None
    } else if has(Meaning::Stuck) {
        Some(ShortReply::Unsure)
    } else if says(noes) || [Meaning::No, Meaning::Not, Meaning::Wrong].into_iter().any(has) {
        Some(ShortReply::No)
    } else {
        (says(yeses) || has(Meaning::Right)).then_some(ShortReply::Yes)
    }
}
