//! Rules: each is declared once, beside the code that checks it.

use std::fmt;

use llvet_ir::{Feature, Versions};

pub(crate) struct Declaration {
    pub(crate) id: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) gate: Option<Gate>,
    pub(crate) citation: Option<&'static str>,
    pub(crate) example: &'static str,
}

/// Limits a rule to the releases that have a feature, or to those that do not.
#[derive(Clone, Copy)]
pub(crate) enum Gate {
    With(Feature),
    Without(Feature),
}

impl Gate {
    fn versions(gate: Option<Gate>) -> Versions {
        match gate {
            None => Versions::ALL,
            Some(Gate::With(feature)) => feature.versions(),
            Some(Gate::Without(feature)) => feature.versions().complement(),
        }
    }
}

/// Something that must hold of a module.
#[derive(Clone, Copy)]
pub struct Rule(pub(crate) &'static Declaration, pub(crate) Option<Gate>);

/// Declares the rules of a file, and `RULES`, the list of them. After its id, a rule may have `with FEATURE` or
/// `without FEATURE`, and `strict "section of the Language Reference"`.
macro_rules! rules {
    ($(
        $name:ident $id:literal $(with $with:ident)? $(without $without:ident)? $(strict $citation:literal)?:
        $summary:literal;
    )*) => {
        $(pub(crate) const $name: $crate::Rule = $crate::Rule(&$crate::rule::Declaration {
            id: $id,
            summary: $summary,
            gate: [
                $(Some($crate::rule::Gate::With(llvet_ir::Feature::$with)),)?
                $(Some($crate::rule::Gate::Without(llvet_ir::Feature::$without)),)?
                None,
            ][0],
            citation: [$(Some($citation),)? None][0],
            example: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/", $id, ".ll")),
        }, None);)*

        pub(crate) const RULES: &[$crate::Rule] = &[$($name),*];
    };
}

impl Rule {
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
        Gate::versions(self.0.gate).intersection(Gate::versions(self.1))
    }

    /// The rule as one check of it is reported that only the releases with a feature make.
    pub(crate) const fn with(self, check: Feature) -> Rule {
        Rule(self.0, Some(Gate::With(check)))
    }

    /// The rule as it is reported against something that the releases with a feature accept.
    pub(crate) const fn without(self, construct: Feature) -> Rule {
        Rule(self.0, Some(Gate::Without(construct)))
    }

    /// The feature but for which a module that breaks it might be valid, and the releases that would then accept it.
    pub(crate) fn cause(self) -> Option<(Feature, Versions)> {
        // A rule about a construct has nothing to say where there is no such construct, which excuses nobody.
        let own = self.0.gate.filter(|gate| matches!(gate, Gate::With(check) if !check.accepts_example()));
        let gate @ (Gate::With(feature) | Gate::Without(feature)) = self.1.or(own)?;
        Some((feature, Gate::versions(Some(gate)).complement()))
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
