//! The body of a function: its blocks, and what surrounds each instruction.

use super::lexer::Token;
use super::{ReadErrorKind, Reader, Result};
use crate::{BlockId, Feature, GlobalId, Inst, Metadata, Name, Opcode, TypeId};

impl Reader<'_> {
    pub(super) fn body(&mut self, id: GlobalId, vararg: bool) -> Result<()> {
        self.expect(b'{')?;
        if self.sees_end_of_blocks() {
            let message = "a function's body needs at least one block; without one, write `declare`";
            return Err(self.error(ReadErrorKind::Grammar, message));
        }
        self.function = Some(id);
        self.expect_awaited_blocks(id)?;
        let (mut blocks, mut orders) = (Vec::new(), Vec::new());
        while !self.sees_end_of_blocks() {
            blocks.push(self.block(vararg)?);
        }
        while !self.sees(b'}') {
            orders.push(self.use_list_order()?);
        }
        self.all_locals_defined()?;
        self.advance();
        self.function = None;
        if let Some(function) = self.module[id].as_function_mut() {
            (function.blocks, function.use_list_orders) = (blocks, orders);
        }
        Ok(())
    }

    fn sees_end_of_blocks(&self) -> bool {
        self.sees(b'}') || self.word() == b"uselistorder"
    }

    fn sees_label(&self) -> bool {
        matches!(self.token(), Token::Label | Token::LabelNumber)
    }

    /// A block ends after its terminator, or where the next one starts, so that the verifier can say it has none.
    fn block(&mut self, vararg: bool) -> Result<BlockId> {
        let at = self.at();
        let name = if self.sees_label() { self.take_name() } else { Name::Unnamed };
        let block = self.define_block(name, at)?;
        while !self.sees_label() && !self.sees_end_of_blocks() {
            let at = self.at();
            let inst = if self.sees(b'#') { self.debug_record()? } else { self.named_instruction(vararg)? };
            let id = self.define_inst(inst, at)?;
            self.module.set_offset(id, at);
            self.inst_stack.push(id);
            if inst.opcode.is_terminator() {
                break;
            }
        }
        self.module[block].insts = self.inst_stack.drain(..).collect();
        Ok(block)
    }

    #[inline]
    fn named_instruction(&mut self, vararg: bool) -> Result<Inst> {
        let mut name = Name::Unnamed;
        if matches!(self.token(), Token::Local | Token::LocalNumber) {
            name = self.take_name();
            self.expect(b'=')?;
        }
        let inst = self.instruction(vararg)?;
        let start = self.module.attachments.items.len();
        while std::mem::take(&mut self.comma_taken) || self.eat(b',') {
            let attachment = self.attachment()?;
            self.module.attachments.items.push(attachment);
        }
        Ok(Inst { name, attachments: self.module.attachments.since(start), ..inst })
    }

    /// Takes a comma, and says whether more of the instruction follows it, and not its attachments.
    #[inline]
    pub(super) fn comma_and_more(&mut self) -> bool {
        if !self.eat(b',') {
            return false;
        }
        self.comma_taken = self.token() == Token::MetadataName;
        !self.comma_taken
    }

    fn debug_record(&mut self) -> Result<Inst> {
        let at = self.at();
        self.require_as(Feature::DebugRecords, at, "before a debug record")?;
        self.advance();
        let name_at = self.at();
        let (opcode, count) = self.expect_keyword("a debug record such as `dbg_value`", |word| match word {
            b"dbg_value" => Some((Opcode::DbgValue, 4)),
            b"dbg_declare" => Some((Opcode::DbgDeclare, 4)),
            b"dbg_declare_value" => Some((Opcode::DbgDeclareValue, 4)),
            b"dbg_assign" => Some((Opcode::DbgAssign, 7)),
            b"dbg_label" => Some((Opcode::DbgLabel, 2)),
            _ => None,
        })?;
        opcode.feature().map_or(Ok(()), |feature| self.require_as(feature, name_at, ""))?;
        let start = self.module.operands.items.len();
        for index in 0..count {
            self.expect(if index == 0 { b'(' } else { b',' })?;
            let holds_value = opcode != Opcode::DbgLabel && matches!(index, 0 | 4);
            let metadata = if holds_value { self.metadata(true)? } else { Metadata::Node(self.node()?) };
            let operand = self.module.metadata_operand(metadata);
            self.push(operand);
        }
        self.expect(b')')?;
        Ok(Inst { operands: self.module.operands.since(start), ..Inst::new(opcode, TypeId::VOID) })
    }
}
