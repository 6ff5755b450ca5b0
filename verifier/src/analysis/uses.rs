//! The uses that LLVM counts as such.

use llvet_ir::{Entity, Operand, Value};

use crate::context::Context;

impl Context<'_> {
    /// Calls `visit` on each operand of a global or an instruction, and of the constants in them. What is used only
    /// from metadata does not count. `visit` gets the context of the user.
    pub(crate) fn for_each_real_use(&self, in_function_headers: bool, mut visit: impl FnMut(&Context<'_>, Operand)) {
        let mut seen = vec![false; self.constant_ids().len()];
        let mut pending = Vec::new();
        for &global in &self.top.globals {
            let in_body = self
                .insts_of(global)
                .flat_map(|inst| self.operands(inst).iter().map(move |&o| (o, Entity::Inst(inst))));
            for (operand, user) in self[global]
                .operands()
                .filter(|_| in_function_headers || self[global].as_function().is_none())
                .map(|operand| (operand, Entity::Global(global)))
                .chain(in_body)
            {
                pending.push(operand);
                while let Some(operand) = pending.pop() {
                    visit(&self.at(user), operand);
                    if let Value::Constant(id) = operand.value
                        && !std::mem::replace(&mut seen[id.index()], true)
                    {
                        pending.extend(self[id].kind.operands());
                    }
                }
            }
        }
    }
}
