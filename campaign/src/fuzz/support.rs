//! Learns which features a subject lacks, from nothing but its verdicts on valid modules.
//!
//! Each feature is taken to get a module refused with some chance of its own (a noisy-OR model), and the chances are
//! fitted by expectation maximization. So a feature is not blamed for the company that it keeps.

use std::collections::VecDeque;

use llvet_generator::{Feature, Features};

/// How many verdicts are remembered, beside those on probes.
const REMEMBERED: usize = 4000;
const FITTING_ROUNDS: usize = 40;
/// A feature is lacking if it gets more than this share of modules refused.
const LACKING: f64 = 0.5;
/// The share that the fitting starts from.
const FIRST_GUESS: f64 = 0.1;
/// A feature needs no more probes once its share is below the first of these, or above the second in more than a few
/// modules.
const SURELY_READ: f64 = 0.25;
const SURELY_LACKING: f64 = 0.7;
const FEW_SIGHTINGS: usize = 3;

/// The first probes use every feature. A subject that accepts this many of them needs no others.
const FIRST_PROBES: usize = 24;
const ACCEPTS_ENOUGH: usize = 20;
/// In each later round, a feature that is not yet settled gets this many probes.
const PROBES_PER_ROUND: usize = 3;
const PROBING_ROUNDS: usize = 4;

/// The features of a valid module, and whether the subject accepted it.
pub(super) type Observation = (Features, bool);

#[derive(Debug, Default)]
pub(super) struct Support {
    probes: Vec<Observation>,
    rounds: usize,
    cases: VecDeque<Observation>,
}

/// What is known of one feature.
#[derive(Clone, Copy, Default)]
struct Estimate {
    /// The chance that it gets a module refused.
    refusal: f64,
    seen: usize,
}

impl Support {
    /// The features of each probe of the next round. There are none once enough is known.
    pub(super) fn next_probes(&self, allowed: Features) -> Vec<Features> {
        let accepted = self.probes.iter().take(FIRST_PROBES).filter(|(_, accepted)| *accepted).count();
        if self.rounds == 0 {
            return vec![allowed; FIRST_PROBES];
        } else if accepted >= ACCEPTS_ENOUGH || self.rounds > PROBING_ROUNDS {
            return Vec::new();
        }
        let estimates = self.fit();
        let lacking = self.lacking();
        let is_read = |feature: Feature| self.probes.iter().any(|&(used, accepted)| accepted && used.contains(feature));
        let is_sure = |feature: Feature| {
            let Estimate { refusal, seen } = estimates[feature as usize];
            // The first probes hold so many features that they settle only those of a module that was accepted.
            if is_read(feature) {
                refusal < SURELY_READ
            } else {
                self.rounds > 1 && seen > FEW_SIGHTINGS && refusal > SURELY_LACKING
            }
        };
        let is_reachable = |feature: Feature| self.rounds == 1 || (feature.needs() & lacking).is_empty();
        // Some features show only beside others, so later rounds add those that the subject is known to read.
        let read: Features = allowed.iter().filter(|&it| self.rounds > 2 && is_read(it) && is_sure(it)).collect();
        let unsettled = allowed.iter().filter(|&feature| !is_sure(feature) && is_reachable(feature));
        unsettled.flat_map(|feature| [read | feature.with_needs(); PROBES_PER_ROUND]).collect()
    }

    pub(super) fn end_round(&mut self, observations: impl IntoIterator<Item = Observation>) {
        self.probes.extend(observations);
        self.rounds += 1;
    }

    /// Whether it has refused any valid module, without which there is nothing to learn.
    pub(super) fn has_refused(&self) -> bool {
        !self.cases.is_empty() || self.probes.iter().any(|(_, accepted)| !accepted)
    }

    pub(super) fn observe(&mut self, observation: Observation) {
        if self.cases.len() == REMEMBERED {
            self.cases.pop_front();
        }
        self.cases.push_back(observation);
    }

    /// The features that the subject lacks, without those that merely need one of them.
    pub(super) fn lacking(&self) -> Features {
        let estimates = self.fit();
        let refused: Features = Feature::all().filter(|&it| estimates[it as usize].refusal > LACKING).collect();
        refused.iter().filter(|feature| (feature.needs() & refused).is_empty()).collect()
    }

    fn fit(&self) -> Vec<Estimate> {
        let observations = || self.probes.iter().chain(&self.cases);
        // The last estimate is for what every module has.
        let core = Feature::all().count();
        let parts = |used: Features| used.iter().map(|feature| feature as usize).chain([core]);
        let mut estimates = vec![Estimate { refusal: FIRST_GUESS, seen: 0 }; core + 1];
        for part in observations().flat_map(|&(used, _)| parts(used)) {
            estimates[part].seen += 1;
        }
        for _ in 0..FITTING_ROUNDS {
            let mut blame = vec![0.0; core + 1];
            for &(used, _) in observations().filter(|(_, accepted)| !accepted) {
                let refusal = 1.0 - parts(used).map(|part| 1.0 - estimates[part].refusal).product::<f64>();
                for part in parts(used) {
                    blame[part] += estimates[part].refusal / refusal.max(f64::EPSILON);
                }
            }
            // One module that is taken as accepted keeps a single refusal from condemning a feature.
            for (it, blame) in estimates.iter_mut().zip(blame) {
                it.refusal = blame / (it.seen + 1) as f64;
            }
        }
        estimates
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probing_finds_what_is_lacking_and_blames_nothing_else() {
        let lacks: Features = ["vectors", "metadata", "atomics"].into_iter().filter_map(Feature::named).collect();
        let mut support = Support::default();
        while let probes @ [_, ..] = &support.next_probes(Features::ALL)[..] {
            support.end_round(probes.iter().map(|&used| (used, (used & lacks).is_empty())));
        }
        assert_eq!(support.lacking(), lacks);
    }

    #[test]
    fn a_subject_that_reads_everything_is_probed_once() {
        let mut support = Support::default();
        support.end_round(support.next_probes(Features::ALL).into_iter().map(|used| (used, true)));
        assert_eq!((support.next_probes(Features::ALL), support.lacking()), (Vec::new(), Features::NONE));
    }
}
