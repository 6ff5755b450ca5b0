//! A `dso_local_equivalent` of a function that is declared further down. LLVM reads it in the address space of globals,
//! and gives it that of the function only at the end, when its users may no longer suit it.

use llvet_ir::{ConstantKind, GlobalId, InstId, Opcode, Operand, Value};
use rustc_hash::FxHashMap;

use super::constant::GLOBAL_REFERENCE;
use crate::context::Context;

/// The constants that change their address space, each with the function that it points into.
type Moved = FxHashMap<Value, GlobalId>;

pub(super) fn users_suit_the_real_type(cx: &Context<'_>) {
    let mut moved = Moved::default();
    for id in cx.constant_ids() {
        let function = match &cx[id].kind {
            &ConstantKind::DsoLocalEquivalent(function) => (cx[function].ty != cx[id].ty).then_some(function),
            ConstantKind::Expr(expr) if expr.opcode == Opcode::GetElementPtr => {
                moved.get(&expr.operands[0].value).copied()
            }
            _ => None,
        };
        moved.extend(function.map(|function| (Value::Constant(id), function)));
    }
    if moved.is_empty() {
        return;
    }
    let report = |at: u32, operand: Operand| {
        let Some(&function) = moved.get(&operand.value).filter(|&&function| cx[function].at > at) else { return };
        cx.at.set(at);
        fail!(cx, GLOBAL_REFERENCE @ Value::Global(function), "{} is a {}, but is used as a {}",
            function, cx[function].ty, operand.ty);
    };
    for global in cx.top.globals.iter().map(|&global| &cx[global]).filter(|global| global.as_function().is_none()) {
        global.operands().for_each(|operand| report(global.at, operand));
    }
    for inst in cx.insts() {
        typed_operands(cx, &moved, inst).iter().for_each(|&operand| report(cx[inst].at, operand));
    }
}

/// The operands whose types LLVM's verifier compares with another that does not change with them.
fn typed_operands<'a>(cx: &Context<'a>, moved: &Moved, inst: InstId) -> &'a [Operand] {
    let operands = cx.module.operands(inst);
    let new_type = |operand: &Operand| moved.get(&operand.value).map(|&function| cx[function].ty);
    match (cx[inst].opcode, operands) {
        (Opcode::ICmp, [left, right]) if new_type(left) != new_type(right) => operands,
        (Opcode::AddrSpaceCast, [source]) if new_type(source) == Some(cx[inst].ty) => operands,
        (Opcode::BitCast | Opcode::Select | Opcode::Phi | Opcode::GetElementPtr | Opcode::Ret, _) => operands,
        (Opcode::InsertElement | Opcode::InsertValue, _) => operands,
        _ => (cx.call(inst)).and_then(|call| operands.get(1..=call.signature.params.len())).unwrap_or_default(),
    }
}
