//! The campaign: jobs that generate and judge cases, and the thread that watches over them.

mod harness;
mod investigate;
mod tally;

use std::collections::HashMap;
use std::num::NonZero;
use std::str::FromStr;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{fmt, mem, thread};

pub use self::harness::Harness;
use self::investigate::{Investigator, Suspect};
use self::tally::Tally;
use crate::corpus::{FORMAT, now};
use crate::judges::{Patience, STACK, UNPOISONED};
use crate::replay::replay_one;
use crate::{Cases, Comparison, Corpus, Error, Finding, Judges, Run, Status};

/// How many cases go to a worker at once. Generating, verifying and asking LLVM each run faster on a warm cache.
const BATCH: u64 = 256;
const TICK: Duration = Duration::from_millis(100);
/// How often a timed run saves its record and its kept cases. Findings are saved at once.
const CHECKPOINT: Duration = Duration::from_secs(30);

/// One of `count` disjoint parts of the cases: those whose number leaves the remainder `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl Shard {
    /// All the cases.
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };
}

impl FromStr for Shard {
    type Err = Error;

    /// Reads `I/N`.
    fn from_str(text: &str) -> Result<Shard, Error> {
        let shard =
            text.split_once('/').and_then(|(i, n)| Some(Shard { index: i.parse().ok()?, count: n.parse().ok()? }));
        let usage = || Error::Usage("a shard is I/N, with I from 0 to N-1".to_owned());
        shard.filter(|shard| shard.index < shard.count).ok_or_else(usage)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// News from a running campaign.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// How far it has got.
    Progress {
        /// Cases judged.
        cases: u64,
        /// Distinct messages drawn from LLVM.
        messages: usize,
    },
    /// A finding has been saved as new or regressed.
    Found(Finding),
    /// Something was skipped.
    Warning(String),
}

/// What a campaign did.
#[derive(Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Its record.
    pub run: Run,
    /// The findings that it hit or changed, and those that still fail it, each with its status before, if it had one.
    pub findings: Vec<(Finding, Option<Status>)>,
}

/// A differential campaign, ready to run.
#[non_exhaustive]
pub struct Campaign {
    judges: Judges,
    cases: Cases,
    corpus: Corpus,
    /// It ends after this long.
    pub time: Option<Duration>,
    /// It ends when the cases numbered below this are done. Such a run does not feed on its own discoveries, so
    /// that case N is the same for any number of jobs and shards.
    pub count: Option<u64>,
    /// How many threads judge cases. The default is one for each core.
    pub jobs: NonZero<usize>,
    /// Which of the cases it judges.
    pub shard: Shard,
    /// Setting this ends it cleanly.
    pub stop: Arc<AtomicBool>,
}

impl Campaign {
    /// A campaign that runs until it is stopped.
    pub fn new(judges: Judges, cases: Cases, corpus: Corpus) -> Campaign {
        let jobs = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Campaign { judges, cases, corpus, time: None, count: None, jobs, shard: Shard::WHOLE, stop: Arc::default() }
    }

    /// Replays the saved findings against the subject, then judges cases until the end. `listen` is called on
    /// this thread.
    ///
    /// # Errors
    /// If a judge cannot be run or the corpus cannot be written. What was saved before that stays.
    pub fn run(self, mut listen: impl FnMut(Event)) -> Result<Summary, Error> {
        let Campaign { judges, mut cases, corpus, time, count, jobs, shard, stop } = self;
        cases.add_feedback(&corpus)?;
        let run = Run {
            format: FORMAT,
            started: now(),
            seed: cases.seed(),
            shard: shard.to_string(),
            dialect: judges.dialect().major(),
            llvm_version: judges.oracle().version().unwrap_or_default().to_owned(),
            subject_command: judges.command().map(str::to_owned),
            ..Run::default()
        };
        let tally = Mutex::new(Tally::new(run, corpus.feedback(judges.dialect())?.into_keys().collect()));
        let mut investigator = Investigator::new(judges, corpus);
        (investigator.stop, investigator.time, investigator.jobs) = (stop, time, jobs.get());
        let before = recheck(&investigator, &mut listen)?;
        investigator.started = Instant::now();

        let running = Arc::new(Running { investigator, cases, tally, count, shard, next: AtomicU64::new(0) });
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.get()).stack_size(STACK).build();
        let pool = pool.map_err(|error| Error::Usage(format!("cannot start {jobs} jobs: {error}")))?;
        let (news, inbox) = mpsc::channel();
        // The jobs are not scoped, since one that hangs in our verifier has to be left behind.
        let shared = Arc::clone(&running);
        pool.spawn_broadcast(move |_| shared.work(&news).unwrap_or_else(|error| drop(news.send(Err(error)))));
        let watched = running.watch(&inbox, &mut listen);
        running.investigator.stop.store(true, Relaxed);
        let saved = running.checkpoint(true);
        watched?;
        running.summarize(saved?, &before)
    }
}

/// Brings the saved findings up to date before any new case is judged, and returns how they stood.
fn recheck(investigator: &Investigator, listen: &mut impl FnMut(Event)) -> Result<HashMap<String, Status>, Error> {
    let contents = investigator.corpus.contents()?;
    contents.damaged.iter().for_each(|damage| listen(Event::Warning(format!("skipped a damaged finding: {damage}"))));
    let before = contents.findings.iter().map(|finding| (finding.id.clone(), finding.status())).collect();
    for mut finding in contents.findings.into_iter().filter(|finding| investigator.concerns(finding)) {
        if finding.kind.blames_subject() && !investigator.stop.load(Relaxed) {
            finding = replay_one(&investigator.corpus, &investigator.judges, finding)?.finding;
        }
        investigator.remember(&finding);
    }
    Ok(before)
}

/// What the jobs share.
struct Running {
    investigator: Investigator,
    cases: Cases,
    tally: Mutex<Tally>,
    count: Option<u64>,
    shard: Shard,
    /// How many of the shard's cases have been handed out.
    next: AtomicU64,
}

type News = Result<Event, Error>;

impl Running {
    fn work(&self, news: &Sender<News>) -> Result<(), Error> {
        let size = if self.investigator.judges.are_fast() { BATCH } else { 1 };
        while !self.investigator.is_over() {
            let first = self.next.fetch_add(size, Relaxed);
            let numbers =
                (first..first + size).map(|at| at.saturating_mul(self.shard.count).saturating_add(self.shard.index));
            let numbers: Vec<u64> = numbers.filter(|&number| self.count.is_none_or(|count| number < count)).collect();
            if numbers.is_empty() {
                break;
            }
            self.judge_batch(&numbers, &|event| drop(news.send(Ok(event))))?;
        }
        Ok(())
    }

    fn judge_batch(&self, numbers: &[u64], tell: &dyn Fn(Event)) -> Result<(), Error> {
        let mut cases = Vec::with_capacity(numbers.len());
        for &number in numbers {
            match self.cases.try_case(number) {
                Ok(case) => cases.push((number, case)),
                Err(panic) => tell(Event::Warning(format!("skipped case {number}, a bug in the generator: {panic}"))),
            }
        }
        let texts: Vec<&[u8]> = cases.iter().map(|(_, case)| &case.text[..]).collect();
        let comparisons = self.investigator.judges.compare_all(&texts, Patience::Brief)?;

        let mut tally = self.tally();
        for (text, comparison) in texts.iter().zip(&comparisons) {
            if tally.count(text, comparison) && self.count.is_none() {
                self.cases.keep(text.to_vec());
            }
        }
        drop(tally);
        for ((number, case), comparison) in cases.iter().zip(&comparisons) {
            let seed_and_number = Some((self.cases.seed(), *number));
            let suspect = Suspect { text: &case.text, fault: case.fault, seed_and_number };
            self.investigator.examine(&suspect, comparison)?.into_iter().map(Event::Found).for_each(tell);
        }
        Ok(())
    }

    /// Passes on the jobs' news until they have all ended, or one has failed or is stuck.
    fn watch(&self, inbox: &mpsc::Receiver<News>, listen: &mut impl FnMut(Event)) -> Result<(), Error> {
        let mut saved = Instant::now();
        loop {
            match inbox.recv_timeout(TICK) {
                Ok(news) => listen(news?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            let mut tally = self.tally();
            tally.tick(self.investigator.started.elapsed().as_secs_f64(), false);
            let progress = Event::Progress { cases: tally.run.cases, messages: tally.run.messages.len() };
            drop(tally);
            listen(progress);
            if let Some((text, subject)) = self.investigator.judges.stuck() {
                let answers = Comparison { subject, llvm: self.investigator.judges.ask_llvm(&text, Patience::Full)? };
                let suspect = Suspect { text: &text, fault: None, seed_and_number: None };
                self.investigator
                    .save(&suspect, &text, false, answers, String::new())?
                    .into_iter()
                    .map(Event::Found)
                    .for_each(&mut *listen);
                listen(Event::Warning("our verifier hangs, so the campaign ends early".to_owned()));
                return Ok(());
            }
            if self.count.is_none() && saved.elapsed() > CHECKPOINT {
                self.checkpoint(false)?;
                saved = Instant::now();
            }
        }
    }

    fn checkpoint(&self, is_last: bool) -> Result<Run, Error> {
        let Investigator { corpus, judges, started, .. } = &self.investigator;
        let mut tally = self.tally();
        tally.tick(started.elapsed().as_secs_f64(), is_last);
        let (mut run, kept) = (tally.run.clone(), mem::take(&mut tally.unsaved));
        drop(tally);
        run.hits = self.investigator.hits();
        corpus.save_feedback(judges.dialect(), &kept)?;
        corpus.save_run(&run)?;
        Ok(run)
    }

    fn summarize(&self, run: Run, before: &HashMap<String, Status>) -> Result<Summary, Error> {
        let is_relevant = |finding: &Finding| {
            let has_changed = before.get(&finding.id) != Some(&finding.status());
            run.hits.contains_key(&finding.id)
                || (self.investigator.concerns(finding) && (has_changed || finding.fails_campaign()))
        };
        let findings = self.investigator.corpus.contents()?.findings.into_iter().filter(is_relevant);
        let findings =
            findings.map(|finding| (before.get(&finding.id).copied(), finding)).map(|(was, it)| (it, was)).collect();
        Ok(Summary { run, findings })
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect(UNPOISONED)
    }
}
