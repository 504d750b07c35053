//! Ways to point at the cards of a round.

use super::Phrasing;
use super::matched::{Made, Matched, NOTHING, amount, says, whole, word};
use crate::syntax::{Expr, Relation};
use crate::words::Label;
use crate::words::statement::{Cards, Hole, Joint, Predicate, Says, Term, Voice, Which};
use crate::words::token::Value;
use crate::words::vocabulary::BOTH;
use crate::words::vocabulary::Meaning::*;

/// Single words, before anything is put together.
pub(super) const WORDS: &[Phrasing] = &[
    Phrasing {
        name: "they-are",
        pattern: "'there|'their >each|under|over|at-least|at-most",
        like: "there all under a half",
        unlike: "there is 1/2",
        make: |_| word(Are),
    },
    Phrasing {
        name: "the-goals-part",
        pattern: "goal >#number|third|whole",
        like: "the half cancels the goals half; the goal's 1/5",
        unlike: "the goal 1 1/2",
        make: |m| if m.spelled(&m.tokens[0]).ends_with('s') { NOTHING } else { None },
    },
    Phrasing {
        name: "allowed",
        pattern: "<!than|under|over 'allowed >!#number|to",
        like: "that is allowed",
        unlike: "you are allowed 5; it is more than allowed",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "allowed-so-much",
        pattern: "are|is? 'allowed to? >#number; <than|under|over are|is 'allowed",
        like: "we are allowed 18; it is more than we are allowed",
        unlike: "that is allowed",
        make: |m| Some((Goal, Value::Phrase(m.phrase(Term::Hole(Hole::Goal))))),
    },
    Phrasing {
        name: "cards-that-are",
        pattern: "<cards that >are",
        like: "two cards that are under 1",
        unlike: "the cards make 1 and that is less",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "takes-the-goal",
        pattern: "<#|cards 'takes|'take >goal",
        like: "the half card takes the whole goal",
        unlike: "take the goal",
        make: |_| word(Gives),
    },
    Phrasing {
        name: "that-one",
        pattern: "<that 'one",
        like: "that one is 1/2",
        unlike: "that is one",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "nth-of-its-kind",
        pattern: "first|third >whole; third >third|#fraction",
        like: "it makes the second whole; the third quarter",
        unlike: "the third and the quarter",
        make: |m| {
            let is_next_to_it = !m.after.first()?.after.any
                && m.size()? < 5
                && !m.has_word("half")
                && !m.has_word("quarter");
            if is_next_to_it && (m.tokens[0].after.the || m.has(Place)) { NOTHING } else { None }
        },
    },
    Phrasing {
        name: "cards-by-place",
        pattern: "first|last|middle|outside|biggest|smallest|other #whole? cards?; #whole first|last|middle|outside|biggest|smallest|other cards|'one?; #whole 'bigger|'smaller|'larger cards; 'bigger|'smaller|'larger 'one|cards; #whole? 'leftover cards",
        like: "the first two make 1; the two big ones; the other one; the rest",
        unlike: "first i added; the other 2/3",
        make: by_place,
    },
    Phrasing {
        name: "idle-adjective",
        pattern: "first|last|other|biggest|smallest >#|third",
        like: "the other half",
        unlike: "the other one",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "cards-of-a-kind",
        pattern: "thirds cards?",
        like: "the thirds make 1",
        unlike: "two thirds",
        make: |m| {
            let which = Which::Over(i64::from(m.size()?).into());
            amount(m.phrase(Term::Cards(Cards { which, count: None })))
        },
    },
    Phrasing {
        name: "a-scale",
        pattern: "clock; <!#|third|thirds hours|percent",
        like: "on a clock; in minutes; as a percent",
        unlike: "40 minutes",
        make: |m| {
            let parts = match m.tokens[0].unit() {
                Some(unit) => Label::Unit(unit).parts_in_a_whole().filter(|parts| *parts > 1)?,
                None => m.size().unwrap_or(100),
            };
            says(Says::Scale(i64::from(parts).into()))
        },
    },
    Phrasing {
        name: "a-whole",
        pattern: "a hours|£; a? 'full|'complete _; whole 'one|'1?",
        like: "less than a pound; another whole; a full pizza",
        unlike: "a half",
        make: |m| {
            let label = m.tokens.iter().find_map(|token| token.unit()).map(Label::Unit);
            let is_a_part =
                m.before.last().is_some_and(|last| last.phrase().is_some() || last.meaning == Of);
            (label.is_none() || !is_a_part).then_some(())?;
            let mut phrase = m.phrase(whole(1));
            (phrase.label, phrase.is_in_wholes) = (label, true);
            phrase.is_each = m.has(Wholes) && m.spelled(&m.tokens[0]).ends_with('s');
            amount(phrase)
        },
    },
    Phrasing {
        name: "the-gap",
        pattern: "room >is|=|equals; <than|under|over|into|fits room",
        like: "the gap is 1/4; it is bigger than the gap",
        unlike: "there is room for 1/4",
        make: |m| amount(m.phrase(Term::Hole(Hole::Room))),
    },
];

pub(super) const GROUPS: &[Phrasing] = &[
    Phrasing {
        name: "round-to",
        pattern: "'round|'rounded|'bump|'bumped 'up|'down #value to #number; 'round|'rounded|'bump|'bumped|'push|'shrink #value|it|that 'up|'down to #number; <and each? #number 'up|'down to #number",
        like: "round 4/5 down to a half; i rounded up 5/6 to 1",
        unlike: "round everything down",
        make: |m| {
            // A decimal is checked against the way that it was said to be rounded.
            let to = m.tokens.last()?.number()?;
            (to.has_a_bar() || *to == Expr::Whole(1.into())).then_some(())?;
            let (card, other) = (m.take()?, m.take()?);
            let supposed = Joint::new(Relation::Equal, Voice::Bare);
            says(Says::About(card, Predicate::Stands(supposed, other)))
        },
    },
    Phrasing {
        name: "rounded",
        pattern: "'round|'rounded|'rounding|'rounds #|each? 'up|'down to?",
        like: "i rounded the third up to .34; round everything down",
        unlike: "i rounded them to 0.7",
        make: |m| {
            let way = if m.has_word("up") { Relation::Less } else { Relation::More };
            let subject = m.take().unwrap_or_else(|| m.phrase(Term::Hole(Hole::Unsaid)));
            says(Says::About(subject, Predicate::Rounded(way)))
        },
    },
    Phrasing {
        name: "rounded-anyhow",
        pattern: "'rounded|'rounding; 'round|'rounds >to",
        like: "i rounded them to 0.7",
        unlike: "i rounded them up",
        make: |_| word(Roughly),
    },
    Phrasing {
        name: "in-part",
        pattern: "it 'up 'some|'partly|'somewhat >$|and; 'some|'most|'part of it",
        like: "they fill it up some; they fill most of it",
        unlike: "they fill it up",
        make: |_| word(Roughly),
    },
    Phrasing {
        name: "idle-direction",
        pattern: "round",
        like: "they fill it up",
        unlike: "1/2 is less than 1",
        make: |_| NOTHING,
    },
    Phrasing {
        name: "of-a-whole",
        pattern: "<#fraction of #whole|goal",
        like: "4/5 of the whole; a quarter of a whole; that leaves 2/5 of the goal",
        unlike: "1/2 of 12",
        make: |m| {
            let is_what_is_left =
                m.has(Goal) && m.before.iter().nth_back(1).is_some_and(|it| it.meaning == Leaves);
            if is_what_is_left || m.amount(0)?.phrase()?.is_in_wholes && m.count(0) == Some(1) {
                NOTHING
            } else {
                None
            }
        },
    },
    Phrasing {
        name: "a-card",
        pattern: "#number cards",
        like: "the 3/5 card; the two thirds cards",
        unlike: "three cards",
        make: |m| {
            (m.count(0).is_none() && !m.tokens[1].after.the).then_some(())?;
            // "The quarter cards"
            let is_a_kind = m.spelled(&m.tokens[1]).ends_with('s')
                && !m.typed(&m.tokens[0]).contains([' ', '/', '.']);
            if let (Expr::Fraction { bottom, .. }, true) = (m.number(0)?, is_a_kind) {
                let which = Which::Over(bottom.clone());
                return amount(m.phrase(Term::Cards(Cards { which, count: None })));
            }
            let mut phrase = m.take()?;
            phrase.is_definite = true;
            amount(phrase)
        },
    },
    Phrasing {
        name: "those-two",
        pattern: "'those|'these #whole cards?",
        like: "those two are under 1",
        unlike: "those make 1",
        make: |m| m.count(1).and_then(|_| amount(m.take()?)),
    },
    Phrasing {
        name: "so-many-cards",
        pattern: "#whole of them cards; #whole of|'more? them|cards|#cards; #whole #fraction cards?",
        like: "two of them; three cards; two of the halves; the two 3/5; three 2/3s",
        unlike: "2 and 3/5; twenty cards",
        make: so_many,
    },
    Phrasing {
        name: "the-cards",
        pattern: "a? cards",
        like: "the cards make 1; a card",
        unlike: "three cards",
        make: |m| {
            let count = m.has(Article).then_some(1);
            amount(m.phrase(Term::Cards(Cards { which: Which::Any, count })))
        },
    },
    Phrasing {
        name: "each-of",
        pattern: "each of? #whole? of? cards|them? >!#|of; each of? #; # each >!under|over|at-least|at-most",
        like: "each card; all three are; both thirds; each 4/5; the thirds both make",
        unlike: "1/2 and 1/3",
        make: each,
    },
    Phrasing {
        name: "none-of",
        pattern: "'none|'neither|'no of? them|cards|'one?",
        like: "none of them is more than a half; neither is a half",
        unlike: "no 1/2 is less than 1",
        make: |m| {
            (m.tokens.len() > 1 || !m.has_word("no")).then_some(())?;
            word(No)
        },
    },
];

fn by_place(m: &mut Matched<'_, '_>) -> Made {
    let word = m.tokens.iter().find(|token| token.phrase().is_none())?;
    let which = match word.meaning {
        Place => Which::At(usize::try_from(word.size()?).ok()?),
        Last => Which::Last,
        Middle => Which::Middle,
        Outside => Which::Outside,
        Biggest | Over => Which::Biggest,
        Smallest | Under => Which::Smallest,
        _ => Which::Other,
    };
    let count = m.count(0);
    let is_an_adjective = m.after.first().is_some_and(|next| {
        next.phrase().is_some() || matches!(next.meaning, Part | Parts | Wholes | Unknown)
    });
    let is_a_superlative = m.spelled(word).ends_with("est");
    let is_meant = match m.tokens.len() {
        1 => !is_an_adjective && (word.after.the || is_a_superlative || word.meaning == Other),
        _ => count.is_some() == m.amount(0).is_some(),
    };
    is_meant.then_some(())?;
    let is_plural =
        m.tokens.iter().any(|token| m.spelled(token).ends_with('s')) || m.has_word("rest");
    let count = count.or((!is_plural && word.meaning != Outside).then_some(1));
    amount(m.phrase(Term::Cards(Cards { which, count })))
}

fn so_many(m: &mut Matched<'_, '_>) -> Made {
    let count = Some(m.count(0)?);
    // "Out of 12 they are …", "… make a whole fifths make a whole"
    (m.has(Of) || !m.has(Them) && !m.amount(0)?.phrase()?.is_in_wholes).then_some(())?;
    // In "the halves make 1 the sixths make 1", the 1 counts no cards.
    (m.has(Of)
        || !m.tokens[1].after.any && (count > Some(1) || m.has(Cards) || m.tokens[0].is_said))
        .then_some(())?;
    let which = match m.amount(1).and_then(|token| Some((token, &token.phrase()?.term))) {
        Some((_, Term::Cards(cards))) if cards.count.is_none() => cards.which.clone(),
        Some((_, Term::Cards(_))) => return None,
        Some((token, Term::Written(number))) => {
            let (first, is_one_number) =
                (&m.tokens[0], matches!(number.expr, Expr::Fraction { .. }));
            let is_a_count = first.is_said && !first.phrase()?.is_in_wholes && !token.after.any;
            // "One 3/4 goes with the goal", but "it makes one 3/4".
            let opens_a_clause = !token.is_said
                && m.before
                    .last()
                    .is_none_or(|it| it.meaning.ends_statement() || it.meaning == And);
            let is_likely = first.after.the || count > Some(1) || opens_a_clause;
            (is_a_count && is_one_number && m.whether(first, is_likely)).then_some(())?;
            Which::Worth(number.expr.clone())
        }
        _ => Which::Any,
    };
    amount(m.phrase(Term::Cards(Cards { which, count })))
}

fn each(m: &mut Matched<'_, '_>) -> Made {
    // In "are both less", it belongs to the verb.
    let follows_a_verb = m.before.last().is_some_and(|last| matches!(last.meaning, Is | Are));
    let is_a_noun = m.amount(0).is_some_and(|it| {
        it.number().is_none() && it.meaning != Them
            || it.is(crate::words::token::Shape::Fraction)
            || it.number().is_some_and(|number| !matches!(number, Expr::Whole(_)))
    });
    if m.tokens[0].meaning == Each && follows_a_verb
        || m.tokens[0].meaning == That
        || m.tokens[0].meaning == It
    {
        return None;
    }
    if m.has(It) {
        return amount(m.take()?);
    }
    let mut phrase = match m.count(0) {
        _ if is_a_noun || m.tokens[0].meaning != Each => m.take()?,
        None if m.number(0).is_some() => return None,
        count => {
            let is_of_two = m.spelled(&m.tokens[0]).contains(BOTH);
            m.phrase(Term::Cards(Cards {
                which: Which::Any,
                count: count.or(is_of_two.then_some(2)),
            }))
        }
    };
    phrase.is_each = true;
    amount(phrase)
}
