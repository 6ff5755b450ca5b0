//! Runs the passes to a fixed point, each on ever smaller runs of its edits.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use llvet_ir::{Module, Version};
use rustc_hash::FxHashSet;

use crate::picker::Picker;
use crate::{Limits, Reduction, passes, repair, text};

/// Token passes try every position, which on a readable module is only worth it once it is this small.
const POLISH_BYTES: usize = 6000;

#[derive(Clone, Copy)]
enum Pass {
    Structure(passes::Pass),
    Text(text::Pass),
}

pub(crate) struct Search<'a> {
    best: Vec<u8>,
    /// `best` as a module, if that is what it was printed from.
    module: Option<Module>,
    version: Version,
    interesting: &'a mut dyn FnMut(&[u8]) -> bool,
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
        interesting: &'a mut dyn FnMut(&[u8]) -> bool,
    ) -> Search<'a> {
        let tried = FxHashSet::from_iter([fingerprint(text)]);
        Search {
            best: text.to_vec(),
            module: None,
            version,
            interesting,
            tried,
            tests: 0,
            started: Instant::now(),
            limits,
        }
    }

    pub(crate) fn run(mut self) -> Reduction {
        while !self.must_end() && self.round() {}
        Reduction { finished: !self.must_end(), text: self.best, tests: self.tests }
    }

    /// Runs the cheapest family of passes that makes progress, if any does.
    fn round(&mut self) -> bool {
        if self.module.is_none() {
            self.try_printing();
        }
        if self.module.is_some() {
            let is_small = self.best.len() <= POLISH_BYTES;
            self.run_each(passes::COARSE.iter().copied().map(Pass::Structure))
                | self.run_each(passes::FINE.iter().copied().map(Pass::Structure))
                || (is_small && self.polish())
        } else {
            self.run_each(text::COARSE.iter().copied().map(Pass::Text)) || self.polish()
        }
    }

    fn try_printing(&mut self) {
        let Some(printed) = self.read(&self.best).map(|module| module.print()) else { return };
        let Some(module) = self.read(&printed) else { return };
        if printed == self.best || self.test(&printed) {
            (self.best, self.module) = (printed, Some(module));
        }
    }

    fn run_each(&mut self, passes: impl Iterator<Item = Pass>) -> bool {
        passes.fold(false, |progress, pass| self.halve(pass) | progress)
    }

    /// These passes offer edits that overlap, so each edit is tried alone.
    fn polish(&mut self) -> bool {
        text::FINE.iter().fold(false, |progress, &pass| self.sweep(Pass::Text(pass), 1) | progress)
    }

    /// Tries all the edits of a pass at once, then halves of them, and so on down to single ones.
    fn halve(&mut self, pass: Pass) -> bool {
        let mut run = self.count(pass);
        let mut progress = false;
        while run > 0 {
            progress |= self.sweep(pass, run);
            run = if run == 1 { 0 } else { run.min(self.count(pass)).div_ceil(2) };
        }
        progress
    }

    fn sweep(&mut self, pass: Pass, run: usize) -> bool {
        let (mut start, mut count, mut progress) = (0, self.count(pass), false);
        while start < count && !self.must_end() {
            if self.attempt(pass, start..start + run) {
                (count, progress) = (self.count(pass), true);
            } else {
                start += run;
            }
        }
        progress
    }

    fn count(&mut self, pass: Pass) -> usize {
        let mut picker = Picker::new(0..0);
        match pass {
            _ if self.must_end() => {}
            Pass::Structure(pass) => drop(self.on_module(|module| pass(module, &mut picker))),
            Pass::Text(pass) => drop(pass(&self.best, &mut picker)),
        }
        picker.offered()
    }

    fn attempt(&mut self, pass: Pass, chosen: Range<usize>) -> bool {
        let mut picker = Picker::new(chosen);
        let candidate = match pass {
            Pass::Structure(pass) => self.on_module(|module| {
                repair::after(module, |module| pass(module, &mut picker));
                module.print()
            }),
            Pass::Text(pass) if self.module.is_none() => Some(pass(&self.best, &mut picker)),
            // A module that was readable stays readable, and in the printer's layout.
            Pass::Text(pass) => llvet_ir::read(&pass(&self.best, &mut picker), self.version).ok().map(|m| m.print()),
        };
        let Some(candidate) = candidate.filter(|candidate| size(candidate) < size(&self.best)) else { return false };
        let module = self.module.as_ref().map(|_| self.read(&candidate));
        if matches!(module, Some(None)) || !self.test(&candidate) {
            return false;
        }
        (self.best, self.module) = (candidate, module.flatten());
        true
    }

    /// Runs `edit` on the module and undoes it.
    fn on_module<T>(&mut self, edit: impl FnOnce(&mut Module) -> T) -> Option<T> {
        let module = self.module.as_mut()?;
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

    fn test(&mut self, candidate: &[u8]) -> bool {
        let is_new = self.tried.insert(fingerprint(candidate));
        self.tests += usize::from(is_new);
        is_new && (self.interesting)(candidate)
    }

    fn must_end(&self) -> bool {
        self.limits.stop.load(Relaxed) || self.limits.time.is_some_and(|time| self.started.elapsed() >= time)
    }
}

/// Lines count before bytes: replacing an instruction by `poison` can make the text longer.
fn size(text: &[u8]) -> (usize, usize) {
    (text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).count(), text.len())
}

fn fingerprint(text: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    hasher.finish()
}
