//! The declarations of intrinsics: LLVM replaces those that are old or misnamed, and gives them all the attributes of
//! its own table.

use std::collections::BTreeSet;

use llvet_ir::facts::Intrinsic;
use llvet_ir::{Entity, Feature, Field, FieldValue, Form, GlobalId, InstId, Metadata, Module, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::declarations::Declarations;
use super::instance::NewType;
use super::legacy::{self, Upgrade};
use super::{OLD_OPERAND, OLD_SIGNATURE, attributes, calls, undeclared};
use crate::Diagnostic;
use crate::analysis::{calls_to, first_debug_call, mangling};
use crate::context::{Context, Facts};

type Upgrades = FxHashMap<GlobalId, Upgrade>;

/// The upgrade of a module's intrinsics. It goes in steps, since LLVM's reader checks things before it replaces them.
pub(crate) struct Intrinsics {
    declarations: Declarations,
    last_written: Option<GlobalId>,
    old: Upgrades,
    /// The debug intrinsics among those that stay declared.
    kept: FxHashSet<GlobalId>,
}

impl Intrinsics {
    pub(crate) fn new(module: &Module) -> Intrinsics {
        let declarations = Declarations { intrinsics: vec![None; module.counts().globals], ..Declarations::default() };
        let last_written = last_function(module);
        Intrinsics { declarations, last_written, old: Upgrades::default(), kept: FxHashSet::default() }
    }

    /// Declares the intrinsics that are called without a declaration.
    pub(crate) fn declare_missing(&mut self, module: &mut Module, facts: &Facts<'_>) -> Vec<Diagnostic> {
        let is_any_missing = module.counts().globals > module.top.globals.len();
        if is_any_missing { undeclared::declare(module, facts, &mut self.declarations) } else { Vec::new() }
    }

    /// Finds the old ones among the functions with `reserved` names, and gives them in no particular order.
    pub(crate) fn find_old(&mut self, module: &mut Module, reserved: &[GlobalId]) -> Vec<GlobalId> {
        if module.type_ids().any(|ty| module.signature(ty).is_some_and(|own| own.params.contains(&TypeId::METADATA))) {
            for (inst, _) in calls_to(module, |callee| module.has_reserved_name(callee)) {
                calls::unwrap_single_metadata(module, inst);
            }
        }
        self.old = replace_old(module, reserved, &mut self.declarations);
        let may_keep = module.has(Feature::DebugRecords) && !module.has(Feature::DropsDebugDeclarations);
        if may_keep && module.form() == Form::Text && first_debug_call(module).is_some() {
            self.keep_debug_declarations(module);
        }
        self.old.keys().copied().collect()
    }

    fn keep_debug_declarations(&mut self, module: &Module) {
        for (&id, _) in self.old.iter().filter(|(_, upgrade)| matches!(upgrade, Upgrade::Record(_))) {
            let intrinsic = Intrinsic::lookup(module.global_name(id), module.version());
            if let Some(intrinsic) = intrinsic.filter(|_| !calls::takes_offset(module, id)) {
                self.declarations.intrinsics[id.index()] = Some(intrinsic);
                self.kept.insert(id);
            }
        }
    }

    /// Each call to an old intrinsic, with its callee.
    pub(crate) fn old_calls(&self, module: &Module) -> Vec<(InstId, GlobalId)> {
        let mut calls = calls_to(module, |callee| self.old.contains_key(&callee));
        calls.retain(|&(inst, callee)| {
            !self.kept.contains(&callee)
                || module.call_site(inst).is_some_and(|call| call.function_type == module[callee].value_type)
        });
        calls
    }

    /// Rewrites those calls, and removes their callees.
    pub(crate) fn rewrite(
        &mut self,
        module: &mut Module,
        facts: &mut Facts<'_>,
        calls: &[(InstId, GlobalId)],
    ) -> Vec<Diagnostic> {
        let Intrinsics { declarations, last_written, old, kept } = self;
        let mut diagnostics = Context::collect(module, facts, |cx| {
            let markers = calls.iter().filter(|call| cx.global_name(call.1).starts_with(b"llvm.lifetime."));
            let pointers = markers.filter_map(|&(inst, _)| Some((inst, cx.call(inst)?.arguments.get(1)?.value)));
            declarations.marked = pointers.map(|(inst, pointer)| (inst, cx.strip_casts(pointer))).collect();
            for (call, upgrade) in calls.iter().filter_map(|(inst, callee)| Some((cx.call(*inst)?, &old[callee]))) {
                calls::check_old_operands(&cx.at(call.id), &call, upgrade);
            }
            if cx.enforces(OLD_SIGNATURE) {
                let is_freed = |id: &GlobalId| old.get(id).is_some_and(|upgrade| !is_forwarded(cx, upgrade));
                are_only_called(cx, |id| is_freed(id) && !kept.contains(id), calls);
            }
        });
        let calls::Problems { faults, misfits } = calls::upgrade(module, calls, old, declarations);
        diagnostics.extend(Context::collect(module, facts, |cx| {
            for (inst, callee, wanted) in faults {
                report!(cx, OLD_OPERAND @ inst,
                    "this call to the retired {} cannot be upgraded: it needs {wanted}", callee)
                .undefined();
            }
            for (inst, callee) in misfits {
                report!(cx, OLD_SIGNATURE @ inst, "the retired {} never had these types", callee).undefined();
            }
            for &(inst, callee) in calls {
                calls::check_name(cx, inst, callee);
                if Some(callee) == *last_written {
                    is_not_left_last(cx, inst, callee);
                }
            }
        }));
        facts.expanded = calls.iter().copied().filter(|call| matches!(old[&call.1], Upgrade::Expand(_))).collect();
        forward_other_uses(module, old, declarations);
        old.retain(|id, _| !kept.contains(id));
        module.top.globals.retain(|id| !old.contains_key(id));
        diagnostics
    }

    /// Gives each intrinsic its attributes, and hands over to the rules what they need to know.
    pub(crate) fn finish(self, module: &mut Module, facts: &mut Facts<'_>) {
        if module.counts().globals > module.top.globals.len() {
            let kept: FxHashSet<GlobalId> = module.top.globals.iter().copied().collect();
            forget(module, |id| !kept.contains(&id));
        }
        facts.replaced = self.old.into_keys().collect();
        for id in module.top.globals.clone() {
            if let Some(intrinsic) = self.declarations.intrinsics[id.index()] {
                attributes::conform(module, id, intrinsic);
            }
        }
        facts.intrinsics = self.declarations.intrinsics;
    }
}

/// Tells today's intrinsics from old ones, whose successors it declares. Those have to be right even if uncalled.
fn replace_old(module: &mut Module, reserved: &[GlobalId], declarations: &mut Declarations) -> Upgrades {
    let (mut old, mut current, last) = (Vec::new(), Vec::new(), last_function(module));
    let misnumbered = mangling::misnumbered(module, reserved);
    for &id in reserved {
        // One that was missing, and is called as it should be, has been declared under its right name.
        let declared = declarations.intrinsics[id.index()];
        let intrinsic = declared.or_else(|| Intrinsic::lookup(module.global_name(id), module.version()));
        let renumbered = intrinsic.filter(|_| misnumbered.contains(&id)).map(|it| Upgrade::Redirect(it, NewType::Same));
        let upgrade = declared.is_none().then(|| legacy::upgrade_for(module, id, intrinsic).or(renumbered)).flatten();
        // LLVM gets to the successor of a misnamed function too, unless that function was the last.
        let is_renamed = matches!(upgrade, Some(Upgrade::Redirect(_, NewType::Same))) && Some(id) != last;
        let again = intrinsic.filter(|_| is_renamed || declared.is_some());
        let second = again.and_then(|intrinsic| legacy::upgrade_for_right_name(module, id, intrinsic));
        declarations.upgraded_twice.extend(second.is_some().then_some(id));
        match second.or(upgrade) {
            Some(upgrade) => {
                declarations.intrinsics[id.index()] = None;
                old.push((id, upgrade));
            }
            None => current.extend(intrinsic.map(|intrinsic| (id, intrinsic))),
        }
    }
    for (id, intrinsic) in current {
        declarations.intrinsics[id.index()] = Some(intrinsic);
        if !old.is_empty() {
            declarations.added.insert((module.name(intrinsic.name()), module[id].value_type), id);
        }
    }
    if !old.is_empty() {
        declarations.written = reserved.iter().map(|&id| (module[id].name, id)).collect();
    }
    for (id, upgrade) in &old {
        if let Upgrade::Redirect(new, ty) = upgrade {
            declarations.replace(module, *id, *new, ty);
        }
    }
    old.into_iter().collect()
}

pub(crate) fn have_their_types(cx: &Context<'_>, reserved: &[GlobalId]) {
    for &id in reserved.iter().filter(|&&id| cx.enforces(OLD_SIGNATURE) && legacy::is_misread(cx, id)) {
        report!(cx, OLD_SIGNATURE @ id, "{} lacks a parameter or a result that it always had", id).undefined();
    }
}

/// Whether the uses of an old intrinsic that are not calls go to its successor.
fn is_forwarded(module: &Module, upgrade: &Upgrade) -> bool {
    module.form() == Form::Bitcode && matches!(upgrade, Upgrade::Redirect(..))
}

/// Metadata does not count as a use, so it follows only if something else does.
fn forward_other_uses(module: &mut Module, old: &Upgrades, declarations: &mut Declarations) {
    if !old.values().any(|upgrade| is_forwarded(module, upgrade)) {
        return;
    }
    let in_insts = module.insts().flat_map(|inst| module.operands(inst).iter().copied());
    let in_globals = module.top.globals.iter().flat_map(|&id| module[id].operands());
    let in_constants = module.constant_ids().flat_map(|id| module[id].kind.operands().iter().copied());
    let used = in_insts.chain(in_globals).chain(in_constants).filter_map(|operand| operand.value.as_global());
    let mut successors = FxHashMap::default();
    for id in used.filter(|id| old.contains_key(id)).collect::<BTreeSet<_>>() {
        if let Upgrade::Redirect(new, how) = &old[&id] {
            successors.insert(Value::Global(id), Value::Global(declarations.replace(module, id, *new, how)));
        }
    }
    if !successors.is_empty() {
        module.map_operands(|module, operand| successors.get(&operand.value).map_or(operand, |&it| module.operand(it)));
    }
}

/// The function after which LLVM looks for no more old ones. Its reader of bitcode goes over them all twice.
fn last_function(module: &Module) -> Option<GlobalId> {
    module.functions().last().map(|(id, _)| id).filter(|_| module.form() == Form::Text)
}

/// LLVM frees an old declaration once it has rewritten the calls, whatever else still uses it.
fn are_only_called(cx: &Context<'_>, is_freed: impl Fn(&GlobalId) -> bool, calls: &[(InstId, GlobalId)]) {
    let mut callees: FxHashSet<_> = calls.iter().map(|&(inst, callee)| (Entity::Inst(inst), callee)).collect();
    cx.for_each_real_use(true, |cx, operand| {
        let named = operand.value.as_global().or_else(|| cx.as_constant(operand.value)?.kind.named_global());
        if let Some(id) = named.filter(|id| is_freed(id) && !callees.remove(&(cx.entity, *id))) {
            report!(cx, OLD_SIGNATURE @ operand, "{} is retired, so it can only be called", id).undefined();
        }
    });
}

/// LLVM misnames the successor of `sve.tuple.set`, and gets to fix that only if a function follows the old one.
fn is_not_left_last(cx: &Context<'_>, call: InstId, last: GlobalId) {
    let is_added_for_another =
        |&id: &GlobalId| id.index() >= cx.facts.written_globals && cx.original(id) != cx.original(last);
    let is_misnamed =
        cx.has(Feature::RetiredSveTuples) && cx.global_name(last).starts_with(b"llvm.aarch64.sve.tuple.set");
    ensure!(cx, !is_misnamed || cx.top.globals.iter().rev().any(is_added_for_another), OLD_OPERAND @ call,
        "{} cannot be upgraded as the last function; declare it earlier", last);
}

/// Metadata that refers to a function which is gone becomes null, and the node that holds it `distinct`.
fn forget(module: &mut Module, is_gone: impl Fn(GlobalId) -> bool) {
    // The constants made from such a function go with it.
    let mut gone = FxHashSet::default();
    let goes = |gone: &FxHashSet<Value>, value: Value| value.as_global().is_some_and(&is_gone) || gone.contains(&value);
    for id in module.constant_ids() {
        let kind = &module[id].kind;
        let mut parts = kind.operands().iter().map(|part| part.value).chain(kind.named_global().map(Value::Global));
        if parts.any(|part| goes(&gone, part)) {
            gone.insert(Value::Constant(id));
        }
    }
    let is_stale = |field: &Field| field.metadata().as_value().is_some_and(|operand| goes(&gone, operand.value));
    for node in module.node_ids() {
        if module.fields(node).iter().any(is_stale) {
            module[node].distinct |= module[node].kind != llvet_ir::NodeKind::ArgList;
            module[node].fields = module.edit_list(module[node].fields, |fields| {
                fields
                    .iter_mut()
                    .filter(|field| is_stale(field))
                    .for_each(|field| field.value = FieldValue::Metadata(Metadata::Null));
            });
        }
    }
}
