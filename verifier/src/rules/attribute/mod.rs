//! Attributes, on functions and at calls alike.

mod function;
mod strings;
mod value;
mod vector_abi;

use llvet_ir::facts::{AttrKind, AttrPosition};
use llvet_ir::{AttrSet, Attribute, AttributeList, Feature, Function, GlobalId, ModRef, Signature, Type, TypeId};
pub(super) use value::SMALL_ALIGNMENT;
pub(crate) use value::suits;

use crate::Rule;
use crate::context::Context;
use crate::memo::Subject;

pub(super) const FILES: &[&[Rule]] = &[RULES, function::RULES, strings::RULES, value::RULES];

rules! {
    POSITION "attribute.position": "An attribute is on a function, a parameter or a result, whichever it is meant for.";
    REPEATED "attribute.repeated":
        "At most one parameter is `nest`, `returned`, `sret`, `swiftself`, `swiftasync` or `swifterror`.";
    RETURNED "attribute.returned": "A `returned` parameter has the type of the result.";
    SRET "attribute.sret": "`sret` is on the first or second parameter of a function that returns `void`.";
    INALLOCA "attribute.inalloca": "`inalloca` is on the last parameter.";
    INTRINSIC_ONLY "attribute.intrinsic-only":
        "`immarg` is only for intrinsics, and `elementtype` for intrinsics and inline assembly.";
    CALL_ONLY "attribute.call-only": "`builtin`, `elementtype` and `\"aarch64_zt0_undef\"` are only for call sites.";
    WRITABLE "attribute.writable" with WritableAttribute:
        "A function with a `writable` parameter may write through its arguments.";
}

/// What an attribute list belongs to.
pub(super) struct Owner<'a> {
    pub(super) attributes: AttributeList,
    pub(super) function_type: TypeId,
    pub(super) signature: &'a Signature,
    /// The function itself, or nothing for a call.
    pub(super) function: Option<GlobalId>,
    pub(super) is_intrinsic: bool,
    pub(super) is_inline_asm: bool,
}

pub(super) fn check(cx: &Context<'_>, owner: &Owner<'_>, extra_arguments: &[llvet_ir::Operand]) {
    let AttributeList { function, result, params } = owner.attributes;
    if result != AttrSet::EMPTY {
        stands_at(cx, result, AttrPosition::Result);
        value::check(cx, result, owner.signature.result);
    }
    let count = owner.signature.params.len() + extra_arguments.len();
    let types = owner.signature.params.iter().copied().chain(extra_arguments.iter().map(|argument| argument.ty));
    for (index, (&set, ty)) in cx[params].iter().zip(types).enumerate().filter(|(_, (set, _))| **set != AttrSet::EMPTY)
    {
        value::check(cx, set, ty);
        if cx.has_any_attribute(set, const { AttrKind::mask(CONTEXTUAL) }) {
            parameter_fits_its_list(cx, owner, (index, count), set, ty);
        }
    }
    let is_surplus = |&set: &AttrSet| set != AttrSet::EMPTY;
    let fits = !cx[params].iter().skip(count).any(is_surplus);
    ensure!(cx, fits, POSITION, "there are attributes for more parameters than {} has", owner.function_type);
    if function != AttrSet::EMPTY {
        cx.check_shared(Subject::FunctionAttributes(function, owner.function_type), |cx| {
            function::check(cx, function, owner.signature)
        });
    }
    match owner.function {
        Some(id) => suits_a_function(cx, id, owner),
        // LLVM reads the call as if it were a function here, and mostly finds that it is not `unnamed_addr`.
        None if cx.has_attribute(function, AttrKind::JumpTable) => {
            report!(cx, function::JUMPTABLE, "a call cannot be `jumptable`").undefined();
        }
        None => {}
    }
}

/// The attributes of a parameter whose validity depends on more than its type.
const CONTEXTUAL: &[AttrKind] = {
    use AttrKind::*;
    &[Nest, Returned, StructRet, SwiftSelf, SwiftAsync, SwiftError, InAlloca, ImmArg, ElementType, Writable]
};

/// What LLVM's reader checks of a function's attributes, before an upgrade may replace them.
pub(crate) fn check_as_written(cx: &Context<'_>, id: GlobalId, function: &Function) {
    check_positions(cx, function.attributes);
    returns_void_with_sret(cx, id, &cx[function.attributes.params], 1);
}

/// `sret` counts on the first `reach` parameters.
fn returns_void_with_sret(cx: &Context<'_>, id: GlobalId, params: &[AttrSet], reach: usize) {
    let has_sret = params.iter().take(reach).any(|&set| cx.has_attribute(set, AttrKind::StructRet));
    let fits = !has_sret || cx.signature(cx[id].value_type).is_some_and(|signature| signature.result == TypeId::VOID);
    ensure!(cx, fits, SRET @ AttrKind::StructRet,
        "{} gives its result through an `sret` parameter, so it must return `void`", id);
}

/// What LLVM's reader checks of any attribute list. It lets `align` through, which only a function may have.
pub(super) fn check_positions(cx: &Context<'_>, list: AttributeList) {
    are_for_functions(cx, list.function, "a function or a call");
    // Where LLVM's reader turns `nocapture` into `captures`, it does not look at its place.
    let is_checked = |&kind: &AttrKind| kind.versions().contains(cx.version());
    kinds_stand_at(cx, cx[list.result].iter().filter_map(Attribute::kind).filter(is_checked), AttrPosition::Result);
    cx[list.params].iter().for_each(|&set| _ = stands_at(cx, set, AttrPosition::Parameter));
}

/// A variable may have the attributes of a function, and `align`. Nothing more is checked of them.
pub(super) fn suit_a_variable(cx: &Context<'_>, set: AttrSet) {
    cx.assumed(|cx| are_for_functions(cx, set, "a variable"));
}

fn are_for_functions(cx: &Context<'_>, set: AttrSet, place: &str) {
    for kind in cx[set].iter().filter_map(Attribute::kind).filter(|&kind| kind != AttrKind::Alignment) {
        ensure!(cx, kind.applies_to(AttrPosition::Function, cx.version()), POSITION @ kind,
            "{} cannot be an attribute of {place}", kind);
    }
}

fn stands_at(cx: &Context<'_>, set: AttrSet, position: AttrPosition) -> bool {
    kinds_stand_at(cx, cx[set].iter().filter_map(Attribute::kind), position)
}

fn kinds_stand_at(cx: &Context<'_>, kinds: impl Iterator<Item = AttrKind>, position: AttrPosition) -> bool {
    let applies = |kind: AttrKind| {
        kind.applies_to(position, cx.version()) || kind == AttrKind::NoCapture && position == AttrPosition::Parameter
    };
    let mut all_do = true;
    for kind in kinds.filter(|&kind| !applies(kind)) {
        let place = match position {
            AttrPosition::Function => "a function or a call",
            AttrPosition::Parameter => "a parameter",
            _ => "a result",
        };
        all_do &= passes!(cx, false, POSITION @ kind, "{} cannot be an attribute of {place}", kind);
    }
    all_do
}

/// `index` is its place among all `count` parameters and variadic arguments.
fn parameter_fits_its_list(
    cx: &Context<'_>,
    owner: &Owner<'_>,
    (index, count): (usize, usize),
    set: AttrSet,
    ty: TypeId,
) {
    use AttrKind::*;
    let (sets, result) = (&cx[owner.attributes.params], owner.signature.result);
    let is_fixed = index < owner.signature.params.len();
    let has = |kind| cx.has_attribute(set, kind);
    let unique: &[_] =
        if is_fixed { &[Nest, Returned, StructRet, SwiftSelf, SwiftAsync, SwiftError] } else { &[Nest, Returned] };
    for &kind in unique.iter().filter(|&&kind| has(kind)) {
        let is_first = !sets[..index].iter().any(|&earlier| cx.has_attribute(earlier, kind));
        ensure!(cx, is_first, REPEATED @ kind, "only one parameter can be {}", kind);
    }
    let fits = !has(Returned) || is_same_bits(cx, ty, result);
    ensure!(cx, fits, RETURNED @ Returned, "a parameter of type {} cannot be `returned` as {}", ty, result);
    let count = if is_fixed { owner.signature.params.len() } else { count };
    ensure!(cx, !has(InAlloca) || index + 1 == count, INALLOCA @ InAlloca, "only the last parameter can be `inalloca`");
    if let Some(Attribute::Memory(effects)) = cx.attribute(owner.attributes.function, Memory).filter(|_| has(Writable))
    {
        let may_write = ModRef::writes(effects.on(llvet_ir::MemoryLocation::Arguments));
        ensure!(cx, may_write, WRITABLE @ Writable,
            "a parameter is `writable`, but `memory` forbids writing through arguments");
    }
    if is_fixed {
        ensure!(cx, !has(StructRet) || index < 2, SRET @ StructRet,
            "only the first or the second parameter can be `sret`");
        ensure!(cx, !has(ImmArg) || owner.is_intrinsic, INTRINSIC_ONLY @ ImmArg, "`immarg` is only for intrinsics");
        let fits = !has(ElementType) || owner.is_intrinsic || owner.is_inline_asm || owner.function.is_some();
        ensure!(cx, fits, INTRINSIC_ONLY @ ElementType,
            "`elementtype` is only for calls to intrinsics and inline assembly");
    }
}

const AMX_BITS: u64 = 8192;

/// Whether a `from` can be taken as a `to` with no change to its bits.
fn is_same_bits(cx: &Context<'_>, from: TypeId, to: TypeId) -> bool {
    let is_vector_of = |ty, bits| cx.is_vector(ty) && cx.primitive_bits(ty) == (bits, false);
    let is_register_for = |register, vector| match cx[register] {
        Type::X86Amx => is_vector_of(vector, AMX_BITS),
        Type::X86Mmx => is_vector_of(vector, 64),
        _ => false,
    };
    from == to
        || cx.is_vector(from) && cx.is_vector(to) && cx.primitive_bits(from) == cx.primitive_bits(to)
        || cx.is_pointer(from) && cx.address_space(from) == cx.address_space(to)
        || is_register_for(from, to)
        || is_register_for(to, from)
}

fn suits_a_function(cx: &Context<'_>, id: GlobalId, owner: &Owner<'_>) {
    let (set, params) = (owner.attributes.function, &cx[owner.attributes.params]);
    let on_some_parameter = |kind| params.iter().any(|&set| cx.has_attribute(set, kind));
    for kind in [AttrKind::Builtin, AttrKind::ElementType] {
        ensure!(cx, !cx.has_attribute(set, kind) && !on_some_parameter(kind), CALL_ONLY @ kind,
            "{} is for calls, not for {}", kind, id);
    }
    let fits = cx.string_attribute(set, "aarch64_zt0_undef").is_none();
    ensure!(cx, fits, CALL_ONLY.with(Feature::Zt0UndefCheck), "`\"aarch64_zt0_undef\"` is for calls, not for {}", id);
    returns_void_with_sret(cx, id, params, 2);
    function::jump_table_is_unnamed(cx, id, set);
}
