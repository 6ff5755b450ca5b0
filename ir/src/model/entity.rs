//! The parts of a module that a report can point at.

use super::{ArgumentId, BlockId, GlobalId, InstId, NodeId, StructId, Symbol};

/// A part of a module that has a place of its own in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entity {
    /// The module as a whole.
    #[default]
    Module,
    /// The definition of a named struct.
    Struct(StructId),
    /// A variable, function, alias or ifunc.
    Global(GlobalId),
    /// A parameter of a function.
    Argument(ArgumentId),
    /// A basic block.
    Block(BlockId),
    /// An instruction or a debug record.
    Inst(InstId),
    /// A metadata node.
    Node(NodeId),
    /// The named metadata with this name.
    NamedMetadata(Symbol),
    /// A piece of text that defines nothing, such as a `uselistorder` line, by its byte offset.
    Text(u32),
}

macro_rules! entities {
    ($($variant:ident: $id:ty,)*) => {$(
        impl From<$id> for Entity {
            #[inline]
            fn from(id: $id) -> Entity {
                Entity::$variant(id)
            }
        }
    )*};
}

entities! {
    Struct: StructId,
    Global: GlobalId,
    Argument: ArgumentId,
    Block: BlockId,
    Inst: InstId,
    Node: NodeId,
}
