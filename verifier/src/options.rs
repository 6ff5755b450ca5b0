//! Which rules apply.

use std::num::NonZero;

use llvet_ir::Version;

use crate::Rule;

/// The dialect to read, and the rules to hold a module to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    version: Version,
    strict: bool,
    pub(crate) allowed: Vec<Rule>,
    pub(crate) most_kept: Option<NonZero<usize>>,
}

impl Options {
    /// Exactly the rules that LLVM checks in this version.
    pub fn new(version: Version) -> Options {
        Options { version, ..Options::default() }
    }

    /// Whether to add the rules that the Language Reference states and LLVM does not check.
    #[must_use]
    pub fn strict(self, strict: bool) -> Options {
        Options { strict, ..self }
    }

    /// Keeps only the first diagnostics of a module. The last of them has the count of those [`omitted`] after it.
    ///
    /// [`omitted`]: crate::Diagnostic::omitted
    #[must_use]
    pub fn at_most(self, count: NonZero<usize>) -> Options {
        Options { most_kept: Some(count), ..self }
    }

    /// The dialect.
    pub fn version(&self) -> Version {
        self.version
    }

    pub(crate) fn is_strict(&self) -> bool {
        self.strict
    }

    pub(crate) fn enforces(&self, rule: Rule) -> bool {
        (self.strict || !rule.is_strict()) && !self.allowed.contains(&rule)
    }
}
