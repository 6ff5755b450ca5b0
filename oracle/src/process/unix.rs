//! Confines a program: caps on time, memory, stack and output, and none of its processes left behind.

use std::fs::File;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use crate::Request;
use crate::output::Ending;

/// A cap on the memory of a process.
pub(crate) type MemoryCap = (Resource, u64);
pub(crate) const LLVM_MEMORY: MemoryCap = (Resource::As, 2 << 30);
/// Runtimes with a collector or a sanitizer reserve far more address space than they use.
pub(crate) const SUBJECT_MEMORY: MemoryCap = (Resource::Data, 4 << 30);

/// Every judge gets the usual stack, so that neither a verdict nor the cost of an overflow depends on `ulimit -s`.
pub(crate) const STACK: usize = 8 << 20;
/// A judge that writes more than this is stopped.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 20;

/// A nameless file that is only appended to, kept off the disk where possible: a full disk must not change a verdict.
pub(crate) fn scratch_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let file = File::from(rustix::fs::memfd_create("llvet", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let file = tempfile::tempfile()?;
    rustix::fs::fcntl_setfl(&file, rustix::fs::OFlags::APPEND)?;
    Ok(file)
}

/// Lowers a limit of this process. One that is lower already stays.
pub(crate) fn lower_limit(resource: Resource, value: u64) -> io::Result<()> {
    let old = rustix::process::getrlimit(resource);
    let current = Some(old.current.map_or(value, |current| current.min(value)));
    Ok(rustix::process::setrlimit(resource, Rlimit { current, ..old })?)
}

/// Caps the memory of this process, unless the system refuses, as macOS does. The time limit then bounds a runaway.
pub(crate) fn cap_memory((resource, bytes): MemoryCap) {
    let _ = lower_limit(resource, bytes);
}

/// Sets a limit of this process, as far as the hard limit allows.
pub(crate) fn set_limit(resource: Resource, value: u64) -> io::Result<()> {
    let maximum = rustix::process::getrlimit(resource).maximum;
    let current = Some(maximum.map_or(value, |maximum| maximum.min(value)));
    Ok(rustix::process::setrlimit(resource, Rlimit { current, maximum })?)
}

/// Has the kernel kill this process when the thread that started it ends.
pub(crate) fn die_with_parent() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
}

pub(crate) fn ending(status: ExitStatus) -> Ending {
    status.code().map_or_else(|| Ending::Signal(status.signal().unwrap_or_default()), Ending::Exit)
}

/// A running program, which is killed with all that it has started when this is dropped.
#[derive(Debug)]
pub(crate) struct Confined {
    pub(crate) child: Child,
    is_reaped: bool,
}

impl Confined {
    /// Starts `command`. If it has a `lifetime`, it cannot spin much longer even if we are killed first.
    pub(crate) fn spawn(mut command: Command, memory: MemoryCap, lifetime: Option<Duration>) -> io::Result<Confined> {
        // A group of its own keeps Ctrl-C from looking like a crash, and lets us kill all that it starts.
        command.env("LLVM_DISABLE_SYMBOLIZATION", "1").process_group(0);
        let confine = move || {
            die_with_parent();
            lower_limit(Resource::Core, 0)?;
            set_limit(Resource::Fsize, OUTPUT_LIMIT)?;
            set_limit(Resource::Stack, STACK as u64)?;
            if let Some(lifetime) = lifetime {
                lower_limit(Resource::Cpu, lifetime.as_secs().saturating_add(1).saturating_mul(64))?;
            }
            cap_memory(memory);
            Ok(())
        };
        // SAFETY: `confine` only makes system calls, which is allowed between fork and exec.
        unsafe { command.pre_exec(confine) };
        Ok(Confined { child: command.spawn()?, is_reaped: false })
    }

    /// How the program ends, if it does so within the request's timeout.
    pub(crate) fn finish(mut self, request: &Request) -> io::Result<Ending> {
        let pid = Pid::from_child(&self.child);
        let in_time = thread::scope(|scope| {
            let (exited, exit) = mpsc::channel();
            // The child stays unreaped, so that its group's id cannot pass to another before the kill.
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let wait = move || rustix::io::retry_on_intr(|| rustix::process::waitid(WaitId::Pid(pid), options)).is_ok();
            scope.spawn(move || exited.send(wait()));
            let in_time = request.wait(request.timeout, |slice| Ok(exit.recv_timeout(slice).is_ok()));
            self.kill();
            in_time
        });
        self.is_reaped = true;
        let status = self.child.wait()?;
        Ok(if in_time? { ending(status) } else { Ending::Timeout })
    }

    fn kill(&mut self) {
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        // It may have left its group.
        let _ = rustix::process::kill_process(Pid::from_child(&self.child), Signal::KILL);
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        if !self.is_reaped {
            self.kill();
            let _ = self.child.wait();
        }
    }
}

/// The shell's command for `line`, followed by `file` if there is one.
pub(crate) fn shell(line: &str, file: Option<&Path>) -> Command {
    // With `exec`, the command itself is our child, and so dies with us.
    let sets_variable = line.split_whitespace().next().is_some_and(|word| word.contains('='));
    let is_builtin = ["exit", "!", ":", "exec", "."].iter().any(|name| line.split(' ').next() == Some(name));
    let is_simple = !sets_variable && !is_builtin && !line.contains([';', '&', '|', '(', '\n']);
    let mut command = Command::new("sh");
    let exec = if is_simple { "exec " } else { "" };
    let argument = file.map_or("", |_| "\"$1\"");
    command.args(["-c", &format!("{exec}{line} {argument}"), "sh"]).args(file);
    command
}
