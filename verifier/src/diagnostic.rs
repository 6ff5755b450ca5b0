//! Diagnostics, and keeping the first of very many.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use llvet_ir::{Entity, Feature, Module};
use rustc_hash::FxHashSet;

use crate::Rule;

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

/// A place, with what to say about it. A rule names an entity, and perhaps a token of it. The span comes last.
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

/// An entity of a bitcode file, as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disassembly {
    /// Its line, as `llvm-dis` would print it. Only the numbers of metadata and of attribute groups differ.
    pub text: String,
    /// The function that it is in, such as `@main`.
    pub function: Option<String>,
    /// Where its debug info says that it comes from, as `FILE:LINE` or `FILE:LINE:COLUMN`.
    pub source: Option<String>,
    /// The part of the text that is at fault.
    pub(crate) token: Range<usize>,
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
    let mut omitted = Vec::new();
    for diagnostic in &mut *diagnostics {
        // The long list is moved, not copied.
        if diagnostic.omitted.len() > omitted.len() {
            std::mem::swap(&mut omitted, &mut diagnostic.omitted);
        }
        omitted.append(&mut diagnostic.omitted);
    }
    // An entity has each fault once, though several users or threads may come across it.
    let mut seen = FxHashSet::default();
    diagnostics.retain(|diagnostic| seen.insert(fingerprint(diagnostic)));
    if diagnostics.len() > count {
        diagnostics.sort_by_key(|diagnostic| module.offset(diagnostic.primary.entity));
        omitted.extend(diagnostics.drain(count..).map(|diagnostic| fingerprint(&diagnostic)));
    }
    if let Some(first) = diagnostics.first_mut() {
        first.omitted = omitted;
    }
}

/// Hands the last of the diagnostics, which are in their final order, the distinct ones that were omitted.
pub(crate) fn count_omitted(diagnostics: &mut [Diagnostic]) {
    let mut omitted: Vec<u64> = diagnostics.iter_mut().flat_map(|it| std::mem::take(&mut it.omitted)).collect();
    omitted.sort_unstable();
    omitted.dedup();
    if let Some(last) = diagnostics.last_mut() {
        last.omitted = omitted;
    }
}
