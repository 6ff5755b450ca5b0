//! The one handle on every kind of judge: opens it, checks that it works, and asks it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fmt, io};

use crate::process::{Opt, TestCommand, was_killed};
use crate::transcript::{Transcript, command_verdict, llvm_verdict};
use crate::worker::Worker;
use crate::{Verdict, discovery};

const VALID: &[u8] = b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n";
const INVALID: &[u8] = b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %b, 1\n  ret i32 %b\n}\n";

/// A first start may have to read a large library from a slow disk.
const START_LIMIT: Duration = Duration::from_secs(10);

/// How many workers in a row may be lost before the fault is taken to lie with the machine.
const ATTEMPTS: usize = 5;

/// Why no verdict could be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The search found no working LLVM of the release.
    #[error("found no usable LLVM {major}\ntried:\n  {}\n{}", tried.join("\n  "), cure(*major))]
    NotFound {
        /// The release that was sought.
        major: u32,
        /// Each place that was tried, with what was wrong there.
        tried: Vec<String>,
    },
    /// A judge could not be started, or failed its first test.
    #[error("cannot use `{judge}`: {reason}")]
    Unusable {
        /// Its path or command line.
        judge: String,
        /// What went wrong.
        reason: String,
    },
}

fn cure(major: u32) -> String {
    let rustup = if major == 22 { "run `rustup toolchain install 1.95.0`, which ships it, or " } else { "" };
    format!("to get one, {rustup}install the package `llvm-{major}`; an `opt` or a libLLVM can also be given by path")
}

fn unusable(judge: impl fmt::Display, reason: impl fmt::Display) -> Error {
    Error::Unusable { judge: judge.to_string(), reason: reason.to_string() }
}

/// An outside judge of modules. Threads may share one: each gets a worker process to itself.
#[derive(Debug)]
pub struct Oracle {
    judge: Judge,
    version: Option<String>,
}

#[derive(Debug)]
enum Judge {
    Library { path: PathBuf, idle: Mutex<Vec<Worker>> },
    Opt(Opt),
    Command(TestCommand),
}

impl Oracle {
    /// The time that [`judge`](Oracle::judge) allows a module.
    pub const TIME_LIMIT: Duration = Duration::from_secs(5);

    /// Finds LLVM of the release `major`: a Rust toolchain's libLLVM, else the system's, else an `opt`.
    ///
    /// # Errors
    /// If none of them works. The error says what was tried.
    pub fn find(major: u32) -> Result<Oracle, Error> {
        let system = std::iter::once_with(|| discovery::system_libraries(major).chain(discovery::opts(major)));
        let places = ["the Rust toolchains", "the system's library folders", "`opt` on the PATH"];
        Oracle::first_of(discovery::toolchain_libraries(major).chain(system.flatten()), major, &places)
    }

    /// Finds a libLLVM of the release `major` in the Rust toolchains alone.
    ///
    /// # Errors
    /// If no toolchain has one that works.
    pub fn find_in_toolchain(major: u32) -> Result<Oracle, Error> {
        Oracle::first_of(discovery::toolchain_libraries(major), major, &["the Rust toolchains"])
    }

    fn first_of(candidates: impl Iterator<Item = PathBuf>, major: u32, places: &[&str]) -> Result<Oracle, Error> {
        let mut tried: Vec<String> = places.iter().map(ToString::to_string).collect();
        let mut seen = HashSet::new();
        for path in candidates.filter(|path| seen.insert(path.canonicalize().ok())) {
            match Oracle::open(&path) {
                Ok(oracle) if oracle.major() == Some(major) => return Ok(oracle),
                Ok(oracle) => tried.push(format!("{oracle}: another release")),
                Err(error) => tried.push(error.to_string()),
            }
        }
        Err(Error::NotFound { major, tried })
    }

    /// Opens a libLLVM or an `opt` of any release. A bare name is looked for on the `PATH`.
    ///
    /// # Errors
    /// If it cannot be started, or does not tell a valid module from an invalid one.
    pub fn open(path: &Path) -> Result<Oracle, Error> {
        let failed = |error: io::Error| unusable(path.display(), error);
        let found = discovery::on_path(path).filter(|_| path.components().count() == 1 && !path.is_file());
        let path = &std::path::absolute(found.as_deref().unwrap_or(path)).map_err(failed)?;
        let version_in = |banner: &str| {
            parse_version(banner).ok_or_else(|| unusable(path.display(), "it is neither an `opt` nor a libLLVM"))
        };
        let (judge, version) = if discovery::is_library(path) {
            let (worker, banner) = Worker::start(path).map_err(failed)?;
            (Judge::Library { path: path.clone(), idle: Mutex::new(vec![worker]) }, version_in(&banner)?)
        } else {
            let version = version_in(&Opt::version_banner(path).map_err(failed)?)?;
            (Judge::Opt(Opt::new(path, major_of(&version).unwrap_or_default())), version)
        };
        let oracle = Oracle { judge, version: Some(version) };
        oracle.expect(&oracle.judge_within(VALID, START_LIMIT)?, true)?;
        oracle.expect(&oracle.judge_within(INVALID, START_LIMIT)?, false)?;
        Ok(oracle)
    }

    /// Takes any verifier as the judge: the shell runs `line FILE`, which exits 0 for valid and 1 for invalid.
    ///
    /// # Errors
    /// If the command does not accept a trivially valid module. That it accepts too much is for a test to find.
    pub fn command(line: &str) -> Result<Oracle, Error> {
        let command = TestCommand::new(line);
        let (ending, output) = command.try_out(VALID, START_LIMIT).map_err(|error| unusable(command.line(), error))?;
        let oracle = Oracle { judge: Judge::Command(command), version: None };
        oracle.expect(&command_verdict(ending, &output), true)?;
        Ok(oracle)
    }

    fn expect(&self, verdict: &Verdict, valid: bool) -> Result<(), Error> {
        let module = if valid { "valid" } else { "invalid" };
        match verdict.is_valid() == Some(valid) {
            true => Ok(()),
            false => Err(unusable(self.name(), format!("its answer to a trivially {module} module was `{verdict}`"))),
        }
    }

    /// LLVM's full version, such as `22.1.2`. A command has none.
    pub fn version(&self) -> Option<&str> {
        self.version.as_deref()
    }

    /// LLVM's major release. A command has none.
    pub fn major(&self) -> Option<u32> {
        major_of(self.version()?)
    }

    /// The judge's path or command line.
    pub fn name(&self) -> String {
        match &self.judge {
            Judge::Library { path, .. } | Judge::Opt(Opt { path, .. }) => path.display().to_string(),
            Judge::Command(command) => command.line().to_owned(),
        }
    }

    /// Whether modules go to a process that stays up, which makes a verdict cost far less than a millisecond.
    #[doc(hidden)]
    pub fn is_persistent(&self) -> bool {
        matches!(self.judge, Judge::Library { .. })
    }

    /// The verdict on one module.
    ///
    /// # Errors
    /// If no process can be started. A crash or a hang on the module is a [`Verdict::Failed`], not an error.
    pub fn judge(&self, text: &[u8]) -> Result<Verdict, Error> {
        self.judge_within(text, Oracle::TIME_LIMIT)
    }

    fn judge_within(&self, text: &[u8], limit: Duration) -> Result<Verdict, Error> {
        Ok(self.judge_all(&[text], limit)?.remove(0))
    }

    /// The verdicts on a batch of modules, in order, which is faster than asking for each.
    ///
    /// `limit` holds for each module. It is CPU time for a libLLVM and wall-clock time for a command.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn judge_all(&self, texts: &[impl AsRef<[u8]>], limit: Duration) -> Result<Vec<Verdict>, Error> {
        let texts: Vec<&[u8]> = texts.iter().map(AsRef::as_ref).collect();
        self.ask(&texts, limit, false)
    }

    /// The verdict of a process that has seen no other module, and so owes nothing to an earlier one.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn judge_afresh(&self, text: &[u8], limit: Duration) -> Result<Verdict, Error> {
        Ok(self.ask(&[text], limit, true)?.remove(0))
    }

    /// All that the judge prints about a module, of which a verdict keeps one line.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn output(&self, text: &[u8]) -> Result<String, Error> {
        Ok(self.transcripts(&[text], Oracle::TIME_LIMIT, true)?.remove(0).1)
    }

    fn ask(&self, texts: &[&[u8]], limit: Duration, afresh: bool) -> Result<Vec<Verdict>, Error> {
        let read = if matches!(self.judge, Judge::Command(_)) { command_verdict } else { llvm_verdict };
        Ok(self.transcripts(texts, limit, afresh)?.iter().map(|(ending, output)| read(*ending, output)).collect())
    }

    fn transcripts(&self, texts: &[&[u8]], limit: Duration, afresh: bool) -> Result<Vec<Transcript>, Error> {
        let transcripts = match &self.judge {
            Judge::Library { path, idle } => ask_workers(path, idle, texts, limit, afresh),
            Judge::Opt(opt) => texts.iter().map(|text| undisturbed(|| opt.run(text, limit))).collect(),
            Judge::Command(command) => texts.iter().map(|text| undisturbed(|| command.run(text, limit))).collect(),
        };
        transcripts.map_err(|error| unusable(self.name(), error))
    }
}

impl fmt::Display for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.version {
            Some(version) => write!(f, "LLVM {version} ({})", self.name()),
            None => write!(f, "`{}`", self.name()),
        }
    }
}

/// Runs a process once more if something else killed it.
fn undisturbed(run: impl Fn() -> io::Result<Transcript>) -> io::Result<Transcript> {
    run().and_then(|result| if was_killed(result.0) { run() } else { Ok(result) })
}

fn ask_workers(
    library: &Path,
    idle: &Mutex<Vec<Worker>>,
    texts: &[&[u8]],
    limit: Duration,
    afresh: bool,
) -> io::Result<Vec<Transcript>> {
    let idle = || -> MutexGuard<'_, Vec<Worker>> { idle.lock().unwrap_or_else(PoisonError::into_inner) };
    let mut transcripts = Vec::with_capacity(texts.len());
    let mut losses = 0;
    while transcripts.len() < texts.len() {
        let waiting = idle().pop();
        let was_waiting = waiting.is_some();
        let worker = waiting.map_or_else(|| Worker::start(library).map(|(worker, _)| worker), Ok);
        let rest = &texts[transcripts.len()..];
        match worker.and_then(|mut worker| worker.judge(rest, limit, afresh, &mut transcripts).map(|()| worker)) {
            Ok(worker) => idle().push(worker),
            Err(error) if losses == ATTEMPTS => return Err(error),
            Err(_) => losses += usize::from(!was_waiting),
        }
    }
    Ok(transcripts)
}

/// The number in a line such as `Debian LLVM version 14.0.6`.
fn parse_version(banner: &str) -> Option<String> {
    let (_, rest) = banner.split_once("LLVM version ")?;
    let version = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    major_of(version).map(|_| version.to_owned())
}

fn major_of(version: &str) -> Option<u32> {
    version.split('.').next()?.parse().ok()
}
