//! LLVM IR as data.

#![forbid(unsafe_code)]

pub mod facts;
pub mod limits;
mod model;
mod print;
mod read;
mod store;
mod version;

pub use model::*;
pub use read::{ReadError, ReadErrorKind, read, tokens};
pub use store::List;
pub use version::{Version, Versions};
