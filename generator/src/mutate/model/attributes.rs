//! Blind edits to attributes: any of them, with any arguments, in any place.

use llvet_ir::facts::{AttrKind, AttrPosition};
use llvet_ir::{AllocKind, AttrSet, Attribute, AttributeList, CallParts, Captures, GlobalId, Integer};
use llvet_ir::{MemoryEffects, MemoryLocation, ModRef, TypeId};

use super::{Editor, Site};
use crate::choose::Choose;

pub(super) fn add(editor: &mut Editor) -> Option<()> {
    let slot = editor.slot(|_| true)?;
    let attribute = editor.any_attribute(slot)?;
    editor.add_attribute(slot, attribute)
}

pub(super) fn drop(editor: &mut Editor) -> Option<()> {
    let (slot, old) = editor.existing_attribute(|_| true)?;
    let set = editor.module.filter_attributes(slot.set, |_, attribute| *attribute != old);
    editor.fill(slot, set)
}

/// Copies an attribute to another place of the same kind.
pub(super) fn copy(editor: &mut Editor) -> Option<()> {
    let (from, attribute) = editor.existing_attribute(|_| true)?;
    let to = editor.slot(|slot| slot.position == from.position && slot.set != from.set)?;
    editor.add_attribute(to, attribute)
}

/// Gives an attribute other arguments.
pub(super) fn change(editor: &mut Editor) -> Option<()> {
    let (slot, old) = editor.existing_attribute(|attribute| !matches!(attribute, Attribute::Flag(_)))?;
    let new = match old {
        Attribute::String(key, value) => Attribute::String(key, editor.string_near(value)),
        _ => editor.attribute_of_kind(old.kind()?, slot.ty),
    };
    editor.add_attribute(slot, new)
}

/// A function or a call, as something that has attributes.
#[derive(Clone, Copy)]
enum Attributed {
    Function(GlobalId),
    Call(Site),
}

impl Editor<'_, '_> {
    /// Its attributes, and how many parameters or arguments it has.
    fn attributes_of(&self, holder: Attributed) -> Option<(AttributeList, usize)> {
        match holder {
            Attributed::Function(id) => self.module[id].as_function().map(|it| (it.attributes, it.arguments.len())),
            Attributed::Call(site) => self.module.call_site(site.inst).map(|it| (it.attributes, it.arguments.len())),
        }
    }

    fn set_attributes(&mut self, holder: Attributed, attributes: AttributeList) -> Option<()> {
        match holder {
            Attributed::Function(id) => self.module[id].as_function_mut()?.attributes = attributes,
            Attributed::Call(site) => {
                let mut call = CallParts::from(self.module.call_site(site.inst)?);
                call.attributes = attributes;
                self.module.set_call(site.inst, &call);
            }
        }
        Some(())
    }
}

/// A place for a set of attributes, and the set that is there.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    holder: Attributed,
    pub(super) position: AttrPosition,
    index: usize,
    pub(super) set: AttrSet,
    /// The type of the parameter or the result.
    pub(super) ty: TypeId,
}

impl Slot {
    /// The function that has it, or whose call does.
    pub(super) fn function(&self) -> GlobalId {
        match self.holder {
            Attributed::Function(function) | Attributed::Call(Site { function, .. }) => function,
        }
    }
}

impl Editor<'_, '_> {
    fn slots(&mut self) -> Vec<Slot> {
        // LLVM replaces most of what is written on the declaration of an intrinsic.
        let with_intrinsics = self.u.one_in(6);
        let functions = self.module.functions().filter(|&(id, _)| with_intrinsics || !self.is_intrinsic(id));
        let functions = functions.map(|(id, _)| (Attributed::Function(id), self.module[id].value_type));
        let calls = self
            .sites
            .iter()
            .filter_map(|&site| Some((Attributed::Call(site), self.module.call_site(site.inst)?.function_type)));
        let mut slots = Vec::new();
        for (holder, ty) in functions.chain(calls) {
            let (Some((list, count)), Some(signature)) = (self.attributes_of(holder), self.module.signature(ty)) else {
                continue;
            };
            let slot = |position, index, set, ty| Slot { holder, position, index, set, ty };
            slots.push(slot(AttrPosition::Function, 0, list.function, TypeId::VOID));
            slots.push(slot(AttrPosition::Result, 0, list.result, signature.result));
            slots.extend((0..count).map(|index| {
                let ty = signature.params.get(index).copied().unwrap_or(TypeId::I32);
                slot(AttrPosition::Parameter, index, self.module.param_attributes(list, index), ty)
            }));
        }
        slots
    }

    /// Most attributes of parameters are for pointers, so those are favoured, as are places that have some already.
    pub(super) fn slot(&mut self, wanted: impl Fn(&Slot) -> bool) -> Option<Slot> {
        let slots = self.slots();
        let appeal = |slot: &Slot| {
            let is_fertile = slot.position == AttrPosition::Function || self.module.address_space(slot.ty).is_some();
            usize::from(wanted(slot))
                * (1 + 3 * usize::from(is_fertile))
                * (1 + 2 * usize::from(slot.set != AttrSet::EMPTY))
        };
        self.u.pick_from(slots.iter().flat_map(|slot| std::iter::repeat_n(*slot, appeal(slot))))
    }

    fn existing_attribute(&mut self, wanted: fn(&Attribute) -> bool) -> Option<(Slot, Attribute)> {
        let slots = self.slots();
        let all = slots.iter().flat_map(|&slot| self.module[slot.set].iter().map(move |attribute| (slot, attribute)));
        self.u
            .pick_from(all.filter(|(_, attribute)| wanted(attribute)))
            .map(|(slot, attribute)| (slot, attribute.clone()))
    }

    pub(super) fn fill(&mut self, slot: Slot, set: AttrSet) -> Option<()> {
        let (list, _) = self.attributes_of(slot.holder)?;
        let list = match slot.position {
            AttrPosition::Function => AttributeList { function: set, ..list },
            AttrPosition::Result => AttributeList { result: set, ..list },
            AttrPosition::Parameter => self.module.with_param_attributes(list, slot.index, set),
        };
        self.set_attributes(slot.holder, list)
    }

    pub(super) fn add_attribute(&mut self, slot: Slot, attribute: Attribute) -> Option<()> {
        self.add_attributes(slot, [attribute])
    }

    pub(super) fn add_attributes<const N: usize>(&mut self, slot: Slot, attributes: [Attribute; N]) -> Option<()> {
        let set = attributes.into_iter().fold(slot.set, |set, attribute| self.module.with_attribute(set, attribute));
        self.fill(slot, set)
    }

    /// Mostly one that may stand in such a place, as the reader refuses the others.
    pub(super) fn any_attribute(&mut self, slot: Slot) -> Option<Attribute> {
        let (version, anywhere) = (self.module.version(), self.u.one_in(16));
        let kind = *self
            .u
            .pick_from(AttrKind::ALL.iter().filter(|kind| anywhere || kind.applies_to(slot.position, version)))?;
        Some(self.attribute_of_kind(kind, slot.ty))
    }

    fn attribute_of_kind(&mut self, kind: AttrKind, on: TypeId) -> Attribute {
        let mut small = || self.u.below(5) as u32;
        let (first, second) = (small(), small());
        match kind {
            _ if kind.takes_type() => match self.module.pointee(on) {
                Some(pointee) if !self.u.one_in(4) => Attribute::Type(kind, pointee),
                _ => Attribute::Type(kind, self.any_type()),
            },
            AttrKind::Alignment | AttrKind::StackAlignment => {
                Attribute::Int(kind, self.alignment().map_or(3, |it| it.bytes()))
            }
            AttrKind::Dereferenceable | AttrKind::DereferenceableOrNull | AttrKind::NoFPClass => {
                Attribute::Int(kind, self.number_near(8) as u64)
            }
            AttrKind::AllocKind => {
                Attribute::AllocKind(AllocKind::from_bits_truncate(self.u.below(64) as u8 & self.u.below(64) as u8))
            }
            AttrKind::AllocSize => Attribute::AllocSize(first, second.checked_sub(2)),
            AttrKind::VScaleRange => Attribute::VScaleRange(first, second),
            AttrKind::Memory => {
                let effects = MemoryEffects::uniform(ModRef::ALL[first as usize % 4]);
                Attribute::Memory(effects.with(MemoryLocation::Arguments, ModRef::ALL[second as usize % 4]))
            }
            AttrKind::Captures => {
                let mut components = || self.u.one_of([Captures::empty(), Captures::ADDRESS, Captures::all()]);
                Attribute::Captures { other: components(), returned: components() }
            }
            AttrKind::Range => {
                let ty = if self.u.one_in(4) { TypeId::I8 } else { self.module.scalar_type(on) };
                Attribute::Range(ty, [first, second].map(|bound| Integer::from(i64::from(bound))).into())
            }
            AttrKind::Initializes => Attribute::Initializes([(0, first.into()), (second.into(), 8)].into()),
            _ => Attribute::Flag(kind),
        }
    }
}
