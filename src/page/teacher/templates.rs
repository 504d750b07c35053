//! A ready-made example of each kind of line, and where in a lesson it goes.

use super::protocol::TeacherEffect;
use crate::syntax::{Keyword, Line, Text, folded, read_line};

pub(super) struct Template {
    pub(super) label: &'static str,
    pub(super) kind: Kind,
    pub(super) lines: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// The body of an exercise, with the start of its ID.
    Question(&'static str),
    InAQuestion,
    Between,
}

impl Kind {
    pub(super) fn is_a_question(self) -> bool {
        matches!(self, Self::Question(_))
    }
}

const fn question(label: &'static str, id: &'static str, lines: &'static str) -> Template {
    Template { label, kind: Kind::Question(id), lines }
}

const fn in_a_question(label: &'static str, lines: &'static str) -> Template {
    Template { label, kind: Kind::InAQuestion, lines }
}

const fn between(label: &'static str, lines: &'static str) -> Template {
    Template { label, kind: Kind::Between, lines }
}

pub(super) const TEMPLATES: &[Template] = &[
    question("A sum", "sum", "problem 2/3 + 1/4"),
    question(
        "A story",
        "story",
        "say A jug holds 3/4 of a litre. You pour out 1/3 of a litre. How much is left?\n\
         problem 3/4 - 1/3\nhide\nunit litres",
    ),
    question("Which is bigger?", "compare", "problem 5/9 ? 7/12"),
    question("Fill the gap", "gap", "problem 3/4 = ?/12"),
    question("Simplify", "simplify", "problem 6/8\nform lowest"),
    question(
        "Name a picture",
        "picture",
        "say What fraction is shaded?\npicture bar 3/8\nanswer 3/8",
    ),
    question(
        "Unequal parts",
        "unequal",
        "say Is the shaded part 1/3?\npicture bar 1/2, 1/4, 1/4\noption Yes\nright No",
    ),
    question("Shade it", "shade", "shade 3/4 of 12"),
    question("On a number line", "line", "picture line 0 to 2 by 1/4\nplace 1 3/4"),
    question("Several on a line", "line", "picture line 0 to 2 by 1/4\nplace 1/2, 1 1/4"),
    question("Cut the bar", "cut", "cut 3/4 into eighths"),
    question(
        "Match the pairs",
        "pairs",
        "pair 1/2 with 0.5\npair 1/4 with 25%\npair 3/5 with 6/10",
    ),
    question("Estimate, in a range", "about", "estimate 98 ÷ 1/5\nbetween 450 and 550"),
    question("Use these numbers", "digits", "problem ?/? + ?/? = 1\nuse 1, 2, 3, 6"),
    question("Find different ones", "different", "problem 5/8 = ?/? = ?/?\ndifferent"),
    question(
        "A choice that reveals a mistake",
        "choice",
        "say Which is more, 5/6 or 3/4?\nright 5/6\noption 3/4\noption They are the same\nreveals gap-thinking",
    ),
    question(
        "Multiple choice",
        "choice",
        "say Which is the same as 1/2?\noption 2/3\nright 4/8\noption 1/4",
    ),
    question("Put in order", "order", "order 3/4, 2/3, 7/12"),
    question("Estimate", "estimate", "estimate 7/8 + 11/12"),
    question("In their own words", "discuss", "say Why is 1/8 less than 1/5?\ndiscuss"),
    question("Spot the slip", "slip", "spot 1/2 + 1/3 = 3/6 + 2/6 = 5/12"),
    question("A round of FRAX", "round", "goal 1 1/2\nbids 2/3, 3/4, 1/6"),
    question("The best card", "card", "goal 1 1/2\nbids 2/3, 1/3\nhand 1/6, 2/5, 1/2, 3/5, 5/6"),
    question("The best move in Nim", "move", "play nim --beads 5,3"),
    in_a_question("Your own words", "say Draw it first."),
    in_a_question("A hint", "hint Make the pieces the same size."),
    in_a_question("A picture in it", "picture circle 2/3"),
    in_a_question("Your reply to a mistake", "on across: Are the pieces the same size?"),
    in_a_question("Ask for the working", "show steps"),
    in_a_question("Ask for lowest terms", "form lowest"),
    in_a_question("Ask for a mixed number", "form mixed"),
    in_a_question("Name the unit", "unit metres"),
    in_a_question("Show only your words", "hide"),
    in_a_question("Accept an answer", "accept nearly one"),
    in_a_question("Reject an answer", "reject 1.0"),
    in_a_question("Test how an answer is marked", "sample wrong: 3/7"),
    between("A title", "title Adding fractions"),
    between("Something to say", "say To add fractions, make the pieces the same size."),
    between("A bar", "picture bar 3/8"),
    between("Counters", "picture set 3 of 12"),
    between("A grid", "picture grid 2/3 x 3/4"),
    between("A number line", "picture line 0 to 2 by 1/4 at 1 3/4"),
    between("Your own working", "1/2 + 1/3 = 3/6 + 2/6 = 5/6"),
    between("Let frax explain", "explain 3/4 - 1/6"),
    between("Made-up practice", "practice adding 3"),
    between(
        "A sample game",
        "play nim --players Ana,Ben --beads 4\nask Ana: slide 1\nBen: slide 2\nAna: slide 1\n\
         expect winner Ana",
    ),
    between("A game to end with", "play frax --rounds 3"),
    between("A standard", "standard 5.NF.1"),
    between("A note to yourself", "# Only you see this line."),
];

/// Where an exercise stands, by the numbers of its first and last lines.
struct Block {
    id: String,
    first: usize,
    last: usize,
}

fn blocks(lesson: &str) -> Vec<Block> {
    let (mut blocks, mut is_open) = (Vec::<Block>::new(), false);
    for (line, number) in lesson.split('\n').zip(1..) {
        match read_line(Text::new(line.trim())) {
            Ok(Line::Command(Keyword::Exercise, id)) => {
                blocks.push(Block { id: folded(id.text), first: number, last: number + 1 });
                is_open = true;
            }
            Ok(Line::Command(Keyword::End, _)) if std::mem::take(&mut is_open) => {
                blocks.last_mut().into_iter().for_each(|block| block.last = number);
            }
            _ => {}
        }
    }
    blocks
}

/// `None` for a line that belongs in a question, if the lesson has none.
pub(super) fn insertion(label: &str, lesson: &str, caret: usize) -> Option<TeacherEffect> {
    let Template { kind, lines, .. } = TEMPLATES.iter().find(|it| it.label == label)?;
    let blocks = blocks(lesson);
    let above = blocks.iter().rfind(|block| block.first <= caret);
    // The line that gives the format must stay the first.
    let outside = above.map_or(caret, |block| block.last.max(caret)).max(1);
    let indented = format!("  {}", lines.replace('\n', "\n  "));
    let (below, text) = match kind {
        Kind::Between => (outside, (*lines).to_owned()),
        Kind::InAQuestion => (above.or(blocks.first())?.last - 1, indented),
        Kind::Question(stem) => {
            let mut ids = (1..).map(|number: usize| format!("{stem}-{number}"));
            let id = ids.find(|id| blocks.iter().all(|block| block.id != *id))?;
            let follows_a_gap =
                lesson.split('\n').nth(outside - 1).is_none_or(|it| it.trim().is_empty());
            let gap = if follows_a_gap { "" } else { "\n" };
            (outside, format!("{gap}exercise {id}\n{indented}\nend"))
        }
    };
    Some(TeacherEffect::Insert { below, text })
}

#[cfg(test)]
mod tests {
    use super::super::draft::EditedLesson;
    use super::*;

    fn with(label: &str, lesson: &str, caret: usize) -> String {
        let Some(TeacherEffect::Insert { below, text }) = insertion(label, lesson, caret) else {
            panic!()
        };
        let mut lines: Vec<&str> = lesson.split('\n').collect();
        lines.insert(below, &text);
        lines.join("\n")
    }

    #[test]
    fn every_template_leaves_a_sound_lesson_wherever_the_caret_is() {
        let lesson =
            "frax 1\nexercise sum-1\n  say Add them.\n  problem 2/3 + 3/4\nend\n\nsay Bye.";
        for Template { label, .. } in TEMPLATES {
            // A game takes the lines after it for its moves, so it has one place.
            let first = if label.contains("to end with") { 7 } else { 1 };
            for caret in first..=7 {
                let draft = EditedLesson::new(with(label, lesson, caret));
                assert!(
                    draft.findings.faults.is_empty(),
                    "{}\n{:?}",
                    draft.text,
                    draft.findings.faults
                );
            }
        }
    }

    #[test]
    fn a_line_goes_into_the_question_above_the_caret_and_needs_one() {
        let two = with("A sum", &with("A sum", "", 1), 3);
        let hinted = with("A hint", &two, 5);
        assert!(hinted.contains("same size.\nend\n\nexercise sum-2\n"), "{hinted}");
        assert_eq!(insertion("A hint", "say Hello", 1), None);
    }
}
