//! Shrinks a module, and makes sure that the result still shows what it was shrunk for.

use std::num::NonZero;
use std::sync::OnceLock;
use std::time::Instant;

use llvet_ir::Version;
use llvet_oracle::generalize;
use llvet_reducer::{Limits, Reduction, reduce_in_batches};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::error::unless_interrupted;
use crate::judges::Terms;
use crate::signature::llvm_cause;
use crate::{Answer, Comparison, Error, Judges, Kind, Outcome};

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
    let (started, error, mut steps) = (Instant::now(), OnceLock::new(), vec![text.to_vec()]);
    let ask = |candidate: &[u8], carefully| {
        let answer = error.get().is_none().then(|| unless_interrupted(test(candidate, carefully)))?;
        answer.unwrap_or_else(|breakdown| error.set(breakdown).ok().and(None))
    };
    // Threads that last, since a server ends with the thread that started it. Without them, the tests take turns.
    let pool = (jobs.get() > 1).then(|| ThreadPoolBuilder::new().num_threads(jobs.get()).build().ok()).flatten();
    let first_passing = |batch: &[&[u8]], carefully| {
        let passes = |candidate: &&[u8]| ask(candidate, carefully) == Some(true);
        match &pool {
            Some(pool) => pool.install(|| batch.par_iter().with_max_len(1).position_first(passes)),
            None => batch.iter().position(passes),
        }
    };
    let mut reduction = reduce_in_batches(text, dialect, limits, jobs, |batch| {
        first_passing(batch, false).inspect(|&it| remember(&mut steps, batch[it]))
    });
    let mut verdict = ask(&reduction.text, true);
    let was_misled = verdict == Some(false);
    if was_misled {
        // Whatever follows a false step is false too.
        let good = steps[..steps.len() - 1].partition_point(|step| ask(step, true) == Some(true));
        let mut rest = limits.clone();
        rest.time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
        (reduction.text, reduction.finished, verdict) = (text.to_vec(), false, Some(good > 0));
        if let Some(last) = steps[..good].last() {
            let again = reduce_in_batches(last, dialect, &rest, jobs, |batch| first_passing(batch, true));
            (reduction.text, reduction.finished) = (again.text, again.finished);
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

impl Judges {
    /// Shrinks `text`, holding each side's outcome and first message as in `target`, so that it never slips to
    /// another bug. Where a side fails, only that failure is held. If a judge breaks down, what was gained is kept.
    ///
    /// # Errors
    /// If a judge's process cannot be started, and nothing has been gained.
    pub fn minimize(&self, text: &[u8], target: &Comparison, limits: &Limits) -> Result<Reduction, Error> {
        let Checked { reduction, breakdown, .. } = self.minimize_checked(text, target, limits, NonZero::<usize>::MIN);
        breakdown.filter(|_| reduction.text == text).map_or(Ok(reduction), Err)
    }

    /// Like [`Judges::minimize`], with all that is known of the result.
    #[doc(hidden)]
    pub fn minimize_checked(&self, text: &[u8], target: &Comparison, limits: &Limits, jobs: NonZero<usize>) -> Checked {
        let cause = self.subject_cause(text, &target.subject);
        let has_failed = matches!(target.kind(), Some(Kind::SubjectFailed | Kind::LlvmFailed));
        let forbidding = OnceLock::new();
        reduce_checked(text, self.dialect(), limits, jobs, |candidate, carefully| {
            let terms = if carefully { Terms::reference(&limits.stop) } else { Terms::quick(&limits.stop) };
            let is_alike = match target.stage {
                None => self.answer_alike(candidate, target, &cause, terms)?,
                // A bug must not turn into a gap, by a module that comes to break a strict rule.
                Some(_) => {
                    let rules = self.forbidding_rules(candidate, &limits.stop)?;
                    let allowed = match forbidding.get() {
                        Some(allowed) => allowed,
                        None => self.forbidding_rules(text, &limits.stop).map(|it| forbidding.get_or_init(|| it))?,
                    };
                    rules.iter().all(|rule| allowed.contains(rule))
                        && self.fares_alike(
                            candidate,
                            &self.compare_one(candidate, terms.through(&target.stage))?,
                            target,
                        )
                }
            };
            // A judge that has broken down fails on anything, and would pass the emptiest candidate.
            if carefully || (is_alike && has_failed) {
                self.check_health(&limits.stop)?;
            }
            Ok(is_alike)
        })
    }

    fn answer_alike(&self, text: &[u8], target: &Comparison, cause: &str, terms: Terms) -> Result<bool, Error> {
        let llvm = self.ask_llvm(&[text], terms)?.remove(0);
        let is_alike = llvm.verdict == target.llvm.verdict && llvm_cause(&llvm) == llvm_cause(&target.llvm);
        match target.kind() {
            Some(Kind::LlvmFailed) => return Ok(is_alike),
            // A crash is the better finding for being on a valid module.
            Some(Kind::SubjectFailed) if llvm.verdict == Outcome::Valid => {}
            _ if !is_alike => return Ok(false),
            _ => {}
        }
        let subject = self.ask_subject(&[text], terms)?.remove(0);
        if !(is_same_refusal(&subject, &target.subject) && self.subject_cause(text, &subject) == cause) {
            return Ok(false);
        }
        let differs = matches!(target.kind(), Some(Kind::WronglyAccepted | Kind::WronglyRejected));
        if differs && self.leaves_llvm_undefined(text, terms.stop)? {
            return Ok(false);
        }
        if target.kind() != Some(Kind::WronglyAccepted) || target.rules.is_empty() {
            return Ok(true);
        }
        let rules = self.rules_broken_by(&[text], terms.stop)?.remove(0);
        Ok(!rules.is_empty() && rules.iter().all(|rule| target.rules.contains(rule)))
    }
}

/// Whether the outcome is the same, and if our verifier gave it, with the same wording and no further rule.
fn is_same_refusal(answer: &Answer, target: &Answer) -> bool {
    // One rule may have several messages.
    let words = |answer: &Answer| answer.rule.as_ref().map(|_| generalize(&answer.message));
    let adds_no_rule = answer.details.rules.iter().all(|rule| target.details.rules.contains(rule));
    answer.verdict == target.verdict && adds_no_rule && words(answer) == words(target)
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
