//! LLVM IR as data.

#![forbid(unsafe_code)]

pub mod facts;
mod version;

pub use version::{Version, Versions};
