//! The intrinsics of particular targets.

use llvet_ir::Version;
use llvet_ir::facts::AttrKind;

use super::{Site, amdgpu, memory};
use crate::context::Context;

rules! {
    ELEMENT_TYPE "intrinsic.elementtype":
        "An exclusive access or a preserved index says what its pointer points to, with `elementtype`.";
    REGISTER_COUNT "nvvm.setmaxnreg" since V22: "The register count of `setmaxnreg` is a multiple of 8.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let has_element_type = |index| {
        site.argument_is(
            cx,
            index,
            ELEMENT_TYPE,
            site.call.argument_has(index, AttrKind::ElementType),
            "given an `elementtype`",
        );
    };
    match site.name {
        "preserve.array.access.index" | "preserve.struct.access.index" => has_element_type(0),
        _ if !cx.since(Version::V22) => {}
        "aarch64.ldaxr" | "aarch64.ldxr" | "arm.ldaex" | "arm.ldrex" => has_element_type(0),
        "aarch64.stlxr" | "aarch64.stxr" | "arm.stlex" | "arm.strex" => has_element_type(1),
        "aarch64.prefetch" => (1..)
            .zip([2, 4, 2, 2])
            .for_each(|(index, limit)| site.argument_is_below(cx, index, memory::PREFETCH, limit)),
        "aarch64.range.prefetch" => (1..=2).for_each(|index| site.argument_is_below(cx, index, memory::PREFETCH, 2)),
        "nvvm.setmaxnreg.inc.sync.aligned.u32" | "nvvm.setmaxnreg.dec.sync.aligned.u32" => {
            site.argument_is(
                cx,
                0,
                REGISTER_COUNT,
                site.call.constant(0).is_none_or(|count| count.is_multiple_of(8)),
                "a multiple of 8",
            );
        }
        name if let Some(name) = name.strip_prefix("amdgcn.") => amdgpu::check(cx, site, name),
        _ => {}
    }
}
