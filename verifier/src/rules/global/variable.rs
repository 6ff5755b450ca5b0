//! Global variables, and the ones whose names LLVM reserves.

use llvet_ir::{
    Feature, Form, GlobalId, GlobalKind, Linkage, Name, Operand, Sanitizers, Type, TypeId, Value, Variable,
};

use crate::context::Context;
use crate::rules::{attribute, types, use_type};

rules! {
    TYPE "global.type": "A global variable has a type that can be in static memory.";
    COMMON "global.common": "A `common` variable is zero, not constant, and in no comdat.";
    SPECIAL_LINKAGE "global.special-linkage": "`llvm.used`, `llvm.global_ctors` and their kin are `appending`.";
    SPECIAL_USE "global.special-use" with SpecialGlobalUseCheck:
        "Nothing refers to `llvm.used`, `llvm.global_ctors` or their kin.";
    STRUCTORS "global.structors":
        "`llvm.global_ctors` and `llvm.global_dtors` are arrays of a priority, a function and a pointer.";
    USED "global.used": "`llvm.used` and `llvm.compiler.used` are arrays of named variables, functions and aliases.";
    TAGGED_SECTION "global.tagged-section" with TaggedSectionCheck: "A `sanitize_memtag` variable has no section.";
}

pub(super) fn check(cx: &Context<'_>, id: GlobalId, variable: &Variable) {
    let (global, ty) = (&cx[id], cx[id].value_type);
    has_static_type(cx, id, ty, variable.initializer.is_some());
    attribute::suit_a_variable(cx, variable.attributes);
    let has_section = global.section.is_some_and(|section| !cx[section].is_empty());
    ensure!(cx, !(has_section && variable.sanitizers.contains(Sanitizers::SANITIZE_MEMTAG)), TAGGED_SECTION @ "section",
        "{} is `sanitize_memtag`, so it cannot have a section", id);
    let Some(initializer) = variable.initializer else { return special_has_its_type(cx, id, None) };
    ensure!(cx, initializer.ty == ty, use_type::TYPE @ initializer,
        "{} holds {}, but its initializer is {}", id, ty, initializer.ty);
    if global.linkage == Linkage::Common {
        ensure!(cx, cx.is_zero(initializer.value), COMMON @ initializer,
            "{} is `common`, so it must start as zero, not as {}", id, initializer);
        ensure!(cx, !variable.is_constant, COMMON @ "constant", "{} is `common`, so it cannot be `constant`", id);
        ensure!(cx, global.comdat.is_none(), COMMON @ "comdat", "{} is `common`, so it cannot be in a comdat", id);
    }
    let fits = !is_special(cx, id) || global.linkage == Linkage::Appending;
    ensure!(cx, fits, SPECIAL_LINKAGE, "{} must be `appending`, so that the linker can join it with others", id);
    special_has_its_type(cx, id, Some(initializer.value));
}

fn has_static_type(cx: &Context<'_>, id: GlobalId, ty: TypeId, is_defined: bool) {
    let facts = cx.type_facts(ty);
    let can_be_stored = types::can_be_member(cx, ty) && ty != TypeId::X86_AMX;
    assume!(cx, can_be_stored, TYPE, "{} cannot hold {}, which cannot be in static memory", id, ty);
    if !can_be_stored && cx.form() == Form::Text {
        return;
    }
    let problem = if !facts.target.in_global {
        "cannot be in static memory"
    } else if facts.scalable {
        "has no size until run time"
    } else if is_defined && !cx.is_sized(ty) {
        return fail!(cx, TYPE.with(Feature::SizedInitializerCheck), "{} cannot hold {}, which has no size", id, ty);
    } else {
        return;
    };
    fail!(cx, TYPE, "{} cannot hold {}, which {problem}", id, ty);
}

fn is_special(cx: &Context<'_>, id: GlobalId) -> bool {
    let name = cx.global_name(id);
    matches!(name, b"llvm.global_ctors" | b"llvm.global_dtors" | b"llvm.used" | b"llvm.compiler.used")
        && cx[id].as_variable().is_some()
}

fn special_has_its_type(cx: &Context<'_>, id: GlobalId, initializer: Option<Value>) {
    let Type::Array { element, .. } = cx[cx[id].value_type] else { return };
    match cx.global_name(id) {
        b"llvm.global_ctors" | b"llvm.global_dtors" => {
            let is_nullary =
                |ty| cx.signature(ty).is_some_and(|s| s.result == TypeId::VOID && s.params.is_empty() && !s.vararg);
            let is_code = |ty| {
                cx.address_space(ty) == Some(cx.facts.layout.program_space()) && cx.pointee(ty).is_none_or(is_nullary)
            };
            let is_data = |ty| cx.is_pointer(ty) && cx.points_to(ty, TypeId::I8);
            let fits =
                matches!(cx.struct_fields(element), Some(&[TypeId::I32, code, data]) if is_code(code) && is_data(data));
            ensure!(
                cx,
                fits,
                STRUCTORS,
                "each entry of {} is an `i32`, a function pointer and a data pointer, not {}",
                id,
                element
            );
        }
        b"llvm.used" | b"llvm.compiler.used" => {
            if !cx.is_pointer(element) {
                return fail!(cx, USED, "{} is a list of pointers, not of {}", id, element);
            }
            let Some(initializer) = initializer else { return };
            if !cx.is_aggregate_constant(initializer) {
                return fail!(cx, USED @ initializer, "{} must list at least one global", id);
            }
            for &member in cx.as_constant(initializer).map_or(&[][..], |constant| constant.kind.operands()) {
                let global =
                    cx.strip_casts(member.value).as_global().filter(|&g| !matches!(cx[g].kind, GlobalKind::IFunc(_)));
                let is_named = global.is_some_and(|global| matches!(cx[global].name, Name::Text(_)));
                ensure!(cx, is_named, USED @ member,
                    "{} lists {}, which is not a named variable, function or alias", id, member);
            }
        }
        _ => {}
    }
}

pub(super) fn special_globals_are_unused(cx: &Context<'_>) {
    let special: Vec<_> =
        cx.top.globals.iter().filter(|&&id| is_special(cx, id)).map(|&id| Value::Global(id)).collect();
    if special.is_empty() || !cx.enforces(SPECIAL_USE) {
        return;
    }
    let is_unused = |cx: &Context<'_>, operand: Operand| {
        passes!(cx, !special.contains(&operand.value), SPECIAL_USE @ operand,
            "{} is for the linker alone, and cannot be referred to", operand)
    };
    let mut all_are = true;
    cx.for_each_real_use(true, |cx, operand| all_are &= is_unused(cx, operand));
    if all_are {
        // A constant that has been folded away, or is only in metadata, still counts as a user.
        for &operand in cx.constant_ids().flat_map(|id| cx[id].kind.operands()) {
            if let Some(global) = operand.value.as_global() {
                is_unused(&cx.at(global), operand);
            }
        }
    }
}
