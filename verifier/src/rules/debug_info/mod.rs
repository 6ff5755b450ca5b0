//! Debug info. Plain `opt` drops it with a warning when one of these rules fails.

mod entities;
mod expression;
mod fields;
mod location;
mod record;
mod types;

use llvet_ir::{GlobalId, GlobalKind, Key, NodeId, NodeKind};
pub(super) use location::{inlinable_call_has_location, instruction_location, stray_location};
pub(super) use record::assignment_id;
use rustc_hash::FxHashMap;

use crate::Rule;
use crate::analysis::{Body, dwarf};
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] =
    &[RULES, entities::RULES, expression::RULES, fields::RULES, location::RULES, record::RULES, types::RULES];

rules! {
    FUNCTION "debug-info.function-attachment":
        "A body has at most one `!dbg`, a `distinct` subprogram; a declaration's is not `distinct`.";
    SHARED "debug-info.shared-subprogram": "No two function bodies have the same subprogram.";
    VARIABLE "debug-info.global-attachment":
        "The `!dbg` of a variable is a `DIGlobalVariableExpression`, and an ifunc has none.";
    UNIT_LIST "debug-info.unit-list":
        "`!llvm.dbg.cu` lists every compile unit and nothing else, and is the only `!llvm.dbg.*`.";
}

/// What the walk over the nodes has learnt.
#[derive(Default)]
pub(super) struct Unit {
    /// The compile units.
    reached: Vec<NodeId>,
    /// Whether the latest of them is Fortran, whose arrays may have no bound.
    is_fortran: bool,
}

/// Checks one debug-info node, but not those that it refers to.
#[inline]
pub(super) fn check_node(cx: &Context<'_>, node: NodeId, unit: &mut Unit) {
    let cx = &cx.at(node);
    if !fields::check(cx, node) {
        return;
    }
    match cx[node].kind {
        NodeKind::Expression => expression::check(cx, node),
        NodeKind::CompileUnit => {
            unit.reached.push(node);
            unit.is_fortran = dwarf::is_fortran(cx.number(node, Key::Language), cx.version());
            entities::check(cx, node);
        }
        kind if fields::is_type(kind) => types::check(cx, node),
        NodeKind::Subrange | NodeKind::GenericSubrange => types::subrange(cx, node, unit.is_fortran),
        _ => entities::check(cx, node),
    }
}

pub(super) fn check_module(cx: &Context<'_>, unit: &Unit) {
    for named in cx.top.named_metadata.iter().filter(|named| cx[named.name].starts_with(b"llvm.dbg.")) {
        let cx = &cx.at(llvet_ir::Entity::NamedMetadata(named.name));
        if cx[named.name] != *b"llvm.dbg.cu" {
            return fail!(cx, UNIT_LIST, "{} is in a namespace that only `!llvm.dbg.cu` may use", named.name);
        }
        for &other in named.nodes.iter().filter(|&&node| cx[node].kind != NodeKind::CompileUnit) {
            fail!(cx, UNIT_LIST, "`!llvm.dbg.cu` lists {}, which is not a compile unit", other);
        }
    }
    let listed: rustc_hash::FxHashSet<_> = cx.named_nodes("llvm.dbg.cu").iter().collect();
    for &unlisted in unit.reached.iter().filter(|unit| !listed.contains(unit)) {
        fail!(cx, UNIT_LIST @ unlisted, "{} must be listed in `!llvm.dbg.cu`", unlisted);
    }
    let mut owners = FxHashMap::default();
    for (id, _) in cx.functions().filter(|(_, function)| !function.blocks.is_empty()) {
        let subprogram = cx.subprogram(id).filter(|&subprogram| cx[subprogram].distinct);
        if let Some(other) = subprogram.and_then(|subprogram| owners.insert(subprogram, id)) {
            report!(cx, SHARED @ id, "{} has the same subprogram as {}", id, other)
                .note(other, "it is attached here too");
        }
    }
    record::assignments_stay_in_their_function(cx);
}

pub(super) fn check_global(cx: &Context<'_>, id: GlobalId) {
    let global = &cx[id];
    let attached = cx[global.attachments].iter().filter(|attachment| cx[attachment.kind] == *b"dbg");
    for (index, node) in attached.map(|attachment| attachment.node).enumerate() {
        match &global.kind {
            GlobalKind::Variable(_) if cx[node].kind == NodeKind::GlobalVariableExpression => {
                check_node(cx, node, &mut Unit::default())
            }
            GlobalKind::Function(function) if function.blocks.is_empty() => {
                ensure!(cx, !cx[node].distinct, FUNCTION @ "!dbg",
                    "{} is only declared, so its `!dbg` cannot be `distinct`", id);
            }
            GlobalKind::Function(_) => {
                ensure!(cx, index == 0, FUNCTION @ "!dbg", "{} has more than one `!dbg`", id);
                let fits = cx[node].kind == NodeKind::Subprogram && cx[node].distinct;
                ensure!(cx, fits, FUNCTION @ "!dbg",
                    "the `!dbg` of {} must be a `distinct !DISubprogram`, and {} is not", id, node);
            }
            _ => fail!(cx, VARIABLE @ "!dbg", "{} cannot be the `!dbg` of {}", node, id),
        }
    }
}

pub(super) fn check_body(cx: &Context<'_>, body: &Body<'_>) {
    if let Some(subprogram) = cx.subprogram(body.id) {
        location::all_belong_to(cx, body, subprogram);
    }
    record::check_all(cx, body);
}

impl Context<'_> {
    /// The subprogram that describes a function.
    #[inline]
    fn subprogram(&self, function: GlobalId) -> Option<NodeId> {
        let attached = self[self[function].attachments].iter().find(|attachment| self[attachment.kind] == *b"dbg")?;
        Some(attached.node).filter(|&node| self[node].kind == NodeKind::Subprogram)
    }

    /// Where the blocks around a scope end: in a subprogram, if all is well. There is no end if they form a cycle.
    #[inline]
    fn outermost_scope(&self, scope: NodeId) -> Option<NodeId> {
        self.chain_end(scope, Key::Scope, |node| {
            matches!(self[node].kind, NodeKind::LexicalBlock | NodeKind::LexicalBlockFile)
        })
    }

    /// The subprogram around the `scope:` of a node.
    #[inline]
    fn enclosing_subprogram(&self, node: NodeId) -> Option<NodeId> {
        let scope = self.link(node, Key::Scope).as_node()?;
        let Some(outermost) = self.outermost_scope(scope) else {
            fail!(self, location::CYCLE @ scope, "the scopes around {} run in a circle", scope);
            return None;
        };
        (self[outermost].kind == NodeKind::Subprogram).then_some(outermost)
    }

    /// Whether a subprogram is a definition.
    #[inline]
    fn is_definition(&self, subprogram: NodeId) -> bool {
        match self.field(subprogram, Key::SpFlags).and_then(|flags| flags.number()) {
            Some(flags) => flags & dwarf::SP_FLAG_DEFINITION != 0,
            None => self.is_not_false(subprogram, Key::IsDefinition),
        }
    }

    fn is_not_false(&self, node: NodeId, key: Key) -> bool {
        self.field(node, key).and_then(|field| field.number()) != Some(0)
    }
}
