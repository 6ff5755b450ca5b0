//! A verifier that is a shell command, with a process for each module.

use std::io;

use super::Engine;
use crate::output::subject::Boilerplate;
use crate::output::{Ending, Transcript};
use crate::process::runnable;
use crate::{Request, TestCommand, Verdict};

/// Modules with three unlike faults. What a verifier prints on more than one of them is not about the fault.
const FAULTY: [&[u8]; 3] = [
    b"nonsense\n",
    b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %c, 1\n  %c = add i32 %a, 1\n  ret i32 %b\n}\n",
    b"define i32 @f(i32 %a) {\nentry:\n  br label %entry\n}\n",
];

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
