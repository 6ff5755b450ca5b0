//! A case that triage is to look at, and where it came from.

use crate::needs::Needs;
use crate::signature::Signature;
use crate::{Case, Comparison};

/// Where a case came from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub(crate) seed_and_number: Option<(u64, u64)>,
    pub(crate) fault: Option<String>,
    /// The case as it was generated, if it has been reduced since.
    pub(crate) original: Option<Vec<u8>>,
}

impl Origin {
    pub(crate) fn of(case: &Case, seed_and_number: Option<(u64, u64)>) -> Origin {
        Origin { seed_and_number, fault: case.fault.map(str::to_owned), original: None }
    }
}

/// A case on which the judges disagree, or one of them fails.
#[derive(Clone, Debug)]
pub(super) struct Hit {
    pub(super) text: Vec<u8>,
    pub(super) comparison: Comparison,
    pub(super) origin: Origin,
    pub(super) signature: Signature,
    /// All that it could need.
    pub(super) needs: Needs,
    pub(super) is_unstable: bool,
}

impl Hit {
    /// Whether its signature is shared by many bugs, which only their needs tell apart.
    pub(super) fn is_told_by_needs(&self) -> bool {
        !self.is_unstable && (self.signature.is_silent() || Needs::rules(&self.comparison).is_some())
    }

    /// What it needs, if that is plain without minimizing it: it breaks one rule.
    pub(super) fn exact_needs(&self) -> Option<Needs> {
        Needs::rules(&self.comparison).filter(|rules| rules.names().count() == 1)
    }
}
