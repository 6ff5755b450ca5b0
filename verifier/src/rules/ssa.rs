//! Each use of a value comes after its definition.

use std::collections::VecDeque;

use llvet_ir::{BlockId, Feature, Form, InstId, Opcode, Type, Value};
use rustc_hash::FxHashMap;

use super::use_type::has_written_type;
use super::{intrinsic, types};
use crate::analysis::Body;
use crate::context::Context;
use crate::memo::Subject;

rules! {
    DOMINANCE "ssa.dominance": "A value is defined on every path from the entry to each of its uses.";
    SELF_REFERENCE "ssa.self-reference": "Outside dead code, only a PHI uses its own result.";
}

/// Only this many reports for a function show a path, since finding one takes a search of the whole graph.
const REPORTS_WITH_PATHS: usize = 50;

#[inline]
pub(super) fn check_operands(cx: &Context<'_>, body: &Body<'_>, user: InstId, edges_are_known: bool) {
    can_have_values(cx, user);
    for (index, &operand) in cx.operands(user).iter().enumerate() {
        has_written_type(cx, operand);
        match operand.value {
            Value::Inst(definition) if edges_are_known => definition_dominates_use(cx, body, definition, user, index),
            Value::Global(global) if cx.has_intrinsic_name(global) => {
                intrinsic::is_only_called(cx, global, user, index)
            }
            Value::Metadata(id) => cx[id].as_value().into_iter().for_each(|wrapped| has_written_type(cx, wrapped)),
            _ => {}
        }
    }
}

#[inline]
fn can_have_values(cx: &Context<'_>, inst: InstId) {
    let ty = cx[inst].ty;
    let fits = match cx[ty] {
        Type::Named(id) => cx[id].fields.is_some() || !cx.has(Feature::OpaqueValueCheck),
        Type::Function(_) => cx[inst].opcode != Opcode::LandingPad && cx.form() == Form::Text,
        Type::Metadata => cx[inst].opcode.is_call(),
        _ => true,
    };
    ensure!(cx, fits, types::FIRST_CLASS, "the result of an instruction cannot have type {}", ty);
}

#[inline]
fn definition_dominates_use(cx: &Context<'_>, body: &Body<'_>, definition: InstId, user: InstId, index: usize) {
    let value = Value::Inst(definition);
    let Some((defined, used)) = body.position(definition).zip(body.position(user)) else { return };
    let is_phi = cx[user].opcode == Opcode::Phi;
    if !is_phi && defined.block == used.block && defined.index < used.index {
        return;
    }
    // A PHI uses its value at the end of the block that the value comes from.
    let incoming = cx.operands(user).get(index + 1).and_then(|operand| operand.value.as_block());
    let block = if is_phi { incoming } else { Some(used.block) };
    let Some(block) = block.filter(|&block| body.flow.is_reachable(block)) else { return };
    if !is_phi && definition == user {
        return fail!(cx, SELF_REFERENCE @ value, "{} uses its own result, which only a PHI can do", value);
    }
    let edge = result_edge(cx, body, definition);
    let dominates = match edge {
        Some(normal) if is_phi && (block, used.block) == (defined.block, normal) => true,
        Some(normal) => edge_dominates(cx, body, defined.block, normal, block),
        None if defined.block == block => is_phi,
        None => body.flow.dominates(defined.block, block),
    };
    if !dominates {
        explain(cx, body, definition, edge, block);
    }
}

/// The block at whose start the result of a terminator first exists, if that is not every successor.
#[inline]
fn result_edge(cx: &Context<'_>, body: &Body<'_>, definition: InstId) -> Option<BlockId> {
    let opcode = cx[definition].opcode;
    let waits_for_edge =
        opcode == Opcode::Invoke || opcode == Opcode::CallBr && !cx.has(Feature::CallbrOutputsOnAllEdges);
    waits_for_edge.then(|| cx.successors(body.block_of(definition)).next())?
}

fn edge_dominates(cx: &Context<'_>, body: &Body<'_>, from: BlockId, to: BlockId, block: BlockId) -> bool {
    let others = body.predecessors(to).iter().filter(|&&other| other == from || !body.flow.dominates(to, other));
    let edge = Subject::OnlyWayIn(from, to);
    let is_only_way_in = || cx.has_cleared(edge) || others.take(2).count() == 1 && cx.mark_cleared(edge);
    body.flow.is_reachable(from) && body.flow.dominates(to, block) && is_only_way_in()
}

#[cold]
fn explain(cx: &Context<'_>, body: &Body<'_>, definition: InstId, edge: Option<BlockId>, block: BlockId) {
    let (value, home) = (Value::Inst(definition), body.block_of(definition));
    let wants_path = cx.enforces(DOMINANCE) && body.searches.replace(body.searches.get() + 1) < REPORTS_WITH_PATHS;
    let path = wants_path.then(|| path_without_definition(cx, body, home, edge, block)).flatten();
    let label = match (path, edge) {
        _ if edge.is_none() && home == block => "used here, before it is defined".into(),
        (Some(path), None) => message!(cx, "reached by {path}, which skips {}", home),
        (Some(path), Some(normal)) => {
            message!(cx, "reached by {path}, but the result exists only on the edge from {} to {}", home, normal)
        }
        (None, _) => String::new(),
    };
    report!(cx, DOMINANCE @ value, "{} is not defined on every path to this use", value)
        .label(label)
        .note(definition, message!(cx, "defined here, in {}", home));
}

/// A shortest path from the entry to `goal` that does not leave `home`, or if there is an `edge`, does not take it.
fn path_without_definition(
    cx: &Context<'_>,
    body: &Body<'_>,
    home: BlockId,
    edge: Option<BlockId>,
    goal: BlockId,
) -> Option<String> {
    let mut came_from = FxHashMap::from_iter([(body.entry(), None)]);
    let mut queue = VecDeque::from([body.entry()]);
    while let Some(from) = queue.pop_front().filter(|&block| block != goal) {
        for to in cx.successors(from).filter(|&to| from != home || edge.is_some_and(|normal| normal != to)) {
            came_from.entry(to).or_insert_with(|| {
                queue.push_back(to);
                Some(from)
            });
        }
    }
    came_from.get(&goal)?;
    let mut path: Vec<_> =
        std::iter::successors(Some(goal), |block| came_from[block]).map(|b| message!(cx, "{}", b)).collect();
    path.reverse();
    if path.len() > 6 {
        path.splice(2..path.len() - 3, ["...".to_owned()]);
    }
    Some(path.join(" -> "))
}
