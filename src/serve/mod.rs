//! `frax serve`: the engine stays in the program, and a browser reaches it over a WebSocket.

mod classes;
mod connection;
mod gate;
mod listener;
mod live;
mod once;
mod quota;
mod refusal;
mod server;

pub(crate) use server::Server;
