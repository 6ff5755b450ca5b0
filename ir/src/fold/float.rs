//! Floating-point constants. The canonical spelling of one that fits in a `double` is as a `double`.

use crate::{ConstantKind, FloatLiteral, FloatType, Module, Operand, TypeId};

/// The lowest step of a `half` is two to the power of this.
const HALF_STEP: i32 = -24;

impl FloatLiteral {
    /// The constant with these bits in memory.
    pub(super) fn from_bits(format: FloatType, bits: u128) -> FloatLiteral {
        // Conversions by the processor would change a signalling NaN.
        let special = |sign: u128, fraction: u128| f64::from_bits((sign << 63 | 0x7ff << 52 | fraction) as u64);
        let (sign, exponent, fraction) = (bits >> 15 & 1, bits >> 10 & 0x1f, bits & 0x3ff);
        FloatLiteral::from(match format {
            FloatType::BFloat => return FloatLiteral::from_bits(FloatType::Float, bits << 16),
            FloatType::Float if bits >> 23 & 0xff == 0xff => special(bits >> 31, (bits & 0x7f_ffff) << 29),
            FloatType::Float => f32::from_bits(bits as u32).into(),
            FloatType::Half if exponent == 0x1f => special(sign, fraction << 42),
            FloatType::Half => {
                let steps = if exponent == 0 { fraction } else { (0x400 | fraction) << (exponent - 1) };
                steps as f64 * 2f64.powi(HALF_STEP) * if sign == 1 { -1.0 } else { 1.0 }
            }
            // It is spelled with its low word first.
            FloatType::Fp128 => return FloatLiteral { format, bits: bits.rotate_left(64) },
            _ => return FloatLiteral { format, bits },
        })
    }

    /// The bits in memory of a canonical constant of this format.
    pub(super) fn to_bits(self, format: FloatType) -> u128 {
        let (value, sign, fraction) = (f64::from_bits(self.bits as u64), self.bits >> 63, self.bits & ((1 << 52) - 1));
        match format {
            FloatType::BFloat => self.to_bits(FloatType::Float) >> 16,
            FloatType::Float if !value.is_finite() => sign << 31 | 0xff << 23 | fraction >> 29,
            FloatType::Float => (value as f32).to_bits().into(),
            FloatType::Half if !value.is_finite() => sign << 15 | 0x1f << 10 | fraction >> 42,
            FloatType::Half => {
                let steps = (value.abs() * 2f64.powi(-HALF_STEP)) as u128;
                let shift = steps.checked_ilog2().unwrap_or(0).saturating_sub(10);
                sign << 15 | ((u128::from(shift) << 10) + (steps >> shift))
            }
            FloatType::Fp128 => self.bits.rotate_left(64),
            _ => self.bits,
        }
    }
}

impl Module {
    /// The value of a float that is spelled as a `double`.
    pub(super) fn as_double(&self, constant: Operand) -> Option<f64> {
        match self.as_constant(constant.value)?.kind {
            ConstantKind::Float(FloatLiteral { format: FloatType::Double, bits }) => Some(f64::from_bits(bits as u64)),
            _ => None,
        }
    }

    /// The float nearest to `value`, in a format no wider than `double`.
    pub(super) fn rounded(&mut self, ty: TypeId, value: f64) -> Option<Operand> {
        let value = match self.float_type(ty)? {
            FloatType::Half => nearest(value, 10, 15),
            FloatType::BFloat => nearest(value, 7, 127),
            FloatType::Float => f64::from(value as f32),
            FloatType::Double => value,
            _ => return None,
        };
        Some(self.constant(ty, ConstantKind::Float(value.into())))
    }
}

/// The number nearest to `value` in the format with this many bits of fraction and this greatest exponent.
fn nearest(value: f64, fraction_bits: i32, greatest: i32) -> f64 {
    if !value.is_finite() {
        return f64::from_bits(value.to_bits() & u64::MAX << (52 - fraction_bits));
    }
    let exponent = ((value.to_bits() >> 52 & 0x7ff) as i32 - 1023).max(1 - greatest);
    let step = 2f64.powi(exponent - fraction_bits);
    let rounded = (value / step).round_ties_even() * step;
    if rounded.abs() < 2f64.powi(greatest + 1) { rounded } else { f64::INFINITY.copysign(value) }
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
