//! Shrinks a module, and makes sure that the result still shows what it was shrunk for.

use std::num::NonZero;
use std::sync::OnceLock;
use std::time::Instant;

use llvet_ir::Version;
use llvet_reducer::{Limits, Reduction, reduce_in_batches};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::Error;
use crate::error::unless_interrupted;

/// The steps of a reduction are remembered, and thinned out whenever they take more than this many bytes.
const REMEMBERED: usize = 256 << 20;

/// What [`reduce_checked`] came to.
#[derive(Debug)]
pub struct Checked {
    /// The smallest text that holds up, or if the reduction was stopped, the best so far.
    pub reduction: Reduction,
    /// Whether that text has passed the careful test. If not, and it was not stopped, not even the input does.
    pub holds: bool,
    /// Whether the quick test passed a text that the careful one failed.
    pub was_misled: bool,
    /// Why the test could not go on, if it could not.
    pub breakdown: Option<Error>,
}

/// Shrinks `text` while `test(candidate, false)` passes, then checks the result with the careful `test(_, true)`.
/// If that fails, it goes back to the last step that holds, and on from there with the careful test alone.
#[doc(hidden)]
pub fn reduce_checked(
    text: &[u8],
    dialect: Version,
    limits: &Limits,
    jobs: NonZero<usize>,
    test: impl Fn(&[u8], bool) -> Result<bool, Error> + Sync,
) -> Checked {
    let started = Instant::now();
    let mut steps = vec![text.to_vec()];
    let error = OnceLock::new();
    // There is no answer once the test is stopped or has broken down.
    let ask = |candidate: &[u8], carefully| {
        if error.get().is_some() {
            return None;
        }
        match unless_interrupted(test(candidate, carefully)) {
            Ok(answer) => answer,
            Err(breakdown) => {
                error.get_or_init(|| breakdown);
                None
            }
        }
    };
    // Threads that last, since a server ends with the thread that started it. Without them, the tests take turns.
    let pool = if jobs.get() > 1 { ThreadPoolBuilder::new().num_threads(jobs.get()).build().ok() } else { None };
    let first_passing = |batch: &[&[u8]], carefully| {
        let passes = |candidate: &&[u8]| ask(candidate, carefully) == Some(true);
        match &pool {
            Some(pool) => pool.install(|| batch.par_iter().with_max_len(1).position_first(passes)),
            None => batch.iter().position(passes),
        }
    };
    let mut reduction = reduce_in_batches(text, dialect, limits, jobs, |batch| {
        let first = first_passing(batch, false)?;
        remember(&mut steps, batch[first]);
        Some(first)
    });
    let mut verdict = ask(&reduction.text, true);
    let was_misled = verdict == Some(false);
    if was_misled {
        // Whatever follows a false step is false too.
        let good = steps[..steps.len() - 1].partition_point(|step| ask(step, true) == Some(true));
        let mut rest = limits.clone();
        rest.time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        reduction.text = text.to_vec();
        reduction.finished = false;
        verdict = Some(good > 0);
        if let Some(last) = steps[..good].last() {
            let again = reduce_in_batches(last, dialect, &rest, jobs, |batch| first_passing(batch, true));
            reduction.text = again.text;
            reduction.finished = again.finished;
            reduction.tests += again.tests;
        }
    }
    let error = error.into_inner();
    reduction.finished &= error.is_none() && verdict.is_some();
    Checked { reduction, holds: verdict == Some(true), was_misled, breakdown: error }
}

fn remember(steps: &mut Vec<Vec<u8>>, step: &[u8]) {
    if steps.iter().map(Vec::len).sum::<usize>() > REMEMBERED {
        *steps = std::mem::take(steps).into_iter().step_by(2).collect();
    }
    steps.push(step.to_vec());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reduction_that_was_misled_goes_back_and_still_ends_small() {
        let text = b"@a = global i8 1\n@b = global i8 2\n@needle = global i8 3\n@c = global i8 4\n";
        let test = |text: &[u8], carefully: bool| Ok(!carefully || String::from_utf8_lossy(text).contains("@needle"));
        let checked = reduce_checked(text, Version::V22, &Limits::default(), NonZero::new(3).unwrap(), test);
        let result = String::from_utf8(checked.reduction.text).unwrap();
        assert!(checked.holds && checked.was_misled && result.contains("@needle") && result.lines().count() == 1);
    }
}
