//! What is at each address of a live class.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{ConnectInfo, RawQuery, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;

use super::device::Device;
use super::room::Room;
use super::screen::Shown;
use super::teacher::{Projector, Teacher};
use crate::page::live::Console;
use crate::page::{MAX_REQUEST_BYTES, served};
use crate::serve::auth::{Auth, in_query};
use crate::serve::quota::{Full, Quota};
use crate::serve::refusal::CloseReason;
use crate::serve::secrets;
use crate::serve::socket::accept;

const MAX_DEVICES: usize = 400;
const MAX_FROM_ONE_ADDRESS: usize = 40;
/// From a child's device: both boxes, full.
const MAX_CLASS_REQUEST_BYTES: usize = 64_000;

struct Entrance {
    room: Arc<Room>,
    auth: Arc<Auth>,
    pages: Arc<Quota>,
}

pub(in crate::serve) fn for_the_teacher(room: Arc<Room>) -> Router {
    let page = || get(Html(served::document(MAX_REQUEST_BYTES)));
    Router::new()
        .route("/teacher", page())
        .route("/teacher/socket", get(teacher))
        .route("/projector", page())
        .route("/projector/socket", get(projector))
        .with_state(room)
}

pub(in crate::serve) fn for_children(room: Arc<Room>, auth: Arc<Auth>) -> Router {
    let entrance = Entrance { room, auth, pages: Quota::new(MAX_DEVICES, MAX_FROM_ONE_ADDRESS) };
    Router::new()
        .route("/", get(front_page))
        .route("/socket", get(device))
        .with_state(Arc::new(entrance))
}

async fn front_page(State(entrance): State<Arc<Entrance>>, headers: HeaderMap) -> Response {
    match entrance.auth.cookie(&headers, "device").map_or_else(secrets::key, Ok) {
        Ok(id) => {
            entrance.auth.set_cookie("device", &id, Html(served::document(MAX_REQUEST_BYTES)))
        }
        Err(why) => (StatusCode::INTERNAL_SERVER_ERROR, why.to_string()).into_response(),
    }
}

async fn device(
    State(entrance): State<Arc<Entrance>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let admitted =
        entrance.auth.cookie(&headers, "device").ok_or(CloseReason::NoCookie).and_then(|id| {
            let code = in_query(query.as_deref(), "code");
            let ticket = entrance
                .pages
                .ticket(from.ip())
                .map_err(|Full(most)| CloseReason::Crowded(most))?;
            Ok((
                Shown(Device::new(entrance.room.clone(), id, from.ip(), code), String::new()),
                ticket,
            ))
        });
    accept(upgrade, MAX_CLASS_REQUEST_BYTES, admitted)
}

async fn teacher(State(room): State<Arc<Room>>, upgrade: WebSocketUpgrade) -> Response {
    let teacher = Teacher { room, console: Console::default() };
    accept(upgrade, MAX_REQUEST_BYTES, Ok((Shown(teacher, String::new()), ())))
}

async fn projector(State(room): State<Arc<Room>>, upgrade: WebSocketUpgrade) -> Response {
    accept(upgrade, MAX_CLASS_REQUEST_BYTES, Ok((Shown(Projector(room), String::new()), ())))
}
