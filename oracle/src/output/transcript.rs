//! How a judge ended on one module, and what it printed.

use crate::signals::{SIGHUP, SIGINT, SIGKILL, SIGTERM};

/// How a process, or one module in a lasting process, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Accepted,
    Refused,
    Exit(i32),
    Signal(i32),
    Timeout,
}

impl Ending {
    /// Whether the process was ended from outside, which says nothing about the module that it held.
    pub(crate) fn was_killed(self) -> bool {
        matches!(self, Ending::Signal(SIGKILL | SIGTERM | SIGINT | SIGHUP))
    }

    /// The ending of a shell's child, given that of the shell.
    pub(crate) fn through_shell(self) -> Ending {
        match self {
            Ending::Exit(code @ 129..160) => Ending::Signal(code - 128),
            _ => self,
        }
    }
}

/// What a judge did with one module.
#[derive(Clone, Debug)]
pub(crate) struct Transcript {
    pub(crate) ending: Ending,
    /// What it printed.
    pub(crate) output: String,
    /// The message that a lasting judge gave with its refusal, or the result of a later stage.
    pub(crate) reply: String,
    /// The blocks whose breakpoints it hit.
    pub(crate) blocks: Vec<u32>,
}

impl Transcript {
    pub(crate) fn new(ending: Ending, output: String) -> Transcript {
        Transcript { ending, output, reply: String::new(), blocks: Vec::new() }
    }
}
