//! One WebSocket. Its requests are answered in turn, off the async thread. A page is drawn only when
//! its device is ready for it, so a slow device has no queue.

use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::sync::watch;
use tokio::time::{Interval, MissedTickBehavior};

use super::refusal::{CloseReason, RateLimit, hang_up};

const PING_EVERY: Duration = Duration::from_secs(5);
const MAX_PINGS_UNANSWERED: usize = 3;
const LONGEST_SEND: Duration = Duration::from_secs(10);
const READ_BUFFER_BYTES: usize = 4096;

/// Whoever is at the other end. Its methods may block.
pub(super) trait Peer: Send + 'static {
    const MAX_REQUESTS_A_SECOND: usize;
    /// How often it is asked for news while it has no bell.
    const LOOK_EVERY: Duration;
    /// For a message that is too big, or is not text.
    const UNREADABLE: CloseReason;

    fn respond(&mut self, request: &str) -> Result<String, CloseReason>;

    /// What others have changed on its page.
    fn news(&mut self) -> Option<String> {
        None
    }

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        None
    }
}

/// What comes with the peer is held for as long as the connection.
pub(super) fn accept<T: Send + 'static>(
    upgrade: WebSocketUpgrade,
    max_bytes: usize,
    admitted: Result<(impl Peer, T), CloseReason>,
) -> Response {
    let upgrade = upgrade.max_message_size(max_bytes).max_frame_size(max_bytes);
    upgrade.read_buffer_size(READ_BUFFER_BYTES).on_upgrade(move |mut socket| async move {
        let ending = match admitted {
            Ok((peer, _held)) => converse(&mut socket, peer).await,
            Err(refusal) => Err(refusal),
        };
        hang_up(socket, ending).await;
    })
}

fn every(period: Duration) -> Interval {
    let mut interval = tokio::time::interval_at(tokio::time::Instant::now() + period, period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}

async fn news(peer: &mut impl Peer, look: &mut Interval) {
    match peer.bell() {
        Some(bell) => _ = bell.changed().await,
        None => _ = look.tick().await,
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), CloseReason> {
    let sent = tokio::time::timeout(LONGEST_SEND, socket.send(message)).await;
    sent.ok().and_then(Result::ok).ok_or(CloseReason::Silent)
}

async fn converse<P: Peer>(socket: &mut WebSocket, mut peer: P) -> Result<(), CloseReason> {
    let (mut pace, mut unanswered) = (RateLimit::new(P::MAX_REQUESTS_A_SECOND), 0);
    let (mut look, mut ping) = (every(P::LOOK_EVERY), every(PING_EVERY));
    loop {
        let request = tokio::select! {
            message = socket.recv() => {
                pace.count(Instant::now())?;
                unanswered = 0;
                match message {
                    None => return Ok(()),
                    Some(Ok(Message::Text(text))) => Some(text),
                    Some(Ok(Message::Binary(_)) | Err(_)) => return Err(P::UNREADABLE),
                    Some(Ok(_)) => continue,
                }
            }
            () = news(&mut peer, &mut look) => None,
            _ = ping.tick() => {
                unanswered += 1;
                if unanswered > MAX_PINGS_UNANSWERED {
                    return Err(CloseReason::Silent);
                }
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        };
        let work = tokio::task::spawn_blocking(move || {
            let text = match request {
                Some(request) => peer.respond(&request).map(Some),
                None => Ok(peer.news()),
            };
            (peer, text)
        });
        let text;
        (peer, text) = work.await.or(Err(CloseReason::Crashed))?;
        if let Some(text) = text? {
            send(socket, Message::text(text)).await?;
        }
    }
}
