//! The Objective-C ARC intrinsics, which end up as calls to the runtime.

use llvet_ir::facts::Intrinsic;
use llvet_ir::{BlockId, Feature, Opcode};
use rustc_hash::FxHashSet;

use crate::analysis::Body;
use crate::context::Context;

rules! {
    FUNCLET_TOKEN "intrinsic.funclet-token" with FuncletTokenCheck:
        "Inside a funclet, an intrinsic that becomes a call has a `\"funclet\"` bundle.";
}

/// The personalities whose handlers are funclets.
const FUNCLET_PERSONALITIES: &[&[u8]] = &[
    b"_except_handler3",
    b"_except_handler4",
    b"__C_specific_handler",
    b"__CxxFrameHandler3",
    b"ProcessCLRException",
    b"__gxx_wasm_personality_v0",
];

pub(crate) fn may_become_call(intrinsic: Intrinsic) -> bool {
    let name = intrinsic.name().strip_prefix("llvm.objc.");
    name.is_some_and(|name| !["clang.arc.", "arc.annotation.", "claim"].iter().any(|other| name.starts_with(other)))
}

fn has_funclet_personality(cx: &Context<'_>, body: &Body<'_>) -> bool {
    let personality = body.function.personality.and_then(|personality| cx.strip_casts(personality.value).as_global());
    let Some(personality) = personality.filter(|&id| cx.signature(cx[id].value_type).is_some()) else {
        return false;
    };
    // Arm64EC puts a mark before the name of a function.
    let is_marked =
        cx.has(Feature::MarkedPersonalities) && cx.top.triple.is_some_and(|triple| cx[triple].starts_with(b"arm64ec"));
    let name = cx.global_name(personality);
    FUNCLET_PERSONALITIES.contains(&name.strip_prefix(b"#").filter(|_| is_marked).unwrap_or(name))
}

pub(super) fn calls_in_funclets_have_tokens(cx: &Context<'_>, body: &Body<'_>) {
    if !has_funclet_personality(cx, body) {
        return;
    }
    let inside = blocks_in_funclets(cx, body);
    let insts = body.function.blocks.iter().filter(|block| inside.contains(block)).flat_map(|&block| &cx[block].insts);
    for call in insts.filter_map(|&inst| cx.call(inst)).filter(|call| call.intrinsic.is_some_and(may_become_call)) {
        let fits = call.bundle("funclet").is_some();
        ensure!(cx, fits, FUNCLET_TOKEN @ call.id,
            "{} becomes a call, so inside a funclet it needs a `\"funclet\"` bundle", call.callee);
    }
}

/// The blocks that can be reached while a `catchpad` or a `cleanuppad` is the innermost pad.
fn blocks_in_funclets(cx: &Context<'_>, body: &Body<'_>) -> FxHashSet<BlockId> {
    let mut seen = FxHashSet::default();
    let mut pending = vec![(body.entry(), false)];
    while let Some((block, inherited)) = pending.pop() {
        let is_inside = match body.head(block).map(|head| cx[head].opcode) {
            Some(opcode) if opcode.is_pad() => matches!(opcode, Opcode::CatchPad | Opcode::CleanupPad),
            _ => inherited,
        };
        if seen.insert((block, is_inside)) {
            // A `catchret` goes back to what is around its `catchswitch`, three tokens up.
            let token = |inst| cx.operands(inst).first()?.value.as_inst();
            let catch_return = cx.terminator(block).filter(|&last| cx[last].opcode == Opcode::CatchRet);
            let goes_on_inside =
                catch_return.map_or(is_inside, |last| token(last).and_then(token).and_then(token).is_some());
            pending.extend(cx.successors(block).map(|successor| (successor, goes_on_inside)));
        }
    }
    seen.into_iter().filter_map(|(block, is_inside)| is_inside.then_some(block)).collect()
}
