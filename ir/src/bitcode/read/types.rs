//! The type table. It remembers what typed pointers point to even where the module does not, since older records
//! leave out the types that follow from that.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reader;
use super::operands::Operands;
use crate::bitcode::codes::{block, ty};
use crate::bitcode::encodings::FLOAT_TYPES;
use crate::bitcode::error::{Result, assume, fault, malformed, require, unchecked, undefined};
use crate::{Feature, Lanes, Name, ReadErrorKind, Signature, StructDef, Symbol, Type, TypeId, limits};

/// The widest integer type.
pub(super) const WIDEST_INTEGER: u64 = 1 << 23;

/// A type as the file has it.
#[derive(Clone, Copy, Default)]
pub(super) enum Written {
    #[default]
    Unknown,
    Entry(u32),
    /// The address of something whose type is an entry.
    PointerTo(u32),
}

struct Entry {
    ty: TypeId,
    /// Some of [`Types::parts`]: the entries that it is made of. A function's result comes before its parameters.
    parts: Range<u32>,
    depth: u32,
}

#[derive(Default)]
pub(super) struct Types {
    entries: Vec<Entry>,
    parts: Vec<u32>,
    /// How many entries the file claims.
    claimed: u64,
    /// The named structs that are used before their entries.
    awaited: FxHashMap<u32, TypeId>,
    /// The name of the next struct or target type.
    name: Option<Symbol>,
    pub(super) has_opaque_pointers: bool,
    /// The types that are or hold a scalable vector.
    pub(super) scalable: FxHashSet<TypeId>,
    /// A block of constants has been read, which starts at `i32` and so gives that type an entry.
    pub(super) has_implied_entry: bool,
}

impl Types {
    #[inline]
    pub(super) fn part(&self, of: Written, index: usize) -> Written {
        match of {
            Written::PointerTo(pointee) if index == 0 => Written::Entry(pointee),
            Written::Entry(id) if let Some(Entry { parts, .. }) = self.entries.get(id as usize) => {
                let part = self.parts[parts.start as usize..parts.end as usize].get(index);
                part.map_or(Written::Unknown, |&part| Written::Entry(part))
            }
            _ => Written::Unknown,
        }
    }
}

impl Written {
    pub(super) fn address(self) -> Written {
        if let Written::Entry(id) = self { Written::PointerTo(id) } else { Written::Unknown }
    }
}

impl Reader<'_> {
    /// The type with a number.
    #[inline]
    pub(super) fn ty(&mut self, id: u64) -> Result<TypeId> {
        match self.types.entries.get(id as u32 as usize) {
            Some(entry) => Ok(entry.ty),
            None => self.awaited_struct(id as u32),
        }
    }

    #[cold]
    fn awaited_struct(&mut self, id: u32) -> Result<TypeId> {
        if u64::from(id) >= self.types.claimed {
            // LLVM numbers the types of values on from there, for its own use, and takes those numbers too.
            let is_private = u64::from(id) < self.types.claimed + 2 * self.values.total() + 2;
            let fault = undefined("type", id.into());
            return Err(if is_private && self.has(Feature::ImpliedTypeEntries) { unchecked(fault) } else { fault });
        }
        let module = &mut self.module;
        Ok(*self.types.awaited.entry(id).or_insert_with(|| {
            let id = module.structs.push(StructDef::default());
            module.intern_type(Type::Named(id))
        }))
    }

    /// The type that the next operand names, in both forms.
    #[inline]
    pub(super) fn next_type(&mut self, operands: &mut Operands<'_>) -> Result<(TypeId, Written)> {
        let id = operands.next()?;
        Ok((self.ty(id)?, Written::Entry(id as u32)))
    }

    /// The same where LLVM takes a type that is not there for one that is left out.
    #[inline]
    pub(super) fn optional_type(&mut self, id: u64) -> Result<Option<(TypeId, Written)>> {
        match self.next_type(&mut Operands(&[id])) {
            Err(fault) if !fault.is_unchecked => Ok(None),
            other => other.map(Some),
        }
    }

    /// What a pointer points to, for a record that does not say.
    pub(super) fn pointee(&mut self, pointer: Written) -> Result<(TypeId, Written)> {
        let is_pointer = match pointer {
            Written::Entry(id) => self.ty(id.into()).map(|ty| self.module.address_space(ty).is_some())?,
            _ => true,
        };
        self.first_part(if is_pointer { pointer } else { Written::Unknown })
    }

    /// The same where LLVM does not check that it has a pointer, and takes the first part of any type.
    pub(super) fn first_part(&mut self, whole: Written) -> Result<(TypeId, Written)> {
        match self.types.part(whole, 0) {
            written @ Written::Entry(id) => Ok((self.ty(id.into())?, written)),
            _ => Err(malformed("this needs a typed pointer, to tell what it points to")),
        }
    }

    pub(super) fn type_table(&mut self) -> Result<()> {
        require(self.types.claimed == 0, "there are two type tables")?;
        require(!self.types.has_implied_entry, "the type table comes after constants")?;
        self.records_then(
            block::TYPE,
            |this, code, record| this.type_record(code, record),
            |this| require(this.types.entries.len() as u64 == this.types.claimed, "some of the types are missing"),
        )
    }

    fn type_record(&mut self, code: u32, record: &[u64]) -> Result<()> {
        let (id, start) = (self.types.entries.len() as u32, self.types.parts.len() as u32);
        let ty = match code {
            ty::NUMENTRY => return Operands(record).next().map(|count| self.types.claimed = count),
            ty::STRUCT_NAME => {
                self.types.name = Some(self.string(record));
                return Ok(());
            }
            _ if u64::from(id) >= self.types.claimed => return Err(malformed("there are more types than announced")),
            ty::STRUCT_NAMED | ty::OPAQUE => self.named_struct(code, Operands(record))?,
            _ => {
                let ty = self.structural_type(code, Operands(record))?;
                require(!self.types.awaited.contains_key(&id), "only a named struct can be used before its entry")?;
                self.module.intern_type(ty)
            }
        };
        let parts = start..self.types.parts.len() as u32;
        let depths =
            self.types.parts[start as usize..].iter().filter_map(|&part| self.types.entries.get(part as usize));
        let is_named = matches!(self.module[ty], Type::Named(_));
        let depth = if is_named { 0 } else { depths.map(|part| part.depth + 1).max().unwrap_or(0) };
        if depth > limits::NESTING {
            return Err(fault(
                ReadErrorKind::Limit,
                format!("types nest deeper than the limit of {}", limits::NESTING),
            ));
        }
        if self.is_scalable(ty) {
            self.types.scalable.insert(ty);
        }
        // LLVM keeps no parts for a target type.
        let parts = if matches!(self.module[ty], Type::Target { .. }) { 0..0 } else { parts };
        self.types.entries.push(Entry { ty, parts, depth });
        Ok(())
    }

    fn is_scalable(&self, ty: TypeId) -> bool {
        let holds_one = |parts: &[TypeId]| parts.iter().any(|part| self.types.scalable.contains(part));
        match self.module[ty] {
            Type::Vector { lanes, .. } => lanes.scalable,
            Type::Array { element, .. } => holds_one(&[element]),
            Type::Target { name, .. } => matches!(&self.module[name], b"aarch64.svcount" | b"riscv.vector.tuple"),
            _ => self.module.struct_fields(ty).is_some_and(holds_one),
        }
    }

    /// A type that the entry being read is made of.
    fn part(&mut self, id: u64) -> Result<TypeId> {
        self.types.parts.push(id as u32);
        self.ty(id)
    }

    fn parts(&mut self, ids: &[u64]) -> Result<Box<[TypeId]>> {
        ids.iter().map(|&id| self.part(id)).collect()
    }

    fn named_struct(&mut self, code: u32, mut operands: Operands<'_>) -> Result<TypeId> {
        let own = self.types.entries.len() as u32;
        let (ty, packed) = (self.awaited_struct(own)?, operands.next()? != 0);
        self.types.awaited.remove(&own);
        let fields = if code == ty::OPAQUE { operands.end().map(|()| None)? } else { Some(self.parts(operands.0)?) };
        require(!self.types.awaited.contains_key(&own), "a struct cannot be one of its own fields")?;
        if let Type::Named(id) = self.module[ty] {
            let name =
                self.types.name.take().map_or(Name::Unnamed, |name| self.names.structs.add(&mut self.module, name));
            self.module[id] = StructDef { name, packed: packed && fields.is_some(), fields };
            self.module.top.structs.push(id);
            self.module.set_offset(id, self.cursor.offset());
        }
        Ok(ty)
    }

    fn structural_type(&mut self, code: u32, mut operands: Operands<'_>) -> Result<Type> {
        Ok(match code {
            ty::VOID => Type::Void,
            ty::LABEL => Type::Label,
            ty::METADATA => Type::Metadata,
            ty::TOKEN => Type::Token,
            ty::X86_AMX => Type::X86Amx,
            ty::X86_MMX if self.has(Feature::X86Mmx) => Type::X86Mmx,
            ty::X86_MMX => Type::Vector { element: TypeId::I64, lanes: Lanes::fixed(1) },
            ty::INTEGER => match operands.next()? {
                bits @ 1..=WIDEST_INTEGER => Type::Int(bits as u32),
                bits => return Err(fault(ReadErrorKind::Number, format!("an integer type cannot have {bits} bits"))),
            },
            ty::POINTER => self.typed_pointer(operands)?,
            ty::OPAQUE_POINTER if self.module.has_typed_pointers() => return Err(self.too_new("`ptr` in this module")),
            ty::OPAQUE_POINTER => {
                self.types.has_opaque_pointers = true;
                let address_space = operands.next()? as u32;
                operands.end().map(|()| Type::Pointer { address_space, pointee: None })?
            }
            ty::FUNCTION | ty::FUNCTION_OLD => {
                let vararg = operands.next()? != 0;
                operands.take((code == ty::FUNCTION_OLD).into())?;
                let (result, params) = (self.part(operands.next()?)?, self.parts(operands.0)?);
                let is_refused = |&param: &TypeId| match self.module[param] {
                    Type::Label => self.has(Feature::LabelParameterCheck),
                    Type::Named(id) => self.module[id].fields.is_none() && self.has(Feature::OpaqueValueCheck),
                    ref other => matches!(other, Type::Void | Type::Function(_)),
                };
                let check = if code == ty::FUNCTION { require } else { assume };
                check(!params.iter().any(is_refused), "a function cannot take one of these parameters")?;
                Type::Function(Signature { result, params, vararg })
            }
            ty::STRUCT_ANON => Type::Struct { packed: operands.next()? != 0, fields: self.parts(operands.0)? },
            ty::ARRAY => {
                let (len, element) = (operands.next()?, self.part(operands.next()?)?);
                let is_scalable = self.module.lanes(element).is_some_and(|lanes| lanes.scalable);
                let fits = self.can_be_stored(element) && (!is_scalable || self.has(Feature::ScalableArrays));
                require(fits, "an array cannot hold this type")?;
                Type::Array { element, len }
            }
            ty::VECTOR => {
                let (count, element) = (operands.next()?, self.part(operands.next()?)?);
                let is_scalar = match self.module[element] {
                    Type::Target { name, .. } => {
                        self.module[name] == *b"llvm.test.vectorelement" && self.has(Feature::TargetVectorElements)
                    }
                    ref other => matches!(other, Type::Int(_) | Type::Float(_) | Type::Pointer { .. }),
                };
                require(count > 0 && is_scalar, "a vector holds one or more numbers or pointers")?;
                assume(count as u32 > 0, "the length of a vector has more than 32 bits")?;
                Type::Vector { element, lanes: Lanes { count: count as u32, scalable: operands.optional() > Some(0) } }
            }
            ty::TARGET_TYPE if self.has(Feature::TargetTypes) => self.target_type(operands)?,
            _ => match FLOAT_TYPES.iter().find(|row| row.0 == code) {
                Some(&(_, format)) => Type::Float(format),
                None => return Err(self.too_new("this kind of type")),
            },
        })
    }

    fn typed_pointer(&mut self, mut operands: Operands<'_>) -> Result<Type> {
        let pointee = self.part(operands.next()?)?;
        let address_space = if let &[space] = operands.0 { space as u32 } else { 0 };
        let is_function = self.module.signature(pointee).is_some();
        require(self.can_be_stored(pointee) || is_function, "a pointer cannot point to this type")?;
        // A release that has both kinds of pointer goes by the first that it meets.
        self.module.typed_pointers |= self.has(Feature::TypedPointers) && !self.types.has_opaque_pointers;
        Ok(Type::Pointer { address_space, pointee: self.module.has_typed_pointers().then_some(pointee) })
    }

    fn target_type(&mut self, mut operands: Operands<'_>) -> Result<Type> {
        let count = operands.next()?;
        let types = self.parts(operands.take(count)?)?;
        let ints = operands.0.iter().map(|&int| u32::try_from(int).ok()).collect::<Option<_>>();
        let ints = ints.ok_or_else(|| malformed("a parameter of a target type has more than 32 bits"))?;
        Ok(Type::Target { name: self.types.name.take().unwrap_or(Symbol::EMPTY), types, ints })
    }

    pub(super) fn can_be_stored(&self, ty: TypeId) -> bool {
        use Type::*;
        !matches!(self.module[ty], Void | Label | Metadata | Token | X86Amx | Function(_))
    }
}
