//! Defining names and resolving their uses.

use super::lexer::Token;
use super::scope::Entry;
use super::{ReadError, ReadErrorKind, Reader, Result};
use crate::{BlockId, Feature, Global, GlobalId, GlobalKind, Inst, InstId, Name, Opcode, Symbol, TypeId, Value};

/// LLVM cuts longer local names short, and then refuses them.
const MAX_LOCAL_NAME: usize = 1024;

/// The highest number is LLVM's own mark for a definition that has none.
#[inline]
fn unless_highest(name: Name) -> Name {
    if name == Name::Number(u32::MAX) { Name::Unnamed } else { name }
}

impl Reader<'_> {
    /// Takes the current name or number.
    #[inline]
    pub(super) fn take_name(&mut self) -> Name {
        if matches!(self.token(), Token::LocalNumber | Token::GlobalNumber | Token::LabelNumber) {
            let number = self.lexer.number as u32;
            self.advance();
            return Name::Number(number);
        }
        Name::Text(self.take_symbol())
    }

    /// Gives an unnamed definition its number, or checks the one that it has. `next` is the lowest one free, and `gaps`
    /// is the feature that allows a higher one.
    #[inline]
    pub(super) fn numbered(&self, name: Name, next: u32, at: u32, gaps: Feature) -> Result<(Name, u32)> {
        match name {
            Name::Unnamed | Name::Text(Symbol::EMPTY) => Ok((Name::Number(next), next.wrapping_add(1))),
            Name::Text(_) => Ok((name, next)),
            Name::Number(number) if number == next || number > next && self.has(gaps) => {
                Ok((name, number.wrapping_add(1)))
            }
            Name::Number(number) => Err(self.out_of_order(number, next, at, gaps)),
        }
    }

    #[cold]
    fn out_of_order(&self, number: u32, next: u32, at: u32, gaps: Feature) -> ReadError {
        let or_more = if self.has(gaps) { " or more" } else { "" };
        let problem = format_args!("is out of order: the next unnamed value or block is {next}{or_more}");
        // LLVM gives a parameter with an empty name an arbitrary number.
        let is_unforeseeable = !self.module.top.blank_parameters.is_empty();
        let error = self.complain_at(at, ReadErrorKind::Numbering, problem).unchecked(is_unforeseeable);
        if number > next { self.with_hint(error, gaps.versions(), Some(gaps)) } else { error }
    }

    /// What stood for a name while it was only used, if it was. Refuses a second definition.
    #[inline]
    pub(super) fn claim<T>(&self, entry: Option<Entry<T>>, at: u32) -> Result<Option<T>> {
        match entry {
            Some(Entry { defined: true, at: earlier, .. }) => {
                let mut error = self.complain_at(at, ReadErrorKind::Redefined, "is defined twice");
                error.0.earlier = Some(self.span(earlier));
                Err(error)
            }
            _ => Ok(entry.map(|entry| entry.value)),
        }
    }

    /// Takes the current `@name`.
    pub(super) fn global_reference(&mut self) -> Result<GlobalId> {
        // LLVM reads any value here, and then looks only at the name.
        while self.eat_word("no_cfi") {}
        if !matches!(self.token(), Token::Global | Token::GlobalNumber) {
            return Err(self.expected("the name of a global"));
        }
        let (at, name) = (self.at(), self.take_name());
        if let Some(entry) = self.globals.get(name) {
            return Ok(entry.value);
        }
        let undeclared = Global::new(name, TypeId::UNKNOWN, TypeId::UNKNOWN, GlobalKind::Function(Box::default()));
        let id = self.module.globals.push(undeclared);
        self.module.set_offset(id, at);
        self.globals.expect(name, id, at);
        Ok(id)
    }

    /// Adds a global whose name is written at `name_at`.
    pub(super) fn define_global(&mut self, mut global: Global, name_at: u32) -> Result<GlobalId> {
        let may_skip = self.has(Feature::SparseGlobalNumbers);
        let written = if may_skip { unless_highest(global.name) } else { global.name };
        let is_indirect = matches!(global.kind, GlobalKind::Alias(_) | GlobalKind::IFunc(_));
        (global.name, self.globals.next_number) = match written {
            // LLVM forgets to give these a number, and counts from 0 again.
            Name::Unnamed | Name::Text(Symbol::EMPTY) if is_indirect && may_skip => (Name::Unnamed, 0),
            _ => self.numbered(written, self.globals.next_number, name_at, Feature::SparseGlobalNumbers)?,
        };
        // A number that comes round again stays with its first owner.
        if matches!((global.name, self.globals.get(global.name)), (Name::Number(_), Some(Entry { defined: true, .. })))
        {
            global.name = Name::Unnamed;
        }
        let name = global.name;
        let expected = self.claim(self.globals.get(name), name_at)?;
        let id = match expected {
            Some(id) => {
                self.module[id] = global;
                id
            }
            None => self.module.globals.push(global),
        };
        self.globals.define(name, id, name_at, expected.is_some());
        self.module.top.globals.push(id);
        Ok(id)
    }

    /// The local value called `name`. One that is still to come is a block if `ty` is `label`.
    #[inline]
    pub(super) fn local(&mut self, name: Name, ty: TypeId, at: u32) -> Value {
        if let Some(entry) = self.locals.get(name) {
            return entry.value;
        }
        let value = match ty {
            TypeId::LABEL => Value::Block(self.module.new_block(name)),
            _ => Value::Inst(self.module.insts.push(Inst::new(Opcode::Unreachable, TypeId::UNKNOWN))),
        };
        self.locals.expect(name, value, at);
        value
    }

    /// Settles the name of a local definition, and finds what stood for it until now.
    #[inline]
    pub(super) fn claim_local(&mut self, name: Name, at: u32) -> Result<(Name, Option<Value>)> {
        if matches!(name, Name::Text(symbol) if self.module[symbol].len() > MAX_LOCAL_NAME) {
            self.long_name(at)?;
        }
        let (name, next) = self.numbered(name, self.locals.next_number, at, Feature::SparseLocalNumbers)?;
        self.locals.next_number = next;
        match (name, self.locals.get(name)) {
            // The count has run past the highest number and started again. The earlier value keeps its own.
            (Name::Number(_), Some(Entry { defined: true, .. })) => Ok((Name::Unnamed, None)),
            (_, entry) => Ok((name, self.claim(entry, at)?)),
        }
    }

    #[cold]
    fn long_name(&self, at: u32) -> Result<()> {
        let problem = format_args!("is longer than the {MAX_LOCAL_NAME} bytes that LLVM keeps of a local name");
        let error = || self.complain_at(at, ReadErrorKind::Misnamed, problem);
        let is_label = self.lexer.source[self.span(at)].ends_with(b":");
        if is_label { self.refuse_with(Feature::ShortLabels, error) } else { Err(error()) }
    }

    pub(super) fn define_block(&mut self, name: Name, at: u32) -> Result<BlockId> {
        let (name, expected) = self.claim_local(unless_highest(name), at)?;
        if name == Name::Unnamed {
            let message = "the numbers of unnamed values have run out, and this block's is taken";
            return Err(self.error_at(at, ReadErrorKind::Numbering, message));
        }
        let block = match expected {
            None => self.module.new_block(name),
            Some(Value::Block(block)) => block,
            Some(_) => return Err(self.misused(name, "a value, but it is a block")),
        };
        self.module.set_offset(block, at);
        self.locals.define(name, Value::Block(block), at, expected.is_some());
        Ok(block)
    }

    #[inline]
    pub(super) fn define_inst(&mut self, mut inst: Inst, at: u32) -> Result<InstId> {
        inst.name = unless_highest(inst.name);
        if inst.ty == TypeId::VOID {
            if !matches!(inst.name, Name::Unnamed | Name::Text(Symbol::EMPTY)) {
                let problem = format_args!("names the result of this `{}`, which has none", inst.opcode);
                return Err(self.complain_at(at, ReadErrorKind::Misnamed, problem));
            }
            return Ok(self.module.insts.push(Inst { name: Name::Unnamed, ..inst }));
        }
        let expected;
        (inst.name, expected) = self.claim_local(inst.name, at)?;
        let id = match expected {
            None => self.module.insts.push(inst),
            Some(Value::Inst(id)) => {
                self.module[id] = inst;
                id
            }
            Some(_) => return Err(self.misused(inst.name, "a block, but it is an instruction")),
        };
        self.locals.define(inst.name, Value::Inst(id), at, expected.is_some());
        Ok(id)
    }

    #[cold]
    fn misused(&self, name: Name, problem: &str) -> ReadError {
        let at = self.locals.get(name).map_or(self.at(), |entry| entry.at);
        self.complain_at(at, ReadErrorKind::Misnamed, format_args!("is used as {problem}"))
    }

    /// Takes the `%block` of a `blockaddress` or `uselistorder_bb` in `function`.
    pub(super) fn block_reference(&mut self, function: GlobalId) -> Result<BlockId> {
        if !matches!(self.token(), Token::Local | Token::LocalNumber) {
            return Err(self.expected("the name of a block"));
        }
        let (at, name) = (self.at(), self.take_name());
        let module = &mut self.module;
        let block = if self.function == Some(function) {
            self.local(name, TypeId::LABEL, at).as_block()
        } else if module[function].ty == TypeId::UNKNOWN {
            let awaited = self.awaited_blocks.entry(function).or_default();
            Some(awaited.entry(name).or_insert_with(|| (module.new_block(name), at)).0)
        } else if let Name::Number(_) = name {
            let problem = "cannot be named by its number once its function has ended; give the block a name";
            return Err(self.complain_at(at, ReadErrorKind::Misnamed, problem));
        } else {
            let blocks = || module.blocks_of(function).iter().map(|&block| (module[block].name, block)).collect();
            self.finished_blocks.entry(function).or_insert_with(blocks).get(&name).copied()
        };
        block.ok_or_else(|| self.no_such_block(at))
    }

    fn no_such_block(&self, at: u32) -> ReadError {
        self.complain_at(at, ReadErrorKind::Undefined, "is not a block of the function named before it")
    }

    /// Puts the blocks that `blockaddress` has already named in scope, at the start of their function's body.
    pub(super) fn expect_awaited_blocks(&mut self, function: GlobalId) -> Result<()> {
        let mut awaited: Vec<_> = self.awaited_blocks.remove(&function).into_iter().flatten().collect();
        awaited.sort_by_key(|&(_, (_, at))| at);
        for (name, (block, at)) in awaited {
            if self.locals.get(name).is_some() {
                return Err(self.no_such_block(at));
            }
            self.locals.expect(name, Value::Block(block), at);
        }
        Ok(())
    }

    pub(super) fn all_locals_defined(&self) -> Result<()> {
        match self.locals.undefined().first() {
            Some(entry) => Err(self.complain_at(entry.at, ReadErrorKind::Undefined, "is not defined in this function")),
            None => Ok(()),
        }
    }

    pub(super) fn all_names_defined(&self) -> Result<()> {
        // LLVM declares the intrinsics that are called. They stay out of `top.globals`, for the verifier to judge.
        let undefined_globals = self.globals.undefined();
        let is_intrinsic = |entry: &&Entry<GlobalId>| self.module.has_reserved_name(entry.value);
        let firsts = [
            self.types.undefined().first().map(|entry| entry.at),
            self.comdats.undefined().first().map(|entry| entry.at),
            undefined_globals.iter().find(|entry| !is_intrinsic(entry)).map(|entry| entry.at),
            self.nodes.undefined().first().map(|entry| entry.at),
        ];
        if let Some(at) = firsts.into_iter().flatten().min() {
            return Err(self.complain_at(at, ReadErrorKind::Undefined, "is used but never defined"));
        }
        if let Some(intrinsic) = undefined_globals.first() {
            self.require_as(Feature::UndeclaredIntrinsics, intrinsic.at, "with no declaration")?;
        }
        match self.awaited_blocks.values().flat_map(|blocks| blocks.values()).map(|&(_, at)| at).min() {
            Some(at) => Err(self.no_such_block(at)),
            None => Ok(()),
        }
    }
}
