//! The nodes that LLVM tells apart by only some of their fields. Of two that agree in those, it keeps the first, and
//! so never sees a fault in the second.

use std::cmp::Reverse;

use llvet_ir::{FieldValue, Key, NodeId, NodeKind, Version};
use rustc_hash::FxHashMap;

use super::dwarf::MEMBER;
use crate::context::Context;

type Identity = (NodeKind, Vec<Option<FieldValue>>);

/// The first node of each identity. It is worked out only once that can matter.
#[derive(Default)]
pub(crate) struct Twins(Option<FxHashMap<Identity, NodeId>>);

impl Twins {
    /// The node that LLVM puts in the place of `node`, if it is another.
    pub(crate) fn earlier(&mut self, cx: &Context<'_>, node: NodeId) -> Option<NodeId> {
        let own = identity(cx, node)?;
        let firsts = self.0.get_or_insert_with(|| {
            let mut nodes: Vec<_> = cx.node_ids().filter_map(|other| Some((identity(cx, other)?, other))).collect();
            nodes.sort_by_key(|&(_, other)| Reverse(cx[other].at));
            nodes.into_iter().collect()
        });
        Some(firsts[&own]).filter(|&first| first != node)
    }

    /// The nodes that nothing refers to, but that stand in for one that is `reached`.
    pub(crate) fn reached_by_merging(&mut self, cx: &Context<'_>, reached: &[bool]) -> Vec<NodeId> {
        if !cx.node_ids().any(|node| !reached[node.index()] && identity(cx, node).is_some()) {
            return Vec::new();
        }
        cx.node_ids().filter(|node| reached[node.index()]).filter_map(|node| self.earlier(cx, node)).collect()
    }
}

fn identity(cx: &Context<'_>, node: NodeId) -> Option<Identity> {
    use Key::*;
    let has = |node, key| !cx.link(node, key).is_null();
    // By the one-definition rule, a type with an identifier has each of its members once.
    let is_member = |name| {
        let scope = cx.node_of_kind(cx.link(node, Scope), NodeKind::CompositeType);
        has(node, name) && scope.is_some_and(|scope| has(scope, Identifier))
    };
    let keys: &[Key] = match cx[node].kind {
        _ if cx[node].distinct => return None,
        NodeKind::FixedPointType => &[Name, Size, Align, Kind, Factor, Numerator, Denominator],
        NodeKind::StringType if !cx.since(Version::V22) => &[Tag, Name, Size, Align, Encoding],
        NodeKind::DerivedType if cx.number(node, Tag) == MEMBER && is_member(Name) => &[Name, Scope],
        NodeKind::Subprogram if is_member(LinkageName) => &[LinkageName, Scope, TemplateParams],
        _ => return None,
    };
    Some((cx[node].kind, keys.iter().map(|&key| cx.field(node, key).map(|field| field.value)).collect()))
}
