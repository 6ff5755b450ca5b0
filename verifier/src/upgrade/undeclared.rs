//! The intrinsics that a text uses without declaring them.

use llvet_ir::facts::Intrinsic;
use llvet_ir::{Feature, GlobalId, InstId, Module, Operand, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::UNDECLARED;
use super::declarations::Declarations;
use super::instance::NewType;
use super::legacy::{self, Upgrade};
use crate::Diagnostic;
use crate::analysis::{mangling, signature};
use crate::context::{Context, Facts};

/// A call that has been given a declaration.
struct Declared {
    call: InstId,
    callee: GlobalId,
    /// Whether it has the types of the first call to that name.
    is_as_before: bool,
    /// Whether LLVM would declare it as it is.
    is_declarable: bool,
}

/// Declares those that are called, and reports what LLVM would not declare.
pub(super) fn declare(module: &mut Module, facts: &Facts<'_>, declarations: &mut Declarations) -> Vec<Diagnostic> {
    let written: FxHashSet<GlobalId> = module.top.globals.iter().copied().collect();
    let named = module.counts().globals;
    let is_missing = |id: GlobalId| id.index() < named && !written.contains(&id);
    let (mut made, mut first_types) = (Vec::new(), FxHashMap::default());
    // Those first releases declare the function as it is named, and go on as if the text had.
    let is_by_name = module.has(Feature::UndeclaredUnknownIntrinsics);
    // They also take an argument or a bundle's input for a callee.
    let places = if is_by_name { usize::MAX } else { 1 };
    let missing_in = |operand: &Operand| operand.value.as_global().filter(|&id| is_missing(id));
    let uses_any = |&inst: &InstId| module.operands(inst).iter().take(places).any(|it| missing_in(it).is_some());
    for call in module.insts().filter(uses_any).collect::<Vec<_>>() {
        let Some(function_type) = module.call_site(call).map(|site| site.function_type) else { continue };
        let mut operands = module.operands(call).to_vec();
        for operand in operands.iter_mut().take(places) {
            let Some(missing) = missing_in(operand) else { continue };
            let fits = |&known: &Intrinsic| {
                module.signature(function_type).is_some_and(|own| signature::overloads(module, known, own).is_ok())
            };
            let name = module.global_name(missing);
            let known = Intrinsic::lookup(name, module.version()).filter(fits);
            let is_declarable = known.is_some() || is_by_name;
            let known = known.filter(|_| !is_by_name && !name.starts_with(b"llvm.dbg."));
            let callee = declarations.declare(module, missing, function_type, known);
            let ty = (operand.ty, is_by_name.then_some(function_type));
            let is_as_before = *first_types.entry(missing).or_insert(ty) == ty;
            *operand = module.operand(Value::Global(callee));
            made.push(Declared { call, callee, is_as_before, is_declarable });
        }
        module[call].operands = module.list(&operands);
    }
    declarations.added.clear();
    let called = first_types.into_iter().map(|(id, (pointer, _))| (id, pointer)).collect();
    Context::collect(module, facts, |cx| {
        check_calls(cx, &made);
        check_other_uses(cx, is_missing, &called);
    })
}

fn check_calls(cx: &Context<'_>, made: &[Declared]) {
    let mut upgraded = FxHashSet::default();
    let reserved = cx.functions().filter(|&(id, _)| cx.has_reserved_name(id));
    let may_be_dropped: FxHashSet<_> = reserved.flat_map(|(id, _)| cx.insts_of(id)).collect();
    for &Declared { call, callee: id, is_as_before, is_declarable } in made {
        let cx = &cx.at(call);
        ensure!(cx, is_as_before, UNDECLARED @ Value::Global(id), "{} is called with two types", id);
        if is_declarable {
            continue;
        }
        let is_current = Intrinsic::lookup(cx.global_name(id), cx.version()).is_some();
        if let Some(upgrade) = legacy::upgrade_for(cx, id, None) {
            fail!(cx, UNDECLARED.without(Feature::UndeclaredRetiredIntrinsics) @ Value::Global(id),
                "{} is called in an old form, so it must be declared", id);
            // LLVM declares it anew for each call, and by the second, the successor has taken its name.
            let has_successors_name = match upgrade {
                Upgrade::Redirect(new, NewType::Instance(types)) => {
                    mangling::is_named_for(cx, &cx.global_name(id)["llvm.".len()..], new, &types)
                }
                _ => is_current,
            };
            let is_named_aside = has_successors_name && !upgraded.insert(id) && !legacy::is_old_with_suffix(cx, id);
            ensure!(cx, !is_named_aside, UNDECLARED.with(Feature::UndeclaredRetiredIntrinsics) @ Value::Global(id),
                "{} is called in an old form more than once, so it must be declared", id);
        } else if is_current {
            // Where it can be upgraded, one with the wrong signature is reported like any other.
            let is_checked_later = cx.has(Feature::UndeclaredRetiredIntrinsics) && !may_be_dropped.contains(&call);
            ensure!(cx, is_checked_later, UNDECLARED @ Value::Global(id),
                "{} is not declared, and is called with the wrong type", id);
        } else {
            fail!(cx, UNDECLARED.without(Feature::UndeclaredUnknownIntrinsics) @ Value::Global(id),
                "{} is not declared, and is not an intrinsic that LLVM knows", id);
        }
    }
}

/// `called` has the pointer type with which each missing function is called.
fn check_other_uses(cx: &Context<'_>, is_missing: impl Fn(GlobalId) -> bool, called: &FxHashMap<GlobalId, TypeId>) {
    // An upgrade may yet take the user away, so this cannot wait for the rules.
    for inst in cx.insts() {
        let cx = &cx.at(inst);
        for &operand in cx.operands(inst).iter().filter(|it| it.value.as_global().is_some_and(&is_missing)) {
            fail!(cx, UNDECLARED.without(Feature::UndeclaredUnknownIntrinsics) @ operand,
                "{} is not declared, so it can only be called", operand.value);
        }
    }
    let mut pointers = called.clone();
    cx.for_each_operand(|operand, user| {
        let cx = &cx.at(user);
        if let Some(missing) = operand.value.as_global().filter(|&id| is_missing(id)) {
            let is_current = Intrinsic::lookup(cx.global_name(missing), cx.version()).is_some();
            let is_declarable = is_current && !cx.has(Feature::UndeclaredUnknownIntrinsics);
            ensure!(cx, is_declarable || called.contains_key(&missing),
                UNDECLARED.without(Feature::UndeclaredRetiredIntrinsics) @ operand,
                "{} is neither declared nor called", missing);
            let is_as_before = *pointers.entry(missing).or_insert(operand.ty) == operand.ty;
            ensure!(cx, is_as_before && cx.address_space(operand.ty).is_some(), UNDECLARED @ operand,
                "{} is not declared, so its uses must agree on a pointer type", missing);
        }
        let parts = cx.as_constant(operand.value).map_or(&[][..], |constant| constant.kind.operands());
        for missing in parts.iter().filter_map(|part| part.value.as_global()).filter(|&id| is_missing(id)) {
            fail!(cx, UNDECLARED @ Value::Global(missing), "{} is not declared, so it can only be called", missing);
        }
    });
}
