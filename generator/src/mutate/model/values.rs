//! Blind edits to operands.

use llvet_ir::{ConstantKind, Opcode, Operand, Value};

use super::Editor;
use crate::choose::Choose;

/// Another value of the same type, whether or not it dominates.
pub(super) fn replace_operand(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !inst.operands.is_empty())?;
    let index = editor.u.below(editor.module.operands(site.inst).len());
    let new = editor.other_value(editor.module.operands(site.inst)[index], site.function)?;
    editor.module.set_operand(site.inst, index, new);
    Some(())
}

/// A value of another type, in one operand or in all that share the old type.
pub(super) fn retype_operand(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !inst.operands.is_empty() && !inst.opcode.is_call())?;
    let old = *editor.u.pick(editor.module.operands(site.inst))?;
    let ty = editor.type_near(old.ty);
    let (new, all) = (editor.constant(ty), editor.u.one_in(2));
    editor.module[site.inst].operands = editor.module.edit_list(editor.module[site.inst].operands, |operands| {
        operands.iter_mut().filter(|it| **it == old || all && it.ty == old.ty).for_each(|operand| *operand = new);
    });
    editor.forget(Value::Inst(site.inst));
    Some(())
}

/// Changes the constant in a global's header, or one part of any constant that has parts.
pub(super) fn change_constant(editor: &mut Editor) -> Option<()> {
    if editor.u.one_in(2) {
        let holders = editor.module.top.globals.iter().filter(|&&id| editor.module[id].operands().next().is_some());
        let global = *editor.u.pick_from(holders)?;
        let old = editor.module[global].operands().last()?;
        let new = editor.constant(old.ty);
        *editor.module[global].operands_mut().last()? = new;
        return (new != old).then_some(());
    }
    let has_parts = |kind: &ConstantKind| !kind.operands().is_empty() || matches!(kind, ConstantKind::InlineAsm(_));
    let compound: Vec<_> = editor.module.constant_ids().filter(|&id| has_parts(&editor.module[id].kind)).collect();
    let id = *editor.u.pick(&compound)?;
    let mut constant = editor.module[id].clone();
    if let ConstantKind::InlineAsm(asm) = &mut constant.kind {
        asm.constraints = editor.string_near(asm.constraints);
    } else {
        let parts = constant.kind.operands_mut();
        let part = &mut parts[editor.u.below(parts.len())];
        *part = if editor.u.one_in(4) { editor.any_constant() } else { editor.constant(part.ty) };
    }
    let new = editor.module.constant(constant.ty, constant.kind);
    editor.module.replace_uses(Value::Constant(id), new);
    Some(())
}

/// Drops, repeats or swaps the entries of an instruction that takes any number of them.
pub(super) fn reshape_operands(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| list_layout(inst.opcode).is_some())?;
    let (fixed, stride) = list_layout(editor.module[site.inst].opcode)?;
    let (head, entries) = editor.module.operands(site.inst).split_at_checked(fixed)?;
    let (head, mut entries): (Vec<Operand>, _) = (head.into(), entries.to_vec());
    editor.reshape(&mut entries, stride)?;
    editor.module[site.inst].operands = editor.module.list(&[head, entries].concat());
    Some(())
}

/// How many operands come before an instruction's list, and how many make one entry.
fn list_layout(opcode: Opcode) -> Option<(usize, usize)> {
    match opcode {
        Opcode::Phi => Some((0, 2)),
        Opcode::Switch => Some((2, 2)),
        Opcode::LandingPad => Some((0, 1)),
        Opcode::IndirectBr | Opcode::GetElementPtr | Opcode::CatchSwitch | Opcode::CleanupRet => Some((1, 1)),
        _ => None,
    }
}
