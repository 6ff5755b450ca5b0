//! The numbered values: globals, then constants, and within a body its arguments, constants and instructions.

use rustc_hash::FxHashMap;

use super::Reader;
use super::expressions::Deferred;
use super::operands::Operands;
use super::types::Written;
use crate::bitcode::encodings::decode_signed;
use crate::bitcode::error::{Result, undefined, unsupported};
use crate::{Inst, InstId, Opcode, Operand, TypeId, Value};

#[derive(Clone, Copy)]
pub(super) enum State {
    Ready(Operand),
    /// An index into [`Values::deferred`].
    Deferred(u32),
}

#[derive(Default)]
pub(super) struct Values {
    pub(super) slots: Vec<(State, Written)>,
    pub(super) deferred: Vec<Deferred>,
    /// The instructions that are used before their records, each with the type of its first use.
    pub(super) awaited: FxHashMap<u32, InstId>,
    /// How deeply each constant that has operands nests.
    pub(super) depths: FxHashMap<Value, u32>,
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

    /// Refuses to go on if something that is no instruction has been taken for one.
    pub(super) fn check_constants_were_not_awaited(&self) -> Result<()> {
        match self.awaited.keys().any(|&id| id < self.len()) {
            true => Err(unsupported("the use of a constant before its block")),
            false => Ok(()),
        }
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
            _ if ty == TypeId::METADATA => return self.metadata_operand(id.into()),
            Some(&(State::Ready(operand), _)) => operand.value,
            Some(_) => self.constant_in_body(id)?.value,
            None => self.awaited_inst(id, ty)?,
        };
        Ok(Operand { ty, value })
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
