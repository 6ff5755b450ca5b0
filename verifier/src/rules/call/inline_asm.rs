//! Inline assembly, and `callbr`.

use llvet_ir::facts::AttrKind;
use llvet_ir::{ConstantKind, InlineAsm, Opcode, Symbol, TypeId, Value, Version};

use crate::analysis::constraints::{self, Constraint, Role};
use crate::analysis::{Body, Call};
use crate::report::count;

rules! {
    SYNTAX "asm.constraint-syntax": "Each constraint of inline assembly is well formed.";
    ORDER "asm.constraint-order": "Constraints come in the order outputs, inputs and labels, clobbers.";
    SIGNATURE "asm.signature":
        "Inline assembly takes an argument for each input, and returns a value for each direct output.";
    INDIRECT "asm.indirect": "Exactly the arguments of indirect constraints have `elementtype`, and they are pointers.";
    LABELS "asm.labels" since V22:
        "There is a label constraint for each indirect destination of a `callbr`, and for nothing else.";
    CALLEE "callbr.callee": "`callbr` calls inline assembly that does not unwind, or `llvm.amdgcn.kill`.";
    KILL "callbr.kill" since V22:
        "A `callbr` of `llvm.amdgcn.kill` has no bundles, and one indirect destination, which is unreachable.";
    DESTINATIONS "callbr.destinations" until V14:
        "The destinations of a `callbr` differ, and each indirect one is passed by `blockaddress`.";
}

pub(super) fn check(body: &Body<'_>, call: &Call<'_>, asm: &InlineAsm) {
    let place = asm.constraints;
    let constraints = match constraints::parse(&body[place], body.since(Version::V22)) {
        Ok(constraints) => constraints,
        Err(piece) => bail!(body, SYNTAX @ place, "the constraint {} is malformed", piece),
    };
    if !body.passes(|| are_in_order(body, place, &constraints))
        || !body.passes(|| match_type(body, call, place, &constraints))
    {
        return;
    }
    let with_arguments = constraints.iter().filter(|constraint| constraint.takes_argument()).zip(call.arguments);
    for (index, (constraint, &argument)) in with_arguments.enumerate() {
        let has_type = call.argument_has(index, AttrKind::ElementType);
        let problem = match (constraint.indirect, has_type) {
            (true, _) if !body.is_pointer(argument.ty) => "has an indirect constraint, so it must be a pointer",
            (true, false) => "has an indirect constraint, so it needs `elementtype(T)` to say what it points to",
            (false, true) => "has `elementtype`, which is only for an indirect constraint",
            _ => continue,
        };
        fail!(body, INDIRECT @ argument, "the argument {} {problem}", argument);
    }
    let labels = constraints.iter().filter(|constraint| constraint.role == Role::Label).count();
    let targets = if body[call.id].opcode == Opcode::CallBr { call.destinations.len().saturating_sub(1) } else { 0 };
    ensure!(body, labels == targets, LABELS @ place,
        "{} for {}", count(labels, "label constraint"), count(targets, "indirect destination"));
}

fn are_in_order(body: &Body<'_>, place: Symbol, constraints: &[Constraint]) {
    let rank = |constraint: &Constraint| match constraint.role {
        Role::Output => 0,
        Role::Input | Role::Label => 1,
        Role::Clobber => 2,
    };
    ensure!(body, constraints.is_sorted_by_key(rank), ORDER @ place,
        "{} must list outputs, then inputs, then clobbers", place);
}

fn match_type(body: &Body<'_>, call: &Call<'_>, place: Symbol, constraints: &[Constraint]) {
    let (signature, result) = (call.signature, call.signature.result);
    need!(body, !signature.vararg, SIGNATURE, "inline assembly cannot be variadic");
    let outputs =
        constraints.iter().filter(|constraint| constraint.role == Role::Output && !constraint.indirect).count();
    let fits = match (outputs, body.struct_fields(result)) {
        (0, _) => result == TypeId::VOID,
        (1, fields) => fields.is_none(),
        (_, fields) => fields.is_some_and(|fields| fields.len() == outputs) && !body.is_opaque_here(result),
    };
    ensure!(body, fits, SIGNATURE @ place,
        "assembly with {} cannot return {}", count(outputs, "direct output"), result);
    let (inputs, given) =
        (constraints.iter().filter(|constraint| constraint.takes_argument()).count(), signature.params.len());
    ensure!(body, inputs == given, SIGNATURE @ place,
        "the constraints ask for {}, not {given}", count(inputs, "argument"));
}

pub(super) fn check_callbr(body: &Body<'_>, call: &Call<'_>) {
    let indirect = call.destinations.get(1..).unwrap_or_default();
    if call.name() == "amdgcn.kill" && body.since(Version::V22) {
        ensure!(body, call.bundles().len() == 0, KILL, "a `callbr` of an intrinsic takes no bundles");
        let [target] = indirect else {
            bail!(body, KILL, "a `callbr` of {} has exactly one indirect destination", call.callee)
        };
        let first = target
            .value
            .as_block()
            .and_then(|block| body[block].insts.iter().find(|&&i| !body[i].opcode.is_debug_record()));
        let is_dead = |&first| body.is_unreachable(first);
        return ensure!(body, first.is_some_and(is_dead), KILL @ *target, "{} must start with `unreachable`", *target);
    }
    let asm = need!(body, body.as_inline_asm(call.callee.value), CALLEE @ call.callee,
        "`callbr` cannot call {}", call.callee);
    ensure!(body, !asm.unwind, CALLEE @ "unwind", "the assembly of a `callbr` cannot unwind");
    if !body.enforces(DESTINATIONS) {
        return;
    }
    for (index, &target) in call.destinations.iter().enumerate() {
        ensure!(body, !call.destinations[..index].contains(&target), DESTINATIONS @ target,
            "{} is a destination twice", target);
        let is_address = |argument: &llvet_ir::Operand| {
            let kind = body.as_constant(argument.value).map(|constant| &constant.kind);
            matches!(kind, Some(&ConstantKind::BlockAddress(_, block)) if Value::Block(block) == target.value)
        };
        let fits = index == 0 || call.arguments.iter().any(is_address);
        ensure!(body, fits, DESTINATIONS @ target, "the `blockaddress` of {} must be among the arguments", target);
    }
    let inputs = call.arguments.iter().chain(call.bundles().flat_map(|(_, inputs)| inputs));
    for &label in inputs.filter(|input| input.value.as_block().is_some()) {
        fail!(body, DESTINATIONS @ label, "pass the `blockaddress` of {}, not its label", label);
    }
}
