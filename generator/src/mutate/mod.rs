//! Mutations of an existing module: of its model, or of its tokens.

mod model;
mod tokens;

use arbitrary::Unstructured;
use llvet_ir::Version;

use crate::choose::Choose;
use crate::{Case, Feature, Features};

/// How many mutants may be dropped for holding a feature that is switched off.
const ATTEMPTS: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Mutator {
    pub(crate) version: Version,
    pub(crate) allowed: Features,
    pub(crate) is_aimed: bool,
}

impl Mutator {
    /// `text` with one mutation, if some mutation applies and keeps to what is allowed.
    pub(crate) fn mutate(self, text: &[u8], u: &mut Unstructured) -> Option<Case> {
        let attempts = if self.allowed == Features::ALL { 1 } else { ATTEMPTS };
        let mut mutants = (0..attempts).filter_map(|_| self.any_mutant(text, u));
        let (text, name) = mutants.find(|(mutant, _)| self.allowed.admit(mutant, self.version))?;
        Some(Case { text, fault: Some(name) })
    }

    fn any_mutant(self, text: &[u8], u: &mut Unstructured) -> Option<(Vec<u8>, &'static str)> {
        let (edits, in_text) = if self.is_aimed { (model::AIMED, false) } else { (model::BLIND, u.one_in(4)) };
        let read = || llvet_ir::read(text, self.version).ok();
        let allows_numbers = self.allowed.contains(Feature::NumberedValues);
        let mutant = match in_text {
            // Numbered values have rules of their own in the reader, and recipes name nearly everything.
            true if allows_numbers && u.one_in(6) => {
                read().and_then(|module| tokens::make(&model::without_names(module).print(), u))
            }
            true => None,
            false => read().and_then(|mut module| {
                let name = model::make(edits, &mut module, u)?;
                if !allows_numbers {
                    model::name_locals(&mut module);
                }
                Some((module.print(), name))
            }),
        };
        mutant.or_else(|| tokens::make(text, u).filter(|_| !self.is_aimed))
    }
}
