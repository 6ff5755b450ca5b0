//! Loop metadata. Passes cast the operands of a hint without looking, so a wrong one crashes them.

use llvet_ir::{Metadata, NodeId, NodeKind, TypeId};

use crate::context::Context;
use crate::rules::metadata::Attached;

rules! {
    IDENTITY "loop.identity" strict "'llvm.loop'": "The first element of a loop's node is that node itself.";
    HINT_NAME "loop.hint-name" strict "a crash in findOptionMDForLoopID": "A loop hint does not start with `null`.";
    FLAG "loop.flag" strict "'llvm.loop.unroll.disable' Metadata": "A loop hint that is only a flag has no operand.";
    SWITCH "loop.switch" strict "'llvm.loop.vectorize.enable' Metadata":
        "A loop hint that turns something on or off has one `i1`.";
    NUMBER "loop.number" strict "'llvm.loop.vectorize.width' Metadata":
        "A vector width or an interleave count is one integer.";
    UNROLL_COUNT "loop.unroll-count" strict "'llvm.loop.unroll.count' Metadata":
        "An unroll count is one positive integer.";
    PARALLEL "loop.parallel-accesses" strict "'llvm.loop.parallel_accesses' Metadata":
        "`llvm.loop.parallel_accesses` lists access groups.";
}

pub(super) fn check(cx: &Context<'_>, attached: &Attached<'_>) {
    let elements = cx.elements(attached.node);
    attached.holds(
        cx,
        IDENTITY,
        elements.first() == Some(&Metadata::Node(attached.node)),
        "itself as its first element",
    );
    for hint in elements.iter().filter_map(|&element| cx.node_of_kind(element, NodeKind::Tuple)) {
        check_hint(cx, hint);
    }
}

fn check_hint(cx: &Context<'_>, hint: NodeId) {
    let [name, ref operands @ ..] = cx.elements(hint)[..] else { return };
    ensure!(cx, !name.is_null(), HINT_NAME @ hint, "a loop hint must start with its name");
    let Some(name) = cx.text(name) else { return };
    let number = if let [only] = *operands { cx.integer_operand(only) } else { None };
    let (rule, fits, wanted) = match name.strip_prefix(b"llvm.").unwrap_or_default() {
        b"loop.unroll.disable"
        | b"loop.unroll.runtime.disable"
        | b"loop.unroll.enable"
        | b"loop.unroll.full"
        | b"loop.unroll_and_jam.disable"
        | b"loop.unroll_and_jam.enable"
        | b"loop.licm_versioning.disable"
        | b"licm.disable" => (FLAG, operands.is_empty(), "no operand"),
        b"loop.vectorize.enable"
        | b"loop.vectorize.predicate.enable"
        | b"loop.vectorize.scalable.enable"
        | b"loop.distribute.enable" => {
            (SWITCH, number.is_some_and(|bit| bit.ty == TypeId::I1), "`i1 true` or `i1 false`")
        }
        b"loop.vectorize.width" | b"loop.interleave.count" => (NUMBER, number.is_some(), "one integer"),
        b"loop.unroll.count" | b"loop.unroll_and_jam.count" => {
            let count = number.and_then(|count| cx.as_int(count.value)?.to_i64());
            (UNROLL_COUNT, count > Some(0), "one integer above zero")
        }
        b"loop.parallel_accesses" => {
            let is_group =
                |group: &Metadata| group.as_node().is_some_and(|g| cx[g].distinct && cx.fields(g).is_empty());
            (PARALLEL, operands.iter().all(is_group), "access groups, each a `distinct !{}`")
        }
        _ => return,
    };
    ensure!(cx, fits, rule @ hint, "the loop hint {} takes {wanted}", name);
}
