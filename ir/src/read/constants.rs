//! Values: names, literals and constant expressions.

use super::lexer::{Token, hex_value};
use super::{ReadErrorKind, Reader, Result};
use crate::{Brackets, ConstantKind, Expr, ExprDetail, FloatLiteral, FloatType, InRange, InlineAsm, Name};
use crate::{Feature, Opcode, Operand, Predicate, TypeId, Value};

/// A value that has been read but not yet given its type.
pub(super) enum Untyped {
    Local(Name, u32),
    /// A global or a constant expression, which has a type of its own.
    Value(Value),
    Literal(ConstantKind),
}

impl Reader<'_> {
    /// `T v`
    #[inline]
    pub(super) fn operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.value(ty)
    }

    /// `, T v`
    #[inline]
    pub(super) fn next_operand(&mut self) -> Result<Operand> {
        self.expect(b',')?;
        self.operand()
    }

    /// A value of type `ty`, inside a function.
    pub(super) fn value(&mut self, ty: TypeId) -> Result<Operand> {
        if matches!(self.token(), Token::Local | Token::LocalNumber) && self.function.is_some() {
            let (at, name) = (self.at(), self.take_name());
            return Ok(Operand { ty, value: self.local(name, ty, at) });
        }
        self.constant(ty)
    }

    /// `T v`, where `v` is a constant.
    pub(super) fn constant_operand(&mut self) -> Result<Operand> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    pub(super) fn constant(&mut self, ty: TypeId) -> Result<Operand> {
        if self.sees_integer() {
            let value = self.integer()?;
            return Ok(self.module.wide_int(ty, value));
        }
        let constant = self.untyped_constant()?;
        Ok(self.give_type(constant, ty))
    }

    pub(super) fn give_type(&mut self, value: Untyped, ty: TypeId) -> Operand {
        match value {
            Untyped::Local(name, at) => Operand { ty, value: self.local(name, ty, at) },
            Untyped::Value(value) => Operand { ty, value },
            Untyped::Literal(ConstantKind::Int(value)) => self.module.wide_int(ty, value),
            Untyped::Literal(ConstantKind::Zero) if self.module.int_width(ty).is_some() => self.module.int(ty, 0),
            Untyped::Literal(kind) => self.module.constant(ty, kind),
        }
    }

    /// The callee of a call, whose type may depend on the arguments after it.
    pub(super) fn callee(&mut self) -> Result<Untyped> {
        if matches!(self.token(), Token::Local | Token::LocalNumber) {
            let at = self.at();
            return Ok(Untyped::Local(self.take_name(), at));
        }
        if !self.eat_word("asm") {
            return self.untyped_constant();
        }
        let [side_effect, align_stack, intel_dialect, unwind] =
            ["sideeffect", "alignstack", "inteldialect", "unwind"].map(|word| self.eat_word(word));
        let text = self.string()?;
        self.expect(b',')?;
        let asm = InlineAsm { text, constraints: self.string()?, side_effect, align_stack, intel_dialect, unwind };
        Ok(Untyped::Literal(ConstantKind::InlineAsm(asm)))
    }

    pub(super) fn untyped_constant(&mut self) -> Result<Untyped> {
        Ok(Untyped::Literal(match self.token() {
            Token::Global | Token::GlobalNumber => return Ok(Untyped::Value(Value::Global(self.global_reference()?))),
            Token::Natural | Token::Integer => ConstantKind::Int(self.integer()?),
            Token::Decimal | Token::HexFloat(_) => ConstantKind::Float(self.float()?),
            Token::Punct(b'[' | b'{' | b'<') => self.nested(Self::aggregate)?,
            Token::Word => return self.nested(Self::keyword_constant),
            Token::Local | Token::LocalNumber => {
                return Err(
                    self.complain(ReadErrorKind::Misnamed, "is a local name, but only a constant can stand here")
                );
            }
            _ => return Err(self.expected("a value")),
        }))
    }

    fn float(&mut self) -> Result<FloatLiteral> {
        let text = self.lexer.text;
        let literal = match self.token() {
            Token::HexFloat(format) => {
                let mut digits = text.iter().map(|&digit| hex_value(digit));
                // LLVM reads a wide number as two words, and no further. Any other wraps, and is 0 if it shrinks.
                let bits = if format.bits() > 64 {
                    let first = if format == FloatType::X86Fp80 { 4 } else { 16 * usize::from(text.len() >= 16) };
                    let mut word = |count| digits.by_ref().take(count).fold(0, |bits, it| bits << 4 | u128::from(it));
                    word(first) << 64 | word(16)
                } else {
                    let shift_in = |bits: u64, digit| Some(bits << 4 | u64::from(digit)).filter(|&next| next >= bits);
                    digits.try_fold(0, shift_in).unwrap_or(0).into()
                };
                let mask = u128::MAX >> (128 - format.bits());
                let is_short = matches!(format, FloatType::Half | FloatType::BFloat);
                if is_short && bits as u64 > 0xffff {
                    let error = || self.complain(ReadErrorKind::Number, "has more than 16 bits");
                    self.refuse_with(Feature::ShortHexFloats, error)?;
                }
                FloatLiteral { format, bits: bits & mask }
            }
            _ => String::from_utf8_lossy(text).parse::<f64>().map_err(|_| self.expected("a number"))?.into(),
        };
        self.advance();
        Ok(literal)
    }

    fn aggregate(&mut self) -> Result<ConstantKind> {
        let (brackets, close) = match (self.eat(b'<'), self.eat(b'{')) {
            (true, true) => (Brackets::PackedStruct, b'}'),
            (true, false) => (Brackets::Vector, b'>'),
            (false, true) => (Brackets::Struct, b'}'),
            (false, false) => self.expect(b'[').map(|()| (Brackets::Array, b']'))?,
        };
        let elements = self.constant_list(close)?;
        if brackets == Brackets::PackedStruct {
            self.expect(b'>')?;
        }
        Ok(ConstantKind::Aggregate(brackets, elements.into()))
    }

    fn constant_list(&mut self, close: u8) -> Result<Vec<Operand>> {
        let mut constants = Vec::new();
        self.separated(close, |this| this.constant_operand().map(|constant| constants.push(constant)))?;
        Ok(constants)
    }

    /// Parentheses around as many constants as `count` allows.
    fn constant_arguments(&mut self, count: std::ops::RangeInclusive<usize>) -> Result<Vec<Operand>> {
        self.parenthesized(|this| {
            let mut constants = vec![this.constant_operand()?];
            while constants.len() < *count.start() || constants.len() < *count.end() && this.sees(b',') {
                this.expect(b',')?;
                constants.push(this.constant_operand()?);
            }
            Ok(constants)
        })
    }

    fn keyword_constant(&mut self) -> Result<Untyped> {
        let word = self.word();
        if let Some(opcode) = Opcode::from_keyword(word) {
            return self.expression(opcode).map(Untyped::Value);
        }
        match word {
            b"splat" => self.require(Feature::SplatConstants)?,
            b"ptrauth" => self.require(Feature::PtrauthConstants)?,
            _ => {}
        }
        let read: fn(&mut Self) -> Result<ConstantKind> = match word {
            b"true" | b"false" => {
                self.advance();
                return Ok(Untyped::Value(self.module.int(TypeId::I1, (word == b"true").into()).value));
            }
            b"null" => |_| Ok(ConstantKind::Null),
            b"none" => |_| Ok(ConstantKind::None),
            b"undef" => |_| Ok(ConstantKind::Undef),
            b"poison" => |_| Ok(ConstantKind::Poison),
            b"zeroinitializer" => |_| Ok(ConstantKind::Zero),
            b"c" => |this| this.string().map(ConstantKind::Bytes),
            b"splat" => |this| this.parenthesized(Self::constant_operand).map(ConstantKind::Splat),
            b"ptrauth" => Self::signed_pointer,
            b"dso_local_equivalent" => |this| this.global_reference().map(ConstantKind::DsoLocalEquivalent),
            b"no_cfi" => |this| this.global_reference().map(ConstantKind::NoCfi),
            b"blockaddress" => |this| this.parenthesized(Self::block_address),
            b"asm" => return Err(self.complain(ReadErrorKind::Grammar, "can only be the callee of a call")),
            _ => return Err(self.expected("a value")),
        };
        self.advance();
        read(self).map(Untyped::Literal)
    }

    fn signed_pointer(&mut self) -> Result<ConstantKind> {
        let (at, operands) = (self.at(), self.constant_arguments(2..=5)?);
        if operands.len() == 5 {
            self.require_as(Feature::DeactivationSymbols, at, "around five operands of `ptrauth`")?;
        }
        Ok(ConstantKind::PtrAuth(operands.into()))
    }

    fn block_address(&mut self) -> Result<ConstantKind> {
        let function = self.global_reference()?;
        self.expect(b',')?;
        Ok(ConstantKind::BlockAddress(function, self.block_reference(function)?))
    }

    fn expression(&mut self, opcode: Opcode) -> Result<Value> {
        if let Some(feature) = opcode.constant_feature() {
            self.require_as(feature, self.at(), "as a constant expression")?;
        } else if !opcode.is_constant_expression(self.version) {
            return Err(self.expected("a value"));
        }
        self.advance();
        let mut expr = Expr { flags: self.expression_flags(opcode)?, ..Expr::new(opcode, &[]) };
        let ty = match opcode {
            Opcode::GetElementPtr => self.gep_expression(&mut expr)?,
            Opcode::ExtractValue | Opcode::InsertValue => {
                self.parenthesized(|this| this.member_expression(&mut expr))?
            }
            _ if opcode.is_cast() => self.parenthesized(|this| {
                expr.operands = [this.constant_operand()?].into();
                this.expect_word("to")?;
                this.ty().map(Some)
            })?,
            _ => {
                if let Opcode::ICmp | Opcode::FCmp = opcode {
                    expr.detail = ExprDetail::Predicate(self.predicate(opcode)?);
                }
                let count = match opcode {
                    Opcode::FNeg => 1,
                    Opcode::Select | Opcode::InsertElement | Opcode::ShuffleVector => 3,
                    _ => 2,
                };
                expr.operands = self.constant_arguments(count..=count)?.into();
                self.module.implied_type(opcode, &expr.operands)
            }
        };
        Ok(self.module.constant(ty.unwrap_or(TypeId::UNKNOWN), ConstantKind::Expr(Box::new(expr))).value)
    }

    fn gep_expression(&mut self, expr: &mut Expr) -> Result<Option<TypeId>> {
        let mut in_range = None;
        if self.word() == b"inrange" {
            self.require_as(Feature::InrangeOffsets, self.at(), "with offsets")?;
            self.advance();
            in_range = Some(self.parenthesized(|this| {
                let start = this.integer()?;
                this.expect(b',')?;
                Ok(InRange::Offsets(start, this.integer()?))
            })?);
        }
        self.expect(b'(')?;
        let source = self.ty()?;
        let mut operands = Vec::new();
        while operands.is_empty() || !self.eat(b')') {
            self.expect(b',')?;
            if !operands.is_empty() && in_range.is_none() && self.word() == b"inrange" {
                self.require_as(Feature::InrangeIndex, self.at(), "before an index")?;
                self.advance();
                in_range = Some(InRange::Operand(operands.len() as u32));
            }
            operands.push(self.constant_operand()?);
        }
        (expr.operands, expr.detail) = (operands.into(), ExprDetail::Gep(source, in_range));
        Ok(self.module.gep_type(source, &expr.operands))
    }

    fn member_expression(&mut self, expr: &mut Expr) -> Result<Option<TypeId>> {
        let mut operands = vec![self.constant_operand()?];
        if expr.opcode == Opcode::InsertValue {
            self.expect(b',')?;
            operands.push(self.constant_operand()?);
        }
        let mut indices = Vec::new();
        while indices.is_empty() || self.sees(b',') {
            self.expect(b',')?;
            indices.push(self.u32()?);
        }
        let aggregate = operands[0].ty;
        let ty = if operands.len() == 1 { self.module.extracted_type(aggregate, &indices) } else { Some(aggregate) };
        (expr.operands, expr.detail) = (operands.into(), ExprDetail::Indices(indices.into()));
        Ok(ty)
    }

    pub(super) fn predicate(&mut self, opcode: Opcode) -> Result<Predicate> {
        let (what, fits): (_, fn(Predicate) -> bool) = match opcode {
            Opcode::ICmp => ("an integer comparison such as `eq`", Predicate::is_for_integers),
            _ => ("a floating-point comparison such as `oeq`", Predicate::is_for_floats),
        };
        self.expect_keyword(what, |word| Predicate::from_keyword(word).filter(|&predicate| fits(predicate)))
    }
}
