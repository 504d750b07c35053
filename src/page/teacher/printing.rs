//! Worksheets and cards.

use std::ops::RangeInclusive;

use maud::{Markup, html};

use super::corner::Corner;
use super::draft::{EditedLesson, LessonError};
use super::parts::{Printout, choice, file_chooser, unfit, update};
use super::protocol::{Paper, TeacherAction, Update};
use crate::exercise::{
    Dealer, Exercise, MAX_GENERATED, Practice, TOPICS, Topic, USUAL_MAX_DENOMINATOR,
};
use crate::games::Chance;
use crate::games::frax;
use crate::games::frax::Deck;
use crate::page::controls::button;
use crate::page::icons::Icon;
use crate::page::protocol::Input;
use crate::render::html as paper;

const COUNTS: [u8; 4] = [6, 12, 20, 30];
const SEATS: RangeInclusive<u8> = *frax::SEATS.start() as u8..=*frax::SEATS.end() as u8;

pub(super) fn screen(corner: &Corner, draft: &EditedLesson) -> Markup {
    let makes_up = match corner.paper {
        Paper::Lesson => draft.lesson.practices().next().is_some(),
        Paper::Topic { .. } => true,
        Paper::Cards { .. } => false,
    };
    let shuffle = html! {
        @if makes_up { (button("quiet", &Input::Teacher(TeacherAction::Shuffle), html! { (Icon::Practise) "New numbers" })) }
    };
    html! {
        section.paper.options aria-label="What to print" { (options(corner)) }
        @match document(corner, draft) {
            Ok((title, html)) => (Printout { title: &title, html: &html, may_wrap: false }.draw(&shuffle)),
            Err(why) => (unfit(&why)),
        }
    }
}

fn made_up(practices: impl Iterator<Item = Practice>, seed: u64) -> Vec<Exercise> {
    let dealer = &mut Dealer::new(USUAL_MAX_DENOMINATOR, Chance::new(seed, 0));
    let sheets = practices.flat_map(|practice| practice.sheet(dealer).exercises());
    sheets.take(MAX_GENERATED).collect()
}

/// Its title and its HTML.
fn document(corner: &Corner, draft: &EditedLesson) -> Result<(String, String), LessonError> {
    let (title, exercises) = match &corner.paper {
        Paper::Cards { seats } => {
            let (usual, seats) = (Deck::default(), (*seats).clamp(*SEATS.start(), *SEATS.end()));
            let deck = corner.held.deck.as_ref().map_or(&usual, |(_, deck)| deck);
            return Ok(("FRAX cards".to_owned(), paper::cards(deck, seats.into())));
        }
        Paper::Topic { name, count } => {
            let (topic, count) = (Topic::named(name).ok(), Some((*count).into()));
            let practice = Practice { topic, count, ..Practice::default() };
            (practice.title(), made_up([practice].into_iter(), corner.seed))
        }
        // The written ones come first, so that their numbers are those that marking knows.
        Paper::Lesson => {
            let written = draft.sound()?.lesson.exercises().cloned();
            (
                draft.title.clone(),
                written.chain(made_up(draft.lesson.practices(), corner.seed)).collect(),
            )
        }
    };
    if exercises.is_empty() {
        return Err(LessonError::NoExercises);
    }
    let pictures = if corner.paper == Paper::Lesson { draft.lesson.pictures() } else { Vec::new() };
    let html = paper::worksheet(&title, &exercises, &pictures);
    Ok((title, html))
}

fn options(corner: &Corner) -> Markup {
    let option = |label: String, paper: Paper| {
        (label, paper == corner.paper, TeacherAction::Print { paper })
    };
    let topic = |name: &str, count| Paper::Topic { name: name.to_owned(), count };
    let kinds = [
        ("This lesson", Paper::Lesson),
        ("A topic", topic(TOPICS[0].name, COUNTS[1])),
        ("Cards", Paper::Cards { seats: 3 }),
    ];
    let kinds = kinds.map(|(label, usual)| {
        let is_chosen = std::mem::discriminant(&usual) == std::mem::discriminant(&corner.paper);
        option(label.to_owned(), if is_chosen { corner.paper.clone() } else { usual })
    });
    html! {
        (choice("What to print", kinds))
        @match &corner.paper {
            Paper::Lesson => p.aside { "Each question has room for working. The worked answers start on a new page." },
            Paper::Topic { name, count } => {
                (choice("How many questions", COUNTS.map(|count| option(count.to_string(), topic(name, count)))))
                div.chips { (choice("Topic", TOPICS.iter().map(|it| option(it.title.to_owned(), topic(it.name, *count))))) }
            },
            Paper::Cards { .. } => {
                (choice("Players at a table", SEATS.map(|seats| option(seats.to_string(), Paper::Cards { seats }))))
                p.aside { "The rules and a score sheet come first, then the cards to cut out." }
                @let open = Update::OpenDeck { files: Vec::new() };
                @match &corner.held.deck {
                    Some((name, _)) => (update("", open, html! { (Icon::Remove) "Stop using " (name) })),
                    None => (file_chooser(open, "Use your own deck")),
                }
            },
        }
    }
}
