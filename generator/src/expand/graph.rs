//! Control flow of any shape: loops, irreducible ones too, repeated edges and dead ends, with PHIs to match.

use super::{Expander, Text, Value};
use crate::Feature;
use crate::choose::Choose;
use crate::grammar::Template;

const MOST_BLOCKS: usize = 7;

/// The rule that ends a block, by the number of its successors.
const TERMINATORS: [&str; 4] = ["dead_end", "jump", "fork", "fan"];

/// A node of the graph. Its contents may add blocks of their own between `label` and `exit`.
struct Node {
    label: Text,
    exit: Text,
    phis: Vec<Value>,
    text: Text,
    /// What it defines for the nodes that it dominates.
    values: Vec<Value>,
}

impl<'a> Expander<'a, '_, '_> {
    /// Leaves the current block for a graph whose nodes hold `contents`, and goes on in the last of them.
    pub(super) fn graph(&mut self, contents: &'a Template) {
        let successors = self.edges();
        let dominators = dominators(&successors);
        let labels: Vec<_> = successors.iter().map(|_| self.fresh_name("%b")).collect();
        let outer = self.values.len();
        let enter = |this: &mut Self, nodes: &[Node], node: usize| {
            this.values.truncate(outer);
            let dominating = nodes.iter().enumerate().filter(|(other, _)| dominators[node] >> other & 1 == 1);
            this.values.extend(dominating.flat_map(|(_, other)| other.values.iter().cloned()));
        };

        let mut nodes = Vec::new();
        for (index, targets) in successors.iter().enumerate() {
            enter(self, &nodes, index);
            let targets = (index + 1 < labels.len()).then(|| targets.iter().map(|&to| labels[to].clone()).collect());
            nodes.push(self.node(
                labels[index].clone(),
                index > 0 && self.allowed.contains(Feature::Phi),
                contents,
                targets,
            ));
        }

        self.out.extend(["br label ", &labels[0], "\n"]);
        for (index, node) in nodes.iter().enumerate() {
            self.out.extend([&node.label[1..], ":\n"]);
            for phi in &node.phis {
                let mut incoming = Vec::new();
                for (from, targets) in successors.iter().enumerate().filter(|(_, targets)| targets.contains(&index)) {
                    enter(self, &nodes, from);
                    let value = self.capture(|this| this.value(phi.ty.clone()));
                    let edges = targets.iter().filter(|&&to| to == index);
                    incoming.extend(edges.map(|_| format!("[ {value}, {} ]", nodes[from].exit)));
                }
                self.out.extend([&phi.name, " = phi ", &phi.ty, " ", &incoming.join(", "), "\n"]);
            }
            self.out.extend([&node.text, "\n"]);
        }
        enter(self, &nodes, nodes.len() - 1);
    }

    /// Each node's successors. Every node is reached from an earlier one, so its dominators come before it.
    /// Nothing leads back to the first node, and the last has no successor.
    fn edges(&mut self) -> Vec<Vec<usize>> {
        let count = 2 + self.u.below(MOST_BLOCKS - 1);
        let mut successors = vec![Vec::new(); count];
        let most_successors = if self.allowed.contains(Feature::Switch) { 3 } else { 2 };
        for node in 1..count {
            let parent = node - 1 - self.u.below(node.min(most_successors));
            successors[parent].push(node);
        }
        for _ in 0..self.u.below(count + 2) {
            let (from, to) = (self.u.below(count - 1), 1 + self.u.below(count - 1));
            if successors[from].len() < most_successors {
                successors[from].push(to);
            }
        }
        successors
    }

    fn node(&mut self, label: Text, has_phis: bool, contents: &'a Template, targets: Option<Vec<Text>>) -> Node {
        let inherited = self.values.len();
        let phi_count = if has_phis { self.u.one_of([0, 0, 1, 1, 2]) } else { 0 };
        let phis: Vec<_> =
            (0..phi_count).map(|_| Value { ty: self.ask("phi_type", []), name: self.fresh_name("%p") }).collect();
        self.values.extend(phis.iter().cloned());
        let text = self.capture(|this| {
            this.write(contents);
            this.out.push('\n');
            if let Some(targets) = targets {
                this.apply(this.language.grammar.rule(TERMINATORS[targets.len()]), targets);
            }
        });
        let last_label = text.lines().rev().find_map(|line| line.trim_ascii().strip_suffix(':'));
        let exit = last_label.map_or(label.clone(), |name| format!("%{name}").into());
        Node { label, exit, phis, text, values: self.values.split_off(inherited) }
    }
}

/// Each node's dominators, itself included, as a set of bits.
fn dominators(successors: &[Vec<usize>]) -> Vec<u32> {
    let mut dominators = vec![u32::MAX; successors.len()];
    dominators[0] = 1;
    for _ in successors {
        for (from, targets) in successors.iter().enumerate() {
            for &to in targets {
                dominators[to] &= dominators[from] | 1 << to;
            }
        }
    }
    dominators
}
