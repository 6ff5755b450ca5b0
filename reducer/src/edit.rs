//! The walks and edits that several passes share. A list is a copy, so that the module can change along the way.

use llvet_ir::{BlockId, InstId, Module, Opcode, TypeId};

pub(crate) fn all_blocks(module: &Module) -> Vec<BlockId> {
    module.functions().flat_map(|(_, function)| function.blocks.iter().copied()).collect()
}

/// Replaces the terminator of a block with a plain one.
pub(crate) fn end_with(module: &mut Module, block: BlockId, target: Option<BlockId>) {
    module[block].insts.pop();
    match target {
        Some(target) => module.add_inst(block, Opcode::Br, TypeId::VOID, &[target.into()]),
        None => module.add_inst(block, Opcode::Unreachable, TypeId::VOID, &[]),
    };
}

pub(crate) fn all_insts(module: &Module) -> Vec<InstId> {
    module.insts().collect()
}

/// Removes the instructions that `goes` picks.
pub(crate) fn remove_insts(module: &mut Module, mut goes: impl FnMut(&mut Module, InstId) -> bool) {
    for block in all_blocks(module) {
        let mut insts = module[block].insts.clone();
        insts.retain(|&inst| !goes(module, inst));
        if insts.len() < module[block].insts.len() {
            module[block].insts = insts;
        }
    }
}
