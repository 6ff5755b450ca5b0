//! What LLVM's builder asserts of the instructions that an upgrade makes.

use llvet_ir::{Module, Opcode, Operand, TypeId};

/// Whether an instruction may have this result and these operands.
pub(super) fn fit(module: &Module, opcode: Opcode, result: TypeId, operands: &[Operand]) -> bool {
    use Opcode::*;
    let is_int = |ty| module.int_width(module.scalar_type(ty)).is_some();
    let is_float = |ty| module.float_type(module.scalar_type(ty)).is_some();
    let space = |ty| module.address_space(module.scalar_type(ty));
    let bits = |ty| bits_of(module, module.scalar_type(ty));
    let points_to = |ty, to| module.address_space(ty).is_some() && module.pointee(ty).is_none_or(|it| it == to);
    let types: Vec<TypeId> = operands.iter().map(|operand| operand.ty).collect();
    match (opcode, &types[..]) {
        (BitCast, &[from]) => {
            let size = |ty| (bits_of(module, ty), module.lanes(ty).is_some_and(|lanes| lanes.scalable), space(ty));
            size(from) == size(result)
        }
        (_, &[from]) if opcode.is_cast() && module.lanes(from) != module.lanes(result) => false,
        (Trunc, &[from]) => is_int(from) && is_int(result) && bits(from) > bits(result),
        (ZExt | SExt, &[from]) => is_int(from) && is_int(result) && bits(from) < bits(result),
        (FPTrunc, &[from]) => is_float(from) && is_float(result) && bits(from) > bits(result),
        (FPExt, &[from]) => is_float(from) && is_float(result) && bits(from) < bits(result),
        (UIToFP | SIToFP, &[from]) => is_int(from) && is_float(result),
        (AddrSpaceCast, &[from]) => space(from).zip(space(result)).is_some_and(|(from, to)| from != to),
        (FNeg, &[operand]) => is_float(operand),
        (_, &[left, right]) if opcode.is_float_arithmetic() => left == right && is_float(left),
        (_, &[left, right]) if opcode.is_binary() || opcode == ICmp => left == right && is_int(left),
        (Select, &[condition, yes, no]) => {
            let covers = module.lanes(condition).is_none_or(|lanes| Some(lanes) == module.lanes(yes));
            yes == no && module.scalar_type(condition) == TypeId::I1 && covers
        }
        (InsertElement, &[vector, element, _]) => vector != element && module.scalar_type(vector) == element,
        (ShuffleVector, &[left, right, _]) => {
            let reach = module.as_constant(operands[2].value).and_then(|mask| mask.kind.operands().first());
            let reach = reach.and_then(|lane| module.as_unsigned(lane.value)).unwrap_or(0);
            left == right && module.lanes(left).is_some_and(|it| !it.scalable && reach < 2 * u64::from(it.count))
        }
        (Load, &[pointer]) => points_to(pointer, result),
        (AtomicRmw, &[pointer, value]) | (Store, &[value, pointer]) => points_to(pointer, value),
        _ => true,
    }
}

/// The size of an integer, a float or a vector of them.
pub(super) fn bits_of(module: &Module, ty: TypeId) -> Option<u32> {
    let element = module.scalar_type(ty);
    let width = module.int_width(element).or(module.float_type(element).map(|format| format.bits()))?;
    width.checked_mul(module.lanes(ty).map_or(1, |lanes| lanes.count))
}
