//! A function block. Its instructions come in one run, and each terminator ends a basic block.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Reader;
use super::operands::Operands;
use super::types::Written;
use crate::bitcode::codes::{block, function};
use crate::bitcode::error::{Result, assume, malformed, require, unchecked, undefined};
use crate::bitcode::stream::Entry;
use crate::{Attachment, BlockId, Feature, GlobalId, Inst, InstId, List, Name, Opcode, Operand, Symbol, TypeId, Value};

/// The body being read, and what bodies need to know of each other.
#[derive(Default)]
pub(super) struct Body {
    pub(super) function: Option<GlobalId>,
    /// The written type of each function whose body is still to come.
    pub(super) signatures: FxHashMap<GlobalId, Written>,
    /// The blocks that `blockaddress` has named in those functions.
    addressed: FxHashMap<GlobalId, FxHashMap<u32, BlockId>>,
    /// The blocks of each function that has more than its file numbers, in the order of the file.
    numbered: FxHashMap<GlobalId, Vec<BlockId>>,
    /// How many blocks the function claims.
    claimed: u32,
    /// The blocks that have been started, and those that have only been named.
    blocks: Vec<BlockId>,
    awaited: FxHashMap<u32, BlockId>,
    /// Every instruction and debug record so far, and where each finished block ends among them.
    pub(super) run: Vec<InstId>,
    ends: Vec<usize>,
    /// The instructions that have records, which is how attachments count them.
    pub(super) recorded: Vec<InstId>,
    /// For an edge into a PHI, the instructions that take the place of constant expressions.
    pub(super) edges: Vec<(BlockId, BlockId, Vec<InstId>)>,
    pub(super) split_edges: FxHashSet<(Value, BlockId)>,
    /// The instructions that metadata has named before their records, and the types that it gave them.
    pub(super) wrapped: Vec<(InstId, TypeId)>,
    pub(super) bundles: Vec<(Symbol, Vec<Operand>)>,
    /// The operands of the instruction being read.
    pub(super) operands: Vec<Operand>,
    pub(super) argument_types: Vec<Written>,
    /// The latest location, as a list of that one attachment.
    pub(super) location: List<Attachment>,
    pub(super) has_debug_records: bool,
    pub(super) has_debug_calls: bool,
    /// That is a fault even in metadata, where others only leave poison.
    pub(super) addresses_a_declaration: bool,
}

impl Reader<'_> {
    pub(super) fn function_block(&mut self, id: GlobalId) -> Result<()> {
        let (values, deferred) = (self.values.slots.len(), self.values.deferred.len());
        let metadata = self.metadata.enter_function();
        self.cursor.enter(block::FUNCTION)?;
        self.start_body(id);
        let mut record = Vec::with_capacity(32);
        loop {
            match self.cursor.next(&mut record)? {
                Entry::Record(code) => self.body_record(code, Operands(&record))?,
                Entry::Block(block::CONSTANTS) => self.constants_block()?,
                Entry::Block(block::METADATA) => self.metadata_block()?,
                Entry::Block(block::METADATA_ATTACHMENT) => self.attachments(id)?,
                Entry::Block(block::VALUE_SYMTAB) => self.symbol_table()?,
                Entry::Block(block::USELIST) => self.use_lists()?,
                Entry::Block(_) => self.cursor.skip_block()?,
                Entry::End => break,
            }
        }
        self.finish_body(id)?;
        self.cursor.leave();
        self.values.dropped += self.values.slots.len() - values;
        self.values.slots.truncate(values);
        self.values.deferred.truncate(deferred);
        self.metadata.leave_function(metadata);
        Ok(())
    }

    fn start_body(&mut self, id: GlobalId) {
        let body = &mut self.body;
        (body.function, body.claimed, body.location) = (Some(id), 0, List::EMPTY);
        body.awaited = body.addressed.remove(&id).unwrap_or_default();
        let signature = body.signatures.get(&id).copied().unwrap_or_default();
        for (index, &argument) in (1..).zip(self.module[id].as_function().map_or(&[][..], |it| &it.arguments)) {
            self.values.push(self.module.operand(Value::Argument(argument)), self.types.part(signature, index));
        }
    }

    fn finish_body(&mut self, id: GlobalId) -> Result<()> {
        require(self.body.bundles.is_empty(), "an operand bundle belongs to no call")?;
        let is_mixed = self.body.has_debug_records && self.body.has_debug_calls && self.has(Feature::UnmixedDebugInfo);
        require(!is_mixed, "the module has both debug records and calls to `llvm.dbg.*`")?;
        if let Some(&value) = self.values.awaited.keys().min() {
            return Err(undefined("value", value.into()));
        }
        let fits = self.body.wrapped.drain(..).all(|(inst, ty)| self.module[inst].ty == ty);
        require(fits, "metadata wraps a value of another type than it says")?;
        // The blocks that no instruction got to stay empty, for the verifier to report. One stands for the unnamed.
        if self.body.ends.len() < self.body.blocks.len() {
            self.body.ends.push(self.body.run.len());
        }
        let mut rest: Vec<_> = self.body.awaited.drain().collect();
        rest.sort_unstable();
        match rest.last() {
            Some(&(last, _)) if last >= self.body.claimed => return Err(undefined("block", last.into())),
            None if self.body.blocks.len() < self.body.claimed as usize => self.start_block(),
            _ => self.body.blocks.extend(rest.iter().map(|named| named.1)),
        }
        let mut start = 0;
        for (&block, end) in self.body.blocks.iter().zip(self.body.ends.drain(..)) {
            self.module[block].insts = self.body.run[std::mem::replace(&mut start, end)..end].to_vec();
        }
        let mut blocks: Vec<BlockId> = self.body.blocks.drain(..).collect();
        if !self.body.edges.is_empty() {
            self.body.numbered.insert(id, blocks.clone());
            self.body.split_edges = FxHashSet::default();
            self.split_edges(&mut blocks)?;
        }
        if let Some(function) = self.module[id].as_function_mut() {
            function.blocks = blocks;
        }
        self.body.run.clear();
        self.body.recorded.clear();
        self.body.signatures.remove(&id);
        self.body.function = None;
        self.number_locals(id);
        Ok(())
    }

    /// Gives a block of its own to each edge on which a PHI needs instructions.
    fn split_edges(&mut self, blocks: &mut Vec<BlockId>) -> Result<()> {
        let mut middles = FxHashMap::default();
        for (from, to, insts) in std::mem::take(&mut self.body.edges) {
            let module = &mut self.module;
            let middle = *middles.entry((from, to)).or_insert_with(|| {
                let middle = module.new_block(Name::Unnamed);
                module.add_inst(middle, Opcode::Br, TypeId::VOID, &[to.into()]);
                blocks.push(middle);
                middle
            });
            let end = module[middle].insts.len() - 1;
            module[middle].insts.splice(end..end, insts);
        }
        for ((from, to), middle) in middles {
            self.cursor.spend(self.module[to].insts.len())?;
            let phis = self.module[to].insts.iter().copied().filter(|&inst| self.module[inst].opcode == Opcode::Phi);
            let users = phis.map(|phi| (phi, from)).chain(self.module.terminator(from).map(|branch| (branch, to)));
            for (user, old) in users.collect::<Vec<_>>() {
                self.cursor.spend(self.module[user].operands.len())?;
                self.redirect(user, old, middle);
            }
        }
        Ok(())
    }

    fn redirect(&mut self, user: InstId, old: BlockId, new: BlockId) {
        let redirected = |operand: &Operand| if operand.value == Value::Block(old) { new.into() } else { *operand };
        let operands: Vec<Operand> = self.module.operands(user).iter().map(redirected).collect();
        self.module[user].operands = self.module.list(&operands);
    }

    #[inline]
    fn body_record(&mut self, code: u32, mut operands: Operands<'_>) -> Result<()> {
        match code {
            function::DEBUG_LOC | function::DEBUG_LOC_AGAIN => {
                let inst = self.last_inst()?;
                if code == function::DEBUG_LOC {
                    self.body.location = self.location(operands)?;
                }
                self.module[inst].attachments = self.body.location;
                Ok(())
            }
            function::DEBUG_VALUE..=function::DEBUG_DECLARE_VALUE => self.debug_record(code, operands),
            function::DECLAREBLOCKS => {
                assume(self.body.claimed == 0, "the blocks of a function are announced twice")?;
                self.body.claimed = operands.next()?.min(u32::MAX.into()) as u32;
                require(self.body.claimed > 0, "a body needs a block").map(|()| self.start_block())
            }
            function::BLOCKADDR_USERS if self.has(Feature::LazyConstants) => {
                require(!operands.is_empty(), "the record has too few operands")?;
                operands.0.iter().try_for_each(|&id| {
                    let user = self.defined_value(id as u32).ok_or_else(|| unchecked(undefined("value", id)))?;
                    let user = self.without_idle_casts(user).as_global();
                    let is_function = user.is_some_and(|id| self.module[id].as_function().is_some());
                    require(is_function, "the users of blocks must be functions")
                })
            }
            function::OPERAND_BUNDLE => self.bundle(operands),
            _ => {
                self.body.operands.clear();
                let (inst, written) = self.instruction(code, &mut operands)?;
                self.add_recorded(inst, written)
            }
        }
    }

    fn start_block(&mut self) {
        let named = self.body.awaited.remove(&(self.body.blocks.len() as u32));
        let block = named.unwrap_or_else(|| self.module.new_block(Name::Unnamed));
        self.module.set_offset(block, self.cursor.offset());
        self.body.blocks.push(block);
    }

    /// The block with a number.
    #[inline]
    pub(super) fn block(&mut self, id: u64) -> Result<Operand> {
        let (body, module) = (&mut self.body, &mut self.module);
        match body.blocks.get(id as u32 as usize) {
            Some(&block) => Ok(block.into()),
            None if (id as u32) < body.claimed && body.function.is_some() => {
                Ok((*body.awaited.entry(id as u32).or_insert_with(|| module.new_block(Name::Unnamed))).into())
            }
            None => Err(undefined("block", id)),
        }
    }

    pub(super) fn current_block(&self) -> Result<BlockId> {
        let open = self.body.blocks.get(self.body.ends.len());
        open.copied().ok_or_else(|| malformed("an instruction stands outside all blocks"))
    }

    /// The block with a number in any function, read or not.
    pub(super) fn addressed_block(&mut self, function: GlobalId, id: u32) -> Result<BlockId> {
        require(id > 0, "the entry block cannot have its address taken")?;
        let (body, module) = (&mut self.body, &mut self.module);
        let awaited = if body.function == Some(function) {
            match body.blocks.get(id as usize) {
                Some(&block) => return Ok(block),
                None => &mut body.awaited,
            }
        } else if body.signatures.contains_key(&function) {
            body.addressed.entry(function).or_default()
        } else {
            let blocks = body.numbered.get(&function).map_or(module.blocks_of(function), Vec::as_slice);
            body.addresses_a_declaration |= blocks.is_empty();
            return blocks.get(id as usize).copied().ok_or_else(|| undefined("block", id.into()));
        };
        Ok(*awaited.entry(id).or_insert_with(|| module.new_block(Name::Unnamed)))
    }

    #[inline]
    fn last_inst(&self) -> Result<InstId> {
        self.body.run.last().copied().ok_or_else(|| malformed("this follows no instruction"))
    }

    /// Adds an instruction that has a record, whose operands have been gathered.
    #[inline]
    fn add_recorded(&mut self, mut inst: Inst, written: Written) -> Result<()> {
        self.current_block()?;
        require(self.body.bundles.is_empty(), "an operand bundle belongs to no call")?;
        inst.operands = self.module.operands.add(&self.body.operands);
        let has_result = inst.ty != TypeId::VOID;
        let is_awaited = has_result && !self.values.awaited.is_empty();
        let awaited = is_awaited.then(|| self.values.awaited.remove(&self.values.len())).flatten();
        // The type stays as its first use wrote it, which for `ptr` says less than LLVM could have worked out.
        let written = if awaited.is_some() && self.types.has_opaque_pointers { Written::Unknown } else { written };
        let id = match awaited {
            Some(id) => {
                self.module[id] = Inst { name: self.module[id].name, ..inst };
                id
            }
            None => self.module.insts.push(inst),
        };
        self.module.set_offset(id, self.cursor.offset());
        self.body.run.push(id);
        self.body.recorded.push(id);
        if has_result {
            self.values.push(Operand { ty: inst.ty, value: Value::Inst(id) }, written);
        }
        if inst.opcode.is_terminator() {
            self.body.ends.push(self.body.run.len());
            if self.body.blocks.len() < self.body.claimed as usize {
                self.start_block();
            }
        }
        Ok(())
    }

    /// Adds an instruction that an upgrade needs, and that has no number.
    pub(super) fn add_unnumbered(&mut self, inst: Inst, operands: &[Operand]) -> Operand {
        let operands = self.module.list(operands);
        let id = self.module.insts.push(Inst { operands, ..inst });
        self.module.set_offset(id, self.cursor.offset());
        self.body.run.push(id);
        Operand { ty: inst.ty, value: Value::Inst(id) }
    }

    /// The record of a debug record follows that of the instruction which it stands before.
    fn debug_record(&mut self, code: u32, mut operands: Operands<'_>) -> Result<()> {
        let opcode = match code {
            function::DEBUG_DECLARE => Opcode::DbgDeclare,
            function::DEBUG_DECLARE_VALUE => Opcode::DbgDeclareValue,
            function::DEBUG_ASSIGN => Opcode::DbgAssign,
            function::DEBUG_LABEL => Opcode::DbgLabel,
            _ => Opcode::DbgValue,
        };
        if !opcode.versions().contains(self.version) {
            return Err(self.too_new(format_args!("`{opcode}`")));
        }
        let (inst, place) = (self.last_inst()?, self.body.run.len() - 1);
        let mut next = |this: &mut Self| this.metadata_operand(operands.next().map_err(unchecked)?);
        let [location, subject] = [next(self)?, next(self)?];
        let is_node = |it: Operand| self.module.as_metadata(it.value).and_then(crate::Metadata::as_node).is_some();
        assume(is_node(location) && is_node(subject), "a debug record starts with two nodes")?;
        let list = if opcode == Opcode::DbgLabel {
            self.module.list(&[subject, location])
        } else if opcode == Opcode::DbgAssign {
            let [expression, value, id] = [next(self)?, next(self)?, next(self)?];
            let [address_expression, address] = [next(self)?, next(self)?];
            self.module.list(&[value, subject, expression, id, address, address_expression, location])
        } else {
            let expression = next(self)?;
            let value = if code == function::DEBUG_VALUE_SIMPLE {
                let value = self.operand(&mut operands)?.0;
                self.module.metadata_operand(crate::Metadata::Value(value))
            } else {
                next(self)?
            };
            self.module.list(&[value, subject, expression, location])
        };
        let id = self.module.insts.push(Inst { operands: list, ..Inst::new(opcode, TypeId::VOID) });
        self.module.set_offset(id, self.cursor.offset());
        self.body.run.insert(place, id);
        if let Some(end) = self.body.ends.last_mut().filter(|_| self.module[inst].opcode.is_terminator()) {
            *end += 1;
        }
        self.body.has_debug_records = true;
        Ok(())
    }
}
