//! Rewriting the calls to old intrinsics.

use llvet_ir::facts::{Intrinsic, TypePattern, Vocabulary};
use llvet_ir::{
    Access, AtomicOrdering, AttributeList, CallParts, Detail, FieldValue, Flags, GlobalId, InstId, List, Metadata,
    Module, Name, NodeKind,
};
use llvet_ir::{Opcode, Operand, RmwOp, Signature, Type, TypeId, Value, Version};
use rustc_hash::{FxHashMap, FxHashSet};

use super::OLD_OPERAND;
use super::declarations::Declarations;
use super::legacy::{Edit, Upgrade};
use crate::analysis::{Call, signature};
use crate::context::Context;

fn lookup(module: &Module, name: &str) -> Option<Intrinsic> {
    Intrinsic::lookup(format!("llvm.{name}").as_bytes(), module.version())
}

pub(super) fn check_old_operands(cx: &Context<'_>, call: &Call<'_>, upgrade: &Upgrade) {
    let Upgrade::Call(name, edit) = upgrade else { return };
    let edit = if edit.takes(name, call.arguments.len()) { *edit } else { Edit::None };
    let is_named = matches!(cx[call.id].name, Name::Text(_));
    let loses_result = edit != Edit::None && lookup(cx, name).is_some_and(|new| *new.result() == TypePattern::Void);
    ensure!(cx, !(is_named && loses_result), OLD_OPERAND, "{} no longer has a result to call {}", call.callee, call.id);
    let (index, fits, wanted) = match edit {
        Edit::TransferAlignment => (3, call.constant(3).is_some_and(|bytes| bytes < 1 << 33), "a constant alignment"),
        Edit::MaskedAlignment(index, may_be_zero) => {
            let is_alignment = |bytes: u64| bytes.is_power_of_two() && bytes <= 1 << 32 || bytes == 0 && may_be_zero;
            (index, call.constant(index).is_some_and(is_alignment), "a constant power of two")
        }
        Edit::Splice => (2, call.constant(2).is_some(), "a constant offset"),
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
            Upgrade::Atomic(operation) => make_atomic(module, inst, &parts, *operation).is_some(),
            Upgrade::Recast(new) if !can_recast(module, &parts, *new) => {
                redirect(module, inst, parts, &new.name()["llvm.".len()..], Edit::None, declarations).is_some()
            }
            Upgrade::Expanded | Upgrade::Recast(_) => {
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

/// As an argument, `!{null}` is read as `!{}`, and `!{T v}` as `T v`.
pub(super) fn unwrap_single_metadata(module: &mut Module, inst: InstId) {
    for index in 0..module[inst].operands.len() {
        let tuple = module.as_metadata(module.operands(inst)[index].value).and_then(Metadata::as_node);
        let Some(&[only]) = tuple.filter(|&node| module[node].kind == NodeKind::Tuple).map(|node| module.fields(node))
        else {
            continue;
        };
        let plain = match only.metadata() {
            Metadata::Null => Metadata::Node(module.new_tuple(&[])),
            constant @ Metadata::Value(_) => constant,
            _ => continue,
        };
        let operand = module.metadata_operand(plain);
        module.set_operand(inst, index, operand);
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
    if arguments.len() == 4
        && parts.callee.value.as_global().is_some_and(|callee| module.global_name(callee) == b"llvm.dbg.value")
    {
        module.is_zero(arguments.remove(1).value).then_some(())?;
    }
    if parts.callee.value.as_global().is_some_and(|callee| module.global_name(callee) == b"llvm.dbg.addr") {
        arguments.get_mut(2).into_iter().for_each(|expression| respell_literals(module, expression));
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

/// LLVM builds the expression of a `llvm.dbg.addr` anew, and on the way makes `DW_OP_lit1` and its kin supported.
fn respell_literals(module: &mut Module, expression: &mut Operand) {
    const LITERALS: std::ops::RangeInclusive<u64> = 0x30..=0x4f;
    let node = module.as_metadata(expression.value).and_then(Metadata::as_node);
    let Some(old) = node.filter(|&node| module[node].kind == NodeKind::Expression) else { return };
    let mut fields = module.fields(old).to_vec();
    for field in &mut fields {
        if let FieldValue::Word(Vocabulary::Operation, code) = &mut field.value
            && LITERALS.contains(code)
        {
            *code = *LITERALS.start();
        }
    }
    let new = module.new_node(NodeKind::Expression, false, &fields);
    module[new].at = module[old].at;
    *expression = module.metadata_operand(Metadata::Node(new));
}

/// Gives nothing if the call goes away.
fn make_atomic(module: &mut Module, inst: InstId, parts: &CallParts, operation: RmwOp) -> Option<()> {
    let &[pointer, value, ..] = &parts.arguments[..] else { return None };
    (module.address_space(pointer.ty).is_some() && value.ty == module[inst].ty).then_some(())?;
    // A vector of `i16` stood for one of `bfloat`, and as that it would pass.
    let is_disguised =
        module.lanes(value.ty).is_some() && module.scalar_type(value.ty) == TypeId::I16 && operation.is_float();
    module[inst].operands = module.list(&[pointer, value]);
    become_other(module, inst, if is_disguised { Opcode::Freeze } else { Opcode::AtomicRmw });
    let mut access = Access::default();
    (access.ordering, access.operation) = (Some(AtomicOrdering::SeqCst), Some(operation));
    module[inst].detail = if is_disguised { Detail::None } else { Detail::Access(access) };
    Some(())
}

/// Whether each vector that is passed has as many bits as the intrinsic takes there today, or folds to a constant that has.
fn can_recast(module: &Module, parts: &CallParts, new: Intrinsic) -> bool {
    fn bits(pattern: &TypePattern) -> Option<u32> {
        Some(match *pattern {
            TypePattern::Int(bits) => bits,
            TypePattern::Half | TypePattern::BFloat => 16,
            TypePattern::Float => 32,
            TypePattern::Double => 64,
            TypePattern::Vector(lanes, element) => lanes * bits(element)?,
            _ => return None,
        })
    }
    let fits = |(pattern, argument): (&TypePattern, &Operand)| {
        let element = module.scalar_type(argument.ty);
        let width = module.int_width(element).or(module.float_type(element).map(|format| format.bits()));
        let own = width.and_then(|width| width.checked_mul(module.lanes(argument.ty).map_or(1, |lanes| lanes.count)));
        let folds = module.is_zero(argument.value) || module.is_undef(argument.value);
        !matches!(pattern, TypePattern::Vector(..)) || own == bits(pattern) || folds
    };
    let has_enough = parts.arguments.len() >= new.parameters().len() || new.name().starts_with("llvm.nvvm.");
    has_enough && new.parameters().zip(&parts.arguments).all(fits)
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
    let is_old_call = edit.takes(name, parts.arguments.len());
    if edit == Edit::Splice && module.as_int(parts.arguments.get(2)?.value)?.is_negative() {
        name = "vector.splice.right";
    }
    let intrinsic = lookup(module, name)?;
    // LLVM takes any call that returns a struct, and has another type than the declaration, for one with a named result.
    let differs = parts.function_type != module[old].value_type && {
        let declared =
            module.signature(module[old].value_type).and_then(|declared| module.struct_fields(declared.result));
        module
            .struct_fields(written_type)
            .zip(declared)
            .is_some_and(|(written, declared)| declared.starts_with(written))
    };
    let edit = if edit == Edit::None && differs && module.version() >= Version::V22 { Edit::PlainResult } else { edit };
    let declared_type = match edit {
        Edit::None => {
            // The new declaration takes only its overloaded types from the old, and they come first.
            let (declared, called) =
                (module.signature(module[old].value_type)?, module.signature(parts.function_type)?);
            let starts_alike = declared.result == called.result && declared.params.first() == called.params.first();
            let fits = signature::overloads(module, intrinsic, declared).is_ok();
            if starts_alike && !fits { parts.function_type } else { module[old].value_type }
        }
        // The new declaration takes the type of the size for that of the pointer, and is of no use to such a call.
        Edit::Lifetime | Edit::Padded if !is_old_call => {
            let first = module.signature(module[old].value_type)?.params.first().copied();
            module.function_type(TypeId::VOID, first.as_slice(), false)
        }
        _ if !is_old_call => {
            let declared = module.signature(module[old].value_type)?.clone();
            edited_type(module, declared, intrinsic, edit)
        }
        _ => {
            rebuild(module, inst, &mut parts, intrinsic, edit)?;
            parts.function_type
        }
    };
    let declared_type = in_default_address_space(module, intrinsic, declared_type);
    // LLVM 14 gives the call its new callee's type, and leaves the arguments to the verifier.
    if module.version() == Version::V14 {
        parts.function_type = declared_type;
    }
    let callee = declarations.declare(module, old, declared_type, Some(intrinsic));
    parts.callee.value = Value::Global(callee);
    parts.callee.ty = module[callee].ty;
    module.set_call(inst, &parts);
    if edit == Edit::PlainResult {
        module[inst].ty = written_type;
    } else if module[inst].ty != written_type {
        // Its uses were read at one type and would now get another, so there must be none.
        module[inst].ty = TypeId::VOID;
    }
    Some(())
}

/// A typed pointer to another parameter's type may be in any address space, but a new declaration has it in 0.
fn in_default_address_space(module: &mut Module, intrinsic: Intrinsic, ty: TypeId) -> TypeId {
    let Some(mut own) = module.signature(ty).cloned() else { return ty };
    for (pattern, param) in intrinsic.parameters().zip(&mut own.params) {
        if let (TypePattern::PointerTo(_) | TypePattern::PointerToElementOf(_), Some(pointee)) =
            (pattern, module.pointee(*param))
        {
            *param = module.pointer_type(pointee, 0);
        }
    }
    module.intern_type(Type::Function(own))
}

/// Turns `parts` into those of a new call to `intrinsic`. Gives nothing if the call goes away.
fn rebuild(module: &mut Module, inst: InstId, parts: &mut CallParts, intrinsic: Intrinsic, edit: Edit) -> Option<()> {
    let mut arguments = parts.arguments.clone();
    match edit {
        Edit::Padded if module.version() == Version::V14 && intrinsic.name().starts_with("llvm.ct") => {
            arguments.truncate(1)
        }
        Edit::DebugOffset if arguments.len() > 1 => module.is_zero(arguments[1].value).then_some(())?,
        Edit::Lifetime => *arguments.get_mut(1)? = module.operand(alloca_behind(module, arguments[1].value)?),
        Edit::Splice => {
            arguments[2] = module.int(TypeId::I32, module.as_int(arguments[2].value)?.to_i64()?.wrapping_abs())
        }
        _ => {}
    }
    // The new type follows from the old declaration's, except where LLVM builds the call from scratch.
    let from_scratch = matches!(edit, Edit::Lifetime | Edit::MaskedAlignment(..) | Edit::Splice);
    let declared = module.signature(module[parts.callee.value.as_global()?].value_type).filter(|_| !from_scratch);
    let params = arguments.iter().map(|argument| argument.ty).collect();
    let basis = declared.cloned().unwrap_or(Signature { result: module[inst].ty, params, vararg: false });
    let function_type = edited_type(module, basis, intrinsic, edit);
    let added: Vec<TypeId> = intrinsic.parameters().map(|pattern| padding_type(module, pattern)).collect();
    edit_list(&mut arguments, edit, added.into_iter().map(|ty| module.zero(ty)));
    let (old, attributes) = (module[inst], parts.attributes);
    *parts = CallParts::new(function_type, parts.callee, arguments);
    become_other(module, inst, Opcode::Call);
    if matches!(edit, Edit::TransferAlignment | Edit::PlainResult) && module.version() >= Version::V22 {
        let params = module.edit_list(attributes.params, |sets| edit_list(sets, edit, std::iter::empty()));
        parts.attributes = AttributeList { params, ..attributes };
    } else if intrinsic.name().starts_with("llvm.masked.") {
        module[inst].attachments = old.attachments;
        module[inst].flags = if module.version() >= Version::V22 { old.flags } else { Flags::empty() };
    }
    Some(())
}

/// The type of the new declaration, whose overloaded parts come from the `old` one.
fn edited_type(module: &mut Module, old: Signature, intrinsic: Intrinsic, edit: Edit) -> TypeId {
    let mut params = old.params.into_vec();
    if edit.takes(&intrinsic.name()["llvm.".len()..], params.len()) {
        edit_list(&mut params, edit, intrinsic.parameters().map(|pattern| padding_type(module, pattern)));
    }
    if edit == Edit::All {
        params.truncate(intrinsic.parameters().len());
    }
    for (pattern, param) in intrinsic.parameters().zip(&mut params).filter(|_| edit != Edit::PlainResult) {
        if let TypePattern::Int(bits) = *pattern {
            *param = module.int_type(bits);
        }
    }
    let result = match (intrinsic.name(), params.first()) {
        _ if *intrinsic.result() == TypePattern::Void => TypeId::VOID,
        ("llvm.ctlz" | "llvm.cttz" | "llvm.ctpop" | "llvm.bitreverse" | "llvm.ptr.annotation", Some(&first)) => first,
        ("llvm.invariant.start", _) => {
            let nothing = module.intern_type(Type::Struct { fields: [].into(), packed: false });
            module.pointer_type(nothing, 0)
        }
        _ if edit == Edit::PlainResult => {
            let fields = module.struct_fields(old.result).unwrap_or_default().into();
            module.intern_type(Type::Struct { fields, packed: false })
        }
        _ => old.result,
    };
    module.function_type(result, &params, old.vararg && edit == Edit::PlainResult)
}

/// Applies an edit to a list with an item for each parameter. `full` has a stand-in for each of today's.
fn edit_list<T>(items: &mut Vec<T>, edit: Edit, full: impl Iterator<Item = T>) {
    let dropped = match edit {
        Edit::First(count) => return items.truncate(count),
        Edit::Padded => return items.extend(full.skip(items.len())),
        Edit::Lifetime => 0,
        Edit::DebugOffset => 1,
        Edit::TransferAlignment => 3,
        Edit::MaskedAlignment(index, _) => index,
        Edit::None | Edit::All | Edit::Splice | Edit::PlainResult => return,
    };
    if dropped < items.len() {
        items.remove(dropped);
    }
}

/// The type of a parameter that has been added to an intrinsic: a flag, a token or a pointer.
fn padding_type(module: &mut Module, pattern: &TypePattern) -> TypeId {
    match pattern {
        TypePattern::Int(_) => TypeId::I1,
        TypePattern::Token => TypeId::TOKEN,
        _ => module.pointer_type(TypeId::I8, 0),
    }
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
