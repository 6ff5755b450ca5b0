//! The kinds of judge, one to a file.

pub(crate) mod command;
pub(crate) mod function;
pub(crate) mod library;
pub(crate) mod opt;
#[cfg(unix)]
pub(crate) mod server;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::{fmt, io};

use crate::output::Transcript;
use crate::{LaterStage, Request, Verdict};

/// A way to have modules judged in another process.
pub(crate) trait Engine: fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Has each module judged, in order.
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>>;

    /// What the judge meant.
    fn verdict(&self, transcript: &Transcript, text: &[u8]) -> Verdict;

    /// Takes each module through its stage, in order.
    fn run_stages(&self, _: &[(LaterStage, &[u8])], _: &Request) -> io::Result<Vec<Transcript>> {
        Err(io::Error::other("only LLVM has later stages"))
    }
}
