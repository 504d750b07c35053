//! One WebSocket in a class. A page is drawn only when its device is ready for it, so a slow
//! device has no queue.

use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::{Interval, MissedTickBehavior};

use super::store::RoomError;
use crate::page::room::Frame;
use crate::serve::refusal::{Pace, Refusal};

const MAX_LETTERS_A_SECOND: usize = 50;
const PING_EVERY: Duration = Duration::from_secs(5);
const MAX_PINGS_UNANSWERED: usize = 3;
const LONGEST_SEND: Duration = Duration::from_secs(10);
const MAX_ID_BYTES: usize = 64;

/// Whoever is at the other end.
pub(super) trait Party: Send + 'static {
    /// How often the page is drawn again while there is no bell.
    const LOOK_EVERY: Duration;

    /// Takes any input, with its letter's ID, and draws the page. It may block.
    fn answer(&mut self, letter: Option<(String, Value)>) -> Result<Frame, RoomError>;

    fn bell(&mut self) -> Option<&mut watch::Receiver<()>> {
        None
    }
}

/// As `page::Letter`, but the journal that a browser offers is never read.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Letter {
    Resume {},
    Do { id: String, input: Value },
}

fn every(period: Duration) -> Interval {
    let mut interval = tokio::time::interval_at(tokio::time::Instant::now() + period, period);
    interval.set_missed_tick_behavior(MissedTickBehavior::Delay);
    interval
}

async fn news(party: &mut impl Party, look: &mut Interval) {
    match party.bell() {
        Some(bell) => _ = bell.changed().await,
        None => _ = look.tick().await,
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Refusal> {
    let sent = tokio::time::timeout(LONGEST_SEND, socket.send(message)).await;
    sent.ok().and_then(Result::ok).ok_or(Refusal::Silent)
}

pub(super) async fn converse<P: Party>(
    socket: &mut WebSocket,
    mut party: P,
) -> Result<(), Refusal> {
    let (mut pace, mut unanswered) = (Pace::new(MAX_LETTERS_A_SECOND), 0);
    let (mut look, mut ping) = (every(P::LOOK_EVERY), every(PING_EVERY));
    let mut shown = String::new();
    loop {
        let letter = tokio::select! {
            message = socket.recv() => {
                pace.count(Instant::now())?;
                match message {
                    None => return Ok(()),
                    Some(Ok(Message::Text(text))) => Some(read(&text)?),
                    Some(Ok(Message::Binary(_)) | Err(_)) => return Err(Refusal::TooLong),
                    Some(Ok(_)) => {
                        unanswered = 0;
                        continue;
                    }
                }
            }
            () = news(&mut party, &mut look), if !shown.is_empty() => None,
            _ = ping.tick() => {
                unanswered += 1;
                if unanswered > MAX_PINGS_UNANSWERED {
                    return Err(Refusal::Silent);
                }
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        };
        let work = tokio::task::spawn_blocking(move || {
            let text = reply(&mut party, letter, &mut shown);
            (party, shown, text)
        });
        let text;
        (party, shown, text) = work.await.or(Err(Refusal::Crashed))?;
        if let Some(text) = text {
            send(socket, Message::text(text)).await?;
        }
    }
}

fn read(text: &str) -> Result<Letter, Refusal> {
    let fits =
        |letter: &Letter| !matches!(letter, Letter::Do { id, .. } if id.len() > MAX_ID_BYTES);
    serde_json::from_str(text).ok().filter(fits).ok_or(Refusal::TooLong)
}

/// A receipt for a letter. With none, the page if it differs from what is `shown`.
fn reply(party: &mut impl Party, letter: Option<Letter>, shown: &mut String) -> Option<String> {
    let is_asked = letter.is_some();
    let input =
        if let Some(Letter::Do { id, input, .. }) = letter { Some((id, input)) } else { None };
    let message = match party.answer(input) {
        Ok(frame) if !is_asked && frame.html == *shown && frame.effects.is_empty() => return None,
        Ok(frame) => {
            shown.clone_from(&frame.html);
            if is_asked { json!({ "frame": frame }) } else { json!({ "pushed": frame }) }
        }
        Err(_) if !is_asked => return None,
        Err(why) => {
            json!({ "notice": format!("That was not saved, so it was not done. Tell your teacher: {why}.") })
        }
    };
    Some(message.to_string())
}
