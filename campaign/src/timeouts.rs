//! How long a judge is given. Hangs are cut short, and a slow answer is never taken for one.

use std::collections::HashMap;
use std::slice;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use llvet_oracle::{Oracle, Request};

use crate::terms::{Terms, Timeout};
use crate::{Answer, Error, lock};

const PER_BYTE: Duration = Duration::from_nanos(500);
/// A libLLVM's quick timeout.
const LIBRARY_QUICK: Duration = Duration::from_millis(10);
/// The timeout that tells a libLLVM's hangs from its slow cases. Only a finding needs the full one.
const LIBRARY_RETRY: Duration = Duration::from_millis(200);
/// Any other judge gets this many times what it took on a trivial module.
const TIMES_TRIVIAL: u32 = 20;
/// But it gets at least this time.
const LEAST_QUICK: Duration = Duration::from_millis(200);
/// A place where this many timeouts in a row were true hangs is checked ever more rarely.
const HANGS_TO_TRUST: u32 = 2;

/// The timeouts of one judge.
#[derive(Debug)]
pub(crate) struct Timeouts {
    is_library: bool,
    quick: Mutex<Duration>,
    /// For each place where the quick timeout has run out, how many times since it last was only slow.
    hangs: Mutex<HashMap<String, u32>>,
}

impl Timeouts {
    /// The timeouts of a judge that `answer_trivial` asks about a trivial module.
    pub(crate) fn measure(is_library: bool, answer_trivial: impl FnOnce() -> Result<(), Error>) -> Result<Self, Error> {
        let started = Instant::now();
        answer_trivial()?;
        let quick = if is_library { LIBRARY_QUICK } else { (started.elapsed() * TIMES_TRIVIAL).max(LEAST_QUICK) };
        Ok(Timeouts { is_library, quick: Mutex::new(quick), hangs: Mutex::default() })
    }

    /// What to ask of this judge for a batch.
    pub(crate) fn request<'a>(&self, terms: Terms<'a>, texts: &[&[u8]]) -> Request<'a> {
        let mut request = Request::within(self.limit(terms.timeout, texts)).to(terms.process).until(terms.stop);
        request.watch = terms.watch;
        request
    }

    fn limit(&self, timeout: Timeout, texts: &[&[u8]]) -> Duration {
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let quick = *lock(&self.quick) + PER_BYTE * longest as u32;
        match timeout {
            Timeout::Quick => quick,
            Timeout::Retry if self.is_library => LIBRARY_RETRY.max(2 * quick),
            Timeout::Retry | Timeout::Full => Oracle::TIME_LIMIT.max(2 * quick),
        }
    }

    /// Notes that an answer took this long, so that its like no longer runs out of the quick timeout.
    pub(crate) fn note_answer(&self, took: Duration) {
        if !self.is_library {
            let mut quick = lock(&self.quick);
            *quick = (2 * took).min(Oracle::TIME_LIMIT / 2).max(*quick);
        }
    }

    /// The answers that `ask` gives. A job that runs out of a quick timeout is asked again with more time.
    pub(crate) fn settle_all<Job>(
        &self,
        jobs: &[Job],
        terms: Terms,
        ask: impl Fn(&[Job], Terms) -> Result<Vec<Answer>, Error>,
    ) -> Result<Vec<Answer>, Error> {
        let answers = ask(jobs, terms)?;
        if terms.timeout != Timeout::Quick {
            return Ok(answers);
        }
        let retry = |job| Ok(ask(slice::from_ref(job), Terms { timeout: Timeout::Retry, ..terms })?.remove(0));
        jobs.iter().zip(answers).map(|(job, answer)| self.settle(answer, || retry(job))).collect()
    }

    fn settle(&self, quick: Answer, retry: impl FnOnce() -> Result<Answer, Error>) -> Result<Answer, Error> {
        if !quick.timed_out() {
            return Ok(quick);
        }
        let hangs = *lock(&self.hangs).entry(quick.message.clone()).and_modify(|hangs| *hangs += 1).or_insert(1);
        if hangs > HANGS_TO_TRUST && !hangs.is_power_of_two() {
            let mut assumed = quick;
            assumed.details.is_assumed_hang = true;
            return Ok(assumed);
        }
        let mut answer = retry()?;
        if !answer.timed_out() {
            lock(&self.hangs).remove(&quick.message);
            answer.details.was_slow = true;
        }
        Ok(answer)
    }
}
