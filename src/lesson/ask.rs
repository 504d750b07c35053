//! `ask`: turns the next move of a sample game into a question for the student.

use std::sync::Arc;

use crate::engine::{Action, Command, Engine, Refusal, Sender};
use crate::exercise::{BestMove, Exercise, Given, Key, Question, Wording};
use crate::games::frax::Phase;
use crate::number::Number;
use crate::proof::{Judgement, Task, Verdict};
use crate::syntax::{Message, Text, message};
use crate::words::Words;

/// The question for `model`, a legal line in the game that `engine` holds. Also returns who is asked.
pub(super) fn question(engine: &Engine, model: &str) -> Option<(String, Exercise)> {
    let (named, model) = engine.scope().split_speaker(Text::new(model));
    let (seat, players, model) = (named.or(engine.mover())?, engine.players()?, model.text);
    let name = players.get(seat)?.name.clone();
    let as_them = format!("Now you are {name}.");
    let says = if name.eq_ignore_ascii_case("you") { Vec::new() } else { vec![as_them] };
    let exercise = if let Some(puzzle) = engine.rack(Some(seat)) {
        Exercise::new("", Arc::new(BestMove::as_good_as(model, puzzle, players)?))
    } else {
        let as_good = FraxMove { engine: engine.clone(), seat, model: model.to_owned() };
        match (engine.open_proof(), as_good.after(model).ok()?) {
            (Some((round, working)), (_, Some(Verdict::Correct)))
                if !model.eq_ignore_ascii_case("accept") =>
            {
                Exercise { working, ..Task::from(round).into() }
            }
            _ => Exercise::new("", Arc::new(as_good)),
        }
    };
    Some((name, Exercise { says: says.into_iter().map(Into::into).collect(), ..exercise }))
}

/// Any move in FRAX short of a whole proof. It is tried out on a copy of the game.
struct FraxMove {
    engine: Engine,
    seat: usize,
    model: String,
}

impl FraxMove {
    /// The game after `answer`, and how any proof then stands.
    fn after(&self, answer: &str) -> Result<(Engine, Option<Verdict>), Refusal> {
        let mut engine = self.engine.clone();
        let command = engine.read(answer)?;
        let gives_up =
            matches!(command, Command::Act(_, Action::Next | Action::Done | Action::Accept));
        if gives_up && !answer.trim().eq_ignore_ascii_case(&self.model) {
            return Err(Refusal::illegal(self.wording().instruction));
        }
        let reply = engine.obey(Sender::Seat(self.seat), &command)?;
        if engine.moves_made() == self.engine.moves_made() {
            return Err(Refusal::illegal(self.wording().instruction));
        }
        Ok((engine, reply.standing.map(|standing| standing.verdict)))
    }

    /// `answer` without any reason that follows a card's move.
    fn move_in<'a>(&self, answer: &'a str) -> &'a str {
        let words = Words::of(answer);
        let openings =
            words.splits().map(|it| it.answer).filter(|_| self.engine.open_proof().is_none());
        [answer].into_iter().chain(openings).find(|it| self.after(it).is_ok()).unwrap_or(answer)
    }

    /// What the asked player stands to score, once every card is down and they could see them all.
    fn winnings(&self, after: &Engine) -> Option<Number> {
        let (before, game) = (self.engine.frax()?, after.frax()?);
        let round = game.to_prove().filter(|_| {
            game.phase == Phase::Calling && before.phase != Phase::Calling && !before.is_secret()
        })?;
        Some(
            round
                .bids
                .get(self.seat)
                .filter(|_| round.order().is_le())
                .map_or(Number::ZERO, |bid| bid.value.clone()),
        )
    }

    fn judge(&self, answer: &str) -> Result<Judgement, Refusal> {
        let ((own, verdict), (model, _)) = (self.after(answer)?, self.after(&self.model)?);
        if let Some((round, working)) = self.engine.open_proof() {
            let task = Task::from(round);
            let so_far = working.with(answer, &task).map(|working| working.judge(&task));
            if let Some(wrong) = so_far.ok().filter(|judgement| judgement.verdict == Verdict::Wrong)
            {
                return Ok(wrong);
            }
            let moves_on = |line: &str| {
                working.with(line, &task).is_ok_and(|it| it.has_a_new_step_about(&task))
            };
            if moves_on(&self.model) && !moves_on(answer) && verdict != Some(Verdict::Correct) {
                return Ok(Judgement::plain(
                    Verdict::Incomplete,
                    "Give a step that uses the bids.",
                ));
            }
        }
        let (verdict, message) = match (self.winnings(&own), self.winnings(&model)) {
            _ if verdict == Some(Verdict::Wrong) => {
                (Verdict::Wrong, "That call is not right. Look at the cards again.")
            }
            (Some(own), Some(model)) if own < model && own.is_zero() => {
                (Verdict::Wrong, "Then the bids pass the GOAL, and nobody scores. Try another.")
            }
            (Some(own), Some(model)) if own < model => {
                (Verdict::Wrong, "That scores, but you can win more. Try another.")
            }
            (Some(_), Some(_)) => (Verdict::Correct, "Yes, that is a good choice."),
            _ if verdict.is_some() => (Verdict::Correct, "Yes, that is right."),
            _ => (Verdict::Correct, "That is a fair choice."),
        };
        Ok(Judgement::plain(verdict, message.to_owned()))
    }
}

impl Question for FraxMove {
    fn wording(&self) -> Wording {
        let Some(game) = self.engine.frax() else { return Wording::default() };

        let face_up =
            game.to_prove().filter(|round| game.bids_are_face_up() && !round.bids.is_empty());
        let table = face_up
            .map(|round| Given::Round { goal: round.goal, bids: round.bids })
            .or(game.goal.as_ref().map(|goal| Given::Goal(goal.clone())));
        let hand = Some(&game.seats[self.seat].hand)
            .filter(|hand| !hand.is_empty() && game.phase != Phase::Calling);
        let given = table.into_iter().chain(hand.map(|hand| Given::Hand(hand.clone()))).collect();
        let instruction = match self.engine.open_proof() {
            Some((_, working)) if working.call.is_some() => "What comes next in showing why?",
            Some(_) => "What is your call: score or no score?",
            None => self.engine.how_to(),
        };
        Wording { given, instruction: instruction.into(), touch: None }
    }

    fn mark(&self, answer: &str) -> Judgement {
        self.judge(self.move_in(answer)).unwrap_or_else(|refusal| {
            Judgement::plain(
                if refusal.is_unreadable() { Verdict::Unreadable } else { Verdict::Wrong },
                refusal.message,
            )
        })
    }

    fn key(&self) -> Option<Key> {
        Some(Key {
            answer: self.model.clone(),

            conclusion: message!(
                "One good answer is: {model}",
                model = Message::prose(&self.model)
            ),
            ..Key::default()
        })
    }

    fn hints(&self) -> Vec<Message> {
        vec!["Add up the bids that you can see. How much of the GOAL is left?".into()]
    }

    fn choices(&self) -> Vec<String> {
        let actions = self.engine.view(Some(self.seat)).actions;
        let moves =
            actions.iter().filter(|action| matches!(action, Action::Card(_) | Action::Call(_)));
        moves.map(|action| action.line(self.engine.players())).collect()
    }

    fn is_illegal(&self, answer: &str) -> bool {
        self.after(self.move_in(answer)).is_err()
    }
}
