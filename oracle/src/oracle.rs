//! The one handle on every kind of judge: opens it, checks that it works, and asks it.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use crate::engine::Engine;
use crate::engine::command::Command;
use crate::engine::function::Function;
use crate::engine::library::Library;
use crate::engine::opt::Opt;
use crate::error::{Error, failed, unusable};
use crate::origin::Origin;
use crate::output::{self, Transcript};
use crate::release::{major_of, parse_version};
use crate::worker::Workers;
use crate::{Coverage, LaterStage, Process, Request, StageResult, Verdict, Verify, discovery};

const VALID: &[u8] = b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n";
const INVALID: &[u8] = b"define i32 @f(i32 %a) {\nentry:\n  %b = add i32 %b, 1\n  ret i32 %b\n}\n";
/// [`VALID`] from `llvm-as-14`, which every later release reads too.
const VALID_BITCODE: &[u8] = include_bytes!("trivial.bc");

/// A verdict, and what else was seen of the judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The blocks of [`Oracle::instrument`] that the module ran, among those that are new to the process or watched.
    pub blocks: Vec<u32>,
}

/// An outside judge of modules. Threads may share one: each gets a process to itself.
#[derive(Debug)]
pub struct Oracle {
    engine: Arc<dyn Engine>,
    /// The same engine, if it is a libLLVM.
    library: Option<Arc<Library>>,
    name: String,
    version: Option<String>,
    trivial: &'static [u8],
}

impl Oracle {
    /// The time that [`judge`](Oracle::judge) allows a module.
    pub const TIME_LIMIT: Duration = Duration::from_secs(5);

    /// A first start may have to read much from a slow disk.
    #[doc(hidden)]
    pub const START_LIMIT: Duration = Duration::from_secs(10);

    /// A judge that is merely flaky passes its check in one of this many tries.
    #[doc(hidden)]
    pub const CHECK_TRIES: usize = 4;

    /// A module that every verifier is expected to accept.
    pub const TRIVIAL: &[u8] = VALID;

    /// Finds LLVM of the release `major`: a Rust toolchain's libLLVM, else the system's, else an `opt`.
    ///
    /// # Errors
    /// If none of them works. The error says what was tried.
    pub fn find(major: u32) -> Result<Oracle, Error> {
        let system = std::iter::once_with(|| discovery::system_libraries(major).chain(discovery::opts(major)));
        let places = [&discovery::describe_toolchains(), "the system's library folders", "`opt` on the PATH"];
        Oracle::first_of(discovery::toolchain_libraries(major).chain(system.flatten()), major, &places)
    }

    /// Finds a libLLVM of the release `major` in the Rust toolchains alone.
    ///
    /// # Errors
    /// If no toolchain has one that works.
    pub fn find_in_toolchain(major: u32) -> Result<Oracle, Error> {
        Oracle::first_of(discovery::toolchain_libraries(major), major, &[&discovery::describe_toolchains()])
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

    /// Finds an `opt` of the release `major`.
    ///
    /// # Errors
    /// If there is none on the `PATH` that works.
    pub fn find_opt(major: u32) -> Result<Oracle, Error> {
        let missing = |_| unusable(format!("opt-{major}"), format!("it is not on the PATH; install `llvm-{major}`"));
        Oracle::first_of(discovery::opts(major), major, &[]).map_err(missing)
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
        let (engine, library, version): (Arc<dyn Engine>, _, _) = if discovery::is_library(path) {
            let (library, banner) = Library::open(path).map_err(failed)?;
            let library = Arc::new(library);
            (library.clone(), Some(library), version_in(&banner)?)
        } else {
            let version = version_in(&Opt::version_banner(path).map_err(failed)?)?;
            (Arc::new(Opt::new(path, major_of(&version).unwrap_or_default())), None, version)
        };
        let oracle =
            Oracle { engine, library, name: path.display().to_string(), version: Some(version), trivial: VALID };
        oracle.check(&Request::within(Oracle::START_LIMIT)).map(|()| oracle)
    }

    /// Takes any verifier as the judge: the shell runs `line FILE`, which exits 0 for valid and 1 for invalid.
    ///
    /// # Errors
    /// If the command does not accept a trivially valid module. That it accepts too much is for a test to find.
    pub fn command(line: &str) -> Result<Oracle, Error> {
        Oracle::command_until(line, &Request::within(Oracle::START_LIMIT))
    }

    /// Like [`Oracle::command`], on these terms for its first runs.
    #[doc(hidden)]
    pub fn command_until(line: &str, request: &Request) -> Result<Oracle, Error> {
        Oracle::subject(line.trim(), |valid| Command::open(line, valid, request), request)
    }

    /// Takes a lasting verifier as the judge. The shell starts `line`, which reads a file's path from each line of
    /// its stdin and answers on a line of its stdout: `valid`, or `invalid` and a message. It is started again when it
    /// dies or hangs.
    ///
    /// # Errors
    /// If it does not accept a trivially valid module on the terms of `request`.
    pub fn server(line: &str, request: &Request) -> Result<Oracle, Error> {
        #[cfg(unix)]
        let server = |valid| Ok(crate::engine::server::Server::new(line, valid));
        #[cfg(windows)]
        let server = |_| io::Result::<Command>::Err(io::Error::other("a server needs Linux or macOS"));
        Oracle::subject(line.trim(), server, request)
    }

    /// Takes a closure as the judge. It runs in forks of this process as it stands now, so a panic, an abort, a stack
    /// overflow or a hang is a [`Verdict::Failed`]. The forks have no other thread, and none of our pipes or sockets.
    ///
    /// # Errors
    /// If it does not accept a trivially valid module.
    pub fn function(name: &str, verify: Arc<Verify>) -> Result<Oracle, Error> {
        let start = |_| Workers::start(Origin::Inherited(AssertUnwindSafe(Arc::clone(&verify)))).map(Function);
        Oracle::subject(name, start, &Request::within(Oracle::START_LIMIT))
    }

    /// Like [`Oracle::function`], for the closure that a new process of this executable gets from `make(argument)`
    /// before its `main`. That is safe whatever the other threads of this process are doing.
    #[doc(hidden)]
    pub fn made_function(name: &str, make: fn(&str) -> Box<Verify>, argument: &str) -> Result<Oracle, Error> {
        let start = |_| Workers::start(Origin::Made(make, argument.to_owned())).map(Function);
        Oracle::subject(name, start, &Request::within(Oracle::START_LIMIT))
    }

    /// `open` is given the trivial module: as text, and for a subject that does not take that, as bitcode.
    fn subject<E: Engine + 'static>(
        name: &str,
        open: impl Fn(&'static [u8]) -> io::Result<E>,
        request: &Request,
    ) -> Result<Oracle, Error> {
        let attempt = |trivial| {
            let engine = Arc::new(open(trivial).map_err(|error| failed(name, error))?);
            let oracle = Oracle { engine, library: None, name: name.to_owned(), version: None, trivial };
            oracle.check(request).map(|()| oracle)
        };
        attempt(VALID).or_else(|error| match &error {
            // Waiting for a second hang would only put off the error.
            Error::Unusable { reason, .. } if !reason.contains("timeout") => attempt(VALID_BITCODE).or(Err(error)),
            _ => Err(error),
        })
    }

    /// [`Oracle::TRIVIAL`], which is bitcode if the judge reads no text.
    pub fn trivial(&self) -> &'static [u8] {
        self.trivial
    }

    /// Checks that the judge works: it accepts a trivially valid module, and if it is LLVM, refuses an invalid one.
    ///
    /// # Errors
    /// If it fails that several times in a row, since a flaky judge is not a broken one.
    pub fn check(&self, request: &Request) -> Result<(), Error> {
        let expect = |text: &[u8], valid: bool, request: &Request| {
            let verdict = self.ask(&[text], request)?.remove(0).verdict;
            let module = if valid { "valid" } else { "invalid" };
            if verdict.is_valid() == Some(valid) {
                return Ok(());
            }
            Err(unusable(&self.name, format!("its answer to a trivially {module} module was `{verdict}`")))
        };
        let once = |request: &Request| {
            expect(self.trivial, true, request)?;
            if self.version.is_some() { expect(INVALID, false, request) } else { Ok(()) }
        };
        for _ in 1..Oracle::CHECK_TRIES {
            if once(request).is_ok() {
                return Ok(());
            }
        }
        // An earlier module may have ruined the process that has answered so far.
        once(&request.to(Process::Fresh))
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
        self.name.clone()
    }

    /// Whether the judge is a libLLVM, whose verdict costs far less than a millisecond.
    #[doc(hidden)]
    pub fn is_library(&self) -> bool {
        self.library.is_some()
    }

    /// Puts a one-shot breakpoint on each block of LLVM's reader and verifier, and of these later stages, so that each
    /// [`Judgement`] from now on lists the blocks that are new to its process. Those of the bitcode reader are among
    /// them if it `reads_bitcode`.
    ///
    /// # Errors
    /// Unless the judge is a libLLVM on x86-64 Linux whose code may be changed in memory. The error says why not.
    pub fn instrument(&self, stages: &[LaterStage], reads_bitcode: bool) -> io::Result<Coverage> {
        let library = self.library.as_ref().ok_or_else(|| io::Error::other("the oracle is not a libLLVM"))?;
        let coverage = Coverage::of(&library.path, stages, reads_bitcode)?;
        library.workers.plant(coverage.offsets()).map(|()| coverage)
    }

    /// Takes the breakpoints of these blocks out of the processes that are started from now on.
    pub fn lift(&self, blocks: &[u32]) {
        if let Some(library) = &self.library {
            library.workers.lift(blocks);
        }
    }

    /// The verdict on one module.
    ///
    /// # Errors
    /// If no process can be started. A crash or a hang on the module is a [`Verdict::Failed`], not an error.
    pub fn judge(&self, text: &[u8]) -> Result<Verdict, Error> {
        Ok(self.judge_all(&[text], Oracle::TIME_LIMIT)?.remove(0))
    }

    /// The verdicts on a batch of modules, in order, which is faster than asking for each.
    ///
    /// `limit` holds for each module. It is CPU time for a libLLVM and wall-clock time for a command.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn judge_all(&self, texts: &[impl AsRef<[u8]>], limit: Duration) -> Result<Vec<Verdict>, Error> {
        let texts: Vec<&[u8]> = texts.iter().map(AsRef::as_ref).collect();
        Ok(self.ask(&texts, &Request::within(limit))?.into_iter().map(|judgement| judgement.verdict).collect())
    }

    /// The verdict of a process that has seen no other module, and so owes nothing to an earlier one.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn judge_afresh(&self, text: &[u8], limit: Duration) -> Result<Verdict, Error> {
        Ok(self.ask(&[text], &Request::within(limit).to(Process::Fresh))?.remove(0).verdict)
    }

    /// All that the judge prints about a module, of which a verdict keeps one line.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge).
    pub fn output(&self, text: &[u8]) -> Result<String, Error> {
        Ok(self.run(&[text], &Request::within(Oracle::TIME_LIMIT).to(Process::Fresh))?.remove(0).output)
    }

    /// The judgements on a batch of modules, in order.
    ///
    /// # Errors
    /// As for [`judge`](Oracle::judge), or if the request is stopped.
    pub fn ask(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Judgement>, Error> {
        let read = |(transcript, text): (Transcript, &&[u8])| Judgement {
            verdict: self.engine.verdict(&transcript, text),
            blocks: transcript.blocks,
        };
        Ok(self.run(texts, request)?.into_iter().zip(texts).map(read).collect())
    }

    /// The fate of each module in its stage, in order, with the new blocks that it ran. LLVM has accepted them all.
    ///
    /// # Errors
    /// As for [`ask`](Oracle::ask), or if the judge is not LLVM.
    pub fn run_stages(
        &self,
        jobs: &[(LaterStage, &[u8])],
        request: &Request,
    ) -> Result<Vec<(StageResult, Vec<u32>)>, Error> {
        let read = |(mut transcript, (stage, _)): (Transcript, &(LaterStage, _))| {
            let blocks = std::mem::take(&mut transcript.blocks);
            (output::stage::fate(stage, transcript), blocks)
        };
        Ok(self.stage_transcripts(jobs, request)?.into_iter().zip(jobs).map(read).collect())
    }

    /// All that LLVM prints about a module in a later stage.
    ///
    /// # Errors
    /// As for [`Oracle::run_stages`].
    pub fn output_in(&self, stage: &LaterStage, text: &[u8]) -> Result<String, Error> {
        let request = Request::within(Oracle::TIME_LIMIT).to(Process::Fresh);
        Ok(self.stage_transcripts(&[(stage.clone(), text)], &request)?.remove(0).output)
    }

    fn stage_transcripts(&self, jobs: &[(LaterStage, &[u8])], request: &Request) -> Result<Vec<Transcript>, Error> {
        self.engine.run_stages(jobs, request).map_err(|error| failed(&self.name, error))
    }

    fn run(&self, texts: &[&[u8]], request: &Request) -> Result<Vec<Transcript>, Error> {
        self.engine.run(texts, request).map_err(|error| failed(&self.name, error))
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
