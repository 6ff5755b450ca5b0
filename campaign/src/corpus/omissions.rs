//! The counts of what a run has left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// All that a run did not judge in the ordinary way. Nothing is left out without being counted here.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Omissions {
    /// Cases that were not made, because of a bug in the generator.
    pub not_generated: u64,
    /// Cases that the subject was spared, or that were past its limits.
    pub subject_not_asked: u64,
    /// Cases that a judge answered only with more time than an ordinary one takes.
    pub slow: u64,
    /// Timeouts that were not checked under the full limit, because earlier ones in that place were true hangs.
    pub assumed_hangs: u64,
    /// Disagreements that did not repeat on the same bytes. They are saved as unstable.
    pub unstable: u64,
    /// Timeouts and failures of LLVM that the end of the run left no time to confirm.
    pub unconfirmed: u64,
    /// Findings that wait for a later run to minimize them.
    pub not_minimized: u64,
    /// Saved findings that there was no time to replay.
    pub not_replayed: u64,
    /// Valid cases that LLVM said it does not support in a later stage.
    pub unsupported: u64,
    /// Valid cases that were kept from a later stage, because a strict rule that they break explains a saved failure.
    pub known_gaps: u64,
    /// Cases on which the judges differ and LLVM's behaviour is undefined, by the rule of ours that says so.
    pub undefined: BTreeMap<String, u64>,
}

impl Omissions {
    /// Each count that is not zero, in words.
    pub fn describe(&self) -> Vec<String> {
        let counts = [
            (self.not_generated, "not generated"),
            (self.subject_not_asked, "not judged by the subject"),
            (self.slow, "slow"),
            (self.assumed_hangs, "taken for known hangs"),
            (self.unstable, "unstable"),
            (self.unconfirmed, "unconfirmed at the end"),
            (self.not_minimized, "left to minimize"),
            (self.not_replayed, "not replayed"),
            (self.unsupported, "unsupported in a later stage"),
            (self.known_gaps, "kept from a later stage as known gaps"),
        ];
        let counts = counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count} {what}"));
        let undefined =
            self.undefined.iter().map(|(rule, count)| format!("{count} differing where {rule} leaves LLVM undefined"));
        counts.chain(undefined).collect()
    }

    pub(crate) fn absorb(&mut self, other: &Omissions) {
        self.not_generated += other.not_generated;
        self.subject_not_asked += other.subject_not_asked;
        self.slow += other.slow;
        self.assumed_hangs += other.assumed_hangs;
        self.unstable += other.unstable;
        self.unconfirmed += other.unconfirmed;
        self.not_minimized += other.not_minimized;
        self.not_replayed += other.not_replayed;
        self.unsupported += other.unsupported;
        self.known_gaps += other.known_gaps;
        for (rule, count) in &other.undefined {
            *self.undefined.entry(rule.clone()).or_default() += count;
        }
    }
}
