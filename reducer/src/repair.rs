//! Repairs what an edit breaks, and only that: the module's own faults are what the user wants kept.
//! Passes therefore just delete.

use llvet_ir::{BlockId, ConstantKind, Module, Opcode, Operand, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::edit::{all_blocks, end_with};
use crate::stand_in::zero;

/// How often each block branches to each other.
type Edges = FxHashMap<(BlockId, BlockId), usize>;

/// Makes an edit, then removes the blocks, PHI entries and uses that it left dangling.
pub(crate) fn after(module: &mut Module, edit: impl FnOnce(&mut Module)) {
    let reachable_before = reachable_blocks(module);
    let edges_before = edges(module);
    edit(module);
    let reachable = reachable_blocks(module);
    for global in module.top.globals.clone() {
        let is_stranded = |block: &BlockId| reachable_before.contains(block) && !reachable.contains(block);
        if module.blocks_of(global).iter().any(is_stranded)
            && let Some(function) = module[global].as_function_mut()
        {
            function.blocks.retain(|block| !is_stranded(block));
        }
    }
    end_branches_to_nowhere(module);
    drop_phi_entries(module, edges_before);
    zero_dangling_uses(module);
}

/// Lets a node vanish with its last user. Those that have no user keep their lines.
pub(crate) fn unpin_nodes(module: &mut Module) {
    let mut pinned = std::mem::take(&mut module.top.nodes);
    let used: FxHashSet<_> = module.live_nodes().into_iter().collect();
    pinned.retain(|node| !used.contains(node));
    module.top.nodes = pinned;
}

fn reachable_blocks(module: &Module) -> FxHashSet<BlockId> {
    let mut pending: Vec<_> = module.functions().filter_map(|(_, function)| function.blocks.first().copied()).collect();
    let mut reached = FxHashSet::default();
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(module.successors(block));
        }
    }
    reached
}

fn edges(module: &Module) -> Edges {
    let mut edges = Edges::default();
    for block in all_blocks(module) {
        module.successors(block).for_each(|successor| *edges.entry((block, successor)).or_default() += 1);
    }
    edges
}

fn end_branches_to_nowhere(module: &mut Module) {
    let blocks = all_blocks(module);
    let present: FxHashSet<_> = blocks.iter().copied().collect();
    for block in blocks {
        if module.successors(block).any(|successor| !present.contains(&successor)) {
            let target = module.successors(block).find(|successor| present.contains(successor));
            end_with(module, block, target);
        }
    }
}

fn drop_phi_entries(module: &mut Module, mut lost: Edges) {
    let blocks = all_blocks(module);
    let present: FxHashSet<_> = blocks.iter().copied().collect();
    for (edge, count) in edges(module) {
        lost.entry(edge).and_modify(|before| *before = before.saturating_sub(count));
    }
    for block in blocks {
        let phis: Vec<_> = module[block].insts.iter().copied().filter(|&i| module[i].opcode == Opcode::Phi).collect();
        for phi in phis {
            let mut dropped = FxHashMap::<BlockId, usize>::default();
            let keeps = |entry: &&[Operand]| {
                let Some(from) = entry.last().and_then(|from| from.value.as_block()) else { return true };
                let dropped = dropped.entry(from).or_default();
                *dropped += 1;
                present.contains(&from) && *dropped > lost.get(&(from, block)).copied().unwrap_or(0)
            };
            let kept: Vec<Operand> = module.operands(phi).chunks(2).filter(keeps).flatten().copied().collect();
            if kept.is_empty() && !module.operands(phi).is_empty() {
                module[block].insts.retain(|&inst| inst != phi);
            } else if kept.len() < module.operands(phi).len() {
                module[phi].operands = module.list(&kept);
            }
        }
    }
}

fn zero_dangling_uses(module: &mut Module) {
    let mut defined: FxHashSet<Value> = module.top.globals.iter().copied().map(Value::Global).collect();
    for (id, function) in module.functions() {
        defined.extend(function.arguments.iter().copied().map(Value::Argument));
        defined.extend(function.blocks.iter().copied().map(Value::Block));
        defined.extend(module.insts_of(id).map(Value::Inst));
    }
    module.map_operands(|module, operand| {
        let is_defined = match module.as_constant(operand.value).map(|constant| &constant.kind) {
            Some(&ConstantKind::BlockAddress(_, block)) => defined.contains(&Value::Block(block)),
            Some(kind) => kind.named_global().is_none_or(|global| defined.contains(&Value::Global(global))),
            None => defined.contains(&operand.value) || is_undeclared(module, operand.value),
        };
        if is_defined { operand } else { zero(module, operand.ty) }
    });
}

/// Whether `value` is an intrinsic that is called with no declaration, which LLVM adds.
fn is_undeclared(module: &Module, value: Value) -> bool {
    value.as_global().is_some_and(|global| module[global].ty == TypeId::UNKNOWN)
}
