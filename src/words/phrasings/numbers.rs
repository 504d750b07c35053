//! Words that stand for a number, or go with one.

use super::Phrasing;
use super::matched::{Made, Matched, NOTHING, amount, word};
use crate::number::Number;
use crate::syntax::{Expr, Op};
use crate::words::statement::{Cards, Hole, Term, Which};
use crate::words::token::{Token, Value};
use crate::words::vocabulary::Meaning::*;
use crate::words::{Label, Setting};

/// Single words that are amounts, or are not.
pub(super) const WORDS: &[Phrasing] = &[
    Phrasing {
        name: "unknown-letter",
        pattern: "<!#|plus|times|/|- 'x|'a|'n|'y|query >=|is|equals",
        like: "x = 9; ? = 9",
        unlike: "3 x = 9",
        make: |m| {
            matches!(m.context.setting, Setting::Problem | Setting::HowMany).then_some(())?;
            Some((Answer, Value::Phrase(m.phrase(Term::Hole(Hole::Answer)))))
        },
    },
    Phrasing {
        name: "pause",
        pattern: "<# - >#",
        like: "four quarters—four quarters",
        unlike: "3/4—1/4; one half - one third",
        make: |m| {
            let is_among_words = m.before.last()?.is_said && m.after.first()?.is_said;
            (is_among_words && m.tokens[0].span.len() > 1).then(|| word(Break))?
        },
    },
    Phrasing {
        name: "half-as-a-verb",
        pattern: "<!a|of|is|makes|into 'half >it|that|them|top|bottom",
        like: "then half it",
        unlike: "a half that is red",
        make: |m| (!m.is_a_round()).then_some((Halve, Value::Size(2))),
    },
    Phrasing {
        name: "in-half",
        pattern: "into 'half >!of",
        like: "cut 1/2 in half",
        unlike: "in half of them",
        make: |_| Some((Into, Value::Size(2))),
    },
    Phrasing {
        name: "lone-part",
        pattern: "third >!step",
        like: "half of 10; the third is bigger than 1/4",
        unlike: "the third step",
        make: |m| {
            let bottom = i64::from(m.size()?).into();
            amount(m.phrase(Expr::Fraction { top: Number::ONE, bottom }))
        },
    },
    Phrasing {
        name: "place-in-a-row",
        pattern: "first 'one? >is",
        like: "the second one is bigger",
        unlike: "first I added",
        make: |m| {
            let which = Which::At(usize::try_from(m.size()?).ok()?);
            let is_compared =
                m.after.get(1).is_some_and(|next| matches!(next.meaning, Under | Over));
            is_compared.then(|| amount(m.phrase(Term::Cards(Cards { which, count: None }))))?
        },
    },
    Phrasing {
        name: "idle-word",
        pattern: "first; 'one >that|it|them",
        like: "first add 1/2; the only one which is 1/2",
        unlike: "one is bigger than 1/2",
        make: |m| if m.is_a_round() { None } else { NOTHING },
    },
    Phrasing {
        name: "name-before-a-number",
        pattern: "<=|is|than|under|over|equals goal of? >#number; <#number ( goal|total )",
        like: "1/2 is less than the goal of 1; 1/2 (the total)",
        unlike: "1/2 is less than the goal; it matches the goal 5/6 is under 1",
        make: |m| {
            let is_a_subject =
                m.tokens.len() == 1 && m.after.get(1).is_some_and(|it| it.meaning.is_a_verb());
            if is_a_subject { None } else { NOTHING }
        },
    },
    Phrasing {
        name: "pronoun",
        pattern: "it|that|them|answer|there|top|bottom|both-parts|total|goal|each",
        like: "it is 5; the top is 3",
        unlike: "1/2 is 0.5",
        make: pronoun,
    },
];

pub(super) const NUMBERS: &[Phrasing] = &[
    Phrasing {
        name: "article",
        pattern: "a >#number",
        like: "1/2 was a 1/3",
        unlike: "1/2 a pizza",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "mixed-number-over",
        pattern: "#whole and #whole 'over #whole",
        like: "one and 2 over 20",
        unlike: "1 and 5 over 4",
        make: |m| {
            let [whole, top, bottom] = [0, 1, 2].map(|at| m.number(at)?.value().ok());
            let (whole, top, bottom) = (whole?, top?, bottom?);
            (top < bottom).then(|| amount(m.phrase(Expr::Mixed { whole, top, bottom })))?
        },
    },
    Phrasing {
        name: "one-and-a-part",
        pattern: "a hours and #fraction",
        like: "an hour and three quarters",
        unlike: "an hour and 10 minutes",
        make: |m| {
            let Expr::Fraction { top, bottom } = m.number(0)?.clone() else { return None };
            let mut phrase = m.phrase(Expr::Mixed { whole: 1.into(), top, bottom });
            phrase.label = m.tokens.iter().find_map(Token::unit).map(Label::Unit);
            amount(phrase)
        },
    },
    Phrasing {
        name: "mixed-number",
        pattern: "#whole and|with? #fraction; #whole #fraction",
        like: "one and a half; 2 and 3/8; 1 whole 3/4",
        unlike: "1/2 and 1/3; 1 and 5/4",
        make: mixed,
    },
    Phrasing {
        name: "lots-of",
        pattern: "#whole #cards",
        like: "4 15s; three 2/3s",
        unlike: "the 2/3s",
        make: |m| {
            let Term::Cards(Cards { which: Which::Worth(each), count: None }) =
                &m.amount(1)?.phrase()?.term
            else {
                return None;
            };
            let each = Term::from(each.clone());
            m.changed(|count| count.joined(Op::Multiply, each))
        },
    },
    Phrasing {
        name: "so-many-of-that",
        pattern: "<!of|into #whole 'lots|'groups >is|makes|=|equals|are|that; #whole of 'them|'those|'these >is|makes|=|equals",
        like: "a fifth is 8 and 3 lots is 24; it is 5 and two of them is 10",
        unlike: "3 lots of 8; 3 of them are red",
        make: |m| {
            let has_a_result = m.before.iter().any(|it| it.number().is_some());
            (has_a_result && !m.is_a_round()).then_some(())?;
            m.changed(|count| count.joined(Op::Multiply, Term::Hole(Hole::That)))
        },
    },
    Phrasing {
        name: "out-of",
        pattern: "#written / #written; #whole 'over #written",
        like: "4 out of 10; 3 over 4",
        unlike: "1/6 over 1",
        make: |m| {
            // At the table, "1/4 out of the 1/3" takes a piece off a card.
            (!m.is_a_round() || !m.number(0)?.has_a_bar() || !m.tokens[1].is_said).then_some(())?;
            let (meaning, mut value) = m.fused(Expr::over)?;
            if let Value::Phrase(phrase) = &mut value {
                phrase.is_counted = true;
            }
            Some((meaning, value))
        },
    },
    Phrasing {
        name: "so-many-of",
        pattern: "#whole of #whole",
        like: "5 of 8",
        unlike: "8 of 5; 1/2 of 8",
        make: |m| {
            let (top @ Expr::Whole(_), bottom @ Expr::Whole(_)) = (m.number(0)?, m.number(1)?)
            else {
                return None;
            };
            (top <= bottom && m.whether(&m.tokens[1], true)).then_some(())?;
            let fraction = Expr::over(top.clone(), bottom.clone());
            m.note(&fraction);
            amount(m.phrase(fraction))
        },
    },
    Phrasing {
        name: "percent",
        pattern: "#written percent",
        like: "25 percent",
        unlike: "percent of 40",
        make: |m| m.edited(|it| it.change_last(|last| Expr::Percent(Box::new(last)))),
    },
    Phrasing {
        name: "squared",
        pattern: "#written squared",
        like: "1/2 squared",
        unlike: "squared paper",
        make: |m| {
            let power = Box::new(Expr::Whole(i64::from(m.size()?).into()));
            (m.number(0)?.nodes().len() < 40).then_some(())?;
            m.edited(|it| it.change_last(|last| Expr::Power(Box::new(last), power)))
        },
    },
    Phrasing {
        name: "to-the-power",
        pattern: "#number ^ #written",
        like: "2 to the power 3",
        unlike: "the power of 3",
        make: |m| m.fused(|base, power| Expr::Power(Box::new(base), Box::new(power))),
    },
    Phrasing {
        name: "recurring",
        pattern: "#written recurring",
        like: "0.3 recurring",
        unlike: "3 recurring",
        make: |m| {
            let Expr::Decimal(decimal) = m.amount(0)?.operand()?.last() else { return None };
            let [last, all] = Some(decimal).filter(|it| it.repeating.is_empty())?.recurring();
            let repeats_all =
                last != all && m.whether(&m.tokens[1], all.repeating.len() < decimal.places.len());
            let number = Expr::Decimal(Box::new(if repeats_all { all } else { last }));
            m.note(&number);
            m.edited(|it| it.change_last(|_| number))
        },
    },
    Phrasing {
        name: "currency",
        pattern: "£ #written; #written £ >!#",
        like: "£0.75; 3£",
        unlike: "3/4",
        make: measured,
    },
    Phrasing {
        name: "unit",
        pattern: "#written of? a? hours",
        like: "3/4 of an hour; 90 cm",
        unlike: "3/4 of 60",
        make: measured,
    },
    Phrasing {
        name: "noun",
        pattern: "#written of? a? _|whole|beads _|whole? >plus|minus|take|times|divide|-|/|of|by|=|is|are|equals|makes|and|goes-into",
        like: "60 apples ÷ 4; 3 red cats is 1/2",
        unlike: "60 apples",
        make: |m| {
            let noun =
                m.tokens.iter().find(|token| matches!(token.meaning, Unknown | Wholes | Beads))?;
            // The a of 3a is no noun.
            (noun.span.len() > 1 || !m.tokens[0].touches(noun)).then_some(())?;
            let noun = Label::Noun(noun.span.to(m.span()).text_in(m.context.text).into());
            let mut phrase = m.take()?;
            phrase.label.get_or_insert(noun);
            amount(phrase)
        },
    },
    Phrasing {
        name: "how-often",
        pattern: "#whole 'times >$|and|a|into|about|hours; <#whole|_ #whole 'times",
        like: "35 times; 35 times round",
        unlike: "35 times 2",
        make: |m| {
            let mut before = m.before.iter().rev().take(3);
            let goes_into = before.any(|it| matches!(it.meaning, GoesInto | Into));
            let is_last = m.after.first().is_none_or(|next| {
                next.phrase().is_none()
                    || next.number().and_then(|it| it.first_number().or(Some(it))) == m.number(0)
            });
            (is_last
                && (goes_into
                    || m.context.setting == Setting::HowMany
                        && m.before.last().is_none_or(|it| it.phrase().is_none())
                        && m.after
                            .first()
                            .is_none_or(|it| it.meaning != Unknown && m.spelled(it) != "as")))
            .then_some(())?;
            let mut count = m.take()?;
            count.is_counted = true;
            amount(count)
        },
    },
    Phrasing {
        name: "counting-on",
        pattern: "<and|plus|take|minus|,|.|then #number 'more >is|makes|=|plus|equals|to",
        like: "2/8 and 3 more makes 5/8",
        unlike: "5/8 is 1/8 more than 1/2",
        make: |m| {
            let before = m.before.iter().nth_back(1).and_then(Token::number);
            if let (Some(Expr::Fraction { bottom, .. }), Expr::Whole(top), true) =
                (before, m.number(0)?, m.is_a_round())
            {
                let pieces = Expr::Fraction { top: top.clone(), bottom: bottom.clone() };
                if m.whether(&m.tokens[0], true) {
                    return amount(m.phrase(pieces));
                }
            }
            let mut phrase = m.take()?;
            phrase.is_added = true;
            amount(phrase)
        },
    },
    Phrasing {
        name: "smiley",
        pattern: ": -? )|(",
        like: "11/12 :)",
        unlike: "(1/2 : 2)",
        make: |_| word(Break),
    },
];

fn pronoun(m: &mut Matched<'_, '_>) -> Made {
    let token = &m.tokens[0];
    let hole = match token.meaning {
        _ if token.phrase().is_some() => return None,
        It => Hole::It,
        That => Hole::That,
        Each if m.is_a_round() => return None,
        Them | Each => Hole::Them,
        Answer => Hole::Answer,
        There => Hole::There,
        Top => Hole::Top,
        Bottom => Hole::Bottom,
        TopAndBottom => Hole::TopAndBottom,
        Total if !m.is_a_round() => Hole::That,
        Total => Hole::Total,
        _ => Hole::Goal,
    };
    let mut phrase = m.phrase(Term::Hole(hole));
    phrase.is_each = token.meaning == Each;
    Some((token.meaning, Value::Phrase(phrase)))
}

fn mixed(m: &mut Matched<'_, '_>) -> Made {
    let is_a_verb = |token: Option<&Token>| token.is_some_and(|it| it.meaning.is_a_verb());
    let (whole, part) = (m.amount(0)?, m.amount(1)?);
    let joins = match m.tokens.len() {
        // In "the thirds make 1 and 1/4 is less than 1/3", each number has its own verb.
        3 => {
            let ends_a_clause =
                |it: &Token| matches!(it.meaning, Than | Under | Over | From | Off | To | Into);
            let before = m.before.iter().rfind(|it| it.meaning != Not);
            let follows_a_verb = is_a_verb(before) || before.is_some_and(ends_a_clause);
            let is_more = m.is_a_round()
                && m.after.first().is_some_and(|it| m.spelled(it) == "more")
                && m.after.get(1).is_none_or(|it| it.meaning != Than);
            let is_between = follows_a_verb
                && (is_a_verb(m.after.first())
                    || m.after.first().is_some_and(|it| it.meaning == Not))
                || is_more;
            let is_worked = part.number().is_some_and(|it| matches!(it, Expr::Product(_)))
                || m.after.first().is_some_and(|next| next.meaning == Of)
                    && m.after.get(1).is_some_and(|it| it.number().is_some());
            // "A bottom of 30 and 6/10 is …"
            let is_a_part =
                matches!(m.before, [.., part, _] if matches!(part.meaning, Top | Bottom));
            let is_apart = is_between || is_a_part || is_worked || part.after.any || m.has(With);
            // Away from the cards, and in "that is 2 and a half.", nothing says that the fraction stands
            // alone. So a false claim stays false.
            let is_a_result = matches!(m.before, [.., that, _] if matches!(that.meaning, That | It))
                && m.after.first().is_none_or(|it| it.meaning.ends_statement());
            let is_a_card =
                m.is_a_round() && part.after.the && (m.has(With) || is_a_verb(m.after.first()));
            !is_apart && (!m.is_a_round() || is_a_result)
                || !is_a_card && m.whether(&m.tokens[1], !is_apart)
        }
        _ => {
            // "… is one 2/5 and 3/5 is another"
            let is_a_subject = is_a_verb(m.after.first())
                || m.is_a_round()
                    && m.after.first().is_some_and(|it| it.meaning == And)
                    && is_a_verb(m.after.get(2));
            whole.is_said
                && !part.after.any
                && (!is_a_subject || m.whether(part, !is_a_verb(m.before.last())))
        }
    };
    joins.then_some(())?;
    m.fused(|whole, part| match (whole, part) {
        (Expr::Whole(whole), Expr::Fraction { top, bottom }) => Expr::Mixed { whole, top, bottom },
        (whole, part) => Expr::added([whole, part]),
    })
}

fn measured(m: &mut Matched<'_, '_>) -> Made {
    let unit = m.tokens.iter().find_map(Token::unit)?;
    let mut phrase = m.take()?;
    phrase.label = Label::shared(phrase.label.take(), Some(Label::Unit(unit)));
    amount(phrase)
}
