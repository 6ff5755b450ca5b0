//! Numbers the cases of a seed, so that case N is the same text in any job, shard or run.

use std::sync::RwLock;

use arbitrary::Unstructured;
use llvet_generator::{Case, Faults, Generator};
use llvet_ir::Version;

use crate::judges::UNPOISONED;
use crate::{Corpus, Error, panics};

/// One case in this many is a mutant of a kept case, if there are any. Such a mutant may hold two faults, of
/// which one hides the other, so they stay a minority.
const MUTANT_SHARE: u64 = 6;

/// The endless, numbered sequence of cases that follows from a seed.
pub struct Cases {
    generator: Generator,
    dialect: Version,
    faults: Faults,
    seed: u64,
    /// Cases that once drew a new message or rule.
    kept: RwLock<Vec<Vec<u8>>>,
}

impl Cases {
    /// The cases of `seed`.
    pub fn new(dialect: Version, faults: Faults, seed: u64) -> Cases {
        Cases { generator: Generator::new(dialect, faults), dialect, faults, seed, kept: RwLock::default() }
    }

    /// Adds a real module for faults to be planted in. The order of the calls affects the sequence.
    ///
    /// Says whether it is of any use: a large module has to be readable, and to have a small function.
    pub fn add_module(&mut self, text: &[u8]) -> bool {
        self.generator.add_seed(text)
    }

    /// Adds the cases that earlier campaigns kept in `corpus`, to be mutated.
    ///
    /// # Errors
    /// If they cannot be read.
    pub fn add_feedback(&mut self, corpus: &Corpus) -> Result<(), Error> {
        corpus.feedback(self.dialect)?.into_values().for_each(|text| self.keep(text));
        Ok(())
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn dialect(&self) -> Version {
        self.dialect
    }

    /// Case `number`.
    pub fn case(&self, number: u64) -> Case {
        let mut entropy = vec![0; Generator::ENTROPY + 16];
        blake3::Hasher::new()
            .update(&self.seed.to_le_bytes())
            .update(&number.to_le_bytes())
            .finalize_xof()
            .fill(&mut entropy);
        let mut bytes = Unstructured::new(&entropy);
        let (share, index): (u64, u64) = bytes.arbitrary().unwrap_or_default();
        let parent = share.is_multiple_of(MUTANT_SHARE).then(|| {
            let kept = self.kept.read().expect(UNPOISONED);
            index.checked_rem(kept.len() as u64).map(|index| kept[index as usize].clone())
        });
        match parent.flatten() {
            Some(parent) => self.generator.mutate(&parent, &mut bytes),
            None => self.generator.case(&mut bytes),
        }
    }

    /// Like [`Cases::case`], but a bug in the generator costs only the case.
    pub(crate) fn try_case(&self, number: u64) -> Result<Case, String> {
        panics::catch(|| self.case(number))
    }

    pub(crate) fn keep(&self, text: Vec<u8>) {
        // Kept cases are mostly invalid, and a campaign without faults promises valid ones.
        if !matches!(self.faults, Faults::None) {
            self.kept.write().expect(UNPOISONED).push(text);
        }
    }
}
