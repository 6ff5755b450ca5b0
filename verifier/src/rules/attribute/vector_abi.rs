//! Names of the form `_ZGV<isa><mask><lanes><parameters>_<scalar name>(<vector name>)`.

use std::str::FromStr;

use llvet_ir::{Feature, Signature, Type, TypeId};

use crate::context::Context;

/// Whether `name` is well formed, and describes a variant of a function with this signature.
pub(super) fn is_variant_of(cx: &Context<'_>, name: &[u8], signature: &Signature) -> bool {
    parse(cx, name).is_some_and(|variant| {
        let lanes_are_known = !variant.is_scalable || lanes_follow_from_types(cx, &variant.vectorized, signature);
        !variant.vectorized.is_empty() && variant.vectorized.len() == signature.params.len() && lanes_are_known
    })
}

struct Variant {
    is_scalable: bool,
    /// For each parameter, whether it becomes a vector.
    vectorized: Vec<bool>,
}

fn parse(cx: &Context<'_>, name: &[u8]) -> Option<Variant> {
    let mut rest = name.strip_prefix(b"_ZGV")?;
    let isa = if eat(&mut rest, b"_LLVM_") { None } else { Some(*rest.split_off_first()?) };
    (eat(&mut rest, b"M") || eat(&mut rest, b"N")).then_some(())?;
    let is_scalable = eat(&mut rest, b"x");
    let can_scale = isa == Some(b's') || isa == Some(b'r') && cx.has(Feature::MoreScalableVariants);
    (if is_scalable { can_scale } else { number::<u32>(&mut rest)? > 0 }).then_some(())?;
    let mut vectorized = Vec::new();
    while !eat(&mut rest, b"_") {
        let kind = *rest.split_off_first()?;
        match kind {
            b'v' | b'u' => {}
            b'l' | b'R' | b'L' | b'U' if eat(&mut rest, b"s") => _ = number::<i32>(&mut rest)?,
            b'l' | b'R' | b'L' | b'U' => {
                eat(&mut rest, b"n");
                _ = number::<i64>(&mut rest).is_some() || number::<u64>(&mut rest).is_some();
            }
            _ => return None,
        }
        if eat(&mut rest, b"a") {
            number::<u64>(&mut rest).filter(|alignment| alignment.is_power_of_two())?;
        }
        vectorized.push(kind == b'v');
    }
    let names_fit = match memchr::memchr(b'(', rest) {
        Some(open) => open > 0 && rest.len() > open + 2 && rest.ends_with(b")"),
        // LLVM's own variants must name the vector function.
        None => !rest.is_empty() && isa.is_some(),
    };
    names_fit.then_some(Variant { is_scalable, vectorized })
}

fn eat(text: &mut &[u8], prefix: &[u8]) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

/// Takes a number, unless it does not fit.
fn number<T: FromStr>(text: &mut &[u8]) -> Option<T> {
    let sign = usize::from(text.starts_with(b"-"));
    let (digits, rest) = text.split_at(sign + text[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count());
    let number = str::from_utf8(digits).ok()?.parse().ok()?;
    *text = rest;
    Some(number)
}

/// A scalable variant gets its lanes from its widest element, so there must be one, and all must be of usual widths.
fn lanes_follow_from_types(cx: &Context<'_>, vectorized: &[bool], signature: &Signature) -> bool {
    let results = match &cx[signature.result] {
        Type::Void => &[][..],
        Type::Struct { fields, packed: false } if cx.has(Feature::MoreScalableVariants) => fields,
        _ => std::slice::from_ref(&signature.result),
    };
    let params = signature.params.iter().zip(vectorized).filter(|(_, vectorized)| **vectorized).map(|(param, _)| param);
    let elements: Vec<TypeId> = params.chain(results).copied().collect();
    let is_usual =
        |&ty: &TypeId| cx.is_pointer(ty) || !cx.is_vector(ty) && matches!(cx.scalar_bits(ty), 8 | 16 | 32 | 64);
    !elements.is_empty() && elements.iter().all(is_usual)
}
