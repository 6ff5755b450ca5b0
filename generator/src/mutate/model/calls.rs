//! Blind edits to calls. A change of type is carried over to the callee, or the reader would refuse it.

use llvet_ir::facts::CallingConv;
use llvet_ir::{CallParts, Inst, Name, Signature, TypeId, Value};

use super::{Editor, Site};
use crate::choose::Choose;

const BUNDLE_TAGS: [&str; 12] = [
    "deopt",
    "funclet",
    "gc-transition",
    "gc-live",
    "cfguardtarget",
    "preallocated",
    "clang.arc.attachedcall",
    "ptrauth",
    "kcfi",
    "convergencectrl",
    "align",
    "other",
];

impl Editor<'_, '_> {
    pub(super) fn call(&mut self, wanted: impl Fn(&Inst) -> bool) -> Option<(Site, CallParts)> {
        let site = self.site(|inst| inst.opcode.is_call() && wanted(inst))?;
        Some((site, self.module.call_site(site.inst)?.into()))
    }

    /// Changes a call's function type, and that of the declaration that it calls.
    fn set_signature(&mut self, site: Site, mut call: CallParts, signature: Signature) -> Option<()> {
        if signature.result != self.module[site.inst].ty {
            self.forget(Value::Inst(site.inst));
            self.module[site.inst].name = Name::Unnamed;
        }
        call.function_type = self.module.function_type(signature.result, &signature.params, signature.vararg);
        call.callee.ty = self.module.pointer_type(call.function_type, self.module.address_space(call.callee.ty)?);
        if let Some(callee) = call.callee.value.as_global().filter(|&callee| self.module[callee].is_declaration()) {
            let arguments = signature.params.iter().map(|&ty| self.module.new_argument(Name::Unnamed, ty)).collect();
            let global = &mut self.module[callee];
            (global.ty, global.value_type) = (call.callee.ty, call.function_type);
            global.as_function_mut()?.arguments = arguments;
        }
        self.module.set_call(site.inst, &call);
        Some(())
    }
}

pub(super) fn replace_argument(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|inst| inst.operands.len() > 1)?;
    let index = editor.u.below(call.arguments.len());
    call.arguments[index] = editor.other_value(*call.arguments.get(index)?, site.function)?;
    editor.module.set_call(site.inst, &call);
    Some(())
}

/// Another result, another argument, or more or fewer of them.
pub(super) fn change_signature(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|_| true)?;
    let mut signature = editor.module.signature(call.function_type)?.clone();
    let (index, variadic) =
        (editor.u.below(call.arguments.len()), call.arguments.len().checked_sub(signature.params.len())?);
    match editor.u.below(6) {
        0 => signature.result = editor.any_type(),
        1 => signature.vararg = !signature.vararg,
        2 => call.arguments.insert(index, editor.any_value(site.function)),
        3 => editor.reshape(&mut call.arguments, 1)?,
        _ => *call.arguments.get_mut(index)? = editor.any_value(site.function),
    }
    let fixed = if variadic > 0 && signature.vararg { signature.params.len() } else { usize::MAX };
    signature.params = call.arguments.iter().take(fixed).map(|argument| argument.ty).collect();
    editor.set_signature(site, call, signature)
}

/// Replaces one type throughout a call. What depended on it, such as a mask of its length, may follow.
pub(super) fn change_overload(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|inst| inst.operands.len() > 1)?;
    call.callee.value.as_global().filter(|&callee| editor.is_intrinsic(callee))?;
    let mut signature = editor.module.signature(call.function_type)?.clone();
    let old = if editor.u.one_in(3) {
        signature.result
    } else {
        *editor.u.pick(&signature.params[..signature.params.len().min(3)])?
    };
    let new = editor.type_near(Some(old).filter(|ty| ![TypeId::VOID, TypeId::METADATA, TypeId::TOKEN].contains(ty))?);
    let (old_lanes, new_lanes) = (editor.module.lanes(old), editor.module.lanes(new));
    let lanes_follow = old_lanes.is_some() && editor.u.one_in(2);
    for ty in signature.params.iter_mut().chain([&mut signature.result]) {
        if *ty == old {
            *ty = new;
        } else if lanes_follow && editor.module.lanes(*ty) == old_lanes {
            *ty = editor.module.with_lanes(editor.module.scalar_type(*ty), new_lanes);
        }
    }
    for (argument, &ty) in call.arguments.iter_mut().zip(&signature.params).filter(|(it, ty)| it.ty != **ty) {
        *argument = editor.constant(ty);
    }
    editor.set_signature(site, call, signature)
}

pub(super) fn change_callee(editor: &mut Editor) -> Option<()> {
    let (site, mut call) = editor.call(|_| true)?;
    call.callee = editor.other_value(call.callee, site.function)?;
    editor.module.set_call(site.inst, &call);
    Some(())
}

pub(super) fn change_bundles(editor: &mut Editor) -> Option<()> {
    let bundled =
        editor.sites.iter().filter(|site| editor.module.call_site(site.inst).is_some_and(|it| it.bundles().len() > 0));
    let site = match editor.u.pick_from(bundled.copied()) {
        Some(site) => site,
        None => editor.call(|_| true)?.0,
    };
    let mut call = CallParts::from(editor.module.call_site(site.inst)?);
    let (index, tag) = (editor.u.below(call.bundles.len()), editor.module.symbol(editor.u.one_of(BUNDLE_TAGS)));
    match (call.bundles.get_mut(index), editor.u.below(6)) {
        (Some(bundle), 0) => bundle.0 = tag,
        (Some(bundle), 1) => editor.reshape(&mut bundle.1, 1)?,
        (Some(bundle), 2 | 3) => {
            let at = editor.u.below(bundle.1.len() + 1);
            bundle.1.splice(at..bundle.1.len().min(at + 1), [editor.any_value(site.function)]);
        }
        (Some(_), 4) => editor.reshape(&mut call.bundles, 1)?,
        _ => call.bundles.push((tag, (0..editor.u.below(3)).map(|_| editor.any_value(site.function)).collect())),
    }
    editor.module.set_call(site.inst, &call);
    Some(())
}

pub(super) fn change_convention(editor: &mut Editor) -> Option<()> {
    let (convention, _) = editor.u.pick_from(CallingConv::all(editor.module.version()))?;
    if editor.u.one_in(3) {
        let (site, mut call) = editor.call(|_| true)?;
        call.calling_conv = convention;
        editor.module.set_call(site.inst, &call);
    } else {
        let function = editor.function()?;
        editor.module[function].as_function_mut()?.calling_conv = convention;
    }
    Some(())
}
