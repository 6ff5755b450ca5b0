//! Type-based alias analysis. A tag names a base type, an offset into it, and the type that is accessed there.

use std::rc::Rc;

use llvet_ir::{Entity, Feature, Form, Integer, Key, Metadata, NodeId, Opcode};
use rustc_hash::FxHashSet;

use super::Attached;
use crate::context::Context;
use crate::memo::{Offset, Subject, TypeNode};

rules! {
    PLACE "tbaa.place": "`!tbaa` is on an instruction that touches memory.";
    TAG "tbaa.tag":
        "An access tag holds a base type, an access type, an offset, in the new format a size, and perhaps a 0 or 1.";
    ACCESS_TYPE "tbaa.access-type": "The access type of a tag is a scalar type: a name and a parent, up to a root.";
    STRUCT_TYPE "tbaa.struct-type": "A struct type lists the types of its fields at rising offsets of one width.";
    PATH "tbaa.path": "The offset of a tag leads from its base type to the start of its access type.";
    ERRNO "tbaa.errno" with ErrnoTbaaCheck: "`!llvm.errno.tbaa` lists at least one tag.";
}

pub(super) fn check(cx: &Context<'_>, attached: &Attached<'_>) {
    use Opcode::*;
    let fits = matches!(cx[attached.inst].opcode, Load | Store | Call | VAArg | AtomicRmw | CmpXchg);
    attached.is_for(cx, PLACE, fits, "an instruction that touches memory");
    if cx.is_first_visit(Subject::AccessTag(attached.node)) {
        tag(cx, attached.node);
    }
}

pub(super) fn check_errno(cx: &Context<'_>) {
    if let Some(list) = cx.named_metadata("llvm.errno.tbaa").filter(|_| cx.has(Feature::ErrnoTbaaCheck)) {
        let place = Entity::NamedMetadata(list.name);
        ensure!(cx, !list.nodes.is_empty(), ERRNO @ place, "`!llvm.errno.tbaa` must list at least one tag");
        list.nodes.iter().for_each(|&node| tag(cx, node));
    }
}

/// A `DIArgList` looks like a node and is not one, so it counts as nothing.
fn operands(cx: &Context<'_>, node: NodeId) -> Vec<Metadata> {
    let is_list = |operand: Metadata| operand.as_node() != cx.node(operand);
    cx.elements(node).into_iter().map(|operand| if is_list(operand) { Metadata::Null } else { operand }).collect()
}

fn offset(cx: &Context<'_>, metadata: Metadata) -> Option<Offset> {
    let number = metadata.as_value()?;
    let bits = cx.int_width(number.ty)?;
    Some(Offset { bytes: cx.as_int(number.value)?.unsigned(bits), bits })
}

fn tag(cx: &Context<'_>, node: NodeId) {
    let elements = operands(cx, node);
    let [Metadata::Node(base), Metadata::Node(access), start, ref rest @ ..] = elements[..] else {
        return fail!(cx, TAG @ node, "a TBAA tag starts with a base type, an access type and an offset");
    };
    // In the new format, a type starts with its parent and not with its name.
    let is_new = matches!(operands(cx, access)[..], [Metadata::Node(_), _, _, ..]);
    let flag = match (is_new, rest) {
        (true, [size, flag @ ..]) if cx.integer(*size).is_some() => flag,
        (true, _) => return fail!(cx, TAG @ node, "a TBAA tag in the new format has a size after its offset"),
        (false, flag) => flag,
    };
    let is_flag = matches!(flag, []) || matches!(flag, &[flag] if cx.integer(flag).is_some_and(|flag| flag <= 1));
    if !is_flag {
        return fail!(cx, TAG @ node, "all that may end a TBAA tag is a 0 or 1, for whether the memory is constant");
    }
    if !is_new && !is_scalar(cx, access) {
        return fail!(cx, ACCESS_TYPE @ node, "the access type, {}, is not a scalar type", access);
    }
    let Some(start) = offset(cx, start) else {
        return fail!(cx, TAG @ node, "the offset of a TBAA tag is an integer, not {}", start);
    };
    leads_to_access_type(cx, node, base, start, access, is_new);
}

fn is_scalar(cx: &Context<'_>, ty: NodeId) -> bool {
    // Nothing for a root, and no parent for a node that is neither a root nor a scalar.
    let parent = |ty| match operands(cx, ty)[..] {
        [] | [_] => None,
        [Metadata::String(_), Metadata::Node(parent)] => Some(Some(parent)),
        [Metadata::String(_), Metadata::Node(parent), offset] if cx.integer(offset) == Some(0) => Some(Some(parent)),
        _ => Some(None),
    };
    let top = cx.follow(ty, Key::Element, |ty| parent(ty).flatten());
    top.is_some_and(|top| top != ty && parent(top).is_none())
}

fn leads_to_access_type(cx: &Context<'_>, tag: NodeId, mut ty: NodeId, mut at: Offset, access: NodeId, is_new: bool) {
    let (mut path, mut found, mut tail) = (FxHashSet::default(), false, Vec::new());
    while let Some(node) = type_node(cx, ty, is_new) {
        if !path.insert(ty) {
            return fail!(cx, PATH @ tag, "the path of this tag runs in a circle through {}", ty);
        }
        let Some(fields) = &node.fields else {
            // Where LLVM's verifier gives up without a word, its bitcode reader drops the tags all the same.
            let is_being_read = cx.form() == Form::Bitcode && matches!(cx.entity, Entity::Inst(_));
            return ensure!(cx, !is_being_read, STRUCT_TYPE @ ty, "{} is neither a scalar nor a struct type", ty);
        };
        let is_access = ty == access;
        found |= is_access;
        if at.bytes != Integer::ZERO && (node.is_scalar || is_access) {
            return fail!(cx, PATH @ tag, "this tag points {} bytes into {}", at.bytes.to_string(), ty);
        }
        let fits = fields.first().is_none_or(|field| field.1.bits == at.bits);
        if !fits {
            return fail!(cx, PATH @ tag, "the offset of this tag has another width than those of {}", ty);
        }
        if found && is_new {
            return;
        } else if found && at.bytes == Integer::ZERO {
            if cx.has_cleared(Subject::WayToRoot(ty, at.bits)) {
                break;
            }
            tail.push(ty);
        }
        let before = fields.partition_point(|field| field.1.bytes <= at.bytes);
        let field = fields[..before].last().or(node.parent.as_ref());
        let Some((next, skipped)) = field else {
            return fail!(cx, PATH @ tag, "{} has no field at offset {}", ty, at.bytes.to_string());
        };
        // LLVM would subtract the address of a wide number's digits.
        if at.bits <= 64 && skipped.bits > 64 {
            return fail!(cx, PATH @ tag, "the size of {} is wider than this tag's offset", ty);
        }
        (ty, at.bytes) = (*next, (&at.bytes - &skipped.bytes).wrap(at.bits).unsigned(at.bits));
    }
    tail.into_iter().for_each(|ty| _ = cx.mark_cleared(Subject::WayToRoot(ty, at.bits)));
    ensure!(cx, found, PATH @ tag, "the path of this tag never gets to its access type, {}", access);
}

/// Reads a type once, however many tags lead through it.
fn type_node(cx: &Context<'_>, ty: NodeId, is_new: bool) -> Option<Rc<TypeNode>> {
    let read = || {
        let (elements, is_scalar) = (operands(cx, ty), is_scalar(cx, ty));
        let (fields, parent) = match elements[..] {
            [] | [_] => return None,
            // LLVM gives up without a word on a pair that is no scalar.
            [_, parent] => (
                is_scalar.then(Vec::new),
                parent.as_node().map(|parent| (parent, Offset { bytes: Integer::ZERO, bits: 0 })),
            ),
            [parent, size, ..] => (fields(cx, ty, &elements, is_new), parent.as_node().zip(offset(cx, size))),
        };
        let parent = parent.filter(|_| fields.as_ref().is_some_and(Vec::is_empty));
        Some(Rc::new(TypeNode { is_scalar, fields, parent }))
    };
    cx.memo.tbaa_types.borrow_mut().entry((ty, is_new)).or_insert_with(read).clone()
}

/// The type and the offset of each field of a struct type, if it is well formed.
fn fields(cx: &Context<'_>, ty: NodeId, elements: &[Metadata], is_new: bool) -> Option<Vec<(NodeId, Offset)>> {
    let (header, stride, has_header, shape) = match is_new {
        true => (
            3,
            3,
            cx.integer(elements[1]).is_some(),
            "a parent, a size and a name, then a type, an offset and a size for each field",
        ),
        false => (1, 2, elements[0].as_string().is_some(), "a name, then a type and an offset for each field"),
    };
    let field = |entry: &[Metadata]| {
        let is_whole = entry.len() == stride && entry.get(2).is_none_or(|&size| cx.integer(size).is_some());
        cx.node(entry[0]).filter(|_| is_whole).and_then(|field| Some((field, offset(cx, entry[1])?)))
    };
    let fields: Option<Vec<_>> = elements[header..].chunks(stride).map(field).collect();
    let Some(fields) = fields.filter(|_| has_header) else {
        fail!(cx, STRUCT_TYPE @ ty, "a TBAA struct type holds {shape}");
        return None;
    };
    let rises = fields.is_sorted_by(|left, right| left.1.bits == right.1.bits && left.1.bytes <= right.1.bytes);
    if !rises {
        fail!(cx, STRUCT_TYPE @ ty, "the offsets of a TBAA struct type must have one width, and never fall");
        return None;
    }
    Some(fields)
}
