//! Calls to the Objective-C runtime from before there were intrinsics for them.

use llvet_ir::{CallParts, Flags, Metadata, Module, Opcode, TypeId, Value};

use super::edits::become_other;
use super::instance::instance;
use super::today;
use crate::analysis::flag_behavior::ERROR;
use crate::analysis::{calls_to, elements};

const MARKER: &str = "clang.arc.retainAutoreleasedReturnValueMarker";

pub(super) fn upgrade(module: &mut Module) {
    let is_old = move_marker_to_flags(module);
    if !is_old && module.find_symbol("clang.arc.use").is_none() {
        return;
    }
    let successor = |name: &[u8]| match str::from_utf8(name).ok()? {
        "clang.arc.use" => Some("objc.clang.arc.use".to_owned()),
        name if is_old && name.starts_with("objc_") && !name.starts_with("objc_cla") => Some(name.replace('_', ".")),
        _ => None,
    };
    for (inst, old) in calls_to(module, |callee| successor(module.global_name(callee)).is_some()) {
        let intrinsic = successor(module.global_name(old)).and_then(|name| today(module, &name));
        let Some((intrinsic, call)) = intrinsic.zip(module.call_site(inst).map(CallParts::from)) else { continue };
        let ty = module[old].value_type;
        // LLVM leaves alone a call that it would have to cast for, other than between typed pointers.
        let fits = call.function_type == ty && instance(module, intrinsic, &[]) == Some(ty);
        if !fits || module[inst].opcode != Opcode::Call {
            continue;
        }
        let new = module.find_global(intrinsic.name().as_bytes()).unwrap_or_else(|| {
            let name = module.name(intrinsic.name());
            let new = module.add_function(name, ty, 0);
            module.inherit_origin(new, old);
            new
        });
        let tail = module[inst].flags & (Flags::TAIL | Flags::MUSTTAIL | Flags::NOTAIL);
        become_other(module, inst, Opcode::Call);
        module.set_call(inst, &CallParts::new(ty, module.operand(Value::Global(new)), call.arguments));
        module[inst].flags = tail;
    }
}

/// Says whether the module had the marker as named metadata, which dates it.
fn move_marker_to_flags(module: &mut Module) -> bool {
    let Some(&old) = module.named_metadata(MARKER).and_then(|list| list.nodes.first()) else { return false };
    let Some(&text @ Metadata::String(_)) = elements(module, old).first() else { return false };
    let (behavior, name) = (module.int(TypeId::I32, ERROR as i64), module.symbol(MARKER));
    let flag = module.new_tuple(&[Metadata::Value(behavior), Metadata::String(name), text]);
    module.inherit_origin(flag, old);
    module.add_named_metadata("llvm.module.flags", &[flag]);
    module.top.named_metadata.retain(|list| list.name != name);
    true
}
