//! Diagnostics, and finding the tokens that they point at.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use llvet_ir::{Entity, Feature, Module, tokens};
use rustc_hash::FxHashSet;

use crate::{Disassembly, Rule};

/// How many tokens of one entity are searched for the one at fault. It keeps many errors in one huge entity cheap.
const SEARCHED_TOKENS: usize = 400;

/// A rule that does not hold, and where.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) rule: Rule,
    pub(crate) feature: Option<Feature>,
    pub(crate) message: String,
    pub(crate) primary: Mark,
    pub(crate) notes: Vec<Mark>,
    pub(crate) is_undefined: bool,
    /// The fingerprints of later ones that were not kept.
    pub(crate) omitted: Vec<u64>,
}

/// A place, with what to say about it. A rule names an entity, and perhaps a token of it. [`locate`] adds the span.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mark {
    pub(crate) entity: Entity,
    pub(crate) token: Option<String>,
    pub(crate) span: Range<usize>,
    pub(crate) label: String,
    pub(crate) disassembly: Option<Box<Disassembly>>,
}

impl Diagnostic {
    pub(crate) fn marks_mut(&mut self) -> impl Iterator<Item = &mut Mark> {
        [&mut self.primary].into_iter().chain(&mut self.notes)
    }

    /// Names from the module may hold anything.
    pub(crate) fn escape_controls(&mut self) {
        self.marks_mut().for_each(|mark| crate::text::escape(&mut mark.label));
        crate::text::escape(&mut self.message);
    }

    /// The rule that does not hold.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The feature that makes it a fault in this release and not in some other, if one does.
    pub fn feature(&self) -> Option<Feature> {
        self.feature
    }

    /// What is wrong, in the user's own names.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether the fault makes LLVM's reader or verifier read stray memory, or break what its own assertions demand.
    /// A release build of LLVM then gives some verdict, and that means nothing.
    pub fn leaves_llvm_undefined(&self) -> bool {
        self.is_undefined
    }

    /// For bitcode, the entity at fault as text. A record that cannot be read has none.
    pub fn disassembly(&self) -> Option<&Disassembly> {
        self.primary.disassembly.as_deref()
    }

    /// How many more follow it that [`Options::at_most`](crate::Options::at_most) has left out.
    pub fn omitted(&self) -> usize {
        self.omitted.len()
    }

    /// The bytes at fault. In bitcode there are none, and they start at the record.
    pub fn span(&self) -> Range<usize> {
        self.primary.span.clone()
    }

    /// The places that it has more to say about: that of the fault, and the other end of the problem.
    pub fn notes(&self) -> impl Iterator<Item = Note<'_>> {
        let marks = [&self.primary].into_iter().chain(&self.notes).filter(|mark| !mark.label.is_empty());
        marks.map(|mark| Note { span: mark.span.clone(), text: &mark.label })
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.rule, self.message)
    }
}

/// A remark of a [`Diagnostic`] on some bytes of the text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Note<'a> {
    /// The bytes.
    pub span: Range<usize>,
    /// The remark, such as "defined here".
    pub text: &'a str,
}

/// Drops repeats, and all but the first `count` in the file. What is left of the others is a fingerprint each.
pub(crate) fn keep_first(diagnostics: &mut Vec<Diagnostic>, module: &Module, count: usize) {
    let fingerprint = |it: &Diagnostic| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((module.original(it.primary.entity), it.rule, &it.message))
    };
    let lists = diagnostics.iter_mut().map(|diagnostic| std::mem::take(&mut diagnostic.omitted));
    let mut omitted = lists
        .filter(|list| !list.is_empty())
        .reduce(|mut all, more| {
            all.extend(more);
            all
        })
        .unwrap_or_default();
    // An entity has each fault once, though several users or threads may come across it.
    let mut seen = FxHashSet::default();
    diagnostics.retain(|diagnostic| seen.insert(fingerprint(diagnostic)));
    if diagnostics.len() > count {
        diagnostics.sort_by_key(|diagnostic| module.offset(diagnostic.primary.entity));
        omitted.extend(diagnostics.drain(count..).map(|diagnostic| fingerprint(&diagnostic)));
    }
    diagnostics.first_mut().into_iter().for_each(|first| first.omitted = std::mem::take(&mut omitted));
}

/// Hands the last of the diagnostics, which are in their final order, the distinct ones that were omitted.
pub(crate) fn count_omitted(diagnostics: &mut [Diagnostic]) {
    let mut omitted: Vec<u64> = diagnostics.iter_mut().flat_map(|it| std::mem::take(&mut it.omitted)).collect();
    omitted.sort_unstable();
    omitted.dedup();
    diagnostics.last_mut().into_iter().for_each(|last| last.omitted = std::mem::take(&mut omitted));
}

/// Turns each mark into the span of its token, or failing that, of its entity's first line.
pub(crate) fn locate(diagnostics: &mut [Diagnostic], module: &Module, text: &[u8]) {
    if diagnostics.is_empty() {
        return;
    }
    let starts = entity_starts(module);
    diagnostics.sort_by_key(|diagnostic| module.offset(diagnostic.primary.entity));
    for diagnostic in &mut *diagnostics {
        for mark in diagnostic.marks_mut() {
            let start = module.offset(mark.entity) as usize;
            let next = starts.get(starts.partition_point(|&other| other as usize <= start));
            let span = find(&text[start..next.map_or(text.len(), |&next| next as usize)], mark.token.as_deref());
            mark.span = start + span.start..start + span.end;
        }
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.primary.span.start);
}

fn entity_starts(module: &Module) -> Vec<u32> {
    let top = &module.top;
    let mut starts: Vec<u32> = top.nodes.iter().map(|&node| module.offset(node)).collect();
    starts.extend(top.structs.iter().map(|&id| module.offset(id)));
    starts.extend(top.named_metadata.iter().map(|named| module.offset(Entity::NamedMetadata(named.name))));
    for &global in &top.globals {
        starts.push(module.offset(global));
        for &block in module.blocks_of(global) {
            starts.push(module.offset(block));
            starts.extend(module[block].insts.iter().map(|&inst| module.offset(inst)));
        }
    }
    starts.sort();
    starts
}

/// The span of a token in the text of an entity, or failing that, of its first line.
pub(crate) fn find(entity: &[u8], wanted: Option<&str>) -> Range<usize> {
    let mut first_line = 0..0;
    let mut on_first_line = true;
    let mut definition = None;
    for token in tokens(entity).take(SEARCHED_TOKENS) {
        if wanted.is_some_and(|wanted| entity[token.clone()] == *wanted.as_bytes()) {
            // The first token may be the entity's own name, and a use further on is the better place.
            if token.start > 0 {
                return token;
            }
            definition = Some(token.clone());
        }
        on_first_line &= !entity[first_line.end..token.start].iter().any(|byte| matches!(byte, b'\n' | b'\r'));
        if on_first_line {
            first_line.end = token.end;
        } else if wanted.is_none() {
            break;
        }
    }
    definition.unwrap_or(first_line)
}
