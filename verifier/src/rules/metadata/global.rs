//! Metadata that is attached to globals.

use llvet_ir::{Feature, GlobalId, GlobalKind, Metadata, NodeId, TypeId, Value};

use super::{profile, range};
use crate::context::Context;

rules! {
    ASSOCIATED "metadata.associated" with AssociatedCheck:
        "`!associated` holds one pointer, which is not to its own global.";
    IMPLICIT_REF "metadata.implicit-ref" with ImplicitRefCheck:
        "`!implicit.ref` is on a definition, and holds one pointer to something else.";
    KCFI "metadata.kcfi-type" with KcfiCheck: "A function has at most one `!kcfi_type`, which holds one `i32`.";
    PROFILE_PLACE "prof.place": "A function's body has at most one `!prof`, and a declaration or an ifunc has none.";
}

pub(crate) fn check(cx: &Context<'_>, id: GlobalId) {
    let global = &cx[id];
    if global.attachments.is_empty() {
        return;
    }
    let of_kind =
        |kind: &'static [u8]| cx[global.attachments].iter().filter(move |a| cx[a.kind] == *kind).map(|a| a.node);
    if let Some(node) = of_kind(b"associated").next() {
        ensure!(cx, points_elsewhere(cx, id, node), ASSOCIATED @ "!associated",
            "`!associated` must hold one pointer to another global than {}", id);
    }
    if let Some(node) = of_kind(b"absolute_symbol").next().filter(|_| cx.has(Feature::AbsoluteSymbolCheck)) {
        range::check(cx, node, cx.address_space(global.ty).map(|space| cx.facts.layout.pointer_width(space)), true);
    }
    for node in of_kind(b"implicit.ref") {
        let fits = !global.is_declaration() && points_elsewhere(cx, id, node);
        ensure!(cx, fits, IMPLICIT_REF @ "!implicit.ref",
            "`!implicit.ref` needs {} to be defined, and one pointer to another global", id);
    }
    if let GlobalKind::Variable(_) = global.kind {
        return;
    }
    let allowed = usize::from(!cx.blocks_of(id).is_empty());
    let amount = if allowed == 0 { "no" } else { "only one" };
    ensure!(cx, of_kind(b"prof").count() <= allowed, PROFILE_PLACE @ "!prof", "{} can have {amount} `!prof`", id);
    if global.as_function().is_some() {
        of_kind(b"prof").for_each(|node| profile::on_function(cx, node));
        ensure!(cx, allowed == 0 || of_kind(b"kcfi_type").count() <= 1, KCFI @ "!kcfi_type",
            "{} can have only one `!kcfi_type`", id);
        for node in of_kind(b"kcfi_type") {
            let is_hash = |hash| cx.integer_operand(hash).is_some_and(|hash| hash.ty == TypeId::I32);
            let fits = matches!(cx.elements(node)[..], [hash] if is_hash(hash));
            ensure!(cx, fits, KCFI @ node, "`!kcfi_type` must hold one `i32`");
        }
    }
}

fn points_elsewhere(cx: &Context<'_>, id: GlobalId, node: NodeId) -> bool {
    matches!(cx.elements(node)[..], [Metadata::Value(pointer)]
        if cx.is_pointer(pointer.ty) && cx.strip_casts_and_aliases(pointer.value) != Value::Global(id))
}
