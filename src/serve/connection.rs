//! One WebSocket, which is one tab. Its letters are answered in turn, off the async thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::sync::Semaphore;

use super::once::Kept;
use crate::page::{Letter, MAX_LETTER_BYTES, MAX_LETTER_MEGABYTES, Receipt, Tab, Venue};
use crate::session::Host;

const MAX_CONNECTIONS: usize = 100;
const MAX_LETTERS_A_SECOND: usize = 200;
/// From a child's device: both boxes, full.
pub(super) const MAX_CLASS_LETTER_BYTES: usize = 64_000;
/// How long a refused browser has to hear why.
const LAST_WORDS: Duration = Duration::from_secs(5);

pub(super) type MakeHost = fn() -> Box<dyn Host>;

/// What all connections share.
pub(super) struct Hall {
    make_host: MakeHost,
    seats: Semaphore,
    kept: Kept,
}

/// Why a connection is closed. The page shows it, and a WebSocket allows it 123 bytes.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("frax already has {0} pages open. Close one, and this one will go on by itself.")]
    Crowded(usize),
    #[error("This page sent more than {0} messages in a second. It will go on in a moment.")]
    Hurried(usize),
    #[error("frax takes only text, and at most {MAX_LETTER_MEGABYTES} MB at a time.")]
    Unreadable,
    #[error("Something went wrong inside frax, so that last step was not taken.")]
    Crashed,
    #[error("That was too long, or not something that frax can read. Try a shorter line.")]
    TooLong,
    #[error("This device stopped answering. It will go on by itself.")]
    Silent,
    #[error("frax needs a cookie to know this device. Allow cookies, then reload the page.")]
    NoCookie,
}

/// Counts the letters of the present second.
pub(super) struct Pace {
    most: usize,
    since: Instant,
    letters: usize,
}

impl Hall {
    pub(super) fn new(make_host: MakeHost) -> Self {
        Self { make_host, seats: Semaphore::new(MAX_CONNECTIONS), kept: Kept::default() }
    }

    fn answer(&self, tab: &mut Tab, letter: Letter) -> Receipt {
        let id = match &letter {
            Letter::Do { id, .. } => id.clone(),
            Letter::Resume { .. } => String::new(),
        };
        tab.answer(letter, &mut self.kept.guard(id, (self.make_host)()))
    }
}

pub(super) async fn accept(State(hall): State<Arc<Hall>>, upgrade: WebSocketUpgrade) -> Response {
    let upgrade = upgrade.max_message_size(MAX_LETTER_BYTES).max_frame_size(MAX_LETTER_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let ending = converse(&mut socket, &hall).await;
        hang_up(socket, ending).await;
    })
}

pub(super) async fn hang_up(socket: WebSocket, ending: Result<(), Refusal>) {
    if let Err(refusal) = ending {
        let _ = tokio::time::timeout(LAST_WORDS, refuse(socket, refusal)).await;
    }
}

async fn converse(socket: &mut WebSocket, hall: &Arc<Hall>) -> Result<(), Refusal> {
    let _seat = hall.seats.try_acquire().or(Err(Refusal::Crowded(MAX_CONNECTIONS)))?;
    let mut pace = Pace::new(MAX_LETTERS_A_SECOND);
    let mut tab = Tab::new(0, Venue::Served);
    while let Some(message) = socket.recv().await {
        pace.count(Instant::now())?;
        let text = match message {
            Ok(Message::Text(text)) => text,
            Ok(Message::Binary(_)) | Err(_) => return Err(Refusal::Unreadable),
            Ok(_) => continue,
        };
        let hall = Arc::clone(hall);
        let work = tokio::task::spawn_blocking(move || {
            let receipt = Letter::read(&text).map(|letter| hall.answer(&mut tab, letter));
            (tab, receipt.unwrap_or_else(|refusal| *refusal).json())
        });
        let receipt;
        (tab, receipt) = work.await.or(Err(Refusal::Crashed))?;
        if socket.send(Message::text(receipt)).await.is_err() {
            break;
        }
    }
    Ok(())
}

async fn refuse(mut socket: WebSocket, refusal: Refusal) {
    // After the first kind, the page sends its letter again. After the second, it drops it.
    let code = match refusal {
        Refusal::Crowded(_) | Refusal::Hurried(_) | Refusal::Silent | Refusal::NoCookie => {
            close_code::AGAIN
        }
        Refusal::Unreadable | Refusal::Crashed | Refusal::TooLong => close_code::ERROR,
    };
    let reason = refusal.to_string().into();
    if socket.send(Message::Close(Some(CloseFrame { code, reason }))).await.is_ok() {
        // Hanging up with letters unread would reset the connection, and lose the reason.
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

impl Pace {
    pub(super) fn new(most: usize) -> Self {
        Self { most, since: Instant::now(), letters: 0 }
    }

    pub(super) fn count(&mut self, now: Instant) -> Result<(), Refusal> {
        if now.duration_since(self.since) >= Duration::from_secs(1) {
            (self.since, self.letters) = (now, 0);
        }
        self.letters += 1;
        if self.letters > self.most { Err(Refusal::Hurried(self.most)) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, MAX_LETTERS_A_SECOND, Pace, Refusal};

    #[test]
    fn each_second_has_its_own_allowance() {
        let start = Instant::now();
        let mut pace = Pace { since: start, ..Pace::new(MAX_LETTERS_A_SECOND) };
        for now in [start, start + Duration::from_secs(1)] {
            assert!((0..MAX_LETTERS_A_SECOND).all(|_| pace.count(now).is_ok()));
            assert!(matches!(pace.count(now), Err(Refusal::Hurried(_))));
        }
    }

    #[test]
    fn every_refusal_fits_in_a_close_frame() {
        use Refusal::{Crashed, Crowded, Hurried, NoCookie, Silent, TooLong, Unreadable};
        for refusal in [Crowded(400), Hurried(200), Unreadable, Crashed, TooLong, Silent, NoCookie]
        {
            assert!(refusal.to_string().len() <= 123, "{refusal}");
        }
    }
}
