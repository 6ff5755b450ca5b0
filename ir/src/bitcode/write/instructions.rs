//! The record of each instruction. An operand keeps its value even if its type is wrong, so LLVM meets the fault.

use super::constants::{binary_code, is_mistakable, predicate_code};
use super::globals::alignment;
use super::{Result, WriteError, Writer, unwritable};
use crate::bitcode::Block;
use crate::bitcode::codes::function as code;
use crate::bitcode::encodings::*;
use crate::{
    Access, CallSite, Detail, Feature, Flags, GlobalId, Inst, InstId, Opcode, Operand, Symbol, Type, TypeId, Value,
};

/// Builds the record of one instruction.
pub(super) struct Encoder<'w, 'm> {
    pub(super) writer: &'w mut Writer<'m>,
    pub(super) function: GlobalId,
    /// The number that its result would get.
    pub(super) next: u64,
    pub(super) record: Vec<u64>,
}

impl Encoder<'_, '_> {
    fn numbers(&mut self, numbers: &[u64]) -> &mut Self {
        self.record.extend(numbers);
        self
    }

    fn ty(&mut self, ty: TypeId) -> &mut Self {
        self.record.push(self.writer.ty(ty));
        self
    }

    /// A value of another function gets a number that nothing has.
    fn id(&self, operand: Operand) -> Result<u64> {
        let (writer, module) = (&*self.writer, self.writer.module);
        match (writer.values.get(&(operand.value, None)), operand.value) {
            (Some(id), _) => Ok(id),
            (None, Value::Metadata(id)) if operand.ty == TypeId::METADATA => Ok(writer.metadata_id(module[id])),
            (None, Value::Inst(_) | Value::Argument(_)) => Ok(writer.values.len()),
            _ => Err(unwritable(module, operand, " in this place")),
        }
    }

    fn relative(&mut self, id: u64) -> &mut Self {
        self.numbers(&[(self.next as u32).wrapping_sub(id as u32).into()])
    }

    /// An operand whose type follows from the rest of the record, and should be `ty`.
    fn value(&mut self, operand: Operand, ty: TypeId) -> Result<&mut Self> {
        let is_other_table = (ty == TypeId::METADATA) != matches!(operand.value, Value::Metadata(_));
        let is_hidden = operand.ty != ty && self.writer.module.type_of(operand.value) == ty;
        if is_other_table || is_hidden {
            return Err(unwritable(self.writer.module, operand, " in this place"));
        }
        Ok(self.relative(self.id(operand)?))
    }

    /// An operand that brings its own type, which is written only if the value is defined further on.
    fn typed(&mut self, operand: Operand) -> Result<&mut Self> {
        let module = self.writer.module;
        if self.id(operand)? < self.next && module.type_of(operand.value) != operand.ty {
            return Err(unwritable(module, operand, ", since a value that is used as another type has no record"));
        }
        self.leading(operand)
    }

    /// The same, where another part of the module shows the fault if it is used as another type than it has.
    fn leading(&mut self, operand: Operand) -> Result<&mut Self> {
        let id = self.id(operand)?;
        if matches!(operand.value, Value::Metadata(_)) {
            return Err(unwritable(self.writer.module, operand, " in this place"));
        }
        Ok(if id < self.next { self.relative(id) } else { self.relative(id).ty(operand.ty) })
    }

    fn all_typed(&mut self, operands: &[Operand]) -> Result<&mut Self> {
        operands.iter().try_fold(self, |this, &operand| this.typed(operand))
    }

    /// Two operands of one type.
    fn pair(&mut self, left: Operand, right: Operand) -> Result<&mut Self> {
        let shows_fault = self.writer.module.type_of(right.value) == left.ty;
        if shows_fault { self.leading(left) } else { self.typed(left) }?.value(right, left.ty)
    }

    fn blocks(&mut self, operands: &[Operand]) -> Result<&mut Self> {
        for &operand in operands {
            let owner = operand.value.as_block().and_then(|block| self.writer.blocks[block.index()]);
            let number = owner.filter(|owner| owner.0 == self.function && operand.ty == TypeId::LABEL);
            self.record.push(number.ok_or_else(|| unwritable(self.writer.module, operand, " as a block"))?.1);
        }
        Ok(self)
    }

    /// The flags, if there are any.
    fn flags(&mut self, inst: &Inst) -> &mut Self {
        self.record.extend(Some(encode_flags(inst.opcode, inst.flags)).filter(|&bits| bits != 0));
        self
    }

    fn flag(&mut self, inst: &Inst, flag: Flags) -> &mut Self {
        self.numbers(&[inst.flags.contains(flag).into()])
    }

    fn finish(&mut self, out: &mut Block, code: u32) {
        out.record(code, std::mem::take(&mut self.record));
    }

    pub(super) fn instruction(&mut self, out: &mut Block, id: InstId) -> Result<()> {
        let module = self.writer.module;
        let (inst, operands) = (&module[id], module.operands(id));
        let code = match (module.call_site(id), inst.detail) {
            (Some(call), _) => Some(self.call(out, inst, &call)?),
            (_, Detail::Access(access)) => self.access(inst, access, operands)?,
            _ if inst.opcode.is_terminator() || inst.opcode.is_pad() => self.control(inst, operands)?,
            _ => self.operation(inst, operands)?,
        };
        let code = code.ok_or_else(|| WriteError(format!("`{}`", module.display_entity(id.into()))))?;
        self.finish(out, code);
        Ok(())
    }

    /// Nothing if the operands are not those that the opcode calls for.
    fn operation(&mut self, inst: &Inst, operands: &[Operand]) -> Result<Option<u32>> {
        let (module, opcode) = (self.writer.module, inst.opcode);
        let (_, code) = match (opcode, operands, inst.detail) {
            (Opcode::FNeg, &[operand], _) => (self.typed(operand)?.numbers(&[0]).flags(inst), code::UNOP),
            (_, &[left, right], _) if opcode.is_binary() && !is_mistakable(module, opcode, left.ty) => {
                (self.pair(left, right)?.numbers(&[binary_code(opcode)]).flags(inst), code::BINOP)
            }
            // With a code that is no operation on this type, LLVM refuses it as it would the text.
            (_, &[left, right], _) if opcode.is_binary() => {
                let other = if opcode.is_float_arithmetic() { u8::MAX.into() } else { binary_code(Opcode::Xor) };
                (self.pair(left, right)?.numbers(&[other]), code::BINOP)
            }
            (_, &[source], _) if opcode.is_cast() => {
                (self.typed(source)?.ty(inst.ty).numbers(&[CASTS.encode(opcode)]).flags(inst), code::CAST)
            }
            (_, &[left, right], Detail::Predicate(predicate)) => {
                (self.pair(left, right)?.numbers(&[predicate_code(opcode, predicate)]).flags(inst), code::CMP2)
            }
            (Opcode::Select, &[condition, yes, no], _) => {
                (self.pair(yes, no)?.typed(condition)?.flags(inst), code::VSELECT)
            }
            (Opcode::Freeze, &[operand], _) => (self.typed(operand)?, code::FREEZE),
            (Opcode::VAArg, &[list], _) => (self.ty(list.ty).value(list, list.ty)?.ty(inst.ty), code::VAARG),
            (Opcode::ExtractElement, [_, _], _) => (self.all_typed(operands)?, code::EXTRACTELT),
            (Opcode::InsertElement, &[vector, part, lane], _) => {
                (self.typed(vector)?.value(part, module.scalar_type(vector.ty))?.typed(lane)?, code::INSERTELT)
            }
            (Opcode::ShuffleVector, &[left, right, mask], _) => {
                (self.pair(left, right)?.typed(mask)?, code::SHUFFLEVEC)
            }
            (Opcode::ExtractValue, [_], Detail::Indices(indices))
            | (Opcode::InsertValue, [_, _], Detail::Indices(indices)) => {
                self.all_typed(operands)?.record.extend(module[indices].iter().copied().map(u64::from));
                (self, if opcode == Opcode::ExtractValue { code::EXTRACTVAL } else { code::INSERTVAL })
            }
            (_, [_, ..], Detail::Gep(source)) => {
                (self.numbers(&[encode_flags(opcode, inst.flags)]).ty(source).all_typed(operands)?, code::GEP)
            }
            (_, &[count], Detail::Alloca(ty, align)) => return self.alloca(inst, ty, alignment(align), count),
            (Opcode::Phi, _, _) if operands.len().is_multiple_of(2) => {
                self.ty(inst.ty);
                for &[value, from] in operands.as_chunks().0 {
                    let distance = self.next as i64 - self.id(value)? as i64;
                    self.numbers(&[encode_signed(distance)]).blocks(&[from])?;
                }
                (self.flags(inst), code::PHI)
            }
            _ => return Ok(None),
        };
        Ok(Some(code))
    }

    fn alloca(&mut self, inst: &Inst, ty: TypeId, align: u64, count: Operand) -> Result<Option<u32>> {
        let bit = |flag, bit| if inst.flags.contains(flag) { bit } else { 0 };
        let flags =
            alloca::HAS_TYPE | bit(Flags::INALLOCA, alloca::INALLOCA) | bit(Flags::SWIFTERROR, alloca::SWIFTERROR);
        let (module, id) = (self.writer.module, self.id(count)?);
        self.ty(ty).ty(count.ty).numbers(&[id, align & 0x1f | flags | align >> 5 << 8]);
        let space = module.address_space(inst.ty).unwrap_or(0);
        if self.writer.has(Feature::AllocaSpaces) {
            self.numbers(&[space.into()]);
        } else if space != self.writer.layout.alloca_space() {
            return Ok(None);
        }
        Ok(Some(code::ALLOCA))
    }

    /// An ordering and its scope.
    fn ordering(&mut self, access: Access) -> &mut Self {
        let scope = match access.scope {
            None | Some(Symbol::EMPTY) => 1,
            Some(name) if self.writer.module[name] == *b"singlethread" => 0,
            Some(name) => 2 + self.writer.sync_scopes.number(name),
        };
        self.numbers(&[ORDERINGS.encode(access.ordering), scope])
    }

    fn access(&mut self, inst: &Inst, access: Access, operands: &[Operand]) -> Result<Option<u32>> {
        let align = [alignment(access.align)];
        let (_, plain, atomic) = match (inst.opcode, operands) {
            (Opcode::Load, &[pointer]) => (self.typed(pointer)?.ty(inst.ty), code::LOAD, code::LOADATOMIC),
            (Opcode::Store, &[value, pointer]) => (self.typed(pointer)?.typed(value)?, code::STORE, code::STOREATOMIC),
            (Opcode::CmpXchg, &[pointer, old, new]) => {
                self.typed(pointer)?.pair(old, new)?.flag(inst, Flags::VOLATILE).ordering(access);
                self.numbers(&[ORDERINGS.encode(access.failure_ordering)]).flag(inst, Flags::WEAK).numbers(&align);
                return Ok(Some(code::CMPXCHG));
            }
            (Opcode::AtomicRmw, [_, _]) => {
                self.all_typed(operands)?.numbers(&[RMW_OPERATIONS.encode(access.operation)]);
                self.flag(inst, Flags::VOLATILE).ordering(access).numbers(&align);
                return Ok(Some(code::ATOMICRMW));
            }
            (Opcode::Fence, []) => {
                self.ordering(access);
                return Ok(Some(code::FENCE));
            }
            _ => return Ok(None),
        };
        self.numbers(&align).flag(inst, Flags::VOLATILE);
        Ok(Some(access.ordering.map(|_| self.ordering(access)).map_or(plain, |_| atomic)))
    }

    /// A terminator or a pad.
    fn control(&mut self, inst: &Inst, operands: &[Operand]) -> Result<Option<u32>> {
        let (module, token) = (self.writer.module, TypeId::TOKEN);
        let result = module.signature(module[self.function].value_type).map(|signature| signature.result);
        let (_, code) = match (inst.opcode, operands) {
            (Opcode::Unreachable, []) => (self, code::UNREACHABLE),
            (Opcode::Ret, []) => (self, code::RET),
            (Opcode::Ret, &[value]) if result == Some(value.ty) => (self.leading(value)?, code::RET),
            (Opcode::Ret, &[value]) => (self.typed(value)?, code::RET),
            (Opcode::Resume, &[value]) => (self.typed(value)?, code::RESUME),
            (Opcode::Br, [_]) => (self.blocks(operands)?, code::BR),
            (Opcode::Br, &[condition, yes, no]) => (self.blocks(&[yes, no])?.value(condition, TypeId::I1)?, code::BR),
            (Opcode::IndirectBr, &[address, ref targets @ ..]) => {
                (self.ty(address.ty).value(address, address.ty)?.blocks(targets)?, code::INDIRECTBR)
            }
            (Opcode::Switch, &[condition, default, ref cases @ ..]) => {
                self.ty(condition.ty).value(condition, condition.ty)?.blocks(&[default])?;
                for &[case, target] in cases.as_chunks().0 {
                    self.numbers(&[self.id(case)?]).blocks(&[target])?;
                }
                (self, code::SWITCH)
            }
            (Opcode::LandingPad, _) => {
                self.ty(inst.ty).flag(inst, Flags::CLEANUP).numbers(&[operands.len() as u64]);
                for &clause in operands {
                    self.numbers(&[matches!(module[clause.ty], Type::Array { .. }).into()]).typed(clause)?;
                }
                (self, code::LANDINGPAD)
            }
            (Opcode::CatchRet, &[pad, target]) => (self.value(pad, token)?.blocks(&[target])?, code::CATCHRET),
            (Opcode::CleanupRet, &[pad, ref target @ ..]) => {
                (self.value(pad, token)?.blocks(target)?, code::CLEANUPRET)
            }
            (Opcode::CatchSwitch, &[parent, ref targets @ ..]) => {
                let handlers = targets.len().saturating_sub(inst.flags.contains(Flags::UNWINDS).into());
                (self.value(parent, token)?.numbers(&[handlers as u64]).blocks(targets)?, code::CATCHSWITCH)
            }
            (Opcode::CatchPad | Opcode::CleanupPad, &[parent, ref arguments @ ..]) => {
                self.value(parent, token)?.numbers(&[arguments.len() as u64]).all_typed(arguments)?;
                (self, if inst.opcode == Opcode::CatchPad { code::CATCHPAD } else { code::CLEANUPPAD })
            }
            _ => return Ok(None),
        };
        Ok(Some(code))
    }

    fn bundles(&mut self, out: &mut Block, call: &CallSite<'_>) -> Result<()> {
        for (tag, inputs) in call.bundles() {
            self.record.push(self.writer.bundle_tags.number(tag));
            for &input in inputs {
                match input.value {
                    Value::Metadata(_) => self.numbers(&[marker::METADATA_INPUT]).value(input, TypeId::METADATA)?,
                    _ => self.typed(input)?,
                };
            }
            self.finish(out, code::OPERAND_BUNDLE);
        }
        Ok(())
    }

    fn call(&mut self, out: &mut Block, inst: &Inst, call: &CallSite<'_>) -> Result<u32> {
        self.bundles(out, call)?;
        let (module, convention) = (self.writer.module, u64::from(call.calling_conv.0) & marker::LARGEST_CONVENTION);
        self.record.push(self.writer.attribute_list(call.attributes));
        let (first, others) = call.destinations.split_at(call.destinations.len().min(1));
        let (_, code) = match inst.opcode {
            Opcode::Invoke => {
                (self.numbers(&[convention | marker::INVOKE_HAS_TYPE]).blocks(call.destinations)?, code::INVOKE)
            }
            Opcode::CallBr => {
                self.numbers(&[convention << 1 | marker::HAS_TYPE]).blocks(first)?;
                (self.numbers(&[others.len() as u64]).blocks(others)?, code::CALLBR)
            }
            _ => {
                let markers = [
                    (Flags::TAIL | Flags::MUSTTAIL, marker::TAIL),
                    (Flags::MUSTTAIL, marker::MUST_TAIL),
                    (Flags::NOTAIL, marker::NO_TAIL),
                    (Flags::FAST, marker::HAS_FAST_MATH),
                ];
                let markers: u64 = markers.iter().filter(|row| inst.flags.intersects(row.0)).map(|row| row.1).sum();
                (self.numbers(&[convention << 1 | marker::HAS_TYPE | markers]).flags(inst), code::CALL)
            }
        };
        self.ty(call.function_type);
        match self.writer.values.get(&(call.callee.value, Some(call.function_type))) {
            Some(asm) => self.relative(asm),
            // A typed pointer to another type of function is a fault that the record shows.
            None if module.has_typed_pointers() => self.leading(call.callee)?,
            None => self.typed(call.callee)?,
        };
        let params = module.signature(call.function_type).map_or(&[][..], |signature| &signature.params);
        for (index, &argument) in call.arguments.iter().enumerate() {
            match params.get(index) {
                Some(&TypeId::LABEL) => self.blocks(&[argument])?,
                Some(&param) => self.value(argument, param)?,
                None => self.typed(argument)?,
            };
        }
        Ok(code)
    }
}
