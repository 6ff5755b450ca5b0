//! Questions that rules ask of a module. Nothing here reports anything.

pub(crate) mod attachments;
mod body;
mod calls;
pub(crate) mod constraints;
pub(crate) mod cycles;
pub(crate) mod dwarf;
pub(crate) mod flag_behavior;
pub(crate) mod forest;
pub(crate) mod mangling;
mod nodes;
pub(crate) mod pattern;
mod pointers;
pub(crate) mod signature;
mod types;
mod uses;

pub(crate) use body::{Body, Index, Use};
pub(crate) use calls::{Call, calls_to, first_debug_call};
pub(crate) use nodes::elements;
pub(crate) use types::Class;

/// A chain of up to this many links is cheaper to follow again than to remember.
const SHORT_CHAIN: usize = 16;
