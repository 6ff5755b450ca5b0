//! Convergence control tokens.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{BlockId, Feature, InstId, TypeId, Value};
use rustc_hash::FxHashMap;

use crate::analysis::cycles::Cycles;
use crate::analysis::forest::Forest;
use crate::analysis::{Body, Call};
use crate::context::Context;

rules! {
    BUNDLE "convergence.bundle" with ConvergenceCheck:
        "A call has at most one `convergencectrl` bundle, with one token from a convergence intrinsic.";
    ENTRY "convergence.entry" with ConvergenceCheck:
        "`convergence.entry` is in the entry block of a convergent function.";
    ORDER "convergence.order" with ConvergenceCheck:
        "No convergent call comes before `convergence.entry` or `convergence.loop` in its block.";
    TOKEN "convergence.token" with ConvergenceCheck:
        "`convergence.loop` takes a token, and `entry` and `anchor` take none.";
    MIXED "convergence.mixed" with ConvergenceCheck:
        "In one function, either every convergent call has a token or none has.";
    NESTING "convergence.nesting" with ConvergenceCheck: "The regions in which tokens are live nest properly.";
    CYCLE "convergence.cycle" with ConvergenceCheck:
        "A token enters a cycle only through one `convergence.loop`, in the block that dominates the cycle.";
}

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Entry,
    Anchor,
    Loop,
}

fn control(call: &Call<'_>) -> Option<Control> {
    match call.name() {
        names::EXPERIMENTAL_CONVERGENCE_ENTRY => Some(Control::Entry),
        names::EXPERIMENTAL_CONVERGENCE_ANCHOR => Some(Control::Anchor),
        names::EXPERIMENTAL_CONVERGENCE_LOOP => Some(Control::Loop),
        _ => None,
    }
}

fn calls<'a>(cx: &'a Context<'_>, block: BlockId) -> impl Iterator<Item = Call<'a>> {
    cx[block]
        .insts
        .iter()
        .filter(|&&inst| cx[inst].opcode != llvet_ir::Opcode::CallBr)
        .filter_map(|&inst| cx.call(inst))
}

/// Whether its result is a token that a `convergencectrl` bundle may hold.
fn gives_token(cx: &Context<'_>, call: &Call<'_>) -> bool {
    control(call).is_some() || cx.has(Feature::FirstConvergenceRules) && cx[call.id].ty == TypeId::TOKEN
}

pub(super) fn check(cx: &Context<'_>, body: &Body<'_>) {
    let all = || body.function.blocks.iter().flat_map(|&block| calls(cx, block));
    let is_controlled = |call: &Call<'_>| control(call).is_some() || call.bundle("convergencectrl").is_some();
    let Some(controlled) = all().find(is_controlled) else { return };
    if let Some(loose) = all().find(|call| call.has(AttrKind::Convergent) && !is_controlled(call)) {
        report!(cx, MIXED @ loose.id,
            "this convergent call has no `convergencectrl` token, though {} uses them", body.id)
        .note(controlled.id, "controlled convergence is used here");
    }
    let mut tokens = FxHashMap::default();
    for &block in &body.function.blocks {
        let mut earlier = None;
        for call in calls(cx, block) {
            let cx = &cx.at(call.id);
            ensure!(
                cx,
                !is_controlled(&call) || call.has(AttrKind::Convergent),
                BUNDLE.with(Feature::ConvergentCallCheck),
                "a call that takes a convergence token must be `convergent`"
            );
            // Those first rules look at the bundles only as they follow the control flow.
            if !cx.has(Feature::FirstConvergenceRules) || body.flow.is_reachable(block) {
                tokens.extend(token_used(cx, &call).map(|token| (call.id, token)));
            }
            if let Some(control) = control(&call) {
                intrinsic_is_in_place(cx, body, &call, control, earlier);
            }
            earlier = earlier.or(call.has(AttrKind::Convergent).then_some(call.id));
        }
    }
    regions_nest(cx, body, &tokens);
    tokens_enter_cycles_at_hearts(cx, body, &tokens);
}

fn token_used(cx: &Context<'_>, call: &Call<'_>) -> Option<InstId> {
    let inputs = call.bundle("convergencectrl")?;
    if call.bundles_tagged("convergencectrl").count() != 1 && !cx.has(Feature::FirstConvergenceRules) {
        fail!(cx, BUNDLE, "this call has two `convergencectrl` bundles");
        return None;
    }
    if inputs.len() != 1 || inputs[0].ty != TypeId::TOKEN {
        fail!(cx, BUNDLE, "a `convergencectrl` bundle holds exactly one token");
        return None;
    }
    let source = inputs[0].value.as_inst().filter(|&inst| cx.call(inst).is_some_and(|call| gives_token(cx, &call)));
    ensure!(cx, source.is_some(), BUNDLE @ inputs[0], "{} does not come from a convergence intrinsic", inputs[0]);
    source
}

fn intrinsic_is_in_place(
    cx: &Context<'_>,
    body: &Body<'_>,
    call: &Call<'_>,
    control: Control,
    earlier: Option<InstId>,
) {
    let has_token = call.bundle("convergencectrl").is_some();
    let verb = if has_token { "takes no" } else { "needs a" };
    ensure!(cx, has_token == (control == Control::Loop), TOKEN, "{} {verb} `convergencectrl` token", call.callee);
    if control == Control::Entry {
        let is_convergent = cx.has_attribute(body.function.attributes.function, AttrKind::Convergent);
        ensure!(cx, is_convergent, ENTRY, "{} needs {} to be `convergent`", call.callee, body.id);
        ensure!(cx, body.block_of(call.id) == body.entry(), ENTRY, "{} belongs in the entry block", call.callee);
    }
    let first =
        || cx[body.block_of(call.id)].insts.iter().copied().find(|&inst| cx[inst].opcode != llvet_ir::Opcode::Phi);
    let earlier =
        if cx.has(Feature::FirstConvergenceRules) { first().filter(|&first| first != call.id) } else { earlier };
    if let Some(earlier) = earlier.filter(|_| control != Control::Anchor) {
        report!(cx, ORDER, "{} must come first in its block", call.callee).note(earlier, "this one comes first");
    }
}

/// Using a token ends the regions of all those defined after it, so the live tokens form a stack. A stack is named by
/// its top, since what lies below a token never changes.
fn regions_nest(cx: &Context<'_>, body: &Body<'_>, tokens: &FxHashMap<InstId, InstId>) {
    let mut stacks = Forest::default();
    let mut live_in: FxHashMap<BlockId, Option<InstId>> = FxHashMap::default();
    for block in body.flow.reverse_postorder() {
        let mut top = live_in.remove(&block).flatten();
        for call in calls(cx, block) {
            match tokens.get(&call.id) {
                Some(&token) if stacks.meet(Some(token), top) == Some(token) => top = Some(token),
                // A token that is not even defined here has been reported as that.
                Some(&token) if body.flow.dominates(body.block_of(token), block) => {
                    fail!(cx, NESTING @ call.id,
                        "the region of {} has been closed by the use of an earlier token", token);
                }
                _ => {}
            }
            if gives_token(cx, &call) {
                stacks.add(call.id, top.replace(call.id));
            }
        }
        for successor in cx.successors(block) {
            let reaches = |token: InstId| body.flow.dominates(body.block_of(token), successor);
            let known = live_in.entry(successor).or_insert_with(|| stacks.lowest(top, reaches));
            *known = stacks.meet(*known, top);
        }
    }
}

fn tokens_enter_cycles_at_hearts(cx: &Context<'_>, body: &Body<'_>, tokens: &FxHashMap<InstId, InstId>) {
    let cycles = Cycles::new(body);
    let mut hearts = FxHashMap::default();
    for (block, call) in body.flow.reverse_postorder().flat_map(|block| calls(cx, block).map(move |call| (block, call)))
    {
        let Some(&token) = tokens.get(&call.id) else { continue };
        let Some(cycle) = cycles.outermost_without(block, body.block_of(token)) else { continue };
        let cx = &cx.at(call.id);
        let place = Value::Inst(token);
        if control(&call) != Some(Control::Loop) {
            fail!(cx, CYCLE @ place,
                "{} is defined outside the cycle of {}, so only `convergence.loop` can use it here", token, cycle);
        } else if block != cycle || !cycles.is_reducible(cycle) {
            fail!(cx, CYCLE, "this `convergence.loop` does not dominate the whole cycle of {}", cycle);
        } else if let Some(other) = hearts.insert(cycle, call.id) {
            report!(cx, CYCLE, "the cycle of {} takes in two tokens from outside", cycle)
                .note(other, "the first enters here");
        }
    }
}
