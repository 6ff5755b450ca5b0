//! The two judges of a comparison, and how long each may take.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use llvet_ir::Version;
use llvet_oracle::Oracle;
use llvet_verifier::Options;

use crate::{Answer, Comparison, Error, Outcome, panics};

/// Our verifier is taken to hang after this long on one module.
const HANG: Duration = Duration::from_secs(20);

/// What a libLLVM may take on the smallest module before a hang is suspected, and how much more for each byte.
const LIBRARY_PATIENCE: Duration = Duration::from_millis(10);
const PATIENCE_PER_BYTE: Duration = Duration::from_nanos(500);
/// A command gets this many times what it took on an empty file, and at least the given time.
const COMMAND_PATIENCE: (u32, Duration) = (20, Duration::from_millis(500));
/// Long enough to tell a hang from a slow case.
const PROBE_PATIENCE: Duration = Duration::from_millis(200);

/// The stack of a thread that runs our verifier: that of a main thread.
const STACK: usize = 8 << 20;

/// Where LLVM's verdict comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OracleChoice {
    /// The first that works: a Rust toolchain's libLLVM, the system's, or an `opt`.
    #[default]
    Auto,
    /// A Rust toolchain's libLLVM.
    Rustc,
    /// This `opt` or libLLVM.
    Path(PathBuf),
}

impl From<PathBuf> for OracleChoice {
    /// Reads `auto`, `rustc` or a path.
    fn from(path: PathBuf) -> OracleChoice {
        match path.to_str() {
            Some("auto") => OracleChoice::Auto,
            Some("rustc") => OracleChoice::Rustc,
            _ => OracleChoice::Path(path),
        }
    }
}

/// Which judges to compare.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The dialect. If none is given, it is that of an oracle given by path, or else the default.
    pub llvm: Option<Version>,
    /// Where LLVM's verdict comes from.
    pub oracle: OracleChoice,
    /// The rules and families that our verifier ignores.
    pub allow: Vec<String>,
    /// A command to test in place of our verifier.
    pub subject: Option<String>,
    /// Whether a command is spared the modules that LLVM refuses.
    pub valid_only: bool,
}

impl Setup {
    /// Our verifier's options for a dialect.
    ///
    /// # Errors
    /// If [`allow`](Setup::allow) names something that is neither a rule nor a family.
    pub fn options(&self, dialect: Version) -> Result<Options, Error> {
        let allow = |options: Options, name: &String| options.allow(name).map_err(|e| Error::Usage(e.to_string()));
        self.allow.iter().try_fold(Options::new(dialect), allow)
    }
}

/// How long a judge is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Patience {
    /// Enough for any ordinary case. A timeout is only a suspicion.
    Brief,
    /// Enough to tell a hang from a slow case, in a fresh process.
    Probe,
    /// The reference limit, in a fresh process.
    Full,
}

#[derive(Debug)]
struct Outside {
    oracle: Oracle,
    /// What it may take on the smallest module.
    base_limit: Duration,
}

impl Outside {
    fn new(oracle: Oracle) -> Result<Outside, Error> {
        let base_limit = if oracle.is_persistent() {
            LIBRARY_PATIENCE
        } else {
            let started = Instant::now();
            oracle.judge(b"")?;
            (started.elapsed() * COMMAND_PATIENCE.0).max(COMMAND_PATIENCE.1)
        };
        Ok(Outside { oracle, base_limit })
    }

    fn judge(&self, texts: &[&[u8]], patience: Patience) -> Result<Vec<Answer>, Error> {
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let brief = self.base_limit + PATIENCE_PER_BYTE * longest as u32;
        let verdicts = match patience {
            Patience::Brief => self.oracle.judge_all(texts, brief),
            Patience::Probe | Patience::Full => {
                let least = if patience == Patience::Full { Oracle::TIME_LIMIT } else { PROBE_PATIENCE };
                texts.iter().map(|text| self.oracle.judge_afresh(text, least.max(2 * brief))).collect()
            }
        };
        Ok(verdicts?.into_iter().map(Answer::from).collect())
    }
}

#[derive(Debug)]
enum Subject {
    Ours {
        options: Options,
        /// What each thread is verifying and since when, so that a hang can be told and saved.
        busy: Mutex<HashMap<ThreadId, (Instant, Vec<u8>)>>,
    },
    Command(Outside),
}

/// A verifier under test, and the LLVM that it is held against. Threads may share them.
#[derive(Debug)]
pub struct Judges {
    setup: Setup,
    dialect: Version,
    llvm: Outside,
    subject: Subject,
}

impl Judges {
    /// Finds both judges and checks that they work.
    ///
    /// # Errors
    /// If either is unusable, or LLVM's release is not that of the dialect.
    pub fn open(setup: &Setup) -> Result<Judges, Error> {
        let wanted = setup.llvm.unwrap_or_default();
        setup.options(wanted)?;
        let oracle = match &setup.oracle {
            OracleChoice::Auto => Oracle::find(wanted.major())?,
            OracleChoice::Rustc => Oracle::find_in_toolchain(wanted.major())?,
            OracleChoice::Path(path) => Oracle::open(path)?,
        };
        let dialect = dialect_for(&oracle, setup)?;
        let subject = match &setup.subject {
            Some(command) => Subject::Command(Outside::new(Oracle::command(command)?)?),
            None => Subject::Ours { options: setup.options(dialect)?, busy: Mutex::default() },
        };
        Ok(Judges { setup: setup.clone(), dialect, llvm: Outside::new(oracle)?, subject })
    }

    /// The dialect of the modules to be judged.
    pub fn dialect(&self) -> Version {
        self.dialect
    }

    /// The LLVM that gives the reference verdict.
    pub fn oracle(&self) -> &Oracle {
        &self.llvm.oracle
    }

    /// Both answers on one module. Outside judges answer from a fresh process.
    ///
    /// # Errors
    /// If a judge's process cannot be started.
    pub fn compare(&self, text: &[u8]) -> Result<Comparison, Error> {
        self.compare_one(text, Patience::Full)
    }

    pub(crate) fn compare_one(&self, text: &[u8], patience: Patience) -> Result<Comparison, Error> {
        Ok(self.compare_all(&[text], patience)?.remove(0))
    }

    pub(crate) fn compare_all(&self, texts: &[&[u8]], patience: Patience) -> Result<Vec<Comparison>, Error> {
        let compare = |(text, llvm): (&&[u8], Answer)| {
            let is_spared =
                llvm.verdict == Outcome::Failed || (self.setup.valid_only && llvm.verdict != Outcome::Valid);
            let subject = match self.subject {
                // A command is slow, and may well be built on the LLVM that just failed.
                Subject::Command(_) if is_spared => Answer::new(Outcome::Skipped, "not asked"),
                _ => self.ask_subject(text, patience)?,
            };
            Ok(Comparison { subject, llvm })
        };
        texts.iter().zip(self.llvm.judge(texts, patience)?).map(compare).collect()
    }

    pub(crate) fn ask_llvm(&self, text: &[u8], patience: Patience) -> Result<Answer, Error> {
        Ok(self.llvm.judge(&[text], patience)?.remove(0))
    }

    pub(crate) fn ask_subject(&self, text: &[u8], patience: Patience) -> Result<Answer, Error> {
        Ok(match &self.subject {
            Subject::Command(command) => command.judge(&[text], patience)?.remove(0),
            Subject::Ours { options, busy } if patience == Patience::Brief => {
                let thread = thread::current().id();
                busy.lock().expect(UNPOISONED).insert(thread, (Instant::now(), text.to_vec()));
                let answer = verify(text, options);
                busy.lock().expect(UNPOISONED).remove(&thread);
                answer
            }
            Subject::Ours { options, .. } => {
                // A thread cannot be killed, but it can be left behind. It is a pool, since our caller may be one of
                // the threads that the verifier would otherwise share its work with.
                let (text, options, (sender, receiver)) = (text.to_vec(), options.clone(), mpsc::channel());
                thread_pool(1)?.spawn(move || drop(sender.send(verify(&text, &options))));
                receiver.recv_timeout(HANG).unwrap_or_else(|_| hung())
            }
        })
    }

    /// A module that our verifier has been stuck on for too long, with the answer that this amounts to.
    pub(crate) fn stuck(&self) -> Option<(Vec<u8>, Answer)> {
        let Subject::Ours { busy, .. } = &self.subject else { return None };
        let busy = busy.lock().expect(UNPOISONED);
        busy.values().find(|(since, _)| since.elapsed() > HANG).map(|(_, text)| (text.clone(), hung()))
    }

    /// The command under test, unless it is our verifier.
    pub(crate) fn command(&self) -> Option<&str> {
        self.setup.subject.as_deref()
    }

    pub(crate) fn llvm_major(&self) -> u32 {
        self.oracle().major().unwrap_or_default()
    }

    /// Whether a case costs microseconds, and not the start of a process.
    pub(crate) fn are_fast(&self) -> bool {
        self.oracle().is_persistent() && self.command().is_none()
    }

    /// The command-line options that choose these judges, or with `llvm_only`, this LLVM.
    pub(crate) fn flags(&self, llvm_only: bool) -> Vec<String> {
        let mut flags = Vec::new();
        if self.dialect != Version::default() {
            flags.extend(["--llvm".to_owned(), self.dialect.to_string()]);
        }
        if let OracleChoice::Path(path) = &self.setup.oracle {
            flags.extend(["--oracle".to_owned(), path.display().to_string()]);
        }
        if !llvm_only {
            flags.extend(self.setup.allow.iter().flat_map(|name| ["--allow".to_owned(), name.clone()]));
            flags.extend(self.command().into_iter().flat_map(|line| ["--subject".to_owned(), line.to_owned()]));
        }
        flags
    }
}

pub(crate) const UNPOISONED: &str = "nothing panics while it holds a lock";

/// Threads that can run our verifier.
pub(crate) fn thread_pool(threads: usize) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK).build();
    pool.map_err(|error| Error::Usage(format!("cannot start {threads} threads: {error}")))
}

fn dialect_for(oracle: &Oracle, setup: &Setup) -> Result<Version, Error> {
    let major = oracle.major().unwrap_or_default();
    let nearest = if major <= Version::V14.major() { Version::V14 } else { Version::default() };
    match (Version::from_major(major), setup.llvm) {
        (_, asked) if setup.subject.is_some() => Ok(asked.unwrap_or(nearest)),
        (Some(own), Some(asked)) if own != asked => {
            Err(Error::Usage(format!("the dialect is LLVM {asked}, but the oracle is {oracle}")))
        }
        (Some(own), _) => Ok(own),
        (None, _) => Err(Error::Usage(format!(
            "llvet has no dialect for {oracle}, so every difference between releases would show as a finding; \
             use LLVM {}, or test another verifier with --subject",
            Version::ALL.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ")
        ))),
    }
}

fn verify(text: &[u8], options: &Options) -> Answer {
    match panics::catch(|| llvet_verifier::verify_text(text, options)) {
        Ok(Ok(diagnostics)) => Answer::from_diagnostics(&diagnostics),
        Ok(Err(limit)) => Answer::new(Outcome::Skipped, limit.to_string()),
        Err(panic) => Answer::new(Outcome::Failed, panic),
    }
}

fn hung() -> Answer {
    Answer::new(Outcome::Failed, "timeout")
}
