//! Measures how well a campaign finds gaps: real ones in an old verifier, and planted ones in today's.

mod breaks;
mod conditions;
mod released;
mod switch;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Subcommand;

use crate::project::{root, succeed, target_folder};

#[derive(Subcommand)]
pub(crate) enum Measure {
    /// Counts the distinct gaps that a campaign finds in the verifier of an old commit, guided and not
    Released(released::Options),
    /// Breaks single conditions of the verifier, and counts how many a short campaign notices
    Breaks(breaks::Options),
}

pub(crate) fn run(measure: &Measure) -> Result<()> {
    match measure {
        Measure::Released(options) => released::run(options),
        Measure::Breaks(options) => breaks::run(options),
    }
}

/// The files of a commit, in a folder of their own below the target folder.
fn check_out(commit: &str, name: &str) -> Result<PathBuf> {
    let folder = target_folder()?.join("gaps").join(name);
    std::fs::remove_dir_all(&folder).or_else(|error| if folder.exists() { Err(error) } else { Ok(()) })?;
    std::fs::create_dir_all(&folder)?;
    // New times make cargo build the files again, whatever was here before.
    let unpack = r#"git archive "$1" | tar -x --touch -C "$2""#;
    succeed(Command::new("sh").args(["-c", unpack, "sh", commit]).arg(&folder).current_dir(root()))?;
    Ok(folder)
}

/// Builds a binary of such a checkout, optimized but in a fraction of a release build's time.
fn build(checkout: &Path, package: &str, binary: &str) -> Result<PathBuf> {
    let target = target_folder()?.join("gaps/target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--package", package, "--bin", binary, "--target-dir"]).arg(&target);
    cargo.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
    succeed(cargo.current_dir(checkout))?;
    Ok(target.join("release").join(binary))
}
