//! The writer: a [`Module`] to bitcode, valid or not. Tables are filled as their entries are first used, and put before
//! their users at the end.

mod attributes;
mod body;
mod constants;
mod globals;
mod instructions;
mod lower;
mod metadata;
mod nodes;
mod types;

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::codes::{block, identification, metadata as metadata_code, module, table};
use super::node_layout::Layouts;
use super::{Block, Item, Tree, WriteError};
use crate::facts::DataLayout;
use crate::{Feature, Metadata, Module, Symbol, TypeId, Value};

type Result<T> = std::result::Result<T, WriteError>;

impl Module {
    /// The module as the bytes of a `.bc` file for the release of its dialect. It is not verified.
    ///
    /// Bitcode has no place for `uselistorder` lines or for the text of summaries, so those are left out.
    ///
    /// # Errors
    /// If the module has a fault that only text can spell, such as `float null`.
    pub fn to_bitcode(&self) -> Result<Vec<u8>> {
        let lowered = lower::lower(self);
        Ok(Writer::new(&lowered).file()?.to_bitcode())
    }
}

/// Items with numbers from 0, in the order of their first use.
struct Numbering<T> {
    items: Vec<T>,
    numbers: FxHashMap<T, u64>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Numbering { items: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn number(&mut self, item: T) -> u64 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u64 - 1
        })
    }

    /// The number of an item from 1, or 0 for none.
    fn optional(&mut self, item: Option<T>) -> u64 {
        item.map_or(0, |item| self.number(item) + 1)
    }

    fn get(&self, item: &T) -> Option<u64> {
        self.numbers.get(item).copied()
    }

    fn len(&self) -> u64 {
        self.items.len() as u64
    }

    fn truncate(&mut self, len: u64) {
        self.items.drain(len as usize..).for_each(|item| _ = self.numbers.remove(&item));
    }
}

struct Writer<'m> {
    module: &'m Module,
    types: Numbering<TypeId>,
    /// Inline assembly has a number for each function type that it is called as.
    values: Numbering<(Value, Option<TypeId>)>,
    metadata: Numbering<Metadata>,
    kinds: Numbering<Symbol>,
    attributes: attributes::Attributes,
    sections: Numbering<Symbol>,
    collectors: Numbering<Symbol>,
    bundle_tags: Numbering<Symbol>,
    /// The scopes beyond the two that every module has.
    sync_scopes: Numbering<Symbol>,
    strings: Vec<u8>,
    layouts: Layouts,
    layout: DataLayout,
    /// For each block, its function and its number there.
    blocks: Vec<Option<(crate::GlobalId, u64)>>,
}

impl<'m> Writer<'m> {
    fn new(module: &'m Module) -> Writer<'m> {
        let mut blocks = vec![None; module.counts().blocks];
        for (id, function) in module.functions() {
            (0..).zip(&function.blocks).for_each(|(number, block)| blocks[block.index()] = Some((id, number)));
        }
        Writer {
            module,
            types: Default::default(),
            values: Default::default(),
            metadata: Default::default(),
            kinds: Default::default(),
            attributes: Default::default(),
            sections: Default::default(),
            collectors: Default::default(),
            bundle_tags: Default::default(),
            sync_scopes: Default::default(),
            strings: Vec::new(),
            layouts: Layouts::new(module.version()),
            layout: module.layout().unwrap_or_default(),
            blocks,
        }
    }

    fn has(&self, feature: Feature) -> bool {
        self.module.version().has(feature)
    }

    fn file(mut self) -> Result<Tree> {
        let (mut producer, mut strings) = (Block::new(block::IDENTIFICATION), Block::new(block::STRTAB));
        producer.text(identification::STRING, &[], format!("LLVM{}.llvet", self.module.version()).as_bytes());
        producer.record(identification::EPOCH, [0]);
        let module = self.module_block()?;
        strings.blob(table::ENTRY, &[], self.strings);
        Ok(Tree { items: [producer, module, strings].map(Item::Block).into() })
    }

    fn module_block(&mut self) -> Result<Block> {
        self.number_metadata();
        self.number_values();
        let (globals, constants, metadata) = (self.globals()?, self.constants()?, self.module_metadata()?);
        let defined = self.module.functions().filter(|(_, function)| !function.blocks.is_empty());
        let bodies: Vec<Block> = defined.map(|(id, function)| self.body(id, function)).collect::<Result<_>>()?;
        let [groups, lists] = self.attribute_blocks();

        let mut out = Block::new(block::MODULE);
        out.record(module::VERSION, [2]);
        [self.type_table()?, groups, lists].into_iter().for_each(|inner| out.block(inner));
        self.settings(&mut out);
        out.items.extend(globals.items);
        [constants, self.kind_table(), metadata].into_iter().for_each(|inner| out.block(inner));
        let (mut tags, mut scopes) = (Block::new(block::OPERAND_BUNDLE_TAGS), Block::new(block::SYNC_SCOPE_NAMES));
        self.bundle_tags.items.iter().for_each(|&tag| tags.text(table::ENTRY, &[], &self.module[tag]));
        let names = self.sync_scopes.items.iter().map(|&name| &self.module[name]);
        [&b"singlethread"[..], b""].into_iter().chain(names).for_each(|name| scopes.text(table::ENTRY, &[], name));
        [tags, scopes].into_iter().chain(bodies).for_each(|inner| out.block(inner));
        Ok(out)
    }

    fn settings(&self, out: &mut Block) {
        let (module, top) = (self.module, &self.module.top);
        let single = [(module::TRIPLE, top.triple), (module::DATALAYOUT, top.data_layout)];
        let single = single.into_iter().chain([(module::SOURCE_FILENAME, top.source_filename)]);
        let sections = self.sections.items.iter().map(|&name| (module::SECTIONNAME, Some(name)));
        let collectors = self.collectors.items.iter().map(|&name| (module::GCNAME, Some(name)));
        for (code, text) in single.chain(sections).chain(collectors) {
            text.into_iter().for_each(|text| out.text(code, &[], &module[text]));
        }
        let mut assembly = Vec::new();
        for &line in &top.assembly {
            assembly.extend(&module[line]);
            assembly.extend(assembly.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
        }
        if !assembly.is_empty() {
            out.text(module::ASM, &[], &assembly);
        }
    }

    fn kind_table(&self) -> Block {
        let mut out = Block::new(block::METADATA_KIND);
        (0..).zip(&self.kinds.items).for_each(|(id, &name)| out.text(metadata_code::KIND, &[id], &self.module[name]));
        out
    }
}

/// The error for a use of a value that bitcode has no way to write.
fn unwritable(module: &Module, operand: crate::Operand, why: &str) -> WriteError {
    WriteError(format!("`{} {}`{why}", module.display_type(operand.ty), module.display_value(operand.value)))
}
