//! The constants block, and the constants that have no operands.

use super::Reader;
use super::operands::{Operands, wide};
use super::types::Written;
use super::values::State;
use crate::bitcode::codes::{block, constant};
use crate::bitcode::encodings::decode_signed;
use crate::bitcode::error::{Result, assume, malformed, require, unchecked};
use crate::{Brackets, ConstantKind, Feature, FloatLiteral, FloatType, InlineAsm, Lanes, Operand, Type, TypeId};

impl Reader<'_> {
    pub(super) fn constants_block(&mut self) -> Result<()> {
        self.types.has_implied_entry = self.has(Feature::ImpliedTypeEntries);
        let (first, mut ty, mut written) = (self.values.len(), TypeId::I32, Written::Unknown);
        let read = |this: &mut Self, code, record: &mut Vec<u64>| {
            if code == constant::SETTYPE {
                require(record.first() <= Some(&u32::MAX.into()), "the number of a type has more than 32 bits")?;
                (ty, written) = this.next_type(&mut Operands(record))?;
                return require(ty != TypeId::VOID, "a constant cannot be `void`");
            }
            let state = match this.defer(code, ty, Operands(record))? {
                Some(index) => State::Deferred(index),
                None => State::Ready(this.plain_constant(code, (ty, written), Operands(record))?),
            };
            this.values.slots.push((state, written));
            Ok(())
        };
        self.records_then(block::CONSTANTS, read, |this| {
            this.values.check_constants_were_not_awaited()?;
            let built_at_once = if this.has(Feature::LazyConstants) { 0..0 } else { first..this.values.len() };
            built_at_once.into_iter().try_for_each(|id| this.constant(id).map(drop))
        })
    }

    fn plain_constant(
        &mut self,
        code: u32,
        (ty, written): (TypeId, Written),
        mut rest: Operands<'_>,
    ) -> Result<Operand> {
        let scalar = if self.has(Feature::VectorLiterals) { self.module.scalar_type(ty) } else { ty };
        let literal = match code {
            constant::NULL => {
                let problem = "this type has no null value";
                require(!matches!(self.module[ty], Type::Function(_) | Type::Label), problem)?;
                return assume(ty != TypeId::METADATA, problem).map(|()| self.module.zero(ty));
            }
            constant::INTEGER | constant::WIDE_INTEGER => {
                let bits =
                    self.module.int_width(scalar).ok_or_else(|| malformed("an integer needs an integer type"))?;
                let (words, low) = (rest.0, decode_signed(rest.next()?));
                // One word is extended with zeros.
                match code == constant::INTEGER && bits <= 64 {
                    true => self.module.int(scalar, low),
                    false => self
                        .module
                        .wide_int(scalar, wide(if code == constant::INTEGER { &words[..1] } else { words }, bits)),
                }
            }
            constant::FLOAT if let Some(format) = self.module.float_type(scalar) => {
                let (first, second) = (u128::from(rest.next()?), u128::from(rest.optional().unwrap_or(0)));
                let bits =
                    if format == FloatType::X86Fp80 { first << 16 | second & 0xffff } else { second << 64 | first };
                self.float(scalar, format, bits)
            }
            constant::STRING | constant::CSTRING | constant::DATA => return self.sequence(code, ty, rest.0),
            constant::INLINEASM => {
                let signature = self.next_type(&mut rest)?.0;
                return self.inline_asm(signature, rest);
            }
            constant::INLINEASM_OLD | constant::INLINEASM_OLD2 | constant::INLINEASM_OLD3 => {
                let signature = self.pointee(written)?.0;
                assume(self.module.signature(signature).is_some(), "inline assembly needs a function type")?;
                return self.inline_asm(signature, rest);
            }
            constant::FLOAT if rest.is_empty() => return Err(malformed("the record has too few operands")),
            // LLVM takes what it does not know for one of these.
            constant::POISON
            | constant::FLOAT
            | constant::AGGREGATE
            | constant::UNOP
            | constant::BINOP
            | constant::CAST => {
                return Ok(self.module.constant(ty, ConstantKind::Poison));
            }
            _ => return Ok(self.module.constant(ty, ConstantKind::Undef)),
        };
        Ok(if scalar == ty { literal } else { self.module.constant(ty, ConstantKind::Splat(literal)) })
    }

    fn float(&mut self, ty: TypeId, format: FloatType, bits: u128) -> Operand {
        let bits = bits & u128::MAX >> (128 - format.bits());
        self.module.constant(ty, ConstantKind::Float(FloatLiteral::from_bits(format, bits)))
    }

    /// An array or a vector of plain numbers. Its length is that of the record, whatever its type says.
    fn sequence(&mut self, code: u32, ty: TypeId, numbers: &[u64]) -> Result<Operand> {
        require(!numbers.is_empty(), "the record has too few operands")?;
        let (element, brackets) = match self.module[ty] {
            _ if code != constant::DATA => (TypeId::I8, Brackets::Array),
            Type::Array { element, .. } => (element, Brackets::Array),
            Type::Vector { element, .. } => (element, Brackets::Vector),
            _ => return Err(unchecked(malformed("a list of numbers needs an array type or a vector type"))),
        };
        let len = numbers.len() as u64 + u64::from(code == constant::CSTRING);
        let ty = self.module.intern_type(match brackets {
            Brackets::Vector => Type::Vector { element, lanes: Lanes::fixed(len as u32) },
            _ => Type::Array { element, len },
        });
        let elements = match self.module[element] {
            Type::Int(8) if brackets == Brackets::Array => {
                let bytes: Vec<u8> = numbers.iter().map(|&byte| byte as u8).chain([0]).take(len as usize).collect();
                let bytes = self.module.symbol(bytes);
                return Ok(self.module.constant(ty, ConstantKind::Bytes(bytes)));
            }
            Type::Int(8 | 16 | 32 | 64) => numbers.iter().map(|&int| self.module.int(element, int as i64)).collect(),
            Type::Float(format) if format.bits() <= 64 => {
                numbers.iter().map(|&bits| self.float(element, format, bits.into())).collect()
            }
            _ => return Err(malformed("a list of numbers cannot have elements of this type")),
        };
        Ok(self.module.constant(ty, ConstantKind::Aggregate(brackets, elements)))
    }

    fn inline_asm(&mut self, signature: TypeId, mut operands: Operands<'_>) -> Result<Operand> {
        require(self.module.signature(signature).is_some(), "inline assembly needs a function type")?;
        let flags = operands.next()?;
        let (text, constraints) = (self.string(operands.counted()?), self.string(operands.counted()?));
        let [side_effect, align_stack, intel_dialect, unwind] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let asm = InlineAsm { text, constraints, side_effect, align_stack, intel_dialect, unwind };
        let ty = self.module.pointer_type(signature, 0);
        Ok(self.module.constant(ty, ConstantKind::InlineAsm(asm)))
    }
}
