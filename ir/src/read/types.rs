//! Types, and the definitions of named types.

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::{AttrSet, Feature, FloatType, Lanes, Name, StructDef, Type, TypeId};

const MAX_INT_WIDTH: u64 = 1 << 23;

impl Reader<'_> {
    /// Any type but `void`.
    #[inline]
    pub(super) fn ty(&mut self) -> Result<TypeId> {
        let at = self.at();
        match self.type_or_void()? {
            TypeId::VOID => Err(self.complain_at(at, ReadErrorKind::Grammar, "can only be a function's result type")),
            ty => Ok(ty),
        }
    }

    pub(super) fn type_or_void(&mut self) -> Result<TypeId> {
        let at = self.at();
        let ty = match self.token() {
            Token::IntType if (1..=MAX_INT_WIDTH).contains(&self.lexer.number) => {
                let ty = self.module.int_type(self.lexer.number as u32);
                self.advance();
                ty
            }
            Token::IntType => return Err(self.out_of_range(at, "`i1`", format_args!("`i{MAX_INT_WIDTH}`"))),
            Token::Word if self.lexer.text == b"ptr" => {
                let ty = self.opaque_pointer()?;
                if !self.sees(b'(') {
                    return Ok(ty);
                }
                ty
            }
            Token::Word => self.keyword_type()?,
            Token::Local | Token::LocalNumber => self.named_type(),
            Token::Punct(b'{' | b'[' | b'<') => self.nested(Self::bracketed_type)?,
            _ => return Err(self.expected("a type")),
        };
        if self.sees_type_suffix() { self.type_suffixes(ty, at) } else { Ok(ty) }
    }

    #[inline]
    fn opaque_pointer(&mut self) -> Result<TypeId> {
        self.require(Feature::OpaquePointers)?;
        if self.module.has_typed_pointers() {
            let error = self.complain(ReadErrorKind::Dialect, "cannot follow a typed pointer such as `i8*`");
            return Err(self.with_hint(
                error,
                Feature::TypedPointers.versions().complement(),
                Some(Feature::TypedPointers),
            ));
        }
        self.advance();
        let address_space = self.address_space()?.unwrap_or(0);
        if self.sees(b'*') {
            return Err(self.error(ReadErrorKind::Grammar, "`ptr` is a pointer already; remove the `*`"));
        }
        Ok(self.module.pointer_type(TypeId::I8, address_space))
    }

    fn keyword_type(&mut self) -> Result<TypeId> {
        let ty = match self.lexer.text {
            b"void" => TypeId::VOID,
            b"label" => TypeId::LABEL,
            b"metadata" => TypeId::METADATA,
            b"token" => TypeId::TOKEN,
            b"x86_amx" => TypeId::X86_AMX,
            b"x86_mmx" => self.require(Feature::X86Mmx).map(|()| TypeId::X86_MMX)?,
            b"target" => return self.nested(Self::target_type),
            word => match FloatType::from_keyword(word) {
                Some(format) => self.module.intern_type(Type::Float(format)),
                None => return Err(self.expected("a type")),
            },
        };
        self.advance();
        Ok(ty)
    }

    fn named_type(&mut self) -> TypeId {
        let (at, name) = (self.at(), self.take_name());
        self.types.get(name).map(|entry| entry.value).unwrap_or_else(|| {
            let ty = self.new_struct(name);
            self.types.expect(name, ty, at);
            ty
        })
    }

    fn new_struct(&mut self, name: Name) -> TypeId {
        let id = self.module.structs.push(StructDef { name, ..StructDef::default() });
        self.module.intern_type(Type::Named(id))
    }

    fn bracketed_type(&mut self) -> Result<TypeId> {
        if self.eat(b'[') {
            let len = self.length(u64::MAX)?;
            let element = self.element_type(b']')?;
            return Ok(self.module.intern_type(Type::Array { element, len }));
        }
        let packed = self.eat(b'<');
        if !self.sees(b'{') {
            return self.vector_type();
        }
        let fields = self.struct_body(packed)?;
        Ok(self.module.intern_type(Type::Struct { fields, packed }))
    }

    fn length(&mut self, limit: u64) -> Result<u64> {
        if self.width_of_hex_zero() > 64 {
            return Err(self.complain(ReadErrorKind::Number, "has more than 64 bits"));
        }
        self.unsigned(limit)
    }

    /// What follows the `<` of a vector type.
    fn vector_type(&mut self) -> Result<TypeId> {
        let scalable = self.eat_word("vscale");
        if scalable {
            self.expect_word("x")?;
        }
        let lanes = Lanes { count: self.length(u32::MAX.into())? as u32, scalable };
        let element = self.element_type(b'>')?;
        Ok(self.module.intern_type(Type::Vector { element, lanes }))
    }

    fn element_type(&mut self, close: u8) -> Result<TypeId> {
        self.expect_word("x")?;
        let element = self.ty()?;
        self.expect(close)?;
        Ok(element)
    }

    fn struct_body(&mut self, packed: bool) -> Result<Box<[TypeId]>> {
        let mut fields = Vec::new();
        self.expect(b'{')?;
        self.separated(b'}', |this| this.ty().map(|field| fields.push(field)))?;
        if packed {
            self.expect(b'>')?;
        }
        Ok(fields.into())
    }

    fn target_type(&mut self) -> Result<TypeId> {
        self.require(Feature::TargetTypes)?;
        self.advance();
        self.expect(b'(')?;
        let (name, mut types, mut ints) = (self.string()?, Vec::new(), Vec::new());
        while self.eat(b',') {
            if self.sees_integer() || !ints.is_empty() {
                ints.push(self.u32()?);
            } else {
                types.push(self.type_or_void()?);
            }
        }
        self.expect(b')')?;
        Ok(self.module.intern_type(Type::Target { name, types: types.into(), ints: ints.into() }))
    }

    #[inline]
    fn sees_type_suffix(&self) -> bool {
        self.sees(b'*') || self.sees(b'(') || self.word() == b"addrspace"
    }

    /// The `*` and `(...)` after a type. Each wraps what came before, so each counts as a level of nesting.
    fn type_suffixes(&mut self, inner: TypeId, at: u32) -> Result<TypeId> {
        self.nested(|this| {
            let ty = if this.sees(b'(') { this.function_type(inner)? } else { this.pointer_to(inner, at)? };
            if this.sees_type_suffix() { this.type_suffixes(ty, at) } else { Ok(ty) }
        })
    }

    fn pointer_to(&mut self, pointee: TypeId, at: u32) -> Result<TypeId> {
        if let TypeId::VOID | TypeId::LABEL | TypeId::METADATA | TypeId::TOKEN | TypeId::X86_AMX = pointee {
            return Err(self.complain_at(at, ReadErrorKind::Grammar, "cannot be pointed to"));
        }
        let address_space = self.address_space()?.unwrap_or(0);
        self.expect(b'*')?;
        if !self.module.has_typed_pointers() {
            self.drop_type(pointee, at);
        }
        Ok(self.module.pointer_type(pointee, address_space))
    }

    /// Keeps a type that is part of nothing, if it has parts that could be at fault.
    fn drop_type(&mut self, ty: TypeId, at: u32) {
        let mut has_parts = matches!(self.module[ty], Type::Target { .. });
        self.module[ty].for_each_part(|_| has_parts = true);
        if has_parts {
            self.module.top.dropped_types.push((ty, crate::Entity::Text(at)));
        }
    }

    fn function_type(&mut self, result: TypeId) -> Result<TypeId> {
        let (params, vararg) = self.parameters()?;
        let is_named = |name| matches!(name, Name::Text(text) if text != crate::Symbol::EMPTY);
        if let Some(param) = params.iter().find(|param| is_named(param.name) || param.attributes != AttrSet::EMPTY) {
            let message = "a parameter of a function type has no name and no attributes";
            return Err(self.error_at(param.at, ReadErrorKind::Grammar, message));
        }
        let params: Vec<_> = params.iter().map(|param| param.ty).collect();
        Ok(self.module.function_type(result, &params, vararg))
    }

    /// `%name = type ...`
    pub(super) fn type_definition(&mut self) -> Result<()> {
        let (at, name) = (self.at(), self.take_name());
        self.expect(b'=')?;
        self.expect_word("type")?;
        let expected = self.claim(self.types.get(name), at)?;
        let opaque = self.eat_word("opaque");
        let packed = !opaque && self.eat(b'<');
        if !opaque && !self.sees(b'{') {
            return self.type_alias(name, packed, at);
        }
        let ty = expected.unwrap_or_else(|| self.new_struct(name));
        self.types.define(name, ty, at, expected.is_some());
        let dropped_before = self.module.top.dropped_types.len();
        let fields = (!opaque).then(|| self.struct_body(packed)).transpose()?;
        if let Type::Named(id) = self.module[ty] {
            self.module[id] = StructDef { name, fields, packed };
            self.module.set_offset(id, at);
            self.module.top.structs.push(id);
            // They were read while the struct had no body.
            self.module.top.dropped_types[dropped_before..].iter_mut().for_each(|(_, user)| *user = id.into());
        }
        Ok(())
    }

    fn type_alias(&mut self, name: Name, is_vector: bool, at: u32) -> Result<()> {
        let used_before = self.types.get(name);
        let ty = if is_vector { self.vector_type()? } else { self.ty()? };
        // LLVM forgets an alias of a struct.
        let is_struct = self.module.struct_fields(ty).is_some();
        if let Some(early_use) = if is_struct { used_before } else { self.types.get(name) } {
            let problem = "is not a struct, so it must be defined before it is used";
            return Err(self.complain_at(early_use.at, ReadErrorKind::Misnamed, problem));
        }
        if !is_struct {
            self.types.define(name, ty, at, false);
        }
        self.drop_type(ty, at);
        Ok(())
    }
}
