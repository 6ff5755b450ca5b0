//! The terms on which a judge is asked, and waiting within them.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A wait looks at the stop flag this often.
const SLICE: Duration = Duration::from_millis(50);

static NEVER: AtomicBool = AtomicBool::new(false);

/// Which process of a lasting judge answers. A command is a new process each time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Process {
    /// One that has judged other modules, which is far faster.
    Warm,
    /// One that has seen no other module, and so owes nothing to an earlier one. A server that is slow to start gives
    /// one only now and then.
    Fresh,
    /// A fresh one whose heap is laid out otherwise, with other bytes in its unset and freed memory. If that changes
    /// the verdict, the judge's behaviour on the module is undefined.
    Perturbed,
}

/// The terms on which a judge is asked.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// The time for each module: CPU time for a libLLVM or a function, and wall-clock time for anything else.
    pub timeout: Duration,
    /// Which process answers.
    pub process: Process,
    /// Setting this kills the judge's process and gives [`Error::Interrupted`](crate::Error::Interrupted).
    pub stop: &'a AtomicBool,
    /// Blocks that each module reports if it runs them, even if an earlier module has.
    pub watch: &'a [u32],
}

impl<'a> Request<'a> {
    /// A request to a warm process, which nothing interrupts.
    pub fn within(timeout: Duration) -> Request<'static> {
        Request { timeout, process: Process::Warm, stop: &NEVER, watch: &[] }
    }

    /// The same request to another process.
    #[must_use]
    pub fn to(self, process: Process) -> Self {
        Request { process, ..self }
    }

    /// The same request, which ends when `stop` is set.
    #[must_use]
    pub fn until(self, stop: &'a AtomicBool) -> Self {
        Request { stop, ..self }
    }

    pub(crate) fn check_stop(&self) -> io::Result<()> {
        if self.stop.load(Relaxed) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    /// Calls `is_ready`, which may block for the time it is given, until it holds or `limit` has passed.
    pub(crate) fn wait(
        &self,
        limit: Duration,
        mut is_ready: impl FnMut(Duration) -> io::Result<bool>,
    ) -> io::Result<bool> {
        let mut left = limit;
        while !left.is_zero() {
            let slice = left.min(SLICE);
            let started = Instant::now();
            if is_ready(slice)? {
                return Ok(true);
            }
            self.check_stop()?;
            // A slice that took far longer was spent suspended, which is not the judge's doing.
            left = left.saturating_sub(started.elapsed().min(2 * slice));
        }
        Ok(false)
    }

    /// Waits until `source` has data or is closed, or `limit` has passed.
    #[cfg(unix)]
    pub(crate) fn wait_for(&self, source: std::os::fd::BorrowedFd, limit: Duration) -> io::Result<bool> {
        use rustix::event::{PollFd, PollFlags, Timespec};
        self.wait(limit, |slice| {
            let slice = Timespec::try_from(slice).map_err(io::Error::other)?;
            match rustix::event::poll(&mut [PollFd::from_borrowed_fd(source, PollFlags::IN)], Some(&slice)) {
                Err(rustix::io::Errno::INTR) => Ok(false),
                ready => Ok(ready? > 0),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_suspended_does_not_count() {
        let mut calls = 0;
        let is_ready = |_| {
            calls += 1;
            std::thread::sleep(if calls == 1 { 8 * SLICE } else { Duration::ZERO });
            Ok(calls == 2)
        };
        assert!(Request::within(Duration::ZERO).wait(4 * SLICE, is_ready).unwrap());
    }
}
