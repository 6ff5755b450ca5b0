//! What intrinsics demand of their operands beyond what LLVM checks.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{ConstantKind, GlobalId, Metadata, Value};
use rustc_hash::FxHashSet;

use crate::Rule;
use crate::analysis::{Call, Class, signature};
use crate::context::Context;

rules! {
    DECLARATION "intrinsic.declaration" with AttributesFollowSignature strict "Intrinsic Functions":
        "An intrinsic has one of its own types even if nothing calls it.";
    REGISTER "intrinsic.register-name"
        strict "'llvm.read_register', 'llvm.read_volatile_register', and 'llvm.write_register' Intrinsics":
        "A register is named by a node that holds one string.";
    PROBABILITY "intrinsic.probability" strict "'llvm.expect.with.probability' Intrinsic":
        "A probability is between 0 and 1.";
    ELEMENT_LENGTH "intrinsic.element-length" strict "'llvm.memcpy.element.unordered.atomic' Intrinsic":
        "The length of an element-wise atomic operation is a multiple of the element size.";
    ASSUMED_TYPE "assume.pointer" strict "Assume Operand Bundles":
        "An attribute of pointers is assumed only of a pointer.";
}

/// Reports that the argument at `index`, if there is one, must be `wanted`, unless it `fits`.
pub(super) fn argument_is(cx: &Context<'_>, call: &Call<'_>, index: usize, rule: Rule, fits: bool, wanted: &str) {
    let Some(&argument) = call.arguments.get(index) else { return };
    ensure!(cx, fits, rule @ argument, "argument {} of `llvm.{}` must be {wanted}", index + 1, call.name());
}

pub(super) fn check(cx: &Context<'_>, call: &Call<'_>) {
    let argument = |index: usize| Some(call.arguments.get(index)?.value);
    match call.name() {
        names::ASSUME => assumptions(cx, call),
        names::READ_REGISTER | names::READ_VOLATILE_REGISTER | names::WRITE_REGISTER => {
            let node = argument(0).and_then(|name| cx.as_metadata(name)?.as_node());
            let fits = node.is_some_and(|node| matches!(cx.elements(node)[..], [Metadata::String(_)]));
            argument_is(cx, call, 0, REGISTER, fits, "a node that holds the register's name, such as `!{!\"sp\"}`");
        }
        names::EXPECT_WITH_PROBABILITY => {
            let fits = argument(2).and_then(|value| cx.as_constant(value)).is_none_or(|constant| match constant.kind {
                ConstantKind::Float(literal) => (0.0..=1.0).contains(&f64::from_bits(literal.bits as u64)),
                _ => true,
            });
            argument_is(cx, call, 2, PROBABILITY, fits, "between 0.0 and 1.0");
        }
        name if name.ends_with(".element.unordered.atomic") => {
            let rest = call.constant(2).zip(call.constant(3)).and_then(|(length, size)| length.checked_rem(size));
            argument_is(cx, call, 2, ELEMENT_LENGTH, rest.unwrap_or(0) == 0, "a multiple of the element size");
        }
        _ => {}
    }
}

fn assumptions(cx: &Context<'_>, call: &Call<'_>) {
    use AttrKind::*;
    for (tag, inputs) in call.bundles() {
        if let (Some(NonNull | NoAlias | DereferenceableOrNull), Some(&subject)) =
            (AttrKind::from_name(&cx[tag]), inputs.first())
        {
            ensure!(cx, cx.holds(subject.ty, Class::Pointer), ASSUMED_TYPE @ tag,
                "{} can be assumed only of a pointer, and {} is {}", tag, subject, subject.ty);
        }
    }
}

/// LLVM checks the type of an intrinsic only at a call.
pub(super) fn check_unused_declarations(cx: &Context<'_>) {
    let called: FxHashSet<GlobalId> = cx.insts().filter_map(|inst| cx.call(inst)?.callee.value.as_global()).collect();
    // What an upgrade declares is not the author's.
    for &id in cx.top.globals.iter().filter(|id| !called.contains(id) && id.index() < cx.facts.written_globals) {
        let Some((intrinsic, own)) = cx.intrinsic(id).zip(cx.signature(cx[id].value_type)) else { continue };
        if signature::overloads(cx, intrinsic, own).is_err() {
            let cx = &cx.at(id);
            report!(cx, DECLARATION @ Value::Global(id), "{} has the wrong type", id)
                .label(crate::analysis::pattern::expected(intrinsic));
        }
    }
}
