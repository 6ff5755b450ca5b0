//! Instructions, but for calls and those that touch memory. Each function pushes the operands in the model's order, and
//! gives the instruction with the type of its result as the file has it.

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::{Operands, wide};
use super::types::Written;
use crate::bitcode::codes::function as code;
use crate::bitcode::encodings::*;
use crate::bitcode::error::{Result, malformed, require, unchecked};
use crate::{Detail, Feature, Flags, Inst, Integer, Opcode, Operand, Predicate, Type, TypeId, Value};

pub(super) type Read = Result<(Inst, Written)>;

/// In the high bits of its first operand, marks a `switch` with ranges of cases.
const RANGED_SWITCH: u64 = 0x4b5;

/// Up to this many entries, searching a PHI is quicker than a table.
const FEW_ENTRIES: usize = 16;

pub(super) fn bare(opcode: Opcode, ty: TypeId) -> Read {
    Ok((Inst::new(opcode, ty), Written::Unknown))
}

impl Reader<'_> {
    /// Pushes the next operand, which brings its own type.
    #[inline]
    pub(super) fn push(&mut self, operands: &mut Operands<'_>) -> Result<(TypeId, Written)> {
        let (operand, written) = self.operand(operands)?;
        self.body.operands.push(operand);
        Ok((operand.ty, written))
    }

    /// Pushes the next operand, which should be of type `ty`.
    #[inline]
    pub(super) fn push_as(&mut self, operands: &mut Operands<'_>, ty: TypeId) -> Result<()> {
        self.operand_of(operands, ty).map(|operand| self.body.operands.push(operand))
    }

    #[inline]
    pub(super) fn push_blocks(&mut self, ids: &[u64]) -> Result<()> {
        ids.iter().try_for_each(|&id| self.block(id).map(|block| self.body.operands.push(block)))
    }

    /// An instruction whose operands decide its type.
    #[inline]
    pub(super) fn implied(&mut self, opcode: Opcode) -> Inst {
        Inst::new(opcode, self.module.implied_type(opcode, &self.body.operands).unwrap_or(TypeId::UNKNOWN))
    }

    /// Those of the flags in `bits` that the chosen release reads.
    #[inline]
    pub(super) fn flags(&self, opcode: Opcode, bits: Option<u64>) -> Flags {
        let Some(bits) = bits.filter(|&bits| bits != 0) else { return Flags::empty() };
        let (known, added) = opcode.leading_flags();
        decode_flags(opcode, bits) & added.filter(|added| self.has(added.1)).map_or(known, |added| known | added.0)
    }

    #[inline]
    pub(super) fn is_float(&self, ty: TypeId) -> bool {
        self.module.float_type(self.module.scalar_type(ty)).is_some()
    }

    /// Whether a `select` or a PHI of this type can have fast-math flags.
    fn takes_fast_math(&self, mut ty: TypeId) -> bool {
        if let Type::Struct { fields, .. } = &self.module[ty] {
            let is_uniform = fields.iter().all(|&field| field == fields[0] && self.is_float(field));
            return is_uniform && !fields.is_empty() && self.has(Feature::FastMathCasts);
        }
        while let Type::Array { element, .. } = self.module[ty] {
            ty = element;
        }
        self.is_float(ty)
    }

    /// The operation that a code stands for on operands of a type, if there is one.
    #[inline]
    pub(super) fn binary_opcode(&self, code: u64, ty: TypeId) -> Option<Opcode> {
        let opcode = BINARY_OPERATIONS.decode(code)?;
        match self.module[self.module.scalar_type(ty)] {
            Type::Int(_) => Some(opcode),
            Type::Float(_) => FLOAT_TWINS.iter().find(|twins| twins.0 == opcode).map(|twins| twins.1),
            _ => None,
        }
    }

    pub(super) fn comparison(&self, ty: TypeId, code: u64) -> Result<(Opcode, Predicate)> {
        let (opcode, predicates) =
            if self.is_float(ty) { (Opcode::FCmp, FLOAT_PREDICATES) } else { (Opcode::ICmp, INTEGER_PREDICATES) };
        let predicate = predicates.decode(code);
        Ok((opcode, predicate.ok_or_else(|| malformed(format!("`{opcode}` has no predicate {code}")))?))
    }

    /// Whether a cast is a `bitcast` between address spaces, which LLVM makes by way of an `i64`.
    #[inline]
    pub(super) fn is_old_space_cast(&self, opcode: Opcode, from: TypeId, to: TypeId) -> bool {
        let space = |ty| self.module.address_space(self.module.scalar_type(ty));
        opcode == Opcode::BitCast && space(from).zip(space(to)).is_some_and(|(from, to)| from != to)
    }

    #[inline]
    pub(super) fn instruction(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        match code {
            code::CALL | code::INVOKE | code::CALLBR => self.call(code, operands),
            code::ALLOCA => self.alloca(operands),
            code::LOAD | code::LOADATOMIC => self.load(code, operands),
            code::STORE | code::STORE_OLD | code::STOREATOMIC | code::STOREATOMIC_OLD => self.store(code, operands),
            code::CMPXCHG | code::CMPXCHG_OLD => self.compare_exchange(code, operands),
            code::ATOMICRMW | code::ATOMICRMW_OLD => self.read_modify_write(code, operands),
            code::FENCE => self.fence(operands),
            code::GEP | code::GEP_OLD | code::INBOUNDS_GEP_OLD => self.element_pointer(code, operands),
            code::UNOP | code::BINOP => self.arithmetic(code, operands),
            code::CAST => self.cast(operands),
            code::CMP | code::CMP2 => self.compare(operands),
            code::SELECT | code::VSELECT => self.select(code, operands),
            code::EXTRACTELT | code::INSERTELT | code::SHUFFLEVEC => self.vector_operation(code, operands),
            code::EXTRACTVAL | code::INSERTVAL => self.member(code, operands),
            code::PHI => self.phi(operands),
            code::FREEZE => {
                let (ty, written) = self.push(operands)?;
                operands.end().map(|()| (Inst::new(Opcode::Freeze, ty), written))
            }
            code::VAARG => {
                let list = self.next_type(operands)?.0;
                self.push_as(operands, list)?;
                self.next_type(operands).map(|(ty, written)| (Inst::new(Opcode::VAArg, ty), written))
            }
            code::RET | code::BR | code::SWITCH | code::INDIRECTBR => self.branch(code, operands),
            code::UNREACHABLE => bare(Opcode::Unreachable, TypeId::VOID),
            code::RESUME => self.push(operands).and_then(|_| bare(Opcode::Resume, TypeId::VOID)),
            code::LANDINGPAD | code::LANDINGPAD_OLD => self.landing_pad(code, operands),
            code::CLEANUPRET..=code::CATCHSWITCH => self.funclet(code, operands),
            _ => Err(self.too_new("this kind of instruction")),
        }
    }

    fn arithmetic(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.push(operands)?;
        let opcode = if code == code::UNOP {
            (operands.next()? as u32 == 0).then_some(Opcode::FNeg)
        } else {
            self.push_as(operands, ty)?;
            // One that does not suit its type is left to the verifier, which can say more.
            let operation = operands.next()?;
            self.binary_opcode(operation, ty).or(BINARY_OPERATIONS.decode(operation))
        };
        let opcode = opcode.ok_or_else(|| malformed("the operation is unknown"))?;
        Ok((Inst { flags: self.flags(opcode, operands.optional()), ..Inst::new(opcode, ty) }, written))
    }

    fn cast(&mut self, operands: &mut Operands<'_>) -> Read {
        let (source, (ty, written)) = (self.operand(operands)?.0, self.next_type(operands)?);
        let opcode =
            CASTS.decode(operands.next().map_err(unchecked)?).filter(|opcode| opcode.versions().contains(self.version));
        let opcode = opcode.ok_or_else(|| self.too_new("this kind of cast"))?;
        if !self.has(Feature::NonNegativeZext) {
            operands.end()?;
        }
        if self.is_old_space_cast(opcode, source.ty, ty) {
            let integer = self.add_unnumbered(Inst::new(Opcode::PtrToInt, TypeId::I64), &[source]);
            self.body.recorded.extend(integer.value.as_inst());
            self.body.operands.push(integer);
            return Ok((Inst::new(Opcode::IntToPtr, ty), written));
        }
        self.body.operands.push(source);
        Ok((Inst { flags: self.flags(opcode, operands.optional()), ..Inst::new(opcode, ty) }, written))
    }

    fn compare(&mut self, operands: &mut Operands<'_>) -> Read {
        let ty = self.push(operands)?.0;
        self.push_as(operands, ty)?;
        let (opcode, predicate) = self.comparison(ty, operands.next()?)?;
        let has_flags = opcode == Opcode::FCmp || self.has(Feature::SameSignIcmp);
        let flags = self.flags(opcode, has_flags.then(|| operands.optional()).flatten());
        operands.end()?;
        Ok((Inst { flags, detail: Detail::Predicate(predicate), ..self.implied(opcode) }, Written::Unknown))
    }

    fn select(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.push(operands)?;
        self.push_as(operands, ty)?;
        if code == code::SELECT { self.push_as(operands, TypeId::I1) } else { self.push(operands).map(drop) }?;
        self.body.operands.rotate_right(1);
        let flags = self.flags(Opcode::Select, operands.optional().filter(|_| self.takes_fast_math(ty)));
        Ok((Inst { flags, ..Inst::new(Opcode::Select, ty) }, written))
    }

    fn vector_operation(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.push(operands)?;
        let (opcode, second, written) = match code {
            code::EXTRACTELT => (Opcode::ExtractElement, None, self.types.part(written, 0)),
            code::INSERTELT => (Opcode::InsertElement, Some(self.module.scalar_type(ty)), written),
            _ => (Opcode::ShuffleVector, Some(ty), written),
        };
        second.map(|ty| self.push_as(operands, ty)).transpose()?;
        self.push(operands)?;
        Ok((self.implied(opcode), written))
    }

    fn member(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (whole, written) = self.push(operands)?;
        (code == code::INSERTVAL).then(|| self.push(operands)).transpose()?;
        let indices = operands.0.iter().map(|&index| u32::try_from(index).ok()).collect::<Option<Vec<_>>>();
        let indices = indices.filter(|all| !all.is_empty()).ok_or_else(|| malformed("this needs 32-bit indices"))?;
        let detail = Detail::Indices(self.module.list(&indices));
        if code == code::INSERTVAL {
            return Ok((Inst { detail, ..Inst::new(Opcode::InsertValue, whole) }, written));
        }
        let ty = self.module.extracted_type(whole, &indices).unwrap_or(TypeId::UNKNOWN);
        let written = indices.iter().fold(written, |whole, &index| self.written_member(whole, Some(index.into())));
        Ok((Inst { detail, ..Inst::new(Opcode::ExtractValue, ty) }, written))
    }

    /// The type of a field of a struct, or of any element of an array or a vector.
    pub(super) fn written_member(&mut self, whole: Written, index: Option<u64>) -> Written {
        let ty = if let Written::Entry(id) = whole { self.ty(id.into()).ok() } else { None };
        let is_struct = ty.is_some_and(|ty| self.module.struct_fields(ty).is_some());
        self.types.part(whole, if is_struct { index.unwrap_or(0) as usize } else { 0 })
    }

    fn phi(&mut self, operands: &mut Operands<'_>) -> Read {
        let ((ty, written), own) = (self.next_type(operands)?, self.current_block()?);
        let (entries, flags) = operands.0.as_chunks::<2>();
        require(flags.is_empty() || self.takes_fast_math(ty), "an entry of the PHI has no block")?;
        let mut firsts = FxHashMap::default();
        for &[value, from] in entries {
            let from = self.block(from)?;
            let earlier = match entries.len() <= FEW_ENTRIES {
                true => self.body.operands.chunks_exact(2).find(|entry| entry[1] == from).map(|entry| entry[0]),
                false => firsts.get(&from).copied(),
            };
            // A later entry for the same block is not even looked at.
            let start = self.body.run.len();
            let value = match earlier.filter(|_| self.has(Feature::LazyConstants)) {
                // A block that is put on an edge has just one, however many lead into it. Earlier PHIs keep too many.
                Some(_)
                    if self.has(Feature::SingleEdgeEntries) && self.body.split_edges.contains(&(from.value, own)) =>
                {
                    continue;
                }
                Some(value) => value,
                None => self.value(self.incoming(value), ty)?,
            };
            if let Some(from) = from.value.as_block().filter(|_| self.body.run.len() > start) {
                self.body.split_edges.insert((Value::Block(from), own));
                self.body.edges.push((from, own, self.body.run.split_off(start)));
            }
            firsts.extend((entries.len() > FEW_ENTRIES).then_some((from, value)));
            self.body.operands.extend([value, from]);
        }
        Ok((Inst { flags: self.flags(Opcode::Phi, flags.first().copied()), ..Inst::new(Opcode::Phi, ty) }, written))
    }

    fn branch(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let opcode = match (code, operands.0) {
            (code::RET, []) => Opcode::Ret,
            (code::RET, _) => self.push(operands).and_then(|_| operands.end()).map(|()| Opcode::Ret)?,
            (code::BR, targets @ [_]) => self.push_blocks(targets).map(|()| Opcode::Br)?,
            (code::BR, &[yes, no, condition]) => {
                self.push_as(&mut Operands(&[condition]), TypeId::I1)?;
                self.push_blocks(&[yes, no]).map(|()| Opcode::Br)?
            }
            (code::BR, _) => return Err(malformed("a `br` has one target, or two and a condition")),
            (code::SWITCH, [first, rest @ ..]) if first >> 16 == RANGED_SWITCH => {
                self.ranged_switch(Operands(rest)).map(|()| Opcode::Switch).map_err(unchecked)?
            }
            _ => {
                let ty = self.next_type(operands)?.0;
                self.push_as(operands, ty)?;
                if code == code::INDIRECTBR {
                    return self.push_blocks(operands.0).and_then(|()| bare(Opcode::IndirectBr, TypeId::VOID));
                }
                self.push_blocks(operands.take(1)?)?;
                while !operands.is_empty() {
                    let [case, target] = operands.array()?;
                    let case = Operand { ty, ..self.constant(case as u32)? };
                    self.body.operands.push(case);
                    self.push_blocks(&[target])?;
                }
                Opcode::Switch
            }
        };
        bare(opcode, TypeId::VOID)
    }

    /// In LLVM 3.3, a destination had a list of numbers and ranges. Each number in those becomes a case.
    fn ranged_switch(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let ty = self.next_type(&mut operands)?.0;
        let bits = self.module.int_width(ty).ok_or_else(|| malformed("a `switch` takes an integer"))?;
        self.push_as(&mut operands, ty)?;
        self.push_blocks(operands.take(1)?)?;
        let number = |operands: &mut Operands<'_>| -> Result<_> {
            let words = if bits > 64 { operands.counted() } else { operands.take(1) }?;
            Ok(wide(words, bits).unsigned(bits).to_big())
        };
        for _ in 0..operands.next()? as u32 {
            let mut cases = Vec::new();
            for _ in 0..operands.next()? as u32 {
                let (is_single, mut low) = (operands.next()? != 0, number(&mut operands)?);
                let high = if is_single { low.clone() } else { number(&mut operands)? };
                while low <= high {
                    self.cursor.spend(16 + bits as usize / 8)?;
                    cases.push(self.module.wide_int(ty, Integer::from_big(low.clone()).wrap(bits)));
                    low += 1;
                }
            }
            let target = self.block(operands.next()?)?;
            self.body.operands.extend(cases.into_iter().flat_map(|case| [case, target]));
        }
        Ok(())
    }

    fn landing_pad(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        let (ty, written) = self.next_type(operands)?;
        if let Some(function) = self.body.function.filter(|_| code == code::LANDINGPAD_OLD) {
            let personality = self.operand(operands)?.0;
            let slot = self.module[function].as_function_mut().map(|it| *it.personality.get_or_insert(personality));
            let is_same =
                |first: Operand| self.without_idle_casts(first.value) == self.without_idle_casts(personality.value);
            let fits = slot.is_some_and(is_same) && self.module.is_constant(personality.value);
            require(fits, "the landing pads of a function must name one personality")?;
        }
        require(code == code::LANDINGPAD_OLD || operands.len() >= 2, "the record has too few operands")?;
        let [is_cleanup, clauses] = operands.array().map_err(unchecked)?;
        for _ in 0..clauses as u32 {
            // Its type says whether it is a `catch` or a `filter`.
            operands.next().map_err(unchecked).and_then(|_| self.push_for_pad(operands))?;
        }
        let flags = if is_cleanup != 0 { Flags::CLEANUP } else { Flags::empty() };
        Ok((Inst { flags, ..Inst::new(Opcode::LandingPad, ty) }, written))
    }

    fn funclet(&mut self, code: u32, operands: &mut Operands<'_>) -> Read {
        self.push_as(operands, TypeId::TOKEN)?;
        let mut flags = Flags::empty();
        let opcode = match code {
            code::CATCHRET => self.push_blocks(operands.take(1)?).map(|()| Opcode::CatchRet)?,
            code::CLEANUPRET => self.push_blocks(operands.optional().as_slice()).map(|()| Opcode::CleanupRet)?,
            code::CATCHSWITCH => {
                self.push_blocks(operands.counted()?)?;
                flags.set(Flags::UNWINDS, !operands.is_empty());
                self.push_blocks(operands.optional().as_slice()).map(|()| Opcode::CatchSwitch)?
            }
            _ => {
                (0..operands.next()? as u32).try_for_each(|_| self.push_for_pad(operands))?;
                if code == code::CATCHPAD { Opcode::CatchPad } else { Opcode::CleanupPad }
            }
        };
        operands.end()?;
        Ok((Inst { flags, ..self.implied(opcode) }, Written::Unknown))
    }
}
