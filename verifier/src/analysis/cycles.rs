//! The nest of cycles in a function, irreducible ones included, as LLVM's page on cycle terminology defines it.

use llvet_ir::BlockId;
use rustc_hash::FxHashMap;

use super::Body;
use super::forest::Forest;

/// A cycle is named by its header.
#[derive(Default)]
pub(crate) struct Cycles {
    innermost: FxHashMap<BlockId, BlockId>,
    nest: Forest<BlockId>,
    /// The blocks through which each cycle can be entered, other than its header.
    side_entries: FxHashMap<BlockId, Vec<BlockId>>,
}

impl Cycles {
    pub(crate) fn new(body: &Body<'_>) -> Cycles {
        let (preorder, subtrees) = depth_first(body);
        let mut cycles = Cycles::default();
        let (mut parents, mut shortcuts) = (FxHashMap::default(), FxHashMap::default());
        for &header in preorder.iter().rev() {
            let is_below =
                |block: &BlockId| subtrees.get(block).is_some_and(|own| subtrees[&header].contains(&own.start));
            let mut pending: Vec<BlockId> = body.flow.predecessors(header).iter().copied().filter(is_below).collect();
            if !pending.is_empty() {
                cycles.innermost.insert(header, header);
            }
            while let Some(block) = pending.pop() {
                let entries = match cycles.innermost.get(&block).map(|&cycle| outermost(&mut shortcuts, cycle)) {
                    Some(outermost) if outermost == header => continue,
                    Some(child) => {
                        parents.insert(child, header);
                        shortcuts.insert(child, header);
                        [&[child][..], cycles.side_entries.get(&child).map_or(&[], Vec::as_slice)].concat()
                    }
                    None => {
                        cycles.innermost.insert(block, header);
                        vec![block]
                    }
                };
                for entry in entries {
                    let predecessors = body.flow.predecessors(entry);
                    pending.extend(predecessors.iter().copied().filter(is_below));
                    if predecessors.iter().any(|from| !is_below(from) && body.flow.is_reachable(*from)) {
                        cycles.side_entries.entry(header).or_default().push(entry);
                    }
                }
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
        !self.side_entries.contains_key(&cycle)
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
