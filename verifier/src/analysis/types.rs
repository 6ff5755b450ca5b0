//! The classes and properties of types.

use llvet_ir::{Constant, ConstantKind, Feature, Operand, Type, TypeId};

use crate::context::Context;
use crate::type_table::TypeFacts;

/// A class of scalar types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Int,
    Float,
    Pointer,
}

impl Class {
    /// How a message names a scalar or vector of the class.
    pub(crate) fn plural(self) -> &'static str {
        match self {
            Class::Int => "integers",
            Class::Float => "floating-point numbers",
            Class::Pointer => "pointers",
        }
    }
}

impl Context<'_> {
    #[inline]
    pub(crate) fn type_facts(&self, ty: TypeId) -> TypeFacts {
        self.facts.types.get(ty)
    }

    /// The class of a scalar type, or of a vector's elements.
    #[inline]
    pub(crate) fn class(&self, ty: TypeId) -> Option<Class> {
        match self[self.scalar_type(ty)] {
            Type::Int(_) => Some(Class::Int),
            Type::Float(_) => Some(Class::Float),
            Type::Pointer { .. } => Some(Class::Pointer),
            _ => None,
        }
    }

    /// Whether `ty` is a scalar of the class, or a vector of them.
    #[inline]
    pub(crate) fn holds(&self, ty: TypeId, class: Class) -> bool {
        self.class(ty) == Some(class)
    }

    #[inline]
    pub(crate) fn is_int(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Int(_))
    }

    #[inline]
    pub(crate) fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Pointer { .. })
    }

    pub(crate) fn is_vector(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Vector { .. })
    }

    pub(crate) fn is_aggregate(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Array { .. } | Type::Struct { .. } | Type::Named(_))
    }

    #[inline]
    pub(crate) fn is_sized(&self, ty: TypeId) -> bool {
        self.type_facts(ty).is_sized
    }

    /// Whether `ty` has a size by the time LLVM's reader gets to the entity being checked.
    #[inline]
    pub(crate) fn is_sized_here(&self, ty: TypeId) -> bool {
        self.is_sized(ty) && !self.type_facts(ty).last_struct.is_some_and(|id| self.is_further_down(id, self.entity))
    }

    /// Why a type that is not sized here is not.
    pub(crate) fn why_unsized(&self, ty: TypeId) -> &'static str {
        if self.is_sized(ty) { "has no size yet: define it further up" } else { "has no size" }
    }

    /// Whether `ty` is a named struct that has no body where the entity being checked stands.
    #[inline]
    pub(crate) fn is_opaque_here(&self, ty: TypeId) -> bool {
        let Type::Named(id) = self[ty] else { return false };
        self[id].fields.is_none() || self.is_further_down(id, self.entity) || self.entity == id.into()
    }

    /// Whether there can be values of type `ty`.
    #[inline]
    pub(crate) fn is_first_class(&self, ty: TypeId) -> bool {
        !(matches!(self[ty], Type::Void | Type::Function(_))
            || self.has(Feature::OpaqueValueCheck) && self.is_opaque_here(ty))
    }

    /// Whether `ty` is `token`, or a target extension type that is as restricted.
    #[inline]
    pub(crate) fn is_token_like(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Target { name, .. } => {
                self.has(Feature::TokenLikeTypes) && self[name].starts_with(b"dx.") && self[name] != *b"dx.Padding"
            }
            _ => ty == TypeId::TOKEN,
        }
    }

    /// The width of a type that is nothing but bits, and whether it is scalable. Any other type has width 0.
    pub(crate) fn primitive_bits(&self, ty: TypeId) -> (u64, bool) {
        let is_bits = matches!(self[self.scalar_type(ty)], Type::Int(_) | Type::Float(_) | Type::X86Amx | Type::X86Mmx);
        (if is_bits { self.type_facts(ty).bits } else { 0 }, self.lanes(ty).is_some_and(|lanes| lanes.scalable))
    }

    /// The width of an integer or floating-point type, or of such a vector's elements.
    pub(crate) fn scalar_bits(&self, ty: TypeId) -> u64 {
        self.primitive_bits(self.scalar_type(ty)).0
    }

    /// Whether `ty` is made of one floating-point type, as fast-math flags and `nofpclass` require.
    pub(crate) fn is_float_like(&self, mut ty: TypeId) -> bool {
        if let Type::Struct { fields, .. } = &self[ty] {
            let is_uniform = |&first| fields.iter().all(|&field| field == first) && self.holds(first, Class::Float);
            return self.has(Feature::FloatStructs) && fields.first().is_some_and(is_uniform);
        }
        while let Type::Array { element, .. } = self[ty] {
            ty = element;
        }
        self.holds(ty, Class::Float)
    }

    /// Whether LLVM stores a constant as bare bits, and not as a list of other constants.
    pub(crate) fn is_plain_data(&self, constant: &Constant) -> bool {
        let is_number = |element: &Operand| {
            let is_usual = !self.is_vector(element.ty) && matches!(self.scalar_bits(element.ty), 8 | 16 | 32 | 64);
            is_usual
                && self.as_constant(element.value).is_some_and(|c| self.is_plain_data(c))
                && !self.is_undef(element.value)
        };
        match &constant.kind {
            ConstantKind::Expr(_) | ConstantKind::PtrAuth(_) => false,
            ConstantKind::Splat(_) if self.type_facts(constant.ty).scalable => false,
            kind if kind.named_global().is_some() => false,
            kind => {
                kind.operands().is_empty()
                    || self.struct_fields(constant.ty).is_none() && kind.operands().iter().all(is_number)
            }
        }
    }

    /// Whether a pointer type may be used to reach a `pointee`. An opaque one always may.
    #[inline]
    pub(crate) fn points_to(&self, pointer: TypeId, pointee: TypeId) -> bool {
        self.pointee(pointer).is_none_or(|actual| actual == pointee)
    }
}
