//! What a worker judges with: a libLLVM, or a Rust function.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;

/// A verifier as a Rust function: it accepts a module, or refuses it with a message.
pub type Verify = dyn Fn(&[u8]) -> Result<(), String> + Send + Sync;

/// The status with which Rust ends after a panic, and so does a function that panics.
pub(crate) const PANICKED: i32 = 101;

/// Where a fork server gets its judge from.
pub(crate) enum Origin {
    /// It loads this libLLVM.
    Library(PathBuf),
    /// It calls this function on this argument. A new process owes nothing to the other threads of this one.
    Made(fn(&str) -> Box<Verify>, String),
    /// It inherits a closure, with all that this captures.
    Inherited(AssertUnwindSafe<Arc<Verify>>),
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Origin::Library(path) => path.fmt(f),
            Origin::Made(..) | Origin::Inherited(_) => f.write_str("a function"),
        }
    }
}
