//! Passes on types.

use llvet_ir::{Detail, Module, Type, TypeId};
use rustc_hash::FxHashSet;

use super::all_insts;
use crate::picker::Picker;

pub(super) fn unused_structs(module: &mut Module, picker: &mut Picker) {
    // With these out of the way, the walk sees only the types that something else uses.
    let mut structs = std::mem::take(&mut module.top.structs);
    module.top.dropped_types.clear();
    let mut pending = Vec::new();
    module.for_each_type(|ty, _| pending.push(ty));
    let (mut seen, mut used) = (FxHashSet::default(), FxHashSet::default());
    while let Some(ty) = pending.pop() {
        if seen.insert(ty) {
            module[ty].for_each_part(|part| pending.push(part));
            if let Type::Named(id) = module[ty] {
                used.insert(id);
                pending.extend(module[id].fields.iter().flatten());
            }
        }
    }
    structs.retain(|id| used.contains(id) || !picker.take());
    module.top.structs = structs;
}

/// Makes an `alloca`, a `getelementptr` or a declared variable deal in bytes.
pub(super) fn uses(module: &mut Module, picker: &mut Picker) {
    for id in module.top.globals.clone() {
        let is_declared = module[id].as_variable().is_some() && module[id].is_declaration();
        if is_declared && is_composite(module, module[id].value_type) && picker.take() {
            module[id].value_type = TypeId::I8;
        }
    }
    for inst in all_insts(module) {
        match module[inst].detail {
            Detail::Alloca(ty, align) if is_composite(module, ty) && picker.take() => {
                module[inst].detail = Detail::Alloca(TypeId::I8, align);
            }
            Detail::Gep(ty) if is_composite(module, ty) && picker.take() => {
                module[inst].detail = Detail::Gep(TypeId::I8);
                module[inst].operands = module.edit_list(module[inst].operands, |operands| operands.truncate(2));
            }
            _ => {}
        }
    }
}

/// Turns a composite field into `i8`, which keeps the other fields' indices.
pub(super) fn struct_fields(module: &mut Module, picker: &mut Picker) {
    for id in module.top.structs.clone() {
        let mut fields = module[id].fields.clone();
        for field in fields.iter_mut().flatten().filter(|field| is_composite(module, **field) && picker.take()) {
            *field = TypeId::I8;
        }
        module[id].fields = fields;
    }
}

fn is_composite(module: &Module, ty: TypeId) -> bool {
    let is_typed_pointer = module.pointee(ty).is_some();
    is_typed_pointer || matches!(module[ty], Type::Named(_) | Type::Struct { .. } | Type::Array { .. })
}
