//! Intrinsics: their signatures, and what particular ones demand beyond that.

mod amdgpu;
mod assume;
mod control;
mod float;
mod gc;
mod integer;
mod matrix;
mod memory;
mod objc;
mod preallocated;
mod target;
mod vector;

use std::cell::OnceCell;

use llvet_ir::facts::{Intrinsic, names};
use llvet_ir::{Entity, Feature, GlobalId, InstId, Opcode, Operand, Signature, TypeId, Value};
pub(super) use objc::may_become_call;
use rustc_hash::FxHashSet;

use crate::Rule;
use crate::analysis::signature::{self, Mismatch};
use crate::analysis::{Body, Call, pattern};
use crate::context::Context;
use crate::memo::Subject;
use crate::report::count;

pub(super) const FILES: &[&[Rule]] = &[
    RULES,
    amdgpu::RULES,
    assume::RULES,
    control::RULES,
    float::RULES,
    gc::RULES,
    integer::RULES,
    matrix::RULES,
    memory::RULES,
    objc::RULES,
    preallocated::RULES,
    target::RULES,
    vector::RULES,
];

rules! {
    SIGNATURE "intrinsic.signature": "An intrinsic that is called has one of the types that LLVM knows it by.";
    CALL_TYPE "intrinsic.call-type": "An intrinsic is called as the type that it is declared with.";
    DEFINED "intrinsic.defined": "A function whose name starts with `llvm.` has no body.";
    ADDRESS "intrinsic.address": "An intrinsic is only called; its address is never taken.";
    INVOKE "intrinsic.invoke": "Only the few intrinsics that may unwind are invoked.";
    AMX_CONSTANT "intrinsic.amx-constant": "No argument of an intrinsic is a constant `x86_amx`.";
}

/// A call to an intrinsic whose signature is right, so that its fixed arguments are all there.
struct Site<'a> {
    body: &'a Body<'a>,
    call: &'a Call<'a>,
    /// The intrinsic's name, without `llvm.` and its suffix.
    name: &'static str,
    args: &'a [Operand],
    result: TypeId,
}

impl Site<'_> {
    /// Reports that the argument at `index` must be `wanted`, unless it `fits`.
    fn argument_is(&self, cx: &Context<'_>, index: usize, rule: Rule, fits: bool, wanted: &str) {
        let (argument, name) = (self.args[index], self.name);
        ensure!(cx, fits, rule @ argument,
            "argument {} of `llvm.{name}` must be {wanted}, and {} is not", index + 1, argument);
    }

    /// Reports a constant argument that is not below `limit`.
    fn argument_is_below(&self, cx: &Context<'_>, index: usize, rule: Rule, limit: u64) {
        if self.call.constant(index).is_some_and(|value| value >= limit) {
            self.argument_is(cx, index, rule, false, &format!("a number below {limit}"));
        }
    }

    /// Reports that the intrinsic `needs` something, unless it `fits`.
    fn needs(&self, cx: &Context<'_>, rule: Rule, fits: bool, needs: &str) {
        let name = self.name;
        ensure!(cx, fits, rule @ self.call.callee, "`llvm.{name}` needs {needs}");
    }

    /// Reports that the intrinsic cannot turn its first argument's type into its result type, unless it `fits`.
    fn converts(&self, cx: &Context<'_>, rule: Rule, fits: bool, because: &str) {
        let name = self.name;
        ensure!(cx, fits, rule @ self.call.callee,
            "`llvm.{name}` cannot turn {} into {}: {because}", self.args[0].ty, self.result);
    }
}

#[inline]
pub(super) fn check_call(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let Some((intrinsic, callee)) = call.intrinsic.zip(call.function) else { return };
    if !cx.has_cleared(Subject::Intrinsic(callee)) {
        if let Err(mismatch) = signature::overloads(cx, intrinsic, call.signature) {
            return report_mismatch(cx, intrinsic, callee, call.signature, mismatch);
        }
        cx.mark_cleared(Subject::Intrinsic(callee));
    }
    if call.arguments.len() < call.signature.params.len() {
        return;
    }
    for &constant in
        call.arguments.iter().filter(|argument| argument.ty == TypeId::X86_AMX && cx.is_constant(argument.value))
    {
        fail!(cx, AMX_CONSTANT @ constant, "an `x86_amx` argument cannot be a constant");
    }
    let site = Site { body, call, name: call.name(), args: call.arguments, result: call.signature.result };
    match site.name.split('.').next().unwrap_or_default() {
        "assume" => assume::check(cx, &site),
        "matrix" => matrix::check(cx, &site),
        "call" => preallocated::check(cx, &site),
        "amdgcn" => amdgpu::check(cx, &site),
        "aarch64" | "arm" | "nvvm" | "preserve" => target::check(cx, &site),
        _ => [control::check, float::check, gc::check, integer::check, memory::check, vector::check]
            .iter()
            .for_each(|check| check(cx, &site)),
    }
}

#[cold]
fn report_mismatch(
    cx: &Context<'_>,
    intrinsic: Intrinsic,
    callee: GlobalId,
    signature: &Signature,
    mismatch: Mismatch,
) {
    let problem = match mismatch {
        Mismatch::Result => message!(cx, "cannot return {} here", signature.result),
        Mismatch::Parameter(index) => {
            message!(cx, "cannot take {} as parameter {} here", signature.params[index], index + 1)
        }
        Mismatch::Count => {
            format!("takes {}, not {}", count(intrinsic.parameters().len(), "parameter"), signature.params.len())
        }
        Mismatch::Variadic => format!("is {}variadic", if intrinsic.is_variadic() { "" } else { "not " }),
    };
    let name = intrinsic.name();
    report!(cx, SIGNATURE @ callee, "{} has the wrong type: `{name}` {problem}", callee)
        .label(pattern::expected(intrinsic))
        .note(Value::Global(callee), "it is called here");
}

pub(super) fn is_called_as_declared(cx: &Context<'_>, call: &Call<'_>, callee: GlobalId) {
    let declared = cx[callee].value_type;
    if declared != call.function_type {
        report!(cx, CALL_TYPE @ call.callee,
            "{} is declared as {}, but called as {}", callee, declared, call.function_type)
        .note(callee, "declared here");
    }
}

pub(super) fn check_declaration(cx: &Context<'_>, id: GlobalId, signature: &Signature) {
    ensure!(
        cx,
        cx[id].is_declaration(),
        DEFINED,
        "{} has a name that is reserved for intrinsics, so it cannot have a body",
        id
    );
    if id.index() >= cx.facts.written_globals {
        // An upgrade may have taken the type of a parameter from a result.
        let takes_void = signature.params.contains(&TypeId::VOID);
        ensure!(cx, !takes_void, SIGNATURE, "what LLVM replaces {} with would take a `void`", id);
    }
    gc::check_declaration(cx, id, signature);
}

/// Checks that the use of `intrinsic` as the operand `index` of `user` is a way to call it.
pub(super) fn is_only_called(cx: &Context<'_>, intrinsic: GlobalId, user: InstId, index: usize) {
    let place = Value::Global(intrinsic);
    let call = cx.call(user);
    if index > 0 || call.is_none() {
        let is_attached = call.is_some_and(|call| {
            let mut tags = call.bundles().flat_map(|(tag, inputs)| inputs.iter().map(move |_| tag));
            let tag = index.checked_sub(1 + call.arguments.len()).and_then(|input| tags.nth(input));
            tag.is_some_and(|tag| cx[tag] == *b"clang.arc.attachedcall")
        });
        return ensure!(cx, is_attached, ADDRESS @ place,
            "{} is an intrinsic, which has no address; it can only be called", intrinsic);
    }
    let name = cx.intrinsic(intrinsic).map_or("", |intrinsic| intrinsic.short_name());
    let may_unwind = match name {
        names::DONOTHING
        | names::CORO_RESUME
        | names::CORO_DESTROY
        | names::WASM_RETHROW
        | names::EXPERIMENTAL_GC_STATEPOINT => true,
        names::WASM_THROW => cx.has(Feature::InvokableWasmThrow),
        names::FAKE_USE => cx.has(Feature::InvokableFakeUse),
        _ => ["seh.try.", "seh.scope.", "coro.await.suspend.", "experimental.patchpoint"]
            .iter()
            .any(|prefix| name.starts_with(prefix)),
    };
    ensure!(cx, may_unwind || cx[user].opcode != Opcode::Invoke, INVOKE @ place,
        "{} cannot unwind, so use `call` and not `invoke`", intrinsic);
}

pub(super) fn check_body(cx: &Context<'_>, body: &Body<'_>, edges_are_known: bool) {
    if edges_are_known {
        objc::calls_in_funclets_have_tokens(cx, body);
    }
}

pub(super) fn check_module(cx: &Context<'_>) {
    control::deoptimizations_share_a_convention(cx);
    control::recovered_slots_have_escaped(cx);
    let used = OnceCell::new();
    let intrinsic_in = |operand: &Operand| operand.value.as_global().filter(|&global| cx.has_intrinsic_name(global));
    let in_constant = |value| {
        cx.as_constant(value).and_then(|c| c.kind.operands().iter().find_map(intrinsic_in).or(c.kind.named_global()))
    };
    // Later releases let a cast pass that only metadata and assumptions hold.
    let is_idle_cast = |value| {
        let is_cast = cx.as_expr(value).is_some_and(|expr| expr.opcode == Opcode::AddrSpaceCast);
        is_cast && cx.has(Feature::IdleIntrinsicCasts) && !used.get_or_init(|| really_used(cx)).contains(&value)
    };
    // LLVM looks for these uses from the declaration, so it misses those of one that it has replaced.
    let is_seen = |&global: &GlobalId| cx.has_intrinsic_name(global) && !cx.facts.replaced.contains(&global);
    let holds_address = |value| in_constant(value).filter(|global| is_seen(global) && !is_idle_cast(value));
    let report = |intrinsic: GlobalId, user: Entity| {
        let cx = &cx.at(user);
        fail!(cx, ADDRESS @ Value::Global(intrinsic),
            "{} is an intrinsic, which has no address; it can only be called", intrinsic);
    };
    for &id in &cx.top.globals {
        cx[id]
            .operands()
            .filter_map(|operand| intrinsic_in(&operand))
            .filter(|intrinsic| is_seen(intrinsic) || cx[id].as_function().is_none())
            .for_each(|intrinsic| report(intrinsic, id.into()));
    }
    if cx.constant_ids().any(|id| holds_address(Value::Constant(id)).is_some()) {
        cx.for_each_operand(|operand, user| {
            if let Some(intrinsic) = holds_address(operand.value) {
                report(intrinsic, user);
            }
        });
    }
}

/// The intrinsics that only tell the optimizer something.
const ASSUME_LIKE: &[&str] = &[
    names::ASSUME,
    names::SIDEEFFECT,
    names::PSEUDOPROBE,
    names::DBG_ASSIGN,
    names::DBG_DECLARE,
    names::DBG_VALUE,
    names::DBG_LABEL,
    names::INVARIANT_START,
    names::INVARIANT_END,
    names::LIFETIME_START,
    names::LIFETIME_END,
    names::EXPERIMENTAL_NOALIAS_SCOPE_DECL,
    names::OBJECTSIZE,
    names::PTR_ANNOTATION,
    names::VAR_ANNOTATION,
];

/// The values that something other than metadata or a call to one of `ASSUME_LIKE` uses.
fn really_used(cx: &Context<'_>) -> FxHashSet<Value> {
    let is_idle = |inst| cx.call(inst).is_some_and(|call| ASSUME_LIKE.contains(&call.name()));
    let in_code = cx.insts().filter(|&inst| !is_idle(inst)).flat_map(|inst| cx.operands(inst).iter().copied());
    let in_globals = cx.top.globals.iter().flat_map(|&id| cx[id].operands());
    let mut constants = FxHashSet::default();
    cx.for_each_operand(|operand, _| _ = constants.insert(operand.value));
    let in_constants = constants.into_iter().filter_map(|value| cx.as_constant(value));
    let in_constants = in_constants.flat_map(|constant| constant.kind.operands().iter().copied());
    in_code.chain(in_globals).chain(in_constants).map(|operand| operand.value).collect()
}
