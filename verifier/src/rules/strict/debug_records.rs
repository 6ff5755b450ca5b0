//! Debug records, and the calls that they replaced.

use llvet_ir::{InstId, Metadata, NodeKind, Opcode};

use crate::analysis::dwarf::{OP_ARG, arity};
use crate::context::Context;

rules! {
    ARGUMENT "debug-info.expression-argument" strict "DIExpression":
        "`DW_OP_LLVM_arg` names one of the values that its record has.";
}

pub(super) fn check(cx: &Context<'_>, inst: InstId) {
    let operands = match cx.call(inst) {
        Some(call) if call.name().starts_with("dbg.") => call.arguments,
        _ if cx[inst].opcode.is_debug_record() && cx[inst].opcode != Opcode::DbgLabel => cx.operands(inst),
        _ => return,
    };
    let operand = |index: usize| operands.get(index).and_then(|it| cx.as_metadata(it.value)).unwrap_or(Metadata::Null);
    let Some(expression) = cx.node_of_kind(operand(2), NodeKind::Expression) else { return };
    let count = match cx.node_of_kind(operand(0), NodeKind::ArgList) {
        Some(list) => cx.fields(list).len(),
        // A location that has been optimized away keeps its expression.
        None if operand(0).as_value().is_none_or(|it| cx.is_undef(it.value) || cx.is_poison(it.value)) => return,
        None => 1,
    };
    let word = |index: usize| cx.fields(expression).get(index).and_then(llvet_ir::Field::number);
    let after = |&index: &usize| Some(index + 1 + arity(word(index)?, cx.version())?);
    for index in std::iter::successors(Some(0), after).filter(|&index| word(index) == Some(OP_ARG)) {
        let argument = word(index + 1).unwrap_or(0);
        ensure!(
            cx,
            argument < count as u64,
            ARGUMENT,
            "`DW_OP_LLVM_arg, {argument}` counts from 0, and this record has only {count}"
        );
    }
}
