//! Numbers the metadata, and writes it with its attachments. Only what wraps a local value is in a function's block.

use rustc_hash::FxHashSet;

use super::{Result, Writer, unwritable};
use crate::bitcode::Block;
use crate::bitcode::codes::{block, metadata as code};
use crate::bitcode::stream::BitWriter;
use crate::{Attachment, GlobalId, InstId, Key, Metadata, NodeId, NodeKind};

impl Writer<'_> {
    /// The location of an instruction, if a record of its own can stand for that node.
    pub(super) fn plain_location(&self, inst: InstId) -> Option<NodeId> {
        let module = self.module;
        let node = module.attachment(module[inst].attachments, "dbg")?;
        let link = |key| module.field(node, key).map_or(Metadata::Null, |field| field.metadata());
        let is_linked =
            link(Key::Scope).as_node().is_some() && matches!(link(Key::InlinedAt), Metadata::Null | Metadata::Node(_));
        (module[node].kind == NodeKind::Location && !module[node].distinct && is_linked).then_some(node)
    }

    /// The attachments of an instruction that go in the block of attachments.
    pub(super) fn listed_attachments(&self, inst: InstId) -> Vec<Attachment> {
        let (module, has_record) = (self.module, self.plain_location(inst).is_some());
        module[module[inst].attachments]
            .iter()
            .copied()
            .filter(|it| !has_record || module[it.kind] != *b"dbg")
            .collect()
    }

    fn is_local(&self, metadata: Metadata) -> bool {
        let wraps_local = |metadata: Metadata| metadata.as_value().is_some_and(|operand| operand.value.is_local());
        let list = metadata.as_node().filter(|&node| self.module[node].kind == NodeKind::ArgList);
        wraps_local(metadata)
            || list.is_some_and(|it| self.module.fields(it).iter().any(|it| wraps_local(it.metadata())))
    }

    /// What the operands of a function's instructions wrap, with the values of each list before the list.
    fn wrapped_in(&self, function: GlobalId) -> Vec<Metadata> {
        let module = self.module;
        let operands = module.insts_of(function).flat_map(|inst| module.operands(inst));
        let with_values = |metadata: Metadata| {
            let list = metadata.as_node().filter(|&node| module[node].kind == NodeKind::ArgList);
            list.into_iter().flat_map(|list| module.fields(list)).map(|field| field.metadata()).chain([metadata])
        };
        operands.filter_map(|operand| module.as_metadata(operand.value)).flat_map(with_values).collect()
    }

    /// Strings come first and values next, since neither can be used before its record. Nodes follow in postorder.
    pub(super) fn number_metadata(&mut self) {
        let (module, mut roots) = (self.module, Vec::new());
        for &global in &module.top.globals {
            let mut attachments = module[module[global].attachments].to_vec();
            for inst in module.insts_of(global) {
                roots.extend(
                    self.plain_location(inst).into_iter().flat_map(|it| module.fields(it)).map(|it| it.metadata()),
                );
                attachments.extend(self.listed_attachments(inst));
            }
            attachments.iter().for_each(|attachment| _ = self.kinds.number(attachment.kind));
            roots.extend(attachments.iter().map(|attachment| Metadata::Node(attachment.node)));
            roots.extend(self.wrapped_in(global).into_iter().filter(|&metadata| !self.is_local(metadata)));
        }
        roots.extend(module.top.named_metadata.iter().flat_map(|named| &named.nodes).map(|&node| Metadata::Node(node)));
        let (mut order, mut seen) = (Vec::new(), FxHashSet::from_iter([Metadata::Null]));
        let mut pending: Vec<_> = roots.into_iter().rev().map(|root| (root, false)).collect();
        while let Some((metadata, is_done)) = pending.pop() {
            if is_done {
                order.push(metadata);
            } else if seen.insert(metadata) {
                let fields = metadata.as_node().into_iter().flat_map(|node| module.fields(node).iter().rev());
                pending.extend([(metadata, true)].into_iter().chain(fields.map(|field| (field.metadata(), false))));
            }
        }
        order.sort_by_key(|metadata| (metadata.as_string().is_none(), metadata.as_node().is_some()));
        order.into_iter().for_each(|metadata| _ = self.metadata.number(metadata));
    }

    /// The number of some metadata from 1, or 0 for none.
    pub(super) fn reference(&self, metadata: Metadata) -> u64 {
        self.metadata.get(&metadata).map_or(0, |id| id + 1)
    }

    /// The number of some metadata from 0.
    pub(super) fn metadata_id(&self, metadata: Metadata) -> u64 {
        self.metadata.get(&metadata).unwrap_or(u32::MAX.into())
    }

    pub(super) fn pairs(&mut self, attachments: &[Attachment]) -> Vec<u64> {
        attachments
            .iter()
            .flat_map(|it| [self.kinds.number(it.kind), self.metadata_id(Metadata::Node(it.node))])
            .collect()
    }

    pub(super) fn module_metadata(&mut self) -> Result<Block> {
        let (module, mut out) = (self.module, Block::new(block::METADATA));
        let strings: Vec<&[u8]> = self.metadata.items.iter().map_while(|it| Some(&module[it.as_string()?])).collect();
        if !strings.is_empty() {
            let mut lengths = BitWriter::default();
            strings.iter().for_each(|string| lengths.variable(string.len() as u64, 6));
            lengths.align();
            let operands = [strings.len(), lengths.bytes.len()].map(|number| number as u64);
            out.blob(code::STRINGS, &operands, [lengths.bytes, strings.concat()].concat());
        }
        self.metadata_records(&mut out, strings.len())?;
        for named in &module.top.named_metadata {
            out.text(code::NAME, &[], &module[named.name]);
            out.record(code::NAMED_NODE, named.nodes.iter().map(|&node| self.metadata_id(Metadata::Node(node))));
        }
        for (id, &global) in (0..).zip(&module.top.globals) {
            if module.blocks_of(global).is_empty() && !module[global].attachments.is_empty() {
                out.record(
                    code::GLOBAL_DECL_ATTACHMENT,
                    [vec![id], self.pairs(&module[module[global].attachments])].concat(),
                );
            }
        }
        Ok(out)
    }

    /// Numbers and writes the metadata of a function, whose values have their numbers.
    pub(super) fn function_metadata(&mut self, function: GlobalId) -> Result<Block> {
        let (first, mut out) = (self.metadata.items.len(), Block::new(block::METADATA));
        self.wrapped_in(function).into_iter().filter(|it| !it.is_null()).for_each(|it| _ = self.metadata.number(it));
        self.metadata_records(&mut out, first).map(|()| out)
    }

    fn metadata_records(&mut self, out: &mut Block, first: usize) -> Result<()> {
        for index in first..self.metadata.items.len() {
            match self.metadata.items[index] {
                Metadata::Node(node) => self.node(out, node)?,
                Metadata::Value(operand) => {
                    let id = self.values.get(&(operand.value, None));
                    let id = id.ok_or_else(|| unwritable(self.module, operand, " in metadata here"))?;
                    out.record(code::VALUE, [self.ty(operand.ty), id]);
                }
                Metadata::String(_) | Metadata::Null => {}
            }
        }
        Ok(())
    }
}
