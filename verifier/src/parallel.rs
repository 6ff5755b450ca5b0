//! Work that is spread over threads once a module is large enough to pay for them.

use llvet_ir::{Module, NodeId};
use rayon::prelude::*;

/// Below this many instructions and nodes, starting threads costs more than it saves.
const LEAST_SIZE: usize = 20_000;

pub(crate) fn pays_for(module: &Module) -> bool {
    module.counts().insts + module.counts().nodes >= LEAST_SIZE
}

/// What `map` makes of each node, in their order.
pub(crate) fn map_nodes<T: Send>(module: &Module, map: impl Fn(NodeId) -> T + Sync + Send) -> Vec<T> {
    if pays_for(module) { module.par_node_ids().map(map).collect() } else { module.node_ids().map(map).collect() }
}

pub(crate) fn sort(numbers: &mut [u64]) {
    if numbers.len() >= LEAST_SIZE { numbers.par_sort_unstable() } else { numbers.sort_unstable() }
}

/// Frees a module without keeping the caller waiting.
pub(crate) fn discard(module: Module) {
    if pays_for(&module) {
        rayon::spawn(|| drop(module));
    }
}
