//! Passes on the structure of a module. Each offers its edits to a [`Picker`], and leaves repairs to `repair`.

mod attributes;
mod blocks;
mod globals;
mod instructions;
mod metadata;
mod types;

use llvet_ir::{InstId, Module};

use crate::picker::Picker;

pub(crate) type Pass = fn(&mut Module, &mut Picker);

/// The passes that remove lines, with the largest cuts first.
pub(crate) const COARSE: &[Pass] = &[
    metadata::debug_info,
    globals::use_list_orders,
    globals::unused,
    globals::bodies,
    metadata::compile_unit_lists,
    globals::unused,
    globals::header,
    metadata::named_lists,
    globals::all,
    blocks::terminators,
    blocks::first_successors,
    blocks::last_successors,
    instructions::to_poison,
    blocks::all,
    blocks::merge,
    blocks::bypass,
    metadata::attachments,
    metadata::named_items,
    metadata::unused_nodes,
    metadata::references,
    attributes::sets,
    globals::unused,
    types::unused_structs,
];

/// The passes that shorten lines, or remove them in ways that cost more tests.
pub(crate) const FINE: &[Pass] = &[
    blocks::switch_cases,
    blocks::invokes,
    instructions::to_operand,
    instructions::to_zero,
    instructions::to_argument,
    globals::parameters,
    globals::results,
    globals::properties,
    instructions::call_operands,
    instructions::properties,
    instructions::constants,
    attributes::singles,
    metadata::fields,
    metadata::chains,
    types::uses,
    types::struct_fields,
    globals::names,
];

fn all_insts(module: &Module) -> Vec<InstId> {
    module.insts().collect()
}

/// Removes the instructions that `goes` picks.
fn remove_insts(module: &mut Module, mut goes: impl FnMut(&mut Module, InstId) -> bool) {
    for block in crate::repair::all_blocks(module) {
        let mut insts = module[block].insts.clone();
        insts.retain(|&inst| !goes(module, inst));
        if insts.len() < module[block].insts.len() {
            module[block].insts = insts;
        }
    }
}
