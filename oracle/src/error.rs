//! Why no verdict could be had.

use std::{fmt, io};

use crate::release;

/// Why no verdict could be had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The search found no working LLVM of the release.
    #[error("found no usable LLVM {major}\ntried:\n  {}\n{}", tried.join("\n  "), release::how_to_install(*major))]
    NotFound {
        /// The release that was sought.
        major: u32,
        /// Each place that was tried, with what was wrong there.
        tried: Vec<String>,
    },
    /// A judge could not be started, or does not tell a trivially valid module from an invalid one.
    #[error("cannot use `{judge}`: {reason}")]
    Unusable {
        /// Its path or command line.
        judge: String,
        /// What went wrong.
        reason: String,
    },
    /// The request was stopped.
    #[error("interrupted")]
    Interrupted,
}

pub(crate) fn unusable(judge: impl fmt::Display, reason: impl fmt::Display) -> Error {
    Error::Unusable { judge: judge.to_string(), reason: reason.to_string() }
}

pub(crate) fn failed(judge: impl fmt::Display, error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::Interrupted { Error::Interrupted } else { unusable(judge, error) }
}
