//! Why a WebSocket is closed, and how the page is told.

use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};

use crate::page::MAX_REQUEST_MEGABYTES;

/// How long a refused browser has to hear why.
const LAST_WORDS: Duration = Duration::from_secs(5);

/// The page shows it, and a WebSocket allows it 123 bytes.
#[derive(Debug, thiserror::Error)]
pub(super) enum CloseReason {
    #[error("frax already has {0} pages open. Close one, and this one will go on by itself.")]
    Crowded(usize),
    #[error("This page sent more than {0} messages in a second. It will go on in a moment.")]
    Hurried(usize),
    #[error("frax takes only text, and at most {MAX_REQUEST_MEGABYTES} MB at a time.")]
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

/// Counts the requests of the present second.
pub(super) struct RateLimit {
    most: usize,
    since: Instant,
    requests: usize,
}

pub(super) async fn hang_up(socket: WebSocket, ending: Result<(), CloseReason>) {
    if let Err(refusal) = ending {
        let _ = tokio::time::timeout(LAST_WORDS, refuse(socket, refusal)).await;
    }
}

async fn refuse(mut socket: WebSocket, refusal: CloseReason) {
    // After the first kind, the page sends its request again. After the second, it drops it.
    let code = match refusal {
        CloseReason::Crowded(_)
        | CloseReason::Hurried(_)
        | CloseReason::Silent
        | CloseReason::NoCookie => close_code::AGAIN,
        CloseReason::Unreadable | CloseReason::Crashed | CloseReason::TooLong => close_code::ERROR,
    };
    let reason = refusal.to_string().into();
    if socket.send(Message::Close(Some(CloseFrame { code, reason }))).await.is_ok() {
        // Hanging up with requests unread would reset the connection, and lose the reason.
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

impl RateLimit {
    pub(super) fn new(most: usize) -> Self {
        Self { most, since: Instant::now(), requests: 0 }
    }

    pub(super) fn count(&mut self, now: Instant) -> Result<(), CloseReason> {
        if now.duration_since(self.since) >= Duration::from_secs(1) {
            (self.since, self.requests) = (now, 0);
        }
        self.requests += 1;
        if self.requests > self.most { Err(CloseReason::Hurried(self.most)) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::{CloseReason, Duration, Instant, RateLimit};

    #[test]
    fn each_second_has_its_own_allowance() {
        let start = Instant::now();
        let mut pace = RateLimit { since: start, ..RateLimit::new(50) };
        for now in [start, start + Duration::from_secs(1)] {
            assert!((0..50).all(|_| pace.count(now).is_ok()));
            assert!(matches!(pace.count(now), Err(CloseReason::Hurried(_))));
        }
    }

    #[test]
    fn every_refusal_fits_in_a_close_frame() {
        use CloseReason::{Crashed, Crowded, Hurried, NoCookie, Silent, TooLong, Unreadable};
        for refusal in [Crowded(400), Hurried(200), Unreadable, Crashed, TooLong, Silent, NoCookie]
        {
            assert!(refusal.to_string().len() <= 123, "{refusal}");
        }
    }
}
