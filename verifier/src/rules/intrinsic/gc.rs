//! Garbage collection: roots, statepoints and relocations.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{
    Attribute, Detail, Feature, GlobalId, MemoryEffects, MemoryLocation, ModRef, Opcode, Operand, Signature, TypeId,
    Value,
};

use super::Site;
use crate::analysis::{Call, Class};
use crate::context::Context;
use crate::report::count;

rules! {
    STRATEGY "gc.strategy":
        "A function that uses the garbage collection intrinsics names a collector, and for relocations, a known one.";
    ROOT "gc.root":
        "`llvm.gcroot` takes an `alloca` and a constant, which is not null unless the `alloca` holds a pointer.";
    EFFECTS "gc.statepoint-effects": "A statepoint may read and write all memory.";
    HEADER "gc.statepoint-header": "The patch size and the flags of a statepoint are in range.";
    TARGET "gc.statepoint-target": "A statepoint wraps a call with the type of its target.";
    TRAILER "gc.statepoint-trailer": "The arguments of a statepoint end in two zeros.";
    TOKEN "gc.token": "`gc.result` and `gc.relocate` take the token of a statepoint, and nothing else uses it.";
    RESULT "gc.result": "`gc.result` has the result type of the wrapped call.";
    INDEX "gc.relocate-index": "`gc.relocate` picks its pointers from the statepoint's `\"gc-live\"` bundle.";
    RELOCATED "gc.relocate-type": "`gc.relocate` takes and gives managed pointers of one shape and address space.";
    BASE "gc.pointer-base": "`gc.get.pointer.base` gives its pointer's type, and `gc.get.pointer.offset` an integer.";
}

/// The arguments of a statepoint before those of the wrapped call: id, patch size, target, argument count and flags.
const HEADER_LENGTH: usize = 5;

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let check = match site.name {
        names::GCROOT => root,
        names::GCREAD | names::GCWRITE => |_: &Context<'_>, _: &Site<'_>| {},
        names::EXPERIMENTAL_GC_STATEPOINT => statepoint,
        names::EXPERIMENTAL_GC_RESULT => result,
        names::EXPERIMENTAL_GC_RELOCATE => return relocate(cx, site),
        _ => return,
    };
    site.needs(cx, STRATEGY, site.body.function.gc.is_some(), "its function to name a collector with `gc`");
    check(cx, site);
}

pub(super) fn check_declaration(cx: &Context<'_>, id: GlobalId, signature: &Signature) {
    let pointer = if let [pointer] = *signature.params { Some(pointer).filter(|&ty| cx.is_pointer(ty)) } else { None };
    let (fits, result) = match cx.intrinsic(id).map(|intrinsic| intrinsic.short_name()) {
        Some(names::EXPERIMENTAL_GC_GET_POINTER_BASE) => (pointer == Some(signature.result), "the same type"),
        Some(names::EXPERIMENTAL_GC_GET_POINTER_OFFSET) => {
            (pointer.is_some() && cx.is_int(signature.result), "an integer")
        }
        _ => return,
    };
    ensure!(cx, fits, BASE, "{} must take one pointer and return {result}", id);
}

fn root(cx: &Context<'_>, site: &Site<'_>) {
    let alloca = cx.defined_by(cx.strip_casts(site.args[0].value), Opcode::Alloca);
    site.argument_is(cx, 0, ROOT, alloca.is_some(), "an `alloca`");
    site.argument_is(cx, 1, ROOT, cx.is_constant(site.args[1].value), "a constant");
    if let Some(Detail::Alloca(held, _)) = alloca.map(|alloca| cx[alloca].detail) {
        let fits = cx.is_pointer(held) || !cx.is_zero(site.args[1].value);
        site.argument_is(cx, 1, ROOT, fits, "a description, since the root does not hold a pointer");
    }
}

/// The type of the function that a statepoint calls.
fn target_signature<'a>(cx: &'a Context<'_>, statepoint: &Call<'_>) -> Option<&'a Signature> {
    let stated = statepoint.argument_attribute(2, AttrKind::ElementType).and_then(Attribute::ty);
    cx.signature(if cx.has(Feature::StatepointElementtype) {
        stated?
    } else {
        cx.pointee(statepoint.arguments.get(2)?.ty)?
    })
}

fn statepoint(cx: &Context<'_>, site: &Site<'_>) {
    let (call, effects) = (site.call, site.call.memory_effects());
    let beyond_arguments =
        effects.with(MemoryLocation::Arguments, ModRef::None) != MemoryEffects::uniform(ModRef::None);
    let writes = effects.other().writes() || MemoryLocation::ALL.iter().any(|&location| effects.on(location).writes());
    let is_limited =
        [AttrKind::ReadNone, AttrKind::ReadOnly, AttrKind::ArgMemOnly].into_iter().any(|kind| call.has(kind));
    site.needs(cx, EFFECTS, writes && beyond_arguments && !is_limited, "to be free to read and write all memory");
    site.argument_is(cx, 1, HEADER, call.signed_constant(1).is_none_or(|bytes| bytes >= 0), "zero or more");
    site.argument_is_below(cx, 4, HEADER, 4);
    wraps_a_call(cx, site);
    let token = Value::Inst(call.id);
    for user in site.body.uses(token).iter().map(|used| used.user) {
        let projection = cx
            .call(user)
            .filter(|call| matches!(call.name(), names::EXPERIMENTAL_GC_RESULT | names::EXPERIMENTAL_GC_RELOCATE));
        // LLVM lets a `gc.relocate` have the token in any place.
        let fits = projection.is_some_and(|call| {
            call.name() == names::EXPERIMENTAL_GC_RELOCATE
                || call.arguments.first().is_some_and(|first| first.value == token)
        });
        ensure!(cx, fits, TOKEN @ user,
            "only `gc.result` and `gc.relocate` can use the statepoint {}, as their first argument", token);
    }
}

fn wraps_a_call(cx: &Context<'_>, site: &Site<'_>) {
    let Some(target) = target_signature(cx, site.call) else {
        return fail!(cx, TARGET @ site.args[2],
            "the target of a statepoint needs a function type as its `elementtype`");
    };
    let Some(passed) = site.call.signed_constant(3) else { return };
    let wanted = target.params.len();
    let passed = usize::try_from(passed).ok().filter(|&passed| passed == wanted || target.vararg && passed > wanted);
    let Some(passed) = passed else {
        return fail!(cx, TARGET @ site.args[3], "the target takes {}, not {}", count(wanted, "argument"), site.args[3]);
    };
    if target.vararg && target.result != TypeId::VOID {
        return fail!(cx, TARGET @ site.args[2], "a statepoint can wrap a variadic call only if it returns `void`");
    }
    for (index, (&param, &argument)) in (HEADER_LENGTH..).zip(target.params.iter().zip(&site.args[HEADER_LENGTH..])) {
        if argument.ty != param {
            return fail!(cx, TARGET @ argument, "the target takes {} here, but {} is {}", param, argument, argument.ty);
        }
        let fits = !target.vararg || !cx.has_attribute(site.call.own_attributes(index), AttrKind::StructRet);
        ensure!(cx, fits, TARGET @ argument, "a statepoint cannot pass `sret` to a variadic target");
    }
    let end = HEADER_LENGTH + passed;
    let is_zero = |index| site.call.constant(index).is_some_and(|count| count as u32 == 0);
    let fits = site.args.len() == end + 2 && is_zero(end) && is_zero(end + 1);
    site.needs(cx, TRAILER, fits, "exactly two zeros after the arguments of its call; all else goes in bundles");
}

/// The statepoint that gave `token`. A token that is `undef` has none, and needs none.
fn source<'a>(cx: &Context<'a>, site: &Site<'a>, token: Value, allows_undef: Feature) -> Option<Call<'a>> {
    let statepoint = cx.intrinsic_call(token, names::EXPERIMENTAL_GC_STATEPOINT);
    let rule = if cx.is_undef(token) { TOKEN.without(allows_undef) } else { TOKEN };
    site.argument_is(cx, 0, rule, statepoint.is_some(), "the token of a statepoint");
    statepoint
}

fn result(cx: &Context<'_>, site: &Site<'_>) {
    if let Some(target) = source(cx, site, site.args[0].value, Feature::UndefGcResult)
        .and_then(|statepoint| target_signature(cx, &statepoint))
    {
        ensure!(
            cx,
            target.result == site.result,
            RESULT,
            "the wrapped call returns {}, not {}",
            target.result,
            site.result
        );
    }
}

fn relocate(cx: &Context<'_>, site: &Site<'_>) {
    if !cx.holds(site.result, Class::Pointer) {
        return fail!(cx, RELOCATED, "`gc.relocate` gives pointers, not {}", site.result);
    }
    let mut token = site.args[0].value;
    // On the unwind path, the landing pad stands for the statepoint that was invoked.
    if let Some(pad) = cx.defined_by(token, Opcode::LandingPad) {
        let from = site.body.predecessors(site.body.block_of(pad));
        let only =
            from.first().filter(|&first| from.iter().all(|other| other == first)).and_then(|&only| cx.terminator(only));
        let Some(invoke) = only else {
            return fail!(cx, TOKEN @ site.args[0], "the landing pad of a statepoint must belong to it alone");
        };
        token = Value::Inst(invoke);
    }
    let Some(statepoint) = source(cx, site, token, Feature::StatepointElementtype) else { return };
    let live = statepoint.bundle("gc-live").unwrap_or(statepoint.arguments);
    let (first, noun) = if statepoint.bundle("gc-live").is_some() { (1, "live value") } else { (2, "argument") };
    for index in (first..=2).filter(|&index| site.call.constant(index) >= Some(live.len() as u64)) {
        let position = site.args[index];
        report!(cx, INDEX @ position, "there is nothing to relocate at position {}, counted from 0", position)
            .note(statepoint.id, format!("this statepoint has {}", count(live.len(), noun)));
    }
    let Some(&derived) = site.call.constant(2).and_then(|index| live.get(index as usize)) else { return };
    let [from, to] = [derived.ty, site.result].map(|ty| (cx.address_space(cx.scalar_type(ty)), cx.is_vector(ty)));
    if from != to {
        return fail!(cx, RELOCATED, "{} is {}, so it cannot be relocated as {}", derived, derived.ty, site.result);
    }
    if cx.has(Feature::ManagedPointerCheck) {
        let base = site.call.constant(1).and_then(|index| live.get(index as usize));
        [&derived].into_iter().chain(base.filter(|&&base| base != derived)).for_each(|&it| is_managed(cx, site, it));
    }
}

fn is_managed(cx: &Context<'_>, site: &Site<'_>, live: Operand) {
    let Some(space) = cx.address_space(cx.scalar_type(live.ty)) else {
        return fail!(cx, RELOCATED, "{} is {}, so it cannot be the base of a pointer", live, live.ty);
    };
    match site.body.function.gc.map(|name| &cx[name]) {
        Some(b"statepoint-example" | b"coreclr") => {
            ensure!(cx, space == 1, RELOCATED, "this collector manages `addrspace(1)`, and {} is not in it", live);
        }
        name => {
            let is_known = matches!(name, Some(b"erlang" | b"ocaml" | b"shadow-stack"));
            site.needs(cx, STRATEGY, is_known, "a collector that LLVM knows");
        }
    }
}
