//! What LLVM does to a module between reading it and verifying it, as far as a verdict depends on it.

mod address;
mod arc_runtime;
mod attributes;
pub(crate) mod bitcode;
mod builder;
mod calls;
mod candidate;
mod declarations;
mod edits;
mod identity;
mod instance;
mod intrinsics;
mod legacy;
mod local_imports;
mod metadata;
mod module_flags;
mod nvvm;
mod pattern;
mod protections;
mod redirect;
mod renamed;
mod retired;
mod typing;
mod undeclared;
mod uniquing;

pub(crate) use intrinsics::{Intrinsics, have_their_types};
use llvet_ir::facts::Intrinsic;
use llvet_ir::{ConstantId, ConstantKind, Entity, GlobalId, Metadata, Module, Opcode, Operand, Value};
pub(crate) use metadata::{keeps_debug_info, upgrade as upgrade_metadata};
use rustc_hash::{FxHashMap, FxHashSet};
pub(crate) use uniquing::merge_equal_nodes;

use crate::context::{Context, Facts};

rules! {
    UNDECLARED "intrinsic.undeclared" with UndeclaredIntrinsics:
        "An `llvm.*` function that is called but not declared is an intrinsic that LLVM knows.";
    OLD_OPERAND "intrinsic.old-operand":
        "A call to the old form of an intrinsic can be upgraded: an alignment, say, is a fitting constant.";
    OLD_SIGNATURE "intrinsic.old-signature" strict "Intrinsic Functions":
        "A retired intrinsic is only called, and with the types that it had.";
}

/// Puts each constant in its canonical form. One that `check` finds at fault stays as it is written, to be reported.
pub(crate) fn fold_constants(module: &mut Module, facts: &Facts<'_>, check: fn(&Context<'_>, ConstantId)) {
    if counts_users(module) {
        keep_parts_alive(module);
    }
    let may_fold = |kind: &ConstantKind| match kind {
        ConstantKind::Float(literal) => literal.format.bits() == 16,
        kind => !matches!(kind, ConstantKind::Int(_)),
    };
    let candidates: Vec<_> =
        module.constant_ids().filter(|&id| may_fold(&module[id].kind)).map(Value::Constant).collect();
    if candidates.into_iter().all(|value| module.fold(module.operand(value)).value == value) {
        return;
    }
    // A constant can be at fault only by its place if a struct is defined after a global.
    let is_any_late = module.top.structs.last().is_some_and(|&last| module.is_defined_late(last));
    let first_users = if is_any_late { module.first_users() } else { FxHashMap::default() };
    let (early_masks, mut faulty) = (early_masks(module), FxHashSet::default());
    module.map_operands_from(|module, operand, written| {
        let Value::Constant(id) = operand.value else { return operand };
        let mut precedes_its_struct = false;
        let check = |cx: &Context<'_>| {
            let cx = &cx.at(first_users.get(&written).copied().unwrap_or(Entity::END));
            precedes_its_struct = cx.is_opaque_here(operand.ty);
            check(cx, id);
        };
        let holds_fault = module[id].kind.operands().iter().any(|inner: &Operand| faulty.contains(&inner.value));
        if holds_fault || !Context::collect(module, facts, check).is_empty() {
            faulty.extend([operand.value, written]);
            return operand;
        }
        let is_trivial =
            |side: &Operand| module.is_zero(side.value) || module.is_undef(side.value) || module.is_all_ones(*side);
        if let Some(&global) = early_masks.get(&written)
            && !module[id].kind.operands().iter().any(is_trivial)
        {
            let align = module[global].align.take();
            let folded = module.fold(operand);
            module[global].align = align;
            // Even with no `align`, a function has the alignment of the target.
            return if module[global].as_variable().is_some() { folded } else { operand };
        }
        // Its `{}` would become a `zeroinitializer`, which cannot be written there.
        if precedes_its_struct { operand } else { module.fold(operand) }
    });
}

/// Each `and` of a global's address that is only written above that global, where LLVM has yet to see its alignment.
fn early_masks(module: &Module) -> FxHashMap<Value, GlobalId> {
    let masked = |id| {
        let and = module.as_expr(Value::Constant(id)).filter(|expr| expr.opcode == Opcode::And)?;
        let mut addresses = and.operands.iter().filter_map(|side| module.as_expr(side.value)?.operands.first());
        let global = addresses.find_map(|address| address.value.as_global())?;
        Some((Value::Constant(id), global))
    };
    let mut masks: FxHashMap<_, _> = module.constant_ids().filter_map(masked).collect();
    if !masks.is_empty() {
        let last_uses = last_uses(module);
        masks.retain(|mask, &mut global| last_uses.get(mask).is_none_or(|&user| module.is_further_down(global, user)));
    }
    masks
}

/// For each constant, the last entity in which it is written, by itself or inside another.
fn last_uses(module: &Module) -> FxHashMap<Value, Entity> {
    let mut lasts = FxHashMap::default();
    let note = |lasts: &mut FxHashMap<Value, Entity>, value, user| {
        let last = lasts.entry(value).or_insert(user);
        *last = std::cmp::max_by_key(*last, user, |&entity| module.reading_order(entity));
    };
    module.for_each_operand(|operand, user| note(&mut lasts, operand.value, user));
    // A constant comes after its parts.
    for id in module.constant_ids().collect::<Vec<_>>().into_iter().rev() {
        if let Some(&user) = lasts.get(&Value::Constant(id)) {
            module[id].kind.operands().iter().for_each(|part| note(&mut lasts, part.value, user));
        }
    }
    lasts
}

/// Whether a verdict depends on each constant that uses a global, and on where it does so.
fn counts_users(module: &Module) -> bool {
    let holds_intrinsic = |kind: &ConstantKind| {
        let operands = kind.operands().iter().filter_map(|operand| operand.value.as_global());
        operands.chain(kind.named_global()).any(|global| module.has_reserved_name(global))
    };
    !module.top.use_list_orders.is_empty()
        || module.functions().any(|(_, function)| !function.use_list_orders.is_empty())
        || module.constant_ids().any(|id| {
            let kind = &module[id].kind;
            matches!(kind, ConstantKind::DsoLocalEquivalent(_)) || holds_intrinsic(kind)
        })
}

/// A constant is still a user of its operands after what held it has been folded or upgraded away. So each gets a node
/// to be found in.
fn keep_parts_alive(module: &mut Module) {
    let mut parts = Vec::new();
    module.for_each_operand(|operand, user| parts.extend(module.as_constant(operand.value).map(|_| (operand, user))));
    for (part, user) in parts {
        let node = module.new_tuple(&[Metadata::Value(part)]);
        module.inherit_origin(node, user);
        module.top.nodes.push(node);
    }
}

/// The intrinsic `llvm.NAME` of the module's dialect.
fn today(module: &Module, name: &str) -> Option<Intrinsic> {
    Intrinsic::lookup(format!("llvm.{name}").as_bytes(), module.version())
}
