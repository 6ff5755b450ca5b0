//! `getelementptr`.

use llvet_ir::{Operand, Type, TypeId};

use super::memory;
use crate::analysis::Class;
use crate::context::Context;

rules! {
    BASE "gep.base": "The base of a `getelementptr` is a pointer or a vector of them.";
    INDEX_TYPE "gep.index-type": "The indices of a `getelementptr` are integers or vectors of them.";
    LANES "gep.lanes": "All the vector operands of a `getelementptr` have the same number of lanes.";
    SOURCE "gep.source": "The type that a `getelementptr` indexes has a size, and is not a struct of scalable vectors.";
    PATH "gep.path": "Each index after the first steps into an array, a vector, or by a constant `i32`, a struct.";
}

pub(super) fn check(cx: &Context<'_>, source: TypeId, base: Operand, indices: &[Operand]) {
    if !cx.holds(base.ty, Class::Pointer) {
        return fail!(cx, BASE @ base, "the base of a `getelementptr` must be a pointer, not {}", base.ty);
    }
    memory::pointee_is(cx, Operand { ty: cx.scalar_type(base.ty), ..base }, source);
    let mut count = cx.lanes(base.ty).map(|lanes| lanes.count);
    for &index in indices {
        if !cx.holds(index.ty, Class::Int) {
            return fail!(cx, INDEX_TYPE @ index, "the index {} is {}, not an integer", index, index.ty);
        }
        if let Some(own) = cx.lanes(index.ty) {
            ensure!(cx, *count.get_or_insert(own.count) == own.count, LANES @ index,
                "{} has other lanes than the operands before it", index.ty);
        }
    }
    let Some((_, steps)) = indices.split_first() else { return };
    if !cx.is_sized_here(source) {
        return fail!(cx, SOURCE, "`getelementptr` cannot step over {}, which {}", source, cx.why_unsized(source));
    }
    let mut ty = source;
    for &index in steps {
        if cx.struct_fields(ty).is_some() {
            let is_fixed = cx.lanes(index.ty).is_none_or(|lanes| !lanes.scalable);
            let fits = cx.scalar_type(index.ty) == TypeId::I32 && is_fixed && cx.is_constant(index.value);
            if !fits {
                return fail!(cx, PATH @ index,
                    "a field of {} is picked by a constant `i32`, not by the {} {}", ty, index.ty, index);
            }
        }
        let Some(next) = cx.gep_step(ty, index) else {
            return fail!(cx, PATH @ index, "{} has no part {}", ty, index);
        };
        ty = next;
    }
}

/// What an instruction needs beyond what a constant expression does.
pub(super) fn check_instruction(cx: &Context<'_>, source: TypeId, operands: &[Operand]) {
    let mut vectors = operands.iter().filter_map(|&operand| Some((operand, cx.lanes(operand.ty)?)));
    if let Some((_, first)) = vectors.next()
        && let Some((index, _)) = vectors.find(|&(_, own)| own.count == first.count && own != first)
    {
        fail!(cx, LANES @ index, "{} has other lanes than the operands before it", index.ty);
    }
    ensure!(
        cx,
        operands.len() > 1 || cx.is_sized(source),
        SOURCE,
        "`getelementptr` cannot point into {}, which has no size",
        source
    );
    let is_struct = matches!(cx[source], Type::Struct { .. } | Type::Named(_));
    let fits = !(is_struct && cx.type_facts(source).scalable && cx.is_sized(source));
    ensure!(cx, fits, SOURCE, "the fields of {} have no fixed offsets, since they are scalable", source);
}
