//! One WebSocket, which is one tab. Its letters are answered in turn, off the async thread.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::Semaphore;

use super::listener::LONGEST_SILENCE;
use super::once::Kept;
use super::refusal::{Pace, Refusal, hang_up};
use crate::page::{Letter, MAX_LETTER_BYTES, Receipt, Tab, Venue};
use crate::session::Host;

const MAX_CONNECTIONS: usize = 100;
const MAX_LETTERS_A_SECOND: usize = 200;

pub(super) type MakeHost = fn() -> Box<dyn Host>;

/// What all connections share.
pub(super) struct Hall {
    make_host: MakeHost,
    seats: Semaphore,
    kept: Kept,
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

async fn converse(socket: &mut WebSocket, hall: &Arc<Hall>) -> Result<(), Refusal> {
    let _seat = hall.seats.try_acquire().or(Err(Refusal::Crowded(MAX_CONNECTIONS)))?;
    let mut pace = Pace::new(MAX_LETTERS_A_SECOND);
    let mut tab = Tab::new(0, Venue::Served);
    while let Some(message) = next_message(socket).await {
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

/// Pings meanwhile, so that a page which is only being read is not taken for an idle connection.
async fn next_message(socket: &mut WebSocket) -> Option<Result<Message, axum::Error>> {
    loop {
        match tokio::time::timeout(LONGEST_SILENCE / 2, socket.recv()).await {
            Ok(message) => return message,
            Err(_) => socket.send(Message::Ping(Default::default())).await.ok()?,
        }
    }
}
