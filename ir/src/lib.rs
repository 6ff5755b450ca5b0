//! LLVM IR as data.

#![forbid(unsafe_code)]

pub mod facts;
mod model;
mod print;
mod store;
mod version;

pub use model::*;
pub use store::List;
pub use version::{Version, Versions};
