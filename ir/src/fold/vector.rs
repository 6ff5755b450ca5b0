//! Taking constant vectors apart and putting them together.

use crate::{Brackets, ConstantKind, Expr, Lanes, Module, Opcode, Operand, Type, TypeId, Version};

/// Vectors longer than this are never taken apart.
const MAX_LANES: u32 = 1024;

impl Module {
    pub(super) fn extract(&mut self, vector: Operand, index: Operand) -> Option<Operand> {
        let ty = self.scalar_type(vector.ty);
        if self.is_undef(vector.value) && !self.is_undef(index.value) {
            return self.retyped(vector, ty);
        }
        let Some(lane) = self.lane_index(vector, index)? else { return Some(self.constant(ty, ConstantKind::Poison)) };
        let Some(address) = self.as_expr(vector.value).filter(|expr| expr.opcode == Opcode::GetElementPtr) else {
            return self.element(vector, lane);
        };
        // One lane of a vector of addresses is the address made from that lane of each operand.
        let mut address: Expr = address.clone();
        for operand in address.operands.iter_mut() {
            if self.lanes(operand.ty).is_some() {
                *operand = stacker::maybe_grow(64 << 10, 1 << 20, || self.lane(*operand, lane));
            }
        }
        let address = self.constant(ty, ConstantKind::Expr(address.into()));
        Some(self.fold(address))
    }

    pub(super) fn insert(&mut self, vector: Operand, element: Operand, index: Operand) -> Option<Operand> {
        if self.is_zero(vector.value) && self.is_zero(element.value) && !self.is_undef(index.value) && self.is_recent()
        {
            return Some(vector);
        }
        match self.lane_index(vector, index)? {
            Some(lane) => {
                self.vector_from(vector.ty, |this, i| Some(if i == lane { element } else { this.lane(vector, i) }))
            }
            None => Some(self.constant(vector.ty, ConstantKind::Poison)),
        }
    }

    pub(super) fn shuffle(&mut self, [left, right, mask]: [Operand; 3], ty: TypeId) -> Option<Operand> {
        let picks_nothing = |this: &Module, mask: Operand| {
            let choices = this.as_constant(mask.value).map_or(&[][..], |mask| mask.kind.operands());
            this.is_undef(mask.value) || !choices.is_empty() && choices.iter().all(|it| this.is_undef(it.value))
        };
        if picks_nothing(self, mask) {
            return Some(self.constant(ty, if self.is_recent() { ConstantKind::Poison } else { ConstantKind::Undef }));
        }
        let (count, element) = (self.lanes(left.ty)?.count, self.scalar_type(ty));
        self.vector_from(ty, |this, lane| {
            let choice = this.element(mask, lane)?;
            Some(match this.as_unsigned(choice.value).map(|choice| choice as u32) {
                Some(choice) if choice < count => this.lane(left, choice),
                Some(choice) => this.lane(right, choice - count),
                None => this.constant(element, ConstantKind::Undef),
            })
        })
    }

    /// A lane of any vector: where it cannot be folded, as an `extractelement`.
    pub(super) fn lane(&mut self, vector: Operand, lane: u32) -> Operand {
        let (index, ty) = (self.int(TypeId::I32, lane.into()), self.scalar_type(vector.ty));
        self.extract(vector, index).unwrap_or_else(|| self.expression(Opcode::ExtractElement, &[vector, index], ty))
    }

    /// The lane that a constant index picks, or `Some(None)` if it picks none.
    fn lane_index(&self, vector: Operand, index: Operand) -> Option<Option<u32>> {
        if self.is_undef(index.value) {
            return Some(None);
        }
        let (lanes, index) = (self.lanes(vector.ty)?, self.as_unsigned(index.value)?);
        if index < lanes.count.into() { Some(Some(index as u32)) } else { (!lanes.scalable).then_some(None) }
    }

    pub(super) fn vector_from(
        &mut self,
        ty: TypeId,
        mut lane: impl FnMut(&mut Module, u32) -> Option<Operand>,
    ) -> Option<Operand> {
        let Lanes { count: count @ ..=MAX_LANES, scalable: false } = self.lanes(ty)? else { return None };
        if let Type::Target { .. } = self[self.scalar_type(ty)] {
            return None;
        }
        let elements = (0..count).map(|index| lane(self, index)).collect::<Option<_>>()?;
        let vector = self.constant(ty, ConstantKind::Aggregate(Brackets::Vector, elements));
        Some(self.fold(vector))
    }

    pub(super) fn is_recent(&self) -> bool {
        self.version() >= Version::V22
    }
}
