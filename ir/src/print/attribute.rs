//! Attributes, in place and in groups.

use super::Printer;
use crate::facts::{AttrKind, CallingConv};
use crate::{AttrSet, Attribute, Captures, MemoryEffects, MemoryLocation, ModRef, Symbol};

/// A function's attributes go to a group when it has more than these.
const MOST_IN_PLACE: usize = 4;
use crate::model::FLOAT_CLASSES;

impl Printer<'_> {
    /// The attributes of a parameter or a result, each followed by a space.
    pub(super) fn value_attributes(&mut self, set: AttrSet) -> &mut Self {
        self.separated("", &self.module[set], |this, attribute| this.attribute(attribute).text(" "))
    }

    /// The attributes of a function, a call or a variable, after a space.
    pub(super) fn function_attributes(&mut self, set: AttrSet) -> &mut Self {
        let attributes = &self.module[set];
        // In place, `align` is the function's own alignment, and the reader itself refuses `builtin`.
        let needs_group = [AttrKind::Alignment, AttrKind::Builtin].iter().any(|&it| self.module.has_attribute(set, it));
        if attributes.len() <= MOST_IN_PLACE && !needs_group {
            return self.separated("", attributes, |this, attribute| this.text(" ").attribute(attribute));
        }
        let number = *self.group_numbers.entry(set).or_insert_with(|| {
            self.groups.push(set);
            self.groups.len() - 1
        });
        self.text(" #").number(number)
    }

    pub(super) fn attribute_groups(&mut self) {
        for (number, set) in std::mem::take(&mut self.groups).into_iter().enumerate() {
            let attributes = &self.module[set];
            self.text("attributes #").number(number).text(" = { ");
            self.separated(" ", attributes, |this, attribute| match *attribute {
                Attribute::Int(kind @ (AttrKind::Alignment | AttrKind::StackAlignment), bytes) => {
                    this.text(kind.name()).text("=").number(bytes)
                }
                _ => this.attribute(attribute),
            });
            self.text(" }\n");
        }
    }

    /// A calling convention and a space, unless it is the default.
    pub(super) fn calling_conv(&mut self, convention: CallingConv) -> &mut Self {
        if convention == CallingConv::C {
            return self;
        }
        match convention.keyword(self.module.version()) {
            Some(keyword) => self.text(keyword).text(" "),
            None => self.text("cc ").number(convention.0).text(" "),
        }
    }

    pub(super) fn attribute(&mut self, attribute: &Attribute) -> &mut Self {
        self.text(attribute.kind().map_or("", AttrKind::name));
        match *attribute {
            Attribute::Flag(_) => self,
            Attribute::Int(AttrKind::Alignment, bytes) => self.text(" ").number(bytes),
            Attribute::String(key, Symbol::EMPTY) => self.quoted(key),
            Attribute::String(key, value) => self.quoted(key).text("=").quoted(value),
            _ => self.text("(").attribute_arguments(attribute).text(")"),
        }
    }

    fn attribute_arguments(&mut self, attribute: &Attribute) -> &mut Self {
        match *attribute {
            Attribute::Int(AttrKind::UWTable, kind) => self.text(if kind == 1 { "sync" } else { "async" }),
            Attribute::Int(AttrKind::NoFPClass, mask @ 1..=0x3ff) => self.float_classes(mask),
            Attribute::Int(_, number) => self.number(number),
            Attribute::Type(_, ty) => self.ty(ty),
            Attribute::AllocKind(kind) => {
                self.text("\"").separated(",", kind.iter_names(), |this, (name, _)| this.flag_name(name)).text("\"")
            }
            Attribute::AllocSize(size, count) => self.list([Some(size), count].into_iter().flatten(), Self::number),
            Attribute::VScaleRange(least, most) => self.list([least, most], Self::number),
            Attribute::Memory(effects) => self.memory_effects(effects),
            Attribute::Captures { other, returned } if other == returned => self.captures(other),
            Attribute::Captures { other, returned } => self.captures(other).text(", ret: ").captures(returned),
            Attribute::Range(ty, ref bounds) => self.ty(ty).text(" ").list(bounds.iter(), Self::integer),
            Attribute::Initializes(ref ranges) => {
                self.list(ranges, |this, &(start, end)| this.text("(").list([start, end], Self::number).text(")"))
            }
            Attribute::Flag(_) | Attribute::String(..) => self,
        }
    }

    fn float_classes(&mut self, mut mask: u64) -> &mut Self {
        let classes = FLOAT_CLASSES.iter().filter(|&&(_, bits)| {
            let is_included = mask & bits == bits;
            mask &= if is_included { !bits } else { !0 };
            is_included
        });
        self.separated(" ", classes, |this, (name, _)| this.text(name))
    }

    fn memory_effects(&mut self, effects: MemoryEffects) -> &mut Self {
        let other = effects.other();
        let singled_out = || MemoryLocation::ALL.iter().copied().filter(|&location| effects.on(location) != other);
        let default = (other != ModRef::None || singled_out().next().is_none()).then_some((None, other));
        let parts = default.into_iter().chain(singled_out().map(|location| (Some(location), effects.on(location))));
        self.list(parts, |this, (location, access)| match location {
            Some(location) => this.text(location.keyword()).text(": ").text(access.keyword()),
            None => this.text(access.keyword()),
        })
    }

    fn captures(&mut self, components: Captures) -> &mut Self {
        self.text_if(components.is_empty(), "none")
            .list(components.iter_names(), |this, (name, _)| this.flag_name(name))
    }
}
