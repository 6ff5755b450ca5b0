//! Counts what a running campaign reaches, and keeps the cases that reach something new.

use std::collections::HashSet;

use llvet_oracle::Stage;

use crate::corpus::{Feedback, HASH_DIGITS, KEPT_BYTES, KEPT_CASES, Moment};
use crate::{Comparison, Outcome, Run};

/// The most moments in a run's timeline, which keeps a long run's memory flat.
const MOMENTS: usize = 120;

/// The most distinct messages that a run remembers, in case some message echoes its input.
const MESSAGES: usize = 20_000;

pub(super) struct Tally {
    pub(super) run: Run,
    /// The hashes that some kept case has drawn, in this run or an earlier one.
    covered: HashSet<String>,
    /// Cases that are kept but not yet saved.
    pub(super) unsaved: Feedback,
    seconds_between_moments: f64,
}

impl Tally {
    pub(super) fn new(run: Run, covered: HashSet<String>) -> Tally {
        Tally { run, covered, unsaved: Feedback::new(), seconds_between_moments: 0.5 }
    }

    /// Counts a case, and says whether it is kept.
    pub(super) fn count(&mut self, text: &[u8], Comparison { subject, llvm }: &Comparison) -> bool {
        let run = &mut self.run;
        run.cases += 1;
        *match (llvm.verdict, llvm.details.stage) {
            (Outcome::Valid, _) => &mut run.valid,
            (_, Some(Stage::Reader)) => &mut run.refused_by_reader,
            (_, Some(Stage::Verifier)) => &mut run.refused_by_verifier,
            _ => &mut run.llvm_failed,
        } += 1;

        let mut news = Vec::new();
        if llvm.verdict == Outcome::Invalid && run.messages.len() < MESSAGES {
            let message = llvm.cause();
            if !run.messages.contains(&message) {
                run.messages.insert(message.clone());
                news.push(message);
            }
        }
        for &rule in &subject.details.rules {
            // Where LLVM has no verdict, a missing rule would not show either.
            let is_alone = subject.details.rules.len() == 1 && llvm.verdict == Outcome::Invalid;
            let before = run.rules.get(rule).copied();
            match run.rules.get_mut(rule) {
                Some(alone) => *alone += u64::from(is_alone),
                None => drop(run.rules.insert(rule.to_owned(), u64::from(is_alone))),
            }
            if before.is_none() || (is_alone && before == Some(0)) {
                news.push(format!("{rule} {is_alone}"));
            }
        }
        // The mutants of a case that fails LLVM would mostly fail it too, and each failure is slow.
        text.len() <= KEPT_BYTES && llvm.verdict != Outcome::Failed && self.keep(text, &news)
    }

    fn keep(&mut self, text: &[u8], news: &[String]) -> bool {
        let mut is_kept = false;
        for hash in news.iter().map(|news| blake3::hash(news.as_bytes()).to_hex()[..HASH_DIGITS].to_owned()) {
            if self.covered.len() < 2 * KEPT_CASES && self.covered.insert(hash.clone()) {
                self.unsaved.insert(hash, text.to_vec());
                is_kept = true;
            }
        }
        is_kept
    }

    /// Notes the time, and now and then a moment of the timeline.
    pub(super) fn tick(&mut self, seconds: f64, is_last: bool) {
        let run = &mut self.run;
        run.seconds = seconds;
        if is_last || seconds >= run.timeline.last().map_or(0.0, |last| last.seconds) + self.seconds_between_moments {
            run.timeline.push(Moment { seconds, cases: run.cases, messages: run.messages.len() });
        }
        if run.timeline.len() > MOMENTS && !is_last {
            run.timeline = run.timeline.iter().copied().step_by(2).collect();
            self.seconds_between_moments *= 2.0;
        }
    }
}
