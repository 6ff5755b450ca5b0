//! The instructions that allocate, address or touch memory.

use super::Reader;
use super::instructions::Read;
use super::operands::{Operands, alignment};
use super::types::Written;
use crate::bitcode::codes::function as code;
use crate::bitcode::encodings::{ORDERINGS, RMW_OPERATIONS, alloca};
use crate::bitcode::error::{Result, assume, require, unchecked};
use crate::{Access, AtomicOrdering, Detail, Feature, Flags, Inst, Opcode, Symbol, TypeId};

/// LLVM takes an unknown ordering for the strongest.
fn ordering(code: u64) -> Result<AtomicOrdering> {
    require(code as u32 != 0, "an atomic operation needs an ordering")?;
    Ok(ORDERINGS.decode(code).unwrap_or(AtomicOrdering::SeqCst))
}

fn flag_if(operand: u64, flag: Flags) -> Flags {
    if operand != 0 { flag } else { Flags::empty() }
}

impl Reader<'_> {
    pub(super) fn alloca(&mut self, operands: &mut Operands<'_>) -> Read {
        let (named, [count_type, count, packed]) = (self.next_type(operands)?, operands.array()?);
        let space = self.has(Feature::AllocaSpaces).then(|| operands.optional()).flatten();
        operands.end()?;
        let (allocated, written) = if packed & alloca::HAS_TYPE != 0 { named } else { self.first_part(named.1)? };
        let count = match self.optional_type(count_type)? {
            Some((ty, _)) => self.value(count as u32, ty)?,
            None => self.constant_in_body(count as u32)?,
        };
        let is_one = count.ty == TypeId::I32
            && self.module.type_of(count.value) == count.ty
            && self.module.as_unsigned(count.value) == Some(1);
        self.body.operands.extend((!is_one).then_some(count));
        let space = space.map_or(self.settle_layout()?.alloca_space(), |space| space as u32);
        let flags = flag_if(packed & alloca::INALLOCA, Flags::INALLOCA)
            | flag_if(packed & alloca::SWIFTERROR, Flags::SWIFTERROR);
        let detail = Detail::Alloca(allocated, alignment(packed & 0x1f | (packed >> 8 & 7) << 5)?);
        let ty = self.module.pointer_type(allocated, space);
        Ok((Inst { flags, detail, ..Inst::new(Opcode::Alloca, ty) }, written.address()))
    }

    pub(super) fn element_pointer(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (flags, source) = match code {
            code::GEP => {
                let [flags, source] = operands.array().map_err(unchecked)?;
                let flags = if self.has(Feature::NoWrapGep) { flags } else { (flags != 0).into() };
                (flags, self.optional_type(source)?)
            }
            _ => ((code == code::INBOUNDS_GEP_OLD).into(), None),
        };
        let (base, pointer) = self.push(operands)?;
        let pointer = if self.module.lanes(base).is_some() { self.types.part(pointer, 0) } else { pointer };
        let (source, mut element) = source.map_or_else(|| self.pointee(pointer).map_err(unchecked), Ok)?;
        while !operands.is_empty() {
            self.push(operands)?;
        }
        for index in 2..self.body.operands.len() {
            element = self.written_member(element, self.module.as_unsigned(self.body.operands[index].value));
        }
        let (opcode, ty) = (Opcode::GetElementPtr, self.module.gep_type(source, &self.body.operands));
        let inst = Inst { flags: self.flags(opcode, Some(flags)), ..Inst::new(opcode, ty.unwrap_or(TypeId::UNKNOWN)) };
        Ok((Inst { detail: Detail::Gep(source), ..inst }, element.address()))
    }

    fn sync_scope(&mut self, id: u64) -> Option<Symbol> {
        match id as u32 {
            0 => Some(self.module.symbol("singlethread")),
            1 => None,
            id => self.sync_scopes.get(id as usize).copied().filter(|&name| name != Symbol::EMPTY),
        }
    }

    /// An ordering and its scope.
    fn atomic(&mut self, operands: &mut Operands<'_>) -> Result<Access> {
        let [order, scope] = operands.array()?;
        Ok(Access { ordering: Some(ordering(order)?), scope: self.sync_scope(scope), ..Access::default() })
    }

    /// What ends a `load` or a `store`.
    #[inline]
    fn plain_access(&mut self, inst: Inst, is_atomic: bool, operands: &mut Operands<'_>) -> Result<Inst> {
        let [align, is_volatile] = operands.array()?;
        let access = if is_atomic { self.atomic(operands)? } else { Access::default() };
        operands.end()?;
        let detail = Detail::Access(Access { align: alignment(align)?, ..access });
        Ok(Inst { flags: flag_if(is_volatile, Flags::VOLATILE), detail, ..inst })
    }

    pub(super) fn load(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (pointer, is_atomic) = (self.push(operands)?.1, code == code::LOADATOMIC);
        let has_type = operands.len() != if is_atomic { 4 } else { 2 };
        let (ty, written) = if has_type { self.next_type(operands)? } else { self.pointee(pointer)? };
        require(self.can_be_stored(ty), "a `load` cannot give this type")?;
        Ok((self.plain_access(Inst::new(Opcode::Load, ty), is_atomic, operands)?, written))
    }

    /// Pushes a pointer, and a value for the memory that it points to. An old record leaves out the type of that.
    #[inline]
    fn push_pointer_and_value(&mut self, is_old: bool, operands: &mut Operands<'_>) -> Result<(TypeId, Written)> {
        let pointer = self.push(operands)?.1;
        if !is_old {
            return self.push(operands);
        }
        let (value, written) = self.operand_behind(operands, pointer)?;
        self.body.operands.push(value);
        Ok((value.ty, written))
    }

    pub(super) fn store(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let ty = self.push_pointer_and_value(matches!(code, code::STORE_OLD | code::STOREATOMIC_OLD), operands)?.0;
        require(self.can_be_stored(ty), "a `store` cannot take this type")?;
        self.body.operands.swap(0, 1);
        let is_atomic = matches!(code, code::STOREATOMIC | code::STOREATOMIC_OLD);
        Ok((self.plain_access(Inst::new(Opcode::Store, TypeId::VOID), is_atomic, operands)?, Written::Unknown))
    }

    pub(super) fn compare_exchange(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.push_pointer_and_value(code == code::CMPXCHG_OLD, operands)?;
        self.push_as(operands, ty)?;
        let (is_volatile, mut access) = (operands.next()?, self.atomic(operands)?);
        let [failure, is_weak, align] = std::array::from_fn(|_| operands.optional());
        operands.end()?;
        assume(is_weak.is_some() || code == code::CMPXCHG_OLD, "the record has too few operands")?;
        access.align = alignment(align.unwrap_or(0))?;
        access.failure_ordering = failure.map(ordering).transpose()?.or(access.ordering.map(|success| match success {
            AtomicOrdering::Release => AtomicOrdering::Monotonic,
            AtomicOrdering::AcqRel => AtomicOrdering::Acquire,
            same => same,
        }));
        let releases = matches!(access.failure_ordering, Some(AtomicOrdering::Release | AtomicOrdering::AcqRel));
        assume(!releases || code != code::CMPXCHG_OLD, "a `cmpxchg` that fails cannot release")?;
        let flags = flag_if(is_volatile, Flags::VOLATILE) | flag_if(is_weak.unwrap_or(0), Flags::WEAK);
        let inst = Inst { flags, detail: Detail::Access(access), ..self.implied(Opcode::CmpXchg) };
        if is_weak.is_some() {
            return Ok((inst, Written::Unknown));
        }
        // Before there was `weak`, it gave only the value that it had loaded.
        let gathered = std::mem::take(&mut self.body.operands);
        self.body.operands = vec![self.add_unnumbered(inst, &gathered)];
        Ok((Inst { detail: Detail::Indices(self.module.list(&[0])), ..Inst::new(Opcode::ExtractValue, ty) }, written))
    }

    pub(super) fn read_modify_write(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.push_pointer_and_value(code == code::ATOMICRMW_OLD, operands)?;
        let [operation, is_volatile] = operands.array()?;
        let operation = RMW_OPERATIONS.decode(operation).filter(|it| it.versions().contains(self.version));
        let operation = Some(operation.ok_or_else(|| self.too_new("this operation of `atomicrmw`"))?);
        let (access, align) = (self.atomic(operands)?, alignment(operands.optional().unwrap_or(0))?);
        operands.end()?;
        let (flags, detail) =
            (flag_if(is_volatile, Flags::VOLATILE), Detail::Access(Access { operation, align, ..access }));
        Ok((Inst { flags, detail, ..Inst::new(Opcode::AtomicRmw, ty) }, written))
    }

    pub(super) fn fence(&mut self, operands: &mut Operands<'_>) -> Read {
        let detail = Detail::Access(self.atomic(operands)?);
        operands.end().map(|()| (Inst { detail, ..Inst::new(Opcode::Fence, TypeId::VOID) }, Written::Unknown))
    }
}
