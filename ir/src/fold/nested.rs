//! The one spelling to which older releases bring an address: a single `getelementptr` with each index in the bounds of
//! its array.

use crate::{Expr, ExprDetail, Feature, Flags, InRange, Integer, Linkage, Module, Opcode, Operand, Type, TypeId};

/// The most indices that folding gives an address, and the most types that it looks at for one.
const MOST_STEPS: usize = 256;

/// A constant `getelementptr`, taken apart.
#[derive(Clone, PartialEq)]
struct Address {
    source: TypeId,
    base: Operand,
    indices: Vec<Operand>,
    flags: Flags,
    in_range: Option<InRange>,
}

impl Address {
    fn of(expr: &Expr) -> Option<Address> {
        let ([base, indices @ ..], ExprDetail::Gep(source, in_range)) = (&*expr.operands, &expr.detail) else {
            return None;
        };
        let (indices, in_range) = (indices.to_vec(), in_range.clone());
        Some(Address { source: *source, base: *base, indices, flags: expr.flags, in_range })
    }

    fn is_in_range(&self, index: usize) -> bool {
        self.in_range == Some(InRange::Operand(index as u32 + 1))
    }

    fn into_expr(self) -> Expr {
        let operands = [self.base].into_iter().chain(self.indices).collect();
        let detail = ExprDetail::Gep(self.source, self.in_range);
        Expr { opcode: Opcode::GetElementPtr, flags: self.flags, operands, detail }
    }
}

impl Module {
    /// A `getelementptr` one step nearer to its usual spelling.
    pub(super) fn respell_address(&mut self, expr: &Expr) -> Option<Expr> {
        let address = Address::of(expr).filter(|address| address.indices.len() <= MOST_STEPS)?;
        let respelled = (self.merged_with_base(&address))
            .or_else(|| self.without_array_cast(&address))
            .or_else(|| self.with_indices_in_bounds(&address));
        respelled.filter(|respelled| *respelled != address).map(Address::into_expr)
    }

    /// The pointer that a `getelementptr` leaves where it is.
    pub(super) fn unmoved_base(&self, pointer: Operand) -> Option<Operand> {
        let address = Address::of(self.as_expr(pointer.value)?)?;
        let is_plain = address.in_range.is_none() && self.lanes(pointer.ty).is_none();
        (is_plain && address.indices.iter().all(|index| self.is_zero(index.value))).then_some(address.base)
    }

    /// The `getelementptr` that does the work of a `bitcast` to a first member.
    pub(super) fn first_member(&mut self, base: Operand, ty: TypeId) -> Option<Expr> {
        let (source, wanted) = (self.pointee(base.ty)?, self.pointee(ty)?);
        let zero = self.zero(TypeId::I32);
        let members = std::iter::successors(Some(source), |&outer| self.gep_step(outer, zero));
        let depth = members.take(MOST_STEPS).position(|member| member == wanted)?;
        let address = Address { source, base, indices: vec![zero; depth + 1], flags: Flags::INBOUNDS, in_range: None };
        self.is_sized_from_the_start(source).then(|| address.into_expr())
    }

    fn is_sized_from_the_start(&self, ty: TypeId) -> bool {
        let mut parts = vec![ty];
        for _ in 0..MOST_STEPS {
            let Some(part) = parts.pop() else { return true };
            match (&self[part], self.struct_fields(part)) {
                (&Type::Named(id), _) if self.is_defined_late(id) || self[id].fields.is_none() => return false,
                (_, Some(fields)) => parts.extend(fields.iter().take(MOST_STEPS)),
                (&Type::Array { element, .. }, _) => parts.push(element),
                (Type::Vector { lanes, .. }, _) if !lanes.scalable => {}
                (Type::Int(_) | Type::Float(_) | Type::Pointer { .. }, _) => {}
                _ => return false,
            }
        }
        false
    }

    /// An address from another: the first index moves along whatever the other's last one indexed.
    fn merged_with_base(&mut self, outer: &Address) -> Option<Address> {
        let mut merged = Address::of(self.as_expr(outer.base.value)?)?;
        let (&step, rest) = outer.indices.split_first()?;
        let last = merged.indices.len().checked_sub(1).filter(|last| last + rest.len() < MOST_STEPS)?;
        let reached = merged.indices[1..].iter().try_fold(merged.source, |ty, &index| self.gep_step(ty, index))?;
        (reached == outer.source).then_some(())?;
        if !self.is_zero(step.value) {
            let indexed = merged
                .indices
                .get(1..last)
                .map(|path| path.iter().try_fold(merged.source, |ty, &index| self.gep_step(ty, index)));
            let is_field = indexed.flatten().is_some_and(|indexed| self.struct_fields(indexed).is_some());
            self.as_int(step.value).filter(|_| !is_field)?;
            merged.indices[last] = self.sum(step, merged.indices[last], step.ty != merged.indices[last].ty)?;
            if merged.is_in_range(last) {
                merged.in_range = None;
            }
        }
        merged.indices.extend(rest);
        merged.flags &= outer.flags;
        Some(merged)
    }

    /// The length of an array makes no difference to the address of an element.
    fn without_array_cast(&self, address: &Address) -> Option<Address> {
        let cast = self.as_expr(address.base.value).filter(|cast| cast.opcode == Opcode::BitCast)?;
        let base = *cast.operands.first()?;
        let source = self.pointee(base.ty)?;
        let (Type::Array { element: old, .. }, Type::Array { element: new, .. }) =
            (&self[source], &self[address.source])
        else {
            return None;
        };
        let takes_element = matches!(address.indices[..], [first, _, ..] if self.is_zero(first.value));
        (old == new && takes_element).then(|| Address { source, base, ..address.clone() })
    }

    /// Carries what is past the end of an array into the index before. With nothing to carry, an address inside a
    /// variable or just past it is `inbounds`.
    fn with_indices_in_bounds(&mut self, address: &Address) -> Option<Address> {
        let mut carried = address.clone();
        let numbers = |this: &Module, place: usize| this.numbers(address.indices[place]);
        let mut is_inside = numbers(self, 0).is_some();
        let is_careful = self.has(Feature::CarefulInboundsInference);
        let (mut indexed, mut follows_field) = (address.source, false);
        for (place, &index) in address.indices.iter().enumerate().skip(1) {
            match (numbers(self, place), &self[indexed]) {
                (None, _) => is_inside = false,
                _ if numbers(self, place - 1).is_none() || address.is_in_range(place - 1) => {}
                (_, Type::Vector { .. }) => is_inside = false,
                (Some(numbers), &Type::Array { len, .. })
                    if !numbers.iter().all(|it| is_within(it, len, is_careful)) =>
                {
                    is_inside = false;
                    if !numbers.iter().any(Integer::is_negative) && !follows_field && len > 0 {
                        [carried.indices[place - 1], carried.indices[place]] =
                            self.carry(carried.indices[place - 1], index, len)?;
                    }
                }
                _ => {}
            }
            follows_field = self.struct_fields(indexed).is_some();
            indexed = self.gep_step(indexed, index)?;
        }
        let is_variable = address.base.value.as_global().map(|global| &self[global]).is_some_and(|global| {
            let has_type = global.value_type == address.source || !is_careful;
            global.as_variable().is_some() && global.linkage != Linkage::ExternWeak && has_type
        });
        let (first, rest) = address.indices.split_first()?;
        let is_one = self.as_unsigned(self.as_splat(first.value).unwrap_or(*first).value) == Some(1);
        let is_end = is_one && rest.iter().all(|index| self.is_zero(index.value));
        if is_inside && is_variable && (self.is_zero(first.value) || is_end) {
            carried.flags |= Flags::INBOUNDS;
        }
        Some(carried)
    }

    /// The numbers in an index that LLVM looks at: a scalar, or a vector of machine integers that is not all zeros.
    fn numbers(&self, index: Operand) -> Option<Vec<Integer>> {
        let Some(lanes) = self.lanes(index.ty) else { return Some(vec![self.as_int(index.value)?.clone()]) };
        let is_data = !lanes.scalable && matches!(self.int_width(self.scalar_type(index.ty))?, 8 | 16 | 32 | 64);
        let lanes = self.as_constant(index.value).filter(|_| is_data && self.as_expr(index.value).is_none())?;
        let numbers = lanes.kind.operands().iter().map(|lane| self.as_int(lane.value).cloned());
        numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
    }

    /// Two indices, with the whole arrays of `len` elements in the second moved to the first.
    fn carry(&mut self, outer: Operand, inner: Operand, len: u64) -> Option<[Operand; 2]> {
        let lanes = self.lanes(outer.ty).or(self.lanes(inner.ty));
        let len = self.wide_int(self.scalar_type(inner.ty), i128::from(len).into());
        let [outer, inner, len] = [outer, inner, len].map(|index| match self.lanes(index.ty) {
            None if lanes.is_some() => {
                let vector = self.with_lanes(index.ty, lanes);
                self.splat(vector, index)
            }
            _ => index,
        });
        let [whole, rest] = [Opcode::SDiv, Opcode::SRem].map(|opcode| self.folded(opcode, &[inner, len], inner.ty));
        Some([self.sum(outer, whole, true)?, rest])
    }

    /// The sum of two indices of one shape, in 64 bits or more if `is_widened`.
    fn sum(&mut self, left: Operand, right: Operand, is_widened: bool) -> Option<Operand> {
        let lanes = Some(self.lanes(left.ty)).filter(|&lanes| lanes == self.lanes(right.ty))?;
        let bits = self.int_width(self.scalar_type(left.ty))?.max(self.int_width(self.scalar_type(right.ty))?);
        let ty = self.int_type(if is_widened { bits.max(64) } else { bits });
        let ty = self.with_lanes(ty, lanes);
        let [left, right] = [left, right].map(|side| self.fold_operation(Expr::new(Opcode::SExt, &[side]), ty));
        Some(self.folded(Opcode::Add, &[left?, right?], ty))
    }
}

/// Whether an index is in the bounds of an array. One of no length has no end, unless LLVM `is_careful`.
fn is_within(index: &Integer, len: u64, is_careful: bool) -> bool {
    let index = index.to_i64().and_then(|index| u64::try_from(index).ok());
    index.is_some_and(|index| index < len || len == 0 && (index == 0 || !is_careful))
}
