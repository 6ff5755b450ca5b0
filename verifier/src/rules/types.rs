//! Types are well formed.

use llvet_ir::{Entity, Feature, Form, Type, TypeId};
use rustc_hash::FxHashSet;

use crate::context::Context;

rules! {
    VECTOR_LENGTH "type.vector-length": "A vector has at least one element.";
    VECTOR_ELEMENT "type.vector-element": "A vector holds integers, floating-point numbers or pointers.";
    MEMBER "type.member": "An array or a struct holds no label, metadata, token or function.";
    RESULT "type.result": "A function does not return a label, metadata or a function.";
    PARAMETER "type.parameter": "A parameter or an argument has a type that can have values, and is not a label.";
    TARGET "type.target-parameters" with TargetParameterCheck:
        "A known target extension type has the parameters that it is known with.";
    TUPLE "type.vector-tuple" with RiscvTupleType strict "Target Extension Type":
        "A `riscv.vector.tuple` is made of scalable vectors.";
    INLINE_SPIRV "type.spirv-parameters" with InlineSpirvTypes strict
        "User Guide for SPIR-V Target: Inline SPIR-V Types":
        "A `spirv.Type` has three integer parameters: its opcode, its size and its alignment.";
    RECURSIVE "type.recursive" with RecursiveStructCheck: "A named struct does not hold itself.";
    FIRST_CLASS "type.first-class":
        "No value is a function, an opaque struct, or metadata that an instruction computes.";
}

/// Looks at each type once. Only if one is at fault does it search the module for where that type is written.
pub(crate) fn check(cx: &Context<'_>) {
    for ty in cx.type_ids().filter(|&ty| cx.type_facts(ty).recursive) {
        if let Type::Named(id) = cx[ty] {
            fail!(cx, RECURSIVE @ Entity::Struct(id), "{} holds itself, so it could never be stored", ty);
        }
    }
    if cx.at(cx.first_user_of_types()).would_pass(|cx| cx.type_ids().for_each(|ty| is_well_formed(cx, ty))) {
        return;
    }
    let mut sites = Vec::new();
    cx.for_each_type(|ty, user| sites.push((user, ty)));
    let defined: FxHashSet<_> = cx.top.structs.iter().collect();
    sites.extend(cx.type_ids().filter_map(|ty| match cx[ty] {
        Type::Named(id) if defined.contains(&id) => Some((id.into(), ty)),
        _ => None,
    }));
    sites.sort_by_key(|&(user, ty)| (cx.reading_order(user), ty));
    // LLVM's bitcode reader checks the parameters of a target type even if nothing uses it.
    let is_checked = |&ty: &TypeId| cx.form() == Form::Bitcode && matches!(cx[ty], Type::Target { .. });
    sites.extend(cx.type_ids().filter(is_checked).map(|ty| (Entity::Module, ty)));
    let mut seen = vec![false; cx.type_ids().len()];
    for (user, ty) in sites {
        let cx = &cx.at(user);
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            if !std::mem::replace(&mut seen[ty.index()], true) {
                is_well_formed(cx, ty);
                cx[ty].for_each_part(|part| pending.push(part));
            }
        }
    }
}

fn is_well_formed(cx: &Context<'_>, ty: TypeId) {
    match cx[ty] {
        Type::Vector { element, lanes } => {
            ensure!(cx, lanes.count > 0, VECTOR_LENGTH, "the vector {} has no elements", ty);
            let is_test_type =
                matches!(cx[element], Type::Target { name, .. } if cx[name] == *b"llvm.test.vectorelement");
            let is_scalar = cx.class(element).is_some() && !cx.is_vector(element);
            let rule =
                if is_test_type { VECTOR_ELEMENT.without(Feature::TargetVectorElements) } else { VECTOR_ELEMENT };
            ensure!(cx, is_scalar, rule, "a vector cannot hold {}", element);
        }
        Type::Array { element, .. } => {
            let is_scalable = cx.lanes(element).is_some_and(|lanes| lanes.scalable);
            let rule = if is_scalable { MEMBER.without(Feature::ScalableArrays) } else { MEMBER };
            let fits = can_be_member(cx, element) && element != TypeId::X86_AMX && !is_scalable;
            ensure!(cx, fits, rule, "an array cannot hold {}", element);
        }
        Type::Struct { .. } | Type::Named(_) => {
            let place = if let Type::Named(id) = cx[ty] { id.into() } else { cx.entity };
            for &field in cx.struct_fields(ty).unwrap_or_default() {
                assume!(cx, can_be_member(cx, field), MEMBER @ place, "the struct {} cannot hold {}", ty, field);
            }
        }
        Type::Function(ref signature) => {
            let result = signature.result;
            let can_return = !matches!(cx[result], Type::Function(_) | Type::Label | Type::Metadata);
            assume!(cx, can_return, RESULT, "a function cannot return {}", result);
            cx.assumed(|cx| signature.params.iter().for_each(|&param| _ = can_be_passed(cx, param)));
        }
        Type::Target { name, ref types, ref ints } => {
            if cx[name] == *b"spirv.Type" && ints.len() != 3 {
                let report = report!(cx, INLINE_SPIRV @ name, "{} must have three integer parameters", ty);
                if ints.len() < 3 {
                    report.undefined();
                }
            }
            let expected = match &cx[name] {
                b"aarch64.svcount" => (0, 0),
                b"riscv.vector.tuple" => (1, 1),
                b"amdgcn.named.barrier" => (0, 1),
                _ => return,
            };
            let message = "type and integer parameters";
            let fits = (types.len(), ints.len()) == expected;
            ensure!(cx, fits, TARGET @ name, "{} must have {} and {} {message}", ty, expected.0, expected.1);
            if !types.iter().all(|&field| cx.lanes(field).is_some_and(|lanes| lanes.scalable)) {
                report!(cx, TUPLE @ name, "{} must be made of a scalable vector", ty).undefined();
            }
        }
        _ => {}
    }
}

/// Whether memory can hold a `ty`, size aside.
pub(super) fn can_be_member(cx: &Context<'_>, ty: TypeId) -> bool {
    !matches!(cx[ty], Type::Void | Type::Label | Type::Metadata | Type::Token | Type::Function(_))
}

pub(super) fn can_be_passed(cx: &Context<'_>, ty: TypeId) -> bool {
    let why = if cx.is_opaque_here(ty) { ", which has no body here" } else { "" };
    let rule = match cx[ty] {
        Type::Label => PARAMETER.with(Feature::LabelParameterCheck),
        Type::Named(_) => PARAMETER.with(Feature::OpaqueValueCheck),
        _ => PARAMETER,
    };
    passes!(cx, cx.is_first_class(ty) && ty != TypeId::LABEL, rule, "a function cannot take {}{why}", ty)
}
