//! `frax serve --class`: the locks, the clock and the sockets around `page::room`.
//!
//! Each child and each table has a lock of its own, which is held on a blocking thread while they
//! work. Every other lock is held only to copy or swap something small.

mod addresses;
mod device;
mod guesses;
mod line;
mod room;
mod routes;
mod secrets;
mod store;
mod teacher;
mod turns;

pub(super) use addresses::own_addresses;
pub(crate) use room::Room;
pub(super) use routes::routes;
pub(super) use store::RoomError;
pub(super) use turns::keep_time;
