//! The operand and result types of instructions. Constant expressions obey the same rules.

mod aggregate;
mod arithmetic;
mod atomic;
mod cast;
mod gep;
mod memory;

pub(super) use arithmetic::fast_math_is_on_floats;
pub(super) use cast::{ADDRESS_WIDTH, bitcast as check_bitcast, gives_address_width, shape as cast_shape};
use llvet_ir::{Detail, InstId, Opcode, Operand, TypeId};
pub(super) use memory::swift_error_is_only_passed_on;

use super::{types, use_type};
use crate::Rule;
use crate::analysis::Body;
use crate::context::Context;

pub(super) const FILES: &[&[Rule]] =
    &[aggregate::RULES, arithmetic::RULES, atomic::RULES, cast::RULES, gep::RULES, memory::RULES];

/// What an instruction and a constant expression have in common.
pub(super) struct Operation<'a> {
    pub(super) opcode: Opcode,
    pub(super) ty: TypeId,
    pub(super) operands: &'a [Operand],
    /// The type that a `getelementptr` indexes.
    pub(super) source: Option<TypeId>,
    /// The indices of an `extractvalue` or `insertvalue`.
    pub(super) indices: &'a [u32],
}

pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, id: InstId) {
    let inst = &cx[id];
    let mut operation =
        Operation { opcode: inst.opcode, ty: inst.ty, operands: cx.operands(id), source: None, indices: &[] };
    match inst.detail {
        Detail::Alloca(allocated, align) => return memory::alloca(cx, body, id, allocated, align),
        Detail::Access(ref access) => {
            let accessed = memory::access(cx, inst, access);
            return atomic::check(cx, inst, access, accessed);
        }
        Detail::Gep(source) => {
            operation.source = Some(source);
            gep::check_instruction(cx, source, operation.operands);
        }
        Detail::Indices(indices) => operation.indices = &cx[indices],
        _ => {}
    }
    match inst.opcode {
        Opcode::PtrToAddr => operation.operands.iter().for_each(|pointer| gives_address_width(cx, pointer.ty, inst.ty)),
        Opcode::Select => fast_math_is_on_floats(cx, id),
        // Only an upgrade can make these differ.
        opcode if let Some(left) = operation.operands.first().filter(|it| opcode.is_binary() && it.ty != inst.ty) => {
            fail!(cx, use_type::TYPE @ *left, "this {} gives {}, but {} is {}", opcode, inst.ty, *left, left.ty);
        }
        Opcode::VAArg => {
            assume!(cx, cx.is_first_class(inst.ty), types::FIRST_CLASS, "`va_arg` cannot give {}", inst.ty)
        }
        _ => {}
    }
    check_operation(cx, &operation);
}

#[inline]
pub(super) fn check_operation(cx: &Context<'_>, operation: &Operation<'_>) {
    use Opcode::*;
    let &Operation { opcode, ty, indices, .. } = operation;
    match (opcode, operation.operands) {
        (GetElementPtr, &[base, ref rest @ ..]) => {
            gep::check(cx, operation.source.unwrap_or(TypeId::UNKNOWN), base, rest)
        }
        (ICmp | FCmp, &[left, right]) => arithmetic::compare(cx, opcode, left, right),
        (Select, &[condition, yes, no]) => arithmetic::select(cx, condition, yes, no),
        (FNeg, &[operand]) => arithmetic::operands_suit(cx, opcode, operand, operand),
        (ExtractValue, &[whole]) => aggregate::member(cx, opcode, whole, indices, None),
        (InsertValue, &[whole, part]) => aggregate::member(cx, opcode, whole, indices, Some(part)),
        (ExtractElement, &[vector, index]) => aggregate::element(cx, opcode, vector, index, None),
        (InsertElement, &[vector, part, index]) => aggregate::element(cx, opcode, vector, index, Some(part)),
        (ShuffleVector, &[left, right, mask]) => aggregate::shuffle(cx, left, right, mask),
        (_, &[source]) if opcode.is_cast() => cast::check(cx, opcode, source, ty),
        (_, &[left, right]) if opcode.is_binary() => arithmetic::operands_suit(cx, opcode, left, right),
        _ => {}
    }
}
