//! Working on a problem, or on no question at all, read against the problem's own numbers.

mod answering;
mod claims;
mod conclusion;
mod fillings;
mod landmarks;
mod noting;
mod outcome;
mod parts;
#[cfg(test)]
mod properties;
mod remainders;
mod rereading;

use outcome::{Outcome, Role};

use super::ledger::side;
use super::{Ledger, Taken, sum};
use crate::number::Number;
use crate::proof::link::{Chain, Origin, Side};
use crate::proof::{Problem, ProblemKind, Task, Working};
use crate::syntax::{Call, Cause, Expr, Op, ReadError, Relation, Span, message};
use crate::words::{
    Hedge, Hole, Joint, Label, Manner, Phrase, Predicate, Reason, Says, Statement, Term, Voice,
    Which, reasons_in,
};

/// What one text has said so far.
struct ProblemReader<'a> {
    task: &'a Task,
    text: &'a str,
    ledger: Ledger,
    /// Kept only for a problem.
    outcomes: Vec<Outcome>,
    /// How many of them came before the last "so".
    before_so: Option<usize>,
    /// The last thing that was left out for being denied, rough or one of several.
    hedge: Option<Hedge>,
    /// A remainder stands in place of a fraction.
    has_remainder: bool,
    /// What the last step that was told may come to, likeliest first, if it has no result yet.
    told: Option<Vec<Expr>>,
    /// Words were passed over since the last number.
    is_lost: bool,
    /// The unit of the last side.
    label: Option<Label>,
    /// An "or" came just before, and how many guesses before that.
    or: Option<usize>,
    guesses: usize,
    excused: usize,
    /// What the top and the bottom were last said to be.
    parts: [Option<Number>; 2],
}

type Done = Result<(), ReadError>;

pub(super) fn read(
    statements: Vec<Statement>,
    ledger: Ledger,
    before: &Working,
    task: &Task,
    text: &str,
) -> Result<Taken, ReadError> {
    let outcomes = Vec::new();
    let mut page = ProblemReader {
        task,
        text,
        ledger,
        outcomes,
        before_so: None,
        hedge: None,
        has_remainder: false,
        told: None,
        is_lost: false,
        label: None,
        or: None,
        guesses: 0,
        excused: 0,
        parts: [None, None],
    };
    page.check_for_mathematics(&statements)?;
    for Statement { says, span } in statements {
        page.take(says, span)?;
        page.ledger.trace(span);
    }
    page.join_parts();
    page.choose_a_side();
    let answer = page.problem().and_then(Problem::answer);
    let new = page.ledger.working.chains.iter().skip(page.ledger.first_chain);
    let stranded =
        new.filter(|chain| chain.steps.is_empty() && chain.first.value.as_ref() != answer).count();
    let excused = page.excused;
    page.ledger.working.bottom = page.parts[1].take().or(before.bottom.clone());
    Ok(Taken {
        working: page.concluded(before).map_err(Cause::nowhere)?,
        stranded,
        idle: 0,
        excused,
    })
}

impl ProblemReader<'_> {
    fn problem(&self) -> Option<&Problem> {
        self.task.problem()
    }

    fn chains(&mut self) -> &mut Vec<Chain> {
        &mut self.ledger.working.chains
    }

    /// "It is bigger" answers only a comparison, and "the goal" has no value here.
    fn check_for_mathematics(&self, statements: &[Statement]) -> Done {
        let subjects = || {
            statements.iter().filter_map(|it| {
                if let Says::About(subject, predicate) = &it.says {
                    Some((&**subject, predicate))
                } else {
                    None
                }
            })
        };
        let is_a_claim = |(subject, predicate): (&Phrase, &Predicate)| {
            subject.hole().is_none() && !matches!(predicate, Predicate::Nothing)
        };
        if self.ledger.is_signs() || subjects().any(is_a_claim) {
            return Ok(());
        }
        let goal = subjects().find(|(subject, _)| {
            subject.hole() == Some(Hole::Goal) && self.task.subject().is_none()
        });
        if let Some((goal, _)) = goal {
            return Err(Cause::NothingNamed(goal.span.text_in(self.text).to_owned()).at(goal.span));
        }
        let is_only_words = |it: &Statement| match &it.says {
            Says::About(subject, Predicate::Open(_) | Predicate::Nothing) => {
                subject.hole().is_some()
            }
            Says::About(..) | Says::Call(_) | Says::PossibleCall(_) | Says::Hedged(..) => false,
            _ => true,
        };
        let compares = self.problem().and_then(Problem::compared).is_some();
        let is_empty = !compares
            && statements.iter().all(is_only_words)
            && !self.text.contains(char::is_numeric);
        if is_empty { Err(Cause::NoMathematics.nowhere()) } else { Ok(()) }
    }

    fn take(&mut self, says: Says, span: Span) -> Done {
        let or = self.or.take();
        match says {
            Says::About(subject, predicate) if or.is_some() => {
                self.alternative(*subject, predicate, span)?
            }
            Says::About(subject, predicate) => self.about(*subject, predicate, span)?,
            Says::Call(call) | Says::PossibleCall(call) => self.note_call(call),
            Says::Because => self.mark_last(|role| matches!(role, Role::Mention | Role::Stated)),
            Says::IsTheAnswer => self.mark_last(|role| role != Role::Part),
            Says::Or => self.or = Some(self.guesses),
            Says::So => (self.before_so, self.or) = (Some(self.outcomes.len()), or),
            Says::PassedOver => (self.is_lost, self.or) = (true, or),
            Says::Hedged(Hedge::Denied, Some(rest))
                if rest.is_left_over
                    && self.problem().is_some_and(|it| it.story.asks_what_is_left) =>
            {
                self.mention(*rest)?
            }
            Says::Hedged(hedge, _) => self.hedge = Some(hedge),
            Says::Move { .. } | Says::Scale(_) | Says::Suppose | Says::But => {}
        }
        Ok(())
    }

    fn note_call(&mut self, call: Call) {
        let note = message!("There is no GOAL here, so I did not check the call {call}.", call);
        self.ledger.working.note(note);
    }

    fn about(&mut self, subject: Phrase, predicate: Predicate, span: Span) -> Done {
        match predicate {
            Predicate::Stands(joint, object) => self.claim(subject, joint, *object),
            Predicate::Open(joint) => self.open_comparison(subject, joint, span),
            Predicate::Gap { size, target: Some(target), way } => {
                self.gap(subject, *size, *target, way)
            }
            Predicate::Gap { size, .. } => {
                let whole = Phrase::new(Expr::Whole(1.into()), size.span);
                self.gap(subject, *size, *whole, None)
            }
            Predicate::Fits(_) => {
                self.note_call(Call::NoScore);
                self.mention(subject)
            }
            _ => self.mention(subject),
        }
    }

    /// "5/6 is 1/6 less than 1" claims 5/6 = 1 - 1/6. Where no way is said, it is the true one.
    fn gap(
        &mut self,
        subject: Phrase,
        size: Phrase,
        target: Phrase,
        way: Option<Relation>,
    ) -> Done {
        let (Some(step), Some(base)) =
            (size.written(), self.fillings(&target.term).into_iter().next())
        else {
            return self.mention(subject);
        };
        let own = subject.written().or(self.ledger.last().map(|last| &last.expr));
        let is_over = way.map_or_else(
            || own.is_some_and(|own| own.value().ok() > base.value().ok()),
            |way| way == Relation::More,
        );
        let op = if is_over { Op::Add } else { Op::Subtract };
        let mut object = Phrase::new(
            Expr::Sum(vec![(Op::Add, base), (op, step.clone())]),
            size.span.to(target.span),
        );
        object.is_fragment = way.is_none();
        let kept = self.outcomes.len() + usize::from(subject.written().is_some());
        self.claim(subject, Joint::new(Relation::Equal, Voice::Is), *object)?;
        // How far the answer is from something is a remark, and no further result.
        self.outcomes.truncate(kept);
        Ok(())
    }

    /// To "Which is bigger?", one of the two numbers by itself is the answer.
    fn choose_a_side(&mut self) -> Option<()> {
        let problem = self.task.problem()?;
        let ((left, right), way) = (problem.compared()?, problem.story.asks_which?);
        let is_answered = self.ledger.working.links().any(|link| problem.is_compared_by(link));
        let is_a_side = |it: &&Outcome| it.work.is_none() && [left, right].contains(&&it.expr);
        let mut sides = self.outcomes.iter().filter(is_a_side).filter(|it| it.role != Role::Part);
        let last = self.outcomes.last().filter(|_| self.before_so == Some(self.outcomes.len() - 1));
        let marked = sides.clone().find(|it| it.role == Role::Answer).or(last.filter(is_a_side));
        let chosen =
            marked.or(sides.next().filter(|first| sides.all(|it| it.expr == first.expr)))?;
        let relation = if chosen.expr == *left { way } else { way.reversed() };
        let chain = Chain::comparing(relation, self.task)
            .filter(|_| !is_answered && self.hedge.is_none())?;
        self.chains().push(chain);
        Some(())
    }

    /// A relation with nothing after it: the answer to a comparison, or "3/4 is bigger".
    fn open_comparison(&mut self, subject: Phrase, joint: Joint, span: Span) -> Done {
        let relation = joint.relation;
        if relation == Relation::Equal && subject.hole() == Some(Hole::Top) {
            self.keep_the_top();
            return Ok(());
        }
        let answer = match (&subject.term, subject.hole()) {
            (Term::List(items), _) if relation == Relation::Equal => {
                let sides =
                    items.iter().filter_map(Phrase::written).map(|it| side(it.clone(), span));
                let mut sides = sides.collect::<Result<Vec<_>, _>>()?.into_iter();
                sides.next().into_iter().for_each(|first| self.start(first, None));
                sides.for_each(|next| self.push(relation, next, None));
                return Ok(());
            }
            (Term::Cards(cards), _) if self.is_the_second(&cards.which) => {
                Some(relation.reversed())
            }
            (Term::Cards(_), _) => Some(relation),
            // In "one of them is bigger" and "the blue is bigger", it is not known which.
            (_, Some(_))
                if subject.is_fragment && relation.is_strict() && joint.voice != Voice::Typed =>
            {
                return Ok(());
            }
            (_, Some(Hole::Them)) if relation.is_strict() => return Ok(()),
            // "The pieces are the same size"
            (_, Some(Hole::Unsaid))
                if joint.voice != Voice::Typed
                    && reasons_in(self.text).contains(&Reason::PieceSize) =>
            {
                return Ok(());
            }
            // "There the same"
            (_, Some(Hole::There)) if relation == Relation::Equal => Some(relation),
            (_, Some(Hole::Unsaid | Hole::It | Hole::Them | Hole::Answer)) => Some(relation),
            _ => None,
        };
        match answer.map(|relation| Chain::comparing(relation, self.task)) {
            Some(Some(chain)) => self.chains().push(chain),
            Some(None) if self.ledger.is_signs() => {
                return Err(Cause::MissingAfter(span.text_in(self.text).to_owned()).at(span));
            }
            Some(None) => {}
            None => {
                let is_about_a_number =
                    matches!(subject.hole(), None | Some(Hole::That | Hole::Previous));
                self.mention(subject)?;
                if is_about_a_number
                    && relation.is_strict()
                    && self.ledger.working.add_unsaid(relation, self.task).is_none()
                {
                    self.ledger.working.manner = Manner::InPart;
                }
            }
        }
        Ok(())
    }

    /// "The second one" of a comparison, or "the 3/4s" of `2/3 ? 3/4`.
    fn is_the_second(&self, which: &Which) -> bool {
        let second = self.problem().and_then(Problem::compared).map(|(_, right)| right);
        matches!(which, Which::At(2)) || matches!(which, Which::Worth(it) if second == Some(it))
    }

    /// What follows "or": the last result said another way, a new statement, or one more guess.
    fn alternative(&mut self, subject: Phrase, predicate: Predicate, span: Span) -> Done {
        let guess = match &predicate {
            Predicate::Nothing => Some(&subject),
            Predicate::Stands(_, object) if subject.hole().is_some() => Some(&**object),
            _ => None,
        };
        let guess = guess.filter(|it| it.written().is_some_and(Expr::is_single));
        let (Some(guess), Some(last)) =
            (guess, self.ledger.last().filter(|last| last.expr.is_single()))
        else {
            return self.about(subject, predicate, span);
        };
        let value = guess.written().and_then(|it| it.value().ok());
        let is_in_another_unit = matches!((&guess.label, &value, &last.value), (Some(Label::Unit(unit)), Some(value), Some(own)) if unit.may_be(value, own));
        if self.guesses == 0 && (last.value == value || is_in_another_unit) {
            let again = Phrase { is_fragment: true, ..guess.clone() };
            return self.claim(
                *Phrase::new(Term::Hole(Hole::Previous), span),
                Joint::new(Relation::Equal, Voice::Is),
                again,
            );
        }
        if self.guesses == 0 {
            self.outcomes.pop();
            if self.chains().last_mut().is_some_and(|chain| chain.steps.pop().is_none()) {
                self.chains().pop();
            }
        }
        (self.hedge, self.guesses) = (Some(Hedge::OneOfSeveral), self.guesses + 1);
        Ok(())
    }

    /// A phrase with no claim about it, to which a later "it" may refer.
    fn mention(&mut self, phrase: Phrase) -> Done {
        match &phrase.term {
            Term::Written(_) | Term::List(_) | Term::Remainder(..) => {
                return self.lone(phrase, Role::Mention);
            }
            Term::Hole(hole) if !hole.is_part() => {}
            term => {
                self.check_for_start(phrase.span)?;
                let told = self.fillings(term);
                let is_plain = !self.is_lost
                    && matches!(term, Term::Operation(..))
                    && !term.hole().is_some_and(Hole::is_part);
                match told.first().filter(|_| is_plain) {
                    Some(first) => {
                        self.start(side(first.clone(), phrase.span)?, None);
                        self.keep_outcome(Role::Mention, None);
                    }
                    None => self.is_lost = true,
                }
                self.told = Some(told);
            }
        }
        Ok(())
    }

    /// A number that stands by itself in this `role`. Its own steps may go on from it.
    fn lone(&mut self, phrase: Phrase, role: Role) -> Done {
        let expr = match &phrase.term {
            Term::Written(operand) => {
                self.as_a_count(&phrase).unwrap_or_else(|| operand.expr.clone())
            }
            Term::List(items) if items.iter().all(|it| it.written().is_some()) => {
                sum(items.iter().filter_map(Phrase::written).cloned())
            }
            Term::Remainder(..) => return self.lone_remainder(phrase),
            Term::List(_) => return Ok(()),
            _ => return self.mention(phrase),
        };
        // "… times it by 3, because the top is 3" still leaves that step without a result.
        let told = self.told.take().filter(|_| role == Role::Part);
        self.start(side(expr, phrase.span)?, phrase.label);
        self.told = told;
        let kept = self.outcomes.len();
        self.keep_outcome(if phrase.is_fragment { Role::Part } else { role }, None);
        if let Some(outcome) = self.outcomes.get_mut(kept) {
            outcome.is_left_over = phrase.is_left_over;
        }
        Ok(())
    }

    /// "16 halves" as 16, where the question is how many halves, and "12 out of 18" as 12 for 2/3 of 18.
    fn as_a_count(&self, phrase: &Phrase) -> Option<Expr> {
        let (problem, pieces) = (self.problem().filter(|_| phrase.is_counted)?, phrase.written()?);
        // "Five eights" is a spelling of eighths, where the answer is a fraction.
        let misspelled = || match pieces.children()[..] {
            [Expr::Whole(top), Expr::Whole(bottom)] if top < bottom => {
                let is_for_the_gap = matches!(&problem.asks, ProblemKind::Gap { filled: Expr::Fraction { bottom: own, .. }, .. } if own == bottom);
                (is_for_the_gap || !problem.answer()?.is_whole())
                    .then(|| Expr::Fraction { top: top.clone(), bottom: bottom.clone() })
            }
            _ => None,
        };
        problem.count_in(pieces).or_else(|| problem.count_of_whole(pieces)).or_else(misspelled)
    }

    /// In signs, `+ 1/2` needs something to be added to.
    fn check_for_start(&self, span: Span) -> Done {
        let has_start = self.ledger.last().is_some() || self.task.subject().is_some();
        if self.ledger.is_signs() && !has_start { Err(self.missing_before(span)) } else { Ok(()) }
    }

    fn missing_before(&self, span: Span) -> ReadError {
        let sign = span.text_in(self.text).split_whitespace().next().unwrap_or_default();
        Cause::MissingBefore(sign.to_owned()).at(Span { end: span.start + sign.len(), ..span })
    }

    fn start(&mut self, first: Side, label: Option<Label>) {
        self.ledger.start(first, Origin::Written);
        (self.told, self.is_lost, self.label) = (None, false, label);
    }
}
