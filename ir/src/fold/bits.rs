//! What older releases know of the bits of an expression: which bytes a truncation keeps, and which a mask clears.

use crate::Opcode::*;
use crate::facts::DataLayout;
use crate::{Feature, FloatType, GlobalId, GlobalKind, Module, Operand, Type, TypeId};

/// The most steps that are taken into an expression.
const MOST_DEPTH: u32 = 64;
/// The most fields of a type that are looked at.
const MOST_FIELDS: usize = 256;

/// Some whole bytes of an integer, counted in bits from the lowest.
#[derive(Clone, Copy)]
struct Window {
    start: u32,
    width: u32,
}

impl Module {
    /// The low `width` bits of an expression, if they can be spelled without the rest.
    pub(super) fn low_bytes(&mut self, source: Operand, width: u32) -> Option<Operand> {
        let is_whole = width.is_multiple_of(8) && self.int_width(source.ty)?.is_multiple_of(8);
        (is_whole && self.has(Feature::ConstantShl)).then(|| self.bytes(source, Window { start: 0, width }, 0))?
    }

    fn bytes(&mut self, source: Operand, window: Window, depth: u32) -> Option<Operand> {
        let (Window { start, width }, bits) = (window, self.int_width(source.ty)?);
        let (ty, end) = (self.int_type(width), start + width);
        if let Some(number) = self.as_int(source.value) {
            return Some(self.wide_int(ty, crate::Integer::from_big(number.to_big() >> start)));
        }
        let expr = self.as_expr(source.value).filter(|_| depth < MOST_DEPTH)?.clone();
        let part = |this: &mut Module, of, start| this.bytes(of, Window { start, width }, depth + 1);
        match (expr.opcode, &*expr.operands) {
            (And | Or, &[left, right]) => {
                let right = part(self, right, start)?;
                if if expr.opcode == And { self.is_zero(right.value) } else { self.is_all_ones(right) } {
                    return Some(right);
                }
                let left = part(self, left, start)?;
                Some(self.folded(expr.opcode, &[left, right], ty))
            }
            (Shl | LShr, &[shifted, amount]) => {
                let amount = self.as_int(amount.value)?.unsigned(bits).to_big();
                (amount.trailing_zeros().is_none_or(|zeros| zeros >= 3)).then_some(())?;
                match (expr.opcode, u32::try_from(amount).unwrap_or(u32::MAX)) {
                    (Shl, amount) if amount >= end => Some(self.zero(ty)),
                    (Shl, amount) => part(self, shifted, start.checked_sub(amount)?),
                    (_, amount) if amount >= bits - start => Some(self.zero(ty)),
                    (_, amount) => (amount <= bits - end).then(|| part(self, shifted, start + amount))?,
                }
            }
            (ZExt, &[narrow]) => match self.int_width(narrow.ty)? {
                own if start >= own => Some(self.zero(ty)),
                own if (start, width) == (0, own) => Some(narrow),
                own if own.is_multiple_of(8) && end <= own => part(self, narrow, start),
                own if end < own => {
                    let amount = self.int(narrow.ty, start.into());
                    let shifted = if start == 0 { narrow } else { self.folded(LShr, &[narrow, amount], narrow.ty) };
                    Some(self.folded(Trunc, &[shifted], ty))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// An `and` with a number that keeps every bit that `value` can have, or none of them.
    pub(super) fn masked(&mut self, value: Operand, mask: Operand) -> Option<Operand> {
        let mask = self.as_int(mask.value)?.unsigned(self.int_width(mask.ty)?).to_big();
        if let Some(narrow) = self.operand_of(ZExt, value) {
            return (mask.magnitude().trailing_ones() >= self.int_width(narrow.ty)?.into()).then_some(value);
        }
        let alignment = self.least_alignment(self.operand_of(PtrToInt, value)?.value.as_global()?)?;
        (mask < alignment.into()).then(|| self.zero(value.ty))
    }

    /// What LLVM takes the address of a global to be a multiple of.
    fn least_alignment(&self, id: GlobalId) -> Option<u64> {
        let (global, layout) = (&self[id], self.layout().ok()?);
        let own = global.align.map(|align| align.bytes());
        match global.kind {
            GlobalKind::Function(_) => Some(layout.function_alignment(own.unwrap_or(1))),
            GlobalKind::Variable(_) => own.or_else(|| self.abi_alignment(global.value_type, &layout, MOST_FIELDS)),
            _ => None,
        }
    }

    /// The alignment of a type, as far as `budget` of its fields show it.
    fn abi_alignment(&self, ty: TypeId, layout: &DataLayout, budget: usize) -> Option<u64> {
        match self[ty] {
            Type::Int(bits) => Some(layout.integer_alignment(bits)),
            Type::Float(format) => Some(layout.float_alignment(format.bits())),
            Type::Pointer { address_space, .. } => Some(layout.pointer_alignment(address_space)),
            Type::Vector { element, lanes } => {
                let pointer = || Some(layout.pointer_width(self.address_space(element)?));
                let bits =
                    self.int_width(element).or(self.float_type(element).map(FloatType::bits)).or_else(pointer)?;
                Some(layout.vector_alignment(u64::from(bits) * u64::from(lanes.count)))
            }
            Type::Array { element, .. } => self.abi_alignment(element, layout, budget.checked_sub(1)?),
            _ => {
                let fields = self.struct_fields(ty).filter(|fields| !self.is_packed(ty) && fields.len() < budget)?;
                let each = (budget - 1) / fields.len().max(1);
                let alignments = fields.iter().filter_map(|&field| self.abi_alignment(field, layout, each));
                alignments.chain([layout.aggregate_alignment()]).max()
            }
        }
    }
}
