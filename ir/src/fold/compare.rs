//! Comparisons of constants, and choices between them.

use std::cmp::Ordering;

use crate::{ConstantKind, Expr, ExprDetail, Linkage, Module, Opcode, Operand, Predicate, TypeId};

impl Module {
    pub(super) fn compare(&mut self, opcode: Opcode, predicate: Predicate, sides: [Operand; 2]) -> Option<Operand> {
        use Predicate::*;
        let [left, right] = sides;
        let truth = match predicate {
            _ if let Some(lanes) = self.lanes(left.ty) => {
                let ty = self.with_lanes(TypeId::I1, Some(lanes));
                return self.map_lanes(ty, sides, |this, lanes| {
                    let detail = ExprDetail::Predicate(predicate);
                    this.folded_expr(Expr { detail, ..Expr::new(opcode, &lanes) }, TypeId::I1)
                });
            }
            True | False => predicate == True,
            _ if sides.iter().any(|side| self.is_poison(side.value)) => {
                return Some(self.constant(TypeId::I1, ConstantKind::Poison));
            }
            _ if sides.iter().any(|side| self.is_undef(side.value)) => {
                if matches!(predicate, Eq | Ne) || opcode == Opcode::ICmp && left == right {
                    return Some(self.constant(TypeId::I1, ConstantKind::Undef));
                }
                // It is taken to equal the other integer, or to be no number.
                holds(predicate, (opcode == Opcode::ICmp).then_some(Ordering::Equal))
            }
            _ if opcode == Opcode::FCmp => holds(predicate, self.as_double(left)?.partial_cmp(&self.as_double(right)?)),
            _ => holds(predicate, Some(self.order(predicate, left, right)?)),
        };
        Some(self.int(TypeId::I1, truth.into()))
    }

    fn order(&self, predicate: Predicate, left: Operand, right: Operand) -> Option<Ordering> {
        use Predicate::*;
        let is_signed = matches!(predicate, Sgt | Sge | Slt | Sle);
        let is_above_null = |pointer: Operand, other: Operand| {
            let is_there = pointer.value.as_global().is_some_and(|global| self[global].linkage != Linkage::ExternWeak);
            is_there && !is_signed && self.is_zero(other.value) && self.address_space(pointer.ty) == Some(0)
        };
        Some(match (self.as_int(left.value), self.as_int(right.value)) {
            _ if left == right => Ordering::Equal,
            (Some(left), Some(right)) if is_signed => left.cmp(right),
            (Some(one), Some(other)) => {
                self.int_width(left.ty).map(|bits| one.unsigned(bits).cmp(&other.unsigned(bits)))?
            }
            _ if is_above_null(left, right) => Ordering::Greater,
            _ => is_above_null(right, left).then_some(Ordering::Less)?,
        })
    }

    pub(super) fn select(&mut self, condition: Operand, yes: Operand, no: Operand) -> Option<Operand> {
        // Only what is sure not to be poison may stand in for `undef`.
        let is_plain = |side: Operand| {
            let kind = self.as_constant(side.value).map(|constant| &constant.kind);
            matches!(kind, None | Some(ConstantKind::Int(_) | ConstantKind::Float(_) | ConstantKind::Null))
        };
        Some(match () {
            _ if self.is_zero(condition.value) => no,
            _ if self.is_all_ones(condition) => yes,
            _ if self.is_aggregate_constant(condition.value) => {
                let lanewise =
                    |this: &mut Module, lanes: [Operand; 3]| this.folded(Opcode::Select, &lanes, lanes[1].ty);
                self.map_lanes(yes.ty, [condition, yes, no], lanewise)?
            }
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
            _ => (self.is_undef(no.value) && is_plain(yes)).then_some(yes)?,
        })
    }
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
