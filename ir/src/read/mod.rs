//! The reader: text to a [`Module`]. It checks syntax and resolves names, and leaves types to the verifier.

mod attributes;
mod body;
mod calls;
mod constants;
mod cursor;
mod dialect;
mod foreign;
mod globals;
mod instructions;
mod lexer;
mod messages;
mod metadata;
mod names;
mod node_runs;
mod numbers;
mod order;
mod scope;
mod top_level;
mod types;

use std::cell::Cell;

use rustc_hash::FxHashMap;

use lexer::Lexer;
pub use lexer::tokens;
use scope::Scope;

use crate::error::{ReadError, ReadErrorKind};
use crate::facts::DataLayout;
use crate::{
    Attribute, BlockId, Feature, Field, GlobalId, Module, Name, NodeId, TypeId, Value, Version, Versions, limits,
};

type Result<T> = std::result::Result<T, ReadError>;

pub(crate) fn read_text(text: &[u8], version: Version) -> Result<Module> {
    Reader::new(text, version).module().map_err(|error| foreign::recognize(error, text))
}

struct Reader<'a> {
    lexer: Lexer<'a>,
    module: Module,
    version: Version,
    /// The dialects that have everything read so far.
    readable_by: Cell<Versions>,
    layout: DataLayout,
    depth: u32,
    types: Scope<TypeId>,
    comdats: Scope<()>,
    globals: Scope<GlobalId>,
    nodes: Scope<NodeId>,
    locals: Scope<Value>,
    /// The function whose body is being read.
    function: Option<GlobalId>,
    /// The blocks that `blockaddress` has named in functions that are still to come, with where it did so.
    awaited_blocks: FxHashMap<GlobalId, FxHashMap<Name, (BlockId, u32)>>,
    /// The named blocks of finished functions, gathered when `blockaddress` first needs them.
    finished_blocks: FxHashMap<GlobalId, FxHashMap<Name, BlockId>>,
    named_metadata: FxHashMap<crate::Symbol, usize>,
    groups: attributes::Groups,
    /// The symbol `dbg`, which most instructions have attached.
    dbg: Option<crate::Symbol>,
    /// Whether the comma before an instruction's attachments has been taken already.
    comma_taken: bool,
    /// Stacks that hold the lists being read, so that none needs an allocation of its own.
    field_stack: Vec<Field>,
    attribute_stack: Vec<Attribute>,
    type_stack: Vec<TypeId>,
    inst_stack: Vec<crate::InstId>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a [u8], version: Version) -> Reader<'a> {
        let mut module = Module::new(version);
        module.typed_pointers |= version.has(Feature::TypedPointers) && dialect::starts_with_typed_pointer(text);
        Reader {
            lexer: Lexer::new(text, 0, version.has(Feature::BlockComments)),
            module,
            version,
            readable_by: Cell::new(Versions::ALL),
            layout: DataLayout::default(),
            depth: 0,
            types: Scope::new(),
            comdats: Scope::new(),
            globals: Scope::new(),
            nodes: Scope::new(),
            locals: Scope::new(),
            function: None,
            awaited_blocks: FxHashMap::default(),
            finished_blocks: FxHashMap::default(),
            named_metadata: FxHashMap::default(),
            groups: attributes::Groups::default(),
            dbg: None,
            comma_taken: false,
            field_stack: Vec::with_capacity(32),
            attribute_stack: Vec::with_capacity(16),
            type_stack: Vec::with_capacity(32),
            inst_stack: Vec::with_capacity(32),
        }
    }

    fn module(mut self) -> Result<Module> {
        self.plain_text()?;
        self.reserve();
        self.entities()?;
        self.all_names_defined()?;
        self.resolve_groups();
        self.module.top.first_global = self.module.top.globals.first().copied();
        Ok(self.module)
    }

    /// Makes room for what a text of this size usually holds, so that the stores seldom move.
    fn reserve(&mut self) {
        let (module, bytes) = (&mut self.module, self.lexer.source.len().min(1 << 20));
        module.operands.items.reserve(bytes / 32);
        module.insts.reserve(bytes / 64);
        module.blocks.reserve(bytes / 128);
        module.globals.reserve(bytes / 128);
        module.top.globals.reserve(bytes / 128);
        module.arguments.reserve(bytes / 128);
        module.calls.reserve(bytes / 128);
        module.nodes.reserve(bytes / 128);
        module.fields.items.reserve(bytes / 32);
    }

    fn plain_text(&self) -> Result<()> {
        let problem = match self.lexer.source {
            text if text.len() > limits::TEXT_BYTES => {
                let message = format!("the text is larger than the limit of {} bytes", limits::TEXT_BYTES);
                return Err(self.error_at(0, ReadErrorKind::Limit, message));
            }
            [0xef, 0xbb, 0xbf, ..] => "LLVM refuses a byte-order mark; save the file as UTF-8 without one",
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => UTF_16,
            _ => return Ok(()),
        };
        Err(self.error_at(0, ReadErrorKind::Encoding, problem))
    }
}

const UTF_16: &str = "LLVM cannot read UTF-16; save the file as UTF-8 without a byte-order mark";
