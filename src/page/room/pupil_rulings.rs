//! How a teacher's ruling reaches a child: their page, their record, and their closing count.

use super::pupil::Pupil;
use crate::engine::{Reply, Tone};
use crate::exercise::Record;
use crate::grade::Ruling;
use crate::proof::Verdict;
use crate::session::Host;
use crate::words::counted;

impl Pupil {
    pub(super) fn hear_ruling(&mut self, serial: usize, ruling: Ruling, host: &mut dyn Host) {
        let Some(at) = self.work.rule(serial, ruling) else { return };
        let (go, number) = (self.work.goes[at].clone(), at + 1);
        let (tone, verdict, news) = match ruling {
            Ruling::Accept => (Tone::Success, Verdict::Correct, "It is right!"),
            Ruling::Reject => (Tone::Problem, Verdict::Wrong, "It is not right yet."),
        };
        let said = format!("Your teacher has looked at your answer to question {number}. {news}");
        let mut reply = Reply::saying(tone, said);
        reply.standing = Some(verdict.into());
        self.visit.trouble = Reply::default();
        if go.is_open && go.effort.solved {
            let effort = go.effort.clone();
            return self
                .visit
                .drive(None, host, |session, host| session.settle(effort, reply, host));
        }
        self.visit.log.add(None, &reply);
        self.visit.trouble.append(reply);
        let (question, effort) = (go.question.clone(), go.effort.clone());
        let correction = (!go.is_open).then(|| Record { question, effort, ..Record::default() });
        self.diary.unwritten.corrections.extend(correction);
    }

    /// The lesson counted frax's own marks, so its closing page is put right where a ruling differs.
    pub(super) fn recount(&mut self) {
        let is_ruled_on = self.work.tries().any(|(.., tried)| tried.ruling.is_some());
        let finished = self.visit.session.finished.as_mut();
        let Some(finished) = finished.filter(|_| self.is_at_the_close && is_ruled_on) else {
            return;
        };
        let now = self.work.tally();
        let before = std::mem::replace(&mut finished.tally, now);
        if (before.solved, before.tried) != (now.solved, now.tried) {
            let tried = counted(now.tried, "question");
            let count = format!(
                "Now that your teacher has looked, you have solved {} of {tried}.",
                now.solved
            );
            self.visit.sheet.add(Reply::saying(Tone::Title, count));
        }
    }
}
