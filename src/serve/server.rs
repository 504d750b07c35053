//! Listens, on this computer alone or for a live class.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::serve::ListenerExt;

use super::auth::Auth;
use super::gate::{self, Gate};
use super::listener::Listener;
use super::live::{self, Room, RoomError, own_addresses};
use super::lock::lock;
use super::routes::routes;
use super::secrets;
use super::tab::MakeHost;
use crate::book::Book;
use crate::class::class_key;
use crate::page::School;

/// Each device holds a few, and a Mac allows 256 unless it is asked for more.
const OPEN_FILES: u64 = 4096;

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

/// What a server has of the computer that it runs on.
#[derive(Clone)]
pub(crate) struct Computer {
    pub(crate) make_host: MakeHost,
    /// The class book's, if there is a home folder.
    pub(crate) folder: Option<PathBuf>,
}

pub(crate) struct Server {
    listener: TcpListener,
    /// On loopback, whether or not it listens elsewhere too.
    address: SocketAddr,
    key: String,
    room: Option<Arc<Room>>,
    computer: Computer,
    /// The teacher's link to each class that this program is teaching, by the class's key.
    live_links: Arc<Mutex<HashMap<String, String>>>,
}

/// A server, as the teacher's corner uses it.
struct ServedSchool {
    folder: PathBuf,
    port: u16,
    make_host: MakeHost,
    live_links: Arc<Mutex<HashMap<String, String>>>,
}

fn bind(ip: Ipv4Addr, port: u16) -> Result<TcpListener, ServeError> {
    TcpListener::bind((ip, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => ServeError::Busy(port),
        kind => ServeError::CannotListen(port, kind),
    })
}

impl Server {
    /// On loopback. From now on a browser may connect, and waits until the server runs.
    pub(crate) fn listen(port: u16, computer: Computer) -> Result<Self, ServeError> {
        let listener = bind(Ipv4Addr::LOCALHOST, port)?;
        let key = secrets::kept_key(computer.folder.as_deref()).map_err(RoomError::from)?;
        Self::new(listener, key, None, computer)
    }

    /// On every network, with the class's room as the book has it.
    pub(crate) fn for_class(
        port: u16,
        class: &str,
        book: Book,
        computer: Computer,
    ) -> Result<Self, ServeError> {
        let room_lock = book.lock_room(class).map_err(RoomError::from)?;
        // macOS and Windows would let another program keep loopback at this port, and with it the teacher's link.
        let port = bind(Ipv4Addr::LOCALHOST, port)?.local_addr()?.port();
        let listener = bind(Ipv4Addr::UNSPECIFIED, port)?;
        let addresses =
            own_addresses()?.into_iter().map(|ip| SocketAddr::from((ip, port)).to_string());
        let room = Room::open(class, book, room_lock, addresses.collect())?;
        let server = Self::new(listener, room.key(), Some(Arc::new(room)), computer)?;
        lock(&server.live_links).insert(class_key(class), server.teachers_link());
        Ok(server)
    }

    fn new(
        listener: TcpListener,
        key: String,
        room: Option<Arc<Room>>,
        computer: Computer,
    ) -> Result<Self, ServeError> {
        listener.set_nonblocking(true)?;
        let address = (Ipv4Addr::LOCALHOST, listener.local_addr()?.port()).into();
        Ok(Self { address, listener, key, room, computer, live_links: Arc::default() })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub(crate) fn teachers_link(&self) -> String {
        format!(
            "{}{}?key={}",
            self.url(),
            if self.room.is_some() { "teacher" } else { "" },
            self.key
        )
    }

    pub(crate) fn room(&self) -> Option<&Room> {
        self.room.as_deref()
    }

    /// Until the program is stopped, which needs no warning: nothing is held only here.
    pub(crate) fn run(self) -> Result<(), ServeError> {
        let Self {
            listener,
            address,
            key,
            room,
            computer: Computer { make_host, folder },
            live_links,
        } = self;
        let port = address.port();
        // With too few, the class goes on until they run out.
        let _ = rlimit::increase_nofile_limit(OPEN_FILES);
        let on_the_network =
            room.as_ref().map(|room| [room.invitation().0, &own_names(port)].concat());
        let gate = Arc::new(Gate::new(address, &on_the_network.unwrap_or_default()));
        let school = folder
            .map(|folder| Arc::new(ServedSchool { folder, port, make_host, live_links }) as _);
        let routes = routes(Arc::new(Auth { key, port }), make_host, school, room.clone())
            .layer(axum::middleware::from_fn_with_state(gate, gate::guard));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(runtime.block_on(async {
            let _clock = room.map(|room| tokio::spawn(live::keep_time(room)));
            let listener = Listener::new(tokio::net::TcpListener::from_std(listener)?);
            // A response that follows a pushed frame must not wait for that to be acknowledged.
            let listener = listener.tap_io(|connection| _ = connection.stream.set_nodelay(true));
            axum::serve(listener, routes.into_make_service_with_connect_info::<SocketAddr>()).await
        })?)
    }
}

/// The computer's own name, and the one by which an iPad finds it.
fn own_names(port: u16) -> [String; 2] {
    let name = gethostname::gethostname().to_string_lossy().into_owned();
    [
        format!("{}.local:{port}", name.split('.').next().unwrap_or_default()),
        format!("{name}:{port}"),
    ]
}

impl School for ServedSchool {
    fn folder(&self) -> &Path {
        &self.folder
    }

    fn live_link(&self, class: &str) -> Option<String> {
        lock(&self.live_links).get(&class_key(class)).cloned()
    }

    /// At the next port if that is free, so that devices find the class again after a restart.
    fn go_live(&self, class: &str) -> Result<(), String> {
        let start = |port| {
            let book = Book::open(&self.folder, || {}).map_err(RoomError::from)?;
            Server::for_class(
                port,
                class,
                book,
                Computer { make_host: self.make_host, folder: Some(self.folder.clone()) },
            )
        };
        let mut server = start(self.port.wrapping_add(1))
            .or_else(|_| start(0))
            .map_err(|why| why.to_string())?;
        lock(&self.live_links).insert(class_key(class), server.teachers_link());
        server.live_links = self.live_links.clone();
        std::thread::spawn(move || server.run());
        Ok(())
    }
}
