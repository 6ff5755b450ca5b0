//! What makes a module's behaviour undefined at a glance. A bug report that does so is closed, so it counts as size.

use llvet_ir::{ConstantKind, InstId, Module, Opcode};

pub(crate) fn count(module: &Module) -> usize {
    let in_inst = |inst: InstId| {
        let operands = (0..module.operands(inst).len()).filter(|&index| is_operand(module, inst, index));
        operands.count() + usize::from(module[inst].opcode == Opcode::Unreachable)
    };
    module.insts().map(in_inst).sum()
}

/// Whether an operand is `undef`, `poison`, or a zero that is dereferenced, called or divided by.
pub(crate) fn is_operand(module: &Module, inst: InstId, index: usize) -> bool {
    let value = module.operands(inst)[index].value;
    match module.as_constant(value).map(|constant| &constant.kind) {
        Some(ConstantKind::Undef | ConstantKind::Poison) => true,
        Some(ConstantKind::Null | ConstantKind::Zero) => forbids_zero(module, inst, index),
        Some(_) => module.as_unsigned(value) == Some(0) && forbids_zero(module, inst, index),
        None => false,
    }
}

fn forbids_zero(module: &Module, inst: InstId, index: usize) -> bool {
    use Opcode::*;
    match module[inst].opcode {
        Load | CmpXchg | AtomicRmw | VAArg | IndirectBr => index == 0,
        Store | UDiv | SDiv | URem | SRem => index == 1,
        _ => module.call_site(inst).is_some_and(|call| call.callee == module.operands(inst)[index]),
    }
}
