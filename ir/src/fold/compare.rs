//! Comparisons of constants, and choices between them.

use std::cell::Cell;
use std::cmp::Ordering;

use crate::{ConstantKind, Expr, ExprDetail, Flags, GlobalKind, Linkage, Module, Opcode, Operand, Predicate};
use crate::{Type, TypeId, UnnamedAddr, Value};

impl Module {
    pub(super) fn compare(&mut self, opcode: Opcode, predicate: Predicate, sides: [Operand; 2]) -> Option<Operand> {
        use Predicate::*;
        let [left, right] = sides;
        let ty = self.with_lanes(TypeId::I1, self.lanes(left.ty));
        // The first few go by a vector as a whole.
        let truth = match predicate {
            True | False => predicate == True,
            _ if sides.iter().any(|side| self.is_poison(side.value)) => {
                return Some(self.constant(ty, ConstantKind::Poison));
            }
            _ if sides.iter().any(|side| self.is_undef(side.value)) => {
                if matches!(predicate, Eq | Ne) || opcode == Opcode::ICmp && left == right {
                    return Some(self.constant(ty, ConstantKind::Undef));
                }
                // It is taken to equal the other integer, or to be no number.
                holds(predicate, (opcode == Opcode::ICmp).then_some(Ordering::Equal))
            }
            Uge | Ult if opcode == Opcode::ICmp && self.is_zero(right.value) => predicate == Uge,
            _ if ty != TypeId::I1 => {
                return self.map_lanes(ty, sides, |this, lanes| {
                    let detail = ExprDetail::Predicate(predicate);
                    this.folded_expr(Expr { detail, ..Expr::new(opcode, &lanes) }, TypeId::I1)
                });
            }
            Ueq | One if left == right => predicate == Ueq,
            _ if opcode == Opcode::FCmp => holds(predicate, self.float_order(left, right)?),
            Eq | Ne if left.ty == TypeId::I1 => return Some(self.compare_bits(predicate, left, right)),
            _ if let Some(order) = self.order(predicate, left, right) => holds(predicate, Some(order)),
            Eq | Ne if self.are_apart(left, right) => predicate == Ne,
            _ if left.ty == right.ty => return self.simpler_comparison(predicate, left, right),
            _ => return None,
        };
        Some(self.in_each_lane(ty, truth.into()))
    }

    /// The opposite of `truth`, if that is a comparison.
    pub(super) fn inverted(&mut self, truth: Operand) -> Option<Operand> {
        let mut expr = self.as_expr(truth.value)?.clone();
        let ExprDetail::Predicate(predicate) = &mut expr.detail else { return None };
        *predicate = inverse(expr.opcode, *predicate);
        Some(self.folded_expr(expr, truth.ty))
    }

    fn compare_bits(&mut self, predicate: Predicate, left: Operand, right: Operand) -> Operand {
        let flip = self.int(TypeId::I1, (predicate == Predicate::Eq).into());
        let mut sides = [left, right];
        let flipped = usize::from(self.as_int(right.value).is_some());
        sides[flipped] = self.folded(Opcode::Xor, &[sides[flipped], flip], TypeId::I1);
        self.folded(Opcode::Xor, &sides, TypeId::I1)
    }

    fn order(&self, predicate: Predicate, left: Operand, right: Operand) -> Option<Ordering> {
        let is_above_null = |pointer: Operand, other: Operand| {
            !is_signed(predicate) && self.is_zero(other.value) && self.cannot_be_null(pointer)
        };
        Some(match (self.as_int(left.value), self.as_int(right.value)) {
            _ if left == right => Ordering::Equal,
            (Some(left), Some(right)) if is_signed(predicate) => left.cmp(right),
            (Some(one), Some(other)) => {
                self.int_width(left.ty).map(|bits| one.unsigned(bits).cmp(&other.unsigned(bits)))?
            }
            _ if is_above_null(left, right) => Ordering::Greater,
            _ => is_above_null(right, left).then_some(Ordering::Less)?,
        })
    }

    fn cannot_be_null(&self, pointer: Operand) -> bool {
        let is_there = |value: Value| value.as_global().is_some_and(|id| self[id].linkage != Linkage::ExternWeak);
        let pointer = self.operand_of(Opcode::BitCast, pointer).unwrap_or(pointer);
        match self.as_expr(pointer.value) {
            Some(expr) => expr.flags.contains(Flags::INBOUNDS) && is_there(expr.operands[0].value),
            None => {
                is_there(pointer.value) && !self.is_alias(pointer.value) && self.address_space(pointer.ty) == Some(0)
            }
        }
    }

    /// Whether two pointers are sure to differ: two objects that are neither empty nor open to merging do.
    fn are_apart(&self, left: Operand, right: Operand) -> bool {
        let function_of = |side: Operand| match self.as_constant(side.value)?.kind {
            ConstantKind::BlockAddress(function, _) => Some(function),
            _ => None,
        };
        if function_of(left) != function_of(right) {
            return [left, right].iter().all(|side| self.as_expr(side.value).is_none());
        }
        let object = |side: Operand| {
            let side = self.unmoved_base(side).or(self.operand_of(Opcode::BitCast, side)).unwrap_or(side);
            let global = &self[side.value.as_global().filter(|_| !self.is_alias(side.value))?];
            let may_be_replaced =
                matches!(global.linkage, Linkage::Weak | Linkage::LinkOnce | Linkage::Common | Linkage::ExternWeak);
            let is_empty = matches!(self[global.value_type], Type::Array { len: 0, .. })
                || matches!(self[global.value_type], Type::Named(_) | Type::Struct { .. })
                    && self.struct_fields(global.value_type).is_none_or(<[_]>::is_empty);
            (!may_be_replaced && !is_empty && global.unnamed_addr != Some(UnnamedAddr::Global)).then_some(side.value)
        };
        object(left).zip(object(right)).is_some_and(|(left, right)| left != right)
    }

    fn is_alias(&self, value: Value) -> bool {
        value.as_global().is_some_and(|global| matches!(self[global].kind, GlobalKind::Alias(_)))
    }

    /// The same comparison without a cast, or with the simpler side on the right.
    fn simpler_comparison(&mut self, predicate: Predicate, left: Operand, right: Operand) -> Option<Operand> {
        let comparison = |this: &mut Module, predicate, sides: [Operand; 2]| {
            let expr = Expr { detail: ExprDetail::Predicate(predicate), ..Expr::new(Opcode::ICmp, &sides) };
            Some(this.folded_expr(expr, TypeId::I1))
        };
        if let Some(pointer) = self.operand_of(Opcode::BitCast, right).filter(|inner| self.pointee(inner.ty).is_some())
        {
            let left = self.folded(Opcode::BitCast, &[left], pointer.ty);
            return comparison(self, predicate, [left, pointer]);
        }
        let extension = if is_signed(predicate) { Opcode::SExt } else { Opcode::ZExt };
        if let Some(narrow) = self.operand_of(extension, left) {
            let other = self.folded(Opcode::Trunc, &[right], narrow.ty);
            if self.folded(extension, &[other], right.ty) == right {
                return comparison(self, predicate, [narrow, other]);
            }
        }
        let is_expr = |side: Operand| self.as_expr(side.value).is_some();
        (!is_expr(left) && is_expr(right) || self.is_zero(left.value) && !self.is_zero(right.value)).then_some(())?;
        comparison(self, swapped(predicate), [right, left])
    }

    /// A choice by a list of conditions, if in each lane that is known or makes no difference.
    fn select_lanes(&mut self, condition: Operand, yes: Operand, no: Operand) -> Option<Operand> {
        let is_list = self.as_expr(condition.value).is_none() && !self.is_undef(condition.value);
        self.lanes(condition.ty).filter(|lanes| is_list && !lanes.scalable)?;
        let is_decided = Cell::new(true);
        let chosen = self.map_lanes(yes.ty, [condition, yes, no], |this, [condition, yes, no]| {
            is_decided.update(|was| was && (yes == no || this.as_expr(condition.value).is_none()));
            this.folded(Opcode::Select, &[condition, yes, no], yes.ty)
        });
        chosen.filter(|_| is_decided.get())
    }

    pub(super) fn select(&mut self, condition: Operand, yes: Operand, no: Operand) -> Option<Operand> {
        if !self.is_zero(condition.value)
            && !self.is_all_ones(condition)
            && let Some(chosen) = self.select_lanes(condition, yes, no)
        {
            return Some(chosen);
        }
        // Only what is sure not to be poison may stand in for `undef`.
        let is_plain = |side: Operand| match self.as_constant(side.value).map(|constant| &constant.kind) {
            None => !self.is_alias(side.value),
            Some(ConstantKind::Int(_) | ConstantKind::Float(_) | ConstantKind::Null) => true,
            Some(ConstantKind::Undef) => self.lanes(side.ty).is_some(),
            Some(kind @ (ConstantKind::Zero | ConstantKind::Splat(_) | ConstantKind::Aggregate(..))) => {
                let is_open = |lane: &Operand| self.is_poison(lane.value) || self.as_expr(lane.value).is_some();
                self.lanes(side.ty).is_some() && !kind.operands().iter().any(is_open)
            }
            _ => false,
        };
        Some(match () {
            _ if self.is_zero(condition.value) => no,
            _ if self.is_all_ones(condition) => yes,
            _ if self.is_poison(condition.value) => self.constant(yes.ty, ConstantKind::Poison),
            _ if self.is_undef(condition.value) => {
                if self.is_undef(yes.value) {
                    yes
                } else {
                    no
                }
            }
            _ if yes == no || self.is_poison(no.value) => yes,
            _ if self.is_poison(yes.value) || self.is_undef(yes.value) && is_plain(no) => no,
            _ if self.is_undef(no.value) && is_plain(yes) => yes,
            _ => {
                let decided = |side: Operand, place: usize| match self.as_expr(side.value) {
                    Some(inner) if inner.opcode == Opcode::Select && inner.operands[0] == condition => {
                        inner.operands[place]
                    }
                    _ => side,
                };
                let operands = [condition, decided(yes, 1), decided(no, 2)];
                (operands != [condition, yes, no]).then(|| self.folded(Opcode::Select, &operands, yes.ty))?
            }
        })
    }
}

fn is_signed(predicate: Predicate) -> bool {
    predicate.keyword().starts_with('s')
}

/// The integer comparison that says the same with its sides exchanged.
fn swapped(predicate: Predicate) -> Predicate {
    use Predicate::*;
    partner(predicate, &[[Sgt, Slt], [Sge, Sle], [Ugt, Ult], [Uge, Ule]])
}

/// The comparison that says the opposite.
fn inverse(opcode: Opcode, predicate: Predicate) -> Predicate {
    use Predicate::*;
    let of_integers = [[Eq, Ne], [Sgt, Sle], [Sge, Slt], [Ugt, Ule], [Uge, Ult]];
    let of_floats = [[Oeq, Une], [One, Ueq], [Ogt, Ule], [Oge, Ult], [Olt, Uge], [Ole, Ugt], [Ord, Uno]];
    partner(predicate, if opcode == Opcode::ICmp { &of_integers } else { &of_floats })
}

fn partner(predicate: Predicate, pairs: &[[Predicate; 2]]) -> Predicate {
    let pair = pairs.iter().find(|pair| pair.contains(&predicate));
    pair.map_or(predicate, |&[one, other]| if predicate == one { other } else { one })
}

/// Whether a comparison is true of two things in this order. Floats may have none.
fn holds(predicate: Predicate, order: Option<Ordering>) -> bool {
    use Predicate::*;
    let Some(order) = order else { return predicate.keyword().starts_with('u') };
    match predicate {
        Eq | Oeq | Ueq => order.is_eq(),
        Ne | One | Une => order.is_ne(),
        Sgt | Ugt | Ogt => order.is_gt(),
        Sge | Uge | Oge => order.is_ge(),
        Slt | Ult | Olt => order.is_lt(),
        Sle | Ule | Ole => order.is_le(),
        Ord | True => true,
        Uno | False => false,
    }
}
