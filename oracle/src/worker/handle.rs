//! The client's handle on one worker: sends it a batch, waits for it, and reads its journal.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Pid, Signal};

use super::fork_server::ForkServer;
use super::wire::{self, Job, Record, Terms};
use crate::output::{Ending, Transcript};
use crate::process::read_output;
use crate::{Process, Request};

/// A judge that sleeps or is deadlocked uses no CPU time. It is given up after its timeout and this much more.
const STALL: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(super) struct Worker {
    server: Arc<ForkServer>,
    /// Until it is reaped.
    pid: Option<Pid>,
    socket: UnixStream,
    journal: File,
    /// How many modules it has judged.
    pub(super) judged: usize,
}

impl Worker {
    pub(super) fn new(server: Arc<ForkServer>, pid: Pid, socket: UnixStream, journal: File) -> Worker {
        Worker { server, pid: Some(pid), socket, journal, judged: 0 }
    }

    /// What its judge prints to introduce itself, which ends the worker.
    pub(super) fn banner(mut self) -> io::Result<String> {
        wire::send(&self.socket, &[])?;
        self.socket.read_to_end(&mut Vec::new())?;
        read_output(&self.journal)
    }

    /// Appends the transcripts of the first of `jobs`, and gives the worker back unless one of them has killed it.
    pub(super) fn judge(
        mut self,
        jobs: &[Job],
        request: &Request,
        into: &mut Vec<Transcript>,
    ) -> io::Result<Option<Worker>> {
        let terms = Terms { timeout: request.timeout, perturbs_heap: request.process == Process::Perturbed }.to_bytes();
        let watch = wire::pack(request.watch.iter().map(|&block| block.into()));
        wire::send(&self.socket, &[&[&terms[..], &watch[..]], jobs.as_flattened()].concat())?;
        let death = self.wait(jobs.len(), request)?;

        let mut journal = vec![0; self.journal.metadata()?.len() as usize];
        self.journal.read_exact_at(&mut journal, 0)?;
        self.journal.set_len(0)?;
        let (mut answered, unfinished) = self.read_journal(&journal)?;
        match death {
            Some(ending) if answered.len() < jobs.len() => answered.push(Transcript { ending, ..unfinished }),
            _ if answered.len() == jobs.len() => {}
            _ => return Err(io::Error::other("the judge has disturbed its worker's journal")),
        }
        self.judged += answered.len();
        into.append(&mut answered);
        Ok(death.is_none().then_some(self))
    }

    /// Waits for the end of a batch of `count` modules, and returns how the worker died if it did.
    fn wait(&mut self, count: usize, request: &Request) -> io::Result<Option<Ending>> {
        let mut written = 0;
        let mut periods_left = count;
        let mut has_stalled = false;
        while !request.wait_for(self.socket.as_fd(), request.timeout.saturating_add(STALL))? {
            if has_stalled {
                self.reap()?;
                return Ok(Some(Ending::Timeout));
            }
            let before = std::mem::replace(&mut written, self.journal.metadata()?.len());
            periods_left -= 1;
            has_stalled = written == before || periods_left == 0;
            if has_stalled && let Some(pid) = self.pid {
                // It notes where it is, as when its CPU time is up.
                rustix::process::kill_process(pid, Signal::PROF)?;
            }
        }
        if self.socket.read_exact(&mut [0]).is_ok() && !has_stalled {
            return Ok(None);
        }
        Ok(Some(match self.reap()? {
            Ending::Signal(libc::SIGPROF) => Ending::Timeout,
            ending => ending,
        }))
    }

    /// The transcripts of the modules that were finished, and what there is of the next.
    fn read_journal(&self, mut journal: &[u8]) -> io::Result<(Vec<Transcript>, Transcript)> {
        let blank = || Transcript::new(Ending::Timeout, String::new());
        let mut finished = Vec::new();
        let mut next = blank();
        while let Some((printed, record, payload)) = Record::take(&mut journal) {
            next.output.push_str(&String::from_utf8_lossy(printed));
            next.ending = match record {
                Record::Blocks => {
                    next.blocks.extend(wire::unpack(payload).map(|block| block as u32));
                    continue;
                }
                Record::Stack => {
                    next.output.push_str(&self.server.stack_dump(wire::unpack(payload))?);
                    continue;
                }
                Record::Accepted => Ending::Accepted,
                Record::Refused => Ending::Refused,
                Record::Crashed => Ending::Signal(libc::SIGSEGV),
            };
            next.reply = String::from_utf8_lossy(payload).into_owned();
            finished.push(std::mem::replace(&mut next, blank()));
        }
        next.output.push_str(&String::from_utf8_lossy(journal));
        Ok((finished, next))
    }

    fn reap(&mut self) -> io::Result<Ending> {
        self.server.reap(self.pid.take().ok_or(io::ErrorKind::NotFound)?)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.reap();
    }
}
