//! What a search of text and one of bitcode have in common: their limits, their predicate and their outcome.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Gives the place of the first interesting candidate.
pub(crate) type Predicate<'a> = &'a mut dyn FnMut(&[&[u8]]) -> Option<usize>;

/// When to settle for the best so far. By default, never.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// After this long.
    pub time: Option<Duration>,
    /// As soon as this is set.
    pub stop: Arc<AtomicBool>,
}

impl Limits {
    pub(crate) fn are_reached(&self, started: Instant) -> bool {
        self.stop.load(Relaxed) || self.time.is_some_and(|time| started.elapsed() >= time)
    }
}

/// The outcome of [`reduce`](crate::reduce).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reduction {
    /// The smallest text found.
    pub text: Vec<u8>,
    /// How often the predicate was asked.
    pub tests: usize,
    /// Whether no pass can shrink the text further. If not, a limit was reached.
    pub finished: bool,
}

/// What is remembered of a candidate, so that none is tried twice.
pub(crate) fn fingerprint(candidate: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(candidate)
}
