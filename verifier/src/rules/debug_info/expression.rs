//! `DIExpression`

use llvet_ir::facts::Vocabulary;
use llvet_ir::{Feature, Field, Key, NodeId, NodeKind};

use super::{fields, location};
use crate::analysis::dwarf::*;
use crate::context::Context;

rules! {
    EXPRESSION "debug-info.expression":
        "An expression is a sequence of supported operations, each with its arguments and in its place.";
    FRAGMENT "debug-info.fragment": "A fragment is a proper part of its variable.";
}

fn number(element: &Field) -> u64 {
    element.number().unwrap_or(0)
}

/// The position and the code of each operation. One that is not supported is taken to have no arguments.
fn operations<'a>(cx: &'a Context<'_>, node: NodeId) -> impl Iterator<Item = (usize, u64)> + 'a {
    let at = move |index: usize| Some((index, number(cx.fields(node).get(index)?)));
    std::iter::successors(at(0), move |&(index, code)| at(index + 1 + arity(code, cx.version()).unwrap_or(0)))
}

/// Where an entry value may stand: first, or after `DW_OP_LLVM_arg, 0`.
fn first_position(cx: &Context<'_>, node: NodeId) -> usize {
    let names_first_argument = matches!(cx.fields(node), [op, index, ..] if number(op) == OP_ARG && number(index) == 0);
    if names_first_argument && cx.has(Feature::EntryValueAfterArgument) { 2 } else { 0 }
}

/// The first operation that is at fault, and how.
fn defect(cx: &Context<'_>, node: NodeId) -> Option<(u64, &'static str)> {
    let elements = cx.fields(node);
    for (index, code) in operations(cx, node) {
        let Some(arity) = arity(code, cx.version()) else { return Some((code, "is not supported")) };
        let Some(rest) = elements.get(index + 1 + arity..) else { return Some((code, "lacks an argument")) };
        let problem = match code {
            // LLVM looks no further than these.
            OP_REG0..=OP_BREG31 => return None,
            OP_ENTRY_VALUE if index == first_position(cx, node) && number(&elements[index + 1]) == 1 => return None,
            OP_ENTRY_VALUE => "must come first, and cover one operation",
            OP_FRAGMENT if !rest.is_empty() => "must come last",
            OP_STACK_VALUE if rest.first().is_some_and(|next| number(next) != OP_FRAGMENT) => {
                "can be followed only by a fragment"
            }
            OP_SWAP if elements.len() == 1 => "has nothing to swap",
            _ => continue,
        };
        return Some((code, problem));
    }
    None
}

#[inline]
pub(super) fn check(cx: &Context<'_>, node: NodeId) {
    if let Some((code, problem)) = defect(cx, node) {
        let name = Vocabulary::Operation.name(code, cx.version()).map_or(code.to_string(), str::to_owned);
        fail!(cx, EXPRESSION @ node, "the operation `{name}` {problem}");
    }
}

pub(super) fn is_entry_value(cx: &Context<'_>, node: NodeId) -> bool {
    let skips_argument = cx.has(Feature::UndefEntryValues);
    let first = if skips_argument { first_position(cx, node) } else { 0 };
    let has_one_location =
        || !skips_argument || operations(cx, node).all(|(index, code)| code != OP_ARG || index < first);
    cx.fields(node).get(first).is_some_and(|op| number(op) == OP_ENTRY_VALUE)
        && defect(cx, node).is_none()
        && has_one_location()
}

#[inline]
pub(super) fn fragment_is_inside(cx: &Context<'_>, node: NodeId, variable: NodeId) {
    let Some((index, _)) = operations(cx, node).find(|&(_, code)| code == OP_FRAGMENT) else { return };
    let Some([offset, size]) = cx.fields(node).get(index + 1..index + 3).filter(|_| defect(cx, node).is_none()) else {
        return;
    };
    let Some(whole) = size_in_bits(cx, variable) else { return };
    // LLVM adds these in 32 bits.
    let (offset, size) = (number(offset) as u32, number(size) as u32);
    let name = cx.text(cx.link(variable, Key::Name)).unwrap_or_default();
    if u64::from(offset.wrapping_add(size)) > whole {
        report!(cx, FRAGMENT @ "DW_OP_LLVM_fragment",
            "a fragment of {size} bits at bit {offset} does not fit in {}, which has {whole} bits", name)
        .note(variable, "the variable");
    } else if u64::from(size) == whole {
        report!(cx, FRAGMENT @ "DW_OP_LLVM_fragment", "this fragment is the whole of {}; leave it out", name)
            .note(variable, "the variable");
    }
}

fn size_in_bits(cx: &Context<'_>, variable: NodeId) -> Option<u64> {
    let size = |ty: NodeId| {
        cx.field(ty, Key::Size)
            .and_then(|size| size.number().or(cx.truncated(size.metadata())))
            .filter(|&size| size != 0)
    };
    let ty = cx.link(variable, Key::Type).as_node()?;
    let sized = cx.chain_end(ty, Key::BaseType, |ty| cx[ty].kind == NodeKind::DerivedType && size(ty).is_none());
    let Some(sized) = sized else {
        fail!(cx, location::CYCLE @ ty, "the base types of {} run in a circle", ty);
        return None;
    };
    size(sized).filter(|_| fields::is_type(cx[sized].kind))
}
