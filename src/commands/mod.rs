//! What each command does.

mod findings;
mod fuzz;
mod judge;
mod reduce;
mod rules;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::CommandFactory;
use signal_hook::consts::{SIGINT, SIGTERM};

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

/// Makes Ctrl-C and SIGTERM set `stop`. A second Ctrl-C ends the process at once; schedulers repeat SIGTERM without
/// meaning that.
fn stop_on_signals(stop: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(stop))?;
    [SIGINT, SIGTERM].into_iter().try_for_each(|signal| signal_hook::flag::register(signal, Arc::clone(stop)).map(drop))
}
