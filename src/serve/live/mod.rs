//! `frax serve --class`: the locks, the clock and the sockets around `page::live`.
//!
//! Each child and each table has a lock of its own, which is held on a blocking thread while they
//! work. Every other lock is held only to copy or swap something small, except that the
//! book's and `planning` are held across a write.

mod addresses;
mod device;
mod guesses;
mod room;
mod routes;
mod screen;
mod store;
mod teacher;
mod turns;
mod wrong_names;

pub(super) use addresses::own_addresses;
pub(crate) use room::Room;
pub(super) use routes::{for_children, for_the_teacher};
pub(super) use store::RoomError;
pub(super) use turns::keep_time;
