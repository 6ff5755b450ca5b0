//! The choice of the two judges.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use llvet_ir::Version;
use llvet_oracle::{LaterStage, Oracle, Request};
use llvet_verifier::Options;

use crate::subject::{External, OurVerifier};
use crate::{Error, Finding, Kind, Subject};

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

/// Which judges to compare. The subject is the first that is given of a command, a server and one's own, or else our
/// verifier.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    /// The dialect. If none is given, it is that of an oracle given by path, or else the newest that is installed.
    pub llvm: Option<Version>,
    /// Where LLVM's verdict comes from.
    pub oracle: OracleChoice,
    /// The rules and families that our verifier ignores.
    pub allow: Vec<String>,
    /// A command that is run on each module's file.
    pub subject: Option<String>,
    /// A command that stays up, and answers for each path on its stdin.
    pub subject_server: Option<String>,
    /// A subject of one's own, such as a [`Function`](crate::Function).
    pub own_subject: Option<Arc<dyn Subject>>,
    /// Whether the subject is spared the modules that LLVM refuses.
    pub valid_only: bool,
    /// What LLVM goes on to do with each module that it accepts.
    pub then: Vec<LaterStage>,
    /// Whether a failure of LLVM fails a run as a disagreement does.
    pub fail_on_llvm: bool,
    /// Setting this kills the judges' processes, and what was waiting for them ends with [`Error::is_interrupted`].
    pub stop: Arc<AtomicBool>,
}

impl Setup {
    /// Our verifier's options for a dialect.
    ///
    /// # Errors
    /// If [`allow`](Setup::allow) names something that is neither a rule nor a family.
    pub fn options(&self, dialect: Version) -> Result<Options, Error> {
        OurVerifier::options(dialect, &self.allow)
    }

    /// The name of the subject, unless it is our verifier.
    pub fn subject_name(&self) -> Option<&str> {
        let line = self.subject.as_deref().or(self.subject_server.as_deref());
        line.or_else(|| Some(self.own_subject.as_ref()?.name()))
    }

    /// Whether a run fails on a case of this kind.
    pub fn fails_on(&self, kind: Kind) -> bool {
        kind.blames_subject() || self.fail_on_llvm
    }

    /// Whether a finding makes a run fail.
    pub fn is_failed_by(&self, finding: &Finding) -> bool {
        self.fails_on(finding.kind) && finding.is_untriaged()
    }

    pub(crate) fn open_oracle(&self) -> Result<(Oracle, Version), Error> {
        self.options(self.llvm.unwrap_or_default())?;
        let oracle = match &self.oracle {
            OracleChoice::Auto => self.search(Oracle::find)?,
            OracleChoice::Rustc => self.search(Oracle::find_in_toolchain)?,
            OracleChoice::Path(path) => Oracle::open(path)?,
        };
        let dialect = self.dialect_for(&oracle)?;
        Ok((oracle, dialect))
    }

    /// The release that was asked for, or else the newest that is to be had. A toolchain may be ahead of them all.
    fn search(&self, find: fn(u32) -> Result<Oracle, llvet_oracle::Error>) -> Result<Oracle, llvet_oracle::Error> {
        let wanted = self.llvm.unwrap_or_default();
        let mut others = Version::ALL.iter().rev().filter(|&&other| self.llvm.is_none() && other != wanted);
        find(wanted.major()).or_else(|error| others.find_map(|other| find(other.major()).ok()).ok_or(error))
    }

    pub(crate) fn open_subject(&self, dialect: Version) -> Result<Arc<dyn Subject>, Error> {
        let request = Request::within(Oracle::START_LIMIT).until(&self.stop);
        Ok(match (&self.subject, &self.subject_server, &self.own_subject) {
            (Some(line), ..) => Arc::new(External::command(line, &request)?),
            (_, Some(line), _) => Arc::new(External::server(line, &request)?),
            (.., Some(own)) => Arc::clone(own),
            _ => Arc::new(OurVerifier::start(dialect, &self.allow, false)?),
        })
    }

    /// The command-line options that choose this oracle for `dialect`.
    pub(crate) fn oracle_flags(&self, dialect: Version) -> Vec<String> {
        let mut flags = Vec::new();
        if dialect != Version::default() {
            flags.extend(["--llvm".to_owned(), dialect.to_string()]);
        }
        if let OracleChoice::Path(path) = &self.oracle {
            flags.extend(["--oracle".to_owned(), path.display().to_string()]);
        }
        flags
    }

    fn dialect_for(&self, oracle: &Oracle) -> Result<Version, Error> {
        let major = oracle.major().unwrap_or_default();
        let nearest = Version::ALL.iter().copied().min_by_key(|it| it.major().abs_diff(major)).unwrap_or_default();
        match (Version::from_major(major), self.llvm) {
            (_, asked) if self.subject_name().is_some() => Ok(asked.unwrap_or(nearest)),
            (Some(own), Some(asked)) if own != asked => {
                Err(Error::Usage(format!("the dialect is LLVM {asked}, but the oracle is {oracle}")))
            }
            (Some(own), _) => Ok(own),
            (None, _) => Err(Error::Usage(format!(
                "llvet has no dialect for {oracle}, so every difference between releases would show as a finding; \
                 use LLVM {nearest}, or test another verifier with --subject"
            ))),
        }
    }
}
