//! What is at each address of a class, and who may have it.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{ConnectInfo, RawQuery, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use super::device::Device;
use super::line::{Party, converse};
use super::room::Room;
use super::secrets;
use super::teacher::{Projector, Teacher};
use crate::page::room::Console;
use crate::page::{MAX_LETTER_BYTES, served};
use crate::serve::quota::{Full, Quota};
use crate::serve::refusal::{Refusal, hang_up};

const MAX_DEVICES: usize = 400;
const MAX_FROM_ONE_ADDRESS: usize = 40;
/// From a child's device: both boxes, full.
const MAX_CLASS_LETTER_BYTES: usize = 64_000;
const READ_BUFFER_BYTES: usize = 4096;
const COOKIE_SECONDS: u32 = 24 * 60 * 60;

struct Porter {
    room: Arc<Room>,
    /// A cookie is sent to every port of a host, so its name tells two classes apart.
    port: u16,
    pages: Arc<Quota>,
}

/// `corner` is the socket of an ordinary `frax serve`, and `book` has the class book's pages.
pub(crate) fn routes(room: Arc<Room>, port: u16, corner: MethodRouter, book: Router) -> Router {
    let porter =
        Arc::new(Porter { room, port, pages: Quota::new(MAX_DEVICES, MAX_FROM_ONE_ADDRESS) });
    let key = from_fn_with_state(Arc::clone(&porter), ask_for_key);
    let page = || get(Html(served::document()));
    let for_the_teacher = Router::new()
        .route("/teacher", page())
        .route("/teacher/socket", get(teacher))
        .route("/projector", page())
        .route("/projector/socket", get(projector))
        .route("/corner", page())
        .route_service("/corner/socket", corner)
        .route_layer(key.clone());
    let for_all = for_the_teacher.route("/", get(front_page)).route("/socket", get(device));
    for_all.with_state(porter).merge(book.route_layer(key))
}

fn in_query(query: Option<&str>, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query?.as_bytes());
    pairs.find(|(given, _)| given == name).map(|(_, value)| value.into_owned())
}

impl Porter {
    fn cookie(&self, headers: &HeaderMap, name: &str) -> Option<String> {
        let start = format!("frax-{name}-{}=", self.port);
        let lines = headers.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        let value =
            lines.flat_map(|line| line.split(';')).find_map(|it| it.trim().strip_prefix(&start));
        value.filter(|value| secrets::is_like_a_key(value)).map(String::from)
    }

    fn set_cookie(&self, name: &str, value: &str, response: impl IntoResponse) -> Response {
        let port = self.port;
        let cookie = format!(
            "frax-{name}-{port}={value}; Path=/; Max-Age={COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
        );
        ([(header::SET_COOKIE, cookie)], response).into_response()
    }
}

/// The link's key is swapped for a cookie, so that it need not stay in a projected address bar.
async fn ask_for_key(State(porter): State<Arc<Porter>>, request: Request, next: Next) -> Response {
    let key = porter.room.key();
    let given =
        [in_query(request.uri().query(), "key"), porter.cookie(request.headers(), "teacher")];
    if given.iter().flatten().any(|given| secrets::is_same(given, &key)) {
        return porter.set_cookie("teacher", &key, next.run(request).await);
    }
    let refusal =
        "This page is the teacher's. Open it with the link in the window where frax was started.\n";
    (StatusCode::FORBIDDEN, refusal).into_response()
}

async fn front_page(State(porter): State<Arc<Porter>>, headers: HeaderMap) -> Response {
    match porter.cookie(&headers, "device").map_or_else(secrets::key, Ok) {
        Ok(id) => porter.set_cookie("device", &id, Html(served::document())),
        Err(why) => (StatusCode::INTERNAL_SERVER_ERROR, why.to_string()).into_response(),
    }
}

/// What comes with the party is held for as long as the connection.
fn accept<T: Send + 'static>(
    upgrade: WebSocketUpgrade,
    max_bytes: usize,
    admitted: Result<(impl Party, T), Refusal>,
) -> Response {
    let upgrade = upgrade.max_message_size(max_bytes).max_frame_size(max_bytes);
    upgrade.read_buffer_size(READ_BUFFER_BYTES).on_upgrade(move |mut socket| async move {
        let ending = match admitted {
            Ok((party, _held)) => converse(&mut socket, party).await,
            Err(refusal) => Err(refusal),
        };
        hang_up(socket, ending).await;
    })
}

async fn device(
    State(porter): State<Arc<Porter>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let admitted = porter.cookie(&headers, "device").ok_or(Refusal::NoCookie).and_then(|id| {
        let code = in_query(query.as_deref(), "code");
        let ticket = porter.pages.ticket(from.ip()).map_err(|Full(most)| Refusal::Crowded(most))?;
        Ok((Device::new(Arc::clone(&porter.room), id, from.ip(), code), ticket))
    });
    accept(upgrade, MAX_CLASS_LETTER_BYTES, admitted)
}

async fn teacher(State(porter): State<Arc<Porter>>, upgrade: WebSocketUpgrade) -> Response {
    let teacher = Teacher { room: Arc::clone(&porter.room), console: Console::default() };
    accept(upgrade, MAX_LETTER_BYTES, Ok((teacher, ())))
}

async fn projector(State(porter): State<Arc<Porter>>, upgrade: WebSocketUpgrade) -> Response {
    accept(upgrade, MAX_CLASS_LETTER_BYTES, Ok((Projector(Arc::clone(&porter.room)), ())))
}
