//! PHI nodes.

use llvet_ir::{BlockId, InstId, Opcode, Value};

use super::{cfg, instruction, types};
use crate::analysis::Body;
use crate::report::count;

rules! {
    POSITION "phi.position": "The PHIs of a block come before everything else in it.";
    PREDECESSORS "phi.predecessors": "A PHI has one entry for each edge into its block.";
    CONFLICT "phi.conflict": "The entries of a PHI for one block have one value.";
    TOKEN "phi.token": "A PHI does not choose among tokens.";
}

pub(super) fn check_block(body: &Body<'_>, block: BlockId) {
    let insts = &body[block].insts;
    let leading = insts.iter().take_while(|&&inst| body[inst].opcode == Opcode::Phi).count();
    for &late in insts[leading..].iter().filter(|&&inst| body[inst].opcode == Opcode::Phi) {
        fail!(body, POSITION @ late, "the PHI {} must be at the top of {}", late, block)
            .note(insts[leading], "move it above this, which is not a PHI");
    }
    if leading > 0 {
        let mut predecessors = body.predecessors(block).to_vec();
        predecessors.sort_unstable();
        insts[..leading].iter().for_each(|&phi| has_entry_for_each_edge(body, phi, block, &predecessors));
    }
}

fn has_entry_for_each_edge(body: &Body<'_>, phi: InstId, block: BlockId, predecessors: &[BlockId]) {
    body.at.set(body[phi].at);
    let entries = body.operands(phi).chunks_exact(2).map(|entry| Some((entry[1].value.as_block()?, entry[0].value)));
    let Some(mut entries) = entries.collect::<Option<Vec<_>>>() else { return };
    entries.sort_unstable();
    for pair in entries.windows(2).filter(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1) {
        let (from, first, second) = (pair[0].0, pair[0].1, pair[1].1);
        let is_same = matches!((body.as_metadata(first), body.as_metadata(second)), (Some(a), Some(b)) if a == b);
        ensure!(body, is_same, CONFLICT @ second, "{} takes both {} and {} from {}", phi, first, second, from);
    }
    // Both lists are sorted, so the lower block at their first difference is one that they count differently.
    let listed = |index: usize| entries.get(index).map(|entry| entry.0);
    let differs = |&index: &usize| listed(index) != predecessors.get(index).copied();
    let Some(index) = (0..entries.len().max(predecessors.len())).find(differs) else { return };
    let stranger = entries.iter().map(|entry| entry.0).find(|from| predecessors.binary_search(from).is_err());
    let Some(from) = stranger.or(listed(index).into_iter().chain(predecessors.get(index).copied()).min()) else {
        return;
    };
    let edges = predecessors.iter().filter(|&&other| other == from).count();
    let found = entries.iter().filter(|entry| entry.0 == from).count();
    let report = match (found, edges) {
        (_, 0) => {
            fail!(body, PREDECESSORS @ Value::Block(from),
                "{} has an entry for {}, which does not branch to {}", phi, from, block)
        }
        (0, _) => fail!(body, PREDECESSORS, "{} has no entry for {}, which branches to {}", phi, from, block),
        _ => fail!(
            body,
            PREDECESSORS,
            "{} has {} to {}, so {} needs an entry for each, and it has {}",
            from,
            count(edges, "edge"),
            block,
            phi,
            found
        ),
    };
    if let Some(branch) = body.terminator(from) {
        report.note(branch, message!(body, "{} ends here", from));
    }
}

pub(super) fn check_type(body: &Body<'_>, phi: InstId) {
    let (ty, operands) = (body[phi].ty, body.operands(phi));
    ensure!(body, !body.is_token_like(ty), TOKEN, "a PHI cannot have type {}", ty);
    ensure!(body, body.is_first_class(ty), types::FIRST_CLASS, "a PHI cannot have type {}", ty);
    for &entry in operands.iter().step_by(2).filter(|entry| entry.ty != ty) {
        fail!(body, super::ssa::TYPE @ entry, "{} is {}, but the PHI is {}", entry, entry.ty, ty);
    }
    cfg::are_blocks(body, operands.iter().skip(1).step_by(2));
    // LLVM's reader drops the flags of a PHI that has metadata, unchecked.
    if body[phi].attachments.is_empty() {
        instruction::fast_math_is_on_floats(body, phi);
    }
}
