//! Constant folding, as far as LLVM's reader does it and a verdict can depend on it. A rule that wants an integer, a
//! null or a global is met by any expression that folds to one.

use std::cmp::Ordering;

use num_bigint::BigInt;

use crate::{Brackets, ConstantKind, Expr, ExprDetail, FloatLiteral, FloatType, Integer, Lanes, Module, Opcode};
use crate::{Operand, Predicate, Type, TypeId, Value};

/// Vectors longer than this are never taken apart.
const MAX_LANES: u32 = 1024;

impl Module {
    /// The canonical form of a constant whose operands are folded already. What does not fold comes back as it is.
    ///
    /// ```
    /// use llvet_ir::{Version, read};
    ///
    /// let mut module = read(b"@g = global i8 add (i8 200, i8 100)", Version::V22).unwrap();
    /// let sum = module[module.top.globals[0]].operands().next().unwrap();
    /// assert_eq!(module.fold(sum), module.int(sum.ty, 44));
    /// ```
    #[doc(hidden)]
    pub fn fold(&mut self, constant: Operand) -> Operand {
        let (Value::Constant(id), ty) = (constant.value, constant.ty) else { return constant };
        let folded = match &self[id].kind {
            ConstantKind::Zero => Some(self.zero(ty)),
            ConstantKind::Bytes(bytes) if self[*bytes].iter().all(|&byte| byte == 0) => Some(self.zero(ty)),
            ConstantKind::Aggregate(..) | ConstantKind::Splat(_) => self.uniform_aggregate(constant),
            ConstantKind::Expr(expr) => self.fold_expr(&expr.clone(), ty),
            _ => None,
        };
        folded.filter(|folded| folded.ty == ty).unwrap_or(constant)
    }

    /// The constant of type `ty` whose bits are all zero, in its canonical form.
    pub fn zero(&mut self, ty: TypeId) -> Operand {
        let kind = match self[ty] {
            Type::Int(_) => ConstantKind::Int(Integer::ZERO),
            Type::Pointer { .. } => ConstantKind::Null,
            Type::Token => ConstantKind::None,
            Type::Float(format) if format.bits() > 64 => ConstantKind::Float(FloatLiteral { format, bits: 0 }),
            Type::Float(_) => ConstantKind::Float(0.0.into()),
            _ => ConstantKind::Zero,
        };
        self.constant(ty, kind)
    }

    /// Whether all the bits of a folded constant are zero.
    pub fn is_zero(&self, value: Value) -> bool {
        self.as_constant(value).is_some_and(|constant| match &constant.kind {
            ConstantKind::Zero | ConstantKind::Null | ConstantKind::None => true,
            ConstantKind::Int(int) => *int == Integer::ZERO,
            ConstantKind::Float(literal) => literal.bits == 0,
            _ => false,
        })
    }

    fn uniform_aggregate(&mut self, aggregate: Operand) -> Option<Operand> {
        let kind = &self.as_constant(aggregate.value)?.kind;
        let all = |test: fn(&Module, Value) -> bool| kind.operands().iter().all(|element| test(self, element.value));
        let kind = match kind {
            // `[]` alone is poison.
            ConstantKind::Aggregate(Brackets::Array, elements) if elements.is_empty() => ConstantKind::Poison,
            _ if all(Module::is_zero) => ConstantKind::Zero,
            _ if all(Module::is_poison) => ConstantKind::Poison,
            _ if all(|module, value| module.is_undef(value) && !module.is_poison(value)) => ConstantKind::Undef,
            _ => return None,
        };
        Some(self.constant(aggregate.ty, kind))
    }

    fn fold_expr(&mut self, expr: &Expr, ty: TypeId) -> Option<Operand> {
        match (expr.opcode, &*expr.operands, &expr.detail) {
            (opcode, &[source], _) if opcode.is_cast() => self.fold_cast(opcode, source, ty),
            (opcode, &[left, right], _) if opcode.is_binary() => self.fold_binary(opcode, left, right),
            (Opcode::ICmp | Opcode::FCmp, sides, _) if sides.iter().any(|side| self.is_poison(side.value)) => {
                Some(self.constant(ty, ConstantKind::Poison))
            }
            (Opcode::ICmp, &[left, right], &ExprDetail::Predicate(predicate)) => self.compare(predicate, left, right),
            (Opcode::GetElementPtr, [base, indices @ ..], ExprDetail::Gep(_, in_range)) => {
                let is_identity =
                    in_range.is_none() && indices.iter().all(|i| self.is_zero(i.value) || self.is_undef(i.value));
                let moves_nowhere = is_identity && (base.ty == ty || self.is_zero(base.value));
                (moves_nowhere || indices.is_empty() || self.is_undef(base.value)).then(|| self.retyped(*base, ty))?
            }
            (Opcode::Select, &[condition, yes, no], _) => self.select(condition, yes, no),
            (Opcode::ExtractValue, &[aggregate], ExprDetail::Indices(indices)) => {
                indices.iter().try_fold(aggregate, |aggregate, &index| self.element(aggregate, index))
            }
            (Opcode::ExtractElement, &[vector, index], _) => match self.lane_index(vector, index)? {
                Some(lane) => self.element(vector, lane),
                None => Some(self.constant(ty, ConstantKind::Poison)),
            },
            (Opcode::InsertElement, &[vector, element, index], _) => match self.lane_index(vector, index)? {
                Some(lane) => {
                    self.vector_from(ty, |this, i| if i == lane { Some(element) } else { this.element(vector, i) })
                }
                None => Some(self.constant(ty, ConstantKind::Poison)),
            },
            (Opcode::ShuffleVector, &[left, right, mask], _) => {
                let (count, element) = (self.lanes(left.ty)?.count, self.scalar_type(ty));
                self.vector_from(ty, |this, lane| {
                    let choice = this.element(mask, lane)?;
                    match this.as_unsigned(choice.value).map(|choice| choice as u32) {
                        Some(choice) if choice < count => this.element(left, choice),
                        Some(choice) => this.element(right, choice - count),
                        None => Some(this.constant(element, ConstantKind::Poison)),
                    }
                })
            }
            _ => None,
        }
    }

    /// `constant` at another type, if it is one that every type has.
    fn retyped(&mut self, constant: Operand, ty: TypeId) -> Option<Operand> {
        match self.as_constant(constant.value).map(|constant| constant.kind.clone()) {
            _ if constant.ty == ty => Some(constant),
            Some(kind @ (ConstantKind::Undef | ConstantKind::Poison)) => Some(self.constant(ty, kind)),
            _ => self.is_zero(constant.value).then(|| self.zero(ty)),
        }
    }

    fn element(&mut self, aggregate: Operand, index: u32) -> Option<Operand> {
        let ty = self.member_type(aggregate.ty, index).unwrap_or(self.scalar_type(aggregate.ty));
        match &self.as_constant(aggregate.value)?.kind {
            ConstantKind::Aggregate(_, elements) => elements.get(index as usize).copied(),
            ConstantKind::Splat(element) => Some(*element),
            ConstantKind::Bytes(bytes) => Some(self.int(ty, (*self[*bytes].get(index as usize)?).into())),
            _ => self.retyped(aggregate, ty),
        }
    }

    /// The lane that a constant index picks, or `Some(None)` if it picks none.
    fn lane_index(&self, vector: Operand, index: Operand) -> Option<Option<u32>> {
        if self.is_undef(index.value) {
            return Some(None);
        }
        let (lanes, index) = (self.lanes(vector.ty)?, self.as_unsigned(index.value)?);
        if index < lanes.count.into() { Some(Some(index as u32)) } else { (!lanes.scalable).then_some(None) }
    }

    fn vector_from(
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

    fn fold_cast(&mut self, opcode: Opcode, source: Operand, ty: TypeId) -> Option<Operand> {
        use Opcode::*;
        let is_undef = self.is_undef(source.value);
        if is_undef && !self.is_poison(source.value) && matches!(opcode, ZExt | SExt | UIToFP | SIToFP) {
            return Some(self.zero(ty));
        }
        let has_zero = opcode != AddrSpaceCast && !matches!(ty, TypeId::X86_AMX | TypeId::X86_MMX);
        if is_undef || source.ty == ty || has_zero && self.is_zero(source.value) {
            return self.retyped(source, ty);
        }
        if let Some(inner) = self.as_expr(source.value)
            && (opcode, inner.opcode) == (BitCast, BitCast)
        {
            return inner.operands.first().copied();
        }
        if self.lanes(ty).is_some() && self.lanes(ty) == self.lanes(source.ty) {
            let element = self.scalar_type(ty);
            return self.vector_from(ty, |this, lane| {
                let scalar = this.element(source, lane)?;
                this.fold_cast(opcode, scalar, element)
            });
        }
        let double = |value: f64| ConstantKind::Float(value.into());
        let kind = match (opcode, &self.as_constant(source.value)?.kind, &self[ty]) {
            (Trunc | SExt, ConstantKind::Int(int), _) => return Some(self.wide_int(ty, int.clone())),
            (ZExt, ConstantKind::Int(int), _) => {
                return Some(self.wide_int(ty, int.unsigned(self.int_width(source.ty)?)));
            }
            (BitCast, ConstantKind::Int(int), Type::Float(FloatType::Float)) => {
                double(f32::from_bits(int.to_i64()? as u32).into())
            }
            (BitCast, ConstantKind::Int(int), &Type::Float(format)) => {
                ConstantKind::Float(FloatLiteral { format, bits: int.unsigned(format.bits()).to_u64()?.into() })
            }
            (BitCast, ConstantKind::Float(literal), &Type::Int(bits)) => {
                let single = (f64::from_bits(literal.bits as u64) as f32).to_bits();
                ConstantKind::Int(
                    Integer::from(if bits == 32 { single.into() } else { literal.bits as i128 }).wrap(bits),
                )
            }
            _ => return None,
        };
        Some(self.constant(ty, kind))
    }

    fn fold_binary(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        use Opcode::*;
        let ty = left.ty;
        if let Some(poison) = [left, right].into_iter().find(|side| self.is_poison(side.value)) {
            return Some(poison);
        }
        if matches!(opcode, Add | Sub | Xor) {
            if opcode == Xor && self.is_undef(left.value) && self.is_undef(right.value) {
                return Some(self.zero(ty));
            }
            if self.is_undef(left.value) || self.is_zero(right.value) {
                return Some(left);
            }
            if self.is_undef(right.value) || opcode != Sub && self.is_zero(left.value) {
                return Some(right);
            }
        }
        let commutes = matches!(opcode, Mul | And | Or);
        for (other, known) in [(left, right)].into_iter().chain(commutes.then_some((right, left))) {
            match (opcode, self.as_int(known.value).and_then(Integer::to_i64)) {
                (Mul | And, Some(0)) | (Or, Some(-1)) => return Some(known),
                (Or | Shl | LShr | AShr, Some(0)) | (And, Some(-1)) | (Mul | UDiv | SDiv, Some(1)) => {
                    return Some(other);
                }
                (URem | SRem, Some(1)) => return Some(self.zero(ty)),
                _ => {}
            }
        }
        if self.lanes(ty).is_some() {
            return self.vector_from(ty, |this, lane| {
                let (left, right) = (this.element(left, lane)?, this.element(right, lane)?);
                this.fold_binary(opcode, left, right)
            });
        }
        let bits = self.int_width(ty)?;
        let (left, right) = (self.as_int(left.value)?, self.as_int(right.value)?);
        let result = match arithmetic(opcode, left, right, bits)? {
            Some(result) => ConstantKind::Int(Integer::from_big(result).wrap(bits)),
            None => ConstantKind::Poison,
        };
        Some(self.constant(ty, result))
    }

    fn select(&mut self, condition: Operand, yes: Operand, no: Operand) -> Option<Operand> {
        // Only what is sure not to be poison may stand in for `undef`.
        let is_plain = |side: Operand| {
            let kind = self.as_constant(side.value).map(|constant| &constant.kind);
            matches!(kind, None | Some(ConstantKind::Int(_) | ConstantKind::Float(_) | ConstantKind::Null))
        };
        Some(match self.as_int(condition.value) {
            _ if self.is_zero(condition.value) => no,
            Some(_) => yes,
            None if self.is_poison(condition.value) => self.constant(yes.ty, ConstantKind::Poison),
            None if self.is_undef(condition.value) => {
                if self.is_undef(yes.value) {
                    yes
                } else {
                    no
                }
            }
            None if yes == no || self.is_poison(no.value) => yes,
            None if self.is_poison(yes.value) || self.is_undef(yes.value) && is_plain(no) => no,
            None => (self.is_undef(no.value) && is_plain(yes)).then_some(yes)?,
        })
    }

    fn compare(&mut self, predicate: Predicate, left: Operand, right: Operand) -> Option<Operand> {
        let is_undef = self.is_undef(left.value) || self.is_undef(right.value);
        self.lanes(left.ty).is_none().then_some(())?;
        if is_undef && (matches!(predicate, Predicate::Eq | Predicate::Ne) || left == right) {
            return Some(self.constant(TypeId::I1, ConstantKind::Undef));
        }
        let order = if is_undef || left == right {
            Ordering::Equal
        } else {
            let (bits, left, right) = (self.int_width(left.ty)?, self.as_int(left.value)?, self.as_int(right.value)?);
            let is_signed = (Predicate::Sgt..=Predicate::Sle).contains(&predicate);
            if is_signed { left.cmp(right) } else { left.unsigned(bits).cmp(&right.unsigned(bits)) }
        };
        let truth = match predicate {
            Predicate::Eq => order.is_eq(),
            Predicate::Ne => order.is_ne(),
            Predicate::Sgt | Predicate::Ugt => order.is_gt(),
            Predicate::Sge | Predicate::Uge => order.is_ge(),
            Predicate::Slt | Predicate::Ult => order.is_lt(),
            _ => order.is_le(),
        };
        Some(self.int(TypeId::I1, truth.into()))
    }
}

/// The result of an integer operation, or `Some(None)` for poison.
fn arithmetic(opcode: Opcode, left: &Integer, right: &Integer, bits: u32) -> Option<Option<BigInt>> {
    use Opcode::*;
    let is_unsigned = matches!(opcode, UDiv | URem | LShr);
    let [a, b] = [left, right].map(|side| if is_unsigned { side.unsigned(bits).to_big() } else { side.to_big() });
    let shift = || right.to_u64().filter(|&amount| amount < bits.into());
    Some(match opcode {
        Add => Some(a + b),
        Sub => Some(a - b),
        Mul => Some(a * b),
        And => Some(a & b),
        Or => Some(a | b),
        Xor => Some(a ^ b),
        UDiv | SDiv => (b != BigInt::ZERO).then(|| a / b),
        URem | SRem => (b != BigInt::ZERO).then(|| a % b),
        Shl => shift().map(|amount| a << amount),
        LShr | AShr => shift().map(|amount| a >> amount),
        _ => return None,
    })
}
