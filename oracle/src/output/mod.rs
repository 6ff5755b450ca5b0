//! Reads a verdict from how a judge ended and what it printed.

mod crash;
mod exception;
mod failure;
mod lines;
pub(crate) mod llvm;
pub(crate) mod message;
pub(crate) mod stage;
pub(crate) mod subject;
mod transcript;

pub(crate) use self::crash::bare_name;
pub(crate) use self::transcript::{Ending, Transcript};
