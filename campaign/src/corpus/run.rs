//! The record of one campaign: how much it tried, and how deep it got.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use llvet_ir::Version;
use llvet_verifier::Rule;
use serde::{Deserialize, Serialize};

use super::Corpus;
use super::files::{Writer, create_untracked, is_hex, names_in, read_json, to_json};
use crate::Error;
use crate::error::At;

/// The most run records that are kept.
const KEPT_RUNS: usize = 256;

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
    /// The command under test, unless it was our verifier.
    pub subject_command: Option<String>,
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
    /// The distinct messages that it drew from LLVM, without their particulars.
    pub messages: BTreeSet<String>,
    /// For each rule of ours that fired, in how many cases it was the only one.
    pub rules: BTreeMap<String, u64>,
    /// How many cases fell to each finding.
    pub hits: BTreeMap<String, u64>,
    pub(crate) timeline: Vec<Moment>,
}

/// How far a run had got.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Moment {
    pub(crate) seconds: f64,
    pub(crate) cases: u64,
    pub(crate) messages: usize,
}

impl Run {
    /// The rules that the run could have tested: none if the subject was a command.
    pub fn rules_in_force(&self) -> impl Iterator<Item = Rule> {
        let dialect = Version::from_major(self.dialect).filter(|_| self.subject_command.is_none());
        Rule::all().filter(move |rule| !rule.is_strict() && dialect.is_some_and(|it| rule.versions().contains(it)))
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
        format!("{:015}-{}.json", self.started, &blake3::hash(identity.as_bytes()).to_hex()[..8])
    }

    /// Adds the counts of another run.
    pub(crate) fn absorb(&mut self, other: &Run) {
        self.seconds += other.seconds;
        self.cases += other.cases;
        self.valid += other.valid;
        self.refused_by_reader += other.refused_by_reader;
        self.refused_by_verifier += other.refused_by_verifier;
        self.llvm_failed += other.llvm_failed;
        self.messages.extend(other.messages.iter().cloned());
        for (ours, theirs) in [(&mut self.rules, &other.rules), (&mut self.hits, &other.hits)] {
            theirs.iter().for_each(|(name, count)| *ours.entry(name.clone()).or_default() += count);
        }
    }
}

/// The names of the records in a folder, oldest first. Files that we did not write are none of our business.
fn records_in(folder: &Path) -> Result<Vec<String>, Error> {
    let is_record = |name: &String| {
        let parts = name.strip_suffix(".json").and_then(|stem| stem.split_once('-'));
        parts.is_some_and(|(started, hash)| is_hex(started, 15) && is_hex(hash, 8))
    };
    Ok(names_in(folder)?.into_iter().filter(is_record).collect())
}

impl Corpus {
    /// The run records, oldest first. They only feed reports, so a damaged one is left out.
    pub(crate) fn runs(&self) -> Result<Vec<Run>, Error> {
        let folder = self.root.join("runs");
        let runs = records_in(&folder)?.into_iter().map(|name| read_json(&folder.join(name)));
        runs.filter(|run| !matches!(run, Err(Error::Io { .. }))).collect()
    }

    /// Keeps the later state of a run, and then the latest runs.
    pub(crate) fn save_run(&self, run: &Run) -> Result<(), Error> {
        let (writer, folder) = (Writer::lock(&self.root)?, self.root.join("runs"));
        create_untracked(&folder)?;
        let path = folder.join(run.file_name());
        if !read_json(&path).is_ok_and(|old: Run| old.seconds >= run.seconds) {
            writer.write_lazily(&path, &to_json(run))?;
        }
        records_in(&folder)?
            .iter()
            .rev()
            .skip(KEPT_RUNS)
            .try_for_each(|name| fs::remove_file(folder.join(name)))
            .at(&folder)
    }
}
