//! Arithmetic and logic on constants.

use num_bigint::BigInt;

use crate::Opcode::{self, *};
use crate::{ConstantKind, Feature, Integer, Module, Operand, TypeId};

impl Module {
    pub(super) fn fold_binary(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let ty = left.ty;
        if let Some(poison) = [left, right].into_iter().find(|side| self.is_poison(side.value)) {
            return Some(poison);
        }
        // Only an upgrade can ask for logic on floats.
        (opcode.is_float_arithmetic() || self.int_width(self.scalar_type(ty)).is_some()).then_some(())?;
        if let Some(other) = self.without_identity(opcode, left, right) {
            return Some(other);
        }
        if let Some(lanes) = self.lanes(ty) {
            if matches!(opcode, UDiv | SDiv | URem | SRem) && self.has_zero_lane(right) {
                return Some(self.constant(ty, ConstantKind::Poison));
            }
            let is_whole = lanes.scalable && !opcode.is_float_arithmetic();
            return (is_whole.then(|| self.with_undef(opcode, left, right)).flatten())
                .or_else(|| {
                    self.map_lanes(ty, [left, right], |this, [left, right]| this.respelled(opcode, left, right))
                })
                .or_else(|| self.regrouped(opcode, left, right));
        }
        if opcode.is_float_arithmetic() {
            return self.fold_floats(opcode, left, right);
        }
        if let Some(folded) = self.by_identity(opcode, left, right).or_else(|| self.with_undef(opcode, left, right)) {
            return Some(folded);
        }
        let bits = self.int_width(ty)?;
        match (self.as_int(left.value).cloned(), self.as_int(right.value).cloned(), opcode) {
            (Some(left), Some(right), _) => {
                let result = arithmetic(opcode, &left, &right, bits).map(|result| Integer::from_big(result).wrap(bits));
                Some(self.constant(ty, result.map_or(ConstantKind::Poison, ConstantKind::Int)))
            }
            (Some(Integer::ZERO), _, UDiv | SDiv | URem | SRem | Shl | LShr | AShr) => Some(left),
            (_, Some(_), Xor) if let Some(opposite) = self.inverted(left) => Some(opposite),
            (_, Some(_), And) if let Some(masked) = self.masked(left, right) => Some(masked),
            (_, Some(_), AShr) if self.operand_of(ZExt, left).is_some() => Some(self.respelled(LShr, left, right)),
            (_, _, UDiv | SDiv | Shl | LShr | AShr) if bits == 1 => Some(left),
            (_, _, URem | SRem) if bits == 1 => Some(self.zero(ty)),
            (_, _, Add | Sub) if bits == 1 => Some(self.respelled(Xor, left, right)),
            (_, _, Mul) if bits == 1 && self.has(Feature::ConstantAndOr) => Some(self.respelled(And, left, right)),
            // The number goes on the right.
            (Some(_), _, _) if commutes(opcode) => Some(self.respelled(opcode, right, left)),
            _ => self.regrouped(opcode, left, right),
        }
    }

    fn has_zero_lane(&self, vector: Operand) -> bool {
        let kind = self.as_constant(vector.value).map(|constant| &constant.kind);
        matches!(kind, Some(ConstantKind::Aggregate(_, lanes)) if lanes.iter().any(|lane| self.is_zero(lane.value)))
    }

    /// `(a + 1) + 2` is `a + 3`.
    fn regrouped(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let inner = |this: &Module, side: Operand| {
            let expr = this.as_expr(side.value).filter(|inner| inner.opcode == opcode && commutes(opcode))?;
            <[Operand; 2]>::try_from(&*expr.operands).ok()
        };
        let [rest, last] = inner(self, left)?;
        let both = self.respelled(opcode, last, right);
        inner(self, both).is_none().then(|| self.respelled(opcode, rest, both))
    }

    fn respelled(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Operand {
        self.folded(opcode, &[left, right], left.ty)
    }

    pub(super) fn negate(&mut self, value: Operand) -> Option<Operand> {
        if self.is_undef(value.value) {
            return Some(value);
        }
        if self.lanes(value.ty).is_some() {
            return self.map_lanes(value.ty, [value], |this, lane| this.folded(FNeg, &lane, lane[0].ty));
        }
        self.float_operation(FNeg, value, value)
    }

    /// The result, if one side alone decides it or leaves the other as it is.
    fn by_identity(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let is_one = |number| number == 1 || number == -1 && left.ty == TypeId::I1;
        for (other, known) in [(left, right)].into_iter().chain(commutes(opcode).then_some((right, left))) {
            let number = self.as_int(known.value).and_then(Integer::to_i64);
            match (opcode, number.or(self.is_zero(known.value).then_some(0))) {
                (Mul | And, Some(0)) | (Or, Some(-1)) => return Some(known),
                (Sub, Some(0)) => return Some(other),
                (Shl | LShr | AShr, Some(0)) if self.is_undef(other.value) => return Some(other),
                (UDiv | SDiv, Some(number)) if is_one(number) => return Some(other),
                (URem | SRem, Some(number)) if is_one(number) => return Some(self.zero(left.ty)),
                (UDiv | SDiv | URem | SRem, Some(0)) => return Some(self.constant(left.ty, ConstantKind::Poison)),
                _ => {}
            }
        }
        None
    }

    /// An `undef` is taken for whatever value makes the result simplest.
    fn with_undef(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let undef = [right, left].into_iter().find(|side| self.is_undef(side.value))?;
        let is_odd = |side: Operand| {
            self.as_int(self.as_splat(side.value).unwrap_or(side).value).is_some_and(|int| int.to_big().bit(0))
        };
        Some(match opcode {
            Xor if left == right => self.zero(left.ty),
            Add | Sub | Xor => undef,
            And | Or | Mul if left == right => undef,
            Mul if is_odd(left) || is_odd(right) => undef,
            Or => self.in_each_lane(left.ty, -1),
            And | Mul => self.zero(left.ty),
            _ if undef == right => self.constant(left.ty, ConstantKind::Poison),
            _ => self.zero(left.ty),
        })
    }

    fn fold_floats(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let is_negation = opcode == FSub && Some(left) == self.rounded(left.ty, -0.0);
        if self.is_undef(right.value) && (left == right || is_negation) {
            Some(right)
        } else if self.is_undef(left.value) || self.is_undef(right.value) {
            self.rounded(left.ty, f64::NAN)
        } else {
            self.float_operation(opcode, left, right)
        }
    }

    /// The other side, if one side changes nothing. It is looked for first, so that a vector is not taken apart.
    fn without_identity(&mut self, opcode: Opcode, left: Operand, right: Operand) -> Option<Operand> {
        let (ty, element) = (left.ty, self.scalar_type(left.ty));
        let identity = match opcode {
            Add | Or | Xor | Sub | Shl => self.zero(element),
            Mul => self.int(element, 1),
            And => self.int(element, -1),
            FAdd => self.rounded(element, -0.0)?,
            FMul => self.rounded(element, 1.0)?,
            _ => return None,
        };
        let identity = if ty == element { identity } else { self.splat(ty, identity) };
        match opcode {
            Sub | Shl => (right == identity && self.has(Feature::FoldsRightIdentities)).then_some(left),
            _ if left == identity => Some(right),
            _ => (right == identity).then_some(left),
        }
    }
}

fn commutes(opcode: Opcode) -> bool {
    matches!(opcode, Add | Mul | And | Or | Xor)
}

/// The result of an integer operation, or nothing for poison.
fn arithmetic(opcode: Opcode, left: &Integer, right: &Integer, bits: u32) -> Option<BigInt> {
    let is_unsigned = matches!(opcode, UDiv | URem | LShr);
    let [a, b] = [left, right].map(|side| if is_unsigned { side.unsigned(bits).to_big() } else { side.to_big() });
    let shift = || right.to_u64().filter(|&amount| amount < bits.into());
    let overflows = || b == BigInt::from(-1) && a == BigInt::from(-1) << (bits - 1);
    match opcode {
        Add => Some(a + b),
        Sub => Some(a - b),
        Mul => Some(a * b),
        And => Some(a & b),
        Or => Some(a | b),
        Xor => Some(a ^ b),
        UDiv | SDiv | URem | SRem if b == BigInt::ZERO || overflows() => None,
        UDiv | SDiv => Some(a / b),
        URem | SRem => Some(a % b),
        Shl => shift().map(|amount| a << amount),
        _ => shift().map(|amount| a >> amount),
    }
}
