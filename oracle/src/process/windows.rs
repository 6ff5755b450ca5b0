//! Confines a program as far as Windows allows without a job object, which is to a cap on its time.

use std::fs::File;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, thread};

use crate::Request;
use crate::output::Ending;

#[derive(Clone, Copy)]
pub(crate) struct MemoryCap;
pub(crate) const LLVM_MEMORY: MemoryCap = MemoryCap;
pub(crate) const SUBJECT_MEMORY: MemoryCap = MemoryCap;

const POLL: Duration = Duration::from_millis(1);
/// `CREATE_NEW_PROCESS_GROUP`, which keeps Ctrl-C from looking like a crash.
const OWN_GROUP: u32 = 0x200;

pub(crate) fn scratch_file() -> io::Result<File> {
    tempfile::tempfile()
}

/// A running program, which is killed when this is dropped.
pub(crate) struct Confined(Child);

impl Confined {
    pub(crate) fn spawn(mut command: Command, _: MemoryCap, _: Option<Duration>) -> io::Result<Confined> {
        command.env("LLVM_DISABLE_SYMBOLIZATION", "1").creation_flags(OWN_GROUP).spawn().map(Confined)
    }

    /// How the program ends, if it does so within the request's timeout.
    pub(crate) fn finish(mut self, request: &Request) -> io::Result<Ending> {
        request.wait(request.timeout, |_| {
            thread::sleep(POLL);
            Ok(self.0.try_wait()?.is_some())
        })?;
        Ok(self.0.try_wait()?.and_then(|status| status.code()).map_or(Ending::Timeout, Ending::Exit))
    }
}

impl Drop for Confined {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The shell's command for `line`, followed by `file` if there is one.
pub(crate) fn shell(line: &str, file: Option<&Path>) -> Command {
    let mut command = Command::new("cmd");
    // Through a variable, the path is not read as part of the command.
    let argument = file.map_or("", |_| " \"%LLVET_FILE%\"");
    command.envs(file.map(|file| ("LLVET_FILE", file))).raw_arg(format!("/S /C \"{line}{argument}\""));
    command
}
