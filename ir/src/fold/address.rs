//! Constant addresses: `getelementptr` and `ptrauth`.

use crate::{ConstantKind, Expr, ExprDetail, Feature, Flags, InRange, Module, Operand, TypeId};

impl Module {
    pub(super) fn fold_address(&mut self, expr: &Expr, ty: TypeId) -> Option<Operand> {
        let (&[base, ref indices @ ..], ExprDetail::Gep(source, in_range)) = (&*expr.operands, &expr.detail) else {
            return None;
        };
        if indices.is_empty() {
            return Some(base);
        }
        if self.is_undef(base.value) {
            let is_poison = self.has(Feature::FoldsInboundsUndefToPoison) && expr.flags.contains(Flags::INBOUNDS);
            return if is_poison { Some(self.constant(ty, ConstantKind::Poison)) } else { self.retyped(base, ty) };
        }
        let drops_range =
            if self.is_zero(base.value) { Feature::FoldsInrangeNull } else { Feature::FoldsInrangeZeroIndices };
        if (in_range.is_none() || self.has(drops_range))
            && indices.iter().all(|index| self.is_zero(index.value) || self.is_undef(index.value))
        {
            match self.retyped(base, ty) {
                None if base.ty == self.scalar_type(ty) => return Some(self.splat(ty, base)),
                None => {}
                same => return same,
            }
        }
        if self.has(Feature::FoldsNestedAddresses)
            && let Some(respelled) = self.respell_address(expr)
        {
            return Some(self.folded_expr(respelled, ty));
        }
        let (mut expr, source) = (expr.clone(), *source);
        self.respell_indices(&mut expr.operands[1..], source, ty)?;
        if expr.flags.contains(Flags::INBOUNDS) {
            expr.flags.remove(Flags::NUSW);
        }
        if let ExprDetail::Gep(_, Some(InRange::Offsets(start, end))) = &mut expr.detail
            && [&*start, &*end].iter().any(|bound| bound.significant_bits() >= 8)
        {
            let bits = self.layout().ok()?.index_width(self.address_space(self.scalar_type(ty))?);
            [start, end].into_iter().for_each(|bound| *bound = bound.clone().wrap(bits));
        }
        Some(self.constant(ty, ConstantKind::Expr(expr.into())))
    }

    /// The index of a field is a scalar, and in a vector of addresses any other is a vector.
    fn respell_indices(&mut self, indices: &mut [Operand], source: TypeId, ty: TypeId) -> Option<()> {
        let Some(lanes) = self.lanes(ty) else { return Some(()) };
        let mut indexed = None;
        for index in indices {
            let next = indexed.map_or(Some(source), |indexed| self.gep_step(indexed, *index))?;
            let picks_field = indexed.replace(next).is_some_and(|indexed| self.struct_fields(indexed).is_some());
            match (picks_field, self.lanes(index.ty)) {
                (true, Some(_)) => *index = self.uniform_element(*index)?,
                (false, None) => {
                    let vector = self.with_lanes(index.ty, Some(lanes));
                    *index = self.splat(vector, *index);
                }
                _ => {}
            }
        }
        Some(())
    }

    /// A `ptrauth` without the operands at its end that are as they would be if left out.
    pub(super) fn without_defaults(&mut self, operands: &[Operand], ty: TypeId) -> Operand {
        let is_default =
            |operand: &Operand| self.is_zero(operand.value) && matches!(operand.ty, TypeId::I64 | TypeId::PTR);
        let defaults = operands.iter().skip(2).rev().take_while(|operand| is_default(operand)).count();
        self.constant(ty, ConstantKind::PtrAuth(operands[..operands.len() - defaults].into()))
    }
}
