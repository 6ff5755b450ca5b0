//! Debug info from before LLVM 4, whose links ran the other way or went by name. They are turned round once all the
//! nodes of a block are there.

use rustc_hash::FxHashMap;

use super::Reader;
use crate::bitcode::error::Result;
use crate::{Attachment, Field, FieldValue, GlobalId, Key, Metadata, NodeId, NodeKind, Symbol, Value};

const FLAG_FWD_DECL: u64 = 1 << 2;
const OP_CONSTU: u64 = 0x10;
const OP_STACK_VALUE: u64 = 0x9f;

/// What is old about a node. The numbers are those of metadata, from 1.
#[derive(Clone, Copy)]
pub(super) enum Old {
    /// Other nodes may refer to this type by its identifier.
    NamedType,
    /// And so may the list of this subroutine type.
    ListOfTypes,
    /// This compile unit lists its subprograms.
    ListOfSubprograms(u64),
    SubprogramOf(u64),
    /// This global variable names its global, its value or its expression.
    VariableOf(u64),
}

#[derive(Default)]
pub(super) struct Pending {
    /// What is old about the node being read.
    pub(super) latest: Option<Old>,
    nodes: Vec<(NodeId, Old)>,
    types: FxHashMap<Symbol, NodeId>,
}

/// Whether a field could name a type by its identifier.
fn takes_identifier(kind: NodeKind, key: Key) -> bool {
    use NodeKind::*;
    match key {
        Key::Scope => matches!(kind, DerivedType | CompositeType | Subprogram),
        Key::Type => !matches!(kind, Subprogram),
        _ => matches!(key, Key::BaseType | Key::ExtraData | Key::VtableHolder | Key::ContainingType | Key::Entity),
    }
}

fn link(key: Key, metadata: Metadata) -> Field {
    Field { key, value: FieldValue::Metadata(metadata) }
}

impl Reader<'_> {
    /// Takes note of what is old about the node just read, and gives the node that gets its number.
    #[inline]
    pub(super) fn note_old_node(&mut self, node: NodeId) -> NodeId {
        let Some(old) = self.metadata.old.latest.take() else { return node };
        self.metadata.old.nodes.push((node, old));
        let Old::VariableOf(id) = old else { return node };
        let expression = match self.optional_metadata(id) {
            Metadata::Null if id as u32 == 0 || self.is_absurd(id as u32 - 1) => return node,
            // Whatever is still to come is taken for an expression.
            Metadata::Null => {
                let start = self.module.fields.items.len();
                self.module.fields.items.push(link(Key::Var, Metadata::Node(node)));
                self.push_reference(Key::Expr, id);
                return self.add_node(NodeKind::GlobalVariableExpression, true, start);
            }
            Metadata::Value(operand) => {
                let Some(number) = self.module.as_unsigned(operand.value) else { return node };
                self.new_expression(&[OP_CONSTU, number, OP_STACK_VALUE])
            }
            other => other,
        };
        self.with_expression(node, expression)
    }

    /// `first` is the index of the first node of the block.
    pub(super) fn upgrade_debug_info(&mut self, first: usize) -> Result<()> {
        let (mut has_old_variables, nodes) = (false, std::mem::take(&mut self.metadata.old.nodes));
        for &(node, old) in &nodes {
            match old {
                Old::NamedType => self.name_type(node),
                Old::ListOfSubprograms(id) => self.claim_subprograms(node, self.optional_metadata(id))?,
                Old::SubprogramOf(id) | Old::VariableOf(id) => {
                    has_old_variables |= matches!(old, Old::VariableOf(_));
                    if let Some(Value::Global(global)) = self.optional_metadata(id).as_value().map(|it| it.value) {
                        self.describe(global, node)?;
                    }
                }
                Old::ListOfTypes => {}
            }
        }
        if !self.metadata.old.types.is_empty() {
            self.module.node_ids().skip(first).for_each(|node| self.resolve_identifiers(node));
            let mut lists = nodes.iter().filter(|(_, old)| matches!(old, Old::ListOfTypes));
            lists.try_for_each(|&(node, _)| self.resolve_listed_identifiers(node))?;
        }
        if has_old_variables { self.wrap_variables() } else { Ok(()) }
    }

    fn optional_metadata(&self, id: u64) -> Metadata {
        self.metadata(id.wrapping_sub(1)).unwrap_or(Metadata::Null)
    }

    fn linked(&self, node: NodeId, key: Key) -> Metadata {
        self.module.field(node, key).map_or(Metadata::Null, Field::metadata)
    }

    fn node_of_kind(&self, metadata: Metadata, kind: NodeKind) -> Option<NodeId> {
        metadata.as_node().filter(|&node| self.module[node].kind == kind)
    }

    /// The first definition counts, or else the first declaration.
    fn name_type(&mut self, node: NodeId) {
        let Some(identifier) = self.linked(node, Key::Identifier).as_string() else { return };
        let flags = |node| self.module.field(node, Key::Flags).and_then(Field::number).unwrap_or(0);
        let known = self.metadata.old.types.entry(identifier).or_insert(node);
        if flags(*known) & !flags(node) & FLAG_FWD_DECL != 0 {
            *known = node;
        }
    }

    fn resolved(&self, field: Field) -> Field {
        let ty = field.metadata().as_string().and_then(|name| self.metadata.old.types.get(&name));
        ty.map_or(field, |&ty| link(field.key, Metadata::Node(ty)))
    }

    fn resolve_identifiers(&mut self, node: NodeId) {
        for place in self.module[node].fields.range() {
            let field = self.module.fields.items[place];
            if takes_identifier(self.module[node].kind, field.key) {
                self.module.fields.items[place] = self.resolved(field);
            }
        }
    }

    fn resolve_listed_identifiers(&mut self, node: NodeId) -> Result<()> {
        let list = self.node_of_kind(self.linked(node, Key::Types), NodeKind::Tuple);
        let Some(list) = list.filter(|&list| !self.module[list].distinct) else { return Ok(()) };
        let types: Vec<Field> = self.module.fields(list).iter().map(|&field| self.resolved(field)).collect();
        let list = self.new_node(NodeKind::Tuple, false, &types);
        self.module.set_field(node, Key::Types, Some(FieldValue::Metadata(Metadata::Node(list))));
        self.cursor.spend(types.len())
    }

    fn claim_subprograms(&mut self, unit: NodeId, list: Metadata) -> Result<()> {
        let fields = self.node_of_kind(list, NodeKind::Tuple).map_or(Vec::new(), |it| self.module.fields(it).to_vec());
        for field in &fields {
            if let Some(subprogram) = self.node_of_kind(field.metadata(), NodeKind::Subprogram) {
                self.module.set_field(subprogram, Key::Unit, Some(FieldValue::Metadata(Metadata::Node(unit))));
            }
        }
        self.cursor.spend(16 * fields.len())
    }

    /// Attaches a subprogram to a function that has a body, or a variable to a variable.
    fn describe(&mut self, global: GlobalId, node: NodeId) -> Result<()> {
        let (kind, own) = (self.module.symbol("dbg"), self.module[global].attachments);
        self.module[global].attachments = match self.module[node].kind {
            NodeKind::Subprogram if self.body.signatures.contains_key(&global) => {
                self.module.with_attachment(own, "dbg", node)
            }
            NodeKind::GlobalVariable if self.module[global].as_variable().is_some() => {
                self.module.edit_list(own, |all| all.push(Attachment { kind, node }))
            }
            _ => own,
        };
        self.cursor.spend(own.len())
    }

    /// Compile units and globals now refer to a variable only together with an expression.
    fn wrap_variables(&mut self) -> Result<()> {
        let units = self.module.named_metadata("llvm.dbg.cu").map_or(Vec::new(), |list| list.nodes.clone());
        self.cursor.spend(units.len() + self.module.top.globals.len())?;
        for unit in units {
            let Some(list) = self.node_of_kind(self.linked(unit, Key::Globals), NodeKind::Tuple) else { continue };
            self.cursor.spend(self.module[list].fields.len())?;
            for place in self.module[list].fields.range() {
                if let Some(node) = self.module.fields.items[place].metadata().as_node() {
                    self.module.fields.items[place] = Metadata::Node(self.wrapped(node)).into();
                }
            }
        }
        let dbg = self.module.find_symbol("dbg");
        for global in self.module.top.globals.clone() {
            let own = self.module[global].attachments;
            self.cursor.spend(own.len())?;
            for place in own.range() {
                let Attachment { kind, node } = self.module.attachments.items[place];
                if Some(kind) == dbg && self.module[global].as_variable().is_some() {
                    self.module.attachments.items[place].node = self.wrapped(node);
                }
            }
        }
        Ok(())
    }

    fn wrapped(&mut self, node: NodeId) -> NodeId {
        if self.module[node].kind != NodeKind::GlobalVariable {
            return node;
        }
        let empty = self.new_expression(&[]);
        self.with_expression(node, empty)
    }

    fn with_expression(&mut self, variable: NodeId, expression: Metadata) -> NodeId {
        let fields = [link(Key::Var, Metadata::Node(variable)), link(Key::Expr, expression)];
        self.new_node(NodeKind::GlobalVariableExpression, true, &fields)
    }

    fn new_expression(&mut self, numbers: &[u64]) -> Metadata {
        let fields: Vec<_> =
            numbers.iter().map(|&it| Field { key: Key::Element, value: FieldValue::Unsigned(it) }).collect();
        Metadata::Node(self.new_node(NodeKind::Expression, false, &fields))
    }

    fn new_node(&mut self, kind: NodeKind, distinct: bool, fields: &[Field]) -> NodeId {
        let start = self.module.fields.items.len();
        self.module.fields.items.extend(fields);
        self.add_node(kind, distinct, start)
    }
}
