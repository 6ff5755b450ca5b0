//! The tree of a function's pads, numbered so that "is within" takes one step however deep they nest.

use std::ops::Range;

use llvet_ir::InstId;
use rustc_hash::FxHashMap;

use super::funclet::parent;
use crate::analysis::Body;
use crate::context::Context;

pub(super) struct Nest<'a> {
    cx: &'a Context<'a>,
    block_count: usize,
    /// The preorder numbers in each pad's subtree. In dead code pads can run in a circle, and those have none.
    subtrees: FxHashMap<InstId, Range<usize>>,
}

impl<'a> Nest<'a> {
    pub(super) fn new(cx: &'a Context<'a>, body: &'a Body<'a>) -> Nest<'a> {
        let mut children: FxHashMap<Option<InstId>, Vec<InstId>> = FxHashMap::default();
        for pad in cx.insts_of(body.id).filter(|&inst| cx[inst].opcode.is_pad()) {
            children.entry(parent(cx, pad).filter(|&outer| cx[outer].opcode.is_pad())).or_default().push(pad);
        }
        let mut children_of = |pad| children.remove(&pad).into_iter().flatten().map(|child| (child, None));
        let (mut subtrees, mut count) = (FxHashMap::default(), 0);
        let mut pending: Vec<(InstId, Option<usize>)> = children_of(None).collect();
        while let Some((pad, start)) = pending.pop() {
            if let Some(start) = start {
                subtrees.insert(pad, start..count);
            } else {
                pending.push((pad, Some(count)));
                pending.extend(children_of(Some(pad)));
                count += 1;
            }
        }
        Nest { cx, block_count: body.function.blocks.len(), subtrees }
    }

    /// Whether the pads around `pad` come to an end.
    pub(super) fn is_rooted(&self, pad: InstId) -> bool {
        self.subtrees.contains_key(&pad)
    }

    /// Whether `inner` is `outer` or is within it, looking no further out than `limit` in a circle.
    pub(super) fn encloses(&self, outer: InstId, inner: InstId, limit: Option<InstId>) -> bool {
        let cx = self.cx;
        match self.subtrees.get(&inner) {
            Some(inner) => self.subtrees.get(&outer).is_some_and(|outer| outer.contains(&inner.start)),
            None => std::iter::successors(Some(inner), |&pad| parent(cx, pad).filter(|_| cx[pad].opcode.is_pad()))
                .take(self.block_count + 1)
                .take_while(|&pad| Some(pad) != limit)
                .any(|pad| pad == outer),
        }
    }
}
