//! Rewriting the calls to old intrinsics.

use llvet_ir::facts::{Intrinsic, TypePattern};
use llvet_ir::{
    AttributeList, CallParts, Detail, Flags, GlobalId, InstId, List, Metadata, Module, Opcode, Type, TypeId, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::OLD_OPERAND;
use super::declarations::Declarations;
use super::legacy::{Edit, Upgrade};
use crate::analysis::Call;
use crate::context::Context;

pub(super) fn check_old_operands(cx: &Context<'_>, call: &Call<'_>, upgrade: &Upgrade) {
    let (index, fits, wanted) = match *upgrade {
        Upgrade::Call(_, Edit::Alignment(index, may_be_zero)) => {
            let is_alignment = |bytes: u64| bytes.is_power_of_two() && bytes <= 1 << 32 || bytes == 0 && may_be_zero;
            (index, call.constant(index).is_some_and(is_alignment), "an alignment: a constant power of two")
        }
        Upgrade::Call(_, Edit::Splice) => (2, call.constant(2).is_some(), "a constant offset"),
        _ => return,
    };
    ensure!(cx, fits, OLD_OPERAND @ call.callee, "argument {} of {} must be {wanted}", index + 1, call.callee);
}

pub(super) fn upgrade(
    module: &mut Module,
    calls: &[(InstId, GlobalId)],
    old: &FxHashMap<GlobalId, Upgrade>,
    declarations: &mut Declarations,
) {
    let mut erased = FxHashSet::default();
    for &(inst, callee) in calls {
        let Some(parts) = module.call_site(inst).map(CallParts::from) else { continue };
        let is_kept = match &old[&callee] {
            Upgrade::Call(name, edit) => redirect(module, inst, parts, name, *edit, declarations).is_some(),
            Upgrade::Record(opcode) => make_record(module, inst, &parts, *opcode).is_some(),
            Upgrade::Expanded => {
                // All that is left of it is that it uses its arguments and defines its result.
                module[inst].operands = module.list(&parts.arguments);
                become_other(module, inst, Opcode::Freeze);
                true
            }
            Upgrade::Erased => false,
        };
        erased.extend((!is_kept).then_some(inst));
    }
    if !erased.is_empty() {
        for block in module.functions().flat_map(|(_, function)| function.blocks.clone()).collect::<Vec<_>>() {
            module[block].insts.retain(|inst| !erased.contains(inst));
        }
    }
}

fn become_other(module: &mut Module, inst: InstId, opcode: Opcode) {
    keep_only_location(module, inst);
    let inst = &mut module[inst];
    (inst.opcode, inst.detail, inst.flags) = (opcode, Detail::None, Flags::empty());
}

fn keep_only_location(module: &mut Module, inst: InstId) {
    let location = module.attachment(module[inst].attachments, "dbg");
    module[inst].attachments = location.map_or(List::EMPTY, |node| module.with_attachment(List::EMPTY, "dbg", node));
}

/// Gives nothing if the call goes away.
fn make_record(module: &mut Module, inst: InstId, parts: &CallParts, opcode: Opcode) -> Option<()> {
    let mut arguments = parts.arguments.clone();
    if opcode == Opcode::DbgValue && arguments.len() == 4 {
        module.is_zero(arguments.remove(1).value).then_some(())?;
    }
    let count = match opcode {
        Opcode::DbgLabel => 1,
        Opcode::DbgAssign => 6,
        _ => 3,
    };
    arguments.resize(count, module.metadata_operand(Metadata::Null));
    let location = module.attachment(module[inst].attachments, "dbg");
    arguments.push(module.metadata_operand(location.map_or(Metadata::Null, Metadata::Node)));
    module[inst].operands = module.list(&arguments);
    become_other(module, inst, opcode);
    module[inst].attachments = List::EMPTY;
    Some(())
}

/// Gives nothing if the call goes away.
fn redirect(
    module: &mut Module,
    inst: InstId,
    mut parts: CallParts,
    mut name: &str,
    edit: Edit,
    declarations: &mut Declarations,
) -> Option<()> {
    let (old, written_type) = (parts.callee.value.as_global()?, module[inst].ty);
    let arguments = &mut parts.arguments;
    let mut result = written_type;
    match edit {
        Edit::Alignment(index, _) if index < arguments.len() => _ = arguments.remove(index),
        Edit::DebugOffset if arguments.len() > 1 => module.is_zero(arguments.remove(1).value).then_some(())?,
        Edit::Lifetime => *arguments = vec![module.operand(alloca_behind(module, arguments.get(1)?.value)?)],
        Edit::Splice => {
            let offset = module.as_int(arguments.get(2)?.value)?.to_i64()?;
            name = if offset < 0 { "vector.splice.right" } else { name };
            arguments[2] = module.int(TypeId::I32, offset.wrapping_abs());
        }
        Edit::PlainResult => {
            let fields = module.struct_fields(result).unwrap_or_default().into();
            result = module.intern_type(Type::Struct { fields, packed: false });
        }
        _ => {}
    }
    let intrinsic = Intrinsic::lookup(format!("llvm.{name}").as_bytes(), module.version())?;
    if edit == Edit::Padded {
        for pattern in intrinsic.parameters().skip(arguments.len()) {
            let ty = match pattern {
                TypePattern::Int(_) => TypeId::I1,
                TypePattern::Token => TypeId::TOKEN,
                _ => arguments.get(1).map_or(TypeId::PTR, |annotation| annotation.ty),
            };
            arguments.push(module.zero(ty));
        }
    }
    if edit != Edit::None && *intrinsic.result() == TypePattern::Void {
        result = TypeId::VOID;
    }
    let types: Vec<_> = arguments.iter().map(|argument| argument.ty).collect();
    parts.function_type = module.function_type(result, &types, false);
    let callee = declarations.declare(module, old, parts.function_type, Some(intrinsic));
    parts.callee = module.operand(Value::Global(callee));
    if !matches!(edit, Edit::None | Edit::PlainResult) {
        (parts.attributes, parts.bundles, module[inst].flags) = (AttributeList::default(), Vec::new(), Flags::empty());
        if !name.starts_with("masked.") {
            keep_only_location(module, inst);
        }
    }
    module.set_call(inst, &parts);
    module[inst].ty = written_type;
    Some(())
}

/// The `alloca` that `pointer` is, or is a cast of.
fn alloca_behind(module: &Module, pointer: Value) -> Option<Value> {
    let source = |&value: &Value| {
        let inst = value.as_inst()?;
        let (source, indices) = module.operands(inst).split_first()?;
        let is_cast = matches!(module[inst].opcode, Opcode::BitCast | Opcode::AddrSpaceCast | Opcode::GetElementPtr);
        (is_cast && indices.iter().all(|index| module.is_zero(index.value))).then_some(source.value)
    };
    // Casts in dead code can form a cycle, and no real chain of them is this long.
    let last = std::iter::successors(Some(pointer), source).take(1000).last()?;
    last.as_inst().is_some_and(|inst| module[inst].opcode == Opcode::Alloca).then_some(last)
}
