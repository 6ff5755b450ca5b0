//! Accesses to memory that are undefined for certain, because their address is a constant offset into a known object.

use llvet_ir::facts::AttrKind;
use llvet_ir::{Align, ConstantKind, Detail, ExprDetail, Flags, GlobalId, InstId, Opcode, Operand, TypeId, Value};

use crate::context::Context;

rules! {
    POINTER "undefined.pointer" strict "Pointer Aliasing Rules":
        "Nothing is read, written or called through `null`, `undef` or `poison`.";
    BLOCK_ADDRESS "undefined.block-address" strict "Addresses of Basic Blocks":
        "The address of a block is not read, written or called.";
    CONSTANT_WRITE "undefined.constant-write" strict "Global Variables":
        "Nothing is written to a `constant` or to a function.";
    BOUNDS "undefined.bounds" strict "Allocated Objects": "An access stays inside its `alloca` or variable.";
    ALIGNMENT "undefined.alignment" strict "'load' Instruction":
        "An access claims no more alignment than its `alloca` or variable has.";
    OVERLAP "undefined.overlap" strict "'llvm.memcpy' Intrinsic":
        "The source and the destination of a `memcpy` are the same, or apart.";
}

/// An address is followed back through this many instructions.
const STEPS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Read,
    Write,
    Call,
}

struct Access {
    pointer: Operand,
    how: Use,
    bytes: Option<u64>,
    align: Option<Align>,
}

pub(super) fn check(cx: &Context<'_>, function: GlobalId, inst: InstId) {
    // A volatile access may be to a device, at any address.
    if cx[inst].flags.contains(Flags::VOLATILE) {
        return;
    }
    let of_type = |pointer: Operand, how, ty: TypeId| Access {
        pointer,
        how,
        bytes: Some(cx.type_facts(ty)).filter(|facts| !facts.scalable).map(|facts| facts.bits.div_ceil(8)),
        align: cx[inst].access().and_then(|access| access.align),
    };
    let access = match (cx[inst].opcode, cx.operands(inst)) {
        (Opcode::Load, &[pointer]) => of_type(pointer, Use::Read, cx[inst].ty),
        // This is how a pass that may not change the control flow marks a place as unreachable.
        (Opcode::Store, &[value, pointer]) if value.ty == TypeId::I1 && cx.is_poison(pointer.value) => return,
        (Opcode::Store, &[value, pointer]) | (Opcode::AtomicRmw | Opcode::CmpXchg, &[pointer, value, ..]) => {
            of_type(pointer, Use::Write, value.ty)
        }
        _ => return check_call(cx, function, inst),
    };
    check_access(cx, function, &access);
}

fn check_call(cx: &Context<'_>, function: GlobalId, inst: InstId) {
    let Some(call) = cx.call(inst) else { return };
    check_access(cx, function, &Access { pointer: call.callee, how: Use::Call, bytes: None, align: None });
    let (&[to, from, ..], Some(bytes @ 1..), Some(0)) = (call.arguments, call.constant(2), call.constant(3)) else {
        return;
    };
    let (is_copy, is_move) = (matches!(call.name(), "memcpy" | "memcpy.inline"), call.name() == "memmove");
    let access = |pointer, how| check_access(cx, function, &Access { pointer, how, bytes: Some(bytes), align: None });
    if is_copy || is_move || matches!(call.name(), "memset" | "memset.inline") {
        access(to, Use::Write);
    }
    if is_copy || is_move {
        access(from, Use::Read);
    }
    let [(object, first), (other, second)] = [to, from].map(|pointer| place(cx, pointer.value));
    let overlaps = object == other && !cx.is_undef(object) && (1..bytes).contains(&first.abs_diff(second));
    ensure!(cx, !(is_copy && overlaps), OVERLAP @ from,
        "these {bytes} bytes overlap the destination; `llvm.memmove` allows that");
}

fn check_access(cx: &Context<'_>, function: GlobalId, &Access { pointer, how, bytes, align }: &Access) {
    if bytes == Some(0) {
        return;
    }
    let (object, offset) = place(cx, pointer.value);
    let verb = ["reading", "writing to", "calling"][how as usize];
    let attributes = cx[function].as_function().map(|function| function.attributes.function);
    let has_null = attributes.is_some_and(|set| cx.has_attribute(set, AttrKind::NullPointerIsValid));
    let is_null = cx.is_zero(object) && offset == 0 && cx.address_space(pointer.ty) == Some(0) && !has_null;
    ensure!(cx, !is_null && !cx.is_undef(object), POINTER @ pointer, "{verb} {} is undefined", object);
    let is_block = cx.as_constant(object).is_some_and(|it| matches!(it.kind, ConstantKind::BlockAddress(..)));
    ensure!(cx, !is_block, BLOCK_ADDRESS @ pointer, "{verb} the address of a block is undefined");
    if let Some(id) = object.as_global().filter(|_| how == Use::Write) {
        let is_constant = cx[id].as_function().is_some() || cx[id].as_variable().is_some_and(|it| it.is_constant);
        ensure!(cx, !is_constant, CONSTANT_WRITE @ pointer, "{} cannot be written to", id);
    }
    let Some((size, given)) = extent(cx, object).filter(|_| how != Use::Call) else { return };
    let end = u64::try_from(offset).ok().and_then(|start| start.checked_add(bytes.unwrap_or(1)));
    ensure!(cx, end.is_some_and(|end| end <= size), BOUNDS @ pointer,
        "{} has {size} bytes, and this access is to {} at offset {offset}", object, bytes.unwrap_or(1));
    if let Some((claimed, given)) = align.zip(given) {
        let known = 1u64 << (given.bytes() | offset as u64).trailing_zeros();
        ensure!(cx, claimed.bytes() <= known, ALIGNMENT @ "align",
            "at offset {offset}, {} is only known to have an alignment of {known}", object);
    }
}

/// The size and the stated alignment of an object whose definition is the one that counts.
fn extent(cx: &Context<'_>, object: Value) -> Option<(u64, Option<Align>)> {
    let (ty, count, align) = match object {
        Value::Inst(inst) => {
            let Detail::Alloca(ty, align) = cx[inst].detail else { return None };
            (ty, cx.operands(inst).first().map_or(Some(1), |count| cx.as_unsigned(count.value))?, align)
        }
        Value::Global(id) => {
            cx[id].as_variable().filter(|it| it.initializer.is_some() && !cx.is_interposable(id))?;
            (cx[id].value_type, 1, cx[id].align)
        }
        _ => return None,
    };
    let facts = Some(cx.type_facts(ty)).filter(|facts| cx.is_sized(ty) && !facts.scalable)?;
    Some((facts.stride.checked_mul(count)?, align))
}

/// What a pointer is at a constant offset from, and that offset.
fn place(cx: &Context<'_>, pointer: Value) -> (Value, i64) {
    let back = |&(pointer, offset): &(Value, i64)| {
        step(cx, pointer).and_then(|(base, by)| Some((base, offset.checked_add(by)?)))
    };
    std::iter::successors(Some((pointer, 0)), back).take(STEPS).last().unwrap_or((pointer, 0))
}

fn step(cx: &Context<'_>, pointer: Value) -> Option<(Value, i64)> {
    let (opcode, indexed, operands) = match pointer {
        Value::Inst(inst) => {
            let indexed = if let Detail::Gep(ty) = cx[inst].detail { Some(ty) } else { None };
            (cx[inst].opcode, indexed, cx.operands(inst))
        }
        _ => {
            let expr = cx.as_expr(pointer)?;
            (expr.opcode, if let ExprDetail::Gep(ty, _) = expr.detail { Some(ty) } else { None }, &*expr.operands)
        }
    };
    let (base, indices) = operands.split_first().filter(|(base, _)| cx.is_pointer(base.ty))?;
    let offset = if opcode == Opcode::BitCast { 0 } else { offset(cx, indexed?, indices)? };
    Some((base.value, offset))
}

fn offset(cx: &Context<'_>, mut ty: TypeId, indices: &[Operand]) -> Option<i64> {
    let stride =
        |ty| Some(cx.type_facts(ty)).filter(|facts| !facts.scalable).and_then(|it| i64::try_from(it.stride).ok());
    let mut total: i64 = 0;
    for (position, index) in indices.iter().enumerate() {
        let index = cx.as_int(index.value)?.to_i64()?;
        let bytes = match cx.struct_fields(ty).filter(|_| position > 0) {
            Some(fields) => {
                let (index, is_packed) = (usize::try_from(index).ok()?, cx.is_packed(ty));
                let align = |end: u64, field| {
                    end.checked_next_multiple_of(if is_packed { 1 } else { cx.type_facts(field).align })
                };
                let after = |end: u64, &field: &TypeId| align(end, field)?.checked_add(cx.type_facts(field).stride);
                ty = *fields.get(index)?;
                i64::try_from(align(fields[..index].iter().try_fold(0, after)?, ty)?).ok()?
            }
            None => {
                ty = if position > 0 { cx.member_type(ty, 0)? } else { ty };
                stride(ty)?.checked_mul(index)?
            }
        };
        total = total.checked_add(bytes)?;
    }
    Some(total)
}
