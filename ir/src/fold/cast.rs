//! Casts of constants.

use crate::Opcode::{self, *};
use crate::{ConstantKind, FloatLiteral, FloatType, Integer, Module, Operand, Type, TypeId, Version};

impl Module {
    pub(super) fn fold_cast(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Option<Operand> {
        let is_undef = self.is_undef(source.value);
        if is_undef && !self.is_poison(source.value) && matches!(opcode, ZExt | SExt | UIToFP | SIToFP) {
            return Some(self.zero(ty));
        }
        let has_zero = opcode != AddrSpaceCast && !matches!(ty, TypeId::X86_AMX | TypeId::X86_MMX);
        if is_undef || source.ty == ty || has_zero && self.is_zero(source.value) {
            return self.retyped(source, ty);
        }
        if let Some((single, original)) = self.one_cast_for_two(opcode, source, ty) {
            return self.fold_cast(single, original, ty).or_else(|| Some(self.expression(single, &[original], ty)));
        }
        if self.lanes(ty).is_some() && self.lanes(ty) == self.lanes(source.ty) {
            let element = self.scalar_type(ty);
            return self.vector_from(ty, |this, lane| {
                let scalar = this.element(source, lane)?;
                this.fold_cast(opcode, scalar, element)
            });
        }
        match self.as_int(source.value).cloned() {
            Some(int) => self.cast_integer(opcode, int, self.int_width(source.ty)?, ty),
            None => self.cast_float(opcode, source, ty),
        }
    }

    /// The cast that does what `second` does to the result of another, and the operand of that other.
    fn one_cast_for_two(&self, second: Opcode, middle: Operand, ty: TypeId) -> Option<(Opcode, Operand)> {
        let first = self.as_expr(middle.value).filter(|first| first.opcode.is_cast())?;
        let original = *first.operands.first()?;
        let [from, between, to] = [original.ty, middle.ty, ty].map(|ty| self.int_width(ty));
        // LLVM 14 takes every pointer to have 64 bits.
        let is_old = self.version() == Version::V14;
        let single = match (first.opcode, second) {
            (BitCast, BitCast) | (AddrSpaceCast, AddrSpaceCast) | (Trunc, Trunc) | (ZExt, ZExt) | (SExt, SExt) => {
                second
            }
            (PtrToInt, Trunc) | (ZExt, SExt) => first.opcode,
            (ZExt | SExt, Trunc) if from < to => first.opcode,
            (ZExt | SExt, Trunc) | (ZExt, IntToPtr) => second,
            (PtrToInt, IntToPtr) if is_old && between >= Some(64) && original.ty == ty => BitCast,
            (IntToPtr, PtrToInt) if is_old && from <= Some(64) && from == to => BitCast,
            _ => return None,
        };
        Some((single, original))
    }

    fn cast_integer(&mut self, opcode: Opcode, int: Integer, bits: u32, ty: TypeId) -> Option<Operand> {
        match (opcode, &self[ty]) {
            (Trunc | SExt, _) => Some(self.wide_int(ty, int)),
            (ZExt, _) => Some(self.wide_int(ty, int.unsigned(bits))),
            (SIToFP, _) => self.rounded(ty, int.to_i64()? as f64),
            (UIToFP, _) => self.rounded(ty, int.unsigned(bits).to_u64()? as f64),
            (BitCast, Type::Float(FloatType::Float)) => self.rounded(ty, f32::from_bits(int.to_i64()? as u32).into()),
            (BitCast, &Type::Float(format)) => {
                let bits = int.unsigned(format.bits()).to_u64()?.into();
                Some(self.constant(ty, ConstantKind::Float(FloatLiteral { format, bits })))
            }
            _ => None,
        }
    }

    fn cast_float(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Option<Operand> {
        let ConstantKind::Float(literal) = self.as_constant(source.value)?.kind else { return None };
        let Some(bits) = self.int_width(ty) else {
            return self.rounded(ty, self.as_double(source).filter(|_| matches!(opcode, FPTrunc | FPExt))?);
        };
        let whole = match opcode {
            BitCast if bits == 32 => (self.as_double(source)? as f32).to_bits().into(),
            BitCast => literal.bits as i128,
            _ => {
                let (value, span) = (self.as_double(source)?.trunc(), (1u128 << bits.min(127)) as f64);
                let range = if opcode == FPToSI { -span / 2.0..span / 2.0 } else { 0.0..span };
                if !range.contains(&value) {
                    return Some(self.constant(ty, ConstantKind::Poison));
                }
                value as i128
            }
        };
        Some(self.wide_int(ty, Integer::from(whole)))
    }

    /// The value of a float that is spelled as a `double`.
    pub(super) fn as_double(&self, constant: Operand) -> Option<f64> {
        match self.as_constant(constant.value)?.kind {
            ConstantKind::Float(FloatLiteral { format: FloatType::Double, bits }) => Some(f64::from_bits(bits as u64)),
            _ => None,
        }
    }

    /// The `float` or `double` nearest to `value`.
    pub(super) fn rounded(&mut self, ty: TypeId, value: f64) -> Option<Operand> {
        let value = match ty {
            TypeId::FLOAT => f64::from(value as f32),
            TypeId::DOUBLE => value,
            _ => return None,
        };
        Some(self.constant(ty, ConstantKind::Float(value.into())))
    }
}
