//! Passes what was typed or pressed to the session, and takes in what comes back.

use super::page_host::PageHost;
use super::protocol::{Effect, Screen, Switch};
use super::visit::{InHand, Venue, Visit};
use crate::engine::{
    Action, Audience, Body, Event, Privacy, Reply, SessionCommand, TableView, Tone, Wrote,
};
use crate::exercise::Touch;
use crate::games::rack::Wanted;
use crate::proof::Verdict;
use crate::session::{Activity, Ending, Host, Next, Request, Response, Scene, Session};
use crate::syntax::Text;

impl Visit {
    pub(super) fn go(&mut self, to: Screen, host: &mut dyn Host) {
        // The game that waited through a lesson is behind its last words.
        if to == Screen::Activity && self.sheet.ending.is_some() && self.is_busy() {
            self.sheet.clear();
        }
        self.screen = to;
        self.in_hand = InHand::default();
        self.form.is_sure = false;
        self.moment += 1;
        self.refresh_progress(host);
    }

    fn refresh_progress(&mut self, host: &mut dyn Host) {
        self.progress =
            self.session.student().and_then(|name| host.progress(name).ok()).unwrap_or_default();
    }

    pub(super) fn clear_boxes(&mut self) {
        self.draft = Wrote::default();
        self.effects.extend(["answer", "why"].map(|id| Effect::Clear { id }));
    }

    /// Lets `work` use the session. `said` is what the log shows for it.
    pub(super) fn drive(
        &mut self,
        said: Option<&str>,
        host: &mut dyn Host,
        work: impl FnOnce(&mut Session, &mut dyn Host) -> Response,
    ) {
        let Scene { activity, .. } = self.session.view(None);
        let student = self.session.student().map(String::from);
        let starts_afresh = match activity {
            Activity::Following { next, .. } => next != Next::Answer,
            Activity::Confirming { .. } => true,
            Activity::Free => self.session.engine().effort().is_none() && !self.has_open_call(),
        };
        let response = work(&mut self.session, &mut PageHost { host, files: &self.files });
        let ending = response.ending;
        let has_left = ending.is_some();
        let has_news = !response.reply.events.is_empty();
        let asks =
            response.reply.events.iter().any(|event| matches!(event.body, Body::Question(_)));
        let is_about_the_activity =
            self.is_busy() || response.reply.standing.is_none() || self.sheet.ending.is_none();
        if has_left || asks || starts_afresh && has_news && is_about_the_activity {
            self.sheet.clear();
        }
        let is_another_child = self.session.student() != student.as_deref();
        self.tasks += usize::from(has_left || is_another_child || asks && self.session.is_free());
        if has_left || asks {
            self.draft = Wrote::default();
        }
        self.absorb(said, response, host);
        self.sheet.ending = ending.filter(|it| *it != Ending::InAGame).or(self.sheet.ending);
        if has_left || is_another_child {
            self.refresh_progress(host);
        }
    }

    /// Leaves any lesson for something new.
    pub(super) fn begin(&mut self, command: SessionCommand, host: &mut dyn Host) {
        self.drive(None, host, |session, host| session.leave(host));
        self.watched = None;
        let lent = &mut PageHost { host, files: &self.files };
        match self.session.run(command, lent) {
            Ok(response) => {
                self.sheet.clear();
                self.absorb(None, response, host);
                if self.is_busy() {
                    self.screen = Screen::Activity;
                }
                (self.tasks, self.draft) = (self.tasks + 1, Wrote::default());
            }
            Err(trouble) => self.complain(trouble.to_string()),
        }
    }

    fn has_open_call(&self) -> bool {
        matches!(self.session.view(None).view.table, Some(TableView::Frax(table)) if table.call.is_some())
    }

    pub(super) fn absorb(
        &mut self,
        said: Option<&str>,
        Response { mut reply, request, .. }: Response,
        host: &mut dyn Host,
    ) {
        if let Some(request) = request {
            self.carry_out(request, &mut reply, host);
        }
        self.heard.extend((self.venue == Venue::Class).then(|| reply.clone()));
        // At a shared screen, what is for one player is shown only while that player holds it.
        let is_shared = self.session.prompt().privacy != Privacy::Alone;
        let is_private = |event: &mut Event| is_shared && event.audience != Audience::Everyone;
        let private: Vec<Event> = reply.events.extract_if(.., is_private).collect();
        let holder = private.iter().find_map(|event| match event.audience {
            Audience::Only(seat, _) => Some(seat),
            Audience::Everyone => None,
        });
        if holder.is_some() || !reply.events.is_empty() {
            self.moment += 1;
            self.in_hand = InHand { holder, ..InHand::default() };
        }
        let is_a_warning = |event: &&Event| matches!(event.body, Body::Text(Tone::Warning, _));
        self.trouble
            .events
            .extend(reply.events.iter().filter(is_a_warning).cloned().chain(private));
        self.log.add(said, &reply);
        self.sheet.add(reply);
    }

    fn carry_out(&mut self, request: Request, out: &mut Reply, host: &mut dyn Host) {
        match request {
            Request::Quit => self.go(Screen::Home, host),
            Request::ShowProgress { .. } => {
                self.go(Screen::Home, host);
                out.say(
                    Tone::Plain,
                    super::home::progress_in_words(self.session.student(), &self.progress),
                );
            }
            Request::CheckLesson(_) | Request::NewLesson { .. } => {
                self.go(Screen::Teacher, host);
                out.say(
                    Tone::Plain,
                    "Lessons are written and checked here, in the teacher's corner.",
                );
            }
            Request::Save { game, .. } => {
                self.saved_game = Some(game.clone());
                self.effects.push(Effect::download("saved-game.frax", game));
                out.say(
                    Tone::Plain,
                    "Saved among your downloads. To pick it up later, open it in Play.",
                );
            }
            Request::ReportFaults(name, faults) => {
                self.complain(format!(
                    "{name} has something wrong in it. Show this to your teacher."
                ));
                faults.iter().take(5).for_each(|fault| self.complain(fault.located_in(&name)));
                out.append(self.trouble.clone());
            }
            Request::Serve => out.say(Tone::Plain, "You are in the browser already."),
        }
    }

    /// Does `action`, and says how its working stands. A refusal is shown beside the controls.
    pub(super) fn act(
        &mut self,
        seat: Option<usize>,
        action: &Action,
        host: &mut dyn Host,
    ) -> Option<Verdict> {
        let line = match action {
            Action::WriteApart(Wrote { answer, why }) => format!("{answer} ({why})"),
            _ => action.line(self.session.engine().players()),
        };
        let is_secret = self.session.prompt().privacy == Privacy::Secret;
        let said = Some(line.as_str()).filter(|line| !line.is_empty() && !is_secret);
        let (mut verdict, mut refused) = (None, None);
        self.drive(said, host, |session, host| {
            let done = session.act(seat, action, host);
            let response = done.map_err(|refusal| refused = Some(refusal)).unwrap_or_default();
            verdict = response.reply.standing.map(|standing| standing.verdict);
            response
        });
        if let Some(refusal) = refused {
            let standing = refusal.is_unreadable().then(|| Verdict::Unreadable.into());
            self.trouble = refusal.reply_to(&line);
            self.log.add(None, &self.trouble);
            self.trouble.standing = standing;
        }
        verdict
    }

    pub(super) fn answer(&mut self, answer: &str, why: &str, host: &mut dyn Host) {
        let action = match (answer, why) {
            ("", "") => return self.complain("Give your answer first."),
            (text, "") | ("", text) => Action::writing(Text::new(text)),
            _ => Action::WriteApart(Wrote { answer: answer.to_owned(), why: why.to_owned() }),
        };
        let touch = self.sheet.posed().and_then(|posed| posed.wording.touch.as_ref());
        let (is_by_touch, is_picked) = (touch.is_some(), matches!(touch, Some(Touch::Pick(..))));
        let was_at_a_smaller = self.scene().view.is_at_a_smaller;
        let verdict = self.act(None, &action, host);
        self.sheet.is_solved = is_by_touch && verdict == Some(Verdict::Correct);
        // What was wrong stays in its box, to be mended.
        let may_mend = verdict == Some(Verdict::Wrong) && self.scene().view.question.is_some();
        let is_at_a_smaller = self.scene().view.is_at_a_smaller;
        if verdict.is_some() && !may_mend && !is_by_touch
            || was_at_a_smaller
            || is_at_a_smaller
            || may_mend && is_picked
        {
            self.clear_boxes();
        } else if may_mend && !is_by_touch {
            self.effects.push(Effect::Select { id: "answer" });
        }
    }

    pub(super) fn press(&mut self, seat: Option<usize>, line: &str, host: &mut dyn Host) {
        let players = self.session.engine().players();
        // A second tap on a button that has gone finds nothing, and does nothing.
        let offered = self
            .session
            .view(seat)
            .view
            .actions
            .into_iter()
            .find(|action| action.line(players) == line);
        match offered {
            Some(Action::Rack(slide @ Wanted::Slide(_))) if self.is_on(Switch::SayTheBeads) => {
                self.in_hand.slide = slide.as_move()
            }
            Some(action) => _ = self.act(seat, &action, host),
            None => {}
        }
    }

    /// Makes the slide that is in hand, once the child has counted it.
    pub(super) fn tell(&mut self, slid: &str, left: &str, host: &mut dyn Host) {
        let Some(TableView::Rack(rack)) = self.scene().view.table else { return };
        let Some(slide) = self.in_hand.slide_on(&rack) else { return };
        if slid.trim().parse() != Ok(slide.beads.len()) {
            self.complain("Count the beads that you slid again.");
        } else if left.trim().parse() != Ok(slide.left) {
            self.complain(
                "Yes, that is how many you slid. Now count again how many are left to slide.",
            );
        } else {
            self.act(self.viewer(), &Action::Rack(slide.chosen.into()), host);
        }
    }
}
