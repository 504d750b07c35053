//! Calls in FRAX: their proofs, how each ends, and the settling of the round.

use super::Turn;
use super::frax::FraxBoard;
use crate::engine::feedback::mark_links;
use crate::engine::{Body, Refusal, Tone};
use crate::games::frax::Phase;
use crate::proof::{Fault, Headway, Round, Solution, Standing, Task, Verdict, Working};
use crate::syntax::{Keyword, Text, counted};

#[derive(Clone)]
pub(super) struct OpenCall {
    pub(super) seat: usize,
    pub(super) working: Working,
}

impl FraxBoard {
    /// While calls are open: the round, and the working of any open call.
    pub(in crate::engine) fn open_proof(&self) -> Option<(Round, Working)> {
        Some((
            self.round().ok()?,
            self.call.as_ref().map(|call| call.working.clone()).unwrap_or_default(),
        ))
    }

    pub(in crate::engine) fn caller(&self) -> Option<usize> {
        self.call.as_ref().map(|call| call.seat)
    }

    fn round(&self) -> Result<Round, Refusal> {
        let round = self.game.to_prove().filter(|_| self.game.phase == Phase::Calling);
        round.ok_or_else(|| self.breaks("Calls come when all the cards are down."))
    }

    /// Takes a call, or a line of its proof.
    pub(super) fn prove(
        &mut self,
        speaker: Option<usize>,
        text: Text<'_>,
        turn: &mut Turn<'_>,
    ) -> Result<(), Refusal> {
        let task = Task::from(self.round()?);
        let so_far = self.call.as_ref().map(|call| call.working.clone()).unwrap_or_default();
        let mut working = text.read(|text| so_far.with(text, &task))?;
        let seat = self.speaker_of_proof(speaker, turn)?;
        let call = working
            .call
            .ok_or(Refusal::illegal("Make your call first: score or no score. Then show why."))?;
        let fault = working.first_fault(&task).map(|(_, fault)| fault);
        let query = fault.filter(Fault::is_excusable).map(|fault| fault.query().clone());
        if query.is_some() {
            working.keep_true_start();
        }
        turn.write_move(seat, text.text.trim());
        if self.call.is_none() {
            turn.out.say(Tone::Plain, format!("{} called {call}!", turn.players[seat].name));
        }
        let slip = mark_links(&working, so_far.link_count(), &task, turn.out);
        let query = query.map(|query| {
            Headway::Open(format!("{query} This costs you nothing: type that step again.").into())
        });
        match slip.map_or_else(|| Ok(query.unwrap_or_else(|| working.headway(&task))), Err) {
            Err(standing) => self.end_call(seat, standing, turn),
            Ok(Headway::Done(_)) => self.end_call(seat, Verdict::Correct.into(), turn),
            Ok(Headway::Refuted(message)) => {
                turn.out.say(Tone::Problem, message);
                self.end_call(seat, Verdict::Wrong.into(), turn);
            }
            Ok(Headway::Open(question)) => {
                turn.out.say(Tone::Question, question);
                turn.out.standing = Some(Verdict::Incomplete.into());
                self.call = Some(OpenCall { seat, working });
            }
        }
        Ok(())
    }

    fn speaker_of_proof(&self, speaker: Option<usize>, turn: &Turn<'_>) -> Result<usize, Refusal> {
        match (speaker, self.caller(), turn.players.people().as_slice()) {
            (Some(seat), Some(caller), _) if seat != caller => Err(Refusal::illegal(format!(
                "{} call is still open. It ends with its proof, or with done.",
                turn.players[caller].owning()
            ))),
            (_, Some(caller), _) => Ok(caller),
            (Some(seat), ..) | (None, _, &[seat]) => {
                self.game.check_may_call(seat).map(|()| seat).map_err(|rule| {
                    Refusal::illegal(format!("{rule} Let another player call, or type next."))
                })
            }
            (None, ..) => Err(Refusal::illegal(format!(
                "Who is calling? Start with your name, like {}: score",
                turn.players[0].name
            ))),
        }
    }

    /// `done`, `accept`, `next` and `start again`.
    pub(super) fn end_or_clear(
        &mut self,
        speaker: Option<usize>,
        keyword: Keyword,
        turn: &mut Turn<'_>,
    ) -> Result<(), Refusal> {
        let round = self.round()?;
        let Some(OpenCall { seat: caller, working }) = self.call.clone() else {
            return if keyword == Keyword::Next {
                self.next(round, turn)
            } else {
                Err(self.breaks("No call is open."))
            };
        };
        let is_right = working.call.is_some_and(|call| round.is_right(call));
        let unshown = Standing::from(if is_right { Verdict::Incomplete } else { Verdict::Wrong });
        let seat = speaker.unwrap_or(caller);
        match keyword {
            Keyword::Next => {
                self.end_call(caller, unshown, turn);
                return self.next(round, turn);
            }
            Keyword::Accept if seat == caller || !turn.players[seat].is_person() => {
                return Err(Refusal::illegal(
                    "Only another person at the table can accept a spoken argument, with their \
                     name first. Or type your working.",
                ));
            }
            Keyword::Accept => {
                turn.write_move(seat, keyword.word());
                self.end_call(
                    caller,
                    if is_right { Verdict::Correct.into() } else { unshown },
                    turn,
                );
            }
            _ if seat != caller => {
                return Err(Refusal::illegal(format!(
                    "Only the caller can say {}. Anyone can say next.",
                    keyword.word()
                )));
            }
            Keyword::Done => {
                turn.write_move(seat, keyword.word());
                self.end_call(caller, unshown, turn);
            }
            _ => {
                turn.write_move(seat, keyword.word());
                self.call = Some(OpenCall { seat, working: working.call_alone() });
                turn.out.say(Tone::Plain, "Your working is cleared. Your call stands.");
            }
        }
        Ok(())
    }

    /// No person is calling, so a computer does, if one is at the table.
    fn next(&mut self, round: Round, turn: &mut Turn<'_>) -> Result<(), Refusal> {
        turn.write(Keyword::Next.word());
        let computers: Vec<usize> =
            (0..turn.players.len()).filter(|seat| !turn.players[*seat].is_person()).collect();
        let in_turn = computers
            .iter()
            .cycle()
            .skip(self.computer_calls % computers.len().max(1))
            .take(computers.len());
        let caller = in_turn.copied().find(|seat| self.game.check_may_call(*seat).is_ok());
        let call = round.true_call();
        match caller.and_then(|seat| Some((seat, Solution::of(&round.into())?))) {
            Some((seat, solution)) => {
                self.computer_calls += 1;
                turn.out.say(Tone::Plain, format!("{} called {call}!", turn.players[seat].name));
                turn.out.show(Body::Text(Tone::Maths, solution.in_one_line().to_string()));
                self.end_call(seat, Verdict::Correct.into(), turn);
            }
            None => self.settle(turn),
        }
        Ok(())
    }

    fn end_call(&mut self, seat: usize, standing: Standing, turn: &mut Turn<'_>) {
        self.call = None;
        turn.out.standing = Some(standing);
        turn.out.is_final |= self.game.rules.cards != crate::games::frax::Cards::Paper;
        let player = &turn.players[seat];
        if standing.verdict == Verdict::Correct {
            let bonus = self.game.reward(seat);
            turn.out.say(
                Tone::Success,
                format!("{} showed it, and won a BONUS card worth {}.", player.name, bonus.mixed()),
            );
            return self.settle(turn);
        }
        let penalty = self.game.penalise(seat);
        // Whether the call was right stays unsaid, or the next caller would know.
        let mut news = format!("{} call was not shown.", player.owning());
        if penalty.cards > 0 {
            news += &format!(" That costs {}.", counted(penalty.cards, "BONUS card"));
        }
        if penalty.rounds_out > 0 {
            news += &format!(
                " That is two in a row, so no calling for {}.",
                counted(penalty.rounds_out, "round")
            );
        }
        turn.out.say(Tone::Problem, news);
    }

    fn settle(&mut self, turn: &mut Turn<'_>) {
        self.last_round = self.game.to_prove();
        if let Some(round) = &self.last_round {
            let result =
                if round.order().is_le() { "so everyone scores" } else { "so nobody scores" };
            turn.out.say(
                Tone::Plain,
                format!(
                    "The bids make {} and the GOAL is {}, {result}.",
                    round.total.mixed(),
                    round.goal
                ),
            );
        }
        self.game.settle();
        self.show_scores(turn);
        self.record_deal(turn);
        if let Some(winners) = self.game.winners() {
            turn.announce_winners(&winners);
        }
    }
}
