//! What a judge says about one module.

use std::fmt;

/// A judge's answer on one module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The module was accepted.
    Valid,
    /// The module was refused.
    #[non_exhaustive]
    Invalid {
        /// The part of the judge that refused it.
        stage: Stage,
        /// The first line of the first error, without its position.
        message: String,
    },
    /// The judge gave no verdict.
    #[non_exhaustive]
    Failed {
        /// How it failed.
        failure: Failure,
        /// Where it failed, in the same words on every run of the same build. Empty if that is unknown.
        site: String,
    },
}

/// The part of a judge that refused a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The parser, or the auto-upgrade that it runs.
    Reader,
    /// The verifier.
    Verifier,
}

/// How a judge failed to give a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It died of a signal, or exited with a status that means neither valid nor invalid.
    Crash,
    /// It ran past the time limit.
    Timeout,
    /// It ran past the memory limit.
    OutOfMemory,
    /// It wrote past the limit on output.
    Flood,
    /// What it made of the module in a later stage does not verify, or does not read back as it was.
    WrongResult,
}

impl Verdict {
    /// `Some(true)` for valid, `Some(false)` for invalid, `None` if the judge failed.
    pub fn is_valid(&self) -> Option<bool> {
        match self {
            Verdict::Valid => Some(true),
            Verdict::Invalid { .. } => Some(false),
            Verdict::Failed { .. } => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Valid => f.write_str("valid"),
            Verdict::Invalid { message, .. } => write!(f, "invalid: {message}"),
            Verdict::Failed { failure, site } if site.is_empty() => failure.fmt(f),
            Verdict::Failed { failure, site } => write!(f, "{failure}: {site}"),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Failure::Crash => "crash",
            Failure::Timeout => "timeout",
            Failure::OutOfMemory => "out of memory",
            Failure::Flood => "endless output",
            Failure::WrongResult => "wrong result",
        })
    }
}
