//! Questions that rules ask of a module. Nothing here reports anything.

mod body;
mod calls;
pub(crate) mod constraints;
pub(crate) mod cycles;
mod nodes;
pub(crate) mod pattern;
mod pointers;
pub(crate) mod signature;
mod types;

pub(crate) use body::{Body, Index, Use};
pub(crate) use calls::Call;
pub(crate) use types::{Class, TypeTable};
