//! Mutations of an existing module: of its model, or of its text.

mod merge;
mod model;
mod text;

use std::ops::Range;

use arbitrary::Unstructured;
use llvet_ir::{Module, Version};

use crate::choose::Choose;
use crate::{Case, Feature, Features};
use model::{Boundary, Edit};
pub(crate) use text::Dictionary;

/// How many mutants may be dropped for holding a feature that is switched off.
const ATTEMPTS: usize = 6;

/// A text, and the name of what was done to it.
pub(crate) type Mutant = (Vec<u8>, &'static str);

/// Each method gives a mutant that keeps to what is allowed, unless no mutation applies.
#[derive(Clone, Copy)]
pub(crate) struct Mutator<'a> {
    pub(crate) version: Version,
    pub(crate) allowed: Features,
    pub(crate) dictionary: &'a Dictionary,
}

impl Mutator<'_> {
    pub(crate) fn aimed(self, text: &[u8], u: &mut Unstructured) -> Option<Case> {
        self.first_allowed(text, || self.in_model(model::AIMED, text, 1, u))
    }

    /// Stacks up to `count` mutations.
    pub(crate) fn blind(self, text: &[u8], count: usize, u: &mut Unstructured) -> Option<Case> {
        self.first_allowed(text, || {
            // Those of the text come last, since they may leave nothing to read.
            let of_text = (0..count).filter(|_| u.one_in(4)).count();
            let mut mutant = if of_text < count { self.in_model(model::BLIND, text, count - of_text, u) } else { None };
            for _ in 0..of_text.max(usize::from(mutant.is_none())) {
                let base = mutant.as_ref().map_or(text, |(text, _)| text);
                let Some((next, name)) = self.in_text(base, u) else { break };
                mutant = Some((next, if mutant.is_some() { STACKED } else { name }));
            }
            mutant
        })
    }

    /// Gives bitcode, unless even that cannot hold the fault.
    pub(crate) fn of_bitcode(self, file: &[u8], u: &mut Unstructured) -> Option<Case> {
        self.first_allowed(file, || {
            let mut module = self.read(file)?;
            let name = model::make(model::OF_BITCODE, &mut module, Boundary::NONE, u)?;
            Some((module.to_bitcode().ok()?, name))
        })
    }

    pub(crate) fn constant_twin(self, text: &[u8], u: &mut Unstructured) -> Option<Case> {
        self.first_allowed(text, || self.in_model(&[model::CONSTANT_TWIN], text, 1, u))
    }

    pub(crate) fn node_twin(self, text: &[u8], u: &mut Unstructured) -> Option<Case> {
        self.first_allowed(text, || text::make(&[text::NODE_TWIN], text, self.version, self.dictionary, u))
    }

    pub(crate) fn splice(self, text: &[u8], donor: &[u8], u: &mut Unstructured) -> Option<Case> {
        let both = merge::modules(text, donor);
        self.first_allowed(text, || {
            let graft = if u.one_in(6) { None } else { self.graft(text, &both, u) };
            graft.or_else(|| (both.len() <= MOST_MERGED_BYTES).then(|| (both.clone(), "splice functions")))
        })
    }

    /// Carries one thing over from the second part of `both`, and drops whatever else of that part it can.
    fn graft(self, host: &[u8], both: &[u8], u: &mut Unstructured) -> Option<Mutant> {
        let (host, mut module) = (self.read(host)?, self.read(both)?);
        let name = model::make(model::GRAFTS, &mut module, Boundary::after(&host), u)?;
        module.top.globals.truncate(host.top.globals.len());
        module.top.nodes.clear();
        module.top.use_list_orders.clear();
        // The donor's compile unit must stay listed only if something leads to it.
        let mut lists = std::mem::take(&mut module.top.named_metadata);
        let used = module.live_nodes();
        let host_nodes = host.node_ids().last();
        lists.iter_mut().for_each(|list| list.nodes.retain(|node| Some(*node) <= host_nodes || used.contains(node)));
        lists.retain(|list| !list.nodes.is_empty());
        module.top.named_metadata = lists;
        crate::seeds::restore_needed_globals(&mut module);
        Some((self.print(module), name))
    }

    pub(crate) fn first_allowed(self, base: &[u8], mutate: impl FnMut() -> Option<Mutant>) -> Option<Case> {
        let attempts = if self.allowed == Features::ALL { 1 } else { ATTEMPTS };
        let mut mutants = std::iter::repeat_with(mutate).take(attempts).flatten();
        let longest = MAX_LENGTH.max(base.len() + MAX_LENGTH / 32);
        let (text, name) = mutants.find(|(it, _)| it.len() <= longest && self.allowed.admit(it, self.version))?;
        Some(Case { text, fault: Some(name) })
    }

    /// Reads and prints once, however many edits it makes.
    fn in_model(self, edits: &[Edit], text: &[u8], count: usize, u: &mut Unstructured) -> Option<Mutant> {
        let mut module = self.read(text)?;
        let name =
            (0..count).filter_map(|_| model::make(edits, &mut module, Boundary::NONE, u)).reduce(|_, _| STACKED)?;
        Some((self.print(module), name))
    }

    fn in_text(self, text: &[u8], u: &mut Unstructured) -> Option<Mutant> {
        // Numbered values have rules of their own in the reader, and recipes name nearly everything.
        let is_numbered = self.allowed.contains(Feature::NumberedValues) && u.one_in(6);
        let numbered = if is_numbered { self.read(text).map(|it| model::without_names(it).print()) } else { None };
        text::make(text::BLIND, numbered.as_deref().unwrap_or(text), self.version, self.dictionary, u)
    }

    fn read(self, text: &[u8]) -> Option<Module> {
        llvet_ir::read(text, self.version).ok()
    }

    fn print(self, mut module: Module) -> Vec<u8> {
        if !self.allowed.contains(Feature::NumberedValues) {
            model::name_locals(&mut module);
        }
        module.print()
    }
}

pub(crate) const STACKED: &str = "stacked mutations";

/// Past this length a mutant may outgrow its base only a little, or mutants of mutants would grow exponentially.
const MAX_LENGTH: usize = 32 << 10;

/// Whole modules are merged only while they are small, since LLVM's time grows with them.
const MOST_MERGED_BYTES: usize = 12_000;

/// `text`, with what `replacement` gives in the place of any of its `tokens`.
fn replace_tokens<T: AsRef<[u8]>>(
    text: &[u8],
    tokens: impl Iterator<Item = Range<usize>>,
    mut replacement: impl FnMut(&[u8]) -> Option<T>,
) -> Vec<u8> {
    let (mut replaced, mut copied) = (Vec::with_capacity(text.len() + 64), 0);
    for token in tokens {
        if let Some(new) = replacement(&text[token.clone()]) {
            replaced.extend_from_slice(&text[copied..token.start]);
            replaced.extend_from_slice(new.as_ref());
            copied = token.end;
        }
    }
    replaced.extend_from_slice(&text[copied..]);
    replaced
}

/// The least number above that of every `!N` or `#N`, by its sigil.
fn first_free_number(text: &[u8], sigil: u8) -> u64 {
    let numbers = memchr::memchr_iter(sigil, text).filter_map(|at| {
        let digits = text[at + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        str::from_utf8(&text[at + 1..][..digits]).ok()?.parse::<u32>().ok()
    });
    numbers.max().map_or(0, |highest| u64::from(highest) + 1)
}
