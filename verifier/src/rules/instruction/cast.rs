//! Casts.

use std::cmp::Ordering;

use llvet_ir::{Lanes, Opcode, Operand, TypeId};

use crate::analysis::Class;
use crate::context::Context;

rules! {
    CLASSES "cast.classes": "A cast converts between the classes of type that its opcode names.";
    LANES "cast.lanes": "A cast keeps the number of lanes.";
    WIDTH "cast.width": "A truncation gives a narrower type, and an extension a wider one.";
    BITCAST "cast.bitcast":
        "`bitcast` keeps the size, and turns pointers only into pointers of the same address space.";
    ADDRESS_SPACE "cast.address-space": "`addrspacecast` changes the address space.";
    ADDRESS_WIDTH "cast.address-width" with Ptrtoaddr: "`ptrtoaddr` gives an integer as wide as an address.";
}

/// What a cast other than `bitcast` takes and gives, and how the width of its result compares if that matters.
pub(crate) fn shape(opcode: Opcode) -> Option<(Class, Class, Option<Ordering>)> {
    use {Class::*, Opcode::*};
    Some(match opcode {
        Trunc => (Int, Int, Some(Ordering::Less)),
        ZExt | SExt => (Int, Int, Some(Ordering::Greater)),
        FPTrunc => (Float, Float, Some(Ordering::Less)),
        FPExt => (Float, Float, Some(Ordering::Greater)),
        FPToUI | FPToSI => (Float, Int, None),
        UIToFP | SIToFP => (Int, Float, None),
        PtrToInt | PtrToAddr => (Pointer, Int, None),
        IntToPtr => (Int, Pointer, None),
        AddrSpaceCast => (Pointer, Pointer, None),
        _ => return None,
    })
}

pub(super) fn check(cx: &Context<'_>, opcode: Opcode, source: Operand, to: TypeId) {
    let (from, place) = (source.ty, opcode.keyword());
    let Some((takes, gives, width)) = shape(opcode) else { return bitcast(cx, from, to) };
    let fits = cx.holds(from, takes) && cx.holds(to, gives);
    if !fits {
        return fail!(cx, CLASSES @ place,
            "{} turns {} into {}, not {} into {}", opcode, takes.plural(), gives.plural(), from, to);
    }
    ensure!(cx, cx.lanes(from) == cx.lanes(to), LANES @ place, "{} and {} differ in their lanes", from, to);
    if let Some(width) = width.filter(|&width| cx.scalar_bits(to).cmp(&cx.scalar_bits(from)) != width) {
        let wanted = if width.is_lt() { "narrower" } else { "wider" };
        fail!(cx, WIDTH @ place, "{} of {} must give a type {wanted} than {}, and {} is not", opcode, source, from, to);
    }
    let [space, new_space] = [from, to].map(|ty| cx.address_space(cx.scalar_type(ty)));
    if opcode == Opcode::AddrSpaceCast {
        ensure!(cx, space != new_space, ADDRESS_SPACE @ place, "{} and {} are in the same address space", from, to);
    }
}

pub(crate) fn gives_address_width(cx: &Context<'_>, from: TypeId, to: TypeId) {
    if let Some(space) = cx.address_space(cx.scalar_type(from)).filter(|_| cx.holds(to, Class::Int)) {
        let bits = cx.facts.layout.index_width(space);
        ensure!(cx, cx.scalar_bits(to) == bits.into(), ADDRESS_WIDTH @ "ptrtoaddr",
            "the address of a {} is an `i{bits}`, not {}", from, to);
    }
}

pub(crate) fn bitcast(cx: &Context<'_>, from: TypeId, to: TypeId) {
    let is_simple = |ty| cx.is_first_class(ty) && !cx.is_aggregate(ty);
    let lanes = |ty| cx.lanes(ty).unwrap_or(Lanes::fixed(1));
    let problem = match [from, to].map(|ty| cx.address_space(cx.scalar_type(ty))) {
        _ if !is_simple(from) || !is_simple(to) => "it takes no array, struct or function",
        [None, None] if cx.primitive_bits(from) != cx.primitive_bits(to) => "they differ in size",
        [None, Some(_)] => "that is a job for `inttoptr`",
        [Some(_), None] => "that is a job for `ptrtoint`",
        [Some(old), Some(new)] if old != new => "that is a job for `addrspacecast`",
        [Some(_), Some(_)] if lanes(from) != lanes(to) => "they differ in their lanes",
        _ => return,
    };
    fail!(cx, BITCAST @ "bitcast", "`bitcast` cannot turn {} into {}: {problem}", from, to);
}
