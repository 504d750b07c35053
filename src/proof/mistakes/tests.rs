//! What the rules say of stories and misused signs, and how often they name a mistake that was not made.

use std::collections::BTreeMap;

use super::{MISTAKES, Telling, diagnose, misused_sign};
use crate::games::Chance;
use crate::number::Number;
use crate::proof::{Link, Task, judge};
use crate::syntax::Op;
use crate::testing::is_all_tagged;

/// Two proper fractions with denominators to `most`, and the right answer with one part off by one to three.
fn plain_slip(chance: &mut Chance, most: usize) -> Option<String> {
    let mut proper = || {
        let bottom = 2 + chance.below(most - 1);
        (1 + chance.below(bottom - 1) as i64, bottom as i64)
    };
    let ((a, b), (c, d)) = (proper(), proper());
    let op = *chance.pick(&[Op::Add, Op::Subtract, Op::Multiply, Op::Divide])?;
    let right = op.apply(&Number::ratio(a, b), &Number::ratio(c, d)).filter(Number::is_positive)?;
    let mut parts = [right.numerator().to_i64()?, right.denominator().to_i64()?];
    parts[chance.below(2)] += chance.pick(&[-3, -2, -1, 1, 2, 3])?;
    parts
        .iter()
        .all(|part| *part > 0)
        .then(|| format!("{a}/{b}{}{c}/{d} = {}/{}", op.spaced(), parts[0], parts[1]))
}

#[test]
fn at_most_three_in_a_hundred_plain_slips_get_a_name() {
    const SLIPS: usize = 20_000;
    let mut chance = Chance::new(4, 0);
    let mut named = BTreeMap::new();
    for slip in std::iter::repeat_with(|| plain_slip(&mut chance, 12)).flatten().take(SLIPS) {
        if let Some(mistake) = judge(&slip, &Task::Claims).mistake {
            *named.entry(mistake.name).or_insert(0) += 1;
        }
    }
    let total: usize = named.values().sum();
    println!("{total} of {SLIPS} plain slips were named: {named:?}");
    assert!(total * 100 <= SLIPS * 3);
}

fn on_first_link<T>(line: &str, look: impl Fn(Link<'_>) -> T) -> T {
    look(judge(line, &Task::Claims).working.unwrap().links().next().unwrap())
}

fn name(line: &str, telling: Telling) -> Option<&'static str> {
    on_first_link(line, |link| diagnose(link, telling)).map(|(mistake, _)| mistake.name)
}

#[test]
fn the_manual_has_a_row_for_every_mistake_in_order() {
    let manual = include_str!("../../../docs/mistakes.md");
    let mut names = Vec::new();
    for row in manual.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('`').collect();
        let named = match cells[4] {
            " for a hidden " => name(&format!("{} = {}", cells[5], cells[3]), Telling::Story),
            " on " => Some(cells[1]).filter(|name| *name == super::LINE_AS_WHOLE.name),
            _ => crate::check(cells[3]).mistake().and_then(super::Mistake::named).map(|m| m.name),
        };
        assert_eq!(named, Some(cells[1]));
        names.push(cells[1]);
    }
    assert_eq!(names, MISTAKES.iter().map(|mistake| mistake.name).collect::<Vec<_>>());
}

#[test]
fn every_explanation_tags_its_fractions_and_can_be_told_of_someone_else() {
    let manual = include_str!("../../../docs/mistakes.md");
    let rows = manual.lines().filter(|line| line.starts_with("| `"));
    let examples = rows
        .filter(|row| !["for a hidden", "` on `", " because "].iter().any(|it| row.contains(it)))
        .flat_map(|row| row.split('`').nth(3));
    for line in examples.chain(["3/4 x 5 = 3/20", "2 3/4 = 8/4", "1/2 + 1/3 = 2/6"]) {
        let judgement = judge(line, &Task::Claims);
        assert!(judgement.mistake.is_some() && is_all_tagged(&judgement.message), "{line}");
        let told = judgement.message.about_another().to_string();
        let is_accusing = |words| told.contains(words);
        assert!(
            !["like you", "you began", "Your", "you mean"].into_iter().any(is_accusing),
            "{told}"
        );
    }
}

#[test]
fn a_story_has_its_own_mistakes() {
    for (line, in_numbers, in_a_story) in [
        ("3/8 = 3/5", None, Some("part-to-part")),
        ("3/8 = 5/3", None, Some("part-to-part")),
        ("3/8 = 5/8", None, Some("other-part")),
        ("2/6 = 2/3", Some("one-part-only"), Some("other-part")),
        ("6/9 = 2/9", Some("one-part-only"), None),
        ("3/4 = 5/6", Some("same-to-both"), None),
        ("3/5 x 60 = 24", Some("other-part"), Some("other-part")),
        ("3/4 x 60 = 15", Some("one-share"), Some("one-share")),
        ("1/4 - 1/2 = 1/4", Some("lost-sign"), Some("lost-sign")),
        ("9 - 24 = 15", None, Some("lost-sign")),
        ("1/2 + 1/3 = 2/5", Some("across"), Some("across")),
    ] {
        let named = [Telling::InNumbers, Telling::Story].map(|telling| name(line, telling));
        assert_eq!(named, [in_numbers, in_a_story], "{line}");
    }
}

#[test]
fn a_story_is_explained_without_numbers() {
    assert!(MISTAKES.iter().all(|mistake| !mistake.in_a_story.contains(char::is_numeric)));
    let told = on_first_link("1/2 + 1/3 = 2/5", |link| diagnose(link, Telling::Story));
    assert_eq!(told.unwrap().1.to_string(), super::across::MISTAKE.in_a_story);
}

#[test]
fn a_misused_sign_is_shown_how_to_write_it() {
    for (line, mended) in [
        ("56 ÷ 7 = 8 x 4 = 32", "56 ÷ 7 = 8; 8 x 4 = 32"),
        ("3/5 x 6 = 18/30", "3/5 = 18/30"),
        ("6 x 3/5 = 18/30", "3/5 = 18/30"),
        ("12/20 ÷ 4 = 3/5", "12/20 = 3/5"),
        ("6 ÷ 54 = 9", "54 ÷ 6 = 9"),
        ("9 - 24 = 15", "24 - 9 = 15"),
    ] {
        assert!(on_first_link(line, misused_sign).unwrap().to_string().ends_with(mended), "{line}");
    }
    for line in [
        "3/5 x 1 = 3/5",
        "3/5 x 6 = 18/31",
        "6 ÷ 54 = 8",
        "3 ÷ 4 = 4/3",
        "6 ÷ 54 > 9",
        "1/4 - 1/2 = 1/4",
    ] {
        assert_eq!(on_first_link(line, misused_sign), None, "{line}");
    }
}
