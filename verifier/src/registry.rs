//! Finding rules by their ids.

use std::sync::LazyLock;

use crate::rules::{self, syntax};
use crate::{Options, Rule, upgrade};

static BY_ID: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let mut all: Vec<Rule> = rules::all().chain(upgrade::RULES.iter().copied()).collect();
    all.sort_by_key(|rule| rule.id());
    all
});

impl Rule {
    /// Every rule, sorted by id.
    pub fn all() -> impl Iterator<Item = Rule> {
        BY_ID.iter().copied()
    }

    /// The rule with this id.
    pub fn from_id(id: &str) -> Option<Rule> {
        BY_ID.binary_search_by_key(&id, |rule| rule.id()).ok().map(|index| BY_ID[index])
    }
}

/// Why [`Options::allow`] refuses a name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct UnknownRule(String);

impl Options {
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
}
