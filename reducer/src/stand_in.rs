//! The values that take the place of what is removed.

use llvet_ir::{ConstantKind, GlobalId, Module, Name, Operand, Signature, Type, TypeId, Value};

use crate::signature;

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

/// A new parameter of `function`, for a test that needs a value which nothing can fold.
pub(crate) fn argument(module: &mut Module, function: GlobalId, name: Name, ty: TypeId) -> Option<Operand> {
    let argument = module.new_argument(name, ty);
    module[function].as_function_mut()?.arguments.push(argument);
    let add_parameter = |signature: &mut Signature| signature.params = [&signature.params[..], &[ty]].concat().into();
    signature::change(module, function, add_parameter, |module, call| call.arguments.push(zero(module, ty)));
    Some(module.operand(Value::Argument(argument)))
}

/// Whether a function that is not an intrinsic can take or return such a value.
pub(crate) fn can_be_passed(ty: TypeId) -> bool {
    ![TypeId::VOID, TypeId::TOKEN, TypeId::UNKNOWN].contains(&ty)
}

fn has_decimals(format: llvet_ir::FloatType) -> bool {
    format.bits() <= 64
}

fn float(module: &mut Module, ty: TypeId, value: f64) -> Operand {
    module.constant(ty, ConstantKind::Float(value.into()))
}
