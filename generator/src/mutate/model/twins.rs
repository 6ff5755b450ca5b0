//! Makes LLVM's constant folding show in its verdict: a PHI may name a block twice only with the same value.

use llvet_ir::{Brackets, ConstantKind, Feature, Lanes, Module, Name, Opcode, Operand, TypeId, Value};

use super::Editor;
use crate::choose::Choose;

/// Constants nested deeper than this are left as they are.
const MAX_DEPTH: usize = 8;

/// A longer splat is not written out.
const MOST_LANES: u32 = 2048;

/// Adds a function that is valid only if some constant of the module is the same as its twin.
///
/// With our own fold for a twin, LLVM refuses the module wherever we fold wrongly or too far. Where we fold too little,
/// only a guess at the result can tell.
pub(super) fn constant_twin(editor: &mut Editor) -> Option<()> {
    let mut compound = Vec::new();
    editor.module.for_each_operand(|operand, _| {
        let has_parts = editor.module.as_constant(operand.value).is_some_and(|it| !it.kind.operands().is_empty());
        compound.extend(has_parts.then_some(operand));
    });
    let constant = *editor.u.pick(&compound)?;
    let folded = rebuild(editor.module, constant, MAX_DEPTH, Module::fold);
    let is_settled = editor.module.as_expr(folded.value).is_none();
    let twin = if folded != constant && (is_settled || editor.u.one_in(2)) { folded } else { guess(editor, folded) };

    let module = &mut *editor.module;
    let twin = if module.version().has(Feature::SplatConstants) {
        twin
    } else {
        rebuild(module, twin, MAX_DEPTH, without_splat)
    };
    let (name, signature) =
        (format!("twins{}", module.top.globals.len()), module.function_type(TypeId::VOID, &[], false));
    let name = module.name(name);
    let function = module.add_function(name, signature, 0);
    let (entry, join) = (module.add_block(function, Name::Unnamed), module.add_block(function, Name::Unnamed));
    let condition = module.int(TypeId::I1, 1);
    module.add_inst(entry, Opcode::Br, TypeId::VOID, &[condition, join.into(), join.into()]);
    module.add_inst(join, Opcode::Phi, constant.ty, &[constant, entry.into(), twin, entry.into()]);
    module.add_inst(join, Opcode::Ret, TypeId::VOID, &[]);
    Some(())
}

/// Applies `change` to a constant from the inside out.
fn rebuild(
    module: &mut Module,
    constant: Operand,
    depth: usize,
    change: fn(&mut Module, Operand) -> Operand,
) -> Operand {
    let Some(mut kind) = module.as_constant(constant.value).map(|it| it.kind.clone()).filter(|_| depth > 0) else {
        return constant;
    };
    kind.operands_mut().iter_mut().for_each(|part| *part = rebuild(module, *part, depth - 1, change));
    let rebuilt = module.constant(constant.ty, kind);
    change(module, rebuilt)
}

/// A fold may give a splat, which older dialects have to write out.
fn without_splat(module: &mut Module, constant: Operand) -> Operand {
    match (module.as_constant(constant.value).map(|it| &it.kind), module.lanes(constant.ty)) {
        (Some(&ConstantKind::Splat(element)), Some(Lanes { count: count @ ..=MOST_LANES, scalable: false })) => module
            .constant(constant.ty, ConstantKind::Aggregate(Brackets::Vector, vec![element; count as usize].into())),
        _ => constant,
    }
}

/// What a fold most often gives: a part of the constant, the constant with its parts swapped, or a plain one.
fn guess(editor: &mut Editor, constant: Operand) -> Operand {
    let mut parts = vec![constant];
    for index in 0..32 {
        let inner = parts.get(index).and_then(|part| editor.module.as_constant(part.value));
        parts.extend(inner.into_iter().flat_map(|inner| inner.kind.operands().iter().take(4)));
    }
    let element = editor.module.scalar_type(constant.ty);
    let part = editor.u.pick_from(parts[1..].iter().filter(|part| part.ty == constant.ty || part.ty == element));
    match (part.copied(), constant.value, editor.u.below(6)) {
        (Some(part), _, 0..=2) if part.ty == constant.ty => part,
        (Some(part), _, 0..=2) => editor.module.constant(constant.ty, ConstantKind::Splat(part)),
        (_, Value::Constant(id), 3) => {
            let mut kind = editor.module[id].kind.clone();
            if let [one, other, ..] = kind.operands_mut()
                && one.ty == other.ty
            {
                std::mem::swap(one, other);
            }
            editor.module.constant(constant.ty, kind)
        }
        (_, _, 4) => editor.module.zero(constant.ty),
        _ => editor.constant(constant.ty),
    }
}
