//! The control-flow graph of a function, and its dominator tree.

use crate::{BlockId, Module};

const NONE: u32 = u32::MAX;

/// Who branches to whom in one function, and who dominates whom. One value can serve function after function.
///
/// ```
/// use llvet_ir::{ControlFlow, Version, read};
///
/// let text = b"define void @f(i1 %c) { br i1 %c, label %a, label %b  a: br label %b  b: ret void }";
/// let module = read(text, Version::V22).unwrap();
/// let blocks = module.blocks_of(module.top.globals[0]);
/// let mut flow = ControlFlow::default();
/// flow.compute(&module, blocks);
/// assert!(flow.dominates(blocks[0], blocks[2]) && !flow.dominates(blocks[1], blocks[2]));
/// ```
#[derive(Clone, Debug, Default)]
pub struct ControlFlow {
    blocks: Vec<BlockId>,
    /// For each block of the module, its place in `blocks` if it is there.
    places: Vec<u32>,
    predecessors: Vec<BlockId>,
    /// By place: where its predecessors end.
    predecessor_ends: Vec<u32>,
    /// By place: its number in the depth-first walk from the entry.
    numbers: Vec<u32>,
    /// By number.
    vertices: Vec<Vertex>,
    postorder: Vec<BlockId>,
    stack: Vec<(u32, u32)>,
}

/// A reachable block. Every link is a depth-first number.
#[derive(Clone, Copy, Debug)]
struct Vertex {
    block: BlockId,
    /// Its parent in the walk, and in the end its immediate dominator.
    dominator: u32,
    semidominator: u32,
    /// The compressed path towards the root, and the lowest semidominator on the part that it skips.
    ancestor: u32,
    lowest: u32,
    /// It dominates the vertices whose `first` is in `first..first + size`.
    first: u32,
    size: u32,
    next_child: u32,
}

impl ControlFlow {
    /// Analyses a function's `blocks`, of which the first is the entry. Edges that leave them are ignored.
    pub fn compute(&mut self, module: &Module, blocks: &[BlockId]) {
        self.places.resize(module.counts().blocks, NONE);
        self.blocks.clear();
        self.blocks.extend(blocks);
        for (place, block) in blocks.iter().enumerate() {
            self.places[block.index()] = place as u32;
        }
        self.find_predecessors(module);
        self.walk(module);
        self.find_dominators();
        self.number_dominator_tree();
    }

    fn find_predecessors(&mut self, module: &Module) {
        let mut ends = std::mem::take(&mut self.predecessor_ends);
        ends.clear();
        ends.resize(self.blocks.len(), 0);
        let mut predecessors = std::mem::take(&mut self.predecessors);
        let edges = || self.blocks.iter().flat_map(|&from| module.successors(from).map(move |to| (from, to)));
        edges().filter_map(|(_, to)| self.place(to)).for_each(|to| ends[to] += 1);
        let mut total = 0;
        for end in &mut ends {
            (*end, total) = (total, total + *end);
        }
        predecessors.resize(total as usize, BlockId(0));
        for (from, to) in edges().filter_map(|(from, to)| Some((from, self.place(to)?))) {
            predecessors[ends[to] as usize] = from;
            ends[to] += 1;
        }
        (self.predecessors, self.predecessor_ends) = (predecessors, ends);
    }

    fn walk(&mut self, module: &Module) {
        self.numbers.clear();
        self.numbers.resize(self.blocks.len(), NONE);
        self.vertices.clear();
        self.postorder.clear();
        // An entry is a place to visit and its parent's number, or `NONE` and the number of a vertex that is done.
        self.stack.extend(self.blocks.first().map(|_| (0, 0)));
        while let Some((place, parent)) = self.stack.pop() {
            if place == NONE {
                self.postorder.push(self.vertices[parent as usize].block);
            } else if self.numbers[place as usize] == NONE {
                let (block, number) = (self.blocks[place as usize], self.vertices.len() as u32);
                self.numbers[place as usize] = number;
                let (dominator, ancestor, semidominator, lowest) = (parent, parent, number, number);
                let vertex =
                    Vertex { block, dominator, semidominator, ancestor, lowest, first: 0, size: 1, next_child: 1 };
                self.vertices.push(vertex);
                self.stack.push((NONE, number));
                let start = self.stack.len();
                for successor in module.successors(block) {
                    self.stack.extend(self.place(successor).map(|place| (place as u32, number)));
                }
                self.stack[start..].reverse();
            }
        }
    }

    /// The semi-NCA algorithm of Georgiadis, with path compression.
    fn find_dominators(&mut self) {
        for number in (1..self.vertices.len()).rev() {
            let mut lowest = self.vertices[number].dominator;
            for index in self.predecessor_range(self.vertices[number].block) {
                if let Some(predecessor) = self.number(self.predecessors[index]) {
                    lowest = lowest.min(self.lowest_semidominator(predecessor, number));
                }
            }
            (self.vertices[number].semidominator, self.vertices[number].lowest) = (lowest, lowest);
        }
        for number in 1..self.vertices.len() {
            let Vertex { mut dominator, semidominator, .. } = self.vertices[number];
            while dominator > semidominator {
                dominator = self.vertices[dominator as usize].dominator;
            }
            self.vertices[number].dominator = dominator;
        }
    }

    /// The lowest semidominator from `start` up through the vertices numbered above `current`.
    fn lowest_semidominator(&mut self, start: usize, current: usize) -> u32 {
        if start <= current {
            return start as u32;
        }
        let mut top = start;
        while self.vertices[top].ancestor as usize > current {
            self.stack.push((top as u32, 0));
            top = self.vertices[top].ancestor as usize;
        }
        while let Some((below, _)) = self.stack.pop() {
            let Vertex { ancestor, lowest, .. } = self.vertices[top];
            top = below as usize;
            self.vertices[top].ancestor = ancestor;
            self.vertices[top].lowest = self.vertices[top].lowest.min(lowest);
        }
        self.vertices[start].lowest
    }

    /// Gives each subtree of the dominator tree an interval. A dominator's number is always the lower.
    fn number_dominator_tree(&mut self) {
        for number in (1..self.vertices.len()).rev() {
            let Vertex { dominator, size, .. } = self.vertices[number];
            self.vertices[dominator as usize].size += size;
        }
        for number in 1..self.vertices.len() {
            let Vertex { dominator, size, .. } = self.vertices[number];
            let parent = &mut self.vertices[dominator as usize];
            let first = parent.first + parent.next_child;
            parent.next_child += size;
            self.vertices[number].first = first;
        }
    }

    /// Where a block stands in the function, if it is in it.
    #[inline]
    pub fn place(&self, block: BlockId) -> Option<usize> {
        let place = *self.places.get(block.index())? as usize;
        (self.blocks.get(place) == Some(&block)).then_some(place)
    }

    #[inline]
    fn number(&self, block: BlockId) -> Option<usize> {
        Some(self.numbers[self.place(block)?]).filter(|&number| number != NONE).map(|number| number as usize)
    }

    fn predecessor_range(&self, block: BlockId) -> std::ops::Range<usize> {
        let end = |place: usize| self.predecessor_ends[place] as usize;
        self.place(block).map_or(0..0, |place| place.checked_sub(1).map_or(0, end)..end(place))
    }

    /// The blocks that branch to `block`, once for each edge, in the function's order.
    pub fn predecessors(&self, block: BlockId) -> &[BlockId] {
        &self.predecessors[self.predecessor_range(block)]
    }

    /// Whether some path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.number(block).is_some()
    }

    /// Whether every path from the entry to `block` passes through `dominator`. If there is no path, it does.
    #[inline]
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        let Some(block) = self.number(block) else { return true };
        self.number(dominator).is_some_and(|dominator| {
            let Vertex { first, size, .. } = self.vertices[dominator];
            (first..first + size).contains(&self.vertices[block].first)
        })
    }

    /// The reachable blocks, each before its successors unless the edge closes a cycle.
    pub fn reverse_postorder(&self) -> impl Iterator<Item = BlockId> {
        self.postorder.iter().rev().copied()
    }
}
