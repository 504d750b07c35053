//! Turns what a text says into claims: works out what "it" and "them" stand for, and notes each
//! result.

mod second_reading;
mod topic;

use super::link::{Chain, Side};
use super::{Problem, Task, Working};
use crate::number::Number;
use crate::syntax::{
    Call, Cause, Expr, Hedge, Joint, Label, Manner, Op, Phrase, ReadError, Reading, Relation, Says,
    Span, Statement, Step, Topic, Voice,
};

/// A number that the student came to, or a sum that they left unfinished.
#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) expr: Expr,
    pub(super) value: Number,
    pub(super) role: Role,
    pub(super) label: Option<Label>,
    /// What it was said to be the result of.
    pub(super) work: Option<Expr>,
}

/// How a number was put forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// As a top, a bottom, or a share of the whole.
    Part,
    /// It only stands in the sentence.
    Mention,
    /// As the result of something that was told and could not be checked.
    Told,
    /// In a claim.
    Worked,
    /// "It is 45", "I got 45"
    Stated,
    /// "The answer is 45", "45 because …"
    Answer,
}

/// All that one text added to some working.
pub(super) struct Heard {
    pub(super) working: Working,
    /// Kept only for a problem.
    pub(super) outcomes: Vec<Outcome>,
    /// The last thing that was left out for being denied, rough or one of several.
    pub(super) hedge: Option<(Hedge, Span)>,
    /// A remainder that stands in place of a fraction.
    pub(super) has_remainder: bool,
    /// It ends by telling of a step, and gives no result for it.
    pub(super) is_unfinished: bool,
    /// How many false claims were passed over as most likely misread.
    pub(super) excused: usize,
}

/// How surely a claim is the one that the student meant to make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    Firm,
    /// It may be misread. If it is false it is queried, or in a problem passed over.
    Shaky,
    /// It is a claim only if it is true.
    Idle,
}

impl Footing {
    /// "The square of 1/2 is 1/4" does not say that 1/2 is 1/4. A typed sign is likelier to be
    /// about its neighbours.
    fn of_a_fragment(voice: Voice) -> Self {
        if voice == Voice::Typed { Self::Shaky } else { Self::Idle }
    }
}

struct Listener<'a> {
    heard: Heard,
    task: &'a Task,
    text: &'a str,
    /// What the last thing told may come to, likeliest first, if it is not in the chains.
    told: Option<Vec<Expr>>,
    /// Words were passed over since the last number.
    is_lost: bool,
    /// The unit of the last side.
    label: Option<Label>,
    or: Or,
}

#[derive(Clone, Copy, PartialEq)]
enum Or {
    None,
    Said,
    /// The guess before the first "or" has been taken back already.
    AmongGuesses,
    SaidAgain,
}

type Done = Result<(), ReadError>;

impl Heard {
    pub(super) fn from(
        reading: Reading,
        before: &Working,
        text: &str,
        task: &Task,
    ) -> Result<Self, ReadError> {
        // A stray `>` among words is an answer only to a comparison.
        let has_numbers = reading.statements.iter().any(|statement| {
            matches!(statement, Statement::Chain(..) | Statement::Call(..) | Statement::Hedged(..))
        });
        let has_relation = || {
            reading.statements.iter().any(|statement| matches!(statement, Statement::Relation(..)))
        };
        let compares = task.problem().and_then(Problem::compared).is_some();
        if !has_numbers && has_relation() && !compares && reading.manner != Manner::Signs {
            return Err(Cause::NoMathematics.nowhere());
        }
        let working = Working {
            chains: before.chains.clone(),
            call: before.call,
            manner: reading.manner,
            ..Working::default()
        };
        let heard = Self {
            working,
            outcomes: Vec::new(),
            hedge: None,
            has_remainder: false,
            is_unfinished: false,
            excused: 0,
        };
        let mut listener =
            Listener { heard, task, text, told: None, is_lost: false, label: None, or: Or::None };
        reading.notes.into_iter().for_each(|note| listener.heard.working.note(note));
        reading.statements.into_iter().try_for_each(|statement| listener.take(statement))?;
        Ok(Self { is_unfinished: listener.told.is_some(), ..listener.heard })
    }
}

fn side(expr: Expr, span: Span) -> Result<Side, ReadError> {
    Side::new(expr).map_err(|cause| cause.at(span))
}

fn sum(items: Vec<Expr>) -> Expr {
    let terms = items.into_iter().flat_map(|item| match item {
        Expr::Sum(terms) => terms,
        other => vec![(Op::Add, other)],
    });
    Expr::sum(terms.collect())
}

/// "2 x 6, which gives 1/12" works out only the bottom.
fn gives_a_part(left: &Side, right: &Side) -> bool {
    let Expr::Fraction { top, bottom } = right.expr.first_number().unwrap_or(&right.expr) else {
        return false;
    };
    !left.expr.is_single()
        && !left.expr.has_a_bar()
        && left.value.as_ref().is_some_and(|value| [top, bottom].contains(&value))
}

/// Whether `right` is a sum with the result of `left` in it.
fn is_put_into(left: &Side, right: &Side) -> bool {
    !left.expr.is_single()
        && !right.expr.is_single()
        && right.expr.children().iter().any(|part| part.value().ok() == left.value)
}

impl Listener<'_> {
    fn chains(&mut self) -> &mut Vec<Chain> {
        &mut self.heard.working.chains
    }

    fn last_side(&self) -> Option<&Side> {
        self.heard.working.chains.last().map(Chain::last)
    }

    fn problem(&self) -> Option<&Problem> {
        self.task.problem()
    }

    fn is_signs(&self) -> bool {
        self.heard.working.manner == Manner::Signs
    }

    fn take(&mut self, statement: Statement) -> Done {
        let or = std::mem::replace(&mut self.or, Or::None);
        match statement {
            Statement::Chain(first, steps) if matches!(or, Or::Said | Or::SaidAgain) => {
                self.alternative(first, steps, or)?
            }
            Statement::Chain(first, steps) => self.chain(first, steps)?,
            Statement::Outranks(relation) => {
                if self.heard.working.add_unsaid(relation, self.task).is_none() {
                    self.heard.working.manner = Manner::InPart;
                }
            }
            Statement::Call(call, span) => self.call(call, span)?,
            Statement::Relation(relation, span) => match Chain::comparing(relation, self.task) {
                Some(chain) => self.chains().push(chain),
                None if !self.is_signs() => {}
                None => {
                    return Err(Cause::MissingAfter(span.text_in(self.text).to_owned()).at(span));
                }
            },
            Statement::Because => {
                self.mark_last(|role| matches!(role, Role::Mention | Role::Stated))
            }
            Statement::IsTheAnswer => self.mark_last(|role| role != Role::Part),
            Statement::Or => {
                self.or = if or == Or::AmongGuesses { Or::SaidAgain } else { Or::Said }
            }
            Statement::PassedOver => (self.is_lost, self.or) = (true, or),
            Statement::Hedged(hedge, span) => self.heard.hedge = Some((hedge, span)),
        }
        Ok(())
    }

    /// Marks the last result as the answer, if it was the last thing said.
    fn mark_last(&mut self, may_be: fn(Role) -> bool) {
        let is_fresh = !self.is_lost && self.told.is_none();
        if let Some(last) = self
            .heard
            .outcomes
            .last_mut()
            .filter(|last| is_fresh && may_be(last.role) && last.expr.is_single())
        {
            last.role = Role::Answer;
        }
    }

    fn call(&mut self, call: Call, span: Span) -> Done {
        let working = &mut self.heard.working;
        match (self.task.round(), call) {
            (Some(round), _) => {
                let earlier = working.call.or(round.call).unwrap_or(call);
                working.call = Some(
                    earlier
                        .joined_with(call)
                        .ok_or(Cause::CallsDisagree(earlier, call).at(span))?,
                );
            }
            (None, Call::Score | Call::NoScore) => {
                working.note(format!("There is no GOAL here, so I did not check the call {call}."));
            }
            (None, _) => working.chains.extend(Chain::comparing(call.relation(), self.task)),
        }
        Ok(())
    }

    /// What follows "or": the last result said another way, a new statement, or one more guess.
    fn alternative(&mut self, first: Phrase, mut steps: Vec<Step>, or: Or) -> Done {
        let guess = match (&first.says, steps.first().map(|step| &step.right.says)) {
            (Says::Expr(expr), _) | (Says::Topic(_), Some(Says::Expr(expr)))
                if expr.is_single() =>
            {
                expr
            }
            _ => return self.chain(first, steps),
        };
        let Some(last) = self.last_side().filter(|last| last.expr.is_single()) else {
            return self.chain(first, steps);
        };
        let is_same =
            last.value == guess.value().ok() || first.label.is_some() && first.label != self.label;
        if is_same && or == Or::Said {
            if first.topic().is_none() {
                let joint =
                    Joint { relation: Relation::Equal, voice: Voice::Said, span: first.span };
                steps.insert(0, Step { joint, right: first });
            }
            return steps.into_iter().try_for_each(|step| self.link(step, Footing::Idle));
        } else if first.topic().is_none() && !steps.is_empty() {
            return self.chain(first, steps);
        }
        if or == Or::Said {
            self.heard.outcomes.pop();
            if self.chains().last_mut().is_some_and(|chain| chain.steps.pop().is_none()) {
                self.chains().pop();
            }
        }
        (self.heard.hedge, self.or) = (Some((Hedge::OneOfSeveral, first.span)), Or::AmongGuesses);
        Ok(())
    }

    fn chain(&mut self, first: Phrase, steps: Vec<Step>) -> Done {
        let mut steps = steps.into_iter();
        let mut footing = match first.says {
            Says::Expr(_) | Says::Remainder(..) if steps.len() == 0 => {
                return self.lone(first, Role::Mention);
            }
            Says::Expr(expr) => {
                self.start(side(expr, first.span)?, first.label);
                let voice = steps.as_slice().first().map(|step| step.joint.voice);
                voice.filter(|_| first.is_fragment).map_or(Footing::Firm, Footing::of_a_fragment)
            }
            _ => {
                let Some(step) = steps.next() else { return self.mention(first) };
                self.first_link(first, step)?;
                Footing::Firm
            }
        };
        steps.try_for_each(|step| self.link(step, std::mem::replace(&mut footing, Footing::Firm)))
    }

    fn start(&mut self, first: Side, label: Option<Label>) {
        self.chains().push(Chain::starting_at(first));
        (self.told, self.is_lost, self.label) = (None, false, label);
    }

    /// A phrase about which nothing is claimed. Its own steps may go on from it.
    fn lone(&mut self, phrase: Phrase, role: Role) -> Done {
        let expr = match phrase.says {
            Says::Expr(expr) => expr,
            Says::List(items) => sum(items),
            Says::Remainder(..) => return self.lone_remainder(phrase),
            _ => return self.mention(phrase),
        };
        // "… times it by 3, because the top is 3" still leaves that step without a result.
        let told = self.told.take().filter(|_| role == Role::Part);
        self.start(side(expr, phrase.span)?, phrase.label);
        self.told = told;
        self.keep_outcome(if phrase.is_fragment { Role::Part } else { role }, None);
        Ok(())
    }

    /// `3 r 1` for a problem that is a division.
    fn lone_remainder(&mut self, right: Phrase) -> Done {
        let Some(subject) =
            self.problem().map(Problem::subject).filter(|subject| subject.as_division().is_some())
        else {
            return Ok(());
        };
        let joint = Joint { relation: Relation::Equal, voice: Voice::Said, span: right.span };
        self.start(side(subject.clone(), right.span)?, None);
        self.link(Step { joint, right }, Footing::Firm)
    }

    /// Notes the last side as something that the student came to.
    fn keep_outcome(&mut self, role: Role, work: Option<Expr>) {
        let last = self.last_side().filter(|_| self.problem().is_some());
        let outcome = last.and_then(|last| {
            Some(Outcome {
                expr: last.expr.clone(),
                value: last.value.clone()?,
                role,
                label: self.label.clone(),
                work,
            })
        });
        self.heard.outcomes.extend(outcome);
    }

    /// Goes on from the last side.
    fn link(&mut self, Step { joint, right }: Step, footing: Footing) -> Done {
        let footing = if right.is_fragment {
            footing.max(Footing::of_a_fragment(joint.voice))
        } else {
            footing
        };
        let is_listed =
            matches!(right.says, Says::List(_)) && self.problem().is_some() && !self.is_signs();
        // "6 and 8 divided by 2 is 3 and 4" has two results.
        let is_of_each = matches!(right.says, Says::List(_))
            && joint.voice != Voice::Typed
            && matches!(self.last_side(), Some(Side { expr: Expr::Product(_), .. }));
        let footing = match footing {
            _ if is_of_each => Footing::Idle,
            Footing::Firm if is_listed => Footing::Shaky,
            footing => footing,
        };
        let expr = match right.says {
            Says::Expr(expr) => expr,
            Says::List(items) if joint.relation != Relation::Equal => {
                return self.against_each(joint, items, right.span);
            }
            Says::List(items) => sum(items),
            Says::Remainder(times, left) => {
                return self.remainder(times, left, right.span, footing);
            }
            _ => return self.mention(right),
        };
        let side = side(expr, right.span)?;
        let Some(left) = self.last_side() else { return Ok(()) };
        if left.stands(joint.relation, &side) {
            self.push(joint.relation, side, right.label);
            return Ok(());
        }
        if let Some(second) = self.second_reading(left, joint, &side, right.label.as_ref()) {
            self.take_second_reading(second, joint, side, right.label);
            return Ok(());
        }
        match footing.max(self.footing_of(left, joint, &side, right.label.as_ref())) {
            Footing::Firm => self.push(joint.relation, side, right.label),
            footing if self.is_queried(footing, left, &side) => {
                self.heard.working.may_be_misread |= footing == Footing::Idle;
                self.heard.working.manner = Manner::InPart;
                self.push(joint.relation, side, right.label);
            }
            _ => {
                self.heard.excused += 1;
                self.heard.working.manner = Manner::InPart;
                self.start(side, right.label);
                if joint.relation == Relation::Equal {
                    self.keep_outcome(
                        if right.is_fragment { Role::Part } else { Role::Told },
                        None,
                    );
                }
            }
        }
        Ok(())
    }

    /// Whether a false link that may be misread is asked about. If guesses at a total or a
    /// comparison were passed over, the lucky one would stand.
    fn is_queried(&self, footing: Footing, left: &Side, right: &Side) -> bool {
        match self.task {
            Task::Claims => footing == Footing::Shaky,
            Task::Round(_) => {
                let is_whole = |side: &Side| matches!(side.expr, Expr::Whole(_));
                footing == Footing::Shaky || !(is_whole(left) && is_whole(right))
            }
            Task::Problem(problem) => problem
                .compared()
                .is_some_and(|(a, b)| [(a, b), (b, a)].contains(&(&left.expr, &right.expr))),
        }
    }

    fn push(&mut self, relation: Relation, right: Side, label: Option<Label>) {
        let keeps_outcomes = relation == Relation::Equal && self.problem().is_some();
        let work = self.last_side().filter(|_| keeps_outcomes).map(|left| left.expr.clone());
        let is_first = self
            .heard
            .working
            .chains
            .last()
            .is_some_and(|chain| chain.steps.is_empty() && !chain.is_from_task);
        if let Some(left) = work.as_ref().filter(|_| is_first) {
            // It stood alone until now.
            let stated =
                self.heard.outcomes.pop_if(|last| last.expr == *left && last.work.is_none());
            let role = stated.map_or(Role::Worked, |stated| {
                if stated.role == Role::Answer { Role::Answer } else { Role::Worked }
            });
            if left.is_single() {
                self.keep_outcome(role, Some(right.expr.clone()));
            }
        }
        if let Some(chain) = self.chains().last_mut() {
            chain.steps.push((relation, right));
        }
        (self.told, self.is_lost, self.label) = (None, false, label);
        if keeps_outcomes {
            self.keep_outcome(Role::Worked, work);
        }
    }

    /// How far a false link is likely to be a misreading, going by its two sides alone.
    fn footing_of(
        &self,
        left: &Side,
        joint: Joint,
        right: &Side,
        label: Option<&Label>,
    ) -> Footing {
        let is_whole = |side: &Side| matches!(side.expr, Expr::Whole(_));
        let is_renaming = joint.voice != Voice::Typed
            && joint.relation == Relation::Equal
            && left.expr.is_single()
            && right.expr.is_single();
        let is_flip = left
            .value
            .as_ref()
            .zip(right.value.as_ref())
            .is_some_and(|(a, b)| a * b == Number::ONE);
        let whole = self.problem().and_then(Problem::whole);
        match self.task {
            _ if [self.label.as_ref(), label].contains(&Some(&Label::Several)) => Footing::Idle,
            Task::Claims => Footing::Firm,
            _ if self.is_signs() => Footing::Firm,
            Task::Problem(_) if gives_a_part(left, right) => Footing::Idle,
            // "Flip 4 and you get 1/2 x 1/4"
            Task::Problem(_) if joint.voice != Voice::Typed && is_put_into(left, right) => {
                Footing::Idle
            }
            // The word after the number may have been a verb: "6 flipped is 1/6".
            _ if left.expr.is_single() && matches!(self.label, Some(Label::Noun(_))) => {
                Footing::Shaky
            }
            _ if !is_renaming => Footing::Firm,
            // "The 3 becomes 15", "a quarter is 7", and "6 turns into 1/6" speak of tops, bottoms
            // and flips.
            _ if is_whole(left) && is_whole(right) => Footing::Idle,
            Task::Problem(_)
                if is_flip || whole.is_none() && (is_whole(left) || is_whole(right)) =>
            {
                Footing::Idle
            }
            _ => Footing::Firm,
        }
    }

    /// "3/4 is more than 1/2 and 1/3": than their sum if that is so, and else than each.
    fn against_each(&mut self, joint: Joint, items: Vec<Expr>, span: Span) -> Done {
        let Some(left) = self.last_side().cloned() else { return Ok(()) };
        let total = side(sum(items.clone()), span)?;
        let items =
            items.into_iter().map(|item| side(item, span)).collect::<Result<Vec<_>, _>>()?;
        if left.stands(joint.relation, &total)
            || !items.iter().all(|item| left.stands(joint.relation, item))
        {
            self.push(joint.relation, total, None);
            return Ok(());
        }
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.start(left.clone(), None);
            }
            self.push(joint.relation, item, None);
        }
        Ok(())
    }

    /// "20 ÷ 6 is 3 remainder 2" claims that 20 is 3 x 6 + 2.
    fn remainder(&mut self, times: Number, left: Number, span: Span, footing: Footing) -> Done {
        let division = self.last_side().and_then(|side| side.expr.as_division());
        let Some((whole, by)) = division else { return Ok(()) };
        let lots =
            Expr::product([times, by].map(|factor| (Op::Multiply, Expr::Whole(factor))).into());
        let (whole, back) =
            (side(Expr::Whole(whole), span)?, side(Expr::added([lots, Expr::Whole(left)]), span)?);
        self.heard.has_remainder = true;
        self.chains().pop_if(|chain| chain.steps.is_empty());
        self.heard.outcomes.pop_if(|last| !last.expr.is_single());
        if footing == Footing::Firm || whole.value == back.value {
            self.chains()
                .push(Chain { steps: vec![(Relation::Equal, whole)], ..Chain::starting_at(back) });
        }
        self.told = Some(Vec::new());
        Ok(())
    }
}

impl Topic {
    /// How a number counts that is only said to be this.
    fn role(self) -> Role {
        match self {
            Self::Answer => Role::Answer,
            Self::It | Self::There | Self::Unsaid => Role::Stated,
            Self::That | Self::Same | Self::Them | Self::Each => Role::Told,
            Self::Top | Self::Bottom | Self::TopAndBottom => Role::Part,
        }
    }
}
