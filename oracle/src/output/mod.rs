//! Reads a verdict from how a judge ended and what it printed.

mod crash;
mod exception;
pub(crate) mod llvm;
pub(crate) mod message;
pub(crate) mod stage;
pub(crate) mod subject;

pub(crate) use self::crash::bare_name;
use crate::signals::{SIGHUP, SIGINT, SIGKILL, SIGTERM, SIGXFSZ};
use crate::{Failure, Verdict};

/// Past this many bytes, a message is an echo of the input.
const LONGEST_MESSAGE: usize = 300;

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

/// The verdict of a judge that gave none. `site` is where it crashed, if that is known.
fn failure(ending: Ending, output: &str, site: impl FnOnce() -> Option<String>) -> Verdict {
    let (failure, site) = match ending {
        Ending::Timeout => (Failure::Timeout, crash::busy_site(output)),
        Ending::Signal(SIGXFSZ) => (Failure::Flood, None),
        _ if llvm::is_out_of_memory(output) => (Failure::OutOfMemory, crash::busy_site(output)),
        Ending::Signal(signal) => (Failure::Crash, site().or_else(|| Some(format!("signal {signal}")))),
        Ending::Exit(code) => (Failure::Crash, site().or_else(|| Some(format!("exit status {code}")))),
        Ending::Accepted | Ending::Refused => (Failure::Crash, site()),
    };
    Verdict::Failed { failure, site: site.unwrap_or_default() }
}

/// A line without its position, on one line and of a sensible length.
fn tidy(line: &str) -> String {
    let words: Vec<&str> = without_position(line).split_ascii_whitespace().collect();
    let mut message = words.join(" ");
    message.truncate(message.floor_char_boundary(LONGEST_MESSAGE));
    message
}

/// Drops the likes of `opt-22: file.ll:3:9: error: `.
fn without_position(line: &str) -> &str {
    let mut rest = line;
    while let Some((head, tail)) = rest.split_once(": ") {
        let is_program = matches!(head.rsplit('/').next().and_then(|name| name.split('-').next()), Some("opt" | "llc"));
        let file = head.trim_end_matches(|c: char| c == ':' || c.is_ascii_digit());
        let is_path = file.starts_with('/') || file.ends_with(".ll") || file.ends_with(".bc");
        let is_file = file == "<stdin>" || is_path && !file.contains(' ');
        if !(is_program || is_file || head == "error" || head == "warning") {
            break;
        }
        rest = tail;
    }
    rest
}
