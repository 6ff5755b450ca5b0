//! What rules remember, so that something which many entities share is looked at once.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use llvet_ir::{AttrSet, BlockId, GlobalId, Integer, Key, NodeId, Opcode, Symbol, TypeId, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// What one thread has worked out so far, and need not work out again.
#[derive(Default)]
pub(crate) struct Memo {
    pub(crate) cleared: RefCell<FxHashSet<Subject>>,
    /// The ends of the long chains of nodes that have been followed.
    pub(crate) chain_ends: RefCell<FxHashMap<(Key, NodeId), Option<NodeId>>>,
    /// The same for long chains of casts.
    pub(crate) stripped: RefCell<FxHashMap<(Through, Value), Value>>,
    pub(crate) tbaa_types: RefCell<TbaaTypes>,
    pub(crate) globals_by_name: OnceCell<FxHashMap<Vec<u8>, GlobalId>>,
}

/// Something that many entities share, and that need not be checked again once it has passed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    ValueAttributes(AttrSet, TypeId),
    FunctionAttributes(AttrSet, TypeId),
    Intrinsic(GlobalId),
    Aliasee(GlobalId),
    ExternalAliasee(GlobalId),
    /// A constant that leads to no alias of an alias.
    FreeOfChains(Value),
    AccessTag(NodeId),
    /// A TBAA type from whose start an offset of this width leads to a root.
    WayToRoot(NodeId, u32),
    ScopeList(NodeId),
    /// A large node, as metadata of some kind.
    Attached(Symbol, NodeId, Holder),
    /// An edge that is the only way into the block that it leads to.
    OnlyWayIn(BlockId, BlockId),
}

/// All that the check of an attachment can tell about its instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Holder {
    pub(crate) opcode: Opcode,
    pub(crate) result: TypeId,
    pub(crate) first_operand: Option<TypeId>,
    pub(crate) successors: usize,
    pub(crate) touches_memory: bool,
}

/// What to look through, besides casts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Through {
    ZeroOffsets,
    ZeroOffsetsAndAliases,
    InBoundsOffsets,
}

/// The TBAA types that have been read: by node, and whether it was in the new format.
type TbaaTypes = FxHashMap<(NodeId, bool), Option<Rc<TypeNode>>>;

/// What a path needs to know of a TBAA type other than a root.
pub(crate) struct TypeNode {
    pub(crate) is_scalar: bool,
    /// Nothing if the type is malformed.
    pub(crate) fields: Option<Vec<(NodeId, Offset)>>,
    /// Where a path goes on from a type that has no fields, and how many bytes that skips.
    pub(crate) parent: Option<(NodeId, Offset)>,
}

/// An offset, and the width of its type.
#[derive(Clone)]
pub(crate) struct Offset {
    /// Unsigned.
    pub(crate) bytes: Integer,
    pub(crate) bits: u32,
}
