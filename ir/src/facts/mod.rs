//! What LLVM knows without being told: attributes, calling conventions, debug-info words, intrinsics and targets.
//!
//! The files in `tables/` are written by `cargo xtask tables` from the installed releases. They are static data,
//! searched in place, so nothing is built at start-up.

mod attributes;
mod conventions;
mod intrinsics;
mod layout;
mod sorted_lines;
mod triple;
mod vocabulary;

/// The names of the well-known intrinsics of every release, as `Intrinsic::short_name` gives them.
#[doc(hidden)]
pub mod names {
    include!("tables/names.rs");
}

pub use attributes::AttrKind;
pub use conventions::CallingConv;
pub use vocabulary::Vocabulary;
// These follow LLVM's own tables, which every release reshapes.
#[doc(hidden)]
pub use {
    attributes::{AttrPosition, StringAttr},
    intrinsics::{Intrinsic, IntrinsicAttr, MemoryAccess, Overload, Reach, TypePattern},
    layout::{DataLayout, DataLayoutError},
    triple::{Architecture, Triple},
};
