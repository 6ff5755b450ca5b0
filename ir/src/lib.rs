//! LLVM IR as data.

#![forbid(unsafe_code)]

mod control_flow;
pub mod facts;
mod fold;
pub mod limits;
mod model;
mod print;
mod read;
mod store;
mod version;

pub use control_flow::ControlFlow;
pub use model::*;
pub use read::{ReadError, ReadErrorKind, read, tokens};
pub use store::List;
pub use version::{Version, Versions};
