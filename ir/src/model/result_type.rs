//! The result types that are not written, but follow from an operation's operands.

use super::{ConstantKind, Module, Opcode, Operand, Type, TypeId};

impl Module {
    /// The result type of an operation whose operands alone decide it; `void` for one with no result.
    pub(crate) fn implied_type(&mut self, opcode: Opcode, operands: &[Operand]) -> Option<TypeId> {
        use Opcode::*;
        let ty = |index: usize| operands.get(index).map(|operand| operand.ty);
        Some(match opcode {
            FNeg | Freeze | InsertElement | InsertValue => ty(0)?,
            _ if opcode.is_binary() => ty(0)?,
            Select | AtomicRmw => ty(1)?,
            ICmp | FCmp => self.with_lanes(TypeId::I1, self.lanes(ty(0)?)),
            CmpXchg => self.intern_type(Type::Struct { fields: [ty(1)?, TypeId::I1].into(), packed: false }),
            ExtractElement => self.lanes(ty(0)?).map(|_| self.scalar_type(operands[0].ty))?,
            ShuffleVector => self.with_lanes(self.scalar_type(ty(0)?), Some(self.lanes(ty(2)?)?)),
            CatchSwitch | CatchPad | CleanupPad => TypeId::TOKEN,
            _ => TypeId::VOID,
        })
    }

    /// The type that the indices of an `extractvalue` or `insertvalue` lead to.
    pub(crate) fn extracted_type(&self, aggregate: TypeId, indices: &[u32]) -> Option<TypeId> {
        indices.iter().try_fold(aggregate, |ty, &index| self.member_type(ty, index))
    }

    /// The type that one index of a `getelementptr`, other than the first, leads to from `ty`.
    #[doc(hidden)]
    pub fn gep_step(&self, ty: TypeId, index: Operand) -> Option<TypeId> {
        if let Type::Array { element, .. } | Type::Vector { element, .. } = self[ty] {
            return Some(element);
        }
        let scalar = self.as_splat(index.value).unwrap_or(index).value;
        let is_zero = self.as_constant(scalar)?.kind == ConstantKind::Zero;
        let field = if is_zero { 0 } else { self.as_unsigned(scalar)? };
        self.struct_fields(ty)?.get(usize::try_from(field).ok()?).copied()
    }

    /// The result type of a `getelementptr` into `source`, given its base and indices.
    pub(crate) fn gep_type(&mut self, source: TypeId, operands: &[Operand]) -> Option<TypeId> {
        let address_space = self.address_space(self.scalar_type(operands.first()?.ty))?;
        let mut element = source;
        if self.has_typed_pointers() {
            element = operands.iter().skip(2).try_fold(source, |ty, &index| self.gep_step(ty, index))?;
        }
        let pointer = self.pointer_type(element, address_space);
        let lanes = operands.iter().find_map(|operand| self.lanes(operand.ty));
        Some(self.with_lanes(pointer, lanes))
    }
}
