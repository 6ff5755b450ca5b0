//! Mutations that put in one of the keywords that we know.

use llvet_ir::facts::{AttrKind, CallingConv, Vocabulary};
use llvet_ir::{AtomicOrdering, Key, Linkage, NodeKind, Opcode, Predicate, RmwOp, Version};

use super::{Class, Text};
use crate::choose::Choose;

const OTHER_KEYWORDS: &str = "true false null none undef poison zeroinitializer distinct volatile atomic weak \
    inbounds nuw nsw nusw exact disjoint nneg samesign fast nnan tail musttail notail cleanup catch filter \
    dso_local hidden protected dllimport dllexport thread_local unnamed_addr local_unnamed_addr \
    externally_initialized global constant alias ifunc declare define comdat opaque vscale addrspace(1) \
    sideeffect unwind inrange splat no_cfi ... *";

/// A word is best replaced by one of its own family.
#[derive(Clone, Copy)]
enum Family {
    Other,
    Attribute,
    Opcode,
    Linkage,
    Convention,
    Predicate,
    Ordering,
    Operation,
    Field,
    Node,
    Tag,
    DwarfOperation,
    Flag,
}

const FAMILIES: [Family; 13] = {
    use Family::*;
    [
        Other,
        Attribute,
        Opcode,
        Linkage,
        Convention,
        Predicate,
        Ordering,
        Operation,
        Field,
        Node,
        Tag,
        DwarfOperation,
        Flag,
    ]
};

/// The keywords of a family, in every dialect.
fn keywords(family: Family) -> Vec<&'static str> {
    let words = |vocabulary: Vocabulary| vocabulary.entries(Version::default()).map(|(name, _)| name).collect();
    match family {
        Family::Other => OTHER_KEYWORDS.split(' ').collect(),
        Family::Attribute => AttrKind::ALL.iter().map(|kind| kind.name()).collect(),
        Family::Opcode => Opcode::ALL.iter().map(|opcode| opcode.keyword()).collect(),
        Family::Linkage => Linkage::ALL.iter().map(|linkage| linkage.keyword()).collect(),
        Family::Convention => {
            Version::ALL.iter().flat_map(|&version| CallingConv::all(version)).map(|(_, keyword)| keyword).collect()
        }
        Family::Predicate => Predicate::ALL.iter().map(|predicate| predicate.keyword()).collect(),
        Family::Ordering => AtomicOrdering::ALL.iter().map(|ordering| ordering.keyword()).collect(),
        Family::Operation => RmwOp::ALL.iter().map(|operation| operation.keyword()).collect(),
        Family::Field => Key::ALL.iter().map(|key| key.keyword()).collect(),
        Family::Node => NodeKind::ALL.iter().map(|kind| kind.keyword()).collect(),
        Family::Tag => words(Vocabulary::Tag),
        Family::DwarfOperation => words(Vocabulary::Operation),
        Family::Flag => words(Vocabulary::Flag),
    }
}

pub(super) fn swap(text: &mut Text) -> Option<Vec<u8>> {
    let token = text.token(|class| matches!(class, Class::Word | Class::Label | Class::Sigil(b'!')))?;
    let spelled = &text.bytes[token.clone()];
    let word = token.start + usize::from(spelled[0] == b'!')..token.end - usize::from(spelled.ends_with(b":"));
    let is_own =
        |family: &Vec<&str>| family.iter().any(|keyword| Some(keyword.as_bytes()) == text.bytes.get(word.clone()));
    let keyword = *text.u.pick(&FAMILIES.into_iter().map(keywords).find(is_own)?)?;
    text.with(word, &[keyword.as_bytes()])
}

pub(super) fn insert(text: &mut Text) -> Option<Vec<u8>> {
    let end = text.token(|class| matches!(class, Class::Word | Class::Type))?.end;
    use Family::{Attribute, Convention, Linkage, Ordering, Other};
    let family = text.u.one_of([Other, Other, Other, Attribute, Attribute, Attribute, Linkage, Convention, Ordering]);
    let keyword = *text.u.pick(&keywords(family))?;
    text.with(end..end, &[b" ", keyword.as_bytes(), b" "])
}
