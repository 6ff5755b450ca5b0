//! Why bitcode could not be read or written.

use crate::ReadErrorKind;

pub(super) type Result<T> = std::result::Result<T, Box<Fault>>;

/// What is wrong with a file. The cursor, which stays where it was, knows the place.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) kind: ReadErrorKind,
    pub(super) message: String,
    /// Whether LLVM takes it for granted that no file has this fault.
    pub(super) is_unchecked: bool,
}

#[cold]
pub(super) fn fault(kind: ReadErrorKind, message: impl Into<String>) -> Box<Fault> {
    Box::new(Fault { kind, message: message.into(), is_unchecked: false })
}

/// The bits make no blocks and records.
#[cold]
pub(super) fn damaged(message: impl Into<String>) -> Box<Fault> {
    fault(ReadErrorKind::Encoding, message)
}

/// A record does not have the form that its code calls for.
#[cold]
pub(super) fn malformed(message: impl Into<String>) -> Box<Fault> {
    fault(ReadErrorKind::Grammar, message)
}

/// A record refers to something that is not there.
#[cold]
pub(super) fn undefined(what: &str, id: u64) -> Box<Fault> {
    fault(ReadErrorKind::Undefined, format!("there is no {what} {id}"))
}

/// Refuses a record unless a condition holds.
#[inline]
pub(super) fn require(holds: bool, problem: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(malformed(problem)) }
}

/// Like [`require`], for what LLVM takes for granted.
#[inline]
pub(super) fn assume(holds: bool, problem: &str) -> Result<()> {
    require(holds, problem).map_err(unchecked)
}

/// Marks a fault that LLVM does not look for. It then reads stray memory, so its verdict means nothing.
#[cold]
pub(super) fn unchecked(mut fault: Box<Fault>) -> Box<Fault> {
    fault.is_unchecked = true;
    fault
}

/// A module holds something that bitcode has no way to say, such as `float null`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("bitcode cannot hold {0}")]
pub struct WriteError(pub(super) String);
