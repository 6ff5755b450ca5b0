//! Passes on types.

use llvet_ir::{Detail, Module, Type, TypeId};

use crate::edit::all_insts;
use crate::picker::Picker;

pub(super) fn unused_structs(module: &mut Module, picker: &mut Picker) {
    module.remove_unused_structs(|| picker.take());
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
