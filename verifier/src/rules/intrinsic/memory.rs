//! Intrinsics that work on memory and pointers.

use llvet_ir::facts::{AttrKind, names};
use llvet_ir::{Attribute, Feature, Opcode};

use super::Site;
use crate::analysis::Class;
use crate::context::Context;
use crate::rules::metadata;

rules! {
    LIFETIME "intrinsic.lifetime" with LifetimeWithoutSize: "A lifetime marker takes an `alloca` or `poison`.";
    INVARIANT_START "intrinsic.invariant-start": "The size of `llvm.invariant.start` is -1 or more.";
    PREFETCH "intrinsic.prefetch": "The options of a prefetch are in range.";
    STACK_PROTECTOR "intrinsic.stackprotector": "`llvm.stackprotector` stores to an `alloca`.";
    ELEMENT_ATOMIC "intrinsic.element-atomic":
        "An element-wise atomic operation has a power of two as its element size, and pointers aligned to it.";
    PATTERN "intrinsic.memset-pattern" with MemsetPatternCheck:
        "The pattern of `llvm.experimental.memset.pattern` has a size.";
    MASKED "intrinsic.masked-access" without MaskedWithoutAlignment:
        "A masked access has an alignment that is a power of two, and a pointer to its own type.";
    POINTER_MASK "intrinsic.ptrmask" with PtrmaskCheck:
        "`llvm.ptrmask` takes pointers, and as many masks of their index width.";
    THREAD_LOCAL "intrinsic.thread-local" with ThreadLocalAddressCheck:
        "`llvm.threadlocal.address` takes a thread-local global.";
    LAYOUT "intrinsic.layout" with LayoutIntrinsicCheck:
        "The thread pointer and the dynamic area offset have the types that the data layout gives them.";
    SCOPE_DECLARATION "intrinsic.noalias-scope":
        "`llvm.experimental.noalias.scope.decl` takes a list of one alias scope.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let (args, layout) = (site.args, &cx.facts.layout);
    let is_alloca = |value| cx.defined_by(value, Opcode::Alloca).is_some();
    match site.name {
        names::LIFETIME_START | names::LIFETIME_END => {
            site.argument_is(cx, 0, LIFETIME, is_alloca(args[0].value) || cx.is_poison(args[0].value), "an `alloca`");
        }
        names::INVARIANT_START => site.argument_is(
            cx,
            0,
            INVARIANT_START,
            site.call.signed_constant(0).is_none_or(|size| size >= -1),
            "-1 or more",
        ),
        names::PREFETCH => {
            site.argument_is_below(cx, 1, PREFETCH, 2);
            site.argument_is_below(cx, 2, PREFETCH, 4);
            site.argument_is_below(cx, 3, PREFETCH.with(Feature::PrefetchCacheCheck), 2);
        }
        names::STACKPROTECTOR => {
            site.argument_is(cx, 1, STACK_PROTECTOR, is_alloca(cx.strip_casts(args[1].value)), "an `alloca`")
        }
        names::MEMCPY_ELEMENT_UNORDERED_ATOMIC | names::MEMMOVE_ELEMENT_UNORDERED_ATOMIC => element_atomic(cx, site, 2),
        names::MEMSET_ELEMENT_UNORDERED_ATOMIC => element_atomic(cx, site, 1),
        names::EXPERIMENTAL_MEMSET_PATTERN => {
            site.argument_is(cx, 1, PATTERN, cx.is_sized(args[1].ty), "of a type that has a size")
        }
        names::MASKED_LOAD | names::MASKED_GATHER if cx.enforces(MASKED) => masked(cx, site, 0, site.result),
        names::MASKED_STORE | names::MASKED_SCATTER if cx.enforces(MASKED) => masked(cx, site, 1, args[0].ty),
        names::PTRMASK => pointer_mask(cx, site),
        names::THREADLOCAL_ADDRESS => {
            let fits = args[0].value.as_global().is_some_and(|global| cx[global].thread_local.is_some());
            site.argument_is(cx, 0, THREAD_LOCAL, fits, "a `thread_local` global");
        }
        names::THREAD_POINTER => {
            site.needs(
                cx,
                LAYOUT,
                cx.address_space(site.result) == Some(layout.globals_space()),
                "a result in the address space of globals",
            );
        }
        names::GET_DYNAMIC_AREA_OFFSET => {
            let fits = cx.int_width(site.result) == Some(layout.pointer_width(layout.alloca_space()));
            site.needs(cx, LAYOUT, fits, "an integer result as wide as a pointer to the stack");
        }
        names::EXPERIMENTAL_NOALIAS_SCOPE_DECL => {
            let list = cx
                .as_metadata(args[0].value)
                .and_then(|list| cx.node(list))
                .filter(|&list| cx.elements(list).len() == 1);
            site.needs(cx, SCOPE_DECLARATION, list.is_some(), "a list of exactly one alias scope");
            list.into_iter().for_each(|list| metadata::scope_list(cx, list));
        }
        _ => {}
    }
}

/// The first `pointers` arguments are pointers.
fn element_atomic(cx: &Context<'_>, site: &Site<'_>, pointers: usize) {
    let Some(size) = site.call.constant(3) else { return };
    site.argument_is(cx, 3, ELEMENT_ATOMIC, size.is_power_of_two(), "a power of two");
    for index in 0..pointers {
        let align = cx.attribute(site.call.own_attributes(index), AttrKind::Alignment);
        // Early releases compare them in 32 bits.
        let is_enough = |bytes: u64| bytes >= size && (bytes < 1 << 32 || cx.has(Feature::HugeElementAlignment));
        let fits = matches!(align, Some(&Attribute::Int(_, bytes)) if is_enough(bytes));
        site.argument_is(cx, index, ELEMENT_ATOMIC, fits, "given an `align` of at least the element size");
    }
}

/// The argument at `pointer` is followed by its alignment.
fn masked(cx: &Context<'_>, site: &Site<'_>, pointer: usize, ty: llvet_ir::TypeId) {
    let is_contiguous = !cx.is_vector(site.args[pointer].ty);
    let fits =
        site.call.constant(pointer + 1).is_none_or(|align| align.is_power_of_two() || align == 0 && !is_contiguous);
    site.argument_is(cx, pointer + 1, MASKED, fits, "a power of two");
    site.argument_is(cx, pointer, MASKED, cx.points_to(site.args[pointer].ty, ty), "a pointer to the vector");
}

fn pointer_mask(cx: &Context<'_>, site: &Site<'_>) {
    let (pointer, mask) = (site.args[0].ty, site.args[1].ty);
    site.argument_is(cx, 0, POINTER_MASK, cx.holds(pointer, Class::Pointer), "a pointer or a vector of them");
    site.needs(cx, POINTER_MASK, cx.lanes(pointer) == cx.lanes(mask), "one mask for each pointer");
    if let Some(bits) = cx.address_space(cx.scalar_type(pointer)).map(|space| cx.facts.layout.index_width(space)) {
        site.argument_is(
            cx,
            1,
            POINTER_MASK,
            cx.scalar_bits(mask) == bits.into(),
            &format!("{bits} bits wide, like the pointer's index"),
        );
    }
}
