//! The module block, and how its function bodies are found. Like LLVM, it reads up to the first body, then each body
//! where the symbol table says that it is, and then the rest.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::Operands;
use crate::bitcode::codes::{block, module, symbol, table, use_list};
use crate::bitcode::error::{Result, assume, damaged, malformed, require, unchecked, undefined};
use crate::bitcode::stream::Entry;
use crate::{GlobalId, GlobalKind, Symbol, Value};

/// The width of the id at the start of a block.
const BLOCK_ID_BITS: u64 = 8;

/// The bit that an offset in words stands for.
fn position_of(word: u64) -> u64 {
    word.wrapping_sub(1).wrapping_mul(32)
}

/// Where the function bodies are, in bits.
#[derive(Default)]
pub(super) struct Bodies {
    /// The functions that have one, in order.
    functions: Vec<GlobalId>,
    /// Those of them whose turn in the stream is still to come.
    unseen: VecDeque<GlobalId>,
    has_passed_any: bool,
    positions: FxHashMap<GlobalId, u64>,
    symbol_table: Option<u64>,
    has_read_symbols: bool,
    /// Just past the last body that has been passed.
    next_unread: u64,
    /// The start of the last body in the symbol table.
    last: u64,
}

impl Bodies {
    /// A function that is declared among the bodies takes the next one, ahead of those that wait.
    pub(super) fn expect(&mut self, function: GlobalId) {
        self.functions.push(function);
        if self.has_passed_any { self.unseen.push_front(function) } else { self.unseen.push_back(function) }
    }
}

impl Reader<'_> {
    pub(super) fn module_block(&mut self) -> Result<()> {
        self.cursor.enter(block::MODULE)?;
        let has_ended = self.module_entries()?;
        self.check_initializers()?;
        for function in std::mem::take(&mut self.bodies.functions) {
            let position = self.find_body(function, has_ended)?;
            self.cursor.jump(position)?;
            self.function_block(function)?;
        }
        // LLVM would read on from the last body, though it has left the module.
        require(!has_ended || self.bodies.last == 0, "the place of a body is given only after the bodies")?;
        if !has_ended {
            self.cursor.jump(self.bodies.last.max(self.bodies.next_unread))?;
            self.module_entries()?;
            self.check_initializers()?;
        }
        assume(self.bodies.functions.is_empty(), "a function is declared after the bodies, and has none")?;
        require(!self.body.addresses_a_declaration, "a `blockaddress` names a function that has no body")?;
        self.finish_globals();
        Ok(())
    }

    /// Reads on, and says whether it has got to the end of the module and not just to the bodies.
    fn module_entries(&mut self) -> Result<bool> {
        let mut record = Vec::new();
        loop {
            match self.cursor.next(&mut record)? {
                Entry::End => return self.settle_layout().map(|_| true),
                Entry::Block(block::FUNCTION) if self.pass_body()? => return Ok(false),
                Entry::Block(block::FUNCTION) => {}
                Entry::Block(id) => self.inner_block(id)?,
                Entry::Record(code) => self.module_record(code, &record)?,
            }
        }
    }

    fn inner_block(&mut self, id: u32) -> Result<()> {
        match id {
            block::BLOCKINFO => self.cursor.block_info(),
            block::PARAMATTR => self.attribute_lists(),
            block::PARAMATTR_GROUP => self.attribute_groups(),
            block::TYPE => self.type_table(),
            block::VALUE_SYMTAB if !std::mem::replace(&mut self.bodies.has_read_symbols, true) => self.symbol_table(),
            block::CONSTANTS => self.constants_block().and_then(|()| self.resolve_initializers()),
            block::METADATA => self.metadata_block(),
            block::METADATA_KIND => self.metadata_kinds(),
            block::USELIST => self.use_lists(),
            block::OPERAND_BUNDLE_TAGS => {
                require(self.bundle_tags.is_empty(), "the tags of operand bundles are listed twice")?;
                self.list_of_strings(id).map(|tags| self.bundle_tags = tags)
            }
            block::SYNC_SCOPE_NAMES => {
                require(self.sync_scopes.is_empty(), "the synchronization scopes are listed twice")?;
                self.sync_scopes = self.list_of_strings(id)?;
                require(!self.sync_scopes.is_empty(), "the list of synchronization scopes is empty")
            }
            // Summaries for link-time optimization are among these: `opt` does not look at them.
            _ => self.cursor.skip_block(),
        }
    }

    fn module_record(&mut self, code: u32, record: &[u64]) -> Result<()> {
        let mut operands = Operands(record);
        match code {
            module::VERSION => {
                self.revision = (operands.next()? as u32).into();
                require(self.revision <= 2, "the module is in an unknown revision of the format")?;
            }
            module::TRIPLE | module::DATALAYOUT if self.layout.is_some() => {
                return Err(malformed("the target is named only after a function"));
            }
            module::TRIPLE => self.module.top.triple = self.optional_string(record),
            // LLVM joins several.
            module::DATALAYOUT => {
                let earlier = self.module[self.module.top.data_layout.unwrap_or(Symbol::EMPTY)].iter();
                let whole: Vec<u64> = earlier.copied().map(u64::from).chain(record.iter().copied()).collect();
                self.cursor.spend(whole.len())?;
                self.module.top.data_layout = self.optional_string(&whole);
            }
            module::SOURCE_FILENAME => self.module.top.source_filename = Some(self.string(record)),
            module::ASM => {
                let newline = u64::from(b'\n');
                let lines = record.strip_suffix(&[newline]).unwrap_or(record).split(|&byte| byte == newline);
                self.module.top.assembly = lines.filter(|_| !record.is_empty()).map(|it| self.string(it)).collect();
            }
            module::SECTIONNAME => {
                let name = self.string(record);
                self.globals.sections.push(name);
            }
            module::GCNAME => {
                let name = self.string(record);
                self.globals.collectors.push(name);
            }
            module::VSTOFFSET => self.bodies.symbol_table = Some(operands.next()?).filter(|&word| word != 1),
            module::COMDAT => self.comdat(operands)?,
            module::GLOBALVAR => self.variable(operands)?,
            module::FUNCTION => self.function(operands)?,
            module::ALIAS | module::ALIAS_OLD | module::IFUNC => self.indirect_symbol(code, operands)?,
            _ => {}
        }
        Ok(())
    }

    fn optional_string(&mut self, record: &[u64]) -> Option<Symbol> {
        Some(self.string(record)).filter(|&text| text != Symbol::EMPTY)
    }

    fn list_of_strings(&mut self, id: u32) -> Result<Vec<Symbol>> {
        let mut strings = Vec::new();
        self.records(id, |this, code, record| {
            strings.push(this.string(record));
            require(code == table::ENTRY, "this block holds only strings")
        })?;
        Ok(strings)
    }

    /// The order of a value's uses changes no verdict, so only the form of each record is checked.
    pub(super) fn use_lists(&mut self) -> Result<()> {
        self.records(block::USELIST, |this, code, record| match (code, &record[..]) {
            (use_list::VALUE, &[_, _, .., id]) => {
                assume(this.defined_value(id as u32).is_some(), "an order is for no value")
            }
            (use_list::BB, &[_, _, .., id]) => this.block(id).map(drop).map_err(unchecked),
            (use_list::VALUE | use_list::BB, _) => Err(malformed("an order needs a value and at least two uses")),
            _ => Ok(()),
        })
    }

    /// Passes the body that starts here, and says whether enough is known to read them all.
    fn pass_body(&mut self) -> Result<bool> {
        self.bodies.has_passed_any = true;
        self.settle_layout()?;
        self.check_initializers()?;
        if let Some(word) = self.bodies.symbol_table {
            if std::mem::replace(&mut self.bodies.has_read_symbols, true) {
                return self.cursor.skip_block().map(|()| false);
            }
            let here = self.cursor.bits.position as u64;
            self.cursor.jump(position_of(word))?;
            if self.cursor.next(&mut Vec::new())? != Entry::Block(block::VALUE_SYMTAB) {
                return Err(damaged("the offset of the symbol table leads to something else"));
            }
            if self.revision >= 2 { self.body_offsets() } else { self.symbol_table() }?;
            self.cursor.jump(here)?;
        }
        self.skip_body()?;
        Ok(self.bodies.has_read_symbols)
    }

    fn skip_body(&mut self) -> Result<()> {
        let function = self.bodies.unseen.pop_front().ok_or_else(|| malformed("there is a body for no function"))?;
        self.bodies.positions.insert(function, self.cursor.bits.position as u64);
        self.cursor.skip_block()?;
        self.bodies.next_unread = self.cursor.bits.position as u64;
        Ok(())
    }

    fn body_offsets(&mut self) -> Result<()> {
        let width = self.cursor.width();
        self.records(block::VALUE_SYMTAB, |this, code, record| match code {
            symbol::FNENTRY => {
                let [id, word] = Operands(record).array().map_err(unchecked)?;
                let value = this.defined_value(id as u32).ok_or_else(|| undefined("value", id))?;
                this.note_body(value, word, width);
                Ok(())
            }
            _ => Ok(()),
        })
    }

    /// Takes note that the block of a function starts at `word`, with an abbreviation id of a width.
    pub(super) fn note_body(&mut self, function: Value, word: u64, width: u32) {
        if let Some(id) = function.as_global().filter(|&id| matches!(self.module[id].kind, GlobalKind::Function(_))) {
            let start = position_of(word);
            self.bodies.positions.insert(id, start.saturating_add(u64::from(width) + BLOCK_ID_BITS));
            self.bodies.last = self.bodies.last.max(start);
        }
    }

    fn find_body(&mut self, function: GlobalId, has_ended: bool) -> Result<u64> {
        loop {
            if let Some(&position) = self.bodies.positions.get(&function) {
                return Ok(position);
            } else if !has_ended {
                self.cursor.jump(self.bodies.next_unread)?;
            }
            if has_ended || self.cursor.next(&mut Vec::new())? != Entry::Block(block::FUNCTION) {
                let name = self.module.display_value(Value::Global(function));
                return Err(malformed(format!("the body of `{name}` is missing")));
            }
            self.skip_body()?;
        }
    }
}
