//! The worker's side: the supervisor that holds the loaded library, and the forks that judge modules with it.

use std::ffi::OsStr;
use std::io::{self, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;
use std::{env, fs};

use rustix::event::{PollFd, PollFlags};
use rustix::process::Resource;

use super::llvm::Llvm;
use super::stack::{self, StackRecorder};
use super::{ACCEPTED, CRASHED, DONE, LIBRARY_VARIABLE, MARK, REFUSED, Word, receipt};
use crate::process::{MEMORY_LIMIT, OUTPUT_LIMIT, die_with_parent, lower_limit};

/// Runs before `main`, so the host executable needs no code for being a worker, and has no threads yet.
#[used]
#[cfg_attr(target_vendor = "apple", unsafe(link_section = "__DATA,__mod_init_func"))]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
pub(super) static HOOK: extern "C" fn() = become_worker_if_asked;

extern "C" fn become_worker_if_asked() {
    if let Some(library) = env::var_os(LIBRARY_VARIABLE) {
        exit(supervise(&library));
    }
}

/// Exits without running the exit handlers of the host or of LLVM.
fn exit(result: io::Result<()>) -> ! {
    if let Err(error) = &result {
        let _ = writeln!(io::stderr(), "{error}");
    }
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(if result.is_ok() { 0 } else { 2 }) }
}

fn supervise(library: &OsStr) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::thread::set_name(c"llvet-worker")?;
    let mut llvm = Llvm::load(library)?;
    let mut stacks = StackRecorder::new(llvm.address())?;
    lower_limit(Resource::Core, 0)?;
    lower_limit(Resource::Fsize, OUTPUT_LIMIT)?;
    // The cap is on top of what is mapped already, which under a sanitizer is terabytes.
    lower_limit(Resource::As, mapped_bytes().saturating_add(MEMORY_LIMIT))?;

    in_fork(|| llvm.print_version_and_exit())?;
    reply(DONE)?;
    while let Some(status) = in_fork(|| serve(&mut llvm, &mut stacks))? {
        stacks.print()?;
        reply(status)?;
    }
    Ok(())
}

/// Runs `job` in a fork and returns its wait status, or kills it and returns `None` once the client is gone.
fn in_fork(job: impl FnOnce() -> io::Result<()>) -> io::Result<Option<i32>> {
    let (fork_alive, held_by_fork) = io::pipe()?;
    // SAFETY: this process has one thread.
    let pid = unsafe { libc::fork() };
    if pid < 0 {
        return Err(io::Error::last_os_error());
    } else if pid == 0 {
        die_with_parent();
        exit(job());
    }
    drop(held_by_fork);
    // Only hang-ups are asked for. Our stdin hangs up however the client ends, even by SIGKILL.
    let stdin = io::stdin();
    let mut pipes = [stdin.as_fd(), fork_alive.as_fd()].map(|pipe| PollFd::from_borrowed_fd(pipe, PollFlags::HUP));
    rustix::io::retry_on_intr(|| rustix::event::poll(&mut pipes, None))?;
    let client_gone = !pipes[0].revents().is_empty();
    let mut status = 0;
    // SAFETY: `pid` is our child, and has not been reaped.
    unsafe {
        if client_gone {
            libc::kill(pid, libc::SIGKILL);
        }
        libc::waitpid(pid, &raw mut status, 0);
    }
    Ok((!client_gone).then_some(status))
}

/// Judges batches until one asks for retirement.
fn serve(llvm: &mut Llvm, stacks: &mut StackRecorder) -> io::Result<()> {
    stacks.arm()?;
    let mut requests = BufReader::with_capacity(1 << 16, io::stdin().lock());
    let mut texts: Vec<Vec<u8>> = Vec::new();
    let mut entry = Vec::new();
    loop {
        let serial = read_word(&mut requests)?;
        let count = read_word(&mut requests)? as usize;
        let limit = Duration::from_micros(read_word(&mut requests)?);
        if read_word(&mut requests)? != 0 {
            return Ok(());
        }
        // The whole batch is read first, so that a crash leaves none of it in the pipe.
        texts.resize_with(count, Vec::new);
        for text in &mut texts {
            text.resize(read_word(&mut requests)? as usize, 0);
            requests.read_exact(text)?;
        }
        io::stderr().write_all(receipt(serial).as_bytes())?;
        for text in &texts {
            entry.clear();
            let status = match stack::within(limit, || llvm.accepts(text, &mut entry)) {
                Some(true) => ACCEPTED,
                Some(false) => REFUSED,
                None => stacks.print_survived().map(|()| CRASHED)?,
            };
            entry.extend(MARK.as_bytes());
            entry.push(status);
            io::stderr().write_all(&entry)?;
        }
        stack::disarm();
        reply(DONE)?;
    }
}

fn read_word(requests: &mut impl Read) -> io::Result<Word> {
    let mut bytes = [0; size_of::<Word>()];
    requests.read_exact(&mut bytes)?;
    Ok(Word::from_ne_bytes(bytes))
}

fn reply(word: i32) -> io::Result<()> {
    Ok(rustix::io::write(io::stdout(), &word.to_ne_bytes()).map(drop)?)
}

fn mapped_bytes() -> u64 {
    let pages = fs::read_to_string("/proc/self/statm").ok().and_then(|line| line.split(' ').next()?.parse().ok());
    pages.map_or(u64::MAX, |pages: u64| pages * rustix::param::page_size() as u64)
}
