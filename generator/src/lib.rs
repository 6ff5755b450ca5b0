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

mod bitcode;
mod choose;
mod dialect;
mod expand;
mod features;
mod grammar;
mod mutate;
mod numbers;
mod seeds;
mod spelling;

use std::sync::OnceLock;

pub use arbitrary::Unstructured;
pub use llvet_ir::Version;

use choose::Choose;
use dialect::Dialect;
use expand::{Injector, Language};
pub use features::{Feature, Features};
use mutate::{Dictionary, Mutator};
use seeds::Seeds;

/// How often an aimed case is a pair of twins. They are small, and there is much to compare.
const TWINS_ONCE_IN: usize = 8;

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
    /// The bytes of a `.ll` file, or of a `.bc` file if that was asked for.
    pub text: Vec<u8>,
    /// The name of the change that was made to it, if any. A change need not make it invalid.
    pub fault: Option<&'static str>,
}

/// Makes the cases of one dialect. A case depends only on the seeds, the words, the features and the bytes it is given.
pub struct Generator {
    version: Version,
    faults: Faults,
    /// One for each kind of pointers that the release has.
    languages: Vec<Language>,
    built_in_seeds: OnceLock<Seeds>,
    added_seeds: Seeds,
    dictionary: Dictionary,
    bitcode: bitcode::Sources,
}

impl Generator {
    /// How many random bytes to give a case. With fewer, it ends in the simplest choices.
    pub const ENTROPY: usize = 2048;

    /// A generator with the built-in seeds.
    pub fn new(version: Version, faults: Faults) -> Generator {
        Generator {
            version,
            faults,
            languages: Dialect::all_of(version).map(Language::new).collect(),
            built_in_seeds: OnceLock::new(),
            added_seeds: Seeds::empty(version),
            dictionary: Dictionary::default(),
            bitcode: bitcode::Sources::default(),
        }
    }

    /// Adds a module for faults to be made in. A large one is cut down to single functions and what they need.
    ///
    /// Says whether anything was left of it.
    pub fn add_seed(&mut self, text: &[u8]) -> bool {
        let is_kept = self.bitcode.add(text);
        llvet_ir::bitcode::as_text(text, self.version).is_some_and(|text| self.added_seeds.add(&text)) || is_kept
    }

    /// Adds words for mutations to use as keywords, names and strings, such as those that LLVM compares against.
    ///
    /// Their order does not matter. What could not be a token, such as a whole message, is left out.
    pub fn add_words(&mut self, words: impl IntoIterator<Item = String>) {
        self.dictionary.extend(words);
    }

    /// A new case: a generated module or a seed, most often with one fault.
    pub fn case(&self, u: &mut Unstructured) -> Case {
        self.case_within(Features::ALL, u)
    }

    /// A new case that holds only `allowed` features. A feature counts only if what it needs is allowed too.
    ///
    /// ```
    /// use llvet_generator::{Faults, Feature, Features, Generator, Unstructured, Version};
    ///
    /// let allowed = Features::ALL.without(Feature::Metadata);
    /// let bytes: Vec<u8> = (0..Generator::ENTROPY).map(|index| (index * index / 7) as u8).collect();
    /// let case = Generator::new(Version::V22, Faults::All).case_within(allowed, &mut Unstructured::new(&bytes));
    /// assert!(!Features::used_by(&case.text, Version::V22).contains(Feature::DebugInfo));
    /// ```
    pub fn case_within(&self, allowed: Features, u: &mut Unstructured) -> Case {
        let allowed = allowed.usable();
        // The mutation's bytes are set aside first, so that a large module cannot use them up.
        let for_mutation = u.bytes(u.len() / 16).unwrap_or_default();
        let for_mutation = &mut Unstructured::new(for_mutation);
        // In twentieths. Some modules offer no mutation point and get a blind mutation, which evens out the last two.
        let faults = match (self.faults, u.below(20)) {
            (Faults::All, 0..=1) => Faults::None,
            (Faults::All, 2..=12) => Faults::Aimed,
            (Faults::All, _) => Faults::Blind,
            (faults, _) => faults,
        };
        if faults == Faults::Aimed
            && u.one_in(TWINS_ONCE_IN)
            && let Some(twins) = self.twins(allowed, u)
        {
            return twins;
        }
        let base = match self.seed(faults, allowed, u) {
            Some(seed) => Case { text: seed.to_vec(), fault: None },
            None => self.generate(faults == Faults::Aimed, allowed, u),
        };
        if faults == Faults::None || base.fault.is_some() {
            return base;
        }
        let is_aimed = faults == Faults::Aimed && (self.faults == Faults::Aimed || for_mutation.one_in(4));
        let mutator = self.mutator(allowed);
        let mutant = match (is_aimed, for_mutation.below(16)) {
            (true, _) => mutator.aimed(&base.text, for_mutation),
            (false, 15) => mutator.splice(&base.text, &self.generate(false, allowed, u).text, for_mutation),
            (false, 13 | 14) => mutator.blind(&base.text, 2 + for_mutation.below(2), for_mutation),
            (false, _) => mutator.blind(&base.text, 1, for_mutation),
        };
        mutant.unwrap_or(base)
    }

    /// An existing module with a few blind mutations, or with an aimed one if the generator makes only those.
    pub fn mutate(&self, text: &[u8], u: &mut Unstructured) -> Case {
        self.mutate_within(text, Features::ALL, u)
    }

    /// A mutant that holds only `allowed` features, or a new case if `text` itself holds others.
    pub fn mutate_within(&self, text: &[u8], allowed: Features, u: &mut Unstructured) -> Case {
        if !allowed.admit(text, self.version) {
            return self.case_within(allowed, u);
        }
        let mutant = match self.faults {
            Faults::Aimed => self.mutator(allowed).aimed(text, u),
            _ => self.mutator(allowed).blind(text, u.one_of([1, 1, 1, 1, 2, 2, 3, 5]), u),
        };
        mutant.unwrap_or_else(|| Case { text: text.to_vec(), fault: None })
    }

    /// `text` with something of `donor`: its functions, an instruction, a constant, a graph of metadata or a list of
    /// attributes. Where nothing allowed can be carried over, this is [`Generator::mutate_within`].
    pub fn splice_within(&self, text: &[u8], donor: &[u8], allowed: Features, u: &mut Unstructured) -> Case {
        self.mutator(allowed).splice(text, donor, u).unwrap_or_else(|| self.mutate_within(text, allowed, u))
    }

    fn language(&self, u: &mut Unstructured) -> &Language {
        match &self.languages[..] {
            [only] => only,
            several => &several[u.below(several.len())],
        }
    }

    fn mutator(&self, allowed: Features) -> Mutator<'_> {
        Mutator { version: self.version, allowed, dictionary: &self.dictionary }
    }

    /// A module whose verdict says whether LLVM takes two constants, or two nodes, for the same.
    fn twins(&self, allowed: Features, u: &mut Unstructured) -> Option<Case> {
        let is_of_nodes = u.one_in(3);
        let (start, needs) = match is_of_nodes {
            true => ("node_module", Feature::ModuleFlags.with_needs()),
            false => ("folding_module", Feature::ConstantExpressions.with_needs() | Feature::Phi.with_needs()),
        };
        allowed.contains_all(needs).then_some(())?;
        let base = self.language(u).module(start, allowed, &mut Injector::Off, u)?;
        if is_of_nodes {
            self.mutator(allowed).node_twin(&base, u)
        } else {
            self.mutator(allowed).constant_twin(&base, u)
        }
    }

    /// A module from the grammar. An aimed one has a fault, unless it came by too few mutation points.
    fn generate(&self, is_aimed: bool, allowed: Features, u: &mut Unstructured) -> Case {
        const ATTEMPTS: usize = 4;
        let language = self.language(u);
        let attempt = |_| {
            let mut injector = if is_aimed { language.aim(u) } else { Injector::Off };
            // The grammar keeps to the features by itself, but a fault can join two texts into something new.
            let text =
                language.module("module", allowed, &mut injector, u).filter(|it| allowed.admit(it, self.version))?;
            Some(Case { text, fault: if let Injector::Done(fault) = injector { Some(fault) } else { None } })
        };
        let core = || Case { text: b"define void @f() {\n  ret void\n}\n".into(), fault: None };
        (0..ATTEMPTS).find_map(attempt).unwrap_or_else(core)
    }

    /// Most blind cases come from added seeds, if there are any, and a few from the built-in ones.
    fn seed(&self, faults: Faults, allowed: Features, u: &mut Unstructured) -> Option<&[u8]> {
        let (added_once_in, built_in_once_in) = match faults {
            Faults::None => return None,
            // Few mutations are aimed, and they soon exhaust a seed.
            Faults::Aimed => (8, 32),
            _ => (1, 10),
        };
        let wants_added = u.one_in(added_once_in) && !u.one_in(4);
        let seeds = match (wants_added, u.one_in(built_in_once_in)) {
            (_, true) => self.built_in_seeds.get_or_init(|| Seeds::built_in(self.version)),
            (true, _) => &self.added_seeds,
            _ => return None,
        };
        seeds.pick(allowed, u)
    }
}
