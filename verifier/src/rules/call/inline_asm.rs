//! Inline assembly, and `callbr`.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{ConstantKind, Feature, Form, InlineAsm, Opcode, Symbol, TypeId, Value};

use crate::analysis::constraints::{self, Constraint, Role};
use crate::analysis::{Body, Call};
use crate::context::Context;
use crate::report::count;

rules! {
    SYNTAX "asm.constraint-syntax": "Each constraint of inline assembly is well formed.";
    ORDER "asm.constraint-order": "Constraints come in the order outputs, inputs and labels, clobbers.";
    SIGNATURE "asm.signature":
        "Inline assembly takes an argument for each input, and returns a value for each direct output.";
    INDIRECT "asm.indirect": "Exactly the arguments of indirect constraints have `elementtype`, and they are pointers.";
    LABELS "asm.labels" with AsmLabelCheck:
        "There is a label constraint for each indirect destination of a `callbr`, and for nothing else.";
    CALLEE "callbr.callee": "`callbr` calls inline assembly that does not unwind, or `llvm.amdgcn.kill`.";
    KILL "callbr.kill" with IntrinsicCallbr:
        "A `callbr` of `llvm.amdgcn.kill` has no bundles, and one indirect destination, which is unreachable.";
    DESTINATIONS "callbr.destinations" without AsmLabels:
        "The destinations of a `callbr` differ, and each indirect one is passed by `blockaddress`.";
}

pub(super) fn check(cx: &Context<'_>, call: &Call<'_>, asm: &InlineAsm) {
    let place = asm.constraints;
    let constraints = match constraints::parse(&cx[place], cx.has(Feature::AsmLabels)) {
        Ok(constraints) => constraints,
        Err(piece) => {
            cx.assumed(|cx| fail!(cx, SYNTAX @ place, "the constraint {} is malformed", piece));
            // In bitcode, LLVM takes them for no constraints at all.
            if cx.form() == Form::Text { return } else { Vec::new() }
        }
    };
    let mut fits = true;
    cx.assumed(|cx| fits = are_in_order(cx, place, &constraints) && match_type(cx, call, place, &constraints));
    if !fits {
        return;
    }
    let with_arguments = constraints.iter().filter(|constraint| constraint.takes_argument()).zip(call.arguments);
    for (index, (constraint, &argument)) in with_arguments.enumerate() {
        let has_type = call.argument_has(index, AttrKind::ElementType);
        let problem = match (constraint.indirect, has_type) {
            (true, _) if !cx.is_pointer(argument.ty) => "has an indirect constraint, so it must be a pointer",
            (true, false) => "has an indirect constraint, so it needs `elementtype(T)` to say what it points to",
            (false, true) => "has `elementtype`, which is only for an indirect constraint",
            _ => continue,
        };
        fail!(cx, INDIRECT @ argument, "the argument {} {problem}", argument);
    }
    let labels = constraints.iter().filter(|constraint| constraint.role == Role::Label).count();
    let targets = if cx[call.id].opcode == Opcode::CallBr { call.destinations.len().saturating_sub(1) } else { 0 };
    ensure!(cx, labels == targets, LABELS @ place,
        "{} for {}", count(labels, "label constraint"), count(targets, "indirect destination"));
}

fn are_in_order(cx: &Context<'_>, place: Symbol, constraints: &[Constraint]) -> bool {
    let rank = |constraint: &Constraint| match constraint.role {
        Role::Output => 0,
        Role::Input | Role::Label => 1,
        Role::Clobber => 2,
    };
    passes!(cx, constraints.is_sorted_by_key(rank), ORDER @ place,
        "{} must list outputs, then inputs, then clobbers", place)
}

fn match_type(cx: &Context<'_>, call: &Call<'_>, place: Symbol, constraints: &[Constraint]) -> bool {
    let (signature, result) = (call.signature, call.signature.result);
    if signature.vararg {
        return passes!(cx, false, SIGNATURE, "inline assembly cannot be variadic");
    }
    let outputs =
        constraints.iter().filter(|constraint| constraint.role == Role::Output && !constraint.indirect).count();
    let fits = match (outputs, cx.struct_fields(result)) {
        (0, _) => result == TypeId::VOID,
        (1, fields) => fields.is_none(),
        (_, fields) => fields.is_some_and(|fields| fields.len() == outputs) && !cx.is_opaque_here(result),
    };
    let returns_outputs = passes!(cx, fits, SIGNATURE @ place,
        "assembly with {} cannot return {}", count(outputs, "direct output"), result);
    let (inputs, given) =
        (constraints.iter().filter(|constraint| constraint.takes_argument()).count(), signature.params.len());
    let takes_inputs = passes!(cx, inputs == given, SIGNATURE @ place,
        "the constraints ask for {}, not {given}", count(inputs, "argument"));
    returns_outputs && takes_inputs
}

pub(super) fn check_callbr(cx: &Context<'_>, body: &Body<'_>, call: &Call<'_>) {
    let indirect = call.destinations.get(1..).unwrap_or_default();
    if call.name() == names::AMDGCN_KILL && cx.has(Feature::IntrinsicCallbr) {
        ensure!(cx, call.bundles().len() == 0, KILL, "a `callbr` of an intrinsic takes no bundles");
        let [target] = indirect else {
            return fail!(cx, KILL, "a `callbr` of {} has exactly one indirect destination", call.callee);
        };
        let first = target
            .value
            .as_block()
            .and_then(|block| cx[block].insts.iter().find(|&&i| !cx[i].opcode.is_debug_record()));
        let is_dead = |&first| body.is_unreachable(first);
        return ensure!(cx, first.is_some_and(is_dead), KILL @ *target, "{} must start with `unreachable`", *target);
    }
    let Some(asm) = cx.as_inline_asm(call.callee.value) else {
        return fail!(cx, CALLEE @ call.callee, "`callbr` cannot call {}", call.callee);
    };
    ensure!(cx, !asm.unwind, CALLEE @ "unwind", "the assembly of a `callbr` cannot unwind");
    if !cx.enforces(DESTINATIONS) {
        return;
    }
    for (index, &target) in call.destinations.iter().enumerate() {
        ensure!(cx, !call.destinations[..index].contains(&target), DESTINATIONS @ target,
            "{} is a destination twice", target);
        let is_address = |argument: &llvet_ir::Operand| {
            let kind = cx.as_constant(argument.value).map(|constant| &constant.kind);
            matches!(kind, Some(&ConstantKind::BlockAddress(_, block)) if Value::Block(block) == target.value)
        };
        let fits = index == 0 || call.arguments.iter().any(is_address);
        ensure!(cx, fits, DESTINATIONS @ target, "the `blockaddress` of {} must be among the arguments", target);
    }
    let inputs = call.arguments.iter().chain(call.bundles().flat_map(|(_, inputs)| inputs));
    for &label in inputs.filter(|input| input.value.as_block().is_some()) {
        fail!(cx, DESTINATIONS @ label, "pass the `blockaddress` of {}, not its label", label);
    }
}
