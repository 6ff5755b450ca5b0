//! A finding: one group of cases, a few samples of it, and its history.
//!
//! Every part of a finding is joined with another copy's by a maximum or by a best-of, so that merging gives the
//! same result in any order and any number of times.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::comparison::Group;
use crate::{Comparison, Kind};

/// The most samples that a finding keeps.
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
}

/// The last time of each change, in milliseconds since 1970, or 0 for never. The status follows from their order.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    pub(crate) first_seen: u64,
    appeared: u64,
    fixed: u64,
    triaged: u64,
    /// Why it was marked as known. Nothing if the last triage took the mark away.
    reason: Option<String>,
}

/// One minimized case of a finding.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sample {
    /// The case after reduction.
    #[serde(skip)]
    pub minimized: Vec<u8>,
    /// The case as it was generated.
    #[serde(skip)]
    pub original: Vec<u8>,
    /// Both answers on the minimized case.
    #[serde(flatten)]
    pub answers: Comparison,
    /// The version of the LLVM that answered.
    pub llvm_version: String,
    /// The first lines that LLVM printed.
    pub(crate) llvm_output: Vec<String>,
    /// The command that was under test, unless it was our verifier.
    pub subject_command: Option<String>,
    /// The seed of the campaign and the number of the case, unless libFuzzer made it.
    pub seed: Option<u64>,
    /// See [`Sample::seed`].
    pub case: Option<u64>,
    /// The fault that the generator planted.
    pub fault: Option<String>,
    /// Whether the reduction ran to its end.
    pub minimal: bool,
    /// The options that choose the same judges.
    pub(crate) flags: Vec<String>,
    /// The command that reproduced it where it was found.
    pub(crate) reproduce: String,
    /// Samples of one variety are likely to show the same bug.
    pub(crate) variety: String,
    /// When it was put first, because the samples before it had stopped reproducing.
    pub(crate) promoted: u64,
}

impl Sample {
    /// A name that follows from its text.
    pub(crate) fn name(&self) -> String {
        blake3::hash(&self.minimized).to_hex()[..12].to_owned()
    }

    pub(crate) fn llvm_major(&self) -> Option<u32> {
        self.llvm_version.split('.').next()?.parse().ok()
    }
}

impl Group {
    /// The first words of the cause, for people, and a hash, for uniqueness.
    pub(crate) fn id(&self, llvm_major: u32, by_command: bool) -> String {
        let subject = if by_command && self.kind.blames_subject() { "command" } else { "llvet" };
        let hash = blake3::hash(format!("{llvm_major}\n{subject}\n{}\n{}", self.kind, self.cause).as_bytes());
        let words = self.cause.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > 1);
        let words: String = words.flat_map(|word| word.chars().chain(['-'])).take(44).collect();
        format!("{}-{}", words.trim_end_matches('-').to_ascii_lowercase(), &hash.to_hex()[..8])
            .trim_start_matches('-')
            .to_owned()
    }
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
    pub(crate) fn new(id: String, group: Group, sample: Sample) -> Finding {
        let time = now();
        let history = History { first_seen: time, appeared: time, ..History::default() };
        Finding { id, kind: group.kind, cause: group.cause, history, samples: vec![sample] }
    }

    /// Where it stands.
    pub fn status(&self) -> Status {
        let History { appeared, fixed, triaged, ref reason, .. } = self.history;
        match () {
            () if fixed > appeared => Status::Fixed,
            () if triaged > fixed && reason.is_some() => Status::Known,
            () if fixed > 0 => Status::Regressed,
            () => Status::New,
        }
    }

    /// Whether it makes a campaign fail.
    pub fn fails_campaign(&self) -> bool {
        self.kind.blames_subject() && matches!(self.status(), Status::New | Status::Regressed)
    }

    /// Why it was last marked as known.
    pub fn reason(&self) -> Option<&str> {
        self.history.reason.as_deref()
    }

    /// Its best sample, which is in `minimized.ll`.
    pub fn sample(&self) -> &Sample {
        &self.samples[0]
    }

    /// All its samples, the best first.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Marks it as known for a reason, or with none, takes the mark away.
    pub(crate) fn triage(&mut self, reason: Option<String>) {
        (self.history.triaged, self.history.reason) = (self.history.next(), reason);
    }

    pub(crate) fn mark_fixed(&mut self) {
        if self.status() != Status::Fixed {
            self.history.fixed = self.history.next();
        }
    }

    pub(crate) fn mark_reproducing(&mut self) {
        if self.status() == Status::Fixed {
            self.history.appeared = self.history.next();
        }
    }

    /// Puts a sample first, whatever its size.
    pub(crate) fn promote(&mut self, mut sample: Sample) {
        sample.promoted = now().max(self.sample().promoted.saturating_add(1));
        self.add_samples([sample]);
    }

    /// Takes in a case that has just reproduced.
    pub(crate) fn record(&mut self, sample: Sample) {
        if self.status() == Status::Fixed {
            self.mark_reproducing();
            self.promote(sample);
        } else {
            self.add_samples([sample]);
        }
    }

    pub(crate) fn merge(&mut self, other: Finding) {
        let (ours, theirs) = (&mut self.history, other.history);
        ours.first_seen = ours.first_seen.min(theirs.first_seen);
        ours.appeared = ours.appeared.max(theirs.appeared);
        ours.fixed = ours.fixed.max(theirs.fixed);
        (ours.triaged, ours.reason) = (ours.triaged, ours.reason.take()).max((theirs.triaged, theirs.reason));
        self.add_samples(other.samples);
    }

    /// Keeps the best sample of each variety, and of those the best few.
    fn add_samples(&mut self, samples: impl IntoIterator<Item = Sample>) {
        self.samples.extend(samples);
        self.samples.sort_by_cached_key(|sample| {
            let rest = (sample.name(), serde_json::to_string(sample).ok(), sample.original.clone());
            (Reverse(sample.promoted), sample.minimized.len(), rest)
        });
        let mut varieties = HashSet::new();
        self.samples.retain(|sample| varieties.insert(sample.variety.clone()));
        self.samples.truncate(SAMPLES);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Answer, Outcome};

    fn finding() -> impl Strategy<Value = Finding> {
        let sample = ("[ab]{1,3}", 0..7u8, 0..2u64).prop_map(|(text, variety, promoted)| Sample {
            minimized: text.into_bytes(),
            original: Vec::new(),
            answers: Comparison { subject: Answer::new(Outcome::Valid, ""), llvm: Answer::new(Outcome::Invalid, "") },
            llvm_version: String::new(),
            llvm_output: Vec::new(),
            subject_command: None,
            seed: None,
            case: None,
            fault: None,
            minimal: true,
            flags: Vec::new(),
            reproduce: String::new(),
            variety: variety.to_string(),
            promoted,
        });
        let history = (prop::array::uniform4(0..4u64), prop::option::of("[xy]"));
        (prop::collection::vec(sample, 1..6), history).prop_map(
            |(samples, ([first_seen, appeared, fixed, triaged], reason))| {
                let history = History { first_seen, appeared, fixed, triaged, reason };
                let (id, cause) = (String::new(), String::new());
                let mut finding = Finding { id, kind: Kind::WronglyAccepted, cause, history, samples: Vec::new() };
                finding.add_samples(samples);
                finding
            },
        )
    }

    fn merged(findings: &[&Finding]) -> Finding {
        let mut result = findings[0].clone();
        findings[1..].iter().for_each(|&finding| result.merge(finding.clone()));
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
