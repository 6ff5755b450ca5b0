//! The faults that only bitcode can spell, and what its reader checks of things that nothing uses.

use llvet_ir::{ConstantKind, Feature, Field, FieldClass, Form, Key, Metadata, NodeKind, Type, Value};

use super::{constant, intrinsic, syntax, types};
use crate::context::Context;

pub(super) fn check(cx: &Context<'_>) {
    if cx.form() == Form::Bitcode {
        assembly_is_only_called(cx);
        target_types_have_their_zeros(cx);
        no_value_is_a_function(cx);
        cx.assumed(names_are_strings);
        cx.assumed(address_spaces_fit);
        cx.assumed(imports_are_entities);
        cx.assumed(linker_options_are_nodes);
        cx.assumed(intrinsics_are_called_as_declared);
    }
}

fn assembly_is_only_called(cx: &Context<'_>) {
    if !cx.constant_ids().any(|id| matches!(cx[id].kind, ConstantKind::InlineAsm(_))) {
        return;
    }
    for inst in cx.insts() {
        let operands = cx.operands(inst).iter().skip(cx[inst].opcode.is_call().into());
        let fits = operands.into_iter().all(|operand| cx.as_inline_asm(operand.value).is_none());
        ensure!(cx, fits, syntax::MISUSED @ inst, "inline assembly can only be called");
    }
}

fn target_types_have_their_zeros(cx: &Context<'_>) {
    for id in cx.constant_ids().filter(|&id| matches!(cx[id].kind, ConstantKind::Zero)) {
        let (value, ty) = (Value::Constant(id), cx[id].ty);
        let fits = !matches!(cx[ty], Type::Target { .. }) || cx.type_facts(ty).target.zero;
        ensure!(cx, fits, constant::LITERAL, "{} is not a value of type {}", value, ty);
    }
}

fn no_value_is_a_function(cx: &Context<'_>) {
    let is_function = |ty| cx.signature(ty).is_some();
    for (id, _) in cx.functions() {
        let fits = !cx.signature(cx[id].value_type).is_some_and(|own| is_function(own.result));
        ensure!(cx, fits, types::RESULT @ id, "{} cannot return a function", id);
    }
    if cx.constant_ids().any(|id| !cx.is_first_class(cx[id].ty)) {
        for inst in cx.insts() {
            let stray = cx.operands(inst).iter().find(|it| !cx.is_first_class(it.ty) && cx.is_constant(it.value));
            stray.into_iter().for_each(|it| fail!(cx, types::FIRST_CLASS @ inst, "no operand can have type {}", it.ty));
        }
    }
}

fn names_are_strings(cx: &Context<'_>) {
    for node in cx.node_ids() {
        let texts = cx[node]
            .kind
            .fields()
            .iter()
            .filter(|it| matches!(it.class, FieldClass::String | FieldClass::NonEmptyString));
        for key in texts.map(|spec| spec.key) {
            let held = cx.field(node, key).map_or(Metadata::Null, Field::metadata);
            ensure!(cx, held.is_null() || held.as_string().is_some(), syntax::FIELD @ (node, key),
                "the {} of {} must be a string, not {}", key, node, held);
        }
    }
}

fn address_spaces_fit(cx: &Context<'_>) {
    for ty in
        cx.type_ids().filter(|&ty| matches!(cx[ty], Type::Pointer { address_space, .. } if address_space >> 24 != 0))
    {
        fail!(cx, syntax::MISUSED, "the address space of {} has more than 24 bits", ty);
    }
}

/// An upgrade asks each for its scope.
fn imports_are_entities(cx: &Context<'_>) {
    let units = cx.named_nodes("llvm.dbg.cu").iter().filter(|_| cx.has(Feature::LocalImportsUpgrade));
    for list in units.filter_map(|&unit| cx.link(unit, Key::Imports).as_node()) {
        let fits = cx.elements(list).into_iter().all(|it| cx.node_of_kind(it, NodeKind::ImportedEntity).is_some());
        ensure!(cx, fits, syntax::MISUSED @ list, "the imports of a compile unit must be DIImportedEntity nodes");
    }
}

fn linker_options_are_nodes(cx: &Context<'_>) {
    if let Some(flag) = cx.module_flag("Linker Options") {
        let fits = cx.node(flag).is_some_and(|list| cx.elements(list).iter().all(|it| it.as_node().is_some()));
        ensure!(cx, fits, syntax::MISUSED, "the module flag `\"Linker Options\"` must be a list of nodes");
    }
}

/// An upgrade goes by the declaration, and takes the arguments of the call unchecked.
fn intrinsics_are_called_as_declared(cx: &Context<'_>) {
    for call in cx.insts().filter_map(|inst| cx.call(inst)) {
        if let Some(callee) = call.callee.value.as_global().filter(|&callee| cx.has_intrinsic_name(callee)) {
            intrinsic::is_called_as_declared(&cx.at(call.id), &call, callee);
        }
    }
}
