//! Instructions, calls aside. Operands go straight into the module's pool.

use super::cursor::flag_named;
use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::{Access, AtomicOrdering, Detail, Feature, Flags, Inst, Opcode, Operand, RmwOp, Type, TypeId};

impl Reader<'_> {
    #[inline]
    pub(super) fn push(&mut self, operand: Operand) {
        self.module.operands.items.push(operand);
    }

    /// Reads `T v` as the next operand.
    #[inline]
    pub(super) fn push_operand(&mut self) -> Result<Operand> {
        let operand = self.operand()?;
        self.push(operand);
        Ok(operand)
    }

    /// Reads `count` operands, with commas between them.
    #[inline]
    fn push_operands(&mut self, count: usize) -> Result<()> {
        self.push_operand()?;
        (1..count).try_for_each(|_| self.next_operand().map(|operand| self.push(operand)))
    }

    /// Reads a value of type `ty` as the next operand.
    #[inline]
    fn push_value(&mut self, ty: TypeId) -> Result<()> {
        self.value(ty).map(|operand| self.push(operand))
    }

    /// Reads `[T v, T v]` as the next operands.
    pub(super) fn push_operand_list(&mut self) -> Result<()> {
        self.expect(b'[')?;
        self.separated(b']', |this| this.push_operand().map(drop))
    }

    /// Those of `opcode`'s flags that are also in `filter`. Most may be written only once.
    #[inline]
    fn leading_flags(&mut self, opcode: Opcode, filter: Flags) -> Result<Flags> {
        let (common, added) = opcode.leading_flags();
        let allowed = (common | added.map_or(Flags::empty(), |added| added.0)) & filter;
        let is_repeatable = allowed.contains(Flags::NUSW) && self.has(Feature::NoWrapGep);
        let repeatable = if is_repeatable { allowed } else { Flags::FAST };
        let mut flags = Flags::empty();
        while !allowed.is_empty() && !matches!(self.word(), b"" | b"ptr" | b"void" | b"noundef") {
            let open = allowed & (repeatable | !flags);
            let Some(flag) = flag_named(self.word()).filter(|&flag| open.contains(flag)) else { break };
            if let Some((_, feature)) = added.filter(|added| added.0.contains(flag)) {
                self.require_as(feature, self.at(), "on this operation")?;
            }
            self.advance();
            flags |= flag;
        }
        Ok(flags)
    }

    /// The flags of a constant expression, where `nuw` may stand on both sides of `nsw`.
    pub(super) fn expression_flags(&mut self, opcode: Opcode) -> Result<Flags> {
        let takes_flags = opcode.is_binary() || opcode == Opcode::GetElementPtr;
        let allowed = if takes_flags { !(Flags::FAST | Flags::DISJOINT) } else { Flags::empty() };
        let starts_with_nuw = self.word() == b"nuw";
        let flags = self.leading_flags(opcode, allowed)?;
        if starts_with_nuw && flags == Flags::NUW | Flags::NSW {
            self.eat_word("nuw");
        }
        Ok(flags)
    }

    #[inline]
    fn flag(&mut self, word: &str, flag: Flags) -> Flags {
        if self.eat_word(word) { flag } else { Flags::empty() }
    }

    #[inline]
    fn opcode(&mut self) -> Result<(Opcode, Flags)> {
        let tail = match self.word() {
            b"tail" => Flags::TAIL,
            b"musttail" => Flags::MUSTTAIL,
            b"notail" => Flags::NOTAIL,
            word => {
                let opcode = Opcode::from_keyword(word).ok_or_else(|| self.expected("an instruction"))?;
                self.require(opcode.feature())?;
                self.advance();
                return Ok((opcode, Flags::empty()));
            }
        };
        self.advance();
        self.expect_word("call").map(|()| (Opcode::Call, tail))
    }

    /// An instruction from its opcode up to its attachments, in a function that may be `vararg`.
    pub(super) fn instruction(&mut self, vararg: bool) -> Result<Inst> {
        use Opcode::*;
        let (opcode, tail) = self.opcode()?;
        let flags = tail | self.leading_flags(opcode, Flags::all())?;
        // A type that is still unknown at the end follows from the operands.
        let mut inst = Inst { flags, ..Inst::new(opcode, TypeId::UNKNOWN) };
        let start = self.module.operands.items.len();
        match opcode {
            Call | Invoke | CallBr => self.call(&mut inst, vararg)?,
            Alloca => self.alloca(&mut inst)?,
            Load | Store | Fence | CmpXchg | AtomicRmw => self.memory_access(&mut inst)?,
            GetElementPtr => self.get_element_ptr(&mut inst)?,
            ExtractValue | InsertValue => self.member_access(&mut inst)?,
            Phi => self.phi(&mut inst)?,
            Ret | Br | Switch | IndirectBr => self.branch(opcode)?,
            LandingPad => self.landing_pad(&mut inst)?,
            CatchSwitch | CatchPad | CleanupPad | CatchRet | CleanupRet => self.funclet_instruction(&mut inst)?,
            Unreachable => {}
            Resume | FNeg | Freeze => self.push_operands(1)?,
            ExtractElement => self.push_operands(2)?,
            Select | InsertElement | ShuffleVector => self.push_operands(3)?,
            _ if opcode.is_cast() || opcode == VAArg => {
                self.push_operand()?;
                if opcode == VAArg { self.expect(b',') } else { self.expect_word("to") }?;
                inst.ty = self.ty()?;
            }
            _ => {
                if let ICmp | FCmp = opcode {
                    inst.detail = Detail::Predicate(self.predicate(opcode)?);
                }
                let left = self.push_operand()?;
                self.expect(b',')?;
                self.push_value(left.ty)?;
            }
        }
        inst.operands = self.module.operands.since(start);
        if inst.ty == TypeId::UNKNOWN && !matches!(opcode, GetElementPtr | ExtractValue) {
            inst.ty = self.with_operands(start, |module, operands| module.implied_type(opcode, operands));
        }
        Ok(inst)
    }

    /// The type that `infer` finds from the operands pushed since `start`.
    #[inline]
    fn with_operands(
        &mut self,
        start: usize,
        infer: impl FnOnce(&mut crate::Module, &[Operand]) -> Option<TypeId>,
    ) -> TypeId {
        let pool = std::mem::take(&mut self.module.operands.items);
        let ty = infer(&mut self.module, &pool[start..]);
        self.module.operands.items = pool;
        ty.unwrap_or(TypeId::UNKNOWN)
    }

    fn branch(&mut self, opcode: Opcode) -> Result<()> {
        if opcode == Opcode::Ret {
            return match self.type_or_void()? {
                TypeId::VOID => Ok(()),
                ty => self.push_value(ty),
            };
        }
        let first = self.push_operand()?;
        if opcode == Opcode::Br && first.ty == TypeId::LABEL {
            return Ok(());
        }
        self.expect(b',')?;
        match opcode {
            Opcode::Br => self.push_operands(2),
            Opcode::IndirectBr => self.push_operand_list(),
            _ => {
                self.push_operand()?;
                self.expect(b'[')?;
                while !self.eat(b']') {
                    self.push_operands(2)?;
                }
                Ok(())
            }
        }
    }

    fn phi(&mut self, inst: &mut Inst) -> Result<()> {
        let at = self.at();
        inst.ty = self.ty()?;
        let mut more = self.sees(b'[');
        if !more {
            self.require_as(Feature::EmptyPhi, at, "with no entries after it")?;
        }
        while more {
            self.expect(b'[')?;
            self.push_value(inst.ty)?;
            self.expect(b',')?;
            self.push_value(TypeId::LABEL)?;
            self.expect(b']')?;
            more = self.comma_and_more();
        }
        Ok(())
    }

    fn get_element_ptr(&mut self, inst: &mut Inst) -> Result<()> {
        let (start, source) = (self.module.operands.items.len(), self.ty()?);
        self.expect(b',')?;
        self.push_operand()?;
        while self.comma_and_more() {
            self.push_operand()?;
        }
        inst.detail = Detail::Gep(source);
        inst.ty = self.with_operands(start, |module, operands| module.gep_type(source, operands));
        Ok(())
    }

    fn member_access(&mut self, inst: &mut Inst) -> Result<()> {
        let aggregate = self.push_operand()?.ty;
        self.expect(b',')?;
        if inst.opcode == Opcode::InsertValue {
            self.push_operand()?;
            self.expect(b',')?;
        }
        let mut indices = vec![self.u32()?];
        while self.comma_and_more() {
            indices.push(self.u32()?);
        }
        if inst.opcode == Opcode::ExtractValue {
            inst.ty = self.module.extracted_type(aggregate, &indices).unwrap_or(TypeId::UNKNOWN);
        }
        inst.detail = Detail::Indices(self.module.list(&indices));
        Ok(())
    }

    fn alloca(&mut self, inst: &mut Inst) -> Result<()> {
        inst.flags = self.flag("inalloca", Flags::INALLOCA) | self.flag("swifterror", Flags::SWIFTERROR);
        let (allocated, mut align, mut address_space) = (self.ty()?, None, None);
        let mut more = self.comma_and_more();
        if more && !matches!(self.word(), b"align" | b"addrspace") {
            self.push_operand()?;
            more = self.comma_and_more();
        }
        if more && self.eat_word("align") {
            align = Some(self.alignment(false)?);
            while self.comma_and_more() {
                address_space = Some(self.address_space()?.ok_or_else(|| self.expected("`addrspace` or metadata"))?);
            }
        } else if more {
            address_space = self.address_space()?;
        }
        inst.detail = Detail::Alloca(allocated, align);
        inst.ty = self.module.pointer_type(allocated, address_space.unwrap_or(0));
        Ok(())
    }

    fn memory_access(&mut self, inst: &mut Inst) -> Result<()> {
        let (opcode, mut access) = (inst.opcode, Access::default());
        let is_atomic = !matches!(opcode, Opcode::Load | Opcode::Store) || self.eat_word("atomic");
        if opcode == Opcode::CmpXchg {
            inst.flags |= self.flag("weak", Flags::WEAK);
        }
        if opcode != Opcode::Fence {
            inst.flags |= self.flag("volatile", Flags::VOLATILE);
        }
        match opcode {
            Opcode::Load => {
                inst.ty = self.ty()?;
                self.expect(b',')?;
                self.push_operands(1)?;
            }
            Opcode::AtomicRmw => {
                let operation = RmwOp::from_keyword(self.word());
                self.require(operation.ok_or_else(|| self.expected("an operation such as `xchg`"))?.feature())?;
                self.advance();
                access.operation = operation;
                self.push_operands(2)?;
            }
            Opcode::Store => self.push_operands(2)?,
            Opcode::CmpXchg => self.push_operands(3)?,
            _ => {}
        }
        if is_atomic {
            access.scope = self.eat_word("syncscope").then(|| self.parenthesized(Self::string)).transpose()?;
            let mut ordering = || self.expect_keyword("an ordering such as `seq_cst`", AtomicOrdering::from_keyword);
            access.ordering = Some(ordering()?);
            access.failure_ordering = (opcode == Opcode::CmpXchg).then(ordering).transpose()?;
        }
        while opcode != Opcode::Fence && self.comma_and_more() {
            self.expect_word("align")?;
            access.align = Some(self.alignment(false)?);
        }
        inst.detail = Detail::Access(access);
        Ok(())
    }

    fn landing_pad(&mut self, inst: &mut Inst) -> Result<()> {
        inst.ty = self.ty()?;
        inst.flags = self.flag("cleanup", Flags::CLEANUP);
        while let keyword @ (b"catch" | b"filter") = self.word() {
            let at = self.at();
            self.advance();
            let clause = self.push_operand()?;
            let is_array = matches!(self.module[clause.ty], Type::Array { .. });
            if is_array != (keyword == b"filter") {
                let problem = if is_array { "cannot take an array; that is for `filter`" } else { "takes an array" };
                self.refuse_with(Feature::ClauseTypes, || self.complain_at(at, ReadErrorKind::Grammar, problem))?;
            }
        }
        Ok(())
    }

    fn funclet_instruction(&mut self, inst: &mut Inst) -> Result<()> {
        let opcode = inst.opcode;
        if opcode.is_pad() {
            self.expect_word("within")?;
            let may_be_outermost = opcode != Opcode::CatchPad && self.word() == b"none";
            if !may_be_outermost && !matches!(self.token(), Token::Local | Token::LocalNumber) {
                return Err(self.expected("the name of the parent pad"));
            }
        } else {
            self.expect_word("from")?;
        }
        self.push_value(TypeId::TOKEN)?;
        match opcode {
            Opcode::CatchRet => self.expect_word("to").and_then(|()| self.push_operands(1)),
            Opcode::CleanupRet => self.unwind_target().map(drop),
            Opcode::CatchSwitch => {
                self.push_operand_list()?;
                inst.flags.set(Flags::UNWINDS, self.unwind_target()?);
                Ok(())
            }
            _ => {
                self.expect(b'[')?;
                self.separated(b']', Self::push_operand_or_metadata)
            }
        }
    }

    /// `unwind to caller` or `unwind label %block`, and whether it is the latter.
    fn unwind_target(&mut self) -> Result<bool> {
        self.expect_word("unwind")?;
        if self.eat_word("to") { self.expect_word("caller").map(|()| false) } else { self.push_operand().map(|_| true) }
    }
}
