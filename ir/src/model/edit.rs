//! Building and changing instructions, and replacing values wherever they are used.

use super::{BlockId, Detail, FieldValue, Inst, InstId, Metadata, Module, NodeId, Opcode, Operand, TypeId, Value};

impl Module {
    /// Makes an instruction that is in no block yet. For a call, see [`Module::new_call`].
    pub fn new_inst(&mut self, opcode: Opcode, ty: TypeId, operands: &[Operand], detail: Detail) -> InstId {
        let operands = self.list(operands);
        self.insts.push(Inst { operands, detail, ..Inst::new(opcode, ty) })
    }

    /// Adds an instruction at the end of a block.
    pub fn add_inst(&mut self, block: BlockId, opcode: Opcode, ty: TypeId, operands: &[Operand]) -> InstId {
        let inst = self.new_inst(opcode, ty, operands, Detail::None);
        self[block].insts.push(inst);
        inst
    }

    /// Makes a copy of an instruction, name and all, that is in no block yet.
    pub fn copy_inst(&mut self, inst: InstId) -> InstId {
        self.insts.push(self[inst])
    }

    /// Replaces one operand of an instruction.
    ///
    /// # Panics
    /// If there is no operand at `index`.
    pub fn set_operand(&mut self, inst: InstId, index: usize, operand: Operand) {
        self[inst].operands = self.edit_list(self[inst].operands, |operands| operands[index] = operand);
    }

    /// Replaces every use of `old`, in instructions, constants and metadata alike.
    pub fn replace_uses(&mut self, old: Value, new: Operand) {
        self.map_operands(|_, operand| if operand.value == old { new } else { operand });
    }

    /// Passes every reference to a node through `map`. It changes lists in place, so no checkpoint can undo it.
    #[doc(hidden)]
    pub fn redirect_nodes(&mut self, map: impl Fn(NodeId) -> NodeId) {
        let in_fields = self.fields.items.iter_mut().filter_map(|field| match &mut field.value {
            FieldValue::Metadata(metadata) => Some(metadata),
            _ => None,
        });
        for metadata in in_fields.chain(&mut self.metadata_values) {
            *metadata = metadata.as_node().map_or(*metadata, |node| Metadata::Node(map(node)));
        }
        let attached = self.attachments.items.iter_mut().map(|attachment| &mut attachment.node);
        let named = self.top.named_metadata.iter_mut().flat_map(|named| &mut named.nodes);
        attached.chain(named).for_each(|node| *node = map(*node));
    }

    /// Passes every use of a value through `map`, and keeps the result in its place. The operands of a constant are
    /// mapped before the constant itself, and each constant only once.
    pub fn map_operands(&mut self, mut map: impl FnMut(&mut Module, Operand) -> Operand) {
        self.map_operands_from(|module, operand, _| map(module, operand));
    }

    /// The same, and `map` is also told what the value was before its own operands were mapped.
    #[doc(hidden)]
    pub fn map_operands_from(&mut self, map: impl FnMut(&mut Module, Operand, Value) -> Operand) {
        let mut mapper = Mapper { map, constants: Vec::new() };
        mapper.map_constants(self);
        for global in self.top.globals.clone() {
            for (index, operand) in self[global].operands().enumerate() {
                let mapped = mapper.operand(self, operand);
                if mapped != operand
                    && let Some(slot) = self[global].operands_mut().nth(index)
                {
                    *slot = mapped;
                }
            }
            for inst in self.insts_of(global).collect::<Vec<_>>() {
                let list = self[inst].operands;
                if let Some(operands) = map_list(self, list, |module, operand| mapper.operand(module, operand)) {
                    self[inst].operands = operands;
                }
            }
            let mut orders = self[global].as_function().map(|it| it.use_list_orders.clone()).unwrap_or_default();
            orders.iter_mut().for_each(|order| order.target = mapper.operand(self, order.target));
            if let Some(function) = self[global].as_function_mut() {
                function.use_list_orders = orders;
            }
        }
        for index in 0..self.top.use_list_orders.len() {
            self.top.use_list_orders[index].target = mapper.operand(self, self.top.use_list_orders[index].target);
        }
        for node in self.node_ids() {
            let mapped = map_list(self, self[node].fields, |module, mut field| {
                if let Metadata::Value(operand) = field.metadata() {
                    field.value = FieldValue::Metadata(Metadata::Value(mapper.operand(module, operand)));
                }
                field
            });
            if let Some(fields) = mapped {
                self[node].fields = fields;
            }
        }
    }
}

/// A mapped copy of `list`, or nothing if no item changes.
fn map_list<T: super::Pooled + PartialEq>(
    module: &mut Module,
    list: crate::List<T>,
    mut map: impl FnMut(&mut Module, T) -> T,
) -> Option<crate::List<T>> {
    let mut copy: Option<Vec<T>> = None;
    for index in 0..list.len() {
        let item = module[list][index];
        let mapped = map(module, item);
        if mapped != item {
            copy.get_or_insert_with(|| module[list].to_vec())[index] = mapped;
        }
    }
    Some(module.list(&copy?))
}

struct Mapper<F> {
    map: F,
    /// What each constant becomes, if it changes.
    constants: Vec<Option<Operand>>,
}

impl<F: FnMut(&mut Module, Operand, Value) -> Operand> Mapper<F> {
    fn map_constants(&mut self, module: &mut Module) {
        for id in module.constant_ids() {
            let original = module.operand(Value::Constant(id));
            let mut rebuilt = original;
            if !module[id].kind.operands().is_empty() {
                let mut kind = module[id].kind.clone();
                for operand in kind.operands_mut() {
                    *operand = self.operand(module, *operand);
                }
                rebuilt = module.constant(original.ty, kind);
            }
            let mapped = (self.map)(module, rebuilt, original.value);
            self.constants.push((mapped != original).then_some(mapped));
        }
    }

    fn operand(&mut self, module: &mut Module, operand: Operand) -> Operand {
        match operand.value {
            // A use at the wrong type stays as it is, so that the fault is not lost.
            Value::Constant(id) if module[id].ty != operand.ty => operand,
            Value::Constant(id) => self.constants.get(id.index()).copied().flatten().unwrap_or(operand),
            Value::Metadata(id) => {
                let Metadata::Value(inner) = module[id] else { return operand };
                let mapped = self.operand(module, inner);
                if mapped == inner { operand } else { module.metadata_operand(Metadata::Value(mapped)) }
            }
            _ => (self.map)(module, operand, operand.value),
        }
    }
}
