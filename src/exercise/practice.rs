//! A request for generated exercises.

use thiserror::Error;

use super::placement::MAX_PLACEMENT_QUESTIONS;
use super::{Dealer, Dealt, Drill, Exercise, Freshness, LEVELS, TOPICS, Topic, TopicError};
use crate::proof::Mistake;
use crate::words::listed;

pub(crate) const MAX_GENERATED: usize = 1000;
const USUAL_SHEET: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum PracticeError {
    #[error(transparent)]
    Topic(#[from] TopicError),
    #[error("Ask for 1 to {MAX_GENERATED} questions.")]
    Count,
    #[error("The levels go from 1 to {LEVELS}, like: practice adding 5 level 2")]
    Level,
    #[error(
        "\"{0}\" is left over. Take it out, and write the line like this: practice adding 5 level 2"
    )]
    LeftOver(String),
}

/// Generated exercises. What is left out is chosen to suit the student, and with no count there is no end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Practice {
    pub(crate) topic: Option<&'static Topic>,
    /// Every question is one in which this can be made.
    pub(crate) mistake: Option<&'static Mistake>,
    /// From 0.
    pub(crate) level: Option<usize>,
    pub(crate) count: Option<usize>,
    /// With no one topic, a bit for each of [`TOPICS`] that is to take its turn.
    pub(crate) mix: u32,
    /// The questions follow the answers, to find where practice should start.
    pub(crate) is_placement: bool,
}

/// Exercises for paper, a form or a replay, where there is no student to follow.
pub(crate) struct Sheet(Vec<Dealt>);

impl Practice {
    pub(crate) const PLACEMENT: Self = Self {
        topic: None,
        mistake: None,
        level: None,
        count: Some(MAX_PLACEMENT_QUESTIONS),
        mix: 0,
        is_placement: true,
    };

    /// Reads `mixed numbers 5 level 2`, of which any of the three parts may be left out.
    pub(crate) fn read(text: &str) -> Result<Self, PracticeError> {
        let text = text.trim_end_matches(['.', '!']);
        let (name, rest) =
            text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
        let listed_names = name.trim_end().trim_end_matches("level");
        let is_gap = |c: char| c.is_whitespace() || ":,".contains(c);
        let is_level = |word: &&str| word.eq_ignore_ascii_case("level");
        let mut words =
            name.split(is_gap).chain(rest.split(is_gap)).filter(|word| !word.is_empty()).peekable();
        let in_name =
            |word: &&str| !is_level(word) && !word.starts_with(|c: char| c.is_ascii_digit());
        let name: Vec<&str> = std::iter::from_fn(|| words.next_if(in_name)).collect();
        let mut practice = Self::named(&name.join(" "))
            .or_else(|error| Self::of_several(listed_names).ok_or(error))?;
        while let Some(word) = words.next() {
            if is_level(&word) && practice.level.is_none() {
                let level = words.next().and_then(|level| level.parse().ok());
                practice = practice.with(None, level.or(Some(0)))?;
            } else if word.bytes().all(|byte| byte.is_ascii_digit()) && practice.count.is_none() {
                let count = word.parse().ok().filter(|count| (1..=MAX_GENERATED).contains(count));
                practice.count = Some(count.ok_or(PracticeError::Count)?);
            } else {
                return Err(PracticeError::LeftOver(word.to_owned()));
            }
        }
        Ok(practice)
    }

    /// Practice in a topic, or for a mistake.
    fn named(name: &str) -> Result<Self, TopicError> {
        if name.eq_ignore_ascii_case("placement") {
            return Ok(Self::PLACEMENT);
        }
        let mistake = Mistake::named(name);
        let topic = match mistake.and_then(Drill::bringing_back) {
            Some(drill) => Some(drill.topic),
            None => (!name.is_empty()).then(|| Topic::named(name)).transpose()?,
        };
        Ok(Self { topic, mistake, ..Self::default() })
    }

    /// From `adding, comparing and decimals`.
    fn of_several(names: &str) -> Option<Self> {
        let topics = |name: &str| {
            let each = || name.split(" and ").map(|it| Topic::named(it.trim()).ok()).collect();
            Topic::named(name.trim()).ok().map(|only| vec![only]).or_else(each)
        };
        let all: Vec<Vec<_>> = names
            .split(',')
            .filter(|it| !it.trim().is_empty())
            .map(topics)
            .collect::<Option<_>>()?;
        Some(Self {
            mix: all.concat().iter().fold(0, |mix, topic| mix | 1 << topic.place()),
            ..Self::default()
        })
    }

    fn mixed(self) -> Vec<&'static Topic> {
        TOPICS.iter().filter(|topic| self.mix >> topic.place() & 1 == 1).collect()
    }

    /// Of the question with this index, unless it is left open.
    pub(super) fn topic_for(self, index: usize) -> Option<&'static Topic> {
        self.topic.or_else(|| {
            self.mixed().into_iter().cycle().nth(index % self.mix.count_ones().max(1) as usize)
        })
    }

    /// The same, with whichever of these is given. `level` is counted from 1, as people count it.
    pub(crate) fn with(
        self,
        count: Option<usize>,
        level: Option<usize>,
    ) -> Result<Self, PracticeError> {
        let level = match level {
            None => self.level,
            Some(level @ 1..=LEVELS) => Some(level - 1),
            Some(_) => return Err(PracticeError::Level),
        };
        Ok(Self { count: count.or(self.count), level, ..self })
    }

    pub(crate) fn title(self) -> String {
        let titles: Vec<_> =
            self.topic.into_iter().chain(self.mixed()).map(|topic| topic.title).collect();
        let topic = (!titles.is_empty()).then(|| format!(": {}", listed(titles, "and")));
        let level = self.level.map(|level| format!(", level {}", level + 1));
        format!("Fractions{}{}", topic.unwrap_or_default(), level.unwrap_or_default())
    }

    /// From easy to hard, unless the level is fixed. Where one level runs out, the others help.
    pub(crate) fn sheet(self, dealer: &mut Dealer) -> Sheet {
        let (count, trap) =
            (self.count.unwrap_or(USUAL_SHEET), self.mistake.and_then(Drill::bringing_back));
        let fixed = self.level.or(trap.map(|trap| trap.level));
        let one = |index: usize| {
            let topic = self.topic_for(index).unwrap_or(&TOPICS[index % TOPICS.len()]);
            let at = |level| Drill { topic, level, review: self.mistake };
            let wanted = fixed.unwrap_or(index * LEVELS / count);
            let others = (wanted + 1..LEVELS).chain((0..wanted).rev()).filter(|_| fixed.is_none());
            let fresh =
                [wanted].into_iter().chain(others).find_map(|level| dealer.fresh(at(level)));
            fresh.or_else(|| dealer.deal(at(wanted)))
        };
        Sheet((0..count).filter_map(one).collect())
    }
}

impl Sheet {
    pub(crate) fn exercises(self) -> impl Iterator<Item = Exercise> {
        self.0.into_iter().map(|dealt| dealt.exercise)
    }

    /// What to tell the teacher, if some questions come twice.
    pub(crate) fn shortfall(&self) -> Option<String> {
        let new = self.0.iter().filter(|dealt| dealt.freshness == Freshness::New).count();
        (new < self.0.len()).then(|| {
            format!(
                "The different questions ran out after {new}, so some are repeated. A bigger \
                 --max-denominator gives more."
            )
        })
    }

    /// The text of a lesson that asks these questions.
    pub(crate) fn as_lesson(&self, title: &str) -> String {
        let exercise = |(dealt, number): (&Dealt, usize)| {
            let standard = dealt.drill.standard().map(|code| format!("\n  standard {code}"));
            format!(
                "\nexercise q{number}\n  {}{}\nend\n",
                dealt.lines.join("\n  "),
                standard.unwrap_or_default()
            )
        };
        format!("frax 1\ntitle {title}\n")
            + &self.0.iter().zip(1..).map(exercise).collect::<String>()
    }
}

#[cfg(test)]
mod tests {
    use super::{Practice, PracticeError};

    #[test]
    fn a_line_is_read_whole_or_not_at_all() {
        for (line, topic, count, level) in [
            ("mixed numbers 4 level 3", Some("mixed"), Some(4), Some(2)),
            ("Adding fractions, level 1: 5.", Some("adding"), Some(5), Some(0)),
            ("number line", Some("number-line"), None, None),
            ("mixed-parts 2", Some("multiplying"), Some(2), None),
            ("add5", Some("adding"), Some(5), None),
            ("level2", None, None, Some(1)),
            ("7", None, Some(7), None),
        ] {
            let read = Practice::read(line).unwrap();
            assert_eq!(
                (read.topic.map(|it| it.name), read.count, read.level),
                (topic, count, level)
            );
        }
        for (line, error) in [
            ("mixed 4 please", PracticeError::LeftOver("please".into())),
            ("mixed 4 5", PracticeError::LeftOver("5".into())),
            ("mixed 4 level 4", PracticeError::Level),
            ("mixed 4 level", PracticeError::Level),
            ("mixed 0", PracticeError::Count),
        ] {
            assert_eq!(Practice::read(line), Err(error));
        }
        assert!(Practice::read("adding mixed numbers 4").is_err());
    }
}
