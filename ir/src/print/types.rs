//! Types.

use super::Printer;
use crate::{StructId, Type, TypeId};

impl Printer<'_> {
    pub(super) fn ty(&mut self, ty: TypeId) -> &mut Self {
        match &self.module[ty] {
            Type::Unknown => self.text("<unknown>"),
            Type::Void => self.text("void"),
            Type::Label => self.text("label"),
            Type::Metadata => self.text("metadata"),
            Type::Token => self.text("token"),
            Type::X86Amx => self.text("x86_amx"),
            Type::X86Mmx => self.text("x86_mmx"),
            Type::Int(bits) => self.text("i").number(*bits),
            Type::Float(format) => self.text(format.keyword()),
            Type::Pointer { address_space: 0, pointee: None } => self.text("ptr"),
            Type::Pointer { address_space, pointee: None } => self.text("ptr ").address_space(*address_space),
            Type::Pointer { address_space: 0, pointee: Some(pointee) } => self.inner_type(*pointee).text("*"),
            Type::Pointer { address_space, pointee: Some(pointee) } => {
                self.inner_type(*pointee).text(" ").address_space(*address_space).text("*")
            }
            Type::Vector { element, lanes } => {
                self.text("<").text_if(lanes.scalable, "vscale x ").number(lanes.count);
                self.text(" x ").inner_type(*element).text(">")
            }
            Type::Array { element, len } => self.text("[").number(*len).text(" x ").inner_type(*element).text("]"),
            Type::Struct { fields, packed } => self.struct_body(fields, *packed),
            Type::Named(id) => self.struct_name(*id),
            Type::Function(signature) => {
                self.inner_type(signature.result).text(" (").list(signature.params.iter().copied(), Self::inner_type);
                self.ellipsis(signature.vararg, signature.params.len()).text(")")
            }
            Type::Target { name, types, ints } => {
                self.text("target(").quoted(*name);
                self.separated("", types, |this, &ty| this.text(", ").inner_type(ty));
                self.separated("", ints, |this, &int| this.text(", ").number(int)).text(")")
            }
        }
    }

    fn inner_type(&mut self, ty: TypeId) -> &mut Self {
        self.nested(|this| this.ty(ty))
    }

    pub(super) fn ellipsis(&mut self, wanted: bool, items_before: usize) -> &mut Self {
        self.text_if(wanted, if items_before == 0 { "..." } else { ", ..." })
    }

    pub(super) fn struct_name(&mut self, id: StructId) -> &mut Self {
        let name = self.module[id].name;
        self.text("%").name(name, |numbering| numbering.of_struct(id))
    }

    pub(super) fn struct_body(&mut self, fields: &[TypeId], packed: bool) -> &mut Self {
        let padding = if fields.is_empty() { "" } else { " " };
        self.text_if(packed, "<").text("{").text(padding).list(fields.iter().copied(), Self::inner_type);
        self.text(padding).text("}").text_if(packed, ">")
    }
}
