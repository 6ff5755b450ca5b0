//! Aliases and ifuncs: globals that stand for something else.

use llvet_ir::{ConstantKind, Feature, Form, GlobalId, GlobalKind, Linkage, Operand, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::is_declaration_for_linker;
use crate::context::Context;
use crate::memo::Subject;

rules! {
    ALIASEE "alias.aliasee": "An alias stands for a global, or a constant expression, that is a pointer to its type.";
    DEFINITION "alias.definition":
        "An alias leads only to globals that are defined here, unless both are `available_externally`.";
    CYCLE "alias.cycle": "An alias does not lead back to itself, nor twice through one chain of aliases.";
    INTERPOSABLE "alias.interposable": "An alias does not stand for another that the linker may replace.";
    RESOLVER "ifunc.resolver": "The resolver of an ifunc is a function that is defined here and returns a pointer.";
}

pub(super) fn alias(cx: &Context<'_>, id: GlobalId, aliasee: Operand) {
    if !cx.is_pointer(aliasee.ty) {
        return fail!(cx, ALIASEE @ aliasee, "{} must stand for a pointer, not for a {}", id, aliasee.ty);
    }
    let ty = cx[id].value_type;
    ensure!(cx, cx.points_to(aliasee.ty, ty), ALIASEE @ aliasee, "{} is a {}, but stands for a {}", id, ty, aliasee.ty);
    let is_address = aliasee.value.as_global().is_some() || cx.as_expr(aliasee.value).is_some();
    if !is_address {
        return fail!(cx, ALIASEE @ aliasee,
            "{} must stand for a global or a constant expression, not for {}", id, aliasee);
    }
    if let Some(other) = aliasee.value.as_global().filter(|_| aliasee_of(cx, aliasee.value).is_some()) {
        ensure!(cx, !cx.is_interposable(other), INTERPOSABLE @ aliasee,
            "{} cannot stand for {}, which the linker may replace", id, other);
    }
    if cx[id].linkage == Linkage::AvailableExternally {
        stays_available_externally(cx, id);
    } else if leads_to_definitions(cx, id, aliasee) && cx.as_expr(aliasee.value).is_some() {
        names_each_chain_once(cx, id, aliasee);
    }
}

fn aliasee_of(cx: &Context<'_>, value: Value) -> Option<Value> {
    if let GlobalKind::Alias(aliasee) = cx[value.as_global()?].kind { Some(aliasee.value) } else { None }
}

fn stays_available_externally(cx: &Context<'_>, id: GlobalId) {
    let mut seen = FxHashSet::default();
    for value in std::iter::successors(Some(Value::Global(id)), |&value| aliasee_of(cx, value)) {
        if !seen.insert(value) {
            return fail!(cx, CYCLE, "{} leads back to {}", id, value);
        }
        let global = value.as_global().filter(|&global| cx[global].linkage == Linkage::AvailableExternally);
        let Some(global) = global else {
            return fail!(
                cx,
                DEFINITION,
                "{} is `available_externally`, so it cannot stand for {}, which is not",
                id,
                value
            );
        };
        if cx.has_cleared(Subject::ExternalAliasee(global)) {
            return;
        }
        cx.mark_cleared(Subject::ExternalAliasee(global));
        let fits = cx[global].comdat.is_none();
        ensure!(
            cx,
            fits,
            super::COMDAT_DECLARATION,
            "{} is not defined here, so it cannot stand for {} in a comdat",
            id,
            global
        );
    }
}

/// Each alias is followed once, so a long chain is walked once, and a fault at its end is reported once.
fn leads_to_definitions(cx: &Context<'_>, id: GlobalId, aliasee: Operand) -> bool {
    let (mut open, mut done) = (FxHashSet::default(), FxHashSet::default());
    let mut pending = vec![(Value::Global(id), false)];
    while let Some((value, is_done)) = pending.pop() {
        if is_done {
            open.remove(&value);
            done.insert(value);
            continue;
        }
        if open.contains(&value) {
            return passes!(cx, false, CYCLE @ aliasee, "{} leads back to {}", id, value);
        }
        if done.contains(&value) || value.as_global().is_some_and(|global| cx.has_cleared(Subject::Aliasee(global))) {
            continue;
        }
        if let Some(global) = value.as_global() {
            let fits = !is_declaration_for_linker(&cx[global]);
            if !fits {
                return passes!(cx, false, DEFINITION @ aliasee,
                    "{} leads to {}, which is not defined here", id, global);
            }
            cx.mark_cleared(Subject::Aliasee(global));
        }
        open.insert(value);
        pending.push((value, true));
        pending.extend(parts_of(cx, value).chain(aliasee_of(cx, value)).map(|next| (next, false)));
    }
    true
}

/// LLVM follows every path through an expression, notes every second alias of a chain, and takes one that it has noted
/// before for a cycle.
fn names_each_chain_once(cx: &Context<'_>, id: GlobalId, aliasee: Operand) {
    let is_alias = |value: Value| aliasee_of(cx, value).is_some();
    // Two paths part in the expression of some alias, and that one is reported.
    if visits(aliasee.value, |value| parts_of(cx, value)).filter(|visit| is_alias(visit.0)).count() < 2 {
        return;
    }
    let next = |value: Value| {
        let parts = parts_of(cx, value).chain(aliasee_of(cx, value)).map(|part| aliasee_of(cx, part).unwrap_or(part));
        parts.filter(|&part| !cx.has_cleared(Subject::FreeOfChains(part)))
    };
    let reached: Vec<_> = visits(aliasee.value, next).collect();
    if let Some(&(chain, _)) = reached.iter().find(|&&(value, is_repeat)| is_repeat && is_alias(value)) {
        fail!(cx, CYCLE @ aliasee, "{} leads to {} twice, which LLVM takes for a cycle", id, chain);
    } else if !reached.iter().any(|visit| is_alias(visit.0)) {
        reached.into_iter().for_each(|(value, _)| _ = cx.mark_cleared(Subject::FreeOfChains(value)));
    }
}

/// The values that `next` leads to from `start`. One that several paths lead to comes twice, then as a repeat.
fn visits<I: Iterator<Item = Value>>(start: Value, next: impl Fn(Value) -> I) -> impl Iterator<Item = (Value, bool)> {
    let (mut counts, mut pending) = (FxHashMap::<Value, u32>::default(), vec![start]);
    std::iter::from_fn(move || {
        loop {
            let value = pending.pop()?;
            let count = *counts.entry(value).and_modify(|count| *count += 1).or_insert(1);
            if count <= 2 {
                pending.extend(next(value));
                return Some((value, count == 2));
            }
        }
    })
}

fn parts_of<'a>(cx: &'a Context<'_>, value: Value) -> impl Iterator<Item = Value> + 'a {
    // In later releases, the function of a `blockaddress` is not one of its operands.
    let has_operands = |kind: &&ConstantKind| {
        !matches!(kind, ConstantKind::BlockAddress(..)) || !cx.has(Feature::DetachedBlockAddresses)
    };
    let kind = cx.as_constant(value).map(|constant| &constant.kind).filter(has_operands);
    kind.into_iter()
        .flat_map(|kind| kind.operands().iter().map(|part| part.value).chain(kind.named_global().map(Value::Global)))
}

/// What an address is worked out from, through aliases, casts within an address space, and offsets.
fn base_object(cx: &Context<'_>, mut value: Value) -> Value {
    use llvet_ir::Opcode::*;
    let is_number = |operand: Operand| cx.as_int(operand.value).is_some();
    let mut seen = FxHashSet::default();
    while seen.insert(value) {
        value = match cx.as_expr(value).map(|expr| (expr.opcode, &*expr.operands)) {
            Some((IntToPtr | PtrToInt | BitCast | GetElementPtr, [base, ..])) => base.value,
            Some((Add | Sub, &[base, offset])) if is_number(offset) => base.value,
            _ => aliasee_of(cx, value).unwrap_or(value),
        };
    }
    value
}

pub(super) fn ifunc(cx: &Context<'_>, id: GlobalId, resolver: Operand) {
    let base = match cx.has(Feature::OffsetResolvers) {
        true => base_object(cx, resolver.value),
        false => cx.strip_casts_and_aliases(resolver.value),
    };
    let function = cx.function_named(base);
    let Some(function) = function else {
        return fail!(cx, RESOLVER @ resolver, "the resolver of {} must be a function, and {} is not", id, resolver);
    };
    let ty = cx[id].value_type;
    if !cx.has(Feature::IfuncResultCheck) {
        let returns_it = |s: &llvet_ir::Signature| cx.address_space(s.result) == Some(0) && cx.points_to(s.result, ty);
        let is_resolver =
            |pointee| cx.signature(pointee).is_some_and(|s| returns_it(s) && s.params.is_empty() && !s.vararg);
        // The bitcode reader casts a resolver of another type.
        let fits = cx.form() == Form::Bitcode
            || cx.pointee(resolver.ty).is_none_or(is_resolver) && cx.address_space(resolver.ty) == Some(0);
        ensure!(cx, fits, RESOLVER @ resolver,
            "the resolver of {} must be in address space 0, take nothing and return a pointer to {}", id, ty);
    }
    ensure!(cx, !is_declaration_for_linker(&cx[function]), RESOLVER.with(Feature::IfuncDefinitionCheck) @ resolver,
        "the resolver {} must be defined here", function);
    let returns_pointer =
        cx.signature(cx[function].value_type).is_some_and(|signature| cx.is_pointer(signature.result));
    ensure!(cx, returns_pointer, RESOLVER.with(Feature::IfuncResultCheck) @ resolver,
        "the resolver {} must return a pointer", function);
}
