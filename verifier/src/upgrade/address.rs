//! The expression of a `llvm.dbg.addr`, which LLVM builds anew with a `DW_OP_deref` and may then simplify.

use llvet_ir::facts::{Intrinsic, Vocabulary};
use llvet_ir::{Feature, Field, FieldValue, GlobalId, Metadata, Module, NodeKind, Operand, TypeId};

use super::OLD_OPERAND;
use super::declarations::Declarations;
use crate::analysis::Call;
use crate::analysis::dwarf::*;
use crate::context::Context;

/// An operation's code, and then its arguments.
type Operation = Vec<u64>;

pub(super) fn dereference(module: &mut Module, expression: &mut Operand) {
    let node = module.as_metadata(expression.value).and_then(Metadata::as_node);
    let Some(old) = node.filter(|&node| module[node].kind == NodeKind::Expression) else { return };
    // LLVM reads past the end of an operation that lacks an argument.
    let Some(mut operations) = operations(module, module.fields(old)) else { return };
    let end = operations.iter().position(|operation| matches!(operation[0], OP_STACK_VALUE | OP_FRAGMENT));
    operations.insert(end.unwrap_or(operations.len()), vec![OP_DEREF]);

    let mut values = Vec::new();
    let operations = if module.has(Feature::DebugRecords) { simplified(operations) } else { operations };
    for operation in operations {
        values.push(FieldValue::Word(Vocabulary::Operation, operation[0]));
        values.extend(operation[1..].iter().map(|&argument| FieldValue::Unsigned(argument)));
    }
    let fields: Vec<Field> = values.into_iter().map(|value| Field { key: llvet_ir::Key::Element, value }).collect();
    let new = module.new_node(NodeKind::Expression, false, &fields);
    module.inherit_origin(new, old);
    *expression = module.metadata_operand(Metadata::Node(new));
}

fn operations(module: &Module, mut elements: &[Field]) -> Option<Vec<Operation>> {
    let mut operations = Vec::new();
    while let Some(first) = elements.first() {
        let operation = elements.split_off(..1 + arity(first.number()?, module.version()).unwrap_or(0))?;
        operations.push(operation.iter().filter_map(|element| element.number()).collect());
    }
    Some(operations)
}

/// Spells each literal as a `DW_OP_constu`, which makes it supported, and drops arithmetic that changes nothing.
fn simplified(operations: Vec<Operation>) -> Vec<Operation> {
    let mut kept: Vec<Operation> = Vec::new();
    for operation in operations {
        match (kept.last().map(Vec::as_slice), &operation[..]) {
            (_, [OP_PLUS_UCONST, 0]) => {}
            (Some([OP_CONSTU, 0]), [OP_PLUS | OP_MINUS | OP_SHL | OP_SHR])
            | (Some([OP_CONSTU, 1]), [OP_MUL | OP_DIV]) => _ = kept.pop(),
            (_, &[literal @ OP_LIT0..=OP_LIT31]) => kept.push(vec![OP_CONSTU, literal - OP_LIT0]),
            _ => kept.push(operation),
        }
    }
    kept
}

/// LLVM reads whatever an `llvm.dbg.addr` has in that place as an expression.
pub(super) fn check_expression(cx: &Context<'_>, call: &Call<'_>) {
    let is_address = call.callee.value.as_global().is_some_and(|id| cx.global_name(id) == b"llvm.dbg.addr");
    let expression = call.arguments.get(2).and_then(|argument| cx.as_metadata(argument.value));
    if is_address && expression.and_then(|node| cx.node_of_kind(node, NodeKind::Expression)).is_none() {
        report!(cx, OLD_OPERAND @ call.callee, "argument 3 of {} must be a `!DIExpression`", call.callee).undefined();
    }
}

/// Where an `llvm.dbg.addr` may become a call before it becomes a record, whether the callee would be of another type.
pub(super) fn is_misdirected(module: &mut Module, declarations: &Declarations, old: GlobalId) -> bool {
    module.global_name(old) == b"llvm.dbg.addr" && !module.has(Feature::DropsDebugDeclarations) && {
        let ty = module.function_type(TypeId::VOID, &[TypeId::METADATA; 3], false);
        Intrinsic::lookup(b"llvm.dbg.value", module.version())
            .is_some_and(|new| declarations.is_taken(module, old, new, ty))
    }
}
