//! Intrinsics that are tied to their function's frame or to its control flow.

use llvet_ir::facts::{CallingConv, names};
use llvet_ir::{ConstantKind, Flags, GlobalId, Opcode, Operand, TypeId, Value};
use rustc_hash::FxHashMap;

use super::Site;
use crate::context::Context;
use crate::report::count;

rules! {
    VA_START "intrinsic.va-start" with VaStartCheck: "`llvm.va_start` is called only in a variadic function.";
    ESCAPE "intrinsic.localescape": "`llvm.localescape` is called once, in the entry block, on static allocas.";
    RECOVER "intrinsic.localrecover":
        "`llvm.localrecover` names a function defined here, and one of the allocas that it lets escape.";
    TRAMPOLINE "intrinsic.trampoline": "`llvm.init.trampoline` takes a function.";
    EXCEPTION "intrinsic.exception-pointer":
        "`llvm.eh.exceptionpointer` and `llvm.eh.exceptioncode` take a `catchpad`.";
    DEOPT_STATE "intrinsic.deopt-state": "A guard and a deoptimization have a `\"deopt\"` bundle.";
    DEOPTIMIZE "intrinsic.deoptimize":
        "The result of a deoptimization is returned at once, and all its declarations have one convention.";
    PATCHPOINT "intrinsic.patchpoint" with PatchpointCheck:
        "An `anyregcc` patchpoint returns a value that fits in a register.";
    COROUTINE "intrinsic.coro-id": "The last argument of `llvm.coro.id` is null, or a constant struct or array.";
    CALLBR_LANDING "intrinsic.callbr-landingpad" with CallbrLandingCheck:
        "`llvm.callbr.landingpad` starts a block that only its `callbr` reaches, indirectly.";
    RELOCATION "intrinsic.reloc-none" with RelocNoneCheck: "`llvm.reloc.none` takes a metadata string.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let args = site.args;
    match site.name {
        names::VA_START => site.needs(
            cx,
            VA_START,
            site.body.own_signature().is_some_and(|own| own.vararg),
            "to be in a variadic function",
        ),
        names::LOCALESCAPE => escape(cx, site),
        names::LOCALRECOVER => recover(cx, site),
        names::INIT_TRAMPOLINE => site.argument_is(
            cx,
            1,
            TRAMPOLINE,
            cx.function_named(cx.strip_casts(args[1].value)).is_some(),
            "a function",
        ),
        names::EH_EXCEPTIONCODE | names::EH_EXCEPTIONPOINTER => {
            site.argument_is(
                cx,
                0,
                EXCEPTION,
                cx.defined_by(args[0].value, Opcode::CatchPad).is_some(),
                "a `catchpad`",
            );
        }
        names::EXPERIMENTAL_GUARD | names::EXPERIMENTAL_DEOPTIMIZE => {
            site.needs(cx, DEOPT_STATE, site.call.bundle("deopt").is_some(), "a `\"deopt\"` bundle");
            if site.name == names::EXPERIMENTAL_DEOPTIMIZE {
                result_is_returned(cx, site);
            }
        }
        names::EXPERIMENTAL_PATCHPOINT if site.call.calling_conv == CallingConv::ANY_REG => {
            let is_single = cx.class(site.result).is_some()
                || matches!(cx[site.result], llvet_ir::Type::X86Amx | llvet_ir::Type::Target { .. });
            site.needs(cx, PATCHPOINT, is_single, "a result that fits in a register, since it is `anyregcc`");
        }
        names::CORO_ID => site.argument_is(
            cx,
            3,
            COROUTINE,
            is_coroutine_info(cx, args[3]),
            "null, or a constant that holds a struct or an array",
        ),
        names::CALLBR_LANDINGPAD => lands_from_callbr(cx, site),
        names::RELOC_NONE => {
            site.needs(cx, RELOCATION, site.call.string(0).is_some(), "the name of a symbol, as a metadata string")
        }
        _ => {}
    }
}

/// The first call to `llvm.localescape` in the entry block of a function.
fn first_escape<'a>(cx: &Context<'a>, function: GlobalId) -> Option<crate::analysis::Call<'a>> {
    cx[*cx.blocks_of(function).first()?]
        .insts
        .iter()
        .find_map(|&inst| cx.intrinsic_call(Value::Inst(inst), names::LOCALESCAPE))
}

fn escape(cx: &Context<'_>, site: &Site<'_>) {
    let is_first = first_escape(cx, site.body.id).is_some_and(|first| first.id == site.call.id);
    site.needs(cx, ESCAPE, is_first, "to be in the entry block, and the only one in its function");
    let is_static = |alloca| {
        let has_fixed_count = cx.operands(alloca).iter().all(|count| cx.as_int(count.value).is_some());
        has_fixed_count
            && site.body.block_of(alloca) == site.body.entry()
            && !cx[alloca].flags.contains(Flags::INALLOCA)
    };
    for (index, argument) in site.args.iter().enumerate() {
        let is_null = cx.is_pointer(argument.ty) && cx.is_zero(argument.value);
        let fits = is_null || cx.defined_by(cx.strip_casts(argument.value), Opcode::Alloca).is_some_and(is_static);
        site.argument_is(cx, index, ESCAPE, fits, "an `alloca` of fixed size in the entry block");
    }
}

fn recover(cx: &Context<'_>, site: &Site<'_>) {
    let function =
        cx.function_named(cx.strip_casts(site.args[0].value)).filter(|&function| !cx[function].is_declaration());
    site.argument_is(cx, 0, RECOVER, function.is_some(), "a function that is defined in this module");
}

pub(super) fn recovered_slots_have_escaped(cx: &Context<'_>) {
    if cx.find_symbol("llvm.localrecover").is_none() {
        return;
    }
    let mut recoveries: FxHashMap<GlobalId, Vec<_>> = FxHashMap::default();
    for call in cx.insts().filter_map(|inst| cx.intrinsic_call(Value::Inst(inst), names::LOCALRECOVER)) {
        let (&[function, _, slot], Some(index)) = (call.arguments, call.constant(2)) else { continue };
        let Some(function) = cx.function_named(cx.strip_casts(function.value)) else { continue };
        // LLVM counts up to the index in 32 bits, so that the largest wraps around and forgives the earlier calls.
        match recoveries.entry(function).or_default() {
            earlier if index == u32::MAX.into() => earlier.clear(),
            earlier => earlier.push((call.id, slot, index)),
        }
    }
    for (function, calls) in recoveries.into_iter().filter(|&(function, _)| !cx[function].is_declaration()) {
        let escaped = first_escape(cx, function).map_or(0, |escape| escape.arguments.len());
        for (call, slot, index) in calls {
            let cx = &cx.at(call);
            ensure!(cx, index < escaped as u64, RECOVER @ slot,
                "{} lets {} escape, so there is none at index {index}", function, count(escaped, "value"));
        }
    }
}

fn result_is_returned(cx: &Context<'_>, site: &Site<'_>) {
    site.needs(
        cx,
        DEOPTIMIZE,
        site.body.own_signature().is_some_and(|own| own.result == site.result),
        "the result type of its caller",
    );
    let returned =
        site.body.next_inst(site.call.id).filter(|&next| cx[next].opcode == Opcode::Ret).map(|ret| cx.operands(ret));
    let is_result = |returned: &[Operand]| {
        site.result == TypeId::VOID || returned.iter().any(|o| o.value == Value::Inst(site.call.id))
    };
    site.needs(cx, DEOPTIMIZE, returned.is_some_and(is_result), "a `ret` of its result straight after it");
}

pub(super) fn deoptimizations_share_a_convention(cx: &Context<'_>) {
    let mut all = cx
        .functions()
        .filter(|&(id, _)| cx.intrinsic(id).is_some_and(|i| i.short_name() == names::EXPERIMENTAL_DEOPTIMIZE));
    let Some((first, model)) = all.next() else { return };
    for (other, _) in all.filter(|(_, function)| function.calling_conv != model.calling_conv) {
        report!(cx, DEOPTIMIZE @ other, "{} must have the calling convention of {}", other, first)
            .note(first, "declared here");
    }
}

fn is_coroutine_info(cx: &Context<'_>, info: Operand) -> bool {
    let info = cx.strip_casts(info.value);
    let Some(id) = info.as_global() else { return cx.is_zero(info) };
    let is_final = |variable: &&llvet_ir::Variable| {
        variable.is_constant && !variable.externally_initialized && !cx.is_interposable(id)
    };
    let initializer =
        cx[id].as_variable().filter(is_final).and_then(|variable| cx.as_constant(variable.initializer?.value));
    let is_list = |constant: &llvet_ir::Constant| {
        matches!(constant.kind, ConstantKind::Aggregate(..)) && !cx.is_vector(constant.ty)
    };
    initializer.is_some_and(|constant| is_list(constant) && !cx.is_plain_data(constant))
}

fn lands_from_callbr(cx: &Context<'_>, site: &Site<'_>) {
    let callbr = cx.defined_by(site.args[0].value, Opcode::CallBr).and_then(|callbr| cx.call(callbr));
    site.argument_is(cx, 0, CALLBR_LANDING, callbr.is_some(), "the result of a `callbr`");
    let Some(callbr) = callbr else { return };
    let block = site.body.block_of(site.call.id);
    let is_indirect = callbr.destinations.iter().skip(1).any(|target| target.value == Value::Block(block));
    let is_only_way = site.body.predecessors(block).iter().all(|&from| from == site.body.block_of(callbr.id));
    site.needs(
        cx,
        CALLBR_LANDING,
        is_indirect && is_only_way,
        "a block that is reached only as an indirect destination of that `callbr`",
    );
    let first = cx[block].insts.iter().find(|&&inst| !cx[inst].opcode.is_debug_record());
    site.needs(cx, CALLBR_LANDING, first == Some(&site.call.id), "to come first in its block");
}
