//! The command line: parses the arguments, runs one command, and turns its result into an exit status.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod inputs;
mod output;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// How a command ended. Of several files, the worst counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    /// Invalid IR, or a disagreement.
    Fault = 1,
    /// The job could not be done.
    Trouble = 2,
}

impl Exit {
    fn fault_if(condition: bool) -> Exit {
        if condition { Exit::Fault } else { Exit::Fine }
    }
}

fn main() -> ExitCode {
    let exit = commands::run(cli::Cli::parse().command).unwrap_or_else(|error| {
        // Whoever closed the pipe, as `head` does, has seen enough.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            output::note(format_args!("error: {error:#}"));
        }
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
