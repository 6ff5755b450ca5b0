//! Turns the paths on the command line into files, and works through them in order.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use llvet_ir::limits::TEXT_BYTES;
use rayon::prelude::*;
use serde_json::json;
use walkdir::WalkDir;

use crate::cli::Format;
use crate::{Exit, output};

/// Results are printed after each of these many files, so that they come in order and soon.
const CHUNK: usize = 256;

pub(crate) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The files that a path means: itself, or the `.ll` files below a folder, in order.
pub(crate) fn files(path: &Path) -> Vec<Result<PathBuf>> {
    if is_dash(path) || !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_module =
        |entry: &walkdir::DirEntry| !entry.file_type().is_dir() && entry.path().extension() == Some("ll".as_ref());
    let entries =
        WalkDir::new(path).sort_by_file_name().into_iter().filter(|entry| entry.as_ref().map_or(true, is_module));
    let files: Vec<_> = entries.map(|entry| Ok(entry.map_err(|error| anyhow!("{error}"))?.into_path())).collect();
    if files.is_empty() {
        vec![Err(anyhow!("{}: there are no .ll files in this folder", path.display()))]
    } else {
        files
    }
}

pub(crate) fn name(path: &Path) -> String {
    if is_dash(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let (source, size): (Box<dyn Read>, u64) = match is_dash(path) {
            true => (Box::new(io::stdin()), 0),
            false => (Box::new(File::open(path)?), path.metadata()?.len()),
        };
        let too_large = || anyhow!("this is larger than the limit of {} MiB", TEXT_BYTES >> 20);
        ensure!(size <= TEXT_BYTES as u64, too_large());
        let mut text = Vec::with_capacity(size as usize);
        ensure!(source.take(TEXT_BYTES as u64 + 1).read_to_end(&mut text)? <= TEXT_BYTES, too_large());
        Ok(text)
    };
    read().with_context(|| name(path))
}

/// Prints what `judge` makes of each file, and returns how each went. One file's trouble does not stop the rest.
pub(crate) fn judge_each(
    paths: &[PathBuf],
    format: Format,
    judge: impl Fn(&str, &[u8]) -> Result<(Exit, String)> + Sync,
) -> Result<Vec<Exit>> {
    let judge = |(path, file): &(&PathBuf, Result<PathBuf>)| {
        let file = file.as_ref().map_err(|error| (name(path), error.to_string()))?;
        let name = name(file);
        read(file)
            .and_then(|text| judge(&name, &text).context(name.clone()))
            .map_err(|error| (name, format!("{error:#}")))
    };
    let files: Vec<_> = paths.iter().flat_map(|path| files(path).into_iter().map(move |file| (path, file))).collect();
    let mut exits = Vec::new();
    for chunk in files.chunks(CHUNK) {
        // Starting a thread pool costs more than verifying one small file.
        let results = if let [file] = chunk { vec![judge(file)] } else { chunk.par_iter().map(judge).collect() };
        for result in results {
            exits.push(result.as_ref().map_or(Exit::Trouble, |(exit, _)| *exit));
            match result {
                Ok((_, report)) => io::stdout().write_all(report.as_bytes())?,
                Err((file, error)) => {
                    output::note(format_args!("error: {error}"));
                    if format == Format::Json {
                        output::say(json!({ "file": file, "verdict": "error", "diagnostics": [], "error": error }))?;
                    }
                }
            }
        }
    }
    Ok(exits)
}
