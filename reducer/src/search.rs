//! Runs the passes to a fixed point, each on ever smaller runs of its edits.
//!
//! Most candidates fail. So a batch holds those that would be tried in turn if all did, and whatever follows the first
//! success is thrown away. The result is then the same for batches of any size.

use std::num::NonZero;
use std::ops::Range;
use std::time::Instant;

use llvet_ir::{Module, Version};
use rustc_hash::FxHashSet;

use crate::picker::Picker;
use crate::reduction::{Limits, Predicate, Reduction, fingerprint};
use crate::{passes, repair, text, undefined};

/// Token passes try every position, which on a readable module is only worth it once it is this small.
const POLISH_BYTES: usize = 6000;

#[derive(Clone, Copy)]
enum Pass {
    Structure(passes::Pass),
    Text(text::Pass),
    /// Its edits overlap, so each is tried alone.
    Polish(text::Pass),
}

/// The next edits to try: `run` of them from `start`, among the `offered` of a pass.
#[derive(Clone, Copy)]
struct Position {
    pass: usize,
    offered: usize,
    run: usize,
    start: usize,
}

/// A state of the input.
struct Candidate {
    text: Vec<u8>,
    /// The text as a module, if that is what it was printed from.
    module: Option<Module>,
    size: Size,
}

/// Every step lowers this. Bytes come last, since a stand-in can be longer than what it stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Size {
    lines: usize,
    undefined: usize,
    bytes: usize,
}

impl Candidate {
    fn new(text: Vec<u8>, module: Option<Module>) -> Candidate {
        let size = Size {
            lines: count_lines(&text),
            undefined: module.as_ref().map_or(0, undefined::count),
            bytes: text.len(),
        };
        Candidate { text, module, size }
    }
}

pub(crate) struct Search<'a> {
    best: Candidate,
    version: Version,
    batch_size: NonZero<usize>,
    first_interesting: Predicate<'a>,
    tried: FxHashSet<u64>,
    tests: usize,
    started: Instant,
    limits: &'a Limits,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        text: &[u8],
        version: Version,
        limits: &'a Limits,
        batch_size: NonZero<usize>,
        first_interesting: Predicate<'a>,
    ) -> Search<'a> {
        let best = Candidate::new(text.to_vec(), None);
        let tried = FxHashSet::from_iter([fingerprint(text)]);
        Search { best, version, batch_size, first_interesting, tried, tests: 0, started: Instant::now(), limits }
    }

    pub(crate) fn run(mut self) -> Reduction {
        while !self.must_end() && self.round() {}
        Reduction { finished: !self.must_end(), text: self.best.text, tests: self.tests }
    }

    /// Runs the cheapest family of passes that makes progress, if any does.
    fn round(&mut self) -> bool {
        if self.best.module.is_none() {
            self.try_printing();
        }
        let polish = text::FINE.iter().copied().map(Pass::Polish);
        if self.best.module.is_some() {
            let is_small = self.best.text.len() <= POLISH_BYTES;
            self.run_each(passes::COARSE.iter().chain(passes::FINE).copied().map(Pass::Structure))
                || (is_small && self.run_each(polish))
        } else {
            self.run_each(text::COARSE.iter().copied().map(Pass::Text)) || self.run_each(polish)
        }
    }

    fn try_printing(&mut self) {
        let Some(printed) = self.read(&self.best.text).map(|module| module.print()) else { return };
        let Some(module) = self.read(&printed) else { return };
        let is_unchanged = printed == self.best.text;
        if is_unchanged || (!self.tried.contains(&fingerprint(&printed)) && self.test(&[&printed]).is_some()) {
            self.best = Candidate::new(printed, Some(module));
        }
    }

    /// Tries all the edits of each pass at once, then halves of them, and so on down to single ones.
    fn run_each(&mut self, passes: impl Iterator<Item = Pass>) -> bool {
        let passes: Vec<Pass> = passes.collect();
        let mut next = self.enter(&passes, 0);
        let mut progress = false;
        loop {
            let mut batch: Vec<(Position, Candidate)> = Vec::new();
            while batch.len() < self.batch_size.get()
                && !self.must_end()
                && let Some(at) = next
            {
                let candidate = self.candidate(passes[at.pass], at.start..at.start + at.run);
                batch.extend(candidate.filter(|new| batch.iter().all(|it| it.1.text != new.text)).map(|new| (at, new)));
                next = self.settle(&passes, Position { start: at.start + at.run, ..at });
            }
            if batch.is_empty() {
                return progress;
            }
            if let Some(first) = self.test(&batch.iter().map(|it| &it.1.text[..]).collect::<Vec<_>>()) {
                let (at, best) = batch.swap_remove(first);
                self.best = best;
                let offered = self.count(passes[at.pass]);
                next = self.settle(&passes, Position { offered, ..at });
                progress = true;
            }
        }
    }

    /// The first position in the passes from `first` on.
    fn enter(&mut self, passes: &[Pass], first: usize) -> Option<Position> {
        (first..passes.len()).find_map(|pass| {
            let offered = self.count(passes[pass]);
            let run = if matches!(passes[pass], Pass::Polish(_)) { 1 } else { offered };
            (offered > 0).then_some(Position { pass, offered, run, start: 0 })
        })
    }

    /// `at` itself, or if that is past the last edit, the start of the next sweep.
    fn settle(&mut self, passes: &[Pass], at: Position) -> Option<Position> {
        if at.start < at.offered {
            Some(at)
        } else if at.run > 1 && at.offered > 0 {
            Some(Position { run: at.run.min(at.offered).div_ceil(2), start: 0, ..at })
        } else {
            self.enter(passes, at.pass + 1)
        }
    }

    fn count(&mut self, pass: Pass) -> usize {
        let mut picker = Picker::new(0..0);
        match pass {
            _ if self.must_end() => {}
            Pass::Structure(pass) => drop(self.on_module(|module| pass(module, &mut picker))),
            Pass::Text(pass) | Pass::Polish(pass) => drop(pass(&self.best.text, &mut picker)),
        }
        picker.offered()
    }

    /// What some edits of a pass make of the best so far, if that is new and smaller.
    fn candidate(&mut self, pass: Pass, chosen: Range<usize>) -> Option<Candidate> {
        let mut picker = Picker::new(chosen);
        let is_readable = self.best.module.is_some();
        let text = match pass {
            Pass::Structure(pass) => self.on_module(|module| {
                repair::after(module, |module| pass(module, &mut picker));
                module.print()
            })?,
            // A module that was readable stays readable, and in the printer's layout.
            Pass::Polish(pass) if is_readable => {
                llvet_ir::read(&pass(&self.best.text, &mut picker), self.version).ok()?.print()
            }
            Pass::Text(pass) | Pass::Polish(pass) => pass(&self.best.text, &mut picker),
        };
        if count_lines(&text) > self.best.size.lines || self.tried.contains(&fingerprint(&text)) {
            return None;
        }
        let module = if is_readable { Some(self.read(&text)?) } else { None };
        Some(Candidate::new(text, module)).filter(|candidate| candidate.size < self.best.size)
    }

    /// Runs `edit` on the module and undoes it.
    fn on_module<T>(&mut self, edit: impl FnOnce(&mut Module) -> T) -> Option<T> {
        let module = self.best.module.as_mut()?;
        let checkpoint = module.checkpoint();
        let result = edit(module);
        module.rollback(checkpoint);
        Some(result)
    }

    fn read(&self, text: &[u8]) -> Option<Module> {
        let mut module = llvet_ir::read(text, self.version).ok()?;
        repair::unpin_nodes(&mut module);
        Some(module)
    }

    /// The texts after the first interesting one do not count as tried.
    fn test(&mut self, texts: &[&[u8]]) -> Option<usize> {
        let first = (self.first_interesting)(texts);
        let tried = &texts[..first.map_or(texts.len(), |first| first + 1)];
        self.tried.extend(tried.iter().copied().map(fingerprint));
        self.tests += tried.len();
        first
    }

    fn must_end(&self) -> bool {
        self.limits.are_reached(self.started)
    }
}

fn count_lines(text: &[u8]) -> usize {
    text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).count()
}
