//! Constant folding, as far as LLVM's reader does it and a verdict can depend on it. A rule that wants an integer, a
//! null or a global is met by any expression that folds to one.

mod address;
mod binary;
mod bits;
mod cast;
mod compare;
mod float;
mod nested;
mod vector;

use crate::{Brackets, ConstantKind, Expr, ExprDetail, Feature, FloatLiteral, Integer, Module, Opcode, Operand};
use crate::{Type, TypeId, Value};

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
            ConstantKind::PtrAuth(operands) => Some(self.without_defaults(&operands.clone(), ty)),
            ConstantKind::Expr(expr) => self.fold_expr(&expr.clone(), ty),
            _ => None,
        };
        folded.filter(|folded| folded.ty == ty).unwrap_or(constant)
    }

    /// The constant that LLVM's builder makes of an operation, if it makes one and not an instruction.
    #[doc(hidden)]
    pub fn fold_operation(&mut self, expr: Expr, ty: TypeId) -> Option<Operand> {
        expr.operands.iter().all(|operand| self.is_constant(operand.value)).then_some(())?;
        // An operand that is picked, or that an identity leaves, is the result whatever the type of the other.
        let is_picked = |folded: &Operand| expr.opcode == Opcode::Select || expr.operands.contains(folded);
        let folded = self.fold_expr(&expr, ty).filter(|folded| folded.ty == ty || is_picked(folded));
        // Lane by lane, folding may have made an expression that the dialect lacks.
        let folded = folded.filter(|folded| {
            let parts = self.as_constant(folded.value).map_or(&[][..], |constant| constant.kind.operands());
            let mut made = parts.iter().chain([folded]).filter_map(|part| self.as_expr(part.value));
            made.all(|made| made.opcode.is_constant_expression(self.version()))
        });
        let has_spelling = expr.opcode.is_constant_expression(self.version());
        folded.or_else(|| has_spelling.then(|| self.constant(ty, ConstantKind::Expr(expr.into()))))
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
            // That of a struct whose body comes later stays as it is written.
            ConstantKind::Aggregate(Brackets::Struct, fields) => fields.is_empty(),
            _ => false,
        })
    }

    fn uniform_aggregate(&mut self, aggregate: Operand) -> Option<Operand> {
        let kind = &self.as_constant(aggregate.value)?.kind;
        let all = |test: fn(&Module, Value) -> bool| kind.operands().iter().all(|element| test(self, element.value));
        let kind = match kind {
            ConstantKind::Aggregate(Brackets::Array, elements) if elements.is_empty() => {
                if self.has(Feature::EmptyArrayIsPoison) { ConstantKind::Poison } else { ConstantKind::Undef }
            }
            _ if all(Module::is_zero) => ConstantKind::Zero,
            _ if all(Module::is_poison) => {
                let is_scalable = self.lanes(aggregate.ty).is_some_and(|lanes| lanes.scalable);
                let is_kept = !is_scalable || self.has(Feature::ScalablePoisonSplats);
                if is_kept { ConstantKind::Poison } else { ConstantKind::Undef }
            }
            _ if all(|module, value| module.is_undef(value) && !module.is_poison(value)) => ConstantKind::Undef,
            _ => return None,
        };
        Some(self.constant(aggregate.ty, kind))
    }

    /// An aggregate that can be written in two ways, in the shorter one.
    fn in_usual_spelling(&mut self, aggregate: Operand) -> Option<Operand> {
        let kind = match &self.as_constant(aggregate.value)?.kind {
            ConstantKind::Aggregate(Brackets::Vector, _) => ConstantKind::Splat(self.as_splat(aggregate.value)?),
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
            (Opcode::FNeg, &[operand], _) => self.negate(operand),
            (Opcode::GetElementPtr, ..) => self.fold_address(expr, ty),
            (Opcode::Select, &[condition, yes, no], _) => self.select(condition, yes, no),
            (Opcode::ExtractValue, &[aggregate], ExprDetail::Indices(indices)) => {
                indices.iter().try_fold(aggregate, |aggregate, &index| self.element(aggregate, index))
            }
            (Opcode::InsertValue, &[aggregate, member], ExprDetail::Indices(indices)) => {
                self.with_member(aggregate, member, indices)
            }
            (Opcode::ExtractElement, &[vector, index], _) => self.extract(vector, index),
            (Opcode::InsertElement, &[vector, element, index], _) => self.insert(vector, element, index),
            (Opcode::ShuffleVector, &[left, right, mask], _) => self.shuffle([left, right, mask], ty),
            _ => None,
        }
    }

    /// An operation, folded if it can be.
    fn folded(&mut self, opcode: Opcode, operands: &[Operand], ty: TypeId) -> Operand {
        self.folded_expr(Expr::new(opcode, operands), ty)
    }

    fn folded_expr(&mut self, expr: Expr, ty: TypeId) -> Operand {
        let folded = stacker::maybe_grow(64 << 10, 1 << 20, || self.fold_expr(&expr, ty));
        folded.unwrap_or_else(|| self.constant(ty, ConstantKind::Expr(expr.into())))
    }

    fn expression(&mut self, opcode: Opcode, operands: &[Operand], ty: TypeId) -> Operand {
        self.constant(ty, ConstantKind::Expr(Expr::new(opcode, operands).into()))
    }

    /// An array or a struct with one member replaced.
    fn with_member(&mut self, aggregate: Operand, member: Operand, indices: &[u32]) -> Option<Operand> {
        let Some((&place, rest)) = indices.split_first() else { return Some(member) };
        let (brackets, len) = match self[aggregate.ty] {
            Type::Array { len, .. } => {
                (Brackets::Array, u32::try_from(len).ok().filter(|&len| len <= vector::MAX_LANES)?)
            }
            _ if self.is_packed(aggregate.ty) => {
                (Brackets::PackedStruct, self.struct_fields(aggregate.ty)?.len() as u32)
            }
            _ => (Brackets::Struct, self.struct_fields(aggregate.ty)?.len() as u32),
        };
        let mut members: Box<[_]> = (0..len).map(|index| self.element(aggregate, index)).collect::<Option<_>>()?;
        let slot = members.get_mut(place as usize)?;
        *slot = stacker::maybe_grow(64 << 10, 1 << 20, || self.with_member(*slot, member, rest))?;
        let changed = self.constant(aggregate.ty, ConstantKind::Aggregate(brackets, members));
        Some(self.fold(changed))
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
