//! A function body under check: where each instruction stands, and who uses what.

use std::cell::{Cell, OnceCell};

use llvet_ir::facts::names;
use llvet_ir::{BlockId, ControlFlow, Feature, Function, GlobalId, InstId, Module, Opcode, Signature, TypeId, Value};
use rustc_hash::FxHashMap;

use crate::context::Context;

/// Where an instruction stands.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub(crate) function: GlobalId,
    pub(crate) block: BlockId,
    pub(crate) index: u32,
}

/// The owner of every instruction and argument of a module.
pub(crate) struct Index {
    positions: Vec<Option<Position>>,
    arguments: Vec<Option<(GlobalId, u32)>>,
}

impl Index {
    pub(crate) fn new(module: &Module) -> Index {
        let mut positions = vec![None; module.counts().insts];
        let mut arguments = vec![None; module.counts().arguments];
        for (id, function) in module.functions() {
            for (index, argument) in (0..).zip(&function.arguments) {
                arguments[argument.index()] = Some((id, index));
            }
            for &block in &function.blocks {
                for (index, inst) in (0..).zip(&module[block].insts) {
                    positions[inst.index()] = Some(Position { function: id, block, index });
                }
            }
        }
        Index { positions, arguments }
    }
}

/// One operand of one instruction.
#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub(crate) user: InstId,
    pub(crate) index: usize,
}

/// A function with a body.
pub(crate) struct Body<'a> {
    pub(super) cx: &'a Context<'a>,
    index: &'a Index,
    pub(crate) id: GlobalId,
    pub(crate) function: &'a Function,
    pub(crate) flow: &'a ControlFlow,
    /// The predecessors of each block whose label is used other than as a destination.
    odd_predecessors: FxHashMap<BlockId, Vec<BlockId>>,
    /// Few rules need this, so it is built on demand.
    uses: OnceCell<FxHashMap<Value, Vec<Use>>>,
    /// How many searches of the whole graph have been made to explain a fault.
    pub(crate) searches: Cell<usize>,
}

impl<'a> Body<'a> {
    pub(crate) fn new(
        cx: &'a Context<'a>,
        index: &'a Index,
        id: GlobalId,
        function: &'a Function,
        flow: &'a ControlFlow,
    ) -> Body<'a> {
        let mut odd_predecessors = FxHashMap::default();
        for &block in &function.blocks {
            for label in cx[block].insts.iter().flat_map(|&inst| labels_as_values(cx, inst)) {
                odd_predecessors.entry(label).or_insert_with(|| flow.predecessors(label).to_vec()).push(block);
            }
        }
        Body { cx, index, id, function, flow, odd_predecessors, uses: OnceCell::new(), searches: Cell::new(0) }
    }

    /// The blocks that lead to a block as LLVM counts them, once for each edge.
    #[inline]
    pub(crate) fn predecessors(&self, block: BlockId) -> &[BlockId] {
        self.odd_predecessors.get(&block).map_or_else(|| self.flow.predecessors(block), Vec::as_slice)
    }

    pub(crate) fn entry(&self) -> BlockId {
        self.function.blocks[0]
    }

    pub(crate) fn own_signature(&self) -> Option<&Signature> {
        self.cx.signature(self.cx[self.id].value_type)
    }

    /// Where an instruction stands, if it is in this function.
    #[inline]
    pub(crate) fn position(&self, inst: InstId) -> Option<Position> {
        self.index.positions[inst.index()].filter(|position| position.function == self.id)
    }

    /// The block of an instruction of this function.
    #[inline]
    pub(crate) fn block_of(&self, inst: InstId) -> BlockId {
        self.position(inst).map_or(self.entry(), |position| position.block)
    }

    /// Which of this function's parameters `value` is.
    #[inline]
    pub(crate) fn argument_index(&self, value: Value) -> Option<usize> {
        let Value::Argument(argument) = value else { return None };
        self.index.arguments[argument.index()].filter(|owner| owner.0 == self.id).map(|owner| owner.1 as usize)
    }

    /// Whether `value` is a parameter of this function that has the attribute.
    pub(crate) fn is_argument_with(&self, value: Value, kind: llvet_ir::facts::AttrKind) -> bool {
        let attributes =
            self.argument_index(value).map(|index| self.cx.param_attributes(self.function.attributes, index));
        attributes.is_some_and(|set| self.cx.has_attribute(set, kind))
    }

    /// The instruction after `inst` in its block, debug records aside.
    pub(crate) fn next_inst(&self, inst: InstId) -> Option<InstId> {
        let Position { block, index, .. } = self.position(inst)?;
        self.cx[block].insts[index as usize + 1..].iter().copied().find(|&next| !self.cx[next].opcode.is_debug_record())
    }

    /// Whether an instruction is `unreachable`, or the intrinsic that stands for it on AMDGPU.
    pub(crate) fn is_unreachable(&self, inst: InstId) -> bool {
        self.cx[inst].opcode == Opcode::Unreachable
            || self.cx.intrinsic_call(Value::Inst(inst), names::AMDGCN_UNREACHABLE).is_some()
    }

    /// The first instruction of a block that is not a PHI.
    pub(crate) fn head(&self, block: BlockId) -> Option<InstId> {
        let is_head = |opcode: Opcode| opcode != Opcode::Phi && !opcode.is_debug_record();
        self.cx[block].insts.iter().copied().find(|&inst| is_head(self.cx[inst].opcode))
    }

    /// The uses of a local value by instructions, in order.
    pub(crate) fn uses(&self, value: Value) -> &[Use] {
        let all = self.uses.get_or_init(|| {
            let mut all: FxHashMap<Value, Vec<Use>> = FxHashMap::default();
            for user in self.cx.insts_of(self.id) {
                for (index, operand) in self.cx.operands(user).iter().enumerate().filter(|(_, o)| o.value.is_local()) {
                    all.entry(operand.value).or_default().push(Use { user, index });
                }
            }
            all
        });
        all.get(&value).map_or(&[], Vec::as_slice)
    }
}

/// LLVM counts any use of a label by a terminator as an edge, and some releases any use. These are the other ones.
#[inline]
fn labels_as_values<'a>(cx: &'a Context<'_>, inst: InstId) -> impl Iterator<Item = BlockId> + 'a {
    let (opcode, operands) = (cx[inst].opcode, cx.operands(inst));
    let values = match opcode {
        Opcode::Invoke | Opcode::CallBr => {
            &operands[..operands.len() - cx.call_site(inst).map_or(0, |it| it.destinations.len())]
        }
        Opcode::Phi if cx[inst].ty != TypeId::LABEL => &[],
        _ if opcode.is_terminator() || !cx.has(Feature::LabelUsesAreEdges) => &[],
        _ => operands,
    };
    values.iter().step_by(1 + usize::from(opcode == Opcode::Phi)).filter_map(|operand| operand.value.as_block())
}

impl Context<'_> {
    /// The instruction that defines `value`, if it has this opcode.
    #[inline]
    pub(crate) fn defined_by(&self, value: Value, opcode: Opcode) -> Option<InstId> {
        value.as_inst().filter(|&inst| self[inst].opcode == opcode)
    }
}
