//! A screen of a live class, which others change too.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::store::RoomError;
use crate::page::live::Frame;
use crate::serve::refusal::CloseReason;
use crate::serve::socket::Peer;

const MAX_ID_BYTES: usize = 64;

pub(super) trait Screen: Send + 'static {
    /// How often the page is drawn again while there is no bell.
    const LOOK_EVERY: Duration;

    /// Takes any input, with its request's ID, and draws the page. It may block.
    fn answer(&mut self, request: Option<(String, Value)>) -> Result<Frame, RoomError>;

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        None
    }
}

/// A screen, and the page that it was last sent.
pub(super) struct Shown<S>(pub(super) S, pub(super) String);

/// As a tab's, but the journal that a browser offers is never read.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Request {
    Resume {},
    Do { id: String, input: Value },
}

impl<S: Screen> Peer for Shown<S> {
    const MAX_REQUESTS_A_SECOND: usize = 50;
    const LOOK_EVERY: Duration = S::LOOK_EVERY;
    const UNREADABLE: CloseReason = CloseReason::TooLong;

    fn respond(&mut self, request: &str) -> Result<String, CloseReason> {
        let input = match serde_json::from_str(request) {
            Ok(Request::Resume {}) => None,
            Ok(Request::Do { id, input }) if id.len() <= MAX_ID_BYTES => Some((id, input)),
            _ => return Err(Self::UNREADABLE),
        };
        let response = match self.0.answer(input) {
            Ok(frame) => {
                self.1.clone_from(&frame.html);
                json!({ "frame": frame })
            }
            Err(why) => {
                json!({ "notice": format!("That was not saved, so it was not done. Tell your teacher: {why}.") })
            }
        };
        Ok(response.to_string())
    }

    fn news(&mut self) -> Option<String> {
        let frame = (!self.1.is_empty()).then(|| self.0.answer(None).ok())??;
        (frame.html != self.1 || !frame.effects.is_empty()).then(|| {
            self.1.clone_from(&frame.html);
            json!({ "pushed": frame }).to_string()
        })
    }

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        self.0.bell()
    }
}
