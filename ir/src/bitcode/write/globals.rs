//! The records of comdats and globals.

use rustc_hash::FxHashMap;

use super::{Result, WriteError, Writer};
use crate::bitcode::Block;
use crate::bitcode::codes::{block, module};
use crate::bitcode::encodings::*;
use crate::{Align, AttributeList, Function, GlobalId, GlobalKind, Operand, Symbol, Variable};

/// One more than its logarithm, or 0 for none.
pub(super) fn alignment(align: Option<Align>) -> u64 {
    align.map_or(0, |align| u64::from(align.bytes().ilog2()) + 1)
}

/// The operands that several kinds of global have.
struct Common {
    value_type: u64,
    space: u64,
    linkage: u64,
    visibility: u64,
    storage: u64,
    dso_local: u64,
    thread_model: u64,
    unnamed_addr: u64,
    align: u64,
    section: u64,
    comdat: u64,
    partition: [u64; 2],
}

impl Writer<'_> {
    /// Adds to the string table, and gives the offset and the length.
    fn string(&mut self, text: &[u8]) -> [u64; 2] {
        self.strings.extend(text);
        [self.strings.len() - text.len(), text.len()].map(|number| number as u64)
    }

    pub(super) fn globals(&mut self) -> Result<Block> {
        let (module, mut out) = (self.module, Block::new(block::MODULE));
        let mut comdats = FxHashMap::default();
        for (number, comdat) in (1..).zip(&module.top.comdats) {
            out.record(
                module::COMDAT,
                self.string(&module[comdat.name]).into_iter().chain([SELECTIONS.encode(comdat.selection)]),
            );
            comdats.insert(comdat.name, number);
        }
        for &id in &module.top.globals {
            let (name, common) = (self.string(module.global_name(id)), self.common(id, &comdats)?);
            let (code, operands) = match &module[id].kind {
                GlobalKind::Variable(variable) => (module::GLOBALVAR, self.variable(&common, variable)?),
                GlobalKind::Function(function) => (module::FUNCTION, self.function(&common, function)?),
                &GlobalKind::Alias(aliasee) => {
                    let only_here = [common.storage, common.thread_model, common.unnamed_addr];
                    (module::ALIAS, self.indirect_symbol(&common, aliasee, &only_here)?)
                }
                &GlobalKind::IFunc(resolver) => (module::IFUNC, self.indirect_symbol(&common, resolver, &[])?),
            };
            out.record(code, name.into_iter().chain(operands));
        }
        Ok(out)
    }

    fn common(&mut self, id: GlobalId, comdats: &FxHashMap<Symbol, u64>) -> Result<Common> {
        let (module, global) = (self.module, &self.module[id]);
        let comdat = global.comdat.map_or(Some(0), |name| comdats.get(&name).copied());
        // With this in the table, a release that has both kinds of pointer can tell which kind the module uses.
        self.ty(global.ty);
        Ok(Common {
            value_type: self.ty(global.value_type),
            space: module.address_space(global.ty).unwrap_or(0).into(),
            linkage: LINKAGES.iter().find(|row| row.0 == global.linkage).map_or(0, |row| row.1[0]),
            visibility: VISIBILITIES.encode(global.visibility),
            storage: DLL_STORAGES.encode(global.dll_storage),
            dso_local: global.dso_local.into(),
            thread_model: THREAD_MODELS.encode(global.thread_local),
            unnamed_addr: UNNAMED_ADDRS.encode(global.unnamed_addr),
            align: alignment(global.align),
            section: self.sections.optional(global.section),
            comdat: comdat.ok_or_else(|| WriteError("a global in a comdat that is not defined".into()))?,
            partition: self.string(&module[global.partition.unwrap_or(Symbol::EMPTY)]),
        })
    }

    /// The number of a constant from 1, or 0 for none.
    fn optional_constant(&self, constant: Option<Operand>) -> Result<u64> {
        constant.map_or(Ok(0), |constant| self.constant_id(constant).map(|id| id + 1))
    }

    fn variable(&mut self, it: &Common, variable: &Variable) -> Result<Vec<u64>> {
        // The second bit says that the type is that of the content, and not that of the address.
        let flags = it.space << 2 | 2 | u64::from(variable.is_constant);
        let initializer = self.optional_constant(variable.initializer)?;
        let attributes = self.attribute_list(AttributeList { function: variable.attributes, ..Default::default() });
        let operands: [&[u64]; 5] = [
            &[it.value_type, flags, initializer, it.linkage, it.align, it.section, it.visibility, it.thread_model],
            &[it.unnamed_addr, variable.externally_initialized.into(), it.storage, it.comdat, attributes, it.dso_local],
            &it.partition,
            &[variable.sanitizers.bits().into()],
            &[CODE_MODELS.encode(variable.code_model)],
        ];
        Ok(operands.concat())
    }

    fn function(&mut self, it: &Common, function: &Function) -> Result<Vec<u64>> {
        let (convention, is_declaration) = (function.calling_conv.0.into(), function.blocks.is_empty().into());
        let (attributes, gc) = (self.attribute_list(function.attributes), self.collectors.optional(function.gc));
        let [prologue, prefix, personality] =
            [function.prologue, function.prefix, function.personality].map(|constant| self.optional_constant(constant));
        let operands: [&[u64]; 3] = [
            &[
                it.value_type,
                convention,
                is_declaration,
                it.linkage,
                attributes,
                it.align,
                it.section,
                it.visibility,
                gc,
            ],
            &[it.unnamed_addr, prologue?, it.storage, it.comdat, prefix?, personality?, it.dso_local, it.space],
            &it.partition,
        ];
        Ok(operands.concat())
    }

    fn indirect_symbol(&self, it: &Common, target: Operand, more: &[u64]) -> Result<Vec<u64>> {
        let head = [it.value_type, it.space, self.constant_id(target)?, it.linkage, it.visibility];
        Ok([&head[..], more, &[it.dso_local], &it.partition].concat())
    }
}
