//! `frax serve`: the engine stays in the program, and a browser reaches it over a WebSocket.

mod classes;
mod connection;
mod gate;
mod live;
mod once;
mod server;

pub(crate) use server::Server;
