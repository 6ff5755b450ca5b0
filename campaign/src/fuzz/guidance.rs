//! Keeps the cases that reach something new, minimizes them, and weighs them for mutation.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex};

use llvet_oracle::{Coverage, Stage};
use llvet_reducer::Limits;

use crate::corpus::{Key, Seeds, Unreached};
use crate::signature::llvm_cause;
use crate::terms::Terms;
use crate::{Answer, Comparison, Error, Judges, Outcome, lock};

/// A larger case is too slow to mutate.
const LARGEST_SEED: usize = 16 << 10;
/// No more messages are kept than this in one run, in case some message echoes its input.
const MESSAGES: usize = 20_000;
/// The report lists this many functions.
const FUNCTIONS_LISTED: usize = 300;

/// The longer a run takes to reach a key, the rarer it is: a seed has the weight of the last row that any of its
/// keys took this many cases to reach.
const WEIGHTS: [(u64, u64); 4] = [(0, 1), (2_000, 3), (20_000, 8), (200_000, 16)];
/// A seed is new for this many cases after it is found, and then has a multiple of its weight.
const NEW_FOR_CASES: u64 = 30_000;
const NEW_SEED_FACTOR: u64 = 4;

pub(super) struct Guidance {
    /// Nothing if only messages and rules guide the run.
    coverage: Option<Coverage>,
    /// Blocks lie elsewhere in each build of LLVM.
    library: Key,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    seeds: Seeds,
    is_unsaved: bool,
    cases: u64,
    blocks: usize,
    /// For each key, the number of cases after which this run reached it, and whether the corpus lacked it.
    reached: HashMap<Key, (u64, bool)>,
    /// The seeds that are not minimized, with their keys: the most promising last.
    to_minimize: Vec<(Arc<[u8]>, Vec<Key>)>,
    given_to_minimize: HashSet<Arc<[u8]>>,
}

impl Guidance {
    pub(super) fn new(judges: &Judges, coverage: Option<Coverage>, seeds: Seeds) -> Guidance {
        let name = judges.oracle().name();
        let library = Key::of(format!("{:?} {:?}", judges.oracle().version(), name.rsplit('/').next()));
        let offsets = coverage.as_ref().map_or(&[][..], Coverage::offsets);
        let blocks = offsets.iter().filter(|&&offset| seeds.contains(library.at(offset))).count();
        Guidance { coverage, library, state: Mutex::new(State { seeds, blocks, ..State::default() }) }
    }

    fn offsets(&self) -> &[u32] {
        self.coverage.as_ref().map_or(&[], Coverage::offsets)
    }

    fn block_key(&self, block: u32) -> Key {
        self.library.at(self.offsets()[block as usize])
    }

    /// The keys of the blocks that were reported, of LLVM's message, and of the rules that fired.
    fn keys(&self, llvm: &Answer, rules: &[&str]) -> Vec<Key> {
        // The reader's messages quote the module, so mutants of a mutant would each seem new. Blocks tell them apart.
        let is_telling = llvm.details.stage == Some(Stage::Verifier) || self.coverage.is_none();
        let message = (llvm.verdict == Outcome::Invalid && is_telling).then(|| Key::of(llvm_cause(llvm)));
        let is_alone = rules.len() == 1 && llvm.verdict == Outcome::Invalid;
        let rules = rules.iter().map(|rule| Key::of(format!("{rule} {is_alone}")));
        llvm.details.blocks.iter().map(|&block| self.block_key(block)).chain(message).chain(rules).collect()
    }

    /// Makes a seed of a case if it is the first to reach something.
    pub(super) fn observe(&self, judges: &Judges, text: &[u8], Comparison { llvm, rules, .. }: &Comparison) {
        // The mutants of a case that fails LLVM would mostly fail it too, and each failure is slow.
        if text.len() > LARGEST_SEED || llvm.verdict == Outcome::Failed || llvm.details.was_slow {
            return;
        }
        let (keys, blocks) = (self.keys(llvm, rules), &llvm.details.blocks);
        let state = &mut *lock(&self.state);
        state.cases += 1;
        let has_room = state.reached.len() < MESSAGES + self.offsets().len();
        let mut new = Vec::new();
        for (index, key) in keys.into_iter().enumerate().filter(|(index, _)| has_room || *index < blocks.len()) {
            state.reached.entry(key).or_insert_with(|| {
                let is_new = !state.seeds.contains(key);
                new.extend(is_new.then_some(key));
                state.blocks += usize::from(is_new && index < blocks.len());
                (state.cases, is_new)
            });
        }
        if !new.is_empty() {
            state.seeds.offer(text, false, new);
            state.is_unsaved = true;
        }
        if !blocks.is_empty() {
            judges.oracle().lift(blocks);
        }
    }

    /// Each seed with its weight. This also lines up the seeds that are to be minimized.
    pub(super) fn weigh(&self) -> Vec<(u64, Arc<[u8]>)> {
        let state = &mut *lock(&self.state);
        let weight_of_key = |key: &Key| {
            let (cases, is_new) = state.reached.get(key).copied().unwrap_or((state.cases, false));
            let weight = WEIGHTS.iter().rfind(|(least, _)| cases >= *least).map_or(1, |(_, weight)| *weight);
            if is_new && state.cases - cases < NEW_FOR_CASES { weight * NEW_SEED_FACTOR } else { weight }
        };
        let weigh = |keys: &[Key]| keys.iter().map(weight_of_key).max().unwrap_or(1);
        let mut seeds: Vec<_> = state.seeds.list().into_iter().map(|(seed, keys)| (weigh(&keys), seed, keys)).collect();
        seeds.sort_by_key(|(weight, seed, _)| (*weight, seed.text.len()));
        let weighed = seeds.iter().map(|(weight, seed, _)| (*weight, Arc::clone(&seed.text))).collect();
        let waiting =
            seeds.into_iter().filter(|it| !it.1.is_minimized && !state.given_to_minimize.contains(&it.1.text));
        state.to_minimize = waiting.map(|(_, seed, keys)| (Arc::clone(&seed.text), keys)).collect();
        weighed
    }

    /// Shrinks one seed while it reaches what it is kept for, and says whether there was one.
    pub(super) fn minimize_next(&self, judges: &Judges, limits: &Limits) -> Result<bool, Error> {
        let mut state = lock(&self.state);
        let Some((text, keys)) = state.to_minimize.pop() else { return Ok(false) };
        state.given_to_minimize.insert(Arc::clone(&text));
        drop(state);
        let block = |key: &Key| Some(self.offsets().binary_search(&key.offset_from(self.library)).ok()? as u32);
        let watch: Vec<u32> = keys.iter().filter_map(block).collect();
        let reaches = |text: &[u8], needs_rules: bool| -> Result<HashSet<Key>, Error> {
            let llvm = judges.ask_llvm_through(text, Terms { watch: &watch, ..Terms::quick(&limits.stop) })?.llvm;
            let rules = if needs_rules { judges.rules_broken_by(&[text], &limits.stop)?.remove(0) } else { Vec::new() };
            Ok(self.keys(&llvm, &rules).into_iter().filter(|_| llvm.verdict != Outcome::Failed).collect())
        };
        let (by_llvm, by_both) = (reaches(&text, false)?, reaches(&text, true)?);
        // A block may depend on where things lie in memory. It is then given up, though it stays claimed.
        let is_steady = |key: &&Key| by_both.contains(key) && (by_llvm.contains(key) || block(key).is_none());
        let wanted: Vec<Key> = keys.iter().filter(is_steady).copied().collect();
        let needs_rules = wanted.iter().any(|key| !by_llvm.contains(key));
        let is_valid = judges.ask_llvm(&[&text], Terms::quick(&limits.stop))?[0].verdict == Outcome::Valid;
        let reduction = llvet_reducer::reduce(&text, judges.dialect(), limits, |candidate| {
            // Faults planted in a valid seed are not hidden behind one that it has already.
            reaches(candidate, needs_rules).is_ok_and(|reached| wanted.iter().all(|key| reached.contains(key)))
                && (!is_valid || is_accepted(judges, candidate, limits))
        });
        let (ours, of_another_build): (Vec<Key>, _) =
            keys.iter().partition(|it| block(it).is_some() || wanted.contains(it));
        let mut state = lock(&self.state);
        state.seeds.offer(&reduction.text, true, ours);
        state.seeds.offer(&text, true, of_another_build);
        state.given_to_minimize.remove(&text);
        state.is_unsaved = true;
        Ok(true)
    }

    /// All the seeds, if any has changed since this was last asked.
    pub(super) fn take_unsaved(&self) -> Seeds {
        let mut state = lock(&self.state);
        if std::mem::take(&mut state.is_unsaved) { state.seeds.clone() } else { Seeds::default() }
    }

    /// How many blocks the seeds run, and how many are watched.
    pub(super) fn blocks(&self) -> (usize, usize) {
        (lock(&self.state).blocks, self.offsets().len())
    }

    pub(super) fn seed_count(&self) -> usize {
        lock(&self.state).seeds.list().len()
    }

    /// The functions with the most blocks that no seed runs.
    pub(super) fn unreached(&self) -> Vec<Unreached> {
        let (state, mut counts) = (lock(&self.state), BTreeMap::<_, (usize, usize)>::new());
        for (name, blocks) in self.coverage.iter().flat_map(Coverage::functions) {
            let (unreached, total) = counts.entry(name).or_default();
            *total += blocks.len();
            *unreached += blocks.filter(|&block| !state.seeds.contains(self.block_key(block))).count();
        }
        let row = |(name, (unreached, blocks)): (&str, _)| Unreached { function: name.to_owned(), unreached, blocks };
        let mut rows: Vec<Unreached> = counts.into_iter().map(row).filter(|row| row.unreached > 0).collect();
        rows.sort_by_key(|row| Reverse(row.unreached));
        rows.truncate(FUNCTIONS_LISTED);
        rows
    }
}

fn is_accepted(judges: &Judges, text: &[u8], limits: &Limits) -> bool {
    judges.ask_llvm(&[text], Terms::quick(&limits.stop)).is_ok_and(|answers| answers[0].verdict == Outcome::Valid)
}
