//! A page for each child's family, in plain words and on one side.

use maud::{Markup, html};

use super::growth::{date_of, weeks};
use super::opening;
use crate::exercise::{Practice, Progress, TOPICS, Tally};
use crate::words::{capitalised, counted};

/// So that the longest page still fits.
const MAX_LISTED: usize = 6;
/// Growth is told of for about a term.
const DAYS_OF_GROWTH: i64 = 100;

/// The first that has the next topic, or else the last.
const GAMES: [(&[&str], &str, &str); 5] = [
    (
        &["naming", "number-line", "equivalent"],
        "Fold and name",
        "Cut a few paper strips of one length. Take turns to fold one into equal parts, and colour some. The other player names the fraction. Win an extra point by folding again, and finding another name for the same amount.",
    ),
    (
        &["amounts", "multiplying", "dividing", "stories"],
        "Fair shares",
        "Put out 24 beans or buttons. Take turns to call a fraction, such as three quarters. The other player takes that many, and says how they knew. Then change the size of the pile.",
    ),
    (
        &["comparing", "ordering"],
        "Closest to a half",
        "Take the cards from 1 to 10 out of a pack. Each player draws two, and puts the smaller over the bigger. The fraction that is closest to a half wins, once its owner has said why.",
    ),
    (
        &["decimals"],
        "Coins in a whole",
        "Take a handful of coins, where 100 of the smallest make one whole. Say what you hold as a fraction, as a decimal and as a percentage. Then say how much more would make the whole.",
    ),
    (
        &[],
        "Does it fit?",
        "Write a half, a third, two thirds, a quarter, three quarters and a sixth on scraps of paper, twice each. Turn two over. The first to say whether they fit into one whole, and to show why with a drawing, keeps them.",
    ),
];

pub(crate) fn home_pages<'a>(children: impl Iterator<Item = (&'a str, &'a Progress)>) -> String {
    let page = html! {
        (opening("Fractions: a page for home", include_str!("growth.css")))
        @for (at, (name, progress)) in children.enumerate() { section.home.new-page[at > 0] { (page(name, progress)) } }
    };
    page.into_string()
}

fn list(title: &str, items: &[String], otherwise: &str) -> Markup {
    html! {
        h2 { (title) }
        @if items.is_empty() { p { (otherwise) } } @else { ul { @for item in items.iter().take(MAX_LISTED) { li { (capitalised(item)) } } } }
    }
}

fn page(name: &str, progress: &Progress) -> Markup {
    let next = progress.next_drill(Practice::default()).topic;
    let (_, game, rules) = GAMES
        .iter()
        .find(|(topics, ..)| topics.contains(&next.name))
        .unwrap_or(&GAMES[GAMES.len() - 1]);
    html! {
        h1 { (name) }
        p.quiet { "Fractions" @if let Some(today) = progress.today { ", " (date_of(today)) } }
        @if progress.tally.tried == 0 {
            p { (name) " has no work in frax yet, so there is nothing to report." }
        } @else {
            p { (name) " has tried " (counted(progress.tally.tried - progress.not_yet_learnt, "question")) ", and solved " (progress.tally.solved) "." }
            (list("What they can do", &can_do(progress), "They are just getting started."))
            (list("What has grown", &grown(progress), "It is too early to say."))
            (weeks(progress))
            h2 { "What is next" }
            p { (capitalised(next.title)) "." }
        }
        h2 { "A game to play: " (game) }
        p { (rules) }
    }
}

/// The most advanced first.
fn can_do(progress: &Progress) -> Vec<String> {
    let mut skills: Vec<_> = TOPICS
        .iter()
        .zip(&progress.skills)
        .filter(|(_, skill)| skill.level > 0 && skill.tally.solved > 0)
        .rev()
        .collect();
    skills.sort_by_key(|(_, skill)| std::cmp::Reverse(skill.level));
    let topics = skills.into_iter().map(|(topic, skill)| match skill.is_shown() {
        true => topic.title.to_owned(),
        false => format!("{}: the easier questions", topic.title),
    });
    let is_good = |lesson: &&(_, Tally)| 2 * lesson.1.solved > lesson.1.tried;
    let lessons = progress
        .lessons
        .iter()
        .rev()
        .filter(is_good)
        .map(|(at, it)| format!("{}: {} of {} solved", at.lesson, it.solved, it.tried));
    topics.chain(lessons).collect()
}

fn grown(progress: &Progress) -> Vec<String> {
    let is_recent = |day: i64| progress.today.is_none_or(|today| today - day <= DAYS_OF_GROWTH);
    let weeks: Vec<_> =
        progress.weeks.iter().filter(|(day, _)| is_recent(**day)).map(|(_, tally)| tally).collect();
    let in_ten = |weeks: &[&Tally]| {
        10 * weeks.iter().map(|it| it.first_try).sum::<usize>()
            / weeks.iter().map(|it| it.tried).sum::<usize>().max(1)
    };
    let (earlier, later) = weeks.split_at(weeks.len() / 2);
    let (before, now) = (in_ten(earlier), in_ten(later));
    let trend = (!earlier.is_empty() && now > before)
        .then(|| format!("right first time: up from {before} in 10 to {now} in 10"));
    let risen = TOPICS
        .iter()
        .zip(&progress.skills)
        .rev()
        .filter(|(_, skill)| skill.last_rise.is_some_and(is_recent));
    let gone = progress
        .troubles
        .iter()
        .filter(|it| it.owed == 0)
        .map(|it| format!("no longer {}", it.mistake.summary));
    trend
        .into_iter()
        .chain(gone.take(2))
        .chain(risen.map(|(topic, _)| format!("has moved up in {}", topic.title)))
        .collect()
}
