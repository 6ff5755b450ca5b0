//! Looking through the operations that leave a pointer pointing at the same object.

use llvet_ir::facts::AttrKind;
use llvet_ir::{Flags, GlobalId, GlobalKind, Opcode, Value};

use crate::context::Context;

/// What to look through, besides casts.
#[derive(Clone, Copy, PartialEq)]
enum Through {
    ZeroOffsets,
    ZeroOffsetsAndAliases,
    InBoundsOffsets,
}

impl Context<'_> {
    /// The pointer behind casts, offsets of zero, and calls that return an argument.
    #[inline]
    pub(crate) fn strip_casts(&self, pointer: Value) -> Value {
        if let Value::Global(_) = pointer { pointer } else { self.strip(pointer, Through::ZeroOffsets) }
    }

    pub(crate) fn strip_casts_and_aliases(&self, pointer: Value) -> Value {
        self.strip(pointer, Through::ZeroOffsetsAndAliases)
    }

    pub(crate) fn strip_in_bounds_offsets(&self, pointer: Value) -> Value {
        self.strip(pointer, Through::InBoundsOffsets)
    }

    /// The function that `value` is.
    #[inline]
    pub(crate) fn function_named(&self, value: Value) -> Option<GlobalId> {
        value.as_global().filter(|&global| self[global].as_function().is_some())
    }

    fn strip(&self, mut pointer: Value, through: Through) -> Value {
        // Dead code and aliases can form cycles. Brent's method finds one without allocating.
        let (mut landmark, mut steps) = (pointer, 0u32);
        while let Some(next) = self.step(pointer, through).filter(|&next| next != landmark) {
            (pointer, steps) = (next, steps + 1);
            if steps.is_power_of_two() {
                landmark = pointer;
            }
        }
        pointer
    }

    fn step(&self, pointer: Value, through: Through) -> Option<Value> {
        let (opcode, flags, operands) = match pointer {
            Value::Inst(inst) => (self[inst].opcode, self[inst].flags, self.operands(inst)),
            Value::Global(global) => match self[global].kind {
                GlobalKind::Alias(aliasee) if through == Through::ZeroOffsetsAndAliases => return Some(aliasee.value),
                _ => return None,
            },
            _ => self.as_expr(pointer).map(|expr| (expr.opcode, expr.flags, &*expr.operands))?,
        };
        let (source, indices) = operands.split_first()?;
        let source = match opcode {
            Opcode::BitCast | Opcode::AddrSpaceCast => source,
            Opcode::GetElementPtr if through == Through::InBoundsOffsets => {
                flags.contains(Flags::INBOUNDS).then_some(source)?
            }
            Opcode::GetElementPtr if indices.iter().all(|index| self.as_unsigned(index.value) == Some(0)) => source,
            _ => {
                let call = self.call(pointer.as_inst()?)?;
                &call.arguments
                    [(0..call.arguments.len()).find(|&index| call.argument_has(index, AttrKind::Returned))?]
            }
        };
        (self.is_pointer(self.type_of(pointer)) && self.is_pointer(source.ty)).then_some(source.value)
    }
}

impl Context<'_> {
    /// Calls `visit` on each operand of a global or an instruction, and of the constants in them. What is used only
    /// from metadata does not count. Reports point at the user.
    pub(crate) fn for_each_real_use(&self, in_function_headers: bool, mut visit: impl FnMut(llvet_ir::Operand)) {
        let mut seen = vec![false; self.constant_ids().len()];
        let mut pending = Vec::new();
        for &global in &self.top.globals {
            let in_body =
                self.insts_of(global).flat_map(|inst| self.operands(inst).iter().map(move |&o| (o, self[inst].at)));
            for (operand, at) in self[global]
                .operands()
                .filter(|_| in_function_headers || self[global].as_function().is_none())
                .map(|operand| (operand, self[global].at))
                .chain(in_body)
            {
                self.at.set(at);
                pending.push(operand);
                while let Some(operand) = pending.pop() {
                    visit(operand);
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
