//! The names of values and structs. Bitcode may give one name twice, and LLVM then adds a number to the second.

use rustc_hash::FxHashSet;

use super::Reader;
use super::operands::Operands;
use crate::bitcode::codes::{block, symbol};
use crate::bitcode::error::{Result, assume, require, undefined};
use crate::{GlobalId, Module, Name, Symbol, TypeId, Value};

#[derive(Default)]
pub(super) struct Names {
    pub(super) structs: Namespace,
    pub(super) globals: Namespace,
    pub(super) locals: Namespace,
}

#[derive(Default)]
pub(super) struct Namespace {
    taken: FxHashSet<Symbol>,
    last_suffix: u32,
}

impl Namespace {
    /// A name that is as close to `wanted` as the earlier ones allow.
    pub(super) fn add(&mut self, module: &mut Module, wanted: Symbol) -> Name {
        let mut name = wanted;
        while wanted != Symbol::EMPTY && !self.taken.insert(name) {
            self.last_suffix += 1;
            name = module.symbol([&module[wanted], format!(".{}", self.last_suffix).as_bytes()].concat());
        }
        if name == Symbol::EMPTY { Name::Unnamed } else { Name::Text(name) }
    }
}

/// Counts the values that have no name, so that messages call them what `llvm-dis` does.
struct Counter(u32);

impl Counter {
    #[inline]
    fn number(&mut self, name: &mut Name) {
        if *name == Name::Unnamed {
            *name = Name::Number(self.0);
            self.0 += 1;
        }
    }
}

impl Reader<'_> {
    pub(super) fn symbol_table(&mut self) -> Result<()> {
        let width = self.cursor.width();
        self.records(block::VALUE_SYMTAB, |this, code, record| {
            let mut operands = Operands(record);
            let value = match code {
                symbol::BBENTRY => this.block(operands.next()?)?.value,
                symbol::ENTRY | symbol::FNENTRY => {
                    let id = operands.next()?;
                    let value = this.defined_value(id as u32).ok_or_else(|| undefined("value", id))?;
                    if code == symbol::FNENTRY {
                        this.note_body(value, operands.next()?, width);
                    }
                    require(operands.0.iter().all(|&byte| byte as u8 != 0), "a name cannot hold a zero byte")?;
                    value
                }
                _ => return Ok(()),
            };
            let name = this.string(operands.0);
            // By then LLVM has settled which functions are intrinsics.
            let is_reserved = |id| this.module.has_reserved_name(id) || this.module[name].starts_with(b"llvm.");
            let is_late = this.body.function.is_some() && value.as_global().is_some_and(is_reserved);
            assume(!is_late, "the symbol table of a function names an intrinsic")?;
            this.rename(value, name);
            Ok(())
        })
    }

    fn rename(&mut self, value: Value, name: Symbol) {
        let Reader { module, names, .. } = self;
        match value {
            _ if module.name_of(value) == Name::Text(name) => {}
            Value::Global(id) => module[id].name = names.globals.add(module, name),
            Value::Argument(id) => module[id].name = names.locals.add(module, name),
            Value::Block(id) => module[id].name = names.locals.add(module, name),
            Value::Inst(id) => module[id].name = names.locals.add(module, name),
            Value::Constant(_) | Value::Metadata(_) => {}
        }
    }

    pub(super) fn number_locals(&mut self, function: GlobalId) {
        self.names.locals = Namespace::default();
        let (Module { globals, arguments, blocks, insts, .. }, mut counter) = (&mut self.module, Counter(0));
        let Some(function) = globals[function].as_function() else { return };
        function.arguments.iter().for_each(|&argument| counter.number(&mut arguments[argument].name));
        for &block in &function.blocks {
            counter.number(&mut blocks[block].name);
            for &inst in &blocks[block].insts {
                if insts[inst].ty != TypeId::VOID {
                    counter.number(&mut insts[inst].name);
                }
            }
        }
    }

    pub(super) fn number_globals(&mut self) {
        let Module { top, globals, structs, .. } = &mut self.module;
        let (mut values, mut types) = (Counter(0), Counter(0));
        top.globals.iter().for_each(|&id| values.number(&mut globals[id].name));
        top.structs.iter().for_each(|&id| types.number(&mut structs[id].name));
    }
}
