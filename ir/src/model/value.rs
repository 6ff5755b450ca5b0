//! Values, their uses and their names.

use super::ids::{ArgumentId, Symbol};
use super::{BlockId, Constant, ConstantId, ConstantKind, GlobalId, InstId, Metadata, MetadataId, Module, TypeId};

impl Symbol {
    /// The empty string.
    pub const EMPTY: Symbol = Symbol(0);
}

/// What follows the `%` or `@` of a value or a type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Name {
    /// Nothing was written. The printer gives it a number if it needs one.
    #[default]
    Unnamed,
    /// The number that it had in the text. The printer counts afresh.
    Number(u32),
    /// A name.
    Text(Symbol),
}

/// A parameter of a function. Its attributes are in the function's [`AttributeList`](super::AttributeList).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Argument {
    /// Its name.
    pub name: Name,
    /// Its type.
    pub ty: TypeId,
}

/// Anything that can be an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A parameter of the enclosing function.
    Argument(ArgumentId),
    /// A block of the enclosing function.
    Block(BlockId),
    /// The result of an instruction.
    Inst(InstId),
    /// The address of a global.
    Global(GlobalId),
    /// Any other constant, or inline assembly.
    Constant(ConstantId),
    /// Metadata passed to a call or a debug record.
    Metadata(MetadataId),
}

impl Value {
    /// The instruction whose result this is.
    pub fn as_inst(self) -> Option<InstId> {
        if let Value::Inst(id) = self { Some(id) } else { None }
    }

    /// The block that this names.
    pub fn as_block(self) -> Option<BlockId> {
        if let Value::Block(id) = self { Some(id) } else { None }
    }

    /// The global whose address this is.
    pub fn as_global(self) -> Option<GlobalId> {
        if let Value::Global(id) = self { Some(id) } else { None }
    }

    /// Whether it is an argument, a block or an instruction.
    pub fn is_local(self) -> bool {
        matches!(self, Value::Argument(_) | Value::Block(_) | Value::Inst(_))
    }
}

/// A use of a value, with the type written at the use. In a valid module, that is the value's own type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operand {
    /// The type that the use states or implies.
    pub ty: TypeId,
    /// The value used.
    pub value: Value,
}

impl From<BlockId> for Operand {
    fn from(block: BlockId) -> Operand {
        Operand { ty: TypeId::LABEL, value: Value::Block(block) }
    }
}

impl Module {
    /// The type that a value's definition gives it.
    #[inline]
    pub fn type_of(&self, value: Value) -> TypeId {
        match value {
            Value::Argument(id) => self[id].ty,
            Value::Block(_) => TypeId::LABEL,
            Value::Inst(id) => self[id].ty,
            Value::Global(id) => self[id].ty,
            Value::Constant(id) => self[id].ty,
            Value::Metadata(_) => TypeId::METADATA,
        }
    }

    /// A use of `value` at its own type.
    pub fn operand(&self, value: Value) -> Operand {
        Operand { ty: self.type_of(value), value }
    }

    /// The name of a value. Constants and metadata have none.
    pub fn name_of(&self, value: Value) -> Name {
        match value {
            Value::Argument(id) => self[id].name,
            Value::Block(id) => self[id].name,
            Value::Inst(id) => self[id].name,
            Value::Global(id) => self[id].name,
            Value::Constant(_) | Value::Metadata(_) => Name::Unnamed,
        }
    }

    /// The constant that `value` is, unless it is a global's address.
    #[inline]
    pub fn as_constant(&self, value: Value) -> Option<&Constant> {
        if let Value::Constant(id) = value { Some(&self[id]) } else { None }
    }

    /// The metadata that `value` wraps.
    #[inline]
    pub fn as_metadata(&self, value: Value) -> Option<Metadata> {
        if let Value::Metadata(id) = value { Some(self[id]) } else { None }
    }

    /// Whether `value` is a constant. The address of a global is one; inline assembly is not.
    pub fn is_constant(&self, value: Value) -> bool {
        match value {
            Value::Global(_) => true,
            Value::Constant(id) => !matches!(self[id].kind, ConstantKind::InlineAsm(_)),
            _ => false,
        }
    }

    /// Whether `value` is a struct, array or vector written element by element.
    pub fn is_aggregate_constant(&self, value: Value) -> bool {
        self.as_constant(value).is_some_and(|constant| matches!(constant.kind, ConstantKind::Aggregate(..)))
    }

    /// Whether `value` is `undef` or `poison`.
    pub fn is_undef(&self, value: Value) -> bool {
        self.as_constant(value).is_some_and(|c| matches!(c.kind, ConstantKind::Undef | ConstantKind::Poison))
    }

    /// Whether `value` is `poison`.
    pub fn is_poison(&self, value: Value) -> bool {
        self.as_constant(value).is_some_and(|constant| constant.kind == ConstantKind::Poison)
    }
}
