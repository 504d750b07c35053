//! What is at each address, and who may have it.

use std::sync::Arc;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{RawQuery, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::from_fn_with_state;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use tokio::sync::Semaphore;

use super::auth::{Auth, ask_for_key};
use super::live::{self, Room};
use super::refusal::CloseReason;
use super::socket;
use super::tab::{MakeHost, ServedTab};
use crate::page::{MAX_REQUEST_BYTES, STYLE, School, Tab, Venue, served};

const MAX_TABS: usize = 100;
/// A backup of the class book may be this big.
const MAX_TEACHERS_REQUEST_BYTES: usize = 200_000_000;

/// What all tabs share.
struct Tabs {
    auth: Arc<Auth>,
    make_host: MakeHost,
    school: Option<Arc<dyn School>>,
    seats: Arc<Semaphore>,
}

/// In a live class the front page is the children's, and the teacher's own tab is at `/corner`.
pub(super) fn routes(
    auth: Arc<Auth>,
    make_host: MakeHost,
    school: Option<Arc<dyn School>>,
    room: Option<Arc<Room>>,
) -> Router {
    let tabs = Arc::new(Tabs {
        auth: auth.clone(),
        make_host,
        school,
        seats: Arc::new(Semaphore::new(MAX_TABS)),
    });
    let own = |page, socket| {
        Router::new().route(page, get(own_page)).route(socket, get(own_socket)).with_state(tabs)
    };
    let pages = match room {
        None => own("/", "/socket"),
        Some(room) => own("/corner", "/corner/socket")
            .merge(live::for_the_teacher(room.clone()))
            .route_layer(from_fn_with_state(auth.clone(), ask_for_key))
            .merge(live::for_children(room, auth)),
    };
    pages
        .route(served::STYLE_PATH, file("text/css; charset=utf-8", STYLE.to_owned()))
        .route(served::SCRIPT_PATH, file("text/javascript; charset=utf-8", served::script()))
        .fallback((StatusCode::NOT_FOUND, "There is no such page. frax is at /\n"))
}

fn file(kind: &'static str, text: String) -> MethodRouter {
    get(([(CONTENT_TYPE, kind)], axum::body::Bytes::from(text)))
}

async fn own_page(
    State(tabs): State<Arc<Tabs>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    match tabs.auth.is_teacher(query.as_deref(), &headers) {
        true => tabs.auth.welcome(Html(served::document(MAX_TEACHERS_REQUEST_BYTES))),
        false => Html(served::document(MAX_REQUEST_BYTES)).into_response(),
    }
}

async fn own_socket(
    State(tabs): State<Arc<Tabs>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_teacher = tabs.auth.is_teacher(query.as_deref(), &headers);
    let mut tab = Tab::new(0, Venue::Served);
    tab.school = tabs.school.clone().filter(|_| is_teacher);
    let seat = tabs.seats.clone().try_acquire_owned().or(Err(CloseReason::Crowded(MAX_TABS)));
    let max_bytes = if is_teacher { MAX_TEACHERS_REQUEST_BYTES } else { MAX_REQUEST_BYTES };
    socket::accept(upgrade, max_bytes, seat.map(|seat| (ServedTab(tab, tabs.make_host), seat)))
}
