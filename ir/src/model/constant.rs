//! Constants. Each pairs the type written with the literal written, whether or not they suit each other.

use super::ids::ConstantId;
use super::{BlockId, Flags, FloatType, GlobalId, Integer, Module, Opcode, Operand, Predicate, Symbol, TypeId, Value};

/// A constant other than the address of a global.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    /// The type written before it. A cast's is the type after `to`.
    pub ty: TypeId,
    /// The literal or expression.
    pub kind: ConstantKind,
}

/// How a constant is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConstantKind {
    /// An integer, wrapped to the signed range of its type: `i1 true` is -1.
    Int(Integer),
    /// A floating-point literal.
    Float(FloatLiteral),
    /// `null`
    Null,
    /// `none`
    None,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// `zeroinitializer`
    Zero,
    /// `c"..."`
    Bytes(Symbol),
    /// Elements between brackets.
    Aggregate(Brackets, Box<[Operand]>),
    /// `splat (T v)`
    Splat(Operand),
    /// `blockaddress(@function, %block)`
    BlockAddress(GlobalId, BlockId),
    /// `dso_local_equivalent @function`
    DsoLocalEquivalent(GlobalId),
    /// `no_cfi @function`
    NoCfi(GlobalId),
    /// `ptrauth (pointer, key, discriminator, address, deactivation symbol)`, of which the last three are optional.
    PtrAuth(Box<[Operand]>),
    /// A constant expression.
    Expr(Box<Expr>),
    /// `asm "text", "constraints"`. Its type is that of a pointer to the function that it is called as.
    InlineAsm(InlineAsm),
}

/// The brackets around the elements of an aggregate constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Brackets {
    /// `[ ]`
    Array,
    /// `< >`
    Vector,
    /// `{ }`
    Struct,
    /// `<{ }>`
    PackedStruct,
}

/// The bits of a floating-point literal, in the format that its spelling gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FloatLiteral {
    /// `Double` for a decimal or a plain `0x` literal, whatever its type; else what `0xH`, `0xR`, `0xK`, `0xL` or
    /// `0xM` says.
    pub format: FloatType,
    /// The hexadecimal digits, as one number.
    pub bits: u128,
}

impl From<f64> for FloatLiteral {
    fn from(value: f64) -> FloatLiteral {
        FloatLiteral { format: FloatType::Double, bits: value.to_bits().into() }
    }
}

/// An operation on constants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Expr {
    /// The operation.
    pub opcode: Opcode,
    /// `nuw`, `inbounds` and their kin.
    pub flags: Flags,
    /// The operands, in the order written.
    pub operands: Box<[Operand]>,
    /// What else the operation takes.
    pub detail: ExprDetail,
}

impl Expr {
    /// An expression with no flags and no detail.
    pub fn new(opcode: Opcode, operands: &[Operand]) -> Expr {
        Expr { opcode, flags: Flags::empty(), operands: operands.into(), detail: ExprDetail::None }
    }
}

/// What a constant expression takes besides operands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ExprDetail {
    /// Nothing.
    None,
    /// For `icmp` and `fcmp`.
    Predicate(Predicate),
    /// For `getelementptr`: the type indexed, and the `inrange` marker.
    Gep(TypeId, Option<InRange>),
    /// For `extractvalue` and `insertvalue`.
    Indices(Box<[u32]>),
}

/// The `inrange` marker of a constant `getelementptr`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InRange {
    /// `inrange(start, end)`
    Offsets(Integer, Integer),
    /// In LLVM 14, `inrange` before the operand at this position.
    Operand(u32),
}

/// Inline assembly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct InlineAsm {
    /// The assembly.
    pub text: Symbol,
    /// The constraint string.
    pub constraints: Symbol,
    /// `sideeffect`
    pub side_effect: bool,
    /// `alignstack`
    pub align_stack: bool,
    /// `inteldialect`
    pub intel_dialect: bool,
    /// `unwind`
    pub unwind: bool,
}

impl InlineAsm {
    /// Assembly with none of the flags.
    pub fn new(text: Symbol, constraints: Symbol) -> InlineAsm {
        InlineAsm { text, constraints, side_effect: false, align_stack: false, intel_dialect: false, unwind: false }
    }
}

impl ConstantKind {
    /// The constants written inside this one.
    pub fn operands(&self) -> &[Operand] {
        match self {
            ConstantKind::Aggregate(_, operands) | ConstantKind::PtrAuth(operands) => operands,
            ConstantKind::Splat(operand) => std::slice::from_ref(operand),
            ConstantKind::Expr(expr) => &expr.operands,
            _ => &[],
        }
    }

    /// The constants written inside this one, to change them.
    pub fn operands_mut(&mut self) -> &mut [Operand] {
        match self {
            ConstantKind::Aggregate(_, operands) | ConstantKind::PtrAuth(operands) => operands,
            ConstantKind::Splat(operand) => std::slice::from_mut(operand),
            ConstantKind::Expr(expr) => &mut expr.operands,
            _ => &mut [],
        }
    }

    /// The global that a `blockaddress`, `dso_local_equivalent` or `no_cfi` names.
    pub fn named_global(&self) -> Option<GlobalId> {
        match *self {
            ConstantKind::BlockAddress(id, _) | ConstantKind::DsoLocalEquivalent(id) | ConstantKind::NoCfi(id) => {
                Some(id)
            }
            _ => None,
        }
    }
}

impl Module {
    /// A use of the constant `kind` of type `ty`.
    #[inline]
    pub fn constant(&mut self, ty: TypeId, kind: ConstantKind) -> Operand {
        Operand { ty, value: Value::Constant(self.constants.intern(Constant { ty, kind })) }
    }

    /// A use of an integer constant, wrapped to the width of `ty`.
    pub fn int(&mut self, ty: TypeId, value: i64) -> Operand {
        self.wide_int(ty, value.into())
    }

    /// Like [`Module::int`], for a value of any size.
    #[inline]
    pub fn wide_int(&mut self, ty: TypeId, value: Integer) -> Operand {
        let value = match self.int_width(ty) {
            Some(bits) => value.wrap(bits),
            None => value,
        };
        self.constant(ty, ConstantKind::Int(value))
    }

    /// Every constant interned so far. The operands of a constant come before it.
    pub fn constant_ids(&self) -> impl ExactSizeIterator<Item = ConstantId> + use<> {
        (0..self.constants.len() as u32).map(ConstantId)
    }

    /// The signed value of an integer constant.
    #[inline]
    pub fn as_int(&self, value: Value) -> Option<&Integer> {
        if let ConstantKind::Int(int) = &self.as_constant(value)?.kind { Some(int) } else { None }
    }

    /// The unsigned value of an integer constant, or `u64::MAX` if it is larger than that.
    pub fn as_unsigned(&self, value: Value) -> Option<u64> {
        let int = self.as_int(value)?;
        let bits = self.int_width(self.type_of(value))?;
        Some(int.unsigned(bits.min(128)).to_u64().unwrap_or(u64::MAX))
    }

    /// The low 64 bits of an integer constant, which in many places are all that LLVM reads.
    #[doc(hidden)]
    pub fn low_word(&self, value: Value) -> Option<u64> {
        let bits = self.int_width(self.type_of(value))?.min(64);
        self.as_int(value)?.clone().wrap(bits).unsigned(bits).to_u64()
    }

    /// The constant expression that `value` is.
    pub fn as_expr(&self, value: Value) -> Option<&Expr> {
        if let ConstantKind::Expr(expr) = &self.as_constant(value)?.kind { Some(expr) } else { None }
    }

    /// The inline assembly that `value` is.
    pub fn as_inline_asm(&self, value: Value) -> Option<&InlineAsm> {
        if let ConstantKind::InlineAsm(asm) = &self.as_constant(value)?.kind { Some(asm) } else { None }
    }

    /// The element that fills a constant vector, if it is written out and all lanes are equal.
    pub(crate) fn as_splat(&self, value: Value) -> Option<Operand> {
        match &self.as_constant(value)?.kind {
            ConstantKind::Splat(element) => Some(*element),
            ConstantKind::Aggregate(Brackets::Vector, elements) => {
                elements.first().copied().filter(|first| elements.iter().all(|element| element == first))
            }
            _ => None,
        }
    }
}
