//! Why a job could not be done.

use std::io;
use std::path::{Path, PathBuf};

/// Why a job could not be done. A disagreement is a result, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A judge could not be found or run.
    #[error(transparent)]
    Oracle(#[from] llvet_oracle::Error),
    /// A file could not be read or written.
    #[error("{}: {error}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// A corpus holds a file that this release would misread.
    #[error("{} is in format {format}, which is newer than this llvet reads: upgrade llvet", path.display())]
    #[non_exhaustive]
    NewerFormat {
        /// The file.
        path: PathBuf,
        /// The format that it states.
        format: u64,
    },
    /// A campaign ended without its subject having judged a case, so it shows nothing.
    #[error("no case was judged, so this run shows nothing")]
    NothingJudged,
    /// The request makes no sense as it stands.
    #[error("{0}")]
    Usage(String),
}

impl Error {
    /// Whether the job was only stopped, by the flag that it was given for that.
    pub fn is_interrupted(&self) -> bool {
        matches!(self, Error::Oracle(llvet_oracle::Error::Interrupted))
    }

    pub(crate) fn broken(judge: &str, reason: impl Into<String>) -> Error {
        llvet_oracle::Error::Unusable { judge: judge.to_owned(), reason: reason.into() }.into()
    }
}

/// Nothing in place of a job that was stopped.
pub(crate) fn unless_interrupted<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.is_interrupted() => Ok(None),
        result => result.map(Some),
    }
}

/// Puts a path to an I/O error.
pub(crate) trait At<T> {
    fn at(self, path: &Path) -> Result<T, Error>;
}

impl<T> At<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, Error> {
        self.map_err(|error| Error::Io { path: path.to_owned(), error })
    }
}
