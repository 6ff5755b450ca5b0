//! A shell command that is run on a module's file.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use crate::Request;
use crate::output::{Ending, Transcript};
use crate::process::{self, SUBJECT_MEMORY, runnable, scratch_folder};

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
    /// ```
    /// let test = llvet_oracle::TestCommand::new("grep -q udiv");
    /// assert!(test.succeeds(b"%q = udiv i8 1, 1", std::time::Duration::from_secs(60))?);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file cannot be written or the shell cannot run the command.
    pub fn succeeds(&self, text: &[u8], limit: Duration) -> io::Result<bool> {
        Ok(self.check(text, &Request::within(limit))? == Some(true))
    }

    /// Whether the command exits 0 on a file that holds `text`, or nothing if it runs out of time.
    ///
    /// # Errors
    /// As for [`succeeds`](TestCommand::succeeds), and of the kind `Interrupted` if the request is stopped.
    pub fn check(&self, text: &[u8], request: &Request) -> io::Result<Option<bool>> {
        let ending = runnable(self.run(text, request)?)?.ending;
        Ok((ending != Ending::Timeout).then_some(ending == Ending::Exit(0)))
    }

    pub(crate) fn run(&self, text: &[u8], request: &Request) -> io::Result<Transcript> {
        let folder = scratch_folder()?;
        let file = folder.path().join(file_name(text));
        let command = || {
            fs::write(&file, text)?;
            let mut command = process::shell(&self.line, Some(&file));
            command.stdin(Stdio::null());
            Ok(command)
        };
        let Transcript { ending, output, .. } = process::run(command, SUBJECT_MEMORY, request)?;
        Ok(Transcript::new(ending.through_shell(), output.replace(&*file.to_string_lossy(), file_name(text))))
    }
}

/// What a command's input file is called, in its folder and in the messages that we pass on. Some tools go by the
/// extension.
pub(crate) fn file_name(module: &[u8]) -> &'static str {
    if matches!(module, [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..]) { "case.bc" } else { "case.ll" }
}
