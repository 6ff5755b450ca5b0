//! Call sites: `call`, `invoke` and `callbr`.

mod arguments;
mod bundle;
mod inline_asm;
mod tail;

use llvet_ir::facts::{AttrKind, CallingConv};
use llvet_ir::{Align, Feature, Flags, Opcode, TypeId};

use super::{attribute, cfg, debug_info, instruction, intrinsic, types, use_type};
use crate::Rule;
use crate::analysis::{Body, Call};
use crate::context::Context;
use crate::report::count;

pub(super) const FILES: &[&[Rule]] = &[RULES, arguments::RULES, bundle::RULES, inline_asm::RULES, tail::RULES];

rules! {
    ARGUMENT_COUNT "call.argument-count": "A call passes as many arguments as its function type has parameters.";
    ARGUMENT_TYPE "call.argument-type": "Each argument has the type of its parameter.";
    CONVENTION "call.convention" with UncallableChains:
        "A call does not use a convention that is only for entry points.";
    INTRINSIC_TYPES "call.intrinsic-types":
        "Only intrinsics take metadata or tokens, and no indirect call returns a token.";
    ALIGNMENT "call.alignment" with ArgumentAlignmentCheck: "No argument or result needs an alignment above 4 GiB.";
    SPECULATABLE "call.speculatable": "A call is `speculatable` only if its callee is.";
}

/// The conventions of functions that only a driver or the hardware starts.
const ENTRY_POINTS: &[CallingConv] = &[
    CallingConv::SPIR_KERNEL,
    CallingConv::AMDGPU_VS,
    CallingConv::AMDGPU_GS,
    CallingConv::AMDGPU_PS,
    CallingConv::AMDGPU_CS,
    CallingConv::AMDGPU_KERNEL,
    CallingConv::AMDGPU_HS,
    CallingConv::AMDGPU_LS,
    CallingConv::AMDGPU_ES,
    CallingConv::AMDGPU_CS_CHAIN,
    CallingConv::AMDGPU_CS_CHAIN_PRESERVE,
    CallingConv::AMDGPU_GFX_WHOLE_WAVE,
];

pub(super) fn check(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let inst = &cx[call.id];
    instruction::fast_math_is_on_floats(cx, call.id);
    cfg::are_blocks(cx, call.destinations);
    if !arguments_match_type(cx, call) {
        return;
    }
    if let Some(asm) = cx.as_inline_asm(call.callee.value) {
        inline_asm::check(cx, call, asm);
    }
    // LLVM holds a `callbr` to few of the rules for calls.
    if inst.opcode == Opcode::CallBr {
        cx.assumed(|cx| attribute::check_positions(cx, call.attributes));
        inline_asm::check_callbr(cx, body, call);
        return intrinsic::check_call(cx, body, call);
    }
    let callee = cx.function_named(cx.strip_casts(call.callee.value));
    let is_intrinsic = callee.is_some_and(|callee| cx.has_intrinsic_name(callee));
    if let Some(callee) = callee.filter(|_| is_intrinsic) {
        intrinsic::is_called_as_declared(cx, call, callee);
    } else {
        passes_ordinary_types(cx, call);
    }
    if !is_intrinsic || cx.has(Feature::IntrinsicAlignmentCheck) {
        passes_aligned_types(cx, call);
    }
    if ENTRY_POINTS.contains(&call.calling_conv)
        && let Some(name) = call.calling_conv.keyword(cx.version())
    {
        let is_chain =
            matches!(call.calling_conv, CallingConv::AMDGPU_CS_CHAIN | CallingConv::AMDGPU_CS_CHAIN_PRESERVE);
        let rule = if is_chain { CONVENTION } else { CONVENTION.with(Feature::UncallableEntryPoints) };
        fail!(cx, rule, "`{name}` is for entry points, which cannot be called");
    }
    if cx.has_attribute(call.attributes.function, AttrKind::Speculatable) {
        let attributes =
            callee.and_then(|callee| cx[callee].as_function()).map(|function| function.attributes.function);
        let fits = attributes.is_some_and(|set| cx.has_attribute(set, AttrKind::Speculatable));
        ensure!(cx, fits, SPECULATABLE, "this call is `speculatable`, but {} is not", call.callee);
    }
    let owner = attribute::Owner {
        attributes: call.attributes,
        function_type: call.function_type,
        signature: call.signature,
        function: None,
        is_intrinsic,
        is_inline_asm: cx.as_inline_asm(call.callee.value).is_some(),
    };
    attribute::check(cx, &owner, call.arguments.get(call.signature.params.len()..).unwrap_or_default());
    arguments::check(cx, body, call, callee);
    intrinsic::check_call(cx, body, call);
    bundle::check(cx, call);
    debug_info::inlinable_call_has_location(cx, body, call);
    if inst.flags.contains(Flags::MUSTTAIL) {
        tail::check(cx, body, call);
    }
}

/// What LLVM's reader checks of a call, before an upgrade may replace it.
pub(crate) fn check_as_written(cx: &Context<'_>, call: &Call<'_>) {
    let cx = &cx.at(call.id);
    for &operand in cx.operands(call.id) {
        use_type::has_written_type(
            cx,
            cx.as_metadata(operand.value).and_then(|metadata| metadata.as_value()).unwrap_or(operand),
        );
    }
    instruction::fast_math_is_on_floats(cx, call.id);
    cx.assumed(|cx| attribute::check_positions(cx, call.attributes));
    arguments_match_type(cx, call);
}

#[inline]
fn arguments_match_type(cx: &Context<'_>, call: &Call<'_>) -> bool {
    let (params, given) = (&call.signature.params, call.arguments.len());
    let fits = given == params.len() || call.signature.vararg && given > params.len();
    if !fits {
        return passes!(cx, false, ARGUMENT_COUNT @ call.callee,
            "{} is called as {}, but with {}", call.callee, call.function_type, count(given, "argument"));
    }
    let mut all_do = true;
    for (index, (&argument, &param)) in call.arguments.iter().zip(params).enumerate() {
        all_do &= passes!(cx, argument.ty == param, ARGUMENT_TYPE @ argument,
            "argument {} of {} must be {}, but {} is {}", index + 1, call.callee, param, argument, argument.ty);
    }
    cx.assumed(|cx| call.arguments[params.len()..].iter().for_each(|it| all_do &= types::can_be_passed(cx, it.ty)));
    all_do
}

#[inline]
fn passes_ordinary_types(cx: &Context<'_>, call: &Call<'_>) {
    let result = call.signature.result;
    for &ty in &call.signature.params {
        let fits = ty != TypeId::METADATA && !cx.is_token_like(ty);
        ensure!(cx, fits, INTRINSIC_TYPES @ call.callee,
            "{} is not an intrinsic, so it cannot take {}", call.callee, ty);
    }
    let fits = call.function.is_some() || !cx.is_token_like(result) && result != TypeId::X86_AMX;
    ensure!(cx, fits, INTRINSIC_TYPES @ call.callee, "an indirect call cannot return {}", result);
}

#[inline]
fn passes_aligned_types(cx: &Context<'_>, call: &Call<'_>) {
    for &ty in call.signature.params.iter().chain([&call.signature.result]) {
        let align = cx.type_facts(ty).align;
        if align > attribute::SMALL_ALIGNMENT && cx.is_sized(ty) {
            let rule =
                if align > Align::MAX.bytes() { ALIGNMENT } else { ALIGNMENT.with(Feature::SmallArgumentAlignment) };
            fail!(cx, rule, "{} needs too large an alignment to be passed", ty);
        }
    }
}
