//! Development tasks, run as `cargo xtask TASK`.

mod bench;
mod gaps;
mod llvm_gaps;
mod project;
mod tables;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Regenerates ir/src/facts/tables from the installed llvm-N and llvm-N-dev packages
    Tables,
    /// Measures llvet beside LLVM 22's tools. Needs clang-22, llvm-22, GNU time and an idle machine
    Bench(bench::Options),
    /// Measures how well a campaign finds gaps in a verifier. Needs git and an idle machine
    #[command(subcommand)]
    Gaps(gaps::Measure),
    /// Writes docs/llvm-gaps.md from the corpus
    LlvmGaps,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Tables => tables::generate(),
        Task::Bench(options) => bench::run(&options),
        Task::Gaps(measure) => gaps::run(&measure),
        Task::LlvmGaps => llvm_gaps::write(),
    }
}
