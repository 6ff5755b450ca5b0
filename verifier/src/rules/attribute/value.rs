//! The attributes of one parameter or result suit its type and each other.

use llvet_ir::facts::{AttrKind, AttrPosition};
use llvet_ir::{AttrSet, Attribute, Feature, TypeId};

use super::strings;
use crate::analysis::Class;
use crate::context::Context;
use crate::memo::Subject;
use crate::rules::syntax;

rules! {
    TYPE "attribute.type": "An attribute is on a value of a type that it can describe.";
    CONFLICT "attribute.conflict": "No two attributes of a parameter or a result contradict each other.";
    IMMARG_ALONE "attribute.immarg-alone": "`immarg` stands alone, or with `range`.";
    PASSED_TYPE "attribute.passed-type":
        "The type in `byval`, `byref`, `inalloca` or `preallocated` can be put on the stack.";
    POINTEE "attribute.pointee" with TypedPointers: "The type in an attribute is the pointee of its parameter.";
    ALIGNMENT "attribute.alignment" with SmallArgumentAlignment: "The `align` of a `byval` argument is at most 16 KiB.";
}

/// The limit of [`Feature::SmallArgumentAlignment`], in bytes.
pub(crate) const SMALL_ALIGNMENT: u64 = 1 << 14;

const CONFLICTS: &[(AttrKind, AttrKind)] = {
    use AttrKind::*;
    &[
        (InAlloca, ReadOnly),
        (StructRet, Returned),
        (ZExt, SExt),
        (ReadNone, ReadOnly),
        (ReadNone, WriteOnly),
        (ReadOnly, WriteOnly),
        (Writable, ReadNone),
        (Writable, ReadOnly),
    ]
};

/// The ways to pass an argument. Any two conflict, but for `sret` with `inreg`.
const PASSING: &[AttrKind] = {
    use AttrKind::*;
    &[ByVal, InAlloca, Preallocated, Nest, ByRef, StructRet, InReg]
};

#[inline]
pub(super) fn check(cx: &Context<'_>, set: AttrSet, ty: TypeId) {
    cx.check_shared(Subject::ValueAttributes(set, ty), |cx| {
        // A result's attributes have been held to their own position, and all are also for parameters.
        if super::stands_at(cx, set, AttrPosition::Parameter) {
            agree(cx, set);
            cx[set].iter().for_each(|attribute| describes(cx, attribute, ty));
        }
        strings::booleans(cx, set);
    });
}

fn agree(cx: &Context<'_>, set: AttrSet) {
    let has = |kind| cx.has_attribute(set, kind);
    if let Some(align @ &Attribute::Int(kind, bytes)) = cx.attribute(set, AttrKind::Alignment) {
        ensure!(cx, bytes <= SMALL_ALIGNMENT || !has(AttrKind::ByVal), ALIGNMENT @ kind,
            "{} is too much for a `byval` copy", align);
    }
    // Only bitcode can spell this.
    if let Some(Attribute::Initializes(ranges)) = cx.attribute(set, AttrKind::Initializes) {
        ensure!(cx, !ranges.is_empty(), syntax::ATTRIBUTE @ AttrKind::Initializes, "`initializes` needs a range");
    }
    let mut ways = PASSING.iter().copied().filter(|&kind| has(kind));
    let two_ways = ways.next().zip(ways.next()).filter(|&pair| pair != (AttrKind::StructRet, AttrKind::InReg));
    for (first, second) in
        CONFLICTS.iter().copied().filter(|&(first, second)| has(first) && has(second)).chain(two_ways)
    {
        fail!(cx, CONFLICT @ second, "{} and {} cannot be on the same value", first, second);
    }
    if has(AttrKind::ImmArg) && cx[set].len() > 1 {
        let has_only_range = has(AttrKind::Range) && cx[set].len() == 2;
        let rule = if has_only_range { IMMARG_ALONE.without(Feature::ImmargRanges) } else { IMMARG_ALONE };
        fail!(cx, rule @ AttrKind::ImmArg, "`immarg` cannot be combined with these other attributes");
    }
}

/// What an attribute describes, if that is not a value of type `ty`.
fn unmet_need(cx: &Context<'_>, attribute: &Attribute, ty: TypeId) -> Option<&'static str> {
    use AttrKind::*;
    let (fits, wanted) = match attribute.kind()? {
        AllocAlign | SExt | ZExt => (cx.is_int(ty), "an integer"),
        Range => (attribute.ty() == Some(cx.scalar_type(ty)), "integers of its own width"),
        Alignment => (cx.holds(ty, Class::Pointer), "pointers"),
        NoFPClass => (cx.is_float_like(ty), Class::Float.plural()),
        NoUndef => (ty != TypeId::VOID, "a value"),
        SwiftError if cx.has_typed_pointers() => {
            (cx.pointee(ty).is_some_and(|slot| cx.is_pointer(slot)), "a pointer to a pointer")
        }
        AllocatedPointer
        | ByRef
        | ByVal
        | Captures
        | DeadOnReturn
        | DeadOnUnwind
        | Dereferenceable
        | DereferenceableOrNull
        | ElementType
        | InAlloca
        | Initializes
        | Nest
        | NoAlias
        | NoCapture
        | NonNull
        | Preallocated
        | ReadNone
        | ReadOnly
        | StructRet
        | SwiftError
        | Writable => (cx.is_pointer(ty), "a pointer"),
        _ => return None,
    };
    (!fits).then_some(wanted)
}

/// Whether `ty` is of the class that an attribute describes. What a typed pointer points to does not count.
pub(crate) fn suits(cx: &Context<'_>, attribute: &Attribute, ty: TypeId) -> bool {
    match attribute.kind() {
        Some(AttrKind::SwiftError) => cx.is_pointer(ty),
        Some(AttrKind::Range) if !cx.has(Feature::RangeWidthUpgrade) => cx.is_int(cx.scalar_type(ty)),
        _ => unmet_need(cx, attribute, ty).is_none(),
    }
}

fn describes(cx: &Context<'_>, attribute: &Attribute, ty: TypeId) {
    use AttrKind::*;
    let Some(kind) = attribute.kind() else { return };
    if let Some(wanted) = unmet_need(cx, attribute, ty) {
        return fail!(cx, TYPE @ kind, "{} describes {wanted}, not {}", attribute, ty);
    }

    let &Attribute::Type(_, inner) = attribute else { return };
    let fits = kind == StructRet || cx.points_to(ty, inner);
    ensure!(cx, fits, POINTEE @ kind, "{} names another type than {} points to", attribute, ty);
    if let ByVal | ByRef | InAlloca | Preallocated = kind {
        let facts = cx.type_facts(inner);
        if !cx.is_sized(inner) {
            return fail!(cx, PASSED_TYPE @ kind, "{} cannot pass {}, which has no size", kind, inner);
        }
        ensure!(cx, facts.stride < 1 << 32, PASSED_TYPE.with(Feature::HugeArgumentCheck) @ kind,
            "{} cannot pass {}, which takes 4 GiB or more", kind, inner);
        ensure!(cx, kind != ByVal || facts.target.on_stack, PASSED_TYPE @ kind,
            "{} cannot be copied to the stack", inner);
    }
}
