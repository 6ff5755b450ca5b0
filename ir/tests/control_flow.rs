//! Dominators, against their definition.

use llvet_ir::{ControlFlow, Version, read};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The successors of each block.
fn graphs() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (1..24_usize).prop_flat_map(|blocks| vec(vec(0..blocks, 0..4), blocks))
}

/// Which blocks the entry reaches by paths that avoid `removed`.
fn reached(graph: &[Vec<usize>], removed: Option<usize>) -> Vec<bool> {
    let (mut seen, mut pending) = (vec![false; graph.len()], vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != removed && !std::mem::replace(&mut seen[block], true) {
            pending.extend(&graph[block]);
        }
    }
    seen
}

fn function(graph: &[Vec<usize>]) -> String {
    let block = |(index, successors): (usize, &Vec<usize>)| {
        let labels: Vec<String> = successors.iter().map(|successor| format!("label %b{successor}")).collect();
        format!("b{index}: indirectbr ptr null, [{}]\n", labels.join(", "))
    };
    format!("define void @f() {{\n{}}}", graph.iter().enumerate().map(block).collect::<String>())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// Two graphs go through one `ControlFlow`, as the functions of a module do.
    #[test]
    fn a_block_dominates_those_that_its_removal_cuts_off(graphs in [graphs(), graphs()]) {
        let mut flow = ControlFlow::default();
        for graph in graphs {
            let module = read(function(&graph).as_bytes(), Version::V22).unwrap();
            let blocks = module.blocks_of(module.find_global(b"f").unwrap());
            flow.compute(&module, blocks);
            let reachable: Vec<_> = blocks.iter().map(|&block| flow.is_reachable(block)).collect();
            prop_assert_eq!(reachable, reached(&graph, None));
            for (index, &dominator) in blocks.iter().enumerate() {
                let spared: Vec<bool> = blocks.iter().map(|&block| !flow.dominates(dominator, block)).collect();
                prop_assert_eq!(spared, reached(&graph, Some(index)));
            }
        }
    }
}
