//! The terms on which the judges are asked.

use std::sync::atomic::AtomicBool;

use llvet_oracle::{LaterStage, Process};

/// Which of a judge's timeouts holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timeout {
    /// Enough for any ordinary case. Running out of it is only a suspicion.
    Quick,
    /// Enough to tell a hang from a slow case.
    Retry,
    /// The documented limit.
    Full,
}

/// How the judges are asked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms<'a> {
    pub(crate) timeout: Timeout,
    pub(crate) process: Process,
    pub(crate) stop: &'a AtomicBool,
    /// The blocks that LLVM reports even if they are not new.
    pub(crate) watch: &'a [u32],
    /// The later stages, unless they are those of the setup.
    pub(crate) stages: Option<&'a [LaterStage]>,
    /// Whether a module is kept from a stage in which it would show a gap that is saved already.
    pub(crate) spares_known_gaps: bool,
}

impl<'a> Terms<'a> {
    /// For bulk work.
    pub(crate) fn quick(stop: &'a AtomicBool) -> Terms<'a> {
        Terms {
            timeout: Timeout::Quick,
            process: Process::Warm,
            stop,
            watch: &[],
            stages: None,
            spares_known_gaps: false,
        }
    }

    /// For an answer that is saved or shown.
    pub(crate) fn reference(stop: &'a AtomicBool) -> Terms<'a> {
        Terms { timeout: Timeout::Full, process: Process::Fresh, ..Terms::quick(stop) }
    }

    /// The same terms with this later stage, or none, in the place of the setup's.
    pub(crate) fn through(self, stage: &'a Option<LaterStage>) -> Terms<'a> {
        Terms { stages: Some(stage.as_slice()), ..self }
    }
}
