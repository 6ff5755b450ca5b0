//! A shell command that is run on each module's file.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use super::Engine;
use crate::output::subject::Boilerplate;
use crate::output::{Ending, Transcript};
use crate::process::{self, SUBJECT_MEMORY, runnable};
use crate::{Request, Verdict};

/// What a command's input file is called, in its folder and in the messages that we pass on. Some tools go by the
/// extension.
pub(super) fn file_name(module: &[u8]) -> &'static str {
    if matches!(module, [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..]) { "case.bc" } else { "case.ll" }
}

/// Modules with three unlike faults. What a verifier prints on more than one of them is not about the fault.
const FAULTY: [&[u8]; 3] = [
    b"nonsense\n",
    b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %c, 1\n  %c = add i32 %a, 1\n  ret i32 %b\n}\n",
    b"define i32 @f(i32 %a) {\nentry:\n  br label %entry\n}\n",
];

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

    fn run(&self, text: &[u8], request: &Request) -> io::Result<Transcript> {
        let folder = tempfile::Builder::new().prefix("llvet-").tempdir()?;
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

/// A verifier that exits 0 for valid and 1 for invalid.
#[derive(Debug)]
pub(crate) struct Command {
    command: TestCommand,
    boilerplate: Boilerplate,
}

impl Command {
    /// Tries the command on `valid` and on a few faults, to learn which of its output is about the case.
    pub(crate) fn open(line: &str, valid: &[u8], request: &Request) -> io::Result<Command> {
        let command = TestCommand::new(line);
        let on_valid = runnable(command.run(valid, request)?)?;
        if on_valid.ending == Ending::Timeout {
            return Err(io::Error::other("its answer to a trivially valid module was `timeout`"));
        }
        let faulty = FAULTY.into_iter().filter(|_| on_valid.ending == Ending::Exit(0));
        let on_faulty = faulty.map(|text| Ok((text, command.run(text, request)?))).collect::<io::Result<Vec<_>>>()?;
        let boilerplate = match on_faulty.is_empty() {
            true => Boilerplate::default(),
            false => Boilerplate::learn((valid, &on_valid), &on_faulty),
        };
        Ok(Command { command, boilerplate })
    }
}

impl Engine for Command {
    fn run(&self, texts: &[&[u8]], request: &Request) -> io::Result<Vec<Transcript>> {
        texts.iter().map(|text| self.command.run(text, request)).collect()
    }

    fn verdict(&self, transcript: &Transcript, text: &[u8]) -> Verdict {
        self.boilerplate.verdict(transcript, text)
    }
}
