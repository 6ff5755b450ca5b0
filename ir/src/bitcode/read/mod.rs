//! The reader: bitcode to a [`Module`]. It takes records apart and resolves their numbers, and leaves types to the
//! verifier. What an older release wrote is respelled where the chosen one has no way to hold it.

mod attributes;
mod body;
mod calls;
mod constants;
mod expressions;
mod globals;
mod instructions;
mod layout;
mod memory;
mod metadata;
mod names;
mod nodes;
mod old_debug_info;
mod old_nodes;
mod operands;
mod top_level;
mod types;
mod values;

use std::rc::Rc;

use super::codes::{block, identification};
use super::container::{self, Part};
use super::error::{Fault, Result, assume, fault, malformed, require};
use super::node_layout::Layouts;
use super::stream::{Cursor, Entry};
use crate::facts::DataLayout;
use crate::{Feature, Form, Module, ReadError, ReadErrorKind, Symbol, Value, Version};

/// Reads a file that holds one module.
pub(crate) fn read(file: &[u8], version: Version) -> std::result::Result<Module, ReadError> {
    match &container::parts(file)?[..] {
        [part] => part.read(version),
        parts => {
            let message = format!("this file holds {} modules, and `opt` takes exactly one", parts.len());
            Err(ReadError::new(ReadErrorKind::Encoding, message, 0..0))
        }
    }
}

impl Part<'_> {
    fn read(&self, version: Version) -> std::result::Result<Module, ReadError> {
        let mut reader = Reader::new(self, version);
        let Err(mut fault) = reader.identify_and_read(self) else { return Ok(reader.module) };
        if let Some(producer) = reader.producer.filter(|&producer| producer > version.major()) {
            fault.message += &format!("; LLVM {version} is older than LLVM {producer}, which wrote this");
            fault.message.extend(Version::from_major(producer).map(|_| format!(" (`--llvm {producer}`)")));
            fault.kind = if fault.kind == ReadErrorKind::Limit { fault.kind } else { ReadErrorKind::Dialect };
        }
        let function = reader.body.function.map(|id| reader.module.display_value(Value::Global(id)));
        Err(reader.cursor.error(&fault, &function.map(|name| format!(" of `{name}`")).unwrap_or_default()))
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    strings: &'a [u8],
    /// The major release that wrote it, if it says.
    producer: Option<u32>,
    /// 1 brings value numbers that are relative to their user, and 2 the string table.
    revision: u64,
    module: Module,
    version: Version,
    /// The data layout, from when the first function needs it.
    layout: Option<DataLayout>,
    types: types::Types,
    attributes: attributes::Attributes,
    globals: globals::Globals,
    bodies: top_level::Bodies,
    values: values::Values,
    metadata: metadata::Table,
    layouts: Rc<Layouts>,
    names: names::Names,
    bundle_tags: Vec<Symbol>,
    sync_scopes: Vec<Symbol>,
    body: body::Body,
    /// Holds a string on its way from operands to a symbol.
    text: Vec<u8>,
}

impl<'a> Reader<'a> {
    fn new(part: &Part<'a>, version: Version) -> Reader<'a> {
        let (mut cursor, mut module) = (Cursor::new(part.stream, part.base, 0), Module::new(version));
        cursor.allow_for(part.strings.len());
        module.origins.form = Form::Bitcode;
        Reader {
            cursor,
            strings: part.strings,
            producer: None,
            revision: 0,
            module,
            version,
            layout: None,
            types: Default::default(),
            attributes: Default::default(),
            globals: Default::default(),
            bodies: Default::default(),
            values: Default::default(),
            metadata: Default::default(),
            layouts: Rc::new(Layouts::new(version)),
            names: Default::default(),
            bundle_tags: Vec::new(),
            sync_scopes: Vec::new(),
            body: Default::default(),
            text: Vec::new(),
        }
    }

    fn identify_and_read(&mut self, part: &Part<'_>) -> Result<()> {
        if let Some(position) = part.identification {
            self.cursor.jump(position as u64)?;
            self.identification()?;
        }
        self.cursor.jump(part.module as u64)?;
        self.module_block()
    }

    fn identification(&mut self) -> Result<()> {
        self.cursor.enter(block::IDENTIFICATION)?;
        let mut record = Vec::new();
        loop {
            match self.cursor.next(&mut record)? {
                Entry::End => break,
                Entry::Record(identification::STRING) => self.producer = major_release(&record),
                Entry::Record(identification::EPOCH) => {
                    assume(!record.is_empty(), "the record has too few operands")?;
                    require(record[0] as u32 == 0, "this is of another epoch")?;
                }
                _ => return Err(malformed("this does not belong in the identification of a module")),
            }
        }
        self.cursor.leave();
        Ok(())
    }

    /// Reads a block that has only records.
    fn records(&mut self, id: u32, mut read: impl FnMut(&mut Self, u32, &mut Vec<u64>) -> Result<()>) -> Result<()> {
        self.records_then(id, &mut read, |_| Ok(()))
    }

    /// The same, with a check at its end.
    #[inline]
    fn records_then(
        &mut self,
        id: u32,
        mut read: impl FnMut(&mut Self, u32, &mut Vec<u64>) -> Result<()>,
        finish: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.cursor.enter(id)?;
        let mut record = Vec::with_capacity(32);
        while let Some(code) = self.cursor.next_record(&mut record)? {
            read(self, code, &mut record)?;
        }
        finish(self)?;
        self.cursor.leave();
        Ok(())
    }

    #[inline]
    fn has(&self, feature: Feature) -> bool {
        self.version.has(feature)
    }

    /// Refuses `what`, which the chosen release does not have.
    #[cold]
    fn too_new(&self, what: impl std::fmt::Display) -> Box<Fault> {
        fault(ReadErrorKind::Dialect, format!("LLVM {} does not read {what}", self.version))
    }

    /// The string with one byte in each operand.
    fn string(&mut self, operands: &[u64]) -> Symbol {
        self.text.clear();
        self.text.extend(operands.iter().map(|&byte| byte as u8));
        self.module.symbol(&self.text)
    }
}

/// 19 for `LLVM19.1.7`.
fn major_release(producer: &[u64]) -> Option<u32> {
    let text: String = producer.iter().take(16).map(|&byte| char::from(byte as u8)).collect();
    text.strip_prefix("LLVM")?.split('.').next()?.parse().ok()
}
