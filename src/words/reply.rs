//! A line that only answers a question: `yes`, `less`, `it's three halves`.

use super::statement::{Cards, Hole, Phrase, Predicate, Says, Term, Voice, Which};
use super::tokens::word_by_word;
use super::vocabulary::{AGREES, CORRECTS, Meaning};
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
    /// "The third is bigger"
    Named(Expr, Relation),
    Number(Expr),
    /// "It needs 1/4", "1/4 more to make 1"
    Gap(Expr),
    /// A number among other words, which may be about something else: "I forgot the 1/8".
    Mention(Expr),
}

pub(crate) fn read_reply(line: &str) -> Option<ShortReply> {
    (line.len() <= MAX_LENGTH).then_some(())?;
    second_thought(line).and_then(one_thought).or_else(|| one_thought(line))
}

/// The "more" of "less no wait more".
fn second_thought(line: &str) -> Option<&str> {
    let tokens = word_by_word(line).ok()?;
    let turn = tokens.iter().skip(1).rfind(|it| it.is_one_of(CORRECTS, line))?;
    let rest = line.get(turn.span.end..)?;
    yes_or_no(rest).is_none().then_some(rest)
}

fn one_thought(line: &str) -> Option<ShortReply> {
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
        let relation = match &predicate {
            Predicate::Nothing => {
                let is_alone =
                    !line.replace(subject.span.text_in(line), "").contains(char::is_alphabetic);
                return number(&subject).map(if is_alone {
                    ShortReply::Number
                } else {
                    ShortReply::Mention
                });
            }
            Predicate::Stands(joint, object) if is_bare && joint.relation == Relation::Equal => {
                return number(object).map(ShortReply::Number);
            }
            Predicate::Leaves(size) | Predicate::Gap { size, .. } if is_bare => {
                return number(size).map(ShortReply::Gap);
            }
            Predicate::Stands(joint, whole) if joint.voice == Voice::Gives => {
                let size = number(&subject)
                    .filter(|it| it.value().ok() < whole.written().and_then(|it| it.value().ok()));
                return size.map(ShortReply::Gap);
            }
            Predicate::Open(joint) => joint.relation,
            Predicate::Stands(joint, object) => match &object.term {
                Term::Hole(Hole::It | Hole::That) if !is_bare => joint.relation,
                Term::Cards(Cards { which: Which::Biggest, .. }) => Relation::More,
                Term::Cards(Cards { which: Which::Smallest, .. }) => Relation::Less,
                _ => return None,
            },
            _ => return None,
        };
        (relation != Relation::Differs).then_some(())?;
        Some(if is_bare {
            ShortReply::Relation(relation)
        } else {
            ShortReply::Named(number(&subject)?, relation)
        })
    })
}

/// "Nine eights" is a spelling of eighths.
fn number(phrase: &Phrase) -> Option<Expr> {
    let written = phrase.written()?;
    match written.children()[..] {
        [top @ Expr::Whole(_), bottom @ Expr::Whole(_)] if phrase.is_counted => {
            Some(Expr::over(top.clone(), bottom.clone()))
        }
        _ => written.is_single().then(|| written.clone()),
    }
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
