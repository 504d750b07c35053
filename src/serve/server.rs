//! Listens, and says what is at each address.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::{MethodRouter, get};

use super::classes::{self, OpenBook};
use super::connection::{self, Hall, MakeHost};
use super::gate::{self, Gate};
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
}

pub(crate) struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// On loopback. From now on a browser may connect, and waits until the server runs.
    pub(crate) fn listen(port: u16) -> Result<Self, ServeError> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => ServeError::Busy(port),
                kind => ServeError::CannotListen(port, kind),
            })?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Until the program is stopped, which needs no warning: nothing is held only here.
    pub(crate) fn run(self, make_host: MakeHost, open_book: OpenBook) -> Result<(), ServeError> {
        let gate = Arc::new(Gate::new(self.address));
        let routes = Router::new()
            .route("/", file("text/html; charset=utf-8", served::document()))
            .route(served::STYLE_PATH, file("text/css; charset=utf-8", STYLE.to_owned()))
            .route(served::SCRIPT_PATH, file("text/javascript; charset=utf-8", served::script()))
            .route("/socket", get(connection::accept).with_state(Arc::new(Hall::new(make_host))))
            .merge(classes::routes(open_book))
            .fallback((StatusCode::NOT_FOUND, "There is no such page. frax is at /\n"))
            .layer(axum::middleware::from_fn_with_state(gate, gate::guard));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })?)
    }
}

fn file(kind: &'static str, text: String) -> MethodRouter {
    get(([(CONTENT_TYPE, kind)], axum::body::Bytes::from(text)))
}
