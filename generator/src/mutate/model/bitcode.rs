//! Edits for modules that are to be written as bitcode. Each leaves the rest of the module as it is.

use llvet_ir::{TypeId, Value};

use super::Editor;
use crate::choose::Choose;

pub(super) fn mistype_operand(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !inst.operands.is_empty())?;
    let index = editor.u.below(editor.module.operands(site.inst).len());
    let new = editor.any_value(site.function);
    (new.ty != editor.module.operands(site.inst)[index].ty).then(|| editor.module.set_operand(site.inst, index, new))
}

pub(super) fn foreign_value(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| !inst.operands.is_empty())?;
    let index = editor.u.below(editor.module.operands(site.inst).len());
    let ty = editor.module.operands(site.inst)[index].ty;
    let others = editor.sites.iter().filter(|it| it.function != site.function && editor.module[it.inst].ty == ty);
    let foreign = editor.module.operand(Value::Inst(editor.u.pick_from(others)?.inst));
    editor.module.set_operand(site.inst, index, foreign);
    Some(())
}

/// The arguments stay as they are.
pub(super) fn mistype_call(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|_| true)?;
    let signature = editor.module.signature(call.function_type)?.clone();
    let (mut params, mut vararg) = (signature.params.to_vec(), signature.vararg);
    let index = editor.u.below(params.len());
    match editor.u.below(4) {
        0 => params.insert(index, editor.any_type()),
        1 => editor.reshape(&mut params, 1)?,
        2 => vararg = !vararg,
        _ => params[index] = editor.type_near(*params.get(index)?),
    }
    call.function_type = editor.module.function_type(signature.result, &params, vararg);
    editor.module.set_call(site.inst, &call);
    Some(())
}

/// Its users go on using it, as whatever it has become.
pub(super) fn mistype_result(editor: &mut Editor) -> Option<()> {
    let site = editor.site(|inst| inst.ty != TypeId::VOID && !inst.opcode.is_call())?;
    editor.module[site.inst].ty = editor.type_near(editor.module[site.inst].ty);
    editor.module.replace_uses(Value::Inst(site.inst), editor.module.operand(Value::Inst(site.inst)));
    Some(())
}

pub(super) fn mistype_global(editor: &mut Editor) -> Option<()> {
    let (global, new) = (editor.global()?, editor.any_constant());
    *editor.module[global].operands_mut().last()? = new;
    Some(())
}
