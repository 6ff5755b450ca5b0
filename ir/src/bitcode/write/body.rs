//! A function block: its instructions with their locations and debug records, then names and attachments.

use super::instructions::Encoder;
use super::{Result, Writer};
use crate::bitcode::Block;
use crate::bitcode::codes::{block, function as code, metadata, symbol};
use crate::{Feature, Function, GlobalId, InstId, Key, Metadata, Name, NodeId, Opcode, TypeId, Value};

impl Writer<'_> {
    pub(super) fn body(&mut self, id: GlobalId, function: &Function) -> Result<Block> {
        let (module, shared_values, shared_metadata) = (self.module, self.values.len(), self.metadata.len());
        function.arguments.iter().for_each(|&argument| _ = self.values.number((Value::Argument(argument), None)));
        let mut next = self.values.len();
        let results = module.insts_of(id).filter(|&inst| module[inst].ty != TypeId::VOID);
        results.for_each(|inst| _ = self.values.number((Value::Inst(inst), None)));

        let (mut out, mut debug_records) = (Block::new(block::FUNCTION), Vec::new());
        out.record(code::DECLAREBLOCKS, [function.blocks.len() as u64]);
        out.block(self.function_metadata(id)?);
        for inst in module.insts_of(id) {
            if module[inst].opcode.is_debug_record() {
                debug_records.push(inst);
                continue;
            }
            Encoder { writer: self, function: id, next, record: Vec::new() }.instruction(&mut out, inst)?;
            next += u64::from(module[inst].ty != TypeId::VOID);
            self.plain_location(inst).into_iter().for_each(|location| self.location(&mut out, location));
            debug_records.drain(..).for_each(|record| self.debug_record(&mut out, record));
        }
        out.block(self.local_names(function, shared_values));
        out.block(self.attachments(id));
        self.values.truncate(shared_values);
        self.metadata.truncate(shared_metadata);
        Ok(out)
    }

    fn location(&self, out: &mut Block, node: NodeId) {
        let keys =
            [Key::Line, Key::Column, Key::Scope, Key::InlinedAt, Key::IsImplicitCode, Key::AtomGroup, Key::AtomRank];
        let operand =
            |key| self.module.field(node, key).map_or(0, |it| it.number().unwrap_or(self.reference(it.metadata())));
        out.record(
            code::DEBUG_LOC,
            keys.map(operand).into_iter().take(if self.has(Feature::KeyInstructions) { 7 } else { 5 }),
        );
    }

    fn debug_record(&self, out: &mut Block, inst: InstId) {
        // For each operand of the record, that of the model.
        let (code, order): (_, &[usize]) = match self.module[inst].opcode {
            Opcode::DbgLabel => (code::DEBUG_LABEL, &[1, 0]),
            Opcode::DbgAssign => (code::DEBUG_ASSIGN, &[6, 1, 2, 0, 3, 5, 4]),
            Opcode::DbgDeclare => (code::DEBUG_DECLARE, &[3, 1, 2, 0]),
            Opcode::DbgDeclareValue => (code::DEBUG_DECLARE_VALUE, &[3, 1, 2, 0]),
            _ => (code::DEBUG_VALUE, &[3, 1, 2, 0]),
        };
        let operands = order.iter().filter_map(|&index| self.module.operands(inst).get(index));
        out.record(
            code,
            operands.map(|it| self.metadata_id(self.module.as_metadata(it.value).unwrap_or(Metadata::Null))),
        );
    }

    fn local_names(&self, function: &Function, first: u64) -> Block {
        let values = (first..).zip(&self.values.items[first as usize..]).map(|(id, it)| (symbol::ENTRY, id, it.0));
        let blocks = (0..).zip(&function.blocks).map(|(id, &block)| (symbol::BBENTRY, id, Value::Block(block)));
        let mut out = Block::new(block::VALUE_SYMTAB);
        for (code, id, value) in values.chain(blocks) {
            if let Name::Text(name) = self.module.name_of(value) {
                out.text(code, &[id], &self.module[name]);
            }
        }
        out
    }

    fn attachments(&mut self, function: GlobalId) -> Block {
        let (module, mut out) = (self.module, Block::new(block::METADATA_ATTACHMENT));
        if !module[function].attachments.is_empty() {
            out.record(metadata::ATTACHMENT, self.pairs(&module[module[function].attachments]));
        }
        for (index, inst) in (0..).zip(module.insts_of(function).filter(|&inst| !module[inst].opcode.is_debug_record()))
        {
            let pairs = self.pairs(&self.listed_attachments(inst));
            if !pairs.is_empty() {
                out.record(metadata::ATTACHMENT, [index].into_iter().chain(pairs));
            }
        }
        out
    }
}
