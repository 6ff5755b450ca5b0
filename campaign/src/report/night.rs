//! The runs that make up one night, and whether any of them is missing.

use std::collections::{BTreeMap, BTreeSet};

use crate::corpus::Ending;
use crate::{Corpus, Error, Finding, Run};

/// Runs that started this many milliseconds before the latest count as the same night.
const NIGHT: u64 = 12 * 60 * 60 * 1000;

/// A damaged record may claim any number of shards. No more than this many are looked for.
const MOST_SHARDS: u64 = 1 << 16;

/// The runs that a report is about.
#[derive(Debug)]
#[non_exhaustive]
pub struct Night {
    /// Oldest first.
    pub(super) runs: Vec<Run>,
    /// Their sum.
    pub(super) total: Run,
    /// When each night with the same judges started, and how many blocks of LLVM had been run by its end.
    pub(super) history: Vec<(u64, usize)>,
    /// The runs and shards that are missing, failed or were cut short.
    pub problems: Vec<String>,
}

impl Night {
    /// The runs of the latest judges that started within 12 hours of the latest run. If that is a shard, all of its
    /// fellows are expected.
    ///
    /// # Errors
    /// If the corpus cannot be read.
    pub fn latest(corpus: &Corpus) -> Result<Night, Error> {
        let (runs, damaged) = corpus.runs()?;
        let last = runs.last().cloned().unwrap_or_default();
        let (_, shards) = shard_of(&last);
        let is_fellow = |run: &Run| shards > 1 && run.seed == last.seed && shard_of(run).1 == shards;
        let belongs = |run: &Run| last.started.saturating_sub(run.started) < NIGHT || is_fellow(run);
        Ok(Night::new(runs, &damaged, &last, belongs, (!last.shard.is_empty()).then_some((last.seed, shards))))
    }

    /// The runs of `seed`, of which each of `shards` is expected. So a night that left no record at all is not taken
    /// for the one before.
    ///
    /// # Errors
    /// If the corpus cannot be read.
    pub fn of(corpus: &Corpus, seed: u64, shards: u64) -> Result<Night, Error> {
        let (runs, damaged) = corpus.runs()?;
        let last = runs.iter().rfind(|run| run.seed == seed).cloned().unwrap_or_default();
        Ok(Night::new(runs, &damaged, &last, |run| run.seed == seed, Some((seed, shards))))
    }

    /// Whether a finding fails the night. A failure of LLVM does so if any of its runs had `--fail-on llvm`.
    pub fn is_failed_by(&self, finding: &Finding) -> bool {
        finding.fails_campaign() || (self.total.fail_on_llvm && finding.is_untriaged())
    }

    fn new(
        mut runs: Vec<Run>,
        damaged: &[Error],
        last: &Run,
        belongs: impl Fn(&Run) -> bool,
        expected: Option<(u64, u64)>,
    ) -> Night {
        runs.retain(|run| run.dialect == last.dialect && run.subject_command == last.subject_command);
        let mut history = Vec::<(u64, usize)>::new();
        for run in runs.iter().filter(|run| run.blocks_watched > 0 && run.llvm_version == last.llvm_version) {
            match history.last_mut().filter(|(started, _)| run.started.saturating_sub(*started) < NIGHT) {
                Some((_, blocks)) => *blocks = run.blocks.max(*blocks),
                None => history.push((run.started, run.blocks)),
            }
        }
        runs.retain(belongs);
        let Run { started, dialect, llvm_version, subject_command, .. } = last.clone();
        let mut total = Run { started, dialect, llvm_version, subject_command, ..Run::default() };
        for run in &runs {
            total.absorb(run);
        }
        let mut problems = expected.map(|(seed, shards)| shard_problems(&runs, seed, shards)).unwrap_or_default();
        problems.extend(damaged.iter().map(|damage| format!("a run's record is damaged: {damage}")));
        Night { runs, total, history, problems }
    }

    /// Such as `shards 0, 2 of 3 of seed 7`.
    pub(super) fn describe_shards(&self) -> String {
        let mut by_seed = BTreeMap::<_, BTreeSet<u64>>::new();
        for run in &self.runs {
            let (index, count) = shard_of(run);
            by_seed.entry((run.seed, count)).or_default().insert(index);
        }
        let describe = |((seed, count), shards): ((u64, u64), BTreeSet<u64>)| match count {
            1 => format!("seed {seed}"),
            _ => {
                format!("shard{} {} of {count} of seed {seed}", if shards.len() == 1 { "" } else { "s" }, list(shards))
            }
        };
        by_seed.into_iter().map(describe).collect::<Vec<_>>().join("; ")
    }
}

fn list(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}

fn shard_of(run: &Run) -> (u64, u64) {
    let numbers = run.shard.split_once('/').and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers.unwrap_or((0, 1))
}

fn shard_problems(runs: &[Run], seed: u64, shards: u64) -> Vec<String> {
    let mut missing = Vec::new();
    let mut problems = Vec::new();
    for index in 0..shards.min(MOST_SHARDS) {
        let name = if shards == 1 { format!("the run of seed {seed}") } else { format!("shard {index}/{shards}") };
        // A scheduler may have started it again.
        match runs.iter().rfind(|run| run.seed == seed && shard_of(run) == (index, shards)).map(|run| &run.ending) {
            None => missing.push(index),
            Some(Ending::Failed(why)) => problems.push(format!("{name} failed: {why}")),
            Some(Ending::Unfinished) => problems.push(format!("{name} was killed, or is still running")),
            // Ctrl-C is how a run by hand ends.
            Some(Ending::Stopped) if shards > 1 => problems.push(format!("{name} was stopped before its end")),
            Some(Ending::Stopped | Ending::Finished) => {}
        }
    }
    if !missing.is_empty() {
        problems.push(format!("missing {} of {shards} shards: {}", missing.len(), list(missing)));
    }
    problems
}
