//! `uselistorder` lines.

use llvet_ir::{ConstantKind, Feature, TypeId, UseListOrder, Value};
use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::report::count;
use crate::rules::use_type;

rules! {
    PERMUTATION "use-list.permutation": "The indexes of a `uselistorder` are a new order of 0, 1 and so on.";
    COUNT "use-list.count": "A `uselistorder` has one index for each use of its value up to that line.";
}

pub(super) fn check(cx: &Context<'_>) {
    let local = cx.functions().flat_map(|(_, function)| &function.use_list_orders);
    let orders: Vec<&UseListOrder> = local.chain(&cx.top.use_list_orders).collect();
    if orders.is_empty() {
        return;
    }
    let uses = places_of_uses(cx);
    for order in orders {
        let cx = &cx.at(order.entity);
        use_type::has_written_type(cx, order.target);
        if is_new_order(cx, &order.indexes) && has_use_list(cx, order.target.value) {
            let users = uses.get(&order.target.value).map_or(&[][..], Vec::as_slice);
            let found = users[..users.partition_point(|user| user.0 <= cx.reading_order(order.entity))]
                .last()
                .map_or(0, |user| user.1);
            let (given, value) = (order.indexes.len(), order.target);
            ensure!(cx, found == given, COUNT @ value, "{} has {} so far, not {given}", value, count(found, "use"));
        }
    }
}

fn is_new_order(cx: &Context<'_>, indexes: &[u32]) -> bool {
    let len = indexes.len() as u64;
    let is_identity = indexes.iter().copied().eq(0..len as u32);
    if len < 2 || is_identity {
        return passes!(cx, false, PERMUTATION, "these indexes do not change any order");
    }
    // Like LLVM, take the right sum as proof that no index is repeated.
    let sum: u64 = indexes.iter().copied().map(u64::from).sum();
    let fits = sum == len * (len - 1) / 2 && indexes.iter().all(|&index| u64::from(index) < len);
    passes!(cx, fits, PERMUTATION, "the indexes must be the numbers from 0 to {}, once each", len - 1)
}

/// Later releases keep no list of the uses of plain data, and ignore an order for it.
fn has_use_list(cx: &Context<'_>, value: Value) -> bool {
    !cx.has(Feature::UnlistedConstantUses) || !cx.as_constant(value).is_some_and(|constant| cx.is_plain_data(constant))
}

/// For each value, its users in reading order, each with the number of uses so far. Metadata and `uselistorder`
/// lines are not users.
fn places_of_uses(cx: &Context<'_>) -> FxHashMap<Value, Vec<(u32, usize)>> {
    let mut uses: FxHashMap<Value, Vec<(u32, usize)>> = FxHashMap::default();
    let first_seen = cx.first_users();
    for (&value, &first) in &first_seen {
        let at = cx.reading_order(first);
        let Some(constant) = cx.as_constant(value).filter(|constant| !cx.is_plain_data(constant)) else { continue };
        let named = match constant.kind {
            ConstantKind::BlockAddress(_, block) if cx.has(Feature::DetachedBlockAddresses) => {
                vec![Value::Block(block)]
            }
            ConstantKind::BlockAddress(function, block) => {
                // It is made only once its function is there.
                uses.entry(Value::Global(function)).or_default().push((at.max(cx.reading_order(function)), 1));
                vec![Value::Block(block)]
            }
            // And this only at the end of the module.
            ConstantKind::DsoLocalEquivalent(global) if cx.is_further_down(global, first) => Vec::new(),
            _ => constant.kind.named_global().map(Value::Global).into_iter().collect(),
        };
        let lanes =
            cx.lanes(constant.ty).filter(|lanes| !lanes.scalable && matches!(constant.kind, ConstantKind::Splat(_)));
        let times = lanes.map_or(1, |lanes| lanes.count as usize);
        for used in constant.kind.operands().iter().map(|operand| operand.value).chain(named) {
            uses.entry(used).or_default().push((at, times));
        }
    }
    let one =
        first_seen.into_keys().find(|&value| cx.type_of(value) == TypeId::I32 && cx.as_unsigned(value) == Some(1));
    for &global in &cx.top.globals {
        cx[global]
            .operands()
            .for_each(|operand| uses.entry(operand.value).or_default().push((cx.reading_order(global), 1)));
        for inst in cx.insts_of(global) {
            // An `alloca` with no count has one of 1.
            if let Some(one) =
                one.filter(|_| cx[inst].opcode == llvet_ir::Opcode::Alloca && cx[inst].operands.is_empty())
            {
                uses.entry(one).or_default().push((cx.reading_order(inst), 1));
            }
            // The blocks of a PHI and the mask of a shuffle are not uses.
            let is_use = |index: usize| match cx[inst].opcode {
                llvet_ir::Opcode::Phi => index.is_multiple_of(2),
                llvet_ir::Opcode::ShuffleVector => index < 2,
                _ => true,
            };
            for (_, operand) in cx.operands(inst).iter().enumerate().filter(|(index, _)| is_use(*index)) {
                uses.entry(operand.value).or_default().push((cx.reading_order(inst), 1));
            }
        }
    }
    for users in uses.values_mut() {
        users.sort_unstable();
        (1..users.len()).for_each(|index| users[index].1 += users[index - 1].1);
    }
    uses
}
