//! Finding everything that a module uses.

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{
    AttrSet, AttributeList, Detail, Entity, ExprDetail, GlobalKind, Metadata, Module, NodeId, Operand, TypeId, Value,
};
use crate::{List, Type};

impl Module {
    /// Every node made so far, whether or not it is part of the module.
    pub fn node_ids(&self) -> impl ExactSizeIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).map(NodeId)
    }

    /// The same, for several threads.
    #[doc(hidden)]
    pub fn par_node_ids(&self) -> impl IndexedParallelIterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u32).into_par_iter().map(NodeId)
    }

    /// Calls `visit` on each node that a global, an instruction or named metadata refers to directly.
    pub(crate) fn for_each_root_node(&self, mut visit: impl FnMut(NodeId)) {
        for &global in &self.top.globals {
            self[self[global].attachments].iter().for_each(|attachment| visit(attachment.node));
            for inst in self.insts_of(global) {
                let operands = self.operands(inst).iter();
                operands.filter_map(|operand| self.as_metadata(operand.value)?.as_node()).for_each(&mut visit);
                self[self[inst].attachments].iter().for_each(|attachment| visit(attachment.node));
            }
        }
        self.top.named_metadata.iter().flat_map(|named| named.nodes.iter().copied()).for_each(visit);
    }

    /// The nodes that are part of the module: those with a line of their own, and all that can be reached.
    pub fn live_nodes(&self) -> Vec<NodeId> {
        let mut seen = vec![false; self.nodes.len()];
        let mut live = Vec::new();
        let mut add = |live: &mut Vec<NodeId>, node: NodeId| {
            if !std::mem::replace(&mut seen[node.index()], true) {
                live.push(node);
            }
        };
        self.top.nodes.iter().for_each(|&node| add(&mut live, node));
        self.for_each_root_node(|node| add(&mut live, node));
        let mut next = 0;
        while let Some(&node) = live.get(next) {
            self.fields(node).iter().filter_map(|field| field.metadata().as_node()).for_each(|n| add(&mut live, n));
            next += 1;
        }
        live
    }

    /// Calls `visit` on each use of a value, with its user. The operands of a constant are visited once, with its
    /// first user.
    pub fn for_each_operand(&self, mut visit: impl FnMut(Operand, Entity)) {
        let mut seen = vec![false; self.constants.len()];
        let mut pending = Vec::new();
        let mut add = |operand: Operand, user: Entity| {
            pending.push(operand);
            while let Some(operand) = pending.pop() {
                visit(operand, user);
                match operand.value {
                    Value::Constant(id) if !std::mem::replace(&mut seen[id.index()], true) => {
                        pending.extend(self[id].kind.operands().iter().rev());
                    }
                    Value::Metadata(id) => pending.extend(self[id].as_value()),
                    _ => {}
                }
            }
        };
        for &id in &self.top.globals {
            self[id].operands().for_each(|operand| add(operand, id.into()));
            for inst in self.insts_of(id) {
                self.operands(inst).iter().for_each(|&operand| add(operand, inst.into()));
            }
        }
        let local_orders = self.functions().flat_map(|(_, function)| &function.use_list_orders);
        local_orders.chain(&self.top.use_list_orders).for_each(|order| add(order.target, order.entity));
        for node in self.live_nodes() {
            for field in self.fields(node) {
                if let Metadata::Value(operand) = field.metadata() {
                    add(operand, node.into());
                }
            }
        }
    }

    /// Calls `visit` on each type that is written or implied, with the entity that has it. It does not look inside
    /// types.
    #[doc(hidden)]
    pub fn for_each_type(&self, mut visit: impl FnMut(TypeId, Entity)) {
        self.top.dropped_types.iter().for_each(|&(ty, user)| visit(ty, user));
        for &id in &self.top.structs {
            self[id].fields.iter().flatten().for_each(|&ty| visit(ty, id.into()));
        }
        for &id in &self.top.globals {
            let global = &self[id];
            let attributes = match &global.kind {
                GlobalKind::Function(function) => function.attributes,
                GlobalKind::Variable(variable) => {
                    AttributeList { function: variable.attributes, result: AttrSet::EMPTY, params: List::EMPTY }
                }
                _ => AttributeList::default(),
            };
            [global.value_type].into_iter().chain(self.attribute_types(attributes)).for_each(|ty| visit(ty, id.into()));
            for inst in self.insts_of(id) {
                let mut visit = |ty| visit(ty, inst.into());
                if let Detail::Alloca(ty, _) | Detail::Gep(ty) = self[inst].detail {
                    visit(ty);
                } else if let Some(call) = self.call_site(inst) {
                    visit(call.function_type);
                    self.attribute_types(call.attributes).for_each(&mut visit);
                }
                visit(self[inst].ty);
            }
        }
        self.for_each_operand(|operand, user| {
            visit(operand.ty, user);
            if let Some(constant) = self.as_constant(operand.value) {
                visit(constant.ty, user);
            }
            if let Some(&ExprDetail::Gep(source, _)) = self.as_expr(operand.value).map(|expr| &expr.detail) {
                visit(source, user);
            }
        });
    }

    /// Removes those of the named structs that nothing uses for which `may_go` says so.
    #[doc(hidden)]
    pub fn remove_unused_structs(&mut self, mut may_go: impl FnMut() -> bool) {
        // With these out of the way, the walk sees only the types that something else uses.
        let mut structs = std::mem::take(&mut self.top.structs);
        self.top.dropped_types.clear();
        let mut pending = Vec::new();
        self.for_each_type(|ty, _| pending.push(ty));
        let (mut seen, mut used) = (FxHashSet::default(), FxHashSet::default());
        while let Some(ty) = pending.pop() {
            if seen.insert(ty) {
                self[ty].for_each_part(|part| pending.push(part));
                if let Type::Named(id) = self[ty] {
                    used.insert(id);
                    pending.extend(self[id].fields.iter().flatten());
                }
            }
        }
        structs.retain(|id| used.contains(id) || !may_go());
        self.top.structs = structs;
    }

    fn attribute_types(&self, list: AttributeList) -> impl Iterator<Item = TypeId> {
        let sets = [list.function, list.result].into_iter().chain(self[list.params].iter().copied());
        sets.flat_map(|set| &self[set]).filter_map(|attribute| attribute.ty())
    }
}
