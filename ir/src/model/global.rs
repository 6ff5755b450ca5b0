//! Globals: variables, functions, aliases and ifuncs.

use super::ids::GlobalId;
use super::{Align, Argument, ArgumentId, Attachment, AttrSet, AttributeList, Block, BlockId, InstId, Module};
use super::{Name, Operand, Symbol, TypeId, UseListOrder, keywords};
use crate::facts::CallingConv;
use crate::store::List;

keywords! {
    /// How a global is linked.
    #[derive(Default)]
    pub enum Linkage {
        #[default]
        External = "external",
        ExternWeak = "extern_weak",
        Private = "private",
        Internal = "internal",
        AvailableExternally = "available_externally",
        LinkOnce = "linkonce",
        LinkOnceOdr = "linkonce_odr",
        Weak = "weak",
        WeakOdr = "weak_odr",
        Common = "common",
        Appending = "appending",
    }
}

impl Linkage {
    /// Whether it hides the global from other modules.
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Private | Linkage::Internal)
    }

    /// Whether a variable written with it takes no initializer.
    pub fn is_external(self) -> bool {
        matches!(self, Linkage::External | Linkage::ExternWeak)
    }
}

keywords! {
    /// Who can see a global.
    #[derive(Default)]
    pub enum Visibility {
        #[default]
        Default = "default",
        Hidden = "hidden",
        Protected = "protected",
    }
}

keywords! {
    /// Which way a global crosses the boundary of a DLL.
    pub enum DllStorage {
        Import = "dllimport",
        Export = "dllexport",
    }
}

keywords! {
    /// The model of a thread-local global. `GeneralDynamic` is written as a bare `thread_local`.
    pub enum ThreadLocal {
        GeneralDynamic = "generaldynamic",
        LocalDynamic = "localdynamic",
        InitialExec = "initialexec",
        LocalExec = "localexec",
    }
}

keywords! {
    /// Where the address of a global is insignificant.
    pub enum UnnamedAddr {
        Local = "local_unnamed_addr",
        Global = "unnamed_addr",
    }
}

keywords! {
    /// The argument of `code_model`, which is written in quotes.
    pub enum CodeModel {
        Tiny = "tiny",
        Small = "small",
        Kernel = "kernel",
        Medium = "medium",
        Large = "large",
    }
}

keywords! {
    /// How the linker chooses among comdats of one name.
    pub enum Selection {
        Any = "any",
        ExactMatch = "exactmatch",
        Largest = "largest",
        NoDeduplicate = "nodeduplicate",
        SameSize = "samesize",
    }
}

bitflags::bitflags! {
    /// The sanitizer keywords of a variable. The reader takes their names for their spellings.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Sanitizers: u8 {
        /// `no_sanitize_address`
        const NO_SANITIZE_ADDRESS = 1;
        /// `no_sanitize_hwaddress`
        const NO_SANITIZE_HWADDRESS = 1 << 1;
        /// `sanitize_memtag`
        const SANITIZE_MEMTAG = 1 << 2;
        /// `sanitize_address_dyninit`
        const SANITIZE_ADDRESS_DYNINIT = 1 << 3;
    }
}

/// `$name = comdat selection`
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Comdat {
    /// Its name.
    pub name: Symbol,
    /// Its selection kind.
    pub selection: Selection,
}

impl Comdat {
    /// `$name = comdat selection`
    pub fn new(name: Symbol, selection: Selection) -> Comdat {
        Comdat { name, selection }
    }
}

/// A variable, function, alias or ifunc.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Global {
    /// Its name.
    pub name: Name,
    /// The type of its address, which gives its address space.
    pub ty: TypeId,
    /// The type of what it holds: for a function, the function type.
    pub value_type: TypeId,
    /// Its linkage.
    pub linkage: Linkage,
    /// Whether `dso_local` is written.
    pub dso_local: bool,
    /// Its visibility.
    pub visibility: Visibility,
    /// `dllimport` or `dllexport`
    pub dll_storage: Option<DllStorage>,
    /// `thread_local`. A function cannot be written with it.
    pub thread_local: Option<ThreadLocal>,
    /// `unnamed_addr` or `local_unnamed_addr`
    pub unnamed_addr: Option<UnnamedAddr>,
    /// `section "name"`, on a variable or a function.
    pub section: Option<Symbol>,
    /// `partition "name"`
    pub partition: Option<Symbol>,
    /// `comdat($name)`, on a variable or a function.
    pub comdat: Option<Symbol>,
    /// `align N`, on a variable or a function.
    pub align: Option<Align>,
    /// `!kind !node`, on anything but an alias.
    pub attachments: List<Attachment>,
    /// What kind of global it is.
    pub kind: GlobalKind,
}

/// What kind of global something is, with what only that kind has.
#[derive(Clone, Debug)]
pub enum GlobalKind {
    /// `global` or `constant`
    Variable(Variable),
    /// `define` or `declare`
    Function(Box<Function>),
    /// `alias`, with its aliasee.
    Alias(Operand),
    /// `ifunc`, with its resolver.
    IFunc(Operand),
}

/// What only a variable has.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Variable {
    /// Whether it is written `constant` and not `global`.
    pub is_constant: bool,
    /// `externally_initialized`
    pub externally_initialized: bool,
    /// Its initial value. A declaration has none.
    pub initializer: Option<Operand>,
    /// `code_model "name"`
    pub code_model: Option<CodeModel>,
    /// `no_sanitize_address` and its kin.
    pub sanitizers: Sanitizers,
    /// The attributes at the end of its line.
    pub attributes: AttrSet,
}

/// What only a function has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Function {
    /// Its calling convention.
    pub calling_conv: CallingConv,
    /// Its attributes.
    pub attributes: AttributeList,
    /// Its parameters.
    pub arguments: Vec<ArgumentId>,
    /// `gc "name"`
    pub gc: Option<Symbol>,
    /// `prefix T v`
    pub prefix: Option<Operand>,
    /// `prologue T v`
    pub prologue: Option<Operand>,
    /// `personality T v`
    pub personality: Option<Operand>,
    /// Its blocks, the entry block first. A function with none is a declaration.
    pub blocks: Vec<BlockId>,
    /// The `uselistorder` lines after its blocks.
    pub use_list_orders: Vec<UseListOrder>,
}

impl Default for Function {
    fn default() -> Function {
        Function {
            calling_conv: CallingConv::C,
            attributes: AttributeList::default(),
            arguments: Vec::new(),
            gc: None,
            prefix: None,
            prologue: None,
            personality: None,
            blocks: Vec::new(),
            use_list_orders: Vec::new(),
        }
    }
}

impl Global {
    /// An external one, with nothing else said of it.
    pub fn new(name: Name, ty: TypeId, value_type: TypeId, kind: GlobalKind) -> Global {
        Global {
            name,
            ty,
            value_type,
            linkage: Linkage::External,
            dso_local: false,
            visibility: Visibility::Default,
            dll_storage: None,
            thread_local: None,
            unnamed_addr: None,
            section: None,
            partition: None,
            comdat: None,
            align: None,
            attachments: List::EMPTY,
            kind,
        }
    }

    /// The function that it is.
    #[inline]
    pub fn as_function(&self) -> Option<&Function> {
        if let GlobalKind::Function(function) = &self.kind { Some(function) } else { None }
    }

    /// The function that it is, to change it.
    pub fn as_function_mut(&mut self) -> Option<&mut Function> {
        if let GlobalKind::Function(function) = &mut self.kind { Some(function) } else { None }
    }

    /// The variable that it is.
    pub fn as_variable(&self) -> Option<&Variable> {
        if let GlobalKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    /// The variable that it is, to change it.
    pub fn as_variable_mut(&mut self) -> Option<&mut Variable> {
        if let GlobalKind::Variable(variable) = &mut self.kind { Some(variable) } else { None }
    }

    /// Whether it is a function with no body, or a variable with no initializer.
    pub fn is_declaration(&self) -> bool {
        match &self.kind {
            GlobalKind::Variable(variable) => variable.initializer.is_none(),
            GlobalKind::Function(function) => function.blocks.is_empty(),
            GlobalKind::Alias(_) | GlobalKind::IFunc(_) => false,
        }
    }

    /// The constants written in its header: an initializer, an aliasee, a personality and so on.
    pub fn operands(&self) -> impl Iterator<Item = Operand> + use<> {
        let slots = match &self.kind {
            GlobalKind::Variable(variable) => [variable.initializer, None, None],
            GlobalKind::Function(function) => [function.prefix, function.prologue, function.personality],
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => [Some(*target), None, None],
        };
        slots.into_iter().flatten()
    }

    /// The constants written in its header, to change them.
    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Operand> {
        let slots = match &mut self.kind {
            GlobalKind::Variable(variable) => [variable.initializer.as_mut(), None, None],
            GlobalKind::Function(function) => {
                [function.prefix.as_mut(), function.prologue.as_mut(), function.personality.as_mut()]
            }
            GlobalKind::Alias(target) | GlobalKind::IFunc(target) => [Some(target), None, None],
        };
        slots.into_iter().flatten()
    }
}

impl Module {
    /// Adds an external global at the end of the module.
    pub fn add_global(&mut self, name: Name, value_type: TypeId, address_space: u32, kind: GlobalKind) -> GlobalId {
        let ty = self.pointer_type(value_type, address_space);
        let id = self.globals.push(Global::new(name, ty, value_type, kind));
        self.top.globals.push(id);
        id
    }

    /// Declares a function of type `function_type`, with unnamed parameters.
    pub fn add_function(&mut self, name: Name, function_type: TypeId, address_space: u32) -> GlobalId {
        let params = self.signature(function_type).map(|signature| signature.params.clone()).unwrap_or_default();
        let arguments = params.iter().map(|&ty| self.new_argument(Name::Unnamed, ty)).collect();
        let function = Box::new(Function { arguments, ..Function::default() });
        self.add_global(name, function_type, address_space, GlobalKind::Function(function))
    }

    /// Makes a parameter that is in no function yet.
    pub fn new_argument(&mut self, name: Name, ty: TypeId) -> ArgumentId {
        self.arguments.push(Argument { name, ty })
    }

    /// Makes an empty block that is in no function yet.
    pub fn new_block(&mut self, name: Name) -> BlockId {
        self.blocks.push(Block { name, ..Block::default() })
    }

    /// Adds an empty block at the end of a function.
    ///
    /// # Panics
    /// If `function` is another kind of global.
    pub fn add_block(&mut self, function: GlobalId, name: Name) -> BlockId {
        let block = self.new_block(name);
        self[function].as_function_mut().expect("only a function has blocks").blocks.push(block);
        block
    }

    /// The functions, in order.
    pub fn functions(&self) -> impl Iterator<Item = (GlobalId, &Function)> {
        self.top.globals.iter().filter_map(|&id| Some((id, self[id].as_function()?)))
    }

    /// The blocks of a function. Other globals have none.
    pub fn blocks_of(&self, global: GlobalId) -> &[BlockId] {
        self[global].as_function().map_or(&[], |function| &function.blocks)
    }

    /// The instructions and debug records of a function, in order.
    pub fn insts_of(&self, global: GlobalId) -> impl Iterator<Item = InstId> {
        self.blocks_of(global).iter().flat_map(|&block| self[block].insts.iter().copied())
    }

    /// The name of a global, or nothing if it is numbered.
    #[inline]
    pub fn global_name(&self, global: GlobalId) -> &[u8] {
        if let Name::Text(symbol) = self[global].name { &self[symbol] } else { &[] }
    }

    /// The global with this name, found by a linear search.
    pub fn find_global(&self, name: &[u8]) -> Option<GlobalId> {
        let name = Name::Text(self.find_symbol(name)?);
        self.top.globals.iter().copied().find(|&id| self[id].name == name)
    }

    /// The instructions of every function, in order.
    pub fn insts(&self) -> impl Iterator<Item = InstId> {
        self.top.globals.iter().flat_map(|&function| self.insts_of(function))
    }

    /// Whether the name of a global starts with `llvm.`, as those of intrinsics do.
    #[inline]
    #[doc(hidden)]
    pub fn has_reserved_name(&self, global: GlobalId) -> bool {
        self.global_name(global).starts_with(b"llvm.")
    }
}
