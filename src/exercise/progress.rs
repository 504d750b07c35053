//! What a student has done, and what that says should come next.

use std::collections::{BTreeMap, BTreeSet};

use super::placement::Placement;
use super::skill::Skill;
use super::{Bookmark, Day, Drill, Effort, LEVELS, Practice, Record, TOPICS, Tally, Topic};
use crate::proof::Mistake;

/// First-try successes on questions that bring a mistake back, after which it counts as gone.
const CLEAN_REVIEWS: usize = 2;
/// As many right answers of the same kind, on later days, are as good as one of those.
const RIGHTS_FOR_A_REVIEW: usize = 2;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct MistakeHistory {
    pub(crate) mistake: &'static Mistake,
    pub(crate) times: usize,
    /// How many clean reviews are still wanted.
    pub(crate) owed: usize,
    drill: Option<Drill>,
    /// When it was last made, and how many answers of that kind have been right since.
    day: Option<Day>,
    rights: usize,
}

/// Everything is worked out from the records, so nothing else need be stored.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Progress {
    /// In the order of [`TOPICS`].
    pub(crate) skills: [Skill; TOPICS.len()],
    /// Each lesson's tally, and the last question finished in it.
    pub(crate) lessons: Vec<(Bookmark, Tally)>,
    /// Longest waiting first.
    pub(crate) troubles: Vec<MistakeHistory>,
    pub(crate) tally: Tally,
    /// How many of the tally's questions were a placement's, and skipped.
    pub(crate) not_yet_learnt: usize,
    /// For each lesson, any question that was tried and is still open.
    pub(crate) open: Vec<(Bookmark, Effort)>,
    /// Each lesson's tally since it was last finished.
    under_way: BTreeMap<String, Tally>,
    finished: BTreeSet<String>,
    /// For each lesson that is not, whether each question that was met has been tried.
    tried: BTreeMap<String, BTreeMap<String, bool>>,
    just_reviewed: bool,
    pub(crate) standards: BTreeMap<String, Tally>,
    /// By each week's Monday.
    pub(crate) weeks: BTreeMap<Day, Tally>,
    /// As the host says. Without it, nothing comes back for having rested.
    pub(crate) today: Option<Day>,
    placement: Placement,
    /// What written exercises show, and the stage that they last showed for sure.
    set_work: Placement,
    floor: u8,
}

impl Progress {
    pub(crate) fn add(&mut self, record @ Record { bookmark, effort, .. }: &Record) {
        let day = record.day.or(self.today);
        self.tally.add(effort);
        // A placement asks for what has not been learnt to be skipped, so that shows no failure in any report.
        if record.placing.is_some() && effort.is_skipped {
            self.not_yet_learnt += 1;
            return self.add_to_skills(record, day);
        }
        self.open.retain(|(open, _)| Some(open) != bookmark.as_ref());
        bookmark.iter().for_each(|bookmark| self.add_to_lesson(bookmark, effort));
        // 1 January 1970 was a Thursday.
        record.day.iter().for_each(|day| {
            self.weeks.entry(day - (day + 3).rem_euclid(7)).or_default().add(effort)
        });
        let of_drill =
            record.drill.filter(|_| record.standards.is_empty()).and_then(|it| it.standard());
        for standard in record.standards.iter().map(String::as_str).chain(of_drill) {
            match self.standards.get_mut(standard) {
                Some(tally) => tally.add(effort),
                None => self.standards.entry(standard.to_owned()).or_default().add(effort),
            }
        }
        self.add_to_skills(record, day);
        self.add_to_troubles(record, day);
    }

    fn add_to_lesson(
        &mut self,
        bookmark @ Bookmark { lesson, place, is_last }: &Bookmark,
        effort: &Effort,
    ) {
        let earlier = self.lessons.iter().position(|(known, _)| known.lesson == *lesson);
        // A question that was left is asked again, so it counts only when it is finished.
        let has_moved_on = self.stopped_at(lesson).unwrap_or_default() != place;
        let so_far = self.under_way.entry(lesson.clone()).or_default();
        match is_last {
            true => *so_far = Tally::default(),
            false if has_moved_on => so_far.add(effort),
            false => {}
        }
        let mut tally = earlier.map(|index| self.lessons.remove(index).1).unwrap_or_default();
        tally.add(effort);
        self.lessons.push((bookmark.clone(), tally));
        if !self.finished.contains(lesson) && (has_moved_on || *is_last) {
            let questions = self.tried.entry(lesson.clone()).or_default();
            *questions.entry(place.clone()).or_default() |= !effort.is_skipped;
            if *is_last && questions.values().all(|is_tried| *is_tried) {
                self.finished.insert(lesson.clone());
                self.tried.remove(lesson);
            }
        }
    }

    fn add_to_skills(
        &mut self,
        record @ Record { effort, placing, .. }: &Record,
        day: Option<Day>,
    ) {
        let Some(drill) = record.practice() else { return };
        let (skill, tried) = (&mut self.skills[drill.topic.place()], self.tally.tried);
        if record.drill.is_some() {
            skill.tally.add(effort);
            skill.last_asked = tried;
        }
        if let Some(before) = placing {
            if *before == 0 {
                self.placement = Placement::default();
            }
            self.placement.add(drill, effort.solved && effort.helps == 0);
            if let Some(stage) = self.placement.outcome() {
                self.skills
                    .iter_mut()
                    .zip(&TOPICS)
                    .for_each(|(skill, topic)| skill.place_at(topic.level_at(stage), day));
            }
        } else if record.drill.is_some() {
            skill.practise(&drill, effort, day);
        } else if !effort.is_skipped {
            if drill.level < skill.level {
                skill.note_miss(!effort.solved);
            }
            self.set_work.add(drill, effort.is_first_try());
            let stage = self.set_work.surely_reached();
            if stage > std::mem::replace(&mut self.floor, stage) {
                let behind = self
                    .skills
                    .iter_mut()
                    .zip(&TOPICS)
                    .filter(|(skill, topic)| skill.level < topic.level_at(stage));
                behind.for_each(|(skill, topic)| skill.place_at(topic.level_at(stage), day));
            }
        }
    }

    fn add_to_troubles(
        &mut self,
        record @ Record { drill, effort, .. }: &Record,
        day: Option<Day>,
    ) {
        let review = drill.and_then(|drill| drill.review);
        self.just_reviewed =
            review.is_some() || drill.is_some_and(|it| self.level_in(it.topic) == LEVELS);
        if let Some(index) =
            self.troubles.iter().position(|trouble| Some(trouble.mistake) == review)
        {
            let mut trouble = self.troubles.remove(index);
            trouble.owed = trouble.owed.saturating_sub(effort.is_first_try().into());
            self.troubles.push(trouble);
        } else if let Some(done) = record.practice().filter(|_| effort.is_first_try()) {
            self.troubles.iter_mut().for_each(|trouble| trouble.note_right(done, day));
        }
        for &mistake in &effort.mistakes {
            let earlier = self.troubles.iter().position(|trouble| trouble.mistake == mistake);
            let times = earlier.map_or(0, |index| self.troubles.remove(index).times) + 1;
            self.troubles.push(MistakeHistory {
                mistake,
                times,
                owed: CLEAN_REVIEWS,
                drill: record.practice(),
                day,
                rights: 0,
            });
        }
    }

    /// The topics that have been tried or placed, in teaching order.
    pub(crate) fn topics_begun(&self) -> impl Iterator<Item = (&'static Topic, &Skill)> {
        TOPICS.iter().zip(&self.skills).filter(|(_, skill)| skill.is_begun())
    }

    pub(crate) fn level_in(&self, topic: &Topic) -> usize {
        self.skills[topic.place()].level
    }

    /// What follows when `done` questions of `practice` are done. `None` once there are no more.
    pub(crate) fn next_drill_of(&self, practice: Practice, done: usize) -> Option<Drill> {
        match practice.is_placement {
            _ if practice.count.is_some_and(|count| done >= count) => None,
            true if done == 0 => Some(Placement::default().next_drill()),
            true => self.placement.outcome().is_none().then(|| self.placement.next_drill()),
            false => {
                Some(self.next_drill(Practice { topic: practice.topic_for(done), ..practice }))
            }
        }
    }

    /// The mastered topic that has rested longest past its time.
    fn due(&self) -> Option<&'static Topic> {
        let today = self.today.filter(|_| !self.just_reviewed)?;
        let due = TOPICS
            .iter()
            .zip(&self.skills)
            .filter_map(|(topic, skill)| Some((skill.overdue(today)?, topic)));
        due.max_by_key(|(days, _)| *days).map(|(_, topic)| topic)
    }

    /// Every other question brings back a mistake, if `practice` allows one that does.
    pub(crate) fn next_drill(&self, practice: Practice) -> Drill {
        let Practice { topic, mistake, level, .. } = practice;
        if let Some(drill) = mistake.and_then(Drill::bringing_back) {
            return Drill { level: level.unwrap_or(drill.level), ..drill };
        }
        let owed = self.troubles.iter().filter(|trouble| trouble.owed > 0 && !self.just_reviewed);
        let is_allowed = |drill: &Drill| {
            topic.is_none_or(|only| only == drill.topic)
                && level.is_none_or(|only| only == drill.level)
        };
        owed.flat_map(MistakeHistory::drills).find(is_allowed).unwrap_or_else(|| {
            let topic = topic.or_else(|| self.due()).unwrap_or_else(|| self.next_topic(level));
            Drill {
                topic,
                level: level.unwrap_or(self.level_in(topic).min(LEVELS - 1)),
                review: None,
            }
        })
    }

    /// The topics of the earliest stage that is unfinished take turns. One left alone there takes
    /// turns with those that came before it.
    fn next_topic(&self, fixed_level: Option<usize>) -> &'static Topic {
        let all = || TOPICS.iter().zip(&self.skills);
        let stage = |(topic, skill): &(&Topic, &Skill)| topic.stages.get(skill.level).copied();
        let now = all().filter_map(|it| stage(&it)).min().filter(|_| fixed_level.is_none());
        let is_rested = |(_, skill): &(_, &Skill)| {
            skill.tally.tried == 0 || skill.last_asked < self.tally.tried
        };
        let longest_waiting = |is_open: &dyn Fn(&(&Topic, &Skill)) -> bool| {
            all()
                .filter(is_rested)
                .filter(|it| is_open(it))
                .min_by_key(|(_, skill)| skill.last_asked)
        };
        let next = longest_waiting(&|it| now.is_none() || stage(it) == now)
            .or_else(|| longest_waiting(&|(topic, _)| Some(topic.stages[0]) <= now));
        next.map_or(&TOPICS[0], |(topic, _)| topic)
    }

    /// Whether the lesson's end has ever been reached, with each of its questions tried.
    pub(crate) fn has_finished(&self, lesson: &str) -> bool {
        self.finished.contains(lesson)
    }

    pub(crate) fn so_far(&self, lesson: &str) -> Tally {
        self.under_way.get(lesson).copied().unwrap_or_default()
    }

    /// The last question finished in a lesson that was left part way.
    pub(crate) fn stopped_at(&self, lesson: &str) -> Option<&str> {
        let (bookmark, _) = self.lessons.iter().find(|(bookmark, _)| bookmark.lesson == lesson)?;
        (!bookmark.is_last).then_some(&bookmark.place)
    }
}

impl MistakeHistory {
    fn note_right(&mut self, done: Drill, day: Option<Day>) {
        if self.owed > 0
            && day > self.day
            && self
                .drills()
                .next()
                .is_some_and(|it| it.topic == done.topic && it.level <= done.level)
        {
            self.rights += 1;
            self.owed -= usize::from(self.rights.is_multiple_of(RIGHTS_FOR_A_REVIEW));
        }
    }

    /// The kind of question in which the mistake was made, then the kind that is meant to bring it out.
    fn drills(&self) -> impl Iterator<Item = Drill> {
        let made_in = self.drill.map(|drill| Drill { review: Some(self.mistake), ..drill });
        made_in.into_iter().chain(Drill::bringing_back(self.mistake))
    }
}

#[cfg(test)]
mod tests {
    use super::{Effort, Mistake, Practice, Progress, Record, Topic};

    /// Does the next question, and returns its topic, level and any mistake that it brought back.
    fn work(
        progress: &mut Progress,
        only: Option<&'static Topic>,
        mistake: Option<&str>,
    ) -> String {
        let drill = progress.next_drill(Practice { topic: only, ..Practice::default() });
        let mistakes: Vec<_> = mistake.and_then(Mistake::named).into_iter().collect();
        let effort =
            Effort { solved: true, wrong_tries: mistakes.len(), mistakes, ..Effort::default() };
        progress.add(&Record { drill: Some(drill), effort, ..Record::default() });
        format!("{} {}{}", drill.topic.name, drill.level, drill.review.map_or("", |_| " again"))
    }

    #[test]
    fn topics_take_turns_and_each_level_waits_for_those_that_it_needs() {
        let progress = &mut Progress::default();
        let drills: Vec<String> = (0..220).map(|_| work(progress, None, None)).collect();
        assert_eq!(
            drills[..5],
            ["naming 0", "amounts 0", "number-line 0", "comparing 0", "equivalent 0"]
        );
        let first = |drill: &str| drills.iter().position(|it| it == drill).unwrap();
        let needs = [
            "equivalent 0",
            "adding 0",
            "adding 1",
            "adding 2",
            "multiplying 1",
            "dividing 0",
            "dividing 1",
        ];
        assert!(needs.map(first).is_sorted());
        assert!(drills.windows(2).all(|two| two[0] != two[1]));
        assert!(progress.skills.iter().all(|skill| skill.level == super::LEVELS));
    }

    #[test]
    fn what_is_mastered_comes_back_after_days_and_then_after_longer() {
        let (progress, naming) =
            (&mut Progress { today: Some(0), ..Progress::default() }, Topic::named("naming").ok());
        (0..9).for_each(|_| _ = work(progress, naming, None));
        let mut is_back = |day: &i64| {
            progress.today = Some(*day);
            work(progress, Topic::named("choosing").ok(), Some("across"));
            progress.troubles.clear();
            progress.next_drill(Practice::default()).topic.name == "naming"
                && work(progress, None, None) == "naming 2"
        };
        assert_eq!((0..45).filter(|day| is_back(day)).collect::<Vec<_>>(), [3, 12, 39]);
    }

    #[test]
    fn a_mistake_comes_back_until_it_is_gone() {
        let (progress, adding) = (&mut Progress::default(), Topic::named("add").ok());
        let drills = [Some("across"), None, None, None, None, None]
            .map(|mistake| work(progress, adding, mistake));
        assert_eq!(
            drills,
            ["adding 0", "adding 0 again", "adding 0", "adding 0 again", "adding 1", "adding 1"]
        );
    }
}
