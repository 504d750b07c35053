//! What a device sees before it is any child's: a box for the code, and then the names.

use maud::html;

use super::commands::JoinRequest;
use super::parts::{frame, json};
use crate::class::StudentId;
use crate::page::protocol::Frame;

pub(crate) enum JoinScreen {
    Locked,
    AskingForCode,
    /// Each child's first name, and whether it is taken.
    AskingForName(Vec<(StudentId, String, bool)>),
    /// With their whole name.
    Confirming(StudentId, String),
}

/// Why a request did not open the door.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum JoinError {
    #[error("That is not the code. Look at the board, and try again.")]
    WrongCode,
    #[error("That was a lot of wrong codes. Wait {0} seconds, then try again.")]
    TooSoon(u64),
    #[error("Another device has that name. If it is yours, tell your teacher.")]
    Taken,
}

pub(crate) fn door(door: &JoinScreen, turned: Option<JoinError>) -> Frame {
    let page = html! {
        main #door .poster tabindex="-1" {
            @match door {
                JoinScreen::Locked => { h1 { "The room is locked" } p { "Ask your teacher to let you in." } },
                JoinScreen::AskingForCode => div #asking-for-code data-form {
                    h1 { label for="class-code" { "Type the code on the board" } }
                    input #class-code name="text" type="text" inputmode="numeric" autocomplete="off" maxlength="12" data-spent data-focus;
                    button.go.big data-submit data-send=(json(&JoinRequest::Code { text: String::new() })) { "Join" }
                },
                JoinScreen::Confirming(child, name) => {
                    h1 { "Is this you?" }
                    p.own-name { (name) }
                    div.row {
                        button.go.big data-focus data-send=(json(&JoinRequest::Pick { child: *child })) { "Yes, that is me" }
                        button.big data-send=(json(&JoinRequest::Point { child: None })) { "Not me" }
                    }
                },
                JoinScreen::AskingForName(names) => {
                    h1 { "Who are you?" }
                    div.names {
                        @for (child, name, is_taken) in names {
                            button disabled[*is_taken] data-send=(json(&JoinRequest::Point { child: Some(*child) })) { (name) }
                        }
                    }
                    p { "If your name is grey or missing, tell your teacher." }
                },
            }
            div #turned role="alert" { @if let Some(why) = turned { p.problem { (why) } } }
        }
    };
    // Each is another screen, so that a double tap on a name does not say yes too.
    Frame {
        moment: u64::from(matches!(door, JoinScreen::Confirming(..))) << 40,
        ..frame("Join the class", page)
    }
}
