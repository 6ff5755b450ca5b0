//! The debug-info nodes that describe types.

use llvet_ir::{Feature, FieldValue, Key, Metadata, NodeId, NodeKind};

use super::fields;
use crate::analysis::dwarf::*;
use crate::context::Context;

rules! {
    FLAGS "debug-info.flags": "The flags of a node do not contradict each other, and none is obsolete.";
    EXTRA_DATA "debug-info.extra-data": "The `extraData:` of a derived type suits its tag.";
    SET_BASE "debug-info.set-base": "A set is of an enumeration, a subrange, or an integer-like basic type.";
    FIELD_FOR_TAG "debug-info.field-for-tag":
        "A field that is for one kind of type, such as an array's `rank:`, is on no other.";
    ARRAY_BASE "debug-info.array-base" with ArrayBaseCheck: "An array type has a `baseType:`.";
    VECTOR "debug-info.vector": "A vector type has exactly one element, a subrange.";
    FIXED_POINT "debug-info.fixed-point" with FixedPointTypes:
        "A fixed-point type has a fixed-point encoding, and a factor or a fraction as its kind needs.";
    SUBRANGE_BOUNDS "debug-info.subrange":
        "A subrange has a count or an upper bound but not both, and a generic one a lower bound and a stride.";
}

pub(super) fn check(cx: &Context<'_>, node: NodeId) {
    match cx[node].kind {
        NodeKind::DerivedType => derived(cx, node),
        NodeKind::CompositeType => composite(cx, node),
        NodeKind::SubroutineType => has_one_reference_flag(cx, node),
        NodeKind::FixedPointType => fixed_point(cx, node),
        _ => {}
    }
}

fn lacks_flags(cx: &Context<'_>, node: NodeId, flags: u64, meaning: &str) {
    ensure!(cx, cx.number(node, Key::Flags) & flags != flags, FLAGS @ (node, Key::Flags),
        "{} cannot be {meaning}", node);
}

pub(super) fn has_one_reference_flag(cx: &Context<'_>, node: NodeId) {
    lacks_flags(cx, node, FLAG_LVALUE_REFERENCE | FLAG_RVALUE_REFERENCE, "for both lvalue and rvalue references");
    lacks_flags(cx, node, FLAG_PASS_BY_VALUE | FLAG_PASS_BY_REFERENCE, "passed both by value and by reference");
}

fn derived(cx: &Context<'_>, node: NodeId) {
    let (tag, extra) = (cx.number(node, Key::Tag), cx.link(node, Key::ExtraData));
    let kind = extra.as_node().map(|extra| cx[extra].kind);
    let (fits, wanted) = match tag {
        _ if extra.is_null() => (true, ""),
        POINTER_TO_MEMBER => (kind.is_some_and(fields::is_type), "the type that it points into"),
        TEMPLATE_ALIAS => (kind == Some(NodeKind::Tuple), "a tuple of template parameters"),
        INHERITANCE | MEMBER | VARIABLE => {
            let is_boxed =
                || extra.as_node().is_some_and(|tuple| matches!(cx.elements(tuple)[..], [Metadata::Value(_)]));
            let fits =
                matches!(kind, None | Some(NodeKind::ObjCProperty)) || kind == Some(NodeKind::Tuple) && is_boxed();
            (fits, "a constant, a string, a property, or a tuple of one constant")
        }
        _ => (true, ""),
    };
    let rule = if tag == POINTER_TO_MEMBER { EXTRA_DATA } else { EXTRA_DATA.with(Feature::ExtraDataCheck) };
    ensure!(cx, fits, rule @ (node, Key::ExtraData),
        "the `extraData:` of {} must be {wanted}, not {}", node, extra);
    if let Some(base) = (tag == SET).then(|| cx.link(node, Key::BaseType).as_node()).flatten() {
        let fits = match cx[base].kind {
            NodeKind::CompositeType => cx.number(base, Key::Tag) == ENUMERATION,
            NodeKind::BasicType | NodeKind::FixedPointType => {
                matches!(cx.number(base, Key::Encoding), BOOLEAN | SIGNED | SIGNED_CHAR | UNSIGNED | UNSIGNED_CHAR)
            }
            kind => kind == NodeKind::SubrangeType && cx.has(Feature::MemberBounds),
        };
        ensure!(cx, fits, SET_BASE @ (node, Key::BaseType), "there can be no set of {}", base);
    }
    let space = cx
        .field(node, Key::DwarfAddressSpace)
        .and_then(|field| field.number())
        .filter(|&space| space != u32::MAX.into());
    let fits = space.is_none() || matches!(tag, POINTER | REFERENCE | RVALUE_REFERENCE);
    ensure!(cx, fits, FIELD_FOR_TAG @ (node, Key::DwarfAddressSpace),
        "only a pointer or a reference has a `dwarfAddressSpace:`");
}

fn composite(cx: &Context<'_>, node: NodeId) {
    let tag = cx.number(node, Key::Tag);
    has_one_reference_flag(cx, node);
    lacks_flags(cx, node, FLAG_BLOCK_BY_REFERENCE, "a block's by-reference struct, which is obsolete");
    for key in cx.fields(node).iter().map(|field| field.key) {
        let (owner, what) = match key {
            Key::Discriminator => (VARIANT_PART, "a variant part"),
            Key::DataLocation | Key::Associated | Key::Allocated | Key::Rank => (ARRAY, "an array type"),
            _ => continue,
        };
        ensure!(cx, tag == owner || !is_set(cx, node, key), FIELD_FOR_TAG @ (node, key), "only {what} has a {}", key);
    }
    ensure!(
        cx,
        tag != ARRAY || is_set(cx, node, Key::BaseType),
        ARRAY_BASE,
        "{} is an array, so it needs a `baseType:`",
        node
    );
    if cx.number(node, Key::Flags) & FLAG_VECTOR != 0 {
        let elements = cx.link(node, Key::Elements).as_node().map(|list| cx.elements(list)).unwrap_or_default();
        let is_subrange = |only: NodeId| {
            matches!(cx[only].kind, NodeKind::Subrange | NodeKind::SubrangeType)
                || cx.number(only, Key::Tag) == SUBRANGE
        };
        let fits = matches!(elements[..], [Metadata::Node(only)] if is_subrange(only));
        ensure!(cx, fits, VECTOR @ (node, Key::Elements),
            "{} is a vector, so its `elements:` must be one subrange", node);
    }
}

/// Whether a field holds anything but `null`.
fn is_set(cx: &Context<'_>, node: NodeId, key: Key) -> bool {
    cx.field(node, key).is_some_and(|field| field.value != FieldValue::Metadata(Metadata::Null))
}

fn fixed_point(cx: &Context<'_>, node: NodeId) {
    let fits = matches!(cx.number(node, Key::Encoding), SIGNED_FIXED | UNSIGNED_FIXED);
    ensure!(cx, fits, FIXED_POINT @ (node, Key::Encoding),
        "{} must be encoded as `DW_ATE_signed_fixed` or `DW_ATE_unsigned_fixed`", node);
    ensure!(cx, cx.number(node, Key::Kind) <= RATIONAL, FIXED_POINT @ (node, Key::Kind),
        "the `kind:` of {} must be `Binary`, `Decimal` or `Rational`", node);
    let unused: &[_] =
        if cx.number(node, Key::Kind) == RATIONAL { &[Key::Factor] } else { &[Key::Numerator, Key::Denominator] };
    // LLVM keeps 32 bits of the factor.
    let is_zero = |key, value| match value {
        FieldValue::Unsigned(number) => number == 0 || key == Key::Factor && number as u32 == 0,
        FieldValue::Negative(number) => key == Key::Factor && number as u32 == 0,
        FieldValue::Wide(id) => cx.is_zero(llvet_ir::Value::Constant(id)),
        _ => false,
    };
    for &key in unused {
        let fits = cx.field(node, key).is_none_or(|field| is_zero(key, field.value));
        ensure!(cx, fits, FIXED_POINT @ (node, key), "{} is of a kind that has no {}", node, key);
    }
}

pub(super) fn subrange(cx: &Context<'_>, node: NodeId, is_fortran: bool) {
    let is_generic = cx[node].kind == NodeKind::GenericSubrange;
    let (has_count, has_upper) = (is_set(cx, node, Key::Count), is_set(cx, node, Key::UpperBound));
    ensure!(cx, !(has_count && has_upper), SUBRANGE_BOUNDS, "{} cannot have both `count:` and `upperBound:`", node);
    let may_be_open = is_fortran && !is_generic;
    ensure!(
        cx,
        has_count || has_upper || may_be_open,
        SUBRANGE_BOUNDS.without(Feature::OpenSubranges),
        "{} needs `count:` or `upperBound:`",
        node
    );
    for key in [Key::LowerBound, Key::Stride] {
        ensure!(cx, !is_generic || is_set(cx, node, key), SUBRANGE_BOUNDS, "{} needs a {}", node, key);
    }
    let count =
        cx.link(node, Key::Count).as_value().and_then(|count| cx.as_int(count.value)?.clone().wrap(64).to_i64());
    ensure!(cx, count.is_none_or(|count| count >= -1), SUBRANGE_BOUNDS @ (node, Key::Count),
        "the count of {} is below -1", node);
}
