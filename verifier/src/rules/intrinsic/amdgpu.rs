//! The intrinsics of AMD's graphics processors.

use llvet_ir::facts::{AttrKind, CallingConv, names};
use llvet_ir::{Feature, Lanes, Metadata, TypeId};

use super::Site;
use crate::context::Context;

rules! {
    CHAIN "amdgpu.chain" with ChainCallerCheck:
        "`cs.chain` ends a shader, with its scalar arguments `inreg` and its vector ones not.";
    LANES "amdgpu.lane-argument" with ChainRegisterCheck:
        "The intrinsics that set lanes up take a parameter of the right kind of register.";
    WHOLE_WAVE "amdgpu.whole-wave" with WholeWaveCheck:
        "`call.whole.wave` directly calls a whole-wave function, with all its arguments but the first.";
    ADDRESS_SPACE "amdgpu.address-space" with PrefetchSpaceCheck:
        "Scalar prefetches and cooperative atomics take a pointer to memory that they can reach.";
    SCOPE "amdgpu.scope" with CooperativeAtomicCheck:
        "A cooperative atomic ends in a node that holds the name of a scope.";
    FORMAT "amdgpu.matrix-format" with MfmaFormatCheck:
        "The operands of an `f8f6f4` product are vectors of `i32` long enough for their formats.";
}

// The address spaces. Those from `UNASSIGNED` on are taken for global.
const FLAT: u32 = 0;
const GLOBAL: u32 = 1;
const CONSTANT: u32 = 4;
const UNASSIGNED: u32 = 10;

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let (args, convention) = (site.args, site.body.function.calling_conv);
    let is_in_chain = matches!(convention, CallingConv::AMDGPU_CS_CHAIN | CallingConv::AMDGPU_CS_CHAIN_PRESERVE);
    let space = || cx.address_space(args[0].ty);
    match site.name {
        names::AMDGCN_CS_CHAIN => chain(cx, site, is_in_chain),
        names::AMDGCN_INIT_EXEC_FROM_INPUT => site.argument_is(
            cx,
            0,
            LANES.with(Feature::ExecInputCheck),
            site.body.is_argument_with(args[0].value, AttrKind::InReg),
            "an `inreg` parameter",
        ),
        names::AMDGCN_SET_INACTIVE_CHAIN_ARG => {
            site.needs(cx, LANES, is_in_chain, "to be in an `amdgpu_cs_chain` or `amdgpu_cs_chain_preserve` function");
            let is_scalar = site.call.argument_has(1, AttrKind::InReg)
                || site.body.is_argument_with(args[1].value, AttrKind::InReg);
            site.argument_is(
                cx,
                1,
                LANES,
                site.body.argument_index(args[1].value).is_some() && !is_scalar,
                "a parameter that is not `inreg`",
            );
        }
        names::AMDGCN_CALL_WHOLE_WAVE => whole_wave(cx, site),
        names::AMDGCN_S_PREFETCH_DATA => {
            site.argument_is(
                cx,
                0,
                ADDRESS_SPACE,
                matches!(space(), Some(FLAT | GLOBAL | CONSTANT | UNASSIGNED..)),
                "a flat, global or constant pointer",
            );
        }
        name if name.starts_with("amdgcn.cooperative.atomic.") => {
            site.argument_is(cx, 0, ADDRESS_SPACE, matches!(space(), Some(FLAT | GLOBAL)), "a flat or global pointer");
            let scope = args.last().and_then(|last| cx.node(cx.as_metadata(last.value)?));
            let fits = scope.is_some_and(|scope| matches!(cx.elements(scope)[..], [Metadata::String(_)]));
            site.needs(cx, SCOPE, fits, "a node that holds one string as its last argument");
        }
        name if name.ends_with(".f8f6f4") && name.starts_with("amdgcn.mfma.scale.") => {
            [(0, 3), (1, 4)].into_iter().for_each(|at| operand_holds_format(cx, site, at, 1))
        }
        name if name.ends_with(".f8f6f4") && name.starts_with("amdgcn.wmma.") => {
            [(1, 0), (3, 2)].into_iter().for_each(|at| operand_holds_format(cx, site, at, 2))
        }
        _ => {}
    }
}

fn chain(cx: &Context<'_>, site: &Site<'_>, is_in_chain: bool) {
    use CallingConv as C;
    let convention = site.body.function.calling_conv;
    let is_graphics = matches!(convention, C::AMDGPU_ES | C::AMDGPU_GS | C::AMDGPU_HS | C::AMDGPU_LS | C::AMDGPU_VS);
    let rule = if is_graphics { CHAIN.without(Feature::ChainsFromAnyShader) } else { CHAIN };
    site.needs(cx, rule, is_in_chain || convention == C::AMDGPU_CS, "to be in a compute shader or a chain function");
    let rule = CHAIN.with(Feature::ChainRegisterCheck);
    site.argument_is(cx, 2, rule, site.call.argument_has(2, AttrKind::InReg), "`inreg`");
    site.argument_is(cx, 3, rule, !site.call.argument_has(3, AttrKind::InReg), "free of `inreg`");
    let is_last = site.body.next_inst(site.call.id).is_some_and(|next| site.body.is_unreachable(next));
    site.needs(cx, CHAIN.with(Feature::ChainEndCheck), is_last, "an `unreachable` straight after it");
}

fn whole_wave(cx: &Context<'_>, site: &Site<'_>) {
    let callee =
        site.args[0].value.as_global().and_then(|id| cx[id].as_function().zip(cx.signature(cx[id].value_type)));
    let callee = callee.filter(|(function, signature)| {
        function.calling_conv == CallingConv::AMDGPU_GFX_WHOLE_WAVE && !signature.vararg
    });
    site.argument_is(cx, 0, WHOLE_WAVE, callee.is_some(), "an `amdgpu_gfx_whole_wave` function");
    let Some((function, signature)) = callee else { return };
    // The callee's first parameter, the mask of active lanes, takes the place of the callee itself.
    let matches = |index: usize| {
        let is_in_register = cx.has_attribute(cx.param_attributes(function.attributes, index), AttrKind::InReg);
        site.args[index].ty == signature.params[index]
            && site.call.argument_has(index, AttrKind::InReg) == is_in_register
    };
    let fits = site.args.len() == signature.params.len() && (1..site.args.len()).all(matches);
    site.needs(
        cx,
        WHOLE_WAVE,
        fits,
        "an argument for each parameter of its callee but the first, alike in type and `inreg`",
    );
}

/// A format of 8, 6 or 4 bits takes `scale` times that many registers.
fn operand_holds_format(cx: &Context<'_>, site: &Site<'_>, (operand, format): (usize, usize), scale: u32) {
    site.argument_is_below(cx, format, FORMAT, 5);
    let Some(&bits) = site.call.constant(format).and_then(|format| [8, 8, 6, 6, 4].get(format as usize)) else {
        return;
    };
    let ty = site.args[operand].ty;
    let is_long_enough =
        [4, 6, 8].into_iter().any(|length| length >= bits && cx.lanes(ty) == Some(Lanes::fixed(length * scale)));
    let fits = is_long_enough && cx.scalar_type(ty) == TypeId::I32;
    site.argument_is(
        cx,
        operand,
        FORMAT,
        fits,
        &format!("a vector of `i32`, {} long or of a wider format's length", bits * scale),
    );
}
