//! What LLVM's reader takes for granted of what it builds. Where that does not hold, it reads stray
//! memory, so these rules run before our own upgrades.

use llvet_ir::{Key, Metadata, NodeKind};

use crate::context::Context;

rules! {
    ANNOTATION "metadata.nvvm-annotation" strict "User Guide for NVPTX Back-end: Conventions":
        "An entry of `!nvvm.annotations` holds a global, then names with the numbers that they take.";
    BOUND "debug-info.bound-width" strict "DISubrange":
        "A constant bound of a subrange is a number of at most 64 bits.";
    BLANK "function.empty-parameter-name" with SparseLocalNumbers strict "Identifiers":
        "A parameter of a definition has a name, a number or neither, but not an empty name.";
}

/// The starts of the names of the annotations whose values LLVM takes for numbers.
const NUMERIC: [&str; 6] = ["kernel", "align", "max", "min", "reqntid", "cluster_"];

fn is_numeric(annotation: &[u8]) -> bool {
    NUMERIC.iter().any(|start| annotation.starts_with(start.as_bytes()))
}

pub(crate) fn check(cx: &Context<'_>) {
    for &parameter in &cx.top.blank_parameters {
        let cx = &cx.at(parameter);
        report!(cx, BLANK, "LLVM gives a parameter with an empty name an arbitrary number").undefined();
    }
    for &entry in cx.named_nodes("nvvm.annotations") {
        let is_number = |value: Metadata| cx.integer_operand(value).is_some();
        let is_pair = |pair: &[Metadata]| match *pair {
            [name, value] if cx.text(name) == Some(b"grid_constant") => {
                value.as_node().is_some_and(|list| cx.elements(list).into_iter().all(is_number))
            }
            [name, value] => cx.text(name).is_some_and(|name| is_number(value) || !is_numeric(name)),
            _ => false,
        };
        if !cx.elements(entry).get(1..).is_some_and(|pairs| pairs.chunks(2).all(is_pair)) {
            report!(cx, ANNOTATION @ entry, "after its global, an annotation must hold names with a number for each")
                .undefined();
        }
    }
    for node in cx.node_ids().filter(|&node| matches!(cx[node].kind, NodeKind::Subrange | NodeKind::SubrangeType)) {
        for key in [Key::Count, Key::LowerBound, Key::UpperBound, Key::Stride, Key::Bias] {
            let Metadata::Value(bound) = cx.link(node, key) else { continue };
            if cx.as_int(bound.value).is_none() || cx.scalar_bits(bound.ty) > 64 {
                report!(cx, BOUND @ (node, key), "a constant bound must be a number of at most 64 bits").undefined();
            }
        }
    }
}
