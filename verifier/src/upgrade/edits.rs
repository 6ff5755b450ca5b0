//! Turning a call into something else.

use llvet_ir::{Detail, Flags, InstId, List, Module, Opcode};

/// Whether anything is left of a call.
#[derive(PartialEq)]
pub(super) enum Fate {
    Kept,
    Erased,
}

pub(super) fn become_other(module: &mut Module, inst: InstId, opcode: Opcode) {
    keep_only_location(module, inst);
    let inst = &mut module[inst];
    (inst.opcode, inst.detail, inst.flags) = (opcode, Detail::None, Flags::empty());
}

pub(super) fn keep_only_location(module: &mut Module, inst: InstId) {
    let location = module.attachment(module[inst].attachments, "dbg");
    module[inst].attachments = location.map_or(List::EMPTY, |node| module.with_attachment(List::EMPTY, "dbg", node));
}
