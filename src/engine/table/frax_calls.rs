//! Calls in FRAX: who may make one, and its proof.

use super::frax_board::{FraxBoard, OpenCall};
use super::turn::{Mode, Taken, Turn};
use super::working_line::as_working;
use crate::engine::action::Action;
use crate::engine::event::{Body, Proof, Reply, Tone, Undo};
use crate::engine::feedback::{mark_links, show_supplied};
use crate::engine::refusal::Refusal;
use crate::games::frax::Phase;
use crate::proof::{Fault, Headway, Round, Standing, Task, Verdict, Working};
use crate::syntax::{Cause, Keyword, Message, Relation, Text, message};

impl FraxBoard {
    pub(super) fn round(&self) -> Result<Round, Refusal> {
        let (round, _) = self
            .open_proof()
            .ok_or_else(|| self.breaks("Calls come when all the cards are down."))?;
        Ok(round)
    }

    /// Takes a call, or a line of its proof.
    pub(super) fn prove(
        &mut self,
        seat: Option<usize>,
        text: Text<'_>,
        turn: &mut Turn<'_>,
    ) -> Result<(), Refusal> {
        let task = Task::from(self.round()?);
        let so_far = self.call.as_ref().map(|call| call.working.clone()).unwrap_or_default();
        let mut working = match text.read(|text| so_far.with(text, &task)) {
            Err(error) if error.cause == Cause::Stuck => {
                turn.out.say(Tone::Hint, message!("That's all right. {hint}", hint = self.hint()));
                return Ok(());
            }
            working => working?,
        };
        let seat = self.speaker_of_proof(seat, turn)?;
        let call = working
            .call
            .ok_or(Refusal::illegal("Make your call first: score or no score. Then show why."))?;
        match turn.mode {
            Mode::Script => working.confirm(),
            // Words were read otherwise when it was saved, so the record decides.
            Mode::Saved if working.is_in_doubt() => working.keep_true_start(),
            Mode::Saved | Mode::Live => {}
        }
        // The first release excused only a missing space, and its saved games must go on as they did.
        let is_excused = |fault: &Fault| {
            if turn.mode == Mode::Saved { fault.is_typing_slip() } else { fault.is_excusable() }
        };
        let is_in_doubt = working.is_in_doubt();
        let query = working
            .first_fault(&task)
            .map(|(_, it)| it)
            .filter(|it| !is_in_doubt && is_excused(it));
        let mut standing = working.clone();
        if is_in_doubt || query.is_some() {
            standing.keep_true_start();
        }
        // Where more than its own words gave a line its meaning, what stands is recorded in signs.
        if is_in_doubt || query.is_some() || working.is_a_reply || so_far.is_in_doubt() {
            if self.call.is_some() {
                turn.write_move(seat, Keyword::StartAgain.word());
            }
            turn.write_move(seat, &standing);
        } else {
            turn.write_move(seat, as_working(text.text.trim()));
        }
        if self.call.is_none() {
            turn.out.say(Tone::Plain, format!("{} called {call}!", turn.players[seat].name));
            self.stop_undo(turn);
        }
        let mut marks = Reply::default();
        let slip = mark_links(&standing, &task, &mut marks);
        let headway = match query {
            _ if is_in_doubt => Headway::Open(working.question_on_doubt()),
            Some(fault) => {
                working = standing;
                let query = fault.query();
                Headway::Open(
                    message!("{query} This costs you nothing: type that step again.", query).into(),
                )
            }
            None if slip.is_some() => Headway::Refuted(Message::default()),
            None => working.headway(&task),
        };
        if let (Headway::Done(..) | Headway::Refuted(_), Task::Round(round)) = (&headway, task) {
            turn.out.proof = Some(Box::new(Proof::new(Some(seat), &round, &working)));
        }
        match headway {
            Headway::Done(_, supplied) => {
                turn.out.append(marks);
                show_supplied(&supplied, turn.out);
                let open = || Self { call: Some(OpenCall { seat, working }), ..self.clone() };
                let before =
                    (turn.mode == Mode::Saved).then(|| Box::new((open(), turn.record.clone())));
                self.win_call(seat, turn.out.proof.as_ref().map(|proof| proof.strategy), turn);
                self.before_win = before;
            }
            Headway::Refuted(why) => {
                if slip.is_none() {
                    marks.say(Tone::Problem, why);
                }
                for event in &mut marks.events {
                    if let Body::Marked { comment, .. } = &mut event.body {
                        *comment = std::mem::take(comment).without_urging();
                    }
                }
                self.tell_of_failure(seat, &working, marks, turn);
                self.end_call(seat, slip.unwrap_or(Verdict::Wrong.into()), turn);
            }
            Headway::Open(question) => {
                turn.out.append(marks);
                turn.out.say(Tone::Question, question.message);
                if self.call.is_none() && turn.is_shared() && turn.is_live() {
                    offer_to_argue_aloud(seat, turn);
                }
                turn.out.standing = Some(Verdict::Incomplete.into());
                self.call = Some(OpenCall { seat, working });
            }
        }
        Ok(())
    }

    /// Shows what went wrong, or keeps it for the end of the round if it would tell the others what to call.
    fn tell_of_failure(
        &mut self,
        seat: usize,
        working: &Working,
        marks: Reply,
        turn: &mut Turn<'_>,
    ) {
        let may_still_call =
            |other: &usize| *other != seat && self.game.check_may_call(*other).is_ok();
        let goal = self.game.goal.as_ref().map(|goal| &goal.value);
        let tells = working.links().all(|link| link.holds())
            || working.links().any(|link| {
                link.relation != Relation::Equal
                    || [link.left, link.right].iter().any(|side| side.value.as_ref() == goal)
            });
        if !tells || !turn.players.people().iter().any(may_still_call) {
            return turn.out.append(marks);
        }
        turn.out.say(Tone::Plain, "That does not show it. I will say why when the round is over.");
        let lead =
            Reply::saying(Tone::Plain, format!("About {} call:", turn.players[seat].owning()));
        self.this_round.held_back.extend(lead.events.into_iter().chain(marks.events));
    }

    pub(super) fn stop_undo(&self, turn: &mut Turn<'_>) {
        if !self.is_on_paper() {
            turn.out.undo = Undo::StopsHere;
        }
    }

    fn speaker_of_proof(&self, seat: Option<usize>, turn: &Turn<'_>) -> Result<usize, Refusal> {
        match (seat, self.caller(), turn.players.people().as_slice()) {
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

    /// `done`, `accept`, `next`, `start again` and `step back`.
    pub(super) fn end_or_clear(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        turn: &mut Turn<'_>,
    ) -> Result<(), Refusal> {
        let round = self.round()?;
        let Some(OpenCall { seat: caller, working }) = self.call.clone() else {
            return match action {
                Action::Next => self.next(round, turn),
                _ => Err(self.breaks("No call is open.")),
            };
        };
        let is_right = working.call.is_some_and(|call| round.is_right(call));
        let unshown = Standing::from(if is_right { Verdict::Incomplete } else { Verdict::Wrong });
        let (seat, word) = (seat.unwrap_or(caller), action.line(None));
        match action {
            Action::Next => {
                self.end_call(caller, unshown, turn);
                return self.next(round, turn);
            }
            Action::Accept if seat == caller || !turn.players[seat].is_person() => {
                return Err(Refusal::illegal(
                    "Only another person at the table can accept a spoken argument, with their \
                     name first. Or type your working.",
                ));
            }
            Action::Accept => {
                turn.write_move(seat, word);
                self.end_call(
                    caller,
                    if is_right { Verdict::Correct.into() } else { unshown },
                    turn,
                );
            }
            _ if seat != caller => {
                return Err(Refusal::illegal(format!(
                    "Only the caller can say {word}. Anyone can say next."
                )));
            }
            Action::Done => {
                turn.write_move(seat, word);
                self.end_call(caller, unshown, turn);
            }
            Action::StepBack => {
                let working = working.stepped_back();
                turn.write_move(seat, Keyword::StartAgain.word());
                turn.write_move(seat, &working);
                self.call = Some(OpenCall { seat, working });
                turn.out.say(Tone::Plain, "Your last step is rubbed out. Your call stands.");
            }
            _ => {
                turn.write_move(seat, word);
                self.call = Some(OpenCall { seat, working: working.call_alone() });
                turn.out.say(Tone::Plain, "Your working is cleared. Your call stands.");
            }
        }
        Ok(())
    }

    /// Keeps a saved game in step where an earlier release judged a proof otherwise. What comes next in the
    /// record tells how the call ended then.
    pub(super) fn follow_record(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        turn: &mut Turn<'_>,
    ) -> Taken {
        let is_about_a_call = matches!(
            action,
            Action::Write(_) | Action::Done | Action::Accept | Action::Next | Action::StartAgain
        );
        if let Some(before) = self.before_win.take().filter(|_| is_about_a_call) {
            (*self, *turn.record) = *before;
        }
        match (self.caller(), action) {
            (Some(caller), Action::Deal(..) | Action::Goal(_)) => {
                self.end_call(caller, Verdict::Correct.into(), turn)
            }
            (Some(caller), Action::Write(_)) if seat.is_some_and(|seat| seat != caller) => {
                turn.write_move(caller, Keyword::Done.word());
                self.end_call(caller, Verdict::Wrong.into(), turn);
            }
            (None, _)
                if is_about_a_call
                    && self.last_round.is_some()
                    && matches!(self.game.phase, Phase::Bidding | Phase::Over) =>
            {
                return Taken::Yes;
            }
            _ => {}
        }
        Taken::No
    }
}

fn offer_to_argue_aloud(caller: usize, turn: &mut Turn<'_>) {
    let other = turn.players.people().into_iter().find(|other| *other != caller).unwrap_or(caller);
    let name = &turn.players[other].name;
    turn.out.say(
        Tone::Advice,
        format!("Or argue it aloud. Whoever agrees types, for example: {name}: accept"),
    );
}
