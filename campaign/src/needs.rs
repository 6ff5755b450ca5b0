//! What a case needs in order to show its bug. That tells apart the bugs that share a signature.

use std::collections::BTreeSet;
use std::fmt;

use llvet_generator::{Feature, Features};
use llvet_ir::{Opcode, Version};
use serde::{Deserialize, Serialize};

use crate::disassembly::disassembly;
use crate::{Comparison, Kind};

/// What the reducer puts in the place of anything else. A minimized case holds it without needing it.
const FILLER: &[u8] = b"declare void @g()\ndefine void @f(ptr %0) {\n\
    %2 = load i7, ptr null, align 1\n  br i1 poison, label %3, label %3\n  ret i8 zeroinitializer\n  unreachable\n}\n";
const FILLER_OPCODES: [Opcode; 3] = [Opcode::Ret, Opcode::Br, Opcode::Unreachable];

/// For a module that is wrongly accepted, the rules of ours that it breaks. Otherwise also its opcodes and
/// features.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Needs(BTreeSet<String>);

impl Needs {
    /// All that a case could need.
    pub(crate) fn at_most(text: &[u8], comparison: &Comparison, dialect: Version) -> Needs {
        Needs::rules(comparison).unwrap_or_else(|| {
            let text = &*disassembly(text, dialect).unwrap_or_default();
            let features = Features::used_by(text, dialect).iter().map(Feature::name);
            let rules = comparison.rules.iter().copied();
            Needs(opcodes(text).map(Opcode::keyword).chain(features).chain(rules).map(str::to_owned).collect())
        })
    }

    /// What a case needs, given that it is minimal.
    pub(crate) fn of_minimal(text: &[u8], comparison: &Comparison, dialect: Version) -> Needs {
        let all = Needs::at_most(text, comparison, dialect);
        let filler = Features::used_by(FILLER, dialect).iter().map(Feature::name);
        let filler: Vec<&str> = filler.chain(FILLER_OPCODES.map(Opcode::keyword)).collect();
        let rest: BTreeSet<String> = all.0.iter().filter(|name| !filler.contains(&name.as_str())).cloned().collect();
        if rest.is_empty() { all } else { Needs(rest) }
    }

    /// The rules that explain a wrong acceptance, if there are any.
    pub(crate) fn rules(comparison: &Comparison) -> Option<Needs> {
        let applies = comparison.kind() == Some(Kind::WronglyAccepted) && !comparison.rules.is_empty();
        applies.then(|| Needs(comparison.rules.iter().map(ToString::to_string).collect()))
    }

    /// Whether a bug with these needs can be the one that a case with `other` shows. One that needs nothing that has
    /// a name must not pass for all the others.
    pub(crate) fn are_met_by(&self, other: &Needs) -> bool {
        self.0.is_subset(&other.0) && self.0.is_empty() == other.0.is_empty()
    }

    /// Whether both are about the same instructions, and differ only in their types and details.
    pub(crate) fn have_the_opcodes_of(&self, other: &Needs) -> bool {
        self.opcodes().next().is_some() && self.opcodes().eq(other.opcodes())
    }

    fn opcodes(&self) -> impl Iterator<Item = Opcode> {
        self.0.iter().filter_map(|name| Opcode::from_keyword(name.as_bytes()))
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().collect::<Vec<_>>().join(", "))
    }
}

fn opcodes(text: &[u8]) -> impl Iterator<Item = Opcode> {
    llvet_ir::tokens(text).filter_map(|token| Opcode::from_keyword(&text[token]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Answer, Outcome};

    #[test]
    fn a_minimal_case_needs_its_instruction_and_not_what_holds_it_up() {
        let crash = Comparison::new(Answer::new(Outcome::Failed, "crash"), Answer::new(Outcome::Valid, ""));
        let needs = |body: &str| {
            Needs::of_minimal(format!("define void @f() {{\n{body}\n}}").as_bytes(), &crash, Version::V22).to_string()
        };
        assert_eq!(needs("%1 = load i8, ptr null\nunreachable"), "load");
        assert_eq!(needs("store <2 x i8> poison, ptr null\nret void"), "store, vectors");
        assert_eq!(needs("unreachable"), "unreachable");
    }
}
