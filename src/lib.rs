//! Holds your own verifier of LLVM IR against LLVM, as a command line, a test or a libFuzzer target.
//!
//! A verifier is a closure from a module's text to a `Result`: `Ok` accepts the module, and `Err` refuses it with a
//! message. A panic, an abort, a stack overflow or a hang in it is a finding, and the campaign goes on.
//!
//! ```no_run
//! # mod my_verifier { pub fn verify(_: &[u8]) -> Result<(), String> { Ok(()) } }
//! fn main() -> std::process::ExitCode {
//!     llvet::main("my-verifier", |text| my_verifier::verify(text))
//! }
//! ```
//!
//! The closure runs in forks of the process as it stands at that call, so it may capture anything but a thread, a
//! pipe or a socket. [`campaign`] has the parts that all this is made of.

#![deny(unsafe_code)]

mod batch;
mod cli;
mod commands;
mod embed;
mod exit;
mod inputs;
mod members;
mod output;

use std::fmt::Display;
use std::io;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
pub use embed::{FuzzTarget, test};
pub use llvet_campaign as campaign;
use llvet_campaign::{Function, Subject};

use crate::exit::Exit;

/// Runs llvet's whole command line, with `verify` as the subject of `fuzz`, `diff`, `reduce` and `replay`.
///
/// Its findings belong to `name`.
pub fn main<T, E: Display>(name: &str, verify: impl Fn(&[u8]) -> Result<T, E> + Send + Sync + 'static) -> ExitCode {
    match Function::new(name, verify) {
        Ok(mut subject) => {
            subject.program = std::env::args_os().next().map(|program| program.display().to_string());
            run(Some(Arc::new(subject)))
        }
        Err(error) => conclude(Err(error.into())),
    }
}

/// Runs llvet's command line, with `subject` in the place of llvet's own verifier if one is given.
pub fn run(subject: Option<Arc<dyn Subject>>) -> ExitCode {
    conclude(commands::run(cli::Cli::parse().command, subject))
}

fn conclude(result: anyhow::Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        // Whoever closed the pipe, as `head` does, has seen enough.
        if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            output::note(format_args!("error: {error:#}"));
        }
        Exit::Trouble
    });
    ExitCode::from(exit as u8)
}
