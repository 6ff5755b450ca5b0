//! From a disagreement to a saved finding: counts repeats, and confirms and minimizes what is new.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use llvet_oracle::generalize;
use llvet_reducer::Limits;

use crate::comparison::Group;
use crate::corpus::SAMPLES;
use crate::judges::{Patience, UNPOISONED};
use crate::{Comparison, Corpus, Error, Finding, Judges, Outcome, Sample, Status, panics};

/// The most time that one reduction gets.
const REDUCTION_TIME: Duration = Duration::from_secs(30);
/// Reductions may overrun the end of a timed run by this much.
const GRACE: Duration = Duration::from_secs(3);
/// Further samples and LLVM's own failures wait for a later repeat while they have had this share of the time.
const OPTIONAL_SHARE: f64 = 0.1;
/// A group with more hits than this may well hide a second bug.
const COMMON: u64 = 20;
/// After this many timeouts of a group were only slow cases, ever fewer of them are looked into.
const FALSE_ALARMS: u32 = 3;

/// A case, and where it came from.
pub(super) struct Suspect<'a> {
    pub(super) text: &'a [u8],
    pub(super) fault: Option<&'static str>,
    pub(super) seed_and_number: Option<(u64, u64)>,
}

#[derive(Default)]
struct Dossier {
    hits: u64,
    /// Whether it is saved, and not as fixed.
    is_open: bool,
    is_claimed: bool,
    /// The varieties that are saved or were tried.
    varieties: HashSet<String>,
    samples: usize,
    false_alarms: u32,
}

/// The sole right to look into a group.
struct Claim {
    was_open: bool,
}

#[derive(Default)]
struct Desk {
    dossiers: HashMap<Group, Dossier>,
    optional_time: Duration,
}

pub(super) struct Investigator {
    pub(super) judges: Judges,
    pub(super) corpus: Corpus,
    pub(super) stop: Arc<AtomicBool>,
    pub(super) started: Instant,
    pub(super) time: Option<Duration>,
    pub(super) jobs: usize,
    desk: Mutex<Desk>,
}

impl Investigator {
    pub(super) fn new(judges: Judges, corpus: Corpus) -> Investigator {
        let (stop, desk) = Default::default();
        Investigator { judges, corpus, stop, started: Instant::now(), time: None, jobs: 1, desk }
    }

    /// Whether a saved finding is about these judges.
    pub(super) fn concerns(&self, finding: &Finding) -> bool {
        let same_subject = finding.sample().subject_command.as_deref() == self.judges.command();
        finding.sample().llvm_major() == Some(self.judges.llvm_major())
            && (same_subject || !finding.kind.blames_subject())
    }

    /// Notes a saved finding, so that its repeats cost nothing.
    pub(super) fn remember(&self, finding: &Finding) {
        let mut desk = self.desk();
        let dossier = desk.dossiers.entry(Group { kind: finding.kind, cause: finding.cause.clone() }).or_default();
        dossier.is_open = finding.status() != Status::Fixed;
        // A sample whose reduction was cut short leaves room for a better one.
        let minimal = finding.samples().iter().filter(|sample| sample.minimal);
        dossier.samples = minimal.clone().count();
        dossier.varieties.extend(minimal.map(|sample| sample.variety.clone()));
    }

    /// How many cases fell to each saved finding.
    pub(super) fn hits(&self) -> BTreeMap<String, u64> {
        let desk = self.desk();
        let hit = desk.dossiers.iter().filter(|(_, dossier)| dossier.is_open && dossier.hits > 0);
        hit.map(|(group, dossier)| (self.id(group), dossier.hits)).collect()
    }

    /// Looks into a comparison, and returns the finding if it has just become an open one.
    pub(super) fn examine(&self, suspect: &Suspect, comparison: &Comparison) -> Result<Option<Finding>, Error> {
        self.examine_at_most(2, suspect, comparison)
    }

    fn examine_at_most(&self, rounds: u32, suspect: &Suspect, seen: &Comparison) -> Result<Option<Finding>, Error> {
        let Some(group) = seen.group().filter(|_| rounds > 0) else { return Ok(None) };
        let Some(Claim { was_open }) = self.claim(&group, suspect, seen) else { return Ok(None) };
        let started = Instant::now();
        let fresh = self.judges.compare_one(suspect.text, Patience::Probe)?;
        let is_confirmed = fresh.group().as_ref() == Some(&group);
        let finding = if is_confirmed { self.minimize_and_save(suspect, &fresh, &group)? } else { None };

        finding.iter().for_each(|finding| self.remember(finding));
        let mut desk = self.desk();
        if was_open || !group.kind.blames_subject() {
            // Sitting out one hang must not put off all the rest.
            desk.optional_time += started.elapsed().min(Duration::from_secs(1));
        }
        let dossier = desk.dossiers.entry(group).or_default();
        dossier.is_claimed = false;
        dossier.false_alarms += u32::from(finding.is_none() && has_timeout(seen));
        drop(desk);
        // What a fresh process says is the truth, and may be another finding.
        if is_confirmed { Ok(finding.filter(|_| !was_open)) } else { self.examine_at_most(rounds - 1, suspect, &fresh) }
    }

    /// Counts a hit, and claims the group if the case is worth the time.
    fn claim(&self, group: &Group, suspect: &Suspect, seen: &Comparison) -> Option<Claim> {
        let mut desk = self.desk();
        let allowance = self.started.elapsed().mul_f64(OPTIONAL_SHARE * self.jobs as f64);
        let has_time = desk.optional_time <= allowance && !self.is_over();
        let dossier = desk.dossiers.entry(group.clone()).or_default();
        dossier.hits += 1;
        let is_wanted = !dossier.is_claimed
            && match dossier.is_open {
                true => {
                    has_time && self.wants_sample(dossier, group) && dossier.varieties.insert(variety(suspect, seen))
                }
                false => self.wants_finding(dossier, group, has_time),
            };
        dossier.is_claimed |= is_wanted;
        is_wanted.then_some(Claim { was_open: dossier.is_open })
    }

    fn wants_sample(&self, dossier: &Dossier, group: &Group) -> bool {
        let room = if group.kind.blames_subject() { SAMPLES } else { 1 };
        // While a command is under test, time is better spent on new groups.
        let is_affordable = self.judges.are_fast() || dossier.hits > COMMON;
        is_affordable && dossier.samples < room && dossier.varieties.len() < 2 * room
    }

    fn wants_finding(&self, dossier: &Dossier, group: &Group, has_time: bool) -> bool {
        // A counted run postpones nothing, so that its findings do not depend on how it was sharded.
        let is_affordable = has_time || group.kind.blames_subject() || self.time.is_none();
        is_affordable && (dossier.false_alarms < FALSE_ALARMS || dossier.hits.is_power_of_two())
    }

    fn minimize_and_save(
        &self,
        suspect: &Suspect,
        target: &Comparison,
        group: &Group,
    ) -> Result<Option<Finding>, Error> {
        let left = self.time.map(|time| time.saturating_add(GRACE).saturating_sub(self.started.elapsed()));
        let mut limits = Limits::default();
        limits.time = Some(left.map_or(REDUCTION_TIME, |left| left.min(REDUCTION_TIME)));
        limits.stop = Arc::clone(&self.stop);
        let stopped = || self.stop.load(Ordering::Relaxed);
        // A bug in the reducer must not cost the finding.
        let reduction = panics::catch(|| self.judges.minimize(suspect.text, target, &limits)).ok().transpose()?;
        // The reducer's judges were long-lived and impatient, so its result may not hold up.
        let candidates = reduction.iter().map(|it| (&it.text[..], it.finished)).chain([(suspect.text, false)]);
        for (text, minimal) in candidates {
            let answers = self.judges.compare_one(text, if stopped() { Patience::Probe } else { Patience::Full })?;
            if answers.group().as_ref() == Some(group) {
                return self.save(suspect, text, minimal, answers, variety(suspect, target));
            }
        }
        Ok(None)
    }

    /// Saves a case as it is, if its answers make it a finding.
    pub(super) fn save(
        &self,
        suspect: &Suspect,
        minimized: &[u8],
        minimal: bool,
        answers: Comparison,
        variety: String,
    ) -> Result<Option<Finding>, Error> {
        let Some(group) = answers.group() else { return Ok(None) };
        let (oracle, blames_subject) = (self.judges.oracle(), group.kind.blames_subject());
        let output = if answers.llvm.verdict == Outcome::Invalid { oracle.output(minimized)? } else { String::new() };
        let sample = Sample {
            minimized: minimized.to_vec(),
            original: suspect.text.to_vec(),
            answers,
            llvm_version: oracle.version().unwrap_or_default().to_owned(),
            llvm_output: crate::report::excerpt(&output),
            subject_command: self.judges.command().filter(|_| blames_subject).map(str::to_owned),
            seed: suspect.seed_and_number.map(|(seed, _)| seed),
            case: suspect.seed_and_number.map(|(_, number)| number),
            fault: suspect.fault.map(str::to_owned),
            minimal,
            flags: self.judges.flags(!blames_subject),
            reproduce: String::new(),
            variety,
            promoted: 0,
        };
        self.corpus.record(Finding::new(self.id(&group), group, sample)).map(Some)
    }

    /// Whether the run has been stopped, or its time is up.
    pub(super) fn is_over(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    fn id(&self, group: &Group) -> String {
        group.id(self.judges.llvm_major(), self.judges.command().is_some())
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().expect(UNPOISONED)
    }
}

fn has_timeout(comparison: &Comparison) -> bool {
    comparison.llvm.timed_out() || comparison.subject.timed_out()
}

/// What may tell two bugs in one group apart: the fault that was planted, and the wording on both sides.
fn variety(suspect: &Suspect, Comparison { subject, llvm }: &Comparison) -> String {
    let traits = format!("{:?} {} {}", suspect.fault, generalize(&subject.message), generalize(&llvm.message));
    blake3::hash(traits.as_bytes()).to_hex()[..8].to_owned()
}
