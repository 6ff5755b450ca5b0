//! PHI nodes.

use llvet_ir::{BlockId, InstId, Opcode, Value};

use super::{cfg, instruction, types};
use crate::analysis::Body;
use crate::context::Context;
use crate::report::count;

rules! {
    POSITION "phi.position": "The PHIs of a block come before everything else in it.";
    PREDECESSORS "phi.predecessors": "A PHI has one entry for each edge into its block.";
    CONFLICT "phi.conflict": "The entries of a PHI for one block have one value.";
    TOKEN "phi.token": "A PHI does not choose among tokens.";
}

pub(super) fn check_block(cx: &Context<'_>, body: &Body<'_>, block: BlockId) {
    let insts = &cx[block].insts;
    let leading = insts.iter().take_while(|&&inst| cx[inst].opcode == Opcode::Phi).count();
    for &late in insts[leading..].iter().filter(|&&inst| cx[inst].opcode == Opcode::Phi) {
        report!(cx, POSITION @ late, "the PHI {} must be at the top of {}", late, block)
            .note(insts[leading], "move it above this, which is not a PHI");
    }
    if leading > 0 {
        let mut predecessors = body.predecessors(block).to_vec();
        predecessors.sort_unstable();
        insts[..leading].iter().for_each(|&phi| has_entry_for_each_edge(cx, phi, block, &predecessors));
    }
}

fn has_entry_for_each_edge(cx: &Context<'_>, phi: InstId, block: BlockId, predecessors: &[BlockId]) {
    let cx = &cx.at(phi);
    let entries = cx.operands(phi).chunks_exact(2).map(|entry| Some((entry[1].value.as_block()?, entry[0].value)));
    let Some(mut entries) = entries.collect::<Option<Vec<_>>>() else { return };
    entries.sort_unstable();
    for pair in entries.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1) {
        let (from, first, second) = (pair[0].0, pair[0].1, pair[1].1);
        let is_same = matches!((cx.as_metadata(first), cx.as_metadata(second)), (Some(a), Some(b)) if a == b);
        ensure!(cx, is_same, CONFLICT @ second, "{} takes both {} and {} from {}", phi, first, second, from);
    }
    // Both lists are sorted, so the lower block at their first difference is one that they count differently.
    let listed = |index: usize| entries.get(index).map(|entry| entry.0);
    let differs = |&index: &usize| listed(index) != predecessors.get(index).copied();
    let Some(index) = (0..entries.len().max(predecessors.len())).find(differs) else { return };
    let stranger = entries.iter().map(|entry| entry.0).find(|from| predecessors.binary_search(from).is_err());
    let Some(from) = stranger.or(listed(index).into_iter().chain(predecessors.get(index).copied()).min()) else {
        return;
    };
    let edges = predecessors.partition_point(|&it| it <= from) - predecessors.partition_point(|&it| it < from);
    let found = entries.iter().filter(|entry| entry.0 == from).count();
    let report = match (found, edges) {
        (_, 0) => {
            report!(cx, PREDECESSORS @ Value::Block(from),
                "{} has an entry for {}, which does not branch to {}", phi, from, block)
        }
        (0, _) => report!(cx, PREDECESSORS, "{} has no entry for {}, which branches to {}", phi, from, block),
        _ => {
            let edges = count(edges, "edge");
            report!(
                cx,
                PREDECESSORS,
                "{} has {edges} to {}, so {} needs an entry for each, and it has {found}",
                from,
                block,
                phi
            )
        }
    };
    if let Some(branch) = cx.terminator(from) {
        report.note(branch, message!(cx, "{} ends here", from));
    }
}

pub(super) fn check_type(cx: &Context<'_>, phi: InstId) {
    let (ty, operands) = (cx[phi].ty, cx.operands(phi));
    ensure!(cx, !cx.is_token_like(ty), TOKEN, "a PHI cannot have type {}", ty);
    assume!(cx, cx.is_first_class(ty), types::FIRST_CLASS, "a PHI cannot have type {}", ty);
    for &entry in operands.iter().step_by(2).filter(|entry| entry.ty != ty) {
        fail!(cx, super::use_type::TYPE @ entry, "{} is {}, but the PHI is {}", entry, entry.ty, ty);
    }
    cfg::are_blocks(cx, operands.iter().skip(1).step_by(2));
    // LLVM's reader drops the flags of a PHI that has metadata, unchecked.
    if cx[phi].attachments.is_empty() {
        instruction::fast_math_is_on_floats(cx, phi);
    }
}
