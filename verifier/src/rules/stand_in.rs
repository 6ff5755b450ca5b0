//! Globals that are used before they are declared, in another address space than they turn out to have. LLVM 22 lets
//! that pass in a `dso_local_equivalent`, and LLVM 14 for a variable. The reader swaps its stand-in for the real thing
//! at the end, when the users may no longer suit it.

use llvet_ir::{ConstantKind, GlobalId, InstId, Opcode, Operand, Value, Version};
use rustc_hash::FxHashMap;

use super::constant::GLOBAL_REFERENCE;
use crate::context::Context;

/// Whether `operand` is a variable that is still to come, and has the right type but perhaps for its address space.
pub(super) fn is_early_variable(cx: &Context<'_>, operand: Operand) -> bool {
    let Some(global) = operand.value.as_global().map(|global| &cx[global]) else { return false };
    let is_early = global.as_variable().is_some() && global.at >= cx.at.get();
    !cx.since(Version::V22) && is_early && cx.pointee(operand.ty) == Some(global.value_type)
}

/// The constants that change their address space, each with the global that it points into.
#[derive(Default)]
struct Moved(FxHashMap<Value, GlobalId>);

impl Moved {
    fn find(cx: &Context<'_>) -> Moved {
        let mut moved = Moved::default();
        for id in cx.constant_ids() {
            let global = match &cx[id].kind {
                &ConstantKind::DsoLocalEquivalent(function) => (cx[function].ty != cx[id].ty).then_some(function),
                ConstantKind::Expr(expr) if expr.opcode == Opcode::GetElementPtr => moved.global(cx, expr.operands[0]),
                _ => None,
            };
            moved.0.extend(global.map(|global| (Value::Constant(id), global)));
        }
        moved
    }

    fn global(&self, cx: &Context<'_>, operand: Operand) -> Option<GlobalId> {
        let Value::Global(global) = operand.value else { return self.0.get(&operand.value).copied() };
        (cx[global].ty != operand.ty && is_early_variable(cx, operand)).then_some(global)
    }
}

pub(super) fn users_suit_the_real_type(cx: &Context<'_>) {
    if !cx.type_ids().any(|ty| cx.address_space(ty).is_some_and(|space| space != 0)) {
        return;
    }
    cx.at.set(0);
    let moved = Moved::find(cx);
    if moved.0.is_empty() && cx.since(Version::V22) {
        return;
    }
    let report = |at: u32, operand: Operand| {
        cx.at.set(at);
        if let Some(global) = moved.global(cx, operand).filter(|&global| cx[global].at >= at) {
            fail!(cx, GLOBAL_REFERENCE @ Value::Global(global), "{} is a {}, but is used as a {}",
                global, cx[global].ty, operand.ty);
        }
    };
    // One stand-in serves for all the early uses of a global, so it has the type of the first.
    let (mut written, mut any) = (FxHashMap::default(), !moved.0.is_empty());
    cx.for_each_operand(|operand, at| {
        cx.at.set(at);
        if is_early_variable(cx, operand) {
            any |= cx.type_of(operand.value) != operand.ty;
            let (first, first_at) = *written.entry(operand.value).or_insert((operand, at));
            if first != operand {
                report(first_at, first);
                report(at, operand);
            }
        }
    });
    if !any {
        return;
    }
    for global in cx.top.globals.iter().map(|&global| &cx[global]).filter(|global| global.as_function().is_none()) {
        global.operands().for_each(|operand| report(global.at, operand));
    }
    for inst in cx.insts() {
        cx.at.set(cx[inst].at);
        typed_operands(cx, &moved, inst).iter().for_each(|&operand| report(cx[inst].at, operand));
    }
    cx.for_each_real_use(false, |operand| {
        let cast = cx.as_expr(operand.value).filter(|expr| expr.opcode == Opcode::BitCast);
        cast.into_iter().for_each(|cast| report(cx.at.get(), cast.operands[0]));
    });
}

/// The operands whose types LLVM's verifier compares with another that does not change with them.
fn typed_operands<'a>(cx: &Context<'a>, moved: &Moved, inst: InstId) -> &'a [Operand] {
    let operands = cx.module.operands(inst);
    let space = |operand: &Operand| cx.address_space(moved.global(cx, *operand).map_or(operand.ty, |id| cx[id].ty));
    match (cx[inst].opcode, operands) {
        (Opcode::ICmp, [left, right]) if space(left) != space(right) => operands,
        (Opcode::AddrSpaceCast, [source]) if space(source) == cx.address_space(cx[inst].ty) => operands,
        (Opcode::BitCast | Opcode::Select | Opcode::Phi | Opcode::GetElementPtr | Opcode::Ret, _) => operands,
        (Opcode::InsertElement | Opcode::InsertValue, _) => operands,
        _ => cx.call(inst).and_then(|call| operands.get(1..=call.signature.params.len())).unwrap_or_default(),
    }
}
