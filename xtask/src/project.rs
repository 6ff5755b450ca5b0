//! Where the project and its builds are.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

pub(crate) fn target_folder() -> Result<PathBuf> {
    // This executable is in `debug`.
    Ok(std::env::current_exe()?.ancestors().nth(2).context("no target folder")?.to_owned())
}

/// Builds `llvet` as users do, and returns its path. The variable `LLVET` names another to measure instead.
pub(crate) fn build_release() -> Result<PathBuf> {
    if let Some(other) = std::env::var_os("LLVET") {
        return Ok(std::path::absolute(other)?);
    }
    let mut cargo = Command::new(env!("CARGO"));
    succeed(cargo.args(["build", "--quiet", "--release", "--package", "llvet"]).current_dir(root()))?;
    Ok(target_folder()?.join("release/llvet"))
}

pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
