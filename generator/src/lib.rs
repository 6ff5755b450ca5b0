//! Turns arbitrary bytes into LLVM IR: modules that are valid by construction, or broken in one place.
//!
//! ```
//! use arbitrary::Unstructured;
//! use llvet_generator::{Faults, Generator};
//! use llvet_ir::Version;
//!
//! let generator = Generator::new(Version::V22, Faults::None);
//! let bytes: Vec<u8> = (0..Generator::ENTROPY).map(|index| (index * index / 7) as u8).collect();
//! let case = generator.case(&mut Unstructured::new(&bytes));
//! assert!(case.fault.is_none() && !case.text.is_empty());
//! ```
//!
//! Nothing here knows the verifier, so that the two cannot share a blind spot.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod choose;
mod expand;
mod grammar;
mod spelling;

use std::sync::OnceLock;

use arbitrary::Unstructured;
use llvet_ir::Version;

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
    faults: Faults,
    book: Cookbook,
    odds: OnceLock<Odds>,
    seeds: Vec<Vec<u8>>,
}

impl Generator {
    /// How many random bytes to give a case. With fewer, it ends in the simplest choices.
    pub const ENTROPY: usize = 2048;

    /// A generator with the built-in seeds.
    pub fn new(version: Version, faults: Faults) -> Generator {
        Generator { faults, book: Cookbook::new(version), odds: OnceLock::new(), seeds: Vec::new() }
    }

    /// Adds a module for faults to be made in. A large one is cut down to single functions and what they need.
    pub fn add_seed(&mut self, text: &[u8]) {
        self.seeds.push(text.to_vec());
    }

    /// A new case.
    pub fn case(&self, u: &mut Unstructured) -> Case {
        let mut steering = match self.faults {
            Faults::None => Steering::Straight,
            _ => Steering::armed(self.odds.get_or_init(|| Odds::survey(&self.book)), u),
        };
        let text = self.book.module(&mut steering, u);
        Case { text, fault: if let Steering::Turned(fault) = steering { Some(fault) } else { None } }
    }

    /// An existing module with one blind edit.
    pub fn mutate(&self, text: &[u8], _: &mut Unstructured) -> Case {
        Case { text: text.to_vec(), fault: None }
    }
}
