//! Spelling out the signature of an intrinsic for a message, with a letter for each overloaded type.

use llvet_ir::facts::{Intrinsic, Overload, TypePattern};

/// Such as ``expected `T (T, i1)`, where T is an integer or a vector of them``.
pub(crate) fn expected(intrinsic: Intrinsic) -> String {
    let mut legend = Vec::new();
    let result = spell(intrinsic.result(), &mut legend);
    let mut parameters: Vec<String> = intrinsic.parameters().map(|pattern| spell(pattern, &mut legend)).collect();
    parameters.extend(intrinsic.is_variadic().then(|| "...".to_owned()));
    let joint = if legend.is_empty() { "" } else { ", where " };
    format!("expected `{result} ({})`{joint}{}", parameters.join(", "), legend.join(", and "))
}

fn letter(slot: u8) -> char {
    char::from(b'A' + (b'T' - b'A' + slot) % 26)
}

/// Adds to `legend` the meaning of each letter that the pattern binds.
fn spell(pattern: &TypePattern, legend: &mut Vec<String>) -> String {
    use TypePattern::*;
    let space = |space| if space == 0 { String::new() } else { format!(" addrspace({space})") };
    match *pattern {
        Void => "void".into(),
        Int(bits) => format!("i{bits}"),
        Half => "half".into(),
        BFloat => "bfloat".into(),
        Float => "float".into(),
        Double => "double".into(),
        Fp128 => "fp128".into(),
        PpcFp128 => "ppc_fp128".into(),
        Token => "token".into(),
        Metadata => "metadata".into(),
        X86Mmx => "x86_mmx".into(),
        X86Amx => "x86_amx".into(),
        AArch64SvCount => "target(\"aarch64.svcount\")".into(),
        Pointer(number, None) => format!("ptr{}", space(number)),
        Pointer(number, Some(pointee)) => format!("{}{}*", spell(pointee, legend), space(number)),
        Vector(length, element) => format!("<{length} x {}>", spell(element, legend)),
        ScalableVector(length, element) => format!("<vscale x {length} x {}>", spell(element, legend)),
        Struct(fields) => {
            format!("{{ {} }}", fields.iter().map(|field| spell(field, legend)).collect::<Vec<_>>().join(", "))
        }
        Any(slot, overload) => {
            let meaning = match overload {
                Overload::Any => "any type",
                Overload::Integer => "an integer or a vector of them",
                Overload::Float => "a floating-point type or a vector of them",
                Overload::Vector => "a vector",
                Overload::Pointer => "a pointer",
            };
            legend.push(format!("{} is {meaning}", letter(slot)));
            letter(slot).into()
        }
        AnyPointersLike(slot, like) => {
            legend.push(format!("{} is a vector of pointers as long as {}", letter(slot), letter(like)));
            letter(slot).into()
        }
        AnyPointerToElementOf(slot, like) => {
            legend.push(format!("{} is a pointer to the element of {}", letter(slot), letter(like)));
            letter(slot).into()
        }
        Same(slot) => letter(slot).into(),
        Extended(slot) => format!("{} at twice the width", letter(slot)),
        Truncated(slot) => format!("{} at half the width", letter(slot)),
        Fraction(slot, parts) => format!("{} at 1/{parts} the length", letter(slot)),
        Subdivided(slot, parts) => format!("{} with each element split in {parts}", letter(slot)),
        ElementOf(slot) => format!("element of {}", letter(slot)),
        IntegerVectorLike(slot) => format!("{} as integers", letter(slot)),
        ShapedLike(slot, element) => format!("{} for each lane of {}", spell(element, legend), letter(slot)),
        PointerTo(slot) => format!("{}*", letter(slot)),
        PointerToElementOf(slot) => format!("pointer to element of {}", letter(slot)),
    }
}
