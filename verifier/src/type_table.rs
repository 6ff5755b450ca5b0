//! The size and alignment of each type, and where it may be used.

use llvet_ir::facts::DataLayout;
use llvet_ir::{Feature, Module, StructId, Type, TypeId};

/// What is known about one type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TypeFacts {
    pub(crate) is_sized: bool,
    /// The named struct in it that is defined last. Until then, a reader of text takes it for one with no size.
    pub(crate) last_struct: Option<StructId>,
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
