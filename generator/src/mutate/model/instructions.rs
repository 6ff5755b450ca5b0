//! Blind edits to whole instructions and blocks.

use llvet_ir::{AtomicOrdering, Detail, Flags, Name, Opcode, Predicate, RmwOp, Value};

use super::{Editor, Site};
use crate::choose::Choose;

pub(super) fn drop(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|_| true)?;
    editor.forget(Value::Inst(site.inst));
    editor.module[site.block].insts.remove(site.index);
    if editor.module[site.inst].opcode.is_terminator() {
        editor.module.add_inst(site.block, Opcode::Unreachable, llvet_ir::TypeId::VOID, &[]);
    }
    Some(())
}

/// Mostly an instruction that does more than compute, since one of those can stand anywhere.
fn movable(editor: &mut Editor) -> Option<Site> {
    let any = editor.u.one_in(3);
    editor.site(|inst| !inst.opcode.is_terminator() && (any || inst.opcode >= Opcode::Phi))
}

pub(super) fn repeat(editor: &mut Editor) -> Option<()> {
    let site = movable(editor)?;
    let place = if editor.u.one_in(2) { site } else { editor.site_in(site.function)? };
    let copy = editor.module.copy_inst(site.inst);
    editor.module[copy].name = Name::Unnamed;
    editor.module[place.block].insts.insert(place.index, copy);
    Some(())
}

pub(super) fn relocate(editor: &mut Editor) -> Option<()> {
    let site = movable(editor)?;
    let place = editor.site_in(site.function).filter(|place| place.inst != site.inst)?;
    editor.module[site.block].insts.remove(site.index);
    let last = editor.module[place.block].insts.len().checked_sub(1)?;
    editor.module[place.block].insts.insert(place.index.min(last), site.inst);
    Some(())
}

/// Another opcode that is written in the same way.
pub(super) fn change_opcode(editor: &mut Editor) -> Option<()> {
    let form = |opcode: Opcode| match opcode {
        _ if opcode.is_binary() => Some(0),
        _ if opcode.is_cast() => Some(1),
        Opcode::CatchPad | Opcode::CleanupPad => Some(2),
        Opcode::Ret | Opcode::Resume => Some(3),
        Opcode::DbgValue | Opcode::DbgDeclare | Opcode::DbgDeclareValue => Some(4),
        Opcode::ICmp | Opcode::FCmp => Some(5),
        _ => None,
    };
    let site = editor.site(|inst| form(inst.opcode).is_some())?;
    let inst = &mut editor.module[site.inst];
    inst.opcode =
        *editor.u.pick_from(Opcode::ALL.iter().filter(|&&it| it != inst.opcode && form(it) == form(inst.opcode)))?;
    inst.flags = Flags::empty();
    Some(())
}

/// A flag, or whatever else an instruction has besides operands.
pub(super) fn change_detail(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !matches!(inst.detail, Detail::None) || inst.opcode == Opcode::LandingPad)?;
    let mut inst = editor.module[site.inst];
    match (&mut inst.detail, editor.u.below(4)) {
        (Detail::Predicate(predicate), _) => *predicate = *editor.u.pick(Predicate::ALL)?,
        (Detail::Access(access), 0) => access.align = editor.alignment(),
        (Detail::Access(access), 1) if access.operation.is_some() => {
            access.operation = editor.u.pick(RmwOp::ALL).copied()
        }
        (Detail::Access(access), 1) if access.failure_ordering.is_some() => {
            access.failure_ordering = editor.u.pick(AtomicOrdering::ALL).copied();
        }
        (Detail::Access(access), _) => {
            access.ordering = editor.u.pick(AtomicOrdering::ALL).copied();
            access.align = access.align.or(llvet_ir::Align::new(4));
        }
        (Detail::Alloca(..), 0) => inst.flags ^= editor.u.one_of([Flags::INALLOCA, Flags::SWIFTERROR]),
        (Detail::Alloca(ty, _) | Detail::Gep(ty), _) => *ty = editor.any_type(),
        (Detail::Indices(indices), _) => {
            let index = editor.u.below(4) as u32;
            *indices = editor.module.edit_list(*indices, |indices| _ = indices.splice(..1, [index]));
        }
        (Detail::Call(_), _) if inst.opcode == Opcode::Call => {
            inst.flags = editor.u.one_of([Flags::TAIL, Flags::MUSTTAIL, Flags::NOTAIL, Flags::FAST]);
        }
        (Detail::None, 0 | 1) => inst.flags ^= Flags::CLEANUP,
        (Detail::None, _) => {
            editor.forget(Value::Inst(site.inst));
            inst.ty = editor.any_type();
        }
        _ => return None,
    }
    editor.module[site.inst] = inst;
    Some(())
}

/// Swaps two blocks, so that another may become the entry.
pub(super) fn move_block(editor: &mut Editor) -> Option<()> {
    let function = editor.site(|_| true)?.function;
    let blocks = &mut editor.module[function].as_function_mut()?.blocks;
    let (one, other) = (editor.u.below(blocks.len().min(2)), editor.u.below(blocks.len()));
    blocks.swap(one, other);
    (one != other).then_some(())
}
