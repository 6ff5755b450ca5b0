//! Which rules apply.

use llvet_ir::Version;

use crate::Rule;

/// The dialect to read, and the rules to hold a module to.
#[derive(Clone, Debug, Default)]
pub struct Options {
    version: Version,
    strict: bool,
    allowed: Vec<Rule>,
}

/// A name that is neither a rule's nor a family's.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no rule or family called `{name}`{hint}")]
pub struct UnknownRule {
    name: String,
    hint: String,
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

    /// Switches off a rule, or a whole family. A text that cannot be read is an error all the same.
    ///
    /// # Errors
    /// If there is no such rule or family.
    pub fn allow(mut self, name: &str) -> Result<Options, UnknownRule> {
        let before = self.allowed.len();
        self.allowed.extend(Rule::all().filter(|rule| rule.id() == name || rule.family() == name));
        if self.allowed.len() > before {
            return Ok(self);
        }
        let last_part = name.rsplit('.').next().filter(|part| part.len() > 2);
        let nearest = last_part.and_then(|part| Rule::all().map(Rule::id).find(|id| id.contains(part)));
        let hint = nearest.map(|id| format!("; did you mean `{id}`?")).unwrap_or_default();
        Err(UnknownRule { name: name.to_owned(), hint })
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
