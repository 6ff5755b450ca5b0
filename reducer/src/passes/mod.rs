//! Passes on the structure of a module. Each offers its edits to a [`Picker`], and leaves repairs to `repair`.

mod attributes;
mod blocks;
mod functions;
mod globals;
mod instructions;
mod metadata;
mod operands;
mod types;

use llvet_ir::Module;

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
    blocks::to_returns,
    blocks::first_successors,
    blocks::last_successors,
    instructions::all,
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
    blocks::to_unreachable,
    instructions::to_stored_value,
    instructions::to_parameter,
    functions::early_returns,
    instructions::to_first_operand,
    instructions::to_last_operand,
    instructions::to_one,
    functions::inline,
    globals::aliases,
    globals::elements,
    operands::globals_to_parameters,
    operands::to_zero,
    operands::to_one,
    operands::to_parameter,
    operands::to_new_parameter,
    functions::parameters,
    functions::results,
    globals::properties,
    instructions::call_operands,
    instructions::properties,
    operands::constants,
    attributes::singles,
    metadata::fields,
    metadata::chains,
    types::uses,
    types::struct_fields,
    globals::names,
];
