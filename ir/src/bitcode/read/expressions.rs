//! The constants that have operands. They may refer to later ones, so each is built when it is first used. An
//! expression that the chosen release no longer has becomes instructions before its user.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reader;
use super::operands::Operands;
use super::values::{Deferred, Shape, State};
use crate::bitcode::codes::constant;
use crate::bitcode::encodings::{CASTS, decode_flags};
use crate::bitcode::error::{Result, fault, malformed, require, unchecked, undefined};
use crate::{Brackets, ConstantKind, Detail, Expr, ExprDetail, Feature, Flags, InRange, Inst, Opcode, Operand};
use crate::{ReadErrorKind, Type, TypeId, Value, limits};

fn plain(opcode: Opcode) -> Shape {
    Shape::Expr(opcode, Flags::empty(), ExprDetail::None)
}

impl Reader<'_> {
    /// Keeps a record for later if it is of a constant with operands, and gives its index.
    pub(super) fn defer(&mut self, code: u32, ty: TypeId, mut rest: Operands<'_>) -> Result<Option<u32>> {
        let mut types = Vec::new();
        let (shape, operands): (_, Vec<u64>) = match code {
            constant::AGGREGATE => {
                require(!rest.is_empty(), "the record has too few operands")?;
                let Some(brackets) = self.brackets(ty) else { return Ok(None) };
                (Shape::Aggregate(brackets), rest.0.into())
            }
            constant::UNOP => match rest.array()? {
                [code, operand] if code as u32 == 0 && self.is_float(ty) => (plain(Opcode::FNeg), vec![operand]),
                _ => return Ok(None),
            },
            constant::BINOP => {
                let [code, left, right] = rest.array()?;
                let Some(opcode) = self.binary_opcode(code, ty) else { return Ok(None) };
                let flags =
                    decode_flags(opcode, rest.optional().unwrap_or(0)) & (Flags::NUW | Flags::NSW | Flags::EXACT);
                types.extend([ty; 2]);
                (Shape::Expr(opcode, flags, ExprDetail::None), vec![left, right])
            }
            constant::CAST => {
                let [code, source, operand] = rest.array()?;
                let opcode = CASTS.decode(code).filter(|opcode| opcode.versions().contains(self.version));
                let Some(opcode) = opcode else { return Ok(None) };
                types.push(self.ty(source)?);
                (plain(opcode), vec![operand])
            }
            constant::GEP | constant::GEP_WITH_INRANGE if !self.has(Feature::NoWrapGep) => return Ok(None),
            constant::GEP
            | constant::GEP_WITH_INRANGE
            | constant::GEP_OLD
            | constant::INBOUNDS_GEP
            | constant::GEP_WITH_INRANGE_INDEX => self.address(code, rest, &mut types)?,
            constant::SELECT => (plain(Opcode::Select), rest.take(3)?.into()),
            constant::EXTRACTELT => {
                let vector = self.next_type(&mut rest)?.0;
                require(self.module.lanes(vector).is_some(), "`extractelement` takes a vector")?;
                (plain(Opcode::ExtractElement), vec![rest.next()?, self.lane(rest)?])
            }
            constant::INSERTELT | constant::SHUFFLEVEC | constant::SHUFVEC_EX if self.module.lanes(ty).is_none() => {
                return Err(malformed("this expression gives a vector, and its type is none"));
            }
            constant::INSERTELT => (plain(Opcode::InsertElement), vec![rest.next()?, rest.next()?, self.lane(rest)?]),
            constant::SHUFFLEVEC => (plain(Opcode::ShuffleVector), rest.take(3)?.into()),
            constant::SHUFVEC_EX => {
                let vector = self.next_type(&mut rest)?.0;
                require(self.module.lanes(vector).is_some(), "`shufflevector` takes vectors")?;
                (plain(Opcode::ShuffleVector), rest.take(3)?.into())
            }
            constant::CMP => {
                let (compared, [left, right, code]) = (self.next_type(&mut rest)?.0, rest.array()?);
                let (opcode, predicate) = self.comparison(compared, code & 0xff).map_err(unchecked)?;
                types.extend([compared; 2]);
                (Shape::Expr(opcode, Flags::empty(), ExprDetail::Predicate(predicate)), vec![left, right])
            }
            constant::BLOCKADDRESS => {
                let function = self.after_type(&mut rest, 1)?;
                (Shape::BlockAddress(rest.next()? as u32), function)
            }
            constant::DSO_LOCAL_EQUIVALENT => (Shape::DsoLocalEquivalent, self.after_type(&mut rest, 1)?),
            constant::NO_CFI => (Shape::NoCfi, self.after_type(&mut rest, 1)?),
            constant::PTRAUTH if self.has(Feature::PtrauthConstants) => (Shape::PtrAuth, rest.take(4)?.into()),
            constant::PTRAUTH2 if self.has(Feature::DeactivationSymbols) => (Shape::PtrAuth, rest.take(5)?.into()),
            _ => return Ok(None),
        };
        let operands = operands.iter().map(|&id| id as u32).collect();
        self.values.deferred.push(Deferred { ty, shape, operands, types });
        Ok(Some(self.values.deferred.len() as u32 - 1))
    }

    fn brackets(&self, ty: TypeId) -> Option<Brackets> {
        Some(match self.module[ty] {
            Type::Array { .. } => Brackets::Array,
            Type::Vector { .. } => Brackets::Vector,
            _ if self.module.is_packed(ty) => Brackets::PackedStruct,
            _ => self.module.struct_fields(ty).map(|_| Brackets::Struct)?,
        })
    }

    /// The operands after a type that tells nothing.
    fn after_type(&mut self, operands: &mut Operands<'_>, count: u64) -> Result<Vec<u64>> {
        self.next_type(operands).and_then(|_| operands.take(count)).map(Vec::from)
    }

    /// The index of a lane, which once came without its type.
    fn lane(&mut self, mut operands: Operands<'_>) -> Result<u64> {
        if operands.len() == 2 {
            self.next_type(&mut operands)?;
        }
        operands.next()
    }

    fn address(&mut self, code: u32, mut rest: Operands<'_>, types: &mut Vec<TypeId>) -> Result<(Shape, Vec<u64>)> {
        require(rest.len() >= 2, "the record has too few operands")?;
        let has_source = !matches!(code, constant::GEP_OLD | constant::INBOUNDS_GEP) || rest.len() % 2 == 1;
        let source = if has_source { self.optional_type(rest.next()?)? } else { None };
        let (flags, in_range) = match code {
            constant::GEP => (rest.next()?, None),
            constant::GEP_WITH_INRANGE => {
                let [flags, bits] = rest.array()?;
                let [start, end] = rest.range(bits as u32)?;
                (flags, Some(InRange::Offsets(start, end)))
            }
            constant::GEP_WITH_INRANGE_INDEX => {
                let packed = rest.next()?;
                let position = ((packed >> 1) as u32).saturating_add(1);
                (packed & 1, self.has(Feature::InrangeIndex).then_some(InRange::Operand(position)))
            }
            _ => ((code == constant::INBOUNDS_GEP).into(), None),
        };
        let (base, mut written) = self.next_type(&mut Operands(rest.0))?;
        require(self.module.address_space(self.module.scalar_type(base)).is_some(), "the base must be a pointer")?;
        if self.module.lanes(base).is_some() {
            written = self.types.part(written, 0);
        }
        let (source, _) = source.map_or_else(|| self.pointee(written), Ok)?;
        let mut operands = Vec::new();
        while !rest.is_empty() {
            types.push(self.next_type(&mut rest)?.0);
            operands.push(rest.next().map_err(unchecked)?);
        }
        let opcode = Opcode::GetElementPtr;
        Ok((Shape::Expr(opcode, decode_flags(opcode, flags), ExprDetail::Gep(source, in_range)), operands))
    }

    /// The constant with a number, where no instruction can stand in for it.
    pub(super) fn constant(&mut self, id: u32) -> Result<Operand> {
        self.build(id, false)
    }

    /// The constant with a number, or else the last of the instructions that are added to compute it.
    #[cold]
    pub(super) fn constant_in_body(&mut self, id: u32) -> Result<Operand> {
        self.build(id, self.body.function.is_some() && self.current_block().is_ok())
    }

    /// A constant as LLVM's reader sees it, which has folded each `bitcast` to the same type.
    pub(super) fn without_idle_casts(&self, mut value: Value) -> Value {
        while let Some(cast) = self.module.as_expr(value).filter(|expr| expr.opcode == Opcode::BitCast)
            && cast.operands[0].ty == self.module.type_of(value)
        {
            value = cast.operands[0].value;
        }
        value
    }

    fn build(&mut self, root: u32, may_expand: bool) -> Result<Operand> {
        // Instructions serve only this one use, so they are not kept in the table of values.
        let (mut expanded, mut open, mut pending) = (FxHashMap::default(), FxHashSet::default(), vec![root]);
        let built = |this: &Self, expanded: &FxHashMap<u32, Operand>, id: u32| match this.values.slots.get(id as usize)
        {
            Some(&(State::Ready(operand), _)) => Ok(Ok(operand)),
            Some(&(State::Deferred(index), _)) => Ok(expanded.get(&id).copied().ok_or(index as usize)),
            // LLVM's table keeps the two highest numbers for itself.
            None if id >= u32::MAX - 1 => Err(unchecked(undefined("constant", id.into()))),
            None => Err(undefined("constant", id.into())),
        };
        while let Some(&id) = pending.last() {
            let Err(index) = built(self, &expanded, id)? else {
                pending.pop();
                continue;
            };
            let deferred = self.values.deferred[index].clone();
            self.cursor.spend(deferred.operands.len())?;
            let mut operands = Vec::with_capacity(deferred.operands.len());
            for &part in &deferred.operands {
                built(self, &expanded, part)?.map_or_else(|_| pending.push(part), |operand| operands.push(operand));
            }
            if operands.len() < deferred.operands.len() {
                require(open.insert(id), "a constant is part of itself")?;
            } else if self.stays_constant(&deferred.shape, &operands) {
                self.values.slots[id as usize].0 = State::Ready(self.as_constant(deferred, operands)?);
            } else if may_expand {
                expanded.insert(id, self.as_instructions(deferred, &operands)?);
            } else {
                return Err(self.too_new("this constant expression outside a function"));
            }
        }
        built(self, &expanded, root)?.map_err(|_| undefined("constant", root.into()))
    }

    fn stays_constant(&self, shape: &Shape, operands: &[Operand]) -> bool {
        let exists = match *shape {
            Shape::Expr(_, _, ExprDetail::Gep(source, _)) if self.has(Feature::ScalableGepUpgrade) => {
                !self.types.scalable.contains(&source)
            }
            Shape::Expr(opcode, ..) => opcode.is_constant_expression(self.version),
            _ => true,
        };
        let is_constant = |value| self.module.is_constant(value) && self.module.as_inline_asm(value).is_none();
        exists && operands.iter().all(|operand| is_constant(operand.value))
    }

    fn as_constant(&mut self, deferred: Deferred, mut operands: Vec<Operand>) -> Result<Operand> {
        let Deferred { mut ty, shape, types, .. } = deferred;
        let fits = self.has(Feature::LazyConstants) || types.iter().zip(&operands).all(|(&ty, it)| it.ty == ty);
        require(fits, "an operand of a constant has another type than its record says")?;
        let depths = operands.iter().filter_map(|operand| self.values.depths.get(&operand.value));
        let depth = depths.max().map_or(1, |deepest| deepest + 1);
        if depth > limits::NESTING {
            let message = format!("constants nest deeper than the limit of {}", limits::NESTING);
            return Err(fault(ReadErrorKind::Limit, message));
        }
        let global = || operands[0].value.as_global().ok_or_else(|| malformed("this constant needs a global"));
        let kind = match shape {
            Shape::Aggregate(brackets) => {
                self.check_elements(ty, &operands)?;
                ConstantKind::Aggregate(brackets, operands.into())
            }
            Shape::Expr(mut opcode, flags, detail) => {
                if self.is_old_space_cast(opcode, operands[0].ty, ty) {
                    let integer = ConstantKind::Expr(Expr::new(Opcode::PtrToInt, &operands).into());
                    (opcode, operands[0]) = (Opcode::IntToPtr, self.module.constant(TypeId::I64, integer));
                }
                ty = self.result_type(opcode, &detail, &operands).unwrap_or(ty);
                ConstantKind::Expr(Box::new(Expr { opcode, flags, operands: operands.into(), detail }))
            }
            Shape::BlockAddress(index) => {
                let function = global()?;
                ty = self.module.pointer_type(TypeId::I8, self.module.address_space(operands[0].ty).unwrap_or(0));
                ConstantKind::BlockAddress(function, self.addressed_block(function, index)?)
            }
            Shape::DsoLocalEquivalent | Shape::NoCfi | Shape::PtrAuth => {
                ty = operands[0].ty;
                match shape {
                    Shape::DsoLocalEquivalent => ConstantKind::DsoLocalEquivalent(global()?),
                    Shape::NoCfi => ConstantKind::NoCfi(global()?),
                    _ => {
                        let may_be_number = |it: &Operand| {
                            self.module.as_int(it.value).is_some() || self.module.as_expr(it.value).is_some()
                        };
                        let problem = "the key and the discriminator of a `ptrauth` are numbers";
                        require(operands[1..3].iter().all(may_be_number), problem)?;
                        ConstantKind::PtrAuth(operands.into())
                    }
                }
            }
        };
        let constant = self.module.constant(ty, kind);
        self.values.depths.insert(constant.value, depth);
        Ok(constant)
    }

    fn check_elements(&self, ty: TypeId, elements: &[Operand]) -> Result<()> {
        let module = &self.module;
        let fits = match (&module[ty], module.struct_fields(ty)) {
            (_, Some(fields)) => fields.iter().eq(elements.iter().map(|element| &element.ty)),
            (&Type::Array { element, len }, _) => {
                len == elements.len() as u64 && elements.iter().all(|it| it.ty == element)
            }
            (&Type::Vector { element, lanes }, _) => {
                lanes.count as usize == elements.len() && elements.iter().all(|it| it.ty == element)
            }
            _ => false,
        };
        if fits {
            return Ok(());
        }
        let fault = malformed(format!("a constant lacks the elements of `{}`", module.display_type(ty)));
        Err(if self.has(Feature::AggregateRecordCheck) { fault } else { unchecked(fault) })
    }

    /// The type of an expression, unless it is a cast.
    fn result_type(&mut self, opcode: Opcode, detail: &ExprDetail, operands: &[Operand]) -> Option<TypeId> {
        match *detail {
            ExprDetail::Gep(source, _) => self.module.gep_type(source, operands),
            _ => self.module.implied_type(opcode, operands).filter(|&ty| ty != TypeId::VOID),
        }
    }

    fn as_instructions(&mut self, Deferred { ty, shape, .. }: Deferred, operands: &[Operand]) -> Result<Operand> {
        match shape {
            Shape::Expr(opcode, flags, detail) => {
                let ty = self.result_type(opcode, &detail, operands).unwrap_or(ty);
                let detail = match detail {
                    ExprDetail::Predicate(predicate) => Detail::Predicate(predicate),
                    ExprDetail::Gep(source, _) => Detail::Gep(source),
                    _ => Detail::None,
                };
                Ok(self.add_unnumbered(Inst { flags, detail, ..Inst::new(opcode, ty) }, operands))
            }
            Shape::Aggregate(brackets) => {
                let mut whole = self.module.constant(ty, ConstantKind::Poison);
                for (index, &part) in (0..).zip(operands) {
                    whole = if brackets == Brackets::Vector
                        || brackets == Brackets::Array && self.has(Feature::ArraysExpandAsVectors)
                    {
                        let lane = self.module.int(TypeId::I32, index.into());
                        self.add_unnumbered(Inst::new(Opcode::InsertElement, ty), &[whole, part, lane])
                    } else {
                        let detail = Detail::Indices(self.module.list(&[index]));
                        self.add_unnumbered(Inst { detail, ..Inst::new(Opcode::InsertValue, ty) }, &[whole, part])
                    };
                }
                Ok(whole)
            }
            _ => Err(malformed("an operand of this constant is not constant")),
        }
    }
}
