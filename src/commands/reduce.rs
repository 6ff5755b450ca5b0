//! `reduce`: shrinks one file.

use std::fs;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use llvet_campaign::{Judges, Outcome};
use llvet_oracle::TestCommand;
use llvet_reducer::{Limits, Reduction};
use llvet_verifier::verify_text;
use serde_json::json;

use crate::cli::{Format, Reduce};
use crate::output::{counted, note, say};
use crate::{Exit, inputs};

/// A test may take ten times as long as it did on the original, and this much more.
const TEST_SLACK: Duration = Duration::from_secs(2);

pub(super) fn reduce(args: &Reduce) -> Result<Exit> {
    let text = inputs::read(&args.file)?;
    let folder = args.out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(!args.out.is_dir() && folder.is_none_or(|it| it.is_dir()), "cannot write a file at {}", args.out.display());
    let (started, mut limits) = (Instant::now(), Limits::default());
    limits.time = Some(args.time);
    super::stop_on_signals(&limits.stop)?;
    let reduction = match &args.test {
        Some(command) => keep_test(args, &text, command, &limits)?,
        None => keep_answers(args, &text, &limits)?,
    };
    if !reduction.finished {
        note("warning: stopped early; reducing the result may shrink it further");
    }
    if inputs::is_dash(&args.out) {
        io::stdout().write_all(&reduction.text)?;
        return Ok(Exit::Fine);
    }
    fs::write(&args.out, &reduction.text).with_context(|| args.out.display().to_string())?;
    let lines = |text: &[u8]| text.split_inclusive(|&byte| byte == b'\n').count();
    let (before, after, seconds) = (lines(&text), lines(&reduction.text), started.elapsed().as_secs_f64());
    let (out, Reduction { tests, finished, .. }) = (inputs::name(&args.out), reduction);
    say(match args.output.format {
        Format::Human => {
            let (after, tests) = (counted(after, "line"), counted(tests, "test"));
            format!("{out}: {after} from {before}, after {tests} in {seconds:.1} s")
        }
        Format::Json => json!({
            "file": out, "lines": after, "lines_before": before,
            "tests": tests, "seconds": seconds, "finished": finished,
        })
        .to_string(),
    })?;
    Ok(Exit::Fine)
}

fn keep_answers(args: &Reduce, text: &[u8], limits: &Limits) -> Result<Reduction> {
    let judges = Judges::open(&args.judges.setup())?;
    let both = judges.compare(text)?;
    ensure!(
        both.kind().is_some() || both.llvm.verdict != Outcome::Valid,
        "{} is valid, so there is nothing to keep; say what matters with --test",
        inputs::name(&args.file)
    );
    note(format_args!("keeping\n  subject: {}\n  LLVM: {}", both.subject, both.llvm));
    Ok(judges.minimize(text, &both, limits)?)
}

fn keep_test(args: &Reduce, text: &[u8], line: &str, limits: &Limits) -> Result<Reduction> {
    let setup = args.judges.setup();
    let dialect = setup.llvm.unwrap_or_default();
    let options = setup.options(dialect)?;
    let is_valid = |text: &[u8]| verify_text(text, &options).is_ok_and(|diagnostics| diagnostics.is_empty());
    let (test, started, cannot_run) = (TestCommand::new(line), Instant::now(), || format!("cannot run `{line}`"));
    let passes = test.succeeds(text, args.time.max(TEST_SLACK)).with_context(cannot_run)?;
    ensure!(passes, "`{line}` does not exit 0 on {} itself", inputs::name(&args.file));
    let (limit, stays_valid, mut error) = (10 * started.elapsed() + TEST_SLACK, is_valid(text), None);
    let reduction = llvet_reducer::reduce(text, dialect, limits, |candidate| {
        (!stays_valid || is_valid(candidate))
            && test.succeeds(candidate, limit).unwrap_or_else(|breakdown| {
                error = Some(breakdown);
                false
            })
    });
    // What was gained is kept all the same.
    if let Some(error) = error {
        note(format_args!("warning: {} on some candidates: {error}", cannot_run()));
    }
    Ok(reduction)
}
