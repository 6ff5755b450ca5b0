//! `reduce`: shrinks one file.

use std::io::{self, Write};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use llvet_campaign::{Checked, Judges, LaterStage, Outcome, OutputFile, Request, Setup, reduce_checked};
use llvet_ir::{Form, bitcode};
use llvet_oracle::{Error, TestCommand};
use llvet_reducer::{Limits, Reduction};
use llvet_verifier::verify_text;
use serde_json::json;

use super::conversion;
use crate::cli::{Format, Reduce};
use crate::output::{counted, note, say};
use crate::{Exit, inputs, members};

/// A test may take ten times as long as it did on the original, and this much more.
const TEST_SLACK: Duration = Duration::from_secs(2);
/// The result must pass the test as often in a row as fits in this time, but within these bounds.
const RECHECK: (Duration, u32, u32) = (Duration::from_secs(1), 3, 24);

pub(super) fn reduce(args: &Reduce, setup: impl FnOnce() -> Result<Setup>) -> Result<Exit> {
    let text = members::embedded_module(&inputs::name(&args.file), inputs::read(&args.file)?)?;
    let out = (!inputs::is_dash(&args.out)).then(|| OutputFile::new(&args.out).check()).transpose()?;
    let (setup, started, mut limits, timeouts) = (setup()?, Instant::now(), Limits::default(), AtomicUsize::new(0));
    (limits.time, limits.stop) = (Some(args.time), setup.stop.clone());
    let text = conversion::before(args, &setup, text)?;
    let (Checked { reduction, holds, was_misled, breakdown }, stage) = match &args.test {
        Some(command) => (keep_test(args, &setup, &text, command, &limits, &timeouts)?, None),
        None => keep_answers(args, &setup, &text, &limits)?,
    };
    ensure!(holds || !was_misled, "the test is flaky: it no longer passes on {} itself", inputs::name(&args.file));
    if was_misled {
        note("warning: the test is flaky; the result is the last that passed it every time");
    }
    let timeouts = timeouts.into_inner();
    if timeouts > 0 {
        note(format_args!(
            "warning: the test timed out on {}, which count as failing it",
            counted(timeouts, "candidate")
        ));
    }
    if !reduction.finished {
        note("warning: stopped early; reducing the result may shrink it further");
    }
    let result = conversion::after(args, &setup, &reduction.text).map_err(|error| rescue(&reduction.text, &error))?;
    match &out {
        None => io::stdout().write_all(&result)?,
        Some(out) => {
            out.write(&result).map_err(|error| rescue(&result, &error))?;
            say(summary(args, &text, &reduction, stage, timeouts, started.elapsed()))?;
        }
    }
    breakdown.map_or(Ok(Exit::Fine), |error| Err(error).context("the result is only the best so far"))
}

/// The error for a result that could not be written, which is put elsewhere if possible.
fn rescue(text: &[u8], error: &dyn std::fmt::Display) -> anyhow::Error {
    let save = || {
        let suffix = format!(".{}", Form::of(text).extension());
        let mut file = tempfile::Builder::new().prefix("llvet-reduced-").suffix(&suffix).tempfile()?;
        file.write_all(text)?;
        io::Result::Ok(file.keep()?.1)
    };
    anyhow!("{error:#}{}", save().map(|path| format!("; the result is in {}", path.display())).unwrap_or_default())
}

fn summary(
    args: &Reduce,
    text: &[u8],
    reduction: &Reduction,
    stage: Option<LaterStage>,
    timeouts: usize,
    time: Duration,
) -> String {
    let (noun, lines): (_, fn(&[u8]) -> usize) = match Form::of(text) {
        Form::Text => ("line", |text| text.split_inclusive(|&byte| byte == b'\n').count()),
        Form::Bitcode => {
            ("record", |file| bitcode::listing(file).lines().filter(|it| !it.ends_with(['{', '}'])).count())
        }
    };
    let (before, after, seconds) = (lines(text), lines(&reduction.text), time.as_secs_f64());
    let (out, Reduction { tests, finished, .. }) = (inputs::name(&args.out), reduction);
    match args.output.format {
        Format::Human => {
            let (after, tests) = (counted(after, noun), counted(*tests, "test"));
            format!("{out}: {after} from {before}, after {tests} in {seconds:.1} s")
        }
        Format::Json => json!({
            "file": out, "lines": after, "lines_before": before, "stage": stage.map(|it| it.to_string()),
            "tests": tests, "timeouts": timeouts, "seconds": seconds, "finished": finished,
        })
        .to_string(),
    }
}

/// Also gives the later stage in which the result shows the answers.
fn keep_answers(args: &Reduce, setup: &Setup, text: &[u8], limits: &Limits) -> Result<(Checked, Option<LaterStage>)> {
    let judges = Judges::open(setup)?;
    let both = judges.compare(text)?;
    ensure!(
        both.kind().is_some() || both.stage.is_some() || both.llvm.verdict != Outcome::Valid,
        "{} is valid, so there is nothing to keep; say what matters with --test",
        inputs::name(&args.file)
    );
    note(format_args!("keeping\n  subject: {}\n  LLVM: {}", both.subject, both.llvm));
    // Whatever stops this stops the reduction too, which says why.
    let shorten = |text: &[u8], both| judges.minimize_pipeline(text, &both, &limits.stop).unwrap_or(both);
    let both = shorten(text, both);
    let checked = judges.minimize_checked(text, &both, limits, args.jobs);
    let both = shorten(&checked.reduction.text, both);
    both.describe_stage().into_iter().for_each(|stage| note(format_args!("  stage: {stage}")));
    Ok((checked, both.stage))
}

fn keep_test(
    args: &Reduce,
    setup: &Setup,
    text: &[u8],
    line: &str,
    limits: &Limits,
    timeouts: &AtomicUsize,
) -> Result<Checked> {
    let (dialect, test, file) = (setup.llvm.unwrap_or_default(), TestCommand::new(line), inputs::name(&args.file));
    let options = setup.options(dialect)?;
    let is_valid = |text: &[u8]| verify_text(text, &options).is_ok_and(|diagnostics| diagnostics.is_empty());
    let run = |text: &[u8], timeout| {
        let mut request = Request::within(timeout);
        request.stop = &limits.stop;
        test.check(text, &request).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Error::Interrupted,
            _ => Error::Unusable { judge: line.to_owned(), reason: format!("cannot run it: {error}") },
        })
    };
    let (started, first_limit) = (Instant::now(), args.time.max(TEST_SLACK));
    match run(text, first_limit)? {
        Some(true) => {}
        Some(false) => bail!("`{line}` does not exit 0 on {file} itself"),
        None => bail!("`{line}` timed out on {file} itself, after {}", humantime::format_duration(first_limit)),
    }
    let (took, stays_valid) = (started.elapsed(), is_valid(text));
    let rechecks = (RECHECK.0.div_duration_f64(took) as u32).clamp(RECHECK.1, RECHECK.2);
    Ok(reduce_checked(text, dialect, limits, args.jobs, |candidate, carefully| {
        let mut passes = !stays_valid || is_valid(candidate);
        for _ in 0..if carefully { rechecks } else { 1 } {
            let answer = if passes { run(candidate, 10 * took + TEST_SLACK)? } else { break };
            timeouts.fetch_add(usize::from(answer.is_none()), Relaxed);
            passes = answer == Some(true);
        }
        Ok(passes)
    }))
}
