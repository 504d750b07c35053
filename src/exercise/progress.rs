//! What a student has done, and what that says should come next.

use super::{LEVELS, TOPICS, Topic};
use crate::proof::Mistake;

/// First-try successes in a row that earn the next level.
const RUN_TO_STEP_UP: usize = 3;
/// Unsolved questions in a row that bring the level back down.
const MISSES_TO_STEP_DOWN: usize = 2;
/// First-try successes on questions that bring a mistake back, after which it counts as gone.
const CLEAN_REVIEWS: usize = 2;

/// How a go at a question went.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Effort {
    pub(crate) solved: bool,
    pub(crate) wrong_tries: usize,
    /// Hints and explanations asked for.
    pub(crate) helps: usize,
    pub(crate) mistakes: Vec<&'static Mistake>,
}

impl Effort {
    pub(crate) fn is_first_try(&self) -> bool {
        self.solved && self.wrong_tries == 0 && self.helps == 0
    }
}

/// One go at one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub(crate) question: String,
    pub(crate) drill: Option<Drill>,
    pub(crate) bookmark: Option<Bookmark>,
    pub(crate) effort: Effort,
}

/// What a generated question was to practise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Drill {
    pub(crate) topic: &'static Topic,
    pub(crate) level: usize,
    /// The mistake that it brings back.
    pub(crate) review: Option<&'static Mistake>,
}

/// Where in a lesson a question stands.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Bookmark {
    pub(crate) lesson: String,
    pub(crate) place: String,
    pub(crate) is_last: bool,
}

#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Tally {
    pub(crate) tried: usize,
    pub(crate) solved: usize,
    pub(crate) first_try: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, effort: &Effort) {
        self.tried += 1;
        self.solved += usize::from(effort.solved);
        self.first_try += usize::from(effort.is_first_try());
    }
}

#[derive(Clone, Copy, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Skill {
    pub(crate) tally: Tally,
    /// From 0. At [`LEVELS`] the topic is mastered.
    pub(crate) level: usize,
    run: usize,
    misses: usize,
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct Trouble {
    pub(crate) mistake: &'static Mistake,
    pub(crate) times: usize,
    /// How many clean reviews are still wanted.
    pub(crate) owed: usize,
    drill: Option<Drill>,
}

/// Everything is worked out from the records, so nothing else need be stored.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Progress {
    /// In the order of [`TOPICS`].
    pub(crate) skills: [Skill; TOPICS.len()],
    /// Each lesson's tally, and the last question finished in it.
    pub(crate) lessons: Vec<(Bookmark, Tally)>,
    /// Longest waiting first.
    pub(crate) troubles: Vec<Trouble>,
    pub(crate) tally: Tally,
    just_reviewed: bool,
}

impl Progress {
    pub(crate) fn add(&mut self, Record { drill, bookmark, effort, .. }: &Record) {
        self.tally.add(effort);
        if let Some(bookmark) = bookmark {
            let earlier =
                self.lessons.iter().position(|(known, _)| known.lesson == bookmark.lesson);
            let mut tally = earlier.map(|index| self.lessons.remove(index).1).unwrap_or_default();
            tally.add(effort);
            self.lessons.push((bookmark.clone(), tally));
        }
        if let Some(drill) = drill {
            self.skills
                .iter_mut()
                .zip(&TOPICS)
                .filter(|(_, topic)| *topic == drill.topic)
                .for_each(|(skill, _)| skill.add(drill, effort));
        }
        let review = drill.and_then(|drill| drill.review);
        self.just_reviewed = review.is_some();
        if let Some(index) =
            self.troubles.iter().position(|trouble| Some(trouble.mistake) == review)
        {
            let mut trouble = self.troubles.remove(index);
            trouble.owed = trouble.owed.saturating_sub(effort.is_first_try().into());
            self.troubles.push(trouble);
        }
        for &mistake in &effort.mistakes {
            let earlier = self.troubles.iter().position(|trouble| trouble.mistake == mistake);
            let times = earlier.map_or(0, |index| self.troubles.remove(index).times) + 1;
            self.troubles.push(Trouble { mistake, times, owed: CLEAN_REVIEWS, drill: *drill });
        }
    }

    pub(crate) fn level_in(&self, topic: &Topic) -> usize {
        TOPICS
            .iter()
            .zip(&self.skills)
            .find(|(known, _)| *known == topic)
            .map_or(0, |(_, skill)| skill.level)
    }

    /// Every other question brings back a mistake. The rest take each topic up one level in turn.
    pub(crate) fn next_drill(&self, only: Option<&'static Topic>) -> Drill {
        let owed = self.troubles.iter().filter(|trouble| trouble.owed > 0 && !self.just_reviewed);
        let review = owed
            .flat_map(Trouble::drills)
            .find(|drill| only.is_none_or(|only| only == drill.topic));
        review.unwrap_or_else(|| {
            let weakest = TOPICS.iter().zip(&self.skills).min_by_key(|(_, skill)| {
                (skill.level, if skill.level == LEVELS { skill.tally.tried } else { 0 })
            });
            let topic = only.or(weakest.map(|(topic, _)| topic)).unwrap_or(&TOPICS[0]);
            Drill { topic, level: self.level_in(topic).min(LEVELS - 1), review: None }
        })
    }

    /// The last question finished in a lesson that was left part way.
    pub(crate) fn stopped_at(&self, lesson: &str) -> Option<&str> {
        let (bookmark, _) = self.lessons.iter().find(|(bookmark, _)| bookmark.lesson == lesson)?;
        (!bookmark.is_last).then_some(&bookmark.place)
    }
}

impl Skill {
    fn add(&mut self, drill: &Drill, effort: &Effort) {
        self.tally.add(effort);
        // An easy question that brings back a mistake earns no harder level.
        let counts = usize::from(drill.level >= self.level.min(LEVELS - 1));
        self.run = if effort.is_first_try() { self.run + counts } else { 0 };
        self.misses = if effort.solved { 0 } else { self.misses + 1 };
        if self.run == RUN_TO_STEP_UP {
            (self.level, self.run) = (LEVELS.min(self.level + 1), 0);
        } else if self.misses == MISSES_TO_STEP_DOWN {
            (self.level, self.misses) = (self.level.saturating_sub(1), 0);
        }
    }
}

impl Trouble {
    /// The kind of question in which the mistake was made, then the kind that is meant to bring it out.
    fn drills(&self) -> impl Iterator<Item = Drill> {
        let traps = TOPICS
            .iter()
            .flat_map(|topic| topic.traps.iter().map(move |(name, level)| (topic, *name, *level)));
        let homes = traps
            .filter(|(_, name, _)| *name == self.mistake.name)
            .map(|(topic, _, level)| Drill { topic, level, review: None });
        self.drill
            .into_iter()
            .chain(homes)
            .map(|drill| Drill { review: Some(self.mistake), ..drill })
    }
}

#[cfg(test)]
mod tests {
    use super::{Effort, Mistake, Progress, Record, Topic};

    /// Does the next question, and returns its topic, level and any mistake that it brought back.
    fn work(
        progress: &mut Progress,
        only: Option<&'static Topic>,
        mistake: Option<&str>,
    ) -> String {
        let drill = progress.next_drill(only);
        let mistakes: Vec<_> = mistake.and_then(Mistake::named).into_iter().collect();
        let effort = Effort { solved: true, wrong_tries: mistakes.len(), helps: 0, mistakes };
        progress.add(&Record { drill: Some(drill), effort, ..Record::default() });
        format!("{} {}{}", drill.topic.name, drill.level, drill.review.map_or("", |_| " again"))
    }

    #[test]
    fn a_run_of_successes_steps_up_through_every_topic() {
        let progress = &mut Progress::default();
        let drills: Vec<String> = (0..99).map(|_| work(progress, None, None)).step_by(3).collect();
        assert_eq!(
            [&drills[0], &drills[1], &drills[11], &drills[32]],
            ["equivalent 0", "comparing 0", "equivalent 1", "spotting 2"]
        );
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
