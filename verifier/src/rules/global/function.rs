//! The header of a function.

use llvet_ir::facts::{AttrKind, CallingConv};
use llvet_ir::{Function, GlobalId, Signature, TypeId, Value};

use crate::analysis::Body;
use crate::context::Context;
use crate::rules::{attribute, instruction, intrinsic};

rules! {
    INTRINSIC_TYPES "function.intrinsic-types":
        "Only an intrinsic takes metadata, or takes or returns a token or `x86_amx`.";
    PERSONALITY "function.personality": "A declaration has no personality.";
    NAKED "function.naked" with NakedArgumentCheck: "A `naked` function does not use its parameters.";
    VARIADIC "convention.variadic": "A function is variadic only if its calling convention allows it.";
    RESULT "convention.result": "A kernel or a chain function returns `void`.";
    PASSING "convention.passing": "A shader or a kernel takes no argument through the stack.";
    FIRST_PARAMETER "convention.first-parameter":
        "An x86 interrupt takes its frame `byval`, and a whole-wave function takes an `i1` first.";
}

pub(super) fn check(cx: &Context<'_>, id: GlobalId, function: &Function) {
    let function_type = cx[id].value_type;
    let Some(signature) = cx.signature(function_type) else { return };
    let is_intrinsic = cx.has_intrinsic_name(id);
    let attributes = function.attributes;
    let owner = attribute::Owner {
        attributes,
        function_type,
        signature,
        function: Some(id),
        is_intrinsic,
        is_inline_asm: false,
    };
    attribute::check(cx, &owner, &[]);
    if function.calling_conv != CallingConv::C {
        suits_its_convention(cx, id, function, signature);
    }
    if is_intrinsic {
        intrinsic::check_declaration(cx, id, signature);
    } else {
        for (index, &ty) in signature.params.iter().chain([&signature.result]).enumerate() {
            let is_reserved = ty == TypeId::METADATA && index < signature.params.len()
                || ty == TypeId::X86_AMX
                || cx.is_token_like(ty);
            ensure!(
                cx,
                !is_reserved,
                INTRINSIC_TYPES,
                "{} is not an intrinsic, so it cannot take or return {}",
                id,
                ty
            );
        }
    }
    let fits = function.personality.is_none() || !function.blocks.is_empty();
    ensure!(cx, fits, PERSONALITY @ "personality", "{} has no body, so it cannot have a `personality`", id);
}

pub(crate) fn check_arguments(cx: &Context<'_>, body: &Body<'_>) {
    let is_naked = cx.has_attribute(body.function.attributes.function, AttrKind::Naked);
    for (index, &argument) in body.function.arguments.iter().enumerate() {
        if cx.has_attribute(cx.param_attributes(body.function.attributes, index), AttrKind::SwiftError) {
            instruction::swift_error_is_only_passed_on(cx, body, Value::Argument(argument));
        }
        if let Some(used) = is_naked.then(|| body.uses(Value::Argument(argument)).first()).flatten() {
            fail!(cx, NAKED @ used.user, "{} is `naked`, so it has no code to receive {}", body.id, argument);
        }
    }
}

fn suits_its_convention(cx: &Context<'_>, id: GlobalId, function: &Function, signature: &Signature) {
    use CallingConv as C;
    let convention = function.calling_conv;
    let Some(name) = convention.keyword(cx.version()) else { return };
    let has = |index: usize, kind| cx.has_attribute(cx.param_attributes(function.attributes, index), kind);
    let is_chain = matches!(convention, C::AMDGPU_CS_CHAIN | C::AMDGPU_CS_CHAIN_PRESERVE);
    let is_whole_wave = convention == C::AMDGPU_GFX_WHOLE_WAVE;
    let is_kernel = is_chain || matches!(convention, C::AMDGPU_KERNEL | C::SPIR_KERNEL);
    let is_shader =
        is_kernel || matches!(convention, C::AMDGPU_VS | C::AMDGPU_HS | C::AMDGPU_GS | C::AMDGPU_PS | C::AMDGPU_CS);
    let is_fixed = is_shader
        || is_whole_wave
        || matches!(convention, C::FAST | C::COLD | C::INTEL_OCL_BI | C::PTX_KERNEL | C::PTX_DEVICE);
    ensure!(cx, !(is_fixed && signature.vararg), VARIADIC @ name, "{} is `{name}`, so it cannot be variadic", id);
    ensure!(cx, !is_kernel || signature.result == TypeId::VOID, RESULT @ name,
        "{} is `{name}`, so it must return `void`", id);
    for (index, &ty) in signature.params.iter().enumerate().filter(|_| is_shader) {
        let is_on_stack = |kind| match kind {
            AttrKind::StructRet => index < 2,
            _ if convention == C::SPIR_KERNEL => false,
            AttrKind::ByRef => cx.address_space(ty) == Some(cx.facts.layout.alloca_space()),
            _ => true,
        };
        for kind in [AttrKind::StructRet, AttrKind::ByVal, AttrKind::Preallocated, AttrKind::InAlloca, AttrKind::ByRef]
        {
            ensure!(cx, !(has(index, kind) && is_on_stack(kind)), PASSING @ kind,
                "{} is `{name}`, so it has no stack for {}", id, kind);
        }
    }
    if convention == C::X86_INTR {
        let fits = signature.params.is_empty() || has(0, AttrKind::ByVal);
        ensure!(cx, fits, FIRST_PARAMETER @ name, "{} is `{name}`, so its first parameter must be `byval`", id);
    } else if is_whole_wave {
        let fits = signature.params.first() == Some(&TypeId::I1) && !has(0, AttrKind::InReg);
        ensure!(cx, fits, FIRST_PARAMETER @ name,
            "{} is `{name}`, so its first parameter must be an `i1` that is not `inreg`", id);
    }
}
