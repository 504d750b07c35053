//! An argument about a round, read against the cards and the GOAL.

mod comparisons;
mod conclusions;
mod equations;
mod fillings;
mod gaps;
mod mentions;
mod moves;
mod open_comparisons;
mod pieces;
mod rereading;
mod scale;
mod supposing;

use pieces::{Item, Pieces};
use scale::Scale;

use super::ledger::side;
use super::{Ledger, Taken};
use crate::number::Number;
use crate::proof::Round;
use crate::proof::link::{Origin, Side};
use crate::syntax::{Call, Cause, Expr, ReadError, Relation, Span};
use crate::words::{
    Cards, Hedge, Hole, Joint, Manner, Phrase, Predicate, Says, Statement, Term, Voice, Which,
};

/// What has been said of a round so far.
struct RoundReader<'a> {
    round: &'a Round,
    text: &'a str,
    ledger: Ledger,
    cards: Vec<Item>,
    goal: Item,
    pieces: Pieces,
    scale: Option<Scale>,
    /// What has been mentioned since the last claim.
    loose: Vec<Item>,
    /// What the last claim came to: its result, or what it compared.
    focus: Vec<Item>,
    /// What the last claim started from.
    spoken_of: Vec<Item>,
    /// The right side of the last claim.
    last: Option<Item>,
    /// What each sum came to.
    results: Vec<Item>,
    /// Each number that is accounted for.
    known: Vec<Item>,
    /// What is left to fill.
    room: Option<Item>,
    /// The amounts whose gaps have been measured.
    measured: Vec<Item>,
    /// What each card became when a piece was moved.
    moved: Vec<(Item, Item)>,
    /// Numbers that were added up though they are no cards, and so stand in for some.
    imagined: Vec<Item>,
    /// How each card stands to the number that it is being rounded to.
    rounding: Option<Relation>,
    is_supposing: bool,
    /// Something was only roughly said since the last claim, so the next total is a rough one too.
    is_estimating: bool,
    /// "So" came just before.
    is_concluding: bool,
    /// The GOAL has been mentioned since the last claim.
    is_about_the_goal: bool,
    /// A bare count may be of the last fraction's pieces: "7/6, and that's 1 too many".
    is_a_gap_due: bool,
    /// Words were passed over since the last claim.
    is_lost: bool,
    /// How many numbers have stood by themselves.
    mentioned: usize,
    stranded: usize,
    idle: usize,
    excused: usize,
}

pub(super) fn read(
    statements: Vec<Statement>,
    ledger: Ledger,
    round: &Round,
    text: &str,
) -> Result<Taken, ReadError> {
    let mut table = RoundReader::new(ledger, round, text);
    if !table.ledger.is_signs() {
        table.scale = Scale::of(&statements, round, &table.ledger.working);
    }
    table.take_call(&statements)?;
    let is_only_a_call = table.is_only_a_call(&statements);
    for (at, statement) in statements.iter().enumerate().filter(|_| !is_only_a_call) {
        table.take(statement, statements.get(at + 1))?;
        table.is_concluding = matches!(statement.says, Says::So);
        table.ledger.trace(statement.span);
        table.ledger.working.check_size()?;
    }
    let RoundReader { ledger, stranded, idle, excused, .. } = table;
    Ok(Taken { working: ledger.working, stranded, idle, excused })
}

impl<'a> RoundReader<'a> {
    fn new(ledger: Ledger, round: &'a Round, text: &'a str) -> Self {
        let pieces = Pieces::dealt(round);
        let goal = Item { expr: round.goal.face.clone(), value: round.goal.value.clone() };
        let earlier: Vec<_> = ledger
            .working
            .links()
            .filter(|link| link.holds())
            .filter_map(|link| {
                Some((
                    Item::of(link.left.expr.clone())?,
                    link.relation,
                    Item::of(link.right.expr.clone())?,
                ))
            })
            .collect();
        let mut this = Self {
            round,
            text,
            cards: pieces.all(),
            known: pieces.all(),
            goal,
            pieces,
            scale: None,
            loose: Vec::new(),
            focus: Vec::new(),
            spoken_of: Vec::new(),
            last: None,
            results: Vec::new(),
            room: None,
            measured: Vec::new(),
            moved: Vec::new(),
            imagined: Vec::new(),
            rounding: None,
            is_concluding: false,
            is_supposing: false,
            is_estimating: false,
            is_about_the_goal: false,
            is_a_gap_due: false,
            is_lost: false,
            mentioned: 0,
            stranded: 0,
            idle: 0,
            excused: 0,
            ledger,
        };
        earlier.into_iter().for_each(|(left, relation, right)| this.follow(&left, relation, right));
        this
    }

    /// A call that is said outright stands. Failing that, "it's too much" at the end is one.
    fn take_call(&mut self, statements: &[Statement]) -> Result<(), ReadError> {
        let is_said = |it: &&Statement| matches!(it.says, Says::Call(_)) || statements.len() == 1;
        let made = self.ledger.working.call.or(self.round.call);
        let mut call = made;
        for (said, span) in
            statements.iter().filter(is_said).filter_map(|it| Some((it.says.call()?, it.span)))
        {
            let earlier = call.unwrap_or(said);
            let clash = made.map_or(Cause::CallsDisagree(earlier, said), Cause::CallStands);
            call = Some(earlier.joined_with(said).ok_or(clash.at(span))?);
            self.ledger.working.call = call;
        }
        // After a supposition, "it's less" is about the card.
        if call.is_none() && !statements.iter().any(|it| matches!(it.says, Says::Suppose)) {
            let is_a_verdict = |it: &&Statement| {
                matches!(it.says, Says::PossibleCall(_) | Says::About(_, Predicate::Fits(false)))
            };
            let ends = statements
                .last()
                .into_iter()
                .chain(statements.iter().rfind(is_a_verdict))
                .chain(statements.first());
            let implied = ends.into_iter().find_map(|it| it.says.call());
            self.ledger.working.call =
                implied.map(|call| if call == Call::Less { Call::Score } else { call });
        }
        Ok(())
    }

    /// Where one bid is all of the GOAL, "it's over the goal" would show why, and so may "it's the
    /// goal" where they all are. But those could be said of any round, unless they point at a card.
    fn is_only_a_call(&self, statements: &[Statement]) -> bool {
        let is_vague = |phrase: &Phrase| match &phrase.term {
            Term::Cards(Cards { which: Which::Any, count }) => *count != Some(1),
            Term::Cards(Cards { which: Which::Smallest | Which::Other, .. }) => true,
            term => matches!(term, Term::Hole(_) | Term::Combined(..)),
        };
        (self.round.order().is_eq() || self.cards.iter().any(|card| card.value == self.goal.value))
            && self.cards.len() > 1
            && self.ledger.working.chains.is_empty()
            && statements.iter().flat_map(Statement::phrases).all(is_vague)
    }

    fn take(&mut self, statement: &Statement, next: Option<&Statement>) -> Result<(), ReadError> {
        let Statement { says, span } = statement;
        match says {
            Says::About(subject, Predicate::Stands(joint, object))
                if joint.voice == Voice::Typed =>
            {
                self.typed(subject, *joint, object)?
            }
            Says::About(subject, Predicate::Open(joint))
                if joint.voice == Voice::Typed
                    && self.ledger.is_signs()
                    && subject.hole() == Some(Hole::Unsaid) =>
            {
                return Err(Cause::MissingAfter(span.text_in(self.text).to_owned()).at(*span));
            }
            Says::About(subject, predicate) => {
                self.check_values(subject, *span)?;
                self.about(subject, predicate, *span)?
            }
            Says::Move { size, from, to } => self.move_piece(size, from.as_deref(), to.as_deref()),
            Says::Suppose => self.is_supposing = true,
            Says::But => self.is_supposing = false,
            Says::PassedOver => self.is_lost = true,
            Says::Or => {
                // "15/6, or 2 3/6" is one number said twice.
                let again = next.and_then(|it| it.phrases().next()?.written()?.value().ok());
                let is_the_same =
                    again.is_some() && again.as_ref() == self.last.as_ref().map(|it| &it.value);
                self.ledger.working.is_rough |=
                    !self.ledger.is_signs() && self.loose.is_empty() && !is_the_same
            }
            Says::Hedged(hedge, about) => self.hedged(*hedge, about.as_deref()),
            Says::Call(_)
            | Says::PossibleCall(_)
            | Says::Scale(_)
            | Says::Because
            | Says::IsTheAnswer
            | Says::So => {}
        }
        Ok(())
    }

    /// Refuses a number that is too big to work out.
    fn check_values(&self, phrase: &Phrase, span: Span) -> Result<(), ReadError> {
        phrase
            .items()
            .iter()
            .filter_map(Phrase::written)
            .try_for_each(|it| side(it.clone(), span).map(drop))
    }

    fn about(
        &mut self,
        subject: &Phrase,
        predicate: &Predicate,
        span: Span,
    ) -> Result<(), ReadError> {
        match predicate {
            Predicate::Nothing => self.mention(subject),
            Predicate::Stands(joint, object) => {
                self.check_values(object, span)?;
                self.stands(subject, *joint, object)
            }
            Predicate::Open(joint) => self.open_comparison(subject, *joint),
            Predicate::Gap { size, target, way } => {
                self.gap(subject, size, target.as_deref(), *way)
            }
            Predicate::Leaves(size) => self.leaves(subject, size),
            Predicate::Splits(pieces) => self.split(subject, pieces),
            Predicate::Likewise => self.likewise(subject),
            Predicate::Fits(does) => self.fits(subject, *does),
            Predicate::Rounded(way) => {
                self.rounding = Some(*way);
                self.mention(subject);
            }
        }
        Ok(())
    }

    fn stands(&mut self, subject: &Phrase, joint: Joint, object: &Phrase) {
        self.introduce(subject);
        self.is_about_the_goal |= subject.hole() == Some(Hole::Goal) && object.written().is_none();
        let is_a_whole = || self.amounts(object).first().is_some_and(|it| it.value == Number::ONE);
        match joint.relation {
            Relation::Equal => self.equation(subject, joint, object),
            // "3/4 isn't a whole"
            Relation::Differs
                if joint.voice != Voice::Typed
                    && is_a_whole()
                    && (!subject.is_a_pronoun() || subject.hole() == Some(Hole::That))
                    && self.amounts(subject).first().is_none_or(|it| it.value <= Number::ONE) =>
            {
                self.comparison(subject, Joint { relation: Relation::Less, ..joint }, object)
            }
            Relation::Differs if joint.voice != Voice::Typed => self.mention(subject),
            _ => self.comparison(subject, joint, object),
        }
    }

    /// A relation in signs. Between two written amounts it is taken as it stands, unless they count
    /// parts. One that opens a line goes on from the line before, or from the bids.
    fn typed(&mut self, subject: &Phrase, joint: Joint, object: &Phrase) -> Result<(), ReadError> {
        let goes_on = subject.hole() == Some(Hole::Previous)
            || subject.hole() == Some(Hole::Unsaid)
                && self.ledger.is_signs()
                && !self.is_concluding;
        let named = |phrase: &Phrase| match &phrase.term {
            Term::Written(operand) => Some(operand.expr.clone()),
            Term::List(_) | Term::Cards(_) => None,
            Term::Hole(Hole::Unsaid) => None,
            term if !matches!(term.hole(), Some(Hole::Goal | Hole::Total))
                && !self.ledger.is_signs() =>
            {
                None
            }
            _ => self.amounts(phrase).first().map(|item| item.expr.clone()),
        };
        let left = match goes_on {
            true => Some(self.ledger.last().map_or(&self.round.sum, |last| &last.expr).clone()),
            false => named(subject),
        };
        let is_counted = |phrase: &Phrase| {
            phrase.written().is_some()
                && self.amounts(phrase).first().is_some_and(|it| Some(&it.expr) != phrase.written())
        };
        let (Some(left), Some(right), false) =
            (left, named(object), is_counted(subject) || is_counted(object))
        else {
            self.check_values(subject, subject.span)?;
            self.check_values(object, object.span)?;
            self.stands(subject, joint, object);
            return Ok(());
        };
        let (left, right) = (side(left, subject.span)?, side(right, object.span)?);
        let is_true = left.stands(joint.relation, &right);
        let is_sure = self.ledger.is_signs() || self.is_plainly_typed(subject, object, &left);
        if !is_true
            && (!is_sure || !self.ledger.is_signs() && right.expr.is_rounded_from(&left.expr))
        {
            self.stands(subject, joint, object);
            return Ok(());
        }
        if is_true && !self.ledger.is_signs() {
            self.introduce(subject);
        }
        if let (true, Some(a), Some(b)) =
            (is_true, Item::of(left.expr.clone()), Item::of(right.expr.clone()))
        {
            self.follow(&a, joint.relation, b);
        }
        if !goes_on || self.ledger.last().is_none() {
            self.ledger.start(left, if goes_on { Origin::Task } else { Origin::Written });
        }
        self.ledger.go_on(joint.relation, right);
        Ok(())
    }

    /// Whether nothing in the words round a typed relation could change what its sides are.
    fn is_plainly_typed(&self, subject: &Phrase, object: &Phrase, left: &Side) -> bool {
        let runs_on = object
            .written()
            .and_then(Expr::first_number)
            .is_some_and(|it| it.value().ok() == left.value);
        let is_plain =
            |phrase: &Phrase| !phrase.is_fragment && !phrase.is_added && !phrase.is_counted;
        let is_settled = self.scale.is_none() && self.rounding.is_none() && !self.is_supposing;
        is_plain(subject)
            && is_plain(object)
            && is_settled
            && !runs_on
            && (self.loose.is_empty() || !left.expr.is_single())
    }

    /// Makes a true claim.
    fn claim(&mut self, left: Item, relation: Relation, right: Item) {
        self.claim_suppositions_in(&left);
        self.ledger.working.is_scaled |=
            self.is_a_count(&right) && self.scale.as_ref().is_some_and(|it| it.is_a_thing);
        self.ledger.link(left.clone().into(), relation, right.clone().into());
        self.follow(&left, relation, right);
    }

    /// Brings what "it" and "that" may be up to date with a true link.
    fn follow(&mut self, left: &Item, relation: Relation, right: Item) {
        let is_a_difference = matches!(left.expr, Expr::Sum(_)) && left.terms().len() == 1;
        if relation == Relation::Equal
            && left.terms().len() > 1
            && self.pieces.find(&left.terms()).is_none()
        {
            self.imagined = left.terms();
        }
        if left.expr != self.round.sum || relation == Relation::Equal {
            self.pieces.follow(left, relation, &right);
        }
        self.spoken_of = left.terms();
        match relation {
            Relation::Equal if is_a_difference => self.room = Some(right.clone()),
            Relation::Equal if self.spoken_of.len() > 1 => self.results.push(right.clone()),
            _ => {}
        }
        self.focus = if relation == Relation::Equal { right.terms() } else { left.terms() };
        self.known.extend(left.terms().into_iter().chain(right.terms()));
        (self.last, self.is_lost, self.is_about_the_goal) = (Some(right), false, false);
        self.is_estimating &= relation != Relation::Equal;
        self.loose.clear();
    }

    /// Keeps a false claim, to be shown back. It is `is_sure` if no hole in it was filled by a guess.
    fn doubt(&mut self, left: Item, relation: Relation, right: Item, is_sure: bool) {
        let origin = if is_sure { Origin::Said } else { Origin::Guessed };
        self.ledger.doubt(left.into(), relation, right.clone().into(), origin);
        self.focus = vec![right.clone()];
        self.known.push(right.clone());
        self.last = Some(right);
        self.loose.clear();
    }

    fn hedged(&mut self, hedge: Hedge, about: Option<&Phrase>) {
        let is_near_the_goal = |item: &Item| {
            item.value == self.goal.value || item.expr.is_rounded_from(&self.goal.expr)
        };
        let amounts = about.map(|it| self.amounts(it)).unwrap_or_default();
        if amounts.iter().any(is_near_the_goal)
            && (matches!(hedge, Hedge::Required | Hedge::Denied)
                || amounts.iter().all(|it| it.value != self.goal.value))
        {
            return self.set_beside_the_goal(amounts.first());
        }
        if hedge == Hedge::Rough {
            (self.ledger.working.is_rough, self.is_estimating) = (true, true);
            (self.loose, self.focus) = (Vec::new(), Vec::new());
        }
        self.ledger.working.manner = self.ledger.working.manner.max(Manner::Understood);
    }
}
