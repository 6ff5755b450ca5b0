//! A worker's own side: judges batch after batch, and notes each verdict in its journal.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::panic;
use std::sync::Arc;
use std::time::Duration;

use rustix::process::Resource;

use super::wire::{self, Job, Record, Terms};
use super::{breakpoints, stack};
use crate::LaterStage;
use crate::origin::Verify;
use crate::process::{MemoryCap, OUTPUT_LIMIT, STACK, SUBJECT_MEMORY, cap_memory, lower_limit, set_limit};

/// What a worker runs.
pub(super) trait Judge {
    /// Whether the module is valid, with the message if not; or nothing after a crash that can be survived.
    fn accepts(&mut self, text: &[u8], message: &mut Vec<u8>) -> Option<bool>;

    /// Takes a module that it accepts through a later stage, and gives the text of the result or of the error.
    fn survives(&self, _: &LaterStage, _: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        Err(b"this judge has no later stages".to_vec())
    }

    /// Some address in its code.
    fn address(&self) -> usize;

    fn memory(&self) -> MemoryCap;

    /// Prints its version. It may exit.
    fn introduce(&self) {}
}

pub(super) struct Function(pub(super) Arc<Verify>);

impl Judge for Function {
    fn accepts(&mut self, text: &[u8], message: &mut Vec<u8>) -> Option<bool> {
        let verdict = (self.0)(text);
        if let Err(error) = &verdict {
            message.extend(error.as_bytes());
        }
        Some(verdict.is_ok())
    }

    fn address(&self) -> usize {
        work as *const () as usize
    }

    fn memory(&self) -> MemoryCap {
        SUBJECT_MEMORY
    }
}

/// Sets the caps that this process's workers inherit.
pub(super) fn confine(judge: &dyn Judge) -> io::Result<()> {
    // The host's own hook may print elsewhere, as that of a test does, or abort, as libFuzzer's does.
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let words = format!("\nthread panicked at {place}:\n{}\n", panic.payload_as_str().unwrap_or_default());
        let _ = rustix::io::write(rustix::stdio::stderr(), words.as_bytes());
    }));
    lower_limit(Resource::Core, 0)?;
    set_limit(Resource::Fsize, OUTPUT_LIMIT)?;
    // The cap is on top of what is mapped already, which under a sanitizer is terabytes.
    let (resource, bytes) = judge.memory();
    cap_memory((resource, mapped_bytes().saturating_add(bytes)));
    Ok(())
}

fn mapped_bytes() -> u64 {
    let pages = fs::read_to_string("/proc/self/statm").ok().and_then(|line| line.split(' ').next()?.parse().ok());
    pages.map_or(u64::MAX, |pages: u64| pages * rustix::param::page_size() as u64)
}

/// Judges batches until the client is gone. An empty message asks the judge to introduce itself.
pub(super) fn work(judge: &mut dyn Judge, mut socket: &UnixStream, journal: OwnedFd) -> io::Result<()> {
    // Stdin was the fork server's socket, which must close when that process dies.
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    rustix::stdio::dup2_stdout(&journal)?;
    rustix::stdio::dup2_stderr(&journal)?;
    rustix::io::fcntl_setfd(socket, rustix::io::FdFlags::CLOEXEC)?;
    stack::arm()?;
    let mut journal = File::from(journal);
    let mut buffer = Vec::new();
    stacker::grow(STACK, || {
        while let [terms, watch, jobs @ ..] = &wire::receive(socket, &mut buffer)?[..] {
            let terms = Terms::from_bytes(terms).ok_or(io::ErrorKind::InvalidData)?;
            if terms.perturbs_heap {
                perturb_heap();
            }
            let watch: Vec<u64> = wire::unpack(watch).collect();
            judge_batch(judge, jobs.as_chunks().0, terms.timeout, &watch, &mut journal)?;
            socket.write_all(&[0])?;
        }
        judge.introduce();
        Ok(())
    })
}

fn judge_batch(
    judge: &mut dyn Judge,
    jobs: &[Job],
    timeout: Duration,
    watch: &[u64],
    journal: &mut File,
) -> io::Result<()> {
    let mut message = Vec::new();
    let mut entry = Vec::new();
    for [stage, text] in jobs {
        message.clear();
        entry.clear();
        breakpoints::replant(watch);
        let job = || match String::from_utf8_lossy(stage).parse() {
            Ok(stage) => {
                let outcome = judge.survives(&stage, text);
                let has_survived = outcome.is_ok();
                message = outcome.unwrap_or_else(|error| error);
                Some(has_survived)
            }
            Err(_) => judge.accepts(text, &mut message),
        };
        let verdict = stack::within(timeout, job);
        let blocks = wire::pack(breakpoints::take_hits());
        let record = match verdict {
            Some(true) => Record::Accepted,
            Some(false) => Record::Refused,
            None => {
                // The crash has used up its handler. If it has ruined the heap too, the worker dies of this case.
                stack::within(timeout, || judge.accepts(b"", &mut Vec::new()));
                breakpoints::take_hits().for_each(drop);
                stack::arm()?;
                Record::Crashed
            }
        };
        if !blocks.is_empty() {
            Record::Blocks.append(&blocks, &mut entry);
        }
        record.append(&message, &mut entry);
        journal.write_all(&entry)?;
    }
    stack::disarm();
    Ok(())
}

/// Moves what is allocated from now on, since LLVM hashes addresses. Where it can, it also has the allocator fill what
/// it hands out and what it takes back.
fn perturb_heap() {
    for size in (16..=1024).step_by(16) {
        std::mem::forget(std::hint::black_box(Vec::<u8>::with_capacity(size)));
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` has no preconditions.
    unsafe {
        libc::mallopt(libc::M_PERTURB, 0x5a);
    }
}
