//! The numbered metadata: strings, values and nodes, and what they are attached to.

use rustc_hash::FxHashMap;

use super::Reader;
use super::operands::Operands;
use super::values::State;
use crate::bitcode::codes::{block, metadata as code};
use crate::bitcode::error::{Result, assume, damaged, malformed, require, unchecked, undefined};
use crate::bitcode::stream::{BitReader, Entry};
use crate::{Attachment, ConstantKind, Entity, Field, FieldValue, GlobalId, GlobalKind, Key, List, Metadata};
use crate::{NamedMetadata, Node, NodeId, NodeKind, Operand, Symbol, TypeId};

/// A line, a column, the numbers of a scope and of an inlined location, and what else tells locations apart.
pub(super) type LocationKey = ([u32; 4], u64, u8, bool);

#[derive(Default)]
pub(super) struct Table {
    pub(super) items: Vec<Metadata>,
    /// The fields that refer to what is still to come, by their place in the pool.
    awaiting_fields: Vec<(u32, u32)>,
    /// The same for named metadata and for the attachments of globals, and whether each did come before its node.
    awaiting_owners: Vec<(Owner, u32, bool)>,
    /// The name of each kind of attachment. It becomes a symbol on first use, since rules go by the symbols there are.
    kinds: FxHashMap<u32, (Box<[u64]>, Option<Symbol>)>,
    lists: FxHashMap<Symbol, usize>,
    pub(super) dbg: Option<Symbol>,
    /// Each location of the module and of the function being read, as a list of that one attachment.
    pub(super) shared_locations: FxHashMap<LocationKey, List<Attachment>>,
    pub(super) own_locations: FxHashMap<LocationKey, List<Attachment>>,
    pub(super) old: super::old_debug_info::Pending,
}

#[derive(Clone, Copy)]
enum Owner {
    List(usize),
    Global(GlobalId, Symbol),
}

impl Table {
    fn await_node(&mut self, owner: Owner, id: u64) {
        self.awaiting_owners.push((owner, id as u32, id as u32 as usize >= self.items.len()));
    }

    pub(super) fn enter_function(&self) -> usize {
        self.items.len()
    }

    pub(super) fn leave_function(&mut self, shared: usize) {
        self.items.truncate(shared);
        // One huge function must not leave a table that is slow to clear.
        self.own_locations.shrink_to(4 * self.own_locations.len());
        self.own_locations.clear();
    }
}

impl Reader<'_> {
    /// The metadata with a number, which must have been read.
    #[inline]
    pub(super) fn metadata(&self, id: u64) -> Result<Metadata> {
        self.metadata.items.get(id as u32 as usize).copied().ok_or_else(|| undefined("metadata", id))
    }

    #[inline]
    pub(super) fn node(&self, id: u64) -> Result<NodeId> {
        let node = self.metadata(id)?.as_node();
        let is_node =
            |&node: &NodeId| self.module[node].kind != NodeKind::ArgList || self.has(crate::Feature::ArgListNodes);
        node.filter(is_node).ok_or_else(|| malformed(format!("metadata {id} is not a node")))
    }

    #[inline]
    pub(super) fn metadata_operand(&mut self, id: u64) -> Result<Operand> {
        self.metadata(id).map(|metadata| self.module.metadata_operand(metadata))
    }

    /// Adds a field to the node being read, which refers to the metadata with a number from 1, or with 0, to none.
    #[inline]
    pub(super) fn push_reference(&mut self, key: Key, id: u64) {
        let fields = &mut self.module.fields.items;
        let metadata = (id as u32).checked_sub(1).map_or(Metadata::Null, |id| {
            self.metadata.items.get(id as usize).copied().unwrap_or_else(|| {
                self.metadata.awaiting_fields.push((fields.len() as u32, id));
                Metadata::Null
            })
        });
        fields.push(Field { key, value: FieldValue::Metadata(metadata) });
    }

    /// Makes a node of the fields that have been added since `start`.
    #[inline]
    pub(super) fn add_node(&mut self, kind: NodeKind, distinct: bool, start: usize) -> NodeId {
        let stands_in_place = matches!(kind, NodeKind::Expression | NodeKind::ArgList) && !distinct;
        let number = (!stands_in_place).then_some(self.module.nodes.len() as u32);
        let id = self.module.nodes.push(Node { kind, distinct, number, fields: self.module.fields.since(start) });
        self.module.set_offset(id, self.cursor.offset());
        id
    }

    pub(super) fn metadata_block(&mut self) -> Result<()> {
        let first = self.module.nodes.len();
        self.records_then(block::METADATA, Self::metadata_record, |this| {
            this.resolve_metadata().and_then(|()| this.upgrade_debug_info(first))
        })
    }

    /// LLVM takes a number that no file of this size could reach for null.
    pub(super) fn is_absurd(&self, id: u32) -> bool {
        id as usize >= self.cursor.bits.bytes.len().max(self.metadata.items.len())
    }

    fn resolve_metadata(&mut self) -> Result<()> {
        for (place, id) in std::mem::take(&mut self.metadata.awaiting_fields) {
            let metadata =
                if self.is_absurd(id) { Metadata::Null } else { self.metadata(id.into()).map_err(unchecked)? };
            self.module.fields.items[place as usize].value = FieldValue::Metadata(metadata);
        }
        let mut attachments = FxHashMap::<GlobalId, Vec<Attachment>>::default();
        for (owner, id, is_early) in std::mem::take(&mut self.metadata.awaiting_owners) {
            let node = self.node(id.into()).map_err(|it| if is_early { unchecked(it) } else { it })?;
            match owner {
                Owner::List(index) => self.module.top.named_metadata[index].nodes.push(node),
                Owner::Global(global, kind) => attachments.entry(global).or_default().push(Attachment { kind, node }),
            }
        }
        for (global, added) in attachments {
            self.cursor.spend(self.module[global].attachments.len())?;
            self.module[global].attachments =
                self.module.edit_list(self.module[global].attachments, |all| all.extend(added));
        }
        Ok(())
    }

    #[inline]
    fn metadata_record(&mut self, code: u32, record: &mut Vec<u64>) -> Result<()> {
        let start = self.module.fields.items.len();
        let metadata = match code {
            code::NODE | code::DISTINCT_NODE => {
                record.iter().for_each(|&id| self.push_reference(Key::Element, id));
                Metadata::Node(self.add_node(NodeKind::Tuple, code == code::DISTINCT_NODE, start))
            }
            code::VALUE => {
                let mut operands = Operands(record);
                let [ty, id] = operands.array()?;
                operands.end().and_then(|()| self.wrapped_value(code, ty, id))?
            }
            code::ARG_LIST => {
                for &id in &*record {
                    let value = self.metadata(id)?;
                    require(value.as_value().is_some(), "a `DIArgList` holds only values")?;
                    self.module.fields.items.push(value.into());
                }
                Metadata::Node(self.add_node(NodeKind::ArgList, false, start))
            }
            code::STRING_OLD => Metadata::String(self.string(record)),
            code::OLD_NODE | code::OLD_FN_NODE => self.old_tuple(code, record)?,
            code::STRINGS => return self.metadata_strings(record),
            code::NAME => return self.named_metadata(record),
            code::KIND => return self.metadata_kind(record),
            code::GLOBAL_DECL_ATTACHMENT => return self.declaration_attachments(Operands(record)),
            _ => match self.debug_node(code, record)? {
                Some(node) => Metadata::Node(self.note_old_node(node)),
                None => return Ok(()),
            },
        };
        self.metadata.items.push(metadata);
        Ok(())
    }

    pub(super) fn wrapped_value(&mut self, code: u32, ty: u64, id: u64) -> Result<Metadata> {
        let ty = self.ty(ty)?;
        require(ty != TypeId::VOID && ty != TypeId::METADATA, "metadata cannot wrap a value of this type")?;
        let problem = "metadata wraps a value of another type than it says";
        let mut check: fn(bool, &str) -> Result<()> = require;
        if let Some(&(State::Deferred(index), _)) = self.values.slots.get(id as u32 as usize) {
            require(self.values.deferred[index as usize].ty == ty, problem)?;
            // LLVM does not look again once it has built the constant.
            check = assume;
        }
        let operand = match (id as u32) < self.values.len() {
            // An expression that the release no longer has becomes poison.
            true => self.constant(id as u32).or_else(|fault| match fault.kind {
                crate::ReadErrorKind::Limit => Err(fault),
                _ if code != code::VALUE || !self.has(crate::Feature::PoisonInMetadata) => Err(fault),
                _ => Ok(self.module.constant(ty, ConstantKind::Poison)),
            })?,
            false => self.value(id as u32, ty).map_err(unchecked)?,
        };
        check(self.module.type_of(operand.value) == ty, problem)?;
        assume(self.module.as_inline_asm(operand.value).is_none(), "inline assembly can only be called")?;
        self.body.wrapped.extend(operand.value.as_inst().map(|inst| (inst, ty)));
        Ok(Metadata::Value(operand))
    }

    /// All the strings of a block are in one blob, after their lengths.
    fn metadata_strings(&mut self, record: &[u64]) -> Result<()> {
        let (&[count, offset], blob) = (record, self.cursor.blob.unwrap_or_default()) else {
            return Err(malformed("the strings need a count and an offset"));
        };
        let too_short = || damaged("the strings do not fit their blob");
        let (lengths, mut text) = blob.split_at_checked(offset as u32 as usize).ok_or_else(too_short)?;
        require(count as u32 > 0, "the list of strings is empty")?;
        let mut lengths = BitReader::new(lengths);
        for _ in 0..count as u32 {
            let length = lengths.variable_u32(6) as usize;
            let string = text.split_off(..length).filter(|_| !lengths.is_past_the_end() && !lengths.has_overflowed);
            self.metadata.items.push(Metadata::String(self.module.symbol(string.ok_or_else(too_short)?)));
        }
        Ok(())
    }

    fn named_metadata(&mut self, record: &mut Vec<u64>) -> Result<()> {
        let (name, offset) = (self.string(record), self.cursor.offset());
        require(self.cursor.next(record)? == Entry::Record(code::NAMED_NODE), "a name is not followed by its nodes")?;
        let module = &mut self.module;
        let index = *self.metadata.lists.entry(name).or_insert_with(|| {
            module.set_offset(Entity::NamedMetadata(name), offset);
            module.top.named_metadata.push(NamedMetadata { name, nodes: Vec::new() });
            module.top.named_metadata.len() - 1
        });
        record.iter().for_each(|&id| self.metadata.await_node(Owner::List(index), id));
        Ok(())
    }

    pub(super) fn metadata_kinds(&mut self) -> Result<()> {
        self.records(
            block::METADATA_KIND,
            |this, code, it| if code == code::KIND { this.metadata_kind(it) } else { Ok(()) },
        )
    }

    fn metadata_kind(&mut self, record: &[u64]) -> Result<()> {
        let [id, name @ ..] = record else { return Err(malformed("the record has too few operands")) };
        require(!name.is_empty(), "a kind of attachment needs a name")?;
        let earlier = self.metadata.kinds.insert(*id as u32, (name.into(), None));
        require(earlier.is_none(), "two kinds of attachment have one number")
    }

    fn kind(&mut self, id: u64) -> Result<Symbol> {
        assume((id as u32) < u32::MAX - 1, "LLVM's table keeps this number of a kind for itself")?;
        let (name, symbol) =
            self.metadata.kinds.get_mut(&(id as u32)).ok_or_else(|| undefined("kind of attachment", id))?;
        Ok(*symbol.get_or_insert_with(|| self.module.symbol(name.iter().map(|&byte| byte as u8).collect::<Vec<_>>())))
    }

    fn declaration_attachments(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let id = operands.next()?;
        require(operands.len().is_multiple_of(2), "an attachment is a kind and a node")?;
        let owner = self.defined_value(id as u32).ok_or_else(|| undefined("value", id))?.as_global();
        match owner.filter(|&owner| !matches!(self.module[owner].kind, GlobalKind::Alias(_))) {
            Some(owner) => self.attach_to_global(owner, operands.0),
            None => Ok(()),
        }
    }

    fn attach_to_global(&mut self, global: GlobalId, pairs: &[u64]) -> Result<()> {
        for &[kind, node] in pairs.as_chunks().0 {
            let owner = Owner::Global(global, self.kind(kind)?);
            self.metadata.await_node(owner, node);
        }
        Ok(())
    }

    /// The attachments of a function and of its instructions.
    pub(super) fn attachments(&mut self, function: GlobalId) -> Result<()> {
        let read = |this: &mut Self, code, record: &mut Vec<u64>| match &record[..] {
            _ if code != code::ATTACHMENT => Ok(()),
            [] => Err(malformed("the record has too few operands")),
            pairs if pairs.len().is_multiple_of(2) => this.attach_to_global(function, pairs),
            [index, pairs @ ..] => this.attach_to_inst(*index, pairs),
        };
        self.records_then(block::METADATA_ATTACHMENT, read, Self::resolve_metadata)
    }

    fn attach_to_inst(&mut self, index: u64, pairs: &[u64]) -> Result<()> {
        let inst = *self.body.recorded.get(index as usize).ok_or_else(|| unchecked(undefined("instruction", index)))?;
        let (start, earlier) = (self.module.attachments.items.len(), self.module[inst].attachments);
        self.cursor.spend(earlier.len())?;
        self.module.attachments.items.extend_from_within(earlier.range());
        for &[kind, id] in pairs.as_chunks().0 {
            let kind = self.kind(kind)?;
            // LLVM drops a local value here, and all that follows it.
            if self.metadata(id).map_err(unchecked)?.as_value().is_some_and(|operand| operand.value.is_local()) {
                break;
            }
            let node = self.node(id)?;
            self.module.attachments.items.push(Attachment { kind, node });
        }
        self.module[inst].attachments = self.module.attachments.since(start);
        Ok(())
    }
}
