//! The ids by which the parts of a module refer to each other.

use crate::store::ids;

ids! {
    /// An interned set of attributes. Read it with `module[set]`, and make one with [`super::Module::attribute_set`].
    AttrSet;
    /// What a call site holds besides its operands.
    CallId;
    /// An interned constant. Read it with `module[id]`, and make one with [`super::Module::constant`].
    ConstantId;
    /// A variable, function, alias or ifunc.
    GlobalId;
    /// An instruction or a debug record.
    InstId;
    /// A basic block.
    BlockId;
    /// A metadata node.
    NodeId;
    /// Metadata that is used as a value.
    MetadataId;
    /// An interned type. Read it with `module[ty]`, and make one with [`super::Module::intern_type`].
    TypeId;
    /// The definition of a named struct.
    StructId;
    /// An interned byte string. Read it with `module[symbol]`.
    Symbol;
    /// A parameter of a function.
    ArgumentId;
}
