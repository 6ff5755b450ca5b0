//! Metadata. A tuple and a debug-info node are both a list of fields, so that an edit can be made to either.

use super::ids::{MetadataId, NodeId};
use super::{Constant, ConstantId, ConstantKind, Integer, Key, Module, NodeKind, Operand, Symbol, TypeId, Value};
use crate::facts::Vocabulary;
use crate::store::{Id, List};

/// Anything that can stand where metadata is expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metadata {
    /// `null`, or a field that is not written.
    Null,
    /// `!0`, `!{...}` or `!DIFile(...)`
    Node(NodeId),
    /// `!"text"`, or in a field of class [`FieldClass::String`](super::FieldClass::String), `"text"`.
    String(Symbol),
    /// `T v`
    Value(Operand),
}

impl Metadata {
    /// The node that it is.
    #[inline]
    pub fn as_node(self) -> Option<NodeId> {
        if let Metadata::Node(id) = self { Some(id) } else { None }
    }

    /// The string that it is.
    pub fn as_string(self) -> Option<Symbol> {
        if let Metadata::String(symbol) = self { Some(symbol) } else { None }
    }

    /// The value that it wraps.
    pub fn as_value(self) -> Option<Operand> {
        if let Metadata::Value(operand) = self { Some(operand) } else { None }
    }

    /// Whether it is `null`.
    #[inline]
    pub fn is_null(self) -> bool {
        matches!(self, Metadata::Null)
    }
}

/// What a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FieldValue {
    /// Metadata, or a string.
    Metadata(Metadata),
    /// A number from zero up.
    Unsigned(u64),
    /// A number below zero.
    Negative(i64),
    /// A number too large for either, as an integer constant whose type means nothing. Or one that is padded in
    /// hexadecimal, such as `u0x00` or `s0xF`, with a type as wide as that: LLVM tells nodes apart by it.
    Wide(ConstantId),
    /// `true` or `false`
    Bool(bool),
    /// A number written by its name, such as `DW_TAG_member`, or flags joined by `|`.
    Word(Vocabulary, u64),
}

/// One field of a debug-info node, or one element of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    /// Its label. [`Key::Element`] stands for none, and each of a `GenericDINode`'s `operands` is a field.
    pub key: Key,
    /// What it holds.
    pub value: FieldValue,
}

impl Field {
    /// The metadata that it holds, or `Null`.
    #[inline]
    pub fn metadata(&self) -> Metadata {
        if let FieldValue::Metadata(metadata) = self.value { metadata } else { Metadata::Null }
    }

    /// The unsigned number that it holds, however it is written.
    #[inline]
    pub fn number(&self) -> Option<u64> {
        match self.value {
            FieldValue::Unsigned(number) | FieldValue::Word(_, number) => Some(number),
            FieldValue::Bool(flag) => Some(flag.into()),
            _ => None,
        }
    }
}

impl From<Metadata> for Field {
    /// An element of a tuple.
    fn from(metadata: Metadata) -> Field {
        Field { key: Key::Element, value: FieldValue::Metadata(metadata) }
    }
}

/// A tuple or a debug-info node. Two equal nodes stay apart here, and only the verifier merges them as LLVM does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Node {
    /// What kind of node it is.
    pub kind: NodeKind,
    /// Whether it is written `distinct`.
    pub distinct: bool,
    /// The number that it had in the text, unless it was written in place. The printer counts afresh.
    pub number: Option<u32>,
    /// The fields that are written, in order.
    pub fields: List<Field>,
}

/// `!kind !node`, on an instruction or a global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attachment {
    /// The name of the kind, without `!`.
    pub kind: Symbol,
    /// The node attached.
    pub node: NodeId,
}

/// `!name = !{!0, !1}`. Several lines with one name make one list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NamedMetadata {
    /// Its name, without `!`.
    pub name: Symbol,
    /// Its nodes.
    pub nodes: Vec<NodeId>,
}

impl Module {
    /// Makes a node. It is part of the module once something refers to it, or it is in [`TopLevel::nodes`].
    ///
    /// [`TopLevel::nodes`]: super::TopLevel::nodes
    pub fn new_node(&mut self, kind: NodeKind, distinct: bool, fields: &[Field]) -> NodeId {
        let fields = self.list(fields);
        self.nodes.push(Node { kind, distinct, number: None, fields })
    }

    /// Makes a tuple, as [`Module::new_node`] does.
    pub fn new_tuple(&mut self, elements: &[Metadata]) -> NodeId {
        let fields: Vec<Field> = elements.iter().copied().map(Field::from).collect();
        self.new_node(NodeKind::Tuple, false, &fields)
    }

    /// A use of `metadata` as a value.
    pub fn metadata_operand(&mut self, metadata: Metadata) -> Operand {
        self.metadata_values.push(metadata);
        Operand { ty: TypeId::METADATA, value: Value::Metadata(MetadataId::from_index(self.metadata_values.len() - 1)) }
    }

    /// What a field holds for a number of any size.
    pub(crate) fn integer_field(&mut self, number: Integer) -> FieldValue {
        let small = number.to_u64().map(FieldValue::Unsigned).or(number.to_i64().map(FieldValue::Negative));
        small.unwrap_or_else(|| {
            let ty = self.int_type(number.significant_bits() as u32 + 1);
            FieldValue::Wide(self.constants.intern(Constant { ty, kind: ConstantKind::Int(number) }))
        })
    }

    /// The fields of a node.
    #[inline]
    pub fn fields(&self, node: NodeId) -> &[Field] {
        &self[self[node].fields]
    }

    /// The field of a node that has this label.
    #[inline]
    pub fn field(&self, node: NodeId, key: Key) -> Option<&Field> {
        self.fields(node).iter().find(|field| field.key == key)
    }

    /// Sets or adds the field `key` of a node, or with no value, removes it.
    pub fn set_field(&mut self, node: NodeId, key: Key, value: Option<FieldValue>) {
        self[node].fields = self.edit_list(self[node].fields, |fields| {
            let place = fields.iter().position(|field| field.key == key).unwrap_or(fields.len());
            fields.retain(|field| field.key != key);
            fields.splice(place..place, value.map(|value| Field { key, value }));
        });
    }

    /// The nodes of the named metadata `name`, if there is such a list.
    pub fn named_metadata(&self, name: &str) -> Option<&NamedMetadata> {
        self.top.named_metadata.iter().find(|named| self[named.name] == *name.as_bytes())
    }

    /// Adds nodes to the named metadata `name`, which is created if need be.
    pub fn add_named_metadata(&mut self, name: &str, nodes: &[NodeId]) {
        let name = self.symbol(name);
        match self.top.named_metadata.iter_mut().find(|named| named.name == name) {
            Some(named) => named.nodes.extend(nodes),
            None => self.top.named_metadata.push(NamedMetadata { name, nodes: nodes.to_vec() }),
        }
    }

    /// The last node of this kind among `attachments`. On an instruction, it is the one that counts.
    #[inline]
    pub fn attachment(&self, attachments: List<Attachment>, kind: &str) -> Option<NodeId> {
        let found = self[attachments].iter().rfind(|attachment| self[attachment.kind] == *kind.as_bytes())?;
        Some(found.node)
    }

    /// `attachments` with one more.
    pub fn with_attachment(&mut self, attachments: List<Attachment>, kind: &str, node: NodeId) -> List<Attachment> {
        let kind = self.symbol(kind);
        self.edit_list(attachments, |attachments| attachments.push(Attachment { kind, node }))
    }
}
