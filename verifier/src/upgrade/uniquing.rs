//! Merges the metadata nodes that LLVM holds as one, so that rules can compare ids.
//!
//! LLVM merges a node with an equal one as soon as it has read it, and again whenever an operand is merged. A node that
//! comes to hold itself turns `distinct`. So the outcome depends on the order of the text, which is followed here.

use std::hash::BuildHasher;

use llvet_ir::{Field, FieldValue, Key, Metadata, Module, NodeId, NodeKind, Symbol, TypeId};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::identity::{Slot, deciding_keys, is_stored_otherwise, parts};
use crate::analysis::dwarf::OP_CONSTS;
use crate::parallel;

pub(crate) fn merge_equal_nodes(module: &mut Module) {
    spell_out_bounds(module);
    if !may_have_equal_nodes(module) {
        return;
    }
    let mut store = Store::new(module);
    reading_order(module).into_iter().for_each(|node| store.add(node));
    let survivors: Vec<NodeId> =
        module.node_ids().map(|node| store.nodes[store.class(node).index()].survivor).collect();
    for node in store.self_holders {
        module[node].distinct = true;
    }
    module.redirect_nodes(|node| survivors[node.index()]);
}

/// The plain numbers of a subrange stand for operands.
fn spell_out_bounds(module: &mut Module) {
    for node in module.node_ids() {
        let kind @ (NodeKind::Subrange | NodeKind::GenericSubrange) = module[node].kind else { continue };
        let mut fields = module.fields(node).to_vec();
        for field in &mut fields {
            let number = match field.value {
                FieldValue::Unsigned(number) => number,
                FieldValue::Negative(number) => number as u64,
                _ => continue,
            };
            field.value = FieldValue::Metadata(if kind == NodeKind::Subrange {
                Metadata::Value(module.int(TypeId::I64, number as i64))
            } else {
                let elements =
                    [OP_CONSTS, number].map(|it| Field { key: Key::Element, value: FieldValue::Unsigned(it) });
                let expression = module.new_node(NodeKind::Expression, false, &elements);
                module.inherit_origin(expression, node);
                Metadata::Node(expression)
            });
        }
        module[node].fields = module.list(&fields);
    }
}

#[inline]
fn held_node(value: FieldValue) -> Option<NodeId> {
    if let FieldValue::Metadata(Metadata::Node(node)) = value { Some(node) } else { None }
}

/// `value`, with the node that it holds replaced.
#[inline]
fn mapped(value: FieldValue, map: impl Fn(NodeId) -> NodeId) -> FieldValue {
    held_node(value).map_or(value, |node| FieldValue::Metadata(Metadata::Node(map(node))))
}

#[inline]
fn hash_part(slot: Slot, value: FieldValue) -> u64 {
    mixed(FxBuildHasher.hash_one((value, slot)))
}

/// The hashes of the parts are added up, so they must not be linear. Zero stays zero.
#[inline]
fn mixed(number: u64) -> u64 {
    let product = u128::from(number) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

#[inline]
fn hash_node(module: &Module, node: NodeId, class: impl Fn(NodeId) -> NodeId) -> u64 {
    let hashes = parts(module, node).map(|(slot, value)| hash_part(slot, mapped(value, &class)));
    hashes.fold(module[node].kind as u64, u64::wrapping_add)
}

/// A quick test that spares a compiler's output the rest. That repeats only what it writes in place, and no rule
/// compares those unless a node other than a global variable's expression holds them.
fn may_have_equal_nodes(module: &Module) -> bool {
    let is_in_place = |node: NodeId| matches!(module[node].kind, NodeKind::Expression | NodeKind::ArgList);
    let mut firsts = FxHashMap::default();
    let first_equal = |node| match is_in_place(node) && !module[node].distinct {
        true => *firsts.entry(hash_node(module, node, |held| held)).or_insert(node),
        false => node,
    };
    let firsts: Vec<NodeId> = module.node_ids().map(first_equal).collect();
    let is_candidate = |node: NodeId| !module[node].distinct && !is_in_place(node);
    let rough = parallel::map_nodes(module, |node| is_candidate(node).then(|| rough_hash(module, node, &firsts)));
    let Some(mut sorted) = rough.iter().flatten().copied().collect::<Option<Vec<u64>>>() else { return true };
    parallel::sort(&mut sorted);
    let repeated: FxHashSet<u64> = sorted.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    let is_suspect = |node: &NodeId| rough[node.index()].flatten().is_some_and(|hash| repeated.contains(&hash));
    let mut exact = FxHashSet::default();
    module.node_ids().filter(is_suspect).any(|node| !exact.insert(hash_node(module, node, |held| firsts[held.index()])))
}

/// A cheap hash of those parts of a node that have one spelling and always count. There is none for a node that holds
/// itself, or an expression that is not the first of the equal ones.
#[inline]
fn rough_hash(module: &Module, node: NodeId, firsts: &[NodeId]) -> Option<u64> {
    let (kind, mut sum) = (module[node].kind, 0u64);
    let only = deciding_keys(module, node);
    for (position, field) in module.fields(node).iter().enumerate() {
        let part = match field.value {
            FieldValue::Metadata(Metadata::Node(held)) => {
                let first = firsts[held.index()];
                (held != node && (first == held || kind == NodeKind::GlobalVariableExpression)).then_some(())?;
                first.index() as u64 + 1
            }
            FieldValue::Metadata(Metadata::String(text)) if text != Symbol::EMPTY => text.index() as u64,
            FieldValue::Unsigned(number) if matches!(field.key, Key::Line | Key::Column) => number,
            _ => 0,
        };
        if only.is_none_or(|keys| keys.contains(&field.key)) {
            let place = if kind == NodeKind::Tuple { position as u64 } else { field.key as u64 };
            sum = sum.wrapping_add(mixed(part.wrapping_mul(2 * place + 0x1234_5679)));
        }
    }
    Some(sum)
}

/// The nodes that are not `distinct`, in the order in which LLVM has read each to its end.
fn reading_order(module: &Module) -> Vec<NodeId> {
    let mut roots: Vec<NodeId> = module.node_ids().collect();
    roots.sort_by_key(|&node| module.reading_order(node));
    let (mut order, mut seen, mut pending) = (Vec::new(), vec![false; roots.len()], Vec::new());
    for root in roots {
        pending.push((root, false));
        while let Some((node, is_done)) = pending.pop() {
            if is_done {
                order.extend((!module[node].distinct).then_some(node));
            } else if !std::mem::replace(&mut seen[node.index()], true) {
                let held = module.fields(node).iter().rev().filter_map(|field| held_node(field.value));
                pending.push((node, true));
                pending.extend(held.filter(|&held| module[held].number.is_none()).map(|held| (held, false)));
            }
        }
    }
    order
}

/// The nodes that have been read, in classes of those that have been merged.
struct Store<'a> {
    module: &'a Module,
    nodes: Vec<Entry>,
    /// The nodes that a later one can be merged with.
    by_hash: FxHashMap<u64, Vec<NodeId>>,
    self_holders: Vec<NodeId>,
}

struct Entry {
    hash: u64,
    /// A link towards the node that names its class.
    parent: NodeId,
    /// For a node that names a class, the one that stands for it, and where the class is held.
    survivor: NodeId,
    uses: Vec<(NodeId, Slot)>,
}

impl<'a> Store<'a> {
    fn new(module: &'a Module) -> Store<'a> {
        let nodes = module.node_ids().map(|node| Entry { hash: 0, parent: node, survivor: node, uses: Vec::new() });
        Store { module, nodes: nodes.collect(), by_hash: FxHashMap::default(), self_holders: Vec::new() }
    }

    fn class(&self, mut node: NodeId) -> NodeId {
        while self.nodes[node.index()].parent != node {
            node = self.nodes[node.index()].parent;
        }
        node
    }

    fn add(&mut self, node: NodeId) {
        self.nodes[node.index()].hash = hash_node(self.module, node, |held| self.class(held));
        for (slot, held) in parts(self.module, node).filter_map(|(slot, value)| Some((slot, held_node(value)?))) {
            let class = self.class(held);
            self.nodes[class.index()].uses.push((node, slot));
        }
        // One that waits for an operand is looked up again, as it is stored.
        let is_missed = is_stored_otherwise(self.module, node) && self.completion(node).0 == self.completion(node).1;
        let mut changed = vec![node];
        while let Some(next) = changed.pop() {
            let hash = self.nodes[next.index()].hash;
            let candidates = self.by_hash.get(&hash).filter(|_| !(is_missed && next == node));
            let equal = candidates.into_iter().flatten().copied().find(|&it| self.are_equal(it, next));
            let survivor = equal.map_or(next, |equal| self.merge(equal, next, &mut changed));
            // Only a new node or a merge can close the circle.
            if (next == node || equal.is_some()) && self.holds_itself(survivor) {
                self.self_holders.push(survivor);
            } else {
                self.by_hash.entry(self.nodes[survivor.index()].hash).or_default().push(survivor);
            }
        }
    }

    fn holds_itself(&self, node: NodeId) -> bool {
        let mut held = self.module.fields(node).iter().filter_map(|field| held_node(field.value));
        held.any(|held| self.class(held) == self.class(node))
    }

    fn are_equal(&self, one: NodeId, other: NodeId) -> bool {
        let sorted_parts = |node| {
            let parts = parts(self.module, node).map(|(slot, value)| (slot, mapped(value, |held| self.class(held))));
            let mut parts: Vec<_> = parts.collect();
            parts.sort_by_key(|part| part.0);
            (self.module[node].kind, parts)
        };
        sorted_parts(one) == sorted_parts(other)
    }

    /// When a node gets into the table as it will stay: once it has been read, and so have the nodes it is known by.
    fn completion(&self, node: NodeId) -> (u32, u32) {
        let held = parts(self.module, node).filter_map(|(_, value)| held_node(value));
        let own = self.module.reading_order(node);
        (held.map(|held| self.module.reading_order(held)).fold(own, u32::max), own)
    }

    /// Takes a node out of the table, and says whether it was there.
    fn withdraw(&mut self, node: NodeId) -> bool {
        let Some(bucket) = self.by_hash.get_mut(&self.nodes[node.index()].hash) else { return false };
        bucket.iter().position(|&other| other == node).map(|index| bucket.swap_remove(index)).is_some()
    }

    /// Joins two classes, and gives the survivor. It is out of the table, as are the users that have `changed`.
    fn merge(&mut self, stored: NodeId, other: NodeId, changed: &mut Vec<NodeId>) -> NodeId {
        self.withdraw(stored);
        let survivor = std::cmp::min_by_key(stored, other, |&node| self.completion(node));
        // The stored class wins a tie, so that a long run of equal nodes makes no long chain.
        let mut classes = [other, stored].map(|node| self.class(node));
        classes.sort_by_key(|class| self.nodes[class.index()].uses.len());
        let [small, large] = classes;
        let uses = std::mem::take(&mut self.nodes[small.index()].uses);
        for &(user, slot) in &uses {
            changed.extend(self.withdraw(user).then_some(user));
            let [old, new] = classes.map(|class| hash_part(slot, FieldValue::Metadata(Metadata::Node(class))));
            let hash = &mut self.nodes[user.index()].hash;
            *hash = hash.wrapping_sub(old).wrapping_add(new);
        }
        self.nodes[small.index()].parent = large;
        self.nodes[large.index()].survivor = survivor;
        self.nodes[large.index()].uses.extend(uses);
        survivor
    }
}
