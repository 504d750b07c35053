//! Listens, and says what is at each address.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get};
use axum::serve::ListenerExt;

use super::classes::{self, Office, OpenBook};
use super::connection::{self, Hall, MakeHost};
use super::gate::{self, Gate};
use super::listener::Listener;
use super::live::{self, Room, RoomError, own_addresses};
use crate::book::Book;
use crate::page::{STYLE, served};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServeError {
    #[error(
        "port {0} is in use. If frax is already serving there, open http://127.0.0.1:{0}/. \
         Otherwise run frax serve --port 0, which finds a free port"
    )]
    Busy(u16),
    #[error("cannot listen on port {0}: {1}. Try frax serve --port 0, which finds a free port")]
    CannotListen(u16, ErrorKind),
    #[error("cannot serve: {0}")]
    Failed(#[from] io::Error),
    #[error(transparent)]
    Room(#[from] RoomError),
}

pub(crate) struct Server {
    listener: TcpListener,
    /// On loopback, whether or not it listens elsewhere too.
    address: SocketAddr,
    room: Option<Arc<Room>>,
}

impl Server {
    /// On loopback. From now on a browser may connect, and waits until the server runs.
    pub(crate) fn listen(port: u16) -> Result<Self, ServeError> {
        Self::listen_on(Ipv4Addr::LOCALHOST, port)
    }

    /// On every network, with the class's room as the book has it.
    pub(crate) fn for_class(port: u16, class: &str, book: Book) -> Result<Self, ServeError> {
        let server = Self::listen_on(Ipv4Addr::UNSPECIFIED, port)?;
        let with_port = |ip| SocketAddr::from((ip, server.address.port())).to_string();
        let room = Room::open(class, book, own_addresses()?.into_iter().map(with_port).collect())?;
        Ok(Self { room: Some(Arc::new(room)), ..server })
    }

    fn listen_on(ip: Ipv4Addr, port: u16) -> Result<Self, ServeError> {
        let listener = TcpListener::bind((ip, port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => ServeError::Busy(port),
            kind => ServeError::CannotListen(port, kind),
        })?;
        listener.set_nonblocking(true)?;
        let address = (Ipv4Addr::LOCALHOST, listener.local_addr()?.port()).into();
        Ok(Self { address, listener, room: None })
    }

    /// In a class, the teacher's link.
    pub(crate) fn url(&self) -> String {
        let page = self.room.as_ref().map(|room| format!("teacher?key={}", room.key()));
        format!("http://{}/{}", self.address, page.unwrap_or_default())
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_deref()
    }

    /// Until the program is stopped, which needs no warning: nothing is held only here.
    pub(crate) fn run(self, make_host: MakeHost, open_book: OpenBook) -> Result<(), ServeError> {
        let on_the_network = self.room().map_or(&[][..], |room| room.invitation().0);
        let gate = Arc::new(Gate::new(self.address, on_the_network));
        let socket = get(connection::accept).with_state(Arc::new(Hall::new(make_host)));
        let book = classes::routes(Office { open_book, is_class_live: self.room.is_some() });
        let pages = match &self.room {
            Some(room) => live::routes(Arc::clone(room), self.address.port(), socket, book),
            None => Router::new()
                .route("/", file("text/html; charset=utf-8", served::document()))
                .route("/socket", socket)
                .merge(book),
        };
        let routes = pages
            .route(served::STYLE_PATH, file("text/css; charset=utf-8", STYLE.to_owned()))
            .route(served::SCRIPT_PATH, file("text/javascript; charset=utf-8", served::script()))
            .fallback((StatusCode::NOT_FOUND, "There is no such page. frax is at /\n"))
            .layer(axum::middleware::from_fn_with_state(gate, gate::guard));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(async {
            let _clock = self.room.map(|room| tokio::spawn(live::keep_time(room)));
            let listener = Listener::new(tokio::net::TcpListener::from_std(self.listener)?);
            // A receipt that follows a pushed frame must not wait for that to be acknowledged.
            let listener = listener.tap_io(|connection| _ = connection.stream.set_nodelay(true));
            axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).await
        })?)
    }
}

fn file(kind: &'static str, text: String) -> MethodRouter {
    get(([(CONTENT_TYPE, kind)], axum::body::Bytes::from(text)))
}
