//! frax checks fraction working step by step, in exact arithmetic.
//!
//! ```
//! let report = frax::check("1/2 + 1/3 = 3/6 + 2/6 = 5/12");
//! assert_eq!(report.verdict(), frax::Verdict::Wrong);
//! assert_eq!(report.first_wrong(), Some(2));
//! ```

// Some of the library is called only by the command line or the server.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

// In layers: each module uses only those before it, though the two hosts may use each other.
mod number;

mod syntax;
mod words;

mod proof;

mod games;

mod exercise;

mod engine;

mod import;
mod lesson;

mod class;

#[cfg(feature = "cli")]
mod book;

mod session;

mod render;

mod page;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "serve")]
mod serve;

mod api;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(test)]
mod testing;

pub use api::{Report, check, check_round};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
#[doc(hidden)]
pub use page::{SingleFile, Storage, StorageError, single_file};
pub use proof::Verdict;
