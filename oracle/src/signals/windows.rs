//! Turns Ctrl-C into a flag that waits look at.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) use libc::{SIGINT, SIGTERM};

/// Windows has none of these, but a POSIX shell reports them in its exit status.
pub(crate) const SIGHUP: i32 = 1;
pub(crate) const SIGKILL: i32 = 9;
pub(crate) const SIGXFSZ: i32 = 25;

/// Makes Ctrl-C set the flag that is returned.
///
/// # Errors
/// If the handler cannot be installed.
pub fn stop_on_signals() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    signal_hook::flag::register(SIGINT, Arc::clone(&stop)).map(|_| stop)
}

/// Windows has no such limit.
///
/// # Errors
/// Never.
pub fn survive_file_size_limit() -> io::Result<()> {
    Ok(())
}
