//! Which rules apply.

use std::num::NonZero;

use llvet_ir::Version;

use crate::Rule;
use crate::rules::syntax;

/// The dialect to read, and the rules to hold a module to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    version: Version,
    strict: bool,
    allowed: Vec<Rule>,
    pub(crate) most_kept: Option<NonZero<usize>>,
}

/// Why [`Options::allow`] refuses a name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownRule(String);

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

    /// Switches off a rule, or a whole family.
    ///
    /// # Errors
    /// If there is no such rule or family, or if it is one of the reader's: `syntax` and `name`.
    pub fn allow(mut self, name: &str) -> Result<Options, UnknownRule> {
        let named: Vec<Rule> = Rule::all().filter(|rule| rule.id() == name || rule.family() == name).collect();
        if named.is_empty() {
            let last_part = name.rsplit('.').next().filter(|part| part.len() > 2);
            let nearest = last_part.and_then(|part| Rule::all().map(Rule::id).find(|id| id.contains(part)));
            let hint = nearest.map(|id| format!("; did you mean `{id}`?")).unwrap_or_default();
            return Err(UnknownRule(format!("there is no rule or family called `{name}`{hint}")));
        }
        if named.iter().any(|rule| syntax::RULES.contains(rule)) {
            let reason = "a text that breaks it cannot be read, so nothing else could be checked";
            return Err(UnknownRule(format!("`{name}` cannot be switched off: {reason}")));
        }
        self.allowed.extend(named);
        Ok(self)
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
