//! Types as text. Recipes pass types around by their spelling, and this is the little that must be read back from it.

use smol_str::{SmolStr, format_smolstr};

use crate::dialect::Dialect;

/// The outermost layer of a type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape<'a> {
    Integer(u32),
    Float { width: u32, mangled: &'static str },
    Pointer { space: &'a str, pointee: Option<&'a str> },
    Vector { scalable: bool, length: u64, element: &'a str },
    Array { length: u64, element: &'a str },
    Struct { packed: bool, fields: &'a str },
    Other,
}

const FLOATS: [(&str, u32, &str); 7] = [
    ("half", 16, "f16"),
    ("float", 32, "f32"),
    ("double", 64, "f64"),
    ("fp128", 128, "f128"),
    ("bfloat", 16, "bf16"),
    ("x86_fp80", 80, "f80"),
    ("ppc_fp128", 128, "ppcf128"),
];

pub(crate) fn shape(ty: &str) -> Shape<'_> {
    parse(ty).unwrap_or(Shape::Other)
}

fn parse(ty: &str) -> Option<Shape<'_>> {
    let inside = || ty.get(1..ty.len() - 1);
    Some(match ty.as_bytes() {
        [pointee @ .., b'*'] => {
            let pointee = &ty[..pointee.len()];
            let in_space = pointee.strip_suffix(')').and_then(|rest| rest.rsplit_once(" addrspace("));
            let (pointee, space) = in_space.filter(|(_, space)| !space.contains(')')).unwrap_or((pointee, "0"));
            Shape::Pointer { space, pointee: Some(pointee) }
        }
        b"ptr" => Shape::Pointer { space: "0", pointee: None },
        [b'p', b't', .., b')'] => Shape::Pointer { space: inside()?.strip_prefix("tr addrspace(")?, pointee: None },
        [b'i', ..] => Shape::Integer(ty[1..].parse().ok()?),
        [b'{', .., b'}'] => Shape::Struct { packed: false, fields: inside()? },
        [b'<', b'{', .., b'}', b'>'] => Shape::Struct { packed: true, fields: &ty[2..ty.len() - 2] },
        [b'<', .., b'>'] => {
            let scaled = inside()?.strip_prefix("vscale x ");
            let (length, element) = counted(scaled.or(inside())?)?;
            Shape::Vector { scalable: scaled.is_some(), length, element }
        }
        [b'[', .., b']'] => counted(inside()?).map(|(length, element)| Shape::Array { length, element })?,
        _ => FLOATS.iter().find(|float| float.0 == ty).map(|&(_, width, mangled)| Shape::Float { width, mangled })?,
    })
}

/// `4 x i32`
fn counted(text: &str) -> Option<(u64, &str)> {
    let (length, rest) = text.split_at(text.bytes().position(|byte| byte == b' ')?);
    Some((length.parse().ok()?, rest.strip_prefix(" x ")?))
}

/// A vector's element, or the type itself.
pub(crate) fn scalar(ty: &str) -> &str {
    if let Shape::Vector { element, .. } = shape(ty) { element } else { ty }
}

pub(crate) fn scalar_width(ty: &str) -> u32 {
    if let Shape::Integer(width) | Shape::Float { width, .. } = shape(scalar(ty)) { width } else { 64 }
}

/// The number of elements or fields, which is 1 for a scalar.
pub(crate) fn length(ty: &str) -> u64 {
    match shape(ty) {
        Shape::Vector { length, .. } | Shape::Array { length, .. } => length,
        Shape::Struct { fields, .. } => items(fields).count() as u64,
        _ => 1,
    }
}

/// `element`, in a vector like `model` if that is one.
pub(crate) fn like(model: &str, element: &str) -> SmolStr {
    match shape(model) {
        Shape::Vector { element: old, .. } => {
            [&model[..model.len() - old.len() - 1], element, ">"].into_iter().collect()
        }
        _ => element.into(),
    }
}

/// A vector of `length` elements, which is scalable if `model` is.
pub(crate) fn resized(model: &str, length: u64, element: &str) -> SmolStr {
    let scale = if Kind::Scalable.includes(model) { "vscale x " } else { "" };
    format_smolstr!("<{scale}{length} x {element}>")
}

pub(crate) fn pointer(space: u32, pointee: &str, dialect: Dialect) -> SmolStr {
    match (dialect.has_typed_pointers, space) {
        (true, 0) => format_smolstr!("{pointee}*"),
        (true, _) => format_smolstr!("{pointee} addrspace({space})*"),
        (false, 0) => "ptr".into(),
        (false, _) => format_smolstr!("ptr addrspace({space})"),
    }
}

/// A scalar of the same kind as `ty`'s elements with another width.
pub(crate) fn with_width(ty: &str, width: u32) -> SmolStr {
    let float = FLOATS.iter().find(|float| float.1 == width).filter(|_| Kind::Floats.includes(ty));
    float.map_or_else(|| format_smolstr!("i{width}"), |float| float.0.into())
}

/// Writes a type as the suffix of an overloaded intrinsic has it.
pub(crate) fn mangle(ty: &str, out: &mut String) {
    let mut digits = itoa::Buffer::new();
    let (before, parts, after): ([&str; 2], _, _) = match shape(ty) {
        Shape::Integer(_) => ([ty, ""], "", ""),
        Shape::Float { mangled, .. } => ([mangled, ""], "", ""),
        Shape::Pointer { space, pointee } => (["p", space], pointee.unwrap_or(""), ""),
        Shape::Vector { scalable, length, element } => {
            ([if scalable { "nxv" } else { "v" }, digits.format(length)], element, "")
        }
        Shape::Array { length, element } => (["a", digits.format(length)], element, ""),
        Shape::Struct { fields, .. } => (["sl_", ""], fields, "s"),
        Shape::Other if let Some((result, parameters)) = function_parts(ty) => {
            out.push_str("f_");
            mangle(result, out);
            (["", ""], parameters, "f")
        }
        Shape::Other if ty == "void" => (["isVoid", ""], "", ""),
        Shape::Other if ty == "..." => (["vararg", ""], "", ""),
        Shape::Other if let Some(name) = ty.strip_prefix('%') => (["s_", name], "", "s"),
        // LLVM renames an intrinsic whose suffix is wrong, so for the rare types it only has to be distinct.
        Shape::Other => return out.extend(ty.chars().filter(char::is_ascii_alphanumeric)),
    };
    out.extend(before);
    items(parts).for_each(|part| mangle(part, out));
    out.push_str(after);
}

/// The result and the parameters of a function type.
fn function_parts(ty: &str) -> Option<(&str, &str)> {
    let parameters = split_outside_brackets(ty, |byte| byte == b' ').last()?;
    Some((ty.strip_suffix(parameters)?.trim_ascii(), parameters.strip_prefix('(')?.strip_suffix(')')?))
}

/// The position of the first byte outside all brackets that is wanted, or that closes a bracket never opened.
pub(crate) fn find_outside_brackets(text: &str, wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        match byte {
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b')' | b']' | b'}' | b'>' => depth -= 1,
            _ => return depth == 0 && wanted(byte),
        }
        depth < 0
    })
}

/// The pieces between the separators that stand outside all brackets.
pub(crate) fn split_outside_brackets(text: &str, separates: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest?;
        let end = find_outside_brackets(text, &separates);
        rest = end.map(|end| &text[end + 1..]);
        Some(&text[..end.unwrap_or(text.len())])
    })
}

/// The items of a comma-separated list.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    split_outside_brackets(list, |byte| byte == b',').map(str::trim_ascii).filter(|item| !item.is_empty())
}

/// A class of types that a recipe can ask for. A plural takes in vectors of the singular.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Integer,
    Integers,
    Float,
    Floats,
    Pointer,
    Pointers,
    Fixed,
    Scalable,
    Array,
    Struct,
    Packed,
    /// Has a zero: not `void`, `label`, `token` or a target's type.
    Data,
}

impl Kind {
    pub(crate) fn named(name: &str) -> Option<Kind> {
        Some(match name {
            "integer" => Kind::Integer,
            "integers" => Kind::Integers,
            "float" => Kind::Float,
            "floats" => Kind::Floats,
            "pointer" => Kind::Pointer,
            "pointers" => Kind::Pointers,
            "fixed" => Kind::Fixed,
            "scalable" => Kind::Scalable,
            "array" => Kind::Array,
            "struct" => Kind::Struct,
            "packed" => Kind::Packed,
            "data" => Kind::Data,
            _ => return None,
        })
    }

    pub(crate) fn includes(self, ty: &str) -> bool {
        // Guards ask this all the time, and mostly of an integer.
        if let [b'i', .., b'0'..=b'9'] = ty.as_bytes() {
            return matches!(self, Kind::Integer | Kind::Integers | Kind::Data);
        }
        match (self, shape(ty)) {
            (Kind::Integers, Shape::Vector { element, .. }) => Kind::Integer.includes(element),
            (Kind::Floats, Shape::Vector { element, .. }) => Kind::Float.includes(element),
            (Kind::Pointers, Shape::Vector { element, .. }) => Kind::Pointer.includes(element),
            (Kind::Float | Kind::Floats, Shape::Float { .. })
            | (Kind::Pointer | Kind::Pointers, Shape::Pointer { .. })
            | (Kind::Fixed, Shape::Vector { scalable: false, .. })
            | (Kind::Scalable, Shape::Vector { scalable: true, .. })
            | (Kind::Array, Shape::Array { .. })
            | (Kind::Struct, Shape::Struct { packed: false, .. })
            | (Kind::Packed, Shape::Struct { packed: true, .. }) => true,
            (Kind::Data, shape) => shape != Shape::Other || ty.starts_with('%'),
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_outermost_layer() {
        let pointee = Some("void (i8 addrspace(1)*)");
        assert_eq!(shape("void (i8 addrspace(1)*)*"), Shape::Pointer { space: "0", pointee });
        assert_eq!(shape("ptr addrspace(3)"), Shape::Pointer { space: "3", pointee: None });
        assert_eq!(like("<vscale x 2 x ptr>", "i1"), "<vscale x 2 x i1>");
        assert_eq!(length("<{ i8, { i8, i8 } }>"), 2);
        let mut suffix = String::new();
        mangle("<4 x void (float, ...) addrspace(1)*>", &mut suffix);
        assert_eq!(suffix, "v4p1f_isVoidf32varargf");
    }
}
