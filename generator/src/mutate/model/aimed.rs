//! Edits that go for a structure, and work on any module that has it.

use llvet_ir::{ConstantKind, Detail, Flags, Name, Opcode, Operand, TypeId, Value};

use super::{Editor, Site};
use crate::choose::Choose;

impl Editor<'_, '_> {
    /// A use of an instruction's result, and that instruction.
    fn use_and_definition(&mut self) -> Option<(Site, Site)> {
        let definition = |operand: &Operand| self.sites.iter().find(|site| Value::Inst(site.inst) == operand.value);
        let uses =
            self.sites.iter().flat_map(|user| self.module.operands(user.inst).iter().map(move |used| (user, used)));
        let (user, used) = self.u.pick_from(uses.filter(|(_, used)| used.value.as_inst().is_some()))?;
        Some((*user, *definition(used)?))
    }

    /// Moves the instructions of a block from `index` on to a new block, which the old one is left to reach.
    fn split(&mut self, site: Site, index: usize) -> Option<Operand> {
        let (head, tail) = (self.module.new_block(Name::Unnamed), site.block);
        // The old block keeps its end, so that the PHIs of its successors stay right, and its predecessors follow.
        self.module[head].insts = self.module[tail].insts.drain(..index).collect();
        for user in self.sites.clone().iter().filter(|user| user.function == site.function) {
            if self.module[user.inst].opcode.is_terminator() {
                self.module[user.inst].operands = self.module.edit_list(self.module[user.inst].operands, |operands| {
                    operands.iter_mut().filter(|it| **it == tail.into()).for_each(|it| *it = head.into());
                });
            }
        }
        let blocks = &mut self.module[site.function].as_function_mut()?.blocks;
        blocks.insert(blocks.iter().position(|&block| block == tail)?, head);
        Some(head.into())
    }

    /// Puts a copy of an instruction before `place`, with constants for the values that it leaves behind.
    pub(super) fn copy_to_other_function(&mut self, site: Site, place: Site) {
        let mut operands = self.module.operands(site.inst).to_vec();
        for operand in operands.iter_mut().filter(|operand| operand.value.is_local()) {
            *operand = self.constant(operand.ty);
        }
        let copy = self.module.copy_inst(site.inst);
        (self.module[copy].name, self.module[copy].operands) = (Name::Unnamed, self.module.list(&operands));
        self.module[place.block].insts.insert(place.index, copy);
    }
}

/// Moves a definition to just after one of its uses.
pub(super) fn use_before_definition(editor: &mut Editor) -> Option<()> {
    let (user, definition) = editor.use_and_definition()?;
    let ends_block = |site: Site| editor.module[site.inst].opcode.is_terminator();
    (!ends_block(user) && !ends_block(definition)).then_some(())?;
    editor.module[definition.block].insts.remove(definition.index);
    let insts = &mut editor.module[user.block].insts;
    insts.insert(insts.iter().position(|&inst| inst == user.inst)? + 1, definition.inst);
    Some(())
}

/// Puts a definition in a block of its own, and adds a path around it.
pub(super) fn bypass_definition(editor: &mut Editor) -> Option<()> {
    let (_, site) = editor.use_and_definition()?;
    let opcode = editor.module[site.inst].opcode;
    (!opcode.is_terminator() && !opcode.is_pad() && opcode != Opcode::Phi).then_some(())?;
    let head = editor.split(site, site.index)?.value.as_block()?;
    let detour = editor.module.add_block(site.function, Name::Unnamed);
    editor.module[detour].insts = editor.module[site.block].insts.drain(..1).collect();
    editor.module.add_inst(detour, Opcode::Br, TypeId::VOID, &[site.block.into()]);
    let condition = editor.module.int(TypeId::I1, 1);
    editor.module.add_inst(head, Opcode::Br, TypeId::VOID, &[condition, detour.into(), site.block.into()]);
    Some(())
}

/// Turns any call into an invoke, with a landing pad of its own and a personality if there is none.
pub(super) fn call_becomes_invoke(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|inst| inst.opcode == Opcode::Call)?;
    editor.split(site, site.index + 1)?;
    let pad = editor.module.add_block(site.function, Name::Unnamed);
    let caught = editor.module.new_inst(Opcode::LandingPad, TypeId::I8, &[], Detail::None);
    editor.module[caught].flags = Flags::CLEANUP;
    editor.module[pad].insts.push(caught);
    editor.module.add_inst(pad, Opcode::Unreachable, TypeId::VOID, &[]);
    call.destinations = vec![site.block.into(), pad.into()];
    editor.module.set_call(site.inst, &call);
    (editor.module[site.inst].opcode, editor.module[site.inst].flags) = (Opcode::Invoke, Flags::empty());
    let personality = editor.module.operand(Value::Global(site.function));
    editor.module[site.function].as_function_mut()?.personality.get_or_insert(personality);
    Some(())
}

/// Makes a call `musttail` and returns straight after it, which leaves only the two prototypes to be wrong.
pub(super) fn call_becomes_musttail(editor: &mut Editor) -> Option<()> {
    let (site, _) = editor.call(|inst| inst.opcode == Opcode::Call)?;
    let head = editor.split(site, site.index + 1)?.value.as_block()?;
    editor.module[site.inst].flags = Flags::MUSTTAIL;
    let result = editor.module.signature(editor.module[site.function].value_type)?.result;
    let returned = (result != TypeId::VOID).then(|| editor.module.constant(result, ConstantKind::Undef));
    editor.module.add_inst(head, Opcode::Ret, TypeId::VOID, returned.as_slice());
    Some(())
}

/// Adds two attributes in one place, where each alone would often be right.
pub(super) fn clashing_attributes(editor: &mut Editor) -> Option<()> {
    let slot = editor.slot(|_| true)?;
    let attributes = [editor.any_attribute(slot)?, editor.any_attribute(slot)?];
    editor.add_attributes(slot, attributes)
}

/// Nests a pad in another, or makes a funclet's exit leave another.
pub(super) fn change_parent_pad(editor: &mut Editor) -> Option<()> {
    use Opcode::{CatchPad, CatchRet, CatchSwitch, CleanupPad, CleanupRet};
    let site =
        editor.site(|inst| matches!(inst.opcode, CatchPad | CleanupPad | CatchSwitch | CatchRet | CleanupRet))?;
    let parent = editor.other_value(*editor.module.operands(site.inst).first()?, site.function)?;
    editor.module.set_operand(site.inst, 0, parent);
    Some(())
}

/// Copies an instruction, with its attributes and metadata, to a function whose surroundings differ.
pub(super) fn move_to_other_function(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !inst.opcode.is_terminator())?;
    let place = editor.u.pick_from(editor.sites.iter().copied().filter(|place| place.function != site.function))?;
    editor.copy_to_other_function(site, place);
    Some(())
}
