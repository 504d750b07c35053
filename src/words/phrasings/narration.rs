//! Working that is told as a story: "divide 60 by 4", "then times it by 3", "give 1/6 to the 5/6".

use super::Phrasing;
use super::matched::{Made, Matched, NOTHING, amount, joint, says, whole};
use crate::syntax::{Doubt, Expr, Op, Operand, Relation};
use crate::words::statement::{Hole, Joint, Phrase, Predicate, Says, Term, Voice};
use crate::words::token::{Token, Value};
use crate::words::vocabulary::Meaning::*;

pub(super) const AT_THE_TABLE: &[Phrasing] = &[
    Phrasing {
        name: "take-from-a-card",
        pattern: "take|move #number _|=? off|from|of|/ #value|it|that",
        like: "take a sixth off the half; move 1/6 from the 1/3; borrow 1/6 from 1/2",
        unlike: "take 1/6 from the goal",
        make: |m| {
            (m.amount(1)?.meaning != Goal).then_some(())?;
            let (size, from) = (m.take()?, m.take());
            says(Says::Move { size, from, to: None })
        },
    },
    Phrasing {
        name: "give-to-a-card",
        pattern: "move #number|#cards to #value",
        like: "give 1/6 to the 5/6",
        unlike: "give it to the 5/6",
        make: |m| {
            let (size, to) = (m.take()?, m.take());
            says(Says::Move { size, from: None, to })
        },
    },
    Phrasing {
        name: "makes-with",
        pattern: "= #number with #value >!=|left|bust",
        like: "that makes 1 with the 2/3; it is 1 with the 3/4",
        unlike: "they make 1 with 1/5 left over",
        make: |m| {
            let joint = m.joint().filter(|it| matches!(it.voice, Voice::Gives | Voice::Is))?;
            m.amount(1)?.phrase()?.is_definite.then_some(())?;
            let (total, card) = (m.take()?, m.take()?);
            says(Says::About(
                Box::new(Phrase { is_added: true, ..*card }),
                Predicate::Stands(joint, total),
            ))
        },
    },
    Phrasing {
        name: "split-a-card",
        pattern: "divide #value into #value|#list",
        like: "split the half into two quarters; break 1/2 into 1/3 and 1/6",
        unlike: "split it",
        make: |m| {
            let (card, pieces) = (m.take()?, m.take()?);
            says(Says::About(card, Predicate::Splits(pieces)))
        },
    },
    Phrasing {
        name: "and-so-is",
        pattern: "<and so = #value",
        like: "1/4 is less than 1/3 and so is 1/6",
        unlike: "so it is 1/6",
        make: |m| says(Says::About(m.take()?, Predicate::Likewise)),
    },
    Phrasing {
        name: "call-a-card",
        pattern: "'call|'calling|'treat #value because? #value",
        like: "call the sixth a fifth; treat the 2/5 as a half",
        unlike: "i call score",
        make: |m| {
            let (card, other) = (m.take()?, m.take()?);
            says(Says::About(
                card,
                Predicate::Stands(Joint::new(Relation::Equal, Voice::Bare), other),
            ))
        },
    },
    Phrasing {
        name: "swap-a-card",
        pattern: "swap|turn #value|#list to|into|with #value; = #value|#list into #value; <if _ #value to #value",
        like: "swap the 2/5 for a half; change 2/5 to 1/2",
        unlike: "swap them",
        make: |m| {
            m.joint().is_none_or(|joint| joint.voice == Voice::Gives).then_some(())?;
            let (card, other) = (m.take()?, m.take()?);
            let voice = if m.has(Rename) { Voice::Plural } else { Voice::Bare };
            says(Says::About(card, Predicate::Stands(Joint::new(Relation::Equal, voice), other)))
        },
    },
    Phrasing {
        name: "adding-cards",
        pattern: "plus #; plus >!by; <so|and|that|then|, with #value",
        like: "then add the half; so with the half it is 1; i added the halves",
        unlike: "1/2 plus 1/3",
        make: |m| match m.take() {
            Some(cards) => amount(Box::new(Phrase { is_added: true, ..*cards })),
            None => NOTHING,
        },
    },
];

pub(super) const OF_A_SUM: &[Phrasing] = &[
    Phrasing {
        name: "goes-into",
        pattern: "#written goes-into|into #written _? #whole; #written goes-into #written",
        like: "4 goes into 60 15 times; 4 goes into 60",
        unlike: "3/4 goes in 8 times",
        make: goes_into,
    },
    Phrasing {
        name: "so-many-times",
        pattern: "goes-into #whole",
        like: "it goes in 35 times",
        unlike: "4 goes into 60",
        make: |m| m.amount(0)?.phrase()?.is_counted.then(|| amount(m.take()?))?,
    },
    Phrasing {
        name: "rename",
        pattern: "simplify # to|into|because #value|#list; # simplify to|into|because #value|#list",
        like: "turn 1/4 into 7/28; 4/10 simplified to 2/5",
        unlike: "turn them into 28ths",
        make: |m| {
            let (number, other) = (m.take()?, m.take()?);
            says(Says::About(
                number,
                Predicate::Stands(Joint::new(Relation::Equal, Voice::Plural), other),
            ))
        },
    },
    Phrasing {
        name: "renamed",
        pattern: "<# simplify? into|to|because a? thirds|percentage; <# simplify >=; simplify >#",
        like: "12/20 simplified is 3/5; 1/2 in eighths is 4/8",
        unlike: "simplify",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "part-of",
        pattern: "<top|bottom of|to|by #value|#list >=|that|it",
        like: "the denominator of 3/4 is 4; a denominator for 3 and 5 which is 15",
        unlike: "half of 8 is 4",
        make: |_| NOTHING,
    },
];

pub(super) const VERBS: &[Phrasing] = &[
    Phrasing {
        name: "the-same-again",
        pattern: "<and #number to|into #number",
        like: "change 1/4 to 7/28 and 2/7 to 8/28",
        unlike: "from 1/4 to 3/4",
        make: |m| {
            let Value::Says(before) = &m.before.iter().nth_back(1)?.value else { return None };
            match **before {
                Says::About(_, Predicate::Stands(joint, _)) => {
                    says(Says::About(m.take()?, Predicate::Stands(joint, m.take()?)))
                }
                Says::Move { .. } => says(Says::Move { size: m.take()?, from: None, to: m.take() }),
                _ => None,
            }
        },
    },
    Phrasing {
        name: "of-both",
        pattern: "difference|product #list",
        like: "the difference between 3/4 and 1/2",
        unlike: "the difference is 1/4",
        make: |m| {
            let [a, b] = m.amount(0)?.phrase()?.items() else { return None };
            let (a, b) = (a.written()?.clone(), b.written()?.clone());
            let (op, (a, b)) = match m.has(Product) {
                true => (Op::Multiply, (a, b)),
                false => {
                    (Op::Subtract, if a.value().ok() < b.value().ok() { (b, a) } else { (a, b) })
                }
            };
            amount(m.phrase(done_to(a.into(), op, b.into())))
        },
    },
    Phrasing {
        name: "cut-in-half",
        pattern: "divide # into >!#; # divide into >!#",
        like: "cut 1/2 in half; 1/2 divided in half",
        unlike: "cut 1/2 into 4",
        make: |m| {
            let two = whole(m.size()?);
            m.changed(|it| done_to(it, Op::Divide, two))
        },
    },
    Phrasing {
        name: "verb-by",
        pattern: "times|divide|plus|take|minus # by|with|into #value|it|that",
        like: "divide 60 by 4; times it by 3; split 60 into 4",
        unlike: "times 1 and 2 by 3",
        make: |m| {
            let op = m.op()?;
            (m.amount(0)?.phrase()?.items().len() == 1 && (!m.has(Into) || op == Op::Divide))
                .then_some(())?;
            m.merged(|first, second| done_to(first, op, second))
        },
    },
    Phrasing {
        name: "verb-from",
        pattern: "take|minus # off|from #; plus # to #",
        like: "take 9 away from 24; take 2 off 5/6; add 3 to it",
        unlike: "take 9",
        make: |m| {
            let op = m.op()?;
            m.merged(|first, second| done_to(second, op, first))
        },
    },
    Phrasing {
        name: "verb-unsaid",
        pattern: "<and|,|then #number by #number >=",
        like: "times 1/2 by 4 to get 4/8 and 1/4 by 2 to get 2/8",
        unlike: "bigger by 2",
        make: |m| {
            let op = m.context.choices.pick(
                Doubt::At(m.tokens[1].span.start),
                Op::Multiply,
                &[Op::Divide],
            );
            // In "times 1 and 2 by 3" the verb is for both.
            let earlier = m.before.iter().rev().nth(1).and_then(Token::phrase);
            let is_shared = earlier.is_some_and(|it| matches!(it.term, Term::Operation(..)));
            (!is_shared).then(|| m.merged(|first, second| done_to(first, op, second)))?
        },
    },
    Phrasing {
        name: "scaling",
        pattern: "double|halve #?",
        like: "double it; halve 10; then halve",
        unlike: "twice 1/4",
        make: |m| {
            let (op, by) = (if m.has(Halve) { Op::Divide } else { Op::Multiply }, whole(m.size()?));
            match m.amount(0) {
                Some(_) => m.changed(|it| done_to(it, op, by)),
                None => amount(m.phrase(done_to(UNSAID, op, by))),
            }
        },
    },
    Phrasing {
        name: "flip",
        pattern: "flip of? #number|it|that; flip >=",
        like: "flip 5; flip it",
        unlike: "flip 1/2 x 3",
        make: |m| match m.amount(0) {
            _ if m.is_a_round() => None,
            Some(_) => m.changed(|it| whole(1).joined(Op::Divide, it)),
            None => amount(m.phrase(whole(1).joined(Op::Divide, Term::Hole(Hole::It)))),
        },
    },
    Phrasing {
        name: "verb-alone",
        pattern: "times|divide|plus|take|minus by? # >!by|into|from|off|with; them times|divide|plus|take >!#written; <!# plus|times|divide|take >=|and",
        like: "times by 3; add them; add 1/2 and 1/3; adding gives 5",
        unlike: "divide 60 by 4",
        make: verb_alone,
    },
    Phrasing {
        name: "label",
        pattern: "<answer|top|bottom|goal|total :|of >#written",
        like: "answer: 45; a bottom of 28",
        unlike: "the answer is 45",
        make: |_| joint(Joint::new(Relation::Equal, Voice::Is)),
    },
];

const UNSAID: Term = Term::Hole(Hole::Unsaid);

/// `op` done to all of `term`. What it is done with goes on from left to right.
fn done_to(term: Term, op: Op, by: Term) -> Term {
    match term {
        Term::Written(Operand { expr, .. }) => {
            Term::Written(Operand::before(expr, op)).joined(op, by)
        }
        other => other.joined(op, by),
    }
}

fn verb_alone(m: &mut Matched<'_, '_>) -> Made {
    let (op, operator) = m.operator()?;
    (!m.is_a_round() || operator.meaning != Subtract).then_some(())?;
    let Some(phrase) = m.amount(0).and_then(Token::phrase) else {
        return operator.is_said.then(|| amount(m.phrase(Term::Combined(Hole::Them, op))))?;
    };
    match &phrase.term {
        // In signs, an operator after a number or a relation is a slip.
        _ if !m.context.is_a_sentence
            && m.before
                .last()
                .is_some_and(|it| !it.meaning.ends_statement() && it.meaning != And) =>
        {
            None
        }
        Term::Hole(Hole::There) => None,
        Term::Hole(hole) if !m.has(By) => amount(m.phrase(Term::Combined(*hole, op))),
        Term::List(items) if !m.has(By) => {
            let items: Option<Vec<Expr>> =
                items.iter().map(|item| item.written().cloned()).collect();
            let all = items?
                .into_iter()
                .map(Term::from)
                .reduce(|so_far, next| done_to(so_far, op, next))?;
            amount(m.phrase(all))
        }
        // "Multiply 3 x 5" only says which sum was done.
        Term::Written(sum)
            if !sum.expr.is_single()
                && !m.has(By)
                && operator.is_said
                && sum.expr.children().len() > 1
                && does(&sum.expr, op) =>
        {
            amount(m.take()?)
        }
        Term::Written(_) | Term::Hole(_) => m.changed(|by| UNSAID.joined(op, by)),
        _ => None,
    }
}

fn does(expr: &Expr, op: Op) -> bool {
    matches!(expr, Expr::Sum(parts) | Expr::Product(parts) if parts[1].0 == op)
}

fn goes_into(m: &mut Matched<'_, '_>) -> Made {
    let is_a_count = |at: usize| {
        m.amount(at)
            .and_then(Token::phrase)
            .map(|it| it.is_counted && it.written().is_some_and(|it| !it.has_a_bar()))
    };
    (is_a_count(1) == Some(false) && is_a_count(2) != Some(false)).then_some(())?;
    let quotient = done_to(m.number(1)?.clone().into(), Op::Divide, m.number(0)?.clone().into());
    let mut quotient = m.phrase(quotient);
    if m.amount(2).is_none() {
        return amount(quotient);
    }
    // "4 goes into 21 five times" is true enough, whatever is left.
    quotient.is_fragment = true;
    let times = m.take_last()?;
    says(Says::About(quotient, Predicate::Stands(Joint::new(Relation::Equal, Voice::Gives), times)))
}
