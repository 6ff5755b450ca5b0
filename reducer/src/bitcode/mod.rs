//! Shrinks bitcode: as a module while writing that again keeps the predicate, else by records, else by words.

mod records;

use std::num::NonZero;
use std::time::Instant;

use llvet_ir::Version;
use llvet_ir::bitcode::{Tree, as_text, assemble, is_bitcode};
use rustc_hash::FxHashSet;

use crate::picker::Picker;
use crate::reduction::{Limits, Predicate, Reduction, fingerprint};
use crate::search;

struct Search<'a> {
    best: Vec<u8>,
    version: Version,
    first_interesting: Predicate<'a>,
    tried: FxHashSet<u64>,
    tests: usize,
    started: Instant,
    limits: &'a Limits,
}

pub(crate) fn reduce(
    file: &[u8],
    version: Version,
    limits: &Limits,
    batch_size: NonZero<usize>,
    first_interesting: Predicate,
) -> Reduction {
    let tried = FxHashSet::default();
    let started = Instant::now();
    let mut search = Search { best: file.to_vec(), version, first_interesting, tried, tests: 0, started, limits };
    while !search.by_structure(batch_size) && (search.by_records() || search.by_words()) {}
    if search.best.len() > file.len() {
        search.best = file.to_vec();
    }
    Reduction { finished: !search.must_end(), tests: search.tests, text: search.best }
}

impl Search<'_> {
    /// Says whether the fault lies in the module. Nothing is then gained by tampering with its records.
    fn by_structure(&mut self, batch_size: NonZero<usize>) -> bool {
        let version = self.version;
        let mut limits = self.limits.clone();
        let Some(text) = as_text(&self.best, version).map(Vec::from) else { return false };
        if !assemble(&text, version).is_some_and(|file| file == self.best || self.offer(file)) {
            return false;
        }
        limits.time = limits.time.map(|time| time.saturating_sub(self.started.elapsed()));
        search::Search::new(&text, version, &limits, batch_size, &mut |texts| self.offer_texts(texts)).run();
        true
    }

    /// Makes the bitcode of the first interesting text the best, and gives its place.
    fn offer_texts(&mut self, texts: &[&[u8]]) -> Option<usize> {
        let assembled = |(place, text): (usize, &&[u8])| Some((place, assemble(text, self.version)?));
        let mut files: Vec<(usize, Vec<u8>)> = texts.iter().enumerate().filter_map(assembled).collect();
        // Texts that differ only in what bitcode does not keep are one file.
        let same = files.iter().position(|file| file.1 == self.best);
        let batch: Vec<&[u8]> = files[..same.unwrap_or(files.len())].iter().map(|file| &file.1[..]).collect();
        self.tests += batch.len();
        let first = if batch.is_empty() { None } else { (self.first_interesting)(&batch) };
        let (place, file) = files.swap_remove(first.or(same)?);
        self.best = file;
        Some(place)
    }

    fn by_records(&mut self) -> bool {
        let Ok(mut tree) = Tree::read(&self.best) else { return false };
        // A fault in an abbreviation or in an offset does not survive this.
        let plain = tree.to_bitcode();
        if plain != self.best && !self.offer(plain) {
            return false;
        }
        records::PASSES.iter().fold(false, |progress, pass| self.halve(&mut tree, pass, Tree::to_bitcode) | progress)
    }

    /// The last resort. A word that is removed leaves the lengths of the blocks wrong, so it may be cleared instead.
    fn by_words(&mut self) -> bool {
        let mut file = self.best.clone();
        let remove = |file: &mut Vec<u8>, picker: &mut Picker| {
            *file = file.chunks(4).filter(|_| !picker.take()).flatten().copied().collect();
        };
        let clear = |file: &mut Vec<u8>, picker: &mut Picker| {
            file.chunks_mut(4).filter(|word| word.iter().any(|&it| it != 0) && picker.take()).for_each(|it| it.fill(0));
        };
        // What is a tree is left one, or the two kinds of pass could undo each other for ever.
        let is_plain = Tree::read(&file).is_ok_and(|tree| tree.to_bitcode() == file);
        !is_plain && self.halve(&mut file, remove, Vec::clone) | self.halve(&mut file, clear, Vec::clone)
    }

    /// Tries all the edits of a pass at once, then halves of them, and so on down to single ones.
    fn halve<T: Clone>(&mut self, state: &mut T, pass: impl Fn(&mut T, &mut Picker), write: fn(&T) -> Vec<u8>) -> bool {
        let edit = |state: &T, chosen| {
            let mut edited = state.clone();
            let mut picker = Picker::new(chosen);
            pass(&mut edited, &mut picker);
            (edited, picker.offered())
        };
        let mut run = edit(state, 0..0).1;
        let mut progress = false;
        while run > 0 {
            let mut start = 0;
            while !self.must_end()
                && let (edited, offered) = edit(state, start..start + run)
                && start < offered
            {
                match self.offer(write(&edited)) {
                    true => (*state, progress) = (edited, true),
                    false => start += run,
                }
            }
            run = if run == 1 { 0 } else { run.div_ceil(2) };
        }
        progress
    }

    /// Makes a candidate the best, if it is new and interesting.
    fn offer(&mut self, candidate: Vec<u8>) -> bool {
        let is_other = is_bitcode(&candidate) && candidate != self.best;
        let is_new = is_other && !self.must_end() && self.tried.insert(fingerprint(&candidate));
        self.tests += usize::from(is_new);
        let holds = is_new && (self.first_interesting)(&[&candidate]).is_some();
        if holds {
            self.best = candidate;
        }
        holds
    }

    fn must_end(&self) -> bool {
        self.limits.are_reached(self.started)
    }
}
