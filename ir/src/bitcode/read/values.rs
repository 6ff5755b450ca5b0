//! The numbered values: globals, then constants, and within a body its arguments, constants and instructions.

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::Operands;
use super::types::Written;
use crate::bitcode::encodings::decode_signed;
use crate::bitcode::error::{Result, assume, undefined};
use crate::{Brackets, ExprDetail, Flags, Inst, InstId, Metadata, NodeKind, Opcode, Operand, TypeId, Value};

#[derive(Clone, Copy)]
pub(super) enum State {
    Ready(Operand),
    /// An index into [`Values::deferred`].
    Deferred(u32),
}

/// A constant with operands, which is built when it is first used.
#[derive(Clone)]
pub(super) struct Deferred {
    /// The type that its block gives it, which may not be that of its value.
    pub(super) ty: TypeId,
    pub(super) shape: Shape,
    /// The numbers of its operands.
    pub(super) operands: Box<[u32]>,
    /// The types that its record gives to the first of those. Only the releases that build it at once compare them.
    pub(super) types: Vec<TypeId>,
}

#[derive(Clone)]
pub(super) enum Shape {
    Aggregate(Brackets),
    Expr(Opcode, Flags, ExprDetail),
    BlockAddress(u32),
    DsoLocalEquivalent,
    NoCfi,
    PtrAuth,
}

#[derive(Default)]
pub(super) struct Values {
    pub(super) slots: Vec<(State, Written)>,
    pub(super) deferred: Vec<Deferred>,
    /// The instructions that are used before their records, each with the type of its first use.
    pub(super) awaited: FxHashMap<u32, InstId>,
    /// How deeply each constant that has operands nests.
    pub(super) depths: FxHashMap<Value, u32>,
    /// How many values the bodies so far have had.
    pub(super) dropped: usize,
}

impl Values {
    #[inline]
    pub(super) fn len(&self) -> u32 {
        self.slots.len() as u32
    }

    #[inline]
    pub(super) fn push(&mut self, value: Operand, written: Written) {
        self.slots.push((State::Ready(value), written));
    }

    /// How many there have been in all.
    pub(super) fn total(&self) -> u64 {
        (self.slots.len() + self.dropped) as u64
    }

    /// LLVM would give the constants numbers beyond that of the awaited value.
    pub(super) fn check_constants_were_not_awaited(&self) -> Result<()> {
        assume(self.awaited.is_empty(), "constants come between the use of a value and its definition")
    }
}

impl Reader<'_> {
    /// The value with a number, for a symbol table. A constant that is still to be built has no name anyway.
    pub(super) fn defined_value(&mut self, id: u32) -> Option<Value> {
        match self.values.slots.get(id as usize) {
            Some(&(State::Ready(operand), _)) => Some(operand.value),
            Some(_) => Some(self.module.zero(TypeId::I1).value),
            None => self.values.awaited.get(&id).copied().map(Value::Inst),
        }
    }

    /// A use of the value with a number, as one of type `ty`.
    #[inline]
    pub(super) fn value(&mut self, id: u32, ty: TypeId) -> Result<Operand> {
        let value = match self.values.slots.get(id as usize) {
            // As an operand, null is `!{}`.
            _ if ty == TypeId::METADATA && self.is_absurd(id) => {
                let empty = self.add_node(NodeKind::Tuple, false, self.module.fields.items.len());
                return Ok(self.module.metadata_operand(Metadata::Node(empty)));
            }
            _ if ty == TypeId::METADATA => return self.metadata_operand(id.into()),
            Some(&(State::Ready(operand), _)) => operand.value,
            Some(&(State::Deferred(index), _)) => self.deferred_as(id, index, ty)?,
            None => self.awaited_inst(id, ty)?,
        };
        Ok(Operand { ty, value })
    }

    /// LLVM compares the types before it builds the constant, and not again.
    fn deferred_as(&mut self, id: u32, index: u32, ty: TypeId) -> Result<Value> {
        let (stated, built) = (self.values.deferred[index as usize].ty, self.constant_in_body(id)?);
        assume(
            stated == built.ty || stated != ty && built.ty != ty,
            "a constant has another type than its block says",
        )?;
        Ok(built.value)
    }

    /// The next operand, of the type that an old record leaves to a pointer. If that does not say, any type will do.
    pub(super) fn operand_behind(
        &mut self,
        operands: &mut Operands<'_>,
        pointer: Written,
    ) -> Result<(Operand, Written)> {
        match self.pointee(pointer) {
            Ok((ty, written)) => Ok((self.operand_of(operands, ty)?, written)),
            Err(_) => Ok((self.operand(&mut Operands(operands.take(1)?))?.0, Written::Unknown)),
        }
    }

    /// The next operand of a pad, before which no instruction can stand.
    pub(super) fn push_for_pad(&mut self, operands: &mut Operands<'_>) -> Result<()> {
        let count = self.body.run.len();
        self.push(operands)?;
        if self.body.run.len() > count { Err(self.too_new("this constant expression in a pad")) } else { Ok(()) }
    }

    fn awaited_inst(&mut self, id: u32, ty: TypeId) -> Result<Value> {
        if self.body.function.is_none() {
            return Err(undefined("value", id.into()));
        }
        let insts = &mut self.module.insts;
        Ok(Value::Inst(*self.values.awaited.entry(id).or_insert_with(|| insts.push(Inst::new(Opcode::Freeze, ty)))))
    }

    /// The number that an operand stands for, which mostly counts back from the next value.
    #[inline]
    pub(super) fn absolute(&self, operand: u64) -> u32 {
        if self.revision >= 1 { self.values.len().wrapping_sub(operand as u32) } else { operand as u32 }
    }

    /// The next operand, whose type follows from the rest of the record.
    #[inline]
    pub(super) fn operand_of(&mut self, operands: &mut Operands<'_>, ty: TypeId) -> Result<Operand> {
        self.value(self.absolute(operands.next()?), ty)
    }

    /// The number that an operand of a PHI stands for.
    pub(super) fn incoming(&self, operand: u64) -> u32 {
        self.absolute(if self.revision >= 1 { decode_signed(operand) as u64 } else { operand })
    }

    /// The next operand, which is followed by its type if it is defined further on.
    #[inline]
    pub(super) fn operand(&mut self, operands: &mut Operands<'_>) -> Result<(Operand, Written)> {
        let id = self.absolute(operands.next()?);
        match self.values.slots.get(id as usize) {
            Some(&(State::Ready(operand), written)) => Ok((operand, written)),
            Some(&(_, written)) => Ok((self.constant_in_body(id)?, written)),
            None => {
                let (ty, written) = self.next_type(operands)?;
                Ok((self.value(id, ty)?, written))
            }
        }
    }
}
