//! The nest of cycles in a function, irreducible ones included, as LLVM's page on cycle terminology defines it.

use std::collections::BTreeSet;

use llvet_ir::{BlockId, Feature};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Body;
use super::forest::Forest;

/// A cycle is named by its header.
#[derive(Default)]
pub(crate) struct Cycles {
    innermost: FxHashMap<BlockId, BlockId>,
    nest: Forest<BlockId>,
    /// The cycles that can be entered elsewhere than at their header.
    irreducible: FxHashSet<BlockId>,
}

impl Cycles {
    pub(crate) fn new(body: &Body<'_>) -> Cycles {
        let (preorder, subtrees) = depth_first(body);
        let mut cycles = Cycles::default();
        let (mut parents, mut shortcuts) = (FxHashMap::default(), FxHashMap::default());
        let unreachable = body.cx.has(Feature::UnreachableCycleEntries).then_some(usize::MAX);
        let number = |block| subtrees.get(block).map(|subtree| subtree.start).or(unreachable);
        let predecessors = |block| body.predecessors(block).iter().filter_map(number);
        // For each cycle, the numbers of the blocks that branch into its side. They wait for a cycle around it.
        let mut outside = FxHashMap::<BlockId, BTreeSet<usize>>::default();
        for &header in preorder.iter().rev() {
            let below = &subtrees[&header];
            let mut sources: BTreeSet<usize> = predecessors(header).filter(|from| below.contains(from)).collect();
            if !sources.is_empty() {
                cycles.innermost.insert(header, header);
            }
            while let Some(&number) = sources.range(below.clone()).next() {
                sources.remove(&number);
                let block = preorder[number];
                match cycles.innermost.get(&block).map(|&cycle| outermost(&mut shortcuts, cycle)) {
                    Some(outermost) if outermost == header => {}
                    Some(child) => {
                        parents.insert(child, header);
                        shortcuts.insert(child, header);
                        // Moving the smaller set keeps a deep nest from being quadratic.
                        let mut inherited = outside.remove(&child).unwrap_or_default();
                        if inherited.len() > sources.len() {
                            std::mem::swap(&mut inherited, &mut sources);
                        }
                        sources.extend(inherited.into_iter().chain(predecessors(child)));
                    }
                    None => {
                        cycles.innermost.insert(block, header);
                        sources.extend(predecessors(block));
                    }
                }
            }
            if !sources.is_empty() {
                cycles.irreducible.insert(header);
                outside.insert(header, sources);
            }
        }
        for header in preorder.into_iter().filter(|block| cycles.innermost.get(block) == Some(block)) {
            cycles.nest.add(header, parents.get(&header).copied());
        }
        cycles
    }

    /// The outermost cycle that holds `block` and not `other`.
    pub(crate) fn outermost_without(&self, block: BlockId, other: BlockId) -> Option<BlockId> {
        let [own, other] = [block, other].map(|block| self.innermost.get(&block).copied());
        self.nest.branch(own, other)
    }

    /// Whether a cycle can be entered only through its header.
    pub(crate) fn is_reducible(&self, cycle: BlockId) -> bool {
        !self.irreducible.contains(&cycle)
    }
}

/// The outermost cycle around `cycle` so far. `shortcuts` leads from a cycle to one around it, and is shortened here.
fn outermost(shortcuts: &mut FxHashMap<BlockId, BlockId>, mut cycle: BlockId) -> BlockId {
    while let Some(&around) = shortcuts.get(&cycle) {
        let further = shortcuts.get(&around).copied().unwrap_or(around);
        shortcuts.insert(cycle, further);
        cycle = further;
    }
    cycle
}

/// The blocks in preorder, and the numbers in each one's subtree. The order decides the header of an irreducible
/// cycle, so like LLVM it takes the last successor first.
fn depth_first(body: &Body<'_>) -> (Vec<BlockId>, FxHashMap<BlockId, std::ops::Range<usize>>) {
    let (mut preorder, mut subtrees) = (Vec::new(), FxHashMap::default());
    let mut stack = vec![(body.entry(), false)];
    while let Some((block, is_done)) = stack.pop() {
        if is_done {
            subtrees.entry(block).and_modify(|subtree: &mut std::ops::Range<usize>| subtree.end = preorder.len());
        } else if let std::collections::hash_map::Entry::Vacant(slot) = subtrees.entry(block) {
            slot.insert(preorder.len()..preorder.len());
            preorder.push(block);
            stack.push((block, true));
            stack.extend(body.cx.successors(block).map(|successor| (successor, false)));
        }
    }
    (preorder, subtrees)
}
