//! Judges many files side by side, and reports on them in order.

use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use rayon::prelude::*;
use serde_json::json;

use crate::cli::Format;
use crate::exit::Exit;
use crate::inputs::{Input, files, name};
use crate::output::{self, note};

/// Results are printed after each of these many files, so that they come in order and soon.
const CHUNK: usize = 1024;

/// What there is to say of one file.
pub(crate) enum Report {
    Judged(String),
    Trouble { file: String, error: String },
}

/// Prints each report as it comes.
pub(crate) fn print(format: Format) -> impl FnMut(Report) -> io::Result<()> {
    move |report| match report {
        Report::Judged(report) => output::write(&report),
        Report::Trouble { file, error } if format == Format::Json => {
            output::say(json!({ "file": file, "verdict": "error", "diagnostics": [], "error": error }))
        }
        Report::Trouble { .. } => Ok(()),
    }
}

/// Reports what `judge` makes of each file, and returns how each went. One file's trouble does not stop the rest.
pub(crate) fn judge_each(
    paths: &[PathBuf],
    mut report: impl FnMut(Report) -> io::Result<()>,
    judge: impl Fn(&str, Input) -> Result<(Exit, String)> + Sync,
) -> Result<Vec<Exit>> {
    let judge = |(path, file): &(&PathBuf, Result<PathBuf>)| {
        let file = file.as_ref().map_err(|error| (name(path), anyhow!("{error}")))?;
        let name = name(file);
        Input::open(file).and_then(|input| judge(&name, input)).context(name.clone()).map_err(|error| (name, error))
    };
    let files: Vec<_> = paths.iter().flat_map(|path| files(path).into_iter().map(move |file| (path, file))).collect();
    let mut exits = Vec::new();
    for chunk in files.chunks(CHUNK) {
        // Starting a thread pool costs more than verifying one small file.
        let results = if let [file] = chunk { vec![judge(file)] } else { chunk.par_iter().map(judge).collect() };
        for result in results {
            exits.push(result.as_ref().map_or(Exit::Trouble, |(exit, _)| *exit));
            match result {
                Ok((_, text)) => report(Report::Judged(text))?,
                Err((_, error)) if error.downcast_ref().is_some_and(llvet_campaign::Error::is_interrupted) => {
                    return Err(error);
                }
                Err((file, error)) => {
                    let error = format!("{error:#}");
                    note(format_args!("error: {error}"));
                    report(Report::Trouble { file, error })?;
                }
            }
        }
    }
    Ok(exits)
}

/// Sums up how the files went.
pub(crate) fn conclude(exits: &[Exit], fine: &str, fault: &str) -> Exit {
    if exits.len() > 1 {
        let count = |exit| exits.iter().filter(|&&other| other == exit).count();
        let trouble = Some(count(Exit::Trouble)).filter(|&count| count > 0);
        let trouble = trouble.map(|count| format!(", {count} not judged")).unwrap_or_default();
        note(format_args!(
            "{} files: {} {fine}, {} {fault}{trouble}",
            exits.len(),
            count(Exit::Fine),
            count(Exit::Fault)
        ));
    }
    exits.iter().copied().max().unwrap_or(Exit::Fine)
}
