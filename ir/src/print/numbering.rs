//! Fresh numbers for whatever has no name, counted as LLVM's reader expects them.

use rustc_hash::FxHashSet;

use crate::{Module, Name, NodeId, StructId, TypeId, Value};

type Numbers = Vec<Option<u32>>;

pub(super) struct Numbering {
    structs: Numbers,
    globals: Numbers,
    arguments: Numbers,
    blocks: Numbers,
    insts: Numbers,
    node_numbers: Numbers,
    /// The nodes that have a number, in its order. Printing a node may add more.
    nodes: Vec<NodeId>,
    /// How many of them have had their line.
    printed: usize,
    /// The nodes that have been written in place.
    placed: FxHashSet<NodeId>,
}

struct Counter(u32);

impl Counter {
    fn number(&mut self, name: Name) -> Option<u32> {
        if let Name::Text(_) = name {
            return None;
        }
        self.0 += 1;
        Some(self.0 - 1)
    }
}

impl Numbering {
    pub(super) fn of(module: &Module) -> Numbering {
        let counts = module.counts();
        let mut numbering = Numbering {
            structs: vec![None; counts.structs],
            globals: vec![None; counts.globals],
            arguments: vec![None; counts.arguments],
            blocks: vec![None; counts.blocks],
            insts: vec![None; counts.insts],
            node_numbers: vec![None; counts.nodes],
            nodes: Vec::new(),
            printed: 0,
            placed: FxHashSet::default(),
        };
        let (mut structs, mut globals) = (Counter(0), Counter(0));
        for &id in &module.top.structs {
            numbering.structs[id.index()] = structs.number(module[id].name);
        }
        for &id in &module.top.globals {
            numbering.globals[id.index()] = globals.number(module[id].name);
        }
        for (_, function) in module.functions() {
            let mut locals = Counter(0);
            for &argument in &function.arguments {
                numbering.arguments[argument.index()] = locals.number(module[argument].name);
            }
            for &block in &function.blocks {
                numbering.blocks[block.index()] = locals.number(module[block].name);
                for &inst in module[block].insts.iter().filter(|&&inst| module[inst].ty != TypeId::VOID) {
                    numbering.insts[inst.index()] = locals.number(module[inst].name);
                }
            }
        }
        module.top.nodes.iter().for_each(|&node| _ = numbering.node(node));
        numbering
    }

    pub(super) fn of_struct(&self, id: StructId) -> Option<u32> {
        self.structs[id.index()]
    }

    pub(super) fn of_value(&self, value: Value) -> Option<u32> {
        match value {
            Value::Argument(id) => self.arguments[id.index()],
            Value::Block(id) => self.blocks[id.index()],
            Value::Inst(id) => self.insts[id.index()],
            Value::Global(id) => self.globals[id.index()],
            Value::Constant(_) | Value::Metadata(_) => None,
        }
    }

    pub(super) fn has_node(&self, node: NodeId) -> bool {
        self.node_numbers[node.index()].is_some()
    }

    /// Whether a node has not been written in place before.
    pub(super) fn place(&mut self, node: NodeId) -> bool {
        self.placed.insert(node)
    }

    /// The next node that needs a line, with its number.
    pub(super) fn next_line(&mut self) -> Option<(usize, NodeId)> {
        let node = *self.nodes.get(self.printed)?;
        self.printed += 1;
        Some((self.printed - 1, node))
    }

    /// A node's number, which it is given on first use.
    pub(super) fn node(&mut self, node: NodeId) -> u32 {
        *self.node_numbers[node.index()].get_or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        })
    }
}
