//! Tests of the `frax` binary, as its users run it.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test's helpers fail by panicking too")]

mod cases;
mod check;
mod limits;
mod prompt;
mod support;
#[cfg(unix)]
mod terminal;
