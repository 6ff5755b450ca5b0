//! Globals that are used before they are declared, in another address space than they turn out to have. LLVM 22 lets
//! that pass in a `dso_local_equivalent`, and LLVM 14 for a variable. The reader swaps its stand-in for the real thing
//! at the end, when the users may no longer suit it.

use llvet_ir::{ConstantKind, Entity, Feature, GlobalId, InstId, Opcode, Operand, Value};
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::rules::constant::GLOBAL_REFERENCE;
use crate::rules::use_type::is_early_variable;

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
    let moved = Moved::find(cx);
    if moved.0.is_empty() && !cx.has(Feature::LooseForwardReferences) {
        return;
    }
    let report = |user: Entity, operand: Operand| {
        let cx = &cx.at(user);
        if let Some(global) = moved.global(cx, operand).filter(|&global| !cx.is_further_up(global, user)) {
            fail!(cx, GLOBAL_REFERENCE @ Value::Global(global),
                "{} is a {}, but is used as a {}", global, cx[global].ty, operand.ty);
        }
    };
    // One stand-in serves for all the early uses of a global, so it has the type of the first.
    let (mut written, mut any) = (FxHashMap::default(), !moved.0.is_empty());
    cx.for_each_operand(|operand, user| {
        if is_early_variable(&cx.at(user), operand) {
            any |= cx.type_of(operand.value) != operand.ty;
            let (first, first_user) = *written.entry(operand.value).or_insert((operand, user));
            if first != operand {
                report(first_user, first);
                report(user, operand);
            }
        }
    });
    if !any {
        return;
    }
    for &global in cx.top.globals.iter().filter(|&&global| cx[global].as_function().is_none()) {
        cx[global].operands().for_each(|operand| report(global.into(), operand));
    }
    for inst in cx.insts() {
        let cx = &cx.at(inst);
        typed_operands(cx, &moved, inst).iter().for_each(|&operand| report(inst.into(), operand));
    }
    cx.for_each_real_use(false, |cx, operand| {
        // An `addrspacecast` to another pointee begins with a `bitcast`.
        let cast = cx.as_expr(operand.value).filter(|expr| match expr.opcode {
            Opcode::AddrSpaceCast => cx.pointee(expr.operands[0].ty) != cx.pointee(operand.ty),
            opcode => opcode == Opcode::BitCast,
        });
        cast.into_iter().for_each(|cast| report(cx.entity, cast.operands[0]));
        if let Value::Constant(id) = operand.value
            && let ConstantKind::PtrAuth(operands) = &cx[id].kind
        {
            report(cx.entity, operands[0]);
        }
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
