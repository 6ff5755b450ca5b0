//! The attributes that LLVM's table gives the declaration of an intrinsic.

use llvet_ir::facts::{AttrKind, Intrinsic, IntrinsicAttr, Reach};
use llvet_ir::{
    AttrSet, Attribute, AttributeList, Captures, Feature, GlobalId, Integer, MemoryEffects, MemoryLocation, ModRef,
};
use llvet_ir::{Module, TypeId};

use crate::analysis::signature;

/// Gives a declaration its attributes from the table. Later releases do so only if its type is right.
pub(super) fn conform(module: &mut Module, id: GlobalId, intrinsic: Intrinsic) {
    let Some(own) = module.signature(module[id].value_type).cloned() else { return };
    if module.has(Feature::AttributesFollowSignature) && signature::overloads(module, intrinsic, &own).is_err() {
        return;
    }
    let mut function: Vec<_> = intrinsic.function_attrs().iter().copied().map(Attribute::Flag).collect();
    function.extend(module.has(Feature::MemoryAttribute).then(|| Attribute::Memory(memory_effects(intrinsic))));
    let types = own.params.iter().copied().chain(std::iter::repeat(TypeId::VOID)).take(intrinsic.parameters().len());
    let params: Vec<_> =
        types.enumerate().map(|(index, ty)| value_attributes(module, intrinsic.parameter_attrs(index), ty)).collect();
    let attributes = AttributeList {
        function: module.attribute_set(&function),
        result: value_attributes(module, intrinsic.result_attrs(), own.result),
        params: module.list(&params),
    };
    if let Some(function) = module[id].as_function_mut() {
        function.attributes = attributes;
    }
}

fn memory_effects(intrinsic: Intrinsic) -> MemoryEffects {
    let memory = intrinsic.memory();
    let access = ModRef::ALL[usize::from(memory.reads) | usize::from(memory.writes) << 1];
    let only = |locations: &[MemoryLocation]| {
        locations.iter().fold(MemoryEffects::uniform(ModRef::None), |effects, &location| effects.with(location, access))
    };
    match memory.reach {
        Reach::Anywhere => MemoryEffects::uniform(access),
        Reach::Arguments => only(&[MemoryLocation::Arguments]),
        Reach::Inaccessible => only(&[MemoryLocation::Inaccessible]),
        Reach::ArgumentsAndInaccessible => only(&[MemoryLocation::Arguments, MemoryLocation::Inaccessible]),
    }
}

fn value_attributes(module: &mut Module, listed: impl Iterator<Item = IntrinsicAttr>, ty: TypeId) -> AttrSet {
    let scalar = module.scalar_type(ty);
    let attribute = |listed| match listed {
        IntrinsicAttr::Flag(kind @ AttrKind::NoCapture) if !kind.versions().contains(module.version()) => {
            Attribute::Captures { other: Captures::empty(), returned: Captures::empty() }
        }
        IntrinsicAttr::Flag(kind) => Attribute::Flag(kind),
        IntrinsicAttr::Align(bytes) => Attribute::Int(AttrKind::Alignment, bytes),
        IntrinsicAttr::Dereferenceable(bytes) => Attribute::Int(AttrKind::Dereferenceable, bytes),
        IntrinsicAttr::Range(low, high) => Attribute::Range(
            scalar,
            Box::new([low, high].map(|bound| Integer::from(bound).wrap(module.int_width(scalar).unwrap_or(64)))),
        ),
    };
    let attributes: Vec<_> = listed.map(attribute).collect();
    module.attribute_set(&attributes)
}
