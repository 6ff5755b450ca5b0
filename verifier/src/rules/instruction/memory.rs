//! `alloca`, and the pointers and types of the instructions that touch memory.

use llvet_ir::facts::{Architecture, AttrKind};
use llvet_ir::{Access, Align, Flags, Inst, InstId, Opcode, Operand, TypeId, Value};

use crate::analysis::{Body, Use};
use crate::context::Context;
use crate::rules::types;

rules! {
    POINTER "memory.pointer": "Memory is reached through a pointer.";
    POINTEE "memory.pointee" with TypedPointers:
        "The type that an instruction reads, writes or indexes is its pointer's pointee.";
    SIZED "memory.sized": "What is loaded or stored has a size.";
    ALLOCATED "alloca.type": "`alloca` makes room for a type that has a size and may be on the stack.";
    COUNT "alloca.count": "The element count of an `alloca` is an integer.";
    ADDRESS_SPACE "alloca.address-space" with AmdgpuAllocaCheck: "On AMD GPUs, an `alloca` is in address space 5.";
    SWIFT_ERROR_ALLOCA "swifterror.alloca" with SwifterrorAllocaCheck: "A `swifterror` alloca holds one pointer.";
    SWIFT_ERROR_USE "swifterror.use": "A `swifterror` value is only loaded from, stored to, or passed as `swifterror`.";
}

/// LLVM's largest alignment.
pub(super) fn alloca(cx: &Context<'_>, body: &Body<'_>, id: InstId, ty: TypeId, align: Option<Align>) {
    // LLVM's reader needs the size only to choose an alignment.
    let is_sized = if align.is_some() { cx.is_sized(ty) } else { cx.is_sized_here(ty) };
    ensure!(cx, is_sized, ALLOCATED, "`alloca` cannot make room for {}, which {}", ty, cx.why_unsized(ty));
    assume!(cx, ty != TypeId::X86_AMX, ALLOCATED, "{} cannot be on the stack", ty);
    let may_be_local = cx.type_facts(ty).target.on_stack && has_usable_alignment(cx, ty, align);
    ensure!(cx, may_be_local || !is_sized, ALLOCATED, "{} cannot be on the stack", ty);
    let count = cx.operands(id).first().copied();
    if let Some(count) = count {
        ensure!(cx, cx.is_int(count.ty), COUNT @ count, "the element count {} is {}, not an integer", count, count.ty);
    }
    if matches!(cx.facts.architecture, Architecture::AmdGcn | Architecture::R600) {
        let fits = cx.address_space(cx[id].ty) == Some(5);
        ensure!(cx, fits, ADDRESS_SPACE, "the stack of this target is `addrspace(5)`, and {} is not in it", id);
    }
    if cx[id].flags.contains(Flags::SWIFTERROR) {
        let is_single = count.is_none_or(|count| cx.as_unsigned(count.value) == Some(1));
        let fits = cx.is_pointer(ty) && is_single;
        ensure!(cx, fits, SWIFT_ERROR_ALLOCA @ "swifterror",
            "the `swifterror` alloca {} must hold exactly one pointer", id);
        swift_error_is_only_passed_on(cx, body, Value::Inst(id));
    }
}

/// Whether the alignment that is written, or else the one that LLVM would choose, is within its limit.
fn has_usable_alignment(cx: &Context<'_>, ty: TypeId, align: Option<Align>) -> bool {
    align.map_or(cx.type_facts(ty).align, Align::bytes) <= Align::MAX.bytes()
}

pub(crate) fn swift_error_is_only_passed_on(cx: &Context<'_>, body: &Body<'_>, slot: Value) {
    for &Use { user, index } in body.uses(slot) {
        let fits = match cx[user].opcode {
            Opcode::Load => true,
            Opcode::Store => cx.operands(user).get(1).is_some_and(|pointer| pointer.value == slot),
            Opcode::Call | Opcode::Invoke => cx.call(user).is_some_and(|call| {
                index == 0 || index > call.arguments.len() || call.argument_has(index - 1, AttrKind::SwiftError)
            }),
            _ => false,
        };
        ensure!(cx, fits, SWIFT_ERROR_USE @ user,
            "{} is `swifterror`, so it can only be loaded from, stored to, or passed as a `swifterror` argument", slot);
    }
}

/// Checks the pointer of an instruction that touches memory, and gives the type that it reads or writes.
#[inline]
pub(super) fn access(cx: &Context<'_>, inst: &Inst, access: &Access) -> Option<TypeId> {
    let (pointer, ty) = match (inst.opcode, &cx[inst.operands]) {
        (Opcode::Load, &[pointer]) => (pointer, inst.ty),
        (Opcode::Store, &[value, pointer]) | (_, &[pointer, value, ..]) => (pointer, value.ty),
        _ => return None,
    };
    ensure!(cx, cx.is_pointer(pointer.ty), POINTER @ pointer,
        "{} takes a pointer, but {} is {}", inst.opcode, pointer, pointer.ty);
    match inst.opcode {
        Opcode::AtomicRmw => cx.assumed(|cx| pointee_is(cx, pointer, ty)),
        _ => pointee_is(cx, pointer, ty),
    }
    if let Opcode::Load | Opcode::Store = inst.opcode {
        let is_sized = if access.align.is_some() { cx.is_sized(ty) } else { cx.is_sized_here(ty) };
        if !is_sized {
            fail!(cx, SIZED, "{} cannot move {}, which {}", inst.opcode, ty, cx.why_unsized(ty));
            return None;
        }
        if !cx.is_first_class(ty) {
            fail!(cx, types::FIRST_CLASS, "{} has no body yet: define it further up", ty);
            return None;
        }
        ensure!(cx, has_usable_alignment(cx, ty, access.align), SIZED, "{} is too large to be given an alignment", ty);
    }
    Some(ty)
}

#[inline]
pub(super) fn pointee_is(cx: &Context<'_>, pointer: Operand, ty: TypeId) {
    ensure!(cx, cx.points_to(pointer.ty, ty), POINTEE @ pointer,
        "{} is {}, so it does not point to {}", pointer, pointer.ty, ty);
}
