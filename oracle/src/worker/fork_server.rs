//! The process that holds a judge and forks workers from it: our handle on it, and its own loop.

use std::collections::hash_map::{Entry, HashMap};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::{self, MaybeUninit};
use std::net::Shutdown;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitStatus;
use std::sync::Mutex;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
};
use rustix::process::{Pid, Signal, WaitOptions};

use super::judge::{self, Judge};
use super::{breakpoints, stack, wire};
use crate::origin::PANICKED;
use crate::output::Ending;
use crate::pool::lock;
use crate::process::{die_with_parent, ending};

/// A call is one of these bytes and a list of numbers. Its reply is a result, or an empty part and an error.
const FORK: u8 = 0;
const REAP: u8 = 1;
const NAME: u8 = 2;
const PLANT: u8 = 3;

/// The status of a process of ours after an error.
const FAILED: i32 = 2;

/// Where there is no such flag, a write to a closed socket raises SIGPIPE, which Rust programs ignore.
#[cfg(target_os = "linux")]
const QUIETLY: SendFlags = SendFlags::NOSIGNAL;
#[cfg(not(target_os = "linux"))]
const QUIETLY: SendFlags = SendFlags::empty();

#[derive(Debug)]
pub(super) struct ForkServer {
    pid: Pid,
    socket: Mutex<UnixStream>,
    /// The blocks whose breakpoints it is to take out before it next forks.
    lifted: Mutex<Vec<u32>>,
    /// The symbol at each address seen so far: empty if stripped, `None` if not in the judge's code.
    names: Mutex<HashMap<u64, Option<String>>>,
}

impl ForkServer {
    /// Takes over a process that has just been started, once it has its judge.
    pub(super) fn attach(pid: Pid, socket: UnixStream) -> io::Result<ForkServer> {
        let server = ForkServer { pid, socket: Mutex::new(socket), lifted: Mutex::default(), names: Mutex::default() };
        read_reply(&lock(&server.socket))?;
        Ok(server)
    }

    pub(super) fn fork(&self, socket: BorrowedFd, journal: BorrowedFd) -> io::Result<Pid> {
        let lifted = mem::take(&mut *lock(&self.lifted));
        let pid = self.call(FORK, lifted.into_iter().map(u64::from), &[socket, journal])?;
        Pid::from_raw(first_number(&pid) as i32).ok_or_else(|| io::Error::other("no worker was forked"))
    }

    /// Kills a worker unless it has ended, and says how it did.
    pub(super) fn reap(&self, worker: Pid) -> io::Result<Ending> {
        let status = self.call(REAP, [worker.as_raw_pid() as u64], &[])?;
        Ok(ending(ExitStatus::from_raw(first_number(&status) as i32)))
    }

    pub(super) fn plant(&self, offsets: &[u32]) -> io::Result<()> {
        self.call(PLANT, offsets.iter().map(|&offset| offset.into()), &[]).map(drop)
    }

    pub(super) fn lift(&self, blocks: &[u32]) {
        lock(&self.lifted).extend(blocks);
    }

    /// A worker's stack in the form of LLVM's own dumps. Workers have their server's addresses, so the symbol table
    /// is read once, however many of them die.
    pub(super) fn stack_dump(&self, addresses: impl Iterator<Item = u64>) -> io::Result<String> {
        let mut names = lock(&self.names);
        let mut dump = String::new();
        for (index, address) in addresses.enumerate() {
            if let Entry::Vacant(unnamed) = names.entry(address) {
                let name = String::from_utf8_lossy(&self.call(NAME, [address], &[])?).into_owned();
                unnamed.insert(name.strip_prefix(' ').map(str::to_owned));
            }
            if let Some(name) = &names[&address] {
                dump.push_str(&format!("\n{index} judge {address:#x} {name}"));
            }
        }
        Ok(dump)
    }

    fn call(&self, kind: u8, numbers: impl IntoIterator<Item = u64>, files: &[BorrowedFd]) -> io::Result<Vec<u8>> {
        let socket = lock(&self.socket);
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        if !files.is_empty() {
            control.push(SendAncillaryMessage::ScmRights(files));
        }
        rustix::io::retry_on_intr(|| rustix::net::sendmsg(&*socket, &[IoSlice::new(&[kind])], &mut control, QUIETLY))?;
        wire::send(&socket, &[&wire::pack(numbers)])?;
        read_reply(&socket)
    }
}

impl Drop for ForkServer {
    fn drop(&mut self) {
        // It exits when its socket closes, which also happens however we end.
        let _ = lock(&self.socket).shutdown(Shutdown::Both);
        let _ = rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(self.pid), WaitOptions::empty()));
    }
}

fn first_number(bytes: &[u8]) -> u64 {
    wire::unpack(bytes).next().unwrap_or_default()
}

fn read_reply(socket: &UnixStream) -> io::Result<Vec<u8>> {
    match wire::receive(socket, &mut Vec::new()).as_deref() {
        Ok([result]) => Ok(result.to_vec()),
        Ok([_, error]) => Err(io::Error::other(String::from_utf8_lossy(error))),
        _ => Err(io::Error::other("the worker process died")),
    }
}

fn send_reply(socket: &UnixStream, reply: io::Result<Vec<u8>>) -> io::Result<()> {
    match reply {
        Ok(result) => wire::send(socket, &[&result]),
        Err(error) => wire::send(socket, &[b"", error.to_string().as_bytes()]),
    }
}

/// Serves calls until the client is gone. This process has one thread.
pub(super) fn serve(socket: &UnixStream, judge: io::Result<Box<dyn Judge>>) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::thread::set_name(c"llvet-worker")?;
    let mut judge = match judge.and_then(|judge| judge::confine(&*judge).map(|()| judge)) {
        Ok(judge) => judge,
        Err(error) => return send_reply(socket, Err(error)),
    };
    let base = stack::prepare(judge.address());
    let mut buffer = Vec::new();
    send_reply(socket, Ok(Vec::new()))?;
    loop {
        let (kind, files) = receive_kind(socket)?;
        let numbers: Vec<u64> = wire::receive(socket, &mut buffer)?.into_iter().flat_map(wire::unpack).collect();
        let reply = match (kind, &numbers[..], <[OwnedFd; 2]>::try_from(files)) {
            (FORK, lifted, Ok(files)) => {
                breakpoints::lift(lifted);
                fork_worker(&mut *judge, files).map(|pid| wire::pack([pid as u64]))
            }
            (REAP, &[pid], _) => kill_and_wait(pid as i32).map(|status| wire::pack([status as u64])),
            (NAME, &[address], _) => {
                Ok(stack::symbol_at(address as usize, base).map(|it| format!(" {it}")).unwrap_or_default().into())
            }
            (PLANT, offsets, _) => breakpoints::plant(base, offsets).map(|()| Vec::new()),
            _ => Err(io::Error::other("the worker's files did not arrive")),
        };
        send_reply(socket, reply)?;
    }
}

fn receive_kind(socket: &UnixStream) -> io::Result<(u8, Vec<OwnedFd>)> {
    let mut kind = [0];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(2))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let receive = || rustix::net::recvmsg(socket, &mut [IoSliceMut::new(&mut kind)], &mut control, RecvFlags::empty());
    if rustix::io::retry_on_intr(receive)?.bytes == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let files = control.drain().filter_map(|message| match message {
        RecvAncillaryMessage::ScmRights(files) => Some(files),
        _ => None,
    });
    Ok((kind[0], files.flatten().collect()))
}

fn fork_worker(judge: &mut dyn Judge, [socket, journal]: [OwnedFd; 2]) -> io::Result<i32> {
    // SAFETY: this process has one thread.
    match unsafe { libc::fork() } {
        ..0 => Err(io::Error::last_os_error()),
        0 => {
            die_with_parent();
            exit_after(|| judge::work(judge, &socket.into(), journal))
        }
        pid => Ok(pid),
    }
}

fn kill_and_wait(pid: i32) -> io::Result<i32> {
    let pid = Pid::from_raw(pid).ok_or(io::ErrorKind::InvalidInput)?;
    rustix::process::kill_process(pid, Signal::KILL)?;
    let ended = rustix::io::retry_on_intr(|| rustix::process::waitpid(Some(pid), WaitOptions::empty()))?;
    Ok(ended.map_or(0, |(_, status)| status.as_raw()))
}

/// Runs `job` and exits, without the exit handlers of the host or of LLVM.
pub(super) fn exit_after(job: impl FnOnce() -> io::Result<()>) -> ! {
    let status = match panic::catch_unwind(AssertUnwindSafe(job)) {
        Ok(Ok(())) => 0,
        Ok(Err(_)) => FAILED,
        Err(_) => PANICKED,
    };
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(status) }
}
