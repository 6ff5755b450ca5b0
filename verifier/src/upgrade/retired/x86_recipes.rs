//! The longer recipes of x86.

use llvet_ir::Opcode::{self, *};
use llvet_ir::Predicate::{self, Eq, Ne, Sge, Sgt, Sle, Slt, Uge, Ugt, Ule, Ult};
use llvet_ir::{Operand, TypeId};

use super::{Builder, pattern};

/// `llvm.masked.load` or `store`. Its alignment, where that is still an argument, follows the pointer.
fn masked_access(b: &Builder<'_>, name: &str, data: TypeId, mut args: Vec<Operand>, pointer: usize) -> Operand {
    args[pointer] = b.pointer_to(args[pointer], data);
    let slots = [data, args[pointer].ty];
    if b.intrinsic(name, &slots).is_some_and(|(_, own)| own.params.len() > args.len()) {
        args.insert(pointer + 1, b.number(TypeId::I32, 1));
    }
    b.call(name, &slots, &args)
}

pub(super) fn masked_store(b: &Builder<'_>, mask: Operand) -> Operand {
    let [pointer, data] = b.first_args();
    let data = if b.name.contains("storeu") || b.name.ends_with(".ss") { data } else { b.aligned_to_size(data) };
    match b.mask_for(mask, data.ty) {
        Some(mask) => masked_access(b, "masked.store", data.ty, vec![data, pointer, mask], 1),
        None => b.store(data, pointer),
    }
}

pub(super) fn masked_load(b: &Builder<'_>) -> Operand {
    let [pointer, filler, mask] = b.first_args();
    let filler = if b.name.contains("loadu") { filler } else { b.aligned_to_size(filler) };
    match b.mask_for(mask, filler.ty) {
        Some(mask) => masked_access(b, "masked.load", filler.ty, vec![pointer, mask, filler], 0),
        None => b.load(filler.ty, pointer),
    }
}

/// The first of a pair. The second once went through a pointer.
pub(super) fn store_second(b: &Builder<'_>, pair: Operand, pointer: Operand) -> Operand {
    b.store(b.member(pair, 1), pointer);
    b.member(pair, 0)
}

/// The operation in a name such as `avx512.mask.padd.b.128`. On constants, a mask is folded away only where the result
/// equals what fills the other lanes, and that decides whether an instruction is left to be checked.
pub(super) fn operator(b: &Builder<'_>) -> Opcode {
    match b.operation_name().split('.').next().unwrap_or_default() {
        "padd" => Add,
        "psub" => Sub,
        "pmull" => Mul,
        "add" => FAdd,
        "sub" => FSub,
        "mul" => FMul,
        "div" => FDiv,
        "or" | "por" => Or,
        "xor" | "pxor" => Xor,
        _ => And,
    }
}

pub(super) fn as_integers(b: &Builder<'_>, vector: TypeId) -> TypeId {
    b.shaped_like(vector, b.int(b.bits(b.element(vector))))
}

/// The lower 32 bits of each lane, extended as the name says.
pub(super) fn lower_halves(b: &Builder<'_>, vector: Operand) -> Operand {
    if b.name.contains("pmulu") {
        return b.binary(And, vector, b.number(vector.ty, u32::MAX.into()));
    }
    let half = b.number(vector.ty, 32);
    b.binary(AShr, b.binary(Shl, vector, half), half)
}

pub(super) fn with_false(b: &Builder<'_>, name: &str) -> Operand {
    b.call(name, &[b.result], &[b.arg(0), b.zero(TypeId::I1)])
}

/// A funnel shift of the arguments at these places. One amount may stand for all lanes.
pub(super) fn funnel(b: &Builder<'_>, places: [usize; 3]) -> Operand {
    let [high, low, mut amount] = places.map(|index| b.arg(index));
    if amount.ty != b.result {
        amount = b.splat(b.lanes(b.result), b.resize(amount, b.element(b.result)));
    }
    b.call("fshl", &[b.result], &[high, low, amount])
}

/// The name gives the size of the elements, that of the vector, and the form of the amount.
pub(super) fn shift(b: &Builder<'_>) -> Operand {
    let (operation, rest) = b.operation_name().split_at("psll".len());
    let digits = rest.strip_prefix('v').and_then(|rest| rest.split(|it: char| !it.is_ascii_digit()).next());
    let (form, letter, bits) = if let Some(lanes) = digits.and_then(|digits| digits.parse::<u8>().ok()) {
        // Such as `psllv4.si`, with the sizes as GCC spells them.
        let sizes = [(".d", 'q', 64), (".s", 'd', 32), (".h", 'w', 16)];
        let size = sizes.into_iter().find(|size| rest.contains(size.0)).or((lanes == 32).then_some(sizes[2]));
        let Some((_, letter, width)) = size else { return b.lacks("the size of its elements in its name") };
        ("v", letter, u32::from(lanes) * width)
    } else {
        let size = rest.split('.').nth(1).unwrap_or_default();
        let (letter, is_immediate) = (size.chars().next().unwrap_or('?'), size.get(1..2) == Some("i"));
        let bits = [128, 256].into_iter().find(|bits| rest.ends_with(&format!(".{bits}"))).unwrap_or(512);
        let has_lanewise_form = if bits == 512 { letter != 'w' } else { (operation, letter) == ("psra", 'q') };
        let form = match rest.chars().next() {
            first if is_immediate || first == Some('i') => "i",
            Some('v') if has_lanewise_form => "v",
            _ => "",
        };
        (form, letter, bits)
    };
    let family = format!("{{sse2,avx2,avx512}}.{operation}{form}.{letter}{{,.128,.256,.512}}");
    b.masked(b.call(&b.successor(&family, b.vector(bits / 8, TypeId::I8)), &[], &b.first_args::<2>()), 2)
}

/// `ps` for singles or `pd` for doubles, by the letter before what should be `.512`.
fn precision(b: &Builder<'_>) -> &'static str {
    if b.name.bytes().nth_back(4) == Some(b's') { "ps" } else { "pd" }
}

pub(super) fn first_of_each(b: &Builder<'_>) -> [Operand; 3] {
    b.first_args().map(|vector| b.first_lane(vector))
}

pub(super) fn scalar_multiply_add(b: &Builder<'_>) -> Operand {
    let (terms, _) = (first_of_each(b), b.arg(4));
    let name = if b.name.ends_with('d') { "x86.avx512.vfmadd.f64" } else { "x86.avx512.vfmadd.f32" };
    let value = match b.rounding(4) {
        Some(mode) => b.call(name, &[], &[&terms[..], &[mode]].concat()),
        None => b.call_on("fma", &terms),
    };
    let kept = if b.name.contains("mask3") { 2 } else { 0 };
    b.with_first_lane(b.arg(kept), b.blend_scalars(b.arg(3), value, terms[kept]))
}

/// With a rounding mode, it becomes the intrinsic `name` on the widest vectors.
pub(super) fn multiply_add(b: &Builder<'_>, name: &str, rounding: Option<Operand>) -> Operand {
    let terms = b.first_args::<3>();
    let value = match rounding {
        Some(mode) => b.call(&format!("x86.avx512.{name}.{}.512", precision(b)), &[], &[&terms[..], &[mode]].concat()),
        None if name == "vfmaddsub" => interleave(b, b.call_on("fma", &terms), b.call_on("fma", &terms)),
        None => b.call_on("fma", &terms),
    };
    b.blend(b.arg(3), value, b.filler())
}

pub(super) fn into_first_lane(b: &Builder<'_>, conversion: Opcode, value: Operand) -> Operand {
    b.with_first_lane(b.arg(0), b.cast(conversion, value, b.element(b.result)))
}

/// A conversion, under a mask if it has the arguments for one.
pub(super) fn masked_if_more(b: &Builder<'_>, value: Operand) -> Operand {
    if b.args.len() >= 3 { b.masked(value, 1) } else { value }
}

/// Arithmetic on 512 bits, which takes a rounding mode.
pub(super) fn masked_rounded(b: &Builder<'_>, is_single: bool) -> Operand {
    let name = format!("x86.avx512.{}.{}.512", &b.operation_name()[..3], if is_single { "ps" } else { "pd" });
    b.masked(b.call(&name, &[], &[0, 1, 4].map(|index| b.arg(index))), 2)
}

pub(super) fn from_integer(b: &Builder<'_>) -> Opcode {
    if b.name.contains("cvtu") { UIToFP } else { SIToFP }
}

pub(super) fn to_floats(b: &Builder<'_>) -> Operand {
    let whole = b.arg(0);
    let source = if b.lanes(b.result) < b.lanes(whole.ty) { b.first_lanes(whole, 2) } else { whole };
    let value = match b.rounding(3) {
        _ if b.element(whole.ty) == TypeId::FLOAT => b.cast(FPExt, source, b.result),
        Some(mode) => b.call("x86.avx512.sitofp.round", &[b.result, whole.ty], &[source, mode]),
        None => b.cast(from_integer(b), source, b.result),
    };
    masked_if_more(b, value)
}

/// The condition is an argument, or else part of the name. Two of them look at no operand.
pub(super) fn xop_compare(b: &Builder<'_>) -> Operand {
    let conditions = ["lt", "le", "gt", "ge", "eq", "ne", "false", "true"];
    let is_named = |condition: &&str| pattern::matches(&format!("x86.xop.vpcom{condition}*"), b.name.as_bytes());
    let condition =
        if b.args.len() == 3 { Some(b.immediate(2) as u32 as usize) } else { conditions.iter().position(is_named) };
    match condition {
        Some(index @ ..6) => {
            let is_unsigned = ["ub", "uw", "ud", "uq"].iter().any(|end| b.name.ends_with(end));
            let predicates = if is_unsigned { [Ult, Ule, Ugt, Uge, Eq, Ne] } else { [Slt, Sle, Sgt, Sge, Eq, Ne] };
            b.cast(SExt, b.compare(predicates[index], b.arg(0), b.arg(1)), b.result)
        }
        Some(6 | 7) => b.zero(b.result),
        _ => b.lacks("one of the eight conditions"),
    }
}

pub(super) fn equal_or_greater(b: &Builder<'_>) -> Operand {
    b.compare(if b.name.contains("pcmpeq") { Eq } else { Sgt }, b.arg(0), b.arg(1))
}

pub(super) fn masked_compare(b: &Builder<'_>) -> Operand {
    let constant = |truth| b.number(b.vector(b.lanes(b.arg(0).ty), TypeId::I1), truth);
    let compare =
        |signed, unsigned| b.compare(if b.name.contains("ucmp") { unsigned } else { signed }, b.arg(0), b.arg(1));
    let truths = match b.immediate(2) as u32 {
        0 => compare(Eq, Eq),
        1 => compare(Slt, Ult),
        2 => compare(Sle, Ule),
        3 => constant(0),
        4 => compare(Ne, Ne),
        5 => compare(Sge, Uge),
        6 => compare(Sgt, Ugt),
        7 => constant(1),
        _ => b.lacks("a condition below 8"),
    };
    b.to_mask(truths, Some(b.arg_from_end(0)))
}

pub(super) fn against_zero(b: &Builder<'_>, predicate: Predicate, value: Operand) -> Operand {
    b.compare(predicate, value, b.zero(value.ty))
}

/// An intrinsic that now gives a vector of `i1`, and takes no mask.
pub(super) fn test_lanes(b: &Builder<'_>, family: &str) -> Operand {
    b.to_mask(b.call(&b.successor(family, b.arg(0).ty), &[], &b.first_args::<2>()), Some(b.arg(2)))
}

pub(super) fn both_masks(b: &Builder<'_>) -> Operand {
    let [left, right] = b.first_args().map(|mask| b.mask(mask, 16));
    match b.name.split('.').nth(2).unwrap_or_default() {
        "kand" => b.binary(And, left, right),
        "kandn" => b.binary(And, b.not(left), right),
        "kxor" => b.binary(Xor, left, right),
        "kxnor" => b.binary(Xor, b.not(left), right),
        _ => b.binary(Or, left, right),
    }
}

pub(super) fn broadcast(b: &Builder<'_>) -> Operand {
    b.shuffle(b.arg(0), b.arg(0), b.lanes(b.result), 1)
}

/// A shuffle of one vector, by a constant.
pub(super) fn permute(b: &Builder<'_>) -> Operand {
    b.immediate(1);
    // LLVM picks lanes within whole groups of the size that the name stands for.
    let is_of_words = b.name.contains("l.w") || b.name.contains("h.w");
    let lane = b.bits(b.element(b.result));
    b.assume(b.bits(b.result).is_multiple_of(128) && if is_of_words { lane == 16 } else { matches!(lane, 32 | 64) });
    b.maybe_masked(b.first_lanes(b.arg(0), b.lanes(b.result)), 2)
}

pub(super) fn interleave(b: &Builder<'_>, left: Operand, right: Operand) -> Operand {
    let lanes = b.lanes(b.result);
    b.shuffle(left, right, lanes, lanes.saturating_mul(2))
}

/// A shuffle of two vectors, by a constant.
pub(super) fn pick_lanes(b: &Builder<'_>) -> Operand {
    b.immediate(2);
    interleave(b, b.arg(0), b.arg(1))
}

/// The same in pieces of 128 bits. Elements that do not fill such a piece are left out.
pub(super) fn pick_quarters(b: &Builder<'_>) -> Operand {
    b.immediate(2);
    let count = b.bits(b.result) / 128 * (128 / b.bits(b.element(b.result)).max(1));
    b.assume(count > 0);
    b.shuffle(b.arg(0), b.arg(1), count, count.saturating_mul(2))
}

/// A `palignr` past both its sources is zero, whatever the mask.
pub(super) fn align(b: &Builder<'_>) -> Operand {
    let ([high, low], lanes, _) = (b.first_args(), b.lanes(b.arg(0).ty), b.arg(4));
    match (b.immediate(2) as u32, b.name.contains("palignr")) {
        (32.., true) => b.zero(high.ty),
        (_, true) if !lanes.is_multiple_of(16) => b.lacks("a vector of whole 128-bit lanes"),
        (17.., true) => b.masked(b.shuffle(high, b.zero(high.ty), lanes, lanes), 3),
        _ => b.masked(b.shuffle(low, high, lanes, lanes), 3),
    }
}

/// A shift by 16 bytes or more leaves nothing of its operand.
pub(super) fn shift_bytes(b: &Builder<'_>, amount: u32) -> Operand {
    let (source, count) = (b.arg(0), b.lanes(b.arg(0).ty).saturating_mul(8));
    if amount < 16 && !count.is_multiple_of(16) {
        return b.lacks("a vector of whole 128-bit lanes");
    }
    let bytes = b.bitcast(source, b.vector(count, TypeId::I8));
    b.bitcast(if amount < 16 { b.first_lanes(bytes, count) } else { b.zero(bytes.ty) }, source.ty)
}

/// Its factors were vectors of `i32`.
pub(super) fn dot_product(b: &Builder<'_>) -> Operand {
    b.call_recast(&b.name, &b.first_args::<3>(), |index, _| index > 0)
}

pub(super) fn masked_dot_product(b: &Builder<'_>, family: &str) -> Operand {
    let is_old = [1, 2].iter().all(|&index| b.element(b.arg(index).ty) == TypeId::I32);
    let value = b.call_recast(&b.successor(family, b.result), &b.first_args::<3>(), |index, _| index > 0 && is_old);
    b.blend(b.arg(3), value, b.filler())
}

/// Today's form takes the arguments at these places.
pub(super) fn permute_two(b: &Builder<'_>, places: [usize; 3]) -> Operand {
    let value = b.call_sized("avx512.vpermi2var.{ps,pd,d,q,hi,qi}.{128,256,512}", &places.map(|index| b.arg(index)));
    let filler = if b.name.contains("maskz") { b.zero(b.result) } else { b.bitcast(b.arg(1), b.result) };
    b.blend(b.arg(3), value, filler)
}
