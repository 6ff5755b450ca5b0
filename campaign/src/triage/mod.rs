//! From a disagreement to a saved finding.
//!
//! A job only puts a disagreement in its bucket; the first of a kind is also confirmed and saved as it is. Minimizing
//! the smallest case of each bucket, and regrouping what that shows, is work for another thread.

mod buckets;
mod hit;
mod reduce;

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use self::buckets::Buckets;
pub(crate) use self::buckets::Urgency;
use self::hit::Hit;
pub(crate) use self::hit::Origin;
use crate::corpus::SAMPLES;
use crate::error::unless_interrupted;
use crate::judges::Confirmation;
use crate::needs::Needs;
use crate::replay::{belongs_to, replay_one};
use crate::report::lines_to_check;
use crate::signature::Signature;
use crate::{Comparison, Corpus, Error, Finding, Judges, Kind, Omissions, Outcome, Sample, Status, lock, panics};

pub(crate) struct Triage {
    pub(crate) judges: Judges,
    pub(crate) corpus: Corpus,
    /// Kills whatever the judges are doing.
    pub(crate) abort: Arc<AtomicBool>,
    buckets: Mutex<Buckets>,
    /// Held while a case of the signature is confirmed, so that its repeats wait for the outcome.
    confirming: Mutex<HashMap<Signature, Arc<Mutex<()>>>>,
    omissions: Mutex<Omissions>,
    /// The findings that have become open since this was last emptied.
    opened: Mutex<Vec<Finding>>,
    /// What was skipped or cannot be had, since this was last emptied.
    warnings: Mutex<Vec<String>>,
}

impl Triage {
    pub(crate) fn new(judges: Judges, corpus: Corpus) -> Triage {
        Triage {
            judges,
            corpus,
            abort: Arc::default(),
            buckets: Mutex::default(),
            confirming: Mutex::default(),
            omissions: Mutex::default(),
            opened: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    /// Whether a saved finding is about these judges.
    pub(crate) fn concerns(&self, finding: &Finding) -> bool {
        finding.sample().llvm_major() == Some(self.judges.llvm_major())
            && belongs_to(finding, self.judges.subject_name())
    }

    /// Brings a saved finding up to date and notes it. LLVM's failures are slow to replay, and seldom fail a run.
    pub(crate) fn replay(&self, finding: Finding) -> Result<(), Error> {
        if finding.kind.blames_subject() || self.judges.setup.is_failed_by(&finding) {
            let replayed = replay_one(&self.corpus, &self.judges, finding, self.judges.subject_name(), &self.abort)?;
            self.remember(&replayed.finding, &replayed.reproducing);
        } else {
            self.remember_unchecked(&finding);
        }
        Ok(())
    }

    /// Notes a saved finding as it was saved.
    pub(crate) fn remember_unchecked(&self, finding: &Finding) {
        let waiting = finding.samples().iter().filter(|sample| !sample.minimal && finding.status() != Status::Fixed);
        self.remember(finding, &waiting.map(|sample| (sample.clone(), sample.answers.clone())).collect::<Vec<_>>());
    }

    /// Notes a saved finding, so that its repeats cost nothing. `answers` are those on its samples that reproduce.
    fn remember(&self, finding: &Finding, answers: &[(Sample, Comparison)]) {
        if finding.status() != Status::Fixed {
            self.note_gap(finding.sample());
        }
        let mut buckets = lock(&self.buckets);
        buckets.update(finding.signature(), finding.clone());
        for (sample, comparison) in answers {
            let origin = Origin {
                seed_and_number: sample.seed.zip(sample.case),
                fault: sample.fault.clone(),
                original: Some(sample.original.clone()),
            };
            let Some(hit) = self.hit(&sample.minimized, comparison.clone(), origin, sample.unstable) else { continue };
            // The subject may word it otherwise by now, and format 1 grouped otherwise. But a mark is never stretched
            // over what may be a new bug.
            let is_same =
                finding.status() != Status::Known || (sample.needs.is_none() && hit.signature.kind == finding.kind);
            let bucket =
                buckets.update(if is_same { hit.signature.clone() } else { finding.signature() }, finding.clone());
            if sample.minimal {
                bucket.needs.push(Needs::of_minimal(&hit.text, comparison, self.judges.dialect()));
            } else if !bucket.is_minimized() {
                bucket.offer(hit);
            }
        }
    }

    fn note_gap(&self, sample: &Sample) {
        if let (Some(stage), Some(rule)) = (&sample.answers.stage, &sample.explained_by) {
            self.judges.stages.note_gap(stage, rule);
        }
    }

    fn hit(&self, text: &[u8], comparison: Comparison, origin: Origin, is_unstable: bool) -> Option<Hit> {
        let mut signature = self.judges.signature(text, &comparison)?;
        let blames_subject = signature.kind.blames_subject();
        if is_unstable && blames_subject {
            signature.cause.insert_str(0, "unstable: ");
        }
        let needs =
            if blames_subject { Needs::at_most(text, &comparison, self.judges.dialect()) } else { Needs::default() };
        Some(Hit { text: text.to_vec(), comparison, origin, signature, needs, is_unstable })
    }

    /// Counts a case for its finding if the judges disagree on it, and saves that finding if it is not open yet.
    pub(crate) fn examine(
        &self,
        text: &[u8],
        comparison: &Comparison,
        origin: impl Fn() -> Origin,
    ) -> Result<(), Error> {
        if comparison.kind().is_some()
            && let Some(hit) = self.hit(text, comparison.clone(), origin(), false)
        {
            self.examine_hit(hit)?;
        }
        Ok(())
    }

    fn examine_hit(&self, hit: Hit) -> Result<(), Error> {
        let Some(hit) = lock(&self.buckets).place(hit) else { return Ok(()) };
        let turn = Arc::clone(lock(&self.confirming).entry(hit.signature.clone()).or_default());
        let _turn = lock(&turn);
        let Some(Hit { text, comparison: seen, origin, signature, .. }) = lock(&self.buckets).place(hit) else {
            return Ok(());
        };
        let (comparison, is_unstable) = match unless_interrupted(self.judges.confirm(&text, &seen, &self.abort))? {
            Some(Confirmation::Stable(fresh)) => {
                lock(&self.omissions).slow += u64::from(fresh.kind().is_none());
                (fresh, false)
            }
            Some(Confirmation::Unstable(blame)) => {
                lock(&self.omissions).unstable += 1;
                (blame, true)
            }
            // The run is over. The next one's replay settles whether this is real.
            None if signature.kind.blames_subject() && !seen.subject.timed_out() => (seen, false),
            None => {
                lock(&self.omissions).unconfirmed += 1;
                return Ok(());
            }
        };
        let Some(confirmed) = self.hit(&text, comparison, origin, is_unstable) else { return Ok(()) };
        let Some(unplaced) = lock(&self.buckets).place(confirmed) else { return Ok(()) };
        self.open_finding(unplaced)
    }

    fn open_finding(&self, hit: Hit) -> Result<(), Error> {
        let buckets = lock(&self.buckets);
        let fixed = buckets.fixed_for(&hit).map(|it| it.finding.id.clone());
        let has_mark = buckets.has_mark(&hit.signature);
        drop(buckets);
        let (id, is_provisional) = match (fixed, hit.exact_needs().filter(|_| !hit.is_unstable)) {
            (Some(id), _) => (id, false),
            (_, Some(needs)) => (self.id(&hit.signature, Some(&needs.to_string())), false),
            _ if hit.is_told_by_needs() || has_mark => {
                (self.id(&hit.signature, Some(&format!("provisional #{}", blake3::hash(&hit.text)))), true)
            }
            _ => (self.id(&hit.signature, None), false),
        };
        let mut finding = Finding::new(id, hit.signature.clone(), self.sample(&hit, hit.exact_needs(), false)?);
        finding.is_provisional = is_provisional;
        let finding = self.corpus.record(finding)?;
        if !is_provisional {
            lock(&self.opened).push(finding.clone());
        }
        let mut buckets = lock(&self.buckets);
        let bucket = buckets.update(hit.signature.clone(), finding);
        bucket.hits += 1;
        bucket.offer(hit);
        Ok(())
    }

    fn id(&self, signature: &Signature, detail: Option<&str>) -> String {
        signature.id(self.judges.llvm_major(), self.judges.subject_name(), detail)
    }

    fn sample(&self, hit: &Hit, needs: Option<Needs>, minimal: bool) -> Result<Sample, Error> {
        let oracle = self.judges.oracle();
        let subject = &self.judges.subject;
        let blames_subject = hit.signature.kind.blames_subject();
        let output =
            if hit.comparison.llvm.verdict == Outcome::Invalid { oracle.output(&hit.text)? } else { String::new() };
        let mut flags = self.judges.setup.oracle_flags(self.judges.dialect());
        if blames_subject {
            flags.extend(subject.flags());
        }
        let mut explained_by = None;
        if let Some(stage) = &hit.comparison.stage {
            flags.extend(["--then".to_owned(), stage.to_string()]);
            if minimal && !blames_subject {
                // A run that is being stopped still saves the sample whole.
                let rules = self.judges.forbidding_rules(&hit.text, &AtomicBool::new(false))?;
                explained_by = rules.first().map(ToString::to_string);
            }
        }
        let sample = Sample {
            explained_by,
            minimized: hit.text.clone(),
            original: hit.origin.original.clone().unwrap_or_else(|| hit.text.clone()),
            answers: hit.comparison.clone(),
            llvm_version: oracle.version().unwrap_or_default().to_owned(),
            llvm_output: lines_to_check(&output),
            subject_command: self.judges.subject_name().filter(|_| blames_subject).map(str::to_owned),
            seed: hit.origin.seed_and_number.map(|(seed, _)| seed),
            case: hit.origin.seed_and_number.map(|(_, number)| number),
            fault: hit.origin.fault.clone(),
            minimal,
            unstable: hit.is_unstable,
            variety: blake3::hash(format!("{needs:?}").as_bytes()).to_hex()[..8].to_owned(),
            needs,
            program: subject.program(),
            flags,
            reproduce: String::new(),
            promoted: 0,
        };
        self.note_gap(&sample);
        Ok(sample)
    }

    /// Saves what a run has in memory alone: the smallest cases that the reducer did not get to, and each finding that
    /// it has hit while another process closed or deleted it.
    pub(crate) fn flush(&self) -> Result<(), Error> {
        let mut buckets = lock(&self.buckets);
        for bucket in buckets.by_id.values_mut().filter(|it| it.hits > 0 && it.finding.kind != Kind::LlvmFailed) {
            let is_saved = |hit: &&Hit| bucket.finding.samples().iter().any(|sample| sample.minimized == hit.text);
            let waiting = bucket.queue.iter().take(if bucket.is_minimized() { 0 } else { SAMPLES - 1 });
            let waiting = waiting.filter(|hit| !is_saved(hit)).map(|hit| self.sample(hit, hit.exact_needs(), false));
            let mut samples = waiting.collect::<Result<Vec<_>, _>>()?;
            if !self.corpus.read(&bucket.finding.id).is_ok_and(|saved| saved.status() != Status::Fixed) {
                samples.extend_from_slice(bucket.finding.samples());
            }
            if !samples.is_empty() {
                self.corpus.record(Finding { samples, ..bucket.finding.clone() })?;
            }
        }
        Ok(())
    }

    /// How many cases fell to each finding.
    pub(crate) fn hits(&self) -> BTreeMap<String, u64> {
        let buckets = lock(&self.buckets);
        buckets.by_id.iter().filter(|(_, it)| it.hits > 0).map(|(id, bucket)| (id.clone(), bucket.hits)).collect()
    }

    pub(crate) fn omissions(&self) -> Omissions {
        let buckets = lock(&self.buckets);
        let open = buckets.by_id.values().filter(|it| it.status != Status::Fixed && !it.finding.is_unstable());
        Omissions {
            not_minimized: open.filter(|it| !it.is_minimized()).count() as u64,
            ..lock(&self.omissions).clone()
        }
    }

    pub(crate) fn warn(&self, warning: String) {
        lock(&self.warnings).push(warning);
    }

    /// The result of a reduction. A bug in the reducer costs only that reduction, and is reported.
    pub(crate) fn guard_reducer<T>(&self, reduce: impl FnOnce() -> T) -> Option<T> {
        panics::catch(reduce).map_err(|panic| self.warn(format!("a bug in the reducer: {panic}"))).ok()
    }

    pub(crate) fn take_warnings(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.warnings))
    }

    pub(crate) fn take_opened(&self) -> Vec<Finding> {
        std::mem::take(&mut lock(&self.opened))
    }
}
