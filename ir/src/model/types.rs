//! Types. They are interned, so two types are the same exactly when their ids are.

use super::ids::{StructId, TypeId};
use super::{Module, Name, Symbol, keywords};

keywords! {
    /// A floating-point format.
    pub enum FloatType {
        Half = "half",
        BFloat = "bfloat",
        Float = "float",
        Double = "double",
        X86Fp80 = "x86_fp80",
        Fp128 = "fp128",
        PpcFp128 = "ppc_fp128",
    }
}

impl FloatType {
    /// Its width.
    pub fn bits(self) -> u32 {
        match self {
            FloatType::Half | FloatType::BFloat => 16,
            FloatType::Float => 32,
            FloatType::Double => 64,
            FloatType::X86Fp80 => 80,
            FloatType::Fp128 | FloatType::PpcFp128 => 128,
        }
    }
}

/// The number of elements of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lanes {
    /// How many, or for a scalable vector, how many for each unit of `vscale`.
    pub count: u32,
    /// Whether the count is multiplied by `vscale`.
    pub scalable: bool,
}

impl Lanes {
    /// Exactly `count` elements.
    pub const fn fixed(count: u32) -> Lanes {
        Lanes { count, scalable: false }
    }
}

/// The structure of a type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant shows its fields in its spelling")]
pub enum Type {
    /// The result type of an instruction whose operands do not determine one. It has no spelling.
    Unknown,
    /// `void`
    Void,
    /// `label`
    Label,
    /// `metadata`
    Metadata,
    /// `token`
    Token,
    /// `x86_amx`
    X86Amx,
    /// `x86_mmx`, in LLVM 14.
    X86Mmx,
    /// `iN`
    Int(u32),
    /// `float` and its kin.
    Float(FloatType),
    /// `ptr addrspace(N)`, or with a pointee, `T addrspace(N)*`.
    Pointer { address_space: u32, pointee: Option<TypeId> },
    /// `<N x T>` or `<vscale x N x T>`
    Vector { element: TypeId, lanes: Lanes },
    /// `[N x T]`
    Array { element: TypeId, len: u64 },
    /// `{ T, U }` or `<{ T, U }>`
    Struct { fields: Box<[TypeId]>, packed: bool },
    /// `%name`
    Named(StructId),
    /// `R (T, U, ...)`
    Function(Signature),
    /// `target("name", T, 1)`
    Target { name: Symbol, types: Box<[TypeId]>, ints: Box<[u32]> },
}

/// What a function takes and returns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The type returned.
    pub result: TypeId,
    /// The types of the fixed parameters.
    pub params: Box<[TypeId]>,
    /// Whether more arguments may follow.
    pub vararg: bool,
}

/// `%name = type { ... }`
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StructDef {
    /// Its name.
    pub name: Name,
    /// Its fields, unless it is `opaque`.
    pub fields: Option<Box<[TypeId]>>,
    /// Whether the fields have no padding between them.
    pub packed: bool,
}

/// Declares the types that every module starts with, so that their ids are constants.
macro_rules! common_types {
    ($($name:ident = $ty:expr,)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Common { $($name),* }

        impl TypeId {
            $(#[doc = concat!("`", stringify!($ty), "`, in every module.")]
            pub const $name: TypeId = TypeId(Common::$name as u32);)*
        }

        pub(super) fn common_types() -> impl Iterator<Item = Type> {
            [$($ty),*].into_iter()
        }
    };
}

common_types! {
    UNKNOWN = Type::Unknown,
    VOID = Type::Void,
    LABEL = Type::Label,
    METADATA = Type::Metadata,
    TOKEN = Type::Token,
    X86_AMX = Type::X86Amx,
    X86_MMX = Type::X86Mmx,
    I1 = Type::Int(1),
    I8 = Type::Int(8),
    I16 = Type::Int(16),
    I32 = Type::Int(32),
    I64 = Type::Int(64),
    HALF = Type::Float(FloatType::Half),
    FLOAT = Type::Float(FloatType::Float),
    DOUBLE = Type::Float(FloatType::Double),
    PTR = Type::Pointer { address_space: 0, pointee: None },
}

impl Type {
    /// Calls `visit` on each type that is written inside this one. A named struct has none.
    pub fn for_each_part(&self, mut visit: impl FnMut(TypeId)) {
        match self {
            Type::Pointer { pointee: Some(part), .. }
            | Type::Vector { element: part, .. }
            | Type::Array { element: part, .. } => visit(*part),
            Type::Struct { fields: parts, .. } | Type::Target { types: parts, .. } => {
                parts.iter().copied().for_each(visit)
            }
            Type::Function(signature) => {
                visit(signature.result);
                signature.params.iter().copied().for_each(visit);
            }
            _ => {}
        }
    }
}

impl Module {
    /// The id of a type.
    #[inline]
    pub fn intern_type(&mut self, ty: Type) -> TypeId {
        self.types.intern(ty)
    }

    /// Every type interned so far. The parts of a type come before it.
    pub fn type_ids(&self) -> impl ExactSizeIterator<Item = TypeId> + use<> {
        (0..self.types.len() as u32).map(TypeId)
    }

    /// `iN`
    #[inline]
    pub fn int_type(&mut self, bits: u32) -> TypeId {
        match bits {
            1 => TypeId::I1,
            8 => TypeId::I8,
            32 => TypeId::I32,
            64 => TypeId::I64,
            _ => self.intern_type(Type::Int(bits)),
        }
    }

    /// A pointer to `pointee`. A dialect with opaque pointers forgets the pointee.
    #[inline]
    pub fn pointer_type(&mut self, pointee: TypeId, address_space: u32) -> TypeId {
        match (self.has_typed_pointers().then_some(pointee), address_space) {
            (None, 0) => TypeId::PTR,
            (pointee, _) => self.intern_type(Type::Pointer { address_space, pointee }),
        }
    }

    /// A function type.
    pub fn function_type(&mut self, result: TypeId, params: &[TypeId], vararg: bool) -> TypeId {
        self.intern_type(Type::Function(Signature { result, params: params.into(), vararg }))
    }

    /// A vector of `element`, or with no lanes, `element` itself.
    pub fn with_lanes(&mut self, element: TypeId, lanes: Option<Lanes>) -> TypeId {
        lanes.map_or(element, |lanes| self.intern_type(Type::Vector { element, lanes }))
    }

    /// Defines a named struct, opaque if it has no `fields`.
    ///
    /// ```
    /// use llvet_ir::{Module, TypeId, Version};
    ///
    /// let mut module = Module::new(Version::V22);
    /// let name = module.name("Pair");
    /// module.add_struct(name, Some(&[TypeId::I8, TypeId::I64]), false);
    /// assert_eq!(module.print(), b"%Pair = type { i8, i64 }\n");
    /// ```
    pub fn add_struct(&mut self, name: Name, fields: Option<&[TypeId]>, packed: bool) -> TypeId {
        let id = self.structs.push(StructDef { name, fields: fields.map(Into::into), packed });
        self.top.structs.push(id);
        self.intern_type(Type::Named(id))
    }

    /// The width of an integer type.
    #[inline]
    pub fn int_width(&self, ty: TypeId) -> Option<u32> {
        if let Type::Int(bits) = self[ty] { Some(bits) } else { None }
    }

    /// The format of a floating-point type.
    #[inline]
    pub fn float_type(&self, ty: TypeId) -> Option<FloatType> {
        if let Type::Float(format) = self[ty] { Some(format) } else { None }
    }

    /// The address space of a pointer type. Where it may have 32 bits, LLVM tells types apart by all but uses 24.
    #[inline]
    pub fn address_space(&self, ty: TypeId) -> Option<u32> {
        if let Type::Pointer { address_space, .. } = self[ty] { Some(address_space & 0xff_ffff) } else { None }
    }

    /// What a typed pointer points to.
    #[inline]
    pub fn pointee(&self, ty: TypeId) -> Option<TypeId> {
        if let Type::Pointer { pointee, .. } = self[ty] { pointee } else { None }
    }

    /// The number of elements of a vector type.
    #[inline]
    pub fn lanes(&self, ty: TypeId) -> Option<Lanes> {
        if let Type::Vector { lanes, .. } = self[ty] { Some(lanes) } else { None }
    }

    /// The element type of a vector, or any other type itself.
    #[inline]
    pub fn scalar_type(&self, ty: TypeId) -> TypeId {
        if let Type::Vector { element, .. } = self[ty] { element } else { ty }
    }

    /// The signature of a function type.
    #[inline]
    pub fn signature(&self, ty: TypeId) -> Option<&Signature> {
        if let Type::Function(signature) = &self[ty] { Some(signature) } else { None }
    }

    /// The fields of a struct, named or not. An opaque struct has an empty list of them.
    #[inline]
    pub fn struct_fields(&self, ty: TypeId) -> Option<&[TypeId]> {
        match &self[ty] {
            Type::Struct { fields, .. } => Some(fields),
            Type::Named(id) => Some(self[*id].fields.as_deref().unwrap_or_default()),
            _ => None,
        }
    }

    /// Whether `ty` is a packed struct, named or not.
    pub fn is_packed(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Struct { packed, .. } => packed,
            Type::Named(id) => self[id].packed,
            _ => false,
        }
    }

    /// The type of a struct's field or an array's element, if `index` is in range.
    pub fn member_type(&self, ty: TypeId, index: u32) -> Option<TypeId> {
        match self[ty] {
            Type::Array { element, len } => (u64::from(index) < len).then_some(element),
            _ => self.struct_fields(ty)?.get(index as usize).copied(),
        }
    }
}
