//! The order of the top-level lines. LLVM's reader knows only what it has read so far, so a line that was written among
//! the globals stays there.

use crate::{Entity, GlobalId, Module, StructId, Type, TypeId, UseListOrder};

/// One top-level entity.
pub(super) enum Line<'m> {
    Struct(StructId),
    /// A type that is part of nothing.
    DroppedType(TypeId),
    Comdats,
    Global(GlobalId),
    UseListOrder(&'m UseListOrder),
    /// The node with the next number.
    Node,
}

/// The lines up to the last one whose place matters. The nodes that are not among them follow.
pub(super) fn lines(module: &Module) -> Vec<Line<'_>> {
    let top = &module.top;
    // What an edit has made is at offset 0. A struct goes first then, and the others go last.
    let or_last = |at: u32, is_written: bool| if is_written { at } else { u32::MAX };
    let structs = top.structs.iter().map(|&id| (module.offset(id), Line::Struct(id)));
    let dropped = suspect_types(module).map(|(ty, at)| (module.offset(at), Line::DroppedType(ty)));
    let orders = top
        .use_list_orders
        .iter()
        .map(|order| (or_last(module.offset(order.entity), order.entity != Entity::Module), Line::UseListOrder(order)));
    let mut floating: Vec<_> = dropped.chain(structs).chain(orders).collect();
    let globals = top.globals.iter().map(|&id| module.offset(id));
    let end = floating.iter().map(|line| line.0).filter(|&at| at != u32::MAX).chain(globals).max().unwrap_or(0);
    let nodes = top.nodes.iter().map(|&id| or_last(module.offset(id), module[id].number.is_some()));
    floating.extend(nodes.take_while(|&at| at < end).map(|at| (at, Line::Node)));
    floating.sort_by_key(|line| line.0);

    let first_written = top.globals.iter().map(|&id| module.offset(id)).find(|&at| at > 0).unwrap_or(u32::MAX - 1);
    let opens_text = |id: GlobalId| module.offset(id) == 0 && top.first_global == Some(id);
    let (mut floating, mut lines) = (floating.into_iter().peekable(), Vec::new());
    for (index, &id) in top.globals.iter().enumerate() {
        let at = if opens_text(id) { 0 } else { module.offset(id).max(first_written) };
        lines.extend(std::iter::from_fn(|| floating.next_if(|line| line.0 <= at)).map(|line| line.1));
        lines.extend((index == 0).then_some(Line::Comdats).into_iter().chain([Line::Global(id)]));
    }
    lines.extend(floating.map(|line| line.1).chain(top.globals.is_empty().then_some(Line::Comdats)));
    lines
}

/// The dropped types that may be at fault, each at its first place. The usual ones would only be clutter.
fn suspect_types(module: &Module) -> impl Iterator<Item = (TypeId, Entity)> {
    let mut is_settled: Vec<bool> = Vec::new();
    for ty in module.type_ids().filter(|_| !module.top.dropped_types.is_empty()) {
        let is_scalar = |ty: TypeId| matches!(module[ty], Type::Int(_) | Type::Float(_) | Type::Pointer { .. });
        let is_data =
            |ty: TypeId| is_scalar(ty) || module.struct_fields(ty).is_some() || module.member_type(ty, 0).is_some();
        let mut is_usual = match &module[ty] {
            Type::Vector { element, lanes } => lanes.count > 0 && is_scalar(*element),
            Type::Array { element, .. } => is_data(*element),
            Type::Struct { fields, .. } => fields.iter().copied().all(is_data),
            Type::Function(own) => {
                (own.result == TypeId::VOID || is_data(own.result)) && own.params.iter().copied().all(is_scalar)
            }
            other => !matches!(other, Type::Target { .. }),
        };
        module[ty].for_each_part(|part| is_usual &= is_settled[part.index()]);
        is_settled.push(is_usual);
    }
    module
        .top
        .dropped_types
        .iter()
        .copied()
        .filter(move |(ty, _)| !std::mem::replace(&mut is_settled[ty.index()], true))
}
