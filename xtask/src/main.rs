//! Development tasks, run as `cargo xtask TASK`.

mod tables;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerates ir/src/facts/tables from the installed llvm-N and llvm-N-dev packages
    Tables,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Tables => tables::generate(),
    }
}
