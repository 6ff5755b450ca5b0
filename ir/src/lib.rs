//! LLVM IR as data.

#![forbid(unsafe_code)]

mod version;

pub use version::{Version, Versions};
