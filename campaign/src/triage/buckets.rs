//! The findings as a running campaign sees them: which cases each covers, and which of those wait for the reducer.

use std::collections::{BTreeMap, HashMap};

use super::hit::Hit;
use crate::corpus::SAMPLES;
use crate::needs::Needs;
use crate::signature::Signature;
use crate::{Finding, Outcome, Status};

/// How many cases wait in a bucket. The others are only counted.
const QUEUE: usize = 8;
/// How often the reducer is run for one bucket until it has a minimal sample, and how often in all.
const FIRST_ATTEMPTS: usize = 3;
const ATTEMPTS: usize = 2 * SAMPLES;

/// One finding, and the cases of this run that fell to it.
pub(super) struct Bucket {
    pub(super) finding: Finding,
    pub(super) status: Status,
    /// What each of its minimized cases needs.
    pub(super) needs: Vec<Needs>,
    pub(super) hits: u64,
    /// The best first.
    pub(super) queue: Vec<Hit>,
    pub(super) is_being_reduced: bool,
    pub(super) attempts: usize,
}

/// Why the reducer is wanted, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Urgency {
    /// A finding against the subject, or in a later stage, has no minimal sample.
    Required,
    /// A failure of LLVM's reader or verifier has none.
    LlvmFailure,
    /// A case may show another side of a finding.
    FurtherSample,
}

impl Bucket {
    pub(super) fn is_minimized(&self) -> bool {
        self.finding.samples().iter().any(|sample| sample.minimal)
    }

    fn explains(&self, needs: &Needs) -> bool {
        self.needs.iter().any(|own| own.are_met_by(needs))
    }

    fn urgency(&self) -> Option<Urgency> {
        let is_sought = self.finding.kind.blames_subject() || self.finding.sample().answers.stage.is_some();
        let urgency = match (self.is_minimized(), is_sought) {
            (false, true) => Urgency::Required,
            (false, false) => Urgency::LlvmFailure,
            (true, _) => Urgency::FurtherSample,
        };
        let attempts = if self.is_minimized() { ATTEMPTS } else { FIRST_ATTEMPTS };
        (!self.is_being_reduced && !self.queue.is_empty() && self.attempts < attempts).then_some(urgency)
    }

    /// Sends no more of its cases to the reducer.
    pub(super) fn retire(&mut self) {
        self.attempts = usize::MAX;
    }

    /// Keeps a case for the reducer, if that can be of use and it is among the smallest.
    pub(super) fn offer(&mut self, hit: Hit) {
        let has_room = self.finding.kind.blames_subject() && self.finding.samples().len() < SAMPLES;
        let is_wanted = !self.is_minimized() || (has_room && !self.explains(&hit.needs));
        if is_wanted && !hit.is_unstable && self.queue.iter().all(|other| other.text != hit.text) {
            // A bug that shows on a valid module is the better one to show.
            let rank = |hit: &Hit| (hit.comparison.llvm.verdict != Outcome::Valid, hit.text.len());
            let at = self.queue.partition_point(|other| rank(other) <= rank(&hit));
            self.queue.insert(at, hit);
            self.queue.truncate(QUEUE);
        }
    }
}

#[derive(Default)]
pub(super) struct Buckets {
    pub(super) by_id: BTreeMap<String, Bucket>,
    by_signature: HashMap<Signature, Vec<String>>,
}

impl Buckets {
    /// Notes a finding as it has been saved, and that cases of this signature may fall to it.
    pub(super) fn update(&mut self, signature: Signature, finding: Finding) -> &mut Bucket {
        let ids = self.by_signature.entry(signature).or_default();
        if !ids.contains(&finding.id) {
            ids.push(finding.id.clone());
        }
        let bucket = self.by_id.entry(finding.id.clone()).or_insert_with(|| Bucket {
            finding: finding.clone(),
            status: Status::New,
            needs: Vec::new(),
            hits: 0,
            queue: Vec::new(),
            is_being_reduced: false,
            attempts: 0,
        });
        let saved = finding.samples().iter().filter_map(|sample| sample.needs.clone());
        let new: Vec<Needs> = saved.filter(|needs| !bucket.needs.contains(needs)).collect();
        bucket.needs.extend(new);
        bucket.status = finding.status();
        bucket.finding = finding;
        bucket
    }

    fn with_signature(&self, signature: &Signature) -> impl Iterator<Item = &Bucket> + Clone {
        self.by_signature.get(signature).into_iter().flatten().filter_map(|id| self.by_id.get(id))
    }

    /// Counts a case for the open finding that it falls to. If there is none, it is given back.
    pub(super) fn place(&mut self, hit: Hit) -> Option<Hit> {
        let open = self.with_signature(&hit.signature).filter(|bucket| bucket.status != Status::Fixed);
        // A mark covers only what its finding is known to need. Until then, and where needs tell nothing, it takes all.
        let takes_any = |bucket: &&Bucket| {
            bucket.needs.is_empty()
                || hit.is_unstable
                || !hit.signature.kind.blames_subject()
                || (bucket.status != Status::Known && !hit.is_told_by_needs())
        };
        let is_exact = |bucket: &&Bucket| !(bucket.finding.is_provisional && hit.exact_needs().is_some());
        let explaining = open.clone().find(|bucket| bucket.explains(&hit.needs));
        let id = explaining.or_else(|| open.filter(is_exact).find(takes_any)).map(|bucket| bucket.finding.id.clone());
        let Some(bucket) = id.and_then(|id| self.by_id.get_mut(&id)) else { return Some(hit) };
        bucket.hits += 1;
        bucket.offer(hit);
        None
    }

    /// The fixed finding that a case brings back, if any.
    pub(super) fn fixed_for(&self, hit: &Hit) -> Option<&Bucket> {
        let mut fixed = self.with_signature(&hit.signature).filter(|bucket| bucket.status == Status::Fixed);
        fixed.find(|bucket| bucket.explains(&hit.needs) || !(hit.is_told_by_needs() || self.has_mark(&hit.signature)))
    }

    pub(super) fn has_mark(&self, signature: &Signature) -> bool {
        self.with_signature(signature).any(|bucket| bucket.status == Status::Known)
    }

    /// The settled finding that a minimized case with these needs is a sample of.
    pub(super) fn matching(&self, signature: &Signature, needs: &Needs) -> Option<&Bucket> {
        let mut settled = self.with_signature(signature).filter(|bucket| !bucket.finding.is_provisional);
        settled.find(|bucket| {
            bucket.needs.iter().any(|own| {
                let is_variant = bucket.status != Status::Known && own.have_the_opcodes_of(needs);
                own.are_met_by(needs) || needs.are_met_by(own) || is_variant
            })
        })
    }

    /// The bucket that needs the reducer most, if it does so at least this much.
    pub(super) fn most_urgent(&mut self, least: Urgency) -> Option<&mut Bucket> {
        let waiting = self.by_id.values_mut().filter_map(|bucket| Some((bucket.urgency()?, bucket)));
        let wanted = waiting.filter(|(urgency, _)| *urgency <= least);
        let (_, bucket) =
            wanted.min_by_key(|(urgency, bucket)| (*urgency, bucket.attempts, bucket.queue[0].text.len()))?;
        Some(bucket)
    }
}
