//! Judges that stay up in other processes: a libLLVM, or a Rust function.
//!
//! A *fork server* holds the judge, ready to run, and forks a *worker* whenever one is wanted. Each worker has a socket
//! of its own, so no verdict of one can be taken for another's. Batches go down the socket, and one byte comes back
//! for each, so that we sleep through the batch. The verdicts are in the worker's *journal*: a file that holds whatever
//! the judge prints with a record after each module, and that outlives a crash.

mod breakpoints;
mod fork_server;
mod judge;
mod launch;
mod llvm;
mod recovery;
mod stack;
mod wire;

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rustix::process::{Pid, Signal};

use self::fork_server::ForkServer;
pub(crate) use self::launch::Origin;
pub use self::launch::Verify;
use self::wire::Record;
use crate::output::{Ending, Transcript};
use crate::pool::{Pool, lock};
use crate::process::{read_output, scratch_file};
use crate::{Process, Request};

/// What a worker leaks is given back by retiring it after this many modules.
const MODULES_PER_WORKER: usize = 20_000;

/// How many workers in a row may be killed from outside before that is taken to be their own doing, and how many
/// fork servers before the fault is taken to lie with the machine.
const ATTEMPTS: usize = 5;

/// A judge that sleeps or is deadlocked uses no CPU time. It is given up after its timeout and this much more.
const STALL: Duration = Duration::from_secs(2);

/// The name of a later stage, or nothing for a verdict, and a module.
type Job<'a> = [&'a [u8]; 2];

/// The workers of one judge. Threads may share them.
#[derive(Debug)]
pub(crate) struct Workers {
    origin: Origin,
    idle: Pool<Worker>,
    server: Mutex<Arc<ForkServer>>,
    /// The offset of each block that has a breakpoint, for a fork server that has to be started anew.
    planted: Mutex<Vec<u32>>,
}

impl Workers {
    pub(crate) fn start(origin: Origin) -> io::Result<Workers> {
        let server = Mutex::new(Arc::new(origin.launch()?));
        Ok(Workers { origin, idle: Pool::default(), server, planted: Mutex::default() })
    }

    /// What the judge prints when it is asked to introduce itself.
    pub(crate) fn banner(&self) -> io::Result<String> {
        let mut worker = self.fork()?;
        wire::send(&worker.socket, &[])?;
        worker.socket.read_to_end(&mut Vec::new())?;
        read_output(&worker.journal)
    }

    /// Puts a breakpoint at each of these offsets into the library, which are in order. Block N is the Nth of them.
    pub(crate) fn plant(&self, offsets: &[u32]) -> io::Result<()> {
        lock(&self.server).plant(offsets)?;
        offsets.clone_into(&mut lock(&self.planted));
        self.idle.clear();
        Ok(())
    }

    /// Spares later workers the breakpoints of these blocks.
    pub(crate) fn lift(&self, blocks: &[u32]) {
        lock(&self.server).lift(blocks);
    }

    pub(crate) fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        self.run_jobs(&texts.iter().map(|&text| [b"", text]).collect::<Vec<_>>(), request)
    }

    pub(crate) fn run_jobs(&self, jobs: &[Job], request: &Request) -> io::Result<Vec<Transcript>> {
        let (mut transcripts, mut losses) = (Vec::with_capacity(jobs.len()), 0);
        while transcripts.len() < jobs.len() {
            request.check_stop()?;
            let is_warm = request.process == Process::Warm;
            let waiting = is_warm.then(|| self.idle.take()).flatten();
            let (was_waiting, done) = (waiting.is_some(), transcripts.len());
            let batch = if is_warm { &jobs[done..] } else { &jobs[done..=done] };
            let worker = waiting.map_or_else(|| self.fork(), Ok);
            match worker.and_then(|worker| worker.judge(batch, request, &mut transcripts)) {
                Ok(Some(worker)) if is_warm && worker.judged < MODULES_PER_WORKER => self.idle.give_back(worker),
                // Being killed says nothing about the module that it held.
                Ok(None) if losses < ATTEMPTS && transcripts.pop_if(|last| last.ending.was_killed()).is_some() => {
                    losses += usize::from(!was_waiting);
                }
                Ok(_) => {}
                Err(error) if losses == ATTEMPTS || error.kind() == io::ErrorKind::Interrupted => return Err(error),
                Err(_) => losses += usize::from(!was_waiting),
            }
        }
        Ok(transcripts)
    }

    fn fork(&self) -> io::Result<Worker> {
        let ((socket, theirs), journal) = (UnixStream::pair()?, scratch_file()?);
        let mut server = lock(&self.server);
        let pid = server.fork(theirs.as_fd(), journal.as_fd()).or_else(|_| {
            *server = Arc::new(self.origin.launch()?);
            server.plant(&lock(&self.planted))?;
            server.fork(theirs.as_fd(), journal.as_fd())
        })?;
        Ok(Worker { server: Arc::clone(&server), pid: Some(pid), socket, journal, judged: 0 })
    }
}

#[derive(Debug)]
struct Worker {
    server: Arc<ForkServer>,
    /// Until it is reaped.
    pid: Option<Pid>,
    socket: UnixStream,
    journal: File,
    judged: usize,
}

impl Worker {
    /// Appends the transcripts of the first of `jobs`, and gives the worker back unless one of them has killed it.
    fn judge(mut self, jobs: &[Job], request: &Request, into: &mut Vec<Transcript>) -> io::Result<Option<Worker>> {
        let microseconds = u64::try_from(request.timeout.as_micros()).unwrap_or(u64::MAX).max(1);
        let terms = wire::pack([microseconds, u64::from(request.process == Process::Perturbed)]);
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
        let (mut written, mut periods_left, mut has_stalled) = (0, count, false);
        while !request.wait_for(self.socket.as_fd(), request.timeout.saturating_add(STALL))? {
            if has_stalled {
                return self.reap().map(|_| Some(Ending::Timeout));
            }
            let before = std::mem::replace(&mut written, self.journal.metadata()?.len());
            periods_left -= 1;
            has_stalled = written == before || periods_left == 0;
            if let Some(pid) = self.pid.filter(|_| has_stalled) {
                // It notes where it is, as when its CPU time is up.
                rustix::process::kill_process(pid, Signal::PROF)?;
            }
        }
        match self.socket.read_exact(&mut [0]) {
            Ok(()) if !has_stalled => Ok(None),
            _ => self.reap().map(|it| Some(if it == Ending::Signal(libc::SIGPROF) { Ending::Timeout } else { it })),
        }
    }

    /// The transcripts of the modules that were finished, and what there is of the next.
    fn read_journal(&self, mut journal: &[u8]) -> io::Result<(Vec<Transcript>, Transcript)> {
        let blank = || Transcript::new(Ending::Timeout, String::new());
        let (mut finished, mut next) = (Vec::new(), blank());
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
