//! Changes the type of a function.

use llvet_ir::{CallParts, GlobalId, Module, Name, Opcode, Operand, Signature, TypeId, Value};

use crate::edit::all_insts;
use crate::stand_in::zero;

/// Gives a function another type, and brings its direct calls into line.
pub(crate) fn change(
    module: &mut Module,
    id: GlobalId,
    edit: impl FnOnce(&mut Signature),
    edit_call: impl Fn(&mut Module, &mut CallParts),
) {
    let old_type = module[id].value_type;
    let Some(mut signature) = module.signature(old_type).cloned() else { return };
    edit(&mut signature);
    let new_type = module.function_type(signature.result, &signature.params, signature.vararg);
    module[id].value_type = new_type;
    module[id].ty = module.pointer_type(new_type, module.address_space(module[id].ty).unwrap_or(0));
    for inst in all_insts(module) {
        let site = module.call_site(inst).filter(|site| site.callee.value == Value::Global(id));
        let Some(mut call) = site.filter(|site| site.function_type == old_type).map(CallParts::from) else { continue };
        call.function_type = new_type;
        call.callee = module.operand(Value::Global(id));
        edit_call(module, &mut call);
        if ![signature.result, TypeId::VOID].contains(&module[inst].ty) {
            let stand_in = zero(module, module[inst].ty);
            module.replace_uses(Value::Inst(inst), stand_in);
            module[inst].name = Name::Unnamed;
        }
        module.set_call(inst, &call);
    }
}

/// Makes a function return zero of another type, or nothing.
pub(crate) fn change_result(module: &mut Module, id: GlobalId, result: TypeId) {
    let returned = Vec::from_iter((result != TypeId::VOID).then(|| zero(module, result)));
    for inst in module.insts_of(id).collect::<Vec<_>>() {
        if module[inst].opcode == Opcode::Ret {
            module[inst].operands = module.list(&returned);
        }
    }
    if let Some(function) = module[id].as_function_mut() {
        function.attributes.result = Default::default();
    }
    change(module, id, |signature| signature.result = result, |_, call| call.attributes.result = Default::default());
}

/// A new parameter of `function`, for a test that needs a value which nothing can fold.
pub(crate) fn add_parameter(module: &mut Module, function: GlobalId, name: Name, ty: TypeId) -> Option<Operand> {
    let argument = module.new_argument(name, ty);
    module[function].as_function_mut()?.arguments.push(argument);
    let edit = |signature: &mut Signature| signature.params = [&signature.params[..], &[ty]].concat().into();
    change(module, function, edit, |module, call| call.arguments.push(zero(module, ty)));
    Some(module.operand(Value::Argument(argument)))
}
