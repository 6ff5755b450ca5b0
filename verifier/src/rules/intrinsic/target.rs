//! The intrinsics of particular targets.

use llvet_ir::Feature;

use llvet_ir::facts::{AttrKind, names};

use super::{Site, memory};
use crate::context::Context;

rules! {
    ELEMENT_TYPE "intrinsic.elementtype":
        "An exclusive access or a preserved index says what its pointer points to, with `elementtype`.";
    REGISTER_COUNT "nvvm.setmaxnreg" with RegisterCountCheck: "The register count of `setmaxnreg` is a multiple of 8.";
    TENSOR_MAP "nvvm.tensormap-size" with TensormapSizeCheck: "A fence that acquires a tensor map covers 128 bytes.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let has_element_type = |index, rule| {
        site.argument_is(
            cx,
            index,
            rule,
            site.call.argument_has(index, AttrKind::ElementType),
            "given an `elementtype`",
        );
    };
    let exclusive = ELEMENT_TYPE.with(Feature::ExclusiveElementtypeCheck);
    match site.name {
        names::PRESERVE_ARRAY_ACCESS_INDEX | names::PRESERVE_STRUCT_ACCESS_INDEX => has_element_type(0, ELEMENT_TYPE),
        names::AARCH64_LDAXR | names::AARCH64_LDXR | names::ARM_LDAEX | names::ARM_LDREX => {
            has_element_type(0, exclusive)
        }
        names::AARCH64_STLXR | names::AARCH64_STXR | names::ARM_STLEX | names::ARM_STREX => {
            has_element_type(1, exclusive)
        }
        names::AARCH64_PREFETCH => (1..)
            .zip([2, 4, 2, 2])
            .for_each(|(index, limit)| site.argument_is_below(cx, index, memory::PREFETCH, limit)),
        names::AARCH64_RANGE_PREFETCH => {
            (1..=2).for_each(|index| site.argument_is_below(cx, index, memory::PREFETCH, 2))
        }
        names::NVVM_SETMAXNREG_INC_SYNC_ALIGNED_U32 | names::NVVM_SETMAXNREG_DEC_SYNC_ALIGNED_U32 => {
            // Later releases have the bounds in a `range`, which is checked like any other.
            let is_bounded = |count| (24..=256).contains(&count) || cx.has(Feature::ImmargRanges);
            let fits = site.call.constant(0).is_none_or(|count| count.is_multiple_of(8) && is_bounded(count));
            site.argument_is(cx, 0, REGISTER_COUNT, fits, "a multiple of 8 from 24 to 256");
        }
        name if name.starts_with("nvvm.fence.proxy.tensormap_generic.acquire.") && !cx.has(Feature::ImmargRanges) => {
            site.argument_is(cx, 1, TENSOR_MAP, site.call.constant(1).is_none_or(|size| size == 128), "128")
        }
        _ => {}
    }
}
