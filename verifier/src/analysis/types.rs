//! The properties of types: their classes, sizes and alignments, and where they may be used.

use llvet_ir::facts::DataLayout;
use llvet_ir::{Constant, ConstantKind, Feature, Module, Operand, StructId, Type, TypeId};

use crate::context::Context;

/// What is known about one type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeFacts {
    is_sized: bool,
    /// The named struct in it that is defined last. Until then, a reader of text takes it for one with no size.
    last_struct: Option<StructId>,
    /// Its size, or for a scalable type its least size. It wraps as LLVM's does.
    pub(crate) bits: u64,
    pub(crate) align: u64,
    /// The distance between two of them in an array, in bytes.
    pub(crate) stride: u64,
    /// Whether it is or holds a scalable vector.
    pub(crate) scalable: bool,
    /// Whether it is a named struct that holds itself.
    pub(crate) recursive: bool,
    pub(crate) target: TargetUses,
}

/// What the target extension types in a type allow. A type with none allows all that concerns it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TargetUses {
    pub(crate) in_global: bool,
    pub(crate) on_stack: bool,
    pub(crate) zero: bool,
}

impl TargetUses {
    const NONE: TargetUses = TargetUses { in_global: false, on_stack: false, zero: false };
    const GLOBAL: TargetUses = TargetUses { in_global: true, ..TargetUses::NONE };
    const LOCAL: TargetUses = TargetUses { on_stack: true, ..TargetUses::NONE };
    const LOCAL_OR_ZERO: TargetUses = TargetUses { zero: true, ..TargetUses::LOCAL };
    const IN_MEMORY: TargetUses = TargetUses { on_stack: true, ..TargetUses::GLOBAL };
    const ALL: TargetUses = TargetUses { zero: true, ..TargetUses::IN_MEMORY };
}

impl TypeFacts {
    const UNSIZED: TypeFacts = TypeFacts {
        is_sized: false,
        last_struct: None,
        bits: 0,
        stride: 0,
        align: 1,
        scalable: false,
        recursive: false,
        target: TargetUses::ALL,
    };

    fn sized(bits: u64, align: u64) -> TypeFacts {
        let align = align.max(1);
        TypeFacts { is_sized: true, bits, stride: round_up(bits.div_ceil(8), align), align, ..TypeFacts::UNSIZED }
    }
}

fn round_up(bytes: u64, align: u64) -> u64 {
    bytes.wrapping_add(align - 1) / align * align
}

#[derive(Default)]
pub(crate) struct TypeTable(Vec<Option<TypeFacts>>);

impl TypeTable {
    /// Works out the facts of every type that the module has gained.
    pub(crate) fn extend(&mut self, module: &Module, layout: &DataLayout) {
        let known = self.0.len();
        self.0.resize(module.type_ids().len(), None);
        let mut open = vec![false; self.0.len()];
        let mut stack = Vec::new();
        for root in module.type_ids().skip(known) {
            stack.push((root, false));
            while let Some((ty, members_done)) = stack.pop() {
                if members_done {
                    let (recursive, facts) = (self.get(ty).recursive, self.compute(module, layout, ty));
                    let wraps = !module.has(Feature::ByteSizedLayouts);
                    let stride = if wraps { round_up(facts.bits.div_ceil(8), facts.align) } else { facts.stride };
                    self.0[ty.index()] = Some(TypeFacts { recursive, stride, ..facts });
                    open[ty.index()] = false;
                } else if let Some(facts) = &mut self.0[ty.index()] {
                    facts.recursive |= open[ty.index()];
                } else {
                    (self.0[ty.index()], open[ty.index()]) = (Some(TypeFacts::UNSIZED), true);
                    stack.push((ty, true));
                    match &module[ty] {
                        Type::Pointer { .. } => {}
                        Type::Named(id) => stack.extend(module[*id].fields.iter().flatten().map(|&it| (it, false))),
                        other => other.for_each_part(|part| stack.push((part, false))),
                    }
                }
            }
        }
    }

    #[inline]
    pub(crate) fn get(&self, ty: TypeId) -> TypeFacts {
        self.0.get(ty.index()).copied().flatten().unwrap_or(TypeFacts::UNSIZED)
    }

    fn compute(&self, module: &Module, layout: &DataLayout, ty: TypeId) -> TypeFacts {
        let pointer = |space| TypeFacts::sized(layout.pointer_width(space).into(), layout.pointer_alignment(space));
        let vector = |bits| TypeFacts::sized(bits, layout.vector_alignment(bits));
        match module[ty] {
            Type::Int(bits) => TypeFacts::sized(bits.into(), layout.integer_alignment(bits)),
            Type::Float(format) => TypeFacts::sized(format.bits().into(), layout.float_alignment(format.bits())),
            Type::Pointer { address_space, .. } => pointer(address_space),
            Type::X86Amx => TypeFacts::sized(8192, 64),
            Type::X86Mmx => vector(64),
            Type::Vector { element, lanes } => TypeFacts {
                scalable: lanes.scalable,
                ..vector(self.get(element).bits.wrapping_mul(lanes.count.into()))
            },
            Type::Array { element, len } => {
                let element = self.get(element);
                let scalable = element.scalable && module.has(Feature::ScalableArrays);
                let target = if module.has(Feature::TargetPlacementCheck) { element.target } else { TargetUses::ALL };
                let stride = element.stride.wrapping_mul(len);
                TypeFacts { bits: stride.wrapping_mul(8), stride, scalable, target, ..element }
            }
            Type::Struct { .. } => self.structure(module, layout, ty, None),
            Type::Named(id) if module[id].fields.is_some() => self.structure(module, layout, ty, Some(id)),
            Type::Target { name, ref types, ref ints } => {
                use Feature::*;
                let bytes = |index: usize| TypeFacts::sized(ints.get(index).map_or(0, |&n| u64::from(n) * 8), 1);
                let scalable = |bits| TypeFacts { scalable: true, ..vector(bits) };
                // The type that stands in for it, and what may be done with it.
                let (facts, mut target) = match &module[name] {
                    b"spirv.Image" if module.has(SpirvImageType) => (pointer(0), TargetUses::IN_MEMORY),
                    b"spirv.SignedImage" if module.has(SpirvSignedImageType) => (pointer(0), TargetUses::IN_MEMORY),
                    b"spirv.Type" if module.has(InlineSpirvTypes) => {
                        let is_given = bytes(1).bits > 0 && bytes(2).bits > 0;
                        (if is_given { bytes(1) } else { TypeFacts::sized(32, 4) }, TargetUses::IN_MEMORY)
                    }
                    b"spirv.IntegralConstant" | b"spirv.Literal" if module.has(InlineSpirvTypes) => {
                        (TypeFacts::UNSIZED, TargetUses::NONE)
                    }
                    b"spirv.Padding" | b"dx.Padding" if module.has(PaddingTypes) => (bytes(0), TargetUses::GLOBAL),
                    b"aarch64.svcount" if module.has(ZeroSvcount) => (scalable(16), TargetUses::LOCAL_OR_ZERO),
                    b"aarch64.svcount" if module.has(SvcountType) => (scalable(16), TargetUses::LOCAL),
                    b"riscv.vector.tuple" if module.has(RiscvTupleType) => {
                        // Each field takes at least one register.
                        let lanes = types.first().and_then(|&ty| module.lanes(ty)).map_or(0, |lanes| lanes.count);
                        let count = lanes.max(8).wrapping_mul(ints.first().copied().unwrap_or(0));
                        // LLVM takes the logarithm of the size, which for none wraps around.
                        let align = if count == 0 { 1 << 63 } else { vector(u64::from(count) * 8).align };
                        (TypeFacts { align, ..scalable(u64::from(count) * 8) }, TargetUses::LOCAL_OR_ZERO)
                    }
                    b"amdgcn.named.barrier" if module.has(NamedBarrierType) => (vector(128), TargetUses::GLOBAL),
                    b"llvm.test.vectorelement" if module.has(TargetVectorElements) => {
                        (TypeFacts::sized(32, 4), TargetUses::LOCAL)
                    }
                    name if name.starts_with(b"spirv.") => (pointer(0), TargetUses::ALL),
                    name if name.starts_with(b"dx.") && module.has(DirectxTypes) => (pointer(0), TargetUses::IN_MEMORY),
                    _ => (TypeFacts::UNSIZED, TargetUses::NONE),
                };
                target.on_stack |= !module.has(TargetPlacementCheck);
                TypeFacts { target, ..facts }
            }
            _ => TypeFacts::UNSIZED,
        }
    }

    fn structure(&self, module: &Module, layout: &DataLayout, ty: TypeId, name: Option<StructId>) -> TypeFacts {
        let (fields, packed) = (module.struct_fields(ty).unwrap_or_default(), module.is_packed(ty));
        let (mut whole, mut bytes) = (TypeFacts { is_sized: true, last_struct: name, ..TypeFacts::UNSIZED }, 0);
        let mut has_scalable_field = false;
        for (ty, field) in fields.iter().map(|&ty| (&module[ty], self.get(ty))) {
            let align = if packed { 1 } else { field.align };
            bytes = round_up(bytes, align).wrapping_add(field.stride);
            whole.align = whole.align.max(align);
            whole.is_sized &= field.is_sized;
            let structs = whole.last_struct.into_iter().chain(field.last_struct);
            whole.last_struct = structs.max_by_key(|&id| module.reading_order(id));
            has_scalable_field |= field.scalable;
            let is_looked_into =
                !matches!(ty, Type::Array { .. } | Type::Target { .. }) || module.has(Feature::DeepScalableStructs);
            whole.scalable |= field.scalable && is_looked_into;
            whole.target.in_global &= field.target.in_global || !module.has(Feature::TargetPlacementCheck);
            whole.target.on_stack &= field.target.on_stack;
        }
        // A struct with scalable parts has a size only if it is one scalable vector, repeated.
        let repeats_vector = || module.lanes(fields[0]).is_some() && fields.iter().all(|&field| field == fields[0]);
        if has_scalable_field && !(module.has(Feature::SizedScalableStructs) && repeats_vector()) {
            whole.is_sized = false;
        }
        bytes = round_up(bytes, whole.align);
        whole.align = if packed { 1 } else { whole.align.max(layout.aggregate_alignment()) };
        TypeFacts { bits: bytes.wrapping_mul(8), stride: round_up(bytes, whole.align), ..whole }
    }
}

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
        matches!(self[ty], Type::Named(id) if self[id].fields.is_none() || self.is_further_down(id, self.entity))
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
