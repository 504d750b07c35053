//! `frax serve`: the engine stays in the program, and a browser reaches it over a WebSocket.

mod auth;
mod gate;
mod listener;
mod live;
mod lock;
mod quota;
mod refusal;
mod routes;
mod secrets;
mod server;
mod socket;
mod tab;

pub(crate) use server::{Computer, Server};
