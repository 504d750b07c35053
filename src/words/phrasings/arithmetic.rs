//! Operations that stand between their amounts, or belong to one.

use super::Phrasing;
use super::matched::{Made, Matched, amount, whole, word};
use crate::syntax::{Expr, Op, Operand};
use crate::words::brackets::closer_of;
use crate::words::statement::{Hole, Term};
use crate::words::token::Shape;
use crate::words::vocabulary::Meaning::*;

pub(super) const ARITHMETIC: &[Phrasing] = &[
    Phrasing {
        name: "pause",
        pattern: "<#|score - >!#written; <_|is|so - >!#written",
        like: "1/2 - it is less",
        unlike: "1 - 1/2",
        make: |m| {
            (m.context.is_a_sentence
                && !m
                    .after
                    .first()
                    .is_some_and(|next| next.meaning == Goal || next.meaning == Total))
            .then(|| word(Break))?
        },
    },
    Phrasing {
        name: "long-sum",
        pattern: "#written plus #written plus #written ...",
        like: "1/2 plus 1/3 plus 1/4; 1 add a half add 1/4 add 1/8",
        unlike: "1/2 plus 1/3; 1/2 plus 1/3 I add 1/4",
        make: |m| {
            m.tokens[1..5].iter().all(|it| !it.after.subject).then_some(())?;
            m.merged_in_turn(|sum, term| sum.joined(Op::Add, term))
        },
    },
    Phrasing {
        name: "operation",
        pattern: "#value|it|that|top|bottom|both-parts|answer is? plus|take|minus|-|times|divide|of|'less|: by|into|to|with? newline? #value >!by",
        like: "1/2 plus 1/3; 60 divided by 4; half of 10; it times 3; 1 less 1/4",
        unlike: "divide 60 by 4; 15 times 15 by 3",
        make: operation,
    },
    Phrasing {
        name: "operation-on-it",
        pattern: "#value plus|take|minus|times|divide|of by? it|that >!by|to|from|into|is|makes; #value of top|bottom",
        like: "a fifth of it; 60 minus that",
        unlike: "15 times it by 3",
        make: |m| {
            let (op, operator) = m.operator()?;
            (!operator.after.subject && !m.is_a_round()).then_some(())?;
            // With no other number said, "a quarter of it" is of one whole.
            let is_alone = !m.before.iter().chain(m.after).any(|it| it.number().is_some());
            if operator.meaning == Of && m.has(It) && is_alone {
                return amount(m.take()?);
            }
            m.merged(|left, right| left.joined(op, right))
        },
    },
    Phrasing {
        name: "column-sum",
        pattern: "#written newline plus|-|times|divide #written",
        like: "3/4\n+ 1/4",
        unlike: "3/4\nadd 1/4",
        make: |m| {
            let (op, sign) = m.operator()?;
            (!sign.is_said && m.whether(sign, sign.meaning != Dash)).then_some(())?;
            let line = m.context.text[sign.span.start..].lines().next().unwrap_or_default().trim();
            m.context.notes.push(format!("I read the line \"{line}\" as part of the line above."));
            m.merged(|left, right| left.joined(op, right))
        },
    },
    Phrasing {
        name: "negative",
        pattern: "-|minus|negative -|minus|negative? #written",
        like: "-1/2 < 0; negative 3",
        unlike: "1 minus 3",
        make: |m| {
            // "… = 4/5, minus 1/5 is 3/5" goes on from the 4/5.
            let before = m.before.last();
            let is_a_verb = m.tokens[0].meaning == Minus
                && before
                    .is_some_and(|it| !matches!(it.meaning, Joint | Is | Equals | Gives | Than));
            (!is_a_verb).then_some(())?;
            let signs = m.tokens.len() - 1;
            m.edited(|it| (0..signs).for_each(|_| it.change_first(Expr::negated)))
        },
    },
    Phrasing {
        name: "twice",
        pattern: "double #value >!by; #number 'twice|'doubled|'tripled|'trebled",
        like: "twice 1/4; 5/6 doubled",
        unlike: "double it",
        make: |m| {
            // In "5/16 I doubled the bottom", the verb starts something new.
            (!m.tokens[1].after.subject || m.tokens[0].meaning == Double).then_some(())?;
            let times = whole(m.size()?);
            m.changed(|amount| times.joined(Op::Multiply, amount))
        },
    },
    Phrasing {
        name: "half-a-number",
        pattern: "'half #whole",
        like: "half 10 is 5",
        unlike: "half of 10",
        make: |m| {
            (!m.is_a_round() && !m.tokens[1].after.any).then_some(())?;
            m.merged(|half, whole| half.joined(Op::Multiply, whole))
        },
    },
];

/// Brackets with words inside. The grammar has taken the others.
pub(super) const BRACKETS: &[Phrasing] = &[
    Phrasing {
        name: "brackets",
        pattern: "( #value ); ( #value and #value )",
        like: "(a half plus 1/4) x 2",
        unlike: "(1/2 + 1/4) x 2",
        make: |m| {
            let [open, close] =
                [m.tokens.first()?, m.tokens.last()?].map(|it| closer_of(m.typed(it)));
            (open == close).then_some(())?;
            let closed = |term| match term {
                Term::Written(Operand { expr, .. }) => expr.into(),
                other => Term::Bracket(Box::new(other)),
            };
            match m.amount(1) {
                Some(_) => m.merged(|left, right| closed(left.joined(Op::Add, right))),
                None => m.changed(closed),
            }
        },
    },
    Phrasing {
        name: "times-a-bracket",
        pattern: "#value ( #value )",
        like: "2(a half plus 1/4)",
        unlike: "2 (a half)",
        make: |m| {
            m.tokens[0].touches(&m.tokens[1]).then_some(())?;
            m.merged(|left, right| match right {
                Term::Written(Operand { expr, .. }) => left.joined(Op::Multiply, expr.into()),
                right => left.joined(Op::Multiply, Term::Bracket(Box::new(right))),
            })
        },
    },
    Phrasing {
        name: "bracket-over",
        pattern: "#value / #value; #value plus|-|times|divide ( #value )",
        like: "(a half plus 1)/2",
        unlike: "1/2",
        make: |m| match m.op() {
            Some(op) => m.merged(|left, right| match right {
                Term::Written(Operand { expr, .. }) => left.joined(op, expr.into()),
                right => left.joined(op, Term::Bracket(Box::new(right))),
            }),
            None if m.tokens[1].is_said => None,
            None => m.fused(Expr::over),
        },
    },
];

fn operation(m: &mut Matched<'_, '_>) -> Made {
    let ((op, operator), left, right) = (m.operator()?, m.amount(0)?, m.amount(1)?);
    let hole = left.phrase()?.hole();
    let fits = match operator.meaning {
        _ if m.has(Is) => m.has(By),
        _ if m.has(Into) => op == Op::Divide,
        _ if m.has(To) => op == Op::Add,
        // "The denominator of 3/4", "answer: 45"
        Of | Colon if left.is(Shape::Cards) => false,
        Subtract
            if m.is_a_round()
                && !m.spelled(operator).contains(" a")
                && !m.spelled(operator).starts_with("sub") =>
        {
            false
        }
        Of | Colon | Under => {
            hole.is_none_or(|hole| hole == Hole::Goal && operator.meaning == Under)
                && right.number().is_some()
                || operator.meaning == Of && hole.is_none() && right.phrase()?.hole().is_some()
        }
        _ => true,
    };
    // In "it is 15, you times 2 by 3" with no comma, the verb starts something new.
    let joins = || !operator.is_said || !operator.after.subject || m.whether(operator, false);
    // At the table, "1/2 take 1/6 off" and "that add the half" point at cards.
    let is_table_talk = m.is_a_round()
        && (m.after.first().is_some_and(|next| matches!(next.meaning, Off | From))
            && op == Op::Subtract
            || op == Op::Add
                && [left, right]
                    .iter()
                    .any(|it| it.number().is_none() && !matches!(it.meaning, Goal | Total)));
    let is_backwards = op == Op::Subtract
        && operator.is_said
        && m.after.first().is_some_and(|next| matches!(next.meaning, Off | From));
    (fits && !is_table_talk && !is_backwards && joins()).then_some(())?;
    m.merged(|left, right| left.joined(op, right))
}
