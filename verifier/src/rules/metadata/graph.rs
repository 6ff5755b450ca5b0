//! The walk over every node that LLVM checks. A node that nothing refers to is never looked at.

use llvet_ir::{
    Attachment, Feature, Field, Form, GlobalId, GlobalKind, InstId, Key, Metadata, NodeId, NodeKind, Opcode,
};

use crate::analysis::{attachments, dwarf};
use crate::context::Context;
use crate::rules::debug_info::{self, Unit};
use crate::rules::syntax;

const KINDS_BEFORE_LOOP: &str = "tbaa prof fpmath range tbaa.struct invariant.load alias.scope noalias nontemporal \
    llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null make.implicit unpredictable \
    invariant.group align";

const RECORD_VALUE: usize = 0;
const RECORD_ADDRESS: usize = 4;

struct Walk<'a> {
    cx: &'a Context<'a>,
    seen: Vec<bool>,
    pending: Vec<NodeId>,
    unit: Unit,
    has_trip_counts: bool,
    /// A subrange is judged by the compile unit that was visited last, so the order of the operands then matters.
    has_fortran: bool,
}

/// LLVM's order matters: a node is checked once, and whether it may hold locations depends on how it is first reached.
pub(super) fn check(cx: &Context<'_>) {
    let (seen, has_trip_counts) = (vec![false; cx.counts().nodes], cx.find_symbol(super::TRIP_COUNT_HINT).is_some());
    let is_fortran = |&unit: &NodeId| dwarf::is_fortran(cx.number(unit, Key::Language), cx.version());
    let has_fortran = cx.named_nodes("llvm.dbg.cu").iter().any(is_fortran);
    let mut walk = Walk { cx, seen, pending: Vec::new(), unit: Unit::default(), has_trip_counts, has_fortran };
    for (id, function) in cx.functions() {
        walk.attachments_of(id, function.blocks.is_empty());
        cx.insts_of(id).for_each(|inst| walk.inst(inst));
    }
    for &id in cx.top.globals.iter().filter(|&&id| matches!(cx[id].kind, GlobalKind::IFunc(_))) {
        walk.attachments_of(id, false);
    }
    cx.top.named_metadata.iter().flat_map(|named| &named.nodes).for_each(|&node| walk.visit(node, true));
    debug_info::check_module(cx, &walk.unit);
}

impl Walk<'_> {
    fn attachments_of(&mut self, id: GlobalId, all_allow_locations: bool) {
        let cx = self.cx;
        let attachments = &cx[cx[id].attachments];
        attachments.iter().filter(|it| cx[it.kind] == *b"dbg").for_each(|it| self.visit(it.node, true));
        attachments.iter().for_each(|attachment| self.visit(attachment.node, all_allow_locations));
    }

    #[inline]
    fn inst(&mut self, inst: InstId) {
        let cx = self.cx;
        let opcode = cx[inst].opcode;
        let operands = match cx.operands(inst) {
            [operands @ .., location] if opcode.is_debug_record() => {
                if let Some(location) =
                    cx.as_metadata(location.value).and_then(|location| cx.node_of_kind(location, NodeKind::Location))
                {
                    self.visit(location, true);
                }
                if opcode == Opcode::DbgLabel { &[] } else { operands }
            }
            [callee, operands @ ..]
                if opcode.is_call() && callee.value.as_global().and_then(|id| cx.intrinsic(id)).is_some() =>
            {
                operands
            }
            _ => &[],
        };
        for (index, operand) in operands.iter().enumerate() {
            let Some(node) = cx.as_metadata(operand.value).and_then(|metadata| cx.node(metadata)) else { continue };
            // A node in place of a record's value or address only has to be empty.
            let stands_for_value = opcode.is_debug_record() && matches!(index, RECORD_VALUE | RECORD_ADDRESS);
            if !stands_for_value || cx[node].kind == NodeKind::ArgList {
                self.visit(node, false);
            }
        }
        if let Some(location) = cx.attachment(cx[inst].attachments, "dbg") {
            self.visit(location, true);
            if cx[inst].attachments.len() == 1 {
                return;
            }
        }
        // LLVM goes by the number of each kind, which matters only for a node that is also a loop's.
        let is_loop = |attachment: &Attachment| cx[attachment.kind] == *b"llvm.loop";
        if let Some(own) = attachments::effective(cx, inst).find(is_loop) {
            let precedes = |other: &Attachment| KINDS_BEFORE_LOOP.split(' ').any(|it| cx[other.kind] == *it.as_bytes());
            attachments::effective(cx, inst).filter(precedes).for_each(|other| self.visit(other.node, false));
            self.visit(own.node, true);
        }
        for attachment in attachments::effective(cx, inst) {
            self.visit(attachment.node, false);
        }
    }

    #[inline]
    fn visit(&mut self, root: NodeId, allows_locations: bool) {
        if !self.seen[root.index()] {
            self.visit_new(root, allows_locations);
        }
    }

    fn visit_new(&mut self, root: NodeId, allows_locations: bool) {
        let cx = self.cx;
        self.pending.push(root);
        while let Some(node) = self.pending.pop() {
            if std::mem::replace(&mut self.seen[node.index()], true) {
                continue;
            }
            if cx[node].kind != NodeKind::Tuple {
                debug_info::check_node(cx, node, &mut self.unit);
            }
            if cx.form() == Form::Bitcode {
                holds_no_local(cx, node);
            }
            if self.has_trip_counts {
                super::trip_count(cx, node);
            }
            if self.has_fortran && cx[node].kind != NodeKind::ArgList {
                self.await_operands(node, cx.elements(node).into_iter(), allows_locations);
            } else if cx[node].kind != NodeKind::ArgList || cx.has(Feature::ArgListNodes) {
                self.await_operands(node, cx.fields(node).iter().map(Field::metadata), allows_locations);
            }
        }
    }

    #[inline]
    fn await_operands(&mut self, node: NodeId, all: impl DoubleEndedIterator<Item = Metadata>, allows_locations: bool) {
        for operand in all.rev().filter_map(Metadata::as_node) {
            if !allows_locations && self.cx[operand].kind == NodeKind::Location {
                debug_info::stray_location(self.cx, node, operand);
            } else if !self.seen[operand.index()] {
                self.pending.push(operand);
            }
        }
    }
}

/// Only bitcode can spell that.
#[inline]
fn holds_no_local(cx: &Context<'_>, node: NodeId) {
    let mut values = cx.fields(node).iter().filter_map(|field| field.metadata().as_value());
    if let Some(local) = values.find(|it| it.value.is_local()).filter(|_| cx[node].kind != NodeKind::ArgList) {
        fail!(cx, syntax::MISUSED @ node, "a node cannot hold the local value {}", local);
    }
}
