//! The work of a campaign's threads: replaying, probing, judging cases, and minimizing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use llvet_generator::{Case, Features};
use llvet_reducer::Limits;
use rayon::prelude::*;

use super::Shard;
use super::guidance::Guidance;
use super::support::{Observation, Support};
use super::tally::Tally;
use crate::terms::Terms;
use crate::triage::{Origin, Triage, Urgency};
use crate::{Cases, Comparison, Error, Finding, Outcome, lock, panics};

/// The most cases that go to a worker at once. Generating, verifying and asking LLVM each run faster on a warm cache.
const LARGEST_BATCH: u64 = 256;
/// A batch is as large as can be judged in about this time, so that a run with a slow judge still ends on time.
const BATCH_TIME: Duration = Duration::from_millis(250);

/// A timed run gives up replaying, and then probing, when these shares of its time have passed.
const REPLAY_UNTIL: f64 = 0.5;
const PROBE_FOR: f64 = 0.3;
/// Two kinds of minimizing get only this share of the jobs' time each: of further samples and LLVM's own failures,
/// and of seeds.
const OPTIONAL_SHARE: f64 = 0.05;
/// One reduction counts for no more than this in that share, so that sitting out a hang does not put off all the rest.
const MOST_CHARGED: Duration = Duration::from_secs(1);
/// A seed is worth no more than this.
const SEED_REDUCTION_TIME: Duration = Duration::from_millis(60);
/// An idle reducer looks for work this often.
const IDLE: Duration = Duration::from_millis(20);

/// What the threads of a campaign share.
pub(super) struct Running {
    pub(super) triage: Triage,
    pub(super) cases: Cases,
    pub(super) guidance: Guidance,
    pub(super) tally: Mutex<Tally>,
    pub(super) support: Mutex<Support>,
    pub(super) started: Instant,
    pub(super) time: Option<Duration>,
    pub(super) count: Option<u64>,
    pub(super) shard: Shard,
    pub(super) jobs: usize,
    /// How many saved findings are still to be replayed.
    pub(super) to_replay: AtomicU64,
    /// How many of the shard's cases have been handed out.
    pub(super) next: AtomicU64,
    pub(super) has_judged_all: AtomicBool,
    /// The time spent on each optional kind of minimizing.
    pub(super) time_on_seeds: Mutex<Duration>,
    pub(super) time_on_samples: Mutex<Duration>,
}

impl Running {
    /// Does the whole run on the current pool, which has a thread for each job.
    pub(super) fn work(&self, saved: Vec<Finding>) -> Result<(), Error> {
        self.replay(saved)?;
        let stop_others = |result: Result<(), Error>| result.inspect_err(|_| self.triage.abort.store(true, Relaxed));
        let results: Vec<Result<(), Error>> = thread::scope(|scope| {
            let reducer = || scope.spawn(|| stop_others(self.minimize_meanwhile()));
            let reducers: Vec<_> = std::iter::repeat_with(reducer).take(self.jobs.div_ceil(2)).collect();
            let mut results = vec![stop_others(self.probe())];
            results.extend(rayon::broadcast(|_| stop_others(self.judge_cases())));
            self.has_judged_all.store(true, Relaxed);
            results.extend(rayon::broadcast(|_| stop_others(self.minimize_the_rest())));
            results.extend(reducers.into_iter().map(|it| it.join().expect("it catches panics")));
            results
        });
        // One thread's error interrupts the others.
        if let Some(error) = results.into_iter().filter_map(Result::err).min_by_key(Error::is_interrupted) {
            return Err(error);
        }
        self.triage.judges.check_health(&self.triage.abort)
    }

    fn has_used(&self, share: f64) -> bool {
        // A share of the longest duration may round to more than a duration holds.
        let is_used = |time: Duration| self.started.elapsed().as_secs_f64() >= time.as_secs_f64() * share;
        self.triage.abort.load(Relaxed) || self.time.is_some_and(is_used)
    }

    /// Whether the run goes on past its time, because slow judges have not yet let the subject judge a case.
    pub(super) fn needs_a_case(&self) -> bool {
        let run = &lock(&self.tally).run;
        let may_go_on = self.time != Some(Duration::ZERO) && !self.triage.abort.load(Relaxed);
        may_go_on && run.cases == run.omissions.subject_not_asked && run.cases < LARGEST_BATCH
    }

    /// Brings the saved findings up to date before any new case is judged. Those that fail the run come first.
    fn replay(&self, saved: Vec<Finding>) -> Result<(), Error> {
        self.to_replay.store(saved.len() as u64, Relaxed);
        saved.into_iter().par_bridge().try_for_each(|finding| {
            if self.has_used(REPLAY_UNTIL) {
                lock(&self.tally).run.omissions.not_replayed += u64::from(finding.kind.blames_subject());
                self.triage.remember_unchecked(&finding);
            } else {
                self.triage.replay(finding)?;
            }
            self.to_replay.fetch_sub(1, Relaxed);
            Ok(())
        })
    }

    /// Learns which features the subject lacks. What is learned follows from the seed and the subject alone.
    fn probe(&self) -> Result<(), Error> {
        let spent = self.time.map_or(0.0, |time| self.started.elapsed().div_duration_f64(time));
        // With a count, the cases must not depend on how fast the machine is.
        let is_late = || self.has_used(if self.count.is_some() { 1.0 } else { (spent + PROBE_FOR).min(1.0) });
        let mut first = 0;
        loop {
            let probes = lock(&self.support).next_probes(self.cases.features());
            if probes.is_empty() || is_late() {
                return Ok(());
            }
            let judge =
                |(index, &features): (usize, &Features)| self.judge_probe(first + index as u64, features, is_late);
            let observations: Vec<_> = probes.par_iter().enumerate().map(judge).collect::<Result<_, _>>()?;
            first += probes.len() as u64;
            let mut support = lock(&self.support);
            support.end_round(observations.into_iter().flatten());
            self.cases.set_lacking(support.lacking());
        }
    }

    fn judge_probe(
        &self,
        number: u64,
        features: Features,
        is_late: impl Fn() -> bool,
    ) -> Result<Option<Observation>, Error> {
        let Some(case) = self.generate(number, || self.cases.probe(number, features)) else { return Ok(None) };
        if is_late() {
            return Ok(None);
        }
        let comparison = self.triage.judges.compare_one(&case.text, Terms::quick(&self.triage.abort))?;
        lock(&self.tally).run.probes += 1;
        self.guidance.observe(&self.triage.judges, &case.text, &comparison);
        self.score_subject(&case.text, &comparison);
        self.triage.examine(&case.text, &comparison, || Origin::of(&case, None))?;
        Ok(self.observation(&case.text, &comparison))
    }

    fn observation(&self, text: &[u8], Comparison { subject, llvm, stage, .. }: &Comparison) -> Option<Observation> {
        let is_telling = llvm.verdict == Outcome::Valid && stage.is_none() && subject.verdict != Outcome::Skipped;
        is_telling.then(|| (Features::used_by(text, self.cases.dialect()), subject.verdict == Outcome::Valid))
    }

    /// A bug in the generator costs only the case.
    fn generate(&self, number: u64, make: impl FnOnce() -> Case) -> Option<Case> {
        match panics::catch(make) {
            Ok(case) => Some(case),
            Err(panic) => {
                lock(&self.tally).run.omissions.not_generated += 1;
                self.triage.warn(format!("skipped case {number}, a bug in the generator: {panic}"));
                None
            }
        }
    }

    fn judge_cases(&self) -> Result<(), Error> {
        let mut size = 1;
        while !self.has_used(1.0) || self.needs_a_case() {
            let first = self.next.fetch_add(size, Relaxed);
            let numbers = (first..first + size).map(|position| self.shard.case(position));
            let numbers: Vec<u64> = numbers.filter(|&number| self.count.is_none_or(|count| number < count)).collect();
            if numbers.is_empty() {
                break;
            }
            let fitting = size as f64 * BATCH_TIME.div_duration_f64(self.judge_batch(&numbers)?);
            size = (fitting as u64).clamp(1, LARGEST_BATCH.min(2 * size));
        }
        Ok(())
    }

    /// Returns how long the judges took.
    fn judge_batch(&self, numbers: &[u64]) -> Result<Duration, Error> {
        let make = |&number: &u64| Some((number, self.generate(number, || self.cases.case(number))?));
        let cases: Vec<(u64, Case)> = numbers.iter().filter_map(make).collect();
        let texts: Vec<&[u8]> = cases.iter().map(|(_, case)| &case.text[..]).collect();
        let started = Instant::now();
        let terms = Terms { spares_known_gaps: true, ..Terms::quick(&self.triage.abort) };
        let comparisons = self.triage.judges.compare_all(&texts, terms)?;
        let took = started.elapsed();

        let mut tally = lock(&self.tally);
        for comparison in &comparisons {
            tally.count(comparison);
        }
        drop(tally);
        for ((number, case), comparison) in cases.iter().zip(&comparisons) {
            self.guidance.observe(&self.triage.judges, &case.text, comparison);
            self.learn_support(&case.text, comparison);
            self.score_subject(&case.text, comparison);
            self.triage.examine(&case.text, comparison, || Origin::of(case, Some((self.cases.seed(), *number))))?;
        }
        Ok(took)
    }

    fn learn_support(&self, text: &[u8], comparison: &Comparison) {
        if comparison.llvm.verdict == Outcome::Valid
            && (comparison.subject.verdict != Outcome::Valid || lock(&self.support).has_refused())
            && let Some(observation) = self.observation(text, comparison)
        {
            lock(&self.support).observe(observation);
        }
    }

    /// Notes which of LLVM's checks another subject makes.
    fn score_subject(&self, text: &[u8], comparison: &Comparison) {
        let judges = &self.triage.judges;
        let subject = &comparison.subject;
        if judges.subject_name().is_some() && matches!(subject.verdict, Outcome::Valid | Outcome::Invalid) {
            let lacking = self.cases.lacking();
            let is_readable = lacking.is_empty() || (Features::used_by(text, judges.dialect()) & lacking).is_empty();
            lock(&self.tally).score(comparison, judges.subject_cause(text, subject), is_readable);
        }
    }

    /// Minimizes beside the jobs, so that judging never waits for the reducer.
    fn minimize_meanwhile(&self) -> Result<(), Error> {
        while !self.has_judged_all.load(Relaxed) && !self.triage.abort.load(Relaxed) {
            if !self.triage.minimize_next(Urgency::Required)? && !self.minimize_optional()? {
                thread::sleep(IDLE);
            }
        }
        self.minimize_the_rest()
    }

    /// Minimizes a seed and a further sample, as far as there is time for them, and says whether it did either.
    fn minimize_optional(&self) -> Result<bool, Error> {
        let did_seed = self.within_share(&self.time_on_seeds, || self.minimize_seed())?;
        let did_sample =
            self.within_share(&self.time_on_samples, || self.triage.minimize_next(Urgency::FurtherSample))?;
        Ok(did_seed || did_sample)
    }

    /// Does `work` unless its kind has `spent` its share of the time, and says whether anything was done.
    fn within_share(&self, spent: &Mutex<Duration>, work: impl FnOnce() -> Result<bool, Error>) -> Result<bool, Error> {
        let allowance = self.started.elapsed().mul_f64(OPTIONAL_SHARE * self.jobs as f64);
        if *lock(spent) > allowance {
            return Ok(false);
        }
        let started = Instant::now();
        let has_worked = work()?;
        *lock(spent) += started.elapsed().min(MOST_CHARGED);
        Ok(has_worked)
    }

    fn minimize_seed(&self) -> Result<bool, Error> {
        let mut limits = Limits::default();
        limits.time = Some(SEED_REDUCTION_TIME);
        limits.stop = Arc::clone(&self.triage.abort);
        self.triage.guard_reducer(|| self.guidance.minimize_next(&self.triage.judges, &limits)).unwrap_or(Ok(true))
    }

    /// A run without a time limit leaves nothing for later. Another is aborted after a short grace.
    fn minimize_the_rest(&self) -> Result<(), Error> {
        let least = if self.time.is_none() { Urgency::LlvmFailure } else { Urgency::Required };
        while !self.triage.abort.load(Relaxed) && self.triage.minimize_next(least)? {}
        Ok(())
    }
}
