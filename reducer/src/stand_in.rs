//! The values that take the place of what is removed.

use llvet_ir::{ConstantKind, FloatType, Module, Operand, Type, TypeId};

pub(crate) fn zero(module: &mut Module, ty: TypeId) -> Operand {
    match module[ty] {
        Type::Int(_) => module.int(ty, 0),
        Type::Float(_) if module.float_type(ty).is_some_and(has_decimals) => float(module, ty, 0.0),
        Type::Pointer { .. } => module.constant(ty, ConstantKind::Null),
        Type::Token => module.constant(ty, ConstantKind::None),
        // Few of these have a zero.
        Type::Target { .. } | Type::X86Amx | Type::X86Mmx => module.constant(ty, ConstantKind::Poison),
        _ => module.constant(ty, ConstantKind::Zero),
    }
}

pub(crate) fn one(module: &mut Module, ty: TypeId) -> Option<Operand> {
    match module[ty] {
        Type::Int(_) => Some(module.int(ty, 1)),
        Type::Float(format) if has_decimals(format) => Some(float(module, ty, 1.0)),
        _ => None,
    }
}

/// Whether a function that is not an intrinsic can take or return such a value.
pub(crate) fn can_be_passed(ty: TypeId) -> bool {
    ![TypeId::VOID, TypeId::TOKEN, TypeId::UNKNOWN].contains(&ty)
}

fn has_decimals(format: FloatType) -> bool {
    format.bits() <= 64
}

fn float(module: &mut Module, ty: TypeId, value: f64) -> Operand {
    module.constant(ty, ConstantKind::Float(value.into()))
}
