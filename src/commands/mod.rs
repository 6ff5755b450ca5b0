//! What each command does.

mod convert;
mod diff;
mod features;
mod findings;
pub(crate) mod fuzz;
mod generate;
mod merge;
mod reduce;
mod replay;
mod report;
mod rules;
mod triage;
mod verify;

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::Result;
use clap::CommandFactory;
use llvet_campaign::{Setup, Subject};

use crate::cli::{Cli, Command, JudgeOptions};
use crate::exit::Exit;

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
        Command::Generate(args) => generate::generate(&args),
        Command::Reduce(args) => reduce::reduce(&args, || setup(&args.judges)),
        Command::Convert(args) => convert::convert(&args),
        Command::Replay(args) => replay::replay(&args, &setup(&args.judges)?),
        Command::Triage(args) => triage::triage(&args),
        Command::Report(args) => report::report(&args),
        Command::Merge(args) => merge::merge(&args),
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
