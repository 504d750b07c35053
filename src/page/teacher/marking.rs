//! A class's answers in, and the report out.

use maud::{Markup, html};

use super::columns;
use super::corner::Corner;
use super::draft::EditedLesson;
use super::parts::{Printout, choice, unfit, update};
use super::protocol::{Dates, HowToRead, Questions, TeacherAction, Update};
use super::uploads::{Marked, Unmarked, Uploads};
use crate::page::controls::button;
use crate::page::icons::Icon;
use crate::page::protocol::Input;
use crate::page::visit::Venue;
use crate::words::{counted, listed};

/// The report has them all.
const NOTES_SHOWN: usize = 3;
const FILES_NAMED: usize = 3;

pub(super) fn screen(corner: &Corner, draft: &EditedLesson, venue: Venue) -> Markup {
    let how = corner.how_to_read;
    let reading =
        |questions| Input::Teacher(TeacherAction::Read { how: HowToRead { questions, ..how } });
    html! {
        section.paper.options #answers aria-label="The answers" data-wants-answers[corner.held.uploads.is_none()] {
            @if how.questions == Questions::Sample {
                h2 { "A made-up class" }
                p.aside { "These children are invented, to show what a report is like." }
                (button("go", &reading(Questions::Lesson), html! { (Icon::Backward) "Mark your own class" }))
            } @else {
                (intake(corner.held.uploads.as_ref(), venue))
                (settings(corner))
                (as_understood(corner, draft))
            }
        }
        @match corner.marked().map(|(marked, _)| marked) {
            Some(Ok(marked)) => (report(corner, marked)),
            Some(Err(Unmarked::Lesson(why))) => (unfit(why)),
            Some(Err(Unmarked::Nothing)) | None => section.paper.vacant {
                (Icon::Check)
                p { "The report on " b { (draft.title) } " will be here: who got what, what to reteach, and a slip for each child." }
                (button("", &reading(Questions::Sample), html! { "See a made-up class" }))
            },
            Some(Err(why)) => section.paper.vacant #unmarked {
                p.problem role="alert" { (columns::without_options(&why.to_string())) }
                @if how.questions == Questions::Lesson {
                    p.aside { "The lesson in hand is " b { (draft.title) } ". If you set another, choose it with New or open." }
                }
            },
        }
    }
}

fn intake(uploads: Option<&Uploads>, venue: Venue) -> Markup {
    let count = uploads.map_or(0, |uploads| uploads.names().len());
    html! {
        label.button.drop {
            (Icon::Open)
            b { "Drop or choose files" }
            small {
                "Hand-ins, or a form's export, as "
                @if venue == Venue::Served { "CSV, xlsx or zip" } @else { "CSV" }
            }
            input.unseen #answer-files type="file" multiple;
        }
        div #chosen {
            @if let Some(uploads) = uploads.filter(|_| count > 0) {
                p { @if count > FILES_NAMED { (counted(count, "file")) } @else { (listed(uploads.names(), "and")) } }
                button.quiet data-do="clearAnswers" { (Icon::Remove) "Clear" }
            }
        }
        div.field #pasting {
            label for="pasted" { b { "Or paste them," } " one after another" }
            textarea #pasted rows="3" wrap="off" autocomplete="off" spellcheck="false" {}
        }
    }
}

fn settings(corner: &Corner) -> Markup {
    let now = corner.how_to_read;
    let option =
        |label: &str, how: HowToRead| (label.to_owned(), how == now, TeacherAction::Read { how });
    let questions = [("This lesson", Questions::Lesson), ("The file", Questions::File)];
    let dates = [("Ask me", Dates::Query), ("mdy", Dates::MonthFirst), ("dmy", Dates::DayFirst)];
    html! {
        details #how-to-read {
            summary { "If the file is read wrongly" }
            (choice("The questions are in", questions.map(|(label, questions)| option(label, HowToRead { questions, ..now }))))
            (choice("Date order", dates.map(|(label, dates)| option(label, HowToRead { dates, ..now }))))
            p.aside { "Choose mdy if a spreadsheet turned 3/4 into 4 March, and dmy if into 3 April." }
        }
    }
}

fn as_understood(corner: &Corner, draft: &EditedLesson) -> Markup {
    let (Some((_, Some(shown))), Some(uploads)) = (corner.marked(), &corner.held.uploads) else {
        return html! {};
    };
    let parts: Vec<String> = match corner.how_to_read.questions {
        Questions::File => ["Question", "Answer", "Working"].map(String::from).to_vec(),
        _ => draft
            .lesson
            .exercises()
            .flat_map(|it| [it.id.clone(), format!("{} why", it.id)])
            .collect(),
    };
    html! { details #as-understood open { summary { "How the columns are read" } (columns::table(shown, &uploads.mapping, &parts)) } }
}

#[cfg_attr(not(feature = "serve"), allow(unused_variables))]
fn report(corner: &Corner, marked: &Marked) -> Markup {
    #[cfg(feature = "serve")]
    let keeping = html! { @if corner.how_to_read.questions == Questions::Lesson { (super::classes::keeping_marks(&corner.classes)) } };
    #[cfg(not(feature = "serve"))]
    let keeping = Markup::default();
    let title = format!("{} report", marked.title);
    let gradebook = update("", Update::SaveGradebook, html! { (Icon::Log) "Marks as CSV" });
    html! {
        div.reported #reported {
            div role="status" {
                p.success { "✓ Marked the work of " (counted(marked.students, "student")) "." }
                @for note in marked.notes.iter().take(NOTES_SHOWN) { p.note { (note) } }
                @if marked.notes.len() > NOTES_SHOWN { p.aside { "There is more under About the file, in the report." } }
            }
            (keeping)
            (Printout { title: &title, html: &marked.report, may_wrap: true }.draw(&gradebook))
        }
    }
}
