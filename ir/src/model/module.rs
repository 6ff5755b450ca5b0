//! The module: every store, and how each is indexed.

use std::ops::{Index, IndexMut};

use super::call::Call;
use super::origin::Origins;
use super::*;
use crate::facts::{DataLayout, DataLayoutError, Triple};
use crate::store::{Arena, Interner, List, Pool, SliceInterner};
use crate::{Feature, Version};

/// A module of LLVM IR, valid or not.
///
/// Index it by an id to read what the id stands for. Globals, arguments, blocks, instructions, nodes and named
/// structs can be changed in the same way. Types, constants, symbols, attribute sets and lists are immutable:
/// make a new one and put it in the old one's place. An entity is part of the module as long as it can be reached
/// from [`Module::top`].
#[derive(Clone, Debug)]
pub struct Module {
    /// What stands at the top level.
    pub top: TopLevel,
    version: Version,
    pub(crate) origins: Origins,
    pub(crate) typed_pointers: bool,
    /// What is left of [`crate::limits::SPARE_LANES`].
    pub(crate) spare_lanes: u32,
    pub(crate) symbols: SliceInterner<Symbol, u8>,
    pub(crate) types: Interner<TypeId, Type>,
    pub(crate) constants: Interner<ConstantId, Constant>,
    pub(crate) attribute_sets: SliceInterner<AttrSet, Attribute>,
    /// For each attribute set, a bit for each kind in it.
    pub(crate) attribute_kinds: Vec<u128>,
    pub(crate) structs: Arena<StructId, StructDef>,
    pub(crate) globals: Arena<GlobalId, Global>,
    pub(crate) arguments: Arena<ArgumentId, Argument>,
    pub(crate) blocks: Arena<BlockId, Block>,
    pub(crate) insts: Arena<InstId, Inst>,
    pub(crate) nodes: Arena<NodeId, Node>,
    pub(crate) calls: Vec<Call>,
    pub(crate) metadata_values: Vec<Metadata>,
    pub(crate) operands: Pool<Operand>,
    pub(crate) fields: Pool<Field>,
    pub(crate) attachments: Pool<Attachment>,
    pub(crate) param_attributes: Pool<AttrSet>,
    pub(crate) indices: Pool<u32>,
    pub(crate) bundles: Pool<(Symbol, u32)>,
}

/// The top-level entities of a module, each kind in the order written.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TopLevel {
    /// `source_filename = "..."`
    pub source_filename: Option<Symbol>,
    /// `target triple = "..."`
    pub triple: Option<Symbol>,
    /// `target datalayout = "..."`
    pub data_layout: Option<Symbol>,
    /// `module asm "..."`
    pub assembly: Vec<Symbol>,
    /// `%name = type ...`
    pub structs: Vec<StructId>,
    /// `$name = comdat ...`
    pub comdats: Vec<Comdat>,
    /// Variables, functions, aliases and ifuncs.
    pub globals: Vec<GlobalId>,
    /// `!name = !{...}`
    pub named_metadata: Vec<NamedMetadata>,
    /// The nodes that have a line of their own even if nothing refers to them.
    pub nodes: Vec<NodeId>,
    /// `uselistorder` and `uselistorder_bb`
    pub use_list_orders: Vec<UseListOrder>,
    /// `^0 = ...`, each as its whole text. `opt` reads no more of them than their parentheses.
    #[doc(hidden)]
    pub summaries: Vec<Symbol>,
    /// Types that were written but are part of nothing, each with where it was: `T` in `%alias = type T`, or in
    /// `T*` where pointers are opaque.
    #[doc(hidden)]
    pub dropped_types: Vec<(TypeId, Entity)>,
    /// The parameters of definitions that are written `%""`.
    #[doc(hidden)]
    pub blank_parameters: Vec<crate::ArgumentId>,
    /// The first global of the text, which may be at offset 0 as those that an edit makes are.
    pub(crate) first_global: Option<GlobalId>,
}

/// How many ids of each kind a module has handed out: the lengths for side tables.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Counts {
    /// Of [`StructId`].
    pub structs: usize,
    /// Of [`GlobalId`].
    pub globals: usize,
    /// Of [`ArgumentId`].
    pub arguments: usize,
    /// Of [`BlockId`].
    pub blocks: usize,
    /// Of [`InstId`].
    pub insts: usize,
    /// Of [`NodeId`].
    pub nodes: usize,
}

impl Module {
    /// An empty module in a dialect.
    pub fn new(version: Version) -> Module {
        let mut types = Interner::default();
        for ty in super::types::common_types() {
            types.intern(ty);
        }
        Module {
            top: TopLevel::default(),
            version,
            origins: Origins::default(),
            typed_pointers: !version.has(Feature::OpaquePointers),
            spare_lanes: crate::limits::SPARE_LANES,
            symbols: SliceInterner::default(),
            types,
            constants: Interner::default(),
            attribute_sets: SliceInterner::default(),
            attribute_kinds: vec![0],
            structs: Arena::default(),
            globals: Arena::default(),
            arguments: Arena::default(),
            blocks: Arena::default(),
            insts: Arena::default(),
            nodes: Arena::default(),
            calls: Vec::new(),
            metadata_values: Vec::new(),
            operands: Pool::default(),
            fields: Pool::default(),
            attachments: Pool::default(),
            param_attributes: Pool::default(),
            indices: Pool::default(),
            bundles: Pool::default(),
        }
    }

    /// Its dialect.
    #[inline]
    pub fn version(&self) -> Version {
        self.version
    }

    /// Whether its dialect has a feature.
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        self.version.has(feature)
    }

    /// Whether its pointer types name their pointee, as in `i8*`. In a dialect that has both kinds of pointer, they do
    /// if the first one in its text did.
    #[inline]
    pub fn has_typed_pointers(&self) -> bool {
        self.typed_pointers
    }

    /// The data layout in force: the one written, or else the one that the triple implies, or else the default.
    #[doc(hidden)]
    pub fn layout(&self) -> Result<DataLayout, DataLayoutError> {
        let written = self.top.data_layout.map(|layout| &self[layout]).filter(|layout| !layout.is_empty());
        let layout = written.or_else(|| Some(self.triple().inferred_layout(self.version)?.as_bytes()));
        DataLayout::parse(layout.unwrap_or_default(), self.version)
    }

    /// The target.
    #[doc(hidden)]
    pub fn triple(&self) -> Triple<'_> {
        Triple::parse(&self[self.top.triple.unwrap_or(Symbol::EMPTY)])
    }

    /// The lengths for side tables.
    #[doc(hidden)]
    pub fn counts(&self) -> Counts {
        Counts {
            structs: self.structs.len(),
            globals: self.globals.len(),
            arguments: self.arguments.len(),
            blocks: self.blocks.len(),
            insts: self.insts.len(),
            nodes: self.nodes.len(),
        }
    }

    /// The symbol for some bytes.
    #[inline]
    pub fn symbol(&mut self, bytes: impl AsRef<[u8]>) -> Symbol {
        self.symbols.intern(bytes.as_ref())
    }

    /// The symbol for some bytes, if the module has one.
    pub fn find_symbol(&self, bytes: impl AsRef<[u8]>) -> Option<Symbol> {
        self.symbols.find(bytes.as_ref())
    }

    /// A name for a value or a type. Keeping names apart is up to the caller.
    pub fn name(&mut self, text: impl AsRef<[u8]>) -> Name {
        Name::Text(self.symbol(text))
    }

    /// A list of `items`.
    #[inline]
    pub fn list<T: Pooled>(&mut self, items: &[T]) -> List<T> {
        T::add(self, items)
    }

    /// A changed copy of `list`.
    pub fn edit_list<T: Pooled>(&mut self, list: List<T>, edit: impl FnOnce(&mut Vec<T>)) -> List<T> {
        let mut items = self[list].to_vec();
        edit(&mut items);
        self.list(&items)
    }
}

/// What a [`List`] can hold.
pub trait Pooled: sealed::Pooled {}

mod sealed {
    use super::{List, Module};

    pub trait Pooled: Copy {
        fn items(module: &Module) -> &[Self];
        fn add(module: &mut Module, items: &[Self]) -> List<Self>;
    }
}

impl<T: Pooled> Index<List<T>> for Module {
    type Output = [T];

    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        &T::items(self)[list.range()]
    }
}

macro_rules! pools {
    ($($store:ident: $item:ty,)*) => {$(
        impl Pooled for $item {}

        impl sealed::Pooled for $item {
            #[inline]
            fn items(module: &Module) -> &[$item] {
                &module.$store.items
            }

            #[inline]
            fn add(module: &mut Module, items: &[$item]) -> List<$item> {
                module.$store.add(items)
            }
        }
    )*};
}

pools! {
    operands: Operand,
    fields: Field,
    attachments: Attachment,
    param_attributes: AttrSet,
    indices: u32,
}

macro_rules! lookups {
    ($($id:ty => $output:ty: |$module:ident, $key:ident| $lookup:expr,)*) => {$(
        impl Index<$id> for Module {
            type Output = $output;

            #[inline]
            fn index(&self, $key: $id) -> &$output {
                let $module = self;
                $lookup
            }
        }
    )*};
}

lookups! {
    Symbol => [u8]: |module, id| module.symbols.get(id),
    TypeId => Type: |module, id| module.types.get(id),
    ConstantId => Constant: |module, id| module.constants.get(id),
    AttrSet => [Attribute]: |module, id| module.attribute_sets.get(id),
    MetadataId => Metadata: |module, id| &module.metadata_values[id.index()],
}

macro_rules! arenas {
    ($($store:ident: $id:ty => $entity:ty,)*) => {$(
        lookups! { $id => $entity: |module, id| &module.$store[id], }

        impl IndexMut<$id> for Module {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $entity {
                &mut self.$store[id]
            }
        }
    )*};
}

arenas! {
    structs: StructId => StructDef,
    globals: GlobalId => Global,
    arguments: ArgumentId => Argument,
    blocks: BlockId => Block,
    insts: InstId => Inst,
    nodes: NodeId => Node,
}
