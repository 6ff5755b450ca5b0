//! The campaign, and the thread that watches over its jobs.

mod guidance;
mod harness;
mod jobs;
mod shard;
mod support;
mod tally;

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use llvet_ir::Form;

use self::guidance::Guidance;
pub use self::harness::Harness;
use self::jobs::Running;
pub use self::shard::Shard;
use self::tally::Tally;
use crate::corpus::{Ending, FORMAT, now};
use crate::error::unless_interrupted;
use crate::triage::Triage;
use crate::{Cases, Contents, Corpus, Error, Finding, Judges, Run, Status, lock};

const TICK: Duration = Duration::from_millis(50);
/// How often a timed run applies what it has learned to its cases.
const FEEDBACK: Duration = Duration::from_secs(1);
/// How often it saves its record and its seeds. Findings are saved at once.
const CHECKPOINT: Duration = Duration::from_secs(30);
/// Reductions may overrun the end of a timed run by this much.
const GRACE: Duration = Duration::from_secs(3);
/// The stack of a job: that of a main thread.
const STACK: usize = 8 << 20;

/// News from a running campaign.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event {
    /// How far it has got.
    #[non_exhaustive]
    Progress {
        /// Cases judged.
        cases: u64,
        /// Distinct messages of LLVM.
        messages: usize,
        /// Blocks of LLVM that the seeds run.
        blocks: usize,
        /// Saved findings that are still to be replayed, before the first case.
        to_replay: u64,
    },
    /// A finding has been saved as new or regressed.
    Found(Finding),
    /// Something was skipped, or cannot be had.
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
    /// What is wrong with each finding that could not be read. It may hide a fault, so the run is not to be trusted.
    pub damaged: Vec<Error>,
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
    /// It ends after this long, which includes the replay.
    pub time: Option<Duration>,
    /// It ends when the cases numbered below this are done. Such a run does not feed on its own discoveries, so
    /// that case N is the same for any number of jobs and shards.
    pub count: Option<u64>,
    /// How many threads judge cases. The default is one for each core.
    pub jobs: NonZero<usize>,
    /// Which of the cases it judges.
    pub shard: Shard,
    /// Whether a run without a count steers by the blocks of LLVM that it runs, which is the default.
    pub guided: bool,
    /// Setting this ends it cleanly. It starts as the flag of the judges' [`Setup`](crate::Setup).
    pub stop: Arc<AtomicBool>,
}

impl Campaign {
    /// A campaign that runs until it is stopped.
    pub fn new(judges: Judges, cases: Cases, corpus: Corpus) -> Campaign {
        let jobs = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        let stop = Arc::clone(&judges.setup.stop);
        Campaign { judges, cases, corpus, time: None, count: None, jobs, shard: Shard::WHOLE, guided: true, stop }
    }

    /// Its judges.
    pub fn judges(&self) -> &Judges {
        &self.judges
    }

    /// Its cases.
    pub fn cases(&self) -> &Cases {
        &self.cases
    }

    /// Replays the saved findings against the subject, then judges cases until the end. `listen` is called on
    /// this thread.
    ///
    /// # Errors
    /// If a judge breaks down, the corpus cannot be written, or the subject judged no case. What was saved stays.
    pub fn run(self, mut listen: impl FnMut(Event)) -> Result<Summary, Error> {
        let stop = Arc::clone(&self.stop);
        let jobs = self.jobs.get();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK).build();
        let pool = pool.map_err(|error| Error::Usage(format!("cannot start {jobs} threads: {error}")))?;
        let running = self.prepare()?;
        let Contents { findings, damaged } = running.triage.corpus.contents()?;
        let before = findings.iter().map(|finding| (finding.id.clone(), finding.status())).collect();
        let saved = findings.into_iter().filter(|finding| running.triage.concerns(finding)).collect();
        running.checkpoint(Ending::Unfinished)?;

        let outcome = thread::scope(|scope| {
            let (done, outcome) = mpsc::channel();
            let running = &running;
            let pool = &pool;
            scope.spawn(move || done.send(pool.install(|| running.work(saved))));
            let watched = running.watch(&outcome, &stop, &mut listen);
            running.triage.abort.store(true, Relaxed);
            watched
        });
        let flushed = running.triage.flush();
        running.emit_events(&mut listen);
        let outcome = unless_interrupted(outcome).and(flushed).and_then(|()| running.require_work());
        let run = running.checkpoint(match &outcome {
            Err(error) => Ending::Failed(error.to_string()),
            Ok(()) if stop.load(Relaxed) => Ending::Stopped,
            Ok(()) => Ending::Finished,
        });
        outcome?;
        running.summarize(run?, &before, damaged)
    }

    fn prepare(self) -> Result<Running, Error> {
        let Campaign { judges, mut cases, corpus, time, count, jobs, shard, guided, .. } = self;
        if cases.dialect() != judges.dialect() {
            return Err(Error::Usage("the cases and the judges are of different dialects".to_owned()));
        }
        if cases.makes(Form::Text) && Form::of(judges.subject.trivial()) == Form::Bitcode {
            return Err(Error::Usage("the subject reads only bitcode: give it that with `--form bitcode`".to_owned()));
        }
        let started = Instant::now();
        let run = Run {
            format: FORMAT,
            started: now(),
            seed: cases.seed(),
            shard: shard.to_string(),
            dialect: judges.dialect().major(),
            llvm_version: judges.oracle().version().unwrap_or_default().to_owned(),
            subject_command: judges.subject_name().map(str::to_owned),
            fail_on_llvm: judges.setup.fail_on_llvm,
            ..Run::default()
        };
        let triage = Triage::new(judges, corpus);
        let Triage { judges, corpus, .. } = &triage;
        let mut coverage = None;
        if guided && count.is_none() {
            match judges.oracle().instrument(&judges.setup.then, cases.makes(Form::Bitcode)) {
                Ok(blocks) => {
                    cases.guide(blocks.words());
                    coverage = Some(blocks);
                }
                Err(why) => triage.warn(format!("only LLVM's messages guide this run: {why}")),
            }
        }
        cases.add_feedback(corpus)?;
        let guidance = Guidance::new(judges, coverage, corpus.seeds(judges.dialect())?);
        Ok(Running {
            guidance,
            triage,
            cases,
            tally: Mutex::new(Tally::new(run)),
            support: Mutex::default(),
            started,
            time,
            count,
            shard,
            jobs: jobs.get(),
            to_replay: 0.into(),
            next: 0.into(),
            has_judged_all: false.into(),
            time_on_seeds: Mutex::default(),
            time_on_samples: Mutex::default(),
        })
    }
}

impl Running {
    /// Passes on the jobs' news and feeds back what they have learned, until they have ended.
    fn watch(
        &self,
        outcome: &Receiver<Result<(), Error>>,
        stop: &AtomicBool,
        listen: &mut impl FnMut(Event),
    ) -> Result<(), Error> {
        let mut fed = Instant::now();
        let mut saved = Instant::now();
        loop {
            match outcome.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => self.emit_events(listen),
                // If the jobs have panicked, the scope passes that on.
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
                Ok(ended) => return ended,
            }
            let is_overdue = self.time.is_some_and(|time| self.started.elapsed() > time.saturating_add(GRACE));
            if stop.load(Relaxed) || (is_overdue && !self.needs_a_case()) {
                self.triage.abort.store(true, Relaxed);
            }
            if self.count.is_none() && fed.elapsed() > FEEDBACK {
                self.cases.set_parents(self.guidance.weigh().into_iter());
                self.cases.set_lacking(lock(&self.support).lacking());
                fed = Instant::now();
            }
            if saved.elapsed() > CHECKPOINT {
                self.checkpoint(Ending::Unfinished)?;
                saved = Instant::now();
            }
        }
    }

    fn emit_events(&self, listen: &mut impl FnMut(Event)) {
        for warning in self.triage.take_warnings() {
            listen(Event::Warning(warning));
        }
        for finding in self.triage.take_opened() {
            listen(Event::Found(finding));
        }
        let (blocks, watched) = self.guidance.blocks();
        let mut tally = lock(&self.tally);
        tally.run.blocks = blocks;
        tally.run.blocks_watched = watched;
        tally.tick(self.started.elapsed().as_secs_f64(), false);
        let cases = tally.run.cases;
        let messages = tally.run.messages.len();
        drop(tally);
        listen(Event::Progress { cases, messages, blocks, to_replay: self.to_replay.load(Relaxed) });
    }

    fn require_work(&self) -> Result<(), Error> {
        let run = &lock(&self.tally).run;
        if run.cases > run.omissions.subject_not_asked { Ok(()) } else { Err(Error::NothingJudged) }
    }

    fn checkpoint(&self, ending: Ending) -> Result<Run, Error> {
        let mut tally = lock(&self.tally);
        tally.tick(self.started.elapsed().as_secs_f64(), ending != Ending::Unfinished);
        let mut run = Run { ending, ..tally.run.clone() };
        drop(tally);
        run.hits = self.triage.hits();
        run.omissions.absorb(&self.triage.omissions());
        run.subject_lacks = lock(&self.support).lacking().iter().map(|feature| feature.name().to_owned()).collect();
        run.seeds = self.guidance.seed_count();
        run.unreached = self.guidance.unreached();
        // The record goes last, so that a run whose seeds cannot be saved does not count as finished.
        self.triage.corpus.save_seeds(self.cases.dialect(), &self.guidance.take_unsaved())?;
        self.triage.corpus.save_run(&run)?;
        Ok(run)
    }

    fn summarize(&self, run: Run, before: &HashMap<String, Status>, mut damaged: Vec<Error>) -> Result<Summary, Error> {
        let is_relevant = |finding: &Finding| {
            let has_changed = before.get(&finding.id) != Some(&finding.status());
            run.hits.contains_key(&finding.id)
                || (self.triage.concerns(finding) && (has_changed || self.triage.judges.setup.is_failed_by(finding)))
        };
        let contents = self.triage.corpus.contents()?;
        let known: Vec<String> = damaged.iter().map(ToString::to_string).collect();
        damaged.extend(contents.damaged.into_iter().filter(|damage| !known.contains(&damage.to_string())));
        let findings = contents.findings.into_iter().filter(is_relevant);
        let findings = findings.map(|finding| Sighting { before: before.get(&finding.id).copied(), finding }).collect();
        Ok(Summary { run, findings, damaged })
    }
}
