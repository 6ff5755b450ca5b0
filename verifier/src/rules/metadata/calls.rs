//! Metadata that describes a call.

use llvet_ir::{Metadata, NodeId};

use super::Attached;
use crate::Rule;
use crate::analysis::Body;

rules! {
    MEMORY_PROFILE "metadata.memprof" since V22:
        "`!memprof` is on a call, and lists blocks of a call stack, a string and pairs of integers.";
    CALL_STACK "metadata.callsite" since V22: "`!callsite` is on a call, and a call stack is one or more integers.";
    CALLEE_TYPE "metadata.callee-type" since V22:
        "`!callee_type` is on a call, and lists generalized types at offset 0.";
    ALLOCATION_TOKEN "metadata.alloc-token" since V22:
        "`!alloc_token` is on a call, and holds a string and an integer.";
}

fn is_on_call(body: &Body<'_>, attached: &Attached<'_>, rule: Rule) {
    attached.is_for(body, rule, body[attached.inst].opcode.is_call(), "a call");
}

fn are_integers(body: &Body<'_>, elements: &[Metadata]) -> bool {
    elements.iter().all(|&element| body.integer(element).is_some())
}

fn is_call_stack(body: &Body<'_>, stack: NodeId) {
    let frames = body.elements(stack);
    ensure!(body, !frames.is_empty() && are_integers(body, &frames), CALL_STACK @ stack,
        "a call stack must hold one or more integers");
}

pub(super) fn memory_profile(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_call(body, attached, MEMORY_PROFILE);
    let blocks: Option<Vec<_>> = body.elements(attached.node).into_iter().map(|block| body.node(block)).collect();
    let blocks = blocks.unwrap_or_default();
    attached.holds(body, MEMORY_PROFILE, !blocks.is_empty(), "one or more nodes");
    for block in blocks {
        let is_pair = |size: &Metadata| {
            body.node(*size)
                .map(|size| body.elements(size))
                .is_some_and(|pair| pair.len() == 2 && are_integers(body, &pair))
        };
        match &body.elements(block)[..] {
            &[Metadata::Node(stack), Metadata::String(_), ref sizes @ ..] if sizes.iter().all(is_pair) => {
                is_call_stack(body, stack)
            }
            _ => {
                _ = fail!(body, MEMORY_PROFILE @ block,
                    "a block of `!memprof` holds a call stack, a string, and then pairs of integers")
            }
        }
    }
}

pub(super) fn call_site(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_call(body, attached, CALL_STACK);
    is_call_stack(body, attached.node);
}

pub(super) fn callee_type(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_call(body, attached, CALLEE_TYPE);
    let is_generalized = |ty: NodeId| match body.elements(ty)[..] {
        [offset, name] => {
            body.integer(offset) == Some(0) && body.text(name).is_some_and(|name| name.ends_with(b".generalized"))
        }
        _ => false,
    };
    let fits = body.elements(attached.node).into_iter().all(|ty| body.node(ty).is_some_and(is_generalized));
    attached.holds(body, CALLEE_TYPE, fits, "nodes of a zero and a name that ends in `.generalized`");
}

pub(super) fn allocation_token(body: &Body<'_>, attached: &Attached<'_>) {
    is_on_call(body, attached, ALLOCATION_TOKEN);
    let fits =
        matches!(body.elements(attached.node)[..], [Metadata::String(_), number] if body.integer(number).is_some());
    attached.holds(body, ALLOCATION_TOKEN, fits, "a string and an integer");
}
