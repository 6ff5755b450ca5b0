//! The type table. A type comes after its parts, but for a named struct that leads back to itself.

use rustc_hash::FxHashSet;

use super::{Result, WriteError, Writer};
use crate::bitcode::Block;
use crate::bitcode::codes::{block, ty};
use crate::bitcode::encodings::FLOAT_TYPES;
use crate::{Name, Type, TypeId};

impl Writer<'_> {
    #[inline]
    pub(super) fn ty(&mut self, ty: TypeId) -> u64 {
        self.types.get(&ty).unwrap_or_else(|| self.add_type(ty))
    }

    fn add_type(&mut self, root: TypeId) -> u64 {
        let (mut pending, mut open_structs) = (vec![(root, false)], FxHashSet::default());
        while let Some((ty, has_parts)) = pending.pop() {
            if has_parts {
                self.types.number(ty);
            } else if self.types.get(&ty).is_none() {
                match &self.module[ty] {
                    Type::Named(_) if !open_structs.insert(ty) => {}
                    Type::Named(id) => {
                        let fields = self.module[*id].fields.iter().flatten().map(|&field| (field, false));
                        pending.extend([(ty, true)].into_iter().chain(fields));
                    }
                    other => {
                        pending.push((ty, true));
                        other.for_each_part(|part| pending.push((part, false)));
                    }
                }
            }
        }
        self.types.number(root)
    }

    pub(super) fn type_table(&mut self) -> Result<Block> {
        let module = self.module;
        // A struct that nothing uses stays, as it does in text.
        let defined: FxHashSet<_> = module.top.structs.iter().collect();
        let is_defined = |&ty: &TypeId| matches!(&module[ty], Type::Named(id) if defined.contains(id));
        module.type_ids().filter(is_defined).for_each(|ty| _ = self.ty(ty));
        let mut out = Block::new(block::TYPE);
        out.record(ty::NUMENTRY, [self.types.len()]);
        self.types.items.iter().try_for_each(|&id| self.type_record(&mut out, &module[id]))?;
        Ok(out)
    }

    fn type_record(&self, out: &mut Block, ty: &Type) -> Result<()> {
        let id = |ty: &TypeId| self.types.get(ty).unwrap_or_default();
        let after = |head: &[u64], types: &[TypeId]| head.iter().copied().chain(types.iter().map(id)).collect();
        let (code, operands): (u32, Vec<u64>) = match *ty {
            Type::Unknown => return Err(WriteError("a value whose type does not follow from its operands".into())),
            Type::Void => (ty::VOID, vec![]),
            Type::Label => (ty::LABEL, vec![]),
            Type::Metadata => (ty::METADATA, vec![]),
            Type::Token => (ty::TOKEN, vec![]),
            Type::X86Amx => (ty::X86_AMX, vec![]),
            Type::X86Mmx => (ty::X86_MMX, vec![]),
            Type::Int(bits) => (ty::INTEGER, vec![bits.into()]),
            Type::Float(format) => (FLOAT_TYPES.iter().find(|row| row.1 == format).map_or(0, |row| row.0), vec![]),
            Type::Pointer { address_space, pointee: None } => (ty::OPAQUE_POINTER, vec![address_space.into()]),
            Type::Pointer { address_space, pointee: Some(to) } => (ty::POINTER, vec![id(&to), address_space.into()]),
            Type::Array { element, len } => (ty::ARRAY, vec![len, id(&element)]),
            Type::Vector { element, lanes } => {
                (ty::VECTOR, vec![lanes.count.into(), id(&element), lanes.scalable.into()])
            }
            Type::Struct { ref fields, packed } => (ty::STRUCT_ANON, after(&[packed.into()], fields)),
            Type::Function(ref own) => (ty::FUNCTION, after(&[own.vararg.into(), id(&own.result)], &own.params)),
            Type::Named(own) => {
                let own = &self.module[own];
                if let Name::Text(name) = own.name {
                    out.text(ty::STRUCT_NAME, &[], &self.module[name]);
                }
                own.fields
                    .as_ref()
                    .map_or((ty::OPAQUE, vec![0]), |it| (ty::STRUCT_NAMED, after(&[own.packed.into()], it)))
            }
            Type::Target { name, ref types, ref ints } => {
                out.text(ty::STRUCT_NAME, &[], &self.module[name]);
                let types: Vec<u64> = after(&[types.len() as u64], types);
                (ty::TARGET_TYPE, types.into_iter().chain(ints.iter().copied().map(u64::from)).collect())
            }
        };
        out.record(code, operands);
        Ok(())
    }
}
