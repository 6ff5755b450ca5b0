//! Rules: each is declared once, beside the code that checks it.

use std::fmt;

use llvet_ir::Versions;

pub(crate) struct Declaration {
    pub(crate) id: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) versions: Versions,
    pub(crate) citation: Option<&'static str>,
    pub(crate) example: &'static str,
}

/// Something that must hold of a module.
#[derive(Clone, Copy)]
pub struct Rule(pub(crate) &'static Declaration);

/// Declares the rules of a file, and `RULES`, the list of them. After its id, a rule may have `since V22`,
/// `until V14`, or `strict "section of the Language Reference"`.
macro_rules! rules {
    ($(
        $name:ident $id:literal $(since $since:ident)? $(until $until:ident)? $(strict $citation:literal)?:
        $summary:literal;
    )*) => {
        $(pub(crate) const $name: $crate::Rule = $crate::Rule(&$crate::rule::Declaration {
            id: $id,
            summary: $summary,
            versions: [
                $(llvet_ir::Versions::since(llvet_ir::Version::$since),)?
                $(llvet_ir::Versions::until(llvet_ir::Version::$until),)?
                llvet_ir::Versions::ALL,
            ][0],
            citation: [$(Some($citation),)? None][0],
            example: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/", $id, ".ll")),
        });)*

        pub(crate) const RULES: &[$crate::Rule] = &[$($name),*];
    };
}

fn declared() -> impl Iterator<Item = Rule> {
    crate::rules::all().chain(crate::upgrade::RULES.iter().copied())
}

impl Rule {
    /// Every rule, sorted by id.
    pub fn all() -> impl Iterator<Item = Rule> {
        let mut all: Vec<Rule> = declared().collect();
        all.sort_by_key(|rule| rule.id());
        all.into_iter()
    }

    /// The rule with this id.
    pub fn from_id(id: &str) -> Option<Rule> {
        declared().find(|rule| rule.id() == id)
    }

    /// Its id, such as `ssa.dominance`.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// The part of its id before the dot.
    pub fn family(self) -> &'static str {
        self.0.id.split_once('.').map_or(self.0.id, |(family, _)| family)
    }

    /// What must hold, in a sentence.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// The dialects for which it holds.
    pub fn versions(self) -> Versions {
        self.0.versions
    }

    /// Whether it is a rule of the Language Reference that LLVM itself does not check.
    pub fn is_strict(self) -> bool {
        self.0.citation.is_some()
    }

    /// For a strict rule, the section of LLVM's documentation that states it.
    pub fn citation(self) -> Option<&'static str> {
        self.0.citation
    }

    /// A module that breaks it, with a comment on each line at fault.
    pub fn example(self) -> &'static str {
        self.0.example
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Rule) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Rule {}

impl std::hash::Hash for Rule {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
