//! What each command does.

mod findings;
mod fuzz;
mod judge;
mod reduce;
mod rules;

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use crate::Exit;
use crate::cli::{Cli, Command};

pub(crate) fn run(command: Command) -> Result<Exit> {
    match command {
        Command::Verify(args) => judge::verify(&args),
        Command::Diff(args) => judge::diff(&args),
        Command::Fuzz(args) => fuzz::fuzz(&args),
        Command::Generate(args) => fuzz::generate(&args),
        Command::Reduce(args) => reduce::reduce(&args),
        Command::Replay(args) => findings::replay(&args),
        Command::Triage(args) => findings::triage(&args),
        Command::Report(args) => findings::report(&args),
        Command::Merge(args) => findings::merge(&args),
        Command::Rules(args) => rules::rules(&args),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "llvet", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Exit::Fine)
        }
    }
}
