//! Random school years, against a model that is too simple to be wrong.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::Book;
use crate::class::{Change, ClassList, Collector, Homework, Wanted, Who};
use crate::import::read_delimited;
use crate::lesson::Lesson;
use crate::testing::seeded;

const CLASSES: [&str; 2] = ["4C", "6B"];
const NAMES: [&str; 5] = ["Ben Roy", "Ana Lee", "Sam Fox", "Zoë Ng", "Kit Obi"];

/// By week, a child's row in its file and whether they were right.
type Marks = BTreeMap<usize, (usize, bool)>;

#[derive(Clone, Default)]
struct Class {
    children: Vec<(String, Marks)>,
    /// Each with its title.
    weeks: Vec<(usize, String)>,
    names_used: BTreeSet<String>,
    /// The latest week's, while it can be marked again.
    file: Option<String>,
}

type School = BTreeMap<String, Class>;

struct Year {
    book: Book,
    school: School,
    before: Vec<School>,
    /// Goes up with every step, and so gives new names and sums.
    step: usize,
}

impl Year {
    fn mark(&mut self, class: &str, (week, title): &(usize, String), file: &str) {
        let text = format!("title {title}\nexercise add\nproblem 1/2 + {week}\nend\n");
        let exercises: Vec<_> = Lesson::read(&text).exercises().cloned().collect();
        let mut collector =
            Collector::new(Wanted { title, exercises: Some(&exercises), ..Wanted::default() });
        read_delimited("", file.as_bytes(), &mut collector).unwrap();
        let homework = Homework { title, text: &text, exercises: &exercises };
        self.book.file_homework(class, homework, &mut collector.finish(), false).unwrap();
    }

    fn add(&mut self, class: &str, name: &str) -> Option<()> {
        let model = self.school.entry(class.to_owned()).or_default();
        model.names_used.insert(name.to_owned()).then_some(())?;
        model.children.push((name.to_owned(), BTreeMap::new()));
        let mut list = ClassList::new(class, None);
        list.take_typed(name).unwrap();
        self.book.enrol(class, &list.finish().0).ok().map(drop)
    }

    /// `None` if the step does not apply, and so changes nothing.
    fn take(&mut self, kind: u8, class: &str, [a, b]: [usize; 2]) -> Option<()> {
        let step = self.step;
        if kind < 4 {
            return self.add(class, NAMES[a % NAMES.len()]);
        }
        let model = self.school.get_mut(class).filter(|it| !it.children.is_empty())?;
        let [first, second] = [a, b].map(|at| at % model.children.len());
        let who = |at: usize| Who::Named {
            name: model.children[at].0.clone(),
            class: Some(class.to_owned()),
        };
        let (student, into, class) = (who(first), who(second), class.to_owned());
        let change = match kind {
            4..=6 => {
                let (week, mut file) = ((step, format!("Week {step}")), "Name,add\n".to_owned());
                for (row, (name, marks)) in model
                    .children
                    .iter_mut()
                    .enumerate()
                    .filter(|(at, _)| *at == first || a >> at & 1 == 1)
                {
                    let is_right = b >> row & 1 == 1;
                    marks.insert(step, (row, is_right));
                    file += &format!("{name},{step} 1/{}\n", if is_right { 2 } else { 3 });
                }
                model.weeks.push(week.clone());
                model.file = Some(file.clone());
                self.mark(&class, &week, &file);
                return Some(());
            }
            7 => {
                let (file, week) = model.file.clone().zip(model.weeks.last_mut())?;
                week.1 = format!("Mended {step}");
                let week = week.clone();
                self.mark(&class, &week, &file);
                return Some(());
            }
            8 => {
                model.children[first].0 = format!("Renamed {step} Child");
                Change::Rename { student, name: model.children[first].0.clone() }
            }
            9 if first != second => {
                for (week, mark) in model.children[first].1.clone() {
                    let kept = model.children[second].1.entry(week).or_insert(mark);
                    *kept = mark.max(*kept);
                }
                model.children.remove(first);
                model.file = None;
                Change::Merge { student, into }
            }
            10 => {
                model.children.remove(first);
                model.file = None;
                self.before.clear();
                self.book.apply(&Change::Forget { student }).unwrap();
                return None;
            }
            11 => {
                let (week, assignment) = model.weeks.pop()?;
                model.children.iter_mut().for_each(|(_, marks)| _ = marks.remove(&week));
                model.file = None;
                Change::Withdraw { class, assignment }
            }
            12 => {
                self.book.apply(&Change::Archive { class: class.clone() }).unwrap();
                let mut names = self.book.classes().unwrap().into_iter().map(|it| it.name);
                let archived = names.find(|name| !self.school.contains_key(name)).unwrap();
                let model = self.school.remove(&class)?;
                self.school.insert(archived, model);
                return Some(());
            }
            13 => {
                self.school.remove(&class);
                Change::Delete { class }
            }
            14.. => {
                self.school = self.before.pop()?;
                self.book.apply(&Change::Undo { number: None }).unwrap();
                return None;
            }
            _ => return None,
        };
        self.book.apply(&change).unwrap();
        Some(())
    }

    fn assert_as_modelled(&self) {
        assert_eq!(self.book.classes().unwrap().len(), self.school.len());
        for (name, class) in &self.school {
            let overview = self.book.overview(name).unwrap();
            assert!(
                overview
                    .assignments
                    .iter()
                    .map(|it| &it.title)
                    .eq(class.weeks.iter().map(|it| &it.1))
            );
            let kept = overview.students.iter().map(|it| {
                let marks: Vec<_> =
                    it.scores.iter().map(|score| score.map(|it| it.correct == 1)).collect();
                (&it.name, (marks, it.progress.tally.tried))
            });
            let modelled = class.children.iter().map(|(name, marks)| {
                (
                    name,
                    (
                        class
                            .weeks
                            .iter()
                            .map(|(week, _)| marks.get(week).map(|it| it.1))
                            .collect::<Vec<_>>(),
                        marks.len(),
                    ),
                )
            });
            assert_eq!(overview.students.len(), class.children.len());
            assert_eq!(kept.collect::<BTreeMap<_, _>>(), modelled.collect(), "{name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_mark_is_lost_doubled_or_given_to_another_child(
        steps in prop::collection::vec((0..17u8, 0..CLASSES.len(), [0..32usize, 0..32usize]), 20..60),
    ) {
        // With no folder, the book is in memory.
        let folder = tempfile::tempdir().unwrap();
        let book = Book::open_existing(&folder.path().join("none"), || {}).unwrap();
        let mut year = Year { book, school: School::new(), before: Vec::new(), step: 0 };
        for (kind, class, picks) in steps {
            let before = year.school.clone();
            year.step += 1;
            if year.take(kind, CLASSES[class], picks).is_some() {
                year.before.push(before);
            }
            year.assert_as_modelled();
        }
    }
}

#[test]
fn homework_stays_with_its_child_when_another_had_their_name_in_a_live_class() {
    let folder = tempfile::tempdir().unwrap();
    let book = Book::open_existing(&folder.path().join("none"), || {}).unwrap();
    let mut year = Year { book, school: School::new(), before: Vec::new(), step: 0 };
    year.add("4C", "Ben Roy");
    let (ben, since) = (year.book.roll("4C").unwrap()[0].0, year.book.turn().unwrap());
    year.mark("4C", &(1, "Sums".to_owned()), "Name,add\nBen Roy,3/2\n");
    assert_eq!(year.book.set_aside("4C", (ben, since), "Not Ben").unwrap(), None);
}
