//! Runs one command on one module, under caps on time, memory and output.

use std::io::{self, Read, Seek, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use crate::transcript::{Ending, Transcript};

/// The address space that LLVM may take.
pub(crate) const MEMORY_LIMIT: u64 = 2 << 30;
/// How much of a judge's output is read.
const OUTPUT_KEPT: u64 = 256 << 10;
/// A judge that writes more than this is stopped.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 20;
/// What a command's input file is called, in its folder and in the messages that we pass on.
pub(crate) const FILE_NAME: &str = "case.ll";

/// A shell command line that takes a module's file as its last argument.
#[derive(Clone, Debug)]
pub struct TestCommand {
    line: String,
}

impl TestCommand {
    /// A command that is run as `line FILE`.
    pub fn new(line: &str) -> TestCommand {
        TestCommand { line: line.trim().to_owned() }
    }

    /// Whether the command exits 0 on a file that holds `text`, within `limit`.
    ///
    /// # Errors
    /// If the file cannot be written or the shell cannot run the command.
    pub fn succeeds(&self, text: &[u8], limit: Duration) -> io::Result<bool> {
        Ok(self.try_out(text, limit)?.0 == Ending::Exit(0))
    }

    /// Like `run`, but the statuses by which a shell says that it cannot run a command are an error.
    pub(crate) fn try_out(&self, text: &[u8], limit: Duration) -> io::Result<Transcript> {
        match self.run(text, limit)? {
            (Ending::Exit(code @ (126 | 127)), output) => {
                Err(io::Error::other(format!("{} (exit status {code})", output.trim()).trim()))
            }
            transcript => Ok(transcript),
        }
    }

    pub(crate) fn line(&self) -> &str {
        &self.line
    }

    pub(crate) fn run(&self, text: &[u8], limit: Duration) -> io::Result<Transcript> {
        let folder = tempfile::Builder::new().prefix("llvet-").tempdir()?;
        let file = folder.path().join(FILE_NAME);
        fs::write(&file, text)?;
        // With `exec`, the command itself is our child, and so dies with us.
        let sets_variable = self.line.split_whitespace().next().is_some_and(|word| word.contains('='));
        let is_builtin = ["exit", "!", ":", "exec", "."].iter().any(|name| self.line.split(' ').next() == Some(name));
        let is_simple = !sets_variable && !is_builtin && !self.line.contains([';', '&', '|', '(', '\n']);
        let script = format!("{}{} \"$1\"", if is_simple { "exec " } else { "" }, self.line);
        let mut command = Command::new("sh");
        command.args(["-c", &script, "sh"]).arg(&file).stdin(Stdio::null());
        // Runtimes with a collector or a sanitizer reserve far more address space than they use.
        let (ending, output) = run(command, Resource::Data, 2 * MEMORY_LIMIT, limit)?;
        let output = output.replace(&*file.to_string_lossy(), FILE_NAME);
        match ending {
            // This is how a shell passes on the death of its child.
            Ending::Exit(code @ 129..160) => Ok((Ending::Signal(code - 128), output)),
            _ => Ok((ending, output)),
        }
    }
}

/// LLVM's `opt`, run with the flags that give the reference verdict.
#[derive(Debug)]
pub(crate) struct Opt {
    pub(crate) path: PathBuf,
    flags: &'static [&'static str],
}

impl Opt {
    pub(crate) fn new(path: &Path, major: u32) -> Opt {
        let flags: &[&str] = match major {
            ..=14 => &["-verify"],
            15..=16 => &["-passes=verify"],
            _ => &["-passes=verify", "-disable-auto-upgrade-debug-info"],
        };
        Opt { path: path.to_owned(), flags }
    }

    pub(crate) fn version_banner(path: &Path) -> io::Result<String> {
        let mut command = Command::new(path);
        command.arg("--version").stdin(Stdio::null());
        Ok(run(command, Resource::As, MEMORY_LIMIT, Duration::from_secs(30))?.1)
    }

    pub(crate) fn run(&self, text: &[u8], limit: Duration) -> io::Result<Transcript> {
        let mut input = scratch_file()?;
        input.write_all(text)?;
        input.rewind()?;
        let mut command = Command::new(&self.path);
        command.arg0("opt").args(self.flags).args(["-disable-debug-info-type-map", "-disable-output"]).stdin(input);
        run(command, Resource::As, MEMORY_LIMIT, limit)
    }
}

/// A nameless file, kept off the disk where possible: a full disk must not change a verdict.
pub(crate) fn scratch_file() -> io::Result<fs::File> {
    #[cfg(target_os = "linux")]
    return Ok(rustix::fs::memfd_create("llvet", rustix::fs::MemfdFlags::CLOEXEC)?.into());
    #[cfg(not(target_os = "linux"))]
    tempfile::tempfile()
}

/// Lowers a limit of this process. One that is lower already stays.
pub(crate) fn lower_limit(resource: Resource, value: u64) -> io::Result<()> {
    let old = rustix::process::getrlimit(resource);
    let current = Some(old.current.map_or(value, |current| current.min(value)));
    Ok(rustix::process::setrlimit(resource, Rlimit { current, ..old })?)
}

/// Has the kernel kill this process when the thread that started it ends.
pub(crate) fn die_with_parent() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_parent_process_death_signal(Some(Signal::KILL));
}

pub(crate) fn ending(status: ExitStatus) -> Ending {
    status.code().map_or_else(|| Ending::Signal(status.signal().unwrap_or_default()), Ending::Exit)
}

/// Whether a process was ended from outside, which says nothing about the module that it held.
pub(crate) fn was_killed(ending: Ending) -> bool {
    matches!(ending, Ending::Signal(libc::SIGKILL | libc::SIGTERM | libc::SIGINT | libc::SIGHUP))
}

/// How the command ended, and its stderr followed by its stdout.
fn run(mut command: Command, memory: Resource, bytes: u64, limit: Duration) -> io::Result<Transcript> {
    let (stderr, stdout) = (scratch_file()?, scratch_file()?);
    command.stderr(stderr.try_clone()?).stdout(stdout.try_clone()?);
    // A group of its own keeps Ctrl-C from looking like a crash, and lets us kill all that it starts.
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1").process_group(0);
    let confine = move || {
        die_with_parent();
        lower_limit(Resource::Core, 0)?;
        lower_limit(Resource::Fsize, OUTPUT_LIMIT)?;
        // This one ends a spinning grandchild even if we are killed first.
        lower_limit(Resource::Cpu, limit.as_secs().saturating_add(1).saturating_mul(64))?;
        lower_limit(memory, bytes)
    };
    // SAFETY: `confine` only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(confine) };
    let ending = wait_at_most(command.spawn()?, limit)?;
    let mut output = Vec::new();
    for mut file in [stderr, stdout] {
        file.rewind()?;
        file.take(OUTPUT_KEPT).read_to_end(&mut output)?;
        output.push(b'\n');
    }
    Ok((ending, String::from_utf8_lossy(&output).into_owned()))
}

fn wait_at_most(mut child: Child, limit: Duration) -> io::Result<Ending> {
    let pid = Pid::from_child(&child);
    let in_time = thread::scope(|scope| {
        let (exited, exit) = mpsc::channel();
        // The child stays unreaped, so that its group's id cannot pass to another before the kill.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let wait = move || rustix::io::retry_on_intr(|| rustix::process::waitid(WaitId::Pid(pid), options)).is_ok();
        scope.spawn(move || exited.send(wait()));
        let in_time = exit.recv_timeout(limit).is_ok();
        let _ = rustix::process::kill_process_group(pid, Signal::KILL);
        in_time
    });
    let status = child.wait()?;
    Ok(if in_time { ending(status) } else { Ending::Timeout })
}
