//! Taking constant vectors apart and putting them together. The canonical form of a vector whose lanes are all equal
//! is a splat, so that none of them is ever spelled out.

use crate::{Brackets, ConstantKind, Expr, Feature, Lanes, Module, Opcode, Operand, Type, TypeId};

/// A longer vector is taken apart only if the text has a vector of that length in full, or out of `SPARE_LANES`.
pub(super) const MAX_LANES: u32 = 1024;

impl Module {
    pub(super) fn splat(&mut self, ty: TypeId, element: Operand) -> Operand {
        let splat = self.constant(ty, ConstantKind::Splat(element));
        self.fold(splat)
    }

    /// An integer, or a vector with it in each lane.
    pub(super) fn in_each_lane(&mut self, ty: TypeId, number: i64) -> Operand {
        let element = self.int(self.scalar_type(ty), number);
        if element.ty == ty { element } else { self.splat(ty, element) }
    }

    /// The element that LLVM knows to be in every lane.
    pub(super) fn uniform_element(&mut self, vector: Operand) -> Option<Operand> {
        let is_scalable = self.lanes(vector.ty)?.scalable;
        match &self.as_constant(vector.value)?.kind {
            ConstantKind::Splat(element) => Some(*element),
            ConstantKind::Undef if is_scalable => None,
            ConstantKind::Expr(_) => self.spread_element(vector).map(|(element, _)| element),
            _ => self.retyped(vector, self.scalar_type(vector.ty)),
        }
    }

    /// For the long way to write a scalable splat: its element, and whether it is just as LLVM spells a splat.
    fn spread_element(&self, vector: Operand) -> Option<(Operand, bool)> {
        let operands = |of: Operand, opcode| {
            <[Operand; 3]>::try_from(&*self.as_expr(of.value).filter(|expr| expr.opcode == opcode)?.operands).ok()
        };
        let [single, unused, mask] = operands(vector, Opcode::ShuffleVector)?;
        let [blank, element, index] = operands(single, Opcode::InsertElement)?;
        let is_spread = [unused, blank].iter().all(|it| self.is_undef(it.value))
            && [mask, index].iter().all(|it| self.is_zero(it.value));
        let index_type = if self.has(Feature::WideSplatIndex) { TypeId::I64 } else { TypeId::I32 };
        let is_usual =
            self.is_poison(blank.value) && blank == unused && blank.ty == vector.ty && index.ty == index_type;
        is_spread.then_some((element, is_usual))
    }

    /// The vector of type `ty` in which each lane is made from that lane of each of the `vectors`.
    pub(super) fn map_lanes<const N: usize>(
        &mut self,
        ty: TypeId,
        vectors: [Operand; N],
        make: impl Fn(&mut Module, [Operand; N]) -> Operand,
    ) -> Option<Operand> {
        let uniform = vectors.map(|vector| self.uniform_element(vector));
        if !uniform.contains(&None) {
            let element = make(self, std::array::from_fn(|index| uniform[index].unwrap_or(vectors[index])));
            return Some(self.splat(ty, element));
        }
        self.vector_from(ty, &vectors, |this, lane| {
            let lanes = vectors.map(|vector| this.lane(vector, lane));
            make(this, lanes)
        })
    }

    pub(super) fn extract(&mut self, vector: Operand, index: Operand) -> Option<Operand> {
        let (lanes, ty) = (self.lanes(vector.ty)?, self.scalar_type(vector.ty));
        if self.is_undef(vector.value) && !self.is_undef(index.value) {
            return self.retyped(vector, ty);
        }
        if self.picks_no_lane(lanes, index)? {
            return Some(self.constant(ty, ConstantKind::Poison));
        }
        let exact = |index: Operand| Some(self.as_int(index.value)?.unsigned(self.int_width(index.ty)?));
        match self.as_expr(vector.value).map(|expr| (expr, &*expr.operands)) {
            // One lane of a vector of addresses is the address made from that lane of each operand.
            Some((address, _)) if address.opcode == Opcode::GetElementPtr => {
                let mut address: Expr = address.clone();
                for operand in address.operands.iter_mut() {
                    if self.lanes(operand.ty).is_some() {
                        *operand = self.element_at(*operand, index);
                    }
                }
                let address = self.constant(ty, ConstantKind::Expr(address.into()));
                Some(self.fold(address))
            }
            Some((expr, &[rest, element, place])) if expr.opcode == Opcode::InsertElement && exact(place).is_some() => {
                Some(if exact(place) == exact(index) { element } else { self.element_at(rest, index) })
            }
            _ => {
                // LLVM looks into a vector of zeros with 32 bits of the index.
                let kept = if self.is_zero(vector.value) { u32::MAX.into() } else { u64::MAX };
                let lane = exact(index)?.to_u64().map(|lane| lane & kept).filter(|&lane| lane < lanes.count.into())?;
                self.element(vector, lane as u32).or_else(|| self.uniform_element(vector))
            }
        }
    }

    pub(super) fn insert(&mut self, vector: Operand, element: Operand, index: Operand) -> Option<Operand> {
        let lanes = self.lanes(vector.ty)?;
        let changes_nothing = self.is_zero(vector.value) && self.is_zero(element.value) && !self.is_undef(index.value);
        if changes_nothing && self.has(Feature::FoldsZeroInsertion) {
            return Some(vector);
        }
        if self.picks_no_lane(lanes, index)? {
            return Some(self.constant(vector.ty, ConstantKind::Poison));
        }
        if !lanes.scalable && self.uniform_element(vector) == Some(element) {
            return Some(vector);
        }
        let place = self.as_unsigned(index.value)?;
        self.vector_from(
            vector.ty,
            &[vector],
            |this, lane| {
                if u64::from(lane) == place { element } else { this.lane(vector, lane) }
            },
        )
    }

    pub(super) fn shuffle(&mut self, [left, right, mask]: [Operand; 3], ty: TypeId) -> Option<Operand> {
        let choices = self.as_constant(mask.value)?.kind.operands();
        if self.is_undef(mask.value) || !choices.is_empty() && choices.iter().all(|it| self.is_undef(it.value)) {
            let is_poison = self.has(Feature::FoldsUndefMaskToPoison);
            return Some(self.constant(ty, if is_poison { ConstantKind::Poison } else { ConstantKind::Undef }));
        }
        let Lanes { count, scalable } = self.lanes(left.ty)?;
        if scalable {
            let first = self.lane(left, 0);
            if self.is_zero(first.value) || self.is_undef(first.value) && self.has(Feature::FoldsUndefSplats) {
                return Some(self.splat(ty, first));
            }
            let written = self.expression(Opcode::ShuffleVector, &[left, right, mask], ty);
            let (element, _) = self.spread_element(written).filter(|&(_, is_usual)| is_usual)?;
            return Some(self.constant(ty, ConstantKind::Splat(element)));
        }
        self.map_lanes(ty, [mask], |this, [choice]| match this.as_unsigned(choice.value).map(|choice| choice as u32) {
            Some(choice) if choice < count => this.lane(left, choice),
            Some(choice) => this.lane(right, choice - count),
            None => this.constant(this.scalar_type(ty), ConstantKind::Undef),
        })
    }

    fn lane(&mut self, vector: Operand, lane: u32) -> Operand {
        let index = self.int(TypeId::I32, lane.into());
        self.element_at(vector, index)
    }

    /// A lane of any vector: where it cannot be folded, as an `extractelement`.
    fn element_at(&mut self, vector: Operand, index: Operand) -> Operand {
        self.folded(Opcode::ExtractElement, &[vector, index], self.scalar_type(vector.ty))
    }

    /// Whether an index is sure to be out of range. Nothing is known of one that is no number.
    fn picks_no_lane(&self, lanes: Lanes, index: Operand) -> Option<bool> {
        Some(self.is_undef(index.value) || self.as_unsigned(index.value)? >= lanes.count.into() && !lanes.scalable)
    }

    /// A fixed vector that is made from the `sources`, lane by lane.
    fn vector_from(
        &mut self,
        ty: TypeId,
        sources: &[Operand],
        mut lane: impl FnMut(&mut Module, u32) -> Operand,
    ) -> Option<Operand> {
        let Lanes { count, scalable: false } = self.lanes(ty)? else { return None };
        // The type alone would not do: an upgrade folds what may be ill-typed.
        let is_in_full = |source: &Operand| {
            self.as_constant(source.value).is_some_and(|it| it.kind.operands().len() == count as usize)
        };
        if count > MAX_LANES && !sources.iter().any(is_in_full) {
            self.spare_lanes = self.spare_lanes.checked_sub(count)?;
        }
        let elements = (0..count).map(|index| lane(self, index)).collect();
        let vector = self.constant(ty, ConstantKind::Aggregate(Brackets::Vector, elements));
        // No text can list the lanes of a target type.
        let has_spelling = !matches!(self[self.scalar_type(ty)], Type::Target { .. });
        Some(self.fold(vector)).filter(|vector| {
            has_spelling
                || !matches!(self.as_constant(vector.value).map(|it| &it.kind), Some(ConstantKind::Aggregate(..)))
        })
    }
}
