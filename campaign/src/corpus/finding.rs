//! A finding: one group of cases, a few samples of it, and its history.
//!
//! Every part of a finding is joined with another copy's by a maximum or by a best-of, so that merging gives the
//! same result in any order and any number of times.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::sample::Sample;
use crate::Kind;
use crate::signature::Signature;

/// The most minimized samples that a finding keeps, and the most that wait for the reducer.
pub(crate) const SAMPLES: usize = 4;

/// Where a finding stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Nobody has looked at it.
    New,
    /// It was fixed, and is back.
    Regressed,
    /// Someone has marked it as known.
    Known,
    /// It no longer reproduces.
    Fixed,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// A bug, as far as a campaign can tell bugs apart.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its name, which is the same in every run and on every machine.
    pub id: String,
    /// What is wrong.
    pub kind: Kind,
    /// The rule, message or crash site that its cases share.
    pub cause: String,
    pub(crate) history: History,
    /// Never empty, and the best first.
    pub(crate) samples: Vec<Sample>,
    /// Whether only minimizing it can tell which bug it shows. It then joins or becomes another finding.
    pub(crate) is_provisional: bool,
    /// The provisional findings that have joined it, so that no merge brings them back.
    pub(crate) absorbed: BTreeSet<String>,
    /// Whether a writer was killed before the files that people read had caught up with its record.
    pub(crate) is_half_written: bool,
}

/// The last time of each change, in milliseconds since 1970, or 0 for never. The status follows from their order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    pub(crate) first_seen: u64,
    appeared: u64,
    fixed: u64,
    /// The samples that did not reproduce at that time. It says nothing about one that a merge has brought since.
    pub(super) cleared: BTreeSet<String>,
    triaged: u64,
    /// Why it was marked as known. Nothing if the last triage took the mark away.
    reason: Option<String>,
}

pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

impl History {
    /// The time for a change: now, or just after the last one if some machine's clock was ahead.
    fn next(&self) -> u64 {
        now().max(self.appeared.max(self.fixed).max(self.triaged).saturating_add(1))
    }
}

impl Finding {
    pub(crate) fn new(id: String, Signature { kind, cause }: Signature, mut sample: Sample) -> Finding {
        let time = now();
        sample.promoted = time;
        let history = History { first_seen: time, appeared: time, ..History::default() };
        Finding {
            id,
            kind,
            cause,
            history,
            samples: vec![sample],
            is_provisional: false,
            absorbed: BTreeSet::new(),
            is_half_written: false,
        }
    }

    pub(crate) fn signature(&self) -> Signature {
        Signature { kind: self.kind, cause: self.cause.clone() }
    }

    /// Where it stands.
    pub fn status(&self) -> Status {
        let History { appeared, fixed, triaged, ref reason, ref cleared, .. } = self.history;
        if fixed > appeared && self.samples.iter().all(|it| cleared.contains(&it.name())) {
            Status::Fixed
        } else if triaged > fixed && reason.is_some() {
            Status::Known
        } else if fixed > 0 {
            Status::Regressed
        } else {
            Status::New
        }
    }

    /// Whether the disagreement came only now and then on the same bytes, so that no replay can show it to be fixed.
    pub fn is_unstable(&self) -> bool {
        self.sample().unstable
    }

    /// Its status for people, with a word on whether it is unstable.
    pub(crate) fn label(&self) -> String {
        format!("{}{}", self.status(), if self.is_unstable() { ", unstable" } else { "" })
    }

    /// Whether it makes a campaign fail.
    pub fn fails_campaign(&self) -> bool {
        self.kind.blames_subject() && self.is_untriaged()
    }

    pub(crate) fn is_untriaged(&self) -> bool {
        matches!(self.status(), Status::New | Status::Regressed)
    }

    /// Why it was last marked as known.
    pub fn reason(&self) -> Option<&str> {
        self.history.reason.as_deref()
    }

    /// Its best sample, which is in `minimized.ll` or `minimized.bc`.
    pub fn sample(&self) -> &Sample {
        &self.samples[0]
    }

    /// All its samples, the best first.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Marks it as known for a reason, or with none, takes the mark away.
    pub(crate) fn triage(&mut self, reason: Option<String>) {
        self.history.triaged = self.history.next();
        self.history.reason = reason;
    }

    pub(crate) fn mark_fixed(&mut self) {
        if self.status() != Status::Fixed {
            self.history.fixed = self.history.next();
            self.history.cleared = self.samples.iter().map(Sample::name).collect();
        }
    }

    pub(crate) fn mark_reproducing(&mut self) {
        if self.history.fixed > self.history.appeared {
            self.history.appeared = self.history.next();
        }
    }

    /// Format 1 took a fix to cover every sample, and dated only the samples that had displaced another.
    pub(super) fn migrate_from_format_1(&mut self) {
        if self.history.fixed > 0 {
            self.history.cleared = self.samples.iter().map(Sample::name).collect();
        }
        let latest = self.sample().promoted;
        let appeared = self.history.appeared;
        for it in self.samples.iter_mut().filter(|it| it.promoted == latest) {
            it.promoted = latest.max(appeared);
        }
    }

    /// Puts the best of each variety among `reproducing` before all the other samples.
    pub(crate) fn promote(&mut self, mut reproducing: Vec<Sample>) {
        let names: HashSet<String> = reproducing.iter().map(Sample::name).collect();
        let promoted = now().max(self.sample().promoted.saturating_add(1));
        self.samples.retain(|sample| !names.contains(&sample.name()));
        reproducing.sort_by_key(Sample::rank);
        let mut varieties = HashSet::new();
        reproducing.retain(|sample| !sample.minimal || varieties.insert(sample.variety.clone()));
        self.add_samples(reproducing.into_iter().map(|sample| Sample { promoted, ..sample }));
    }

    /// Takes in what has just reproduced. A minimal sample supersedes those that were waiting to be minimized.
    pub(crate) fn record(&mut self, new: Finding) {
        let is_open = self.status() != Status::Fixed;
        let is_minimal = new.sample().minimal;
        let latest = self.sample().promoted;
        let still_good = self.samples.iter().filter(|sample| is_open && sample.promoted == latest);
        let reproducing = still_good.cloned().chain(new.samples).collect();
        self.mark_reproducing();
        self.promote(reproducing);
        self.samples.retain(|sample| sample.minimal || !is_minimal);
        self.is_provisional &= new.is_provisional;
        self.absorbed.extend(new.absorbed);
    }

    pub(crate) fn merge(&mut self, other: Finding) {
        let ours = &mut self.history;
        let theirs = other.history;
        ours.first_seen = ours.first_seen.min(theirs.first_seen);
        ours.appeared = ours.appeared.max(theirs.appeared);
        // The later change wins. A tie is broken by what was changed, so that the order of merging does not matter.
        if (theirs.fixed, &theirs.cleared) > (ours.fixed, &ours.cleared) {
            ours.fixed = theirs.fixed;
            ours.cleared = theirs.cleared;
        }
        if (theirs.triaged, &theirs.reason) > (ours.triaged, &ours.reason) {
            ours.triaged = theirs.triaged;
            ours.reason = theirs.reason;
        }
        self.is_provisional &= other.is_provisional;
        self.absorbed.extend(other.absorbed);
        self.add_samples(other.samples);
    }

    /// Keeps the few samples that were last known to reproduce, of the minimal ones and of the others.
    fn add_samples(&mut self, samples: impl IntoIterator<Item = Sample>) {
        self.samples.extend(samples);
        self.samples.sort_by_cached_key(|sample| {
            (Reverse(sample.promoted), sample.rank(), sample.name(), serde_json::to_string(sample).ok())
        });
        let mut names = HashSet::new();
        self.samples.retain(|sample| names.insert(sample.name()));
        let mut minimal = 0;
        let mut others = 0;
        self.samples.retain(|sample| {
            let count = if sample.minimal { &mut minimal } else { &mut others };
            *count += 1;
            *count <= SAMPLES
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Answer, Comparison, Outcome};

    fn sample(text: &str, minimal: bool, promoted: u64) -> Sample {
        Sample {
            minimized: text.as_bytes().to_vec(),
            original: Vec::new(),
            answers: Comparison::new(Answer::new(Outcome::Valid, ""), Answer::new(Outcome::Invalid, "")),
            llvm_version: String::new(),
            llvm_output: Vec::new(),
            subject_command: None,
            seed: None,
            case: None,
            fault: None,
            minimal,
            unstable: false,
            explained_by: None,
            needs: None,
            program: None,
            flags: Vec::new(),
            reproduce: String::new(),
            variety: String::new(),
            promoted,
        }
    }

    fn finding_of(samples: Vec<Sample>, history: History) -> Finding {
        let signature = Signature { kind: Kind::WronglyAccepted, cause: String::new() };
        let mut finding = Finding::new(String::new(), signature, samples[0].clone());
        finding.samples = Vec::new();
        finding.history = history;
        finding.add_samples(samples);
        finding
    }

    fn finding() -> impl Strategy<Value = Finding> {
        let sample = ("[ab]{1,3}", any::<bool>(), 0..3u64).prop_map(|(text, minimal, at)| sample(&text, minimal, at));
        let cleared = prop::collection::btree_set("[xy]", 0..2);
        let history = (prop::array::uniform4(0..4u64), prop::option::of("[xy]"), cleared);
        (prop::collection::vec(sample, 1..8), history).prop_map(
            |(samples, ([first_seen, appeared, fixed, triaged], reason, cleared))| {
                finding_of(samples, History { first_seen, appeared, fixed, cleared, triaged, reason })
            },
        )
    }

    #[test]
    fn a_sample_that_was_fixed_neither_displaces_nor_closes_one_that_nobody_has_replayed() {
        let mut fixed = finding_of(vec![sample("small", true, 1)], History::default());
        fixed.mark_fixed();
        let open = finding_of(vec![sample("a larger one", true, 2)], History::default());
        let both = merged(&[&fixed, &open]);
        assert_eq!((&both.sample().minimized[..], both.status()), (&b"a larger one"[..], Status::Regressed));
    }

    fn merged(findings: &[&Finding]) -> Finding {
        let mut result = findings[0].clone();
        for &finding in findings[1..].iter() {
            result.merge(finding.clone());
        }
        result
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
        })]

        #[test]
        fn merging_ignores_order_grouping_and_repeats(a in finding(), b in finding(), c in finding()) {
            let expected = format!("{:?}", merged(&[&a, &b, &c]));
            prop_assert_eq!(&format!("{:?}", merged(&[&c, &a, &b, &a, &c])), &expected);
            prop_assert_eq!(&format!("{:?}", merged(&[&a, &merged(&[&c, &b])])), &expected);
        }
    }
}
