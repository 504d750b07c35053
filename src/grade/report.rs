//! What a class's marks add up to: the grid, what to reteach, and what the teacher must look at.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use super::{Answer, Class, Doubt, Marked, Query};
use crate::proof::{MISTAKES, Mistake, Verdict};
use crate::syntax::{InMessage, Message, message};

/// All that is kept of a marked answer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Mark {
    /// `None` for a blank.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) mistake: Option<&'static Mistake>,
    /// The call or the answer is right, and only the working is missing.
    lacks_working: bool,
    doubt: Option<Doubt>,
}

impl From<&Marked> for Mark {
    fn from(Marked { judgement, doubt, .. }: &Marked) -> Self {
        judgement.as_ref().map_or_else(Self::default, |judgement| Self {
            verdict: Some(judgement.verdict),
            mistake: judgement.mistake,
            lacks_working: judgement.lacks_working(),
            doubt: *doubt,
        })
    }
}

pub(crate) struct Report<'a> {
    pub(crate) class: &'a Class,
    marks: Vec<Mark>,
    /// Each student's answers, in the order of the columns.
    by_student: Vec<Vec<usize>>,
}

/// One mistake, and who made it.
pub(crate) struct Reteach<'a> {
    pub(crate) mistake: &'static Mistake,
    pub(crate) times: usize,
    pub(crate) students: Vec<&'a str>,
    /// A false step, as one of them wrote it.
    pub(crate) example: Message,
}

impl<'a> Report<'a> {
    /// `marks` go with the class's answers, one each.
    pub(crate) fn new(class: &'a Class, marks: Vec<Mark>) -> Self {
        let mut by_student = vec![Vec::new(); class.students.len()];
        class
            .answers
            .iter()
            .enumerate()
            .for_each(|(index, answer)| by_student[answer.student as usize].push(index));
        by_student
            .iter_mut()
            .for_each(|answers| answers.sort_by_key(|index| class.answers[*index].column));
        Self { class, marks, by_student }
    }

    pub(crate) fn answers_of(&self, student: usize) -> impl Iterator<Item = (&'a Answer, Mark)> {
        self.by_student[student]
            .iter()
            .map(|index| (&self.class.answers[*index], self.marks[*index]))
    }

    /// A student's verdict in each column. `None` is a blank.
    pub(crate) fn row(&self, student: usize) -> Vec<Option<Verdict>> {
        self.row_in(student, 0..self.class.columns.len())
    }

    pub(crate) fn row_in(&self, student: usize, columns: Range<usize>) -> Vec<Option<Verdict>> {
        let mut row = vec![None; columns.len()];
        for (answer, mark) in self.answers_of(student) {
            let column = answer.column as usize;
            if columns.contains(&column) {
                row[column - columns.start] = mark.verdict;
            }
        }
        row
    }

    pub(crate) fn total(&self, student: usize) -> usize {
        self.answers_of(student).filter(|(_, mark)| mark.verdict == Some(Verdict::Correct)).count()
    }

    /// With no lesson, students may have been set different numbers of questions.
    pub(crate) fn out_of(&self, student: usize) -> usize {
        let set = self.class.columns.iter().take_while(|column| column.exercise.is_some()).count();
        if self.class.has_lesson { set } else { self.by_student[student].len() }
    }

    /// How many students have each column right.
    pub(crate) fn column_totals(&self) -> Vec<usize> {
        let mut totals = vec![0; self.class.columns.len()];
        self.matching(|mark| mark.verdict == Some(Verdict::Correct))
            .for_each(|answer| totals[answer.column as usize] += 1);
        totals
    }

    fn matching(&self, wanted: impl Fn(&Mark) -> bool) -> impl Iterator<Item = &'a Answer> {
        self.class
            .answers
            .iter()
            .zip(&self.marks)
            .filter(move |(_, mark)| wanted(mark))
            .map(|(answer, _)| answer)
    }

    fn students_with(&self, wanted: impl Fn(&Mark) -> bool) -> Vec<&'a str> {
        let has_one = |student: &usize| self.answers_of(*student).any(|(_, mark)| wanted(&mark));
        (0..self.by_student.len())
            .filter(has_one)
            .map(|student| self.class.students[student].as_str())
            .collect()
    }

    /// The commonest first.
    pub(crate) fn to_reteach(&self) -> Vec<Reteach<'a>> {
        let gather = |mistake: &&'static Mistake| {
            let is_it = |mark: &Mark| mark.mistake.is_some_and(|made| made == *mistake);
            let answer = self.matching(is_it).next()?;
            let marked = self.class.mark(answer);
            let false_link = marked
                .judgement?
                .working?
                .links()
                .find(|link| !link.holds())
                .map(|link| link.in_message());
            // True working may start from a mistake, which only the question shows.
            let example = false_link.unwrap_or_else(|| {
                message!(
                    "{question} became {answer}",
                    question = self.class.question_of(answer),
                    answer = Message::prose(&marked.answer)
                )
            });
            Some(Reteach {
                mistake,
                times: self.matching(is_it).count(),
                students: self.students_with(is_it),
                example,
            })
        };
        let mut all: Vec<Reteach<'a>> = MISTAKES.iter().filter_map(gather).collect();
        all.sort_by_key(|reteach| Reverse((reteach.students.len(), reteach.times)));
        all
    }

    pub(crate) fn right_but_not_shown(&self) -> Vec<&'a str> {
        self.students_with(|mark| mark.lacks_working)
    }

    /// The answers that want the teacher's eye, with identical ones together and the commonest first.
    pub(crate) fn for_the_teacher(&self) -> impl ExactSizeIterator<Item = Query> {
        let (class, mut places) = (self.class, HashMap::new());
        let mut groups: Vec<(Doubt, Vec<&Answer>)> = Vec::new();
        for (answer, mark) in class.answers.iter().zip(&self.marks) {
            let Some(doubt) = mark.doubt else { continue };
            let key = (answer.column, answer.task, class.key_of(answer));
            let place = *places.entry(key).or_insert_with(|| {
                groups.push((doubt, Vec::new()));
                groups.len() - 1
            });
            groups[place].1.push(answer);
        }
        groups.sort_by_key(|(doubt, answers)| {
            (*doubt == Doubt::MisusedSign, Reverse(answers.len()), answers[0].column)
        });
        groups.into_iter().map(move |(doubt, answers)| {
            let (first, marked) = (answers[0], class.mark(answers[0]));
            Query {
                number: class.in_the_book(first).map(|(number, _)| number),
                exercise: class.column_of(first).label.clone(),
                answer: class.text_of(first),
                students: answers.iter().map(|it| class.student_of(it).to_owned()).collect(),
                verdict: marked.judgement.as_ref().map_or(Verdict::Unreadable, |it| it.verdict),
                message: marked.account(),
                doubt: Some(doubt),
                line: class.line_for(first, &marked),
            }
        })
    }
}
