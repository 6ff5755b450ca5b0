//! Metadata that describes how an instruction touches memory.

use llvet_ir::{InstId, Metadata, NodeId, NodeKind, Opcode};

use super::Attached;
use crate::context::Context;
use crate::memo::Subject;

rules! {
    INVARIANT_GROUP "metadata.invariant-group": "`!invariant.group` is on a `load` or a `store`.";
    SCOPE "alias-scope.scope":
        "An alias scope is in a list, and holds a name or itself, its domain, and perhaps a description.";
    DOMAIN "alias-scope.domain": "An alias domain holds a name or itself, and perhaps a description.";
    ACCESS_GROUP "metadata.access-group" with AccessGroupCheck:
        "`!llvm.access.group` is an empty `distinct` node, or a list of them.";
    RELAXATION "metadata.mmra" with MmraCheck:
        "`!mmra` is on an instruction that touches memory, and is a pair of strings or a list of pairs.";
    CAPTURES "metadata.captures" with CapturesCheck:
        "`!captures` is on a `store` of a pointer, and lists what is captured.";
}

pub(super) fn invariant_group(cx: &Context<'_>, attached: &Attached<'_>) {
    let fits = matches!(cx[attached.inst].opcode, Opcode::Load | Opcode::Store);
    attached.is_for(cx, INVARIANT_GROUP, fits, "a `load` or a `store`");
}

pub(crate) fn scope_list(cx: &Context<'_>, list: NodeId) {
    if !cx.is_first_visit(Subject::ScopeList(list)) {
        return;
    }
    for element in cx.elements(list) {
        let Some(scope) = cx.node(element) else {
            return fail!(cx, SCOPE @ list, "a list of alias scopes cannot hold {}", element);
        };
        let domain = match cx.elements(scope)[..] {
            [name, domain] | [name, domain, Metadata::String(_)] if identifies(name, scope) => cx.node(domain),
            _ => None,
        };
        let Some(domain) = domain else {
            return fail!(cx, SCOPE @ scope, "an alias scope holds itself or a string, a domain, and perhaps a string");
        };
        let fits = matches!(cx.elements(domain)[..], [name] | [name, Metadata::String(_)] if identifies(name, domain));
        ensure!(cx, fits, DOMAIN @ domain, "an alias domain holds itself or a string, and perhaps another string");
    }
}

fn identifies(name: Metadata, node: NodeId) -> bool {
    name.as_string().is_some() || name == Metadata::Node(node)
}

pub(super) fn access_groups(cx: &Context<'_>, attached: &Attached<'_>) {
    let is_group = |node: NodeId| cx[node].distinct && cx.elements(node).is_empty();
    let fits = cx.elements(attached.node).into_iter().all(|element| cx.node(element).is_some_and(is_group));
    attached.holds(cx, ACCESS_GROUP, fits, "nothing, or `distinct !{}` nodes");
}

pub(super) fn touches_memory(cx: &Context<'_>, inst: InstId) -> bool {
    match cx.call(inst) {
        Some(call) => call.memory_effects() != llvet_ir::MemoryEffects::uniform(llvet_ir::ModRef::None),
        None => cx[inst].access().is_some(),
    }
}

pub(super) fn relaxation(cx: &Context<'_>, attached: &Attached<'_>) {
    attached.is_for(cx, RELAXATION, touches_memory(cx, attached.inst), "an instruction that touches memory");
    let is_tuple = |node: &NodeId| cx[*node].kind == NodeKind::Tuple;
    let is_tag = |node: NodeId| matches!(cx.elements(node)[..], [Metadata::String(_), Metadata::String(_)]);
    let is_list = || cx.elements(attached.node).iter().all(|tag| tag.as_node().filter(is_tuple).is_some_and(is_tag));
    let fits = is_tuple(&attached.node) && (is_tag(attached.node) || is_list());
    attached.holds(cx, RELAXATION, fits, "two strings, or tuples of two strings");
}

pub(super) fn captures(cx: &Context<'_>, attached: &Attached<'_>) {
    let stores_pointer = cx.operands(attached.inst).first().is_some_and(|value| cx.is_pointer(value.ty));
    attached.is_for(
        cx,
        CAPTURES,
        cx[attached.inst].opcode == Opcode::Store && stores_pointer,
        "a `store` of a pointer",
    );
    let is_component = |element: &Metadata| {
        matches!(cx.text(*element), Some(b"address" | b"address_is_null" | b"provenance" | b"read_provenance"))
    };
    let elements = cx.elements(attached.node);
    let wanted = "one or more of the strings `address`, `address_is_null`, `provenance` and `read_provenance`";
    attached.holds(cx, CAPTURES, !elements.is_empty() && elements.iter().all(is_component), wanted);
}
