//! Runs another program to its end, under the caps that the system has.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::Command;

use tempfile::TempDir;

pub(crate) use self::system::*;
use crate::Request;
use crate::output::{Ending, Transcript};

/// How much of a judge's output is read.
const OUTPUT_KEPT: u64 = 256 << 10;

/// A folder for a judge's files, which goes when it is dropped.
pub(crate) fn scratch_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("llvet-")
}

/// The start and the end of what a process wrote to a scratch file: a first error, and last words.
pub(crate) fn read_output(mut file: &File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let head = length.min(OUTPUT_KEPT / 2);
    let tail = (length - head).min(OUTPUT_KEPT / 2);
    let mut bytes = Vec::new();
    for (start, count) in [(0, head), (length - tail, tail)] {
        file.seek(SeekFrom::Start(start))?;
        file.take(count).read_to_end(&mut bytes)?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Runs a command to its end, and once more if something else killed it. The output is its stderr, then its stdout.
pub(crate) fn run(
    command: impl Fn() -> io::Result<Command>,
    memory: MemoryCap,
    request: &Request,
) -> io::Result<Transcript> {
    let once = || {
        request.check_stop()?;
        let mut command = command()?;
        let stderr = scratch_file()?;
        let stdout = scratch_file()?;
        command.stderr(stderr.try_clone()?).stdout(stdout.try_clone()?);
        let ending = Confined::spawn(command, memory, Some(request.timeout))?.finish(request)?;
        Ok(Transcript::new(ending, format!("{}\n{}\n", read_output(&stderr)?, read_output(&stdout)?)))
    };
    once().and_then(|first| if first.ending.through_shell().was_killed() { once() } else { Ok(first) })
}

/// Makes an error of the statuses by which a shell says that it cannot run a command.
pub(crate) fn runnable(transcript: Transcript) -> io::Result<Transcript> {
    match transcript.ending {
        Ending::Exit(code @ (126 | 127)) => {
            Err(io::Error::other(format!("{} (exit status {code})", transcript.output.trim()).trim()))
        }
        _ => Ok(transcript),
    }
}
