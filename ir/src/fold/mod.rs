//! Constant folding, as far as LLVM's reader does it and a verdict can depend on it. A rule that wants an integer, a
//! null or a global is met by any expression that folds to one.

mod binary;
mod cast;
mod compare;
mod float;
mod vector;

use crate::{Brackets, ConstantKind, Expr, ExprDetail, Flags, FloatLiteral, Integer, Module, Opcode, Operand};
use crate::{Type, TypeId, Value, Version};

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
            &ConstantKind::Float(FloatLiteral { format, bits }) if format.bits() == 16 => {
                Some(self.constant(ty, ConstantKind::Float(FloatLiteral::from_bits(format, bits))))
            }
            ConstantKind::Aggregate(..) | ConstantKind::Splat(_) => {
                self.uniform_aggregate(constant).or_else(|| self.in_usual_spelling(constant))
            }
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

    /// An aggregate that can be written in two ways, in the one that LLVM prints.
    fn in_usual_spelling(&mut self, aggregate: Operand) -> Option<Operand> {
        let is_number = |element: &Operand| {
            let kind = self.as_constant(element.value).map(|constant| &constant.kind);
            matches!(kind, Some(ConstantKind::Int(_) | ConstantKind::Float(_)))
        };
        let kind = match &self.as_constant(aggregate.value)?.kind {
            &ConstantKind::Splat(element) if !is_number(&element) && self.lanes(aggregate.ty)?.count <= 64 => {
                return self.vector_from(aggregate.ty, |_, _| Some(element));
            }
            ConstantKind::Aggregate(Brackets::Vector, elements) if self.is_recent() => {
                let first = elements.first().filter(|&first| is_number(first) && elements.iter().all(|it| it == first));
                ConstantKind::Splat(*first?)
            }
            ConstantKind::Aggregate(Brackets::Array, elements) if elements.first()?.ty == TypeId::I8 => {
                let bytes = elements.iter().map(|element| Some(self.as_unsigned(element.value)? as u8));
                ConstantKind::Bytes(self.symbol(bytes.collect::<Option<Vec<u8>>>()?))
            }
            _ => return None,
        };
        Some(self.constant(aggregate.ty, kind))
    }

    fn fold_expr(&mut self, expr: &Expr, ty: TypeId) -> Option<Operand> {
        match (expr.opcode, &*expr.operands, &expr.detail) {
            (opcode, &[source], _) if opcode.is_cast() => self.fold_cast(opcode, source, ty),
            (opcode, &[left, right], _) if opcode.is_binary() => self.fold_binary(opcode, left, right),
            (opcode, &[left, right], &ExprDetail::Predicate(predicate)) => {
                self.compare(opcode, predicate, [left, right])
            }
            (Opcode::FNeg, &[operand], _) if self.is_undef(operand.value) => Some(operand),
            (Opcode::FNeg, &[operand], _) => self.rounded(ty, -self.as_double(operand)?),
            (Opcode::GetElementPtr, [base, _, ..], _)
                if self.version() == Version::V14
                    && self.is_undef(base.value)
                    && expr.flags.contains(Flags::INBOUNDS) =>
            {
                Some(self.constant(ty, ConstantKind::Poison))
            }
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
            (Opcode::ExtractElement, &[vector, index], _) => self.extract(vector, index),
            (Opcode::InsertElement, &[vector, element, index], _) => self.insert(vector, element, index),
            (Opcode::ShuffleVector, &[left, right, mask], _) => self.shuffle([left, right, mask], ty),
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
}
