//! The class book in the teacher's corner. These are plain pages and forms with no script, since a
//! tab's journal replays its inputs, and what the book holds must never be replayed or kept there.

mod actions;
mod class_page;
mod form;
mod frame;
mod routes;

pub(super) use routes::{Office, OpenBook, routes};
