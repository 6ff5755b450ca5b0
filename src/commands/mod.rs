//! What each command does.

mod alone;
mod conversion;
mod convert;
mod diff;
mod features;
mod findings;
pub(crate) mod fuzz;
mod reduce;
mod releases;
mod repairs;
mod rules;
mod sarif;
mod summary;
mod verify;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use clap::CommandFactory;
use llvet_campaign::{Setup, Subject};

use crate::Exit;
use crate::cli::{Cli, Command, JudgeOptions};

pub(crate) fn run(command: Command, subject: Option<Arc<dyn Subject>>) -> Result<Exit> {
    llvet_oracle::survive_file_size_limit()?;
    // A command that has judges must stop their processes before it ends.
    let setup = |options: &JudgeOptions| -> Result<Setup> {
        let mut setup = options.setup(subject)?;
        setup.stop = llvet_oracle::stop_on_signals()?;
        Ok(setup)
    };
    match command {
        Command::Verify(args) => verify::verify(&args),
        Command::Diff(args) => diff::diff(&args, &setup(&args.judges)?),
        Command::Fuzz(args) => fuzz::fuzz(&args, setup(&args.judges)?),
        Command::Generate(args) => fuzz::generate(&args),
        Command::Reduce(args) => reduce::reduce(&args, || setup(&args.judges)),
        Command::Convert(args) => convert::convert(&args),
        Command::Replay(args) => findings::replay(&args, &setup(&args.judges)?),
        Command::Triage(args) => findings::triage(&args),
        Command::Report(args) => findings::report(&args),
        Command::Merge(args) => findings::merge(&args),
        Command::Rules(args) => rules::rules(&args),
        Command::Features(output) => features::features(output.format),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "llvet", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Exit::Fine)
        }
    }
}
