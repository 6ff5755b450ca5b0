//! Judges that stay up in other processes: a libLLVM, or a Rust function.
//!
//! A *fork server* holds the judge, ready to run, and forks a *worker* whenever one is wanted. Each worker has a socket
//! of its own, so no verdict of one can be taken for another's. Batches go down the socket, and one byte comes back
//! for each, so that we sleep through the batch. The verdicts are in the worker's *journal*: a file that holds whatever
//! the judge prints with a record after each module, and that outlives a crash.

mod breakpoints;
mod fork_server;
mod handle;
mod judge;
mod launch;
mod llvm;
mod recovery;
mod stack;
mod wire;

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};

use self::fork_server::ForkServer;
use self::handle::Worker;
use self::wire::Job;
use crate::origin::Origin;
use crate::output::Transcript;
use crate::pool::{Pool, lock};
use crate::process::scratch_file;
use crate::{Process, Request};

/// What a worker leaks is given back by retiring it after this many modules.
const MODULES_PER_WORKER: usize = 20_000;

/// How many workers in a row may be killed from outside before that is taken to be their own doing, and how many
/// fork servers before the fault is taken to lie with the machine.
const ATTEMPTS: usize = 5;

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
        self.fork()?.banner()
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
        let mut transcripts = Vec::with_capacity(jobs.len());
        let mut losses = 0;
        while transcripts.len() < jobs.len() {
            request.check_stop()?;
            let is_warm = request.process == Process::Warm;
            let waiting = if is_warm { self.idle.take() } else { None };
            let was_waiting = waiting.is_some();
            let done = transcripts.len();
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
        let (socket, theirs) = UnixStream::pair()?;
        let journal = scratch_file()?;
        let mut server = lock(&self.server);
        let pid = server.fork(theirs.as_fd(), journal.as_fd()).or_else(|_| {
            *server = Arc::new(self.origin.launch()?);
            server.plant(&lock(&self.planted))?;
            server.fork(theirs.as_fd(), journal.as_fd())
        })?;
        Ok(Worker::new(Arc::clone(&server), pid, socket, journal))
    }
}
