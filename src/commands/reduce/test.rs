//! `reduce --test`: keeps the user's command succeeding.

use std::io;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use llvet_campaign::{Checked, Request, reduce_checked};
use llvet_oracle::{Error, TestCommand};
use llvet_reducer::Limits;
use llvet_verifier::{Options, verify_text};

use crate::cli::Reduce;
use crate::inputs;

/// A test may take ten times as long as it did on the original, and this much more.
const SLACK: Duration = Duration::from_secs(2);
/// The result must pass the test as often in a row as fits in this time, but within the next two bounds.
const RECHECK_TIME: Duration = Duration::from_secs(1);
const FEWEST_RECHECKS: u32 = 3;
const MOST_RECHECKS: u32 = 24;

pub(super) struct Test<'a> {
    line: &'a str,
    limits: &'a Limits,
    timeouts: AtomicUsize,
}

impl<'a> Test<'a> {
    pub(super) fn new(line: &'a str, limits: &'a Limits) -> Test<'a> {
        Test { line, limits, timeouts: AtomicUsize::new(0) }
    }

    /// How many candidates it has timed out on.
    pub(super) fn timeouts(&self) -> usize {
        self.timeouts.load(Relaxed)
    }

    pub(super) fn passes(&self, text: &[u8]) -> Result<bool> {
        Ok(self.run(text, self.first_timeout())? == Some(true))
    }

    /// If `text` is valid under `options`, so is the result.
    pub(super) fn reduce(&self, args: &Reduce, options: &Options, text: &[u8]) -> Result<Checked> {
        let line = self.line;
        let file = inputs::name(&args.file);
        let timeout = self.first_timeout();
        let started = Instant::now();
        match self.run(text, timeout)? {
            Some(true) => {}
            Some(false) => bail!("`{line}` does not exit 0 on {file} itself"),
            None => bail!("`{line}` timed out on {file} itself, after {}", humantime::format_duration(timeout)),
        }
        let took = started.elapsed();
        let rechecks = (RECHECK_TIME.div_duration_f64(took) as u32).clamp(FEWEST_RECHECKS, MOST_RECHECKS);
        let is_valid = |text: &[u8]| verify_text(text, options).is_ok_and(|diagnostics| diagnostics.is_empty());
        let stays_valid = is_valid(text);
        Ok(reduce_checked(text, options.version(), self.limits, args.jobs, |candidate, carefully| {
            if stays_valid && !is_valid(candidate) {
                return Ok(false);
            }
            for _ in 0..if carefully { rechecks } else { 1 } {
                let answer = self.run(candidate, 10 * took + SLACK)?;
                self.timeouts.fetch_add(usize::from(answer.is_none()), Relaxed);
                if answer != Some(true) {
                    return Ok(false);
                }
            }
            Ok(true)
        }))
    }

    /// Until it has been timed, it may take as long as the whole reduction.
    fn first_timeout(&self) -> Duration {
        self.limits.time.unwrap_or(Duration::MAX).max(SLACK)
    }

    fn run(&self, text: &[u8], timeout: Duration) -> Result<Option<bool>, Error> {
        let request = Request::within(timeout).until(&self.limits.stop);
        TestCommand::new(self.line).check(text, &request).map_err(|error| match error.kind() {
            io::ErrorKind::Interrupted => Error::Interrupted,
            _ => Error::Unusable { judge: self.line.to_owned(), reason: format!("cannot run it: {error}") },
        })
    }
}
