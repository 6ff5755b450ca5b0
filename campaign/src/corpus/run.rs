//! The record of one campaign: how much it tried, and how deep it got.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use llvet_ir::Version;
use llvet_verifier::Rule;
use serde::{Deserialize, Serialize};

use super::Corpus;
use super::files::{Writer, create_untracked, is_hex, names_in, read_json, to_json};
use super::omissions::Omissions;
use crate::Error;
use crate::error::At;

/// The records of this many runs are kept, and all of those that started within a day of the latest.
const KEPT_RUNS: usize = 256;
const DAY: u64 = 24 * 60 * 60 * 1000;

/// A record's name is the time of its start and a hash, with this many digits.
const TIME_DIGITS: usize = 15;
const HASH_DIGITS: usize = 8;

/// The record of one campaign, or of one shard of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Run {
    pub(crate) format: u64,
    /// When it started, in milliseconds since 1970.
    pub started: u64,
    /// Its seed.
    pub seed: u64,
    /// Its shard, as `I/N`.
    pub shard: String,
    /// The major release of its dialect.
    pub dialect: u32,
    /// The version of its oracle.
    pub llvm_version: String,
    /// The name or command of the subject, unless it was our verifier.
    pub subject_command: Option<String>,
    /// Whether a failure of LLVM failed it.
    pub(crate) fail_on_llvm: bool,
    pub(crate) ending: Ending,
    /// How long it ran.
    pub seconds: f64,
    /// How many cases it judged.
    pub cases: u64,
    /// How many of them LLVM accepted.
    pub valid: u64,
    /// How many of them LLVM's reader refused.
    pub refused_by_reader: u64,
    /// How many of them LLVM's verifier refused.
    pub refused_by_verifier: u64,
    /// How many of them LLVM gave no verdict on.
    pub llvm_failed: u64,
    /// How many of those that it accepted it then failed on, in a later stage.
    pub stage_failed: u64,
    /// LLVM's distinct messages, without their particulars.
    pub messages: BTreeSet<String>,
    /// For each rule of ours that fired, in how many cases it was the only one.
    pub rules: BTreeMap<String, u64>,
    /// How many cases fell to each finding.
    pub hits: BTreeMap<String, u64>,
    /// How many valid cases the subject was given.
    pub subject_given_valid: u64,
    /// How many of them it accepted.
    pub subject_accepted_valid: u64,
    /// The features that the subject refuses in valid modules.
    pub subject_lacks: BTreeSet<String>,
    /// How many more valid modules were judged to learn that.
    pub probes: u64,
    /// What was not judged in the ordinary way.
    pub omissions: Omissions,
    /// How many blocks of LLVM it or the corpus's seeds have run.
    pub blocks: usize,
    /// How many blocks of LLVM it watched. With none, only messages guided it.
    pub blocks_watched: usize,
    /// How many seeds the corpus had at its end.
    pub seeds: usize,
    /// The functions of LLVM with the most blocks that nothing has run.
    pub(crate) unreached: Vec<Unreached>,
    /// For each rule of ours, what another subject made of the cases that break it alone.
    pub(crate) checks: BTreeMap<String, Check>,
    pub(crate) timeline: Vec<Moment>,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ending {
    /// Its time was up, or its cases were done. Format 1 recorded no other ending.
    #[default]
    Finished,
    /// It is still running, or was killed.
    Unfinished,
    /// A signal stopped it.
    Stopped,
    Failed(String),
}

/// How many of the cases that break one rule a subject refused, and how many it accepted.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Check {
    pub(crate) refused: u64,
    pub(crate) accepted: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Unreached {
    pub(crate) function: String,
    pub(crate) unreached: usize,
    pub(crate) blocks: usize,
}

/// How far a run had got.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Moment {
    pub(crate) seconds: f64,
    pub(crate) cases: u64,
    pub(crate) messages: usize,
    pub(crate) blocks: usize,
}

impl Run {
    /// The rules that the run could have tested: none unless the subject was our verifier.
    pub fn rules_in_force(&self) -> impl Iterator<Item = Rule> {
        self.llvms_checks().filter(|_| self.subject_command.is_none())
    }

    /// The rules that LLVM enforces in the run's dialect.
    pub(crate) fn llvms_checks(&self) -> impl Iterator<Item = Rule> + use<> {
        let dialect = Version::from_major(self.dialect);
        Rule::all().filter(move |rule| !rule.is_strict() && dialect.is_some_and(|it| rule.versions().contains(it)))
    }

    /// The share of the valid cases that the subject accepted, from 0 to 1. With none, it is 1.
    pub fn subject_accepts_valid(&self) -> f64 {
        if self.subject_given_valid == 0 {
            1.0
        } else {
            self.subject_accepted_valid as f64 / self.subject_given_valid as f64
        }
    }

    /// The option that keeps what the subject lacks out of a run, if it lacks anything.
    pub fn without_option(&self) -> Option<String> {
        let names: Vec<&str> = self.subject_lacks.iter().map(String::as_str).collect();
        (!names.is_empty()).then(|| format!("--without {}", names.join(",")))
    }

    /// The rules that were never the only error in a case. Their loss would have gone unnoticed.
    pub fn unproven_rules(&self) -> impl Iterator<Item = Rule> {
        self.rules_in_force().filter(|rule| self.rules.get(rule.id()).is_none_or(|&alone| alone == 0))
    }

    /// A count as a percentage of the cases.
    pub fn share(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.cases.max(1) as f64
    }

    /// Names sort by age.
    pub(crate) fn file_name(&self) -> String {
        let identity = format!("{} {} {} {:?}", self.seed, self.shard, self.dialect, self.subject_command);
        format!("{:0TIME_DIGITS$}-{}.json", self.started, &blake3::hash(identity.as_bytes()).to_hex()[..HASH_DIGITS])
    }

    /// Adds the counts of another run.
    pub(crate) fn absorb(&mut self, other: &Run) {
        self.fail_on_llvm |= other.fail_on_llvm;
        self.seconds += other.seconds;
        self.cases += other.cases;
        self.valid += other.valid;
        self.refused_by_reader += other.refused_by_reader;
        self.refused_by_verifier += other.refused_by_verifier;
        self.llvm_failed += other.llvm_failed;
        self.stage_failed += other.stage_failed;
        self.subject_given_valid += other.subject_given_valid;
        self.subject_accepted_valid += other.subject_accepted_valid;
        self.subject_lacks.extend(other.subject_lacks.iter().cloned());
        self.omissions.absorb(&other.omissions);
        if other.blocks >= self.blocks {
            self.blocks = other.blocks;
            self.blocks_watched = other.blocks_watched;
            self.unreached.clone_from(&other.unreached);
        }
        for (rule, theirs) in &other.checks {
            let ours = self.checks.entry(rule.clone()).or_default();
            ours.refused += theirs.refused;
            ours.accepted += theirs.accepted;
        }
        self.messages.extend(other.messages.iter().cloned());
        for (ours, theirs) in [(&mut self.rules, &other.rules), (&mut self.hits, &other.hits)] {
            for (name, count) in theirs {
                *ours.entry(name.clone()).or_default() += count;
            }
        }
    }
}

/// The names of the records in a folder, oldest first. Files that we did not write are none of our business.
fn records_in(folder: &Path) -> Result<Vec<String>, Error> {
    let is_record = |name: &String| {
        let parts = name.strip_suffix(".json").and_then(|stem| stem.split_once('-'));
        parts.is_some_and(|(started, hash)| is_hex(started, TIME_DIGITS) && is_hex(hash, HASH_DIGITS))
    };
    Ok(names_in(folder)?.into_iter().filter(is_record).collect())
}

impl Corpus {
    /// The run records, oldest first, and what is wrong with those that cannot be read.
    pub(crate) fn runs(&self) -> Result<(Vec<Run>, Vec<Error>), Error> {
        let folder = self.root.join("runs");
        let mut runs = Vec::new();
        let mut damaged = Vec::new();
        for name in records_in(&folder)? {
            match read_json(&folder.join(name)) {
                Ok(run) => runs.push(run),
                Err(newer @ Error::NewerFormat { .. }) => return Err(newer),
                Err(damage) => damaged.push(damage),
            }
        }
        Ok((runs, damaged))
    }

    /// Keeps the later state of a run, and then the latest runs.
    pub(crate) fn save_run(&self, run: &Run) -> Result<(), Error> {
        let writer = Writer::lock(&self.root)?;
        let folder = self.root.join("runs");
        create_untracked(&folder)?;
        let path = folder.join(run.file_name());
        if !read_json(&path).is_ok_and(|old: Run| old.seconds >= run.seconds) {
            writer.write(&path, &to_json(run))?;
        }
        let records = records_in(&folder)?;
        let started = |name: &String| name[..TIME_DIGITS].parse::<u64>().unwrap_or_default();
        let cutoff = records.last().map_or(0, started).saturating_sub(DAY);
        for name in records.iter().rev().skip(KEPT_RUNS).filter(|name| started(name) < cutoff) {
            fs::remove_file(folder.join(name)).at(&folder)?;
        }
        Ok(())
    }
}
