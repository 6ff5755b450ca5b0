//! Counts what a running campaign has judged.

use std::collections::HashSet;

use llvet_oracle::Stage;

use crate::corpus::Moment;
use crate::signature::llvm_cause;
use crate::{Comparison, Outcome, Run};

/// The most moments in a run's timeline, which keeps a long run's memory flat.
const MOMENTS: usize = 120;
/// The seconds between two moments, until the timeline is first thinned out.
const FIRST_INTERVAL: f64 = 0.5;

/// The most distinct messages that a run remembers, in case some message echoes its input.
const MESSAGES: usize = 20_000;

pub(super) struct Tally {
    pub(super) run: Run,
    /// What the subject has said of valid modules, which therefore shows no check.
    false_causes: HashSet<String>,
    seconds_between_moments: f64,
}

impl Tally {
    pub(super) fn new(run: Run) -> Tally {
        Tally { run, false_causes: HashSet::new(), seconds_between_moments: FIRST_INTERVAL }
    }

    pub(super) fn count(&mut self, comparison: &Comparison) {
        let run = &mut self.run;
        let Comparison { subject, llvm, stage, .. } = comparison;
        run.cases += 1;
        match (llvm.verdict, llvm.details.stage) {
            (Outcome::Valid, _) => run.valid += 1,
            (Outcome::Skipped, _) => run.llvm_failed += 1,
            _ if stage.is_some() => run.valid += 1,
            (_, Some(Stage::Reader)) => run.refused_by_reader += 1,
            (_, Some(Stage::Verifier)) => run.refused_by_verifier += 1,
            _ => run.llvm_failed += 1,
        }
        run.subject_given_valid += u64::from(llvm.verdict == Outcome::Valid && subject.verdict != Outcome::Skipped);
        run.subject_accepted_valid += u64::from(llvm.verdict == Outcome::Valid && subject.verdict == Outcome::Valid);
        run.omissions.subject_not_asked += u64::from(subject.verdict == Outcome::Skipped);
        run.omissions.slow += u64::from(subject.details.was_slow || llvm.details.was_slow || comparison.was_stage_slow);
        if let Some(rule) = llvm.details.undefined_by {
            *run.omissions.undefined.entry(rule.to_owned()).or_default() += 1;
        }
        run.omissions.unsupported += u64::from(comparison.unsupported.is_some());
        run.omissions.known_gaps += u64::from(comparison.is_known_gap);
        run.stage_failed += u64::from(stage.is_some() && llvm.verdict == Outcome::Failed);
        run.omissions.assumed_hangs += u64::from(subject.details.is_assumed_hang || llvm.details.is_assumed_hang);

        if llvm.verdict == Outcome::Invalid && run.messages.len() < MESSAGES {
            run.messages.insert(llvm_cause(llvm));
        }
        for &rule in &subject.details.rules {
            // Where LLVM has no verdict, a missing rule would not show either.
            let is_alone = u64::from(subject.details.rules.len() == 1 && llvm.verdict == Outcome::Invalid);
            match run.rules.get_mut(rule) {
                Some(alone) => *alone += is_alone,
                None => drop(run.rules.insert(rule.to_owned(), is_alone)),
            }
        }
    }

    /// Scores another subject on a case. `cause` is that of its refusal, and `is_readable` says whether it has all the
    /// features that the case uses.
    pub(super) fn score(
        &mut self,
        Comparison { subject, llvm, rules, .. }: &Comparison,
        cause: String,
        is_readable: bool,
    ) {
        match (subject.verdict, llvm.verdict, &rules[..]) {
            // A refusal that says nothing may be either true or false.
            (Outcome::Invalid, Outcome::Valid, _)
                if llvet_oracle::is_specific(&cause) && self.false_causes.len() < MESSAGES =>
            {
                self.false_causes.insert(cause);
            }
            (Outcome::Valid, Outcome::Invalid, [rule]) => {
                self.run.checks.entry(rule.to_string()).or_default().accepted += 1;
            }
            (Outcome::Invalid, Outcome::Invalid, [rule]) if is_readable && !self.false_causes.contains(&cause) => {
                self.run.checks.entry(rule.to_string()).or_default().refused += 1;
            }
            _ => {}
        }
    }

    /// Notes the time, and now and then a moment of the timeline.
    pub(super) fn tick(&mut self, seconds: f64, is_last: bool) {
        let run = &mut self.run;
        run.seconds = seconds;
        if is_last || seconds >= run.timeline.last().map_or(0.0, |last| last.seconds) + self.seconds_between_moments {
            run.timeline.push(Moment { seconds, cases: run.cases, messages: run.messages.len(), blocks: run.blocks });
        }
        if run.timeline.len() > MOMENTS && !is_last {
            run.timeline = run.timeline.iter().copied().step_by(2).collect();
            self.seconds_between_moments *= 2.0;
        }
    }
}
