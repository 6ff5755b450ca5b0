//! Turns arbitrary bytes into LLVM IR: modules that are valid by construction, or broken in one place.
//!
//! ```
//! use llvet_generator::{Faults, Generator, Unstructured, Version};
//!
//! let generator = Generator::new(Version::V22, Faults::None);
//! let bytes: Vec<u8> = (0..Generator::ENTROPY).map(|index| (index * index / 7) as u8).collect();
//! let case = generator.case(&mut Unstructured::new(&bytes));
//! assert!(case.fault.is_none() && !case.text.is_empty());
//! ```
//!
//! Nothing here knows the verifier, so that the two cannot share a blind spot.

#![forbid(unsafe_code)]

mod choose;
mod edit;
mod expand;
mod grammar;
mod numbers;
mod respell;
mod seeds;
mod spelling;
mod undefined;

use std::sync::OnceLock;

pub use arbitrary::Unstructured;
pub use llvet_ir::Version;

use choose::Choose;
use expand::{Cookbook, Odds, Steering};

/// How cases are broken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Faults {
    /// Some in each way, and some not at all.
    #[default]
    All,
    /// Not at all: every case is valid.
    None,
    /// By changes meant for structures that blind edits rarely reach.
    Aimed,
    /// By general edits that know no rule.
    Blind,
}

/// A module to be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The text of a `.ll` file.
    pub text: Vec<u8>,
    /// The name of the change that was made to it, if any. A change need not make it invalid.
    pub fault: Option<&'static str>,
}

/// Makes the cases of one dialect. A case depends only on the seeds and on the bytes it is given.
pub struct Generator {
    version: Version,
    faults: Faults,
    book: Cookbook,
    odds: OnceLock<Odds>,
    built_in_seeds: Vec<Vec<u8>>,
    added_seeds: Vec<Vec<u8>>,
}

impl Generator {
    /// How many random bytes to give a case. With fewer, it ends in the simplest choices.
    pub const ENTROPY: usize = 2048;

    /// A generator with the built-in seeds.
    pub fn new(version: Version, faults: Faults) -> Generator {
        Generator {
            version,
            faults,
            book: Cookbook::new(version),
            odds: OnceLock::new(),
            built_in_seeds: seeds::built_in(version).iter().flat_map(|seed| seeds::pieces(seed, version)).collect(),
            added_seeds: Vec::new(),
        }
    }

    /// Adds a module for faults to be made in. A large one is cut down to single functions and what they need.
    ///
    /// Says whether anything was left of it.
    pub fn add_seed(&mut self, text: &[u8]) -> bool {
        let before = self.added_seeds.len();
        self.added_seeds.extend(seeds::pieces(text, self.version));
        self.added_seeds.len() > before
    }

    /// A new case: a generated module or a seed, with at most one fault.
    pub fn case(&self, u: &mut Unstructured) -> Case {
        let case = self.draw(u);
        self.defined_or_plain(case, u)
    }

    /// `case`, unless its fault risks undefined behaviour in LLVM; then a module with no fault.
    fn defined_or_plain(&self, case: Case, u: &mut Unstructured) -> Case {
        if case.fault.is_some() && undefined::is_risked(&case.text, self.version) {
            return Case { text: self.book.module(&mut Steering::Straight, u), fault: None };
        }
        case
    }

    fn draw(&self, u: &mut Unstructured) -> Case {
        // The edit's bytes are set aside first, so that a large module cannot use them up.
        let for_edit = u.bytes(u.len() / 16).unwrap_or_default();
        let for_edit = &mut Unstructured::new(for_edit);
        // In twentieths. Some modules offer no wrong turn and get a blind edit, which evens out the last two.
        let faults = match (self.faults, u.below(20)) {
            (Faults::All, 0..=1) => Faults::None,
            (Faults::All, 2..=12) => Faults::Aimed,
            (Faults::All, _) => Faults::Blind,
            (faults, _) => faults,
        };
        if faults == Faults::None {
            return Case { text: self.book.module(&mut Steering::Straight, u), fault: None };
        }
        if let Some(seed) = self.seed(faults, u) {
            return self.edit(seed, faults, for_edit);
        }
        let mut steering = match faults {
            Faults::Aimed => Steering::armed(self.odds.get_or_init(|| Odds::survey(&self.book)), u),
            _ => Steering::Straight,
        };
        let text = self.book.module(&mut steering, u);
        match steering {
            Steering::Turned(fault) => Case { text, fault: Some(fault) },
            // A module that offered no wrong turn gets an edit instead.
            _ if self.faults == Faults::All && !for_edit.one_in(4) => self.edit(&text, Faults::Blind, for_edit),
            _ => self.edit(&text, faults, for_edit),
        }
    }

    /// An existing module with one more edit: aimed if the generator makes only those, and otherwise blind.
    pub fn mutate(&self, text: &[u8], u: &mut Unstructured) -> Case {
        let case = self.edit(text, self.faults, u);
        self.defined_or_plain(case, u)
    }

    /// Most blind cases come from added seeds, if there are any, and a few from the built-in ones.
    fn seed(&self, faults: Faults, u: &mut Unstructured) -> Option<&[u8]> {
        // Few edits are aimed, and they soon exhaust a seed.
        let (added_once_in, built_in_once_in) = if faults == Faults::Aimed { (8, 32) } else { (1, 10) };
        let wants_added = u.one_in(added_once_in) && !u.one_in(4);
        let seeds = match (wants_added, u.one_in(built_in_once_in)) {
            (_, true) => &self.built_in_seeds,
            (true, _) => &self.added_seeds,
            _ => return None,
        };
        u.pick(seeds).map(Vec::as_slice)
    }

    fn edit(&self, text: &[u8], faults: Faults, u: &mut Unstructured) -> Case {
        let (edits, in_text) = if faults == Faults::Aimed { (edit::AIMED, false) } else { (edit::BLIND, u.one_in(4)) };
        let read = || llvet_ir::read(text, self.version).ok();
        let is_numbered = u.one_in(6);
        let edited = match (in_text, is_numbered) {
            // Numbered values have rules of their own in the reader, and recipes name everything.
            (true, true) => read().and_then(|module| respell::make(&edit::without_names(module).print(), u)),
            (true, false) => None,
            (false, _) => {
                read().and_then(|mut module| edit::make(edits, &mut module, u).map(|name| (module.print(), name)))
            }
        };
        match edited.or_else(|| respell::make(text, u).filter(|_| faults != Faults::Aimed)) {
            Some((text, name)) => Case { text, fault: Some(name) },
            None => Case { text: text.to_vec(), fault: None },
        }
    }
}
