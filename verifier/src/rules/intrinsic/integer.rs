//! Integer intrinsics.

use llvet_ir::facts::names;

use super::Site;
use crate::context::Context;

rules! {
    BYTE_SWAP "intrinsic.bswap": "`llvm.bswap` takes an even number of bytes.";
    SCALE "intrinsic.fixed-point-scale": "The scale of a fixed-point operation fits in its operands.";
    THREE_WAY "intrinsic.three-way-compare" with ThreeWayCompareCheck:
        "`llvm.ucmp` and `llvm.scmp` give two bits or more for each lane of their operands.";
}

pub(super) fn check(cx: &Context<'_>, site: &Site<'_>) {
    let bits = cx.scalar_bits(site.result);
    match site.name {
        names::BSWAP => site.needs(cx, BYTE_SWAP, bits.is_multiple_of(16), "an even number of bytes"),
        names::SMUL_FIX | names::SMUL_FIX_SAT | names::SDIV_FIX | names::SDIV_FIX_SAT => {
            site.argument_is_below(cx, 2, SCALE, bits)
        }
        names::UMUL_FIX | names::UMUL_FIX_SAT | names::UDIV_FIX | names::UDIV_FIX_SAT => {
            site.argument_is_below(cx, 2, SCALE, bits + 1)
        }
        names::UCMP | names::SCMP => {
            site.converts(cx, THREE_WAY, bits >= 2, "three outcomes need two bits");
            site.converts(
                cx,
                THREE_WAY,
                cx.lanes(site.args[0].ty) == cx.lanes(site.result),
                "they differ in their lanes",
            );
        }
        _ => {}
    }
}
