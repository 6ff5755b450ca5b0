//! Comdats, variables, functions, aliases and ifuncs. Each release has added operands at the end of their records.

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::{Operands, alignment};
use super::types::Written;
use crate::bitcode::codes::module;
use crate::bitcode::encodings::*;
use crate::bitcode::error::{Result, assume, malformed, require, unchecked, undefined};
use crate::facts::{AttrKind, CallingConv};
use crate::{Comdat, Feature, Function, Global, GlobalId, GlobalKind, Linkage, Operand, Sanitizers, Selection, Symbol};
use crate::{ThreadLocal, TypeId, Value, Variable, Visibility};

#[derive(Default)]
pub(super) struct Globals {
    pub(super) sections: Vec<Symbol>,
    pub(super) collectors: Vec<Symbol>,
    comdats: Vec<Symbol>,
    /// The place of each comdat among the module's.
    comdat_places: FxHashMap<Symbol, usize>,
    /// The constants that globals are waiting for, by number.
    awaited: Vec<(GlobalId, Role, u32)>,
}

/// What a constant is to a global.
#[derive(Clone, Copy)]
enum Role {
    /// An initializer, an aliasee or a resolver.
    Value,
    Prologue,
    Prefix,
    Personality,
}

/// The item with a number from 1, where 0 stands for none.
fn numbered(list: &[Symbol], id: Option<u64>, what: &str) -> Result<Option<Symbol>> {
    let item = |id: u64| list.get(id as usize - 1).copied().ok_or_else(|| undefined(what, id));
    id.filter(|&id| id != 0).map(item).transpose()
}

fn thread_local(code: u64) -> Option<ThreadLocal> {
    THREAD_MODELS.decode(code).or((code != 0).then_some(ThreadLocal::GeneralDynamic))
}

/// Sets what says who can see a global. LLVM ignores what a local one cannot have.
fn set_scope(
    global: &mut Global,
    linkage: u64,
    [visibility, storage, dso_local]: [Option<u64>; 3],
    keeps_storage: bool,
) {
    let linkage = u64::from(linkage as u32);
    global.linkage = LINKAGES.iter().find(|row| row.1.contains(&linkage)).map_or(Linkage::External, |row| row.0);
    let is_local = global.linkage.is_local();
    global.visibility = visibility.filter(|_| !is_local).and_then(|code| VISIBILITIES.decode(code)).unwrap_or_default();
    // `dllimport` and `dllexport` were once the linkages 5 and 6.
    let storage = storage.unwrap_or(linkage.wrapping_sub(4));
    global.dll_storage = DLL_STORAGES.decode(storage).filter(|_| !is_local || keeps_storage);
    let is_implied = is_local || global.visibility != Visibility::Default && global.linkage != Linkage::ExternWeak;
    global.dso_local = dso_local == Some(1) && !is_implied;
}

impl Reader<'_> {
    /// Some of the string table.
    fn table_string(&mut self, offset: u64, length: u64) -> Result<Symbol> {
        assume(offset.checked_add(length).is_some(), "a name lies outside the string table")?;
        let text = self.strings.get(offset as usize..).and_then(|rest| rest.get(..length as usize));
        let text = text.ok_or_else(|| malformed("a name lies outside the string table"))?;
        self.cursor.spend(text.len())?;
        Ok(self.module.symbol(text))
    }

    fn leading_name(&mut self, operands: &mut Operands<'_>) -> Result<Symbol> {
        let [offset, length] = if self.revision >= 2 { operands.array().map_err(unchecked)? } else { [0, 0] };
        self.table_string(offset, length)
    }

    fn partition(&mut self, operands: &[u64]) -> Result<Option<Symbol>> {
        match operands {
            &[offset, length, ..] => self.table_string(offset, length).map(|name| (length > 0).then_some(name)),
            _ => Ok(None),
        }
    }

    pub(super) fn comdat(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let mut name = self.leading_name(&mut operands)?;
        let selection = SELECTIONS.decode(operands.next()?).unwrap_or(Selection::Any);
        if self.revision < 2 {
            name = self.string(operands.counted()?);
        }
        let comdats = &mut self.module.top.comdats;
        let place = *self.globals.comdat_places.entry(name).or_insert(comdats.len());
        comdats.splice(place..comdats.len().min(place + 1), [Comdat::new(name, selection)]);
        self.globals.comdats.push(name);
        Ok(())
    }

    fn add_global(&mut self, name: Symbol, (ty, written): (TypeId, Written), space: u64, kind: GlobalKind) -> GlobalId {
        let name = self.names.globals.add(&mut self.module, name);
        let id = self.module.add_global(name, ty, space as u32, kind);
        self.module.set_offset(id, self.cursor.offset());
        self.values.push(self.module.operand(Value::Global(id)), written.address());
        id
    }

    /// Has a global wait for the constant with a number from 1, where 0 stands for none.
    fn await_constant(&mut self, global: GlobalId, role: Role, id: Option<u64>) {
        self.globals.awaited.extend(id.and_then(|id| (id as u32).checked_sub(1)).map(|id| (global, role, id)));
    }

    /// The type of what a global holds and its address space, from the type of its address.
    fn behind_pointer(&mut self, (ty, written): (TypeId, Written)) -> Result<((TypeId, Written), u64)> {
        Ok((self.pointee(written)?, self.module.address_space(ty).unwrap_or(0).into()))
    }

    pub(super) fn variable(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let name = self.leading_name(&mut operands)?;
        let ty = self.next_type(&mut operands)?;
        let [flags, initializer, linkage, align, section] = operands.array()?;
        let (ty, space) = if flags & 2 != 0 { (ty, flags >> 2) } else { self.behind_pointer(ty)? };
        let [visibility, model, unnamed_addr, is_external, storage, comdat, attributes, dso_local] =
            std::array::from_fn(|_| operands.optional());
        let partition = self.partition(operands.0).unwrap_or(None);
        let sanitizers = operands.0.get(2).filter(|_| self.has(Feature::GlobalSanitizers));
        let code_model = operands.0.get(3).filter(|&&code| code != 0 && self.has(Feature::GlobalCodeModel));
        let code_model = code_model.map(|&code| CODE_MODELS.decode(code).ok_or_else(|| undefined("code model", code)));
        let variable = Variable {
            is_constant: flags & 1 != 0,
            externally_initialized: is_external > Some(0),
            initializer: None,
            code_model: code_model.transpose()?,
            sanitizers: Sanitizers::from_bits_truncate(sanitizers.map_or(0, |&bits| bits as u8)),
            attributes: self.attributes.list(attributes.unwrap_or(0)).function,
        };
        let id = self.add_global(name, ty, space, GlobalKind::Variable(variable));
        self.await_constant(id, Role::Value, Some(initializer));
        let (keeps_storage, global) = (!self.has(Feature::LocalDllStorageUpgrade), &mut self.module[id]);
        set_scope(global, linkage, [visibility, storage, dso_local], keeps_storage);
        global.align = alignment(align)?;
        global.section = numbered(&self.globals.sections, Some(section), "section")?.filter(|&it| it != Symbol::EMPTY);
        global.comdat = numbered(&self.globals.comdats, comdat.map(|id| u64::from(id as u32)), "comdat")?;
        global.thread_local = model.and_then(thread_local);
        global.unnamed_addr = unnamed_addr.and_then(|code| UNNAMED_ADDRS.decode(code));
        global.partition = partition;
        Ok(())
    }

    pub(super) fn function(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let program_space = self.settle_layout()?.program_space();
        let name = self.leading_name(&mut operands)?;
        let ty = self.next_type(&mut operands)?;
        let ty = if self.module.address_space(ty.0).is_some() { self.pointee(ty.1)? } else { ty };
        let [convention, is_declaration, linkage, attributes, align, section, visibility] = operands.array()?;
        let [gc, unnamed_addr, prologue, storage, comdat, prefix, personality, dso_local, space] =
            std::array::from_fn(|_| operands.optional());
        let mut function = self.function_header(ty, convention as u32, attributes)?;
        function.gc = numbered(&self.globals.collectors, gc, "garbage collector")?.filter(|&it| it != Symbol::EMPTY);
        let partition = self.partition(operands.0).unwrap_or(None);
        let id = self.add_global(name, ty, space.unwrap_or(program_space.into()), GlobalKind::Function(function));
        for (role, value) in [(Role::Prologue, prologue), (Role::Prefix, prefix), (Role::Personality, personality)] {
            self.await_constant(id, role, value);
        }
        let (keeps_storage, global) = (!self.has(Feature::LocalDllStorageUpgrade), &mut self.module[id]);
        set_scope(global, linkage, [Some(visibility), storage, dso_local], keeps_storage);
        global.align = alignment(align)?;
        global.section = numbered(&self.globals.sections, Some(section), "section")?.filter(|&it| it != Symbol::EMPTY);
        global.comdat = numbered(&self.globals.comdats, comdat.map(|id| u64::from(id as u32)), "comdat")?;
        global.unnamed_addr = unnamed_addr.and_then(|code| UNNAMED_ADDRS.decode(code));
        global.partition = partition;
        if is_declaration == 0 {
            self.bodies.expect(id);
            self.body.signatures.insert(id, ty.1);
        }
        Ok(())
    }

    fn function_header(&mut self, ty: (TypeId, Written), convention: u32, attributes: u64) -> Result<Box<Function>> {
        let signature = self.module.signature(ty.0).ok_or_else(|| malformed("a function needs a function type"))?;
        require(u64::from(convention) <= marker::LARGEST_CONVENTION, "the calling convention is out of range")?;
        let (params, calling_conv) = (signature.params.clone(), CallingConv(convention));
        self.cursor.spend(params.len())?;
        let written: Vec<Written> = (1..=params.len()).map(|index| self.types.part(ty.1, index)).collect();
        let mut attributes = self.with_types(self.attributes.list(attributes), &written)?;
        let is_by_value = self.module.has_attribute(self.module.param_attributes(attributes, 0), AttrKind::ByVal);
        if let Some(&frame) = written.first().filter(|_| calling_conv == CallingConv::X86_INTR && !is_by_value) {
            attributes = self.with_pointee(attributes, 0, AttrKind::ByVal, frame)?;
        }
        let arguments = params.iter().map(|&param| self.module.new_argument(crate::Name::Unnamed, param)).collect();
        let function = Function { calling_conv, attributes, arguments, ..Function::default() };
        function.arguments.iter().for_each(|&argument| self.module.set_offset(argument, self.cursor.offset()));
        Ok(Box::new(function))
    }

    pub(super) fn indirect_symbol(&mut self, code: u32, mut operands: Operands<'_>) -> Result<()> {
        let name = self.leading_name(&mut operands)?;
        let ty = self.next_type(&mut operands)?;
        let (ty, space) = if code == module::ALIAS_OLD { self.behind_pointer(ty)? } else { (ty, operands.next()?) };
        let ([target, linkage], visibility) = (operands.array()?, operands.optional());
        let [storage, model, unnamed_addr] = match code {
            module::IFUNC => [Some(0); 3],
            _ => std::array::from_fn(|_| operands.optional()),
        };
        let (dso_local, partition) = (operands.optional(), self.partition(operands.0)?);
        let stand_in = self.module.zero(TypeId::PTR);
        let kind = if code == module::IFUNC { GlobalKind::IFunc(stand_in) } else { GlobalKind::Alias(stand_in) };
        let id = self.add_global(name, ty, space, kind);
        self.globals.awaited.push((id, Role::Value, target as u32));
        let (keeps_storage, global) = (!self.has(Feature::LocalDllStorageUpgrade), &mut self.module[id]);
        set_scope(global, linkage, [visibility, storage, dso_local], keeps_storage);
        global.thread_local = model.and_then(thread_local);
        global.unnamed_addr = unnamed_addr.and_then(|code| UNNAMED_ADDRS.decode(code));
        global.partition = partition;
        Ok(())
    }

    /// Gives globals those of their constants that have been read.
    pub(super) fn resolve_initializers(&mut self) -> Result<()> {
        self.cursor.spend(self.globals.awaited.len())?;
        for (global, role, id) in std::mem::take(&mut self.globals.awaited) {
            match id < self.values.len() {
                true => self.constant(id).and_then(|constant| self.set_constant(global, role, constant))?,
                false => self.globals.awaited.push((global, role, id)),
            }
        }
        Ok(())
    }

    fn set_constant(&mut self, id: GlobalId, role: Role, constant: Operand) -> Result<()> {
        let is_own_type = constant.ty == self.module[id].ty;
        let is_own_space = self.module.address_space(constant.ty) == self.module.address_space(self.module[id].ty);
        assume(self.module.as_inline_asm(constant.value).is_none(), "inline assembly can only be called")?;
        match (&mut self.module[id].kind, role) {
            (GlobalKind::Variable(variable), _) => variable.initializer = Some(constant),
            (GlobalKind::Alias(aliasee), _) if is_own_type => *aliasee = constant,
            (GlobalKind::IFunc(resolver), _) if is_own_space => *resolver = constant,
            (GlobalKind::Function(function), Role::Prologue) => function.prologue = Some(constant),
            (GlobalKind::Function(function), Role::Prefix) => function.prefix = Some(constant),
            (GlobalKind::Function(function), _) => function.personality = Some(constant),
            _ => {
                let name = self.module.display_value(Value::Global(id));
                return Err(malformed(format!("`{name}` stands for a value of another type than its own")));
            }
        }
        Ok(())
    }

    /// No variable, alias or ifunc may still be waiting. A function just goes without.
    pub(super) fn check_initializers(&mut self) -> Result<()> {
        self.resolve_initializers()?;
        let unresolved = self.globals.awaited.iter().find(|waiting| matches!(waiting.1, Role::Value));
        unresolved.map_or(Ok(()), |waiting| Err(undefined("constant", waiting.2.into())))
    }

    /// Puts the globals in the order in which LLVM prints and numbers them.
    pub(super) fn finish_globals(&mut self) {
        let globals = &self.module.globals;
        self.module.top.globals.sort_by_key(|&id| match globals[id].kind {
            GlobalKind::Variable(_) => 0,
            GlobalKind::Alias(_) => 1,
            GlobalKind::IFunc(_) => 2,
            GlobalKind::Function(_) => 3,
        });
        self.number_globals();
    }
}
