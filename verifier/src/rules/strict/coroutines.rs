//! Coroutine intrinsics. The passes that split a coroutine abort on these faults.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Feature, GlobalId, Signature, TypeId};

use super::intrinsics::argument_is;
use crate::analysis::Call;
use crate::context::Context;

rules! {
    PRESPLIT "coroutine.presplit" with PresplitAttribute strict "Coroutines in LLVM: 'llvm.coro.id' Intrinsic":
        "A function with a suspend point is `presplitcoroutine`.";
    CONSTANT "coroutine.constant" strict "Coroutines in LLVM: Intrinsics":
        "The sizes, alignments and flags of coroutine intrinsics are constants.";
    ALLOCATOR "coroutine.allocator" strict "Coroutines in LLVM: 'llvm.coro.id.retcon' Intrinsic":
        "A returned-continuation coroutine names functions that allocate and free its frame.";
    IDENTITY "coroutine.identity" strict "Coroutines in LLVM: 'llvm.coro.begin' Intrinsic":
        "A coroutine begins with the token of an `llvm.coro.id`.";
    FRAME_SLOT "coroutine.frame-slot" strict "a crash in CoroCleanupPass":
        "`llvm.coro.subfn.addr` asks for the function that resumes or the one that destroys.";
    ASYNC_POINTER "coroutine.async-pointer" strict "a crash in CoroCleanupPass":
        "`llvm.coro.async.size.replace` takes two variables that hold a function's offset and its context's size.";
}

pub(super) fn check(cx: &Context<'_>, function: GlobalId, call: &Call<'_>) {
    if call.name().starts_with("coro.suspend") && cx.has(Feature::PresplitAttribute) {
        is_presplit(cx, function, call);
    }
    names_its_parts(cx, call);
    let constants: &[usize] = match call.name() {
        names::CORO_ID => &[0],
        names::CORO_SUSPEND => &[1],
        names::CORO_PROMISE => &[1, 2],
        names::CORO_ID_RETCON | names::CORO_ID_RETCON_ONCE => {
            allocators(cx, call);
            &[0, 1]
        }
        _ => &[],
    };
    for &index in constants {
        argument_is(cx, call, index, CONSTANT, call.constant(index).is_some(), "a constant integer");
    }
}

fn names_its_parts(cx: &Context<'_>, call: &Call<'_>) {
    match (call.name(), call.arguments) {
        (names::CORO_BEGIN | names::CORO_BEGIN_CUSTOM_ABI, [token, ..]) => {
            let maker = token.value.as_inst().and_then(|inst| cx.call(inst));
            let fits = maker.is_some_and(|maker| maker.name().starts_with("coro.id"));
            argument_is(cx, call, 0, IDENTITY, fits, "the result of an `llvm.coro.id`");
        }
        (names::CORO_SUBFN_ADDR, _) => {
            argument_is(cx, call, 1, FRAME_SLOT, call.constant(1).is_some_and(|slot| slot < 2), "0 or 1");
        }
        (names::CORO_ASYNC_SIZE_REPLACE, pointers) => {
            for (index, pointer) in pointers.iter().enumerate() {
                let variable = cx.strip_casts(pointer.value).as_global().and_then(|id| cx[id].as_variable());
                let fields = variable.and_then(|it| cx.struct_fields(it.initializer?.ty));
                let fits = fields.is_some_and(|fields| fields.len() >= 2);
                argument_is(cx, call, index, ASYNC_POINTER, fits, "a variable that is defined as a pair");
            }
        }
        _ => {}
    }
}

fn is_presplit(cx: &Context<'_>, id: GlobalId, suspend: &Call<'_>) {
    let Some(function) = cx[id].as_function() else { return };
    if !cx.has_attribute(function.attributes.function, AttrKind::PresplitCoroutine) {
        report!(cx, PRESPLIT @ id, "{} is a coroutine, so it needs the attribute `presplitcoroutine`", id)
            .note(suspend.id, "it suspends here");
    }
}

fn allocators(cx: &Context<'_>, call: &Call<'_>) {
    let is_function = |index: usize, fits: &dyn Fn(&Signature) -> bool| {
        let Some(argument) = call.arguments.get(index) else { return true };
        match argument.value.as_global() {
            Some(global) => cx.signature(cx[global].value_type).is_some_and(fits),
            // With typed pointers, the function is behind a cast.
            None => cx.has_typed_pointers(),
        }
    };
    let allocates = is_function(4, &|f| cx.is_pointer(f.result) && matches!(f.params[..], [size] if cx.is_int(size)));
    argument_is(cx, call, 4, ALLOCATOR, allocates, "a function from an integer to a pointer");
    let frees =
        is_function(5, &|f| f.result == TypeId::VOID && matches!(f.params[..], [frame] if cx.is_pointer(frame)));
    argument_is(cx, call, 5, ALLOCATOR, frees, "a function from a pointer to `void`");
}
