//! Minimizes the smallest case of a bucket, and regroups it by what that shows.

use std::mem;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use llvet_reducer::Limits;

use super::Triage;
use super::buckets::{Bucket, Urgency};
use super::hit::{Hit, Origin};
use crate::error::unless_interrupted;
use crate::minimize::Checked;
use crate::needs::Needs;
use crate::terms::Terms;
use crate::{Error, Finding, Status, lock};

/// The time for a bucket's first reduction. It doubles for the second and again for the third.
const REDUCTION_TIME: Duration = Duration::from_secs(30);

impl Triage {
    /// Works on the bucket that needs the reducer most, if any does so this much, and says whether one did.
    pub(crate) fn minimize_next(&self, least: Urgency) -> Result<bool, Error> {
        let mut buckets = lock(&self.buckets);
        let Some(bucket) = buckets.most_urgent(least) else { return Ok(false) };
        let mut limits = Limits::default();
        limits.time = Some(REDUCTION_TIME * (1 << bucket.attempts.min(2)));
        limits.stop = Arc::clone(&self.abort);
        bucket.is_being_reduced = true;
        bucket.attempts += 1;
        let mut hit = bucket.queue.remove(0);
        let finding = bucket.finding.clone();
        let is_first = !bucket.is_minimized();
        drop(buckets);

        self.shorten_pipeline(&mut hit)?;
        let minimize = || self.judges.minimize_checked(&hit.text, &hit.comparison, &limits, NonZero::<usize>::MIN);
        if let Some(checked) = self.guard_reducer(minimize) {
            let Checked { reduction, holds, was_misled, breakdown } = checked;
            if let Some(error) = breakdown {
                return Err(error);
            }
            let origin =
                Origin { original: hit.origin.original.clone().or(Some(hit.text.clone())), ..hit.origin.clone() };
            let reduced = Hit { text: reduction.text, origin, ..hit };
            match (reduction.finished, holds) {
                (true, true) => self.settle(&finding, reduced)?,
                (_, false) if was_misled && is_first => self.give_up(&finding, reduced)?,
                _ if is_first => self.save_progress(&finding, reduced)?,
                _ => {}
            }
        }
        self.with_bucket(&finding, |bucket| bucket.is_being_reduced = false);
        Ok(true)
    }

    /// A provisional finding has no bucket once it has joined another.
    fn with_bucket(&self, finding: &Finding, change: impl FnOnce(&mut Bucket)) {
        if let Some(bucket) = lock(&self.buckets).by_id.get_mut(&finding.id) {
            change(bucket);
        }
    }

    fn shorten_pipeline(&self, hit: &mut Hit) -> Result<(), Error> {
        let shorter = unless_interrupted(self.judges.minimize_pipeline(&hit.text, &hit.comparison, &self.abort))?;
        if let Some(comparison) = shorter {
            hit.comparison = comparison;
        }
        Ok(())
    }

    fn add_sample(&self, finding: &Finding, hit: &Hit, needs: Option<Needs>, minimal: bool) -> Result<(), Error> {
        let samples = vec![self.sample(hit, needs, minimal)?];
        let saved = self.corpus.record(Finding { samples, ..finding.clone() })?;
        lock(&self.buckets).update(hit.signature.clone(), saved);
        Ok(())
    }

    /// Keeps what a reduction had gained when its time ran out, for the next to go on from.
    fn save_progress(&self, finding: &Finding, reduced: Hit) -> Result<(), Error> {
        self.add_sample(finding, &reduced, reduced.exact_needs(), false)?;
        self.with_bucket(finding, |bucket| bucket.offer(reduced));
        Ok(())
    }

    /// Not even the case itself has held up under the full limits.
    fn give_up(&self, finding: &Finding, hit: Hit) -> Result<(), Error> {
        // Only a finding that is still new on disk may be deleted: someone may have marked it since it was read.
        let is_new = self.corpus.read(&finding.id).map_or(finding.status(), |saved| saved.status()) == Status::New;
        if !(hit.comparison.llvm.timed_out() && is_new) {
            lock(&self.omissions).unstable += 1;
            return self.add_sample(finding, &Hit { is_unstable: true, ..hit }, None, false);
        }
        // LLVM was only slow. The bucket stays, so that its like is counted and not looked into again.
        lock(&self.omissions).slow += 1;
        self.with_bucket(finding, Bucket::retire);
        self.corpus.remove(&finding.id)
    }

    /// Saves a minimal case, and looks again at those that were waiting with it.
    fn settle(&self, finding: &Finding, mut minimal: Hit) -> Result<(), Error> {
        self.shorten_pipeline(&mut minimal)?;
        // Its messages name other values than those of the original.
        let terms = Terms::quick(&self.abort).through(&minimal.comparison.stage);
        let answers = unless_interrupted(self.judges.compare_one(&minimal.text, terms))?;
        if let Some(answers) = answers
            && answers.kind() == Some(minimal.signature.kind)
        {
            minimal.comparison = answers;
        }
        let needs = Needs::of_minimal(&minimal.text, &minimal.comparison, self.judges.dialect());
        // Someone may have marked it since, and then knows it by its id.
        let is_marked = self.corpus.read(&finding.id).is_ok_and(|saved| saved.status() == Status::Known);
        let home = if finding.is_provisional && !is_marked {
            self.regroup(finding, &minimal, needs)?
        } else {
            let settled = Finding { is_provisional: false, ..finding.clone() };
            self.add_sample(&settled, &minimal, Some(needs), true)?;
            settled.id
        };
        let mut buckets = lock(&self.buckets);
        let Some(bucket) = buckets.by_id.get_mut(&finding.id) else { return Ok(()) };
        let waiting = mem::take(&mut bucket.queue);
        let hits = mem::take(&mut bucket.hits).saturating_sub(waiting.len() as u64);
        if home != finding.id {
            buckets.by_id.remove(&finding.id);
        }
        if let Some(bucket) = buckets.by_id.get_mut(&home) {
            bucket.hits += hits;
        }
        drop(buckets);
        for hit in waiting {
            self.examine_hit(hit)?;
        }
        // Until now it held the only copy of the cases that were waiting.
        if home != finding.id { self.corpus.remove(&finding.id) } else { Ok(()) }
    }

    /// Makes a provisional finding's minimal case a sample of the finding that it shows, and returns that one's id.
    fn regroup(&self, provisional: &Finding, minimal: &Hit, needs: Needs) -> Result<String, Error> {
        let matching =
            lock(&self.buckets).matching(&minimal.signature, &needs).map(|it| (it.finding.id.clone(), it.status));
        let is_open = matching.as_ref().is_some_and(|(_, status)| *status != Status::Fixed);
        let id = matching.map_or_else(|| self.id(&minimal.signature, Some(&needs.to_string())), |(id, _)| id);
        let mut finding = Finding::new(id, minimal.signature.clone(), self.sample(minimal, Some(needs.clone()), true)?);
        finding.absorbed.insert(provisional.id.clone());
        let finding = self.corpus.record(finding)?;
        if !is_open {
            lock(&self.opened).push(finding.clone());
        }
        let mut buckets = lock(&self.buckets);
        let bucket = buckets.update(minimal.signature.clone(), finding);
        // The sample itself may not have been among the few that are kept.
        bucket.needs.push(needs);
        Ok(bucket.finding.id.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::Relaxed;

    use super::*;
    use crate::{Answer, Corpus, Judges, Outcome, Request, Setup, Subject};

    /// Refuses `mul`. It runs on the caller's thread, so a panic of it unwinds through the reducer.
    #[derive(Debug, Default)]
    struct Brittle {
        is_broken: AtomicBool,
    }

    impl Subject for Brittle {
        fn name(&self) -> &str {
            "brittle"
        }

        fn judge(&self, texts: &[&[u8]], _: &Request) -> Result<Vec<Answer>, Error> {
            assert!(!self.is_broken.load(Relaxed), "broken");
            let judge = |text: &&[u8]| match String::from_utf8_lossy(text).contains("mul") {
                true => Answer::new(Outcome::Invalid, "multiplication is not supported here"),
                false => Answer::new(Outcome::Valid, ""),
            };
            Ok(texts.iter().map(judge).collect())
        }
    }

    #[test]
    fn a_panic_in_a_reduction_is_reported_and_the_finding_stays() {
        let subject = Arc::new(Brittle::default());
        let setup = Setup { own_subject: Some(subject.clone()), ..Setup::default() };
        let folder = tempfile::tempdir().unwrap();
        let triage = Triage::new(Judges::open(&setup).unwrap(), Corpus::open(folder.path()).unwrap());
        let text = b"@g = global i8 0\ndefine i8 @f(i8 %a) {\n  %b = mul i8 %a, 3\n  ret i8 %b\n}\n";
        triage.examine(text, &triage.judges.compare(text).unwrap(), Origin::default).unwrap();

        subject.is_broken.store(true, Relaxed);
        assert!(triage.minimize_next(Urgency::Required).unwrap());
        let warnings = triage.take_warnings();
        assert_eq!(warnings.len(), 1);
        assert!(warnings[0].starts_with("a bug in the reducer: panic at reduce.rs:"), "{warnings:?}");
        assert_eq!(triage.corpus.contents().unwrap().findings[0].sample().minimized, text);
    }
}
