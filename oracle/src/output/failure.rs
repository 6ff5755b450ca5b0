//! How a judge has failed to give a verdict.

use super::crash;
use super::lines::own_lines;
use super::transcript::Ending;
use crate::signals::SIGXFSZ;
use crate::{Failure, Verdict};

/// The verdict of a judge that gave none. `site` is where it crashed, if that is known.
pub(super) fn failure(ending: Ending, output: &str, site: impl FnOnce() -> Option<String>) -> Verdict {
    let (failure, site) = match ending {
        Ending::Timeout => (Failure::Timeout, crash::busy_site(output)),
        Ending::Signal(SIGXFSZ) => (Failure::Flood, None),
        _ if is_out_of_memory(output) => (Failure::OutOfMemory, crash::busy_site(output)),
        Ending::Signal(signal) => (Failure::Crash, site().or_else(|| Some(format!("signal {signal}")))),
        Ending::Exit(code) => (Failure::Crash, site().or_else(|| Some(format!("exit status {code}")))),
        Ending::Accepted | Ending::Refused => (Failure::Crash, site()),
    };
    Verdict::Failed { failure, site: site.unwrap_or_default() }
}

pub(super) fn is_out_of_memory(output: &str) -> bool {
    let by_llvm = "LLVM ERROR: out of memory";
    let by_library = "'std::bad_alloc'";
    let by_rust = "memory allocation of ";
    (output.contains(by_llvm) || output.contains(by_library) || output.contains(by_rust))
        && own_lines(output)
            .any(|line| line.starts_with(by_llvm) || line.ends_with(by_library) || line.starts_with(by_rust))
}
