//! Metadata that describes a call.

use llvet_ir::{Feature, Metadata, NodeId};

use super::Attached;
use crate::Rule;
use crate::context::Context;

rules! {
    MEMORY_PROFILE "metadata.memprof" with MemprofCheck:
        "`!memprof` is on a call, and lists blocks of a call stack, a string and pairs of integers.";
    CALL_STACK "metadata.callsite" with MemprofCheck:
        "`!callsite` is on a call, and a call stack is one or more integers.";
    CALLEE_TYPE "metadata.callee-type" with CalleeTypeCheck:
        "`!callee_type` is on a call, and lists generalized types at offset 0.";
    ALLOCATION_TOKEN "metadata.alloc-token" with AllocTokenCheck:
        "`!alloc_token` is on a call, and holds a string and an integer.";
}

fn is_on_call(cx: &Context<'_>, attached: &Attached<'_>, rule: Rule) {
    attached.is_for(cx, rule, cx[attached.inst].opcode.is_call(), "a call");
}

fn are_integers(cx: &Context<'_>, elements: &[Metadata]) -> bool {
    elements.iter().all(|&element| cx.integer(element).is_some())
}

fn is_call_stack(cx: &Context<'_>, stack: NodeId) {
    let frames = cx.elements(stack);
    ensure!(cx, !frames.is_empty() && are_integers(cx, &frames), CALL_STACK @ stack,
        "a call stack must hold one or more integers");
}

pub(super) fn memory_profile(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_call(cx, attached, MEMORY_PROFILE);
    let blocks: Option<Vec<_>> = cx.elements(attached.node).into_iter().map(|block| cx.node(block)).collect();
    let blocks = blocks.unwrap_or_default();
    attached.holds(cx, MEMORY_PROFILE, !blocks.is_empty(), "one or more nodes");
    for block in blocks {
        let is_pair = |size: &Metadata| {
            cx.node(*size).map(|size| cx.elements(size)).is_some_and(|pair| pair.len() == 2 && are_integers(cx, &pair))
        };
        let parts = cx.elements(block);
        let [Metadata::Node(stack), rest @ ..] = &parts[..] else {
            fail!(cx, MEMORY_PROFILE @ block, "a block of `!memprof` starts with a call stack");
            continue;
        };
        is_call_stack(cx, *stack);
        let (tags, sizes) = rest.split_at(rest.iter().take_while(|part| part.as_string().is_some()).count());
        let rule = match (tags.len(), sizes) {
            (_, [total]) if cx.integer(*total).is_some() => MEMORY_PROFILE.without(Feature::MemprofTotalSize),
            (0, _) => MEMORY_PROFILE,
            _ if !sizes.iter().all(is_pair) => MEMORY_PROFILE,
            (2.., _) if cx.has(Feature::MemprofSingleTagCheck) => MEMORY_PROFILE.with(Feature::MemprofSingleTagCheck),
            (_, []) => continue,
            _ => MEMORY_PROFILE.without(Feature::MemprofContextSizes),
        };
        fail!(cx, rule @ block, "after its call stack, a block of `!memprof` holds a string, and then perhaps sizes");
    }
}

pub(super) fn call_site(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_call(cx, attached, CALL_STACK);
    is_call_stack(cx, attached.node);
}

pub(super) fn callee_type(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_call(cx, attached, CALLEE_TYPE);
    let is_generalized = |ty: NodeId| match cx.elements(ty)[..] {
        [offset, name] => {
            cx.integer(offset) == Some(0) && cx.text(name).is_some_and(|name| name.ends_with(b".generalized"))
        }
        _ => false,
    };
    let fits = cx.elements(attached.node).into_iter().all(|ty| cx.node(ty).is_some_and(is_generalized));
    attached.holds(cx, CALLEE_TYPE, fits, "nodes of a zero and a name that ends in `.generalized`");
}

pub(super) fn allocation_token(cx: &Context<'_>, attached: &Attached<'_>) {
    is_on_call(cx, attached, ALLOCATION_TOKEN);
    let fits = matches!(cx.elements(attached.node)[..], [Metadata::String(_), number] if cx.integer(number).is_some());
    attached.holds(cx, ALLOCATION_TOKEN, fits, "a string and an integer");
}
