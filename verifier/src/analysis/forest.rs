//! Trees that grow from their roots, in which a search upwards takes logarithmic time.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// `None` stands for a root above all the trees.
pub(crate) struct Forest<T> {
    nodes: FxHashMap<T, Node<T>>,
}

#[derive(Clone, Copy)]
struct Node<T> {
    parent: Option<T>,
    /// An ancestor, at a distance that depends on the depth alone, as in Myers's random-access stack.
    jump: Option<T>,
    depth: usize,
}

impl<T> Default for Forest<T> {
    fn default() -> Forest<T> {
        Forest { nodes: FxHashMap::default() }
    }
}

impl<T: Copy + Eq + Hash> Forest<T> {
    pub(crate) fn add(&mut self, node: T, parent: Option<T>) {
        let near = self.node(parent);
        let far = self.node(near.jump);
        let are_equal_jumps = near.depth - far.depth == far.depth - self.depth(far.jump);
        let jump = if are_equal_jumps { far.jump } else { parent };
        self.nodes.insert(node, Node { parent, jump, depth: near.depth + 1 });
    }

    /// The lowest node at or above `start` that `fits`. All those above it must fit too.
    pub(crate) fn lowest(&self, mut start: Option<T>, fits: impl Fn(T) -> bool) -> Option<T> {
        while !fits(start?) {
            let Node { parent, jump, .. } = self.node(start);
            start = if jump.is_none_or(&fits) { parent } else { jump };
        }
        start
    }

    /// The lowest node that is at or above both.
    pub(crate) fn meet(&self, one: Option<T>, other: Option<T>) -> Option<T> {
        self.lowest(one, |node| self.ancestor_at(other, self.depth(Some(node))) == Some(node))
    }

    /// The highest node at or above `one` that is not at or above `other`.
    pub(crate) fn branch(&self, one: Option<T>, other: Option<T>) -> Option<T> {
        let shared = self.meet(one, other);
        self.ancestor_at(one.filter(|_| one != shared), self.depth(shared) + 1)
    }

    fn ancestor_at(&self, start: Option<T>, depth: usize) -> Option<T> {
        self.lowest(start, |node| self.depth(Some(node)) <= depth)
    }

    fn depth(&self, node: Option<T>) -> usize {
        self.node(node).depth
    }

    fn node(&self, node: Option<T>) -> Node<T> {
        let known = node.and_then(|node| self.nodes.get(&node));
        known.copied().unwrap_or(Node { parent: None, jump: None, depth: 0 })
    }
}

#[test]
fn paths_meet_at_their_lowest_shared_node() {
    // Two chains from 0: the even numbers and the odd ones.
    let mut forest = Forest::default();
    (0..100u32).for_each(|node| forest.add(node, node.checked_sub(1).map(|previous| previous.saturating_sub(1))));
    assert_eq!([(98, 40), (41, 99), (98, 99)].map(|(a, b)| forest.meet(Some(a), Some(b))), [40, 41, 0].map(Some));
    assert_eq!([(98, 40), (40, 98), (99, 98)].map(|(a, b)| forest.branch(Some(a), Some(b))), [Some(42), None, Some(1)]);
}
