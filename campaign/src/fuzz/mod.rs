//! The campaign: jobs that generate and judge cases, and the thread that watches over them.

mod harness;
mod investigate;
mod shard;
mod tally;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

pub use self::harness::Harness;
use self::investigate::{Investigator, Suspect};
pub use self::shard::Shard;
use self::tally::Tally;
use crate::corpus::{FORMAT, now};
use crate::judges::{Patience, UNPOISONED, thread_pool};
use crate::replay::replay_one;
use crate::{Cases, Comparison, Corpus, Error, Finding, Judges, Run, Status};

/// How many cases go to a worker at once. Generating, verifying and asking LLVM each run faster on a warm cache.
const BATCH: u64 = 256;
const TICK: Duration = Duration::from_millis(100);
/// How often a timed run saves its record and its kept cases. Findings are saved at once.
const CHECKPOINT: Duration = Duration::from_secs(30);

/// News from a running campaign.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// How far it has got.
    #[non_exhaustive]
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
    /// The findings that it hit or changed, and those that still fail it.
    pub findings: Vec<Sighting>,
}

/// A finding as a campaign leaves it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Sighting {
    /// The finding.
    pub finding: Finding,
    /// Its status before the campaign, unless this is the first time that it was seen.
    pub before: Option<Status>,
}

/// A differential campaign, ready to run.
///
/// ```
/// use llvet_campaign::{Campaign, Cases, Corpus, Faults, Judges, Setup};
///
/// # let folder = tempfile::tempdir()?;
/// let judges = Judges::open(&Setup::default())?;
/// let cases = Cases::new(judges.dialect(), Faults::None, 7);
/// let mut campaign = Campaign::new(judges, cases, Corpus::open(folder.path())?);
/// campaign.count = Some(100);
///
/// let summary = campaign.run(|_event| {})?;
/// assert_eq!(summary.run.valid, 100);
/// assert!(summary.findings.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        if cases.dialect() != judges.dialect() {
            return Err(Error::Usage("the cases and the judges are of different dialects".to_owned()));
        }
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
        let pool = thread_pool(jobs.get())?;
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
            let numbers = (first..first + size).map(|position| self.shard.case(position));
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
        let findings = findings.map(|finding| Sighting { before: before.get(&finding.id).copied(), finding }).collect();
        Ok(Summary { run, findings })
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().expect(UNPOISONED)
    }
}
