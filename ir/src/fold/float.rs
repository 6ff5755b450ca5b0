//! Floating-point constants. The canonical spelling of one that fits in a `double` is as a `double`.

use std::cmp::Ordering;

use num_bigint::BigInt;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status, ppc::DoubleDouble};

use crate::Opcode::{self, *};
use crate::{ConstantKind, FloatLiteral, FloatType, Integer, Module, Operand, TypeId};

/// Evaluates `$body` with `$name` as the type that does arithmetic in `$format`.
macro_rules! in_format {
    ($format:expr, $name:ident => $body:expr) => {
        in_format!($format, $name => $body; Half Half, BFloat BFloat, Float Single, Double Double,
            X86Fp80 X87DoubleExtended, Fp128 Quad, PpcFp128 DoubleDouble)
    };
    ($format:expr, $name:ident => $body:expr; $($variant:ident $ty:ident),*) => {
        match $format {
            $(FloatType::$variant => {
                type $name = $ty;
                $body
            })*
        }
    };
}

/// The bits of the fraction of a `double`.
const FRACTION_BITS: u32 = 52;

impl FloatLiteral {
    /// The constant with these bits in memory.
    pub(crate) fn from_bits(format: FloatType, bits: u128) -> FloatLiteral {
        let bits = match format {
            FloatType::Half => widened::<Half>(bits),
            FloatType::BFloat => widened::<BFloat>(bits),
            FloatType::Float => widened::<Single>(bits),
            // These are spelled with their low word first.
            FloatType::Fp128 | FloatType::PpcFp128 => return FloatLiteral { format, bits: bits.rotate_left(64) },
            _ => return FloatLiteral { format, bits },
        };
        FloatLiteral { format: FloatType::Double, bits }
    }

    /// The bits in memory of a canonical constant of this format.
    pub(crate) fn to_bits(self, format: FloatType) -> u128 {
        match format {
            FloatType::Half => narrowed::<Half>(self.bits),
            FloatType::BFloat => narrowed::<BFloat>(self.bits),
            FloatType::Float => narrowed::<Single>(self.bits),
            FloatType::Fp128 | FloatType::PpcFp128 => self.bits.rotate_left(64),
            _ => self.bits,
        }
    }
}

/// The same number as a `double`. A NaN keeps its payload, which a conversion would make quiet.
fn widened<F: FloatConvert<Double>>(bits: u128) -> u128 {
    let (value, spare) = (F::from_bits(bits), FRACTION_BITS + 1 - F::PRECISION as u32);
    let converted = value.convert(&mut false).value.to_bits();
    if value.is_nan() { with_fraction(converted, bits << spare, FRACTION_BITS) } else { converted }
}

fn with_fraction(number: u128, fraction: u128, width: u32) -> u128 {
    let mask = (1 << width) - 1;
    (number & !mask) | (fraction & mask)
}

/// The inverse of `widened`.
fn narrowed<F: Float>(bits: u128) -> u128
where
    Double: FloatConvert<F>,
{
    let (value, kept) = (Double::from_bits(bits), F::PRECISION as u32 - 1);
    let converted = value.convert(&mut false).value.to_bits();
    if value.is_nan() { with_fraction(converted, bits >> (FRACTION_BITS - kept), kept) } else { converted }
}

/// The number in the widest format, through which every conversion goes.
fn as_quad(format: FloatType, bits: u128) -> Quad {
    let exact = |bits| Double::from_bits(bits).convert(&mut false).value;
    match format {
        FloatType::Fp128 => Quad::from_bits(bits),
        FloatType::X86Fp80 => X87DoubleExtended::from_bits(bits).convert(&mut false).value,
        FloatType::PpcFp128 if bits >> 64 != 0 => (exact(bits % (1 << 64)) + exact(bits >> 64)).value,
        FloatType::PpcFp128 => exact(bits),
        _ => exact(FloatLiteral::from_bits(format, bits).bits),
    }
}

/// The bits of the number in `format` that is nearest to `value`.
fn nearest(format: FloatType, value: Quad) -> u128 {
    fn converted<F: Float>(value: Quad) -> u128
    where
        Quad: FloatConvert<F>,
    {
        value.convert(&mut false).value.to_bits()
    }
    match format {
        FloatType::Half => converted::<Half>(value),
        FloatType::BFloat => converted::<BFloat>(value),
        FloatType::Float => converted::<Single>(value),
        FloatType::Double => converted::<Double>(value),
        FloatType::X86Fp80 => converted::<X87DoubleExtended>(value),
        FloatType::Fp128 => value.to_bits(),
        FloatType::PpcFp128 => {
            let high = converted::<Double>(value);
            let rest = (value - as_quad(FloatType::Double, high)).value;
            high | if rest.is_finite_non_zero() { converted::<Double>(rest) << 64 } else { 0 }
        }
    }
}

fn arithmetic<F: Float>(opcode: Opcode, sides: [u128; 2]) -> u128 {
    let [left, right] = sides.map(F::from_bits);
    let result = match opcode {
        FNeg => return (-left).to_bits(),
        FAdd => left + right,
        FSub => left - right,
        FMul => left * right,
        FDiv => left / right,
        _ => left.c_fmod(right),
    };
    result.value.to_bits()
}

impl Module {
    /// The format and the bits in memory of a float that is a number, and not an expression.
    pub(super) fn float_bits(&self, constant: Operand) -> Option<(FloatType, u128)> {
        let ConstantKind::Float(literal) = self.as_constant(constant.value)?.kind else { return None };
        self.float_type(constant.ty).map(|format| (format, literal.to_bits(format)))
    }

    pub(super) fn float_from_bits(&mut self, ty: TypeId, bits: u128) -> Option<Operand> {
        Some(self.constant(ty, ConstantKind::Float(FloatLiteral::from_bits(self.float_type(ty)?, bits))))
    }

    /// The float of type `ty` that is nearest to `value`.
    pub(super) fn rounded(&mut self, ty: TypeId, value: f64) -> Option<Operand> {
        self.float_from_bits(ty, nearest(self.float_type(ty)?, as_quad(FloatType::Double, value.to_bits().into())))
    }

    pub(super) fn resize_float(&mut self, source: Operand, ty: TypeId) -> Option<Operand> {
        let (format, bits) = self.float_bits(source)?;
        self.float_from_bits(ty, nearest(self.float_type(ty)?, as_quad(format, bits)))
    }

    /// Arithmetic on two numbers of one type. A negation ignores the second.
    pub(super) fn float_operation(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let ((format, one), (_, other)) =
            (self.float_bits(left)?, self.float_bits(right).filter(|_| left.ty == right.ty)?);
        let compute = |opcode, left| in_format!(format, F => arithmetic::<F>(opcode, [left, other]));
        // LLVM turns the sign of the lower half even if that is zero, and subtracts by adding to the negation.
        let signs = 1 << 63 | 1 << 127;
        let bits = match (opcode, format) {
            (FNeg, FloatType::PpcFp128) => one ^ signs,
            (FSub, FloatType::PpcFp128) => compute(FAdd, one ^ signs) ^ signs,
            _ => compute(opcode, one),
        };
        self.float_from_bits(left.ty, bits)
    }

    /// For two numbers, their order if they have one.
    pub(super) fn float_order(&self, left: Operand, right: Operand) -> Option<Option<Ordering>> {
        let [left, right] =
            [self.float_bits(left)?, self.float_bits(right)?].map(|(format, bits)| as_quad(format, bits));
        Some(left.partial_cmp(&right))
    }

    pub(super) fn integer_to_float(&mut self, integer: &Integer, ty: TypeId) -> Option<Operand> {
        // The bits that are dropped here can only break a tie.
        let magnitude = integer.to_big().into_parts().1;
        let dropped = magnitude.bits().saturating_sub(128);
        let is_inexact = magnitude.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let kept = u128::try_from(magnitude >> dropped).ok()? | u128::from(is_inexact);
        let bits = in_format!(self.float_type(ty)?, F => {
            let value = F::from_u128(kept).value.scalbn(dropped as i32);
            if integer.is_negative() { -value } else { value }.to_bits()
        });
        self.float_from_bits(ty, bits)
    }

    /// The whole part of a number, or poison if that is out of range.
    pub(super) fn float_to_integer(&mut self, source: Operand, ty: TypeId, is_signed: bool) -> Option<Operand> {
        let ((format, bits), width) = (self.float_bits(source)?, self.int_width(ty)?);
        let value = as_quad(format, bits);
        let dropped = if value.is_finite_non_zero() { (value.ilogb() - 120).max(0) } else { 0 };
        let kept = value.scalbn(-dropped).to_i128_r(128, Round::TowardZero, &mut false);
        let whole = Integer::from_big(BigInt::from(kept.value) << dropped);
        let wrapped = whole.clone().wrap(width);
        let fits = !kept.status.contains(Status::INVALID_OP)
            && whole == if is_signed { wrapped.clone() } else { wrapped.unsigned(width) };
        Some(self.constant(ty, if fits { ConstantKind::Int(wrapped) } else { ConstantKind::Poison }))
    }
}

#[test]
fn every_short_float_keeps_its_bits() {
    for format in [FloatType::Half, FloatType::BFloat] {
        for bits in 0..=0xffff {
            assert_eq!(FloatLiteral::from_bits(format, bits).to_bits(format), bits, "{format:?}");
        }
    }
    assert_eq!(FloatLiteral::from_bits(FloatType::Half, 0xc100), FloatLiteral::from(-2.5));
}
