//! The intrinsic functions: how a name finds one, and the signature and attributes that LLVM gives it.

use generated::{FORMS, FUNCTION_ATTRS, PATTERNS, SIGNATURES, VALUE_ATTRS};

use super::AttrKind;
use super::sorted_lines::{self, Row};
use crate::{Version, Versions};

/// What a type in an intrinsic's signature must be.
///
/// An overloaded intrinsic has numbered *slots*, each bound to a type by one pattern whose name starts with
/// `Any`. They are numbered in order of appearance, result first, which is also their order in the name's suffix.
/// A pattern may refer to a slot that is bound further on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypePattern {
    /// `void`
    Void,
    /// An integer of this width.
    Int(u32),
    /// `half`
    Half,
    /// `bfloat`
    BFloat,
    /// `float`
    Float,
    /// `double`
    Double,
    /// `fp128`
    Fp128,
    /// `ppc_fp128`
    PpcFp128,
    /// `token`
    Token,
    /// `metadata`
    Metadata,
    /// `x86_mmx`
    X86Mmx,
    /// `x86_amx`
    X86Amx,
    /// `target("aarch64.svcount")`
    AArch64SvCount,
    /// A pointer into this address space, with its pointee where pointers are typed.
    Pointer(u32, Option<&'static TypePattern>),
    /// A vector of this length.
    Vector(u32, &'static TypePattern),
    /// A scalable vector of this least length.
    ScalableVector(u32, &'static TypePattern),
    /// A literal structure.
    Struct(&'static [TypePattern]),
    /// Any type of a kind, which binds the slot.
    Any(u8, Overload),
    /// A vector of pointers, which binds the first slot. It is as long as the vector in the second slot, and typed
    /// pointers point to that vector's element.
    AnyPointersLike(u8, u8),
    /// A pointer, which binds the first slot. A typed one points to the element of the vector in the second.
    AnyPointerToElementOf(u8, u8),
    /// The slot's type.
    Same(u8),
    /// The slot's integer or vector, with elements twice as wide.
    Extended(u8),
    /// The slot's integer or vector, with elements half as wide.
    Truncated(u8),
    /// The slot's vector, with its length divided by the number.
    Fraction(u8, u8),
    /// The slot's vector, with each element split into this many narrower ones.
    Subdivided(u8, u8),
    /// The element of the slot's vector.
    ElementOf(u8),
    /// The slot's vector, with integer elements of the same width.
    IntegerVectorLike(u8),
    /// The pattern itself if the slot is no vector, or else a vector of it as long as the slot's.
    ShapedLike(u8, &'static TypePattern),
    /// A pointer into any address space. A typed one points to the slot's type.
    PointerTo(u8),
    /// A pointer into any address space. A typed one points to the element of the slot's vector.
    PointerToElementOf(u8),
}

/// The types that may fill a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    /// Any type.
    Any,
    /// An integer or a vector of them.
    Integer,
    /// A floating-point type or a vector of them.
    Float,
    /// A vector.
    Vector,
    /// A pointer.
    Pointer,
}

/// An attribute of an intrinsic's result or parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IntrinsicAttr {
    /// An attribute without an operand. `NoCapture` stands for `captures(none)` in later dialects.
    Flag(AttrKind),
    /// `align N`
    Align(u64),
    /// `dereferenceable(N)`
    Dereferenceable(u64),
    /// From the first number up to but excluding the second.
    Range(i64, i64),
}

/// What an intrinsic may do to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryAccess {
    /// Whether it may read.
    pub reads: bool,
    /// Whether it may write.
    pub writes: bool,
    /// Where it may do so.
    pub reach: Reach,
}

/// The memory that an intrinsic can get at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All of it.
    Anywhere,
    /// What its arguments point to.
    Arguments,
    /// What the module cannot reach.
    Inaccessible,
    /// Both of the last two.
    ArgumentsAndInaccessible,
}

const fn memory(reads: bool, writes: bool, reach: Reach) -> MemoryAccess {
    MemoryAccess { reads, writes, reach }
}

/// Sorted lines: a name, then the start and the length of its rows in `FORMS`.
static NAMES: &str = include_str!("tables/intrinsics.txt");

/// What an intrinsic is like in a run of releases: the first and the last of them, then indices into `SIGNATURES`,
/// `FUNCTION_ATTRS` and `VALUE_ATTRS`.
type Form = (u8, u8, u16, u16, u16);

// The columns of a row of `SIGNATURES`. The last is the first of `COUNT` indices into `PATTERNS`.
const OVERLOADED: usize = 0;
const VARIADIC: usize = 1;
const COUNT: usize = 2;
const RESULT: usize = 3;

mod generated {
    use super::{AttrKind as K, IntrinsicAttr::*, TypePattern::*, *};
    include!("tables/intrinsics.rs");
}

/// An intrinsic function of one dialect.
///
/// ```
/// use llvet_ir::Version;
/// use llvet_ir::facts::{Intrinsic, TypePattern};
///
/// let ctlz = Intrinsic::lookup(b"llvm.ctlz.i32", Version::V22).unwrap();
/// assert_eq!(ctlz.name(), "llvm.ctlz");
/// assert_eq!(ctlz.parameters().last(), Some(&TypePattern::Int(1)));
/// assert!(ctlz.is_immediate(1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Intrinsic {
    name: &'static str,
    signature: u16,
    function_attrs: u16,
    value_attrs: u16,
}

/// The forms that a row of `NAMES` has had, each with its dialects.
fn forms((name, numbers): Row) -> impl Iterator<Item = (Versions, Intrinsic)> {
    let rows =
        numbers.split_once(' ').and_then(|(start, count)| FORMS[start.parse().ok()?..].get(..count.parse().ok()?));
    rows.into_iter().flatten().map(move |&(first, last, signature, function_attrs, value_attrs)| {
        (Versions::of_majors(first.into(), last.into()), Intrinsic { name, signature, function_attrs, value_attrs })
    })
}

impl Intrinsic {
    fn from_row(row: Row, version: Version) -> Option<Intrinsic> {
        forms(row).find(|form| form.0.contains(version)).map(|form| form.1)
    }

    /// The intrinsic that a function of this name is. An overloaded one may have any suffix.
    pub fn lookup(name: &[u8], version: Version) -> Option<Intrinsic> {
        name.strip_prefix(b"llvm.")?;
        // LLVM follows the dotted parts for as long as some intrinsic starts with them and never backs up, so that
        // `llvm.memcpy.i` is not `llvm.memcpy`: it leads to `llvm.memcpy.inline`.
        let shared = |key: &str| key.bytes().zip(name).take_while(|&(one, &other)| one == other).count();
        let nearest = |rows: &mut dyn Iterator<Item = Row>| {
            rows.take_while(|row| shared(row.0) > b"llvm.".len()).find_map(|row| Intrinsic::from_row(row, version))
        };
        let (mut before, mut after) = sorted_lines::around(NAMES, name);
        let neighbours = match nearest(&mut after) {
            Some(exact) if exact.name.as_bytes() == name => return Some(exact),
            next => [nearest(&mut before), next].into_iter().flatten(),
        };
        let reach = neighbours.clone().map(|near| shared(near.name)).max()?;
        let followed =
            &name[..(b"llvm.".len()..=reach).rfind(|&end| name.get(end).is_none_or(|&next| next == b'.'))?];
        let nearby = neighbours.into_iter().find(|near| near.name.as_bytes() == followed);
        let found = nearby.or_else(|| nearest(&mut sorted_lines::around(NAMES, followed).1))?;
        let suffix = name.strip_prefix(found.name.as_bytes())?;
        (suffix.is_empty() || suffix[0] == b'.' && found.is_overloaded()).then_some(found)
    }

    /// Every intrinsic of `version`, sorted by name.
    pub fn all(version: Version) -> impl Iterator<Item = Intrinsic> {
        NAMES.lines().filter_map(move |line| Intrinsic::from_row(line.split_once(' ')?, version))
    }

    /// Every form that an intrinsic has had, with its dialects: sorted by name, then oldest first.
    pub fn history() -> impl Iterator<Item = (Versions, Intrinsic)> {
        NAMES.lines().filter_map(|line| line.split_once(' ')).flat_map(forms)
    }

    /// Its name without a suffix, such as `llvm.memcpy`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its name without `llvm.`, such as `memcpy`.
    pub fn short_name(self) -> &'static str {
        &self.name["llvm.".len()..]
    }

    fn signature(self) -> &'static [u16] {
        &SIGNATURES[usize::from(self.signature)..]
    }

    /// Whether its signature has slots, whose types its full name spells out.
    pub fn is_overloaded(self) -> bool {
        self.signature()[OVERLOADED] == 1
    }

    /// Whether it takes further arguments after its parameters.
    pub fn is_variadic(self) -> bool {
        self.signature()[VARIADIC] == 1
    }

    /// What its result must be.
    pub fn result(self) -> &'static TypePattern {
        &PATTERNS[usize::from(self.signature()[RESULT])]
    }

    /// What each parameter must be.
    pub fn parameters(self) -> impl ExactSizeIterator<Item = &'static TypePattern> + Clone {
        let row = self.signature();
        row[RESULT + 1..RESULT + usize::from(row[COUNT])].iter().map(|&pattern| &PATTERNS[usize::from(pattern)])
    }

    /// What it may do to memory.
    pub fn memory(self) -> MemoryAccess {
        FUNCTION_ATTRS[usize::from(self.function_attrs)].0
    }

    /// The function's attributes, other than those on memory.
    pub fn function_attrs(self) -> &'static [AttrKind] {
        FUNCTION_ATTRS[usize::from(self.function_attrs)].1
    }

    /// The attributes of its result.
    pub fn result_attrs(self) -> impl Iterator<Item = IntrinsicAttr> {
        self.value_attrs(0)
    }

    /// The attributes of a parameter, counted from 0.
    pub fn parameter_attrs(self, index: usize) -> impl Iterator<Item = IntrinsicAttr> {
        self.value_attrs(index + 1)
    }

    /// Whether a parameter, counted from 0, is `immarg`.
    pub fn is_immediate(self, index: usize) -> bool {
        self.parameter_attrs(index).any(|attr| attr == IntrinsicAttr::Flag(AttrKind::ImmArg))
    }

    fn value_attrs(self, position: usize) -> impl Iterator<Item = IntrinsicAttr> {
        let rows = VALUE_ATTRS[usize::from(self.value_attrs)];
        rows.iter().filter(move |row| usize::from(row.0) == position).map(|row| row.1)
    }
}
