//! The constants. All are in the module's block, each after its operands.

use super::{Result, Writer, unwritable};
use crate::bitcode::Block;
use crate::bitcode::codes::{block, constant as code};
use crate::bitcode::encodings::*;
use crate::{Brackets, ConstantKind, Expr, ExprDetail, Feature, Flags, FloatLiteral, FloatType, InRange, InlineAsm};
use crate::{Integer, Module, Opcode, Operand, Predicate, Type, TypeId, Value};

type Record = (u32, Vec<u64>);

/// The words of a number of a width, from the lowest.
pub(super) fn words(integer: &Integer, bits: u32) -> Vec<u64> {
    if let Some(small) = integer.to_i64().filter(|_| bits <= 64) {
        return vec![encode_signed(small)];
    }
    let digits = integer.unsigned(bits).to_big().to_u64_digits().1;
    if digits.is_empty() { vec![0] } else { digits.into_iter().map(|word| encode_signed(word as i64)).collect() }
}

/// A width, and the bounds of a range of numbers of that width.
pub(super) fn range(start: &Integer, end: &Integer, bits: u32) -> Vec<u64> {
    let [start, end] = [start, end].map(|bound| words(&bound.clone().wrap(bits), bits));
    let lengths = (bits > 64).then_some((end.len() << 32 | start.len()) as u64);
    [bits.into()].into_iter().chain(lengths).chain(start).chain(end).collect()
}

pub(super) fn binary_code(opcode: Opcode) -> u64 {
    BINARY_OPERATIONS.encode(FLOAT_TWINS.iter().find(|twins| twins.1 == opcode).map_or(opcode, |twins| twins.0))
}

pub(super) fn predicate_code(opcode: Opcode, predicate: Predicate) -> u64 {
    if opcode == Opcode::FCmp { FLOAT_PREDICATES } else { INTEGER_PREDICATES }.encode(predicate)
}

/// The bits in memory of a literal, if it is exactly a number of this format.
fn float_bits(literal: FloatLiteral, format: FloatType) -> Option<u128> {
    if literal.format == format && format.bits() == 16 {
        return Some(literal.bits & 0xffff);
    }
    let bits = literal.to_bits(format);
    (FloatLiteral::from_bits(format, bits) == literal).then_some(bits)
}

/// Whether an operation has the code of another, which LLVM would take it for on operands of this type.
pub(super) fn is_mistakable(module: &Module, opcode: Opcode, ty: TypeId) -> bool {
    let is_float = module.float_type(module.scalar_type(ty)).is_some();
    let has_twin = FLOAT_TWINS.iter().any(|twins| opcode == twins.0 || opcode == twins.1);
    has_twin && opcode.is_float_arithmetic() != is_float
}

impl Writer<'_> {
    /// Numbers the globals, and then the constants that anything uses.
    pub(super) fn number_values(&mut self) {
        let module = self.module;
        let mut is_used = vec![false; module.constant_ids().len()];
        let mut mark = |operand: Operand| {
            if let Value::Constant(id) = operand.value {
                is_used[id.index()] = true;
            }
        };
        module.top.globals.iter().flat_map(|&id| module[id].operands()).for_each(&mut mark);
        module.insts().flat_map(|inst| module.operands(inst).iter().copied()).for_each(&mut mark);
        self.metadata.items.iter().filter_map(|metadata| metadata.as_value()).for_each(&mut mark);
        for id in module.constant_ids().collect::<Vec<_>>().into_iter().rev() {
            let is_whole = || matches!(module[id].kind, ConstantKind::Splat(_)) || self.as_data(id).is_some();
            let parts = if is_used[id.index()] && !is_whole() { module[id].kind.operands() } else { &[] };
            for part in parts {
                if let Value::Constant(part) = part.value {
                    is_used[part.index()] = true;
                }
            }
        }
        let constants = module.constant_ids().filter(|id| is_used[id.index()]).map(Value::Constant);
        let constants = constants.filter(|&value| module.as_inline_asm(value).is_none());
        module
            .top
            .globals
            .iter()
            .map(|&id| Value::Global(id))
            .chain(constants)
            .for_each(|it| _ = self.values.number((it, None)));
        for call in module.insts().filter_map(|inst| module.call_site(inst)) {
            if module.as_inline_asm(call.callee.value).is_some() {
                self.values.number((call.callee.value, Some(call.function_type)));
            }
        }
    }

    /// The number of a global or of another constant.
    pub(super) fn constant_id(&self, operand: Operand) -> Result<u64> {
        let id = self.values.get(&(operand.value, None)).filter(|_| self.module.type_of(operand.value) == operand.ty);
        id.ok_or_else(|| unwritable(self.module, operand, " as a constant"))
    }

    pub(super) fn constants(&mut self) -> Result<Block> {
        let (mut out, mut current) = (Block::new(block::CONSTANTS), TypeId::I32);
        for index in self.module.top.globals.len()..self.values.items.len() {
            let (value, signature) = self.values.items[index];
            let operand = self.module.operand(value);
            if std::mem::replace(&mut current, operand.ty) != operand.ty {
                out.record(code::SETTYPE, [self.ty(operand.ty)]);
            }
            let record = match self.module.as_inline_asm(value).zip(signature) {
                Some((asm, signature)) => Some(self.inline_asm(asm, signature)),
                None => self.constant(operand)?,
            };
            let (code, operands) =
                record.ok_or_else(|| unwritable(self.module, operand, ", which does not suit its type"))?;
            out.record(code, operands);
        }
        Ok(out)
    }

    /// Nothing if it does not suit its type.
    fn constant(&mut self, Operand { ty, value }: Operand) -> Result<Option<Record>> {
        let (module, Value::Constant(id)) = (self.module, value) else { return Ok(None) };
        let null = |suits: bool| suits.then(|| (code::NULL, Vec::new()));
        let has_values = !matches!(module[ty], Type::Void | Type::Label | Type::Function(_));
        Ok(match module[id].kind {
            ConstantKind::Null => null(module.address_space(ty).is_some()),
            ConstantKind::None => null(ty == TypeId::TOKEN),
            ConstantKind::Zero => null(has_values),
            ConstantKind::Undef => has_values.then(|| (code::UNDEF, Vec::new())),
            ConstantKind::Poison => has_values.then(|| (code::POISON, Vec::new())),
            ConstantKind::Int(_) | ConstantKind::Float(_) => self.number(module.operand(value)),
            ConstantKind::Splat(element) => self.number(element).filter(|_| {
                module.scalar_type(ty) == element.ty && element.ty != ty && self.has(Feature::VectorLiterals)
            }),
            ConstantKind::Bytes(text) => match (&module[text], &module[ty]) {
                (bytes, &Type::Array { element: TypeId::I8, len }) if len == bytes.len() as u64 => {
                    null(bytes.is_empty())
                        .or_else(|| Some((code::STRING, bytes.iter().copied().map(u64::from).collect())))
                }
                _ => None,
            },
            ConstantKind::Aggregate(brackets, ref elements) if !self.has_shape(ty, brackets, elements) => None,
            // `[]` alone is poison, or before there was that spelling for it, `undef`.
            ConstantKind::Aggregate(Brackets::Array, ref elements) if elements.is_empty() => {
                Some((if self.has(Feature::PoisonEmptyArrays) { code::POISON } else { code::UNDEF }, Vec::new()))
            }
            ConstantKind::Aggregate(_, ref elements) => match self.as_data(id) {
                Some(numbers) => Some((code::DATA, numbers)),
                None => null(elements.is_empty()).or(Some((code::AGGREGATE, self.constant_ids(elements)?))),
            },
            ConstantKind::BlockAddress(function, block) => {
                let number = self.blocks[block.index()].filter(|owner| owner.0 == function).map(|owner| owner.1);
                let function = self.typed_constant(module.operand(Value::Global(function)))?;
                number.map(|number| (code::BLOCKADDRESS, [&function[..], &[number]].concat()))
            }
            ConstantKind::DsoLocalEquivalent(global) => Some((
                code::DSO_LOCAL_EQUIVALENT,
                self.typed_constant(Operand { ty, value: Value::Global(global) })?.into(),
            )),
            ConstantKind::NoCfi(global) => {
                Some((code::NO_CFI, self.typed_constant(Operand { ty, value: Value::Global(global) })?.into()))
            }
            ConstantKind::PtrAuth(ref operands) => {
                Some((if operands.len() > 4 { code::PTRAUTH2 } else { code::PTRAUTH }, self.constant_ids(operands)?))
            }
            ConstantKind::Expr(ref expr) => self.expression(expr, ty)?,
            ConstantKind::InlineAsm(_) => None,
        })
    }

    fn has_shape(&self, ty: TypeId, brackets: Brackets, elements: &[Operand]) -> bool {
        let are_all = |ty: TypeId, len: u64| len == elements.len() as u64 && elements.iter().all(|it| it.ty == ty);
        match (&self.module[ty], brackets) {
            (&Type::Array { element, len }, Brackets::Array) => are_all(element, len),
            (&Type::Vector { element, lanes }, Brackets::Vector) => {
                !lanes.scalable && are_all(element, lanes.count.into())
            }
            _ => {
                let own = if self.module.is_packed(ty) { Brackets::PackedStruct } else { Brackets::Struct };
                let fields = self.module.struct_fields(ty).filter(|_| brackets == own);
                fields.is_some_and(|fields| fields.iter().eq(elements.iter().map(|element| &element.ty)))
            }
        }
    }

    fn number(&self, Operand { ty, value }: Operand) -> Option<Record> {
        Some(match self.module.as_constant(value)?.kind {
            ConstantKind::Int(ref integer) => {
                let bits = self.module.int_width(ty)?;
                (if bits <= 64 { code::INTEGER } else { code::WIDE_INTEGER }, words(integer, bits))
            }
            ConstantKind::Float(literal) => {
                let format = self.module.float_type(ty)?;
                let operands = match (float_bits(literal, format)?, format.bits()) {
                    (bits, 80) => vec![(bits >> 16) as u64, bits as u64 & 0xffff],
                    (bits, 128) => vec![bits as u64, (bits >> 64) as u64],
                    (bits, _) => vec![bits as u64],
                };
                (code::FLOAT, operands)
            }
            _ => return None,
        })
    }

    /// The bits of each element of an array of plain numbers, which need no records of their own.
    fn as_data(&self, id: crate::ConstantId) -> Option<Vec<u64>> {
        let (module, ConstantKind::Aggregate(Brackets::Array, elements)) = (self.module, &self.module[id].kind) else {
            return None;
        };
        let bits = |element: &Operand| match (&module[element.ty], &module.as_constant(element.value)?.kind) {
            (Type::Int(8 | 16 | 32 | 64), _) => module.as_unsigned(element.value),
            (&Type::Float(format), &ConstantKind::Float(literal)) if format.bits() <= 64 => {
                float_bits(literal, format).map(|bits| bits as u64)
            }
            _ => None,
        };
        elements.iter().map(bits).collect()
    }

    fn constant_ids(&self, operands: &[Operand]) -> Result<Vec<u64>> {
        operands.iter().map(|&operand| self.constant_id(operand)).collect()
    }

    fn typed_constant(&mut self, operand: Operand) -> Result<[u64; 2]> {
        Ok([self.ty(operand.ty), self.constant_id(operand)?])
    }

    fn expression(&mut self, expr: &Expr, ty: TypeId) -> Result<Option<Record>> {
        let (opcode, ids) = (expr.opcode, self.constant_ids(&expr.operands)?);
        let types: Vec<u64> = expr.operands.iter().map(|operand| self.ty(operand.ty)).collect();
        let is_uniform = expr.operands.iter().all(|operand| operand.ty == ty);
        Ok(Some(match (opcode, &ids[..], &expr.detail) {
            (Opcode::FNeg, &[operand], _) if is_uniform => (code::UNOP, vec![0, operand]),
            (_, &[left, right], _) if opcode.is_binary() && is_uniform && !is_mistakable(self.module, opcode, ty) => {
                (code::BINOP, vec![binary_code(opcode), left, right, encode_flags(opcode, expr.flags)])
            }
            (_, &[operand], _) if opcode.is_cast() => (code::CAST, vec![CASTS.encode(opcode), types[0], operand]),
            (_, &[left, right], &ExprDetail::Predicate(predicate)) => {
                (code::CMP, vec![types[0], left, right, predicate_code(opcode, predicate)])
            }
            (Opcode::Select, [_, _, _], _) => (code::SELECT, ids),
            (Opcode::ExtractElement, &[vector, lane], _) => (code::EXTRACTELT, vec![types[0], vector, types[1], lane]),
            (Opcode::InsertElement, &[vector, part, lane], _) => (code::INSERTELT, vec![vector, part, types[2], lane]),
            (Opcode::ShuffleVector, [_, _, _], _) => (code::SHUFVEC_EX, [&types[..1], &ids].concat()),
            (_, [_, ..], ExprDetail::Gep(source, in_range)) => {
                let (code, head) = self.address_head(expr, in_range.as_ref());
                let pairs = types.into_iter().zip(ids).flat_map(<[u64; 2]>::from);
                (code, [self.ty(*source)].into_iter().chain(head).chain(pairs).collect())
            }
            _ => return Ok(None),
        }))
    }

    /// The code of a `getelementptr`, and what comes between its type and its operands.
    fn address_head(&self, expr: &Expr, in_range: Option<&InRange>) -> Record {
        let (module, flags) = (self.module, encode_flags(expr.opcode, expr.flags));
        match in_range {
            Some(InRange::Offsets(start, end)) => {
                let space = module.address_space(module.scalar_type(expr.operands[0].ty)).unwrap_or(0);
                let bits = self.layout.index_width(space);
                (code::GEP_WITH_INRANGE, [vec![flags], range(start, end, bits)].concat())
            }
            Some(&InRange::Operand(position)) => {
                (code::GEP_WITH_INRANGE_INDEX, vec![u64::from(position.wrapping_sub(1)) << 1 | flags & 1])
            }
            None if self.has(Feature::NoWrapGep) => (code::GEP, vec![flags]),
            None if expr.flags.contains(Flags::INBOUNDS) => (code::INBOUNDS_GEP, Vec::new()),
            None => (code::GEP_OLD, Vec::new()),
        }
    }

    fn inline_asm(&mut self, asm: &InlineAsm, signature: TypeId) -> Record {
        let flags = [asm.side_effect, asm.align_stack, asm.intel_dialect, asm.unwind];
        let mut operands = vec![self.ty(signature), (0..).zip(flags).map(|(bit, flag)| u64::from(flag) << bit).sum()];
        for text in [asm.text, asm.constraints].map(|text| &self.module[text]) {
            operands.push(text.len() as u64);
            operands.extend(text.iter().copied().map(u64::from));
        }
        (code::INLINEASM, operands)
    }
}
