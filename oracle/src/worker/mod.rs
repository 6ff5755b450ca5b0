//! Our end of a persistent libLLVM worker.
//!
//! A worker is two processes: a supervisor that loads the library once, and a fork of it that judges modules
//! until it dies and is replaced. Batches go down the worker's stdin. Its stderr is a journal, a file that holds
//! whatever LLVM prints with a mark after each module. Its stdout carries one word a batch, so that we sleep
//! through the batch: the wait status of the fork that died, or [`DONE`].

mod layout;
mod llvm;
mod recovery;
mod serve;
mod stack;

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use crate::process::{ending, scratch_file, was_killed};
use crate::transcript::{Ending, Transcript};

/// Set to a libLLVM's path, this turns any executable that links this crate into a worker.
const LIBRARY_VARIABLE: &str = "LLVET_WORKER_LIBRARY";

/// Ends a module's part of the journal, and is followed by a status. No module holds it by chance, for LLVM to echo.
const MARK: &str = "\0\u{1}llvet:5f3c9a17e2d84b60\u{1}\0";

const ACCEPTED: u8 = b'0';
const REFUSED: u8 = b'1';
/// A crash that the fork has survived.
const CRASHED: u8 = b'2';

const DONE: i32 = -1;

/// A batch's header is four words: its serial number, the number of modules, their time limit in microseconds, and
/// whether the fork is to retire instead. Each module is a word for its length, then its text.
type Word = u64;

/// Opens a batch's part of the journal, once the fork has read all of the batch.
fn receipt(serial: Word) -> String {
    format!("{MARK}batch {serial}\n")
}

/// What a fork leaks is given back by retiring it after this many modules.
const MODULES_PER_FORK: usize = 10_000;

#[derive(Debug)]
pub(crate) struct Worker {
    requests: ChildStdin,
    replies: ChildStdout,
    journal: File,
    batches_sent: Word,
    judged_by_fork: usize,
    /// Declared last, so that `requests` is closed before the wait.
    _supervisor: Supervisor,
}

impl Worker {
    /// Starts a worker, and returns it with what its LLVM prints for `--version`.
    pub(crate) fn start(library: &Path) -> io::Result<(Worker, String)> {
        // A linker drops the hook from a library unless something refers to it.
        std::hint::black_box(&serve::HOOK);
        let journal = scratch_file()?;
        rustix::fs::fcntl_setfl(&journal, rustix::fs::OFlags::APPEND)?;
        let mut command = Command::new(own_executable()?);
        command.arg0("llvet-worker").env(LIBRARY_VARIABLE, library).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(journal.try_clone()?);
        let mut supervisor = command.spawn()?;
        let (requests, replies) = supervisor.stdin.take().zip(supervisor.stdout.take()).expect("both are piped");
        // With room for a whole batch, sending it takes one write. A pipe that cannot grow is only slower.
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(&requests, 1 << 20);
        let _supervisor = Supervisor(supervisor);
        let mut worker = Worker { requests, replies, journal, batches_sent: 0, judged_by_fork: 0, _supervisor };
        let ready = worker.reply();
        let said = worker.take_journal()?;
        match ready {
            Ok(DONE) => Ok((worker, said)),
            _ if said.is_empty() => Err(io::Error::other("the worker process died as it started")),
            _ => Err(io::Error::other(said.trim().to_owned())),
        }
    }

    /// Appends the transcripts of the first of `texts`: of all of them, unless one kills the fork.
    /// After an error, the worker is of no further use.
    pub(crate) fn judge(
        &mut self,
        texts: &[&[u8]],
        limit: Duration,
        afresh: bool,
        transcripts: &mut Vec<Transcript>,
    ) -> io::Result<()> {
        if self.judged_by_fork >= if afresh { 1 } else { MODULES_PER_FORK } {
            self.send(&[], limit, true)?;
            self.reply()?;
            self.judged_by_fork = 0;
        }
        self.send(texts, limit, false)?;
        let death = Some(self.reply()?).filter(|&reply| reply != DONE).map(|raw| ending(ExitStatus::from_raw(raw)));
        if death.is_some_and(was_killed) {
            // That says nothing about the module that it was judging.
            return Err(io::Error::other("the worker process was killed"));
        }
        let journal = self.take_journal()?;
        // A heap that an earlier module has corrupted can kill a fork half-way through reading. Its successors then
        // take the rest for new batches, and each reply comes too early: with the verdicts on other modules.
        let is_whole = |entries: &&str| death.is_some() || entries.matches(MARK).count() == texts.len();
        let entries = journal.split_once(&receipt(self.batches_sent)).map(|(_, entries)| entries).filter(is_whole);
        let mut rest = entries.ok_or_else(|| io::Error::other("the worker is out of step"))?;
        let mut answered = 0;
        while let Some((output, after)) = rest.split_once(MARK).filter(|_| answered < texts.len()) {
            let ending = match after.bytes().next() {
                Some(ACCEPTED) => Ending::Exit(0),
                Some(REFUSED) => Ending::Exit(1),
                _ => Ending::Signal(libc::SIGSEGV),
            };
            transcripts.push((ending, output.to_owned()));
            rest = after.get(1..).unwrap_or_default();
            answered += 1;
        }
        self.judged_by_fork = if death.is_some() { 0 } else { self.judged_by_fork + answered };
        if let Some(death) = death.filter(|_| answered < texts.len()) {
            let ending = if death == Ending::Signal(libc::SIGPROF) { Ending::Timeout } else { death };
            transcripts.push((ending, rest.to_owned()));
        }
        Ok(())
    }

    fn send(&mut self, texts: &[&[u8]], limit: Duration, retire: bool) -> io::Result<()> {
        let microseconds = Word::try_from(limit.as_micros()).unwrap_or(Word::MAX).max(1);
        let mut request = Vec::with_capacity(texts.iter().map(|text| text.len() + 32).sum());
        self.batches_sent += 1;
        for word in [self.batches_sent, texts.len() as Word, microseconds, Word::from(retire)] {
            request.extend(word.to_ne_bytes());
        }
        for text in texts {
            request.extend((text.len() as Word).to_ne_bytes());
            request.extend_from_slice(text);
        }
        self.requests.write_all(&request)
    }

    fn reply(&mut self) -> io::Result<i32> {
        let mut word = [0; 4];
        self.replies.read_exact(&mut word)?;
        Ok(i32::from_ne_bytes(word))
    }

    fn take_journal(&mut self) -> io::Result<String> {
        let mut bytes = vec![0; self.journal.metadata()?.len() as usize];
        self.journal.read_exact_at(&mut bytes, 0)?;
        self.journal.set_len(0)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Waits for the supervisor when dropped. It exits as soon as its stdin closes.
#[derive(Debug)]
struct Supervisor(Child);

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

fn own_executable() -> io::Result<PathBuf> {
    // This name still works after a rebuild has replaced the file.
    if cfg!(target_os = "linux") { Ok(PathBuf::from("/proc/self/exe")) } else { std::env::current_exe() }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_secs(5);

    fn worker() -> Worker {
        Worker::start(&crate::discovery::toolchain_libraries(22).next().unwrap()).unwrap().0
    }

    fn endings(worker: &mut Worker, text: &[u8]) -> io::Result<Vec<Ending>> {
        let mut transcripts = Vec::new();
        worker.judge(&[text], LIMIT, false, &mut transcripts)?;
        Ok(transcripts.into_iter().map(|(ending, _)| ending).collect())
    }

    #[test]
    fn the_verdicts_on_one_batch_are_never_taken_for_those_on_another() {
        let mut worker = worker();
        assert_eq!(endings(&mut worker, b"nonsense").unwrap(), [Ending::Exit(1)]);
        // The reply to this batch is left in the pipe, as if it had come too early.
        worker.send(&[b""], LIMIT, false).unwrap();
        let late = endings(&mut worker, b"nonsense");
        assert!(late.as_ref().map_or(true, |endings| endings == &[Ending::Exit(1)]), "{late:?}");
    }

    #[test]
    fn a_fork_that_dies_while_reading_gives_no_verdict() {
        let mut worker = worker();
        let impossible_length = 1 << 60;
        for word in [7, 1, 1_000_000, 0, impossible_length] {
            worker.requests.write_all(&Word::to_ne_bytes(word)).unwrap();
        }
        worker.send(&[&[b' '; 100_000]], LIMIT, false).unwrap();
        assert_eq!(endings(&mut worker, b"").unwrap_err().to_string(), "the worker is out of step");
    }
}
